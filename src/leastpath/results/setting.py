"""What comes of setting a problem: making, verifying and exporting it."""

from dataclasses import dataclass
from typing import Literal

from leastpath.text.messages import Message


@dataclass(frozen=True)
class Created:
    folder: str
    files: tuple[str, ...]
    notes: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Finding:
    kind: Literal["fine", "warning", "fault"]
    message: Message


@dataclass(frozen=True)
class Verification:
    findings: tuple[Finding, ...]

    @property
    def faults(self) -> int:
        return sum(finding.kind == "fault" for finding in self.findings)


@dataclass(frozen=True)
class Exported:
    folder: str
    tests: int
    warnings: tuple[Message, ...]
    steps: tuple[Message, ...]  # what to do next
