"""Seeded inputs beyond the tests, with their answers, to search for a counterexample in."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from leastpath.format import bounds, validation
from leastpath.format.columns import Case
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.model.suite import Test, kept
from leastpath.running import cache
from leastpath.testsets import guiding
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import InputError, Refusals

refusal = Refusals(__file__)
BATCH = 50
SMALL_BYTES, MOST_OF_ALL = 2000, 600
_Drawn = tuple[list[Case | None], list[bytes]]  # cases, and what the coach's generator wrote


def unnamed(text: bytes, answer: bytes) -> Test:
    """An input that is none of the tests."""
    return Test("", 0, kept(text), kept(answer))


def small(oracle: Oracle, purpose: str, count: int) -> Iterator[list[Test]]:
    """In batches, each with its shortest first. Each purpose has cases of its own."""
    for index in range(count // BATCH):
        draw = partial(_small, oracle, purpose, index)
        yield _answered(oracle, draw, "small", purpose, index)


def crowded(oracle: Oracle, count: int) -> Iterator[list[Test]]:
    """In batches. Each has a few values from a short range, so coincidences are common."""

    def draw(index: int) -> _Drawn:
        random, recipes = Random("crowded", index), _recipes(oracle)
        return [random.choice(recipes).crowded_case(random) for _ in range(2 * BATCH)], []

    for index in range(count // (2 * BATCH)):
        yield _answered(oracle, partial(draw, index), "crowded", index)


def every(oracle: Oracle) -> list[Test]:
    """All the valid inputs, where a few small numbers allow so few; otherwise none."""
    format = oracle.problem.require_format()
    variables = format.variables.values()
    if any(each.sizes or each.letters or each.forms for each in variables):
        return []
    spans = [format.span(each.measure) for each in variables]
    if math.prod(high - low + 1 for low, high in spans) > MOST_OF_ALL:
        return []

    def draw() -> _Drawn:
        rows = product(*(range(low, high + 1) for low, high in spans))
        cases = (dict(zip(format.variables, row, strict=True)) for row in rows)
        valid = (case for case in cases if not bounds.first_broken(format.rules, case))
        return [case for case in valid if oracle.could_test(case)], []

    return _answered(oracle, draw, "every")


def guided(oracle: Oracle) -> Iterator[list[Test]]:
    """Those that take the solution along its rare paths. In batches, the most telling first."""
    texts = guiding.pool(oracle)
    for at in range(0, len(texts), BATCH):
        yield answered(oracle, texts[at : at + BATCH])


def answered(oracle: Oracle, texts: list[bytes]) -> list[Test]:
    """Of valid inputs."""
    return _answered(oracle, lambda: ([], texts), "given", texts)


def tidied(oracle: Oracle, text: bytes) -> bytes | None:
    """The valid input that a test stands for. An old task's may be untidy, or not fit at all."""
    if oracle.problem.has_subtasks:
        return text
    try:
        return validation.cleaned(text, oracle.problem.require_format())
    except InputError:
        return None


def larger(oracle: Oracle, purpose: str, size: str, count: int) -> Iterator[list[Test]]:
    """One batch. `size` is "medium" or "largest"."""
    draw = partial(_larger, oracle, Random(purpose, size), size, count)
    yield _answered(oracle, draw, "larger", purpose, size, count)


def _recipes(oracle: Oracle) -> list[Recipes]:
    """To choose among. Every case is in some subtask, and most in the one with no bounds."""
    problem, found = oracle.problem, []
    for subtask in problem.subtasks:
        if subtask.format:
            found += [Recipes(subtask.format)] * (
                1 if subtask.bounds else 2 * len(problem.subtasks)
            )
    return found or [Recipes(problem.require_format())]


def _answered(oracle: Oracle, draw: Callable[[], _Drawn], *key: object) -> list[Test]:
    name = cache.key("inputs", oracle.jury.fingerprint, *key)
    if (pairs := cache.load(name)) is None:
        (cases, texts), body = draw(), oracle.problem.require_format().body
        inputs = {write(case, body): case for case in cases if case is not None}

        def with_answer(text: bytes) -> tuple[bytes, bytes | None] | None:
            is_valid = text not in inputs or oracle.admits(inputs[text])
            return (text, oracle.answer(text, oracle.briefly)) if is_valid else None

        ordered = sorted(dict.fromkeys([*inputs, *texts]), key=len)
        each = map if oracle.problem.solver else oracle.workspace.map
        pairs = list(filter(None, each(with_answer, ordered)))
        if all(answer is not None for _, answer in pairs):  # a timeout may be the machine's
            cache.save(name, pairs)
    return [unnamed(text, answer) for text, answer in pairs if answer is not None]


def _small(oracle: Oracle, purpose: str, index: int) -> _Drawn:
    randoms = [Random(purpose, number) for number in range(index * BATCH, (index + 1) * BATCH)]
    if design := oracle.problem.design:
        edges = design.edge_cases if index == 0 else []
        return [*edges, *map(design.small_case, randoms)], []
    recipes, own = _recipes(oracle), []
    if oracle.problem.generator:
        seeds = randoms[0].integers(BATCH // 8, 1, 1 << 30)
        own = list(oracle.workspace.map(lambda seed: oracle.generated(seed, 1), seeds))
    cases = [random.choice(recipes).small_case(random) for random in randoms]
    return cases, [text for text in own if len(text) < SMALL_BYTES]


def _larger(oracle: Oracle, random: Random, size: str, count: int) -> _Drawn:
    if design := oracle.problem.design:
        side, cases = design.sizes[-1] // (1 if size == "largest" else 16), list[Case | None]()
        for shape in random.shuffled(list(design.shapes.values()) * count)[:count]:
            less = random.integer(0, side // 2)
            cases.append(shape(random, side if size == "largest" else side - less))
        return cases, []
    recipes = _recipes(oracle)
    return [random.choice(recipes).any_case(random, size) for _ in range(count)], []


def one(oracle: Oracle, seed: int, size: int | None, shape: str | None) -> bytes:
    """For `generate`. The coach's generator steps in where the validator leaves nothing else."""
    problem, format = oracle.problem, oracle.problem.require_format()
    if problem.design:
        return write(problem.design.generate(seed, size, shape), format.body)
    recipes = Recipes(format, oracle.admits)
    is_own = problem.generator and shape == "generator"
    if not is_own and (case := recipes.generate(seed, size, shape)) is not None:
        return write(case, format.body)
    if not problem.generator:
        raise no_input(oracle, recipes)
    return oracle.generated(seed % (1 << 30) + 1, len(problem.subtasks))


def readable(oracle: Oracle, seed: int) -> bytes:
    """Small enough to work by hand, and yet not trivial."""
    format = oracle.problem.require_format()
    recipes = Recipes(format, oracle.admits)
    cases = (recipes.small_case(Random("sample", seed, number)) for number in range(12))
    texts = [write(case, format.body) for case in cases if case is not None]

    def awkwardness(text: bytes) -> float:
        return abs(len(text.split()) - 12) + 3 * max(map(len, text.split()), default=0)

    return min(texts, key=awkwardness) if texts else one(oracle, seed, None, None)


def no_input(oracle: Oracle, recipes: Recipes) -> InputError:
    if oracle.problem.validator:
        return refusal("no-valid-input", file=str(oracle.problem.validator))
    rule = recipes.blame()
    return refusal("no-input", entry=rule.entry if rule else "bounds")
