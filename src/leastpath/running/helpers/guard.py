"""guard.py SCRIPT ARGUMENTS: runs a checker or a validator, and leaves a file if it breaks."""

import os
import sys

# What reading nonsense raises. It means "wrong" or "invalid".
NONSENSE = (ValueError, IndexError, AssertionError, EOFError, StopIteration)

if __name__ == "__main__":
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as stream:
        code = compile(stream.read(), sys.argv[0], "exec")
    try:
        exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})
    except Exception as error:
        if not isinstance(error, NONSENSE):
            open("leastpath-crashed", "w").close()
        raise
