"""A declaration from tests alone, and what it does for an old task."""

import random
import tomllib

import pytest
from classroom import checked, graded, scores, task
from support import EXAMPLES, contents, find_problem, flat, lay_out, run

from leastpath.format import validation
from leastpath.format.inferring.declaring import infer
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.results.report import Depth

RANGES = """n, q = map(int, input().split())
a = list(map(int, input().split()))
for _ in range(q):
    l, r = map(int, input().split())
    print(sum(a[l - 1 : r]))
"""
PREFIXES = """from itertools import accumulate
_, q = map(int, input().split())
s = [0, *accumulate(map(int, input().split()))]
while q:
    q -= 1
    l, r = map(int, input().split())
    print(s[r] - s[l - 1])
"""
SLIP = RANGES.replace("l - 1 : r", "l:r")


def inferred(*texts):
    return infer([(f"T{at}", text.encode()) for at, text in enumerate(texts, start=1)])


def range_sums(folder, **settings):
    """As a setter's script makes them: no test is tiny."""
    dice, pairs = random.Random(1), []
    for n, q in [(8, 6), (10, 10), (30, 20), (50, 50), (100, 70), (100, 100)]:
        a = [dice.randint(-1000, 1000) for _ in range(n)]
        asked = [sorted(dice.choices(range(1, n + 1), k=2)) for _ in range(q)]
        lines = [f"{n} {q}", " ".join(map(str, a)), *(f"{left} {right}" for left, right in asked)]
        pairs.append(
            ("\n".join(lines), "\n".join(str(sum(a[left - 1 : right])) for left, right in asked))
        )
    return task(folder, pairs, **settings)


@pytest.mark.parametrize(
    "name", ["CASES", "FENCE", "HIGHWAY", "ROADS", "ROBOT", "STOCK", "SUM", "TREE", "WORDS"]
)
def test_an_examples_inputs_give_a_declaration_that_keeps_within_it(name):
    true = find_problem(EXAMPLES / name).format
    recipes, dice = Recipes(true), Random(name)
    sizes = ["smallest", "tiny", "small", "small", "modest"] * 6
    cases = filter(None, (recipes.any_case(dice, size) for size in sizes))
    tests = [write(case, true.body) for case in cases]
    guessed = infer([(str(at), text) for at, text in enumerate(tests)]).format()
    assert not any(list(validation.breaches(text, guessed)) for text in tests)
    fresh = list(filter(None, (Recipes(guessed).small_case(dice) for _ in range(40))))
    assert len(fresh) > 20
    assert [
        b.render("en") for c in fresh for b in validation.breaches(write(c, guessed.body), true)
    ] == []


def test_relations_properties_and_letters_are_found():
    found = inferred("3\n2 3 1\n010\n", "5\n1 2 5 4 3\n11011\n", "1\n1\n0\n", "4\n4 3 2 1\n1000\n")
    assert (found.outline, found.letters) == ("N\nA[N]\nB\n", {"B": "01"})
    assert {"permutation(A)", "len(B) == N"} <= {*found.bounds}


def test_an_untidy_test_is_named_and_does_not_change_the_layout():
    tidy = [f"{n}\n{' '.join(str(7 * at % 11) for at in range(n))}\n" for n in range(2, 9)]
    found = inferred(*tidy, "3\n1 2\n3\n", "\ufeff2\r\n\r\n5  6 \r\n\x1a")
    assert (found.outline, found.misfits, found.spaced) == ("N\nA[N]\n", {"T8": 2}, ["T9"])


def test_where_nothing_fits_it_shows_the_nearest_layout(tmp_path):
    texts = [
        f"{n}\n{'1 ' * n}\n" + "".join("5 " * (row * n % 7 + 1) + "\n" for row in range(n + 3))
        for n in range(2, 8)
    ]
    done = run("new", tmp_path / "new", "--from", task(tmp_path / "ODD", [(t, "0") for t in texts]))
    assert (done.returncode, (tmp_path / "new").exists()) == (2, False)
    assert 'The nearest is "N / A[N]' in flat(done.err) and "stops in Test0" in flat(done.err)


def test_a_task_becomes_a_problem_with_the_same_marks(tmp_path):
    settings = {"Mark": 0.5, "TimeLimit": 3, "EvaluatorName": "C2LinesWordsCase.dll"}
    old = lay_out(range_sums(tmp_path / "SUM", **settings), {"SUM.py": RANGES})
    before, new = contents(old), tmp_path / "declared"
    assert run("new", new, "--from", old).returncode == 0
    text = (new / "problem.toml").read_text("utf-8")
    assert {"X <= Y", "Y <= N"} <= {
        *tomllib.loads(text)["bounds"]
    } and "# guessed; seen: 8..100" in text
    assert contents(old) == before
    on_one_line = RANGES.replace("r]))", "r]), end=' ')")
    partly = RANGES.replace("print(", "print(n // 99 + ")
    home = lay_out(
        tmp_path / "class", {"a/SUM.py": RANGES, "b/SUM.py": on_one_line, "c/SUM.py": partly}
    )
    assert scores(graded(home, new)) == scores(graded(home, old)) == {"a": 3, "b": 0, "c": 2}
    assert len(checked(new, "mine.py", SLIP).counterexample.input) < 30
    assert run("export", new, "themis", tmp_path / "out").returncode == 0


def test_with_a_solution_beside_the_tests_a_failure_is_cut_down_and_mended(tmp_path):
    old = lay_out(range_sums(tmp_path / "SUM"), {"SUM.py": PREFIXES})
    report = checked(old, "mine.py", SLIP, fix_seconds=120)
    example = report.counterexample
    assert (report.score, len(example.input) < 40, example.guessed_from) == (0, True, "Test01")
    assert (report.fix.lines, report.fix.cases > 100) == ((5,), True)
    said = flat(run("check", old, old.parent / "programs/mine.py", "--fix-time", 0).out)
    assert "cut down from Test01 by a layout guessed" in said


@pytest.mark.parametrize(
    ("second", "is_cut"),
    [
        (PREFIXES, True),
        (RANGES.replace("a", "arr").replace("marrp", "map").replace("rarrnge", "range"), False),
    ],
    ids=["different", "copied"],
)
def test_two_different_right_programs_are_a_classs_oracle(tmp_path, second, is_cut):
    home = lay_out(tmp_path / "class", {"a/SUM.py": SLIP, "b/SUM.py": RANGES, "c/SUM.py": second})
    results = graded(home, range_sums(tmp_path / "SUM"), depth=Depth.EXPLANATION, fix_seconds=0)
    assert scores(results) == {"a": 0, "b": 6, "c": 6}
    example = results.students[-1].marks["SUM"].report.counterexample
    assert (example.guessed_from, example.test) == (
        ("Test01", None) if is_cut else (None, "Test01")
    )


def test_two_vertices_differ_although_one_test_has_few_of_the_second():
    texts = [
        "9 3\n1 2\n5 3\n2 9\n",
        "9000 3\n7 8999\n9000 5\n3 4\n",
        "9000 4\n8000 1\n2 9\n700 3\n5 4\n",
    ]
    rules = inferred(*texts).format().rules
    assert any(rule.test.op == "!=" for rule in rules)
