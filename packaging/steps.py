"""What the parts of the build share."""

import json
import subprocess
import threading
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
CROSS = "x86_64-w64-mingw32-gcc"
_solving = threading.Lock()  # micromamba's cache takes one writer at a time


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    texts: list[Path]
    source: str = ""  # where to get it


def run(*command: object, cwd: Path | None = None) -> None:
    words = list(map(str, command))
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    subprocess.run(words, cwd=cwd, check=True, text=True, errors="replace", **streams)


def conda(folder: Path, platform: str, *packages: str) -> list[Part]:
    with _solving:
        where = ("-p", folder, "--platform", platform)
        run("micromamba", "create", "-q", "-y", "-c", "conda-forge", *where, *packages)
    parts = []
    for path in sorted(folder.glob("conda-meta/*.json")):
        record = json.loads(path.read_text(encoding="utf-8"))
        texts = sorted(Path(record["extracted_package_dir"]).glob("info/licenses/*"))
        parts.append(Part(record["name"], record["version"], record.get("license", ""), texts))
    return parts
