"""Everything about running programs that differs between operating systems."""

import sys

if sys.platform == "win32":
    from leastpath.running.system import windows as _own
else:
    from leastpath.running.system import posix as _own

NAME: str = _own.NAME
EXECUTABLE: str = _own.EXECUTABLE
Launcher = _own.Launcher
is_executable = _own.is_executable
for_compilers = _own.for_compilers
scratch_home = _own.scratch_home
