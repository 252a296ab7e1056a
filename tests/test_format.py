"""Whatever is generated or shrunk validates, and writing then parsing gives the case back."""

import random
import subprocess
import sys
import zlib
from collections import Counter
from itertools import chain

import pytest
from declarations import Draft
from support import in_ci_if

from leastpath import InputError
from leastpath.format import shrinking, standalone, validation
from leastpath.format.columns import leaves
from leastpath.format.declaration import declare
from leastpath.format.expressions import evaluate
from leastpath.format.plan import Plan
from leastpath.format.randomness import Random
from leastpath.format.recipes import Recipes
from leastpath.format.writing import write
from leastpath.text.errors import reason

SUMS = "N Q\nA[N]\nrepeat Q:\n    L R", ["1 <= N, Q <= 50", "|A| <= 10^9", "1 <= L <= R <= N"]
TREE = "N\nrepeat N - 1:\n  U V", ["1 <= N <= 300", "tree(N, U, V)"]
GRAPH = "N M\nrepeat M:\n  U V", ["1 <= N <= 9", "0 <= M <= 30", "1 <= U, V <= N"]
LIST = "N\nA[N]", ["0 <= N <= 9", "1 <= A <= 9"]
CASES = "T\nrepeat T:\n  N\n  A[N]", ["1 <= T <= 50", "1 <= N <= 90", "sum(N) <= 90", "1 <= A <= 9"]
GRID = "M N\nrepeat M:\n  R", ["1 <= M, N <= 40", "len(R) == N", "count(R, 'S') == 1"], {"R": ".#S"}


def plus(declaration, *bounds):
    return declaration[0], [*declaration[1], *bounds], *declaration[2:]


def complaints(text, format):
    data = text.encode() if isinstance(text, str) else text
    return [each.render("en") for each in validation.breaches(data, format)]


def first_tests(format, count=14):
    recipes = Recipes(format)
    tests = chain(recipes.needed(Random(), 3), recipes.others(Random(), 0))
    return [case for _, (_, case) in zip(range(count), tests, strict=False)]


def hold(case, format, draft=None):
    text = write(case, format.body)
    assert complaints(text, format) == [], (draft, text)
    assert validation.parse(text, format) == case, (draft, text)
    return text


@pytest.mark.parametrize("batch", [in_ci_if(batch < 3, batch) for batch in range(6)])
def test_random_declarations(batch):
    shrunk = 0
    for seed in range(20 * batch, 20 * batch + 20):
        draft = Draft(seed)
        format = draft.format()
        recipes = Recipes(format)
        small = [recipes.small_case(Random(index)) for index in range(10)]
        cases = [*first_tests(format, 8), *(case for case in small if case is not None)]
        assert len(cases) >= 14, draft
        for case in cases:
            text = hold(case, format, draft)
            saved = text.decode().replace("\n", "\r\n").encode("utf-16")
            assert validation.cleaned(saved, format) == text, draft
        seen = []

        def fails(case, format=format, draft=draft, seen=seen):
            seen.append(hold(case, format, draft))
            if len(seen) > 40:
                raise shrinking.Spent
            return zlib.crc32(seen[-1]) % 3 == 0

        best = shrinking.Shrinker(Plan(format), cases[-1], fails).run()
        assert shrinking.weight(best, format) <= shrinking.weight(cases[-1], format)
        shrunk += best != cases[-1]
    assert shrunk > 12


def test_the_parser_of_declarations_gives_a_format_or_our_own_error():
    rng, outcomes = random.Random(1), Counter()
    pieces = [
        *"()[]|,:^%-*/<>=!.'\"#09 \n\t≤²é",
        "repeat ",
        "len(",
        "sum(",
        "9^9^9",
        "N0",
        "X1",
        "//0",
    ]

    def damaged(text):
        at = rng.randrange(len(text) + 1)
        return text[:at] + rng.choice(["", *pieces]) + text[at + rng.randint(0, 2) :]

    for seed in range(700):
        draft = Draft(seed % 200)
        part = rng.choice([draft.lines, draft.bounds])
        at = rng.randrange(len(part))
        part[at] = damaged(part[at])
        try:
            format = draft.format()
            case = Recipes(format).small_case(Random())
        except InputError as error:
            assert reason(error).render("vi") != str(error)
            outcomes["refused"] += 1
        else:
            outcomes["read"] += case is not None and hold(case, format, draft) is not None
    assert min(outcomes["read"], outcomes["refused"]) > 30


def test_damaged_inputs_give_breaches_or_a_valid_case():
    rng, refused = random.Random(2), 0
    for seed in range(60):
        format = Draft(seed).format()
        text = write(first_tests(format, 1)[0], format.body)
        for _ in range(10):
            at = rng.randrange(len(text) + 1)
            junk = rng.choice([b"", b" ", b"\n", b"-", b"0", b"99999999999", b"x", b"\xff", b"."])
            data = text[:at] + junk + text[at + rng.randint(0, 2) :]
            is_valid = not complaints(data, format)
            try:
                assert complaints(validation.cleaned(data, format), format) == [], data
            except InputError:
                assert not is_valid, data
                refused += 1
    assert refused > 200


