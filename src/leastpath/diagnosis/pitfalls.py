"""What works on a student's own PC and not on the judge. Each is named only on evidence."""

import re
from collections.abc import Iterator
from dataclasses import replace

from leastpath.judging.scoring import Score, Scorer
from leastpath.results.report import Diagnosis, Verdict
from leastpath.running import system, windows_c
from leastpath.running.building import BuildFailure, Program
from leastpath.text.messages import Catalog, shortened

say = Catalog(__file__)
NARROW_LONG = "narrow-long"
PASCAL_BUFFER = 256  # bytes; what is left in it is lost unless the file is closed
_OWN_FOLDER = re.compile(
    r"""(?<=["'])(?:[A-Za-z]:[\\/]|/(?:home|Users)/)(?:[^"'\n]*[\\/])?(?=([^"'\n]*))"""
)
_WINDOWS_HEADER = re.compile(r"(?i)error: '?((?:conio|windows|dos)\.h)\b")
_PASCAL_COMMENT = re.compile(r"(?s)\{.*?\}|\(\*.*?\*\)|//[^\n]*|'[^'\n]*'")


def find(scorer: Scorer, built: Program | BuildFailure, score: Score) -> Iterator[Diagnosis]:
    if score.verdict == Verdict.AC:
        return
    if isinstance(built, BuildFailure) and (header := _WINDOWS_HEADER.search(built.log)):
        if system.NAME != "windows":
            yield _named("windows-header", name=header[1])
        return
    yield from _own_disk(scorer, built, score)
    if isinstance(built, Program):
        yield from _unclosed(built, score)
        yield from _narrow_long(scorer, built, score)


def _named(name: str, /, **values: object) -> Diagnosis:
    return Diagnosis(name, say(name, **values), say(f"{name}-fix", **values))


def _makes_a_difference(
    scorer: Scorer, built: Program | BuildFailure, text: str, had: Score
) -> bool:
    """An uninitialised value differs from run to run by itself, so a change must repeat."""
    changed = scorer.builder.build(replace(built.source, text=text))
    if isinstance(changed, BuildFailure) or (had.verdict.is_overrun and had.cause):
        return False
    score = scorer.score(changed)
    if score.total != had.total:
        return score.total > had.total
    return had.behaviour() != score.behaviour() == scorer.score(changed).behaviour()


def _own_disk(scorer: Scorer, built: Program | BuildFailure, score: Score) -> Iterator[Diagnosis]:
    text = built.source.text
    if not (paths := list(_OWN_FOLDER.finditer(text))):
        return
    if scorer.rules.judge.io != "either":  # the files' names may be wrong as well
        judge = replace(scorer.rules.judge, io="either")
        scorer = replace(scorer, rules=replace(scorer.rules, judge=judge))
        score = scorer.score(built)
    if _makes_a_difference(scorer, built, _OWN_FOLDER.sub("", text), score):
        path = min(paths, key=lambda found: _is_commented(text, found.start()))
        line = text.count("\n", 0, path.start()) + 1
        yield _named("own-disk", line=line, path=shortened(path[0] + path[1], 80))


def _is_commented(text: str, at: int) -> bool:
    return bool(re.search(r"//|^\s*#(?!\s*define)", text[text.rfind("\n", 0, at) + 1 : at]))


def _unclosed(program: Program, score: Score) -> Iterator[Diagnosis]:
    if program.source.language.name != "pascal":
        return
    code = _PASCAL_COMMENT.sub(" ", program.source.whole_text)

    def files(procedure: str) -> set[str]:
        return {name.lower() for name in re.findall(rf"(?i)\b{procedure}\s*\(\s*(\w+)", code)}

    left_open = files("rewrite") - files("(?:close|closefile|flush)") - {"output"}
    wrong = [run for run in score.failed() if run.verdict == Verdict.WA]
    if left_open and wrong and all(len(run.output) % PASCAL_BUFFER == 0 for run in wrong):
        yield _named("unclosed-file", name=min(left_open))


def _narrow_long(scorer: Scorer, program: Program, score: Score) -> Iterator[Diagnosis]:
    source = program.source
    is_narrow = scorer.rules.judge.is_windows or system.NAME == "windows"
    if not (is_narrow and source.language.is_c and windows_c.has_plain_long(source.text)):
        return
    if _makes_a_difference(scorer, program, windows_c.with_long_of(64, source.text), score):
        yield _named(NARROW_LONG)
