"""How long people wait for `check`, `export`, `grade` and the window."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
import tomllib
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from timing import ENVIRONMENT, HERE, LEASTPATH, head, peak_megabytes, row, timed

from leastpath.actions import problems

ROUNDS, CLASS = 5, 20
EXAMPLES = HERE.parent / "examples"


def _use_empty_cache(work: Path) -> None:
    shutil.rmtree(work / "cache", ignore_errors=True)
    os.environ["LEASTPATH_CACHE"] = ENVIRONMENT["LEASTPATH_CACHE"] = str(work / "cache")


def _unseen(source: Path, target: Path) -> str:
    """A copy that includes bits/stdc++.h, and that no cache has met."""
    text = re.sub(r"#include.*", "", source.read_text(encoding="utf-8"))
    target.parent.mkdir(parents=True, exist_ok=True)
    mark = f"int unseen_{secrets.token_hex(4)};"
    target.write_text(f"#include <bits/stdc++.h>{text}\n{mark}\n".replace(">", ">\n", 1), "utf-8")
    return str(target)


def _compiling(program: object, built: Path) -> float:
    return timed(["g++", "-O2", str(program), "-o", str(built)]).seconds


def _until_shown(command: list[str]) -> float:
    """Until the first of the report, which has the verdict and the counterexample."""
    began = time.perf_counter()
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=ENVIRONMENT, **streams) as process:
        process.stdout.read(1)
        seconds = time.perf_counter() - began
        process.communicate()
    return seconds


def check(work: Path) -> None:
    head("Program", "`g++`, s", "`check`, s", "Over `g++`", "First run, s")
    for name in ("frog", "maze", "conveyor"):
        problem = problems.load(name)
        for kind, source in (
            ("right", problem.folder / "solution.cpp"),
            ("wrong", problem.wrong[0]),
        ):
            _use_empty_cache(work)
            laps = []
            for _ in range(ROUNDS + 1):
                program = _unseen(source, work / "unseen.cpp")
                command = [LEASTPATH, "check", name, program]
                laps.append((_compiling(program, work / "built"), _until_shown(command)))
            plain, ours = map(median, zip(*laps[1:], strict=True))
            figures = (f"{plain:.2f}", f"{ours:.2f}", f"{ours / plain:.2f}×", f"{laps[0][1]:.1f}")
            row(f"{name}, {kind}", *figures)


def _to_the_fix(name: str, work: Path) -> tuple[float, float] | None:
    """Seconds for a copy that no cache has met, and then for `g++`. None if it is not mended."""
    problem, text = name.split("/")[0], (HERE / "slips" / name).read_bytes()
    problem = str(EXAMPLES / problem) if problem.isupper() else problem
    (program := work / "slip.cpp").write_bytes(text + b"\n//%d\n" % time.time_ns())
    lap = timed([LEASTPATH, "check", problem, str(program), "--json"])
    is_mended = json.loads(lap.output)["fix"]
    return (lap.seconds, _compiling(program, work / "built")) if is_mended else None


def slips(work: Path) -> None:
    """The C++ programs of slips/ that one changed line mends. Each has the median of three."""
    labels = tomllib.loads((HERE / "slips" / "labels.toml").read_text(encoding="utf-8"))
    _use_empty_cache(work)
    laps = []
    for name, label in labels.items():
        is_due = name.endswith(".cpp") and len(label.get("mend", ())) == 1
        if is_due and _to_the_fix(name, work):  # which fills the cache
            own = [lap for _ in range(3) if (lap := _to_the_fix(name, work))]
            laps += [tuple(map(median, zip(*own, strict=True)))] if own else []
            print(name, *(f"{ours:.1f}/{plain:.1f}" for ours, plain in own), file=sys.stderr)
    ours, plain = map(median, zip(*laps, strict=True))
    head("Slips mended", "To the fix, s", "`g++`, s", "Median ratio")
    row(len(laps), f"{ours:.1f}", f"{plain:.1f}", f"{median(a / b for a, b in laps):.2f}×")


def export(work: Path) -> None:
    head("N and Q", "Seconds", "Peak MB")
    declaration = (EXAMPLES / "SUM" / "problem.toml").read_text(encoding="utf-8")
    (folder := work / "SUM").mkdir(exist_ok=True)
    shutil.copy(EXAMPLES / "SUM" / "solution.cpp", folder)
    command = [LEASTPATH, "export", str(folder), "themis", str(work / "exported"), "--force"]
    for size in ("10^5", "10^6"):
        (folder / "problem.toml").write_text(declaration.replace("10^5", size), encoding="utf-8")
        _use_empty_cache(work)
        seconds = timed(command).seconds
        _use_empty_cache(work)
        row(size, f"{seconds:.1f}", f"{peak_megabytes(command):.0f}")


def _plain_script(folder: Path, tests: Path) -> float:
    """Compile each program and run it on each test, with a job for each core."""

    def judge(program: Path) -> list[bool]:
        _compiling(program, built := tests.with_name(f"built-{program.parent.name}"))
        return [
            timed([str(built)], given).output.split()
            == given.with_suffix(".OUT").read_bytes().split()
            for given in tests.glob("*/*.INP")
        ]

    began = time.perf_counter()
    with ThreadPoolExecutor(min(os.cpu_count(), 8)) as pool:
        if not sum(map(sum, pool.map(judge, folder.glob("*/*.cpp")))):
            sys.exit("The plain script passed no test")
    return time.perf_counter() - began


def grade(work: Path) -> None:
    """Each class is the frog's solution and wrong programs in turn, all made different."""
    frog, folder, tests = problems.load("frog"), work / "class", work / "script" / "FROG"
    sources = [frog.folder / "solution.cpp", *frog.wrong]
    command = [LEASTPATH, "grade", str(folder), "frog", "--json"]

    def new_class() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        for number in range(CLASS):
            _unseen(sources[number % len(sources)], folder / str(number) / "frog.cpp")

    timed([LEASTPATH, "export", "frog", "themis", str(tests), "--force"])
    _use_empty_cache(work)
    new_class()
    first = timed(command).seconds
    _unseen(sources[0], folder / "0" / "frog.cpp")
    second = timed(command).seconds
    script = _plain_script(folder, tests)
    new_class()
    warm = timed(command).seconds
    new_class()
    head("First, s", "Warm, s", "One file changed, s", "Plain script, s", "Peak MB")
    times = (f"{seconds:.1f}" for seconds in (first, warm, second, script))
    row(*times, f"{peak_megabytes(command):.0f}")


