"""A problem's folder, edited through a form."""

import tomllib

import pytest
from support import EXAMPLES, contents, lay_out

from leastpath.actions import editing, new, problems
from leastpath.results.events import Monitor

WRITTEN = """\
# Tổng
format = 1
seconds = 2  # máy chậm
input = "N\\nA[N]"
bounds = [
    # kích thước
    "1 <= N <= 9",  # nhỏ
    "1 <= A <= 9",  # giá trị
]

[[subtasks]]
points = 40  # dễ
bounds = ["N <= 3"]

# còn lại
[[subtasks]]
points = 60
"""


@pytest.mark.parametrize(
    ("edits", "changed"),
    [
        ({"seconds": "1,5", "title": 'a "b" #'}, {"seconds": 1.5, "title": 'a "b" #'}),
        ({"seconds": "", "tests": "7"}, {"seconds": None, "tests": 7}),
        ({"bounds": "1 <= A <= 5\n\n2 <= N <= 8"}, {"bounds": ["1 <= A <= 5", "2 <= N <= 8"]}),
        ({"bounds": "1 <= A, N <= 5"}, {"bounds": ["1 <= A, N <= 5"]}),
        ({"points-1": "", "bounds-1": ""}, {"subtasks": [{"points": 60}]}),
        ({"points-1": "", "bounds-1": "", "points-2": ""}, {"subtasks": None}),
        (
            {"bounds-1": "", "bounds-2": "A < 4", "points-4": "5"},
            {"subtasks": [{"points": 40}, {"points": 60, "bounds": ["A < 4"]}, {"points": 5}]},
        ),
        (
            {"input": 'N\n"X" A[N] | "Y" S', "letters": "S = \\#a-z", "ignore_case": "on"},
            {"input": 'N\n"X" A[N] | "Y" S\n', "letters": {"S": "\\#a-z"}, "ignore_case": True},
        ),
    ],
)
def test_saving_changes_what_was_edited_and_keeps_every_comment(edits, changed, tmp_path):
    lay_out(tmp_path, {"Problem.TOML": b"\xef\xbb\xbf" + WRITTEN.replace("\n", "\r\n").encode()})
    opened = editing.read(tmp_path, "vi")
    editing.save(opened, opened.form | edits)
    (data,) = contents(tmp_path).values()
    wanted = {k: v for k, v in (tomllib.loads(WRITTEN) | changed).items() if v is not None}
    assert tomllib.loads(text := data.decode()) == wanted
    assert text.count("\n") == text.count("\r\n")
    for line in WRITTEN.splitlines():
        assert line.partition("#")[2] in text


@pytest.mark.parametrize(
    ("edits", "field"),
    [
        ({"seconds": "một"}, "seconds"),
        ({"megabytes": "0"}, "megabytes"),
        ({"input": "N\nA[M]"}, "input"),
        ({"bounds": "1 <= N <= 9"}, "bounds"),
        ({"letters": "S"}, "letters"),
        ({"letters": "S = a-z"}, "letters"),
        ({"bounds-2": "Z < 1"}, "bounds-2"),
        ({"points-2": "x"}, "points-2"),
        ({"points-1": "", "bounds-1": "", "bounds-2": "Z < 1"}, "bounds-2"),
    ],
)
def test_an_error_is_given_to_its_field(edits, field, tmp_path):
    opened = editing.read(lay_out(tmp_path, {"problem.toml": WRITTEN}), "en")
    assert editing.fault(opened, opened.form) is None
    assert editing.fault(opened, opened.form | edits)[0] == field


def test_a_change_outside_to_another_file_is_kept(tmp_path):
    opened = editing.read(lay_out(tmp_path, {"problem.toml": WRITTEN, "solution.py": "1"}), "en")
    lay_out(tmp_path, {"solution.py": "2"})
    opened = editing.save(opened, opened.form | {"seconds": "3"})
    with pytest.raises(ValueError, match="changed outside"):
        editing.save(opened, opened.form | {"seconds": "4", "solution": "3"})
    assert (tmp_path / "solution.py").read_text() == "2"
    assert "seconds = 3" in (tmp_path / "problem.toml").read_text(encoding="utf-8")


def test_the_examples_are_installed():
    assert list(problems.examples()) == [p.parent.name for p in sorted(EXAMPLES.glob("*/*.toml"))]


@pytest.mark.xdist_group("examples")
@pytest.mark.parametrize("name", list(problems.examples()))
def test_each_example_opens_with_a_sample(name, tmp_path):
    new.new(new.Request(str(tmp_path / name), example=name))
    opened = editing.read(tmp_path / name, "vi")
    assert not editing.is_edited(opened, opened.form)
    sample = editing.sample(opened, opened.form, 0, Monitor())
    assert sample.answer and len(sample.input) < 500


def test_a_solution_in_another_language_takes_the_old_ones_place(tmp_path):
    files = {"problem.toml": WRITTEN, "solution.c": "1", "solution.py": "2"}
    opened = editing.read(lay_out(tmp_path, files), "en")
    with pytest.raises(ValueError, match="already has"):
        editing.save(opened, opened.form | {"language": "python"})
    editing.save(opened, opened.form | {"language": "pascal", "solution": "3"})
    assert contents(tmp_path) == {
        "problem.toml": WRITTEN.encode(),
        "solution.pas": b"3",
        "solution.py": b"2",
    }
