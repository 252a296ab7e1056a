"""Search for a small edit that mends a program: the likeliest first, and then pairs.

Edits are sieved on the failing inputs, shortest first. An input that refutes a survivor moves to
the front, so most edits die on their first run.
"""

import time
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from leastpath.diagnosis.evidence import Evidence
from leastpath.judging.submission import JudgedRun
from leastpath.mutation import capacity, sites, slips, statements, switching
from leastpath.mutation.budget import Budget
from leastpath.mutation.code import Code
from leastpath.mutation.edit import Edit, without_repeats
from leastpath.mutation.runners import Screen, Screens
from leastpath.repair.proof import Prover
from leastpath.results.events import Count
from leastpath.results.report import Fault, Fix, Verdict
from leastpath.running.building import Builder
from leastpath.testsets.sizes import Size
from leastpath.text.errors import InputError

LIKELY = 2.55  # the cost up to which edits go in the first build
MOST_SWITCHED = {"java": 250, "pascal": 700}
MOST_TOKENS, SHORT_INPUT, MOST_FAILING, MOST_PASSING = 4000, 3000, 8, 10
MOST_SECOND_STARTS, MOST_ALONE = 4, 80
_ROOM = ("type", "widen", "infinity", "size")


@dataclass(frozen=True)
class _Lead:
    """An edit that mends some failing inputs and spoils no passing one."""

    mended: int
    edit: Edit


