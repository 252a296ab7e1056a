"""One program on one problem."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from leastpath.text.messages import Message

Points = int | float  # whole ones are integers, which print with no ".0"


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"  # the fault is the machine's or the problem's, so there is no score

    @property
    def is_wrong(self) -> bool:
        return self in (Verdict.WA, Verdict.RE)

    @property
    def is_overrun(self) -> bool:
        return self in (Verdict.TLE, Verdict.MLE, Verdict.OLE)


class Depth(IntEnum):
    """How far a program was examined. Each includes those before it."""

    TESTS = 0
    SEARCH = 1  # for a hidden fault if it passed the tests, and for the line of a crash
    EXPLANATION = 2  # for a counterexample, the faulty line and a fix


@dataclass(frozen=True)
class Excerpt:
    """Part of a text, with "…" where it is cut."""

    before: str
    marked: str | None = None  # where an output and its answer first differ; "" if it ends there
    after: str = ""
    line: int = 1  # of the marked part


@dataclass(frozen=True)
class TestResult:
    name: str
    subtask: int
    verdict: Verdict | None  # None if it was skipped
    seconds: float = 0
    megabytes: float = 0
    share: float = 0  # of its mark that the output earned, from 0 to 1
    points: Points | None = None  # None where only a whole subtask has any
    earned: Points | None = None
    failure: str | None = None  # an exception's name, a signal's, or an exit status
    remark: str = ""  # the checker's
    output: Excerpt | None = None
    answer: Excerpt | None = None  # around the first difference, if there is one
    is_near_limit: bool = False


@dataclass(frozen=True)
class SubtaskResult:
    points: Points
    earned: Points
    tests: tuple[int, ...]  # the indices of those that count in it


@dataclass(frozen=True)
class Counterexample:
    input: bytes
    answer: str
    output: str  # less its middle, if it is long
    verdict: Verdict
    test: str | None = None  # its name, if it is one of the tests
    is_public: bool = True  # a sample, or an input that is no test
    is_reduced: bool = False
    guessed_from: str | None = None  # the test that it was cut down from, by a guessed layout
    is_trivial: bool = False  # no method could need long for it
    has_stalled: bool = False
    failure: str | None = None
    errors: str = ""
    remark: str = ""


@dataclass(frozen=True)
class Diagnosis:
    id: str
    message: Message
    advice: Message | None = None  # how to mend it, which a hint withholds


@dataclass(frozen=True)
class Fault:
    line: int
    kind: str
    message: Message
    input: bytes | None = None  # where it was seen, if not on the counterexample
    other_lines: tuple[int, ...] = ()


@dataclass(frozen=True)
class Fix:
    source: bytes  # the mended program
    lines: tuple[int, ...]
    excerpt: str
    diff: str
    cases: int  # the distinct inputs that it passed, and that nothing had met before
    is_slow: bool = False  # it is right wherever it finishes, but does not always
    reason: Message | None = None  # what was wrong


@dataclass(frozen=True)
class Report:
    verdict: Verdict  # the tests', unless a search found worse
    score: Points | None  # None with JE
    points: Points  # the most there are
    seconds: float = 0  # the limits
    megabytes: int = 0
    source: str = ""
    tests_verdict: Verdict = Verdict.JE
    tests: tuple[TestResult, ...] = ()
    subtasks: tuple[SubtaskResult, ...] = ()  # none where a problem has only tests
    build_log: str | None = None
    error: Message | None = None  # the cause of a JE
    cause: Diagnosis | None = None  # plain from the tests alone
    notes: tuple[Message, ...] = ()
    has_checker: bool = False
    built_in: str | None = None  # the problem's name, if it is one
    depth: Depth = Depth.TESTS
    was_searched: bool = False  # on inputs beyond the tests
    counterexample: Counterexample | None = None
    public_example: Counterexample | None = None  # to show in its place, if that is a hidden test
    mistake: Diagnosis | None = None
    fault: Fault | None = None
    fix: Fix | None = None
    trace: str = ""  # of the counterexample, where there is no line and no fix
    was_interrupted: bool = False

    @property
    def diagnosis(self) -> Diagnosis | None:
        return self.cause or self.mistake

    @property
    def marked_lines(self) -> frozenset[int]:
        seen = (self.fault.line, *self.fault.other_lines) if self.fault else ()
        return frozenset((*seen, *(self.fix.lines if self.fix else ())))

    @property
    def fails_search(self) -> bool:
        return self.tests_verdict == Verdict.AC != self.verdict


@dataclass(frozen=True)
class Trial:
    """One program on an input that was typed."""

    verdict: Verdict | None  # None if it ran well, and there is no answer to compare with
    output: str = ""  # less its middle, if it is long; with CE, the compiler's
    failure: str | None = None
    answer: str | None = None
    why_no_answer: Message | None = None
