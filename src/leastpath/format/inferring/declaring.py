"""From tests to a declaration. It errs towards narrow: an input outside the true problem would
make a false counterexample.
"""

import codecs
import contextlib
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from leastpath.format import ranges, syntax
from leastpath.format.declaration import Format, declare
from leastpath.format.expressions import spelled
from leastpath.format.generating import Style
from leastpath.format.inferring import layouts
from leastpath.format.inferring.layouts import Layout, Text
from leastpath.format.inferring.naming import Named
from leastpath.format.inferring.surveying import Measure, Survey, is_implied
from leastpath.format.layout import decimal_text
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.text import decoding
from leastpath.text.errors import InputError, Refusals, reason
from leastpath.text.messages import shortened

refusal = Refusals(__file__)
ROUNDED = 1.1  # a bound goes up to a usual figure only if that is within this of what was seen


@dataclass(frozen=True)
class Inferred:
    outline: str
    bounds: dict[str, str]  # each entry, with the values seen if it goes beyond them
    letters: dict[str, str]
    decimals: dict[str, int]
    misfits: dict[str, int]  # the tests that it does not read, each with its line
    spaced: list[str]  # those with blank lines or extra spaces

    def format(self) -> Format:
        return declare(self.outline, list(self.bounds), self.letters, self.decimals)


