"""Whether a new input is valid, and what its answer is."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePath

from leastpath.format import validation
from leastpath.format.columns import Case
from leastpath.format.generating import Style
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.judging import verdicts
from leastpath.judging.checker import Checker
from leastpath.judging.jury import Jury, crashed, excerpt, has_raised, last_words
from leastpath.results.report import Verdict
from leastpath.running import cache, file_names
from leastpath.running.channels import ANY_FILE, SCREEN, Channels
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Run
from leastpath.testsets.sizes import Ceiling, Size
from leastpath.text.errors import Refusals, about

refusal = Refusals(__file__)
_CRASHES = ("SIGSEGV", "SIGFPE", "SIGILL")  # a failed assert aborts, and is a fair way to refuse


class Oracle:
    is_guessed = False

    def __init__(self, jury: Jury) -> None:
        self.jury, self.problem, self.workspace = jury, jury.problem, jury.workspace
        # For the many small cases of a search.
        self.briefly = replace(jury.patience, seconds=max(self.problem.seconds, 1))
        self.ceilings: defaultdict[Path, Ceiling] = defaultdict(Ceiling)
        self.seed = 0  # of the tests, and of the guided search
        self._checker = Checker.of(jury)
        self._channels: dict[Path, Channels] = {}

    @property
    def makes_cases(self) -> bool:
        """Whether there are inputs, with answers, beyond the given tests."""
        problem = self.problem
        return bool(problem.format and (problem.solver or problem.solutions))

    @cached_property
    def solutions(self) -> list[Path]:
        """Those whose language is installed."""
        if not (paths := self.problem.solutions):
            raise refusal("no-solution", folder=str(self.problem.folder))
        usable = [path for path in paths if self.jury.source(path).language.find_tool()]
        return usable or [paths[0]]  # building it then says what to install

    def channels(self, path: Path, text: bytes | None = None) -> Channels:
        """How a solution takes its input, as seen on this one or on some small one."""
        with self.jury.lock(path):
            if path not in self._channels:
                if text is None:
                    format = self.problem.require_format()
                    case = Recipes(format, self.admits).draw(Random(), Style("tiny"))
                    text = b"" if case is None else write(case, format.body)
                self._channels[path] = self._every_way(path, text, self.jury.patience)
        return self._channels[path]

    def _run(self, path: Path, text: bytes, limits: Limits) -> Run:
        command = self.jury.program(path).command
        return self.channels(path, text).run(self.workspace, command, text, limits)

    def _every_way(self, path: Path, text: bytes, limits: Limits) -> Channels:
        """A solution's answer is in the file that pairs with an input, or else on the screen."""
        program, files = self.jury.program(path), self.problem.files
        if not (mentioned := file_names.mentioned(program.source, files.input_name)):
            return Channels()
        names = file_names.surveyed(self.workspace, program, mentioned, text, limits)
        _, written = Channels(names).survey(self.workspace, program.command, text, limits)
        stems = {"output", *(PurePath(name).stem.lower() for name in mentioned)}
        paired = [name for name in written if PurePath(name).stem.lower() in stems]
        others = [name for name in written if name not in paired]
        return Channels(names, (files.output_name, *paired, SCREEN, ANY_FILE, *others))

    def answer_by(self, path: Path, text: bytes, limits: Limits | None = None) -> bytes | None:
        """None if the solution would take too long, or too much memory."""
        name = cache.key("answer", self.jury.source(path).fingerprint, self.problem.task, text)
        known: bytes | None = cache.load(name)
        size = Size.of(text)
        limits = self.jury.patience if limits is None or size.is_trivial else limits
        if known is not None or self.ceilings[path].excludes(size, limits.seconds):
            return known
        run = self._run(path, text, limits)
        verdict = verdicts.fault_of(run, limits)
        with about(str(path)):
            if verdict == Verdict.RE:
                facts = {"failure": run.failure, "words": last_words(run)}
                raise refusal("solution-crashed", None, input=excerpt(text), **facts)
            if verdict == Verdict.OLE:
                raise refusal("solution-floods", input=excerpt(text))
            if verdict and (size.is_trivial or run.has_stalled):
                raise refusal("solution-hangs", input=excerpt(text), verdict=verdict)
        if verdict:
            self.ceilings[path].add(size, limits.seconds)
            return None
        output = run.output.replace(b"\r\n", b"\n")
        cache.save(name, output)
        return output

    def answer(self, text: bytes, limits: Limits | None = None) -> bytes | None:
        """By the fastest solution that can give one."""
        if self.problem.solver:
            return b"%d\n" % self.problem.solver.answer(text)
        answers = (self.answer_by(path, text, limits) for path in self.solutions)
        return next((answer for answer in answers if answer is not None), None)

    def accepts(self, text: bytes, output: bytes, answer: bytes) -> bool:
        return self._checker.rule(text, output, answer).is_right

    def confirm(self, text: bytes, answer: bytes) -> None:
        """Raises InputError unless the checker and every solution agree with the answer."""
        if self.problem.solver or not self.makes_cases:
            return
        if checker := self.problem.checker:
            ruling = self._checker.as_testlib(checker, text, answer, answer)
            if not ruling.is_right:
                with about(str(checker)):
                    raise refusal(
                        "checker-refuses-answer", input=excerpt(text), words=ruling.remark
                    )
        for path in self.solutions[1:]:
            other = self.answer_by(path, text)
            if other is not None and not self.accepts(text, other, answer):
                files = {"first": str(self.solutions[0]), "second": path.name}
                shown = {"input": excerpt(text), "one": excerpt(answer), "other": excerpt(other)}
                raise refusal("solutions-differ", None, **files, **shown)

    def complaint(self, text: bytes) -> str | None:
        """None if the validator accepts the input; otherwise whatever it said."""
        if (validator := self.problem.validator) is None:
            return None

        def ask() -> str | None:
            with self.workspace.folder() as home:
                run = self.jury.help(validator, [], text, home)
                if has_raised(home) or run.failure in (*_CRASHES, "SIGKILL"):
                    raise crashed(validator, run, text)
            return last_words(run) if run.failure else None

        name = cache.key("valid", self.jury.source(validator).fingerprint, text)
        return cache.remembered(name, ask)

    def require_valid(self, text: bytes) -> None:
        if (words := self.complaint(text)) is not None:
            raise refusal("validator-refuses", file=str(self.problem.validator), words=words)

    def admits(self, case: Case) -> bool:
        """Whether a case within the bounds may be given to a program."""
        problem = self.problem
        if problem.design and not problem.design.is_fair(case):
            return False
        body = problem.require_format().body
        return not problem.validator or self.complaint(write(case, body)) is None

    def could_test(self, case: Case) -> bool:
        """Whether a right program must handle it: it is admitted, and in some subtask."""
        problem = self.problem
        return bool(not problem.has_subtasks or problem.admitting(case)) and self.admits(case)

    def generated(self, seed: int, subtask: int) -> bytes:
        generator, format = self.problem.generator, self.problem.format_of(subtask)
        assert generator
        with self.workspace.folder() as home:
            run = self.jury.help(generator, [str(seed), str(subtask)], b"", home)
        if run.failure:
            raise crashed(generator, run, b"%d %d" % (seed, subtask))
        with about(f"{generator} {seed} {subtask}"):
            text = validation.cleaned(run.output, format)
            self.require_valid(text)
        return text
