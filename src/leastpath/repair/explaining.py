"""Say in a sentence what a fix changes, and how that bears on where the fault showed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from leastpath.mutation import effects
from leastpath.mutation.edit import Edit
from leastpath.mutation.operators import room
from leastpath.mutation.syntax import tree
from leastpath.mutation.syntax.nodes import LOOPS
from leastpath.mutation.syntax.tree import Tree
from leastpath.results.report import Fault, Fix
from leastpath.running.sources import Source
from leastpath.text.messages import Catalog, Message, joined, shortened

say = Catalog(__file__)


def _quoted(code: str) -> str:
    return shortened(" ".join(code.split()).removesuffix(";"), 60)


def explained(
    fix: Fix,
    source: Source,
    made: Sequence[Edit],
    fault: Fault | None,
    is_left: Callable[[Fault], bool],
) -> Fix:
    """`is_left` says whether the mended program has the fault still."""
    said = [say(f"edit-{e.kind}", old=_quoted(e.old), new=_quoted(e.new)) for e in made]
    parsed = tree.parse(source.text, source.language.name)
    if fault and fault.kind != "warning" and fault.line not in fix.lines and parsed:
        said.append(_link(parsed, made[0], fault, fix.lines[0], is_left))
    return replace(fix, reason=joined(*dict.fromkeys(said)))


def shared_name(parsed: Tree, edit: Edit, line: int) -> str | None:
    """A variable that is used on the line, and declared or given a value where the edit is."""
    edited = {*map(parsed.line, edit.places(parsed.text))}
    given = {node.base for node in effects.assigned(parsed.root)}
    for variable in parsed.variables:
        homes = (use for use in variable.uses if use is variable.name or use in given)
        sizes = variable.name.inside("declare")
        constants = (parsed.variable(name) for name in (sizes.walk("name") if sizes else ()))
        homes_too = (each.name for each in constants if each and each.is_constant)
        is_set = any(parsed.line(use.start) in edited for use in (*homes, *homes_too))
        if is_set and any(parsed.line(use.start) == line for use in variable.uses):
            return variable.name.text
    return None


def _link(
    parsed: Tree, edit: Edit, fault: Fault, mended: int, is_left: Callable[[Fault], bool]
) -> Message:
    name = shared_name(parsed, edit, seen := fault.line)
    is_plain = fault.kind == "time" or (name and edit.kind in room.KINDS)  # so it needs no build
    if not is_plain and is_left(fault):
        return say("link-none", seen=seen)
    if name:
        return say("link-variable", seen=seen, mended=mended, name=name)
    for node in parsed.root.walk("if", *LOOPS):
        if parsed.line(node.start) == mended < seen <= parsed.line(node.end):
            return say("link-control", seen=seen, mended=mended)
    return say("link-plain", seen=seen, mended=mended)
