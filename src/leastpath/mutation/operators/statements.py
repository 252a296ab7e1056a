"""Edits of whole statements: one that is needless, misplaced or missing."""

from collections.abc import Iterator

from leastpath.mutation import effects
from leastpath.mutation.edit import Change, Edit, applied_within, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS, Node
from leastpath.mutation.syntax.scopes import Variable

LONGEST_MOVED = 400  # characters


def _counters(node: Node) -> set[str]:
    """Java and Pascal allow no loop inside another with the same one."""
    heads = (part for loop in node.walk("for", "count") for part in loop.parts[:1])
    return {name.word for head in heads for name in list(head.walk("name"))[:1]}


def _head_names(node: Node) -> set[str]:
    return {name.word for part in node.parts if part.role != "body" for name in part.walk("name")}


def _loops(editor: Editor) -> Iterator[tuple[Node, list[Node]]]:
    for loop in editor.statements:
        if loop.kind in LOOPS and (body := loop.get("body")) and body.statements:
            yield loop, body.statements


@operator(2.9, python="«x += 1\n→»print(x)", c="«if (n == 3) x = 1;\n→»y = x;")
def needless_statement(editor: Editor) -> Iterator[Edit]:
    for node in filter(editor.is_movable, editor.statements):
        outer = node.owner.owner
        is_ending = node.text == "return 0;" and outer.kind == "function"
        # With its only statement gone, an if would be left standing for nothing.
        is_sole = outer.kind == "if" and not outer.get("else") and not node.owner.statements[1:]
        if node.role == "statement" and not (is_ending or is_sole):
            yield editor.removed(node, 0.6 if node.kind in LOOPS else -0.3 * (node.kind == "if"))
        if node.kind == "if" and (then := node.get("then")) and (other := node.get("else")):
            yield Edit(0.1, (Change(then.end, other.end, ""),), f"else {other.text}")
            if other.kind == "if":  # only its first branch goes
                rest = ("el" if node.text.startswith("el") else "") + other.text.removeprefix("el")
                yield Edit(
                    0.1, (Change(node.start, node.end, rest),), editor.text[node.start : then.end]
                )


@operator(
    3.2,
    python="«x += n\na.append(x)→a.append(x)\nx += n»",
    pascal="«x := n;\ny := x→y := x;\nx := n»",
)
def statement_order(editor: Editor) -> Iterator[Edit]:
    for node in editor.statements:
        after = editor.neighbour(node, 1)
        if (
            not after
            or "declare" in (node.kind, after.kind)
            or effects.ends_flow(after)
            or len(node.text + after.text) > LONGEST_MOVED
        ):
            continue
        words = [{name.word for name in each.walk("name")} for each in (node, after)]
        is_related = (
            words[0] & words[1] or node.has("jump", "return") or after.has("jump", "return")
        )
        is_fit = editor.language != "python" or (
            editor.begins_line(node) and editor.begins_line(after)
        )
        if is_fit and (is_related or (effects.reads(node) and effects.reads(after))):
            between = editor.text[node.end : after.start]
            changes = (Change(node.start, after.end, after.text + between + node.text),)
            yield Edit(0, changes, node.text, after.text)


@operator(
    2.9,
    python="for i in a:\n    x += i\n«    →»print(x)",
    cpp="«if (n) x = 1;\ny = 2;\n→if (n) {\n    x = 1;\n    y = 2;\n}\n»x++;",
)
def misplaced(editor: Editor) -> Iterator[Edit]:
    """A statement on the wrong side of the edge of a loop or an if."""
    for outer in editor.statements:
        body = outer.get("body") or outer.get("else") or outer.get("then")
        if outer.role != "statement" or not (body and body.statements):
            continue
        if (body.kind, body.role) != ("if", "else"):
            for is_after in (True, False):
                yield from _moved_out(editor, outer, body.statements, is_after)
                yield from _moved_in(editor, outer, body.statements, is_after)


