"""Let the solution guide the tests to what random inputs never reach."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from leastpath.format import validation
from leastpath.format.declaration import Format
from leastpath.format.nudging import GROWTHS
from leastpath.format.randomness import Random
from leastpath.format.writing import write
from leastpath.model.suite import Test, kept
from leastpath.results.events import Stage
from leastpath.running import cache
from leastpath.testsets import exploring, mutants
from leastpath.testsets.exploring import Explored, Explorer, Feature, kind_of
from leastpath.testsets.mutants import Mutated, Trials
from leastpath.testsets.oracle import Oracle

FIRST_RUNS, LATER_RUNS, BLIND_RUNS = 900, 300, 100
MOST_KINDS, MOST_LARGE_TRIES, MOST_POOLED = 4, 4, 150
MOST_GROWN = 100_000  # each try at a larger size would take seconds
SPARE_BYTES = 2000  # a larger test is there for slow programs, so it stays
_NAMES = {"answer": "rarer-answer", "varied": "rarer-answer", "branch": "rare-branch"}
_NAMES |= dict.fromkeys(("side", "end", "step"), "boundary")


def pool(oracle: Oracle) -> list[bytes]:
    """The inputs that the search kept. They serve the search for a fault, and a fix's proof."""
    problem = oracle.problem
    if problem.design or not oracle.makes_cases:
        return []
    if (found := cache.load(_pool_name(oracle))) is None:
        guide = Guide(oracle, mutants.built(oracle, is_portable=True))
        guide.explorer(problem.require_format(), 1, [])
        return guide.save()
    return list(found)


def _pool_name(oracle: Oracle) -> str:
    return cache.key("guided", oracle.jury.fingerprint, oracle.seed)


