"""A problem's statement: the coach's own, or one written from the declaration.

A statement is Markdown: a title, the task, then sections. Its mathematics is inline `$...$`.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from leastpath.format.declaration import Format
from leastpath.format.expressions import PROPERTIES, spelled
from leastpath.format.layout import Field, Form, Line, Repeat
from leastpath.model import listing
from leastpath.model.problem import Problem
from leastpath.text import decoding, formulas
from leastpath.text.messages import LANGUAGES, Catalog, Message, joined, verbatim

say = Catalog(__file__)
Sample = tuple[bytes, bytes]
_LIMITS = re.compile(r"(?i)#+ *\**(limits?|constraints|giới hạn|ràng buộc)\b")
_OF_A_LIMIT = re.compile(r"(?i)time limit|memory limit|^\W*(time|memory|thời gian|bộ nhớ)|giới hạn")
_FIGURE = re.compile(r"(?i)(?<![\w^.,])(\d+(?:[.,]\d+)?)\$? ?(ms|s|secs?|seconds?|giây|[kmg]i?b)\b")
_UNITS = {"ms": 1 / 1000, "kb": 1 / 1024, "mb": 1, "gb": 1024}
_SAMPLES = re.compile(r"(?i)## *(samples?|examples?|ví dụ)\b")
_CAPTIONED_BLOCK = re.compile(r"(?m)(?:^[^\n]{1,40}:\n+)?^```\w*\n((?s:.*?))^```\n*")


class Limit(NamedTuple):
    key: str  # "seconds" or "megabytes"
    value: float
    words: str


@dataclass(frozen=True)
class Statement:
    title: str
    text: str  # all that follows the title

    def sections(self) -> list[str]:
        return re.split(r"(?m)^(?=## )", self.text)

    def body(self, shown_apart: Sequence[Sample] = ()) -> str:
        """Without the blocks of samples that a judge shows by itself. All other words stay."""
        texts = [text.decode(errors="replace").split() for pair in shown_apart for text in pair]
        kept = []
        for section in self.sections():
            if texts and _SAMPLES.match(section):
                section = _CAPTIONED_BLOCK.sub(
                    lambda found: "" if found[1].split() in texts else found[0], section
                )
                if not section.partition("\n")[2].strip():
                    continue
            kept.append(section)
        return "".join(kept).strip() + "\n"

    def whole(self) -> str:
        return f"# {self.title}\n\n{self.body()}"

    def limits(self) -> Iterator[Limit]:
        """Of time and memory, where it states them."""
        for section in self.sections():
            for line in section.splitlines():
                if _LIMITS.match(section) or _OF_A_LIMIT.search(line):
                    for found in _FIGURE.finditer(line):
                        unit = found[2].lower().replace("ib", "b")
                        value = float(found[1].replace(",", ".")) * _UNITS.get(unit, 1)
                        key = "megabytes" if unit.endswith("b") else "seconds"
                        yield Limit(key, value, found[0].replace("$", ""))

    def disagreements(self, problem: Problem) -> list[Message]:
        judged = {"seconds": problem.seconds, "megabytes": problem.megabytes}
        return [
            say("limit-differs", stated=words, key=key, value=judged[key])
            for key, value, words in dict.fromkeys(self.limits())
            if not math.isclose(value, judged[key])
        ]


def disagreements(problem: Problem) -> list[Message]:
    """Of the coach's statements, in every language."""
    texts = filter(None, (own_text(problem, "statement", language) for language in LANGUAGES))
    return Statement("", "\n## \n".join(texts)).disagreements(problem)


def own_text(problem: Problem, part: str, language: str) -> str | None:
    """The coach's statement or editorial: in this language, or else in the one that there is."""
    for name in (f"{part}.{code}.md" for code in (language, *LANGUAGES)):
        if path := listing.entry(problem.folder, name):
            return decoding.decode(path.read_bytes())
    return None


def load(problem: Problem, language: str, samples: Sequence[Sample]) -> Statement:
    text = own_text(problem, "statement", language)
    if text is None:
        return Statement(problem.title, "\n".join(_written(problem, language, samples)))
    return split(text, problem.title)


def split(text: str, usual_title: str) -> Statement:
    heading, _, rest = text.lstrip().partition("\n")
    if heading.startswith("# "):
        return Statement(heading.removeprefix("# ").strip(), rest)
    return Statement(usual_title, text)


