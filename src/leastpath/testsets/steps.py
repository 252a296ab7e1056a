"""Where an answer that stays level as one number changes takes its next step.

Rounding and precision go wrong only there, and among large numbers no draw or nudge lands on one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

from leastpath.format.columns import Case

MOST_SPANS = 14
Answers = Callable[[Sequence[Case]], list[bytes | None]]  # None for a case that is not valid


@dataclass
class Span:
    """Of one number in a case: from a value that gives this answer, to one that does not."""

    case: Case
    answer: bytes
    name: str
    near: int
    far: int

    def at(self, value: int) -> Case:
        return self.case | {self.name: value}


def sides(starts: Iterable[Span], answers: Answers) -> Iterator[Case]:
    """The cases just before and just after each step. It halves all the spans together."""

    def are_level(pairs: Sequence[tuple[Span, int]]) -> list[bool]:
        found = answers([span.at(value) for span, value in pairs])
        return [each == span.answer for (span, _), each in zip(pairs, found, strict=True)]

    def inward(span: Span) -> int:
        return 1 if span.far > span.near else -1

    # Level beside its start, and no longer so at its last value.
    spans = list(starts)
    beside = are_level([(span, span.near + inward(span)) for span in spans])
    spans = list(compress(spans, beside))
    ends = are_level([(span, span.far - inward(span)) for span in spans])
    spans = list(compress(spans, (not is_level for is_level in ends)))[:MOST_SPANS]
    while halves := [(s, (s.near + s.far) // 2) for s in spans if abs(s.far - s.near) > 1]:
        for (span, half), is_level in zip(halves, are_level(halves), strict=True):
            span.near, span.far = (half, span.far) if is_level else (span.near, half)
    for span, answer in zip(spans, answers([s.at(s.far) for s in spans]), strict=True):
        yield from () if answer is None else (span.at(span.near), span.at(span.far))
