"""Builds and drivers that watch a program as it runs. Their own sources are in helpers/."""

from dataclasses import replace

from leastpath.running import languages, sources
from leastpath.running.building import HELPERS, Builder, Program

CRASHED = "leastpath-crashed"
_UNDEFINED = "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,shift,return"
TRAPPING = "-fsanitize-undefined-trap-on-error"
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
        "-D_GLIBCXX_ASSERTIONS",
        "-gdwarf-4",  # with version 5, addr2line takes a header's line for the program's own
        "-g1",
    ]


def watched(builder: Builder, program: Program, *more: str) -> Program | None:
    """C or C++ that reports undefined behaviour through helpers/watch.c.

    That file stands in for the sanitizer's library, which MinGW lacks. A compiler that will not
    emit the library's calls traps instead, which gives the line but not the values.
    """
    name = "leastpath_watch" + program.source.language.suffix
    source = replace(program.source, added=((name, (HELPERS / "watch.c").read_bytes()),))
    fixed = {"linux": ["-no-pie"], "windows": ["-Wl,--disable-dynamicbase"]}.get(builder.system, [])
    for checks in (
        [_UNDEFINED, "-fno-sanitize-recover=all"],
        [_UNDEFINED, TRAPPING],
    ):
        for linking in (
            [fixed, []] if builder.system == "windows" else [fixed]
        ):  # old linkers never move it
            flags = [*quick_flags(program), *more, *WARNINGS, *checks]
            built = builder.build_with(source, flags, linking=[name, *linking])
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
    return [*machine, "-XX:TieredStopAtLevel=1", *driver.command[-3:], mode, folder, main_class]
