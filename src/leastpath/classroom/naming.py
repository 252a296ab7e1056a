"""Which task a file's name is for, and what has to be assumed to say so."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from leastpath.running import languages
from leastpath.running.languages import Language

# What a browser and Explorer add to the name of a second copy.
_COPY = re.compile(r"(?i)\s*\(\d+\)$|\s+-\s+(copy|bản sao|sao chép)(\s*\(\d+\))?$")
_GAP = r"[\s_.-]+"


@dataclass(frozen=True)
class FileName:
    stem: str
    language: Language | None
    is_copy: bool
    has_extra_suffix: bool  # as in SUM.cpp.txt, from Notepad, and SUM.cpp.cpp

    @staticmethod
    def of(name: str) -> "FileName":
        path = PurePosixPath(name)
        language, inner = (languages.of_source(Path(each)) for each in (name, path.stem))
        has_extra = bool(inner) and (path.suffix.lower() == ".txt" or language is inner)
        if has_extra:
            path, language = PurePosixPath(path.stem), inner
        stem = _COPY.sub("", path.stem)
        return FileName(stem, language, stem != path.stem, has_extra)


@dataclass(frozen=True)
class TaskNames:
    tasks: Mapping[str, str]  # from each name that stands for a task, in capitals

    def named(self, stem: str) -> str | None:
        return self.tasks.get(stem.strip().upper())

    def with_student(self, stem: str) -> tuple[str, str] | None:
        """The task and the student in STUDENT_TASK or TASK-STUDENT, if it reads only one way."""
        found: dict[int, tuple[str, str]] = {}
        for name in sorted(self.tasks, key=len):  # so that BAI1_2 beats BAI1
            task = re.escape(name)
            for side, pattern in enumerate((f"(.+?){_GAP}{task}", f"{task}{_GAP}(.+)")):
                if (match := re.fullmatch(pattern, stem, re.IGNORECASE)) and match[1].strip():
                    found[side] = self.tasks[name], match[1].strip()
        return next(iter(found.values())) if len(found) == 1 and not self.named(stem) else None
