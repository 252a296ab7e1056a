"""Edits of numbers, and of the arithmetic on them."""

import re
from collections.abc import Iterator
from itertools import combinations, product

from leastpath.mutation import effects
from leastpath.mutation.edit import Edit
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS, Node
from leastpath.mutation.writing import UNARY, Phrase

_SIGNS: dict[str, dict[str, float]] = {
    "+": {"-": 0, "*": 1.5},
    "-": {"+": 0},
    "*": {"+": 1.4, "//": 1.8},
    "/": {"//": -0.6, "%": 0.8, "*": 1.8},
    "//": {"/": 0.2, "%": 0.8},
    "%": {"//": 0.8},
    "&": {"%": 0.8, "|": 1},
    "|": {"&": 1},
    "^": {"**": 0.8},
    "=": {"+=": 0.2, "-=": 1.8},
    "+=": {"=": 0.2, "-=": 0, "*=": 1.8},
    "-=": {"+=": 0, "=": 1},
    "*=": {"+=": 1, "=": 1.8},
    "++": {"--": 0.2},
    "--": {"++": 0.2},
}


def _is_fixed(editor: Editor, node: Node) -> bool:
    """It is only a status, or an argument that the language wants."""
    function = node.inside("function")
    is_status = node.owner.kind == "return" and function is not None and function.word == "main"
    return is_status or node.owner.word in ("tie", "sync_with_stdio", "exit", "halt")


def _usual_start(editor: Editor, value: Node) -> int | None:
    """If it is the first value of a count, a sum or a product."""
    variable = next((each for each in editor.tree.variables if each.value is value), None)
    changes = [use for use in variable.uses[1:] if use in editor.targets] if variable else []
    if not changes or value.owner.owner.role == "init":
        return None
    words = {use.owner.word for use in changes}
    return 0 if words <= {"+=", "++", "inc"} else 1 if words == {"*="} else None


