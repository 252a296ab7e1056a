"""Who handed in what. A file is graded where its meaning is plain, and is otherwise listed."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from leastpath.classroom import handed_in
from leastpath.classroom.handed_in import Entry, is_zip
from leastpath.classroom.naming import FileName, TaskNames
from leastpath.model.listing import natural_order
from leastpath.results.marks import Ungraded
from leastpath.running import sources
from leastpath.running.languages import Language
from leastpath.text.errors import InputError, Refusals
from leastpath.text.messages import Catalog, Message

say, refusal = Catalog(__file__), Refusals(__file__)
_LITTER = re.compile(
    r"(?i)[^.]*|.*(~|\.(exe|o|obj|class|pyc|ppu|a|dll|pdb|ilk|gch|cbp|depend|layout|dev|win|lpi|lps"
    r"|iml|sln|vcxproj|filters|user|bak|save|tmp|log|inp|in|out|ans))|(in|out)put\.txt"
)
_ARCHIVES = (".zip", ".rar", ".7z", ".gz", ".tar")
_LOOKS_HANDED_IN = (*_ARCHIVES, ".doc", ".docx", ".txt", ".exe")
_OF_THE_COACH = re.compile(r"(?i)(readme|notes?|đề|de|danh sách|danh sach|ghi chú|ghi chu)(\b|_).*")


@dataclass(frozen=True)
class Handed:
    file: str  # from the class's folder
    path: Path
    language: Language
    note: Message | None = None  # what was assumed
    is_as_themis_wants: bool = False  # STUDENT/TASK.cpp


@dataclass
class Roster:
    students: dict[str, dict[str, Handed]] = field(default_factory=dict)  # by name, then by task
    ungraded: list[Ungraded] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def collect(path: Path, names: TaskNames, scratch: Path, is_for_themis: bool = False) -> Roster:
    roster, entries = Roster(), handed_in.entries(path, scratch)
    wrapping = _wrapping(entries, names, path)
    inside = []
    for entry in entries:
        if entry.parts[: len(wrapping)] == wrapping != entry.parts:
            inside.append(replace(entry, parts=entry.parts[len(wrapping) :]))
        elif not entry.is_folder:
            roster.ungraded.append(Ungraded(str(entry.name), say("outside-class")))
    if wrapping and (path.is_dir() or len(wrapping) > 1):
        roster.notes.append(say("class-within", folder="/".join(wrapping)))
    for student, own in _by_student(inside, names).items():
        files = [entry for entry in own if not entry.is_folder]
        if student is None:
            roster.ungraded += (Ungraded(str(e.name), _stray(e, names)) for e in files)
        else:
            desk = _Desk(student, files, names, is_for_themis)
            roster.students[student] = desk.graded
            roster.ungraded += desk.ungraded()
    if not roster.students:
        raise refusal("no-students", folder=str(path))
    return roster


def _stem(folder: str) -> str:
    return FileName.of(folder).stem if is_zip(folder) else folder


def _tasks_in(parts: Sequence[str], names: TaskNames) -> set[str]:
    """Those that a source's own name, or its folders', could be for."""
    name = FileName.of(parts[-1])
    stems = [name.stem, *map(_stem, parts[:-1])] if name.language else []
    return set(filter(None, map(names.named, stems)))


def _wrapping(entries: Sequence[Entry], names: TaskNames, path: Path) -> tuple[str, ...]:
    """The lone folders around the class. One student's lone folders are not that."""
    chain: tuple[str, ...] = ()
    wrapping: tuple[str, ...] = ()
    while True:
        below = [e for e in entries if e.parts[: len(chain)] == chain != e.parts]
        depth = len(chain)
        folders = {e.parts[depth] for e in below if e.is_folder or len(e.parts) > depth + 1}
        loose = [FileName.of(e.parts[-1]) for e in below if len(e.parts) == depth + 1]
        loose_sources = [name for name in loose if name.language]
        owners = defaultdict(set)
        for entry in below:
            if len(entry.parts) > depth + 1 and not names.named(_stem(entry.parts[depth])):
                for task in _tasks_in(entry.parts[depth + 1 :], names):
                    owners[task].add(entry.parts[depth])
        flat = {found[1] for name in loose_sources if (found := names.with_student(name.stem))}
        is_own = any(
            names.named(_stem(each)) for each in (*folders, *(n.stem for n in loose_sources))
        )
        # A zip of the class's folder has that folder around everything, and may have it twice.
        outer = [handed_in.composed(path.resolve().name), *chain]
        is_expected = (depth == 1 and not path.is_dir()) or len({*map(_stem, outer[-2:])}) == 1
        has_students = any(len(each) > 1 for each in owners.values()) or len(flat) > 1
        if not is_own and (has_students or (is_expected and (owners or flat))):
            wrapping = chain
        if is_own or len(folders) != 1 or flat:
            return wrapping
        chain += (*folders,)


