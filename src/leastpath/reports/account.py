"""What there is to tell a student about a check, as blocks that a terminal or a page can show."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from leastpath.reports import names
from leastpath.results.report import Counterexample, Depth, Diagnosis, Fix, Report, Verdict
from leastpath.text.messages import Catalog, Message, joined

say = Catalog(__file__)
KNOWN_CRASHES = ("SIGSEGV", "SIGFPE", "SIGABRT")
MOST_LOG_LINES, MOST_INPUT_LINES, MOST_OUTPUT_LINES, MOST_DIFF_LINES = 16, 8, 4, 12
SHORT = 30  # an output that fits in a sentence


class Prose(NamedTuple):
    message: Message
    style: str = ""  # "good", "part", "bad", "heading" or "faint"


class Quote(NamedTuple):
    text: str
    most_lines: int
    style: str = ""  # "diff", or "wide" for lines that should not be cut


Block = Prose | Quote | None  # None is a gap


def _meaning(report: Report, found: Verdict) -> Message:
    is_tests_only = found == Verdict.AC and (report.fails_search or not report.was_searched)
    key = "verdict-tests-only" if is_tests_only else f"verdict-{found}"
    return say(key, seconds=report.seconds, megabytes=report.megabytes)


def in_brief(report: Report) -> Message:
    found = report.tests_verdict
    return say("verdict-brief", verdict=found, meaning=_meaning(report, found))


def verdict(report: Report, is_by_tests: bool = False) -> Iterator[Block]:
    """`is_by_tests` heads it with the tests' verdict, whatever a search found."""
    found = report.tests_verdict if is_by_tests else report.verdict
    meaning = _meaning(report, found)
    if report.score is None:
        yield Prose(say("verdict-unscored", verdict=found, meaning=meaning), "part")
        return
    summary = say(
        "verdict", verdict=found, meaning=meaning, score=report.score, total=report.points
    )
    yield Prose(summary, "good" if found == Verdict.AC else "bad")
    if report.tests:
        yield from map(Prose, _subtasks(report))
    if report.fails_search:
        yield Prose(say("only-in-search"))
    yield from (Prose(say("note", note=note)) for note in report.notes)
    if report.build_log is not None:
        yield from (None, Quote(report.build_log, MOST_LOG_LINES, "wide"))


def _subtasks(report: Report) -> Iterator[Message]:
    if not report.subtasks or report.tests[0].points is not None:
        passed = sum(test.verdict == Verdict.AC for test in report.tests)
        yield say("tests-passed", passed=passed, count=len(report.tests))
    for number, subtask in enumerate(report.subtasks, start=1):
        line = say("subtask", number=number, points=subtask.earned, total=subtask.points)
        own = (report.tests[index] for index in subtask.tests)
        if failed := next((test for test in own if test.verdict not in (None, Verdict.AC)), None):
            test = names.of_test(failed.name)
            line = say("subtask-lost", subtask=line, verdict=failed.verdict, test=test)
        yield line if subtask.tests else say("subtask-untested", subtask=line)


def counterexample(report: Report) -> Iterator[Block]:
    if not (example := report.counterexample):
        return
    output, answer = example.output, example.answer.replace("\r\n", "\n").removeprefix("\ufeff")
    answer_heading = say("one-answer" if report.has_checker else "the-answer")
    is_short = 0 < len(answer) <= SHORT and "\n" not in answer
    fits_a_sentence = is_short and len(output) <= SHORT and "\n" not in output
    is_quoted = example.verdict == Verdict.WA and bool(output) and not fits_a_sentence
    did = say("prints-wrongly") if is_quoted else _behaviour(example)
    opening = say("on-input", did=did)
    if is_short and not is_quoted:
        right = say("one-answer-is" if report.has_checker else "answer-is", answer=answer)
        opening = say("on-input-with", did=did, right=right)
    yield from (None, Prose(opening, "heading"))
    yield Quote(example.input.decode(errors="replace"), MOST_INPUT_LINES)
    if is_quoted:
        is_long = max(output.count("\n"), answer.count("\n")) >= MOST_OUTPUT_LINES
        start = max(_first_difference(output, answer) - 1, 0) if is_long else 0
        for heading, text in ((say("it-prints"), output), (answer_heading, answer)):
            yield Prose(joined(heading, say("from-line", line=start + 1)) if start else heading)
            rest = "\n".join(text.split("\n")[start:])
            yield Quote(rest, MOST_OUTPUT_LINES) if text else Prose(say("nothing"), "faint")
    elif answer and not is_short and example.verdict.is_wrong:
        yield from (Prose(answer_heading), Quote(answer, MOST_OUTPUT_LINES))
    if example.guessed_from:
        yield Prose(say("is-guessed", test=example.guessed_from), "faint")
    if example.remark:
        yield Prose(say("checker-says", words=example.remark))
    if example.verdict.is_overrun and example.has_stalled:
        yield Prose(say("look-stalled"))
    elif example.verdict.is_overrun and (example.verdict != Verdict.TLE or example.is_trivial):
        yield Prose(say(f"look-{example.verdict}"))


