"""Inputs as people type, paste and save them: the right answer, or a clear refusal."""

import io
import random
import re

import pytest
import textbook
from support import find_problem

from leastpath import InputError
from leastpath.format import validation
from leastpath.format.writing import write
from leastpath.problems import catalog
from leastpath.reading import reader
from leastpath.text.errors import reason

CONVEYOR = "3 4 5\n1 3 2 9\n4 7 8 2\n2 5 6 12\n"
FROG = "5 3\n10 30 40 50 20\n"
MAZE = "2 3\n|--\n|+.\n"
SAMPLES = {"conveyor": (CONVEYOR, 5), "frog": (FROG, 30), "maze": (MAZE, 1)}

SAVINGS = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "bare CR": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "no final newline": str.rstrip,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "indented": lambda text: "    " + text.replace("\n", " \n    "),
    "UTF-8 mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "Windows code page": lambda text: ("Bài 1\n" + text.replace(" ", "\u00a0")).encode("cp1258"),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n"),
    "Ctrl-Z at the end": lambda text: text + "\x1a",
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas and spaces": lambda text: text.replace(" ", ", "),
    "CSV": lambda text: text.replace(" ", ",").replace("\n", ",,\n"),
    "semicolons": lambda text: text.replace(" ", ";"),
    "quoted cells": lambda text: re.sub(r"\S+", r'"\g<0>"', text).replace(" ", ","),
    "a title above": lambda text: "Sample Input 1\n\n" + text,
    "a Vietnamese title": lambda text: "Dữ liệu vào 2:\n" + text,
    "a code fence": lambda text: f"```text\n{text}```\n",
    "one line": lambda text: text.replace("\n", " "),
}

ANSWERS = [
    ("conveyor", "2 2 10\n5 8\n6 12\n", -1),
    ("conveyor", "1 1 7\n4\n", 0),
    ("conveyor", "1 2 3\n1 4\n", 1),
    ("conveyor", "1 3 5\n2 1 7\n", 2),
    ("conveyor", f"1 2 {10**18}\n{-(10**18)} {10**18}\n", 1),
    ("frog", "4 1\n1 1000000000 1 1000000000\n", 2999999997),
    ("frog", "3 50\n7 1 9\n", 2),
    ("frog", "1 1\n5\n", 0),
    ("frog", "3 1\n-5 0 -2\n", 7),
    ("frog", "3 1\n\u22125 +0 -02\n", 7),
    ("frog", "5 3\n\n10 30\n40  50\n20\n", 30),
    ("frog", "5 3\n[10, 30, 40, 50, 20]\n", 30),
    ("frog", "2 1\n\uff11\uff10 3\n", 7),
    ("maze", "3 3\n\n|||\n|||\n|||\n", 3),
    ("maze", "1 1\n.\n", 0),
    ("maze", "1 3\n-+-\n", 0),
    ("maze", "2 1\n-\n-\n", 2),
    ("maze", "3 5\n+++.+\n+.+.+\n+.+++\n", 0),
    ("maze", "2 3\n| - -\n| + .\n", 1),
    ("maze", "2 3\n|\u2013\u2013\n|+.\n", 1),
    ("maze", "1 4\n-\u2026\n", 3),
]

