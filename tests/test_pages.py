"""Explanations as pages, in a real browser."""

import os

import pytest
from support import run
from test_explain import explanation_of, generated

from leastpath.drawing import page

INPUTS = [
    *(("conveyor", size, "random") for size in (1, 3, 12, 50, 1000)),
    ("conveyor", 30, "one-short"),
    ("conveyor", 1000, "row"),
    *(("frog", size, "random") for size in (2, 5, 24, 30, 300, 5000)),
    ("frog", 12, "low"),
    ("frog", 100, "short-jumps"),
    ("frog", 5000, "zigzag"),
    *(("maze", size, "random") for size in (2, 9, 16, 50, 300, 2000)),
    ("maze", 300, "westward"),
    ("maze", 2000, "row"),
    ("maze", 2000, "column"),
]

# What is past an edge, of the window or of its own picture, and what is too small to read.
FAULTS = """() => {
  const faults = [], edge = document.documentElement.clientWidth;
  const past = (box, left, right) => box.left < left - 1 || box.right > right + 1;
  if (document.documentElement.scrollWidth > edge) faults.push("cut: page");
  for (const each of document.querySelectorAll("svg, table, td, th")) {
    if (past(each.getBoundingClientRect(), 0, edge)) faults.push(`cut: ${each.tagName}`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement, words = texts.currentNode.data.trim();
    const box = parent.getBoundingClientRect();
    if (!words || !box.width) continue;
    const frame = parent.closest("svg")?.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size * (frame ? parent.getScreenCTM().a : 1) < 11) faults.push(`small: ${words}`);
    if (frame && past(box, frame.left, frame.right)) faults.push(`cut: ${words}`);
  }
  return faults;
}"""

IN_VIEW = """(elements) => elements.map((each) => each.getBoundingClientRect()).map((box) =>
  box.top >= -1 && box.left >= -1 && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1)
"""


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    """Opens a generated input's page. The tab is shared, since a new one is slow to start."""
    tab, folder = browser.new_page(), tmp_path_factory.mktemp("pages")

    def open_page(name, size, shape, language="vi"):
        file = folder / f"{name}-{size}-{shape}-{language}.html"
        explanation = explanation_of(name, generated(name, 0, size, shape))
        file.write_text(page.html(explanation, language, "input.txt"), encoding="utf-8")
        tab.goto(file.as_uri())
        return tab

    return open_page


def resize(tab, width, height):
    tab.set_viewport_size({"width": width, "height": height})


def in_view(tab, selector):
    found = tab.eval_on_selector_all(f"{selector} >> visible=true", IN_VIEW)
    return bool(found) and all(found)


@pytest.mark.parametrize(("name", "size", "shape"), INPUTS)
def test_nothing_is_cut_off_or_too_small(visit, name, size, shape):
    tab = visit(name, size, shape, "en" if size in (3, 5, 16, 24) else "vi")
    for window in ((375, 667), (1280, 720)):
        resize(tab, *window)
        for key in ("End", "Home"):
            tab.keyboard.press(key)
            assert tab.evaluate(FAULTS) == [], (window, key)
        assert tab.locator("#picture svg >> visible=true").count() == 1


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("#picture svg { min-width: 600px }", "cut: svg"),
        ("table { min-width: 600px }", "cut: TABLE"),
        ("svg text { translate: 40px }", "cut: 30"),
        ("#stage #picture svg { width: 250px }", "small: 30"),
        ("td { font-size: 10px }", "small: 30"),
    ],
)
def test_a_spoiled_page_is_caught(visit, style, fault):
    tab = visit("frog", 30, "random")
    resize(tab, 375, 667)
    tab.add_style_tag(content=style)
    assert fault in tab.evaluate(FAULTS)


def test_a_wide_window_shows_the_whole_of_a_12_by_12_grid(visit):
    tab = visit("conveyor", 12, "random")
    resize(tab, 1280, 720)
    shown = tab.locator("#picture text >> visible=true").all_text_contents()
    assert shown[12:24] == [str(row) for row in range(1, 13)]
    assert shown[24:] == generated("conveyor", 0, 12, "random").decode().split()[3:]


@pytest.mark.parametrize(
    ("name", "size", "shape"),
    [
        ("conveyor", 12, "one-short"),
        ("frog", 30, "short-jumps"),
        ("maze", 9, "random"),
        ("maze", 50, "random"),
    ],
)
def test_the_current_step_and_its_place_are_in_view(visit, name, size, shape):
    tab = visit(name, size, shape)
    steps = tab.locator("#steps li").all_text_contents()

    def check(step):
        assert tab.text_content("#caption") == steps[step]
        for selector in ("#caption", "#buttons", "#stage svg", f"[data-cursor='{step}']"):
            assert in_view(tab, selector), (tab.viewport_size, step, selector)

    resize(tab, 667, 320)
    tab.dispatch_event("#next", "click")  # a real click would scroll the page by itself
    check(0)
    tab.keyboard.press("ArrowRight")
    check(1)
    for window in ((667, 320), (375, 667), (1280, 720)):
        resize(tab, *window)
        tab.locator("#steps li").last.click()
        check(len(steps) - 1)
        assert tab.evaluate(FAULTS) == [], window


@pytest.mark.parametrize(
    ("name", "size"), [("conveyor", 4), ("frog", 20), ("maze", 9), ("maze", 300)]
)
def test_a_page_steps_through_the_route_offline(browser, name, size, tmp_path):
    source = tmp_path / ("<img src=x onerror=alert(1)>&amp;" if os.name == "posix" else "&amp;")
    source.write_bytes(generated(name, 3, size, "short-jumps" if name == "frog" else None))
    assert run("explain", name, source, "-o", tmp_path / "page.html").returncode == 0
    tab, requests, complaints = browser.new_page(viewport={"width": 360, "height": 700}), [], []
    tab.on("request", lambda request: requests.append(request.url))
    for event in ("console", "pageerror", "dialog"):
        tab.on(event, lambda complaint: complaints.append(complaint))
    tab.goto((tmp_path / "page.html").as_uri())
    steps = tab.locator("#steps li").all_text_contents()
    tab.click("#next")
    assert tab.text_content("#caption") == steps[0]
    assert tab.locator("svg .ahead").count() > 0
    for step in steps[1:12]:
        tab.keyboard.press("ArrowRight")
        assert tab.text_content("#caption") == step
    tab.keyboard.press("End")
    assert tab.locator("svg .ahead").count() == 0
    tab.keyboard.press("ArrowLeft")
    tab.click("#back")
    assert tab.text_content("#counter") == f"{len(steps) - 2} / {len(steps)}"
    assert tab.text_content("#source") == source.name
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    assert [url for url in requests if not url.startswith("data:")] == [tab.url]
    assert complaints == []
    tab.close()


@pytest.mark.parametrize(("name", "size"), [("conveyor", 12), ("frog", 30), ("maze", 9)])
def test_next_stays_under_the_thumb(visit, name, size):
    tab, places = visit(name, size, "random"), set()
    resize(tab, 390, 720)
    for _ in range(6):
        tab.dispatch_event("#next", "click")
        places.add(tuple(map(round, tab.locator("#next").bounding_box().values())))
        assert in_view(tab, "#next")
    assert len(places) == 1
