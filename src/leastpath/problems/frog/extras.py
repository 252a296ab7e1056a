"""What the frog adds to its folder."""

from dataclasses import replace

from leastpath.model.problem import Problem, Solver
from leastpath.problems.frog import explanation, mistakes, solver, suite

SOLVER = Solver(solver.GRAMMAR, solver.answer, explanation.explain)


def added_to(problem: Problem) -> Problem:
    return replace(
        problem,
        solver=SOLVER,
        design=suite.DESIGN,
        models=mistakes.models,
        # The original statement gives heights no lower bound.
        tolerated=["1 <= K < N <= 5000", "-10^11 <= H <= 10^9"],
    )
