"""Watch a program's own variables as it runs on one input."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby

from leastpath.mutation import probes, rig
from leastpath.mutation.editor import Clues, Editor
from leastpath.mutation.probes import Hit, Letter, Listing, Probe
from leastpath.mutation.rig import Allowance, Trial
from leastpath.mutation.syntax import sorts, tree
from leastpath.mutation.syntax.nodes import SIMPLE
from leastpath.running.building import Builder, Program
from leastpath.running.channels import Channels

FIRST_STEPS, LAST_STEPS, LOGGED, MOST_VALUES = 5, 6, 200_000, 5
ENDLESS = 2 * 10**9
OFTEN, SLOW_BY_ITSELF, MANY_DOUBLINGS = 10**6, 5 * 10**7, 8


class Tracer:
    def __init__(self, builder: Builder, program: Program, channels: Channels) -> None:
        self._builder, self._program, self._channels = builder, program, channels
        parsed = tree.parse(program.source.text, program.source.language.name)
        self._editor = parsed and Editor(parsed, Clues())

    def _hits(
        self, given: bytes, choose: Callable[[Editor], Sequence[Probe]], allowance: Allowance
    ) -> list[tuple[int, Hit]]:
        """Each with its line."""
        if not (editor := self._editor) or not (watched := choose(editor)):
            return []
        made = rig.build(self._builder, self._program, self._channels, editor.tree, watched)
        log = made.run([Trial(given)], allowance)[0].log if made else b""
        hits = probes.Reader(watched).hits(log)
        return [(editor.tree.line(hit.probe.node.start), hit) for hit in hits]

    def trace(self, given: bytes) -> str:
        """A line for each step that changes a value, less the middle of a long run."""
        known: dict[str, str] = {}
        changes = []
        hits = self._hits(
            given, lambda editor: list(probes.of_results(editor)), Allowance(1, ENDLESS, 300)
        )
        is_whole = all(hit.count_so_far < 300 for _, hit in hits)
        for line, hit in hits:
            if hit.count_so_far >= 300:
                break
            value, term = _shown(hit), " ".join(hit.probe.term.split())
            if value and (known.get(term) != value or not term.isidentifier()):
                known[term] = value
                changes.append((line, term, value))
        steps = []
        for line, own in groupby(changes, key=lambda change: change[0]):
            said = [f"{term} = {value}" for _, term, value in own]
            said[2 * MOST_VALUES :] = ["…"] if said[2 * MOST_VALUES :] else []
            steps.append(f"{line:3} | {', '.join(said)}")
        if not is_whole:
            return "\n".join([*steps[: FIRST_STEPS + LAST_STEPS], "    …"])
        is_long = len(steps) > FIRST_STEPS + LAST_STEPS + 1
        return "\n".join(
            [*steps[:FIRST_STEPS], "    …", *steps[-LAST_STEPS:]] if is_long else steps
        )

    def values_at(self, given: bytes, line: int) -> str:
        """Of the plain variables on a line, the last time that it was reached."""

        def choose(editor: Editor) -> list[Probe]:
            own = (
                s
                for s in editor.statements
                if editor.tree.line(s.start) <= line <= editor.tree.line(s.end)
            )
            if not (node := min(own, key=lambda each: len(each.text), default=None)):
                return []
            head = node if node.kind in SIMPLE else node.get("test") or node
            values = (n for n in head.walk("name", "index") if n.kind == "name" or n.role != "left")
            plain = {
                n.text: editor.sort(n)
                for n in values
                if editor.sort(n) in sorts.NUMBERS and editor.tree.is_pure(n)
            }
            is_tested = head is not node and node.kind != "if"
            names = sorted(plain, key=lambda term: not term.isidentifier())[:MOST_VALUES]
            tests = [Probe("test", head.bare)] if is_tested else []
            return [
                *tests,
                *(Probe("scope", head.bare if is_tested else node, n, plain[n]) for n in names),
            ]

        hits = [
            hit
            for _, hit in self._hits(given, choose, Allowance(2, ENDLESS, LOGGED))
            if hit.probe.term
        ]
        last = max((hit.count_so_far for hit in hits), default=LOGGED)
        own = (hit for hit in hits if hit.count_so_far == last < LOGGED)
        return ", ".join(f"{hit.probe.term} = {_shown(hit)}" for hit in own)

    def hot_line(self, given: bytes, seconds: float) -> int | None:
        """That of the statement which runs most often, if one stands out."""

        def choose(editor: Editor) -> list[Probe]:
            return [probe for probe in probes.of_flow(editor) if probe.kind == "reach"]

        hits = self._hits(given, choose, Allowance(seconds, ENDLESS, 1))
        if not hits:
            return None
        at = max(range(len(hits)), key=lambda at: hits[at][1].count_so_far)
        # A count is logged when it doubles. If another went on doubling, this loop was over.
        doublings = Counter(hit.probe.node for _, hit in hits[at + 1 :])
        was_over = max(doublings.values(), default=0) >= MANY_DOUBLINGS
        line, hit = hits[at]
        return line if hit.count_so_far > (SLOW_BY_ITSELF if was_over else OFTEN) else None


def _shown(hit: Hit) -> str:
    value = hit.value
    if isinstance(value, str) and not isinstance(value, Listing):
        return f"'{value}'" if isinstance(value, Letter) else f'"{value}"'
    return "" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)
