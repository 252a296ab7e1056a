"""How to judge, beyond what the problem says."""

from dataclasses import dataclass, field

from leastpath.judging.ways import Habit
from leastpath.model.problem import Problem
from leastpath.running import judges
from leastpath.running.channels import Channels
from leastpath.running.judges import Judge
from leastpath.running.system.job import Limits


@dataclass(frozen=True)
class Rules:
    judge: Judge = field(default_factory=lambda: judges.known()[judges.ANY])
    seconds: float | None = None
    megabytes: int | None = None
    channels: Channels | None = None  # None to leave them to the judge, or else to the program

    def limits(self, problem: Problem, subtask: int | None = None) -> Limits:
        own = problem.subtasks[subtask - 1] if subtask and not self.judge.has_one_limit else None
        seconds = self.seconds or (own and own.seconds) or problem.seconds
        megabytes = self.megabytes or (own and own.megabytes) or problem.megabytes
        return Limits(seconds, megabytes, stack=self.judge.stack)

    def marks_each_test(self, problem: Problem) -> bool:
        return self.judge.marks_each_test or problem.scoring == "tests"

    def habit(self, problem: Problem) -> Habit:
        """The one that the judge requires, or that a judge with files would."""
        files = problem.files
        return Habit() if self.judge.io == "standard" else Habit(files.input, files.output)
