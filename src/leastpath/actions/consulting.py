"""Quick questions to a problem: an input, its answer, whether it is valid, and the statement."""

import contextlib
import io
from collections.abc import Iterator
from itertools import islice

from leastpath.format import declaration, validation
from leastpath.judging.jury import Jury
from leastpath.model import statement
from leastpath.model.problem import Problem
from leastpath.running import languages
from leastpath.running.workspace import Workspace
from leastpath.testsets import inputs, suites
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import Refusals
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)
MOST_BREACHES = 50


@contextlib.contextmanager
def _oracle(problem: Problem) -> Iterator[Oracle]:
    with Workspace() as workspace:
        yield Oracle(Jury(problem, workspace))


def generate(problem: Problem, seed: int, size: int | None, shape: str | None) -> bytes:
    with _oracle(problem) as oracle:
        return inputs.one(oracle, seed, size, shape)


def solve(problem: Problem, stream: io.BufferedIOBase) -> bytes:
    with _oracle(problem) as oracle:
        return answered(oracle, stream)[1]


def answered(oracle: Oracle, stream: io.BufferedIOBase) -> tuple[bytes, bytes]:
    """The valid input that a file stands for, and its answer."""
    text = validation.load(stream, oracle.problem.require_format())
    oracle.require_valid(text)
    if (answer := oracle.answer(text)) is None:
        seconds = oracle.jury.patience.seconds
        raise refusal("too-slow-to-solve", file=str(oracle.solutions[0]), seconds=seconds)
    return text, answer


def breaches(problem: Problem, stream: io.BufferedIOBase) -> list[Message]:
    """The first few, and then how many more there are."""
    format = problem.require_format()
    if problem.tolerated:
        format = declaration.declare(format.outline, problem.tolerated)
    data = stream.read(validation.longest_file(format) + 1)
    rest = validation.breaches(data, format)
    found = list(islice(rest, MOST_BREACHES))
    if more := sum(1 for _ in islice(rest, 1000 * MOST_BREACHES)):
        found.append(say("more" if next(rest, None) is None else "many-more", count=more))
    if not found and problem.validator:
        with _oracle(problem) as oracle:
            if (words := oracle.complaint(data)) is not None:
                found.append(say("validator-says", file=str(problem.validator), words=words))
    return found


def solution(problem: Problem, language: str | None) -> bytes:
    for path in problem.solutions:
        if language in (None, languages.of(path).name):
            return path.read_bytes()
    part = f"solution ({language})" if language else "solution"
    raise refusal("missing-part", name=problem.name, part=part)


def markdown(problem: Problem, part: str, language: str) -> tuple[str, list[Message]]:
    """A statement or an editorial, and warnings about it."""
    text = statement.own_text(problem, part, language)
    if part == "editorial":
        if text is None:
            raise refusal("missing-part", name=problem.name, part=f"editorial.{language}.md")
        return text, []
    if text is not None:
        return text, statement.split(text, problem.title).disagreements(problem)
    problem.require_format()
    with _oracle(problem) as oracle:
        draft = statement.load(problem, language, suites.samples(oracle))
    return draft.whole(), [say("only-drafted", file=f"statement.{language}.md")]


def printed(problem: Problem, part: str, language: str) -> tuple[str, list[Message]]:
    """As a page to print, with warnings."""
    from leastpath.reports import handout  # it is slow to import

    text, warnings = markdown(problem, part, language)
    page, more = handout.html(problem, text, language, part == "statement")
    return page, warnings + more
