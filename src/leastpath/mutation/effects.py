"""What a statement does beyond its variables: read, print, leave, or reach files and commands."""

import re
from collections.abc import Iterator

from leastpath.mutation.syntax.nodes import SIMPLE, Node
from leastpath.mutation.syntax.tree import Tree

_PRINTS = re.compile(r"f?printf?|println|f?puts|putchar|write(ln)?")
_READS = re.compile(r"input|f?scanf|f?gets|getline|getchar|read\w*|next[A-Z]\w*|next")
_EXITS = re.compile(r"(sys\.|System\.)?(exit|halt|quit)\b")
_OUTSIDE = re.compile(
    r"(?i)_?[a-z]{0,3}open(_s)?|system|exec(v|l|ute)?\w{0,7}|eval|spawn\w*|remove(dirs)?|unlink"
    r"|rename|assign(file)?|erase|rm(dir|tree)|run|call|check_(call|output)|kill(pg)?|truncate"
    r"|[io]?fstream|File\w*|Paths?|PrintWriter|PrintStream|ProcessBuilder|RandomAccessFile"
)
_OF_COLLECTIONS = ("remove", "assign", "erase")
_MODULES = ("os", "shutil", "subprocess", "Files", "Paths")


def streamed(node: Node, sign: str) -> list[Node]:
    """Of `cout << a << b`, all three."""
    if node.kind != "arithmetic" or node.word != sign:
        return []
    return [*(streamed(node.parts[0], sign) or node.parts[:1]), node.parts[-1]]


def printed(statement: Node) -> list[Node] | None:
    """What a statement prints, or None if it is no printing."""
    if statement.kind != "effect":
        return None
    if (value := statement.parts[0]).kind == "call" and _PRINTS.fullmatch(value.word):
        return value.all("argument")
    return streamed(value, "<<")[1:] or None


def is_printed(node: Node) -> bool:
    return bool((statement := node.inside("effect")) and printed(statement) is not None)


def is_read_into(node: Node) -> bool:
    owner = node.owner
    if owner.word == ">>" and node is not owner.parts[0]:
        return not any(True for _ in owner.above("assign", "declarator", "return", "index"))
    is_argument = node.role == "argument" and bool(_READS.fullmatch(owner.word))
    return is_argument or (owner.kind, owner.word) == ("unary", "&")


def reads(statement: Node) -> bool:
    calls = any(_READS.fullmatch(call.word) for call in statement.walk("call"))
    return calls or any(each.word == "cin" for each in statement.walk("name", "word"))


def ends_flow(statement: Node) -> bool:
    is_exit = statement.kind in SIMPLE and bool(_EXITS.match(statement.text))
    return statement.kind in ("return", "jump") or is_exit


def assigned(statement: Node) -> Iterator[Node]:
    """The variables, elements and members to which it gives a value."""
    for node in statement.walk("name", "index", "member"):
        owner = node.owner
        is_left = node.role == "left" and owner.kind == "assign"
        is_unpacked = owner.kind == "list" and owner.role == "left"
        is_stepped = owner.kind == "step" or (
            owner.word in ("inc", "dec") and node is owner.parts[1]
        )
        if is_left or is_unpacked or is_stepped or is_read_into(node):
            yield node


def guarded(tree: Tree) -> list[Node]:
    """What decides which file is opened or which command is run. No edit may touch it."""
    found = [node for node in tree.root.walk("call", "declare") if _is_outside(node, tree)]
    for call in found:  # it grows as it is read
        for variable in filter(None, map(tree.variable, call.walk("name"))):
            if variable.sort not in ("text", "[char", "[text", ""):
                continue
            body = variable.scope.get("body") if variable.scope.kind == "function" else None
            if body and not body.holds(variable.name):  # a parameter
                callers = (n for n in tree.root.walk("call") if n.word == variable.scope.word)
                found += [node for node in callers if node not in found]
            homes = (
                use.inside("assign", "declarator", "macro")
                for use in variable.uses
                if use.role != "argument"
            )
            given = [home for home in homes if home and home.parts[0].base in variable.uses]
            found += [home for home in given if home not in found]
    return found


def _is_outside(node: Node, tree: Tree) -> bool:
    if node.kind == "declare":
        return bool((type := node.get("type")) and type.text.endswith("fstream"))
    holder = node.get("object")
    if holder and holder.word in _MODULES:
        return node.word not in ("read", "fstat", "write")
    is_own = node.word in tree.functions and not holder
    is_harmless = holder and node.word in (*_OF_COLLECTIONS, *tree.functions)
    is_wrapping = node.word.startswith("Print") and "System.out" in node.text
    return bool(_OUTSIDE.fullmatch(node.word)) and not (is_own or is_harmless or is_wrapping)
