"""Edits that make room: wider types, larger arrays, a larger infinity and a deeper stack."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from leastpath.mutation.edit import Change, Edit, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS, Node
from leastpath.mutation.syntax.scopes import Variable

_C = {
    r"(?:unsigned |short )?int|short|unsigned": "long long",
    "float": "double",
    "int32_t": "int64_t",
}
_WIDER: dict[str, dict[str, str]] = {
    "c": _C,
    "cpp": _C,
    "java": {"int|short": "long", "float": "double", "Integer": "Long"},
    "pascal": {
        "(?i:integer|longint|word|byte|smallint|shortint|cardinal|longword|dword)": "int64",
        "(?i:single)": "double",
        "(?i:string)": "ansistring",
    },
}
_NAMED = {"INT_MAX": "LLONG_MAX / 4", "INT_MIN": "LLONG_MIN / 4"}
_NAMED |= dict.fromkeys(("maxint", "maxlongint"), "1000000000000000000")
_JAVA_LONG = {"nextInt": "nextLong", "Integer.parseInt": "Long.parseLong", "int": "long"}
_FIELD = re.compile(r"%[-0-9.]*(\*?)([a-zA-Z]+?)(?<=[diufgcsxe])")
LEAST_SIZE, MOST_SIZE, LEAST_INFINITY = 10, 2 * 10**7, 999
MODULI = (10**9 + 7, 10**9 + 9, 998244353)
DEEP_RECURSION = "import sys; sys.setrecursionlimit(10**6)\n"
KINDS = ("wider-type", "wider-product", "larger-infinity", "larger-array", "deeper-stack")


def _retyped(editor: Editor, type: Node, table: Mapping[str, str]) -> Iterator[Edit]:
    """With the formats, the readers and the constants that must follow."""
    start = type.parts[-1].start if type.parts and editor.language == "pascal" else type.start
    old = new = editor.text[start : type.end]
    is_settled = editor.tree.is_c and "<" not in old and re.search(r"\b(long|char)\b", old)
    is_widened = "int" in old and "long" in editor.tree.aliases.get("int", "")  # by a macro
    if is_settled or is_widened or type.text.lower().startswith("record"):
        return
    for pattern, wider in table.items():
        new = re.sub(rf"\b(?:{pattern})\b", wider, new)
    if new == old:
        return
    variables = [each for each in editor.tree.variables if each.type is type]
    counters = [each for each in variables if any(map(_is_counter, each.uses))]
    if not counters:
        followers = _followers(editor, {use for v in variables for use in v.uses}, "double" in new)
        cost = -0.2 if "double" not in new and _is_narrowing(editor, type, variables) else 0
        yield Edit(cost, (Change(start, type.end, new), *followers), old, new)
    elif widened := [each.name.text for each in variables if each not in counters]:
        # On 32-bit Windows a Pascal loop cannot count in an int64.
        kept = ", ".join(each.name.text for each in counters)
        text = f"{kept}: {old}; {', '.join(widened)}: {new}"
        yield Edit(0, (Change(type.owner.start, type.end, text),), old, new)


def _is_narrowing(editor: Editor, type: Node, variables: Sequence[Variable]) -> bool:
    """Whether it is given, or returns, a value of 64 bits."""
    homes = [use.inside("assign", "declarator") for each in variables for use in each.uses]
    given = [h for h in homes if h and any(h.parts[0].base in each.uses for each in variables)]
    given += type.owner.walk("return") if type.owner.kind == "function" else ()
    return any(home.parts and editor.is_wide(home.parts[-1]) for home in given)


def _is_counter(use: Node) -> bool:
    return use.owner.kind == "count" and use.role == "name"


def _followers(editor: Editor, uses: set[Node], is_real: bool) -> Iterator[Change]:
    if editor.tree.is_c:
        for call in editor.nodes("call"):
            yield from _matching_call(editor, call, uses, is_real)
    elif editor.language == "java":
        for home in dict.fromkeys(use.inside("declarator", "assign") for use in uses):
            if home and home.parts[0].base in uses:
                yield from _long_readers(editor, home)


def _matching_call(editor: Editor, call: Node, uses: set[Node], is_real: bool) -> Iterator[Change]:
    """The literals of a `min` or a `max`, or the fields of a format."""

    def is_widened(node: Node) -> bool:
        """A use that is only an index widens nothing."""
        return any(
            not any(node.holds(i) and not i.parts[0].holds(name) for i in name.above("index"))
            for name in node.walk("name")
            if name in uses
        )

    arguments = call.all("argument")[call.word in ("fprintf", "fscanf") :]
    if call.word in ("min", "max") and editor.language == "cpp" and any(map(is_widened, arguments)):
        suffix = ".0" if is_real else "LL"
        yield from (Change(a.start, a.end, a.text + suffix) for a in arguments if a.text.isdigit())
    elif call.word.endswith(("printf", "scanf")) and arguments and arguments[0].kind == "string":
        fields = [field for field in _FIELD.finditer(arguments[0].text) if not field[1]]
        for field, argument in zip(fields, arguments[1:], strict=False):
            if field[2] in ("d", "i", "u", "hd", "f") and is_widened(argument):
                start, end = (arguments[0].start + at for at in field.span(2))
                yield Change(start, end, "lf" if is_real or field[2] == "f" else "lld")


def _long_readers(editor: Editor, home: Node) -> Iterator[Change]:
    for found in re.finditer(r"\bnextInt\b|Integer\.parseInt|(?<=new )int\b", home.text):
        new = _JAVA_LONG[found[0]]
        if found[0] not in editor.tree.functions or new in editor.tree.functions:
            yield Change(home.start + found.start(), home.start + found.end(), new)


def _types(editor: Editor) -> list[Node]:
    def is_open(type: Node) -> bool:
        owner = type.owner
        is_entry = owner.kind == "function" and owner.word == "main"
        return (
            owner.kind in ("declare", "function", "alias", "each")
            and owner.role != "init"
            and not is_entry
        )

    return list(filter(is_open, editor.nodes("type")))


@operator(
    1.5,
    c='«int→long long» z = n;\nprintf("%«d→lld»", z);',
    java="«int→long» z = in.«nextInt→nextLong»();",
)
def wider_type(editor: Editor) -> Iterator[Edit]:
    """Each declaration's, then all at once; that also with every infinity raised."""
    table = _WIDER.get(editor.language, {})
    each = [edit for type in _types(editor) for edit in _retyped(editor, type, table)]
    raised = [edit for edit in larger_infinity.edits(editor) if edit.cost <= 0]
    yield from each
    for type in _types(editor) if editor.language == "cpp" else ():  # only what a map counts
        if found := re.fullmatch(r"(?s)(\w*map\s*<.*,\s*)int(\s*>)", type.text):
            yield editor.retyped(type, f"{found[1]}long long{found[2]}", -0.1)
    # In Java an index must stay an int, so there is no widening them all.
    groups = list(combinations(each, 2))[:15] if editor.language == "java" else [each] * bool(each)
    for group in (*groups, *([one] for one in each if editor.language in ("java", "pascal"))):
        yield together(0.5 * (len(group) > 1), group)
        yield from [together(0.8, [*group, *raised])] if raised else ()


