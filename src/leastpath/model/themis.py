"""Load a Themis task, and read and write its Settings.cfg."""

import os
import re
import zlib
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from leastpath.model import listing, themis_tests
from leastpath.model.comparison import Comparison
from leastpath.model.problem import Files, GivenTest, Problem, Subtask
from leastpath.text import decoding
from leastpath.text.errors import InputError, Refusals, about
from leastpath.text.messages import Catalog

say, refusal = Catalog(__file__), Refusals(__file__)
SETTINGS = "Settings.cfg"
MOST_SETTINGS_BYTES = 1 << 22
DEFAULT_MEGABYTES = 1024
EVALUATORS = {
    "C1LinesWordsIgnoreCase.dll": Comparison(ignore_case=True, by_lines=True),
    "C2LinesWordsCase.dll": Comparison(by_lines=True),
    "C3WordsIgnoreCase.dll": Comparison(ignore_case=True),
    "C4WordsCase.dll": Comparison(),
    "C5Binary.dll": Comparison(is_binary=True),
}
EXTERNAL = "C7External.dll"  # runs CheckTASK


def is_task(folder: Path) -> bool:
    return bool(listing.entry(folder, SETTINGS)) or any(themis_tests.inputs(folder))


def is_whole_task(folder: Path) -> bool:
    """As against a folder of a task's tests, or one test."""
    if listing.entry(folder, SETTINGS):
        return True
    is_for_tests = re.match("(?i)test", folder.name)
    return not is_for_tests and any(
        path.parent != folder or at for at, path in enumerate(themis_tests.inputs(folder))
    )


def load(folder: Path, suffixes: Collection[str]) -> Problem:
    """`suffixes` are those of programs, the fastest language's first."""
    if listing.entry(folder, listing.UNFINISHED):
        raise refusal("export-unfinished", folder=str(folder))
    with about(str(listing.entry(folder, SETTINGS) or folder)):
        exam = _settings_of(folder)
        input_name, output_name = (_plain(exam.get(key, "")) for key in ("InputFile", "OutputFile"))
        found = themis_tests.find(folder, input_name, output_name)
        if not found.tests:
            raise refusal("no-tests")
        name = exam.get("Name") or _name_from(folder, found.tests)
        seconds = _number(exam, "TimeLimit", 1)
        megabytes = _number(exam, "MemoryLimit", DEFAULT_MEGABYTES)
        if seconds <= 0 or megabytes < 1:
            raise refusal("themis-number", name="TimeLimit, MemoryLimit", found="0")
        evaluator = _plain(exam.get("EvaluatorName") or next(iter(EVALUATORS)))
        notes = [say("stray-input", file=str(path)) for path in found.strays]
        if evaluator.upper().startswith("C7"):
            checker, comparison = _checker(folder, name, evaluator, suffixes), Comparison()
        else:
            checker, comparison = None, _comparison(evaluator)
            for path in themis_tests.checkers(folder, suffixes):
                notes.append(say("unused-checker", file=str(path), evaluator=evaluator, task=name))
        return Problem(
            name=name,
            title=name,
            folder=folder,
            seconds=seconds,
            megabytes=int(megabytes),
            files=Files(
                input_name or f"{name}.INP",
                output_name or f"{name}.OUT",
                _is_on(exam, "UseStdIn"),
                _is_on(exam, "UseStdOut"),
            ),
            notes=tuple(notes),
            given=found.tests,
            comparison=comparison,
            checker=checker,
            protocol="themis",
            subtasks=tuple(_subtask(exam, test) for test in found.tests),
            scoring="tests",
            offered=_offered(folder, name, suffixes),
        )


def _offered(folder: Path, task: str, suffixes: Collection[str]) -> tuple[Path, ...]:
    names = "|".join(re.escape(each) for each in (task, folder.resolve().name))
    words = r"sol(ution)?|ac|full|main|std|loi[\W_]?giai|dap[\W_]?an|code|chuan"
    stem = re.compile(rf"(?i)({names})([\W_]*({words}))?|({words})([\W_]*({names}|\d))?")
    found = (
        path for path in listing.entries(folder) if stem.fullmatch(path.stem) and path.is_file()
    )
    programs = [path for path in found if path.suffix.lower() in suffixes]
    return tuple(sorted(programs, key=lambda path: list(suffixes).index(path.suffix.lower())))


