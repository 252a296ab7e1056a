"""Give a program its input and collect its output, by standard I/O or by files."""

import contextlib
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from leastpath.running import system
from leastpath.running.judges import Judge
from leastpath.running.languages import Language
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Run, Workspace
from leastpath.text import decoding

SCREEN = "-"
ANY_FILE = "*"  # whichever it writes that is named like an answer
_LONG_AGO = 10**9
ANSWER_NAME = re.compile(r"(?i)\.(out|ans|ou)$|^out(put)?\.")


@dataclass(frozen=True)
class TextMode:
    """What becomes of an input's bytes on their way to a program."""

    joins_crlf: bool = False
    stops_at_ctrl_z: bool = False
    has_only_lf: bool = False

    @staticmethod
    def of(language: Language, judge: Judge) -> "TextMode":
        if judge.line_ends == "lf":
            return TextMode(has_only_lf=True)
        if system.NAME == "windows":
            return TextMode()
        return TextMode(language.reads_crlf_as_lf, language.stops_at_ctrl_z)

    def applied(self, data: bytes) -> bytes:
        if self.has_only_lf:
            return decoding.as_lines(data)
        if self.stops_at_ctrl_z:
            data = data.partition(b"\x1a")[0]
        return data.replace(b"\r\n", b"\n") if self.joins_crlf and b"\r" in data else data


@dataclass(frozen=True)
class Channels:
    input_files: tuple[str, ...] = ()
    outputs: tuple[str, ...] = (SCREEN,)  # the first that holds anything counts; in any case
    has_stdin: bool = True
    mode: TextMode = TextMode()

    @property
    def output_file(self) -> str | None:
        return None if self.outputs[0] in (SCREEN, ANY_FILE) else self.outputs[0]

    def run(
        self,
        workspace: Workspace,
        command: list[str],
        given: bytes,
        limits: Limits,
        variables: Mapping[str, str] | None = None,
    ) -> Run:
        given = self.mode.applied(given)
        with workspace.folder() as folder:
            lay_out(folder, self.input_files, given)
            run = workspace.run(
                command, folder, given if self.has_stdin else b"", limits, variables
            )
            if self.outputs == (SCREEN,):
                return run
            written = [path for path in _files(folder) if path.name not in self.input_files]
            found = [
                output
                for name in self.outputs
                for output in (
                    [run.output]
                    if name == SCREEN
                    else (_read(path, limits) for path in written if is_named(path.name, name))
                )
            ]
        output = next(filter(None, found), b"")
        return replace(run, output=output, lacks_output_file=not found)

    def survey(
        self, workspace: Workspace, command: list[str], given: bytes, limits: Limits
    ) -> tuple[Run, dict[str, bytes]]:
        """Also gives every file that it made or changed. Each input is a copy of its own."""
        given = self.mode.applied(given)
        with workspace.folder() as folder:
            lay_out(folder, self.input_files, given, may_link=False)
            for path in _files(folder):
                os.utime(path, (_LONG_AGO, _LONG_AGO))
            run = workspace.run(command, folder, given if self.has_stdin else b"", limits)
            written = (path for path in _files(folder) if path.stat().st_mtime != _LONG_AGO)
            return run, {path.name: _read(path, limits) for path in written}


def is_named(file: str, name: str) -> bool:
    """As on Windows, where neither letter case nor a leading `.\\` matters."""
    if name == ANY_FILE:
        return bool(ANSWER_NAME.search(file))
    return bare(file).lower() == bare(name).lower()


def bare(name: str) -> str:
    return name.removeprefix(".\\").lstrip("\\")


def named(input_file: str | None, output_file: str | None) -> Channels:
    """As the user says; "-" is standard I/O. An .INP name alone implies its .OUT."""
    if input_file is None or input_file == SCREEN:
        return Channels((), (output_file or SCREEN,))
    spellings = tuple(dict.fromkeys((input_file, input_file.lower(), input_file.upper())))
    return Channels(spellings, (output_file or f"{Path(input_file).stem}.out",))


def _files(folder: Path) -> Sequence[Path]:
    """Without those that Windows would have put on another disk."""
    with contextlib.suppress(OSError):  # the program may have removed its folder
        return sorted(path for path in folder.iterdir() if path.is_file() and ":" not in path.name)
    return []


def _read(path: Path, limits: Limits) -> bytes:
    with contextlib.suppress(FileNotFoundError, PermissionError), path.open("rb") as stream:
        return stream.read(min(path.stat().st_size, limits.output_bytes))
    return b""


def lay_out(folder: Path, names: Iterable[str], data: bytes, may_link: bool = True) -> None:
    first = None
    for path in (folder / name for name in names):
        if may_link and first:
            with contextlib.suppress(OSError):  # not every file system has links
                os.link(first, path)
        if not path.exists():
            path.write_bytes(data)
            first = path