def _moved_out(editor: Editor, outer: Node, own: list[Node], is_after: bool) -> Iterator[Edit]:
    inner = own[-1 if is_after else 0]
    is_tied = inner.kind == "jump" or (inner.has("jump") and outer.kind in LOOPS)
    if own[1:] and not is_tied and editor.is_movable(inner) and editor.is_in_scope(inner, outer):
        for edit in editor.inserted(outer, editor.lifted(inner), is_after):
            yield together(0 if is_after else 0.3, [editor.removed(inner), edit])


def _moved_in(editor: Editor, outer: Node, own: list[Node], is_after: bool) -> Iterator[Edit]:
    beside, inner = editor.neighbour(outer, 1 if is_after else -1), own[-1 if is_after else 0]
    if not beside or not editor.is_movable(beside) or len(beside.text) > LONGEST_MOVED:
        return
    taken = {name.word for name in outer.walk("name") if name.owner.kind in ("count", "declarator")}
    if (is_after and effects.ends_flow(inner)) or _counters(beside) & taken:
        return
    is_read = effects.reads(beside) and not is_after
    if is_read and _head_names(outer) & {node.base.word for node in effects.assigned(beside)}:
        return  # its head would use what has not yet been read
    cost = 0 if is_after else 0.3
    is_indented = len(editor.margin(beside)) > len(editor.margin(outer))  # as if it were inside
    for edit in editor.inserted(inner, editor.lifted(beside), is_after):
        yield together(-1.6 if is_indented else cost, [editor.removed(beside), edit])


def _emptying(editor: Editor, variable: Variable) -> Iterator[str]:
    name = variable.name.text
    sort = variable.sort
    value = variable.value
    type = variable.written_type
    is_assignable = (sort in sorts.SCALARS or not editor.tree.is_c) and editor.language != "pascal"
    if (
        is_assignable
        and value
        and not effects.reads(value)
        and value.kind not in ("other", "lambda")
    ):
        yield editor.assignment(name, value)
    elif sort in (*sorts.NUMBERS, "bool", "text"):
        nothing = {"bool": editor.truth(False), "text": editor.quoted("")}
        yield editor.assignment(name, nothing.get(sort, "0"))
    elif sort[:1] == "[" and editor.language == "pascal":
        yield f"fillchar({name}, sizeof({name}), 0)"
    elif variable.is_c_array and editor.tree.is_c:
        if "<" not in type and editor.has_header("string"):
            yield f"memset({name}, 0, sizeof {name});"
    elif "<" in type and ("queue" in type or "stack" in type):
        yield f"while (!{name}.empty()) {name}.pop();"
    elif "<" in type and sort[:1] in ("[", "{"):
        yield f"{name}.clear();"


@operator(
    3,
    python="for i in a:\n«→    x = 0\n»    x += i",
    pascal="while n > 0 do begin\n«→    x := 0;\n»    inc(x)\nend",
)
def missing_reset(editor: Editor) -> Iterator[Edit]:
    homes = [*_loops(editor)]
    homes += [
        (f, body.statements)
        for f in editor.nodes("function")
        if f.word != "main" and (body := f.get("body")) and body.statements
    ]
    for home, inner in homes:
        grown = (call.parts[0] for call in home.walk("call") if call.get("object"))
        changed = (editor.tree.variable(node.base) for node in (*effects.assigned(home), *grown))
        header = _head_names(home)
        for variable in dict.fromkeys(filter(None, changed)):
            if not home.holds(variable.name) and variable.name.word not in header:
                for text in _emptying(editor, variable):
                    yield from editor.inserted(
                        inner[0], text, False, 0.4 * (home.kind == "function")
                    )
    for node in editor.statements:  # a run that is counted, but never broken off
        if node.kind != "if" or node.get("else") or not node.inside(*LOOPS):
            continue
        for counter in filter(None, map(editor.tree.variable, effects.assigned(node.parts[-1]))):
            if counter.sort == "int" and not node.holds(counter.name):
                for text in _emptying(editor, counter):
                    edits = editor.restated(
                        node, [editor.lifted(node) + editor.otherwise([text])], 0.4
                    )
                    yield from (edit._replace(new=text) for edit in edits)


