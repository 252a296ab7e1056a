"""The coach's page, the students' pages and the handout, in a real browser."""

import classroom
import pytest
from support import EXAMPLES, lay_out, need_compiler_for, oracle_of, run, suite_of

from leastpath.running.workspace import Workspace
from leastpath.testsets import inputs

pytestmark = pytest.mark.xdist_group("class-pages")
MARKUP = "<b onclick=alert(1)>x</b>"
MEASURE = """() => {
  const shown = [...document.body.querySelectorAll('*')].filter((each) => each.checkVisibility());
  const texts = shown.filter((each) =>
    [...each.childNodes].some((n) => n.nodeType == 3 && n.data.trim()));
  return {
    right: Math.max(document.documentElement.scrollWidth,
      ...shown.map((each) => each.getBoundingClientRect().right)),
    least: Math.min(...texts.map((each) => parseFloat(getComputedStyle(each).fontSize))),
  };
}"""


def opened(browser, path, width):
    tab, trouble = browser.new_page(viewport={"width": width, "height": 700}), []
    tab.on(
        "request",
        lambda request: request.url.startswith(("file:", "data:")) or trouble.append(request),
    )
    for event in ("console", "pageerror", "dialog"):
        tab.on(event, trouble.append)
    tab.goto(path.as_uri())
    assert trouble == []
    return tab


def hold_legible(tab, width):
    found = tab.evaluate(MEASURE)
    assert found["right"] <= width
    assert found["least"] >= 11


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    need_compiler_for("a.c")
    home = tmp_path_factory.mktemp("pages")
    problems = classroom.problems(home / "problems")
    with Workspace() as workspace:
        searched = next(inputs.small(oracle_of(problems / "ADD", workspace), "search", 50))
    untested = {test.input for test in searched} - {
        test.input for test in suite_of(problems / "ADD")
    }
    rare = "a == {} && b == {}".format(*min(untested).decode().split())
    programs = {
        "Nguyễn Văn Đạt/ADD.c": classroom.C.format(*classroom.WIDE, 'printf("%lld", a - b);'),
        "Nguyễn Văn Đạt/diff.py": classroom.PYTHON.format(f"{MARKUP!r} * 9"),
        "Nguyễn Văn Đạt/bai3.c": "",
        "007/add.c": classroom.C.format(*classroom.WIDE, f'printf("%lld", a + b + ({rare}));')
        + "// secret",
    }
    lay_out(home / "class", programs)
    for language in ("en", "vi"):
        outputs = ("-o", home / f"{language}.html", "--feedback", home / language, "--fix-time", 60)
        assert run("grade", home / "class", problems, *outputs, "--lang", language).returncode == 0
    return home


@pytest.mark.parametrize("width", [375, 1280])
@pytest.mark.parametrize(
    ("language", "failed", "fix"),
    [("en", "most failed", "With this change"), ("vi", "nhiều bài sai nhất", "Sửa như sau")],
)
def test_class_pages(browser, graded, language, failed, fix, width):
    tab = opened(browser, graded / f"{language}.html", width)
    hold_legible(tab, width)
    assert tab.locator("#scores .name").all_inner_texts() == ["007", "Nguyễn Văn Đạt"]
    assert "AC*" in tab.inner_text("#row-1")
    assert failed in tab.inner_text("body")
    assert MARKUP not in tab.inner_text("body")
    tab.click("#row-2 td:nth-child(4) a")
    hold_legible(tab, width)
    assert MARKUP in tab.inner_text("body")
    assert tab.locator(".work:target tr").count() == 4
    tab.click(".work:target a")
    assert tab.is_visible("#scores")
    own = graded / language / "Nguyễn Văn Đạt.html"
    tab = opened(browser, own, width)
    hold_legible(tab, width)
    for words in (fix, "a + b", "bai3.c", MARKUP):
        assert words in tab.inner_text("body")
    assert "secret" not in own.read_text(encoding="utf-8")
    assert tab.locator("[onclick]").count() == 0


@pytest.mark.parametrize(("problem", "language"), [("frog", "vi"), (EXAMPLES / "ROADS", "en")])
def test_a_handout_has_its_formulas_set_and_prints_on_one_sheet(
    browser, problem, language, tmp_path
):
    assert (
        run("show", problem, "statement", "-o", tmp_path / "a.html", "--lang", language).returncode
        == 0
    )
    tab = opened(browser, tmp_path / "a.html", 375)
    text = tab.inner_text("body")
    assert tab.evaluate(MEASURE)["right"] <= 375
    assert tab.locator("math msup").count() > 0
    assert not set("$\\") & set(text)
    for words in (".INP", ".OUT", "256 MB"):
        assert text.count(words) == 1
    assert tab.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1


def test_a_handout_keeps_a_coachs_text_as_text(browser, tmp_path):
    text = f"# {MARKUP}\n\n{MARKUP} $\\text{{{MARKUP}}}$ $\\frac{{$ $a < b$ ![x](http://localhost/x.png)"
    lay_out(tmp_path, {"problem.toml": classroom.SETTINGS, "statement.en.md": text})
    assert run("show", tmp_path, "statement", "-o", tmp_path / "a.html").returncode == 0
    tab = opened(browser, tmp_path / "a.html", 1280)
    assert tab.locator("b, img").count() == 0
    assert tab.inner_text("h1") == MARKUP
