"""What a suite, a checker or a generator lets through."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from leastpath.judging import marks
from leastpath.judging.checker import Checker
from leastpath.judging.jury import excerpt
from leastpath.model import comparison
from leastpath.model.problem import total
from leastpath.model.suite import Test
from leastpath.mutation.edit import Edit
from leastpath.mutation.rig import Allowance
from leastpath.results.events import Stage
from leastpath.results.setting import Finding
from leastpath.testsets import mutants
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import InputError, reason
from leastpath.text.messages import Catalog

say = Catalog(__file__)
FUZZED, LONGEST_FUZZED, MOST_LINES = 6, 200_000, 8
NONSENSE = ([b"xyzzy"], [b"987654321987", b"-987654321987"])  # each kind must be accepted whole
CLOCK_TICK = 1.1  # seconds, after which a generator that is seeded by the time gives itself away


def of_checker(oracle: Oracle, tests: Sequence[Test]) -> Iterator[Finding]:
    if not (path := oracle.problem.checker):
        return
    checker, name = Checker.of(oracle.jury), path.name
    answered = sorted((t for t in tests if t.answer.strip()), key=lambda test: test.size)
    usable = [test for test in answered if test.size < LONGEST_FUZZED] or answered[:2]
    # Every kind of answer, since "NO" and a construction take different paths through a checker.
    kinds = list(
        {
            (min(len(t.answer.split()), 3), t.answer.strip()[:1].isdigit()): t for t in usable
        }.values()
    )
    chosen = list(dict.fromkeys([*kinds, *usable[:: max(len(usable) // FUZZED, 1)]]))

    def accepts(test: Test, output: bytes) -> bool:
        try:
            return checker.rule(test.input, output, test.answer).is_right
        except InputError as error:
            shown = excerpt(output) if output else ""
            key = "audit-checker-crashes" if shown else "audit-checker-crashes-empty"
            raise InputError(say(key, file=name, output=shown, cause=reason(error))) from None

    for test in chosen:
        if not accepts(test, test.answer) or not accepts(test, test.answer.rstrip() + b" \n"):
            yield Finding("fault", say("audit-checker-refuses", file=name, test=test.name))
            return
    for test in chosen[:3]:
        words = test.answer.split()
        for odd in (
            b"",
            b"\n",
            b"\xff\xfe\0",
            b"9" * 30,
            b"-1 0",
            b" ".join(words[:-1]),
            b" ".join([*words, b"1"]),
        ):
            accepts(test, odd)
    for place in (None, 0, 1, 2, -1):
        own = [test for test in chosen if place is None or len(test.answer.split()) > max(place, 1)]
        for kind in NONSENSE if own else ():
            if all(accepts(test, _with(test.answer, place, word)) for test in own for word in kind):
                key = "whole" if place is None else "last" if place < 0 else "word"
                yield Finding(
                    "fault",
                    say(
                        f"audit-checker-accepts-{key}",
                        file=name,
                        word=kind[0].decode(),
                        number=(place or 0) + 1,
                    ),
                )
                return
    yield Finding("fine", say("audit-checker-fine", file=name))


def _with(answer: bytes, place: int | None, word: bytes) -> bytes:
    if place is None:
        return word + b"\n"
    found = list(re.finditer(rb"\S+", answer))[place]
    return answer[: found.start()] + word + answer[found.end() :]


def of_generator(oracle: Oracle) -> Callable[[], Iterator[Finding]]:
    """Runs it now. Calling the result runs it again, and compares."""
    generator, problem = oracle.problem.generator, oracle.problem
    numbers = range(1, len(problem.subtasks) + 1) if problem.has_subtasks else [1]
    first = {(seed, n): oracle.generated(seed, n) for seed in (1, 2) for n in numbers if generator}
    began = time.monotonic()

    def again() -> Iterator[Finding]:
        if generator:
            time.sleep(max(CLOCK_TICK - (time.monotonic() - began), 0))
            for (seed, number), text in first.items():
                if any(oracle.generated(seed, number) != text for _ in range(2)):
                    yield Finding(
                        "fault",
                        say("audit-generator", file=generator.name, seed=seed, number=number),
                    )
                    return

    return again


def of_constant(oracle: Oracle, tests: Sequence[Test]) -> Iterator[Finding]:
    """Counted with a mark for each test, as Themis gives them."""
    problem, checker = oracle.problem, Checker.of(oracle.jury)
    answers = Counter(b" ".join(t.answer.split()) for t in tests if len(t.kept_answer) < 200)
    for output, _ in answers.most_common(1) if len(tests) > 1 else ():
        shares = [checker.rule(t.input, output + b"\n", t.answer).share for t in tests]
        earned = total(each.earned for each in marks.test_by_test(problem, tests, shares))
        # Of two answers, one must have at least half, and an odd count tips it over.
        if earned > problem.points * (0.56 if len(answers) == 2 else 0.5):
            key = "audit-constant" if problem.scoring == "tests" else "audit-constant-themis"
            yield Finding(
                "warning", say(key, output=excerpt(output), points=earned, total=problem.points)
            )


def of_tolerance(oracle: Oracle, tests: Sequence[Test]) -> Iterator[Finding]:
    if not (tolerance := oracle.problem.comparison.tolerance) or oracle.problem.checker:
        return
    rows = [line.split() for test in tests for line in test.answer[:10_000].split(b"\n")[:-1]]
    reals = {at for row in rows for at, word in enumerate(row) if re.search(rb"\d[.eE]", word)}
    for test in tests:
        for row in map(bytes.split, test.answer[:10_000].split(b"\n")[:-1]):
            for at, word in enumerate(row):
                if at not in reals and re.fullmatch(rb"-?\d{1,30}", word):
                    wrong = b"%d" % (int(word) + 1)
                    if comparison.is_near(wrong, word, tolerance):
                        facts = {"right": word.decode(), "wrong": wrong.decode(), "test": test.name}
                        yield Finding(
                            "warning", say("audit-tolerance", tolerance=tolerance, **facts)
                        )
                        return


def of_mutants(oracle: Oracle, tests: Sequence[Test], others: Sequence[Test]) -> Iterator[Finding]:
    """`others` are valid inputs beyond the tests, which tell a weak suite from a harmless slip."""
    oracle.workspace.tell(Stage("mutating"))
    if not (mutated := mutants.built(oracle, is_portable=False)) or not mutated.rig.edits:
        return
    trials, seconds = mutants.Trials(oracle, mutated.rig), oracle.problem.seconds
    ordered = sorted(tests, key=lambda test: test.size)
    small = [test for test in ordered if test.size < mutants.SMALL_BYTES]
    trials.kills([(t.input, t.answer) for t in small], Allowance(min(seconds, 0.3), 10**7), 10**6)
    beyond = replace(trials, killed=dict(trials.killed), late={*trials.late})
    beyond.kills([(t.input, t.answer) for t in others], Allowance(min(seconds, 0.3), 10**7))
    doubtful = [edit for edit in beyond.killed if edit not in trials.killed]
    large = ordered[len(small) :]
    chosen = large if doubtful else large[:: max(len(large) // 4, 1)]
    for test in chosen:
        trials.kills([(test.input, test.answer)], Allowance(3 * seconds, 2 * 10**9))
    alive, parsed = trials.alive, mutated.rig.tree

    def lines(edits: Sequence[Edit]) -> str:
        return ", ".join(
            map(str, sorted({parsed.line(e.changes[0].start) for e in edits})[:MOST_LINES])
        )

    counts = {"count": len(mutated.rig.edits) + mutated.refused, "killed": len(trials.killed)}
    counts |= {"late": len(trials.late), "refused": mutated.refused, "alive": len(alive)}
    added = sum(test.name.startswith("kills-mutant") for test in tests)
    name = mutated.rig.program.source.path.name
    yield Finding("fine", say("audit-mutants", file=name, added=added, **counts))
    if weak := [edit for edit in alive if edit in doubtful]:
        text = beyond.killed[weak[0]]
        facts = {"count": len(weak), "lines": lines(weak), "old": weak[0].old, "new": weak[0].new}
        yield Finding(
            "warning", say("audit-mutants-missed", file=name, input=excerpt(text), **facts)
        )
