"""The built-in problems: type or generate an input, and step through its route."""

import secrets

import flask

from leastpath.actions import consulting, problems
from leastpath.app import window
from leastpath.drawing import page
from leastpath.problems import NAMES, catalog
from leastpath.text.errors import InputError, reason
from leastpath.text.messages import Catalog

say = Catalog(__file__)
pages = flask.Blueprint("stepping", __name__, url_prefix=f"/route/<any({', '.join(NAMES)}):name>")
TITLES = {name: say(f"title-{name}") for name in NAMES}
SIZES = ["8", "4", "15", "40", "200"]


class Inputs(dict[str, str]):
    pass


def _input(name: str) -> str:
    inputs = window.state(Inputs)
    if name not in inputs:
        inputs[name] = problems.load(name).given[0].input.read_text(encoding="ascii")
    return inputs[name]


@pages.get("")
def show(name: str) -> flask.Response:
    text, error = _input(name), None
    try:
        catalog.solver(name).answer(text.encode())
    except InputError as trouble:
        error = reason(trouble)
    values = {"sizes": sorted(SIZES, key=int), "size": window.choice("size", SIZES)}
    return window.page("route.html", name=name, titles=TITLES, text=text, error=error, **values)


@pages.post("")
def change(name: str) -> flask.Response:
    text, size = window.typed("input"), window.choice("size", SIZES)
    if window.typed("do") == "generate":
        seed = secrets.randbelow(10**6)
        text = consulting.generate(problems.load(name), seed, int(size), None).decode()
    window.state(Inputs)[name] = text
    return window.go(".show", name=name, size=size)


@pages.get("/steps")
def steps(name: str) -> flask.Response:
    explanation = catalog.solver(name).explanation(_input(name).encode())
    return window.html(page.html(explanation, window.language(), ""))
