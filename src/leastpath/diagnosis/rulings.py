"""Rule on what a rig's trials printed."""

from collections.abc import Sequence

from leastpath.judging.checker import Checker
from leastpath.model.suite import Test
from leastpath.mutation.rig import Outcome
from leastpath.text.errors import InputError


class Judge:
    """Remembers its rulings, since many edits print the same."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._known = checker, dict[tuple[Test, bytes], bool]()

    def accepted(self, tests: Sequence[Test], outcomes: Sequence[Outcome]) -> list[bool]:
        def rule(key: tuple[Test, bytes]) -> bool:
            try:
                return self._checker.rule(key[0].input, key[1], key[0].answer).is_right
            except InputError:  # what it printed broke the checker
                return False

        keys = [(test, each.output) for test, each in zip(tests, outcomes, strict=True)]
        new = list(
            {(t, out): 0 for t, out in keys if out is not None and (t, out) not in self._known}
        )
        jury = self._checker.jury
        rulings = (jury.workspace.map if jury.problem.checker else map)(rule, new)
        self._known.update(zip(new, rulings, strict=True))
        return [out is not None and self._known[test, out] for test, out in keys]
