"""Run a built program on one test, and give the verdict."""

import contextlib
import errno
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from leastpath.judging import difference, verdicts
from leastpath.judging.checker import Checker, Ruling
from leastpath.model.comparison import BYTE_ORDER_MARK
from leastpath.model.suite import Test
from leastpath.results.report import Excerpt, Verdict
from leastpath.running.building import Program
from leastpath.running.channels import Channels
from leastpath.running.system.job import Limits, Usage
from leastpath.running.workspace import Run, Workspace

KEPT_BYTES, SHOWN_CHARACTERS = 4 << 20, 2000
CANNOT_START = "cannot start"
_TOO_LARGE_TO_START = (errno.ENOMEM, errno.ENOEXEC, errno.EINVAL)
_RAISED = re.compile(
    r"(?m)^Traceback \(most recent call last\):\r?\n(?:[ \t].*\n)*(?:\w+\.)*(\w+)"
    r'|^Exception in thread "[^"]*" (?:\w+\.)*(\w+)'
)


def shown(output: bytes) -> str:
    """Without the space around it, and with its middle cut out if it is long."""
    text = output.removeprefix(BYTE_ORDER_MARK).strip().decode(errors="replace")
    text, half = text.replace("\r\n", "\n"), SHOWN_CHARACTERS // 2
    return text if len(text) <= SHOWN_CHARACTERS else f"{text[:half]} ... {text[-half:]}"


@dataclass(frozen=True)
class JudgedRun:
    test: Test
    verdict: Verdict
    output: bytes  # empty if it is right, and cut if it is very long
    usage: Usage
    share: float = 0
    failure: str | None = None
    has_stalled: bool = False
    errors: str = ""
    remark: str = ""  # the checker's
    excerpts: tuple[Excerpt, Excerpt | None] | None = None  # of the output and the answer

    @property
    def input(self) -> bytes:
        return self.test.input

    @property
    def answer(self) -> bytes:
        return self.test.answer

    @property
    def is_right(self) -> bool:
        return self.verdict == Verdict.AC

    @property
    def is_wrong(self) -> bool:
        return self.verdict.is_wrong

    @property
    def has_overrun(self) -> bool:
        return self.verdict.is_overrun

    @property
    def exception(self) -> str | None:
        """The name of the one that ended a Python or Java program."""
        found = _RAISED.findall(self.errors) if self.failure else []
        return "".join(found[-1]) if found else None


@dataclass(frozen=True)
class Submission:
    workspace: Workspace
    program: Program
    channels: Channels
    limits: Limits
    checker: Checker

    def run(
        self, test: Test, limits: Limits | None = None, grace: float = 1, is_alone: bool = False
    ) -> JudgedRun:
        """It may go on for `grace` times its limit, which tells how near it came."""
        given, answer, limits = test.input, test.answer, limits or self.limits
        limits = replace(limits, output_bytes=max(limits.output_bytes, 2 * len(answer)))
        with self.workspace.alone() if is_alone else contextlib.nullcontext():
            run = self._execute(given, replace(limits, seconds=grace * limits.seconds))
        verdict, ruling = verdicts.fault_of(run, limits), Ruling(0)
        if verdict is None:
            if not run.lacks_output_file:
                ruling = self.checker.rule(given, run.output, answer)
            verdict = Verdict.AC if ruling.is_right else Verdict.WA
        return JudgedRun(
            test=test,
            verdict=verdict,
            output=b"" if verdict == Verdict.AC else run.output[:KEPT_BYTES],
            usage=run.usage,
            share=ruling.share,
            failure=run.failure if verdict == Verdict.RE else None,
            has_stalled=run.has_stalled,
            errors=run.errors.decode(errors="replace"),
            remark=ruling.remark,
            excerpts=self._excerpts(run.output, answer, verdict) if test.name else None,
        )

    def _execute(self, given: bytes, limits: Limits) -> Run:
        program = self.program
        try:
            return self.channels.run(self.workspace, program.command, given, limits)
        except OSError as error:
            is_built_here = program.command[0].startswith(str(self.workspace.root))
            if not is_built_here or error.errno not in _TOO_LARGE_TO_START:
                raise
            return Run(CANNOT_START, Usage(), False, False, b"", b"")

    def _excerpts(
        self, output: bytes, answer: bytes, verdict: Verdict
    ) -> tuple[Excerpt, Excerpt | None]:
        # Under a checker, an output may differ from the answer and be right.
        is_compared = verdict == Verdict.WA and not self.checker.jury.problem.checker
        found = difference.first(output, answer, self.checker.comparison) if is_compared else None
        return found or (difference.beginning(output), None)


def by_length(runs: Iterable[JudgedRun]) -> list[JudgedRun]:
    def order(run: JudgedRun) -> tuple[int, bytes]:
        kept = run.test.kept_input
        return len(kept), kept if isinstance(kept, bytes) else b""

    return sorted(runs, key=order)
