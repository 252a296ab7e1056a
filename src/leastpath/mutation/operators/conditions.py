"""Edits of comparisons, and of the conditions that join them."""

import re
from collections.abc import Iterator
from itertools import combinations

from leastpath.mutation.edit import Edit, applied_within, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import ORDERS, Node
from leastpath.mutation.writing import OPPOSITES

_BOUNDARIES = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_OTHERS: dict[str, dict[str, float]] = {
    "<": {">": 0, ">=": 0.8, "==": 1.2, "!=": 1.6},
    "<=": {">=": 0, "==": 0.6, ">": 0.8},
    ">": {"<": 0, "<=": 0.8, "==": 1.2, "!=": 1.6},
    ">=": {"<=": 0, "==": 0.6, "<": 0.8},
    "==": {"!=": -0.2, "<=": 0.3, ">=": 0.3, "<": 1.6, ">": 1.6},
    "!=": {"==": -0.2, "<": 1, ">": 1},
    "in": {"not in": 0},
    "not in": {"in": 0},
}
_LITERALS = ("string", "char", "number")


@operator(1, True, python="if n «<→<=» m: x = 1", cpp="if (n «>=→>» 9 || n «<=→<» 1) x = 1;")
def boundary(editor: Editor) -> Iterator[Edit]:
    def edits(node: Node) -> list[Edit]:
        signs = (sign for sign in node.walk("sign") if sign.word in _BOUNDARIES)
        return [editor.resigned(sign, _BOUNDARIES[sign.word]) for sign in signs]

    for node in editor.nodes("compare"):
        is_roundabout = node.word == "<" and node.parts[-1].text.replace(" ", "").endswith("-1")
        yield from (edit.dearer(0.6 * is_roundabout) for edit in edits(node))  # i <= n - 1
    for test in editor.tests:
        if len(own := edits(test)) < 6:
            yield from (together(1, pair) for pair in combinations(own, 2))


