"""Time and weigh whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace

HERE = Path(__file__).resolve().parent
LEASTPATH = str(Path(sys.executable).with_name("leastpath"))
BARE = [sys.executable, "-c", "pass"]
# The least that any Python program could do: start, read every byte once, and leave.
FLOOR = [sys.executable, "-c", "import os\nwhile os.read(0, 1 << 16): pass\nos._exit(0)"]
# Without cached bytecode every import is compiled again, which no user pays for.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}


@dataclass
class Lap:
    seconds: float
    output: bytes


def timed(command: list[str], given: Path | str = os.devnull, **variables: str) -> Lap:
    with open(given, "rb") as stdin, tempfile.TemporaryFile() as stdout:
        streams = {"stdin": stdin, "stdout": stdout, "stderr": subprocess.DEVNULL}
        began = time.perf_counter()
        done = subprocess.run(command, env=ENVIRONMENT | variables, check=False, **streams)
        seconds = time.perf_counter() - began
        if done.returncode not in (0, 1):
            sys.exit(f"{command} exited with {done.returncode}")
        stdout.seek(0)
        return Lap(seconds, stdout.read())


def best_of_each(heats: dict[Path, list[list[str]]], rounds: int = 20) -> dict[Path, list[Lap]]:
    """Each command's quickest run on its input.

    A round goes through every input, so that one slow spell cannot spoil all of a file's runs.
    """
    laps = {given: [[] for _ in commands] for given, commands in heats.items()}
    for _ in range(rounds):
        for given, commands in heats.items():
            for runs, command in zip(laps[given], commands, strict=True):
                runs.append(timed(command, given))
    return {
        given: [min(runs, key=lambda lap: lap.seconds) for runs in laps[given]] for given in heats
    }


def best(commands: list[list[str]], given: Path = Path(os.devnull), rounds: int = 7) -> list[Lap]:
    return best_of_each({given: commands}, rounds)[given]


def peak_megabytes(command: list[str]) -> float:
    with Workspace() as workspace:
        run = workspace.run(command, workspace.new_folder(), b"", Limits(600, 65536))
    if run.failure:
        sys.exit(f"{command} failed: {run.errors.decode()}")
    return run.usage.megabytes


def yardstick(given: Path, work: Path) -> list[str]:
    """The faster C++ program for this input: segment trees once N*K is large."""
    name, *details = given.stem.split("_")
    if name == "frog" and int(details[1]) > 500:
        name = "frog_tree"
    if not (work / name).exists():
        source = HERE / "yardstick" / f"{name}.cpp"
        subprocess.run(["g++", "-O2", "-std=c++17", source, "-o", work / name], check=True)
    return [str(work / name)]


def solve(given: Path, *options: str) -> list[str]:
    return [LEASTPATH, "solve", given.stem.split("_")[0], *options]


def agree(given: Path, *answers: bytes | int) -> None:
    if len(set(map(int, answers))) > 1:
        sys.exit(f"{given.stem}: the answers differ: {answers}")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    row("---", *["---:"] * (len(cells) - 1))
