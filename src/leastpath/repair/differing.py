"""Inputs on which a candidate and the program that it was made from print different things.

A false fix may spoil a rare case that the old code handled. Running both is far cheaper than asking
the solution, so thousands of inputs can be tried, and only those that differ are answered.
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence

from leastpath.format.columns import Case
from leastpath.format.nudging import Hints, Nudger
from leastpath.format.plan import Plan
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.model.suite import Test
from leastpath.mutation.rig import Rig, Trial
from leastpath.testsets import inputs
from leastpath.testsets.exploring import allowance_for, kind_of
from leastpath.testsets.oracle import Oracle

ROUND, ROUNDS, SECONDS, LONGEST, EACH_KIND = 400, 8, 2, 300, 12
SURPLUS = b"7 -3 98 5 -8 2\n" * 2


def batches(oracle: Oracle, old: Rig, new: Rig, seeds: Sequence[Case]) -> Iterator[list[Test]]:
    """Of fresh inputs, and of small changes to the seeds and to those that were found."""
    format, random = oracle.problem.require_format(), Random("differing")
    recipes, nudger = Recipes(format), Nudger(Plan(format), random)
    allowance = allowance_for(old.tree, 0.1)._replace(logged=0)
    parents, tried, began = list(seeds), set[bytes](), time.monotonic()
    for _ in range(ROUNDS):
        cases = [recipes.crowded_case(random) for _ in range(ROUND // 2)]
        cases += (recipes.small_case(random) for _ in range(ROUND // 4))
        for parent in random.choices(ROUND - len(cases), parents) if parents else ():
            cases.append(nudger.nudged(parent, random.choice(parents), Hints()))
        written = {write(case, format.body): case for case in cases if case is not None}
        trials = [Trial(text) for text in written if text not in tried and len(text) < LONGEST]
        tried.update(written)
        kinds, found = Counter[tuple[bytes, bytes]](), []
        pairs = zip(old.run(trials, allowance), new.run(trials, allowance), strict=True)
        for (text, _), pair in zip(trials, pairs, strict=True):
            before, after = (each.output or b"" for each in pair)
            if before.split() != after.split():
                kinds[kind := (kind_of(before), kind_of(after))] += 1
                found += [text] if kinds[kind] <= EACH_KIND else []
        found = [text for text in found if oracle.could_test(written[text])]
        parents += map(written.__getitem__, found)
        yield inputs.answered(oracle, found)
        if time.monotonic() - began > SECONDS:
            return


def reads_past_end(old: Rig, new: Rig, tests: Sequence[Test]) -> bool:
    """A read that fails leaves a 0, which can pass for a fix. Further numbers give it away."""

    def is_swayed(rig: Rig) -> bool:
        trials = [Trial(test.input + more) for test in tests for more in (b"", SURPLUS)]
        outputs = [each.output for each in rig.run(trials, allowance_for(rig.tree, 0.5))]
        return outputs[::2] != outputs[1::2]

    return is_swayed(new) and not is_swayed(old)