class Mender:
    def __init__(
        self,
        evidence: Evidence,
        builder: Builder,
        prover: Prover,
        example: JudgedRun,
        seconds: float,
    ) -> None:
        submission = evidence.submission
        self._evidence, self._submission, self._prover = evidence, submission, prover
        self._start_up, program = evidence.start_up(), submission.program
        is_native = program.source.language.name in ("c", "cpp", "pascal")
        self._budget = Budget(seconds, self._start_up if is_native else 0)
        self._screens = Screens(builder, program, submission.channels, self._budget, self._start_up)
        runs = evidence.runs()
        wrong = [each for each in runs if each.is_wrong and each.test.size < SHORT_INPUT]
        right = [
            each for each in runs if each.verdict == Verdict.AC and each.test.size < SHORT_INPUT
        ]
        self._failing = [
            example,
            *(each for each in _spread(wrong, MOST_FAILING) if each is not example),
        ]
        self._passing = _spread(right, MOST_PASSING)
        self._verdicts: dict[tuple[bytes, bytes], bool] = {}
        self._tried = 0
        self._proof_allowance = seconds  # the first proof is not charged to the search
        self.slow: Fix | None = None

    def search(self, fault: Callable[[], Fault | None]) -> Fix | None:
        """`fault` gives what has been observed so far, which may still be on its way."""
        source = self._submission.program.source
        code, leads = Code(source.text, source.language.name), list[_Lead]()
        if len(code.tokens) > MOST_TOKENS:
            return None
        for wave in range(2):
            if fix := self._search(code, fault, wave, leads):
                return fix
            # A second edit on a strong lead is likelier than a far-fetched single one.
            for lead in self._best(leads, wave):
                leads.remove(lead)
                if fix := self._search(
                    Code(lead.edit.applied(code.text), code.language), fault, 0, [], lead
                ):
                    return fix
        return None

    def _best(self, leads: list[_Lead], wave: int) -> list[_Lead]:
        ranked = sorted(leads, key=lambda lead: (-lead.mended, lead.edit.cost))
        strong = [
            lead
            for lead in ranked
            if lead.edit.kind in _ROOM or 2 * lead.mended > len(self._failing)
        ]
        return ranked[:MOST_SECOND_STARTS] if wave else strong[:1]

    def _search(
        self,
        code: Code,
        fault: Callable[[], Fault | None],
        wave: int,
        leads: list[_Lead],
        after: _Lead | None = None,
    ) -> Fix | None:
        failing = self._failing
        for edits, make_screen in self._batches(code, fault, wave):
            if self._budget.is_over() or self.slow:
                break
            self._tried += len(edits)
            self._submission.workspace.tell(Count("mending", self._tried))
            if not (screen := make_screen(edits)):
                continue
            survivors = self._sieve(screen, edits, failing, leads)
            survivors.sort(key=partial(_rank, code, fault()))
            while survivors and not self.slow:
                edit = survivors.pop(0)
                is_luck_possible = "size" in (edit.kind, after and after.edit.kind)
                began = time.monotonic()
                result = self._prover.prove(edit.applied(code.text), is_luck_possible)
                self._budget.extend(min(time.monotonic() - began, self._proof_allowance))
                self._proof_allowance = 0
                if isinstance(result, Fix):
                    if not result.is_slow:
                        return result
                    self.slow = result if self._was_slow_or_is_last(survivors) else None
                elif result and result.is_wrong:
                    leads.append(_Lead(len(failing) + 1, edit))
                    if len(result.input) < 30 * SHORT_INPUT:
                        failing.insert(0, result)
                        survivors = self._passing_on(screen, survivors, result)
                if self._budget.is_over():
                    break
        return None

    def _was_slow_or_is_last(self, survivors: Sequence[Edit]) -> bool:
        was_slow = any(each.verdict == Verdict.TLE for each in self._evidence.runs())
        return was_slow or not survivors

    def _batches(
        self, code: Code, fault: Callable[[], Fault | None], wave: int
    ) -> Iterator[tuple[list[Edit], Callable[[list[Edit]], Screen | None]]]:
        """Wave 0 has what the evidence points to and the commonest slips; wave 1 has the rest."""
        places = sites.of(code)
        problem = self._evidence.problem
        bounds = [high for _, high in problem.format.spans.values()] if problem.format else []
        room = [*capacity.wider(code), *capacity.infinities(code), *capacity.larger(code, bounds)]
        edits = without_repeats(
            [*slips.edits(code), *statements.edits(code, places), *room], code.text
        )
        example = self._failing[0]
        # A fault that needs large values or a long input is one of room.
        has_large_values = max(Size.of(example.input).longest, Size.of(example.answer).longest) > 3
        is_long = Size.of(example.input).values > 40 or len(example.input) > 100
        kinds = ["size", "type", "recursion"] if is_long else []
        if has_large_values:
            kinds += ["type", "widen", "infinity"]
        if kinds and (seen := fault()) and seen.kind in ("index", "range", "container"):
            kinds = ["size", "offset", *kinds]
        if code.family == "python":
            chosen = [edit for edit in edits if (edit.cost <= LIKELY or edit.kind in kinds) != wave]
            chosen.sort(key=lambda edit: edit.kind not in kinds)
            screen = self._screens.interpreted(code)
            size = 10 if len(example.input) > SHORT_INPUT else 400
            yield from ((part, lambda part: screen) for part in _chunks(chosen, size))
            return
        homes = {edit: site for edit in edits if (site := switching.site_of(edit, code, places))}
        alone = [
            edit
            for edit in edits
            if edit not in homes and (edit in room or _is_worth_a_build(code, edit))
        ]
        alone.sort(key=partial(_rank, code, fault() if kinds else None))
        jobs = self._submission.workspace.jobs
        each_built = partial(self._screens.each_built, code)

        def switched(part: list[Edit]) -> Screen | None:
            return self._screens.switched(code, {edit: homes[edit] for edit in part})

        def in_one_build(
            chosen: list[Edit],
        ) -> Iterator[tuple[list[Edit], Callable[[list[Edit]], Screen | None]]]:
            yield from (
                (part, switched) for part in _chunks(chosen, MOST_SWITCHED.get(code.language, 1500))
            )

        pointed = [edit for edit in alone if edit.kind in kinds]
        pointed.sort(key=lambda edit: (edit.kind == "size") != (kinds[0] == "size"))
        # A known trap's pattern is better evidence than any token that could be changed.
        traps = [edit for edit in alone if edit.kind in ("macro", "idiom") and edit.cost < 2]
        if wave == 0:
            yield from ((part, each_built) for part in _chunks([*pointed[:4], *traps[:4]], jobs))
            yield from in_one_build(
                [edit for edit in homes if edit.cost <= LIKELY or edit.kind in kinds]
            )
            yield from ((part, each_built) for part in _chunks([*pointed[4:12], *traps[4:8]], jobs))
            return
        yield from in_one_build([edit for edit in homes if edit.cost > LIKELY])
        rest = [
            edit
            for edit in alone
            if edit not in (*pointed[:12], *traps[:8]) and (edit not in room or edit.kind in kinds)
        ]
        yield from ((part, each_built) for part in _chunks(rest[:MOST_ALONE], 2 * jobs))

    def _passing_on(self, screen: Screen, edits: Sequence[Edit], run: JudgedRun) -> list[Edit]:
        work = 0 if run.has_overrun else run.usage.seconds - self._start_up
        seconds = 0.04 + 6 * work + len(run.input) / 2e6

        given, answer = run.input, run.answer

        def is_right(output: bytes | None) -> bool:
            if output is not None and (given, output) not in self._verdicts:
                try:
                    is_accepted = self._submission.checker.rule(given, output, answer).is_right
                except InputError:  # what it printed broke the checker
                    is_accepted = False
                self._verdicts[given, output] = is_accepted
            return output is not None and self._verdicts[given, output]

        outputs = screen(edits, given, seconds) if edits else []
        return [edit for edit, output in zip(edits, outputs, strict=True) if is_right(output)]

    def _sieve(
        self, screen: Screen, edits: list[Edit], failing: Sequence[JudgedRun], leads: list[_Lead]
    ) -> list[Edit]:
        """Those that pass everything. Those that only make progress are added to the leads."""
        alive = self._passing_on(screen, edits, failing[0])
        for run in self._passing:
            alive = self._passing_on(screen, alive, run)
        mended = dict.fromkeys(alive, 1)
        for run in failing[1:]:
            for edit in self._passing_on(screen, alive, run):
                mended[edit] += 1
            # With no passing input to weed them, most of these passed the first by chance.
            alive = sorted(alive, key=lambda edit: -mended[edit])[
                : max(8, sum(n == max(mended.values()) for n in mended.values()))
            ]
        leads += (_Lead(mended[edit], edit) for edit in alive if mended[edit] < len(failing))
        return [edit for edit in alive if mended[edit] == len(failing)]


