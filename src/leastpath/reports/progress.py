"""An action's progress in words."""

from leastpath.results.events import Count, Stage
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)


def stage(event: Stage | Count) -> Message:
    return say(f"stage-{event.name if isinstance(event, Stage) else event.stage}")


def in_detail(event: Stage | Count) -> Message:
    if isinstance(event, Stage):
        return (
            say("stage-of", stage=stage(event), name=event.subject)
            if event.subject
            else stage(event)
        )
    if event.total is None:
        return say("stage-edits", stage=stage(event), count=event.done)
    return say("stage-count", stage=stage(event), done=event.done, total=event.total)
