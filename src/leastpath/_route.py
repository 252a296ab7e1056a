"""What the library's three `Route` types share."""

from dataclasses import KW_ONLY, InitVar, dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Drawable:
    """Draws itself in Jupyter, from the arguments that it was found for."""

    _problem: ClassVar[str]
    _: KW_ONLY
    _arguments: InitVar[tuple[Any, ...]] = ()  # no field, so that `asdict` gives only the result

    def __post_init__(self, arguments: tuple[Any, ...]) -> None:
        self.__dict__["_given"] = arguments

    def _repr_svg_(self) -> str | None:
        if not (arguments := self.__dict__.get("_given")):
            return None
        from leastpath.drawing import slide
        from leastpath.problems import catalog

        return slide.svg(catalog.solver(self._problem).explain(*arguments), "en")

    def __getstate__(self) -> dict[str, Any]:
        """Copies and pickles carry the result, not the input."""
        return self.__dict__ | {"_given": ()}