def origin(report: Report) -> Iterator[Block]:
    """Where the counterexample is from, since an appeal may hang on it."""
    if example := report.counterexample:
        if example.test is not None:
            yield Prose(say("is-test", test=names.of_test(example.test)), "faint")
        elif not example.guessed_from:
            yield Prose(say("is-reduced" if example.is_reduced else "is-searched"), "faint")


def _first_difference(output: str, answer: str) -> int:
    """Of a long output only the beginning is whole."""
    output = output[: output.find(" ... ")].rpartition("\n")[0] if " ... " in output else output
    pairs = list(zip(output.split("\n"), answer.split("\n"), strict=False))
    return next(
        (at for at, (said, right) in enumerate(pairs) if said.split() != right.split()), len(pairs)
    )


def _behaviour(example: Counterexample) -> Message:
    if example.verdict.is_overrun:
        return say("stalls" if example.has_stalled else f"overruns-{example.verdict}")
    if example.failure:
        return say("crashes", failure=example.failure)
    return say("prints", output=example.output) if example.output else say("prints-nothing")


def in_full(diagnosis: Diagnosis) -> Message:
    return joined(diagnosis.message, diagnosis.advice) if diagnosis.advice else diagnosis.message


def _of_fix(fix: Fix, report: Report) -> Message:
    if fix.is_slow:
        return say("still-too-slow")
    if fix.cases:
        return say("fix", tests=len(report.tests), cases=fix.cases)
    return say("fix-none-new" if report.was_searched else "fix-tests-only", tests=len(report.tests))


def explanation(report: Report) -> Iterator[Block]:
    """The line, the fix, and the likely mistake."""
    fault, fix, example = report.fault, report.fix, report.counterexample
    if fault:
        yield from (None, Prose(say("at-line", line=fault.line, cause=fault.message), "heading"))
        if not (fix and not fix.is_slow and fault.line in fix.lines):
            lines, numbers = report.source.split("\n"), (fault.line, *fault.other_lines)
            quoted = (f"{at} | {''.join(lines[at - 1 : at]).strip()}" for at in numbers)
            yield Quote("\n".join(quoted), len(numbers))
        if fault.input and example and fault.input != example.input:
            yield Prose(say("already-on"))
            yield Quote(fault.input.decode(errors="replace"), MOST_OUTPUT_LINES)
    elif example and example.failure:
        if example.failure in KNOWN_CRASHES:
            yield Prose(say(f"meaning-{example.failure}"))
        if last := textwrap.dedent("\n".join(example.errors.splitlines()[-MOST_OUTPUT_LINES:])):
            yield Quote(last, MOST_OUTPUT_LINES)
    if fix:
        yield from (None, Prose(_of_fix(fix, report), "heading"))
        yield Quote(fix.excerpt, MOST_DIFF_LINES, "diff")
        if fix.reason:
            yield Prose(fix.reason)
    was_sought = report.depth == Depth.EXPLANATION and report.source
    if report.diagnosis:
        heading = say("likely-mistake", name=names.of_mistake(report.diagnosis.id))
        yield from (None, Prose(heading, "heading"), Prose(in_full(report.diagnosis)))
    elif report.trace:
        heading = joined(say("maybe-another-cause" if fault else "no-line"), say("trace"))
        yield from (None, Prose(heading, "heading"), Quote(report.trace, MOST_DIFF_LINES))
    elif was_sought and example and example.verdict.is_wrong and not (fault or fix):
        yield from (None, Prose(say("no-explanation")))
    if report.was_interrupted:
        yield from (None, Prose(say("interrupted"), "faint"))
