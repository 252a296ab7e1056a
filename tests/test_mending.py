"""The faulty line, and a fix that has been tested."""

import signal
import subprocess

import pytest
from support import (
    COMMAND,
    check,
    environment,
    flat,
    lay_out,
    need,
    need_compiler_for,
    oracle_of,
    posix_only,
    run,
    shipped,
)

from leastpath.diagnosis.evidence import Evidence
from leastpath.diagnosis.observer import Observer
from leastpath.judging.rules import Rules
from leastpath.judging.scoring import Scorer
from leastpath.repair.proof import Prover
from leastpath.repair.sense import Live
from leastpath.running import languages, sources
from leastpath.running.building import Builder
from leastpath.running.channels import Channels
from leastpath.running.system.job import Limits
from leastpath.running.workspace import Workspace
from leastpath.testsets import suites

CPP = """#include <cstdio>
#include <cstdlib>
#include <algorithm>
#define FOR(i, a, b) for (int i = a; i <= b; i++)
using namespace std;
long long h[5005], f[5005];
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    FOR(i, 1, n) scanf("%lld", &h[i]);
    FOR(i, 2, n) {
        f[i] = 1e18;
        FOR(j, max(1, i - k), i - 1) f[i] = min(f[i], f[j] + abs(h[i] - h[j]));  // a step
    }
    printf("%lld\\n", f[n]);
}
"""
SETTINGS = 'format = 1\ninput = "N\\nA[N]"\nbounds = ["1 <= N <= 5000", "1 <= A <= 10^9"]\n'
SPREAD = {
    "c": """#include <stdio.h>
int a[5005];
int main(void) {
    int n, least = 2000000000;
    long long total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) if (a[i] < least) least = a[i];
    for (int i = 0; i < n; i++) total += a[i] - least;
    printf("%lld\\n", total);
}
""",
    "pas": """var a: array[1..5005] of longint;
    n, i, least: longint;
    total: int64;
begin
  readln(n);
  for i := 1 to n do read(a[i]);
  least := a[1];
  for i := 2 to n do
    if a[i] < least then least := a[i];
  for i := 1 to n do total := total + a[i] - least;
  writeln(total)
end.
""",
    "py": """n = int(input())
a = list(map(int, input().split()))
least = 10**10
for i in range(n):
    least = min(least, a[i])
print(sum(a) - n * least)
""",
    "java": """import java.util.*;
public class Spread {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long total = 0, least = 2000000000;
        for (int i = 0; i < n; i++) {
            long a = in.nextLong();
            total += a;
            least = Math.min(least, a);
        }
        System.out.println(total - n * least);
    }
}
""",
}
UNHURRIED = ("--fix-time", 120, "--time-limit", 10)


@pytest.fixture(scope="module")
def spread(tmp_path_factory):
    need_compiler_for("a.c")
    return lay_out(
        tmp_path_factory.mktemp("SPREAD"), {"problem.toml": SETTINGS, "solution.c": SPREAD["c"]}
    )


