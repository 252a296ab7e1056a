"""The window's four jobs from start to end in a real browser, and its guards."""

import http.client
import json
import signal
import socket
import time
import tomllib
import zipfile
from urllib.parse import urlsplit

import classroom
import openpyxl
import psutil
import pytest
from classroom import SUM, task
from support import ROOT, contents, lay_out, need_compiler_for, posix_only, run
from window import await_idle, browse_to, drop, saved, served, visiting

from leastpath.app import recent

MARKUP = "<img src=x onerror=alert(1)>"
WRONG_C = '#include <stdio.h>\nint main(void) {\n  long long a, b;\n  scanf("%lld %lld", &a, &b);\n'
WRONG_C += '  printf("%lld", a - b);\n}\n'


def table_of(tab):
    rows = tab.locator("#scores tbody tr").all()
    return {cells[1]: cells[2:] for row in rows if (cells := row.locator("td").all_inner_texts())}


def test_grade_a_class(browser, tmp_path):
    need_compiler_for("a.c")
    need_compiler_for("a.pas")
    tasks = classroom.task(tmp_path / "Bài thi" / "ADD").parent
    programs = {
        "An/add.c": WRONG_C,
        "Bưởi & Co/ADD.pas": classroom.PASCAL.format("int64", "+"),
        "Chi/add.py": f"print({MARKUP!r})",
        "Dũng/add.docx": "",
    }
    home = lay_out(tmp_path / "Lớp 10A", programs)
    with served(tmp_path) as window, visiting(browser, window.address, locale="vi-VN") as tab:
        assert tab.is_disabled("#grade")
        browse_to(tab, "tasks", "Bài thi")
        browse_to(tab, "submissions", "Lớp 10A")
        assert all(s in tab.inner_text("#survey") for s in ("ADD.INP", "4 học sinh", "add.docx"))
        tab.get_by_role("button", name="Chấm", exact=True).click()
        sheet = openpyxl.load_workbook(saved(tab, "#save-xlsx", tmp_path)).worksheets[0]
        students = json.loads(run("grade", home, tasks, "--json").out)["students"]
        totals = {each["name"]: each["total"] for each in students}
        assert {row[1]: row[-1] for row in list(sheet.values)[1:]} == totals
        await_idle(tab)
        assert {name: int(row[-1]) for name, row in table_of(tab).items()} == totals
        tab.click("#scores tr:has-text('Chi') a")
        tab.click(".tests summary >> nth=0")
        assert MARKUP in tab.inner_text(".tests") and tab.locator("img").count() == 0
        tab.click("#back")
        tab.click("#scores tr:has-text('An') a")
        tab.click("#explain")
        assert "a - b" in tab.inner_text(".faulty")
        await_idle(tab)
        tab.click("#back")
        for kind, has_fix in (("pages", True), ("hints", False)):
            with zipfile.ZipFile(saved(tab, f"#save-{kind}", tmp_path)) as pages:
                assert (b"a + b" in pages.read("An.html")) == has_fix
        lay_out(home, {"Chi/add.py": classroom.SUM, "An/add.c": ""})
        tab.select_option("#scope", "student:Chi")
        tab.click("#again")
        assert tab.inner_text("#changes") == "Chi, ADD: 0 → 2"
        await_idle(tab)
        marks = table_of(tab)
        assert marks["An"][0].split() == ["0", "WA"]
        tab.click("text=English")
    with served(tmp_path) as window, visiting(browser, window.address, locale="vi-VN") as tab:
        tab.click("#recent a")
        assert tab.inner_text("h1") == "Scores: Lớp 10A"
        assert [row[-1] for row in table_of(tab).values()] == [row[-1] for row in marks.values()]
        tab.emulate_media(media="print")
        assert (tab.is_visible("#scores"), tab.is_visible("nav")) == (True, False)


def held(tmp_path):
    """A class whose second program runs until the file `go` is there, and first says its id."""
    sign, go = tmp_path / "id", tmp_path / "go"
    text = f"import os\nprint(os.getpid(), file=open({str(sign)!r}, 'w'), flush=True)\n"
    text += f"while not os.path.exists({str(go)!r}): pass\n{classroom.SUM}"
    classroom.task(tmp_path / "ADD", TimeLimit=100)
    return lay_out(tmp_path / "class", {"An/add.py": classroom.SUM, "Bi/add.py": text})


def id_of_held(tmp_path):
    for _ in range(6000):
        if (tmp_path / "id").exists() and (text := (tmp_path / "id").read_text()):
            return int(text)
        time.sleep(0.02)
    pytest.fail("the program never ran")


