"""Make a problem's tests: the coach's own, those drawn from the format, and their answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from leastpath.format import validation
from leastpath.format.generating import Style
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.judging.jury import excerpt
from leastpath.model import folder
from leastpath.model.problem import GivenTest, Problem
from leastpath.model.suite import Design, Spilled, Test, kept
from leastpath.results.events import Stage
from leastpath.running import cache
from leastpath.testsets import catching, inputs, mutants
from leastpath.testsets.guiding import Guide
from leastpath.testsets.oracle import Oracle
from leastpath.testsets.sizes import Size
from leastpath.testsets.subtask_draw import USUAL, SubtaskDraw
from leastpath.text import decoding
from leastpath.text.errors import Refusals, about
from leastpath.text.messages import Catalog

say, refusal = Catalog(__file__), Refusals(__file__)
FEWEST, MOST = 20, 50
LARGEST_INLINE = 1 << 20  # a longer text has a cache entry of its own


@dataclass(frozen=True)
class Suite:
    tests: list[Test]
    left_out: list[Test]  # with no answer, since no solution gave one in time
    name: str = ""  # in the cache

    @cached_property
    def fingerprint(self) -> str:
        each = (cache.key(t.name, t.subtask, t.admitting, t.input, t.answer) for t in self.tests)
        return self.name or cache.key(*each)


def samples(oracle: Oracle) -> list[tuple[bytes, bytes]]:
    """Inputs and answers for a statement: the coach's samples, or else a short public case."""
    problem = oracle.problem
    if not (problem.format and oracle.makes_cases):
        return []
    named = [
        test
        for test in problem.given
        if problem.has_subtasks and test.name.lower().startswith("sample")
    ]
    if named:
        return [(test.input, test.answer) for test in _given(oracle, named)]
    recipes = Recipes(problem.subtasks[0].format or problem.format, oracle.admits)
    styles = [Style(size, "small", "shuffled", "all-letters", "random") for size in (4, "tiny")]
    case = next(filter(None, (recipes.draw(Random("sample"), style) for style in styles)), None)
    text = b"" if case is None else write(case, problem.format.body)
    answer = oracle.answer(text) if 0 < len(text) < 500 else None
    return [] if answer is None else [(text, answer)]


def build(oracle: Oracle, seed: int = 0) -> Suite:
    problem, jury = oracle.problem, oracle.jury
    oracle.seed = seed
    if not problem.has_subtasks:
        return Suite(list(_task_tests(problem.given)), [])
    paths = [path for test in problem.given for path in (test.input, test.answer) if path]
    given = [(path.parent.name, path.name, cache.key(path.read_bytes())) for path in paths]
    wrong = () if problem.design else problem.wrong
    programs = [(path.name, jury.source(path).fingerprint) for path in wrong]
    name = cache.key("suite", jury.fingerprint, seed, programs, given)
    if tests := _loaded(name):
        return Suite(tests, [], name)
    if problem.design:
        suite = _designed(oracle, problem.design, seed)
    elif problem.given and not problem.solutions:
        suite = Suite(_named_apart(_in_order(_given(oracle, problem.given))), [])
    else:
        suite = _drawn(oracle, seed)
    if suite.left_out:  # a quieter machine may answer them
        return suite
    _save(name, suite.tests)
    return replace(suite, name=name)


def _save(name: str, tests: Sequence[Test]) -> None:
    def stored(text: bytes | Spilled, *place: object) -> bytes | str:
        if len(text) <= LARGEST_INLINE:
            return bytes(text)
        cache.save(own := cache.key(name, *place), bytes(text))
        return own

    rows = [
        (t.name, t.subtask, stored(t.kept_input, at, 0), stored(t.kept_answer, at, 1), t.admitting)
        for at, t in enumerate(tests)
    ]
    cache.save(name, rows)


def _loaded(name: str) -> list[Test] | None:
    tests = []
    for test, subtask, *stored, admitting in cache.load(name) or ():
        text, answer = (cache.load(each) if isinstance(each, str) else each for each in stored)
        if text is None or answer is None:
            return None
        tests.append(Test(test, subtask, kept(text), kept(answer), admitting))
    return tests


def _task_tests(given: Sequence[GivenTest]) -> Iterator[Test]:
    """Byte for byte, as Themis gives them."""
    for number, test in enumerate(given, start=1):
        assert test.answer
        answer = test.answer.read_bytes().rstrip(b"\x1a")
        yield Test(test.name, number, kept(test.input.read_bytes()), kept(answer))


def _given(oracle: Oracle, given: Sequence[GivenTest]) -> list[Test]:
    problem, tests = oracle.problem, []
    format = problem.require_format()
    for test in given:
        with about(str(test.input)), test.input.open("rb") as stream:
            text = validation.load(stream, format)
            oracle.require_valid(text)
            if not (admitting := problem.admitting(validation.parse(text, format))):
                raise refusal("in-no-subtask")
        answer = None if test.answer and not oracle.makes_cases else oracle.answer(text)
        if test.answer:
            stated = decoding.decode(test.answer.read_bytes()).rstrip("\x1a").encode()
            if answer is not None and not oracle.accepts(text, stated, answer):
                shown = {"one": excerpt(stated), "other": excerpt(answer)}
                raise refusal("answer-differs", None, file=str(test.answer), **shown)
            answer = stated.rstrip() + b"\n" if answer is None or problem.checker else answer
        if answer is None:
            with about(str(oracle.solutions[0])):
                raise refusal("solution-hangs", input=excerpt(text), verdict="TLE")
        tests.append(Test(test.name, admitting[0], kept(text), kept(answer), admitting))
    return tests


