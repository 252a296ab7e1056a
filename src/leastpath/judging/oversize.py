"""Tell a program whose arrays cannot fit in memory from one that merely crashes."""

import re

from leastpath.running import headers, system
from leastpath.running.building import Builder
from leastpath.running.sources import Source
from leastpath.running.system.job import MEGABYTE
from leastpath.text.messages import Catalog, Message

say = Catalog(__file__)
UNLINKABLE = re.compile(r"relocation truncated|relocation .* out of range|Data element too large")
_ARRAY = re.compile(
    r":(\d+):\d+: (?:warning|error): size of (?:variable )?'(.+?)' (?:is )?(\d+) bytes"
)
_FRAME = re.compile(r"frame size of (\d+) bytes")


def explanation(
    builder: Builder, source: Source, flags: list[str], never_starts: bool
) -> Message | None:
    """Local arrays past the stack; or, if it `never_starts`, any arrays past the memory limit."""
    limits, log = builder.limits, ""
    if source.language.is_c:
        warnings = [f"-Wlarger-than={MEGABYTE}", f"-Wframe-larger-than={limits.stack_bytes}"]
        tool = source.language.require_tool(builder.judge.home)
        with builder.workspace.folder() as folder:
            (folder / source.file_name).write_bytes(source.encoded())
            origin = [
                "-iquote",
                str(system.for_compilers(source.origin) or folder),
                *headers.SUPPLIED,
            ]
            command = [tool, *flags, *origin, *warnings, "-S", source.file_name, "-o", "program.s"]
            log = builder.run_tool(command, folder).errors.decode(errors="replace")
    arrays = {(int(size), name, int(line)) for line, name, size in _ARRAY.findall(log)}
    if not arrays:
        return None
    size, name, line = max(arrays)
    facts = {"line": line, "name": name, "size": round(size / MEGABYTE)}
    if frames := _FRAME.findall(log):
        total = round(max(map(int, frames)) / MEGABYTE)
        return say("local-arrays", total=total, limit=limits.stack_bytes // MEGABYTE, **facts)
    total = round(sum(size for size, _, _ in arrays) / MEGABYTE)
    if never_starts and total > limits.megabytes:
        return say("global-arrays", total=total, limit=limits.megabytes, **facts)
    return None
