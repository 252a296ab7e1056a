"""A guided search: keep an input when it takes a program somewhere new, and nudge what was kept.

Its budget counts runs, and its probes count steps, so that it finds the same inputs everywhere.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from leastpath.format import bounds
from leastpath.format.columns import Case
from leastpath.format.declaration import Format
from leastpath.format.nudging import Hints, Nudger
from leastpath.format.plan import Plan
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.mutation import probes
from leastpath.mutation.rig import Allowance, Outcome, Rig, Trial
from leastpath.mutation.syntax import sorts
from leastpath.mutation.syntax.nodes import LOOPS
from leastpath.mutation.syntax.tree import Tree
from leastpath.testsets import steps
from leastpath.testsets.oracle import Oracle

ROUND, LOGGED, MOST_KEPT, MOST_PATHS, LONGEST = 100, 9, 160, 40, 20_000
PERSISTENCE, MOST_VARIED, LARGE_STARTS = 3, 8, 8
SIZES = {"small": 5, "middle": 40}  # the most that each may be; beyond them is "large"
Feature = tuple[object, ...]


@dataclass(frozen=True)
class Explored:
    text: bytes
    case: Case
    output: bytes
    features: frozenset[Feature]
    pairs: tuple[tuple[int, int], ...] = ()
    work: int = 0  # roughly, the statements that it ran


def kind_of(answer: bytes) -> bytes:
    """A word such as NO, or -1 or 0, is a kind of its own. All other answers are one kind."""
    word = answer[:40].strip()
    return word.lower() if re.fullmatch(rb"-1|0|[A-Za-z][A-Za-z !]{1,14}", word) else b""


def allowance_for(tree: Tree, seconds: float) -> Allowance:
    return Allowance(seconds, 60_000 if tree.language == "python" else 2_000_000, LOGGED)


class Explorer:
    """With no rig, it is guided by the oracle's answers alone."""

    def __init__(
        self, oracle: Oracle, rig: Rig | None, format: Format, random: Random, seconds: float = 1
    ) -> None:
        self._oracle, self._rig, self._format, self._random = oracle, rig, format, random
        self._recipes, self.nudger = Recipes(format), Nudger(Plan(format), random)
        self._seconds, self._hints = seconds, _literals(rig.tree) if rig else Hints()
        self._operands = probes.Reader(rig.probes if rig else (), "operand")
        self._tried: set[bytes] = set()
        self._seen: Counter[Feature] = Counter()
        self.kept: list[Explored] = []
        self.others: list[Explored] = []  # that showed nothing new

    def size_of(self, case: Case) -> str:
        size, most = self.nudger.size(case)
        fitting = (name for name, limit in SIZES.items() if size <= limit and 2 * size <= most)
        return next(fitting, "large" if 2 * size > most else "middle")

    def observe(self, cases: Iterable[Case | None]) -> list[Explored]:
        """Those that are not too long, and on which the program ends well."""
        body = self._format.body
        written = {write(case, body): case for case in cases if case is not None}
        texts = [text for text in written if len(text) <= LONGEST]
        if self._rig:
            allowance = allowance_for(self._rig.tree, self._seconds)
            outcomes = self._rig.run([Trial(text) for text in texts], allowance)
        else:
            valid = (text if self._oracle.admits(written[text]) else None for text in texts)
            answers = self._oracle.workspace.map(
                lambda t: t and self._oracle.answer(t, self._oracle.briefly), valid
            )
            outcomes = [Outcome(answer) for answer in answers]
        self._tried.update(texts)
        ended = (
            (t, each) for t, each in zip(texts, outcomes, strict=True) if each.output is not None
        )
        return [self._explored(text, written[text], outcome) for text, outcome in ended]

    def _explored(self, text: bytes, case: Case, outcome: Outcome) -> Explored:
        output, size = outcome.output or b"", self.size_of(case)
        kind, counts = kind_of(output), probes.counts(outcome.log)
        features: set[Feature] = {("answer", kind, size)}
        if kind:  # a rare answer is first met where all values are equal, which tests little
            features.add(("varied", kind, min(len({*text.split()}), MOST_VARIED)))
        for name, variable in self._format.variables.items():  # such as the answer when N is 1
            if not (variable.sizes or variable.letters):
                low, high = self._format.span(variable.measure)
                if case[name] in (low, low + 1, high):
                    features.add(("end", kind, name, case[name]))
        watched = self._rig.probes if self._rig else ()
        tests = sorted(
            id for id in counts if id // 2 < len(watched) and watched[id // 2].kind == "test"
        )
        features |= {("branch", id) for id in tests} | {("sized", id, size) for id in tests}
        features |= {
            ("often", id, count if count <= LOGGED else min(count, 64))
            for id, count in counts.items()
        }
        features.add(("path", *tests))
        pairs, left = dict[tuple[int, int], None](), None
        for hit in self._operands.hits(outcome.log):
            value = (
                ord(hit.value) if isinstance(hit.value, str) and len(hit.value) == 1 else hit.value
            )
            if not isinstance(value, int):
                continue
            if (
                left
                and left[0].parent is hit.probe.node.parent
                and left[0].start < hit.probe.node.start
            ):
                gap, place = left[1] - value, hit.probe.node.start
                features.add(
                    ("side", place, gap)
                    if abs(gap) < 2
                    else ("near", place, gap > 0, abs(gap).bit_length() // 2)
                )
                features |= {("equal", place, len(str(value)) // 3)} if not gap else set()
                pairs[left[1], value] = None
            left = (hit.probe.node, value)
        return Explored(text, case, output, frozenset(features), tuple(pairs), sum(counts.values()))

    def keep(self, found: Sequence[Explored]) -> bool:
        """Whether any showed something new."""
        before = len(self.kept)
        for each in sorted(found, key=lambda each: len(each.text)):
            new = {feature[0] for feature in each.features if not self._seen[feature]}
            if self._seen["paths",] >= MOST_PATHS:
                new.discard("path")
            if len(self.kept) >= MOST_KEPT:
                new &= {"answer", "varied", "branch", "side"}
            if new and self._oracle.admits(each.case):
                self.kept.append(each)
                self._seen["paths",] += new == {"path"}
            else:
                self.others.append(each)
                if new:
                    continue
            self._seen.update(each.features)
        return len(self.kept) > before

    def explore(self, seeds: Sequence[Case], runs: int, is_over: Callable[[], bool] = bool) -> None:
        """It stops early when two rounds in a row find nothing, and goes on for longer while some
        branch has never been taken.
        """
        random, idle = self._random, 0
        fresh = (self._recipes.small_case(random) for _ in range(max(ROUND - len(seeds), 10)))
        first = [*seeds, *fresh]
        found = self.observe(first[:10])
        if 3 * len(found) < len(self._tried):  # the program is too slow to be watched
            return
        self.keep([*found, *self.observe(first[10:])])
        for turn in range(1, PERSISTENCE * runs // ROUND):
            effort = PERSISTENCE if self._has_unreached() else 1
            if not self.kept or idle >= 2 * effort or turn * ROUND >= effort * runs or is_over():
                return
            ranked = sorted(self.kept, key=self._commonness)
            parents = [
                *random.choices(ROUND // 2, ranked[: len(ranked) // 4 + 1]),
                *random.choices(ROUND // 2, ranked),
            ]
            cases = [
                self.nudger.nudged(
                    each.case, random.choice(ranked).case, self._hints._replace(pairs=each.pairs)
                )
                for each in parents
            ]
            new = (
                c for c in cases if c is not None and write(c, self._format.body) not in self._tried
            )
            idle = 0 if self.keep(self.observe(new)) else idle + 1

    def find_steps(self) -> None:
        """From the inputs that take most work, and from some of those with large numbers."""
        format, random, found = self._format, self._random, [*self.kept, *self.others]
        names = self.nudger.lone_numbers
        if not (self._rig and names and found):
            return

        def span(start: Explored, name: str, is_up: bool) -> steps.Span:
            end = format.span(format.variables[name].measure)[is_up] + (1 if is_up else -1)
            return steps.Span(start.case, start.output, name, start.case[name], end)

        def answers(cases: Sequence[Case]) -> list[bytes | None]:
            valid = (case for case in cases if not bounds.first_broken(format.rules, case))
            outputs = {each.text: each.output for each in self.observe(valid)}
            return [outputs.get(write(case, format.body)) for case in cases]

        heaviest = max(found, key=lambda each: each.work)
        found.sort(key=lambda each: -sum(abs(each.case[name]).bit_length() for name in names))
        chosen = [heaviest, *random.choices(LARGE_STARTS, found[: len(found) // 3 + 1])]
        starts = (span(*each) for each in product(chosen, names[:3], (True, False)))
        for each in self.observe(steps.sides(starts, answers)):
            if self._oracle.admits(each.case):
                self.kept.append(replace(each, features=each.features | {("step", each.text)}))
                self._seen.update(each.features)

    def _has_unreached(self) -> bool:
        tests = (
            2 * at
            for at, each in enumerate(self._rig.probes if self._rig else ())
            if each.kind == "test" and each.node.owner.kind not in LOOPS
        )
        return any(
            bool(self._seen["branch", id]) != bool(self._seen["branch", id + 1]) for id in tests
        )

    def rarest(self, count: int) -> list[bytes]:
        """Those kept, and then others whose course few inputs share."""
        ranked = [
            *sorted(self.kept, key=self._commonness)[: count * 2 // 3],
            *sorted(self.others, key=self._commonness),
        ]
        return [each.text for each in ranked[:count] if self._oracle.could_test(each.case)]

    def _commonness(self, found: Explored) -> tuple[int, int]:
        kinds = ("answer", "varied", "branch", "side", "often")
        telling = (each for each in found.features if each[0] in kinds)
        return min(self._seen[each] for each in telling), len(found.text)


def _literals(tree: Tree) -> Hints:
    found = (sorts.constant(node) for node in tree.root.walk("number", "arithmetic"))
    numbers = [each for each in dict.fromkeys(found) if each is not None]
    words = [
        node.text[1:-1] for node in tree.root.walk("string", "char") if 2 < len(node.text) < 20
    ]
    digits = (str(each + step) for each in numbers if each > 9 for step in (0, 1, -1))
    return Hints((), numbers, [*words, *digits])
