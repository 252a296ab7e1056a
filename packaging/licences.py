"""Each part's version and licence, and where the compilers' source is."""

import shutil
from pathlib import Path

from steps import Part


def write(home: Path, parts: list[Part]) -> None:
    lines = ["What this folder's programs are made of. Each has its licence in a folder here.", ""]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        if not part.texts:
            raise SystemExit(f"{part.name} has no licence to carry.")
        (own := home / part.name).mkdir(parents=True)
        for text in part.texts:
            (shutil.copytree if text.is_dir() else shutil.copyfile)(text, own / text.name)
        lines.append(f"{part.name} {part.version}: {part.licence or 'see its folder'}")
        if part.source:
            lines.append(f"    Its source: {part.source}")
    (home / "README.txt").write_bytes("\r\n".join([*lines, ""]).encode())
