"""CPython for Windows, with leastpath, its kernels and its dependencies."""

import platform
import runpy
import shutil
import tomllib
from importlib.metadata import distributions
from pathlib import Path

from steps import CROSS, HERE, Part, conda, run

ROOT, PYTHON, CYTHON = HERE.parent, "3.12.14", "3.3.2"
# Each library that the standard modules need, by its package.
LIBRARIES = {
    "bzip2": "libbz2.dll",
    "libexpat": "libexpat.dll",
    "libffi": "ffi-*.dll",
    "liblzma": "liblzma.dll",
    "libzlib": "zlib.dll",
    "openssl": "lib[cs][rs]*-x64.dll",
    "vc14_runtime": "vcruntime140*.dll",
}
UNUSED = ("test", "site-packages", "idlelib", "tkinter", "turtle*", "ensurepip", "lib2to3", "venv")
UNUSED += ("sqlite3", "_sqlite3.*", "_tkinter.*", "_test*", "*_test.pyd", "xx*", "__pycache__")
UNUSED += ("_wmi.*",)  # `platform` does without it, and it crashes Wine 8
# GCC misaligns AVX2 vectors on a Windows stack, so no move may count on their alignment.
FLAGS = ["-O3", "-funroll-loops", "-Wa,-muse-unaligned-vector-move", "-DLEASTPATH_UNALIGNED_MOVES"]
FLAGS += ["-DCYTHON_INLINE=inline __attribute__((always_inline))", "-DMS_WIN64", "-DNDEBUG"]


def install(home: Path, work: Path) -> list[Part]:
    windows, host, site = work / "windows", work / "host", home / "Lib" / "site-packages"
    parts = conda(windows, "win-64", f"python={PYTHON}")
    for folder in ("Lib", "DLLs"):
        shutil.copytree(windows / folder, home / folder, ignore=shutil.ignore_patterns(*UNUSED))
    for pattern in (
        "python.exe",
        "python3*.dll",
        *(f"Library/bin/{x}" for x in LIBRARIES.values()),
    ):
        for path in list(windows.glob(pattern)) or [windows / pattern]:
            shutil.copy(path, home)
    # The same release for this machine, whose bytecode is the same.
    kind = "linux-64" if platform.machine() == "x86_64" else "linux-aarch64"
    conda(host, kind, f"python={PYTHON.rpartition('.')[0]}", "pip")
    python = host / "bin" / "python"
    pip = (python, "-m", "pip", "install", "-q", "--no-compile")
    run(*pip, f"cython=={CYTHON}")
    wheels = ("--platform", "win_amd64", "--only-binary", ":all:", "--no-deps")
    run(*pip, *wheels, "--target", site, "-r", HERE / "requirements.txt")
    shutil.rmtree(site / "bin", ignore_errors=True)
    wheels_parts = list(map(_of_wheel, distributions(path=[str(site)])))
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(ROOT / "src" / "leastpath", site / "leastpath", ignore=built)
    shutil.copytree(ROOT / "examples", site / "leastpath" / "examples", ignore=built)
    _compile_kernels(site, python, windows, work)
    # A read-only folder can keep no bytecode, and unpacking changes every file's time.
    kept = (
        "--invalidation-mode",
        "unchecked-hash",
        "-s",
        home,
        "-x",
        "leastpath/.*(examples|sample)/",
    )
    run(python, "-m", "compileall", "-q", *kept, home / "Lib")
    version = runpy.run_path(str(site / "leastpath" / "__init__.py"))["__version__"]
    cross = Path("/usr/share/doc/mingw-w64-common/copyright")
    return [
        Part("leastpath", version, "MIT", [ROOT / "LICENSE"]),
        Part("mingw-w64", "run-time", "ZPL-2.1 and others", [cross]),
        *(part for part in parts if part.name in ("python", *LIBRARIES)),
        *wheels_parts,
    ]


def _of_wheel(wheel) -> Part:
    facts, home = wheel.metadata, [path for path in wheel.files if "dist-info" in path.parts[0]]
    named = [path for path in home if path.name.upper().startswith(("LICEN", "COPYING"))]
    named = named or [path for path in home if path.name == "METADATA"]  # which names it
    licence = facts.get("License-Expression") or facts.get("License", "").partition("\n")[0]
    return Part(facts["Name"], wheel.version, licence, [Path(path.locate()) for path in named])


def _compile_kernels(site: Path, python: Path, windows: Path, work: Path) -> None:
    sources = {path.with_suffix(".pyd"): path for path in site.glob("leastpath/**/_*.c")}
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    directives = [f"-X{name}={value}" for name, value in settings["tool"]["kernels"].items()]
    for declared in site.glob("leastpath/**/_*.pxd"):
        made = sources[declared.with_suffix(".pyd")] = work / f"{declared.stem}.c"
        run(
            python, "-m", "cython", *directives, "-I", site, declared.with_suffix(".py"), "-o", made
        )
    (library,) = windows.glob("python3?*.dll")
    for target, source in sources.items():
        homes = (windows / "include", site / "leastpath" / "native", target.parent)
        includes = [f"-I{home}" for home in homes]
        run(
            CROSS,
            "-shared",
            "-s",
            "-static-libgcc",
            *FLAGS,
            *includes,
            source,
            library,
            "-o",
            target,
        )
