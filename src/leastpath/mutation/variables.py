"""Edits that put one variable in another's place."""

from collections.abc import Iterator
from itertools import combinations, count

from leastpath.mutation.code import ASSIGNS, END, Code
from leastpath.mutation.edit import Edit, replacing, single

MOST_RIVALS = 10


def _scope(code: Code, index: int) -> range:
    """Of the name that is declared here, in C and its kin."""
    if code.at(index).in_macro:
        end = next(at for at in count(index) if code.word(at) in (END, ""))
        return range(index, len(code.tokens) if code.word(index - 1) == "define" else end)
    inner, block = index, code.parents[index]
    while block >= 0 and code.word(block) != "{":
        inner, block = block, code.parents[block]
    if code.word(inner) == "(":  # a loop's counter or a parameter, good for the statement after
        end = code.until(inner, ";", "{")
        while code.word(code.skip(end)) == "else":
            end = code.until(code.skip(end), ";", "{")
        return range(index, code.skip(end))
    is_field = code.language == "java" and block >= 0 and code.parents[block] < 0
    return range(block if is_field else index, code.partners.get(block, len(code.tokens)))


class Rivals:
    """One variable for another that is used in the same way, the nearest first."""

    def __init__(self, code: Code) -> None:
        self._code = code
        self._uses: dict[str, list[int]] = {}
        self._shapes: dict[str, set[str]] = {}
        self._scopes: dict[str, list[range]] = {}
        for index, token in enumerate(code.tokens):
            if token.kind == "name":
                name = self._name(index)
                self._uses.setdefault(name, []).append(index)
                self._shapes.setdefault(name, set()).add(self._shape(index))
                if not self._is_in_scope(name, index):  # so this declares it
                    self._scopes.setdefault(name, []).append(_scope(code, index))

    def _name(self, index: int) -> str:
        """A member is never a rival of a variable."""
        return ("." if self._code.word(index - 1) in (".", "->") else "") + self._code.word(index)

    def _shape(self, index: int) -> str:
        code, shape = self._code, ""
        if code.at(index + 1).kind == "name" or code.word(index) in (
            "std",
            "cin",
            "cout",
            "endl",
            "main",
        ):
            return "("  # a type, or no variable at all
        index += 1
        while code.word(index) == "[":
            shape, index = shape + "[" * len(code.parts(index)), code.skip(index)
        return shape or (code.word(index) if code.word(index) in ("(", ".") else "")

    def _is_in_scope(self, name: str, index: int) -> bool:
        """A compiler tells of an unknown name only once, so each such edit would cost a build."""
        is_anywhere = self._code.family != "c" or name[0] == "."
        return is_anywhere or any(index in scope for scope in self._scopes.get(name, ()))

    def _is_plain(self, name: str) -> bool:
        return self._shapes[name] == {""}

    def for_number(self, index: int) -> Iterator[Edit]:
        if self._code.word(index) in ("0", "1"):
            plain = [
                uses
                for name, uses in self._uses.items()
                if self._is_plain(name) and name[0] != "." and len(uses) > 1
                if self._is_in_scope(name, index)
            ]
            for rank, uses in enumerate(
                sorted(plain, key=lambda uses: min(abs(index - use) for use in uses))[:6]
            ):
                yield single(
                    self._code,
                    3.5 + rank / 20,
                    "variable",
                    index,
                    index,
                    self._code.source(uses[0], uses[0]),
                )

    def exchanges(self, editable: list[int]) -> Iterator[Edit]:
        """Two variables taken for each other all along a line, as rows and columns are."""
        code, by_line = self._code, dict[int, dict[str, list[int]]]()
        for index in editable:
            if code.at(index).kind == "name" and self._is_plain(name := self._name(index)):
                by_line.setdefault(code.line(index), {}).setdefault(name, []).append(index)
        for uses in by_line.values():
            for one, other in combinations(uses.values(), 2) if len(uses) < 7 else ():
                if len(one) == len(other) and not any(map(code.is_declared, one + other)):
                    changes = [
                        replacing(code, at, at, code.source(rival, rival))
                        for pair in zip(one, other, strict=True)
                        for at, rival in (pair, pair[::-1])
                    ]
                    yield Edit(3, "swap", tuple(changes))

    def edits(self, index: int) -> Iterator[Edit]:
        code, name, shape = self._code, self._name(index), self._shape(index)
        if (
            "(" in self._shapes[name]
            or code.is_declared(index)
            or code.word(index - 1) in ("import", "from", "def")
        ):
            return
        rivals = [
            (min(abs(index - use) for use in uses), other)
            for other, uses in self._uses.items()
            if other != name and shape in self._shapes[other] and "(" not in self._shapes[other]
            if (other[0] == ".") == (name[0] == ".") and (len(uses) > 1 or other[0] == ".")
            if shape or self._is_plain(other) == self._is_plain(name)
            if self._is_in_scope(other, index)
        ]
        for rank, (_, other) in enumerate(sorted(rivals)[:MOST_RIVALS]):
            spelled = code.source(self._uses[other][0], self._uses[other][0])
            yield single(code, 2.8 + rank / 20, "variable", index, index, spelled)
        if self._is_plain(name) and code.word(index + 1) not in ASSIGNS and name[0] != ".":
            yield from (single(code, 4.8, "variable", index, index, new) for new in "01")
