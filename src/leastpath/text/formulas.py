"""The inline `$...$` mathematics of statements."""

import re
from collections.abc import Callable

_CODE_OR_MATH = re.compile(r"```.*?```|`[^`\n]*`|\$\$(.+?)\$\$|\$([^$\n]+)\$", re.DOTALL)
_SYMBOLS = {
    **dict.fromkeys(("le", "leq", "leqslant"), "≤"),
    **dict.fromkeys(("ge", "geq", "geqslant"), "≥"),
    **dict.fromkeys(("ne", "neq"), "≠"),
    **dict.fromkeys(("dots", "ldots", "cdots"), "…"),
    **dict.fromkeys(("to", "rightarrow"), "→"),
    **dict.fromkeys(("left", "right", "displaystyle", "limits", "quad"), ""),
    **dict.fromkeys(("mid", "vert", "lvert", "rvert"), "|"),
    **{"times": "×", "cdot": "·", "lt": "<", "gt": ">", "pm": "±", "div": "÷", "in": "∈"},
    **{"sum": "Σ", "infty": "∞", "sqrt": "√", "pi": "π", "bmod": "mod", "equiv": "≡"},
    **{"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "oplus": "⊕", "approx": "≈"},
}
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_SIGNS = {"<=": r"\le ", "≤": r"\le ", ">=": r"\ge ", "≥": r"\ge ", "!=": r"\ne ", "≠": r"\ne "}
_SIGNS |= {"==": "=", "**": "^", "*": r"\times ", "×": r"\times ", "//": r"\div ", "%": r"\bmod "}


def with_math(markdown: str, write: Callable[[str], str]) -> str:
    def replace(found: re.Match[str]) -> str:
        formula = found[1] or found[2]
        return write(formula) if formula else found[0]

    return _CODE_OR_MATH.sub(replace, markdown)


def plain(formula: str) -> str:
    """For a terminal. A command that has no sign here stands as its name, as `\\max` does."""
    formula = re.sub(r"\\(?:text\w*|math\w+|operatorname)\{([^{}]*)\}", r"\1", formula)
    formula = re.sub(r"\\d?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)", formula)
    formula = re.sub(
        r"\^(?:\{(-?\d+)\}|(\d+))", lambda m: (m[1] or m[2]).translate(_RAISED), formula
    )
    formula = re.sub(r"(?<!\\)_(?:\{(.*?)\}|(\w))", lambda m: f"[{m[1] or m[2]}]", formula)
    formula = re.sub(r"(?<!\\)\{([^{}]*)\}", r"(\1)", formula)
    formula = re.sub(r"\\([A-Za-z]+)", lambda found: _SYMBOLS.get(found[1], found[1]), formula)
    return re.sub(r"\\(.)", lambda found: " " if found[1] in ",;:! " else found[1], formula)


def from_bound(entry: str) -> str:
    """An entry of `bounds`, in LaTeX."""

    def written(found: re.Match[str]) -> str:
        token = found[0]
        if found["power"]:
            return f"^{{{found['power']}}}"
        if found["letter"]:
            return "\\text{'" + re.sub(r"[#$%&_{}]", r"\\\g<0>", found["letter"]) + "'}"
        if found["name"]:
            return token if len(token) == 1 else "\\mathrm{" + token.replace("_", r"\_") + "}"
        sign = _SIGNS[token.strip()]
        return f"{sign} " if token.endswith(" ") and not sign.endswith(" ") else sign

    signs = "|".join(re.escape(sign) for sign in _SIGNS)
    pieces = r"""(?:\^|\*\*) *(?P<power>-?\w+)|['"](?P<letter>.)['"]|\b(?P<name>[^\W\d]\w*)"""
    return re.sub(rf"{pieces}|(?:{signs}) ?", written, entry)
