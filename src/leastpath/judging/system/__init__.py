"""Everything about running programs that differs between operating systems."""

import sys

if sys.platform == "win32":
    from leastpath.judging.system.windows import EXECUTABLE, NAME, Launcher, is_executable
else:
    from leastpath.judging.system.posix import EXECUTABLE, NAME, Launcher, is_executable

__all__ = ["EXECUTABLE", "NAME", "Launcher", "is_executable"]
