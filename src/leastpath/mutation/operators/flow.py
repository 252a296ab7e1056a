"""Edits of where loops run, and of which branch is taken."""

from collections.abc import Iterator

from leastpath.mutation import effects
from leastpath.mutation.edit import Change, Edit, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS, ORDERS, Node


def _ranges(editor: Editor) -> Iterator[tuple[Node, list[Node]]]:
    return (
        (n, n.all("argument"))
        for n in editor.nodes("call")
        if n.word == "range" and n.all("argument")
    )


def _headers(editor: Editor) -> Iterator[tuple[Node, Node, Node]]:
    """Of each plain C loop: its first value, its test and its step."""
    for loop in editor.nodes("for"):
        init, test, step = map(loop.get, ("init", "test", "step"))
        if init and init.parts and test and test.kind == "compare" and step:
            home = init if init.kind == "assign" else init.parts[-1]
            if home.parts:
                yield home.parts[-1], test, step


def _open_ifs(editor: Editor) -> Iterator[Node]:
    """Those whose chain of branches ends with no else."""
    for node in editor.statements:
        last = node
        while (other := last.get("else")) and other.kind == "if":
            last = other
        if node.kind == "if" and node.role == "statement" and not last.get("else"):
            yield node


@operator(
    1.9,
    True,
    python="for i in range(«n→1, n»): x += i",
    cpp="for (int i = «0; i < n→1; i <= n»; i++) x += i;",
    pascal="for i := «0 to n - 1→1 to n» do x := i",
)
def loop_range(editor: Editor) -> Iterator[Edit]:
    def moved(node: Node, step: int) -> Edit:
        return editor.put(node, editor.shifted(node, step))

    ends = [(loop, loop.all("argument")) for loop in editor.nodes("count", "macro-loop")]
    for node, parts in (*_ranges(editor), *ends):
        if len(parts) == 1 and node.kind == "call":
            yield editor.retyped(parts[0], f"1, {parts[0].text}")
            yield editor.retyped(parts[0], f"1, {editor.shifted(parts[0], 1).text}", 0.2)
        for step in (1, -1) if len(parts) > 1 else ():
            yield together(0.4, [moved(part, step) for part in parts[:2]])
        if len(parts) == 2 and node.kind == "call":
            cost = -0.3 if parts[0].text == "1" else 0.7
            yield Edit(cost, (Change(parts[0].start, parts[1].end, parts[1].text),))
    for first, test, _ in _headers(editor):
        if test.word in ("<", "<="):
            step, word = (1, "<=") if test.word == "<" else (-1, "<")
            yield together(0.3, [moved(first, step), editor.resigned(test.signs[0], word)])


@operator(
    3,
    python="for i in «range(n)→range(n - 1, -1, -1)»: x = i",
    java="for (int i = «n; i >= 1; i--→1; i <= n; i++») x = i;",
)
def loop_direction(editor: Editor) -> Iterator[Edit]:
    for node, parts in _ranges(editor):
        if len(parts) < 3:
            last = editor.shifted(parts[0], -1).text if parts[1:] else "-1"
            yield editor.retyped(node, f"range({editor.shifted(parts[-1], -1).text}, {last}, -1)")
        elif parts[2].text == "-1":
            stop, start = (editor.shifted(part, 1).text for part in parts[:2])
            yield editor.retyped(node, f"range({start}, {stop})")
    for first, test, step in _headers(editor):
        if step.kind == "step" and test.word in ORDERS:
            end, is_up = test.parts[-1], test.word[0] == "<"
            begin = end if test.word[-1] == "=" else editor.shifted(end, -1 if is_up else 1)
            turned = editor.resigned(step.signs[0], "--" if is_up else "++")
            limit = editor.put(test, editor.binary(test.parts[0], ">=" if is_up else "<=", first))
            yield together(0, [limit, editor.put(first, begin), turned])
    for loop in editor.nodes("count"):
        turn = editor.retyped(loop.parts[2], "to" if loop.parts[2].word == "downto" else "downto")
        yield together(0, [turn, editor.exchanged(loop.parts[1], loop.parts[3])])


