"""C and C++ as a compiler on Windows takes them, where `long` has 32 bits."""

import re

from leastpath.running.sources import COMMENT_OR_STRING

_TOKEN = re.compile(
    COMMENT_OR_STRING.pattern
    + r"|(?P<type>\b(?:(?:unsigned|signed|long|int|double|const)\b\s*)+)"
    + r"|(?<![.+-])(?P<number>\b(?:0[xX][0-9a-fA-F]+|\d+)[uU]?)[lL]\b"
    + r"|\b(?P<sign>U?)LONG_(?P<end>MAX|MIN)\b"
)
_FORMAT = re.compile(r"(%[-+ #0*\d.]*)l(?=[diuxo])")


def with_i64(text: str) -> str:
    return text.replace("%I64", "%ll")


def _is_plain_long(words: str | None) -> bool:
    found = (words or "").split()
    return found.count("long") == 1 and "double" not in found


def has_plain_long(text: str) -> bool:
    return any(_is_plain_long(found["type"]) for found in _TOKEN.finditer(text))


def with_long_of(bits: int, text: str) -> str:
    """With every plain `long`, and its constants and formats, 32 or 64 bits wide."""
    is_wide = bits == 64

    def rewritten(found: re.Match[str]) -> str:
        if _is_plain_long(found["type"]):
            narrow = "" if "signed" in found[0] else "signed"
            return found[0].replace("long", "long long" if is_wide else narrow)
        if found["number"]:
            return found["number"] + ("LL" if is_wide else "")
        if found["end"]:
            return f"{found['sign']}{'LLONG' if is_wide else 'INT'}_{found['end']}"
        if found[0].startswith('"'):
            return _FORMAT.sub(r"\1ll" if is_wide else r"\1", found[0])
        return found[0]

    return _TOKEN.sub(rewritten, text)
