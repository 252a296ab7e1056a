"""What the conveyor adds to its folder."""

from dataclasses import replace

from leastpath.model.problem import Problem, Solver
from leastpath.problems.conveyor import explanation, mistakes, solver, suite

SOLVER = Solver(solver.GRAMMAR, solver.answer, explanation.explain)


def added_to(problem: Problem) -> Problem:
    return replace(
        problem,
        solver=SOLVER,
        design=suite.DESIGN,
        models=mistakes.models,
    )
