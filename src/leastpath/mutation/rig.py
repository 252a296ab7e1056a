"""A build of a program with probes and many edits, which runs many trials cheaply.

A rig is only a sieve and a gauge: whatever is shown or marked comes from the real program.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from leastpath.mutation import switching
from leastpath.mutation.edit import Edit
from leastpath.mutation.probes import Probe
from leastpath.mutation.switching import Site, Sites, Switched
from leastpath.mutation.syntax.tree import Tree
from leastpath.running import instruments
from leastpath.running.building import HELPERS, Builder, Program
from leastpath.running.channels import Channels
from leastpath.running.system.job import MEGABYTE

# Of compiling, and dropping what is refused. Free Pascal names 50 errors at a time.
ROUNDS = {"pascal": 20, "c": 12, "cpp": 6, "java": 10, "python": 1}
OUT_OF_STEPS = "77"  # the helpers' exit status
LEAST_SHARE = 20  # trials that are worth a process of their own
_EVERY_ERROR = {"c": ["-w", "-fmax-errors=0"], "pascal": ["-Se9999"]}
_RECORD = re.compile(rb">(?:(\d) (\d+) (\d+)\n)?")
_FIRST_INCLUDE = re.compile(r"(?:\s|//.*|/\*[\s\S]*?\*/)*+#\s*include.*\n")


class Trial(NamedTuple):
    input: bytes
    edit: Edit | None = None


class Outcome(NamedTuple):
    output: bytes | None = None  # None if it failed
    log: bytes = b""
    is_late: bool = False  # it ran out of steps or of time


class Allowance(NamedTuple):
    """For each trial."""

    seconds: float
    steps: int  # statements and conditions
    logged: int = 0  # hits of each probe; with 0 there is no log


def _helper(name: str) -> str:
    return (HELPERS / name).read_text(encoding="utf-8")


def _built(
    builder: Builder, program: Program, text: str, language: str
) -> tuple[Program | str, int]:
    """The program, or else the compiler's log; and how many lines were put in ahead."""
    source, flags = replace(program.source, text=text), instruments.quick_flags(program)
    flags = [*flags, *_EVERY_ERROR.get(language.removesuffix("pp"), [])]
    if language in ("c", "cpp"):
        header = _helper("rig.h")
        at = found.end() if (found := _FIRST_INCLUDE.match(text)) else 0  # for a precompiled one
        source = replace(source, text=text[:at] + header + text[at:])
        # With no shared library to map, a fork takes two thirds of the time.
        built = instruments.with_helper(
            builder, source, flags, "rig.c", ["-static", "-s"], is_kept=False
        )
        return built if isinstance(built, Program) else built.log, header.count("\n")
    if language == "pascal":
        name = "leastpath_rig.pas"
        source = replace(source, added=((name, _helper(name).encode()),))
        flags = [*flags, "-Faleastpath_rig"]
    elif language == "java":
        text = text.replace("System.exit(", "LeastpathProbe.exit(")
        source = replace(source, text=f"{text}\n{_helper('LeastpathProbe.java')}")
    built = builder.build_with(source, flags, False)
    return built if isinstance(built, Program) else built.log, 0


def _is_plain_edit(sites: Mapping[Site, str]) -> bool:
    """It can hardly break a build, so it stays when the compiler blames nothing in particular."""
    return all(
        kind in ("condition", "value") or (node.kind == "effect" and kind == "statement" and text)
        for (node, kind), text in sites.items()
    )


def _is_plain_probe(probe: Probe) -> bool:
    return probe.kind == "test" or (probe.kind == "reach" and probe.node.kind == "effect")


def build(
    builder: Builder,
    program: Program,
    channels: Channels,
    tree: Tree,
    probes: Sequence[Probe],
    edits: Sequence[Edit] = (),
) -> "Rig | None":
    """With those of the edits that a switch can make and that compile. None if nothing does."""
    sites, is_python = Sites(tree), tree.language == "python"
    homes = {} if is_python else {at: sites.of(edit) for at, edit in enumerate(edits, start=1)}
    kept: dict[int, Mapping[Site, str]] = {at: own for at, own in homes.items() if own}
    watching, has_retreated = dict(enumerate(probes)), False
    for round in range(ROUNDS[tree.language]):
        switched = Switched(tree, kept, watching)
        built, shift = _built(builder, program, switched.text, tree.language)
        if isinstance(built, Program):
            numbers = {
                edit: at for at, edit in enumerate(edits, start=1) if is_python or at in kept
            }
            return Rig(builder, built, channels, tree, probes, numbers, {*watching})
        if blamed := switching.refused(built, program.source.file_name, switched.owners, shift):
            # Of the choices at one site, a compiler may blame only one a round, or the wrong one.
            refused = (site for at in kept if ("edit", at) in blamed for site in kept[at])
            mixed = {
                site for site in refused if round and (site[1] == "value" or tree.language == "cpp")
            }
            kept = {
                at: own
                for at, own in kept.items()
                if ("edit", at) not in blamed and mixed.isdisjoint(own)
            }
            watching = {at: each for at, each in watching.items() if ("probe", at) not in blamed}
        elif has_retreated:
            break
        else:
            kept = {at: own for at, own in kept.items() if _is_plain_edit(own)}
            watching = {at: each for at, each in watching.items() if _is_plain_probe(each)}
            has_retreated = True
    return None


