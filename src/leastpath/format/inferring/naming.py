"""Give a layout's values their names, write it as an outline, and read a test by it."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from leastpath.format.columns import Case
from leastpath.format.inferring import layouts
from leastpath.format.inferring.layouts import IMPLIED, Block, Counts, Item, Layout, Row, Size, Text

_POOLS = {"count": "NMQKRC", "array": "ABCDEF", "row": "XYZWUV", "other": "ABCDKEFGH", "text": "S"}


class Named:
    """After making one: `outline`, and the names that are `implied`, `texts` or `counts`."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._names = layout, dict[str, str]()
        self.implied, self.texts, self.counts = list[str](), list[str](), list[str]()
        self._sizes = {size.name: is_cases for size, is_cases in _sizes(layout.items)}
        self.outline = "".join(f"{line}\n" for line in self._lines(layout.items, False))

    def _name(self, id: str, pool: str) -> str:
        if id not in self._names:
            letters = (
                "T" * self._sizes.get(id, False) + _POOLS["count" if id in self._sizes else pool]
            )
            spare = (f"{letters[0]}{number}" for number in count(2))
            self._names[id] = next(
                n for n in chain(letters, spare) if n not in self._names.values()
            )
            self.counts += [self._names[id]] if id in self._sizes else []
        return self._names[id]

    def _size(self, size: Size, id: str) -> str:
        if size == IMPLIED:
            self.implied.append(name := self._name(f"{id}#", "count"))
            self.counts.append(name)
            return name
        if not size.name:
            return str(size.plus)
        name = "2 * " * (size.times == 2) + self._names[size.name]
        return f"{name} {'-+'[size.plus > 0]} 1" if size.plus else name

    def _lines(self, items: Sequence[Item], is_repeated: bool) -> Iterator[str]:
        for item in items:
            if isinstance(item, Block):
                yield f"repeat {self._size(item.size, _id(item))}:"
                yield from (f"    {line}" for line in self._lines(item.body, not item.body[1:]))
            elif item.kind == "tagged":
                yield " | ".join(
                    " ".join(
                        [
                            _tag(tag),
                            *(
                                self._name(f"{item.id}.{tag!r}.{at}", "row")
                                for at in range(1, width)
                            ),
                        ]
                    )
                    for tag, width in sorted(self._layout.tags[item.id].items())
                )
            elif item.kind == "text":
                self.texts.append(self._name(item.id, "text"))
                yield self.texts[-1]
            else:
                pool = "row" if is_repeated else "other"
                words = [self._name(f"{item.id}.{place}", pool) for place in range(item.scalars)]
                if item.array is not None:
                    words.append(
                        f"{self._name(item.id, 'array')}[{self._size(item.array, item.id + '[')}]"
                    )
                yield " ".join(words)

    def read(self, text: Text) -> Case:
        """Its words are still bytes, and its implied counts numbers. The text must fit."""
        return self._read(self._layout.items, text, 0, {})[0]

    def _read(self, items: Sequence[Item], text: Text, at: int, counts: Counts) -> tuple[Case, int]:
        case: Case = {}
        for item in items:
            if isinstance(item, Row):
                line = b"" if layouts.is_absent(item, counts) else text.lines[at]
                layouts.note_counts(item, line, counts)
                case |= {name: column[0] for name, column in self._columns(item, [line]).items()}
                at += bool(line)
                continue
            number = len(text.lines) - at if item.size == IMPLIED else item.size.of(counts)
            if item.size == IMPLIED:
                case[self._names[f"{_id(item)}#"]] = number
            if len(item.body) == 1 and isinstance(row := item.body[0], Row):
                is_absent = layouts.is_absent(row, counts)
                case |= self._columns(
                    row, [b""] * number if is_absent else text.lines[at : at + number]
                )
                at += 0 if is_absent else number
                continue
            turns, own = [], dict(counts)
            for _ in range(number):
                turn, at = self._read(item.body, text, at, own)
                turns.append(turn)
            names = (name for id, name in self._names.items() if id.startswith(_id(item)[:-1]))
            case |= {name: [turn[name] for turn in turns] for name in names}
        return case, at

    def _columns(self, row: Row, lines: list[bytes]) -> Case:
        names = self._names
        if row.kind == "text":
            return {names[row.id]: lines}
        if row.kind == "plain" and row.array is None:
            words = b" ".join(lines).split()
            return {names[f"{row.id}.{at}"]: words[at :: row.scalars] for at in range(row.scalars)}
        rows = list(map(bytes.split, lines))
        if row.kind == "tagged":
            return {
                names[f"{row.id}.{tag!r}.{at}"]: [
                    each[at] if each[0] == tag else None for each in rows
                ]
                for tag, width in self._layout.tags[row.id].items()
                for at in range(1, width)
            }
        found: Case = {
            names[f"{row.id}.{at}"]: [each[at] for each in rows] for at in range(row.scalars)
        }
        if row.array == IMPLIED:
            found[names[f"{row.id}[#"]] = list(map(len, rows))
        return found | {
            names[row.id]: [each[row.scalars :] for each in rows] if row.scalars else rows
        }


def _id(item: Item) -> str:
    return item.id if isinstance(item, Row) else _id(item.body[0])


def _tag(tag: bytes) -> str:
    return tag.decode() if tag.isdigit() else f'"{tag.decode()}"'


def _sizes(items: Sequence[Item]) -> Iterator[tuple[Size, bool]]:
    """Each, and whether it counts whole cases."""
    for item in items:
        if isinstance(item, Block):
            yield from _sizes(item.body)
            yield item.size, bool(item.body[1:])
        elif item.array:
            yield item.array, False