@operator(2, pascal="if n «=→<>» m then x := 1", java="if (n «<→>» m) x = 1;")
def comparison(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("compare"):
        is_ordered = editor.language != "java" or all(
            editor.may_be(each, *sorts.NUMBERS, "char") for each in node.operands
        )
        for sign in node.signs:
            for word, cost in _OTHERS.get(sign.word, {}).items():
                is_foreign = word == "not in" and editor.language == "pascal"
                if not is_foreign and (word not in ORDERS or is_ordered):
                    is_odd = (
                        word in ORDERS and sign.word not in ORDERS and node.has("char", "string")
                    )
                    yield editor.resigned(sign, word, cost + 1.2 * is_odd)


@operator(1.8, python="if n «and→or» m «and→or» x: x = 1", c="if (n «||→&&» m) x = 1;")
def connective(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("logic"):
        other = "||" if node.word == "&&" else "&&"
        yield editor.resigned(node.signs[0], other)
        if len(node.terms) > 2 and node.owner.word != node.word:
            signs = (s for s in node.walk("sign") if s.word == node.word)
            own = (s for s in signs if not any(term.holds(s) for term in node.terms))
            yield together(0.3, (editor.resigned(sign, other) for sign in own))


@operator(2.6, python="if «not n→n»: x = 1", cpp="if («n && m→!(n && m)») x = 1;")
def negation(editor: Editor) -> Iterator[Edit]:
    terms = (term.bare for node in editor.nodes("logic") for term in node.operands)
    for node in (*editor.tests, *(term for term in terms if term.kind != "logic")):
        if node.kind not in ("compare", "bool", "number", "assign"):
            yield editor.put(node, editor.negated(node), 0.6 * (node.kind == "logic"))


@operator(
    2.1, c="if («n == 1 || n == 2→n == 1») x = 1;", python="if «n and m and x→n and x»: x = 1"
)
def needless_part(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("logic"):
        for kept, lost in (node.operands, node.operands[::-1]) if len(node.operands) == 2 else ():
            if lost.word != node.word:
                yield editor.put(node, kept)._replace(old=lost.bare.text)


@operator(0.8, cpp="if (n «=→==» 1) x = 2;", python="x «==→=» 2")
def equality(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("assign", "compare"):
        if node.word == "=" and (node.outer.role == "test" or node.owner.kind == "logic"):
            yield editor.resigned(node.signs[0], "==")
        elif node.word == "==" and node.owner.kind == "effect":
            yield editor.resigned(node.signs[0], "=")


@operator(
    1, python="if «n == 1 or 9→n == 1 or n == 9»: x = 1", c="if («1 < n < 9→1 < n && n < 9») x = 1;"
)
def shorthand(editor: Editor) -> Iterator[Edit]:
    """What may be said in words, but not in the language."""
    for node in editor.nodes("logic"):
        first, *rest = node.terms
        bare = [term for term in rest if term.kind in (*_LITERALS, "name")]
        if first.bare.word in ("==", "!=") and bare and node.owner.word != node.word:
            left, word = first.bare.parts[0], first.bare.word
            parts = [editor.put(term, editor.binary(left, word, term)) for term in bare]
            yield together(0, parts)
    for node in editor.nodes("compare") if editor.tree.is_c else ():
        if (inner := node.parts[0]).kind == "compare":
            second = editor.binary(inner.parts[-1], node.word, node.parts[-1])
            yield editor.put(node, editor.binary(inner, "&&", second))


def _others(editor: Editor, like: Node) -> list[str]:
    """Literals of its kind, from the failing inputs."""
    clues = editor.clues
    if like.kind == "number":
        codes = [str(ord(each)) for each in clues.letters if 32 < (sorts.constant(like) or 0) < 127]
        return [*(word for word in clues.words if re.fullmatch(r"-?\d{1,4}", word)), *codes][:8]
    is_letter = like.kind == "char" or len(like.text) == 3
    # The digits of an input's sizes would crowd out the letters of its grid.
    letters = sorted(clues.letters, key=lambda each: each.isdigit() != like.text[1:2].isdigit())
    return [editor.quoted(each, like) for each in (letters if is_letter else clues.words)[:8]]


def _longer_chains(editor: Editor, chain: Node) -> Iterator[Edit]:
    """Where one value is compared with literal after literal. A letter comes in either case."""
    word, last = "==" if chain.word == "||" else "!=", chain.terms[-1].bare
    if last.word != word or last.parts[-1].kind not in _LITERALS:
        return
    value = last.parts[0]
    if sum(t.bare.word == word and t.bare.parts[0].key == value.key for t in chain.terms) < 2:
        return

    def longer(cost: float, *literals: str) -> Edit:
        phrase = editor.phrase(chain)
        for literal in literals:
            phrase = editor.binary(phrase, chain.word, editor.binary(value, word, literal))
        return editor.put(chain, phrase, cost)._replace(new=literals[-1])

    for new in _others(editor, last.parts[-1]):
        yield longer(0, new)
        if len(new) == 3 and new != new.swapcase():
            yield longer(0.3, new, new.swapcase())
        if len(new) == 3 and new != new.lower():
            yield longer(0.1, new.lower())


@operator(
    2.4,
    cpp="if («s[0] == 'a' || s[0] == 'e'→s[0] == 'a' || s[0] == 'e' || s[0] == 'y'») x = 1;",
    python="if s in ['ab', «'cd'→'cd', 'yes'»]: x = 1",
)
def missing_alternative(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("logic"):
        if node.owner.word != node.word:
            yield from _longer_chains(editor, node)
    lists = [node.parts for node in editor.nodes("list")]
    lists += (c.all("argument") for c in editor.nodes("call") if c.word in ("asList", "of"))
    for items in lists:
        if len(items) > 1 and all(item.kind == items[0].kind in _LITERALS for item in items):
            for new in _others(editor, items[-1]):
                yield editor.retyped(items[-1], f"{items[-1].text}, {new}", 0.2)._replace(new=new)


@operator(
    2.3,
    python="if s == «'yse'→'yes'»: x = 1",
    c="if (s[0] == «0→'0'») x = 1;",
    cpp="if (s[0] «== '.'→!= 'y'») x = 1;",
)
def compared_text(editor: Editor) -> Iterator[Edit]:
    own = editor.nodes("string", "char")
    for node in own:
        is_compared = node.owner.kind in ("compare", "list") or node.owner.word in (
            "equals",
            "asList",
            "of",
            "count",
        )
        if is_compared and not node.parts:
            learnt = [] if node.owner.word in ORDERS else _others(editor, node)
            alike = (
                each.text
                for each in own
                if each.kind == node.kind and len(each.text) == len(node.text) < 6
            )
            for at, new in enumerate(dict.fromkeys([*learnt, *list(alike)[:8]])):
                yield editor.retyped(node, new, at / 20)
            for new in learnt if node.owner.word in ("==", "!=") else ():  # any but a wall
                sign = editor.resigned(node.owner.signs[0], OPPOSITES[node.owner.word])
                both = together(0.6, [editor.retyped(node, new), sign])
                said = applied_within(node.owner.text, node.owner.start, both.changes)
                yield both._replace(old=node.owner.text, new=said)
            if re.fullmatch(r".\d.", node.text) and editor.language == "python":
                yield editor.retyped(node, node.text[1])
    for node in editor.nodes("number"):
        if (
            node.owner.kind == "compare"
            and len(node.text) == 1
            and any(editor.may_be(each, "char", "text") for each in node.owner.operands)
        ):
            yield editor.retyped(node, f"'{node.text}'", -0.5)