def likely_name(folder: Path) -> str:
    """Of a task that cannot be loaded, to tell whose submissions are for it."""
    try:
        tests = [GivenTest(path.parent.name, path, None) for path in themis_tests.inputs(folder)]
        return _settings_of(folder).get("Name") or _name_from(folder, tests)
    except (InputError, OSError):
        return folder.resolve().name


def _name_from(folder: Path, tests: Sequence[GivenTest]) -> str:
    own = folder.resolve().name
    stems = {test.input.stem.upper() for test in tests if test.name != test.input.stem}
    if len(stems) == 1:
        return stems.pop()
    # Pairs with no folders are SUM1.INP, SUM2.INP and so on, or only numbered.
    families = {themis_tests.family(test.input) for test in tests}
    common = families.pop() if len(families) == 1 else ""
    is_generic = themis_tests.FOR_TESTS.fullmatch(common)
    return own if is_generic or own.upper().startswith(common) else common


def _subtask(exam: ElementTree.Element, test: GivenTest) -> Subtask:
    cases = (c for c in exam.iter("TestCase") if c.get("Name", "").lower() == test.name.lower())
    case = next(cases, ElementTree.Element("TestCase"))
    return Subtask(
        _number(case, "Mark", _number(exam, "Mark", 1)),
        seconds=_number(case, "TimeLimit", 0) or None,
        megabytes=int(_number(case, "MemoryLimit", 0)) or None,
    )


def _checker(folder: Path, task: str, evaluator: str, suffixes: Collection[str]) -> Path:
    stems = [f"check{name}".lower() for name in (task, folder.resolve().name)]
    named = [path for path in themis_tests.checkers(folder, suffixes) if path.stem.lower() in stems]
    runnable = [".exe", *suffixes] if os.name == "nt" else suffixes
    for suffix in runnable:
        for path in named:
            if path.suffix.lower() == suffix:
                return path
    if named:
        raise refusal("windows-checker", file=named[0].name)
    raise refusal("no-themis-checker", name=evaluator[:80], task=task)


def _plain(name: str) -> str:
    return re.split(r"[/\\:]", name)[-1].strip(". ")


def _is_on(exam: ElementTree.Element, name: str) -> bool:
    return exam.get(name, "").lower() == "true"


def _settings_of(folder: Path) -> ElementTree.Element:
    if (file := listing.entry(folder, SETTINGS)) is None:
        return ElementTree.Element("ExamInformation")
    try:
        unpacker = zlib.decompressobj()
        text = decoding.decode(unpacker.decompress(file.read_bytes(), MOST_SETTINGS_BYTES))
        if not unpacker.eof or "<!" in text:
            raise ValueError
        return ElementTree.fromstring(text)
    except (zlib.error, ElementTree.ParseError, ValueError):
        raise refusal("themis-damaged") from None


def _number(element: ElementTree.Element, name: str, inherited: float) -> float:
    written = element.get(name, "-1").strip().replace(",", ".")  # as Vietnamese Windows writes it
    if not re.fullmatch(r"-1(\.0*)?|[0-9]{1,7}(\.[0-9]*)?", written):
        raise refusal("themis-number", name=name, found=written[:40])
    value = float(written)
    return inherited if value < 0 else int(value) if value.is_integer() else value


def _comparison(evaluator: str) -> Comparison:
    for name, comparison in EVALUATORS.items():
        if evaluator.lower().removesuffix(".dll") == name.lower().removesuffix(".dll"):
            return comparison
    raise refusal("themis-evaluator", name=evaluator[:80], names=", ".join([*EVALUATORS, EXTERNAL]))


def named(folder: Path, name: str) -> bytes:
    """A task's Settings.cfg, with its name in it, for a copy in a folder of another name."""
    exam, file = _settings_of(folder), listing.entry(folder, SETTINGS)
    if file and exam.get("Name"):
        return file.read_bytes()
    return settings(exam.attrib | {"Name": name}, [case.attrib for case in exam.iter("TestCase")])


def settings(exam: Mapping[str, object], cases: Sequence[Mapping[str, object]]) -> bytes:
    """The bytes of Settings.cfg, from the attributes of the task and of each test."""

    def written(attributes: Mapping[str, object]) -> dict[str, str]:
        return {
            key: str(v).lower() if isinstance(v, bool) else str(v) for key, v in attributes.items()
        }

    root = ElementTree.Element("ExamInformation", written(exam))
    root.extend(ElementTree.Element("TestCase", written(case)) for case in cases)
    text = ElementTree.tostring(root, encoding="us-ascii").replace(b" />", b"/>")
    return zlib.compress(text + b"\r\n", 6)
