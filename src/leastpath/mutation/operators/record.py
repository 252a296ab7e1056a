"""An operator: one kind of edit, with how likely it is and examples that are its tests."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from leastpath.mutation.edit import Edit
from leastpath.mutation.editor import Editor

Edits = Callable[[Editor], Iterable[Edit]]


class Operator(NamedTuple):
    name: str  # repair/messages.toml has its explanation, as edit-NAME
    cost: float  # lower for what real fixes do more often
    examples: Mapping[str, str]  # by language: statements, with «before→after» where they change
    edits: Edits
    repeats: bool  # whether people make the same slip in several places


def operator(cost: float, repeats: bool = False, **examples: str) -> Callable[[Edits], Operator]:
    def record(edits: Edits) -> Operator:
        return Operator(edits.__name__.replace("_", "-"), cost, examples, edits, repeats)

    return record