@pytest.mark.parametrize(
    ("declaration", "valid", "invalid", "words"),
    [
        (SUMS, "2 1\n-5 5\n1 2\n", "2 2\n1 1\n1 1\n2 1\n", "line 4: L is 2, which breaks 1 <= L"),
        (SUMS, "1 1\n0\n1 1\n", "2 2\n1 1\n1 1\n", "line 3: the file ends too soon"),
        (TREE, "3\n1 2\n3 2\n", "4\n1 2\n2 1\n3 4\n", "tree(N, U, V) does not hold"),
        (TREE, "1\n", "2\n1 3\n", "tree(N, U, V) does not hold"),
        (plus(GRAPH, "simple(U, V)"), "3 2\n1 2\n2 3\n", "3 2\n1 2\n2 1\n", "simple"),
        (plus(GRAPH, "simple(U, V)"), "1 0\n", "3 1\n2 2\n", "simple"),
        (plus(GRAPH, "connected(N, U, V)"), "3 3\n3 1\n1 1\n2 3\n", "3 2\n1 2\n2 1\n", "connected"),
        (plus(GRAPH, "distinct(U, V)"), "2 2\n1 2\n2 1\n", "2 2\n1 2\n1 2\n", "distinct"),
        (plus(LIST, "distinct(A)"), "0\n\n", "2\n3 3\n", "line 2: distinct(A)"),
        (plus(LIST, "sorted(A)"), "3\n1 1 2\n", "2\n2 1\n", "sorted"),
        (plus(LIST, "permutation(A)"), "3\n2 3 1\n", "2\n2 3\n", "permutation"),
        (plus(LIST, "max(A) - min(A) < 2"), "2\n4 5\n", "2\n4 6\n", "max(A) is 6"),
        (plus(LIST, "A % 2 != -2^2 // 3 + 2"), "1\n3\n", "1\n4\n", "A is 4"),
        (plus(SUMS, "A <= R"), "2 2\n1 0\n1 1\n2 2\n", "2 2\n0 2\n2 2\n1 1\n", "A <= R"),
        (CASES, "2\n1\n1\n1\n9\n", "2\n" + ("46\n" + "1 " * 45 + "1\n") * 2, "sum(N) is 92"),
        (GRID, "2 2\n.#\nS.\n", "2 2\nS#\nS.\n", "count(R, 'S') is 2"),
        (GRID, "1 1\nS\n", "2 2\n.#\nS\n", "line 3: len(R) is 1"),
        (("X", ["0 < X <= 1.5"], {}, {"X": 2}), "1.50\n", "1.51\n", "X is 1.51"),
        (("X", ["0 < X <= 1.5"], {}, {"X": 2}), "1\n", "0.001\n", "at most 2 digits"),
        (
            ("K S", ["0 < K, len(S) < 9"], {"S": "a-z "}),
            "1  a b \n",
            "1 a-b\n",
            'symbol 2 of S is "-"',
        ),
        (("A[K]", ["1 <= K, A <= 2"]), "1 2\n", "1 2 1\n", "K is 3"),
        (
            ('repeat K:\n "ADD" X | "POP"', ["1 <= K, X <= 3"]),
            "POP\nADD 3\n",
            "POP\nADD\n",
            "line 2",
        ),
        (("1 X | 2 X Y", ["1 <= X < Y <= 3"]), "1 2\n", "3 1\n", "expected one of 1, 2"),
        (("N", ["1 <= N <= 10^5000"]), "9" * 5000 + "\n", "9" * 5001 + "\n", "N is 999"),
    ],
    ids=range(24),
)
def test_each_rule_here_and_in_the_exported_validator(declaration, valid, invalid, words, tmp_path):
    format = declare(*declaration)
    assert complaints(valid, format) == []
    assert words in complaints(invalid, format)[0]
    (tmp_path / "validate.py").write_text(standalone.source(format.contract, 42, 43))
    for text, status in ((valid, 42), (invalid, 43)):
        command = [sys.executable, "-I", "-S", tmp_path / "validate.py"]
        assert (
            subprocess.run(command, input=text.encode(), capture_output=True).returncode == status
        )


@pytest.mark.parametrize("declaration", [SUMS, TREE, plus(GRAPH, "simple(U, V)"), CASES, GRID])
def test_tests_reach_every_bound(declaration):
    format = declare(*declaration)
    cases = first_tests(format)
    for term, span in format.spans.items():
        found = [v for case in cases for v in leaves(evaluate(term, case), len(term.axes))]
        assert (min(found), max(found)) == span, term


@pytest.mark.parametrize(
    ("declaration", "fails", "smallest"),
    [
        (SUMS, lambda c: any(c["A"][r - 1] < 0 < r - 2 for r in c["R"]), "3 1\n0 0 -1\n1 3\n"),
        (SUMS, lambda c: max(c["A"]) > 5 * 10**8, "1 1\n600000000\n1 1\n"),
        (TREE, lambda c: max(Counter(c["U"] + c["V"]).values(), default=0) > 2, 4),
        (plus(GRAPH, "connected(N, U, V)", "simple(U, V)"), lambda c: c["M"] >= c["N"], 4),
        (CASES, lambda c: any(len(set(row)) > 1 for row in c["A"]), 3),
        (GRID, lambda c: any("##" in row for row in c["R"]), 3),
        (plus(LIST, "permutation(A)"), lambda c: c["A"] != sorted(c["A"]), "2\n2 1\n"),
    ],
    ids=range(7),
)
def test_shrinking_reaches_the_smallest(declaration, fails, smallest):
    format = declare(*declaration)
    start = max(filter(fails, first_tests(format)), key=lambda c: shrinking.weight(c, format))
    text = write(shrinking.Shrinker(Plan(format), start, fails).run(), format.body).decode()
    assert smallest in (text, text.count("\n")), text
    assert len(text) < 22


def test_wide_ranges_are_drawn_without_bias_and_shuffles_are_even():
    span = 3 << 62  # a 64-bit remainder would give its first third half of the draws
    assert 900 < sum(value < span // 3 for value in Random().integers(3000, 0, span - 1)) < 1100
    dice = Random()
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(1200))
    assert len(orders) == 6
    assert min(orders.values()) > 160