@operator(3.4, cpp="«int→double» z = n;\ncout << ceil(z / 2);")
def real_type(editor: Editor) -> Iterator[Edit]:
    for type in _types(editor) if editor.tree.is_c else ():
        uses = (use for each in editor.tree.variables if each.type is type for use in each.uses)
        if any(node.word == "/" for use in uses for node in use.above("arithmetic")):
            yield from _retyped(editor, type, {"int": "double"})


@operator(1.8, cpp="x = «n→1LL * n» * m;", pascal="x := «n→int64(n)» * m", java="x = «1→1L» << n;")
def wider_product(editor: Editor) -> Iterator[Edit]:
    one = "1L" if editor.language == "java" else "1LL"
    for node in editor.nodes("arithmetic") if editor.language != "python" else ():
        first = node.parts[0]
        must_stay = any(
            each.kind == "index" or each.word in ("min", "max") or each.role == "dimensions"
            for each in node.above()
        )
        if editor.sort(node) != "int" or editor.is_wide(node) or must_stay or sorts.constant(node):
            continue
        is_innermost = first.kind != "arithmetic" and node.parts[-1].text != "1"
        if node.word == "<<" and first.text == "1" and editor.language != "pascal":
            yield editor.put(first, one, -0.3)
        elif node.word in ("*", "+", "-") and is_innermost:
            is_pascal, cost = editor.language == "pascal", 0 if node.word == "*" else 1.1
            new = f"int64({first.bare.text})" if is_pascal else f"{one} * {first.text}"
            is_stored = node.owner.kind in ("declarator", "assign")
            if editor.language == "java" and is_stored and not editor.is_wide(node.owner):
                cost += 1.5
            yield editor.retyped(first, new, cost)


def _constants(editor: Editor) -> Iterator[tuple[Node, int]]:
    for node in editor.nodes("number", "arithmetic"):
        value = sorts.constant(node)
        if value is not None and (
            node.owner.kind != "arithmetic" or sorts.constant(node.owner) is None
        ):
            yield node, value


