"""Results to JSON, and back."""

import json
from typing import TypeVar

import msgspec

Result = TypeVar("Result")


def to_json(result: object) -> str:
    # The standard encoder, since a file's name may hold what UTF-8 cannot.
    return json.dumps(msgspec.to_builtins(result))


def from_json(text: str, kind: type[Result]) -> Result:
    return msgspec.convert(json.loads(text), kind)
