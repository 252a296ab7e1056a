"""Edits that put one variable, or one library word, in another's place."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from leastpath.mutation.edit import Edit, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS, Node
from leastpath.mutation.syntax.scopes import Variable

MOST_RIVALS = 9
# Words that are taken for each other, by the languages that have them.
_FAMILIES = {
    "": "min max|Min Max|break continue|true false|floor ceil round",
    "python": "True False|bisect_left bisect_right|bisect bisect_left|any all|append appendleft"
    "|pop popleft|strip rstrip lstrip|lower upper|isalpha isalnum|find rfind|startswith endswith"
    "|issubset issuperset",
    "c cpp": "fmin fmax|abs fabs llabs|tolower toupper|isalpha isalnum|INT_MAX INT_MIN",
    "cpp": "min_element max_element|front back|first second|fi se|lower_bound upper_bound"
    "|find rfind|push_front push_back|pop_front pop_back|emplace_front emplace_back",
    "java": "addFirst addLast|offerFirst offerLast|pollFirst pollLast|peekFirst peekLast"
    "|floorKey ceilingKey|print println|next nextLine|MAX_VALUE MIN_VALUE|toLowerCase toUpperCase",
    "pascal": "read readln|write writeln|inc dec|trunc round|eof seekeof|eoln seekeoln|to downto",
}


def _uses(editor: Editor, within: Node | None = None) -> Iterator[tuple[Node, Variable]]:
    for node in within.walk("name") if within else editor.nodes("name"):
        variable = editor.tree.variable(node)
        if variable and (
            node is not variable.name or (editor.language == "python" and node.role == "left")
        ):
            yield node, variable


def _rivals(editor: Editor, node: Node, variable: Variable) -> list[Variable]:
    found = editor.tree.visible(node)
    if variable.sort or editor.language != "python":
        alike = (
            sorts.NUMBERS
            if variable.sort == "real" and node.owner.word != "%"
            else (variable.sort,)
        )
        found = editor.rivals(node, *alike)
    if variable.sort not in sorts.SCALARS and editor.language != "python":
        found = [v for v in found if v.written_type == variable.written_type]
    is_target = node in editor.targets or node.role == "name"
    if is_target and editor.language == "pascal":  # a loop's counter may not be changed
        counters = {loop.parts[0].word for loop in node.above("count")}
        found = [each for each in found if each.name.word not in counters]
    if is_target or node.owner.word == "swap":
        found = [each for each in found if not each.is_constant]
    return [each for each in found if each is not variable][:MOST_RIVALS]


@operator(2.2, python="if n > 0 and «n→m» > 0: x = 1", cpp="x = a[«n→m»] + a[«n→m» - 1];")
def variable(editor: Editor) -> Iterator[Edit]:
    for node, own in _uses(editor):
        for rank, rival in enumerate(_rivals(editor, node, own)):
            is_idle = node.owner.kind in ("compare", "assign") and rival.name.text in (
                each.text for each in node.owner.operands
            )
            if not is_idle:
                cost = rank / 12 + 0.7 * (node in editor.targets) + 0.3 * (rival.sort != own.sort)
                yield editor.put(node, rival.name.text, cost)
    for whole in (
        *editor.tests,
        *(each for each in editor.statements if each.kind in ("effect", "declare", "return")),
    ):
        for own, nodes in _by_variable(editor, whole).items():
            for rank, rival in enumerate(_rivals(editor, nodes[0], own)[:5] if nodes[1:] else ()):
                yield together(
                    0.9 + rank / 12, (editor.put(node, rival.name.text) for node in nodes)
                )


def _by_variable(editor: Editor, whole: Node) -> dict[Variable, list[Node]]:
    found = defaultdict(list)
    for node, own in _uses(editor, whole):
        if not whole.holds(own.name):
            found[own].append(node)
    return found


@operator(2.9, cpp="if (x < «n→m» && y < «m→n») x = 1;")
def exchange(editor: Editor) -> Iterator[Edit]:
    """Two variables taken for each other all along a line, as rows and columns are."""
    for whole in (
        *editor.tests,
        *(each for each in editor.statements if each.kind in ("effect", "return")),
    ):
        uses = _by_variable(editor, whole)
        for one, other in combinations(uses, 2) if len(uses) < 7 else ():
            if (
                one.sort == other.sort
                and one.written_type == other.written_type
                and not any(n.role == "left" for n in (*uses[one], *uses[other]))
                and len(uses[one]) == len(uses[other])
                and not (one.is_constant or other.is_constant)
            ):
                pairs = zip(uses[one], uses[other], strict=True)
                yield together(0, (editor.exchanged(*pair) for pair in pairs))


@operator(
    3,
    c="x = n % «10→m»;",
    python="x = «a[n]→n»",
    java="x = a[n] + «n→a[n]»;",
    cpp="x = «n→s.size()»;",
)
def other_value(editor: Editor) -> Iterator[Edit]:
    for node in editor.numbers:
        if node.kind == "name":
            yield from _for_name(editor, node)
        elif editor.tree.is_pure(node):
            cost = {"number": 0.5 * (node.text in "01"), "arithmetic": 1}.get(node.kind, 0.5)
            for rank, rival in enumerate(editor.rivals(node, "int")[:6]):
                yield editor.put(node, rival.name.text, cost + rank / 12)
            if node.kind == "index" or node.word in ("min", "max"):
                yield editor.put(node, 0, 1.2)


def _for_name(editor: Editor, node: Node) -> Iterator[Edit]:
    """A constant; for a place, what is at it; for a count, a length."""
    if node.owner.kind not in ("arithmetic", "unary"):
        yield editor.put(node, 0, 1.4)
    if node.owner.kind not in ("arithmetic", "unary") or node.owner.word in "+-":
        is_twice = node.owner.word == "-" and node.owner.parts[0].key == node.key  # i - i
        yield editor.put(node, 1, -1.5 if is_twice and node is node.owner.parts[-1] else 1.4)
    own = editor.tree.variable(node)
    is_place = own and (
        own.scope.kind in LOOPS
        or own.name.owner.kind in LOOPS
        or any(use.role == "index" for use in own.uses)
    )
    for rival in editor.tree.visible(node)[:10]:
        name = rival.name.text
        is_unfit = editor.language == "java" and (
            "<" in rival.written_type or editor.is_wide(rival.name)
        )
        if is_place and rival.sort == "[int" and node.role != "index" and not is_unfit:
            yield editor.put(node, f"{name}[{node.text}]", 0.5)
        has_length = rival.sort == "text" or rival.sort[:1] in ("[", "{")
        if not is_place and has_length and (length := editor.length(name, rival.sort)):
            yield editor.put(node, length, 0.9)


@operator(
    1.6,
    True,
    python="x = «min→max»(n, m)",
    cpp="while (n) «break→continue»;",
    pascal="«readln→read»(n)",
)
def word(editor: Editor) -> Iterator[Edit]:
    own = (
        text
        for names, text in _FAMILIES.items()
        if editor.language in (names.split() or [editor.language])
    )
    families = [family.split() for text in own for family in text.split("|")]
    for node in editor.nodes("word", "bool", "jump", "name"):
        old = node.text if node.kind == "bool" and editor.language != "pascal" else node.word
        is_declared = editor.tree.variable(node) or node.owner.kind in (
            "function",
            "macro",
            "declarator",
        )
        if (
            is_declared
            or node.role == "test"
            or (old in editor.tree.functions and old not in ("min", "max"))
        ):
            continue
        for new in (each for family in families if old in family for each in family if each != old):
            needs_deque = new.endswith("_front") and "deque" not in editor.text
            is_own = old in ("min", "max") and editor.language in ("c", "pascal")
            is_idle = new == "fabs" and editor.sort(node.owner.parts[-1]) == "int"
            if not (
                needs_deque
                or is_idle
                or (is_own and new not in editor.text.lower() and "math" not in editor.text.lower())
            ):
                at = node.text.lower().rindex(old.lower())
                yield editor.retyped(node, node.text[:at] + new + node.text[at + len(old) :])


@operator(2.6, cpp="x = p.«x→y» + p.y;")
def field(editor: Editor) -> Iterator[Edit]:
    members = editor.nodes("member")
    for node in members:
        holder = editor.sort(node.parts[0])
        others = (each for each in members if editor.sort(each.parts[0]) == holder)
        for new in dict.fromkeys(
            each.word for each in others if editor.sort(each) == editor.sort(node)
        ):
            if new != node.word and holder.startswith("."):
                yield editor.retyped(node.parts[-1], new)
