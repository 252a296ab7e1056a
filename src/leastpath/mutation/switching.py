"""Put many edits, and probes, into one text. A switch that is set at run time chooses an edit.

Each edit and each probe has lines of its own, so that what a compiler refuses can be dropped.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from leastpath.mutation.edit import Change, Edit
from leastpath.mutation.probes import Probe
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import SIMPLE, Node
from leastpath.mutation.syntax.tree import Tree

Site = tuple[Node, str]  # a "statement", a "condition", a "value", a "step", or "before" or "after"
Owner = tuple[str, int]  # "edit" or "probe", and its number
_OPEN, _CLOSE = "\0", "\1"
# How each kind of site opens, has an edit, and closes with what was written.
_C = {
    "statement": ("", "if ({switch} == {number}) {{ {text}\n}} else", "{{ {text} }}"),
    "condition": ("(", "{switch} == {number} ? !!({text}\n) :", "!!({text}))"),
    "value": ("(", "{switch} == {number} ? ({text}\n) :", "({text}))"),
    "step": ("(", "{switch} == {number} ? (void) ({text}\n) :", "(void) ({text}))"),
    "gap": ("", "if ({switch} == {number}) {{ {text}\n}}", ""),
}
# g++ takes seconds over a hundred nested `?:`, and no time over as many `||`.
_CPP = _C | {
    "condition": ("(", "({switch} == {number} && ({text}\n)) ||", "({unswitched} && ({text})))")
}
_PASCAL = {
    "statement": ("", "if {switch} = {number} then begin {text}\nend else", "begin {text} end"),
    "condition": ("(", "({switch} = {number}) and ({text}\n) or", "{unswitched} and ({text}))"),
    "gap": ("", "if {switch} = {number} then begin {text}\nend;", ""),
}
_LOOP_TEST = re.compile(r"\bwhile\s*\((?!\s*true)|\bfor\s*\([^;:]*;(?!\s*;)")
_SLACK = re.compile(r"[ \t]*;?[ \t]*(?://.*)?")


class Sites:
    """Where a compiled program can choose among edits as it runs."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    @cached_property
    def _spans(self) -> list[tuple[int, int, Site]]:
        """The smallest first."""
        tree, found = self._tree, []
        for node in tree.statements:
            if node.kind != "declare" and not node.has("macro"):
                start = len(tree.text[: node.start].rstrip(" \t").removesuffix("\n"))
                slack = _SLACK.match(tree.text, node.end) if node.role == "statement" else None
                found.append((start, slack.end() if slack else node.end, (node, "statement")))
        for node in tree.root.walk():
            if (kind := self._kind_of(node)) and node.inside("block") and not node.inside("macro"):
                found.append((node.start, node.end, (node, kind)))
        return sorted(found, key=lambda span: span[1] - span[0])

    def _kind_of(self, node: Node) -> str:
        owner, tree = node.parent or node, self._tree
        if node.role == "test" and owner.kind in ("if", "while", "do", "for"):
            return "condition" if node.kind not in ("bool", "number", "declare") else ""
        if tree.language == "pascal" or node.kind in ("list", "lambda", "other"):
            return ""
        if node.role == "step" and tree.is_c:
            return "step"
        if node.role == "argument" and owner.kind == "macro-loop":
            return "value"
        if node.role == "right" and owner.role == "init":
            return "value"
        home = node.inside("declare") if node.role in ("value", "argument") else None
        is_given = home and "declarator" in (owner.kind, owner.owner.kind) and owner.kind != "call"
        is_fixed = home and re.match(r"[\w\s]*\b(const|static|constexpr)\b", home.text)
        is_plain = (
            tree.sort(node) in sorts.SCALARS or tree.language == "java" or node.kind == "name"
        )
        declared = tree.variable(owner.parts[0]) if owner.kind == "declarator" else None
        is_plain |= bool(declared and declared.sort in (*sorts.NUMBERS, "bool"))
        is_array = node.kind == "string" and owner.parts[0].kind == "declarator"
        return "value" if is_given and is_plain and not (is_fixed or is_array) else ""

    def _gap(self, at: int) -> Site | None:
        blocks = (
            block
            for block in self._tree.root.walk("block")
            if (own := block.statements)
            if block.start < at < block.end or own[0].start <= at <= own[-1].end
        )
        if block := min(blocks, key=lambda each: len(each.text), default=None):
            earlier = [each for each in block.statements if each.end <= at]
            site = (earlier[-1], "after") if earlier else (block.statements[0], "before")
            return site if site[0] in self._tree.statements else None
        return None

    def _run(self, change: Change) -> list[Node]:
        """The statements of one block that the change spans, if it spans several."""
        first = next((n for n in self._tree.statements if n.start == change.start), None)
        if not first or first.role != "statement":
            return []
        run = [n for n in first.owner.statements if change.start <= n.start and n.end <= change.end]
        is_exact = len(run) > 1 and run[-1].end == change.end
        return (
            run if is_exact and all(each.kind not in ("declare", "other") for each in run) else []
        )

    def of(self, edit: Edit) -> dict[Site, str] | None:
        """What the edit makes of each site. None if it needs a build of its own."""
        homes: dict[Change, Site] = {}
        found: dict[Site, str] = {}
        for change in edit.changes:
            if run := self._run(change):
                found |= {(node, "statement"): change.new * (node is run[0]) for node in run}
                continue
            spans = (
                site
                for start, end, site in self._spans
                if start <= change.start and change.end <= end
            )
            site = self._gap(change.start) if change.start == change.end else next(spans, None)
            if site is None:
                return None
            homes[change] = site
        wholes = [site for site in homes.values() if site[1] not in ("before", "after")]
        grouped: defaultdict[Site, list[Change]] = defaultdict(list)
        for change, site in homes.items():
            around = (each for each in wholes if each[0].holds(site[0]) and each[0] is not site[0])
            grouped[max(around, key=lambda each: len(each[0].text), default=site)].append(change)
        for (node, kind), changes in grouped.items():
            if kind in ("before", "after"):
                found[node, kind] = "\n".join(change.new for change in changes)
            else:
                own = (
                    Change(max(c.start - node.start, 0), c.end - node.start, c.new) for c in changes
                )
                found[node, kind] = Edit(0, tuple(own)).applied(node.text)
        return found


