"""The verdict that a run earns whatever it printed."""

import re

from leastpath.results.report import Verdict
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Run

_OUT_OF_MEMORY = re.compile(rb"std::bad_alloc|MemoryError|EOutOfMemory|Runtime error 203")
_UNHANDLED_FLOOD = "SIGXFSZ"


def fault_of(run: Run, limits: Limits) -> Verdict | None:
    """Output and memory come before time, since filling either takes time too.

    A limit outranks the crash that stopping for it causes.
    """
    if run.has_flooded or run.failure == _UNHANDLED_FLOOD:
        return Verdict.OLE
    is_refused = run.failure and _OUT_OF_MEMORY.search(run.errors)
    if is_refused or run.usage.megabytes > limits.megabytes:
        return Verdict.MLE
    if run.has_stalled or run.usage.seconds > limits.seconds:
        return Verdict.TLE
    return Verdict.RE if run.failure else None
