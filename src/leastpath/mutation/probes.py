"""The places at which a rig watches a program, and the log that they write.

A probe logs its first few hits, and after those each hit whose count is a power of two, as a line
`ID COUNT VALUE`. A test has two ids: an even one for false, and the next for true.
"""

import contextlib
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from leastpath.mutation import effects
from leastpath.mutation.editor import Editor
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS, SIMPLE, Node

MOST_SCALARS, MOST_LISTS, MOST_PARTS = 10, 3, 6
_COUNTED = re.compile(rb"\n(\d+) (\d+) ")
LOGGED = 10  # hits of each probe, where a fix is learnt from them


class Letter(str):
    """A character, as against a text of one."""


class Listing(str):
    """The beginning of a Python list, as it prints."""


Seen = int | float | str | bool | None


class Probe(NamedTuple):
    # A statement's start, a condition's outcome, a comparison's side or another part, a value in
    # scope before a condition or a statement, and a value that a statement has just given.
    kind: Literal["reach", "test", "operand", "scope", "result"]
    node: Node
    term: str = ""
    sort: str = ""


class Hit(NamedTuple):
    probe: Probe
    count_so_far: int
    value: Seen


def _is_watched(editor: Editor, node: Node) -> bool:
    """It runs, rather than being worked out by the compiler."""
    if editor.language == "python":
        return True
    homes = node.above("function", "declare")
    is_fixed = any(re.match(r"[\w\s]*\b(constexpr|static_assert)\b", each.text) for each in homes)
    home = node.inside("declare")
    is_fixed |= bool(home and re.match(r"\s*(const|static)\b", home.text))
    return bool(node.inside("block")) and not (is_fixed or node.inside("macro"))


def conditions(editor: Editor) -> list[Node]:
    """The tests, their parts, and every other comparison."""
    found = dict.fromkeys([*editor.tests, *editor.nodes("compare")])
    for node in editor.nodes("logic"):
        if node in found:
            found |= dict.fromkeys(each.bare for each in node.operands)
    return [
        node
        for node in found
        if node.kind not in ("bool", "number", "other") and _is_watched(editor, node)
        if not (node.has("assign") and editor.language != "cpp" and editor.language != "c")
        if node.word != "!" or node.operands[0].bare not in found
    ]


def of_flow(editor: Editor) -> list[Probe]:
    statements = (each for each in editor.statements if _is_watched(editor, each))
    is_python = editor.language == "python"
    found = [Probe("reach", each) for each in statements if not (is_python and each.role == "else")]
    for node in conditions(editor):
        found.append(Probe("test", node))
        for side in node.operands if node.kind == "compare" else ():
            if editor.may_be(side, *sorts.NUMBERS, "char") or is_python:
                found.append(Probe("operand", side, side.text, editor.sort(side)))
    return found


def in_scope(editor: Editor, nodes: Sequence[Node]) -> Iterator[Probe]:
    for node in nodes:
        if node.inside("lambda") or not _is_watched(editor, node):
            continue
        scalars = [v for v in editor.rivals(node, *sorts.SCALARS) if not v.is_constant]
        yield from (Probe("scope", node, v.name.text, v.sort) for v in scalars[:MOST_SCALARS])
        lists = [v for v in editor.tree.visible(node) if v.sort[:1] in ("[", "{")]
        lengths = filter(None, (editor.length(v.name.text, v.sort) for v in lists[:MOST_LISTS]))
        yield from (Probe("scope", node, each, "int") for each in lengths)
        for each in lists[:2] if editor.language == "python" else ():  # where it cannot crash
            ends = (f"{each.name.text}[{at}]" for at in (0, -1) if each.sort in ("[int", "["))
            yield from (Probe("scope", node, end, "int") for end in ends)


def of_parts(editor: Editor, nodes: Sequence[Node]) -> Iterator[Probe]:
    """The numbers that these are worked out from, where they are more than a name."""
    numbers = {*editor.numbers}
    for node in nodes:
        if node.inside("lambda") or not _is_watched(editor, node):
            continue
        parts = (part for part in node.walk("arithmetic", "index", "call") if part.has("name"))
        plain = (p for p in parts if not (p.inside("lambda", "string") or effects.is_read_into(p)))
        for part in [each for each in dict.fromkeys([node, *plain]) if each in numbers][
            :MOST_PARTS
        ]:
            yield Probe("operand", part, part.text, editor.sort(part))


def of_results(editor: Editor) -> Iterator[Probe]:
    for node in editor.statements:
        if not _is_watched(editor, node):
            continue
        if node.kind in ("effect", "declare"):
            named = [v.name for v in editor.tree.variables if v.value and node.holds(v.name)]
            for target in dict.fromkeys([*effects.assigned(node), *named]):
                is_plain = editor.may_be(target, *sorts.SCALARS) or editor.language == "python"
                is_own = target.inside(*SIMPLE) is node and not target.inside("comprehension")
                if is_plain and is_own and editor.tree.is_pure(target):
                    yield Probe("result", node, target.text, editor.sort(target))
        loop = node.owner.owner if node.role == "statement" else node.owner
        if loop.kind in LOOPS and (node.role == "body" or node is node.owner.statements[0]):
            heads = (part for part in loop.parts if part.role in ("name", "init"))
            for name in [name for head in heads for name in head.walk("name")][:1]:
                if editor.may_be(name, *sorts.SCALARS):
                    yield Probe("scope", node, name.text, editor.sort(name))


class Reader(dict[bytes, Hit | None]):
    """Of one rig's logs. It remembers each line, since most come again in run after run."""

    def __init__(self, probes: Sequence[Probe], kind: str = "") -> None:
        """With a `kind`, it passes over the other probes."""
        self._probes, self._kind = probes, kind

    def __missing__(self, line: bytes) -> Hit | None:
        self[line] = None
        with contextlib.suppress(ValueError, IndexError):  # a stray write may spoil a line
            id, count, word = line.decode(errors="replace").removesuffix("\r").split(" ", 2)
            if self._kind in ("", (probe := self._probes[int(id) // 2]).kind):
                value = int(id) % 2 == 1 if probe.kind == "test" else _seen(word)
                self[line] = Hit(probe, int(count), value)
        return self[line]

    def hits(self, log: bytes) -> list[Hit]:
        return list(filter(None, map(self.__getitem__, log.split(b"\n")[:-1])))


def _seen(word: str) -> Seen:
    if word[:1] in ("'", '"', "["):
        return {"'": Letter(word[1:]), '"': word[1:], "[": Listing(word)}[word[0]]
    if word in ("true", "false"):
        return word == "true"
    return None if not word else int(word) if word.lstrip("-").isdigit() else float(word)


def counts(log: bytes) -> dict[int, int]:
    """By id. Past the first few hits, a count may be as little as half the true one."""
    last = dict(_COUNTED.findall(b"\n" + log))
    return dict(zip(map(int, last), map(int, last.values()), strict=True))