@operator(1.5, c="int «z→z = 0»;\nz += n;", cpp="int «b[9]→b[9] = {}»;\nb[n]++;")
def uninitialised(editor: Editor) -> Iterator[Edit]:
    edits = []
    for variable in editor.tree.variables if editor.tree.is_c else ():
        home = variable.name.inside("declare")
        if not home or home.role != "statement" or variable.value or _is_given_first(variable):
            continue
        declarator = next(part for part in home.parts if part.holds(variable.name))
        if variable.sort in (*sorts.NUMBERS, "bool"):
            zero, cost = "0", 0.0
        elif variable.is_c_array and variable.sort.lstrip("[") in (*sorts.NUMBERS, "bool", "char"):
            zero, cost = "{}" if editor.language == "cpp" else "{0}", 0.8
        else:
            continue
        edit = editor.retyped(declarator, f"{declarator.text} = {zero}", cost)
        edits.append(edit._replace(old=variable.name.text))
    yield from edits
    if edits[1:]:
        yield together(1, edits)


def _is_given_first(variable: Variable) -> bool:
    """Whether it plainly has a value before it is used, if it ever is."""
    if not variable.uses[1:]:
        return True
    first = variable.uses[1]
    while first.role == "object":
        first = first.owner
    owner = first.owner
    is_assigned = first.kind == "name" and first.role == "left" and owner.word == "="
    is_always = is_assigned and owner.owner.owner is variable.scope
    return is_always or owner.role == "init" or effects.is_read_into(first)


@operator(2.9, python="for i in a:\n    if i: x += 1\n    else: y = max(y, x)«→\ny = max(y, x)»")
def last_run(editor: Editor) -> Iterator[Edit]:
    """What a loop does as each run ends must be done once more after it."""
    for loop, _ in _loops(editor):
        for branch in loop.walk():
            if (
                branch.role not in ("then", "else")
                or branch.owner.kind != "if"
                or branch.inside(*LOOPS) is not loop
            ):
                continue
            own = branch.statements
            usable = [
                each
                for each in own
                if editor.is_movable(each)
                and not each.has("jump")
                and editor.is_in_scope(each, loop)
            ]
            for chosen in dict.fromkeys(
                [*((each,) for each in usable), tuple(usable), tuple(usable[:-1])]
            ):
                text = editor.sequence([editor.lifted(each) for each in chosen])
                if 0 < len(text) < LONGEST_MOVED and not text.startswith("elif"):
                    yield from editor.inserted(loop, text, True, 0.1 * len(chosen))


@operator(
    3,
    python="a = read()«→\na.sort()»\nx = a[0]",
    cpp="for (int i = 0; i < n; i++) cin >> a[i];«→\nsort(a, a + n);»",
)
def missing_sort(editor: Editor) -> Iterator[Edit]:
    for node in editor.statements:
        for target in (
            effects.assigned(node) if effects.reads(node) and node.role == "statement" else ()
        ):
            name, variable = target.base.text, editor.tree.variable(target.base)
            if (
                not variable
                or variable.sort[:1] not in ("[", "")
                or variable.sort == "[char"
                or (variable.type and "map" in variable.type.text.lower())
            ):
                continue
            if editor.language == "python":
                if target.kind == "name" and target.owner.owner is node:
                    yield from editor.inserted(node, f"{name}.sort()", True)
            elif node is target.inside(*LOOPS) and not node.holds(variable.name):
                yield from (
                    edit
                    for text in _sorting(editor, variable, node)
                    for edit in editor.inserted(node, text, True)
                )


def _sorting(editor: Editor, variable: Variable, loop: Node) -> Iterator[str]:
    name, test = variable.name.text, loop.get("test")
    if editor.tree.is_c and not editor.has_header("algorithm"):
        return
    if editor.language == "java":
        yield f"java.util.Arrays.sort({name});".removeprefix(
            "java.util." * ("java.util.*" in editor.text)
        )
    elif editor.language == "cpp" and not variable.name.owner.text.endswith("]"):
        yield f"sort({name}.begin(), {name}.end());"
    elif editor.language == "cpp" and test and test.word in ("<", "<="):
        start = " + 1" if test.word == "<=" else ""
        yield f"sort({name}{start}, {name} + {test.parts[-1].text}{start});"