@operator(2, True, python="for i in range(1, «9→10»): x += i", cpp="x = n % «5→7» + m % 7;")
def constant(editor: Editor) -> Iterator[Edit]:
    literals = [n for n in editor.nodes("number") if not _is_fixed(editor, n)]
    known = [
        value
        for value in dict.fromkeys(map(sorts.constant, literals))
        if value and 1 < value < 1000
    ]
    for node in literals:
        if re.fullmatch(r"1[eE]-\d+|0\.0+1", node.text):
            yield from (editor.put(node, new, 1) for new in ("1e-9", "1e-12"))
        if not (found := re.fullmatch(r"(-?\d{1,6})([lL]*)", node.text)):
            continue
        value = int(found[1])
        options = dict.fromkeys(known[:5] if value > 1 else (), 1.5)
        options |= {0: 1.2, 1: 1.2, 2 * value: 1.4, value + 2: 1.7, value // 2: 1.7}
        options |= {10 * value: 1.5, value // 10: 1.7} if value >= 10 and value % 10 == 0 else {}
        options |= {value + 1: 0.1, value - 1: 0.1} if value < 1000 else {}
        options |= {1 - value: -0.3} if value in (0, 1) else {}
        options |= {start: -1.2} if (start := _usual_start(editor, node)) is not None else {}
        options |= {-1: 1.2} if value == 0 and node.owner.word in (">", "<=") else {}  # as >= 0
        for new, cost in options.items():
            is_idle = new in (0, 1) and node.owner.word in ("*", "/", "//", "%", "**")
            is_idle |= (
                new <= 0
                and node.owner.kind in ("arithmetic", "declarator")
                and node.role != "value"
            )
            is_idle |= new < value and editor.is_size(node)
            if new != value and not is_idle:
                yield editor.put(node, f"{new}{found[2]}", cost)


@operator(
    2.3, True, python="print(«a[n]→a[n] + 1»)", pascal="x := a[«n - 1→n»]", c="x = «n→(n - 1)» % 2;"
)
def off_by_one(editor: Editor) -> Iterator[Edit]:
    wholes = {*editor.wholes}
    for node in editor.numbers:
        if sorts.constant(node) is not None or editor.sort(node) == "real":
            continue
        if node.word in ("+", "-") and node.kind == "arithmetic" and node.parts[-1].text == "1":
            yield editor.put(node, node.parts[0], -0.9)
        elif node in wholes or node.owner.word in ("*", "/", "//", "%"):
            is_end = node.owner.kind in ("index", "slice", *LOOPS) or node.owner.word == "range"
            cost = 0 if is_end else 0.3 if node in wholes else 0.8
            cost += 0.3 * (node.owner.kind == "compare" and node.outer is node.owner.parts[0])
            yield from (editor.put(node, editor.binary(node, sign, 1), cost) for sign in "+-")


@operator(2.1, python="x «=→+=» n", java="x = n «+→-» m;", pascal="x := «-n→n»")
def operation(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("arithmetic", "assign", "step"):
        if not editor.is_first_value(node):
            yield from (
                editor.resigned(node.signs[0], *pair) for pair in _other_signs(editor, node)
            )
            if (
                node.word == "="
                and editor.language == "pascal"
                and editor.sort(node) in sorts.SCALARS
            ):
                yield editor.put(
                    node.parts[-1], editor.binary(node.parts[0], "+", node.parts[-1]), 0.3
                )
    for node in editor.wholes:
        if node.kind == "unary" and node.word == "-":
            yield editor.put(node, node.operands[0], 0.5)
        elif node.kind == "number" and node.text.startswith("-"):
            yield editor.put(node, node.text[1:], 0.5)
        elif not node.parts and node.text != "0" and node.owner.kind not in ("compare", "index"):
            yield editor.put(node, Phrase(f"-{node.text}", UNARY), 1.8)


def _other_signs(editor: Editor, node: Node) -> list[tuple[str, float]]:
    """Those that the language has for these operands."""
    words = {*_SIGNS.get(node.word, ())} - ({"**"} if editor.language != "python" else set())
    if editor.language == "pascal":
        words -= {"/", "=", "+=", "-=", "*="}
    if any(editor.sort(each) == "real" for each in node.operands):
        words -= {"%"}
    if not all(editor.may_be(each, *sorts.NUMBERS, "char") for each in node.operands):
        words &= {"=", "+="} if editor.sort(node) == "text" else set()
    return [(word, _SIGNS[node.word][word]) for word in sorted(words)]


@operator(
    2.4, c='printf("%d %d", «n, m→m, n»);', python="x = «n - m→m - n»", cpp="x = g«[n][m]→[m][n]»;"
)
def order(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("arithmetic", "call", "index", "list", "choice", "effect"):
        parts = node.all("argument") if node.word not in ("min", "max") else []
        if node.word in ("-", "/", "//", "%", "**") or (
            node.kind == "list" and len(node.parts) < 4
        ):
            parts = node.operands
        elif node.kind == "index":
            inner = node.parts[0]
            parts = [*(inner.all("index") if inner.kind == "index" else ()), *node.all("index")]
        elif node.kind == "choice":
            parts = [part for part in node.parts if part.role != "test"]
        elif node.kind == "effect":
            chain = effects.streamed(node.parts[0], "<<") or effects.streamed(node.parts[0], ">>")
            parts = [part for part in chain[1:] if editor.sort(part)]
        for one, other in combinations(parts, 2) if len(parts) < 7 else ():
            is_text = node.kind != "choice" and "string" in (one.kind, other.kind)
            is_alike = (
                editor.sort(one) == editor.sort(other) in sorts.SCALARS
                or editor.language == "python"
            )
            is_refused = editor.language == "cpp" and any(
                editor.is_lent(a) and b.kind not in ("name", "index", "member")
                for a, b in ((one, other), (other, one))
            )
            if is_alike and not (is_text or is_refused) and one.key != other.key:
                yield editor.exchanged(
                    one, other, 0.3 * (len(parts) > 3) + 0.4 * effects.is_read_into(node)
                )


@operator(
    2.7,
    python="x = «n - m % 2→(n - m) % 2»",
    c="x = «n - m + 1→n - (m + 1)»;",
    java="x = «(n + m)→n + m» * 2;",
)
def brackets(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("arithmetic", "logic", "compare"):
        left, right = node.parts[0], node.parts[-1]
        if len(node.signs) != 1 or (node.word in ("<<", ">>") and editor.sort(node) != "int"):
            continue
        kinds = (node.kind, "compare") if node.word in ("&", "|", "^") else (node.kind,)
        if right.kind in kinds and len(right.signs) == 1:
            inner = editor.binary(left, node.word, right.parts[0])
            yield editor.put(node, editor.binary(inner, right.word, right.parts[-1]))
        is_associative = left.word == node.word in ("+", "*", "&&", "||")
        if left.kind == node.kind != "compare" and not is_associative:
            inner = editor.binary(left.parts[-1], node.word, right)
            yield editor.put(node, editor.binary(left.parts[0], left.word, inner), 0.2)
        for part in (left, right):
            is_needed = editor.phrase(part.bare).level < editor.needed_level(part)
            if part.kind == "group" and part.bare.kind == node.kind and is_needed:
                yield editor.retyped(part, part.bare.text, 0.6)
    for node in editor.nodes("call"):  # its bracket closes too late
        last = node.parts[-1]
        if node.word in ("min", "max", "abs") and last.kind == "arithmetic" and last.word in "+-":
            shorter = editor.text[node.start : last.parts[0].end] + editor.text[last.end : node.end]
            yield editor.put(node, editor.binary(shorter, last.word, last.parts[-1]), 0.4)


@operator(3.1, python="x = «n + m→n»", cpp="x = «abs(n)→n»;")
def needless_term(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("arithmetic"):
        if node.word not in ("<<", ">>") and len(node.operands) == 2:
            left, right = node.operands
            yield editor.put(node, left)._replace(old=right.text)
            if node.word in ("+", "*") and editor.sort(left) == editor.sort(right):
                yield editor.put(node, right, 0.2)._replace(old=left.text)
    for node in editor.nodes("call", "cast"):
        parts = node.all("argument") if node.kind == "call" else node.all("value")
        parts = parts if len(parts) == 1 or node.word in ("min", "max") else []
        holders = node.all("object") * (editor.language == "python")
        for part in (*parts, *holders) if editor.is_value(node) else ():
            is_known = editor.sort(node) or editor.language == "python"
            if (is_known and editor.may_be(part, editor.sort(node))) or node.kind == "cast":
                yield editor.put(node, part, -1 if node.word.endswith("abs") else 0.3)._replace(
                    old=node.text
                )


@operator(4.1, python="x = «n→n + m»")
def missing_term(editor: Editor) -> Iterator[Edit]:
    for node in editor.wholes:
        if sorts.constant(node) is None and node.owner.kind != "index":
            for rank, rival in enumerate(editor.rivals(node, "int")[:4]):
                for sign in "+-" if rival.name.text != node.text else ():
                    new = editor.binary(node, sign, rival.name.text)
                    yield editor.put(node, new, rank / 10)._replace(new=new.text)
            yield editor.put(node, editor.times(2, node))
            yield editor.put(node, editor.binary(node, "//", 2), 0.2)


@operator(1.9, python="x = «n - m→abs(n - m)»", java="x = «(n - m)→Math.abs(n - m)» * 2;")
def absolute(editor: Editor) -> Iterator[Edit]:
    for node in editor.numbers if editor.can_call("abs") else ():
        is_taken = node.owner.word.lower().endswith("abs") or node.owner.kind == "index"
        if (
            node.kind == "arithmetic"
            and node.word == "-"
            and node.parts[-1].kind != "number"
            and not is_taken
        ):
            yield editor.put(node.outer, editor.call("abs", node))


@operator(
    2.5,
    python="for i in a: x = «i→max(x, i)»",
    cpp="cout << «n - m→max(0, n - m)»;",
    java="return «n→Math.min(n, m)»;",
)
def extreme(editor: Editor) -> Iterator[Edit]:
    if not (editor.can_call("min") and editor.can_call("max")):
        return
    for node in editor.wholes:
        is_unsigned = editor.language == "cpp" and re.search(r"\b(size|length)\(", node.text)
        if sorts.constant(node) is None and not is_unsigned:
            yield from _best_so_far(editor, node)
            if editor.sort(node) != "real" and not (
                node.owner.word.endswith("abs") or effects.reads(node)
            ):
                yield from _clamped(editor, node)


def _best_so_far(editor: Editor, node: Node) -> Iterator[Edit]:
    owner, target = node.owner, node.owner.parts[0]
    is_again = (
        owner.word == "=" and owner.inside(*LOOPS, "function") and not editor.is_first_value(owner)
    )
    if is_again and editor.tree.is_pure(target) and editor.sort(target) == editor.sort(node):
        yield from (editor.put(node, editor.call(name, target, node)) for name in ("min", "max"))


def _clamped(editor: Editor, node: Node) -> Iterator[Edit]:
    is_kept = node.owner.kind in ("assign", "declarator", "return") or effects.is_printed(node)
    if is_kept or node.word == "-":
        cost = 0.2 if "-" in node.text else 0.9
        yield editor.put(node, editor.call("max", 0, node), cost)
        yield editor.put(node, editor.call("max", 1, node), cost + 0.7)
    if is_kept or node.word == "+":
        for (rank, rival), name in product(
            enumerate(editor.rivals(node, "int")[:5]), ("min", "max")
        ):
            if rival.name.text != node.text:
                yield editor.put(node, editor.call(name, node, rival.name), 1.3 + rank / 10)


@operator(
    2.9, python="x = «n + x→(n + x) % m»\ny = x % m", cpp="x = «(n - x) % m→((n - x) % m + m) % m»;"
)
def remainder(editor: Editor) -> Iterator[Edit]:
    """By a modulus that the program uses elsewhere."""
    taken = (node for node in editor.nodes("arithmetic", "assign") if node.word in ("%", "%="))
    moduli = {n.parts[-1].text: n.parts[-1] for n in taken if editor.sort(n.parts[0]) != "text"}
    large = [m for m in moduli.values() if m.kind == "name" or (sorts.constant(m) or 0) > 999]

    def usable(node: Node) -> list[Node]:
        return [
            each for each in large[:2] if editor.is_in_scope(each, node) and each.key != node.key
        ]

    for node in editor.wholes:
        if node.word == "%" and node.kind == "arithmetic":
            if "-" in node.text and editor.language != "python":
                raised = editor.binary(node, "+", node.parts[-1])
                yield editor.put(node, editor.binary(raised, "%", node.parts[-1]), -0.6)
        elif sorts.constant(node) is None and editor.sort(node) != "real":
            cost = 0 if node.kind == "arithmetic" else 0.7
            yield from (editor.put(node, editor.binary(node, "%", m), cost) for m in usable(node))
    for node in editor.nodes("assign"):
        if node.word in ("+=", "-=", "*=") and editor.may_be(node, "int"):
            target = node.parts[0]
            whole = editor.binary(node.parts[0], node.word[0], node.parts[-1])
            for modulus in usable(node):
                value = editor.binary(whole, "%", modulus).text
                yield editor.retyped(node, f"{target.text} {editor.sign('=')} {value}", 0.3)


@operator(2.7, cpp="x = «n / m→(n + m - 1) / m»;", c="y = «n / m→1.0 * n / m»;")
def rounding(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("arithmetic"):
        if node.word not in ("/", "//") or not editor.may_be(node, "int"):
            continue
        left, right = node.operands
        if value := sorts.constant(right):
            more = editor.binary(left.bare, "+", value - 1)
        else:
            more = editor.binary(editor.binary(left.bare, "+", right), "-", 1)
        yield editor.put(node, editor.binary(more, node.word, right))
        if node.word == "/" and node.owner.word != "%" and not node.inside("index"):
            real = editor.binary(editor.binary("1.0", "*", left), "/", right)
            yield editor.put(node, real, 1.7 if editor.language == "java" else -0.3)