REFUSALS = [
    ("maze", "3 2\n|--|+.\n2 3\n\n|--\n|+.\n", "second input seems to begin at line 3"),
    ("frog", FROG + "\n" + FROG, "second input seems to begin at line 4"),
    ("frog", FROG + "Sample Output\n30\n", "line 3: the sample's output"),
    ("frog", "", "empty"),
    ("frog", " \n\n", "empty"),
    ("frog", "5\n", "line 1: .* before K"),
    ("frog", "5 3\n10 30 40 50\n", "line 2: .*5 numbers.* 4"),
    ("frog", "2 1\n10 30 40\n", 'line 2: .*"40"'),
    ("frog", "2 1\n1.5 3\n", 'line 2: .*"1.5"'),
    ("frog", "3 1\n1,500 3\n", 'line 2: .*"1,500"'),
    ("frog", "2 1\n1,000\n", 'line 2: .*"1,000"'),
    ("frog", '3 1\n"1,500",3\n', "line 2"),
    ("frog", "2 1\n1e9 3\n", "line 2: .*all its digits"),
    ("frog", "2 1\n10\u00b2 3\n", "line 2"),
    ("frog", "2 1\n1-2 3\n", 'line 2: .*"1-2"'),
    ("frog", "2 1\n- 3\n", 'line 2: .*"-"'),
    ("frog", "n=4 k=1\n2 1 5 7\n", "line 1"),
    ("frog", "2 0\n1 2\n", "line 1: K is 0"),
    ("frog", "2 1\n1 " + "9" * 30 + "\n", "line 2: H is 9"),
    ("frog", "2 1\n1 " + "9" * 5000 + "\n", "line 2: H is 9"),
    ("frog", f"2 1\n1 {2**64 + 5}\n", "line 2: H is 1844"),
    ("frog", "10000001 1\n1\n", "N is 10000001"),
    ("frog", "2 1\r\r\n\r\r\n1 \x1b[2J\n", r"line 3: .*\\x1b"),
    ("frog", b"PK\x03\x04\x00\x00\x00", "not a text file"),
    ("conveyor", "2 2 1\n1 2\n3 1O\n", 'line 3: .*"1O"'),
    ("conveyor", "3 2 1\n1 2\n3\n5 6\n", "line 3: expected 2 numbers"),
    ("conveyor", "1 3 -1\n3 2 1\n", "D is -1"),
    ("conveyor", "20000 20000 1\n1\n", "20000 x 20000 is too large"),
    ("maze", "3 3\n+++\n++\n+++\n", "line 3: expected 3"),
    ("maze", "2 2\n++\n+#\n", 'line 3: symbol 2 is "#"'),
    ("maze", "2 2\n++\n", "2 rows.* 1"),
    ("maze", "2 2\n++\n++\n++\n", "line 4"),
    ("maze", "3 2\n|--|+.\n", "line 2: expected 2"),
    ("maze", "2 1\n- -\n", "line 2"),
    ("maze", "2000000000 2000000000\n+\n", "2000000000"),
]


def answer(name, text, warn=None):
    extras = catalog.solver(name)
    data = text.encode() if isinstance(text, str) else text
    return extras.solve(*reader.read(data, extras.grammar, warn))


def damaged(rng, text):
    data = bytearray(text.encode())
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        insert = rng.choice([b"", b" ", b"\n", b"-", b"0", b"99", b"+", b"|", b".", b" " * 70])
        data[at : at + rng.randint(0, 2)] = insert if rng.random() < 0.8 else rng.randbytes(2)
    return bytes(data[: rng.randrange(len(data) + 1)] if rng.random() < 0.1 else data)


def plainly(name, data, digits=11):
    """The answer to a text that is beyond doubt, by an independent reading; otherwise None."""
    words = data.split()
    if name == "maze":
        found = re.fullmatch(rb"([1-9]\d?) ([1-9]\d?)\n((?:[-+|.]+\n)+)", data)
        rows = found[3].decode().split() if found else []
        is_whole = found and [len(row) for row in rows] == [int(found[2])] * int(found[1])
        return textbook.maze_cost(rows) if is_whole else None
    if len(words) < 3 or not all(re.fullmatch(rb"-?\d{1,%d}" % digits, word) for word in words):
        return None
    first, second, *rest = map(int, words)
    if name == "frog":
        return textbook.frog_cost(rest, second) if len(rest) == first and second > 0 else None
    if min(first, second) < 1 or rest[0] < 0 or len(rest) != 1 + first * second:
        return None
    return first + second - 2 if len(rest) == 2 or rest[-1] - rest[1] >= rest[0] else -1


def forgiven(name, data):
    """The one reading of an untidy text that was accepted: its values, in order and no others."""
    text = data.decode("cp1258", errors="replace").replace("\u2013", "-").replace("\u2014", "-")
    if name != "maze":
        return plainly(name, " ".join(re.findall(r"-?[0-9]+", text)).encode(), digits=19)
    header = re.match(r"\D*(\d+)\D+?(\d+)", text)
    rows = [
        row for line in text[header.end() :].splitlines() if (row := re.sub(r"[^-+|.]", "", line))
    ]
    if sorted(map(int, header.groups())) != sorted((len(rows), len(rows[0]))):
        rows = text[header.end() :].split()
    assert len("".join(rows)) == int(header[1]) * int(header[2])
    return textbook.maze_cost(rows)