class Switched:
    """After making one: `text`, and the `owners` of its lines."""

    def __init__(
        self, tree: Tree, edits: Mapping[int, Mapping[Site, str]], probes: Mapping[int, Probe]
    ) -> None:
        self._tree, self._language = tree, tree.language
        self._prefix = "LeastpathProbe." if tree.language == "java" else "leastpath_"
        self._statements = {*tree.statements}
        self._choices: defaultdict[Site, dict[int, str]] = defaultdict(dict)
        for number, sites in edits.items():
            for site, text in sites.items():
                self._choices[site][number] = text
        self._probes: defaultdict[tuple[Node, str], dict[int, Probe]] = defaultdict(dict)
        for number, probe in probes.items():
            self._probes[probe.node, probe.kind][number] = probe
        self.text, self.owners = _unmarked(self._rendered(tree.root))

    def _owned(self, owner: str, number: int, text: str) -> str:
        if self._language == "python":
            return text
        return f"\n{_OPEN}{owner} {number}{_OPEN}{text}{_CLOSE}\n"

    def _rendered(self, node: Node) -> str:
        text, at = "", node.start
        for part in node.parts:
            if at <= part.start and part.end <= node.end:
                text += self._tree.text[at : part.start] + self._rendered(part)
                at = part.end
        text += self._tree.text[at : node.end]
        if node in self._statements:
            return self._statement(node, text)
        if self._language == "java" and node.kind == "declarator":
            return text + _java_default(self._tree, node)
        for number in self._probes.get((node, "test"), ()):
            notes = (
                f"{each} {'and' if self._language in ('python', 'pascal') else '&&'} "
                for each in self._notes(node, "scope")
            )
            inner = f"{''.join(notes)}({text})"
            inner = f"!!({inner})" if self._tree.is_c else inner
            text = self._call(number, "test", inner)
        for number in self._probes.get((node, "operand"), ()):
            text = self._call(number, "seen", f"({text})")
        for kind in ("condition", "value", "step"):
            text = self._chosen((node, kind), kind, text)
        return text

    def _call(self, number: int, name: str, *arguments: str) -> str:
        listed = ", ".join([str(2 * number), *arguments])
        return self._owned("probe", number, f"{self._prefix}{name}({listed})")

    def _notes(self, node: Node, kind: str) -> list[str]:
        def note(number: int, probe: Probe) -> str:
            if self._language == "python":  # the name may be unbound
                return self._call(number, "note", f"lambda: {probe.term}")
            if self._tree.is_c and probe.sort == "text":
                return self._call(number, "text", f"{probe.term}.c_str()")
            is_proxy = self._language == "cpp" and probe.sort == "bool"  # in a vector<bool>
            return self._call(number, "note", f"(bool) {probe.term}" if is_proxy else probe.term)

        return [note(*each) for each in self._probes.get((node, kind), {}).items()]

    def _fuelled(self, text: str) -> str:
        """Java cannot stop a thread, so an edited loop counts its own steps."""
        counted = rf"\g<0> {self._prefix}test({1 << 20}, true) && "
        return _LOOP_TEST.sub(counted, text) if self._language == "java" else text

    def _chosen(self, site: Site, kind: str, written: str) -> str:
        if not (choices := self._choices.get(site)):
            return written
        opening, choice, closing = {"pascal": _PASCAL, "cpp": _CPP}.get(self._language, _C)[kind]
        switch = f"{self._prefix}edit"
        lines = (
            self._owned(
                "edit",
                number,
                choice.format(switch=switch, number=number, text=self._fuelled(text)),
            )
            for number, text in choices.items()
        )
        both, unequal = (" and ", "<>") if self._language == "pascal" else (" && ", "!=")
        unswitched = both.join(f"({switch} {unequal} {number})" for number in choices)
        return opening + "".join(lines) + closing.format(text=written, unswitched=unswitched)

    def _statement(self, node: Node, text: str) -> str:
        reach = [self._call(number, "reach") for number in self._probes.get((node, "reach"), ())]
        before, after = [*self._notes(node, "scope"), *reach], self._notes(node, "result")
        if self._language == "python":
            margin = self._tree.text[self._tree.text.rfind("\n", 0, node.start) + 1 : node.start]
            parting = "; " if node.kind in SIMPLE else f"\n{margin}"
            return parting.join([*before, text, *after]) if node.role == "statement" else text
        first, last = (self._chosen((node, side), "gap", "") for side in ("before", "after"))
        ahead, behind = ("".join(f"{call};" for call in calls) for calls in (before, after))
        chosen = self._chosen((node, "statement"), "statement", text)
        if (whole := f"{first}{ahead}{chosen}{behind}{last}") == text:
            return text
        if self._language == "pascal":
            return f" begin {first}{ahead} {chosen}; {behind}{last} end"
        return whole if node.role == "statement" else f"{{ {whole} }}"


