"""Whether an output is the answer. DMOJ exports carry this file, so it runs on Python 3.8."""

from __future__ import annotations

import re
from decimal import Decimal, localcontext
from typing import NamedTuple

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_NUMBER = re.compile(rb"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,4})?")


class Comparison(NamedTuple):
    ignore_case: bool = False
    tolerance: float = 0
    by_lines: bool = False  # words must be on the right lines; only the last blank lines are free
    refuses_mark: bool = False
    is_binary: bool = False

    def accepts(self, output: bytes, answer: bytes) -> bool:
        if output == answer:
            return True
        if self.is_binary:  # a program on Windows prints CRLF for LF
            return output.replace(b"\r\n", b"\n") == answer.replace(b"\r\n", b"\n")
        found, wanted = self._lines(output, self.refuses_mark), self._lines(answer, False)
        if found == wanted or not self.tolerance:
            return found == wanted
        return list(map(len, found)) == list(map(len, wanted)) and all(
            word == right or is_near(word, right, self.tolerance)
            for words, rights in zip(found, wanted)
            for word, right in zip(words, rights)
        )

    def _lines(self, text: bytes, keeps_mark: bool) -> list[list[bytes]]:
        if text.startswith(BYTE_ORDER_MARK) and not keeps_mark:
            text = text[len(BYTE_ORDER_MARK) :]
        if self.ignore_case:
            text = text.decode(errors="surrogateescape").lower().encode(errors="surrogateescape")
        lines = text.rstrip().splitlines() if self.by_lines else [text]
        return list(map(bytes.split, lines))


def is_near(word: bytes, right: bytes, tolerance: float) -> bool:
    """Both are numbers, within this absolute or relative error."""
    if not (_NUMBER.fullmatch(word) and _NUMBER.fullmatch(right)):
        return False
    with localcontext() as context:
        context.prec, context.Emax = 60, 10**9
        found, wanted = Decimal(word.decode()), Decimal(right.decode())
        return abs(found - wanted) <= Decimal(repr(tolerance)) * max(abs(wanted), Decimal(1))