def slipped(tmp_path, suffix, text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return lay_out(tmp_path, {f"mine.{suffix}": text}) / f"mine.{suffix}"


@pytest.mark.parametrize(
    ("suffix", "slips", "lines", "fault"),
    [
        ("c", ("long long total", "int total", "%lld", "%d"), [5, 10], "does not fit in an int"),
        ("c", ("a[5005]", "a[100]"), [2], "but the array has 100 elements"),
        ("pas", ("a[i] < least", "a[i] > least"), [9], None),
        ("pas", ("total: int64", "total: longint"), [3], "does not fit in its type"),
        pytest.param("py", ("10**10", "10**6"), [3], None, marks=pytest.mark.exhaustive),
        ("py", ("range(n)", "range(n + 1)"), [4], "index 1, but the array has 1 element"),
        ("py", ("range(n)", "range(1, n)", "10**10", "10**6"), [3, 4], None),
        pytest.param("java", ("Math.min", "Math.max"), [10], None, marks=pytest.mark.exhaustive),
    ],
    ids=range(8),
)
def test_slips_are_mended_on_their_own_lines(spread, suffix, slips, lines, fault, tmp_path):
    program = slipped(tmp_path, suffix, SPREAD[suffix], *slips)
    before, mended = program.read_bytes(), tmp_path / f"mended.{suffix}"
    report = check(spread, program, *UNHURRIED, "--save-fix", mended)
    assert report["fix"]["lines"] == lines
    assert (report["fault"] is None) if fault is None else fault in report["fault"]["message"]
    assert program.read_bytes() == before
    changed = [
        number
        for number, (old, new) in enumerate(
            zip(before.decode().split("\n"), mended.read_text().split("\n"), strict=True), 1
        )
        if old != new
    ]
    assert changed == lines
    assert "10**11" not in mended.read_text()


def test_the_report_fits_one_screen_and_a_hint_withholds_the_change(tmp_path):
    need_compiler_for("a.cpp")
    program = slipped(tmp_path, "cpp", CPP, "abs(h[i] - h[j])", "(h[i] - h[j])")
    done = run("check", "frog", program, *UNHURRIED)
    assert done.out.startswith("WA: wrong answer. Score: 0/100.\nSubtask 1: 0/20")
    assert "On this input it prints -1; the answer is 1.\n    2 1\n    2 1\n" in done.out
    assert "With this change it passes all 32 tests and " in done.out
    assert (
        "13 +  FOR(j, max(1, i - k), i - 1) f[i] = min(f[i], f[j] + abs(h[i] - h[j]));" in done.out
    )
    assert max(len(done.out.splitlines()), len(done.err.splitlines())) < 24
    assert "can be negative" in flat(done.out)
    hint = run("check", "frog", program, *UNHURRIED, "--hint", "--lang", "vi")
    assert ("Dòng 13" in hint.out, "abs" in hint.out) == (True, False)


@pytest.mark.parametrize("ending", ["", "\n"])
def test_the_diff_applies_however_the_file_ends(spread, ending, tmp_path):
    right = "n = int(input())\na = list(map(int, input().split()))\nprint(sum(a) - n * min(a))"
    program = slipped(tmp_path, "py", right + ending, "min", "max")
    diff = check(spread, program, *UNHURRIED)["fix"]["diff"]
    applying = [need("git"), "apply", "--unidiff-zero", "-p0"]
    subprocess.run(applying, input=diff.encode(), cwd=tmp_path, check=True)
    assert program.read_text() == right + ending


def with_a_harmless_stray_index(tmp_path):
    stray = ("a[5005]", "a[5005], spare[2], two = 2", "total);", "total);\nn = spare[two];")
    return slipped(tmp_path, "c", SPREAD["c"], "a[i] < least", "a[i] > least", *stray)


def test_a_fault_that_the_fix_leaves_is_not_said_to_come_from_it(spread, tmp_path):
    program = with_a_harmless_stray_index(tmp_path)
    report = check(spread, program, *UNHURRIED)
    line = report["fault"]["line"]
    assert "spare[two]" in program.read_text().split("\n")[line - 1]
    assert f"The fault on line {line} is another one" in report["fix"]["reason"]


def test_a_stray_index_with_no_fix_is_not_given_as_the_cause(spread, tmp_path):
    program = with_a_harmless_stray_index(tmp_path)
    said = flat(run("check", spread, program, "--fix-time", 0).out)
    for words in ("Line 11: index 2", "may have another cause", "least = 2000000000"):
        assert words in said


def test_a_fault_that_goes_with_the_fix_is_traced_to_it(spread, tmp_path):
    program = slipped(tmp_path, "c", SPREAD["c"], "0; i < n; i++) total", "-1; i < n; i++)\ntotal")
    report = check(spread, program, *UNHURRIED)
    assert (report["fault"]["line"], report["fix"]["lines"]) == (10, [9])
    assert "shows on line 10" in report["fix"]["reason"]


def test_a_slip_in_a_macro_is_mended(tmp_path):
    program = slipped(tmp_path, "cpp", CPP, "i <= b", "i < b")
    assert (
        "+#define FOR(i, a, b) for (int i = a; i <= b; i++)"
        in check("frog", program, *UNHURRIED)["fix"]["diff"]
    )


def test_an_edit_that_leaves_it_too_slow_is_not_called_a_fix(spread, tmp_path):
    slow = "for (volatile long long w = 0; n > 150; w++) {}\n    printf"
    program = slipped(
        tmp_path,
        "c",
        SPREAD["c"],
        "printf",
        slow.replace("n > 150", "n * n > 22500 && w < n * 999999999LL"),
        "total +=",
        "total -=",
    )
    text = flat(
        run(
            "check",
            spread,
            program,
            "--fix-time",
            120,
            "--time-limit",
            "0,2",
            "--save-fix",
            tmp_path / "new.c",
        ).out
    )
    assert "mends the wrong answers, but the program is still too slow" in text
    assert not (tmp_path / "new.c").exists()


def test_a_right_program_and_a_wrong_method_get_no_fix():
    right = check("frog", *shipped("frog", "solution.cpp"), *UNHURRIED)
    assert right["fault"] is right["fix"] is None
    greedy = check("frog", *shipped("frog", "wrong/greedy.cpp"), "--fix-time", 6)
    assert (greedy["fault"], greedy["fix"], greedy["diagnosis"]["id"]) == (None, None, "greedy")


def test_the_proof_refuses_an_infinity_that_is_still_too_small(tmp_path):
    need_compiler_for("a.cpp")
    source = sources.read(slipped(tmp_path, "cpp", CPP, "1e18", "1e10"))
    with Workspace() as workspace:
        oracle, builder = oracle_of("frog", workspace), Builder(workspace, Limits(5, 256))
        scorer = Scorer(oracle.jury, suites.build(oracle).tests, builder, Rules())
        scored = scorer.score(builder.build(source))
        prover = Prover(Evidence(scored.submission, oracle, scored.runs), scorer, scorer.builder)
        assert prover.prove(CPP.replace("1e18", "4e12"), (), Live()).verdict == "WA"
        assert prover.prove(CPP, (), Live()).lines == (12,)


@posix_only
def test_ctrl_c_keeps_the_report_so_far():
    (program,) = shipped("frog", "wrong/greedy.cpp")
    need_compiler_for(program)
    with subprocess.Popen(
        [*COMMAND, "check", "frog", program, "--fix-time", "600"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=environment(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as checking:
        assert any("Looking for a fix" in line for line in checking.stderr)
        checking.send_signal(signal.SIGINT)
        out, err = checking.communicate()
    assert (checking.returncode, "Traceback" in err) == (130, False)
    for words in (
        "On this input it prints",
        "Likely mistake: greedy",
        "search for a fix was stopped",
    ):
        assert words in out


def in_main(body, before=""):
    headers = "#include <cstdio>\n#include <cstdlib>\n#include <vector>"
    return f'{headers}\n{before}\nint main() {{ int n; scanf("%d", &n);\n{body}\n}}'


FAULTS = [
    ("cpp", in_main("t[n] = 1;", "int t[101];"), 6, "index 101, but the array has 101 elements"),
    (
        "cpp",
        in_main("return n * 9000000 + 2000000000;"),
        6,
        "909000000 + 2000000000 does not fit in an int",
    ),
    (
        "cpp",
        in_main("std::vector<int> v(3);\nreturn v[n];"),
        7,
        "index 101, but the array has 3 elements",
    ),
    ("cpp", in_main("return 1 / (n - 101);"), 6, "divides by zero"),
    ("cpp", in_main("return std::abs(n - 102 - 9223372036854775807LL);"), 6, "does not fit"),
    (
        "cpp",
        in_main("return f(n);", "int f(int n) { return f(n + 1) + f(n); }"),
        4,
        "the stack runs out",
    ),
    (
        "cpp",
        in_main("int *p = (int *) malloc(400);\np[n] = 1;"),
        7,
        "outside an array of 400 bytes",
    ),
    ("cpp", in_main("if (n) __builtin_trap();"), 6, "the program aborts here"),
    (
        "pas",
        "var t: array[1..100] of longint; n: longint;\nbegin read(n);\nt[n] := 1 end.",
        3,
        "with n = 101",
    ),
    (
        "py",
        "t = [[0] * 3] * 200\ndef f(n):\n    return t[n][n - 1]\nf(int(input()))",
        3,
        "index 100, but the array has 3",
    ),
    ("py", "input()\ninput()", 2, "reads past the end"),
    (
        "java",
        "class A { public static void main(String[] a) {\n"
        "new java.util.ArrayList<>().get(101); } }",
        2,
        "index 101, but the array has 0",
    ),
]
# Each first works for a part of its time limit, as slow reading does, and then loops for ever.
ENDLESS = [
    (
        "cpp",
        in_main(
            "volatile int x = 0; while (clock() < 0.7 * CLOCKS_PER_SEC) {}\nwhile (n) x = x ^ 1;",
            "#include <ctime>",
        ),
        7,
    ),
    (
        "pas",
        "var i, x: longint;\nbegin read(x);\nfor i := 1 to 999 do inc(x);\n"
        "while x > 0 do\nx := x or 1 end.",
        5,
    ),
    ("py", "import time\nwhile time.process_time() < 0.7: pass\nwhile time: pass", 3),
    (
        "java",
        "class A { static volatile int x;\npublic static void main(String[] a) {\n"
        "var clock = java.lang.management.ManagementFactory.getThreadMXBean();"
        "while (clock.getCurrentThreadCpuTime() < 7e8) {}\nwhile (x == 0) {} } }",
        4,
    ),
]


def observed(tmp_path, suffix, text, look, seconds=5):
    source = sources.read(slipped(tmp_path, suffix, text))
    need_compiler_for(source.path)
    with Workspace() as workspace:
        builder = Builder(workspace, Limits(seconds, 256))
        return look(Observer(builder, builder.build(source), Channels()))


@pytest.mark.parametrize("suffix", ["c", "cpp"])
@pytest.mark.parametrize(
    ("call", "is_blamed"),
    [
        ('scanf("%s", &text)', False),
        ('scanf("%[^,]", &text)', False),
        ('printf("%d", sizeof text)', False),
        ('scanf("%d", &text)', True),
        ('scanf("%d", n)', True),
        ('printf("%d", 1.5 * n)', True),
    ],
)
def test_only_a_format_that_does_harm_is_blamed(suffix, call, is_blamed, tmp_path):
    text = f"#include <stdio.h>\nchar text[9]; int n;\nint main() {{ {call}; }}"
    assert bool(observed(tmp_path, suffix, text, Observer.warning)) == is_blamed


@pytest.mark.parametrize(("suffix", "text", "line", "words"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_gets_its_line_and_its_values(suffix, text, line, words, tmp_path):
    fault = observed(tmp_path, suffix, text, lambda observer: observer.fault(b"101\n", True))
    assert (fault.line, words in fault.message.render("en")) == (line, True), fault


@pytest.mark.parametrize(("suffix", "text", "line"), ENDLESS, ids=range(4))
def test_an_endless_loop_is_named_and_not_the_work_before_it(suffix, text, line, tmp_path):
    fault = observed(tmp_path, suffix, text, lambda observer: observer.hot_line(b"1\n"), seconds=2)
    assert fault.line == line


ASKING = (
    "def main():\n a = list(range(50000))\n while True:\n  x = int(input())\n  {}\n  print(x)\n"
)
IN_A_THREAD = "import threading\nt = threading.Thread(target=main)\nt.start()\nt.join()"
DEEP = "import sys\nsys.setrecursionlimit(9999)\ndef f(n): return n and f(n - 1)\n"
HIDDEN_LOOPS = {
    "call": (ASKING.format("x = sum(a)") + "main()", 5),
    "operator": (ASKING.format("x = x in a") + "main()", 5),
    "thread": (ASKING.format("x = x in a") + IN_A_THREAD, 5),
    "recursion": (DEEP + "while True: f(3000)", 3),
}


@pytest.mark.parametrize(("text", "line"), HIDDEN_LOOPS.values(), ids=HIDDEN_LOOPS)
def test_pythons_slow_line_is_named_and_not_the_reading_or_printing_beside_it(text, line, tmp_path):
    given = b"-1\n" * 100_000
    fault = observed(tmp_path, "py", text, lambda observer: observer.hot_line(given), seconds=0.2)
    assert fault.line == line


def test_pascals_quick_loop_is_not_blamed_for_slow_copying_after_it(tmp_path):
    text = "var i, x: longint; a, b: array[0..50000] of int64;\n"
    text += "begin for i := 1 to 3000000 do x := x xor i;\nfor i := 1 to 200000 do a := b end."
    assert observed(tmp_path, "pas", text, lambda each: each.hot_line(b""), seconds=0.5) is None


def test_a_java_thread_that_only_waits_is_not_the_slow_one(tmp_path):
    text = (
        "class A { static volatile int x;\npublic static void main(String[] a) throws Exception {"
    )
    text += "Thread t = new Thread(() -> {\nwhile (x == 0) {} });\nt.start(); t.join(); } }"
    assert observed(tmp_path, "java", text, lambda each: each.hot_line(b""), seconds=0.5).line == 3


def test_pypy_can_name_only_the_loop(tmp_path):
    need("pypy3")
    path = slipped(tmp_path, "py", HIDDEN_LOOPS["thread"][0].replace("50000", "500000"))
    with Workspace() as workspace:
        builder = Builder(workspace, Limits(0.5, 512))
        program = builder.build(sources.read(path, languages.known()["pypy"]))
        assert Observer(builder, program, Channels()).hot_line(b"499999\n" * 100_000).line == 3


@posix_only
@pytest.mark.parametrize("fault", FAULTS[:2], ids=["index", "overflow"])
def test_a_compiler_that_can_only_trap_still_gives_the_line(fault, tmp_path, monkeypatch):
    script = '#!/bin/sh\ncase "$*" in *trap-on-error*) ;; *-fsanitize*) exit 1;; esac\n'
    script += f'exec {need("g++")} "$@"'
    (lay_out(tmp_path, {"bin/g++": script}) / "bin/g++").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    found = observed(tmp_path, *fault[:2], lambda observer: observer.fault(b"101\n"))
    assert (found.line, found.kind) == (fault[2], "trap")


@pytest.mark.exhaustive
def test_a_program_with_structs_is_mended_although_many_of_its_edits_do_not_compile(tmp_path):
    need("g++")
    copies = "\n".join(f"    p{n} = p{n + 1}; p{n + 1} = p{n};" for n in range(8))
    (program := tmp_path / "frog.cpp").write_text(
        f"""#include <bits/stdc++.h>
using namespace std;
struct Stone {{ long long height, cost; }} s[100005], {", ".join(f"p{n}" for n in range(9))};
int main() {{
    int n, k;
    scanf("%d %d", &n, &k);
{copies}
    for (int i = 0; i < n; i++) {{
        scanf("%lld", &s[i].height);
        s[i].cost = i ? 1e18 : 0;
        for (int j = max(0, i - k); j < i; j++)
            s[i].cost = min(s[i].cost, s[j].cost + abs(s[i].height + s[j].height));
    }}
    cout << s[n - 1].cost;
}}"""
    )
    report = check("frog", program, *UNHURRIED)
    assert report["fix"]["lines"] == [19]