def infer(tests: Sequence[tuple[str, bytes]]) -> Inferred:
    """Of names and inputs. Raises InputError, which shows the nearest layout, if none fits."""
    texts = [
        Text(name, decoding.as_lines(data.removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a")))
        for name, data in tests
    ]
    layout, fits = layouts.simplest(texts)
    if not fits:
        raise _nearest(layout)
    try:
        survey = Survey(Named(layout), list(layout.places))
        letters = {name: _alphabet(found) for name, found in survey.letters.items()}
        entries = _Bounds(survey, letters).entries()
    except (InputError, UnicodeDecodeError) as error:
        outline = " / ".join(Named(layout).outline.splitlines())
        cause = reason(error) if isinstance(error, InputError) else error.reason
        raise refusal("no-bounds", layout=outline, cause=cause) from None
    misfits = {text.name: text.line_number(at) for text, at in layout.misfits.items()}
    spaced = [
        t.name
        for t in texts
        if not survey.named.texts and t.name not in misfits and _is_spaced(t.data)
    ]
    return Inferred(survey.named.outline, entries, letters, survey.decimals, misfits, spaced)


def _is_spaced(data: bytes) -> bool:
    return any(each in data.rstrip() for each in (b"  ", b"\t", b"\n ", b"\n\n"))


def _nearest(layout: Layout) -> InputError:
    stopped = (each for each in layout.places.items() if each[1][0] < len(each[0].lines))
    text, (at, _) = next(stopped, next(iter(layout.places.items())))
    found = shortened(b"".join(text.lines[at : at + 1])[:200].decode(errors="replace").strip())
    outline = " / ".join(line.strip() for line in Named(layout).outline.splitlines())
    facts = {"test": text.name, "number": text.line_number(at), "found": found}
    return (
        refusal("no-layout", None, layout=outline, **facts)
        if outline
        else refusal("no-first-line", None, **facts)
    )


def _alphabet(found: set[str]) -> str:
    """A run such as a-z is whole if most of it was seen."""
    written, rest = "", set(found)
    for run in (string.ascii_lowercase, string.ascii_uppercase, string.digits):
        if 5 * len(rest & {*run}) > 4 * len(run) and (run != string.digits or {*run} <= rest):
            written, rest = f"{written}{run[0]}-{run[-1]}", rest - {*run}
    return written + "".join(sorted(rest - {"-"})) + "-" * ("-" in rest)


def _usual(value: int) -> int:
    """The next figure that a statement would have: 5 * 10^4, or 10^6."""
    unit: int = 10 ** (len(str(value)) - 1)
    return min(each * unit for each in (1, 2, 3, 4, 5, 10) if each * unit >= value)


def _top(highs: Sequence[int]) -> int:
    """A greatest value that several tests share, or that is all nines, is the bound itself."""
    top = max(highs)
    is_bound = (
        top < 30
        or highs.count(top) > 1
        or not str(top).strip("9")
        or top.bit_count() == top.bit_length()
    )
    return top if is_bound or _usual(top) > ROUNDED * top else _usual(top)


def _written(value: int, decimals: int = 0) -> str:
    text = decimal_text(value, decimals)
    if found := re.fullmatch(r"(-?)([1-9])(0{4,})", text):
        return f"{found[1]}{'' if found[2] == '1' else f'{found[2]} * '}10^{len(found[3])}"
    return f"10^{len(text)} - 1" if re.fullmatch("9{7,}", text) else text


class _Bounds:
    def __init__(self, survey: Survey, letters: dict[str, str]) -> None:
        self._survey, self._letters = survey, letters
        self._entries: dict[str, str] = {}
        shortest = [each for each in survey.own.values() if each.lows]
        # Setters who try the very smallest input show where the lower bounds are.
        self._is_probed = len(shortest) > 1 and all(m.highs[0] <= min(m.lows) + 1 for m in shortest)

    def _format(self, *more: str) -> Format:
        survey = self._survey
        return declare(
            survey.named.outline, [*self._entries, *more], self._letters, survey.decimals
        )

    def _ends(self, name: str, measure: Measure) -> tuple[int, int]:
        variable, low = self._survey.variables[name], min(measure.lows)
        high = _top(measure.highs) if max(measure.highs) > 0 else max(measure.highs)
        if low < 0:
            return -_top([-each for each in measure.lows]), high
        is_size = name in self._survey.named.counts or bool(variable.letters)
        is_narrow = 4 * low > high and (high <= 50 or not is_size)
        is_bound = low <= 3 or is_narrow or self._is_probed or bool(variable.decimals)
        if not is_size:
            is_bound |= measure.lows.count(low) > 1 or low == _usual(low)
        return low if is_bound else 2 if is_size else 1, high

    def entries(self) -> dict[str, str]:
        survey = self._survey
        for name, measure in survey.own.items():
            term, places = spelled(measure.expression), survey.decimals.get(name, 0)
            seen = (min(measure.lows), max(measure.highs)) if measure.lows else (0, 0)
            ends = self._ends(name, measure) if measure.lows else seen
            low, high = (_written(each, places) for each in ends)
            entry = f"{term} == {low}" if low == high else f"{low} <= {term} <= {high}"
            self._entries[entry] = (
                "" if ends == seen else "..".join(decimal_text(each, places) for each in seen)
            )
        format = self._format()
        for entry in (
            *self._properties(),
            *self._relations(format),
            *self._totals(format),
            *self._divisors(),
        ):
            with contextlib.suppress(InputError):
                tests = syntax.tests(entry, format.variables)
                is_plain = "(" not in entry.replace("len(", "")
                if not (is_plain and all(ranges.verdict(test, format.span) for test in tests)):
                    format = self._format(entry)
                    self._entries[entry] = ""
        recipes = Recipes(format)
        recipes.check_size()
        if not any(
            recipes.draw(Random("inferred", size), Style(size))
            for size in ("tiny", "small", "modest")
        ):
            rule = recipes.blame()
            raise refusal("none-drawn", entry=rule.entry if rule else "bounds")
        return self._entries

    def _properties(self) -> Iterator[str]:
        survey = self._survey
        held = {(test.op, test.args[-2:]) for test in survey.properties.values()}
        for entry, test in survey.properties.items():
            names = test.args[-2:]
            own = [survey.own[name.value] for name in names]
            if is_implied(test, held) or not all(each.lows != each.highs for each in own):
                continue
            if test.op != "simple" or 2 * min(max(m.highs) for m in own) > max(
                max(m.highs) for m in own
            ):
                yield entry

    def _relations(self, format: Format) -> Iterator[str]:
        terms = {spelled(each.expression) for each in self._survey.own.values()}
        below: dict[tuple[str, str], str] = {}
        for (one, other), gap in self._survey.gaps.items():
            low, high = min(gap.lows, default=-1), max(gap.highs, default=1)
            is_plain = one in terms and other in terms
            is_extreme = other.startswith(("min", "max"))  # which meets a bound by chance
            if is_extreme and len({*gap.lows, *gap.highs}) == 1:
                continue
            if low == high and abs(low) <= 1 and len(gap.lows) > 2:
                yield f"{other} == {one}" + {0: "", 1: " + 1", -1: " - 1"}[low]
            elif is_plain and (low >= 0 or high <= 0):
                below[(one, other) if low >= 0 else (other, one)] = "<=" if gap.has_zero else "<"
            elif is_plain and gap.lows and not gap.has_zero:
                spans = [format.span(term) for term in gap.expression.args]
                yield from (
                    [f"{one} != {other}"]
                    if 2 * min(s[1] for s in spans) > max(s[1] for s in spans)
                    else ()
                )
            elif not is_plain and (
                low == 0 or (low == 1 and one.startswith("count"))
            ):  # some test meets it exactly
                yield f"{one} {'<' if low else '<='} {other}"
            elif not is_plain and high == 0 and other.startswith(("min", "sum")):
                yield f"{other} <= {one}"
        for (one, other), sign in below.items():
            between = (each for each in terms if (one, each) in below and (each, other) in below)
            is_implied = any(
                (sign == "<=" or "<" in (below[one, each], below[each, other]))
                and self._is_always_there(each, one, other)
                for each in between
            )
            if not is_implied:
                yield f"{one} {sign} {other}"

    def _is_always_there(self, middle: str, *ends: str) -> bool:
        axes = {spelled(each.measure): each.axes for each in self._survey.variables.values()}
        return len(axes[middle]) <= max(len(axes[each]) for each in ends)

    def _totals(self, format: Format) -> Iterator[str]:
        sizes = [*self._survey.named.counts, "len", "sum", *self._survey.letters]
        for text, total in self._survey.totals.items():
            if not total.lows:
                continue
            least, most = ranges.interval(total.expression, format.span)
            low, high, top = min(total.lows), max(total.highs), _top(total.highs)
            if text.startswith("count"):
                if low == high or high <= 3 or low:
                    yield (
                        f"{text} == {low}"
                        if low == high
                        else f"{min(low, 1)} <= {text}" + f" <= {high}" * (high <= 3)
                    )
                continue
            is_of_sizes = all(word in sizes for word in re.findall(r"\w+", text))
            is_pressed = sum(each > 0.98 * top for each in total.highs) > 1 and _usual(top) == top
            if high < 0.6 * most and (is_of_sizes or is_pressed):
                yield f"{text} <= {_written(top)}"
            if 0 <= least < low <= least + 1 and self._is_probed:
                yield f"{text} >= {low}"

    def _divisors(self) -> Iterator[str]:
        survey = self._survey
        for name, divisor in survey.divisors.items():
            measure = survey.own[name]
            is_round = name in survey.named.counts and divisor % 5 == 0  # setters like round sizes
            if (
                divisor > 1
                and len({*measure.lows, *measure.highs}) > 4
                and name not in survey.decimals
                and not is_round
            ):
                yield f"{spelled(measure.expression)} % {divisor} == 0"
