"""How much of a test's mark an output earns: by comparison, or by the problem's checker."""

import contextlib
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from leastpath.judging.jury import Jury, crashed, excerpt, has_raised, last_words
from leastpath.model.comparison import Comparison
from leastpath.running import channels, file_names, judges
from leastpath.running.channels import TextMode
from leastpath.running.judges import Judge
from leastpath.text import decoding
from leastpath.text.errors import Refusals
from leastpath.text.messages import shortened

refusal = Refusals(__file__)
WRONG, PARTLY_RIGHT = ("1", "2"), "7"  # testlib's exit statuses


class Ruling(NamedTuple):
    share: float
    remark: str = ""

    @property
    def is_right(self) -> bool:
        return self.share == 1


@dataclass(frozen=True)
class Checker:
    jury: Jury
    comparison: Comparison

    @staticmethod
    def of(jury: Jury, judge: Judge | None = None) -> "Checker":
        own = jury.problem.comparison
        return Checker(jury, as_on(judge, own) if judge else own)

    def rule(self, given: bytes, output: bytes, answer: bytes) -> Ruling:
        """Raises InputError if the checker breaks."""
        problem = self.jury.problem
        if problem.checker is None:
            return Ruling(int(self.comparison.accepts(output, answer)))
        if problem.protocol == "themis":
            return self._as_themis(problem.checker, given, output, answer)
        if output == answer:
            return Ruling(1)
        return self.as_testlib(problem.checker, given, output, answer)

    def as_testlib(self, path: Path, given: bytes, output: bytes, answer: bytes) -> Ruling:
        with self.jury.workspace.folder() as home:
            files = {"input": given, "output": output, "answer": answer}
            for name, data in files.items():
                (home / name).write_bytes(data)
            run = self.jury.help(path, list(files), b"", home)
            if has_raised(home):
                raise crashed(path, run, given)
        if run.failure is None:
            return Ruling(1)
        if run.failure in WRONG:
            return Ruling(0, last_words(run))
        said = re.search(r"(?m)^points +(\S+) *(.*)", run.errors.decode(errors="replace"))
        if run.failure != PARTLY_RIGHT or not said:
            raise crashed(path, run, given)
        return Ruling(_share(said[1], path, given), shortened(said[2].strip(), 200))

    def _as_themis(self, path: Path, given: bytes, output: bytes, answer: bytes) -> Ruling:
        """C7: it is told the test's folder and the student's, and prints the share last."""
        workspace, names = self.jury.workspace, self.jury.problem.files
        source = self.jury.source(path)
        mode = TextMode.of(source.language, judges.known()[judges.ANY])
        with workspace.folder() as test, workspace.folder() as work:
            for folder, result in ((test, answer), (work, output)):
                for name, data in ((names.input_name, given), (names.output_name, result)):
                    channels.lay_out(folder, file_names.spellings(source, name), mode.applied(data))
            places = os.fsencode(f"{test}{os.sep}\n{work}{os.sep}\n")
            run = self.jury.help(path, [], places, work)
        if run.failure:
            raise crashed(path, run, given)
        *comments, last = decoding.decode(run.output[-4000:]).strip().split("\n")
        remark = " ".join(" ".join(comments).split())
        return Ruling(_share(last, path, given), shortened(remark, 200))


def as_on(judge: Judge, comparison: Comparison) -> Comparison:
    """A problem's comparison, as its export to that judge has it."""
    by_lines = comparison.by_lines and not judge.ignores_lines
    return comparison._replace(by_lines=by_lines, refuses_mark=judge.refuses_mark)


def _share(written: str, path: Path, given: bytes) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= (share := float(written.replace(",", "."))) <= 1:
            return share
    raise refusal(
        "bad-share", file=str(path), found=shortened(written.strip()), input=excerpt(given)
    )
