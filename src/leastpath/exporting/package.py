"""What every judge's package is made from."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path

import yaml

from leastpath.judging import marks
from leastpath.judging.jury import Jury
from leastpath.model import statement
from leastpath.model.problem import Problem
from leastpath.model.statement import Statement
from leastpath.model.suite import Test
from leastpath.results.report import Points
from leastpath.testsets import suites
from leastpath.testsets.oracle import Oracle
from leastpath.testsets.suites import Suite
from leastpath.text.decoding import plain_name
from leastpath.text.errors import Refusals
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)
File = tuple[str, bytes]  # a path inside the package, with forward slashes, and its contents
ADAPTERS = Path(__file__).with_name("adapters")


@dataclass(frozen=True)
class Numbered:
    number: str  # with as many digits as keep the tests in order
    test: Test
    mark: Points  # where each test has its own

    @property
    def file_stem(self) -> str:
        return f"{self.number}-{plain_name(self.test.name)}"


@dataclass(frozen=True)
class Package:
    oracle: Oracle
    chosen_name: str | None = None  # the task's name on the judge, if not the problem's
    seed: int = 0

    @property
    def problem(self) -> Problem:
        return self.oracle.problem

    @property
    def jury(self) -> Jury:
        return self.oracle.jury

    @property
    def name(self) -> str:
        return self.chosen_name or plain_name(self.problem.name)

    @property
    def is_by_test(self) -> bool:
        return self.problem.scoring == "tests"

    @cached_property
    def suite(self) -> Suite:
        suite = suites.build(self.oracle, self.seed)
        for number in range(1, len(self.problem.subtasks) + 1):
            if all(test.subtask != number for test in suite.tests):
                raise refusal("subtask-left-out", number=number, file=str(self.oracle.solutions[0]))
        return suite

    @cached_property
    def samples(self) -> list[statement.Sample]:
        return suites.samples(self.oracle)

    @cached_property
    def numbered(self) -> list[Numbered]:
        tests = self.suite.tests
        digits = max(len(str(len(tests))), 2)
        pairs = zip(tests, marks.of_tests(self.problem, tests), strict=True)
        return [Numbered(f"{at:0{digits}}", *pair) for at, pair in enumerate(pairs, start=1)]

    def made_for(self, subtask: int) -> list[Numbered]:
        return [each for each in self.numbered if each.test.subtask == subtask]

    def counted_in(self, subtask: int) -> list[Numbered]:
        """A subtask that is all or none has every test within its bounds."""
        if self.is_by_test:
            return self.made_for(subtask)
        return [each for each in self.numbered if subtask in each.test.counts_in]

    def statement(self, language: str) -> Statement:
        return statement.load(self.problem, language, self.samples)

    def program(self, path: Path, folder: str = "") -> Iterator[File]:
        """As UTF-8, with the files beside it that it needs."""
        source = self.jury.source(path)
        yield f"{folder}{source.file_name}", source.encoded()
        for name, data in source.companions.items():
            if ".." in name:
                raise refusal("outside-folder", file=str(path), name=name)
            yield folder + name, data

    def own_limits(self) -> list[Message]:
        """A warning, for a judge that has one limit for all the tests."""
        differ = any(each.seconds or each.megabytes for each in self.problem.subtasks)
        return [say("one-limit")] if differ else []


def listed(tests: Sequence[Numbered]) -> str:
    """Such as 1-4, 7."""
    runs = groupby(enumerate(int(each.number) for each in tests), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def as_yaml(settings: object) -> bytes:
    return yaml.safe_dump(settings, sort_keys=False, allow_unicode=True).encode()


def zipped(files: Iterable[File]) -> bytes:
    """With no trace of when or where it was made, so that the bytes repeat."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.compress_type, entry.create_system = zipfile.ZIP_DEFLATED, 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, compresslevel=1)
    return buffer.getvalue()
