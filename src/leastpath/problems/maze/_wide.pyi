def block_size(rows: int, columns: int, /) -> int:
    """The zero bytes that a maze needs. Needs rows, columns >= 1 and at most 10**8 rooms."""

def pack(block: memoryview, rows: int, columns: int, text: memoryview, stride: int, /) -> bool:
    """Load rows that start `stride` bytes apart. False if a byte is not a room. O(rooms)."""

def search(block: memoryview, rows: int, columns: int, /) -> int:
    """The fewest spells for a packed block, which this uses up. O(rooms)."""
