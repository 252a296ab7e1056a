"""Turn a source into a command to run. The user's folder is only read: a copy is built."""

import errno
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from leastpath.running import (
    cache,
    dependencies,
    headers,
    judges,
    standards,
    system,
    tools,
    windows_c,
)
from leastpath.running.judges import Judge
from leastpath.running.languages import ToolError
from leastpath.running.sources import Source
from leastpath.running.system.job import MEGABYTE, Limits, Usage
from leastpath.running.workspace import Run, Workspace
from leastpath.text.errors import Refusals
from leastpath.text.messages import shortened

refusal = Refusals(__file__)
HELPERS = Path(__file__).with_name("helpers")
# One refused operator can bring 20 kB of notes, and a build of many edits must name every error.
BUILD_LIMITS = Limits(90, megabytes=4096, output_bytes=1024 * MEGABYTE, error_head=8 * MEGABYTE)
MAIN_SIGNATURE = b"\x00\x16([Ljava/lang/String;)V"
EXECUTABLE = "program" + system.EXECUTABLE
_SHAPES_HEADERS = re.compile("-std|-O|-D|-g|-fsanitize=address")
LARGEST_KEPT = 16 * MEGABYTE
Linkings = Sequence[Sequence[str]]
_MACHINE_TROUBLES = (
    *map(os.strerror, (errno.ENOSPC, errno.EFBIG, errno.EMFILE, errno.ENOMEM, errno.EIO)),
    *("File size limit exceeded", "Killed signal", "Disk full", "cannot execute"),
)
_NOT_INSTALLED = re.compile(r"No such file or directory|file not found|Can't find unit|not exist")


@dataclass(frozen=True)
class Program:
    source: Source
    command: list[str]
    flags: list[str] = field(default_factory=list)
    log: str = ""
    read: dependencies.Read = ()


@dataclass(frozen=True)
class BuildFailure:
    source: Source
    flags: list[str]
    log: str
    read: dependencies.Read = ()
    has_overrun: bool = False

    @property
    def is_lasting(self) -> bool:
        """As against one that installing something, or a quieter machine, could end."""
        return not (self.has_overrun or _NOT_INSTALLED.search(self.log))

    @property
    def first_error(self) -> str:
        lines = self.log.splitlines() or [""]
        errors = (line for line in lines if re.search("(?i)error|fatal", line))
        return shortened(next(errors, lines[0]), 200)


def command_line(
    template: Sequence[str], flags: Sequence[str], values: Mapping[str, object]
) -> list[str]:
    return [
        word
        for part in template
        for word in (flags if part == "{flags}" else [part.format(**values)])
    ]