def _java_default(tree: Tree, declarator: Node) -> str:
    """With a first value for every variable, no edit can leave one that javac finds unassigned."""
    variable, home = tree.variable(declarator.parts[0]), declarator.owner
    if not variable or variable.value or home.role != "statement" or variable.is_constant:
        return ""
    if any(use.inside("lambda") for use in variable.uses):
        return ""
    is_object = variable.sort[0] in "[{.t" if variable.sort else True
    is_object |= bool(variable.type and variable.type.text[0].isupper())
    return " = null" if is_object else " = false" if variable.sort == "bool" else " = 0"


def _unmarked(marked: str) -> tuple[str, dict[int, Owner]]:
    owners: dict[int, Owner] = {}
    lines, opened = [], list[Owner]()
    for number, line in enumerate(marked.split("\n"), start=1):
        if line.startswith(_OPEN):
            _, name, line = line.split(_OPEN)
            opened.append((name.split()[0], int(name.split()[1])))
        if opened:
            owners[number] = opened[-1]
        if line.endswith(_CLOSE):
            opened.pop()
        lines.append(line.removesuffix(_CLOSE))
    return "\n".join(lines), owners


def refused(log: str, file_name: str, owners: Mapping[int, Owner], shift: int) -> set[Owner]:
    """Those that a compiler's log blames. `shift` lines were put in ahead of them."""
    place = rf"(?m)^{re.escape(file_name)}[:(](\d++)(?![\d:,) ]*(?:[Ww]arning|[Nn]ote))"
    lines = {int(line) - shift for line in re.findall(place, log)}
    return {owners[line] for line in lines if line in owners}
