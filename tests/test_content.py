"""Messages, statements and editorials."""

import ast
import re
import string
import sys
import tomllib
from pathlib import Path

import pytest
from support import EXAMPLES, PROBLEMS, ROOT, find_problem, run, shipped

import leastpath
from leastpath.format import validation
from leastpath.format.generating import REACHES
from leastpath.format.recipes import SHAPES
from leastpath.model import statement
from leastpath.reports import names
from leastpath.text import formulas

PACKAGE = Path(leastpath.__file__).parent
CATALOGS = sorted(PACKAGE.rglob("messages.toml"))


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize("path", CATALOGS, ids=lambda path: path.parent.name)
def test_both_languages_have_the_same_keys_and_placeholders(path):
    for key, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
        assert entry.keys() == {"en", "vi"}, key
        assert placeholders(entry["en"]) == placeholders(entry["vi"]), key


def test_every_message_named_in_the_source_exists_and_gets_its_values():
    calls = 0
    for path in set(PACKAGE.rglob("*.py")) - set(PACKAGE.rglob("helpers/*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
            if name in ("say", "refusal", "words") and isinstance(call.args[0], ast.Constant):
                folder = PACKAGE / "cli" if path.parent.name == "commands" else path.parent
                catalog = tomllib.loads((folder / "messages.toml").read_text(encoding="utf-8"))
                given = {keyword.arg for keyword in call.keywords}
                wanted = placeholders(catalog[call.args[0].value]["en"])
                assert None in given or wanted <= given, (path, call.lineno)
                calls += 1
    assert calls > 150


@pytest.mark.parametrize(("function", "folder"), [("say", "reports"), ("words", "app")])
def test_every_message_named_in_a_template_exists(function, folder):
    paths = [*PACKAGE.glob("app/templates/*"), *PACKAGE.glob("reports/templates/*")]
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    named = set(re.findall(rf"""\b{function}\(["']([\w-]+)["'](?! ~)""", text))
    catalog = tomllib.loads((PACKAGE / folder / "messages.toml").read_text(encoding="utf-8"))
    assert named and named <= catalog.keys()


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("name", PROBLEMS)
def test_statements_agree_with_the_solver_and_the_judge(name, language):
    found = find_problem(name)
    parts = statement.load(found, language, []).text.split("\n## ")
    sections = dict(zip(("subtasks", "limits", "samples"), parts[3:6], strict=True))
    blocks = re.findall(r"```text\n(.*?)```", sections["samples"], re.DOTALL)
    samples = [test.input.read_bytes() for test in found.given]
    assert [block.encode() for block in blocks[::2]] == samples
    assert [int(block) for block in blocks[1::2]] == [found.solver.answer(text) for text in samples]
    assert not any(list(validation.breaches(text, found.format)) for text in samples)
    assert f" {found.seconds} s" in sections["limits"]
    assert f" {found.megabytes} MB" in sections["limits"]
    bullets = sections["subtasks"].replace("10^4", "10000").split("\n- ")[1:]
    for bullet, subtask in zip(bullets, found.subtasks, strict=True):
        assert f"({subtask.points} " in bullet
        assert set(map(int, re.findall(r"\\le (\d+)", bullet))) == set(
            map(int, re.findall(r"<= (\d+)", " ".join(subtask.bounds).replace("10^4", "10000")))
        )


@pytest.mark.parametrize("name", PROBLEMS)
def test_show(name):
    for part in ("statement", "editorial"):
        english, vietnamese = (run("show", name, part, "--lang", code).out for code in ("en", "vi"))
        assert english.count("\n## ") == vietnamese.count("\n## ") > 2
        assert english != vietnamese
        assert not re.search(r"[$\\]", english + vietnamese)
        plain = run("show", name, part, "--lang", "vi", PYTHONIOENCODING="ascii").out
        assert plain.count("?") == vietnamese.count("?")
    for language, suffix in {"cpp": "cpp", "python": "py", "pascal": "pas"}.items():
        (source,) = shipped(name, f"solution.{suffix}")
        assert run("show", name, "solution", "--language", language).stdout == source.read_bytes()


@pytest.mark.parametrize("name", PROBLEMS)
def test_python_solutions_need_only_the_standard_library_of_3_8(name):
    (source,) = shipped(name, "solution.py")
    text = source.read_text(encoding="ascii")
    ast.parse(text, feature_version=(3, 8))
    assert set(re.findall(r"(?m)^(?:from|import) (\w+)", text)) <= sys.stdlib_module_names


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (r"1 \leq N \le 2 \cdot 10^{5}", "1 ≤ N ≤ 2 · 10⁵"),
        (r"\max(A_i, B_{j+1}) \neq \frac{a}{b}", "max(A[i], B[j+1]) ≠ (a)/(b)"),
        (r"\unheardof \text{max\_n}\,\%", "unheardof max_n %"),
    ],
)
def test_any_formula_can_be_printed(formula, text):
    assert formulas.plain(formula) == text


def test_vietnamese_keeps_to_the_glossary():
    """Its last column lists the wordings that each term replaces."""
    table = (ROOT / "docs" / "glossary.md").read_text(encoding="utf-8")
    cells = re.findall(r"(?m)^\|[^|]+\|[^|]+\| ([^|]+) \|$", table)[1:]
    unwanted = [word for cell in cells for word in cell.split(", ")]
    assert len(unwanted) > 10
    paths = [
        *CATALOGS,
        *PACKAGE.rglob("names.toml"),
        *PACKAGE.rglob("*.vi.md"),
        *ROOT.glob("docs/*.vi.md"),
    ]
    for path in [*paths, ROOT / "README.vi.md", *EXAMPLES.rglob("*.vi.md")]:
        text = " ".join(path.read_text(encoding="utf-8").lower().split())
        assert [word for word in unwanted if word in text] == [], path


def test_every_test_and_mistake_has_a_vietnamese_name():
    tests = [test.name for name in PROBLEMS for test in find_problem(name).design.tests]
    tests += [
        f"{size}-{shape}-2" for size in (*REACHES, "largest") if size != "tiny" for shape in SHAPES
    ]
    for name in [*tests, "sample-1", "N-highest", "catches-x", "rarer-answer"]:
        assert names.of_test(name).render("en") == name != names.of_test(name).render("vi")
    for path in PACKAGE.glob("problems/*/wrong/*.*"):
        assert "-" not in names.of_mistake(path.stem.replace("_", "-")).render("vi")
    assert names.of_test("my-own-1").render("vi") == "my-own-1"
