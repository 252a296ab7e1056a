"""Explanations in the terminal and as pictures."""

import os
import re
from xml.etree import ElementTree

import pytest
from support import EXAMPLES, PROBLEMS, ROOT, find_problem, generated, run

from leastpath.drawing import page, slide, views
from leastpath.drawing.figure import SPELL, Space
from leastpath.drawing.screen import Screen
from leastpath.format.writing import write
from leastpath.problems.maze import shapes
from leastpath.reading import plain

SHAPES = {name: " ".join(find_problem(name).design.shapes) for name in PROBLEMS}
SMALLEST = {name: find_problem(name).design.sizes[0] for name in PROBLEMS}


def explanation_of(name, text):
    return find_problem(name).solver.explanation(text)


def terminal(explanation, width=80, language="en"):
    screen = Screen(width, language, lambda text: text.render(language), str)
    return [line.plain for line in screen.explanation(explanation)]


def texts(element):
    return [text.text for text in element.iter("text")]


def through_every_room(side):
    return write(shapes.every_room(None, side), find_problem("maze").format.body)


def fit_the_terminal(explanation, widths):
    for language in ("en", "vi"):
        for width in widths:
            lines = terminal(explanation, width, language)
            assert len(lines) < 200
            assert max(map(len, lines)) <= width


def hold_to_limits(explanation, widths):
    fit_the_terminal(explanation, widths)
    picture = slide.svg(explanation, "vi")
    assert len(list(ElementTree.fromstring(picture).iter())) < 10_000
    assert max(len(picture), len(page.html(explanation, "vi", ""))) < 5_000_000


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_kind_of_input_fits(name):
    for shape in SHAPES[name].split():
        for size in (SMALLEST[name], 16, 30, 70):
            explanation = explanation_of(name, generated(name, 1, size, shape))
            fit_the_terminal(explanation, (40, 120))
            for space in (page.NARROW, page.WIDE):
                drawn = views.whole(explanation, "vi", space)
                assert round(drawn.width) <= space.width
                assert round(drawn.height) <= space.height


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("maze", b"1 1\n.\n"),
        ("frog", b"1 1\n-4\n"),
        ("frog", b"3 1\n-100000000000 0 100000000000\n"),
        ("conveyor", b"2 3 1\n" + b"1000000000 " * 6),
        ("conveyor", b"1 9000 1\n" + b"5 " * 9000),
    ],
    ids=range(5),
)
def test_extremes_fit(name, text):
    hold_to_limits(explanation_of(name, text), (40, 80))


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_largest_inputs_fit(name):
    hold_to_limits(explanation_of(name, generated(name, 0, None, None)), [80])


def test_a_route_through_every_room_fits():
    side = 2000 if plain.COMPILED else 400
    explanation = explanation_of("maze", through_every_room(side))
    assert len(explanation.scene.moves) > 0.98 * side**2
    hold_to_limits(explanation, [80])


@pytest.mark.parametrize(
    ("example", "facts"),
    [
        ("conveyor", ["12 − 1 = 11 ≥ 5", "(3 − 1) + (4 − 1) = 5", "[1]", "[12]"]),
        ("conveyor-impossible", ["12 − 5 = 7, which is 3 short", "Why there is no route"]),
        ("frog", ["|30 − 10| = 20", "|20 − 30| = 10; total 30", "least cost 0 20 30 40 30"]),
        ("maze", ["[┼]→───→───", '(1, 1) is "|", but the route needs an east door', "0 2 / 6 no"]),
    ],
)
def test_the_terminal_shows_the_arithmetic(example, facts):
    shown = " ".join(run("explain", example.split("-")[0], EXAMPLES / f"{example}.txt").out.split())
    assert [fact for fact in facts if fact not in shown] == []


@pytest.mark.parametrize("size", [25, 30, 60])
def test_the_stones_landed_on_have_bars_and_numbers(size):
    explanation = explanation_of("frog", generated("frog", 0, size, "short-jumps"))
    numbers = {str(stone + 1) for stone in explanation.scene.route}
    assert numbers <= set(texts(views.whole(explanation, "vi", page.NARROW).root))
    lines = terminal(explanation)
    ground = next(at for at, line in enumerate(lines) if line.startswith("stone"))
    assert lines[ground - 1].count("█") == len(numbers)
    assert numbers <= set(" ".join(lines[ground : ground + 3]).split())


