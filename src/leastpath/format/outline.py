"""Parse `input`: one line for each line of the file."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from leastpath.format import syntax
from leastpath.format.algebra import encloses
from leastpath.format.expressions import Expression, names_in, spelled, terms_in
from leastpath.format.layout import Field, Form, Line, Repeat, columns_of
from leastpath.format.variables import Variable
from leastpath.text import decoding
from leastpath.text.errors import Refusals, about

refusal = Refusals(__file__)
MOST_NESTING, MOST_NAMES = 5, 60
_REPEAT = re.compile(r"(?i)repeat\b\s*(.*?)\s*(:?)")
_PIECE = re.compile(
    rf"""\s*(?:(?P<bar>\|)|(?P<number>-?[0-9]+)|"(?P<word>[^"\s]+)"|'(?P<quoted>[^'\s]+)'"""
    rf"|(?P<name>{syntax.NAME})(?:\s*\[(?P<size>[^\[\]]*)\])?)(?=[\s|#]|$)|\s*#.*"
)
Sizes = tuple[Expression, ...]


class Outline:
    """`bounded` has the names that the bounds speak of, since only those can be implied."""

    def __init__(
        self,
        text: str,
        letters: Mapping[str, str],
        decimals: Mapping[str, int],
        bounded: Collection[str],
    ) -> None:
        self.variables: dict[str, Variable] = {}
        self._letters, self._decimals, self._bounded = letters, decimals, bounded
        lines = decoding.as_typed(text).expandtabs(4).splitlines()
        filled = [line for line in lines if line.strip() and not line.strip().startswith("#")]
        if not filled:
            raise refusal("input-empty")
        self._lines = [(len(line) - len(line.lstrip()), line.strip()) for line in filled][::-1]
        # An editor may have indented all but a first line that follows the quotes.
        if lines[0].strip() and len(filled) > 1 and not _REPEAT.fullmatch(filled[0].strip()):
            self._lines[-1] = (self._lines[-2][0], self._lines[-1][1])
        self.body = tuple(self._block((), -1))

    def _block(self, sizes: Sizes, outer: int) -> Iterator[Line | Repeat]:
        indent = self._lines[-1][0]
        while self._lines and self._lines[-1][0] > outer:
            found, text = self._lines.pop()
            header = _REPEAT.fullmatch(text.partition("#")[0].strip())
            with about(f'"{text[:60]}"'):
                if found != indent:
                    raise refusal("indentation")
                if not header:
                    yield self._line(text, sizes)
                    continue
                if not (header[1] and header[2]):
                    raise refusal("repeat-syntax")
                if len(sizes) == MOST_NESTING:
                    raise refusal("too-nested", most=MOST_NESTING)
                if not self._lines or self._lines[-1][0] <= indent:
                    raise refusal("repeat-empty")
                size, is_implied = self._size(header[1], sizes)
            body = tuple(self._block((*sizes, size), indent))
            with about(f'"{text[:60]}"'):
                if is_implied and (sizes or self._lines or isinstance(body[0], Repeat)):
                    raise refusal("implied-not-last", name=size.value)
                if not any(name for item in body for name in columns_of(item)):
                    raise refusal("repeat-empty")
            yield Repeat(size, is_implied, body)

    def _size(self, text: str, sizes: Sizes, own: Collection[str] = ()) -> tuple[Expression, bool]:
        """A count, and whether it is implied. `own` has the names of the form being read."""
        name = text.strip()
        if name not in self.variables and name in self._bounded:
            return self._declare(Variable(name, sizes, is_implied=True)).term, True
        size, axes = syntax.count(text, self.variables), tuple(map(spelled, sizes))
        for term in terms_in(size):
            is_total = term.op not in ("name", "len") and term.args[0].axes != term.axes
            is_unfinished = is_total and encloses(term.args[0].axes, axes)
            is_optional = not is_total and any(
                self.variables[each.value].choice and each.value not in own
                for each in names_in(term)
            )
            if not encloses(term.axes, axes) or is_unfinished or is_optional:
                raise refusal("count-not-one-value", name=spelled(term))
        return size, False

    def _declare(self, variable: Variable) -> Variable:
        if variable.name in self.variables:
            raise refusal("declared-twice", name=variable.name)
        if len(self.variables) == MOST_NAMES:
            raise refusal("too-many-names", most=MOST_NAMES)
        self.variables[variable.name] = variable
        return variable

    def _line(self, text: str, sizes: Sizes) -> Line:
        parts: list[list[re.Match[str]]] = [[]]
        position = 0
        while position < len(text):
            if not (piece := _PIECE.match(text, position)):
                raise refusal("input-syntax", found=text[position:].split()[0][:40])
            if piece["bar"]:
                parts.append([])
            elif piece.lastgroup:
                parts[-1].append(piece)
            position = piece.end()
        choice = f"|{len(self.variables)}" if len(parts) > 1 else ""
        if choice:
            self._declare(Variable(choice, sizes, forms=len(parts)))
        forms = tuple(self._form(part, sizes, choice, index) for index, part in enumerate(parts))
        tags = {form.tag for form in forms}
        if choice and ("" in tags or len(tags) < len(forms)):
            raise refusal("forms-alike")
        return Line(forms, choice)

    def _form(self, pieces: list[re.Match[str]], sizes: Sizes, choice: str, index: int) -> Form:
        tag, fields, own = "", [], set[str]()

        def claim(variable: Variable) -> None:
            """The forms of one line may share a name."""
            known = self.variables.get(variable.name)
            variable = replace(variable, choice=choice, in_forms=(index,) if choice else ())
            is_alike = known and choice and replace(known, in_forms=(index,)) == variable
            if known and is_alike and known.name not in own:
                self.variables[known.name] = replace(known, in_forms=(*known.in_forms, index))
            else:
                self._declare(variable)
            own.add(variable.name)

        for place, piece in enumerate(pieces):
            if not (name := piece["name"]):
                if place:
                    raise refusal("tag-not-first", found=piece[0].strip())
                tag = piece["number"] or piece["word"] or piece["quoted"]
                continue
            size, is_implied = None, False
            if piece["size"] is not None:
                size, is_implied = self._size(piece["size"], sizes, own)
                if is_implied:
                    claim(self.variables.pop(size.value))
            letters, decimals = self._letters.get(name, ""), self._decimals.get(name, 0)
            if " " in letters and size:
                raise refusal("text-array", name=name)
            if (is_implied or " " in letters) and piece is not pieces[-1]:
                raise refusal("not-last-on-line", name=name)
            claim(Variable(name, (*sizes, size) if size else sizes, bool(size), letters, decimals))
            fields.append(Field(name, size, is_implied, letters, decimals))
        return Form(tag, tuple(fields))
