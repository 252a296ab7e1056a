"""How a program takes its input and gives its answer, where no judge prescribes it.

It is offered the input every way at once. Something is withheld from it only on proof that it
passes without, or that it mixes a file with standard I/O, which no judge allows.
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from leastpath.judging.submission import Submission
from leastpath.model.problem import Files
from leastpath.model.suite import Test
from leastpath.running import file_names
from leastpath.running.channels import ANSWER_NAME, ANY_FILE, SCREEN, Channels, bare, is_named

PROBES, LONG_PROBE, MOST_TRIED = 4, 100_000, 6
Trace = list[list[bytes]]  # the words of one output, on each probe


@dataclass(frozen=True)
class Habit:
    """The file that a program reads and the one that it writes; None is standard I/O."""

    input: str | None = None
    output: str | None = None

    @property
    def is_mixed(self) -> bool:
        return (self.input is None) != (self.output is None)

    def fits(self, other: "Habit") -> bool:
        pairs = ((self.input, other.input), (self.output, other.output))
        return all(is_named(a, b) if a and b else a == b for a, b in pairs)


@dataclass(frozen=True)
class Ways:
    channels: Sequence[Channels]  # to judge it by, whichever does best
    habit: Habit | None = None  # if it is known
    is_right_only_on_screen: bool = False  # and it writes something else in the task's file


def prescribed(submission: Submission, wanted: Habit) -> Channels:
    """Just what a judge gives, except that letter case does not matter, as on Windows."""
    names = file_names.spellings(submission.program.source, wanted.input) if wanted.input else ()
    return Channels(names, (wanted.output or SCREEN,), not names, submission.channels.mode)


def find(submission: Submission, tests: Sequence[Test], files: Files) -> Ways:
    if not (names := file_names.mentioned(submission.program.source, files.input_name)):
        return Ways([submission.channels], Habit())
    return _Probing(submission, _probes(tests), files, names).ways()


def _probes(tests: Sequence[Test]) -> list[Test]:
    """Short tests with different answers, so that no constant output passes them all."""
    found: dict[bytes, Test] = {}
    ordered = sorted(tests, key=lambda test: test.size)
    for test in ordered:
        if len(found) == PROBES or (len(found) > 1 and test.size > LONG_PROBE):
            break
        if words := test.answer.lower().split():
            found.setdefault(b" ".join(words), test)
    return list(found.values()) or ordered[:1]


class _Probing:
    def __init__(
        self, submission: Submission, probes: list[Test], files: Files, names: list[str]
    ) -> None:
        self._submission, self._probes, self._files = submission, probes, files
        self._limits = replace(submission.limits, seconds=min(submission.limits.seconds, 1))
        given = submission.channels.mode.applied(probes[0].input)
        self._names = file_names.surveyed(
            submission.workspace, submission.program, names, given, self._limits
        )
        self._outputs = functools.cache(self._run)

    def _way(self, names: tuple[str, ...], has_stdin: bool, *outputs: str) -> Channels:
        return Channels(names, outputs, has_stdin, self._submission.channels.mode)

    def _run(self, names: tuple[str, ...], has_stdin: bool, index: int) -> dict[str, bytes]:
        workspace, command = self._submission.workspace, self._submission.program.command
        way, given = self._way(names, has_stdin, SCREEN), self._probes[index].input
        run, written = way.survey(workspace, command, given, self._limits)
        return {**written, SCREEN: run.output}

    def _output(self, way: Channels, index: int) -> bytes:
        return self._outputs(way.input_files, way.has_stdin, index).get(way.outputs[0], b"")

    def _trace(self, way: Channels) -> Trace:
        return [self._output(way, index).split() for index in range(len(self._probes))]

    def _gives(self, way: Channels, trace: Trace) -> bool:
        return all(self._output(way, at).split() == words for at, words in enumerate(trace))

    def _passed(self, way: Channels) -> int:
        """Only plain comparison is safe on what may be a log: it could crash a checker."""
        accepts = self._submission.checker.comparison.accepts
        pairs = enumerate(self._probes)
        return sum(accepts(self._output(way, index), test.answer) for index, test in pairs)

    def ways(self) -> Ways:
        names, indices = self._names, range(len(self._probes))
        written = {name for index in indices for name in self._outputs(names, True, index)}
        offered = [self._way(names, True, name) for name in sorted(written, key=self._likelihood)]
        if not (speaking := [way for way in offered if any(self._trace(way))]):
            silent = [name for name in written if ANSWER_NAME.search(name)]
            return Ways([self._way(names, True, *sorted(silent), ANY_FILE, SCREEN)])
        best = max(speaking, key=self._passed)
        is_proven = self._passed(best) == len(self._probes) > 1
        if not is_proven and len(speaking) > 1:  # only the tests can tell the answer from a log
            return Ways([*speaking, self._way((), True, SCREEN)][:MOST_TRIED])
        return self._narrowed(best, is_proven)

    def _likelihood(self, output: str) -> tuple[int, str]:
        if is_named(output, self._files.output_name):
            return 0, output
        return 1 if ANSWER_NAME.search(output) else 2 if output == SCREEN else 3, output

    def _narrowed(self, offered: Channels, is_proven: bool) -> Ways:
        """From the way that offers everything, to what the program needs of it."""
        (output,), trace = offered.outputs, self._trace(offered)
        by_file, by_stdin = self._way(self._names, False, output), self._way((), True, output)
        standard = self._way((), True, SCREEN)
        if output != SCREEN and self._gives(by_file, trace):
            name = self._read(by_file, trace)
            habit = Habit(bare(name), bare(output)) if name else None
            if name and is_proven:  # so that a large test is laid out only once
                return Ways([self._way((name,), False, output)], habit)
            return Ways([offered], habit)
        own = [n for n in self._outputs((), True, 0) if is_named(n, self._files.output_name)]
        if own and output == SCREEN and any(self._trace(self._way((), True, own[0]))):
            return Ways([self._way(self._names, False, own[0])], None, is_right_only_on_screen=True)
        if self._gives(standard, trace):
            return Ways([standard if is_proven or output != SCREEN else offered], Habit())
        if output == SCREEN and self._gives(by_file, trace):
            name = self._read(by_file, trace) or self._files.input_name
            return Ways([offered], Habit(bare(name), None))
        if output != SCREEN and self._gives(by_stdin, trace):
            return Ways([offered], Habit(None, bare(output)))
        return Ways([offered])

    def _read(self, by_file: Channels, trace: Trace) -> str | None:
        """The one file that it needs. A program that reads nothing needs none."""
        (output,), text = by_file.outputs, self._submission.program.source.whole_text
        stems = {PurePath(name).stem.lower() for name in (output, self._files.input_name)}

        def unlikelihood(name: str) -> tuple[bool, bool]:
            return name not in text, PurePath(name).stem.lower() not in stems

        likely = sorted(self._names, key=unlikelihood)[:MOST_TRIED]
        name = next((n for n in likely if self._gives(self._way((n,), False, output), trace)), None)
        is_constant = all(words == trace[0] for words in trace)
        return None if is_constant and self._gives(self._way((), False, output), trace) else name