def _designed(oracle: Oracle, design: Design, seed: int) -> Suite:
    problem = oracle.problem
    tests = _given(oracle, problem.given)
    for each in design.tests:
        oracle.workspace.tell(Stage("making-test", each.name))
        text = write(case := each.case(seed), problem.require_format().body)
        answer = oracle.answer(text)
        assert answer is not None
        tests.append(Test(each.name, each.subtask, kept(text), answer, problem.admitting(case)))
    return Suite(tests, [])


def counts(problem: Problem, count: int) -> list[int]:
    """The tests shared among the subtasks by their points, and at least one for each."""
    points = [subtask.points for subtask in problem.subtasks]
    due = [count * each / sum(points) if sum(points) else count / len(points) for each in points]
    found = [1] * len(points)
    for _ in range(count - len(points)):
        found[max(range(len(points)), key=lambda at: (due[at] - found[at], at))] += 1
    return found


def _drawn(oracle: Oracle, seed: int) -> Suite:
    problem = oracle.problem
    oracle.workspace.tell(Stage("building-problem"))
    for path in (*oracle.solutions, *problem.wrong):
        oracle.jury.prepare(path)
    mutated = oracle.workspace.submit(lambda: mutants.built(oracle, is_portable=True))
    given, guide = _given(oracle, problem.given), None
    tests, left_out = list[Test](), list[Test]()
    room = 0 if problem.test_count else max(MOST - USUAL - len(problem.wrong), 0)
    for number in range(1, len(problem.subtasks) + 1):
        with about(str(problem.folder / folder.SETTINGS)), about(say("subtask", number=number)):
            draw = SubtaskDraw(oracle, number, seed, [*given, *tests])
            drawn = _inputs(problem, draw, number, given)
            if not drawn and not any(test.subtask == number for test in given):
                raise inputs.no_input(oracle, draw.recipes)
        answered, unanswered = _answered(oracle, drawn)
        if answered:
            guide = guide or Guide(oracle, mutated.result())
            own_room = min(room, MOST - len(given) - len(tests) - len(answered))
            better = guide.improved(
                answered, number, draw.needed(answered), max(own_room, 0), [*given, *tests]
            )
            room -= len(better) - len(answered)
            tests += better
        left_out += unanswered
    if guide:
        guide.save()
    if not (given or tests):
        with about(str(oracle.solutions[0])):
            raise refusal("solution-hangs", input=excerpt(left_out[0].input), verdict="TLE")
    tests.sort(key=lambda test: test.size)
    if problem.checker or len(oracle.solutions) > 1:
        easiest_first = sorted([*given, *tests], key=lambda test: Size.of(test.input))
        list(oracle.workspace.map(lambda t: oracle.confirm(t.input, t.answer), easiest_first))
    catches = catching.catching(oracle, [*given, *tests], seed)
    for test in catches if problem.test_count else ():
        if own := [each for each in tests if each.subtask == test.subtask]:
            tests.remove(own[(len(own) - 1) // 2])  # neither the smallest nor the largest
    return Suite(_named_apart(_in_order([*given, *tests, *catches])), _named_apart(left_out))


def _inputs(problem: Problem, draw: SubtaskDraw, number: int, given: Sequence[Test]) -> list[Test]:
    if problem.test_count is None:
        room = max(min(USUAL, MOST - 2 - len(given) - len(problem.wrong)), FEWEST - len(given))
        return draw.about(max(room // len(problem.subtasks), 3))
    own = sum(test.subtask == number for test in given)
    wanted = counts(problem, problem.test_count)[number - 1] - own
    return draw.exactly(wanted, problem.scoring == "tests") if wanted > 0 else []


def _answered(oracle: Oracle, tests: Sequence[Test]) -> tuple[list[Test], list[Test]]:
    """The easiest first, so that few are waited for in vain."""
    answered, unanswered = [], []
    for test in sorted(tests, key=lambda test: Size.of(test.input)):
        if (answer := oracle.answer(test.input)) is None:
            unanswered.append(test)
        else:
            answered.append(replace(test, kept_answer=kept(answer)))
    return answered, unanswered


def _in_order(tests: Sequence[Test]) -> list[Test]:
    return sorted(tests, key=lambda test: test.subtask)


def _named_apart(tests: Sequence[Test]) -> list[Test]:
    seen: Counter[str] = Counter()
    renamed = []
    for test in tests:
        seen[test.name] += 1
        renamed.append(
            replace(test, name=f"{test.name}-{seen[test.name]}") if seen[test.name] > 1 else test
        )
    return renamed
