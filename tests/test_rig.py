"""The build that runs many trials, and the tools that stay to make it."""

import subprocess

import pytest
from support import lay_out, need, need_compiler_for

from leastpath.mutation import probes, rig
from leastpath.mutation.editor import Clues, Editor
from leastpath.mutation.rig import Allowance, Trial
from leastpath.mutation.syntax import tree
from leastpath.running import building, headers, instruments, sources
from leastpath.running.building import Builder, Program
from leastpath.running.channels import Channels
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace

COUNTING = """#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n, i;
    scanf("%d", &n);
    for (i = 0; i < n; i++) putchar('x');
    if (n == 3) { fflush(stdout); abort(); }
    while (n == 4) i++;
    return 0;
}
"""


def read(folder, name, text):
    need_compiler_for(name)
    return sources.read(lay_out(folder, {name: text}) / name)


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_a_trial_leaves_nothing_to_the_next(language, tmp_path):
    source, parsed = read(tmp_path, f"a.{language}", COUNTING), tree.parse(COUNTING, language)
    with Workspace() as workspace:
        builder = Builder(workspace, Limits(5, 256))
        watched = probes.of_flow(Editor(parsed, Clues()))
        made = rig.build(builder, builder.build(source), Channels(), parsed, watched)
        found = made.run([Trial(b"%d" % n) for n in (1, 9, 0, 3, 4, 1)], Allowance(5, 1000, 10))
    assert [each.output for each in found] == [b"x", b"x" * 9, b"", None, None, b"x"]
    assert [each.is_late for each in found] == [False] * 4 + [True, False]
    assert found[0].log and found[0].log == found[-1].log


def test_a_helper_is_linked_although_the_linker_refuses_an_option(tmp_path):
    source = read(tmp_path, "a.c", COUNTING)
    with Workspace() as workspace:
        builder = Builder(workspace, Limits(5, 256))
        built = instruments.with_helper(builder, source, [], "watch.c", ["-Wl,--unheard"], False)
        assert Channels().run(workspace, built.command, b"2", builder.limits).output == b"xx"


def test_java_is_built_where_no_javac_can_stay(tmp_path, monkeypatch):
    source = read(tmp_path, "Main.java", "class Main { public static void main(String[] a) {} }")
    monkeypatch.setattr(building, "HELPERS", tmp_path / "absent")
    with Workspace() as workspace:
        builder = Builder(workspace, Limits(5, 256), is_warm=True)
        assert isinstance(builder.build_with(source, [], False), Program)


@pytest.mark.parametrize("use", ['regex r("a");', "valarray<int> v(3);", "promise<int> p;", ""])
def test_a_checking_build_leaves_out_only_headers_that_are_not_used(use, tmp_path):
    text = f"#include <bits/stdc++.h>\nusing namespace std;\nint main() {{ {use} }}"
    flags = headers.lightening(read(tmp_path, "a.cpp", text))
    assert bool(flags) == (not use)
    if flags:  # no other header needs those that go
        subprocess.run([need("g++"), *flags, "-fsyntax-only", tmp_path / "a.cpp"], check=True)
