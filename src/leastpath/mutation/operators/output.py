"""Edits of what is printed, and of how it is laid out."""

import difflib
import re
from collections.abc import Iterator
from itertools import combinations

from leastpath.mutation import effects
from leastpath.mutation.edit import Edit, together
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax.nodes import Node

_WORDS = re.compile(r"(?:\\.|%[-\d.]*[a-zA-Z]+|\s)*([^\\%{}]*[^\\%{}\s])")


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
    literals = [
        n
        for n in editor.nodes("string", "char")
        if not n.parts
        and n.owner.kind not in ("compare", "index")
        and n.text[0] in "'\""
        and not effects.reads(n.owner)
    ]
    cased = []
    for node in literals:
        if not (found := _WORDS.match(node.text, 1, len(node.text) - 1)):
            continue
        for answer in editor.clues.answers:
            likeness = difflib.SequenceMatcher(None, found[1].lower(), answer.lower()).ratio()
            if node.kind == "string" or len(answer) == 1:
                new = node.text[: found.start(1)] + answer + node.text[found.end(1) :]
                yield editor.retyped(node, new, 1 - likeness + 0.6 * (not effects.is_printed(node)))
        cased.append((node, found))
        for letter in (
            dict.fromkeys("".join(editor.clues.answers)[:12]) if len(found[1]) == 1 else ()
        ):
            yield editor.retyped(node, node.text.replace(found[1], letter, 1), 1.6)
    for change in (str.upper, str.capitalize, str.lower):
        edits = [
            editor.retyped(node, node.text.replace(found[1], change(found[1]), 1))
            for node, found in cased
            if found[1] != change(found[1]) and found[1].isalpha() and len(found[1]) > 1
        ]
        yield from [together(0.3, edits)] if edits else ()
    for statement in _prints(editor):
        for node in effects.printed(statement) or ():
            is_alone = node.kind in ("number", "name", "unary", "index") and editor.may_be(
                node, "int"
            )
            for answer in (
                editor.clues.answers
                if is_alone and not statement.text.startswith(("printf", "fprintf"))
                else ()
            ):
                yield editor.put(
                    node, editor.literal(answer), 1 if node.kind in ("number", "unary") else 2.2
                )
    for node in editor.nodes("number"):
        for answer in (
            editor.clues.answers if node.owner.kind in ("return", "assign", "choice") else ()
        ):
            if re.fullmatch(r"-?\d{1,9}", answer):
                yield editor.put(node, answer, 2)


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
    2.1, cpp='cout << «n→n << " "» << m;', python="print(«a→*a»)", pascal="writeln(«n→n, ' '», m)"
)
def separator(editor: Editor) -> Iterator[Edit]:
    for statement in _prints(editor):
        values, call = effects.printed(statement) or [], statement.parts[0]
        is_stream = call.kind == "arithmetic"
        for at, node in enumerate(values):
            is_blank = node.text == "endl" or bool(re.fullmatch(r"""['"](\\n| )['"]""", node.text))
            if is_blank and is_stream:
                yield editor.put(node.owner, node.owner.parts[0], 0.3)._replace(
                    old=node.text, new=""
                )
            elif node.kind == "string" and node.text[0] in "'\"":
                inner, quote = node.text[1:-1], node.text[0]
                news = [f"{inner} ", inner.replace(" ", ""), re.sub(r"(%\w+)(?=%)", r"\1 ", inner)]
                news += [inner.removesuffix("\\n"), f"{inner}\\n"] * (editor.language != "pascal")
                yield from (
                    editor.retyped(node, quote + new + quote, 0.3)
                    for new in news
                    if new or is_blank
                )
            if is_blank or (values[at + 1 :] and values[at + 1].text in ("endl", '" "', "' '")):
                continue
            if is_stream or (
                (editor.language == "pascal" and node is call.parts[-1])
                or (editor.language == "pascal" and values[at + 1 :])
            ):
                yield editor.retyped(
                    node, f'{node.text} << " "' if is_stream else f"{node.text}, ' '"
                )
            elif (
                editor.language == "python"
                and call.word == "print"
                and node.kind != "other"
                and node is values[-1]
            ):
                yield from (
                    editor.retyped(node, f'{node.text}, {key}=""', 0.5) for key in ("end", "sep")
                )
                if editor.sort(node)[:1] in ("[", "") and node.kind in ("name", "call", "index"):
                    yield editor.retyped(node, f"*{node.text}")
            elif editor.language == "java" and call.word == "print":
                yield editor.put(node, editor.binary(node, "+", '" "'))
    for node in editor.nodes("string"):
        if node.owner.word == "join" or node.owner.word in ("end", "sep"):
            yield from (
                editor.retyped(node, editor.quoted(new, node), 0.2) for new in ("", " ", "\\n")
            )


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