def _written(problem: Problem, language: str, samples: Sequence[Sample]) -> Iterator[str]:
    def words(message: Message) -> str:
        return message.render(language)

    def section(key: str, lines: Sequence[str]) -> str:
        return f"## {words(say(f'heading-{key}'))}\n\n" + "".join(f"{line}\n" for line in lines)

    yield words(say("to-be-written")) + "\n"
    if format := problem.format:
        yield section("input", [words(line) for line in _outline(format.body, "")])
        yield section("bounds", [f"- {words(each)}" for each in _bounds(format)])
    comparison = problem.comparison
    notes = [say("output-checker" if problem.checker else "output-words")]
    if comparison.ignore_case:
        notes.append(say("output-any-case"))
    if comparison.tolerance:
        notes.append(say("output-tolerance", error=f"{comparison.tolerance:g}"))
    yield section("output", [words(joined(*notes))])
    if problem.has_subtasks and len(problem.subtasks) > 1:
        lines = []
        for number, subtask in enumerate(problem.subtasks, start=1):
            listed = "; ".join(f"${formulas.from_bound(entry)}$" for entry in subtask.bounds)
            bounds = verbatim(listed) if listed else say("no-further-bound")
            lines.append(
                "- "
                + words(say("subtask-line", number=number, points=subtask.points, bounds=bounds))
            )
        if problem.scoring == "tests":
            lines += ["", words(say("scored-by-test"))]
        yield section("subtasks", lines)
    limits = [
        say("limit-time", seconds=problem.seconds),
        say("limit-memory", megabytes=problem.megabytes),
    ]
    yield section("limits", [f"- {words(each)}" for each in limits])
    blocks = [
        f"{words(say(f'sample-{side}', number=number))}\n\n"
        f"```text\n{text.decode(errors='replace').rstrip(chr(10))}\n```\n"
        for number, sample in enumerate(samples, start=1)
        for side, text in zip(("input", "output"), sample, strict=True)
    ]
    if blocks:
        yield section("samples", blocks)


def _math(text: str) -> str:
    return f"${formulas.from_bound(text)}$"


def _outline(body: Sequence[Line | Repeat], indent: str) -> Iterator[Message]:
    for item in body:
        if isinstance(item, Repeat):
            key = "lines-to-the-end" if item.is_implied else "lines-repeated"
            yield joined(verbatim(f"{indent}-"), say(key, count=_math(spelled(item.size))))
            yield from _outline(item.body, indent + "  ")
        elif item.choice:
            yield joined(verbatim(f"{indent}-"), say("line-of-forms"))
            yield from (joined(verbatim(f"{indent}  -"), _form(form)) for form in item.forms)
        else:
            yield joined(verbatim(f"{indent}-"), say("line-with", values=_form(item.forms[0])))


def _form(form: Form) -> Message:
    parts = [verbatim(f"`{form.tag}`")] if form.tag else []
    for is_integer, run in groupby(form.fields, lambda f: not (f.size or f.letters or f.decimals)):
        fields = list(run)
        if is_integer and len(fields) > 1:
            parts.append(say("integers", names=", ".join(_math(each.name) for each in fields)))
        else:
            parts += map(_field, fields)
    return joined(*parts, between="; " if any(field.size for field in form.fields) else ", ")


def _field(field: Field) -> Message:
    if field.letters:
        kind = "text" if " " in field.letters else "word"
    else:
        kind = "decimal" if field.decimals else "integer"
    if field.size is None:
        return say(f"one-{kind}", name=_math(field.name))
    return say(f"many-{kind}", name=_math(field.name), count=_math(spelled(field.size)))


def _bounds(format: Format) -> Iterator[Message]:
    for entry, test in {rule.entry: rule.test for rule in format.rules}.items():
        if test.op in PROPERTIES and entry.count("(") == 1:
            names = [_math(spelled(arg)) for arg in test.args]
            listed = (
                names[-1]
                if len(names) == 1
                else f"({', '.join(names[-2:] if test.op != 'distinct' else names)})"
            )
            yield say(f"property-{test.op}", names=listed, first=names[0])
        else:
            yield verbatim(_math(entry))
    for name, variable in format.variables.items():
        if variable.letters:
            yield say("of-letters", name=_math(name), letters=_ranges(variable.letters))
        if variable.decimals:
            yield say("of-decimals", name=_math(name), decimals=variable.decimals)


def _ranges(letters: str) -> Message:
    runs: list[str] = []
    for letter in letters:
        if (
            runs
            and letter.isalnum()
            and runs[-1][-1].isalnum()
            and ord(runs[-1][-1]) + 1 == ord(letter)
        ):
            runs[-1] += letter
        else:
            runs.append(letter)
    parts = [
        say("space")
        if run == " "
        else verbatim(
            f"`{run[0]}`–`{run[-1]}`" if len(run) > 2 else ", ".join(f"`{each}`" for each in run)
        )
        for run in runs
    ]
    return joined(*parts, between=", ")
