"""Find the line of a crash, of undefined behaviour, or where the time goes.

Only what was observed is said, and always of the innermost line in the student's own file.
"""

import json
import re
import shutil
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from leastpath.diagnosis import faults
from leastpath.diagnosis.tracing import Tracer
from leastpath.results.report import Fault
from leastpath.running import instruments
from leastpath.running.building import Builder, Program
from leastpath.running.channels import Channels
from leastpath.running.system.job import MEGABYTE, Limits
from leastpath.running.workspace import Run

_RAW_MEMORY = re.compile(
    r"alloc|\bnew\b|mem(set|cpy)|%s|\bgets|str(cpy|cat)|\bchar\b.*\[|\(.*\w+ *\[ *\]"
)
_ASAN = "detect_leaks=0:handle_abort=1:allocator_may_return_null=1"
_SAMPLED_LINE = re.compile(r'leastpath: line \{"line": ([1-9]\d*)\}')  # the last may be cut off
LEAST_SAMPLES = 8


@dataclass
class Observer:
    builder: Builder
    program: Program
    channels: Channels
    _building: Future[Program | None] | None = field(default=None, init=False)

    @property
    def _language(self) -> str:
        return self.program.source.language.name

    def begin(self) -> None:
        """Starts the checking build, which otherwise the first question does."""
        self._building = self.builder.workspace.submit(self._built)

    def _built(self) -> Program | None:
        if self._language == "pascal":
            return instruments.with_range_checks(self.builder, self.program)
        is_c = self.program.source.language.is_c
        return instruments.watched(self.builder, self.program) if is_c else None

    @cached_property
    def _checking(self) -> Program | None:
        return self._building.result() if self._building else self._built()

    @property
    def _limits(self) -> Limits:
        usual = self.builder.limits
        return replace(
            usual,
            seconds=3 * usual.seconds + 1,
            megabytes=3 * usual.megabytes,
            stack=usual.stack_bytes,
        )

    def _run(
        self, command: list[str], given: bytes, limits: Limits | None = None, **variables: str
    ) -> Run:
        workspace = self.builder.workspace
        return self.channels.run(workspace, command, given, limits or self._limits, variables)

    def fault(
        self, given: bytes, has_crashed: bool = False, is_thorough: bool = True
    ) -> Fault | None:
        """`is_thorough` allows further builds, for more than the first can say."""
        name = self.program.source.file_name
        if self._language in ("python", "pypy", "java"):
            if not has_crashed:
                return None
            if self._language == "java":
                return faults.of_java(_said(self._run(self.program.command, given)), name)
            found = _reports(
                self._run(instruments.python_driver(self.program, "fault"), given), "raised"
            )
            return faults.of_python(**json.loads(found[0])) if found else None
        if not self._checking:
            return None
        run = self._run(self._checking.command, given)
        if self._language == "pascal":
            said = (run.output[-2000:] + run.errors).decode(errors="replace")
            fault = faults.of_pascal(said, name) if run.failure else None
            if fault and is_thorough and fault.kind in ("range", "overflow", "divide"):
                # With the same checks, so that it stops at the same moment.
                values = Tracer(self.builder, self._checking, self.channels).values_at(
                    given, fault.line
                )
                return faults.with_values(fault, values)
            return fault
        fault = self._watched(self._checking, run)
        if is_thorough and fault and fault.kind == "container":
            debugging = instruments.watched(self.builder, self.program, "-D_GLIBCXX_DEBUG")
            return (
                debugging and self._watched(debugging, self._run(debugging.command, given))
            ) or fault
        is_suspect = has_crashed or _RAW_MEMORY.search(self.program.source.text)
        is_wanted = is_thorough and is_suspect and (not fault or fault.kind == "memory")
        if is_wanted and (checked := instruments.with_address_checks(self.builder, self.program)):
            run = self._run(checked.command, given, ASAN_OPTIONS=_ASAN)
            return faults.of_address_checks(_said(run), name) or fault
        return fault

    def _watched(self, program: Program, run: Run) -> Fault | None:
        name = program.source.file_name
        for report in _reports(run, "check", between="|"):
            kind, file, line, *values = report.split("|")
            lines = (
                [int(line)]
                if Path(file).name == name
                else self._lines(program, _reports(run, "stack"))
            )
            return faults.of_check(lines[0], kind, *values) if lines else None
        for kind in ("abort", "trap", "divide", "deep", "memory"):
            if lines := self._lines(program, _reports(run, kind)):
                is_own = kind == "trap" and instruments.TRAPPING not in program.flags
                return faults.of_crash(lines[0], "abort" if is_own else kind, _said(run))
        return None

    def _lines(self, program: Program, stacks: Sequence[str]) -> list[int]:
        """For each stack that passes through the student's file, its innermost line there."""
        frames = [
            [int(word, 16) - 1 for word in re.findall(r"\b(?:0x)?[0-9A-Fa-f]{5,}\b", stack)]
            for stack in stacks
        ]
        addresses = sorted({address for stack in frames for address in stack if address > 0})
        compiler = Path(program.source.language.require_tool(self.builder.judge.home))
        beside = compiler.with_name(re.sub(r"g\+\+|gcc|clang\+*", "addr2line", compiler.name))
        if not addresses or not (tool := shutil.which(str(beside)) or shutil.which("addr2line")):
            return []
        with self.builder.workspace.folder() as folder:
            command = [tool, "-e", program.command[0], *map(hex, addresses)]
            places = (
                self.builder.run_tool(command, folder).output.decode(errors="replace").splitlines()
            )
        own = re.compile(rf"(?:^|[/\\]){re.escape(program.source.file_name)}:([1-9]\d*)")
        lines = {
            at: int(found[1])
            for at, place in zip(addresses, places, strict=False)
            if (found := own.search(place))
        }
        return [
            line
            for stack in frames
            if (line := next((lines[at] for at in stack if at in lines), 0))
        ]

    def warning(self) -> Fault | None:
        """The first of the compiler's few that nearly always mean a bug."""
        if self._language not in ("c", "cpp") or not self._checking:
            return None
        return faults.of_warnings(self._checking.log, self.program.source.file_name)

    def hot_line(self, given: bytes) -> Fault | None:
        """Sampled until past the time limit, by CPU time, so that load does not shorten the look.

        Pascal has no way to be sampled, so its statements are counted.
        """
        limits = replace(
            self._limits, seconds=self.builder.limits.seconds + 1, error_head=4 * MEGABYTE
        )
        lines: list[int] = []
        if self._language == "pascal":
            line = Tracer(self.builder, self.program, self.channels).hot_line(given, limits.seconds)
            return faults.of_time(line) if line else None
        if self._language in ("c", "cpp") and self._checking:
            run = self._run(self._checking.command, given, limits, LEASTPATH_SAMPLE="1")
            if fault := self._watched(self._checking, run):
                return fault
            lines = self._lines(self._checking, _reports(run, "sample"))
        elif self._language == "java":
            command = instruments.java_driver(self.builder, self.program, "sample")
            lines = self._sampled(command, given, limits)
        elif self._language in ("python", "pypy"):
            command = instruments.python_driver(self.program, "sample")
            lines = self._dumped(given, limits) or self._sampled(command, given, limits)
        # The first samples may fall in reading the input.
        late = lines[len(lines) // 3 :]
        return (
            faults.of_time(Counter(late).most_common(1)[0][0])
            if len(late) >= LEAST_SAMPLES
            else None
        )

    def _sampled(self, command: list[str], given: bytes, limits: Limits) -> list[int]:
        return list(map(int, _SAMPLED_LINE.findall(_said(self._run(command, given, limits)))))

    def _dumped(self, given: bytes, limits: Limits) -> list[int]:
        """CPython's own watchdog sees the very line, but can crash a program that recurses."""
        if self._language != "python":
            return []
        run = self._run(instruments.python_driver(self.program, "dump"), given, limits)
        if run.failure and not run.has_stalled and run.usage.seconds < limits.seconds:
            return []
        own = re.compile(rf'[/\\]{re.escape(self.program.source.file_name)}", line (\d+) in')
        # The newest thread comes first, and the main one may only be waiting for it.
        innermost = map(own.search, _said(run).split("Timeout ("))
        return [int(found[1]) for found in innermost if found]


def _said(run: Run) -> str:
    return run.errors.decode(errors="replace")


def _reports(run: Run, kind: str, between: str = " ") -> list[str]:
    return re.findall(rf"(?m)^leastpath: {kind}{re.escape(between)}(.*?)\r?$", _said(run))
