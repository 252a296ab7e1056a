"""Print the tables of docs/performance.md: python benchmarks/run.py [SECTION...]

Run it with the Python of an environment that has ".[bench]" installed, not in editable
mode, on a quiet Linux or macOS machine with g++. Inputs take 2.5 GB in build/benchmark.
"""

import sys

import catching
import inferring
import solving
import teaching
import waiting
from timing import HERE

SECTIONS = {
    section.__name__: section
    for section in (
        solving.standard,
        solving.other,
        solving.routes,
        solving.scipy,
        solving.scale,
        solving.interpreted,
        teaching.explain,
        teaching.solution,
        waiting.check,
        waiting.slips,
        waiting.export,
        waiting.grade,
        waiting.feedback,
        waiting.window,
        catching.catching,
        catching.mending,
        inferring.inferring,
    )
}

if __name__ == "__main__":
    if set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"{__doc__}\nSections: {', '.join(SECTIONS)}")
    work = HERE.parent / "build" / "benchmark"
    work.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or SECTIONS:
        print(f"\n## {name}")
        SECTIONS[name](work)