def _by_student(entries: Sequence[Entry], names: TaskNames) -> dict[str | None, list[Entry]]:
    homes = {e.parts[0] for e in entries if len(e.parts) > 1 or e.is_folder}
    spellings = {home.casefold(): home for home in sorted(homes) if not is_zip(home)}
    found: dict[str | None, list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda each: natural_order(Path(*each.parts))):
        top = entry.parts[0]
        if top in homes and not is_zip(top):
            found[top].append(entry)
        elif student := _sender(top, names):
            found[spellings.setdefault(student.casefold(), student)].append(entry)
        else:
            found[None].append(entry)
    return dict(sorted(found.items(), key=lambda pair: natural_order(Path(pair[0] or ""))))


def _sender(file: str, names: TaskNames) -> str | None:
    """Of a file that lies in no student's folder."""
    name = FileName.of(file)
    if found := names.with_student(name.stem):
        return found[1]
    is_handed_in = file.lower().endswith(_LOOKS_HANDED_IN) and not name.language
    is_coachs = _OF_THE_COACH.fullmatch(name.stem) and not file.lower().endswith(_ARCHIVES)
    return name.stem if is_handed_in and not (is_coachs or names.named(name.stem)) else None


def _working_names(entry: Entry, names: TaskNames, task: str | None = None) -> list[str]:
    language = FileName.of(entry.parts[-1]).language
    tasks = [task] if task else dict.fromkeys(names.tasks.values())
    return [each + (language.suffix if language else ".cpp") for each in tasks]


def _stray(entry: Entry, names: TaskNames) -> Message:
    return entry.trouble or say("no-owner", name=_working_names(entry, names)[0])


@dataclass(frozen=True)
class _Claim:
    entry: Entry
    task: str
    rank: int  # only the lowest for a task are graded
    assumed: str | None = None


