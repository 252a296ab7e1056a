"""Runs a checker or a validator that exits 0 for yes, and exits as Kattis wants: 42 or 43."""

import os
import runpy
import sys

here = os.path.dirname(os.path.abspath(__file__))
if os.path.exists(os.path.join(here, "checker.py")):
    command = [os.path.join(here, "checker.py"), sys.argv[1], "/dev/stdin", sys.argv[2]]
else:
    command = [os.path.join(here, "validator.py")]
if not os.fork():  # it runs thousands of times, and a second PyPy would double the cost
    sys.argv = command
    runpy.run_path(command[0], run_name="__main__")
    sys.exit(0)
ending = os.wait()[1]
status = os.WEXITSTATUS(ending) if os.WIFEXITED(ending) else -1
sys.exit(42 if status == 0 else 43 if status in (1, 2, 7) or len(command) == 1 else 1)
