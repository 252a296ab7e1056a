"""A statement as one offline page to print, with its formulas set and its pictures inside it."""

import base64
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from markdown_it.token import Token

from leastpath.model import listing, statement
from leastpath.model.problem import Problem
from leastpath.reports import mathml, pages
from leastpath.text import formulas, markup
from leastpath.text.messages import Catalog, Message, shortened

say = Catalog(__file__)
WHOLE_WIDTH, HALF_WIDTH = 72, 34  # characters of a sample that fit on A4
CONTINUES = "↩"
LARGEST_PICTURE = 8 << 20
PICTURES = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".gif": "gif",
    ".webp": "webp",
    ".svg": "svg+xml",
}
# A caption and its block, twice: a sample's input and its output.
_SAMPLE = re.compile(r"(?:<p>[^\n<]{1,40}:</p>\n<pre>(?:(?!</pre>).)*</pre>\n){2}", re.DOTALL)


class Body:
    """A statement's Markdown as HTML, and what could not be shown."""

    def __init__(self, markdown: str, folder: Path, language: str) -> None:
        self._folder, self._language = folder, language
        self.warnings: list[Message] = []
        parser = markup.parser()
        rules = dict.fromkeys(("math_inline", "math_inline_double", "math_block"), self._formula)
        rules |= {"fence": self._block, "code_block": self._block, "image": self._picture}
        for kind, rule in rules.items():
            parser.add_render_rule(kind, lambda _, tokens, at, *rest, rule=rule: rule(tokens[at]))
        self.html = _SAMPLE.sub(r'<div class="sample">\g<0></div>\n', parser.render(markdown))

    def _formula(self, token: Token) -> str:
        is_block = token.type != "math_inline"
        shown = shortened(" ".join(token.content.split()), 60)
        if (parts := mathml.parts(token.content, is_block)) is None:
            self.warnings.append(say("formula-not-set", formula=shown))
            return f"<i>{escape(formulas.plain(token.content))}</i>"
        if any(mathml.width(part) > mathml.WIDEST for part in parts):
            self.warnings.append(say("formula-too-wide", formula=shown))
        written = mathml.written(parts)
        return f'<span class="formula">{written}</span>' if is_block else written

    def _block(self, token: Token) -> str:
        """A line that is too long is broken here, with a mark, and never by the browser."""
        lines = token.content.expandtabs(4).removesuffix("\n").split("\n")
        text = "\n".join(f"{CONTINUES}\n".join(map(escape, _pieces(line))) for line in lines)
        widest = max(map(len, lines))
        if widest <= HALF_WIDTH:
            return f"<pre><code>{text}</code></pre>\n"
        key = say("handout-continues", mark=CONTINUES).render(self._language)
        note = f"<small>{escape(key)}</small>\n" if widest > WHOLE_WIDTH else ""
        return f'<pre class="wide"><code>{text}</code></pre>\n{note}'

    def _picture(self, token: Token) -> str:
        name = unquote(str(token.attrs["src"]))
        path: Path | None = self._folder
        for part in PurePosixPath(name.replace("\\", "/")).parts:
            path = path and listing.entry(path, part)  # so nothing outside the folder is read
        kind = PICTURES.get(path.suffix.lower()) if path and path.is_file() else None
        if not (path and kind and path.stat().st_size <= LARGEST_PICTURE):
            limit = LARGEST_PICTURE >> 20
            self.warnings.append(say("picture-missing", name=shortened(name, 80), megabytes=limit))
            return f"<i>[{escape(token.content or name)}]</i>"
        data = base64.b64encode(path.read_bytes()).decode()
        return f'<img src="data:image/{kind};base64,{data}" alt="{escape(token.content)}">'


def _pieces(line: str) -> Sequence[str]:
    """Each ends after a space where it can, so that no number is cut in two."""
    found = []
    while len(line) > WHOLE_WIDTH:
        end = line.rfind(" ", WHOLE_WIDTH // 2, WHOLE_WIDTH) + 1 or WHOLE_WIDTH
        found.append(line[:end])
        line = line[end:]
    return [*found, line]


def html(
    problem: Problem, markdown: str, language: str, is_statement: bool
) -> tuple[str, list[Message]]:
    """The page, and warnings of what is not in it as it was written."""
    written = statement.split(markdown, problem.title)
    body = Body(written.body(), problem.folder, language)
    # A limit that the coach states is not stated twice.
    unstated = {"seconds", "megabytes"} - {limit.key for limit in written.limits()}
    page = pages.render(
        "handout.html",
        language,
        problem=problem,
        title=written.title,
        body=body.html,
        is_statement=is_statement,
        unstated=unstated,
    )
    return page, body.warnings