@operator(3.9, cpp="g[n][m] = 1;«→\ng[m][n] = 1;»", python="a[n] = True\nm = y«→\na[m] = False»")
def missing_twin(editor: Editor) -> Iterator[Edit]:
    """A statement that is needed once more, with other variables."""
    for node in editor.statements:
        if node.kind == "effect" and not effects.reads(node) and effects.printed(node) is None:
            yield from _mirrored(editor, node)
            yield from _unmarked(editor, node.parts[0])


def _mirrored(editor: Editor, node: Node) -> Iterator[Edit]:
    """As an edge is added both ways."""
    names = [n for n in node.walk("name") if editor.may_be(n, "int") and editor.tree.variable(n)]
    pair = list(dict.fromkeys(n.word for n in names if n.role in ("index", "argument")))[:2]
    if len(pair) == 2:
        other = dict(zip(pair, pair[::-1], strict=True))
        swaps = (Change(n.start, n.end, other[n.word]) for n in names if n.word in other)
        yield from editor.inserted(node, applied_within(node.text, node.start, swaps), True)


def _unmarked(editor: Editor, marking: Node) -> Iterator[Edit]:
    """Where `a[v] = true` marks a place, a variable that takes one may need to unmark it."""
    if marking.word != "=" or marking.parts[0].kind != "index":
        return
    array, flag = marking.parts[0].parts[0], marking.parts[-1]
    other = {"0": "1", "1": "0"}.get(flag.text) or (
        flag.kind == "bool" and editor.truth(flag.word != "true")
    )
    for place in editor.statements if other and array.kind == "name" else ():
        if place.kind not in ("effect", "declare") or not editor.is_in_scope(array, place):
            continue
        declared = [each.name for each in editor.tree.variables if place.holds(each.name)]
        given = declared or list(effects.assigned(place))
        if len(given) == 1 and given[0].kind == "name" and editor.may_be(given[0], "int"):
            text = editor.assignment(f"{array.text}[{given[0].text}]", str(other))
            yield from editor.inserted(place, text, True)


@operator(
    3.7,
    cpp="for (int i = 1; i < n; i++) x += a[i];\nif (m) {\n    a[m] = y;"
    "«→\n    for (int i = 1; i < n; i++) x += a[i];»\n}",
)
def stale(editor: Editor) -> Iterator[Edit]:
    """What was worked out from an array is not worked out again when the array changes."""
    for node in editor.statements:
        changed = (
            [t.base for t in effects.assigned(node) if t.kind == "index"]
            if node.kind == "effect"
            else []
        )
        for array in filter(None, map(editor.tree.variable, changed)):
            loops = (use.inside(*LOOPS) for use in array.uses if use.end < node.start)
            for loop in dict.fromkeys(filter(None, loops)):
                if (
                    loop.end < node.start
                    and not effects.reads(loop)
                    and len(loop.text) < LONGEST_MOVED
                    and editor.is_in_scope(loop, node)
                ):
                    yield from editor.inserted(node, editor.lifted(loop), True)


@operator(2.9, c="x = n % m;«→\nif (x == 0) x = m;»")
def counted_from_one(editor: Editor) -> Iterator[Edit]:
    for node in editor.statements:
        value = node.parts[0] if node.kind == "effect" else node
        if value.kind == "assign" and "%" in (value.word[0], value.parts[-1].bare.word):
            target = value.parts[0]
            modulus = value.parts[-1] if value.word == "%=" else value.parts[-1].bare.parts[-1]
            text = editor.conditional(
                editor.binary(target, "==", 0), [editor.assignment(target.text, modulus)]
            )
            yield from editor.inserted(node, text, True)
    for node in editor.wholes:
        if node.word == "%" and node.kind == "arithmetic":
            less = editor.binary(editor.binary(node.parts[0].bare, "-", 1), "%", node.parts[-1])
            yield editor.put(node, editor.binary(less, "+", 1), 0.2)
