"""The built-in problems' tests: valid, pinned, and strong for any seed."""

import hashlib

import pytest
from support import FROG_IN_CI, PROBLEMS, find_problem, generated, need_compiler_for, suite_of

from leastpath import frog, maze
from leastpath.format import validation
from leastpath.format.randomness import Random
from leastpath.format.writing import write
from leastpath.judging import verdicts
from leastpath.judging.jury import Jury
from leastpath.problems.maze.mistakes import Rules
from leastpath.running.channels import Channels
from leastpath.running.workspace import Workspace

# Changing a test changes every coach's exported package, so it must be on purpose.
PINNED = {
    "conveyor": "3e7a84d70213a9e61bf10ea6a8ae8b8db362ac4d6e0441dcd687528ab5b871a8",
    "frog": "040b30bc6eeaf33e7d65f1ffb370563ec6a1c0d59912a97b7c94f040db892218",
    "maze": "b6ba03f01b5780323c76dc7c19ef10aad04fa8561f230b228a48d490ee4a232b",
}
ADDED = {
    "conveyor": ["small-full-grid"],
    "frog": [
        "only-the-longest-jump",
        "needs-a-very-long-jump",
        "greatest-possible-total",
        "needs-two-long-jumps",
        "needs-the-longest-jump",
    ],
    "maze": ["every-room-pays", "through-every-room", "largest-answer", "longest-route"],
}
# Of `generate`, over every shape, for seeds 0 and 7 and three sizes. These are promised.
GENERATED = {
    "conveyor": "ddc266425ad298068123e5198cadbb2c5dfa8c2eb0d4fffd6fad8f932427f40c",
    "frog": "bdef09cdc6e2a0e1cde87d71a4c136a568200acce025b170eb35527dc1e1d9c7",
    "maze": "3904be28bdf1111727da55ef98202f81ba92488c1ec1fb58210e981785be0340",
}
SEEDS = [0, 1, 10**18 + 7]


def hold_valid(problem, text):
    assert not list(validation.breaches(text, problem.format))
    assert problem.design.is_fair(validation.parse(text, problem.format))


@pytest.mark.parametrize("name", PROBLEMS)
def test_suites_are_pinned(name):
    tests = suite_of(name)
    assert 20 <= len({test.name for test in tests}) == len(tests) <= 50
    assert [test.subtask for test in tests] == sorted(test.subtask for test in tests)
    assert find_problem(name).points == 100
    assert {*ADDED[name]} < {test.name for test in tests}
    kept = b"".join(test.input for test in tests if test.name not in ADDED[name])
    assert hashlib.sha256(kept).hexdigest() == PINNED[name]


@pytest.mark.parametrize("name", PROBLEMS)
def test_generate_gives_the_bytes_that_it_always_has(name):
    shapes = find_problem(name).design.shapes
    texts = (
        generated(name, seed, size, shape)
        for shape in shapes
        for seed in (0, 7)
        for size in (2, 9, 130)
    )
    assert hashlib.sha256(b"".join(texts)).hexdigest() == GENERATED[name]


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_shape_and_small_case_is_valid(name):
    problem = find_problem(name)
    design = problem.design
    cases = [
        design.generate(size, size, shape)
        for shape in design.shapes
        for size in [*design.sizes[:30], 101]
    ]
    for case in [
        *cases,
        *design.edge_cases,
        *(design.small_case(Random(index)) for index in range(100)),
    ]:
        hold_valid(problem, write(case, problem.format.body))


@pytest.mark.parametrize("name", FROG_IN_CI)
def test_any_seed_gives_valid_tests_that_catch_every_catalogued_program(name):
    problem, suites = find_problem(name), [suite_of(name, seed) for seed in SEEDS]
    assert len(set(map(tuple, suites))) == len(SEEDS)
    for test in (test for tests in suites for test in tests):
        assert not list(validation.breaches(test.input, problem.subtasks[test.subtask - 1].format))
        assert not test.input.startswith(b"1 1\n")
    with Workspace() as workspace:
        jury = Jury(problem, workspace)

        def verdict(program, test):
            run = Channels().run(workspace, jury.program(program).command, test.input, jury.limits)
            return verdicts.fault_of(run, jury.limits) or (
                "AC" if run.output.split() == test.answer.split() else "WA"
            )

        for programs, wanted, order in ((problem.wrong, "WA", 1), (problem.slow, "TLE", -1)):
            for program in programs:
                need_compiler_for(program)
                for tests in suites:
                    assert any(verdict(program, test) == wanted for test in tests[::order])


@pytest.mark.parametrize("seed", SEEDS)
def test_mazes_force_each_direction(seed, monkeypatch):
    monkeypatch.setattr("leastpath.problems.maze.mistakes.MOST_ROOMS", 2500)
    tests = {test.name: test for test in find_problem("maze").design.tests}
    for name, moves in {"must-go-west": "NES", "must-go-south": "NEW"}.items():
        case = tests[name].case(seed)
        assert (
            Rules().predict(case, 0)
            == maze.solve(case["ROW"])
            < Rules(moves=moves).predict(case, 0)
        )


def test_every_quantity_is_tested_at_its_extreme():
    def largest(name):
        return max(int(test.answer) for test in suite_of(name))

    assert [largest(name) for name in PROBLEMS] == [1998, 4999 * (10**9 - 1), 3999]
    cases = {
        test.name: test for name in ("frog", "maze") for test in find_problem(name).design.tests
    }
    heights = cases["needs-the-longest-jump"].case(5)["H"]
    assert frog.solve(heights, 4999) < frog.solve(heights, 4998)
    assert len(maze.route(cases["longest-route"].case()["ROW"]).moves) > 0.98 * 2000**2
