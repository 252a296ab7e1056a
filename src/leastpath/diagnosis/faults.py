"""Put what a watched run reported into plain words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from leastpath.results.report import Fault
from leastpath.text.messages import Catalog, shortened

say = Catalog(__file__)
_PASCAL = {
    "201|ERangeError": "range",
    "215|EIntOverflow": "overflow",
    "200|EDivByZero|EZeroDivide": "divide",
    "202|EStackOverflow": "deep",
    "216|EAccessViolation": "memory",
    "106|Invalid input": "not-a-number",
    "207|EInvalidOp": "real",
    "2|File not found": "no-file",
}
_RAISED = {
    "ZeroDivisionError": "divide",
    "ArithmeticException": "divide",
    "RecursionError": "deep",
    "StackOverflowError": "deep",
    "EOFError": "past-input",
    "AssertionError": "assertion",
}
_WARNINGS = {
    r"'(?P<name>[^']+)' is used uninitialized": "uninitialized",
    r"format '(?P<format>[^']+)' expects argument of type '[^']+', "
    r"but argument \d+ has type '(?P<type>[^']+)'": "format",
    r"assignment used as truth value": "assignment",
    r"empty body in an 'if'": "empty-body",
    r"overflow in conversion from '[^']+'(?: \{[^}]*\})? to '(?P<type>[^']+)'": "constant",
}
# A size_t printed with %d, a long with %lld, or a text read into `&text`.
_HARMLESS = re.compile(
    r"format .*(size_t|unsigned|%ll.*'long int|int64_t|type 'char ?\*'.* type 'char \(\*\)\[)"
)


def _fault(line: int, kind: str, key: str = "", **values: object) -> Fault:
    return Fault(line, kind, say(key or kind, **values))


def of_time(line: int) -> Fault:
    return _fault(line, "time")


def of_check(line: int, kind: str, type_name: str = "", left: str = "", right: str = "") -> Fault:
    type_name = type_name.strip("'").replace("long int", "long").replace("short int", "short")
    if kind == "index":
        if size := re.search(r"\[(\d+)\]", type_name):
            return _fault(line, "index", index=left, size=int(size[1]))
        return _fault(line, "index", "index-alone", index=left)
    if kind == "/" and right == "0":
        return _fault(line, "divide")
    if kind == "return":
        return _fault(line, "no-return")
    if kind == "shift":
        return _fault(line, "overflow", "shift", left=left, right=right, type=type_name)
    right = f"({right})" if right.startswith("-") else right
    work = f"-({left})" if kind == "negate" else f"{left} {kind} {right}"
    return _fault(
        line,
        "overflow",
        "overflow-of-int" if type_name == "int" else "overflow-of",
        work=work,
        type=type_name,
    )


def of_crash(line: int, kind: str, said: str) -> Fault:
    """The library says why it aborts."""
    said = " ".join(said.split())
    if kind != "abort":
        return _fault(line, kind)
    numbers = (
        r"out-of-bounds index (-?\d+), but container only holds (\d+)"
        r"|\(which is (\d+)\) >=? this->size\(\) \(which is (\d+)\)"
    )
    if found := re.search(numbers, said):
        index = (int(found[1] or found[3]) + 2**63) % 2**64 - 2**63
        return _fault(line, "index", index=index, size=int(found[2] or found[4]))
    if re.search(r"!(this->)?empty\(\)|empty container", said):
        return _fault(line, "empty")
    if re.search(r"Assertion '(__n|__pos) <", said):
        return _fault(line, "container", "index-unknown")
    if re.search("past-the-end|singular iterator", said):
        return _fault(line, "iterator")
    if found := re.search(r"instance of '([^']+)'(?: what\(\): (.*?) leastpath:)?", said):
        return _fault(line, "raised", name=found[1], words=shortened(found[2] or "-", 120))
    return _fault(line, "assertion" if re.search("(?i)assert", said) else "aborts")


def of_address_checks(said: str, file_name: str) -> Fault | None:
    kind = re.search(r"ERROR: AddressSanitizer: (\S+)", said)
    first_stack = said[kind.end() :].partition("\n\n")[0] if kind else ""
    if not kind or not (line := re.search(rf"[/ ]{re.escape(file_name)}:(\d+)", first_stack)):
        return None
    if kind[1].endswith("buffer-overflow"):
        size = re.search(
            r"(\d+)-byte region|of size (\d+)\n(?!.*thread)", said[said.find("is located") :]
        )
        if size:
            return _fault(int(line[1]), "index", "past-block", bytes=size[1] or size[2])
        return _fault(int(line[1]), "index", "index-unknown")
    return (
        _fault(int(line[1]), "deep" if kind[1] == "stack-overflow" else "memory")
        if kind[1] != "ABRT"
        else None
    )


def of_pascal(said: str, file_name: str) -> Fault | None:
    if line := re.search(rf"line (\d+) of (?:.*[/\\])?{re.escape(file_name)}", said):
        for pattern, kind in _PASCAL.items():
            if re.search(rf"(?:Runtime error |\n|: )(?:{pattern})\b", said):
                return _fault(int(line[1]), kind)
    return None


def with_values(fault: Fault, values: str) -> Fault:
    return (
        replace(fault, message=say("with-values", cause=fault.message, values=values))
        if values
        else fault
    )


def of_python(line: int, name: str, words: str, index: Sequence[int] | None) -> Fault:
    if index:
        return _named(_fault(line, "index", index=index[0], size=index[1]), name)
    if name == "IndexError" and "empty" in words:
        return _named(_fault(line, "empty"), name)
    if name == "IndexError":
        return _named(_fault(line, "index", "index-unknown"), name)
    return _raised(line, name, words)


def _named(fault: Fault, exception: str) -> Fault:
    return replace(fault, message=say("with-exception", cause=fault.message, name=exception))


def of_java(said: str, file_name: str) -> Fault | None:
    raised = re.search(r'Exception in thread "[^"]*" (?:\w+\.)*(\w+)(?:: (.*))?', said)
    if not raised or not (line := re.search(rf"\({re.escape(file_name)}:(\d+)\)", said)):
        return None
    if index := re.search(
        r"[Ii]ndex:? (-?\d+)(?: out of bounds for|,) ?(?:length|Size:) (\d+)", raised[2] or ""
    ):
        return _fault(int(line[1]), "index", index=index[1], size=int(index[2]))
    return _raised(int(line[1]), raised[1], (raised[2] or "").strip())


def _raised(line: int, name: str, words: str) -> Fault:
    if name in _RAISED and (name != "ArithmeticException" or "zero" in words):
        return _named(_fault(line, _RAISED[name]), name)
    return _fault(
        line,
        "raised",
        "raised" if words else "raised-alone",
        name=name,
        words=shortened(words, 120),
    )


def of_warnings(log: str, file_name: str) -> Fault | None:
    if "%I64" in log:  # the compiler takes it for %d, which would mislead
        return None
    for line, words in re.findall(rf"(?m)^{re.escape(file_name)}:(\d+):\d+: warning: (.*)", log):
        for pattern, key in _WARNINGS.items():
            if (found := re.search(pattern, words)) and not _HARMLESS.match(words):
                return _fault(int(line), "warning", f"warning-{key}", **found.groupdict())
    return None
