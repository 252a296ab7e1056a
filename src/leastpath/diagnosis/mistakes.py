"""Name a program's mistake from what it printed.

A model is believed only if it contradicts no run, foretells several different wrong
outputs, survives fresh cases chosen to refute it, and has no rival of another kind.
"""

import re
from collections.abc import Sequence

from leastpath.diagnosis import presentation
from leastpath.diagnosis.evidence import Evidence
from leastpath.format import validation
from leastpath.format.randomness import Random
from leastpath.format.writing import write
from leastpath.judging.submission import JudgedRun, shown
from leastpath.model.mistake import CRASH, Model, Observation, Outcome
from leastpath.results.report import Diagnosis, Verdict
from leastpath.testsets import inputs
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)
LEAST_EVIDENCE = 3
CANDIDATES, CHALLENGES = 1500, 30
LONGEST_OBSERVED = 100_000  # bytes; models claim nothing of a large grid


def behaves(mistake: str, habit: Message, evidence: Message, advice: Message) -> Diagnosis:
    return Diagnosis(mistake, say("behaves-like", habit=habit, evidence=evidence), advice)


def of_wrong_answers(evidence: Evidence) -> Diagnosis | None:
    wrong = evidence.wrong()
    if len(wrong) >= LEAST_EVIDENCE and (slip := presentation.slip(evidence)):
        count = say("presentation-evidence", count=len(wrong))
        return behaves(slip, say(slip), count, say(f"{slip}-fix"))
    if (models := evidence.problem.models) is None:
        return None
    seen = _observations(evidence)
    fitting = _challenged(evidence, [model for model in models(seen) if _foretold(model, seen)[0]])
    seen = _observations(evidence) if fitting else []
    scored = [(_foretold(model, seen), model) for model in fitting]
    believed = [(counts, model) for counts, model in scored if counts[0] >= LEAST_EVIDENCE]
    if len({model.id for _, model in believed}) != 1:
        return None
    (missed, total), model = max(believed, key=lambda pair: pair[0])
    return behaves(model.id, model.habit, say("evidence", wrong=missed, total=total), model.fix)


def _outcome(run: JudgedRun) -> Outcome:
    if run.verdict == Verdict.RE:
        return CRASH
    text = shown(run.answer if run.is_right else run.output)
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,29}", text) else text


def _observations(evidence: Evidence) -> list[Observation]:
    format = evidence.problem.require_format()
    return [
        Observation(validation.parse(run.input, format), int(run.answer), _outcome(run))
        for run in evidence.runs()
        if not run.has_overrun and run.test.size <= LONGEST_OBSERVED
    ]


def _foretold(model: Model, seen: Sequence[Observation]) -> tuple[int, int]:
    """How many wrong outputs, and outputs in all, it foretells; none if it misses any."""
    wrong = total = 0
    for each in seen:
        predicted = model.predict(each.case, each.expected)
        if predicted is not None:
            if predicted != each.outcome:
                return 0, 0
            wrong, total = wrong + each.is_wrong, total + 1
    return wrong, total


def _challenged(evidence: Evidence, models: list[Model]) -> list[Model]:
    """Those that survive new cases on which one of them foretells a wrong output."""
    problem, limits, runs = evidence.problem, evidence.quick_limits(), 0
    assert problem.design and problem.solver
    for index in range(CANDIDATES):
        if not models or runs == CHALLENGES:
            break
        case = problem.design.small_case(Random("challenge", index))
        text = write(case, problem.require_format().body)
        expected = problem.solver.answer(text)
        foretold = [model.predict(case, expected) for model in models]
        if evidence.on(text) or set(foretold) <= {expected, None}:
            continue
        run, runs = evidence.run(inputs.unnamed(text, b"%d\n" % expected), limits), runs + 1
        if not run.has_overrun:
            pairs = zip(models, foretold, strict=True)
            models = [model for model, outcome in pairs if outcome in (None, _outcome(run))]
    return models
