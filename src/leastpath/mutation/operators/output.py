"""Edits of what is printed, and of how it is laid out."""

import difflib
import re
from collections.abc import Iterator
from itertools import combinations, product, zip_longest

from leastpath.mutation import effects
from leastpath.mutation.edit import Change, Edit, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax.nodes import Node

_WORDS = re.compile(r"(?:\\.|%[-\d.]*[a-zA-Z]+|\s)*([^\\%{}]*[^\\%{}\s])")
_FIELDS = re.compile(r"%[-\d.]*(?:I64)?[a-zA-Z]+|\{[^{}]*\}")


def _prints(editor: Editor) -> list[Node]:
    return [each for each in editor.statements if effects.printed(each) is not None]


@operator(
    1.3,
    True,
    python="print(«'NO'→'yes'»)",
    c='printf(«"Yse\\n"→"yes\\n"»);',
    java="System.out.println(«n→-1»);",
)
def printed_word(editor: Editor) -> Iterator[Edit]:
    yield from _other_words(editor)
    answers = editor.clues.answers
    for statement in _prints(editor):
        if statement.text.startswith(("printf", "fprintf")):  # its format wants a number
            continue
        for node, answer in product(effects.printed(statement) or (), answers):
            if node.kind in ("number", "unary", "name", "index") and editor.may_be(node, "int"):
                cost = 1 if node.kind in ("number", "unary") else 2.2
                yield editor.put(node, editor.literal(answer), cost)
    for node, answer in product(editor.nodes("number"), answers):
        if node.owner.kind in ("return", "assign", "choice") and re.fullmatch(r"-?\d{1,9}", answer):
            yield editor.put(node, answer, 2)


def _other_words(editor: Editor) -> Iterator[Edit]:
    """The words of a literal change, and its formats and line ends stay."""
    words: dict[Node, re.Match[str]] = {}
    for node in editor.nodes("string", "char"):
        is_plain = not node.parts and node.text[0] in "'\""
        is_shown = node.owner.kind not in ("compare", "index") and not effects.reads(node.owner)
        if is_plain and is_shown and (found := _WORDS.match(node.text, 1, len(node.text) - 1)):
            words[node] = found

    def reworded(node: Node, new: str, cost: float = 0) -> Edit:
        start, end = words[node].span(1)
        return editor.retyped(node, node.text[:start] + new + node.text[end:], cost)

    olds = {node: found[1] for node, found in words.items()}
    for node, old in olds.items():
        for answer in editor.clues.answers:
            likeness = difflib.SequenceMatcher(None, old.lower(), answer.lower()).ratio()
            if node.kind == "string" or len(answer) == 1:
                yield reworded(node, answer, (1 if effects.is_printed(node) else 1.6) - likeness)
        for at in range(len(old)) if 1 < len(old) < 9 and effects.is_printed(node) else ():
            if old[at] != old[at - 1 : at] and not old.isalpha():  # a sign or a digit too many
                yield reworded(node, old[:at] + old[at + 1 :], 1.5)
        if len(old) == 1:
            yield from (reworded(node, each, 1.6) for each in "".join(editor.clues.answers)[:12])
    whole = {node: old for node, old in olds.items() if old.isalpha() and len(old) > 1}
    for change in (str.upper, str.capitalize, str.lower):
        if edits := [
            reworded(node, change(old)) for node, old in whole.items() if old != change(old)
        ]:
            yield together(0.3, edits)


@operator(1.5, python="«print(x)\n→»print(n)", cpp="«cout << x;\ncout << m;\n→»cout << n;")
def leftover_print(editor: Editor) -> Iterator[Edit]:
    removals = [editor.removed(each) for each in _prints(editor) if each.role == "statement"]
    yield from removals
    for count in (2, 3) if len(removals) < 8 else ():
        yield from (together(0.6 * count, chosen) for chosen in combinations(removals, count))
    for loop in editor.statements:
        inner = [each for each in editor.statements if loop.holds(each) and each.kind == "effect"]
        if loop.get("body") and inner and all(effects.printed(each) is not None for each in inner):
            yield editor.removed(loop, 0.5)
            if (after := editor.neighbour(loop, 1)) and effects.printed(after) is not None:
                yield together(0.8, [editor.removed(loop), editor.removed(after)])


