"""Fill in the templates. Whatever they are given is escaped."""

import base64
import functools
import hashlib
from pathlib import Path

import jinja2
from markupsafe import Markup

from leastpath.reports import account, names, remarks
from leastpath.results.report import Excerpt
from leastpath.text.messages import Catalog, Message, printable

say = Catalog(__file__)
TEMPLATES = Path(__file__).with_name("templates")
WIDEST_LINE = 400


def lines(text: str, most: int) -> list[str]:
    """Harmless, and cut to size."""
    found = text.replace("\r\n", "\n").expandtabs(4).removesuffix("\n").split("\n", most)
    kept = [
        printable(x[:WIDEST_LINE]) + ("…" if len(x) > WIDEST_LINE else "") for x in found[:most]
    ]
    return [*kept, "…"] if len(found) > most else kept


def excerpted(excerpt: Excerpt, context: int) -> Markup:
    """With its first difference marked, and about this many characters on each side."""

    def plain(text: str) -> str:
        return "\n".join(map(printable, text.expandtabs(4).split("\n")))

    before, marked, after = excerpt.before, excerpt.marked, excerpt.after
    if marked is None:
        most = 2 * context + 12
        return Markup.escape(plain(before if len(before) <= most else before[:most] + "…"))
    before = before if len(before) <= context + 1 else "…" + before[len(before) - context :]
    after = after if len(after) <= context + 1 else after[:context] + "…"
    marked = {"": "∎", "\n": "↵\n", " ": "·"}.get(marked, marked[: context + 20])
    return Markup("{}<mark>{}</mark>{}").format(*map(plain, (before, marked, after)))


def script(name: str) -> tuple[Markup, str]:
    """Its text, and the digest by which a page allows it and no other."""
    text = (TEMPLATES / name).read_text(encoding="utf-8")
    return Markup(text), base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


@functools.cache
def templates(language: str) -> jinja2.Environment:
    def finalize(value: object) -> object:
        return value.render(language) if isinstance(value, Message) else value

    found = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        finalize=finalize,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    found.globals |= {"say": say, "language": language, "script": script, "lines": lines}
    found.globals |= {"account": account, "remarks_of": remarks, "excerpted": excerpted}
    found.globals["test_name"] = functools.cache(lambda name: names.of_test(name).render(language))
    found.filters["printable"] = printable
    return found


def render(template: str, language: str, **values: object) -> str:
    return templates(language).get_template(template).render(**values)
