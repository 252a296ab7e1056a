"""Edits for the traps of each language and its library."""

import re
from collections import Counter
from collections.abc import Iterator

from leastpath.mutation.edit import Change, Edit, applied_within, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator


@operator(1.5, cpp="#define HALF(v) «v / 2→((v) / 2)»\nx = HALF(n + 1);")
def macro_brackets(editor: Editor) -> Iterator[Edit]:
    for macro in editor.nodes("macro"):
        body, parameters = macro.get("value"), macro.get("parameters")
        if body and body.has("arithmetic", "choice", "unary") and body.kind not in ("for", "block"):
            names = {part.word for part in parameters.parts} if parameters else set()
            uses = (n for n in body.walk("name") if n.word in names and n.outer is n)
            changes = (Change(n.start, n.end, f"({n.text})") for n in uses)
            text = applied_within(body.text, body.start, changes)
            yield editor.retyped(body, text if body.kind == "group" else f"({text})")


@operator(2.5, python="x = «s[0]→int(s[0])»", cpp="x += «s[0]→s[0] - '0'»;")
def text_for_number(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("index", "call", "name"):
        if not editor.is_value(node) or node.owner.word in ("int", "map"):
            continue
        if editor.language == "python":
            if editor.sort(node) == "text" or (node.kind == "index" and not editor.sort(node)):
                yield editor.put(node, f"int({node.text})", 0.5 * (node.kind == "name"))
            elif editor.sort(node) == "[text" and node.kind == "call":
                yield editor.put(node, f"list(map(int, {node.text}))")
        elif (
            editor.sort(node) == "char"
            and node.owner.word in ("+", "+=", "*", "%", "=")
            and editor.language != "pascal"
        ):
            yield editor.put(node, editor.binary(node, "-", "'0'"))


@operator(2.4, python="s = «readline()→readline().strip()»", cpp="getline(«cin→cin >> ws», s);")
def line_end(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("call"):
        arguments = node.all("argument")
        if (
            editor.language == "python"
            and node.word in ("readline", "input")
            and node.role != "object"
        ):
            yield editor.put(node, f"{node.text}.strip()")
        elif node.word == "getline" and arguments:
            yield editor.retyped(arguments[0], f"{arguments[0].text} >> ws", -0.4)
        elif node.word == "split" and editor.language == "python" and len(arguments) == 1:
            yield editor.retyped(node, node.text[: arguments[0].start - node.start] + ")", -0.4)


@operator(3, python="a = «list(b)→list(b)[1:]»")
def first_element(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("call") if editor.language == "python" else ():
        if node.word in ("list", "split") and node.role != "object":
            yield editor.put(node, f"{node.text}[1:]")
        elif node.word == "map" and node.owner.word != "list" and node.role == "argument":
            yield editor.put(node, f"list({node.text})[1:]")


@operator(2.5, python="x = «int→round»(y)", java="x = (int) «(n * 1.5)→Math.round(n * 1.5)»;")
def cut_short(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("cast", "call"):
        if (
            node.word == "int"
            and editor.language == "python"
            and not any(editor.sort(a) == "text" for a in node.all("argument"))
        ):
            yield editor.retyped(node.parts[0], "round", 0.5)
        elif node.kind == "cast" and editor.sort(node) == "int" and (value := node.get("value")):
            name = "Math.round" if editor.language == "java" else "llround"
            yield editor.retyped(value, f"{name}({value.bare.text})")


@operator(2.4, python="if «x→x is not None»: y = 1")
def zero_for_none(editor: Editor) -> Iterator[Edit]:
    for test in editor.tests if editor.language == "python" else ():
        inner = test.operands[0] if test.word == "!" else test
        if inner.kind in ("name", "index", "call"):
            yield editor.retyped(test, f"{inner.text} is {'not ' * (inner is test)}None")


@operator(1.2, python="g = «[[0] * m] * n→[[0] * m for _ in range(n)]»")
def shared_list(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("arithmetic", "assign") if editor.language == "python" else ():
        left, right = node.parts[0], node.parts[-1]
        if (
            node.word == "*"
            and left.kind == "list"
            and len(left.parts) == 1
            and editor.sort(left).startswith("[[")
        ):
            yield editor.retyped(node, f"[{left.parts[0].text} for _ in range({right.bare.text})]")
        elif node.word == "=" and right.kind == "name" and editor.sort(right)[:1] in ("[", ""):
            yield editor.put(right, f"{right.text}[:]", 1.6)


@operator(1.5, java='if («s == "a"→s.equals("a")») x = 1;')
def same_object(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("compare") if editor.language == "java" else ():
        left, right = node.parts[0], node.parts[-1]
        if (
            node.word in ("==", "!=")
            and ("text" in map(editor.sort, node.operands) or left.word == right.word == "get")
            and right.text != "null"
        ):
            yield editor.retyped(
                node, f"{'!' * (node.word == '!=')}{left.text}.equals({right.text})"
            )


@operator(1.5, cpp="multiset<int> t;\nt.erase(«x→t.find(x)»);")
def erases_all(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("call") if "multiset" in editor.text else ():
        if node.word == "erase" and len(node.parts) == 3 and editor.sort(node.parts[2]):
            yield editor.put(node.parts[2], f"{node.parts[0].text}.find({node.parts[2].text})")


@operator(1.6, cpp="x = accumulate(a, a + n, «0→0LL»);")
def library_type(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("call") if editor.language == "cpp" else ():
        if node.word == "accumulate" and node.parts[-1].text == "0":
            yield editor.put(node.parts[-1], "0LL")
        elif node.word in ("size", "length") and node.owner.word == "-":
            yield editor.retyped(node, f"(int) {node.text}", 0.4)


@operator(
    2,
    cpp="priority_queue<«int→int, vector<int>, greater<int>»> q;",
    python="a.sort(«→reverse=True»)",
)
def sorted_backwards(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("type"):
        if found := re.fullmatch(r"(?s)((?:std::)?priority_queue)\s*<(.*)>", node.text):
            inner = found[2].strip()
            plain = re.match(r"(?s)(.*?),\s*(std::)?vector\s*<.*greater", inner)
            new = plain[1] if plain else f"{inner}, vector<{inner}>, greater<{inner}>"
            yield editor.retyped(node, f"{found[1]}<{new}>", -0.5)
        elif re.match(r"set\s*<", node.text):
            yield editor.retyped(node, f"multi{node.text}", 0.5)
    for node in editor.nodes("call"):
        arguments = node.all("argument")
        if (
            node.word in ("sort", "sorted")
            and editor.language == "python"
            and "reverse" not in node.text
        ):
            yield editor.retyped(
                node, f"{node.text[:-1]}{', ' * bool(arguments)}reverse=True)", 0.5
            )
        elif node.word == "sort" and [each.word for each in arguments] in (
            ["begin", "end"],
            ["rbegin", "rend"],
        ):
            words = ("rbegin", "rend") if arguments[0].word == "begin" else ("begin", "end")
            yield together(
                0.5,
                (
                    editor.retyped(each.parts[1], word)
                    for each, word in zip(arguments, words, strict=True)
                ),
            )


@operator(2, cpp="sort(«a, a + n→a + 1, a + n + 1»);")
def shifted_range(editor: Editor) -> Iterator[Edit]:
    """An array that is filled from 1 is sorted from 0, or the other way round."""
    for node in editor.nodes("call") if editor.language == "cpp" else ():
        if len(arguments := node.all("argument")) < 2 or editor.sort(arguments[0])[:1] != "[":
            continue
        begin, end = arguments[:2]
        if end.key.startswith(f"{begin.key}+"):
            yield together(
                0, (editor.put(each, editor.binary(each, "+", 1)) for each in (begin, end))
            )
        elif begin.key.endswith("+1") and end.key.endswith("+1"):
            yield together(0, (editor.put(each, each.parts[0]) for each in (begin, end)))
        elif begin.key.endswith("+1"):
            yield editor.put(end, editor.binary(end, "+", 1))


@operator(1.5, cpp="int dx[] = {0, 0, 1, «1→-1»};")
def direction_table(editor: Editor) -> Iterator[Edit]:
    """A table of steps has each step's opposite. One changed entry may make it so."""

    def opposite(step: str) -> str:
        return step if step == "0" else step[1:] if step[0] == "-" else f"-{step}"

    def is_balanced(table: list[str]) -> bool:
        return Counter(table) == Counter(map(opposite, table))

    for node in editor.nodes("list"):
        steps = [part.key.removeprefix("+") for part in node.parts]
        if (
            len(steps) in (4, 8)
            and all(re.fullmatch(r"-?\w+", step) for step in steps)
            and not is_balanced(steps)
        ):
            for at, part in enumerate(node.parts):
                for new in sorted({"0", *map(opposite, steps)}):
                    if is_balanced([*steps[:at], new, *steps[at + 1 :]]):
                        yield editor.put(part, new)
