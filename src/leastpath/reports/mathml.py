"""LaTeX as MathML that a browser prints whole."""

import html
import re
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element

LONG, WIDEST = 24, 70  # characters: a formula that may be broken, and a part that fits on A4
_SYNONYMS = {
    r"\\not\s*=": r"\\ne ",
    r"\\not\s*<": r"\\nless ",
    r"\\not\s*>": r"\\ngtr ",
    r"\\not\s*\\mid\b": r"\\nmid ",
    r"\\(begin|end)\{(?:aligned|align|split|eqnarray\*?)\}": r"\\\1{align*}",
    r"\\(begin|end)\{(?:gathered|gather\*?)\}": r"\\\1{matrix}",
    r"\\(begin|end)\{dcases\}": r"\\\1{cases}",
    r"\\(?:begin|end)\{equation\*?\}": "",
}
_BREAKS_AFTER = set(",;=<>≤≥≠+−×·⋅→⇒⇔")
_NEVER_STRETCHED = ("|", "(", ")")


def parts(formula: str, is_block: bool) -> list[Element] | None:
    """Pieces between which a line may break, as browsers break none; None if not understood."""
    for pattern, plain in _SYNONYMS.items():
        formula = re.sub(pattern, plain, formula)
    if "\\\\" in formula and "\\begin" not in formula and "\\substack" not in formula:
        formula = rf"\begin{{matrix}}{formula}\end{{matrix}}"
    try:
        root = convert_to_element(formula)
    except Exception:  # it has a class of its own for each way that LaTeX can be broken
        return None
    for each in root.iter():
        each.attrib.pop("href", None)
        each.text = each.text and re.sub(r"&#x\w+;", lambda code: html.unescape(code[0]), each.text)
        if each.tag == "mi" and re.match(r"\\.|&$", each.text or ""):
            return None
        if each.text in _NEVER_STRETCHED and each.get("fence") != "true":
            each.attrib |= {"stretchy": "false", "lspace": "0", "rspace": "0"}
    is_long = width(root) > LONG
    found = [_math(is_block)]
    for child in root[0] if len(root) == 1 else root:
        found[-1][0].append(child)
        if is_long and child.tag == "mo" and child.text in _BREAKS_AFTER and len(found[-1][0]) > 1:
            child.set("form", "infix")
            found.append(_math(is_block))
    return [each for each in found if len(each[0])]


def _math(is_block: bool) -> Element:
    SubElement(math := Element("math", displaystyle=str(is_block).lower()), "mrow")
    return math


def width(element: Element) -> float:
    """Roughly, in characters."""
    if element.tag in ("mtable", "mfrac", "munder", "mover", "munderover"):
        return max(map(width, element), default=0)
    if element.tag in ("msub", "msup", "msubsup"):
        return width(element[0]) + 0.7 * max(map(width, element[1:]), default=0)
    spacing = 1.2 if element.tag in ("mo", "mtd") else 0
    return len(element.text or "") + spacing + sum(map(width, element))


def written(pieces: list[Element]) -> str:
    return "<wbr>".join(tostring(each, encoding="unicode") for each in pieces)
