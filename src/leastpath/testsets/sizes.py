"""Guess which inputs a slow program will not finish, from those that it did not."""

from typing import NamedTuple

LARGE = 100  # values; past this their number matters, more than their size


class Size(NamedTuple):
    values: int
    longest: int  # digits of a number, or letters of a word

    @staticmethod
    def of(text: bytes) -> "Size":
        words = text[: 1 << 16].split()
        values = text.count(b" ") + text.count(b"\n")
        return Size(values, max((len(word.lstrip(b"-")) for word in words), default=0))

    @property
    def is_trivial(self) -> bool:
        """No method could need long for it."""
        return self.values <= 8 and self.longest <= 1


class Ceiling:
    """The inputs that a program did not finish, each with the seconds that it was given."""

    def __init__(self) -> None:
        self._unfinished: list[tuple[Size, float]] = []

    def add(self, size: Size, seconds: float) -> None:
        self._unfinished.append((size, seconds))

    def excludes(self, size: Size, seconds: float) -> bool:
        """Running out of a shorter time says nothing of a longer one."""
        given_up = (each for each, had in self._unfinished if had >= seconds)
        beaten = [each for each in given_up if 10 * size.values >= 9 * each.values]
        is_as_long = any(size.longest >= each.longest for each in beaten)
        return is_as_long or sum(each.values > LARGE for each in beaten) >= 2