@dataclass(frozen=True)
class Rig:
    builder: Builder
    program: Program
    channels: Channels
    tree: Tree
    probes: Sequence[Probe]
    edits: Mapping[Edit, int]
    working: Set[int]  # the places of those probes that compiled

    @property
    def is_batched(self) -> bool:
        """Whether one process runs trial after trial."""
        is_forked = self.tree.is_c and self.builder.system != "windows"
        return is_forked or self.tree.language in ("python", "java")

    def run(
        self, trials: Sequence[Trial], allowance: Allowance, is_over: Callable[[], bool] = bool
    ) -> list[Outcome]:
        """Once `is_over`, the remaining trials fail."""
        workspace = self.builder.workspace
        if not self.is_batched:
            return list(
                workspace.map(
                    lambda t: Outcome() if is_over() else self._alone(t, allowance), trials
                )
            )

        def share(own: Sequence[Trial]) -> list[Outcome]:
            found: list[Outcome] = []
            while len(found) < len(own) and not is_over():  # a trial may take its process with it
                found += self._batch(own[len(found) :], allowance) or [Outcome()]
            return [*found, *[Outcome()] * len(own)][: len(own)]

        least = LEAST_SHARE * (5 if self.tree.language == "java" else 1)
        size = min(max(-(-len(trials) // workspace.jobs), least), 400)
        shares = [trials[at : at + size] for at in range(0, len(trials), size)]
        return [each for found in workspace.map(share, shares) for each in found]

    def _task(self, trial: Trial, allowance: Allowance) -> str:
        return f"{self.edits[trial.edit] if trial.edit else 0} {allowance.logged} {allowance.steps}"

    def _alone(self, trial: Trial, allowance: Allowance) -> Outcome:
        workspace = self.builder.workspace
        limits = replace(
            self.builder.limits,
            seconds=allowance.seconds + 0.1,
            output_bytes=MEGABYTE + 8 * len(trial.input),
        )
        with workspace.folder() as folder:
            log = folder / "log"
            variables = {"LEASTPATH_TASK": self._task(trial, allowance), "LEASTPATH_LOG": str(log)}
            run = self.channels.run(workspace, self.program.command, trial.input, limits, variables)
            logged = log.read_bytes() if log.is_file() else b""
            log.unlink(missing_ok=True)
        is_late = run.failure == OUT_OF_STEPS or run.usage.seconds > limits.seconds
        return Outcome(None if run.failure or run.has_flooded else run.output, logged, is_late)

    def _batch(self, trials: Sequence[Trial], allowance: Allowance) -> list[Outcome]:
        """The helpers read `tasks`: the seconds, the files' names, and a line for each trial."""
        workspace, channels = self.builder.workspace, self.channels
        inputs = {text: at for at, text in enumerate(dict.fromkeys(t.input for t in trials))}
        head = [str(allowance.seconds), "/".join(channels.input_files), "/".join(channels.outputs)]
        tasks = (f"{self._task(trial, allowance)} {inputs[trial.input]}" for trial in trials)
        command, usual = self.program.command, self.builder.limits
        limits = replace(usual, seconds=5 + 20 * allowance.seconds, megabytes=2 * usual.megabytes)
        with workspace.folder() as folder:
            for text, at in inputs.items():
                (folder / str(at)).write_bytes(channels.mode.applied(text))
            (folder / "tasks").write_bytes("\n".join([*head, *tasks, ""]).encode())
            if self.tree.language == "python":
                changes = {self.edits[t.edit]: t.edit.changes for t in trials if t.edit}
                (folder / "edits").write_text(json.dumps([self.tree.text, changes]), "ascii")
                helper = [*command[:-1], str(HELPERS / "trials.py"), command[-1]]
                workspace.ask(helper, lambda: helper, [str(folder)], limits)
            elif self.tree.language == "java":
                driver = partial(instruments.java_driver, self.builder, self.program, "trials")
                workspace.ask(command[:-2], driver, [str(folder), *command[-2:]], limits)
            else:
                with workspace.folder() as home:
                    workspace.run(command, home, b"", limits, {"LEASTPATH_TRIALS": str(folder)})
            return list(_outcomes(folder / "results"))


def _outcomes(path: Path) -> Iterator[Outcome]:
    """A trial writes ">" as it starts; then its status, two lengths, its output and its log."""
    data, at = path.read_bytes() if path.is_file() else b"", 0
    while found := _RECORD.match(data, at):
        status, printed, logged = (int(each or 0) for each in found.groups())
        at = (middle := found.end() + printed) + logged
        output = data[found.end() : middle] if found[1] == b"0" else None
        yield Outcome(output, data[middle:at], status == 2 or not found[1])
