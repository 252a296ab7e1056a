"""How fast `explain` and the shipped solutions are."""

import sys
from pathlib import Path

import inputs
from solving import mazes
from timing import LEASTPATH, agree, best, head, row, yardstick

from leastpath.actions import problems

PROBLEMS = ("conveyor", "frog", "maze")


def explain(work: Path) -> None:
    head("Input", "Slowest, s", "Most lines", "Largest file, kB")
    for name in PROBLEMS:
        times, lines, sizes = [], [], []
        for given in inputs.written(inputs.standard, work):
            if given.stem.startswith(name):
                command, files = [LEASTPATH, "explain", name], [work / "out.svg", work / "out.html"]
                laps = best([command, *([*command, "-o", str(file)] for file in files)], given, 2)
                times += [lap.seconds for lap in laps]
                lines.append(laps[0].output.count(b"\n"))
                sizes += [file.stat().st_size // 1000 for file in files]
        row(name, f"{max(times):.1f}", max(lines), max(sizes))


def solution(work: Path) -> None:
    python = [sys.executable, str(problems.load("maze").folder / "solution.py")]
    laps = []
    for given in mazes(work):
        laps.append(best([python, yardstick(given, work)], given, rounds=3))
        agree(given, *(lap.output for lap in laps[-1]))
    ours, peer = (max(lap.seconds for lap in column) for column in zip(*laps, strict=True))
    head("Program", "Slowest maze, s", "C++'s slowest, s", "Ratio")
    row("solution.py", f"{ours:.2f}", f"{peer:.2f}", f"{ours / peer:.1f}×")