@operator(1.5, python="x = «10**6→10**18»", cpp="long long z = «1e9→1e18»;")
def larger_infinity(editor: Editor) -> Iterator[Edit]:
    """Made huge, since one only ten times larger could pass the tests and still be too small."""
    by_value: defaultdict[int, list[Edit]] = defaultdict(list)
    has_remainders = any(node.word in ("%", "%=") for node in editor.nodes("arithmetic", "assign"))
    for node, value in _constants(editor):
        is_limit = any(
            (n.role == "test" and n.owner.kind in LOOPS) or n.word == "range" for n in node.above()
        )
        is_other = is_limit or (value in MODULI and has_remainders)
        if not LEAST_INFINITY <= abs(value) < 10**17 or is_other or editor.is_size(node):
            continue
        sign, written = "-" if value < 0 else "", node.text.lower()
        is_real = "e" in written and "x" not in written
        by_value[value].append(editor.put(node, sign + ("1e18" if is_real else editor.huge(True))))
        if abs(value) < 2 * 10**9 and editor.language != "python":
            yield editor.put(node, sign + ("2e9" if is_real else editor.huge(False)), 0.8)
    for node in editor.nodes("name", "member"):
        if node.word in _NAMED:
            by_value[0].append(editor.retyped(node, _NAMED[node.word]))
        elif node.text in ("Integer.MAX_VALUE", "Integer.MIN_VALUE"):
            by_value[0].append(editor.retyped(node, f"Long.{node.word} / 4"))
    for value, edits in by_value.items():
        yield together(0 if value == 0 or abs(value) >= 10**6 - 1 else 0.6, edits)


@operator(2.6, python="x = «0→-10**18»\nx = max(x, n)", c="y = «0→2000000000»;\nif (n < y) y = n;")
def starting_value(editor: Editor) -> Iterator[Edit]:
    """A best so far that starts where a real value could not beat it."""
    for node in editor.nodes("number", "unary"):
        home = node.inside("assign", "declarator", "call")
        if (
            sorts.constant(node) not in (0, -1, 1)
            or not home
            or node.owner.kind not in ("assign", "declarator", "list", "comprehension", "call")
        ):
            continue
        is_fill = home.kind != "call" or home.word == "fill"
        target = (home.all("argument") or home.parts)[0].base
        variable = editor.tree.variable(target)
        uses = (
            variable.uses
            if variable and is_fill and home.role != "init" and home.owner.role != "init"
            else []
        )
        if any(
            n.word in ("min", "max", "<", ">", "<=", ">=")
            for use in uses
            for n in use.above("call", "compare")
        ):
            huge = editor.huge(editor.is_wide(target))
            yield from (editor.put(node, new) for new in (f"-{huge}", huge))


@operator(1.5, c="int b[«100→5005»];", pascal="x := «20→5005»")
def larger_array(editor: Editor) -> Iterator[Edit]:
    """Each size, wherever it is written, raised to just past one of the problem's bounds."""
    by_value: defaultdict[int, list[Node]] = defaultdict(list)
    bounds, every = editor.clues.bounds, []
    for node, value in _constants(editor):
        if LEAST_SIZE <= value < MOST_SIZE:
            by_value[value].append(node)
    for value, nodes in by_value.items():
        wanted = {times * bound + 5 for bound in bounds or (value,) for times in (1, 2, 4)}
        sizes = sorted(size for size in wanted | {10 * value + 5} if value < size <= MOST_SIZE)
        doubt = 0 if any(editor.is_size(node) for node in nodes) else 2
        for rank, size in enumerate(sizes[:4]):
            edits = [editor.put(node, size) for node in nodes]
            every += edits if not (rank or doubt) else []
            cost = doubt + rank / 3 + (size - 5 not in bounds) / 2
            yield together(cost + 0.1 * (len(edits) > 1), edits)
            yield from (edit.dearer(cost) for edit in edits if 1 < len(edits) < 5 and rank < 2)
    yield from [together(1.1, every)] if every else ()


@operator(1, python="sys.setrecursionlimit(«2000→10**6»)")
def deeper_stack(editor: Editor) -> Iterator[Edit]:
    limits = [call for call in editor.nodes("call") if call.word == "setrecursionlimit"]
    yield from (editor.put(part, "10**6") for call in limits for part in call.all("argument"))
    is_recursive = any(c.word == f.word for f in editor.nodes("function") for c in f.walk("call"))
    if (
        editor.language == "python"
        and is_recursive
        and not limits
        and "__future__" not in editor.text
    ):
        yield Edit(0, (Change(0, 0, DEEP_RECURSION),))
