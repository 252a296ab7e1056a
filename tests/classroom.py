"""A class of 40 with three problems, as untidy as real ones, and the scores that it should get."""

import unicodedata
import zipfile

from support import contents, lay_out, need_compiler_for, shipped

SETTINGS = 'format = 1\ninput = "A B"\nbounds = ["1 <= A, B <= 10^10"]\n'
SETTINGS += '[[subtasks]]\npoints = 40\nbounds = ["A, B <= 100"]\n[[subtasks]]\npoints = 60\n'
C = '#include <stdio.h>\nint main(void) {{ {} a, b; scanf("{}", &a, &b); {} }}\n'
WIDE = ("long long", "%lld %lld")
PASCAL = "var a, b: {}; begin read(a, b); writeln(a {} b) end.\n"
JAVA = """import java.util.*;
class M { public static void main(String[] x) {
    Scanner s = new Scanner(System.in); System.out.println(s.nextLong() + s.nextLong()); } }"""
PYTHON = "a, b = map(int, input().split())\nprint({})\n"
WHOLE = 'printf("%lld", a + b);'
ADD = [
    ("c", C.format(*WIDE, WHOLE), "AC", 100),
    ("cpp", C.format("int", "%d %d", 'printf("%d", a + b);'), "WA", 40),
    ("py", PYTHON.format("a + b"), "AC", 100),
    ("pas", PASCAL.format("int64", "+"), "AC", 100),
    ("cpp", "this is <b>not</b> C++", "CE", 0),
    ("cpp", C.format(*WIDE, "for (volatile int w; a > 100; w = 0) {} " + WHOLE), "TLE", 40),
    ("cpp", C.format(*WIDE, 'for (;;) puts("a long line that never stops coming");'), "OLE", 0),
    ("cpp", C.format(*WIDE, WHOLE + "return 3;"), "RE", 0),
    ("java", JAVA, "AC", 100),
    ("cpp", C.format(*WIDE, r'printf(" %lld \r\n\n", a + b);'), "AC", 100),
    ("cpp", C.format(*WIDE, 'printf("%lld", a * b);'), "WA", 0),
    ("cpp", C.format(*WIDE, 'printf("Tong: ");' + WHOLE), "WA", 0),
    ("cpp", C.format(*WIDE, "if (a > 100) __builtin_trap();" + WHOLE), "RE", 40),
    ("cpp", C.format(*WIDE, "a += a > 100;" + WHOLE), "WA", 40),
]
# One student each is enough for the two that take seconds to judge.
ADD += [each for each in ADD if each[0] != "java" and each[2] != "TLE"] * 3
DIFF = [
    ("py", PYTHON.format("a - b"), "AC", 1.5),
    ("pas", PASCAL.format("longint", "-"), "AC", 1.5),
    ("py", PYTHON.format("abs(a - b)"), "WA", 1),
]
NAMES = [
    "007",
    "=1+1",
    "Nguyễn Văn Đạt",
    "Lê & 'Hoa'",
    *(f"10A-{number:02}" for number in range(36)),
]


def problems(folder):
    """ADD is a coach's folder, and DIFF a Themis task. The third problem is the frog."""
    from leastpath.model import themis

    exam = {
        "Name": "DIFF",
        "InputFile": "DIFF.INP",
        "OutputFile": "DIFF.OUT",
        "Mark": 0.5,
        "TimeLimit": 5,
    }
    files = {
        "ADD/problem.toml": SETTINGS,
        "ADD/solution.c": ADD[0][1],
        "Bai 2/Settings.cfg": themis.settings(exam, []),
    }
    for number, (a, b) in enumerate([(5, 3), (7, 7), (1, 9)]):
        files |= {
            f"Bai 2/test{number}/diff.inp": f"{a} {b}\r\n",
            f"Bai 2/test{number}/Diff.Out": str(a - b),
        }
    return lay_out(folder, files)


def submissions(folder, suffixes=("c", "cpp", "py", "pas", "java"), count=40):
    """Returns each student's verdict and score for each task."""
    frogs = [
        ("cpp", shipped("frog", name)[0].read_text(), *result)
        for name, result in (("solution.cpp", ("AC", 100)), ("wrong/overflow.cpp", ("WA", 40)))
    ]
    expected = {}
    for index, name in enumerate(NAMES[:count]):
        home = folder / (unicodedata.normalize("NFD", name) if index == 2 else name)
        lay_out(home, {"ADD.exe": "", "ADD.INP": "1 1", "add.cpp.bak": "", "$History/ADD.cpp": ""})
        expected[name] = {}
        for task, programs in (("ADD", ADD), ("DIFF", DIFF), ("FROG", frogs)):
            suffix, text, *result = programs[index % len(programs)]
            is_given = suffix in suffixes and index % 11 != len(task) + 6
            expected[name][task] = tuple(result) if is_given else None
            file = [
                f"{task}.{suffix}",
                f"{task.lower()}.{suffix}",
                f"bai lam/{task.title()}.{suffix.upper()}",
            ][index % 3]
            lay_out(home, {file: text} if is_given else {})
    return expected


def zipped(folder, archive, wrapper=""):
    with zipfile.ZipFile(archive, "w") as target:
        for name, data in contents(folder).items():
            target.writestr(wrapper + name, data)
    return archive


def results(document):
    return {
        student["name"]: {
            task: each and (each["verdict"], each["score"])
            for task, each in student["results"].items()
        }
        for student in document["students"]
    }


SUM = PYTHON.format("a + b")
WITH_FILES = "import sys\nsys.stdin, sys.stdout = open('{0}.INP'), open('{0}.OUT', 'w')\n"


def task(folder, pairs=(("1 2", "3"), ("4 4", "8")), **settings):
    """A Themis task named for its folder, saved as on Windows."""
    from leastpath.model import themis

    name, files = folder.name, {}
    for number, pair in enumerate(pairs, start=1):
        for side, text in zip(("INP", "OUT"), pair, strict=True):
            files[f"Test{number:02}/{name}.{side}"] = f"{text}\n".replace("\n", "\r\n")
    if settings:
        files["Settings.cfg"] = themis.settings({"Name": name, **settings}, [])
    return lay_out(folder, files)


def declared(folder, top="", **files):
    """ADD, with `top` among its keys. A file's name has _ for its dot."""
    named = {name.replace("_", "."): text for name, text in files.items()}
    return lay_out(folder, {"problem.toml": f"{top}\n{SETTINGS}", "solution.py": SUM} | named)


def checked(problem, name, text, **options):
    """The report on a program, which is put beside the problem."""
    from leastpath.actions import check

    need_compiler_for(name)
    program = lay_out(problem.parent / "programs", {name: text}) / name
    return check.check(check.Request(str(problem), str(program), **{"fix_seconds": 0} | options))


def graded(home, *problems, **options):
    from leastpath.actions import grade

    return grade.grade(grade.Request(str(home), tuple(map(str, problems)), **options))


def scores(results):
    """By student, of a class with one task."""
    marks = {each.name: next(iter(each.marks.values())) for each in results.students}
    return {name: mark and mark.score for name, mark in marks.items()}
