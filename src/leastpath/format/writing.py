"""A case as a judge gives it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from leastpath.format.columns import Case
from leastpath.format.layout import Field, Line, Repeat, columns_of, decimal_text


def write(case: Case, body: Sequence[Line | Repeat]) -> bytes:
    return "\n".join([*_lines(body, case), ""]).encode()


def _lines(body: Sequence[Line | Repeat], row: Case) -> Iterator[str]:
    for item in body:
        if isinstance(item, Repeat):
            yield from _repeated(item, row)
            continue
        form = item.forms[row[item.choice] if item.choice else 0]
        words = [form.tag]
        for field in form.fields:
            values = _printable(field, row[field.name] if field.size else [row[field.name]])
            if field.letters:
                words += values
            else:
                words.append(_template(len(values)) % tuple(values))
        yield " ".join(filter(None, words))


def _repeated(block: Repeat, case: Case) -> Iterable[str]:
    first = block.body[0]
    if len(block.body) == 1 and isinstance(first, Line) and not first.forms[0].tag:
        fields = first.forms[0].fields
        if not any(field.size or field.letters for field in fields):  # the bulk of most inputs
            if not (count := len(case[fields[0].name])):
                return []
            values: list[object] = [None] * (count * len(fields))
            for at, field in enumerate(fields):
                values[at :: len(fields)] = _printable(field, case[field.name])
            return ["\n".join([_template(len(fields))] * count) % tuple(values)]
    names = [name for item in block.body for name in columns_of(item)]
    rows = zip(*(case[name] for name in names), strict=True)
    return (line for row in rows for line in _lines(block.body, dict(zip(names, row, strict=True))))


def _template(count: int) -> str:
    """One formatting of many numbers takes half the time of one each."""
    return ("%s " * count)[:-1]


def _printable(field: Field, values: Sequence[Any]) -> Sequence[Any]:
    return [decimal_text(units, field.decimals) for units in values] if field.decimals else values
