"""A report with the fix withheld."""

from dataclasses import replace

from leastpath.results.report import Fault, Report
from leastpath.text.messages import Catalog, joined

say = Catalog(__file__)


def without_fix(report: Report) -> Report:
    """It names the lines of the tested fix, but says nowhere what to change."""
    cause, mistake = (
        each and replace(each, advice=None) for each in (report.cause, report.mistake)
    )
    return replace(report, cause=cause, mistake=mistake, fault=_pointer(report), fix=None)


def _pointer(report: Report) -> Fault | None:
    fault, fix = report.fault, report.fix
    if fault and fault.kind == "warning":  # a compiler's warning says what to write instead
        fault = replace(fault, message=say("hint-warning"))
    if not fix:
        return fault
    first, *others = fix.lines
    if others:
        key = "mendable-lines-but-slow" if fix.is_slow else "mendable-lines"
        message = say(key, lines=", ".join(map(str, others)))
    else:
        message = say("mendable-but-slow" if fix.is_slow else "mendable")
    if fault and fault.line == first and fault.kind not in ("warning", "time"):
        message = joined(fault.message, message, between="; ")
        return replace(fault, message=message, other_lines=tuple(others))
    return Fault(first, "mendable", message, other_lines=tuple(others))


def without_hidden_tests(report: Report) -> Report:
    """Only samples, and inputs that a search made, are shown."""
    example, fault = report.counterexample, report.fault
    if not example or example.is_public:
        return report
    if fault and fault.kind != "time":  # its values are the test's
        fault = replace(fault, message=say("hint-hidden-fault"), input=None)
    return replace(report, counterexample=report.public_example, fault=fault, trace="")
