"""The syntax tree, and the edits that are made on it. Each operator's examples are its tests."""

import re
import tomllib
from pathlib import Path

import pytest
from support import ROOT

from leastpath import repair
from leastpath.mutation import operators
from leastpath.mutation.editor import Clues, Editor
from leastpath.mutation.syntax import tree
from leastpath.repair import pairing, synthesis

DECLARED = "int n = 5, m = 6, x = 1, y = 2"
AROUND = {
    "python": "n, m, x, y = map(int, input().split())\na = list(range(n))\ns = input()\n@\n",
    "c": f"int main() {{\n{DECLARED}, a[9] = {{0}};\nchar s[9] = {{0}};\n@\n}}\n",
    "cpp": "#include <bits/stdc++.h>\nstruct P { int x, y; } p;\n"
    f'int main() {{\n{DECLARED}, a[9] = {{}}, g[9][9] = {{}};\nstring s = "";\n@\n}}\n',
    "java": f"class A {{ int main() {{\n{DECLARED};\nint[] a = {{}};\nString s = null;\n@\n}} }}\n",
    "pascal": "var n, m, x, y, i: longint; a: array[1..9] of longint;\n"
    "begin\nread(n, m, x, y, a[1]);\n@\nend.\n",
}
CLUES = Clues(answers=["yes", "-1"], words=["yes"], letters=["y"], bounds=[5000])
SUFFIXES = {".py": "python", ".c": "c", ".cpp": "cpp", ".java": "java", ".pas": "pascal"}


def named(name):
    return [each for each in operators.ALL if each.name == name]


def edited(text, language, chosen=operators.ALL):
    edits = operators.edits(Editor(tree.parse(text, language), CLUES), chosen)
    return {edit.applied(text) for edit in edits}


@pytest.mark.parametrize(
    ("operator", "language"),
    [
        pytest.param(each, name, id=f"{each.name}-{name}")
        for each in operators.ALL
        for name in each.examples
    ],
)
def test_an_operator_makes_its_examples(operator, language):
    whole = AROUND[language].replace("@", operator.examples[language])
    before, after = (re.sub("(?s)«(.*?)→(.*?)»", side, whole) for side in (r"\1", r"\2"))
    assert before != after
    found = edited(before, language, [operator])
    assert after in found, [each.partition(" = 2")[2][-90:] for each in found]


def test_every_edit_has_an_example_and_an_explanation():
    said = tomllib.loads((Path(repair.__file__).parent / "messages.toml").read_text("utf-8"))
    names = [*(each.name for each in operators.ALL), *synthesis.KINDS, pairing.KIND]
    assert sorted(f"edit-{name}" for name in names) == sorted(k for k in said if "edit-" in k)
    assert all(each.examples for each in operators.ALL)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_school_programs_are_read_whole(suffix):
    paths = [*(ROOT / "benchmarks" / "slips").rglob(f"*{suffix}")]
    assert paths
    for path in paths:
        parsed = tree.parse(text := path.read_text("utf-8"), SUFFIXES[suffix])
        assert parsed.statements and parsed.variables, path
        assert all(text[node.start : node.end] == node.text for node in parsed.statements)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "cpp",
            'int main() { freopen("A1.INP", "r", stdin); ifstream in("A2"); string c = "A3";'
            ' system(c.c_str()); remove("A4"); puts("no"); }',
        ),
        (
            "python",
            "import os\ndef run(c): os.system(c)\nf = open('A1.INP', 'r')\nrun('A2')\n"
            "name = 'A3'\nos.remove(name)\nprint('no')\n",
        ),
        (
            "pascal",
            "begin assign(input, 'A1.INP'); assign(f, 'A2'); exec('A3', 'A4'); writeln('no') end.",
        ),
    ],
)
def test_no_edit_touches_or_repeats_the_name_of_a_file_or_a_command(language, text):
    found = edited(text, language)
    assert found
    assert all(
        re.findall(r"A\d\S*['\"]", each) == re.findall(r"A\d\S*['\"]", text) for each in found
    )


@pytest.mark.parametrize("name", ["rmq", "path", "run"])
def test_a_function_of_the_programs_own_is_edited_whatever_its_name(name):
    text = f"def {name}(l, r): return l + r\nn = int(input())\nprint({name}(1, n))\n"
    assert text.replace("(1, n)", "(1, n - 1)") in edited(text, "python")


def test_no_edit_uses_a_variable_outside_its_scope():
    text = "int n, m; int main() { for (int i = 0; i < n; i++) f(i); g(n); g(m); }"
    found = edited(text, "cpp")
    assert text.replace("g(n)", "g(m)") in found
    assert text.replace("g(n)", "g(i)") not in found


