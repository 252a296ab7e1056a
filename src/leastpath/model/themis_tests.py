"""Find a Themis task's tests in any layout that schools have, among the setter's scratch files."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from leastpath.model.listing import ANSWERS, INPUTS, entries, entry
from leastpath.model.problem import GivenTest
from leastpath.text.errors import Refusals

refusal = Refusals(__file__)
DEEPEST = 2
FOR_TESTS = re.compile(r"(?i)tests?\W*_*\d*|\d+")
_ONE_TEST = re.compile(r"(?i)test\W*_*\d+")
_PROGRAMS = (".cpp", ".c", ".pas", ".py", ".java", ".exe")


def inputs(folder: Path, suffixes: Sequence[str] = INPUTS, depth: int = 0) -> Iterator[Path]:
    for path in entries(folder):
        if path.is_file() and path.suffix.lower() in suffixes:
            yield path
        elif depth < DEEPEST and path.is_dir() and _may_hold_tests(path, suffixes):
            yield from inputs(path, suffixes, depth + 1)


def _may_hold_tests(folder: Path, suffixes: Sequence[str]) -> bool:
    """By its name, or as one of any name with a single input that is not named for it."""
    found = [path for path in entries(folder) if path.suffix.lower() in suffixes]
    is_one_test = len(found) == 1 and found[0].stem.lower() != folder.name.lower()
    return is_one_test or bool(FOR_TESTS.fullmatch(folder.name))


def family(path: Path) -> str:
    """What SUM.INP, sum1.inp and SUM_02.INP share."""
    return re.sub(r"[\W_]*\d+$", "", path.stem).upper()


@dataclass(frozen=True)
class Found:
    tests: tuple[GivenTest, ...]
    strays: tuple[Path, ...]


def find(folder: Path, input_name: str = "", output_name: str = "") -> Found:
    """The names are those of Settings.cfg, if it has any."""
    suffixes = [*filter(None, [Path(input_name).suffix.lower()]), *INPUTS]
    found = (path for path in inputs(folder, suffixes) if path.name.lower() != output_name.lower())
    answers = {path: _answer(path, input_name, output_name) for path in found}
    chosen = _without_strays(folder, answers, input_name)
    counts, tests = Counter(path.parent for path in chosen), []
    for path in chosen:
        if answers[path] is None:
            raise refusal("input-alone", file=str(path))
        has_own_folder = counts[path.parent] == 1 and path.parent != folder
        name = path.parent.name if has_own_folder else path.stem
        tests.append(GivenTest(name, path, answers[path]))
    for each in entries(folder):
        if _ONE_TEST.fullmatch(each.name) and each.is_dir() and not any(inputs(each, suffixes)):
            raise refusal("test-without-input", folder=str(each))
    return Found(tuple(tests), tuple(path for path in answers if path not in chosen))


def _answer(path: Path, input_name: str, output_name: str) -> Path | None:
    names = [path.stem + suffix for suffix in (Path(output_name).suffix, *ANSWERS) if suffix]
    if path.name.lower() == input_name.lower():
        names.insert(0, output_name)
    found = (entry(path.parent, name) for name in names)
    return next((each for each in found if each and each != path), None)


def _without_strays(folder: Path, answers: dict[Path, Path | None], input_name: str) -> list[Path]:
    """An input with no answer stays, to be refused, wherever it looks like one of the tests."""
    in_place = [p for p in answers if p.parent != folder and FOR_TESTS.fullmatch(p.parent.name)]
    loose = [path for path in answers if path.parent == folder and answers[path]]
    models = in_place or (loose if len(loose) > 1 else list(answers))
    votes = Counter(family(path) for path in models if answers[path])
    named = family(Path(input_name or folder.resolve().name))
    usual = max(votes, key=lambda each: (votes[each], each == named), default=None)
    has_folders = any(path.parent != folder and answers[path] for path in models)

    def is_test(path: Path) -> bool:
        is_usual = usual in (None, family(path))
        if path in in_place:
            rivals = (p for p in in_place if p.parent == path.parent and family(p) == usual)
            is_pile = not re.search(r"\d", path.parent.name)  # tests/, not Test01/
            return is_usual or not any(rivals) or (is_pile and bool(answers[path]))
        if path.parent == folder:
            # A lone pair beside the test folders is what the setter last ran.
            is_numbered = is_usual and path.stem.upper() != family(path) and len(loose) > 1
            return is_numbered if has_folders else is_usual or bool(answers[path])
        is_workshop = any(each.suffix.lower() in _PROGRAMS for each in entries(path.parent))
        if path in models:
            return is_usual or (bool(answers[path]) and not is_workshop)
        is_among_tests = any(each.parent.parent == path.parent.parent for each in in_place)
        return is_usual and is_among_tests and bool(answers[path]) and not is_workshop

    return list(filter(is_test, answers))


def in_test_folders(folder: Path) -> list[GivenTest]:
    """Those of an old task that has been given a problem.toml."""
    homes = [folder, *(each for each in entries(folder) if re.fullmatch("(?i)tests?", each.name))]
    numbered = {
        each
        for home in homes
        for each in entries(home)
        if each.is_dir() and FOR_TESTS.fullmatch(each.name) and each not in homes
    }
    found = [path for path in inputs(folder) if path.parent in numbered]
    answers = {path: _answer(path, "", "") for path in found}
    chosen = _without_strays(folder, answers, "")
    return [GivenTest(path.parent.name, path, answers[path]) for path in chosen]


def checkers(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Whatever is named as one."""
    named = (path for path in entries(folder) if path.stem.lower().startswith("check"))
    return [path for path in named if path.suffix.lower() in (*suffixes, ".exe")]