def test_a_dropped_zip_fills_in_and_can_be_stopped_and_resumed(browser, tmp_path):
    archive = classroom.zipped(held(tmp_path), tmp_path / "lớp.zip")
    with served(tmp_path) as window:
        with visiting(browser, f"{window.address}") as tab:
            tab.goto(f"{window.address}?tasks=ADD")
            drop(tab, ".drop >> nth=1", "lớp.rar", b"")
            assert "Only a zip" in tab.inner_text(".drop .error >> nth=1")
            drop(tab, ".drop >> nth=1", archive.name, archive.read_bytes())
            tab.click("#grade")
            process = id_of_held(tmp_path)
        with visiting(browser, window.address) as tab:  # the job outlives its tab
            tab.click("#status a")
            tab.click("#scores .won a")
            tab.click(".tests summary >> nth=0")
            assert "1 2" in tab.inner_text(".tests details[open]")
            tab.click("#back")
            tab.click("#stop")
            await_idle(tab)
            assert not psutil.pid_exists(process)
            assert (table_of(tab)["Bi"][0], tab.locator("#save-xlsx").count()) == ("…", 0)
            assert tab.request.get(f"{tab.url}/save/xlsx").status == 400
            lay_out(tmp_path, {"go": ""})
            tab.click("#go-on")
            tab.wait_for_selector("#save-xlsx")
            assert [row[-1] for row in table_of(tab).values()] == ["2", "2"]


def test_check_a_program(browser, tmp_path):
    need_compiler_for("a.c")
    classroom.declared(tmp_path / "ADD", "tests = 5")
    with served(tmp_path) as window, visiting(browser, window.address) as tab:
        tab.click("text=Check my program")
        assert "stone" in tab.frame_locator("iframe >> nth=0").locator("body").inner_text()
        with tab.expect_navigation():
            browse_to(tab, "folder", "ADD")
        drop(tab, ".drop", "bài.C", WRONG_C.replace("\n", "\r\n").encode("utf-16"))
        assert tab.inner_text("#verdict").startswith("WA")
        assert "On this input" in tab.inner_text("#example")
        assert "a - b" in tab.inner_text("#result .faulty")
        assert "a + b" not in tab.content()
        tab.click("#show-fix")
        assert "a + b" in tab.inner_text(".diff")
        for typed, answer in (("7 5", "12"), ("0 5", "1 <= A")):
            tab.fill("#input", typed)
            tab.click("#run")
            assert answer in tab.inner_text("#answer")
        assert tab.inner_text("#output pre") == "-5"
        tab.fill("#source", WRONG_C.replace("a - b", "a + b"))
        tab.click("#check")
        assert tab.inner_text("#verdict").startswith("AC")
        lay_out(tmp_path, {"mine.py": "print("})
        with tab.expect_navigation():
            browse_to(tab, "file", "mine.py")
        assert tab.inner_text("#verdict").startswith("CE")
        lay_out(tmp_path, {"mine.py": "print(0)"})  # edited elsewhere
        tab.click("#check")
        assert tab.inner_text("#verdict").startswith("WA")


def test_set_a_problem(browser, tmp_path):
    with served(tmp_path) as window, visiting(browser, window.address) as tab:
        tab.click("text=Set a problem")
        tab.fill("#name", "TICH")
        tab.click("#create")
        file = tmp_path / "TICH" / "problem.toml"
        tab.wait_for_selector("#sample .fresh")
        comments = [line for line in file.read_text().splitlines() if line.startswith("#")]
        tab.fill("#input", "X Y")
        tab.fill("#bounds", "1 <= X <= 99")
        assert "Y" in tab.inner_text("#fault-bounds .error:has-text('bound')")
        tab.fill("#bounds", "2 <= X, Y <= 99")
        assert "N" in tab.inner_text("#fault-bounds-1 .error")
        fields = {"bounds-1": "X <= 9", "tests": "5", "statement": "# Product\n\nPrint $X Y$."}
        fields["solution"] = "x, y = map(int, input().split())\nprint(x * y)"
        for name, text in fields.items():
            tab.fill(f"#{name}", text)
        answer = tab.inner_text(".fresh #sample-answer pre")
        x, y = map(int, tab.inner_text("#sample-input").split())
        assert int(answer) == x * y
        tab.reload()
        assert (tab.input_value("#input"), tab.inner_text("#saved")) == ("X Y", "Not saved yet")
        tab.click("#verify")
        assert tab.inner_text("#verified") == "The problem is ready."
        assert tomllib.loads(file.read_text())["bounds"] == ["2 <= X, Y <= 99"]
        assert [line for line in file.read_text().splitlines() if line.startswith("#")] == comments
        tab.click("summary:has-text('Export')")
        tab.fill("#destination", "out")
        tab.click("#export")
        assert "5 tests" in tab.inner_text("#exported")
        assert len(contents(tmp_path / "out" / "TICH")) == 11
        tab.click("#handout")
        assert tab.frame_locator("#paper").locator("h1").inner_text() == "Product"
        file.write_text(outside := file.read_text().replace("seconds = 1", "seconds = 3"))
        tab.fill("#megabytes", "64")
        tab.click("#save")
        assert "changed outside" in tab.inner_text("#outcome .error")
        assert file.read_text() == outside
        with tab.expect_navigation():
            tab.click("#reload")
        assert tab.input_value("#seconds") == "3"


