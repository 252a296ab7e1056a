"""Slips in how an answer is printed. One is named only if it accounts for every wrong output."""

import re
from collections.abc import Callable, Sequence
from itertools import product

from leastpath.diagnosis.evidence import Evidence
from leastpath.judging.submission import JudgedRun
from leastpath.model.comparison import Comparison, is_near
from leastpath.results.report import Verdict
from leastpath.text import decoding

_NUMBER = re.compile(rb"-?\d+(?:[.,]\d+)?")
_INTEGER = re.compile(rb"-?\d+")
_WIDE_FIELD = re.compile(rb" {44}")  # glibc reads the 64 of %I64d as a width


def _is_decimal_for_integer(run: JudgedRun) -> bool:
    words, rights = run.output.split(), run.answer.split()
    pairs = [pair for pair in zip(words, rights, strict=False) if pair[0] != pair[1]]
    return len(words) == len(rights) and all(
        _INTEGER.fullmatch(right) and not _INTEGER.fullmatch(word) and is_near(word, right, 1e-5)
        for word, right in pairs
    )


def _is_padded(run: JudgedRun) -> bool:
    """Each number is the answer's low 32 bits, in a field 64 wide."""
    words, rights = run.output.split(), run.answer.split()
    if not _WIDE_FIELD.search(run.output) or len(words) != len(rights):
        return False
    return all(
        word == right
        or (
            _INTEGER.fullmatch(word)
            and _INTEGER.fullmatch(right)
            and (int(word) - int(right)) % 2**32 == 0
        )
        for word, right in zip(words, rights, strict=True)
    )


def _has_extra_output(wrong: Sequence[JudgedRun], count: int) -> bool:
    """Every output is longer than its answer, and has it at the same place.

    Stray text spoils most runs, of which there were `count`; a few could match by chance.
    """
    if 2 * len(wrong) < count or len({each.answer for each in wrong}) < 2:
        return False
    for split in (_NUMBER.findall, bytes.split):
        pairs = [(split(each.output), each.answer.split()) for each in wrong]
        for step, skip in product((-1, 1), range(3)):
            if all(said[::step][skip:][: len(right)] == right[::step] for said, right in pairs):
                return True
    return False


def slip(evidence: Evidence) -> str | None:
    wrong = evidence.wrong()
    if any(run.verdict != Verdict.WA for run in wrong) or evidence.problem.checker:
        return None
    used = evidence.submission.checker.comparison

    def passes(comparison: Comparison) -> Callable[[JudgedRun], bool]:
        return lambda run: comparison.accepts(run.output, run.answer)

    def is_wide(run: JudgedRun) -> bool:
        return used.accepts(decoding.decode(run.output).encode(), run.answer)

    slips = {
        "byte-order-mark": passes(used._replace(refuses_mark=False)),
        "utf-16": is_wide,
        "line-breaks": passes(used._replace(by_lines=False, is_binary=False)),
        "letter-case": passes(used._replace(ignore_case=True)),
        "i64d": _is_padded,
        "number-format": _is_decimal_for_integer,
    }
    for name, explains in slips.items():
        if all(map(explains, wrong)):
            return name
    finished = sum(not run.has_overrun for run in evidence.runs())
    return "extra-output" if _has_extra_output(wrong, finished) else None
