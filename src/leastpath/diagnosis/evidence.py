"""What one program did on each input that it has met."""

from collections.abc import Iterable
from dataclasses import replace

from leastpath.judging.submission import JudgedRun, Submission, by_length
from leastpath.model.suite import Spilled, Test
from leastpath.results.report import Verdict
from leastpath.running.system.job import Limits
from leastpath.testsets.oracle import Oracle


class Evidence:
    def __init__(self, submission: Submission, oracle: Oracle, runs: Iterable[JudgedRun]) -> None:
        self.submission, self.oracle, self.problem = submission, oracle, oracle.problem
        self.origin = ""  # the old task's test that the counterexample was cut down from
        self._runs: dict[bytes | Spilled, JudgedRun] = {run.test.kept_input: run for run in runs}

    def __contains__(self, test: Test) -> bool:
        return test.kept_input in self._runs

    def add(self, run: JudgedRun) -> None:
        self._runs.setdefault(run.test.kept_input, run)

    def on(self, text: bytes) -> JudgedRun | None:
        return self._runs.get(text)

    def run(self, test: Test, limits: Limits | None = None) -> JudgedRun:
        """An input is run only once, unless it overran limits other than the usual."""
        if (run := self._runs.get(test.kept_input)) is None:
            run = self.submission.run(test, limits)
            if limits is None or not run.has_overrun:
                self.add(run)
        return run

    def runs(self) -> list[JudgedRun]:
        """The shortest first."""
        return by_length(list(self._runs.values()))

    def wrong(self) -> list[JudgedRun]:
        return [run for run in self.runs() if run.is_wrong]

    def was_slow(self) -> bool:
        return any(run.verdict == Verdict.TLE for run in self._runs.values())

    def start_up(self) -> float:
        return min((r.usage.seconds for r in self._runs.values() if not r.has_overrun), default=0)

    def quick_limits(self) -> Limits:
        """For small cases, where waiting out the whole limit would only waste the search."""
        usual = self.submission.limits
        return replace(usual, seconds=min(0.25 + 4 * self.start_up(), usual.seconds))

    def limits_like(self, run: JudgedRun | None) -> Limits | None:
        """The quick ones, for runs like one that needed far less."""
        quick = self.quick_limits()
        return quick if run and run.usage.seconds < quick.seconds / 2 else None
