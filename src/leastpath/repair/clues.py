"""What the failing inputs suggest: words to print, and letters that set those inputs apart."""

import re
from collections import Counter
from collections.abc import Sequence

from leastpath.judging.submission import JudgedRun
from leastpath.model.problem import Problem
from leastpath.mutation.editor import Clues

_PLAIN = re.compile(r"[A-Za-z0-9 _.,:!?#+*/=<>()-]{1,30}")  # needs no escape in any language


def _words(text: bytes) -> list[str]:
    return text[:400].decode(errors="replace").split()


def _missed(run: JudgedRun) -> list[str]:
    """The line of the answer at which the output goes wrong, and that line's word."""
    said = iter(run.output[:4000].decode(errors="replace").split("\n"))
    for line in run.answer[:4000].decode(errors="replace").strip().split("\n"):
        if (words := next(said, "").split()) != line.split():
            differing = (w for at, w in enumerate(line.split()) if words[at : at + 1] != [w])
            return [line.strip(), next(differing, "")]
    return []


def of(failing: Sequence[JudgedRun], passing: Sequence[JudgedRun], problem: Problem) -> Clues:
    def telling(parts: Sequence[list[str]], others: Sequence[list[str]]) -> list[str]:
        """Those in most of the first lists and in fewest of the others."""
        here, there = (
            Counter(p for own in lists for p in dict.fromkeys(own)) for lists in (parts, others)
        )
        ranked = sorted(here, key=lambda p: there[p] / (len(others) or 1) - here[p] / len(parts))
        return [each for each in ranked if _PLAIN.fullmatch(each)]

    def letters(lists: Sequence[list[str]]) -> list[list[str]]:
        return [[letter for word in words for letter in word] for words in lists]

    wrong, right = ([_words(run.input) for run in runs] for runs in (failing, passing))
    answers = Counter(each for run in failing for each in dict.fromkeys(_missed(run)))
    # A number is worth printing only if it is a special one, or the answer again and again.
    special = [
        each
        for each, count in answers.most_common()
        if _PLAIN.fullmatch(each)
        if not re.fullmatch(r"[-\d. ]+", each)
        or each in ("-1", "0", "1", "2")
        or 2 * count > len(failing) > 2
    ]
    bounds = [high for _, high in problem.format.spans.values()] if problem.format else []
    is_lined = not any(b" " in run.answer[:400].strip() for run in failing)
    words, characters = telling(wrong, right), telling(letters(wrong), letters(right))
    return Clues(special[:3], words, characters, bounds, is_lined)
