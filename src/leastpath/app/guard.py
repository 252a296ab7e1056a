"""Answer only requests with the key, from the window's own pages.

The key is in every path and in no cookie, since a browser sends a cookie to every port.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from leastpath.text.messages import LANGUAGES, Catalog

say = Catalog(__file__)


@dataclass(frozen=True)
class Guard:
    site: WSGIApplication
    host: str
    key: str

    def __call__(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        given, _, rest = request["PATH_INFO"].removeprefix("/").partition("/")
        if (
            secrets.compare_digest(given.encode(), self.key.encode())
            and request.get("HTTP_HOST") == self.host
            and request.get("HTTP_ORIGIN") in (None, f"http://{self.host}")
            and request.get("HTTP_SEC_FETCH_SITE") in (None, "none", "same-origin")
        ):
            own = {"SCRIPT_NAME": f"/{self.key}", "PATH_INFO": f"/{rest}"}
            return self.site(request | own, respond)
        respond("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return ["\n\n".join(map(say("forbidden").render, LANGUAGES)).encode()]
