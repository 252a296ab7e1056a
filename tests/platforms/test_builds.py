"""Other ways to build and install: wheel, git URL, no compiler, and with sanitizers."""

import re
import shutil
import sys
import urllib.request
import zipfile

import pytest
from support import EXAMPLES, ROOT, need, need_installed, succeed
from window import served

OUTSIDE_THE_SOURCE = (
    ".git",
    ".venv",
    "build",
    "dist",
    "*.so",
    "*.egg-info",
    "__pycache__",
    ".*_cache",
)


@pytest.fixture
def source(tmp_path):
    need_installed("python3.13")  # these tests download build tools, so they are CI's alone
    shutil.copytree(ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(*OUTSIDE_THE_SOURCE))
    return tmp_path / "source"


def install_and_use(python, requirement, folder, kernels, **variables):
    succeed(python, "-m", "venv", folder)
    install = (folder / "bin" / "python", "-m", "pip", "install", "-q", "--no-compile")
    succeed(*install, requirement, CFLAGS="-O0", **variables)

    def leastpath(*arguments):
        return succeed(folder / "bin" / "leastpath", *arguments, cwd=folder)

    assert f"({kernels} kernels" in leastpath("--version")
    for name, answer in {"conveyor": 5, "frog": 30, "maze": 1}.items():
        assert leastpath("solve", name, EXAMPLES / f"{name}.txt") == f"{answer}\n"
    assert "Fewest spells: 1" in leastpath("explain", "maze", EXAMPLES / "maze.txt")
    leastpath("explain", "maze", EXAMPLES / "maze.txt", "-o", "page.html")
    assert "begin" in leastpath("show", "frog", "solution", "--language", "pascal")
    assert "Mê cung" in leastpath("show", "maze", "statement", "--lang", "vi")
    with served(folder, command=[folder / "bin" / "leastpath"]) as window:
        ask = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert b"repeat Q:" in ask(f"{window.address}set").read()  # the examples came with it


# CI's own install is on 3.11.
on_both = pytest.mark.parametrize(
    "version", ["3.13", pytest.param("3.11", marks=pytest.mark.exhaustive)]
)


class TestInstalls:
    @pytest.fixture
    def python(self, version):
        return need_installed(f"python{version}/bin/python")

    @on_both
    def test_from_a_wheel_built_from_the_source_package(self, python, source, tmp_path):
        succeed(python, "-m", "build", source, "-o", tmp_path / "dist", CFLAGS="-O0")
        (wheel,) = (tmp_path / "dist").glob("*.whl")
        with zipfile.ZipFile(wheel) as archive:
            names = archive.namelist()
        assert "leastpath/py.typed" in names
        assert not [name for name in names if re.search(r"/_\w+\.c$|/scripts/", name)]
        kinds = (".py", ".toml", ".h", ".c", ".cpp", ".pas", ".java", ".md", ".html", ".css", ".js")
        needed = [
            path for path in (source / "src/leastpath").rglob("[!_]*") if path.suffix in kinds
        ]
        assert {path.relative_to(source / "src").as_posix() for path in needed} <= set(names)
        install_and_use(python, wheel, tmp_path / "thư mục có dấu cách", "compiled")

    @pytest.mark.exhaustive
    @pytest.mark.parametrize("version", ["3.11", "3.13"])
    def test_from_a_git_url(self, python, source, tmp_path):
        git = (need("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for command in ("init -q", "add .", "commit -qm test"):
            succeed(*git, *command.split(), cwd=source)
        install_and_use(python, f"git+{source.as_uri()}", tmp_path / "venv", "compiled")

    @pytest.mark.exhaustive
    @on_both
    def test_with_no_compiler(self, python, source, tmp_path):
        absent = {"CC": str(tmp_path / "absent"), "LDSHARED": str(tmp_path / "absent")}
        install_and_use(python, source, tmp_path / "with space", "interpreted", **absent)


@pytest.mark.exhaustive
@pytest.mark.parametrize("vectors", ["", "-DLEASTPATH_PORTABLE"], ids=["native", "portable"])
def test_kernels_under_bounds_and_overflow_checks(vectors, source, tmp_path):
    flags = "-fsanitize=address,undefined -fno-sanitize-recover=all"
    install = (sys.executable, "-m", "pip", "install", "-q", "--no-deps", source)
    build = {
        "CFLAGS": f"-O0 {flags} {vectors}",
        "LDFLAGS": flags,
        "LEASTPATH_REQUIRE_COMPILED": "1",
    }
    succeed(*install, "--target", tmp_path / "checked", **build)
    checked = {
        "PYTHONPATH": str(tmp_path / "checked"),
        "LD_PRELOAD": succeed(need("gcc"), "-print-file-name=libasan.so").strip(),
        "ASAN_OPTIONS": "detect_leaks=0:intercept_cxa_throw=0",
        "PYTHONMALLOC": "malloc",  # so that every small block has guarded ends
    }
    probe = "from leastpath.problems.maze import _tiles; print(_tiles.__file__)"
    assert succeed(sys.executable, "-c", probe, **checked).startswith(str(tmp_path / "checked"))
    # The portable build has no wide tiles, and otherwise differs only in how it reads text.
    names = ["reader"] if vectors else ["reader", "solvers", "wide", "library"]
    tests = [f"tests/test_{name}.py" for name in names]
    pytest_there = (sys.executable, "-m", "pytest", "-q", "-n0", "-p", "no:cacheprovider")
    log = succeed(
        *pytest_there, *tests, "-k", "not interpreted and not long_input", cwd=source, **checked
    )
    assert " passed" in log