def _is_worth_a_build(code: Code, edit: Edit) -> bool:
    """Outside the sites lie declarations, where most edits would not even compile."""
    index = bisect_left(code.tokens, edit.changes[0].start, key=lambda token: token.start)
    is_computed = code.at(index).in_macro or "for" in code.callers(index)
    is_size = (
        code.family == "c" and code.word(code.parents[min(index, len(code.tokens) - 1)]) == "["
    )
    return (
        edit.kind in ("number", "word", "flow", "idiom")
        or (is_computed and edit.kind in ("sign", "offset", "macro", "swap"))
        or (is_size and edit.kind == "offset")
    )


def _rank(code: Code, fault: Fault | None, edit: Edit) -> float:
    """What a person would write: a common kind of slip, at or behind the line that was seen."""
    lines = edit.lines(code.text)
    cost = edit.cost + 0.05 * (len(lines) - 1)
    if fault is None:
        return cost
    if fault.line in lines:
        return cost - 0.7
    texts = code.text.split("\n")
    names = {
        token.word
        for token in Code("".join(texts[fault.line - 1 : fault.line]), code.language).tokens
        if token.kind == "name"
    }
    shares = any(
        token.word in names
        for line in lines
        for token in Code(texts[line - 1], code.language).tokens
    )
    return cost - 0.8 * (shares and edit.kind in ("type", "size"))


def _spread(runs: Sequence[JudgedRun], most: int) -> list[JudgedRun]:
    return list(runs[:: max(len(runs) // most, 1)][:most])


def _chunks(edits: list[Edit], size: int) -> Iterator[list[Edit]]:
    return (edits[at : at + size] for at in range(0, len(edits), size))
