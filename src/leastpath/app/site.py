"""The window's pages as one site, with what belongs to none of them."""

import threading

import flask
from werkzeug.exceptions import HTTPException

from leastpath.actions import doctor
from leastpath.app import browsing, checking, grading, setting, stepping, window
from leastpath.app.jobs import Job, cause_of
from leastpath.app.window import Window
from leastpath.text.messages import LANGUAGES, Catalog

say = Catalog(__file__)
pages = flask.Blueprint("site", __name__)
FORM_MEGABYTES = 16
HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'self'; base-uri 'none'; form-action 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create(own: Window) -> flask.Flask:
    site = flask.Flask(__name__)
    site.config.update(
        dict.fromkeys(("MAX_CONTENT_LENGTH", "MAX_FORM_MEMORY_SIZE"), FORM_MEGABYTES << 20)
    )
    site.extensions["window"] = own
    for module in (browsing, checking, grading, setting, stepping):
        site.register_blueprint(module.pages)
    site.register_blueprint(pages)
    return site


@pages.before_app_request
def note_jobs() -> None:
    """Before any result is read, so that no page looks idle with one still to come."""
    flask.g.jobs = window.current().jobs.unfinished()


@pages.after_app_request
def add_headers(response: flask.Response) -> flask.Response:
    response.headers.update(HEADERS)
    return response


@pages.app_errorhandler(Exception)
def explain_error(error: Exception) -> flask.Response:
    if not isinstance(error, HTTPException):
        return window.page("error.html", 400, cause=cause_of(error))
    most = (flask.request.max_content_length or 0) >> 20
    cause = say("too-large", megabytes=most) if error.code == 413 else say("no-such-page")
    return window.page("error.html", error.code or 400, cause=cause)


def _back() -> flask.Response:
    address, root = window.typed("back"), flask.url_for("grading.home")
    return flask.Response(
        status=303, headers={"Location": address if address.startswith(root) else root}
    )


@pages.get("/status")
def status() -> flask.Response:
    return window.page("layout.html")


@pages.post("/stop")
def stop() -> flask.Response:
    window.current().jobs.stop()
    return flask.Response(status=204)


@pages.post("/language")
def switch_language() -> flask.Response:
    window.current().choose_language(window.choice("language", list(LANGUAGES)))
    return _back()


@pages.post("/quit")
def leave() -> flask.Response:
    response = window.page("closed.html")
    response.call_on_close(threading.Timer(0.2, window.current().closed.set).start)
    return response


class Compilers:
    job: Job[list[doctor.Tool]] | None = None


@pages.post("/compilers")
def try_compilers() -> flask.Response:
    job = Job(say("job-compilers"), flask.url_for(".compilers"), lambda m: list(doctor.tools(m)))
    window.state(Compilers).job = window.current().jobs.add(job)
    return window.go(".compilers")


@pages.get("/compilers")
def compilers() -> flask.Response:
    return window.page("compilers.html", job=window.state(Compilers).job)