@operator(
    2.4, python="for i in range(«12→100»): x += i", c="for (int i = 0; i < «n→2 * n»; i++) x++;"
)
def short_loop(editor: Editor) -> Iterator[Edit]:
    """A search that gives up too soon."""
    heads = filter(None, (loop.get("test") for loop in editor.nodes(*LOOPS)))
    tests = (test for head in heads for test in head.walk("compare"))
    limits = [test.parts[-1] for test in tests if test.word in ("<", "<=")]
    for _, parts in _ranges(editor):
        is_down = len(parts) == 3 and parts[2].text.startswith("-")
        limits.append(parts[0] if is_down else parts[:2][-1])
    limits += (loop.parts[3] for loop in editor.nodes("count"))
    for node in limits:
        if (value := sorts.constant(node)) is None:
            for times in (2, 10) if editor.may_be(node, "int") else ():
                yield editor.put(node, editor.times(times, node), 0.9 + times / 20)
        elif 9 < value < 10**7:
            digits = len(str(value))
            yield from (editor.put(node, 10 ** (digits + more), more / 4) for more in range(3))
            yield from (editor.put(node, new, 0.3) for new in (40, 64) if value < new)


@operator(0.8, cpp="if (n)«;→» x = 1;", pascal="if n > 0 then«;→» x := 1")
def stray_semicolon(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("empty"):
        outer = next((each for each in node.above() if each.role == "statement"), node)
        after = editor.neighbour(outer, 1)
        if node.role in ("then", "body") and editor.text[node.start] == ";" and after:
            text = editor.text[outer.start : node.start] + editor.text[node.start + 1 : after.end]
            yield Edit(0, (Change(outer.start, after.end, text),))


@operator(
    3,
    python="for i in a:\n    if i:\n        x = i«→\n        break»",
    cpp="if (n) {\n    cout << 1;«→\n    return 0;»\n}",
)
def missing_jump(editor: Editor) -> Iterator[Edit]:
    for node in editor.statements:
        branches = (
            [b for b in node.parts if b.role in ("then", "else") and b.kind != "if"]
            if node.kind == "if"
            else []
        )
        for last in (branch.statements[-1] for branch in branches if branch.statements):
            leaving, is_printing = editor.leaving(node), effects.printed(last) is not None
            if last.kind == "jump" and leaving:
                yield editor.retyped(last, leaving, -0.3)
            if effects.ends_flow(last) or last.kind not in ("effect", "declare"):
                continue
            for word in ("break", "continue") if node.inside(*LOOPS) else ():
                yield from editor.inserted(last, editor.simple(word), True, 0.3 * (word != "break"))
            if leaving:
                yield from editor.inserted(last, leaving, True, -0.5 if is_printing else 0.8)


@operator(2.9, python="if n: x = 1\n«if→elif» m: x = 2", java="if (n > 0) x = 1;\n«→else »x = 2;")
def missing_else(editor: Editor) -> Iterator[Edit]:
    for node in _open_ifs(editor):
        after = editor.neighbour(node, 1)
        if not after or after.kind not in ("if", "effect") or not editor.is_movable(after):
            continue
        if editor.language != "python":
            text = f"else {after.text}"
        elif after.kind == "if":
            text = f"el{after.text}"
        else:
            text = f"else:\n{editor.margin(after)}{editor.step}{after.text}"
        between = editor.text[node.end : after.start].removeprefix(";")
        yield Edit(0, (Change(node.start, after.end, node.text + between + text),), after.text)


@operator(
    3.2,
    python="if n: print(1)«→\nelse:\n    print(-1)»",
    java='x = n;«→\nSystem.out.println("yes");»',
)
def missing_print(editor: Editor) -> Iterator[Edit]:
    answers = [editor.printing(editor.literal(each)) for each in editor.clues.answers[:2]]
    for node in _open_ifs(editor):
        prints = any(effects.printed(each) is not None for each in node.walk("effect"))
        returned = editor.returned_literals(node) if node.has("return") else []
        for text in (*answers, *returned) if prints or node.has("return") else ():
            edits = editor.restated(node, [editor.lifted(node) + editor.otherwise([text])])
            yield from (edit.dearer(-0.4)._replace(new=text) for edit in edits)
    can_print_names = not editor.tree.is_c or "cout" in editor.text
    for node in editor.statements:
        after = editor.neighbour(node, 1)
        is_last = node.role == "statement" and (not after or after.kind == "return")
        if (
            is_last
            and node.owner.owner.kind not in ("if", "switch")
            and not effects.ends_flow(node)
        ):
            names = editor.rivals(node, "int")[:3] if can_print_names else []
            for text in (*answers, *(editor.printing(each.name.text) for each in names)):
                yield from editor.inserted(node, text, True, 0.3)


@operator(
    3.3,
    python="«if→while» n > m: n -= m",
    cpp="if (n) x = 1;\n«else →»if (m) y = 1;",
    pascal="«while n > m do→if n > m then» n := m",
)
def branching(editor: Editor) -> Iterator[Edit]:
    for node in editor.statements:
        test, body = node.get("test"), node.get("then") or node.get("body")
        if not (test and body) or node.kind not in ("if", "while"):
            continue
        if node.role == "else" and node.kind == "if":
            first = node.owner.get("then") or node
            between = editor.text[first.end : node.start].replace("else ", "").replace("else", "")
            between = f";{between}" if editor.language == "pascal" else between
            text = between + node.text.removeprefix("el")
            yield Edit(
                -0.3,
                (Change(first.end, node.end, text),),
                f"else if {test.text}",
                f"if {test.text}",
            )
        elif not node.get("else") and test.kind not in ("bool", "number") and not node.has("jump"):
            new, ending = ("while", "do") if node.kind == "if" else ("if", "then")
            middle = editor.text[node.start + len(node.kind) : body.start]
            if editor.language == "pascal":
                at = test.end - node.start - len(node.kind)
                middle = middle[:at] + middle[at:].lower().replace(
                    "then" if new == "while" else "do", ending, 1
                )
            yield Edit(
                0.3 * (new == "if"),
                (Change(node.start, body.start, new + middle),),
                f"{node.kind} {test.text}",
                f"{new} {test.text}",
            )


@operator(
    2.6,
    python="def f():\n    for i in a:\n        if i == n: return 1\n"
    "«        else: →    »return 0\nf()",
    cpp="for (int i = 0; i < n; i++) {\n    if (a[i]) { cout << i; «break→return 0»; }"
    "«\n    else cout << -1;→»\n}«→\ncout << -1;»",
)
def hasty_verdict(editor: Editor) -> Iterator[Edit]:
    """A search that says "not found" at each miss, where it should wait for the loop's end."""
    for node in editor.statements:
        loop, then, other = node.inside(*LOOPS), node.get("then"), node.get("else")
        if not (loop and then and other and then.statements) or other.kind == "if":
            continue
        verdict = [each for each in other.statements if each.kind != "jump"]
        is_said = any(n.kind == "return" or effects.printed(n) is not None for n in verdict)
        last, leaving = then.statements[-1], editor.leaving(node)
        can_leave = leaving or last.kind == "return"
        if not (is_said and can_leave and all(editor.is_in_scope(n, loop) for n in verdict)):
            continue
        edits = [Edit(0, (Change(then.end, other.end, ""),), editor.lifted(verdict[0]))]
        if last.kind == "jump":
            edits.append(editor.retyped(last, str(leaving)))
        elif not effects.ends_flow(last):
            edits += editor.inserted(last, str(leaving), True)
        text = editor.sequence([editor.lifted(each) for each in verdict])
        yield from (together(0, [*edits, edit]) for edit in editor.inserted(loop, text, True))
