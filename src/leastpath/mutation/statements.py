"""Edits of whole statements: one dropped, or in Python moved into or out of a block."""

import ast
import warnings
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from leastpath.mutation.code import Code
from leastpath.mutation.edit import Change, Edit, replacing
from leastpath.mutation.sites import Site

DEEP_RECURSION = "import sys; sys.setrecursionlimit(10**6)\n"


def edits(code: Code, sites: Sequence[Site]) -> Iterator[Edit]:
    if code.family == "python":
        yield from _in_python(code)
    for site in sites:
        if site.role == "statement":
            last = site.last + (
                code.word(site.last + 1) == ";"
                and code.word(site.first - 1) in (";", "{", "}", "begin")
            )
            yield Edit(3.8, "statement", (replacing(code, site.first, last, ""),))


def _in_python(code: Code) -> Iterator[Edit]:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code.text)
    except (SyntaxError, ValueError, RecursionError):
        return
    lines = code.text.split("\n")
    starts = list(accumulate((len(line) + 1 for line in lines), initial=0))

    def shifted(node: ast.stmt, by: int) -> Edit:
        rows = (row for row in range(node.lineno - 1, node.end_lineno or 0) if lines[row].strip())
        blank = "\t" if "\n\t" in code.text else " "
        return Edit(
            3,
            "indent",
            tuple(Change(starts[row], starts[row] + max(-by, 0), blank * by) for row in rows),
        )

    for parent in ast.walk(tree):
        for block in (getattr(parent, part, None) for part in ("body", "orelse")):
            if not isinstance(block, list) or not block:
                continue
            for node in block:
                is_alone = not lines[node.lineno - 1][: node.col_offset].strip()
                if is_alone and not hasattr(node, "body") and node.lineno == node.end_lineno:
                    line = lines[node.lineno - 1]
                    new = "" if len(block) > 1 else line[: node.col_offset] + "pass"
                    yield Edit(
                        3.8,
                        "statement",
                        (Change(starts[node.lineno - 1], starts[node.lineno] - 1, new),),
                    )
            if isinstance(parent, ast.stmt) and len(block) > 1:
                yield shifted(block[-1], parent.col_offset - block[-1].col_offset)
            for before, node in pairwise(block):
                if (
                    isinstance(before, ast.For | ast.While | ast.If)
                    and before.body[0].lineno > before.lineno
                ):
                    yield shifted(node, before.body[0].col_offset - node.col_offset)
    if (
        "def " in code.text
        and "setrecursionlimit" not in code.text
        and "__future__" not in code.text
    ):
        yield Edit(1, "recursion", (Change(0, 0, DEEP_RECURSION),))
