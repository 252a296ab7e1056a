"""What a declaration comes to, as plain data. Exported validators carry this file."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from leastpath.format.expressions import Expression


class Field(NamedTuple):
    """A value, or with a `size` an array of them."""

    name: str
    size: Expression | None = None
    is_implied: bool = False  # its size is a name that only the line's length gives
    letters: str = ""
    decimals: int = 0


class Form(NamedTuple):
    tag: str  # the leading number or word, if any
    fields: tuple[Field, ...]


class Line(NamedTuple):
    forms: tuple[Form, ...]
    choice: str = ""  # with several forms, the column that holds the index of each row's


class Repeat(NamedTuple):
    size: Expression
    is_implied: bool
    body: tuple[Line | Repeat, ...]


class Rule(NamedTuple):
    test: Expression
    entry: str  # as the coach wrote it


class Contract(NamedTuple):
    """All that a validator needs."""

    body: tuple[Line | Repeat, ...]
    rules: tuple[Rule, ...]
    may_be_empty: tuple[str, ...]  # the words and implied counts that the bounds let be so


def columns_of(item: Line | Repeat) -> Iterator[str]:
    if isinstance(item, Repeat):
        if item.is_implied:
            yield item.size.value
        for each in item.body:
            yield from columns_of(each)
        return
    names = [item.choice] if item.choice else []
    for form in item.forms:
        for field in form.fields:
            names += [field.size.value] if field.size and field.is_implied else []
            names.append(field.name)
    yield from dict.fromkeys(names)


def decimal_text(units: int, decimals: int) -> str:
    digits = str(abs(units)).rjust(decimals + 1, "0")
    whole, fraction = digits[: len(digits) - decimals], digits[len(digits) - decimals :]
    return ("-" if units < 0 else "") + whole + ("." + fraction).rstrip("0").rstrip(".")
