"""Programs that misbehave, or read and write in their own ways."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from support import (
    COMMAND,
    check,
    contents,
    environment,
    find_problem,
    lay_out,
    missing,
    need,
    need_compiler_for,
    posix_only,
    run,
    shipped,
)

from leastpath.judging.jury import Jury
from leastpath.judging.rules import Rules
from leastpath.judging.scoring import Scorer
from leastpath.model.comparison import Comparison
from leastpath.model.suite import Test as Case
from leastpath.running import channels, headers, instruments, judges, sources, system, tools
from leastpath.running.building import Builder
from leastpath.running.system import statuses
from leastpath.running.workspace import Workspace
from leastpath.text.files import patiently

FROG = find_problem("frog")
TESTS = [
    Case("sample", 1, b"5 3\n10 30 40 50 20\n", b"30\n"),
    Case("two", 1, b"2 1\n1 2\n", b"1\n"),
]
STANDARD_IO = channels.named("-", "-")
HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
FORKS = "#include <unistd.h>\n"
# Right for two stones, which is all that these tests ask.
COPY = 'int a, b; scanf("%*d %*d %d %d", &a, &b); printf("%d\\n", a == 10 ? 30 : abs(a - b));'


def c_program(body, before=""):
    return f"{HEADERS}{before}\nint main(void) {{ {body} }}\n"


def scored(tmp_path, name, text, judge="any", given=None):
    """Build, find the channels, and run on the sample and on two stones."""
    program = lay_out(tmp_path, {name: text}) / name
    need_compiler_for(program)
    source, rules = sources.read(program), Rules(judges.known()[judge], 5, 256, given)
    with Workspace() as workspace:
        builder = Builder(workspace, rules.limits(FROG), rules.judge)
        return Scorer(Jury(FROG, workspace), TESTS, builder, rules).score(builder.build(source))


def trial(tmp_path, name, text, given=None):
    score = scored(tmp_path, name, text, given=given)
    return score.runs[1]


def survivors(folder):
    import psutil

    processes = psutil.process_iter(["cmdline", "cwd"])
    return [each for each in processes if str(folder) in str(each.info)]


@pytest.mark.parametrize(
    ("verdict", "body", "before"),
    [
        ("TLE", "for (;;) {}", ""),
        ("OLE", 'for (;;) puts("a very long line of output, again and again");', ""),
        ("OLE", 'FILE *f = fopen("frog.out", "w"); for (;;) fputs("0123456789", f);', ""),
        ("MLE", "for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);", "char *volatile kept;"),
        ("RE", "*(volatile int *) 0 = 1;", ""),
        (
            "RE",
            "return deeper(0);",
            "int deeper(int n) { volatile int x = n; return deeper(x) + x; }",
        ),
        ("RE", COPY + "return 3;", ""),
        ("WA", "", ""),
        pytest.param(
            "RE", "kill(getppid(), 9);", FORKS + "#include <signal.h>\n", marks=posix_only
        ),
        ("CE", "this is not C", ""),
        pytest.param("TLE", "sleep(1000);", FORKS, marks=posix_only),
        pytest.param("TLE", "fork(); for (;;) {}", FORKS, marks=posix_only),
        pytest.param("WA", "if (!fork()) { setsid(); sleep(1000); }", FORKS, marks=posix_only),
    ],
)
def test_misbehaving_programs_get_their_verdict_and_leave_nothing(verdict, body, before, tmp_path):
    home, temp = tmp_path / "Bài tập của Đạt", tmp_path / "tệp tạm"
    home.mkdir()
    temp.mkdir()
    (home / "ếch $(x); 1.c").write_text(c_program(body, before))
    # Only a program that should time out gets a limit that a busy machine could reach.
    limits = ("--time-limit", 0.2 if verdict == "TLE" else 10, "--memory-limit", 64)
    report = check("frog", home / "ếch $(x); 1.c", *limits, cwd=home, TMPDIR=str(temp))
    assert (report["verdict"], report["score"], report["diagnosis"]) == (verdict, 0, None)
    assert (report["compiler_output"] is None) == (verdict != "CE")
    assert (os.listdir(home), os.listdir(temp)) == (["ếch $(x); 1.c"], [])
    assert os.name != "posix" or not survivors(temp)


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_the_check(ending, tmp_path):
    (temp := tmp_path / "temp").mkdir()
    (tmp_path / "a.py").write_text("import os, time\nos.fork() or os.setsid()\ntime.sleep(1000)")
    with subprocess.Popen(
        [*COMMAND, "check", "frog", tmp_path / "a.py", "--time-limit", "100"],
        stderr=subprocess.PIPE,
        env=environment(TMPDIR=str(temp)),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as checking:
        while len(survivors(temp)) < 2:
            assert checking.poll() is None
            time.sleep(0.05)
        checking.send_signal(getattr(signal, ending))
        # The supervisor shares this pipe, so it closes only once the cleaning is done.
        assert b"Traceback" not in checking.stderr.read()
    assert not survivors(temp)
    assert ending == "SIGKILL" or not os.listdir(temp)


def test_reported_memory_is_the_programs_own(tmp_path):
    ballast = b"x" * (200 << 20)
    use = "memset(kept = malloc(100 << 20), 1, 100 << 20);"
    small = trial(tmp_path, "small.c", c_program(COPY)).usage.megabytes
    large = trial(tmp_path, "large.c", c_program(use, "char *volatile kept;")).usage.megabytes
    assert small < 15 < 100 <= large < 115 < len(ballast) >> 20


DEEP = "int deep(int n) { volatile char a[100]; a[0] = 1; return n ? deep(n - 1) + a[0] : 0; }"
REOPEN = 'freopen({0}, "r", stdin); freopen({1}, "w", stdout);'
PASCAL = """var a, b: longint; begin
assign(input, 'Ech.Inp'); reset(input); assign(output, 'Ech.Out'); rewrite(output);
read(a, b, a, b); if a = 10 then writeln(30) else writeln(abs(a - b)); close(output) end."""
JAVA = """package bai1; // public class Decoy
class Pair { public static class Inner {} }
public class Solution { public static void main(String[] a) { System.out.println(1); } }"""
WAYS = {
    "deep.c": c_program("deep(1000000);" + COPY, DEEP),
    "noisy.c": c_program('for (int i = 0; i < 50000; i++) fputs("debug\\n", stderr);' + COPY),
    "padded.c": c_program(r'printf("\xef\xbb\xbf" "1 \r\n\r\n");'),
    "lower.c": c_program(REOPEN.format('"frog2.inp"', '"frog2.out"') + COPY),
    "macro.c": c_program(REOPEN.format('T ".INP"', 'T ".OUT"') + COPY, '#define T "Bai_1"'),
    "text.c": c_program(REOPEN.format('"input.txt"', '"ketqua.txt"') + COPY),
    "optional.c": c_program(
        'if (fopen("t.inp", "r")) {' + REOPEN.format('"t.inp"', '"t.out"') + "}" + COPY
    ),
    "optional_input.c": c_program('if (fopen("t.inp", "r")) freopen("t.inp", "r", stdin);' + COPY),
    "both.c": c_program(COPY + 'fprintf(fopen("FROG.OUT", "w"), "%d", a == 10 ? 30 : 1);'),
    "chatty.cpp": "#include <cstdio>\n#include <fstream>\n"
    'int main() { std::ifstream in("ECH.INP"); '
    'int a; in >> a >> a >> a; std::ofstream("ECH.OUT") << (a == 10 ? 30 : 1); puts("done"); }',
    "code_page.java": ("// Bài con ê\u0301ch\n" + JAVA).encode("cp1258"),
    "code_page.py": "# coding: cp1258\nprint(1)  # Bài con ê\u0301ch, đươ\u0300ng".encode("cp1258"),
    "undeclared.py": "print(1)  # Bài con ê\u0301ch".encode("cp1258"),
    "math.py": "import math\nprint(math.floor(1.5))",
    "computed.c": c_program(
        "char i[] = {'q', '.', 'i', 'n', 'p', 0}, o[] = {'q', '.', 'o', 'u', 't', 0};"
        + REOPEN.format("i", "o")
        + COPY
    ),
    "logging.c": c_program('fputs("log", fopen("debug.out", "w"));' + COPY),
    "local.c": c_program("\n#ifndef ONLINE_JUDGE\nabort();\n#endif\n" + COPY),
    "files.pas": PASCAL,
    "formatted.py": "t = 'FROG'\nh = open(f'{t}.INP').read().split()[2:]\n"
    "open(f'{t}.OUT', 'w').write('30' if len(h) > 2 else '1')",
    "notepad.py": "print(1)  # một".encode("utf-16"),
    "Bài 2.java": JAVA,
}


@pytest.mark.parametrize("name", WAYS)
def test_every_fair_way_of_answering_passes(name, tmp_path):
    assert trial(tmp_path, name, WAYS[name]).verdict == "AC"


def test_files_can_be_named_by_hand(tmp_path):
    assert (
        trial(tmp_path, "a.c", WAYS["lower.c"], channels.named("FROG2.INP", None)).verdict == "AC"
    )
    assert trial(tmp_path, "a.c", WAYS["lower.c"], channels.named("-", "-")).verdict == "WA"


@pytest.mark.parametrize(
    "output", [b"", b"30 30", b"30\n0", b"030", b"+30", b"30.0", b"30\x00", "30".encode("utf-16")]
)
def test_only_the_bare_answer_is_right(output):
    assert not Comparison().accepts(output, b"30\n")


def test_a_ready_executable_is_judged(tmp_path):
    (source,) = shipped("frog", "wrong/greedy.cpp")
    subprocess.run([need("g++"), source, "-o", tmp_path / "my frog.exe"], check=True)
    assert check("frog", tmp_path / "my frog.exe")["diagnosis"]["id"] == "greedy"


def test_a_missing_compiler_is_named(tmp_path):
    (tmp_path / "a.pas").write_text("begin end.")
    done = run("check", "frog", tmp_path / "a.pas", PATH=str(tmp_path))
    assert done.returncode == 2
    assert "fpc was not found, so programs in Pascal cannot be run. To get it: " in done.err


def test_a_programs_text_cannot_steer_the_terminal(tmp_path):
    (tmp_path / "a.c").write_text(c_program(r'puts("\x1b[2J[bold]{x}");'))
    need_compiler_for("a.c")
    shown = run("check", "frog", tmp_path / "a.c", "--fix-time", 0).out
    assert r"\x1b[2J[bold]{x}" in shown
    assert "\x1b" not in shown


def test_python_with_a_syntax_error_does_not_compile(tmp_path):
    (tmp_path / "a.py").write_text("print(")
    assert "SyntaxError" in check("frog", tmp_path / "a.py")["compiler_output"]


@pytest.mark.parametrize(
    ("body", "mistake", "words"),
    [
        (
            'freopen("FROG.INP", "r", stdin);' + COPY,
            "mixed-io",
            "reads the file FROG.INP but prints",
        ),
        ('freopen("data.in", "r", stdin);' + COPY, "mixed-io", "reads the file data.in but prints"),
        ('freopen("FROG.OUT", "w", stdout);' + COPY, "mixed-io", "reads from the keyboard"),
        (
            'freopen("FROG.INP", "r", stdin);' + COPY + 'fputs("7", fopen("FROG.OUT", "w"));',
            "mixed-io",
            "not in FROG.OUT",
        ),
        (COPY + 'fputs("7", fopen("FROG.OUT", "w"));', "mixed-io", "not in FROG.OUT"),
    ],
    ids=range(5),
)
def test_no_judge_takes_files_and_standard_io_mixed(body, mistake, words, tmp_path):
    score = scored(tmp_path, "a.c", c_program(body))
    assert (score.verdict, score.total) == ("WA", 0)
    assert (score.cause.id, words in score.cause.message.render("en")) == (mistake, True)


def notes(score):
    return " ".join(note.render("en") for note in score.notes)


@pytest.mark.parametrize(
    ("names", "is_warned"),
    [("BAI1.INP BAI1.OUT", True), ("BAI1.INP FROG.OUT", True), ("frog.inp Frog.Out", False)],
)
def test_other_file_names_get_a_warning(names, is_warned, tmp_path):
    score = scored(
        tmp_path, "a.c", c_program(REOPEN.format(*map('"{}"'.format, names.split())) + COPY)
    )
    assert score.verdict == "AC"
    assert ("expects FROG.INP and FROG.OUT" in notes(score)) == is_warned


BESIDE = {
    "a.py": {
        "a.py": "import helper\nprint(helper.ONE)",
        "helper.py": "from lib.one import ONE",
        "lib/one.py": "ONE = 1",
    },
    "a.pas": {
        "a.pas": "uses MyUnit; begin writeln(one) end.",
        "myunit.pas": "unit myunit; interface const one = 1; implementation end.",
    },
    "a.c": {
        "a.c": '#include "inc/one.h"\n' + c_program('printf("%d", ONE);'),
        "inc/one.h": "#define ONE 1",
    },
    "A.java": {
        "A.java": "class A { public static void main(String[] a) { System.out.print(One.N); } }",
        "One.java": "class One { static int N = 1; }",
    },
}


@pytest.mark.parametrize("name", BESIDE)
def test_files_beside_a_program_are_used_and_never_stale(name, tmp_path):
    files = BESIDE[name]
    score = scored(lay_out(tmp_path, files), name, files[name])
    assert score.runs[1].is_right
    assert "takes one file" in notes(score)
    assert contents(tmp_path).keys() == files.keys()
    last = list(files)[-1]
    assert (
        not scored(lay_out(tmp_path, {last: files[last].replace("1", "2")}), name, files[name])
        .runs[1]
        .is_right
    )


CPP = "#include <cstdio>\n#include <cstdlib>\n#include <vector>\n#include <algorithm>\n"
CPP += "using namespace std;\n"
STANDARDS = {"14": "int size;", "20": "auto least = ranges::min;"}


@pytest.mark.parametrize(
    ("standard", "refuser", "taker"), [("14", "vnoj", "themis"), ("20", "themis", "vnoj")]
)
def test_a_program_is_judged_in_the_standard_that_it_needs(standard, refuser, taker, tmp_path):
    text = f"{CPP}{STANDARDS[standard]} int main() {{ {'size = 1;' * (standard == '14')} {COPY} }}"
    score = scored(tmp_path, "a.cpp", text)
    assert score.verdict == "AC"
    assert f"judged as C++{standard}. {judges.known()[refuser].title} would refuse it" in notes(
        score
    )
    assert [
        scored(tmp_path, "a.cpp", text, judge, STANDARD_IO).verdict for judge in (taker, refuser)
    ] == [
        "AC",
        "CE",
    ]


@pytest.mark.parametrize(
    ("body", "verdicts"),
    [
        ("\n#ifdef ONLINE_JUDGE\nabort();\n#endif\n" + COPY, "RE AC RE"),
        ("deep(900000);" + COPY, "AC RE AC"),
        (r'printf("\xef\xbb\xbf");' + COPY, "AC AC WA"),
    ],
    ids=["defines", "stack", "mark"],
)
def test_each_judge_has_its_own_rules(body, verdicts, tmp_path):
    found = [
        scored(tmp_path, "a.c", c_program(body, DEEP), judge, STANDARD_IO).verdict
        for judge in judges.known()
    ]
    assert found == verdicts.split()


@pytest.mark.parametrize(
    ("rules", "right", "wrong"),
    [
        ({}, b"YES\r\n1\n\n2.5 ", b"yes 1 2.5"),
        ({"ignore_case": True}, b"yes 1 2.5", b"yes 1 2.50"),
        ({"by_lines": True}, b"YES \r\n1  2.5\n\n", b"YES 1\n2.5"),
        ({"by_lines": True}, b"YES\r1 2.5", b"\nYES\n1 2.5"),
        ({"by_lines": True}, b" YES\n1 2.5", b"YES\n\n1 2.5"),
        ({"tolerance": 1e-3}, b"YES 1.001 25.02e-1", b"YES 1 2.503"),
        ({"tolerance": 1e-3}, b"YES +1 2.5", b"YES nan 2.5"),
        ({"is_binary": True}, b"YES\n1 2.5\n", b"YES\n1 2.5"),
    ],
)
def test_comparisons(rules, right, wrong):
    assert [Comparison(**rules).accepts(each, b"YES\n1 2.5\n") for each in (right, wrong)] == [
        True,
        False,
    ]


def test_the_first_compiler_error_is_kept(tmp_path):
    text = (
        "#include <iostream>\n#include <vector>\nint main() {\nstd::cout << std::vector<int>();\n}"
    )
    log = check("frog", lay_out(tmp_path, {"a.cpp": text}) / "a.cpp")["compiler_output"]
    assert "a.cpp:4:11: error: no match for 'operator<<'" in log[:300]
    assert len(log) > 5000


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (
            "a.c",
            c_program(COPY + "t[a][b] = 1; return t[b][a];", "long long t[100005][100005];"),
            "t, on line 4: 76302 MB",
        ),
        (
            "a.c",
            c_program("volatile long long t[100005][505]; t[0][0] = 1;" + COPY),
            "local arrays take 385 MB",
        ),
        (
            "a.c",
            c_program(COPY + "t[a][b] = u[a][b] = 1;", "int t[100005][10005], u[100005][10005];"),
            "7634 MB",
        ),
        (
            "a.pas",
            "var t: array[0..100005, 0..10005] of longint; begin read(t[1, 1]) end.",
            "more than 2048 MB",
        ),
    ],
    ids=range(4),
)
def test_huge_arrays_are_over_the_memory_limit(name, text, words, tmp_path):
    score = scored(tmp_path, name, text)
    assert (score.verdict, score.total) == ("MLE", 0)
    assert words in score.cause.message.render("en")


@posix_only
@pytest.mark.parametrize(
    ("variable", "place", "tool"),
    [
        ("ProgramFiles(x86)", "Themis/gcc/bin", "g++"),
        ("ProgramFiles", "Themis/fpc/bin/i386-win32", "fpc"),
        ("ProgramFiles", "CodeBlocks/MinGW/bin", "g++"),
        ("ProgramFiles(x86)", "Dev-Cpp/MinGW64/bin", "gcc"),
        ("SystemDrive", "msys64/ucrt64/bin", "g++"),
        ("SystemDrive", "FPC/3.2.2/bin/i386-win32", "fpc"),
        ("SystemDrive", "lazarus/fpc/3.2.2/bin/x86_64-win64", "fpc"),
    ],
)
def test_doctor_finds_compilers_where_installers_put_them(variable, place, tool, tmp_path):
    builds = "printf '#!/bin/sh\\necho 42' >program; /bin/chmod +x program"
    lay_out(tmp_path, {f"{place}/{tool}": f"#!/bin/sh\necho version 7\n{builds}"})
    (tmp_path / place / tool).chmod(0o755)
    report = run("doctor", PATH="", **{variable: str(tmp_path)}).out
    assert f"{tmp_path / place / tool}: version 7" in report
    assert "javac was not found, so programs in Java cannot be run. To get it: " in report


@posix_only
def test_doctor_sees_a_compiler_that_only_tells_its_version(tmp_path):
    (lay_out(tmp_path, {"fpc": "#!/bin/sh\necho 3.2.2"}) / "fpc").chmod(0o755)
    assert "fpc is there, but does not work" in run("doctor", PATH=str(tmp_path)).out


def fake_gcc(home, version):
    lay_out(home, {"bin/g++": "", f"lib/gcc/mingw32/{version}/cc1": ""})
    (home / "bin/g++").chmod(0o755)
    return str(home / "bin/g++")


@posix_only
@pytest.mark.parametrize(("version", "wins"), [("4.9.2", False), ("5.3.0", False), ("13.2", True)])
def test_only_a_newer_compiler_comes_before_the_zips(version, wins, tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "BUNDLE", tmp_path / "zip")
    monkeypatch.setenv("PATH", str(tmp_path / "pc/bin"))
    own, other = fake_gcc(tmp_path / "zip/mingw", "5.3.0"), fake_gcc(tmp_path / "pc", version)
    assert tools.find(["g++"]) == (other if wins else own)


@posix_only
def test_the_zips_compilers_are_copied_from_where_they_cannot_run(tmp_path, monkeypatch):
    fake_gcc(tmp_path / "Tải về/mingw", "5.3.0")
    monkeypatch.setattr(tools, "BUNDLE", tmp_path / "Tải về")
    monkeypatch.setattr(system, "for_compilers", lambda path: path if str(path).isascii() else None)
    monkeypatch.setenv("PATH", "")
    found = tools.find(["g++"])
    assert (found.isascii(), tools.gcc_version(Path(found))) == (True, (5, 3, 0))


def test_a_file_that_is_held_for_a_moment_is_waited_for():
    troubles = [OSError(), OSError()]
    for trouble in troubles:
        trouble.winerror = 32

    def action():
        if troubles:
            raise troubles.pop()
        return "done"

    assert patiently(action) == "done"
    troubles += [OSError(), OSError()]
    with pytest.raises(OSError):
        patiently(action)


def test_our_own_bits_header_serves(tmp_path):
    text = (
        '#include "HEADER"\nint main() { std::map<int, std::bitset<9>> m; return std::gcd(0, 0); }'
    )
    lay_out(tmp_path, {"a.cpp": text.replace("HEADER", f"{headers.SUPPLIED[1]}/{headers.HEADER}")})
    subprocess.run([need("g++"), "-std=c++17", "-fsyntax-only", tmp_path / "a.cpp"], check=True)
    listing = [need("g++"), "-nostdinc", *headers.SUPPLIED, "-xc++", "-M", "-MG", "-"]
    found = subprocess.run(
        listing, input=f"#include <{headers.HEADER}>", capture_output=True, text=True
    )
    assert headers.SUPPLIED[1] in found.stdout


@pytest.mark.exhaustive
def test_an_address_checking_build_spoils_no_precompiled_header(tmp_path):
    program = lay_out(tmp_path, {"a.cpp": "#include <bits/stdc++.h>\nint main() {}"}) / "a.cpp"
    need_compiler_for(program)
    source = sources.read(program)
    with Workspace() as workspace:
        builder = Builder(workspace, Rules().limits(FROG))
        built = builder.build(source)
        flags = instruments.quick_flags(built)
        builder.header(source, flags)
        workspace.await_background()
        if not (home := builder.header(source, flags)):
            missing("GCC, to precompile a header")
        instruments.with_address_checks(builder, built)
        assert (home / f"{headers.HEADER}.gch").is_file()


def test_windows_statuses_and_32_bit_limits():
    found = map(statuses.failure, (0, 3, 0xC0000409, 0xC0000005 - 2**32, 0xC0001234))
    assert list(found) == [None, "3", "SIGABRT", "SIGSEGV", "0xc0001234"]
    assert 4000 << 20 < statuses.memory_cap(2048, 4) < 2**32 < statuses.memory_cap(2048, 8)