@operator(
    1.4,
    python="x = int(input(«'N = '→»))\nprint(«'Sum:', →»x)",
    c='«printf("N = ");\n→»scanf("%d", &n);\nprintf("«Sum: %d\\n→%d\\n»", n);',
    cpp='cout << «"Sum: " << →»n;',
    java='System.out.println(«"Sum: " + →»n);',
    pascal="writeln(«'Sum: ', →»n)",
)
def prompt_or_label(editor: Editor) -> Iterator[Edit]:
    """Words for a person to read. Whoever wrote one has mostly written several."""
    prompts = list(_prompts(editor))
    labels = [edit for statement in _prints(editor) for edit in _labels(editor, statement)]
    yield from (*prompts, *labels)
    for group in (prompts, labels, prompts + labels):
        if len(group) > 1:
            yield together(0.3, group)


def _is_wording(node: Node) -> bool:
    text = re.sub(r"\\.", "", _FIELDS.sub("", node.text.removeprefix("f")))
    return node.kind == "string" and bool(re.search(r"[\w:=]", text))


def _cut(start: int, end: int, words: Node) -> Edit:
    return Edit(0, (Change(start, end, ""),), words.text)


def _prompts(editor: Editor) -> Iterator[Edit]:
    for call in editor.nodes("call"):
        if call.word == "input" and editor.language == "python":
            yield from (_cut(each.start, each.end, each) for each in call.all("argument"))
    for statement in _prints(editor):
        words = list(filter(_is_wording, effects.printed(statement) or ()))
        if words and (after := editor.neighbour(statement, 1)) and effects.reads(after):
            yield editor.removed(statement)._replace(old=words[0].text)


def _labels(editor: Editor, statement: Node) -> Iterator[Edit]:
    values = effects.printed(statement) or []
    if not values or ((after := editor.neighbour(statement, 1)) and effects.reads(after)):
        return
    first = values[0]
    while first.kind == "arithmetic" and first.word == "+":
        values, first = first.operands, first.parts[0]
    if not _is_wording(first):
        return
    if field := _FIELDS.search(first.text):
        start = first.start + len(first.text) - len(first.text.lstrip("f")) + 1
        yield _cut(start, first.start + field.start(), first)
    elif values[1:] and not _is_blank(values[1]):
        yield _cut(first.start, values[1].start, first)


@operator(
    2.1, cpp='cout << «n→n << " "» << m;', python="print(«a→*a»)", pascal="writeln(«n→n, ' '», m)"
)
def separator(editor: Editor) -> Iterator[Edit]:
    for statement in _prints(editor):
        values, call = effects.printed(statement) or [], statement.parts[0]
        for node, following in zip_longest(values, values[1:]):
            if _is_blank(node) and call.kind == "arithmetic":
                yield editor.put(node.owner, node.owner.parts[0], 0.3)
            elif node.kind == "string" and node.text[0] in "'\"":
                yield from _respaced(editor, node)
            if not (_is_blank(node) or (following and _is_blank(following))):
                yield from _parted(editor, call, node)
    for node in editor.nodes("string"):
        if node.owner.word in ("join", "end", "sep"):
            yield from (
                editor.retyped(node, editor.quoted(new, node), 0.2) for new in ("", " ", "\\n")
            )


def _is_blank(node: Node) -> bool:
    return node.text == "endl" or (node.text[1:-1] in (" ", "\\n") and not node.parts)


def _respaced(editor: Editor, node: Node) -> Iterator[Edit]:
    inner = node.text[1:-1]
    news = [f"{inner} ", inner.replace(" ", ""), re.sub(r"(%\w+)(?=%)", r"\1 ", inner)]
    if editor.language != "pascal":
        news += [inner.removesuffix("\\n"), f"{inner}\\n"]
    unlike = " " if editor.clues.is_lined else "\\n"
    return (
        editor.retyped(node, editor.quoted(new, node), 0.3 + 0.4 * (new == inner + unlike))
        for new in news
        if new or _is_blank(node)
    )


