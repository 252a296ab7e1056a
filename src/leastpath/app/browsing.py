"""Choose among this PC's folders, or drop a zip."""

import hashlib
import os
import re
import shutil
import string
import tempfile
from pathlib import Path

import flask
import platformdirs

from leastpath.app import window
from leastpath.model import listing
from leastpath.running import languages
from leastpath.text.errors import Refusals, reason

refusal = Refusals(__file__)
pages = flask.Blueprint("browsing", __name__)
MOST_MEGABYTES, MOST_LISTED = 512, 2000


def _places() -> list[Path]:
    own = (platformdirs.user_desktop_path(), platformdirs.user_documents_path())
    letters = string.ascii_uppercase[2:] if os.name == "nt" else ""
    roots = [Path(f"{letter}:/") for letter in letters] or [Path("/")]
    found = (window.current().start, *own, platformdirs.user_downloads_path(), Path.home(), *roots)
    return [place for place in dict.fromkeys(found) if os.path.isdir(place)]


@pages.get("/browse")
def browse() -> flask.Response:
    """`kind` is the file that may be chosen: "zip", "source", or none."""
    asked = window.current().start / window.path("at")
    folder = next(filter(os.path.isdir, (asked, *asked.parents)), window.current().start).resolve()
    kind, error, entries = window.typed("kind"), None, []
    suffixes = {"zip": [".zip"], "source": languages.suffixes()}.get(kind, [])
    try:
        entries = listing.entries(folder)
    except OSError as trouble:
        error = reason(trouble)
    folders = [each for each in entries if os.path.isdir(each)]
    files = [each for each in entries if each.suffix.lower() in suffixes and os.path.isfile(each)]
    return window.page(
        "browse.html",
        folder=folder,
        kind=kind,
        error=error,
        places=_places(),
        folders=folders[:MOST_LISTED],
        files=files[:MOST_LISTED],
        is_cut=max(len(folders), len(files)) > MOST_LISTED,
    )


@pages.put("/upload")
def upload() -> flask.Response:
    """Answers with its path. It is kept while a recent class needs it."""
    flask.request.max_content_length = MOST_MEGABYTES << 20
    name = re.sub(r'[<>:"/\\|?*\0-\x1f]', "_", window.typed("name"))[-100:].lstrip(".")
    if not name.lower().endswith(".zip"):
        raise refusal("not-a-zip")
    (uploads := window.current().home / "uploads").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=uploads) as draft:
        with Path(draft, name).open("w+b") as stream:
            shutil.copyfileobj(flask.request.stream, stream)
            stream.seek(0)
            home = uploads / hashlib.file_digest(stream, "sha256").hexdigest()[:16]
        home.mkdir(exist_ok=True)
        os.replace(Path(draft, name), home / name)
    return flask.Response(str(home / name), mimetype="text/plain")
