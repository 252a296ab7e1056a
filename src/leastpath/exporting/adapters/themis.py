"""For Themis's evaluator C7: runs the checker beside this, and prints the share of the mark."""

import contextlib
import io
import os
import re
import runpy
import sys

test, work = input(), input()
checker = os.path.join(os.path.dirname(os.path.abspath(__file__)), "checker.py")
sys.argv = [checker, test + "@INPUT@", work + "@OUTPUT@", test + "@OUTPUT@"]
said = io.StringIO()
status: object = 0
with contextlib.redirect_stderr(said):
    try:
        runpy.run_path(checker, run_name="__main__")
    except SystemExit as leaving:
        status = 1 if isinstance(leaving.code, str) else int(leaving.code or 0)
    except (ValueError, IndexError, AssertionError, EOFError, StopIteration):  # from nonsense
        status = 1
points = re.search(r"(?m)^points +(\S+)", said.getvalue())
print(said.getvalue())
if status == 7 and points:
    print(points[1])
elif status in (0, 1, 2):
    print(0 if status else 1)
else:
    sys.exit(3)
