"""Draw one subtask's tests from its format."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from leastpath.format import validation
from leastpath.format.columns import Case
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.model.suite import Test, kept
from leastpath.results.events import Stage
from leastpath.testsets.oracle import Oracle

USUAL, HEAVY_BYTES, HEAVY_COUNT, MOST_BYTES = 42, 500_000, 36, 400 << 20
FURTHER_DRAWS = 40


def _digest(text: bytes) -> bytes:
    return hashlib.sha1(text, usedforsecurity=False).digest()


class SubtaskDraw:
    def __init__(self, oracle: Oracle, number: int, seed: int, earlier: Sequence[Test]) -> None:
        format = oracle.problem.subtasks[number - 1].format
        assert format
        self._oracle, self._number, self._format = oracle, number, format
        self.recipes, self._random = Recipes(format, oracle.admits), Random("tests", seed, number)
        self._seen = {_digest(test.input) for test in earlier}
        self._needed: set[bytes] = set()
        self._start = Random("generator", seed).integer(1, 1 << 30) if seed else 0

    def _test(self, name: str, case: Case) -> Test:
        """With no answer yet. A case takes ten times the memory of its text, so none is kept."""
        self._oracle.workspace.tell(Stage("making-test", name))
        text = kept(write(case, self._format.body))
        return Test(name, self._number, text, b"", self._oracle.problem.admitting(case))

    def _tests(self, cases: Iterator[tuple[str, Case]]) -> Iterator[Test]:
        return map(lambda pair: self._test(*pair), cases)  # a loop would hold two cases at once

    def _is_new(self, test: Test) -> bool:
        digest = _digest(test.input)
        is_new = digest not in self._seen
        self._seen.add(digest)
        return is_new

    def _needed_tests(self, largest: int) -> list[Test]:
        needed = list(self._tests(self.recipes.needed(self._random, largest)))
        first = {_digest(test.input): test for test in reversed(needed)}
        self._needed = set(first)
        return list(reversed(first.values()))

    def _more(self, count: int) -> Iterator[Test]:
        own = self._tests(self._from_generator(4 * count))
        drawn = self.recipes.others(self._random, (self._number - 1) * max(count // 4, 1))
        return chain(islice(own, max(count // 4, 1)), self._tests(drawn), own)

    def about(self, count: int) -> list[Test]:
        """Fewer where they are very large."""
        tests = self._needed_tests(max(count - 4, 2))
        self._seen |= self._needed
        if any(test.size > HEAVY_BYTES for test in tests):
            count = count * HEAVY_COUNT // USUAL
        more = (test for test in self._more(count) if _digest(test.input) not in self._seen)
        most_bytes = MOST_BYTES // len(self._oracle.problem.subtasks)
        while len(tests) < count and (found := next(more, None)):
            if sum(test.size for test in tests) < most_bytes or found.size < HEAVY_BYTES:
                self._seen.add(_digest(found.input))
                tests.append(found)
        return tests

    def exactly(self, count: int, is_by_test: bool) -> list[Test]:
        """Fewer only where there are no more inputs.

        Where each test has its own mark, one that an earlier subtask admits would give this
        subtask's points to that one's method, so such tests come last.
        """
        needed = self._needed_tests(max(count * 2 // 3, 1))
        needed = [*needed[1:2], *needed[:1], *needed[2:]]  # with room for one, it is a largest
        sizes = ("largest", "medium", "modest", "small") * (FURTHER_DRAWS + count)
        cases = ((size, self.recipes.any_case(self._random, size)) for size in sizes)
        further = ((f"{size}-mixed", case) for size, case in cases if case is not None)
        tests, easier = list[Test](), list[Test]()
        for test in filter(self._is_new, chain(needed, self._more(count), self._tests(further))):
            is_easier = is_by_test and min(test.counts_in) < self._number
            (easier if is_easier else tests).append(test)
            if len(tests) >= count or len(easier) > FURTHER_DRAWS + 3 * count:
                break
        return [*tests, *easier][:count]

    def _from_generator(self, most: int) -> Iterator[tuple[str, Case]]:
        """Its seeds fit 31 bits, and for the public tests are 1, 2, 3 and so on."""
        for index in range(1, most + 1) if self._oracle.problem.generator else ():
            text = self._oracle.generated(self._start + index, self._number)
            yield "generator", validation.parse(text, self._format)

    def needed(self, tests: Sequence[Test]) -> list[Test]:
        """Those of them that reach a bound, or are among the largest."""
        return [test for test in tests if _digest(test.input) in self._needed]