@dataclass(frozen=True)
class Builder:
    workspace: Workspace
    limits: Limits
    judge: Judge = field(default_factory=lambda: judges.known()[judges.ANY])
    system: str = system.NAME  # that it builds for
    home: Path | None = None  # where to build, if not in the workspace's own folder
    defines: Sequence[str] = ()  # for C and C++
    is_fresh: bool = False  # it uses no earlier build
    is_warm: bool = False  # many builds will follow, so one javac stays for them all

    def build(self, source: Source) -> Program | BuildFailure:
        """In the first of the judge's ways that works; else the failure of the usual one.

        Raises ToolError where the failure is not the program's.
        """
        if not source.language.build:
            return Program(source, [str(source.path.absolute())])
        first, *others = self.judge.ways(source.language.name)
        results = [self.build_with(source, first)]
        if isinstance(results[0], BuildFailure):
            results += self.workspace.map(lambda flags: self.build_with(source, flags), others)
        # An old compiler refuses a new standard, which says nothing about the program.
        best = min(results, key=lambda r: (isinstance(r, BuildFailure), "-std=" in r.log[:200]))
        if isinstance(best, BuildFailure):
            self._require_working_tool(best)
            self._require_new_enough(best)
        return best

    def warm_up(self, source: Source) -> None:
        """Starts the javac that stays, on a core that the first build leaves idle."""
        if source.language.has_classes and self.workspace.jobs > 1:
            self.workspace.submit(lambda: replace(self, is_warm=True).build_with(source, [], False))

    def _require_working_tool(self, failure: BuildFailure) -> None:
        source = failure.source
        said = [
            each for each in _MACHINE_TROUBLES if each in failure.log and each not in source.text
        ]
        if not said:
            plain = Source(self.workspace.root / "main", source.language, source.language.adding)
            if isinstance(built := self.build_with(plain, failure.flags, False), Program):
                return
            said = [built.first_error]
        tool = Path(source.language.require_tool(self.judge.home)).name
        raise ToolError(*refusal("broken-tool", tool=tool, words=said[0]).args)

    def _require_new_enough(self, failure: BuildFailure) -> None:
        source = failure.source
        if source.language.name != "cpp":
            return
        version = tools.gcc_version(Path(source.language.require_tool(self.judge.home)))
        offered = [judges.standard(flags) for flags in self.judge.ways("cpp")]
        found = standards.lacking(source.text, failure.first_error, version)
        if found and (found.standard in offered or found.is_only_warned_of):
            facts = {"standard": found.standard, "feature": found.name, "needed": found.gcc}
            cause = refusal("old-compiler", None, version=".".join(map(str, version)), **facts)
            raise ToolError(*cause.args)

    def build_with(
        self, source: Source, flags: list[str], is_kept: bool = True, linking: Linkings = ()
    ) -> Program | BuildFailure:
        """With `linking`, C or C++ is linked in a step of its own, the first way that works."""
        texts = [source.text]
        if source.language.is_c and self.judge.is_windows and self.system != "windows":
            # Overloads for both int and long do not survive the narrowing.
            text = windows_c.with_i64(source.text)
            texts = list(dict.fromkeys([windows_c.with_long_of(32, text), text]))
        for text in texts:
            built = self._built(
                source, replace(source, text=text).encoded(), flags, is_kept, linking
            )
            if isinstance(built, Program):
                break
        return built

    def _built(
        self, source: Source, text: bytes, flags: list[str], is_kept: bool, linking: Linkings
    ) -> Program | BuildFailure:
        language, folder = source.language, self.workspace.new_folder(self.home)
        tool = language.require_tool(self.judge.home)
        origin = system.for_compilers(source.origin) or folder
        values: dict[str, object] = {
            "tool": tool,
            "tool_folder": Path(tool).resolve().parent,
            "origin": origin,
            "folder": folder,
            "source": source.file_name,
            "executable": EXECUTABLE,
            "megabytes": self.limits.megabytes,
            "stack_bytes": min(self.limits.stack_bytes, language.most_stack),
        }
        given = {name: data for name, data in source.companions.items() if ".." not in name}
        _lay_out(folder, given | dict(source.added) | {source.file_name: text})
        template = language.build + language.extra.get(self.system, [])
        if language.is_c:
            template = [template[0], *self.defines, *template[1:]]
        if language.name == "cpp" and self.system == "linux" and self._has_static_library(tool):
            template = [*template, "-static-libstdc++"]  # it then starts in half the time
        anywhere = command_line(template, flags, values | {"origin": ""})
        name = cache.key("build", source.fingerprint, text, anywhere, linking)
        kept = cache.load(name) if is_kept and not self.is_fresh else None
        if kept and dependencies.are_unchanged(kept[1], origin):
            log, read, made = kept
            _lay_out(folder, made)
        else:
            run = self._made(source, command_line(template, flags, values), flags, folder, linking)
            log = (run.output + run.errors).decode(errors="replace").strip()
            read = dependencies.of_build(folder, origin)
            if run.failure:
                return BuildFailure(source, flags, log, read, not run.failure.isdecimal())
            paths = [*folder.glob(EXECUTABLE), *folder.rglob("*.class")]
            if is_kept and sum(path.stat().st_size for path in paths) < LARGEST_KEPT:
                made = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
                cache.save(name, (log, read, made))
        if language.has_classes:
            values["main_class"] = _main_class(folder, Path(source.file_name).stem)
        return Program(source, command_line(language.run, flags, values), flags, log, read)

    def _made(
        self,
        source: Source,
        command: list[str],
        flags: list[str],
        folder: Path,
        linking: Linkings,
    ) -> Run:
        if not linking:
            return self._compile(source, command, flags, folder)
        at = command.index("-o")
        run = self._compile(source, [*command[:at], "-c", "-o", "program.o"], flags, folder)
        if run.failure:
            return run
        for words in linking:
            linked = self.run_tool([command[0], "program.o", *words, *command[at:]], folder)
            if not linked.failure:
                return run
        return linked

    def _has_static_library(self, tool: str) -> bool:
        def ask() -> str:
            with self.workspace.folder() as folder:
                run = self.run_tool([tool, "-print-file-name=libstdc++.a"], folder)
            return os.fsdecode(run.output.strip())

        path = cache.remembered(cache.key("static", tool, os.stat(tool).st_mtime_ns), ask)
        return os.path.isabs(path) and os.path.isfile(path)

    def header(self, source: Source, flags: list[str]) -> Path | None:
        """The precompiled one for such a build, if it is ready. If not, it is begun."""
        if source.language.name != "cpp":
            return None
        command = [
            source.language.require_tool(self.judge.home),
            *filter(_SHAPES_HEADERS.match, flags),  # no standard header reads `defines`
        ]
        if "-D_GLIBCXX_DEBUG" in flags:  # too seldom built to be worth 100 MB
            return None
        return headers.precompiled(source.text, command, self.run_tool, self.workspace)

    def _compile(self, source: Source, command: list[str], flags: list[str], folder: Path) -> Run:
        if source.language.has_classes and self.is_warm:
            return self._warm_javac(command, folder) or self.run_tool(command, folder)
        if source.language.name != "cpp":
            return self.run_tool(command, folder)
        command = [*command, *headers.SUPPLIED]
        if home := self.header(source, flags):
            run = self.run_tool([*command, "-Winvalid-pch", "-I", str(home)], folder)
            complaints = (b".gch", b"PCH", b"internal compiler error", b"precompiled")
            if not any(complaint in run.errors for complaint in complaints):
                return run
            headers.discard(home)
        return self.run_tool(command, folder)

    def _warm_javac(self, command: list[str], folder: Path) -> Run | None:
        """None where this JDK cannot run the helper from its source, as before Java 11."""
        tool, *words, name = command
        flags = [word.removeprefix("-J") for word in words if word.startswith("-J")]
        java = [str(Path(tool).resolve().with_name("java")), *flags, "-XX:+UseSerialGC"]
        arguments = (str(folder) if w == "." else w for w in words if not w.startswith("-J"))
        request = [str(folder / "said"), "-proc:none", *arguments, str(folder / name)]
        helper = [*java, "-Duser.language=en", str(HELPERS / "LeastpathCompiler.java")]
        if not self.workspace.ask(tool, lambda: helper, request, BUILD_LIMITS):
            return None
        status, _, log = (folder / "said").read_bytes().partition(b"\n")
        log = log.replace(f"{folder}{os.sep}".encode(), b"")
        return Run(None if status == b"0" else status.decode(), Usage(), False, False, b"", log)

    def run_tool(self, command: list[str], folder: Path) -> Run:
        """A compiler off PATH needs its own folder there, for its linker and its libraries."""
        path = os.pathsep.join([str(Path(command[0]).parent), os.environ.get("PATH", "")])
        variables = {"PATH": path, "LANGUAGE": "en", "LC_ALL": "C"}  # we read what it says
        if Path(command[0]).name.lower() == "fpc.exe":  # by itself it looks under its long path
            home = Path(command[0]).parent
            variables |= {"PPC_CONFIG_PATH": str(home), "FPCDIR": str(home.parent.parent)}
        return self.workspace.run(command, folder, b"", BUILD_LIMITS, variables)


def _lay_out(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        if name == EXECUTABLE:
            (folder / name).chmod(0o755)


def _main_class(folder: Path, likely: str) -> str:
    runnable = [path for path in folder.rglob("*.class") if MAIN_SIGNATURE in path.read_bytes()]
    runnable.sort(key=lambda path: (path.stem != likely, path.stem != "Main", path))
    return ".".join(runnable[0].relative_to(folder).with_suffix("").parts) if runnable else likely
