"""Builds and drivers that watch a program as it runs. Their own sources are in helpers/."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import replace

from leastpath.running import cache, headers, languages, sources
from leastpath.running.building import HELPERS, Builder, BuildFailure, Program
from leastpath.running.sources import Source

CRASHED = "leastpath-crashed"
_OBJECT = "leastpath_helper.o"
_UNDEFINED = "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,shift,return"
TRAPPING = "-fsanitize-undefined-trap-on-error"
# Each trial loads its classes anew, and verifying what javac has just made is a third of its time.
_UNVERIFIED = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
]
# These few nearly always mean a bug.
WARNINGS = [
    "-Wuninitialized",
    "-Wformat",
    "-Wparentheses",
    "-Wempty-body",
    "-Wno-format-extra-args",
]


def quick_flags(program: Program) -> list[str]:
    """The judge's, but quick to compile, with line numbers, and with indices checked."""
    if not program.source.language.is_c:
        return program.flags
    return [
        *(flag for flag in program.flags if not flag.startswith("-O")),
        *headers.lightening(program.source),
        "-D_GLIBCXX_ASSERTIONS",
        "-gdwarf-4",  # with version 5, addr2line takes a header's line for the program's own
        "-g1",
    ]


def with_helper(
    builder: Builder,
    source: Source,
    flags: list[str],
    name: str,
    wanted: Sequence[str],
    is_kept: bool,
) -> Program | BuildFailure:
    """C or C++ with a file of helpers/ linked in, which is compiled once for all programs.

    `wanted` is left out where the linker refuses it.
    """
    tool = source.language.require_tool(builder.judge.home)
    # A g++ may come with no C compiler. 32-bit Windows walks the stack by its frame pointers.
    language = "c++" if source.language.name == "cpp" else "c"
    command = [tool, "-x", language, "-O1", "-fno-omit-frame-pointer", "-c", name, "-o", _OBJECT]
    key = cache.key("helper", command, os.stat(tool).st_mtime_ns)
    if (code := cache.load(key)) is None:
        with builder.workspace.folder() as folder:
            shutil.copyfile(HELPERS / name, folder / name)
            if (run := builder.run_tool(command, folder)).failure:
                return BuildFailure(source, flags, run.errors.decode(errors="replace"))
            cache.save(key, code := (folder / _OBJECT).read_bytes())
    ways = [["-fuse-ld=gold", *wanted]] if builder.system == "linux" else []  # twice as quick
    linking = [[_OBJECT, *way] for way in (*ways, wanted, ())]
    return builder.build_with(replace(source, added=((_OBJECT, code),)), flags, is_kept, linking)


def watched(builder: Builder, program: Program, *more: str) -> Program | None:
    """C or C++ that reports undefined behaviour through helpers/watch.c.

    That file stands in for the sanitizer's library, which MinGW lacks. A compiler that will not
    emit the library's calls traps instead, which gives the line but not the values.
    """
    # Old linkers, which refuse this, never move a program.
    fixed = {"linux": ["-no-pie"], "windows": ["-Wl,--disable-dynamicbase"]}.get(builder.system, [])
    for checks in ("-fno-sanitize-recover=all", TRAPPING):
        flags = [*quick_flags(program), *more, *WARNINGS, _UNDEFINED, checks]
        built = with_helper(builder, program.source, flags, "watch.c", fixed, is_kept=True)
        if isinstance(built, Program):
            return built
    return None


def with_address_checks(builder: Builder, program: Program) -> Program | None:
    built = builder.build_with(program.source, [*quick_flags(program), "-fsanitize=address"])
    return built if isinstance(built, Program) else None


def with_range_checks(builder: Builder, program: Program) -> Program | None:
    built = builder.build_with(program.source, [*program.flags, "-O-", "-Cr", "-Co", "-gl"])
    return built if isinstance(built, Program) else None


def python_driver(program: Program, mode: str) -> list[str]:
    *interpreter, script = program.command
    return [*interpreter, str(HELPERS / "driver.py"), mode, script]


def guarded(builder: Builder, program: Program) -> list[str]:
    """A checker or a validator, made to leave the file CRASHED if it raises for a fault of its own.

    Otherwise that would exit with 1, as its "wrong" does.
    """
    if program.source.language.has_classes:
        return java_driver(builder, program, "guard")
    if program.source.language.suffixes == [".py"]:
        return [*program.command[:-1], str(HELPERS / "guard.py"), program.command[-1]]
    return program.command


def java_driver(builder: Builder, program: Program, mode: str) -> list[str]:
    driver = replace(builder, is_warm=False).build(
        sources.read(HELPERS / "LeastpathDriver.java", languages.known()["java"])
    )
    assert isinstance(driver, Program), driver
    *machine, _, folder, main_class = program.command
    if mode == "trials":
        machine += _UNVERIFIED
    return [*machine, "-XX:TieredStopAtLevel=1", *driver.command[-3:], mode, folder, main_class]
