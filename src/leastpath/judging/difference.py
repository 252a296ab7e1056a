"""The part of an output that is worth showing beside its answer."""

import re
from bisect import bisect_left
from itertools import zip_longest

from leastpath.model.comparison import BYTE_ORDER_MARK, Comparison
from leastpath.results.report import Excerpt

CONTEXT, LONGEST_WORD = 150, 80  # bytes


def beginning(text: bytes, most: int = 2 * CONTEXT) -> Excerpt:
    is_cut = len(text.rstrip()) > most if len(text) < 2 * most else True
    return Excerpt(_shown(text[:most]).rstrip() + ("…" if is_cut else ""))


def first(output: bytes, answer: bytes, comparison: Comparison) -> tuple[Excerpt, Excerpt] | None:
    """Each around the first word in which they differ."""
    output, answer = (text.replace(b"\r\n", b"\n") for text in (output, answer))
    if not comparison.is_binary:
        output, answer = output.rstrip(), answer.rstrip().removeprefix(BYTE_ORDER_MARK)
        output = output if comparison.refuses_mark else output.removeprefix(BYTE_ORDER_MARK)
    lengths = range(min(len(output), len(answer)) + 1)
    same = bisect_left(lengths, True, key=lambda length: output[:length] != answer[:length]) - 1
    start = max(output.rfind(space, 0, same) for space in (b" ", b"\t", b"\n")) + 1
    gaps = rb"|\s" if comparison.is_binary else rb"|\n" if comparison.by_lines else b""
    word = re.compile(rb"\S+" + gaps)
    for said, right in zip_longest(word.finditer(output, start), word.finditer(answer, start)):
        if not (said and right and comparison.accepts(said[0], right[0])):
            return _around(output, said, same), _around(answer, right, same)
    return None


def _around(text: bytes, word: re.Match[bytes] | None, same: int) -> Excerpt:
    start, end = word.span() if word else (len(text), len(text))
    if end - start > LONGEST_WORD:
        start = same if start <= same < end else start
        end = min(end, start + LONGEST_WORD)
    before = ("…" if start > CONTEXT else "") + _shown(text[max(start - CONTEXT, 0) : start])
    after = _shown(text[end : end + CONTEXT]) + ("…" if end + CONTEXT < len(text) else "")
    return Excerpt(before, _shown(text[start:end]), after, text.count(b"\n", 0, start) + 1)


def _shown(data: bytes) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")