class Guide:
    def __init__(self, oracle: Oracle, mutated: Mutated | None) -> None:
        self._oracle, self._rig = oracle, mutated.rig if mutated else None
        self._trials = Trials(oracle, self._rig) if self._rig else None
        self._found: list[Explored] = []
        self._covered: set[Feature] = set()

    def save(self) -> list[bytes]:
        def is_telling(each: Explored) -> bool:
            new = {feature for feature in each.features if feature[0] in _NAMES} - seen
            seen.update(new)
            return bool(new)

        seen: set[Feature] = set()
        ranked = sorted(self._found, key=lambda each: not is_telling(each))
        texts = list(dict.fromkeys(each.text for each in ranked))[:MOST_POOLED]
        cache.save(_pool_name(self._oracle), texts)
        return texts

    def explorer(self, format: Format, number: int, tests: Sequence[Test]) -> Explorer:
        oracle = self._oracle
        oracle.workspace.tell(Stage("exploring"))
        explorer = Explorer(oracle, self._rig, format, Random("guided", oracle.seed, number))
        seeds = [validation.parse(t.input, format) for t in tests if t.size <= SPARE_BYTES]
        admitted = (
            each.case for each in self._found if number in oracle.problem.admitting(each.case)
        )
        runs = BLIND_RUNS if not self._rig else FIRST_RUNS if number == 1 else LATER_RUNS
        explorer.explore([*seeds, *admitted], runs)
        if not oracle.problem.subtasks[number:] or not tests:  # where the numbers are largest
            explorer.find_steps()
        self._found += explorer.kept
        return explorer

    def improved(
        self,
        tests: list[Test],
        number: int,
        needed: Sequence[Test],
        room: int,
        earlier: Sequence[Test],
    ) -> list[Test]:
        """One subtask's tests. New ones first take up the `room`, and then replace spare ones."""
        problem = self._oracle.problem
        format = problem.subtasks[number - 1].format
        assert format
        explorer = self.explorer(
            format, number, [*(t for t in earlier if number in t.counts_in), *tests]
        )
        known = {each.text: each for each in (*explorer.kept, *explorer.others)}
        kinds = Counter(kind_of(test.answer) for test in tests)
        spare = [test for test in tests if test not in needed and test.size <= SPARE_BYTES]
        spare = sorted(spare, key=lambda test: -kinds[kind_of(test.answer)])[: len(tests) // 3]
        staying = [*earlier, *(test for test in tests if test not in spare)]
        taken = {test.input for test in (*earlier, *tests) if test.size <= exploring.LONGEST}

        def is_usable(each: Explored) -> bool:
            """Where each test has its own mark, an easier subtask's input would give marks away."""
            return problem.scoring != "tests" or min(problem.admitting(each.case)) == number

        def usable(texts: Iterator[bytes]) -> list[Explored]:
            return [known[text] for text in texts if text in known and is_usable(known[text])]

        own = usable(test.input for test in spare)
        candidates = [*own, *usable(each.text for each in explorer.kept if each.text not in taken)]
        chosen = dict(self._telling(staying, known, candidates))
        rarer = list(self._rarer(explorer, format, tests, is_usable))
        chosen = {each.text: (each, "rarer-answer") for each in rarer} | chosen
        new = [pair for text, pair in chosen.items() if text not in taken]
        spare = [test for test in spare if test.size > SPARE_BYTES or test.input not in chosen]
        made = list(filter(None, (self._test(*pair, number) for pair in new[: room + len(spare)])))
        dropped = spare[: max(len(made) - room, 0)]
        tests = [*(test for test in tests if test not in dropped), *made]
        others = [
            each
            for each in known.values()
            if each.text not in taken | {*chosen} and is_usable(each)
        ]
        fixed = (*(needed[:2] if problem.test_count else needed), *made)
        loose = sorted((t for t in tests if t not in fixed), key=lambda t: (t in needed, t.size))
        return self._balanced(tests, loose, others, number)

    def _test(self, found: Explored, name: str, number: int) -> Test | None:
        oracle = self._oracle
        if not oracle.admits(found.case) or (answer := oracle.answer(found.text)) is None:
            return None
        return Test(
            name, number, kept(found.text), kept(answer), oracle.problem.admitting(found.case)
        )

    def _telling(
        self, staying: Sequence[Test], known: dict[bytes, Explored], candidates: Sequence[Explored]
    ) -> Iterator[tuple[bytes, tuple[Explored, str]]]:
        """Those that take a new branch, then that kill a mutant, then that sit on a boundary."""
        small = [known[t.input] for t in staying if t.size <= SPARE_BYTES and t.input in known]
        self._covered.update(feature for each in small for feature in each.features)

        def covering(*kinds: str) -> Iterator[tuple[Explored, str]]:
            def gain(each: Explored) -> int:
                return sum(feature[0] in kinds for feature in each.features - self._covered)

            while candidates and gain(best := max(candidates, key=gain)):
                self._covered |= best.features
                yield best, _NAMES[kinds[0]]

        chosen = list(covering("branch"))
        if self._trials:
            allowance = exploring.allowance_for(self._trials.rig.tree, 0.1)
            self._trials.kills(
                [(e.text, e.output) for e in (*small, *(e for e, _ in chosen))], allowance
            )
            killers = self._trials.kills(
                [(each.text, each.output) for each in candidates], allowance
            )
            chosen += ((known[text], "kills-mutant") for text in killers)
            self._covered.update(feature for text in killers for feature in known[text].features)
        chosen += (*covering("side"), *covering("end"), *covering("step"))
        yield from reversed({each.text: (each, name) for each, name in reversed(chosen)}.items())

    def _rarer(
        self,
        explorer: Explorer,
        format: Format,
        tests: Sequence[Test],
        is_usable: Callable[[Explored], bool],
    ) -> Iterator[Explored]:
        """Each kind of answer, at each size that lacks it."""
        found = [*explorer.kept, *explorer.others]
        kinds = Counter(kind_of(each.output) for each in found)
        if not 1 < len(kinds) <= MOST_KINDS:
            return
        sizes = {each.text: explorer.size_of(each.case) for each in found}
        had = {
            (
                kind_of(t.answer),
                sizes.get(t.input, "large") if t.size <= exploring.LONGEST else "large",
            )
            for t in tests
        }
        most = min(explorer.nudger.size(found[0].case)[1], MOST_GROWN)
        for kind in (each for each in kinds if each != b"0"):  # a large input of zeros tests little
            own = [each for each in found if kind_of(each.output) == kind]
            own.sort(key=lambda each: -len(set(each.text.split())) - len(each.text) / 100)
            ways = [
                (each, growth)
                for each in (own[0], own[len(own) // 2], own[-1])
                for growth in GROWTHS
            ]
            for size, target in (("small", 0), ("middle", min(24, most // 2)), ("large", most)):
                ready = [each for each in own if sizes[each.text] == size and is_usable(each)]
                # This also shows which ways of growing keep the answer.
                if size == "middle" and not (ready and (kind, "large") in had):
                    grown = [
                        (way, self._grown(explorer, format, way, target, kind)) for way in ways
                    ]
                    ways = [way for way, each in grown if each] or ways
                    ready += (each for _, each in grown if each and is_usable(each))
                if (kind, size) in had:
                    continue
                if size == "large" and not ready:
                    tries = (
                        self._grown(explorer, format, way, target, kind)
                        for way in ways[:: max(len(ways) // MOST_LARGE_TRIES, 1)][:MOST_LARGE_TRIES]
                    )
                    ready += filter(None, [next(filter(None, tries), None)])
                self._found += (each for each in ready[:1] if len(each.text) <= exploring.LONGEST)
                yield from ready[:1]

    def _grown(
        self, explorer: Explorer, format: Format, way: tuple[Explored, str], size: int, kind: bytes
    ) -> Explored | None:
        case = explorer.nudger.grown(way[0].case, size, way[1])
        if case is None or not self._oracle.admits(case):
            return None
        answer = self._oracle.answer(text := write(case, format.body))
        is_kept = answer is not None and kind_of(answer) == kind
        return Explored(text, case, answer or b"", frozenset()) if is_kept else None

    def _balanced(
        self,
        tests: list[Test],
        spare: list[Test],
        others: Sequence[Explored],
        number: int,
    ) -> list[Test]:
        """No one answer is that of over half the tests, if other answers can be had."""
        answers = [cache.key(test.answer.strip()) for test in tests]
        common, count = Counter(answers).most_common(1)[0]
        usual = [test for test, answer in zip(tests, answers, strict=True) if answer == common]
        spare = [test for test in spare if test in usual]
        rare = [each for each in others if cache.key(each.output.strip()) != common]
        rare = sorted(
            Random("balance").shuffled(rare)[: 3 * len(tests)], key=lambda e: -len(e.text)
        )
        made = filter(None, (self._test(each, "rarer-answer", number) for each in rare))
        wanted = max(min(count - (len(tests) + 1) // 2, len(spare)), 0) if len(tests) > 3 else 0
        new = list(islice(made, wanted))
        return [*(test for test in tests if test not in spare[: len(new)]), *new]