class _Desk:
    """One student's files."""

    def __init__(
        self, student: str, files: Sequence[Entry], names: TaskNames, is_for_themis: bool
    ) -> None:
        self._student, self._files, self._names = student, files, names
        self._is_for_themis = is_for_themis
        self.graded: dict[str, Handed] = {}
        self._doubled: dict[Entry, str] = {}
        self._passed_over: dict[Entry, str] = {}
        claims = [claim for entry in files if (claim := self._claim(entry))]
        for task in dict.fromkeys(claim.task for claim in claims):
            self._choose(task, [claim for claim in claims if claim.task == task])

    def _claim(self, entry: Entry) -> _Claim | None:
        name, names = FileName.of(entry.parts[-1]), self._names
        if not (name.language and entry.path):
            return None
        if task := names.named(name.stem):
            if name.has_extra_suffix:
                return _Claim(entry, task, 2, "assumed-suffix")
            if name.is_copy:
                return _Claim(entry, task, 1, "assumed-copy")
            is_zipped = any(map(is_zip, entry.parts[:-1]))
            is_direct = len(entry.parts) == 2 and not is_zipped
            rank = 0 if is_direct and self._is_for_themis else 1
            return _Claim(entry, task, rank, "assumed-zip" if is_zipped else None)
        if found := names.with_student(name.stem):
            return _Claim(entry, found[0], 2, "assumed-name")
        for at, folder in reversed(list(enumerate(entry.parts[:-1]))):
            task = names.named(_stem(folder)) if at else None
            if is_zip(folder) and (found := names.with_student(_stem(folder))):
                task = found[0]
            if task:
                return _Claim(
                    entry, task, 3 if name.stem.lower() == "main" else 4, "assumed-project"
                )
        return None

    def _choose(self, task: str, claims: Sequence[_Claim]) -> None:
        best = [claim for claim in claims if claim.rank == min(each.rank for each in claims)]
        best = [claim for claim in best if not self._is_zipped_copy(claim, best)]
        if len(best) > 1:
            self._doubled |= {claim.entry: task for claim in best}
        else:
            (claim,) = best
            entry, language = claim.entry, FileName.of(claim.entry.parts[-1]).language
            assert entry.path and language
            note = say(claim.assumed, task=task, student=self._student) if claim.assumed else None
            is_direct = len(entry.parts) == 2 and not claim.assumed
            self.graded[task] = Handed(str(entry.name), entry.path, language, note, is_direct)
        self._passed_over |= {claim.entry: task for claim in claims if claim not in best}

    @staticmethod
    def _is_zipped_copy(claim: _Claim, rivals: Sequence[_Claim]) -> bool:
        """As when a coach has unpacked a zip beside itself."""

        def content(each: _Claim) -> bytes | None:
            with contextlib.suppress(OSError):
                return each.entry.path.read_bytes() if each.entry.path else None
            return None

        unpacked = [each for each in rivals if each.assumed is None]
        return claim.assumed == "assumed-zip" and content(claim) in map(content, unpacked)

    def ungraded(self) -> Iterator[Ungraded]:
        chosen = {each.path for each in self.graded.values()}
        rest = [e for e in self._files if e.path not in chosen and not self._is_litter(e)]
        used = self._companions() if rest else set()
        for entry in (each for each in rest if each.path not in used):
            file, name = str(entry.name), FileName.of(entry.parts[-1])
            if task := self._doubled.get(entry):
                yield Ungraded(file, say("doubled", task=task), self._student, task, True)
                continue
            task = self._passed_over.get(entry) or self._meant_for(name)
            working = ", ".join(_working_names(entry, self._names, task))
            if entry.trouble:
                cause = say("not-opened", cause=entry.trouble)
            elif entry in self._passed_over:
                cause = say("passed-over", task=task)
            else:
                cause = say("misnamed" if name.language else "not-a-source", names=working)
            yield Ungraded(file, cause, self._student, task)

    def _meant_for(self, name: FileName) -> str | None:
        found = self._names.with_student(name.stem)
        return found[0] if found else self._names.named(name.stem.partition(".")[0])

    def _is_litter(self, entry: Entry) -> bool:
        """What an editor or a compiler leaves beside a source."""
        file = entry.parts[-1]
        if entry.trouble or not _LITTER.fullmatch(file):
            return False
        if task := self._meant_for(FileName.of(file)):
            return task in (*self.graded, *self._doubled.values())
        others = (
            PurePosixPath(e.parts[-1]) for e in self._files if FileName.of(e.parts[-1]).language
        )
        stems = {each.stem.lower() for each in others}
        is_program = file.lower().endswith(".exe") or "." not in file
        if is_program and file.lower() not in ("a.exe", "makefile"):
            return file.lower().removesuffix(".exe") in stems
        return bool(stems)

    def _companions(self) -> set[Path]:
        found: set[Path] = set()
        for handed in self.graded.values():
            with contextlib.suppress(InputError, OSError):  # its mark will say why
                source = sources.read(handed.path, handed.language)
                found |= {handed.path.parent / name for name in source.companions}
        return found
