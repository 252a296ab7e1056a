"""Drive the strict check from a problem's grammar."""

from collections.abc import Iterator
from typing import Any

from leastpath.core import strict
from leastpath.core.errors import say
from leastpath.core.grammar import Field, Grammar, Symbols
from leastpath.core.messages import Message


def breaches(data: bytes, grammar: Grammar) -> Iterator[Message]:
    for line, kind, details in strict.breaches(data, layout(grammar)):
        yield say("at-line", line=line, cause=say(f"strict-{kind}", **details))


def layout(grammar: Grammar) -> dict[str, Any]:
    """The grammar as the plain data that `strict` takes."""
    block = grammar.block
    return {
        "header": [_bounds(field) for field in grammar.header],
        "rows": grammar.rows and grammar.rows.name,
        "columns": grammar.columns.name,
    } | (
        {"alphabet": block.alphabet}
        if isinstance(block, Symbols)
        else {"field": _bounds(block.field)}
    )


def _bounds(field: Field) -> dict[str, object]:
    low, high = field.stated
    return {"name": field.name, "low": low, "high": high, "below": field.below and field.below.name}
