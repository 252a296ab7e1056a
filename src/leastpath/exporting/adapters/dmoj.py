"""Runs a testlib checker on DMOJ, where quitp's figure is then a share of the test's points."""

import re
from types import SimpleNamespace

from dmoj.checkers import bridged
from dmoj.contrib import contrib_modules, testlib
from dmoj.result import CheckerResult


class Shares(testlib.ContribModule):
    @classmethod
    def parse_return_code(cls, process, executor, points, *others, **named):
        said = re.search(rb"(?m)^points +(\S+)", named["stderr"])
        if process.returncode == cls.PARTIAL and said and 0 <= float(said[1]) <= 1:
            return CheckerResult(float(said[1]) > 0, float(said[1]) * points)
        return super().parse_return_code(process, executor, points, *others, **named)


def check(process_output, judge_output, **details):
    contrib_modules["shares"] = SimpleNamespace(ContribModule=Shares)
    return bridged.check(process_output, judge_output, **{**details, "type": "shares"})
