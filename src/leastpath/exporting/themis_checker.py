"""A problem's checker or tolerance as the source of a program for Themis's evaluator C7."""

import json
import re
from dataclasses import replace

from leastpath.exporting.package import ADAPTERS, File, Package
from leastpath.model import themis_tests
from leastpath.model.problem import Files

_PASCAL_HEAD = re.compile(r"(?is)(?:\s+|\{.*?\}|\(\*.*?\*\)|//[^\n]*|program\b[^;]*;)*+(uses\b)?")
_PUBLIC_CLASS = re.compile(r"(?m)^(\s*)public\s+(?=(?:final\s+)?class\b)")


def files(package: Package, task: str, names: Files) -> list[File]:
    """The source comes first. There are none where one of Themis's own evaluators does."""
    problem, stem = package.problem, f"Check{task}"

    def adapter(file: str, **values: object) -> str:
        text = (ADAPTERS / file).read_text(encoding="utf-8")
        for key, value in {
            "INPUT": names.input_name,
            "OUTPUT": names.output_name,
            **values,
        }.items():
            text = text.replace(f"@{key}@", str(value))
        return text

    if not problem.checker:
        used = problem.comparison
        if not used.tolerance:
            return []
        text = adapter(
            "tolerance.cpp", ERROR=repr(float(used.tolerance)), CASE=json.dumps(used.ignore_case)
        )
        return [(f"{stem}.cpp", text.encode())]
    source = package.jury.source(problem.checker)
    (_, own), *companions = package.program(problem.checker)
    if problem.protocol == "themis":
        forms = themis_tests.checkers(problem.folder, [".cpp", ".c", ".pas", ".py", ".java"])
        same = [path for path in forms if path.stem.lower() == problem.checker.stem.lower()]
        same.sort(key=lambda path: path.suffix.lower() == ".exe")
        return [*((stem + path.suffix.lower(), path.read_bytes()) for path in same), *companions]
    if source.language.is_c:
        text = adapter("themis.c") + source.text
    elif source.language.name == "pascal":
        head = _PASCAL_HEAD.match(source.text)
        assert head
        text = (
            head[0]
            + (" for_themis," if head[1] else "uses for_themis;\n")
            + source.text[head.end() :]
        )
        companions.append(("for_themis.pas", adapter("themis.pas").encode()))
    elif source.language.has_classes:
        main = package.jury.program(problem.checker).command[-1]
        text = _PUBLIC_CLASS.sub(r"\1", source.text, 1)
        text += adapter("themis.java", CLASS=stem.replace("-", "_"), MAIN=main)
    else:
        text = adapter("themis.py")
        companions.append(("checker.py", own))
    return [(stem + source.language.suffix, replace(source, text=text).encoded()), *companions]
