"""Running the command, and finding the tools that some tests need."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from leastpath.actions import problems
from leastpath.format.writing import write
from leastpath.judging.jury import Jury
from leastpath.running import languages
from leastpath.running.workspace import Workspace
from leastpath.testsets import suites
from leastpath.testsets.oracle import Oracle

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "examples"
PROBLEMS = ["conveyor", "frog", "maze"]
COMMAND = [sys.executable, "-m", "leastpath"]


def in_ci_if(is_in_ci, *values, **settings):
    return pytest.param(*values, marks=[] if is_in_ci else [pytest.mark.exhaustive], **settings)


# For a slow test of what the three built-ins share: CI runs it on the frog alone.
FROG_IN_CI = [in_ci_if(name == "frog", name) for name in PROBLEMS]
EVERY_PROBLEM = [
    *FROG_IN_CI,
    *(
        pytest.param(path.parent, marks=pytest.mark.exhaustive, id=path.parent.name)
        for path in sorted(EXAMPLES.glob("*/problem.toml"))
    ),
]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX processes")


def from_source(module):
    """A fresh, uncompiled copy of a kernel."""
    stem = module.__name__.rpartition(".")[2]
    spec = importlib.util.spec_from_file_location(stem, Path(module.__file__).parent / f"{stem}.py")
    twin = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(twin)
    return twin


def environment(**changes):
    inherited = {k: v for k, v in os.environ.items() if k not in ("FORCE_COLOR", "NO_COLOR")}
    return inherited | {"LC_ALL": "C.UTF-8", "COLUMNS": "80"} | changes


def run(*arguments, given=b"", cwd=None, command=COMMAND, **variables):
    done = subprocess.run(
        [*map(str, command), *map(str, arguments)],
        input=given.encode() if isinstance(given, str) else given,
        capture_output=True,
        cwd=cwd,
        env=environment(**variables),
        check=False,
    )
    done.out, done.err = (
        data.decode(errors="replace").replace("\r\n", "\n") for data in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.err, done.err
    return done


def succeed(*command, cwd=None, **variables):
    done = run(command=command, cwd=cwd, **variables)
    assert done.returncode == 0, done.out[-3000:] + done.err[-3000:]
    return done.out


def missing(what):
    """Skip on a user's machine; fail in CI, which installs everything."""
    if os.environ.get("LEASTPATH_TOOLS"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"needs {what}")


def need(tool):
    return shutil.which(tool) or missing(tool)


def need_installed(relative):
    """A tool that .ci/tools puts in a folder of its own."""
    folder = os.environ.get("LEASTPATH_TOOLS")
    return Path(folder, relative) if folder else missing(f"{relative}, from .ci/tools")


def need_compiler_for(program):
    language = languages.of(Path(program))
    if language.tools and not language.find_tool():
        missing(language.tools[0])


def check(name, program, *options, **settings):
    """With no search for a fix, unless the options ask for one."""
    need_compiler_for(program)
    done = run("check", name, program, "--json", "--fix-time", 0, *options, **settings)
    assert done.returncode in (0, 1), done.err
    report = json.loads(done.out)
    assert done.returncode == (report["verdict"] != "AC")
    return report


def find_problem(name):
    with problems.opened(str(name)) as problem:
        return problem


def oracle_of(name, workspace):
    return Oracle(Jury(find_problem(name), workspace))


def shipped(name, pattern):
    return sorted(find_problem(name).folder.glob(pattern))


def suite_of(name, seed=0):
    with Workspace() as workspace:
        return suites.build(oracle_of(name, workspace), seed).tests


def generated(name, seed, size, shape):
    problem = find_problem(name)
    return write(problem.design.generate(seed, size, shape), problem.format.body)


def lay_out(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def flat(text):
    """As it was before it was wrapped."""
    return " ".join(text.split())
