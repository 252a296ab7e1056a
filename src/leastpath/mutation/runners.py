"""Run many edits of a program on one input, as cheaply as its language allows.

A screen is only a sieve: whatever survives is then built and judged as the real program.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from leastpath.mutation import switching
from leastpath.mutation.budget import Budget
from leastpath.mutation.code import Code
from leastpath.mutation.edit import Edit
from leastpath.mutation.sites import Site
from leastpath.running import instruments
from leastpath.running.building import Builder, Program
from leastpath.running.channels import Channels
from leastpath.running.sources import Source
from leastpath.running.system.job import MEGABYTE, Limits

# From edits, an input and the seconds for each: what each printed, or None if it failed.
Screen = Callable[[Sequence[Edit], bytes, float], list[bytes | None]]
# Of compiling, and dropping the edits that are refused. Free Pascal names 50 at a time.
ROUNDS = {"pascal": 20, "c": 12, "cpp": 6, "java": 6}
_EVERY_ERROR = {
    "c": ["-w", "-fmax-errors=0"],
    "cpp": ["-w", "-fmax-errors=0"],
    "pascal": ["-Se9999"],
}


@dataclass(frozen=True)
class Screens:
    builder: Builder
    program: Program
    channels: Channels
    budget: Budget
    start_up: float  # of the program

    def _limits(self, seconds: float, given: bytes) -> Limits:
        return replace(self.builder.limits, seconds=seconds, output_bytes=MEGABYTE + 8 * len(given))

    def _output(
        self, command: list[str], given: bytes, seconds: float, **variables: str
    ) -> bytes | None:
        if self.budget.is_over():
            return None
        limits = self._limits(seconds + 3 * self.start_up, given)
        run = self.channels.run(self.builder.workspace, command, given, limits, variables)
        return None if run.failure or run.has_flooded else run.output

    def _edited(self, text: str) -> Source:
        return replace(self.program.source, text=text)

    def each_built(self, code: Code, edits: Sequence[Edit]) -> Screen:
        """For edits that no switch can make, such as a type's."""
        flags = instruments.quick_flags(self.program)

        def build(edit: Edit) -> object:
            return self.builder.build_with(self._edited(edit.applied(code.text)), flags, False)

        with self.budget.building(-(-len(edits) // self.builder.workspace.jobs)):
            programs = dict(zip(edits, self.builder.workspace.map(build, edits), strict=True))

        def screen(chosen: Sequence[Edit], given: bytes, seconds: float) -> list[bytes | None]:
            def output(edit: Edit) -> bytes | None:
                built = programs[edit]
                start_up = 1 if code.language == "java" else 0
                return (
                    self._output(built.command, given, seconds + start_up)
                    if isinstance(built, Program)
                    else None
                )

            return list(self.builder.workspace.map(output, chosen))

        return screen

    def switched(self, code: Code, sites: Mapping[Edit, Site]) -> Screen | None:
        """None if no build could be had, as when a macro hides what a statement is."""
        ordered = sorted(sites, key=lambda edit: sites[edit].first)
        kept = {number: (edit, sites[edit]) for number, edit in enumerate(ordered, start=1)}
        flags = [*instruments.quick_flags(self.program), *_EVERY_ERROR.get(code.language, [])]
        for _ in range(ROUNDS[code.language]):
            text, owners = switching.switched(code, kept)
            source = self._edited(text)
            if code.family == "pascal":
                unit = instruments.HELPERS / "leastpath_switch.pas"
                source, flags = (
                    replace(source, added=((unit.name, unit.read_bytes()),)),
                    [*flags, f"-Fa{unit.stem}"],
                )
            with self.budget.building():
                built = self.builder.build_with(source, flags, False)
            if isinstance(built, Program):
                break
            if self.budget.is_over() or not (
                refused := switching.refused(built.log, source.file_name, text, owners)
            ):
                return None
            kept = {number: each for number, each in kept.items() if number not in refused}
        else:
            return None
        numbers, program = {edit: number for number, (edit, _) in kept.items()}, built

        def screen(chosen: Sequence[Edit], given: bytes, seconds: float) -> list[bytes | None]:
            def output(number: int) -> bytes | None:
                return self._output(
                    program.command, given, seconds, **{switching.SWITCH: str(number)}
                )

            wanted = [numbers[edit] for edit in chosen if edit in numbers]
            if code.language == "java":
                command = instruments.java_driver(self.builder, program, "edits")
                found = self._driven(
                    command, [str(number) for number in wanted], given, 4 * seconds
                )
            else:
                found = list(self.builder.workspace.map(output, wanted))
            outputs = dict(zip(wanted, found, strict=True))
            return [outputs.get(numbers.get(edit, 0)) for edit in chosen]

        return screen

    def interpreted(self, code: Code) -> Screen | None:
        program = self.builder.build_with(self._edited(code.text), self.program.flags)
        if not isinstance(program, Program):
            return None
        command = instruments.python_driver(program, "edits")
        return lambda chosen, given, seconds: self._driven(
            command, [json.dumps(edit.changes) for edit in chosen], given, seconds
        )

    def _driven(
        self, command: list[str], tasks: list[str], given: bytes, seconds: float
    ) -> list[bytes | None]:
        """One warm process runs task after task. If it dies, another goes on from the next."""
        workspace = self.builder.workspace

        def share(own: list[str]) -> list[bytes | None]:
            found: list[bytes | None] = []
            while len(found) < len(own) and not self.budget.is_over():
                with workspace.folder() as folder:
                    (folder / "tasks").write_text("\n".join(own[len(found) :]), encoding="utf-8")
                    arguments = [str(folder), str(seconds), self.channels.output_file or ""]
                    limits = replace(
                        self.builder.limits,
                        seconds=5 + seconds * 20,
                        megabytes=2 * self.builder.limits.megabytes,
                    )
                    self.channels.run(workspace, [*command, *arguments], given, limits)
                    found += _records(folder / "results") or [None]
            return [*found, *[None] * len(own)][: len(own)]

        size = max(-(-len(tasks) // workspace.jobs), 30)
        shares = [tasks[at : at + size] for at in range(0, len(tasks), size)]
        return [each for found in workspace.map(share, shares) for each in found]


def _records(path: Path) -> list[bytes | None]:
    """A task writes ">" as it starts, and its output's length and the output if it ends well."""
    data, found = path.read_bytes() if path.is_file() else b"", list[bytes | None]()
    at = 0
    while data[at : at + 1] == b">":
        end = data.find(b"\n", at, at + 12)
        if end > 0 and data[at + 1 : end].isdigit():
            at, start = end + 1 + int(data[at + 1 : end]), end + 1
            found.append(data[start:at])
        else:
            at += 1
            found.append(None)
    return found
