"""Compile each `_name.c`, and each module with a .pxd beside it. Python can stand in for all."""

import importlib.metadata
import os
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}


class OptimisedBuild(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if self.compiler.compiler_type != "msvc":
            # Python's own -fwrapv keeps the compiler from simplifying index arithmetic.
            extension.extra_compile_args = ["-g0", "-fno-wrapv"]
            if "-O" not in os.environ.get("CFLAGS", ""):
                extension.extra_compile_args += ["-O3", "-funroll-loops"]
            extension.define_macros = [("CYTHON_INLINE", "inline __attribute__((always_inline))")]
        super().build_extension(extension)


def extension_of(source: Path) -> Extension:
    return Extension(
        ".".join(source.with_suffix("").parts[1:]),
        [source.as_posix()],
        include_dirs=["src/leastpath/core"],
        depends=[header.as_posix() for header in sorted(Path("src").rglob("*.h"))],
    )


def kernels() -> list[Extension]:
    declared = [extension_of(pxd.with_suffix(".py")) for pxd in sorted(Path("src").rglob("_*.pxd"))]
    extensions: list[Extension] = cythonize(
        declared, build_dir="build", include_path=["src"], compiler_directives=DIRECTIVES
    )
    extensions += map(extension_of, sorted(Path("src").rglob("_*.c")))
    for extension in extensions:
        extension.optional = not os.environ.get("LEASTPATH_REQUIRE_COMPILED")
    return extensions


def wants_own_launcher() -> bool:
    """Whether to install launcher/leastpath in place of the command that pip would write.

    Before version 26, pip's command may import `re`, which takes longer than most solving.
    Ours cannot serve on Windows, or for a Python whose path does not fit a #! line.
    """
    if os.name != "posix" or len(sys.executable.split()) > 1 or len(sys.executable) > 120:
        return False
    installed = importlib.metadata.distributions(name="pip", path=[sysconfig.get_path("purelib")])
    return any(int(pip.version.split(".")[0]) < 26 for pip in installed)


own_launcher = wants_own_launcher()
setup(
    ext_modules=kernels(),
    cmdclass={"build_ext": OptimisedBuild},
    scripts=["launcher/leastpath"] if own_launcher else [],
    entry_points={"console_scripts": [] if own_launcher else ["leastpath=leastpath.__main__:main"]},
)
