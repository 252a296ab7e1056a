"""The one error that users can cause."""

from leastpath.core.messages import Catalog, Message

say = Catalog(__file__)


class InputError(ValueError):
    """Input or arguments that leastpath cannot use. The text names the cause."""

    __module__ = "leastpath"

    def __str__(self) -> str:
        return reason(self).render("en")


def reason(error: InputError) -> Message:
    cause = error.args[0] if error.args else ""
    return cause if isinstance(cause, Message) else say("plain", text=cause)


def refusal(key: str, /, line: int | None = None, **values: object) -> InputError:
    """The error for one of this folder's messages."""
    cause = say(key, **values)
    return InputError(cause if line is None else say("at-line", line=line, cause=cause))
