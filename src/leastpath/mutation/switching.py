"""Put many edits in one build, behind a switch that is set at run time.

Each edit has a line of its own, so that those which the compiler refuses can be dropped.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from leastpath.mutation.code import Code
from leastpath.mutation.edit import Edit
from leastpath.mutation.sites import Site

SWITCH = "LEASTPATH_EDIT"
_C_PRELUDE = (
    "#include <stdlib.h>\n"
    "static signed leastpath_edit;\n"
    "__attribute__((constructor(101))) static void leastpath_start(void) "
    f'{{ leastpath_edit = atoi(getenv("{SWITCH}")); }}\n'
)
_JAVA_ENDING = (
    f'\nclass LeastpathSwitch {{ static final int EDIT = Integer.getInteger("{SWITCH}"); }}\n'
)
# How each role opens, has an edit, and closes with the original.
_C = {
    "statement": ("{", "if ({switch} == {number}) {{ {text}; }} else", "{{ {text}; }} }}"),
    "condition": ("(", "{switch} == {number} ? !!({text}) :", "!!({text}))"),
    "value": ("(", "{switch} == {number} ? ({text}) :", "({text}))"),
    "effect": ("(", "{switch} == {number} ? (void) ({text}) :", "(void) ({text}))"),
}
_PASCAL = {
    "statement": (
        "begin",
        "if {switch} = {number} then begin {text} end else",
        "begin {text} end end",
    ),
    "condition": ("(", "({switch} = {number}) and ({text}) or", "{unswitched} and ({text}))"),
    "value": ("(", "ord({switch} = {number}) * ({text}) +", "ord({unswitched}) * ({text}))"),
}


def site_of(edit: Edit, code: Code, sites: Sequence[Site]) -> Site | None:
    """The one that holds all of the edit, if any."""
    start, end = min(each.start for each in edit.changes), max(each.end for each in edit.changes)
    for site in sites:
        last = site.last + (site.role == "statement" and code.word(site.last + 1) == ";")
        if code.at(site.first).start <= start and end <= code.at(last).end:
            # Pascal works out every choice of a value, so none may divide by zero.
            is_risky = (
                code.family == "pascal"
                and site.role == "value"
                and re.search("(?i)div|mod", edit.applied(code.text)[start - 30 : end + 30])
            )
            return None if is_risky else site
    return None


def switched(code: Code, edits: Mapping[int, tuple[Edit, Site]]) -> tuple[str, dict[int, int]]:
    """The text, and the number of the edit that each of its lines holds."""
    by_site: defaultdict[Site, list[int]] = defaultdict(list)
    for number, (_, site) in edits.items():
        by_site[site].append(number)
    forms = _PASCAL if code.family == "pascal" else _C
    switch = "LeastpathSwitch.EDIT" if code.language == "java" else "leastpath_edit"
    text, position, owners = "", 0, {}
    if code.language in ("c", "cpp"):
        first_include = re.search(r"(?m)^[ \t]*#[ \t]*include.*\n", code.text)
        position = first_include.end() if first_include else 0
        text = code.text[:position] + _C_PRELUDE
    for site in sorted(by_site, key=lambda site: site.first):
        opening, choice, closing = forms[site.role]
        is_whole = site.role == "statement" and code.family == "c"  # its semicolon goes inside
        start, end = code.at(site.first).start, code.at(site.last + is_whole).end
        if start < position:
            continue
        text += f"{code.text[position:start]} {opening}\n"
        line = text.count("\n")
        for line, number in enumerate(by_site[site], start=line + 1):  # noqa: B020
            edited = Code(edits[number][0].applied(code.text[start:end], start), code.language)
            words = " ".join(edited.text[token.start : token.end] for token in edited.tokens)
            text += choice.format(switch=switch, number=number, text=words.removesuffix(";")) + "\n"
            owners[line] = number
        unswitched = f"(({switch} < {by_site[site][0]}) or ({switch} > {by_site[site][-1]}))"
        text += (
            closing.format(text=code.source(site.first, site.last) + "\n", unswitched=unswitched)
            + " "
        )
        position = end
    return text + code.text[position:] + _JAVA_ENDING * (code.language == "java"), owners


def refused(log: str, file_name: str, text: str, owners: Mapping[int, int]) -> set[int]:
    """The edits that a compiler's log blames."""
    place = rf"(?m)^{re.escape(file_name)}[:(](\d+)"
    lines = {int(line) for line in re.findall(rf"{place}(?![\d:,) ]*(?:[Ww]arning|Note))", log)}
    # C tells of an undeclared name only once. It stays so until the program next mentions it.
    for first, name in re.findall(rf"{place}.*'(\w+)' undeclared", log):
        for line, words in enumerate(text.split("\n")[int(first) :], start=int(first) + 1):
            if re.search(rf"\b{name}\b", words):
                if line not in owners:
                    break
                lines.add(line)
    return {owners[line] for line in lines if line in owners}