def test_a_loop_macro_is_a_loop_and_its_own_text_is_edited():
    text = "#define F(i, a, b) for (int i = a; i < b; i++)\n"
    text += "int n, s; int main() { F(j, 1, n) s += n; }"
    found = edited(text, "cpp")
    assert {text.replace("s += n", "s += j"), text.replace("i < b", "i <= b")} <= found


@pytest.mark.parametrize("language", AROUND)
def test_text_that_is_no_program_gives_no_traceback(language):
    whole = AROUND[language].replace("@", "x := 1; if (x) { for")
    for text in (whole[:end] for end in range(1, len(whole), 3)):
        if tree.parse(text, language):
            assert text not in edited(text, language)


def test_a_read_is_not_moved_into_a_loop_whose_head_needs_it():
    text = "int main() { int x, s = 0;\ncin >> x;\nwhile (x--) {\ns++;\n}\n}"
    misplaced = named("misplaced")

    def is_moved(text):
        return any(e.index("cin") > e.index("while") for e in edited(text, "cpp", misplaced))

    assert (is_moved(text), is_moved(text.replace("x--", "s < 9"))) == (False, True)


def test_a_structured_binding_declares_its_names():
    text = "int main() { while (q.size()) { auto [x, y] = q.front(); f(x + y); } }"
    assert [each.name.text for each in tree.parse(text, "cpp").variables] == ["x", "y"]


@pytest.mark.parametrize(
    ("line", "refused"),
    [
        ("cin.tie(0);", "cin.tie(n);"),
        ("swap(n, m);", "swap(K, m);"),
        ("lower(n, m + 1);", "lower(m + 1, n);"),
        ("n = min(n, abs(m));", "n = min(n, fabs(m));"),
    ],
)
def test_no_build_is_spent_on_an_edit_that_cannot_compile(line, refused):
    text = "const int K = 9; int n, m; void lower(int &a, int b) { a = b; }\n"
    text += "int main() { cin >> n >> m; n += K; @ }"
    found = edited(text.replace("@", line), "cpp")
    assert found and text.replace("@", refused) not in found


def test_only_what_a_function_may_change_is_kept_a_plain_name():
    text = "int n, m; void lower(int &a, int b) { a = b; } int main() { lower(n, m); }"
    found = edited(text, "cpp")
    assert text.replace("(n, m)", "(n, m + 1)") in found
    assert text.replace("(n, m)", "(n + 1, m)") not in found


def test_a_type_that_is_handed_a_wide_value_is_widened_first():
    text = "int n; long long s[9]; int at(int i) { return s[i]; } int main() { int m = at(n); }"
    widening = named("wider-type")
    first = operators.edits(Editor(tree.parse(text, "cpp"), CLUES), widening)[0]
    assert first.applied(text) == text.replace("int at", "long long at")


def test_a_wall_is_among_the_letters_however_many_digits_the_inputs_have():
    text = "int main() { char c; if (c == '.') c++; }"
    editor = Editor(tree.parse(text, "c"), Clues(letters=[*"0123456789", "#"]))
    assert text.replace("== '.'", "!= '#'") in {e.applied(text) for e in operators.edits(editor)}


def test_two_edits_of_one_sign_are_not_paired():
    text = "int main() { int n, m; while (n < m) n++; }"
    editor = Editor(tree.parse(text, "c"), CLUES)
    pairs = pairing.edits(editor, operators.edits(editor), lambda edit: 0)
    assert pairs and not any(re.search("[<>=!]==", edit.applied(text)) for edit in pairs)


def test_an_int_that_a_macro_has_widened_is_not_widened_again():
    widening = named("wider-type")
    text = "int n; signed main() { n++; }"
    assert edited(text, "cpp", widening)
    assert not edited(f"#define int long long\n{text}", "cpp", widening)


UNEVEN = 'if (n) {\n\n\t\tputs("no");\n  \n  n++;\n\t\n\t}'


def test_a_statement_that_gains_an_else_keeps_its_own_layout():
    text = f"int n; int main() {{\n\t{UNEVEN}\n}}\n"
    found = edited(text, "c", named("missing-print"))
    assert text.replace(UNEVEN, UNEVEN + '\n\telse printf("yes\\n");') in found


def test_a_statement_that_goes_deeper_keeps_its_blank_lines():
    text = f"int n; int main() {{\n\twhile (n) {UNEVEN}\n}}\n"
    editor = Editor(tree.parse(text, "c"), CLUES)
    [edit] = editor.inserted(editor.nodes("if")[0], "n--;", is_after=True)
    assert [line for line in edit.applied(text).splitlines() if not line.strip()] == [
        "",
        "  ",
        "\t",
    ]