def test_step_through_a_route_and_grade_the_sample(browser, tmp_path):
    with served(tmp_path) as window, visiting(browser, window.address) as tab:
        tab.click("text=Jump to the last stone")
        tab.fill("#input", "3 1\n1 5 x")
        tab.click("#solve")
        assert "line 2" in tab.inner_text(".card .error").lower()
        tab.fill("#input", "3 1\n1 5 2")
        tab.click("#solve")
        frame = tab.frame_locator("iframe")
        assert "7" in frame.locator("#headline").inner_text()
        frame.locator("#next").click()
        assert frame.locator("#counter").inner_text() == "1 / 2"
        tab.click(".tabs >> text=Maze")
        tab.click("#generate")
        assert len(tab.input_value("#input").splitlines()[1]) <= 8
        assert "spells" in frame.locator("#headline").inner_text()
        tab.goto(window.address)
        tab.click("#sample")
        tab.click("#grade")
        tab.wait_for_selector("#save-xlsx")
        await_idle(tab)
        totals = [float(row[-1]) for row in table_of(tab).values()]
        assert (len(totals), totals[0], totals[-1]) == (6, 15, 0)


def ask(address, path="", method="GET", **headers):
    place = urlsplit(address)
    connection = http.client.HTTPConnection(place.hostname, place.port, timeout=60)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, place.path + path, headers=named)
    response = connection.getresponse()
    return response.status, response.read().decode()


def test_it_answers_only_its_own_user(tmp_path):
    with served(tmp_path, PATH="") as window:
        address, place = window.address, urlsplit(window.address)
        status, page = ask(address)
        assert (status, "g++ was not found" in page) == (200, True)
        listening = psutil.Process(window.pid).net_connections()
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
        root = f"http://{place.netloc}/"
        for path in ("", "static/app.js", "browse", "x" * 32 + "/", place.path[1:-2] + "/"):
            assert ask(root, path)[0] == 403
        strangers = [
            {"Host": f"example.invalid:{place.port}"},
            {"Origin": "http://example.invalid"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
            {"Sec_Fetch_Site": "same-site"},
        ]
        for headers in strangers:
            assert ask(address, "quit", "POST", **headers)[0] == 403
        assert ask(address, "upload?name=a.zip", "PUT", Content_Length=str(600 << 20))[0] == 413
        status, kept = ask(address, "upload?name=../../a.zip", "PUT")
        assert (status, kept.endswith("_a.zip"), "/uploads/" in kept) == (200, True, True)
        assert ask(address, "?tasks=%3Cb%3E&submissions=x")[1].count("<b>leastpath") == 1
        assert "&lt;b&gt;" in ask(address, "?tasks=%3Cb%3E&submissions=x")[1]
        assert (ask(address, "class/absent")[0], ask(address, "set/edit?folder=no")[0]) == (
            404,
            400,
        )
        with served(tmp_path) as second:
            assert (second.address, second.wait(60)) == (address, 0)
    with served(tmp_path) as later:
        assert urlsplit(later.address).path != place.path


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("app", "--no-browser", "--port", port, XDG_STATE_HOME=str(tmp_path))
    assert (done.returncode, f"port {port}" in done.err) == (2, True)


@pytest.mark.parametrize("way", ["quit", pytest.param("ctrl-c", marks=posix_only)])
def test_ending_leaves_no_process(way, tmp_path):
    held(tmp_path)
    with served(tmp_path) as window:
        assert ask(window.address, "class?tasks=ADD&submissions=class", "POST")[0] == 303
        process = id_of_held(tmp_path)
        family = psutil.Process(window.pid).children(recursive=True)
        if way == "quit":
            assert "is closed" in ask(window.address, "quit", "POST")[1]
        else:
            window.send_signal(signal.SIGINT)
        assert window.wait(60) == (0 if way == "quit" else 130)
    assert process in [each.pid for each in family]
    assert not any(each.is_running() for each in family)


def test_an_old_task_becomes_a_problem(browser, tmp_path):
    lay_out(
        task(tmp_path / "ADD", [(f"{a} {a % 7}", str(a + a % 7)) for a in range(1, 30, 4)]),
        {"ADD.py": SUM},
    )
    with served(tmp_path) as window, visiting(browser, window.address) as tab:
        tab.click("text=Set a problem")
        browse_to(tab, "task", "ADD")
        tab.click("#adopt")
        assert 'scoring = "themis"' in tab.inner_text("#adopted pre")
        tab.click("#open")
        assert tab.input_value("#input").strip() == "A B"
        tab.click("#verify")
        tab.wait_for_selector("#verified.good")
        assert "mutants of solution.py" in tab.inner_text(".findings")
    assert (tmp_path / "ADD-2" / "Test08" / "ADD.INP").is_file()


def test_a_class_that_an_earlier_release_kept_opens_whole():
    home = ROOT / "tests" / "frozen" / "window-1"
    (entry,) = recent.entries(home)
    results = recent.results(home, entry)
    assert [(each.name, each.total) for each in results.students] == [("An", 2), ("Bình", 1)]
    report = results.students[1].marks["ADD"].report
    assert (report.counterexample.test, report.fix.lines) == ("Test01", (2,))
