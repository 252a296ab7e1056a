"""How well, and how fast, a declaration is inferred from bare tests."""

import sys
import time
from pathlib import Path

from timing import HERE, head, row

from leastpath.actions import problems
from leastpath.format import validation
from leastpath.format.inferring.declaring import infer
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.judging.jury import Jury
from leastpath.running.workspace import Workspace
from leastpath.testsets import suites
from leastpath.testsets.oracle import Oracle
from leastpath.text.errors import InputError, reason

SETS = {"examples": (HERE.parent / "examples", "*"), "school": (HERE, "**/school/*")}
SMALL, MEDIUM = 200, 10


def _first_fault(folder: Path) -> str | None:
    """Of a fresh input from the inferred declaration, under the original one."""
    with Workspace() as workspace:
        oracle = Oracle(Jury(problems.load(folder), workspace))
        tests = [(test.name, test.input) for test in suites.build(oracle).tests]
        try:
            format = infer(tests).format()
        except InputError as error:
            return reason(error).render("en")
        recipes, random = Recipes(format), Random("fresh")
        cases = [recipes.small_case(random) for _ in range(SMALL)]
        cases += (recipes.any_case(random, size) for size in [*["medium"] * MEDIUM, "largest"])
        for text in (write(case, format.body) for case in cases if case is not None):
            breach = next(validation.breaches(text, oracle.problem.format), None)
            if fault := breach.render("en") if breach else oracle.complaint(text):
                return fault
    return None


def inferring(work: Path) -> None:
    head("Problems", "Count", "Every fresh input valid")
    for name, (home, pattern) in SETS.items():
        folders = sorted(path.parent for path in home.glob(f"{pattern}/problem.toml"))
        faults = list(map(_first_fault, folders))
        for folder, fault in zip(folders, faults, strict=True):
            print(folder.name, fault or "valid", file=sys.stderr)
        row(name, len(folders), faults.count(None))
    format = problems.load(SETS["examples"][0] / "SUM").format
    cases = (Recipes(format).generate(seed, 90_000, "random") for seed in range(20))
    tests = [(str(at), write(case, format.body)) for at, case in enumerate(cases)]
    began = time.perf_counter()
    infer(tests)
    head("Tests", "MB each", "Seconds")
    row(len(tests), f"{len(tests[0][1]) / 1e6:.1f}", f"{time.perf_counter() - began:.1f}")
