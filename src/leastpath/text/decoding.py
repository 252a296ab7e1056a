"""Bytes to text, and text as keyboards type it."""

import json
import logging
import re
import unicodedata

from bs4.dammit import UnicodeDammit

logging.getLogger("bs4.dammit").disabled = True  # it warns even of an empty file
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


def decode(data: bytes) -> str:
    """Any Unicode encoding, or Windows' Vietnamese code page, as composed text with LF ends."""
    text = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1258"]).unicode_markup
    return with_line_feeds(unicodedata.normalize("NFC", text or ""))


def with_line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def as_lines(data: bytes) -> bytes:
    """As DMOJ gives a test's input: every line ends in LF, the last one too."""
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data
    return data + b"\n" if data and not data.endswith(b"\n") else data


def as_typed(text: str, kept: str = "") -> str:
    """With the ASCII that word processors and web pages replace, except in what is `kept`."""
    if text.isascii():
        return text
    return text.translate({odd: plain for odd, plain in _PLAIN.items() if chr(odd) not in kept})


def plain_name(text: str) -> str:
    """One that every judge and file system takes."""
    bare = unicodedata.normalize("NFKD", text.replace("đ", "d").replace("Đ", "D"))
    name = re.sub(r"[^\w-]+", "_", bare.encode("ascii", "ignore").decode())
    return name.strip("_-")[:64] or "task"
