"""Compile each `_name.c`, and each module with a .pxd beside it. Python can stand in for all."""

import os
import tomllib
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext

DIRECTIVES = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["tool"]["kernels"]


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
        include_dirs=["src/leastpath/native"],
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


def packages() -> list[str]:
    """The window starts a problem from an example, so those are installed too."""
    examples = (f"leastpath.examples.{name}" for name in find_namespace_packages("examples"))
    return [
        *find_namespace_packages("src", exclude=["*.egg-info"]),
        "leastpath.examples",
        *examples,
    ]


setup(
    packages=packages(),
    package_dir={"": "src", "leastpath.examples": "examples"},
    ext_modules=kernels(),
    cmdclass={"build_ext": OptimisedBuild},
)
