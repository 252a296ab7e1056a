"""Undo what editors, spreadsheets and web pages do to an input, keeping its line numbers.

Only changes with one possible meaning are made. What is left is for `forgiving` to refuse.
"""

import codecs
import re

from leastpath.core.errors import refusal

# Longest first: the UTF-32 little-endian mark begins with the UTF-16 one.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LOOKALIKES = {
    " ": "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u202f\u205f\u3000",
    "": "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff",
    "\n": "\u0085\u2028\u2029",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "|": "\u00a6\u2223\u2502",
    "...": "\u2026",
    '"': "\u201c\u201d",
    "'": "\u2018\u2019",
}
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}
_PLAIN = _FULL_WIDTH | {ord(odd): plain for plain, odds in _LOOKALIKES.items() for odd in odds}

_FENCE = re.compile(r"^ *```[a-z]* *$", re.MULTILINE)
_FILLED_LINE = re.compile(r"[^\n]*[^\s,;][^\n]*|\Z")
_WORD = re.compile(r"[^\W\d_]{2}")
_LONE_NUMBER = re.compile(r"(?<![^\s,;=:])[-+]?\d+(?![^\s,;])")

_QUOTED_NUMBER = re.compile(r"""(["'])( *[-+]?\d+ *)\1""")
_PLUS_SIGN = re.compile(r"\+(?<![^\s,;\[{]\+)(?=\d)")
_COMMA_IN_DIGITS = re.compile(r",(?<=\d,)(?=\d)")
_OTHER_SEPARATOR = re.compile(r'\d(?: +| *; *)[-+]?\d|,0\d\d(?!\d)|"')
_BLANKED = str.maketrans(",;[]{}", " " * 6)


def tidy(data: bytes) -> str:
    """Text with ASCII blanks and punctuation, LF line ends, and nothing above its header."""
    text = _decoded(data)
    if not text.isascii():
        text = text.translate(_PLAIN)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for blank in "\t\v\f":
        text = text.replace(blank, " ")
    if "```" in text:
        text = _FENCE.sub("", text)
    return _without_titles(text.rstrip("\x1a\x04 \n"))


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    for encoding, high_bytes in (("utf-16-le", data[1:8:2]), ("utf-16-be", data[0:8:2])):
        if high_bytes == bytes(4) and data[:8].count(0) == 4:
            return data.decode(encoding, errors="replace")
    if 0 in data[:64]:
        raise refusal("not-text")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1258", errors="replace")  # Windows' Vietnamese code page


def _without_titles(text: str) -> str:
    """Blank leading lines of words. One with two numbers may be a header, so it stays."""
    for line in _FILLED_LINE.finditer(text):
        words = line[0].strip(' "')
        is_title = _WORD.search(words) and not re.match(r"[-+]?\d", words)
        if not is_title or len(_LONE_NUMBER.findall(words)) > 1:
            break
    return "\n" * text.count("\n", 0, line.start()) + text[line.start() :]


def spaced_numbers(text: str) -> str:
    """Numbers with only blanks between them, from CSV or a pasted list.

    In `1,500 20` the comma may be inside a number, so a line like that is left as it is.
    """
    if '"' in text or "'" in text:
        text = _QUOTED_NUMBER.sub(r"\2", text).replace('""', "")
    text = _PLUS_SIGN.sub("", text)
    if not _COMMA_IN_DIGITS.search(text):
        return text.translate(_BLANKED)
    return "\n".join(
        _without_clear_separators(line)
        if _OTHER_SEPARATOR.search(line)
        else line.translate(_BLANKED)
        for line in text.split("\n")
    )


def _without_clear_separators(line: str) -> str:
    return ",".join(part.translate(_BLANKED) for part in _COMMA_IN_DIGITS.split(line))


def packed_symbols(text: str) -> str:
    """Rows of symbols without the spaces, commas and quotes between them."""
    return text.translate(dict.fromkeys(map(ord, " ,;\"'[]")))
