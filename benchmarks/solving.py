"""How fast `solve` is, against C++, SciPy and the floor."""

import json
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean

import inputs
from timing import (
    BARE,
    FLOOR,
    HERE,
    agree,
    best,
    best_of_each,
    head,
    peak_megabytes,
    row,
    solve,
    timed,
    yardstick,
)

import leastpath
from leastpath.actions import problems


def span(values: list[float], digits: int) -> str:
    low, high = (f"{value:.{digits}f}" for value in (min(values), max(values)))
    return low if low == high else f"{low}–{high}"


def race(files: list[Path], work: Path, *options: str) -> None:
    """A row for each kind of input; standard error gets each file's own figures."""
    groups = defaultdict(list)
    heats = {
        given: [solve(given, *options), yardstick(given, work), FLOOR, BARE] for given in files
    }
    for given, (ours, peer, floor, bare) in best_of_each(heats).items():
        agree(given, json.loads(ours.output)["answer"] if options else ours.output, peer.output)
        name, *details = given.stem.split("_")
        group = f"frog, N = {details[0]}, K = {details[1]}" if name == "frog" else name
        seconds = ours.seconds
        figures = (1e3 * seconds, 1e3 * peer.seconds, peer.seconds / seconds)
        groups[group].append((*figures, seconds / floor.seconds, seconds / bare.seconds))
        print(f"{given.stem:40}", *(f"{each:8.2f}" for each in groups[group][-1]), file=sys.stderr)
    head("Input", "Files", "Ours, ms", "C++, ms", "Speed-up", "Least", "Floors", "Start-ups")
    for group, laps in groups.items():
        ours, peer, speed_ups, floors, start_ups = map(list, zip(*laps, strict=True))
        ratios = (f"{geometric_mean(speed_ups):.2f}×", f"{min(speed_ups):.2f}×")
        row(
            group,
            len(laps),
            span(ours, 0),
            span(peer, 0),
            *ratios,
            span(floors, 1),
            span(start_ups, 1),
        )


def mazes(work: Path) -> list[Path]:
    return [each for each in inputs.written(inputs.standard, work) if each.stem.startswith("maze")]


def standard(work: Path) -> None:
    race(inputs.written(inputs.standard, work), work)


def other(work: Path) -> None:
    race(inputs.written(inputs.other, work), work)


def routes(work: Path) -> None:
    race(mazes(work), work, "--json")


def scipy(work: Path) -> None:
    times, speed_ups = [], []
    for given in mazes(work):
        (ours,), peer = (
            best([solve(given)], given),
            timed([sys.executable, str(HERE / "scipy_maze.py")], given),
        )
        agree(given, ours.output, peer.output)
        times.append(peer.seconds)
        speed_ups.append(peer.seconds / ours.seconds)
    head("Input", "SciPy, s", "Speed-up", "Least")
    row("maze", span(times, 1), f"{geometric_mean(speed_ups):.0f}×", f"{min(speed_ups):.0f}×")


def scale(work: Path) -> None:
    head("Input", "Seconds", "Peak MB")
    for given in inputs.written(inputs.scaled, work):
        (lap,) = best([solve(given)], given, rounds=3)
        row(given.stem, f"{lap.seconds:.3f}", f"{peak_megabytes(solve(given, str(given))):.0f}")
    for options in ([], ["--json"]):
        peak = max(peak_megabytes(solve(given, str(given), *options)) for given in mazes(work))
        row(" ".join(["any standard maze", *options]), "", f"{peak:.0f}")


def interpreted(work: Path) -> None:
    shutil.rmtree(work / "uncompiled", ignore_errors=True)
    sources = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(
        Path(leastpath.__file__).parent, work / "uncompiled" / "leastpath", ignore=sources
    )
    variables, groups = {"PYTHONPATH": str(work / "uncompiled")}, defaultdict(list)
    for given in inputs.written(inputs.standard, work):
        name, *details = given.stem.split("_")
        # The frog's solution.py is written for the contest's N, not for a million.
        rival = [sys.executable, str(problems.load(name).folder / "solution.py")]
        commands = [solve(given)] if name == "frog" else [solve(given), rival]
        laps = [
            min((timed(each, given, **variables) for _ in range(3)), key=lambda lap: lap.seconds)
            for each in commands
        ]
        agree(given, timed(solve(given), given).output, *(lap.output for lap in laps))
        groups[f"frog, N = {details[0]}" if name == "frog" else name].append(laps)
    head("Input", "Seconds", "`solution.py`, s", "Slowest over slowest")
    for group, laps in groups.items():
        ours, *rivals = ([lap.seconds for lap in column] for column in zip(*laps, strict=True))
        cells = [span(rivals[0], 2), f"{max(ours) / max(rivals[0]):.2f}×"] if rivals else ["", ""]
        row(group, span(ours, 2), *cells)
