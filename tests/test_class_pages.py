"""The coach's page, the students' pages and the handout, in a real browser."""

import io
import re
from dataclasses import replace

import classroom
import pypdf
import pytest
from PIL import Image
from support import EXAMPLES, lay_out, need_compiler_for, oracle_of, run, suite_of

from leastpath.reports import class_pages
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
    tab.click(".work:target .tests summary >> nth=2")
    test = tab.locator(".work:target .tests details[open]")
    assert test.locator("pre").all_inner_texts()[:2] == ["1 9", "-8"]
    assert test.locator("mark").first.inner_text().startswith("<b")
    hold_legible(tab, width)
    tab.click(".work:target a")
    tab.click("#row-1 td:nth-child(3) a")
    assert tab.inner_text(".work:target .good >> nth=0").startswith("AC")
    tab.click(".work:target a")
    tab.click("#row-2 td:nth-child(3) a")
    assert tab.locator(".work:target .faulty").count() == 1
    tab.click(".work:target a")
    tab.click("#row-1 td:nth-child(4)")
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


def printed(tab):
    """The text of each sheet."""
    sheets = pypdf.PdfReader(io.BytesIO(tab.pdf(prefer_css_page_size=True))).pages
    return [sheet.extract_text() for sheet in sheets]


def large_class(home, students, tasks):
    """One wrong program on 50 long tests, under many names."""
    pairs = [(" ".join(["12345"] * 200), f"{number} " * 200) for number in range(50)]
    lay_out(home, {"c/An/a.py": "print('7 ' * 200)\n" + "# a line of the program\n" * 60})
    one = classroom.graded(home / "c", classroom.task(home / "A", pairs))
    (task,), (student,) = one.tasks, one.students
    names = [f"BAITAP{number}" for number in range(tasks)]
    marks = dict.fromkeys(names, student.marks["A"])
    everyone = (
        replace(student, name=f"Nguyễn Thị Hường {at}", total=1000.25 + at, marks=marks)
        for at in range(students)
    )
    results = replace(
        one, tasks=tuple(replace(task, name=name) for name in names), students=tuple(everyone)
    )
    (home / "a.html").write_bytes(class_pages.for_coach(results, "vi"))
    return home / "a.html"


def test_a_printed_class_has_every_column_on_every_sheet(browser, tmp_path):
    sheets = printed(opened(browser, large_class(tmp_path, 60, 8), 1280))
    with_scores = [sheet for sheet in sheets if "Nguy" in sheet]
    assert len(with_scores) > 1
    assert re.search(r"\d\d/\d\d/20\d\d", sheets[0])
    for sheet in with_scores:
        assert all(name in "".join(sheet.split()) for name in ("BAITAP0", "BAITAP7", "Tổng"))
    assert re.findall(r"10\d\d\.25", "".join(sheets)) == [f"{1000.25 + at}" for at in range(60)]
    assert "".join(sheets).count("WA") == 8 * 60


@pytest.mark.exhaustive
def test_a_page_for_200_students_is_small_and_keeps_its_edges_in_view(browser, tmp_path):
    assert large_class(tmp_path / "five", 200, 5).stat().st_size < 20 * 10**6
    tab = opened(browser, large_class(tmp_path / "ten", 200, 10), 700)
    tab.locator("#row-150 td:nth-child(8)").scroll_into_view_if_needed()
    for selector in ("#row-150 .name", "#row-150 .total", "#scores thead .total"):
        box = tab.locator(selector).bounding_box()
        assert 0 <= box["x"] <= 700 - box["width"] and 0 <= box["y"] <= 700 - box["height"]


def test_a_printed_handout_loses_nothing(browser, tmp_path):
    numbers, terms = [str(10**8 + n) for n in range(30)], [f"z_{{{n}}}" for n in range(700, 760)]
    text = f"""# Dãy

![hình](Hinh.png) ![](absent.png) $a \\not= b$

$$f(x) = \\begin{{cases}} 111 & x < 0 \\\\ 222 & x > 0 \\end{{cases}}$$

$$\\begin{{aligned}} p &= 333 \\\\ q &= 444 \\end{{aligned}}$$

$${" + ".join(terms)}$$

```
{" ".join(numbers)}
```
"""
    lay_out(tmp_path, {"problem.toml": classroom.SETTINGS, "statement.en.md": text})
    Image.new("RGB", (40, 30)).save(tmp_path / "hinh.png")
    done = run("show", tmp_path, "statement", "-o", tmp_path / "a.html")
    assert (done.err.count("warning"), "absent.png" in done.err) == (1, True)
    tab = opened(browser, tmp_path / "a.html", 1280)
    assert tab.evaluate("document.querySelector('img').naturalWidth") == 40
    paper = "".join("".join(printed(tab)).split())
    wanted = [*numbers, *map(str, range(700, 760)), "111", "222", "333", "444", "≠", "↩"]
    assert [each for each in wanted if each not in paper] == []
