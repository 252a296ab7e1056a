"""A check as lines for a terminal."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from rich.text import Text

from leastpath.drawing.screen import Screen
from leastpath.problems import catalog
from leastpath.reports import account, names
from leastpath.reports.account import Block, Prose, Quote
from leastpath.results.report import Report, Verdict
from leastpath.text.messages import Catalog, Message, printable, shortened, verbatim

say = Catalog(__file__)
STYLES = {
    "good": "bold green",
    "part": "bold yellow",
    "bad": "bold red",
    "heading": "bold",
    "faint": "dim",
    "": "",
}
WIDE = 400


@dataclass(frozen=True)
class CheckText:
    screen: Screen
    is_verbose: bool = False
    is_saved: bool = False

    def opening(self, report: Report) -> Iterator[Text]:
        """The verdict and the counterexample."""
        if self.is_verbose and report.tests:
            yield from (*self._table(report), Text())
        yield from self._lines(account.verdict(report))
        yield from self._lines(account.counterexample(report))
        if not (example := report.counterexample):
            return
        lines = example.input.splitlines()
        is_cut = (
            len(lines) > account.MOST_INPUT_LINES
            or max(map(len, lines), default=0) > self.screen.width - 4
        )
        if is_cut and not self.is_saved:
            yield from self.screen.prose(say("how-to-save"), "dim")
        if self.is_verbose and report.built_in:
            yield from self._lines([None, Prose(say("right-route"), "heading")])
            yield from self.screen.summary(
                catalog.solver(report.built_in).explanation(example.input)
            )

    def closing(self, report: Report, told: Collection[Message]) -> Iterator[Text]:
        """With any notes beyond those `told` in the opening."""
        later = (Prose(say("note", note=note)) for note in report.notes if note not in told)
        return self._lines([*later, *account.explanation(report)])

    def _lines(self, blocks: Iterable[Block]) -> Iterator[Text]:
        for block in blocks:
            if isinstance(block, Quote):
                yield from self._quoted(block)
            else:
                yield from (
                    self.screen.prose(block.message, STYLES[block.style]) if block else [Text()]
                )

    def _quoted(self, quote: Quote) -> Iterator[Text]:
        """A program's text, harmless to the terminal and cut to size."""
        lines = quote.text.replace("\r\n", "\n").expandtabs(4).removesuffix("\n").split("\n")
        most = len(lines) if self.is_verbose and quote.style else quote.most_lines
        most += len(lines) == most + 1
        for line in lines[:most]:
            plain = self.screen.words(verbatim(printable(line[:1000])))
            sign = "".join(line.split()[1:2]) if quote.style == "diff" else ""
            width = WIDE if quote.style else max(self.screen.width - 4, 20)
            yield Text("    " + shortened(plain, width), {"-": "red", "+": "green"}.get(sign, ""))
        if len(lines) > most:
            yield Text(
                "    " + self.screen.words(say("more-lines", count=len(lines) - most)), "dim"
            )

    def _table(self, report: Report) -> Iterator[Text]:
        words, results = self.screen.words, report.tests
        titles = [words(names.of_test(each.name)) for each in results]
        head = [
            words(say(f"column-{key}")) for key in ("subtask", "test", "verdict", "time", "memory")
        ]
        width = max(map(len, titles))
        yield Text(f"{head[0]:8} {head[1]:{width}}  {head[2]:8}{head[3]:>10}{head[4]:>10}", "bold")
        for each, title in zip(results, titles, strict=True):
            start = f"{each.subtask:<8} {title:{width}}  "
            if each.verdict is None:
                yield Text(start + words(say("skipped")), "dim")
                continue
            usage = f"{each.seconds:8.2f} s{each.megabytes:7.0f} MB"
            colour = "green" if each.verdict == Verdict.AC else "red"
            yield Text.assemble(start, (f"{each.verdict:8}", colour), usage)