@pytest.mark.usefixtures("either_kernel")
class TestEitherKernel:
    @pytest.mark.parametrize("saving", SAVINGS)
    def test_ordinary_files_read_like_clean_ones(self, saving):
        for name, (text, expected) in SAMPLES.items():
            assert answer(name, SAVINGS[saving](text), warn=pytest.fail) == expected

    @pytest.mark.parametrize(("name", "text", "expected"), ANSWERS)
    def test_answers(self, name, text, expected):
        assert answer(name, text) == expected

    @pytest.mark.parametrize(("name", "text", "words"), REFUSALS, ids=range(len(REFUSALS)))
    def test_refusals(self, name, text, words):
        with pytest.raises(InputError, match=words) as caught:
            answer(name, text)
        assert reason(caught.value).render("vi") != str(caught.value)

    def test_swapped_sizes_are_read_as_drawn_with_a_warning(self):
        warnings = []
        assert answer("maze", "3 2\n|--\n|+.\n", warnings.append) == 1
        assert "2 rows of 3" in warnings[0].render("en")

    def test_numbers_of_every_length_at_every_offset(self):
        grammar, rng = find_problem("conveyor").solver.grammar, random.Random(4)
        for offset in range(70):
            values = [rng.choice([1, -1]) * rng.randrange(10**digits) for digits in range(19)] * 2
            rng.shuffle(values)
            body = "".join(rng.choice([" ", "\r\n", " " * offset + "\t"]) + str(v) for v in values)
            assert reader.read(f"1 38 1{body}".encode(), grammar)[-1].tolist() == values

    @pytest.mark.parametrize("place", [0, 4094, 4095, 4096, 20479, 20480, 24999])
    def test_heights_that_do_not_matter_are_still_checked(self, place):
        cells = ["5"] * 24999 + ["6"]
        assert answer("conveyor", "25000 1 1\n" + "\n".join(cells)) == 24999
        cells[place] = "5x"
        with pytest.raises(InputError, match=f"line {place + 2}:"):
            answer("conveyor", "25000 1 1\n" + "\n".join(cells))

    def test_every_stray_byte_in_a_wide_maze_is_caught(self):
        for byte in set(range(256)) - set(b"+-|."):
            row = bytearray(b"-" * 150)
            row[byte % 150] = byte
            text = b"64 150\n" + (b"+" * 150 + b"\n") * 63 + row + b"\n"
            if byte not in b"\x96\x97\xa6":  # dashes and a bar, in Windows' code page
                with pytest.raises(InputError):
                    answer("maze", text)

    @pytest.mark.parametrize("name", SAMPLES)
    def test_fuzzing_gives_right_answers_or_our_own_error(self, name):
        rng, problem, judged = random.Random(name), find_problem(name), 0
        refused = 0
        for seed in range(1200):
            size = rng.choice([2, 3, 4, 17])
            data = damaged(
                rng,
                write(problem.design.generate(seed, size, None), problem.format.body).decode(),
            )
            expected = plainly(name, data)
            try:
                found = answer(name, data)
            except InputError:
                assert expected is None, data
                refused += 1
            else:
                assert found == (expected if expected is not None else forgiven(name, data)), data
                judged += expected is not None
        assert judged > 10
        assert refused > 500


def test_long_input_reads_alike_from_a_stream_and_a_file(tmp_path):
    grammar, text = find_problem("frog").solver.grammar, b"9000000 1\n" + b"1 " * 9_000_000
    (tmp_path / "long").write_bytes(b"skipped" + text)
    with (tmp_path / "long").open("rb") as stream:
        stream.read(7)
        assert bytes(reader.load(stream, grammar)) == text
    assert bytes(reader.load(io.BytesIO(text), grammar)) == text


def test_a_header_past_the_limits_is_refused_before_the_rest_is_read():
    stream = io.BytesIO(b"100000 100000\n" + b"+" * 10**6)
    with pytest.raises(InputError, match="too large"):
        reader.load(stream, find_problem("maze").solver.grammar)
    assert stream.tell() == reader.FIRST_READ


class Endless(io.RawIOBase):
    def __init__(self, head, unit):
        self.rest, self.unit, self.given = head, unit * 4096, 0

    def readable(self):
        return True

    def readinto(self, target):
        self.rest = self.rest or self.unit
        count = min(len(target), len(self.rest))
        target[:count], self.rest = self.rest[:count], self.rest[count:]
        self.given += count
        return count


@pytest.mark.parametrize(
    ("name", "head", "unit", "words"),
    [
        ("frog", b"5 3\n", b"1\n", "line 1: this line promises 5 values"),
        ("frog", b"5 3\n", b"1", "promises 5 values"),
        ("frog", b"Input\n5, 3\n", b"1 ", "promises 5 values"),
        ("frog", b"", b"1", "does not start with N K"),
        ("conveyor", b"", b"\n", "does not start with M N D"),
        ("maze", b"2 2\n", b"+", "promises 4 values"),
    ],
)
def test_an_endless_input_is_refused_early(name, head, unit, words):
    problem, stream = find_problem(name), Endless(head, unit)
    with pytest.raises(InputError, match=words):
        reader.load(io.BufferedReader(stream), problem.solver.grammar)
    assert stream.given < 20 << 20
    data = io.BufferedReader(Endless(head, unit)).read(validation.longest_file(problem.format) + 1)
    assert len(data) < 20 << 20
    assert "longer than" in list(validation.breaches(data, problem.format))[-1].render("en")
