"""What newer C++ has that the old compilers of schools lack."""

import re
from typing import NamedTuple


class Feature(NamedTuple):
    name: str
    standard: str
    gcc: int  # the first release that has it
    in_line: str  # a pattern for the line that uses it
    in_error: str = ""  # and one for what an older GCC says there
    is_only_warned_of: bool = False  # a newer GCC takes it under any standard


def _library(standard: str, gcc: int, names: str) -> list[Feature]:
    missing = "not declared|not a member|does not name|no member|not been declared|No such file"
    return [
        Feature(name, standard, gcc, rf"\b{name}\b", rf"(?=.*\b{name}\b).*(?:{missing})")
        for name in names.split()
    ]


FEATURES = [
    Feature("auto [a, b]", "C++17", 7, r"\bauto\s*(?:const\s*)?&{0,2}\s*\[", r"'\['", True),
    Feature("if constexpr", "C++17", 7, r"\bif\s+constexpr\b", "constexpr", True),
    Feature("if (x = y; z)", "C++17", 7, r"\b(?:if|switch)\s*\([^{};]*=[^{};]*;", "';'", True),
    Feature("(... + x)", "C++17", 6, r"[-+*&|,<>]\s*\.\.\.\s*\)|\(\s*\.\.\.", r"'\.\.\.'", True),
    Feature("inline", "C++17", 7, r"\binline\b[^(]*[=;]", "inline", True),
    Feature(
        "vector v(n, 0)",
        "C++17",
        8,
        r"\b(?:vector|pair|tuple|array|set|map|deque|greater|less)(?:\s+\w+)?\s*[({=]",
        "missing template arguments",
    ),
    *_library("C++17", 7, "gcd lcm clamp string_view optional variant apply extract as_const"),
    *_library("C++17", 6, "size empty try_emplace insert_or_assign"),
    *_library("C++17", 9, "reduce inclusive_scan exclusive_scan"),
    *_library("C++20", 9, "contains starts_with ends_with popcount countl_zero countr_zero"),
    *_library("C++20", 10, "ranges views span ssize bit_width erase_if midpoint numbers concept"),
    Feature("<=>", "C++20", 10, "<=>"),
]


def lacking(text: str, error: str, version: tuple[int, ...]) -> Feature | None:
    """The one that a compiler's first error is about, if that GCC is too old to have it."""
    place = re.search(r":(\d+):\d+: ", error)
    line = "".join(text.split("\n")[int(place[1]) - 1 : int(place[1])]) if place else ""
    too_new = (each for each in FEATURES if () < version < (each.gcc,))
    used = (each for each in too_new if re.search(each.in_line, line))
    return next((each for each in used if re.search(each.in_error, error)), None)