def _parted(editor: Editor, call: Node, node: Node) -> Iterator[Edit]:
    """From whatever is printed after it."""
    if call.kind == "arithmetic":
        parting = "\\n" if editor.clues.is_lined else " "
        yield editor.retyped(node, f'{node.text} << "{parting}"')
    elif editor.clues.is_lined and editor.language != "python":
        return  # that is the other word for printing
    elif editor.language == "pascal":
        yield editor.retyped(node, f"{node.text}, ' '")
    elif call.word == "print" and editor.language == "java":
        yield editor.put(node, editor.binary(node, "+", '" "'))
    elif call.word == "print" and node is call.parts[-1] and node.kind != "other":
        yield from (editor.retyped(node, f'{node.text}, {key}=""', 0.5) for key in ("end", "sep"))
        if editor.sort(node)[:1] in ("[", "") and node.kind in ("name", "call", "index"):
            yield editor.retyped(node, f"*{node.text}")


@operator(
    1.9,
    c='printf(«"%d"→"%lld"», x);',
    pascal="writeln(«x / 2→x / 2:0:9»)",
    cpp="double d; «cout→cout << fixed << setprecision(9)» << d;",
)
def number_format(editor: Editor) -> Iterator[Edit]:
    for node in editor.nodes("string"):
        news = [re.sub(r"\.\d(l?f)", r".9\1", node.text)]
        if editor.tree.is_c and node.owner.word.endswith(("printf", "scanf")):
            news += [re.sub(r"%(l|I64)?[di]", "%lld", node.text), node.text.replace("%lld", "%d")]
            news += [node.text.replace("%f", "%lf"), node.text.replace("%c", " %c")]
        yield from (editor.retyped(node, new) for new in news if new != node.text)
    for node in editor.nodes("number"):
        is_decimals = node.role == "width" or node.owner.word in (
            "setprecision",
            "precision",
            "round",
        )
        if is_decimals and node is node.owner.parts[-1] and node.text in "12345":
            yield editor.put(node, 9, -0.3)
    for statement in _prints(editor):
        for node in effects.printed(statement) or ():
            if (
                editor.language == "pascal"
                and editor.sort(node) == "real"
                and editor.text[node.end] != ":"
            ):
                yield editor.retyped(node, f"{node.text}:0:9")
            elif (
                editor.language == "cpp"
                and node.word == "setprecision"
                and "fixed" not in editor.text
            ):
                yield editor.retyped(node, f"fixed << {node.text}")
        stream = effects.streamed(statement.parts[0], "<<")
        if (
            stream
            and "fixed" not in editor.text
            and editor.has_header("iomanip")
            and re.search("double|float|sqrt|pow|ceil|floor", editor.text)
        ):
            for digits in (9, 0):
                yield editor.retyped(
                    stream[0],
                    f"{stream[0].text} << fixed << setprecision({digits})",
                    0.5 + 0.1 * (not digits),
                )


@operator(
    2.9,
    python="print('A«0→»' + «str(n)→str(n).zfill(3)»)",
    c='printf(«"%d:%d"→"%02d:%02d"», n, m);',
    cpp="cout << «n→setw(2) << setfill('0') << n»;",
)
def leading_zeros(editor: Editor) -> Iterator[Edit]:
    """Zeros that are typed before a number are right for only some lengths of it."""
    for statement, width in product(_prints(editor), (2, 3, 4)):
        strings = list(statement.walk("string"))
        for node in strings:
            text = re.sub(r"0*%(l*d)", rf"%0{width}\1", node.text)
            if node.text.startswith("f") or node.owner.word == "format":
                text = re.sub(r"0*\{([^{}:!]*)\}", rf"{{\1:0{width}d}}", text)
            if text != node.text:
                yield editor.retyped(node, text, width / 20)
        for edit in _padded(editor, statement, width):
            typed = (n for n in strings if n.end <= edit.changes[0].start and n.text[-2] == "0")
            yield together(width / 20, [edit, *[_unpadded(each, edit) for each in typed][-1:]])


def _unpadded(literal: Node, padding: Edit) -> Edit:
    if kept := literal.text[1:-1].rstrip("0"):
        return _cut(literal.start + 1 + len(kept), literal.end - 1, literal)
    return _cut(literal.start, padding.changes[0].start, literal)


def _padded(editor: Editor, statement: Node, width: int) -> Iterator[Edit]:
    if editor.language == "python":
        for node in statement.walk("call"):
            if node.word == "str":
                yield editor.retyped(node, f"{node.text}.zfill({width})")
    elif editor.language == "cpp" and editor.has_header("iomanip"):
        for node in effects.streamed(statement.parts[0], "<<")[1:]:
            if editor.sort(node) == "int" and node.has("name"):
                yield editor.retyped(node, f"setw({width}) << setfill('0') << {node.text}")