def test_a_zigzag_is_summed_up_by_its_landings_alone():
    explanation = explanation_of("frog", generated("frog", 0, 1000, "zigzag"))
    legs = views.whole(explanation, "en", page.NARROW).root.findall("g[@data-step]/path")
    assert len(legs) == len(explanation.steps)
    for leg in legs:
        assert re.fullmatch(r"(M\d+ \d+h0)+", leg.get("d"))
        assert len(set(re.findall(r" (\d+)", leg.get("d")))) == 2


@pytest.mark.parametrize("shape", ["winding", "spiral", "sealed"])
def test_a_large_mazes_spells_are_named_and_ringed_in_their_steps(shape):
    explanation = explanation_of("maze", generated("maze", 0, 1000, shape))
    scene, drawn = explanation.scene, views.whole(explanation, "en", page.NARROW)
    rings = [leg for leg in drawn.root if leg.find(f"circle[@stroke='{SPELL}']") is not None]
    assert len(rings) == len(scene.upgraded) > 0
    for place, ring in zip(scene.upgraded, rings, strict=True):
        row, column = divmod(place, scene.columns)
        step = explanation.steps[int(ring.get("data-step"))]
        assert f"room ({row + 1}, {column + 1}) is" in step.text.render("en")
    assert {"1", str(scene.rows), str(scene.columns)} <= set(texts(drawn.root))


@pytest.mark.parametrize("shape", ["westward", "southward"])
def test_a_route_too_dense_for_a_line_shows_its_order(shape):
    explanation = explanation_of("maze", generated("maze", 0, 300, shape))
    assert "too dense for a line" in slide.svg(explanation, "en")
    picture = "".join(line[4:] for line in terminal(explanation)[4:20])
    assert "█" not in picture
    assert set("56789") <= set(picture)


def test_an_upgraded_room_has_four_doors():
    drawn = views.whole(explanation_of("maze", b"1 2\n.-\n"), "en", Space(320, 300))
    (walls,) = drawn.root.findall(f"g/path[@stroke='{SPELL}']")
    assert walls.get("d").count("m") == 4  # the pen lifts once for each door


def test_a_grid_shows_only_its_own_numbers():
    rows = [[1000 * row + column for column in range(1, 901)] for row in range(1, 31)]
    text = "30 900 1\n" + "\n".join(" ".join(map(str, row)) for row in rows)
    head, *lines = terminal(explanation_of("conveyor", text.encode()))[3:10]
    for line in lines:
        row, *cells = re.findall(r"\d+|…", line)
        for column, cell in zip(head.split(), cells, strict=True):
            assert cell == "…" or int(cell) == 1000 * int(row) + int(column)
    assert lines[-1].endswith("[30900]")


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_poor_console_gets_readable_ascii(name):
    file = EXAMPLES / f"{name}.txt"
    done = run("explain", name, file, "--lang", "vi", PYTHONIOENCODING="cp1252", COLUMNS="50")
    assert done.stdout.isascii()
    assert "Cac buoc" in done.out
    assert "?" not in done.out
    assert max(map(len, done.out.splitlines())) <= 50


def test_the_readmes_picture_is_current():
    explanation = explanation_of("maze", (EXAMPLES / "maze-large.txt").read_bytes())
    assert (ROOT / "docs" / "maze.svg").read_text(encoding="utf-8") == slide.svg(explanation, "en")


def test_no_color_is_honoured():
    arguments, colourful = ("explain", "maze", EXAMPLES / "maze.txt"), {"TERM": "xterm"}
    assert "\x1b[" in run(*arguments, FORCE_COLOR="1", **colourful).out
    assert "\x1b" not in run(*arguments, FORCE_COLOR="1", NO_COLOR="1", **colourful).out


def test_a_refused_input_leaves_an_old_picture_alone(tmp_path):
    (tmp_path / "old.svg").write_text("old")
    assert run("explain", "frog", "-o", "old.svg", given="5 3", cwd=tmp_path).returncode == 2
    assert (tmp_path / "old.svg").read_text() == "old"
    nowhere = run("explain", "frog", "-o", "absent/new.svg", given="1 1 1", cwd=tmp_path)
    assert re.search(r"absent.new\.svg.: no such", nowhere.err)
    assert os.listdir(tmp_path) == ["old.svg"]