def feedback(work: Path) -> None:
    """The wrong programs of slips/ for three tasks, as a class. The tests are made beforehand."""
    tasks = {"frog": "frog", "conveyor": "conveyor", "ROBOT": str(EXAMPLES / "ROBOT")}
    command = [LEASTPATH, "grade", str(folder := work / "class"), *tasks.values()]
    programs = [path for name in tasks for path in sorted((HERE / "slips" / name).glob("*.*"))]
    _use_empty_cache(work)
    for _ in range(2):  # the first fills the cache
        shutil.rmtree(folder, ignore_errors=True)
        for path in programs:
            target = folder / path.stem / (path.parent.name + path.suffix)
            target.parent.mkdir(parents=True, exist_ok=True)
            mark = b"\n%s%d\n" % (b"#" if path.suffix == ".py" else b"//", time.time_ns())
            target.write_bytes(path.read_bytes() + mark)
        seconds = timed([*command, "--feedback", str(work / "pages"), "--force"]).seconds
    head("Programs", "Seconds")
    row(len(programs), f"{seconds:.0f}")


def window(work: Path) -> None:
    """Until its first page; then the table, asked for twice a second while 200 are graded."""
    shutil.rmtree(folder := work / "window", ignore_errors=True)
    frog = problems.load("frog")
    for number in range(10 * CLASS):
        _unseen(frog.wrong[number % len(frog.wrong)], folder / "class" / str(number) / "frog.cpp")
    _use_empty_cache(work)
    command = [LEASTPATH, "app", str(folder), "--no-browser"]
    own = ENVIRONMENT | {"XDG_STATE_HOME": str(folder)}
    ask = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    starts, waits = [], []
    for lap in range(ROUNDS):
        began = time.perf_counter()
        with subprocess.Popen(command, env=own, stdout=subprocess.PIPE, text=True) as process:
            ask(address := process.stdout.readline().strip()).read()
            starts.append(time.perf_counter() - began)
            table = lap == 0 and ask(f"{address}class", b"tasks=frog&submissions=class").url
            while table:
                time.sleep(0.5)
                began = time.perf_counter()
                table = b" data-busy" in ask(table).read() and table
                waits.append(time.perf_counter() - began)
            ask(f"{address}quit", b"")
    head("First page, s", "The table while grading: median, s", "Slowest, s")
    row(f"{median(starts):.2f}", f"{median(waits):.2f}", f"{max(waits):.2f}")
