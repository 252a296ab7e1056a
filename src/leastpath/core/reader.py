"""Read an input into the solver's arguments: the header's values, then the block.

Plain ASCII input is read in place. Anything else goes to `forgiving`, which tidies it or
says what is wrong, so none of that code is loaded for an ordinary file.
"""

import os

from leastpath.core import _numbers, bits
from leastpath.core.grammar import Grammar, Numbers, Symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedIOBase
    from typing import Any

    from leastpath.core.messages import Message

COMPILED = not _numbers.__file__.endswith(".py")
MOST_BYTES = 4 << 30
FIRST_READ = 1 << 17
LONGEST_GAP = 64


def read(
    text: bytes | memoryview, grammar: Grammar, warn: "Callable[[Message], object] | None" = None
) -> "list[Any]":
    """Raises InputError unless the text has exactly one sensible reading."""
    view = memoryview(text)
    values, position = plain_header(view, grammar)
    if fits(values, grammar):
        block = plain_block(view, position, grammar.block, *grammar.shape(values))
        if block is not None:
            return [*values, block]
    from leastpath.core import forgiving

    return forgiving.read(view, grammar, warn)


def load(stream: "BufferedIOBase", grammar: Grammar) -> memoryview:
    """All of a stream's bytes. A header past the limits is refused before the rest is read."""
    head = stream.read(FIRST_READ)
    if len(head) < FIRST_READ:
        return memoryview(head)
    if not fits(plain_header(memoryview(head), grammar)[0], grammar):
        from leastpath.core import forgiving

        forgiving.check_beginning(head, grammar)
    text = _mapped(stream, len(head)) or _drained(stream, head)
    if len(text) >= MOST_BYTES:
        from leastpath.core.errors import refusal

        raise refusal("input-too-long", gigabytes=MOST_BYTES >> 30)
    return text


def _mapped(stream: "BufferedIOBase", consumed: int) -> memoryview | None:
    """The stream's file without a copy, where it is one."""
    try:
        start, size = stream.tell() - consumed, os.fstat(stream.fileno()).st_size
        if start < 0 or size < start + consumed:
            return None
        return bits.mapped(stream.fileno(), at_once=size < MOST_BYTES)[start:]
    except (OSError, ValueError):
        return None


def _drained(stream: "BufferedIOBase", head: bytes) -> memoryview:
    text, size = memoryview(head), len(head)
    while size == len(text) < MOST_BYTES:
        larger = bits.block(max(2 * size, 16 << 20))
        larger[:size] = text
        text = larger
        size += stream.readinto(text[size:])
    return text[:size]


def plain_header(text: memoryview, grammar: Grammar) -> tuple[list[int], int]:
    """The header's values as far as they are good, and the position after them."""
    values, position = [], 0
    value = bits.integers(bits.block(8))
    for field in grammar.header:
        found, position = _numbers.scan(text, position, value, field.low, field.high)
        if not found:
            break
        values.append(value[0])
    return values, position


def fits(values: list[int], grammar: Grammar) -> bool:
    """Whether the header is whole, and its block within the limit."""
    if len(values) < len(grammar.header):
        return False
    rows, columns = grammar.shape(values)
    return rows * columns <= grammar.most_cells


def plain_block(
    text: memoryview, position: int, block: Numbers | Symbols, rows: int, columns: int
) -> object | None:
    """The block, if it is good and fills the rest of the text."""
    if isinstance(block, Symbols):
        return _plain_symbols(text, position, block, rows, columns)
    numbers, found, position = scan_numbers(text, position, block, rows * columns)
    return numbers if found == rows * columns and _is_blank(text[position:]) else None


def scan_numbers(
    text: memoryview, position: int, block: Numbers, count: int
) -> tuple[memoryview, int, int]:
    """Up to `count` numbers, how many were good, and the position after the last good one."""
    low, high = block.field.low, block.field.high
    most_in_text = (len(text) - position) // 2 + 1
    numbers = bits.integers(bits.block(8 * min(count, most_in_text, block.kept or count)))
    found, position = _numbers.scan(text, position, numbers, low, high)
    if len(numbers) == found < count:
        batch = bits.integers(bits.block(1 << 17))
        while found < count:
            more, position = _numbers.scan(text, position, batch[: count - found], low, high)
            if not more:
                break
            found += more
            numbers[-1] = batch[more - 1]
    return numbers, found, position


def _plain_symbols(
    text: memoryview, position: int, block: Symbols, rows: int, columns: int
) -> object | None:
    """Takes rows that all end alike, so that they lie a fixed stride apart."""
    text = text[position + len(_gap(text, position)) :]
    gap = _gap(text, columns)
    stride = columns + len(gap)
    end = (rows - 1) * stride + columns
    if end > len(text) or not _is_blank(text[end:]):
        return None
    if rows > 1 and b"\n" not in gap and b"\r" not in gap:
        return None
    for offset, blank in enumerate(gap, start=columns):
        if bytes(text[offset:end:stride]).count(blank) != rows - 1:
            return None
    return block.pack(text[:end], stride, rows, columns)


def _gap(text: memoryview, position: int) -> bytes:
    ahead = bytes(text[position : position + LONGEST_GAP])
    return ahead[: len(ahead) - len(ahead.lstrip())]


def _is_blank(text: memoryview) -> bool:
    return not bytes(text[:LONGEST_GAP]).strip() and not bytes(text).strip()
