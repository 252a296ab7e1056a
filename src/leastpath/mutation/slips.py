"""The small edits that undo ordinary slips."""

import re
from collections.abc import Iterator
from itertools import combinations

from leastpath.mutation import arithmetic, idioms
from leastpath.mutation.code import ARITHMETIC, ASSIGNS, END, TYPES, Code, Span
from leastpath.mutation.edit import Change, Edit, replacing, single
from leastpath.mutation.variables import Rivals

TWIN_REACH = 20  # tokens
_SIGNS: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 2, "!=": 4, ">=": 3},
    "<=": {"<": 1, ">=": 2, "==": 3, ">": 3},
    ">": {">=": 1, "<": 2, "!=": 4, "<=": 3},
    ">=": {">": 1, "<=": 2, "==": 3, "<": 3},
    "==": {"!=": 2, "<=": 2.4, ">=": 2.4, "<": 4, ">": 4},
    "!=": {"==": 2, "<": 3, ">": 3},
    "+": {"-": 2, "*": 3.5},
    "-": {"+": 2},
    "*": {"+": 3.5, "/": 4},
    "/": {"%": 3, "*": 4, "//": 1.5},
    "//": {"/": 2, "%": 3},
    "%": {"/": 3, "//": 3},
    "=": {"+=": 2.2, "==": 2.2, "-=": 4},
    "+=": {"=": 2.2, "-=": 2, "*=": 4},
    "-=": {"+=": 2, "=": 3},
    "*=": {"+=": 3, "=": 4},
    "++": {"--": 2},
    "--": {"++": 2},
    "&&": {"||": 1.8},
    "||": {"&&": 1.8},
    "&": {"&&": 3, "|": 3},
    "|": {"&": 3},
    "^": {"**": 3},
}
_IN_PASCAL = {"==": "=", "!=": "<>", "%": "mod", "//": "div", "&&": "and", "||": "or"}
_FAMILIES = (
    "min max|Min Max|fmin fmax|min_element max_element|front back|push_front push_back"
    "|pop_front pop_back|emplace_front emplace_back|begin rbegin|first second|fi se|break continue"
    "|true false|True False|lower_bound upper_bound|bisect_left bisect_right|greater less|any all"
    "|floor ceil round trunc|append appendleft|pop popleft|addFirst addLast|offerFirst offerLast"
    "|pollFirst pollLast|peekFirst peekLast|floorKey ceilingKey|set multiset|and or|read readln"
    "|write writeln|print println|to downto|inc dec|next nextLine|strip rstrip lstrip"
    "|abs fabs llabs"
    "|tolower toupper|lower upper|isalpha isalnum|stack queue|eof seekeof eoln seekeoln|find rfind"
)
_WORDS = {word: family.split() for family in _FAMILIES.split("|") for word in family.split()}
# What these are given names a file or a command, so it is never edited.
_OUTSIDE = re.compile(
    r"(?i)\w*open\w*|system|exec\w*|spawn\w*|remove|unlink|rename|assign|erase|rm\w+|run|call"
    r"|[io]?fstream|File\w*|Path\w*|PrintWriter|PrintStream|ProcessBuilder|kill\w*"
)
_PRINTERS = ("printf", "fprintf", "format", "print", "write", "writeln", "println", "join")


def edits(code: Code) -> Iterator[Edit]:
    rivals = Rivals(code)
    for index, token in enumerate(code.tokens):
        if _is_outside(code, index):
            continue
        if token.kind == "sign" or token.word in _IN_PASCAL.values():
            yield from _signs(code, index)
        elif token.kind == "number":
            yield from _numbers(code, index)
            yield from rivals.for_number(index)
        elif token.kind == "string":
            yield from _strings(code, index)
        elif token.kind == "name":
            yield from rivals.edits(index)
        yield from _words(code, index)
        yield from idioms.at_token(code, index)
        if token.word == "define" and token.in_macro:
            yield from _guarded_macro(code, index)
        if token.word in ("(", "["):
            yield from _brackets(code, index)
    for operands in code.sums:
        if not _is_outside(code, operands[0].first):
            yield from arithmetic.edits(code, operands)
            yield from idioms.of_sum(code, operands)
    yield from rivals.exchanges([at for at in range(len(code.tokens)) if not _is_outside(code, at)])


def _guarded_macro(code: Code, index: int) -> Iterator[Edit]:
    """With brackets round its body, and round each use of an argument."""
    has_arguments = (
        code.word(index + 2) == "(" and code.at(index + 1).end == code.at(index + 2).start
    )
    first, end = code.skip(index + 2) if has_arguments else index + 2, code.until(index, END)
    body = range(first, end)
    if any(code.word(at) in (*ARITHMETIC, "?") for at in body) and all(
        code.at(at).kind != "keyword" for at in body
    ):
        names = {code.source(*part) for part in code.parts(index + 2)} if has_arguments else set()
        changes = [
            replacing(code, at, at, f"({code.word(at)})")
            for at in body
            if code.word(at) in names and (code.word(at - 1), code.word(at + 1)) != ("(", ")")
        ]
        text = Edit(0, "", tuple(changes)).applied(
            code.source(first, end - 1), code.at(first).start
        )
        new = text if code.partners.get(first) == end - 1 else f"({text})"
        yield single(code, 1.5, "macro", first, end - 1, new)


def _is_outside(code: Code, index: int) -> bool:
    """Whether it is, or is in, a call that may touch files or run commands by name."""
    while index >= 0 and code.word(index) != "{":
        if code.word(index) == "(" and (
            _OUTSIDE.fullmatch(code.word(index - 1)) or code.word(index - 2).endswith("stream")
        ):
            is_member = code.word(index - 2) == "." and code.word(index - 1) in (
                "remove",
                "assign",
                "erase",
            )
            if not is_member or code.word(index - 3) == "os":
                return True
        index = code.parents[index]
    return False


def _signs(code: Code, index: int) -> Iterator[Edit]:
    word, family = code.word(index), code.family
    if family == "pascal":
        word = {own: usual for usual, own in _IN_PASCAL.items()}.get(word, word)
    is_declaration = family == "c" and code.is_declared(index - 1)
    for new, cost in _SIGNS.get(word, {}).items():
        if (new in ("//", "**") and family == "c") or (word == "=" and is_declaration):
            continue
        if word == "=" and (new == "==") != (next(code.callers(index), "") in ("if", "while")):
            continue
        new = _IN_PASCAL.get(new, new) if family == "pascal" else new
        new = f" {new} " if new.isalpha() and code.text[code.at(index).end] != " " else new
        yield single(code, cost, "sign", index, index, new)
        if cost == 1 and (twin := _twin(code, index)):
            yield Edit(
                1.9, idioms.KIND, tuple(replacing(code, at, at, new) for at in (index, twin))
            )
    if word in ("!", "-") and code.operand_end(index) is not None:
        yield single(code, 2.5, "sign", index, index, "")
    if (word == ";" and family != "python" and code.word(index + 1) in ("{", "begin")) or (
        word == ";" and code.word(index - 1) in ("do", "then")
    ):
        if code.word(index - 1) in (")", "do", "then"):
            yield single(code, 1, "flow", index, index, "")
    elif (
        word == ";"
        and code.word(index - 1) == ")"
        and code.word(code.partners.get(index - 1, 0) - 1) in ("for", "if", "while")
    ):
        yield single(code, 1, "flow", index, index, "")
    if word == "/" and family == "c":
        yield single(code, 2.4, "sign", index, index, "* 1.0 /")
    if word in ("&&", "||"):
        yield from _conditions(code, index)


def _twin(code: Code, index: int) -> int | None:
    """The same test against 0 soon after: a slip in the rows' is repeated in the columns'."""
    following = range(index + 1, min(index + TWIN_REACH, len(code.tokens)))
    twins = (at for at in following if code.word(at) == code.word(index))
    return next((at for at in twins if code.word(at + 1) == code.word(index + 1) == "0"), None)


def _conditions(code: Code, index: int) -> Iterator[Edit]:
    """Drop what is on one side of an `and` or an `or`."""
    stops = ("&&", "||", "and", "or", ";", ":", "?", ",", "then", "do", "else", "for", END)
    last = code.until(index + 1, *stops) - 1
    yield Edit(3.2, "operand", (Change(code.at(index - 1).end, code.at(last).end, ""),))
    first = index
    starts = (*stops, *ASSIGNS[1:], "(", "if", "elif", "while", "until", "return", "")
    while code.word(first - 1) not in starts:
        first = min(code.partners.get(first - 1, first - 1), first - 1)
    yield Edit(3.2, "operand", (Change(code.at(first).start, code.at(index + 1).start, ""),))


def _numbers(code: Code, index: int) -> Iterator[Edit]:
    word = code.word(index)
    if re.fullmatch(r"1[eE]-\d+|0\.0+1", word):
        yield from (single(code, 3, "number", index, index, new) for new in ("1e-9", "1e-12"))
    if not (found := re.fullmatch(r"(\d{1,4})([lL]*)", word)):
        return
    value, suffix = int(found[1]), found[2]
    options = {value + 1: 2.2, value - 1: 2.2} if value < 300 else {}
    options |= {0: 3, 1: 3, 2 * value: 3.5}
    options |= {1 - value: 1.6} if value < 2 else {}
    if 1 <= value <= 5 and (
        code.word(index - 1) == ":" or {"setprecision", "round"} & {*code.callers(index)}
    ):
        options[9] = 1.5
    for new, cost in options.items():
        if new != value and not (new < 0 and code.word(index - 1) in ARITHMETIC):
            yield single(code, cost, "number", index, index, f"{new}{suffix}")
    if (
        value < 2
        and code.word(index - 1) in ("=", ":=")
        and code.word(index + 1) in (";", ",", END)
    ):
        huge = {"python": "10**18", "pascal": "1000000000000000000"}.get(
            code.family, "(long) 1e18" if code.language == "java" else "1e18"
        )
        for new_text in (f"-{huge}", huge, "-2000000000", "2000000000"):
            yield single(code, 3.4, "number", index, index, new_text)


def _strings(code: Code, index: int) -> Iterator[Edit]:
    """Single characters, and what is printed."""
    word, caller = code.word(index), next(code.callers(index), "")
    is_printed = (
        caller in _PRINTERS
        or code.word(index - 1) == "<<"
        or (code.word(index + 1), code.word(index + 2)) in ((".", "join"), (".", "format"))
    )
    news = []
    if (len(word) == 3 and code.word(index - 1) not in ("=", ":=")) or (
        len(word) == 3 and code.family == "pascal"
    ):
        letters = {
            token.word[1]
            for token in code.tokens
            if token.kind == "string" and len(token.word) == 3
        }
        news += [
            f"{word[0]}{letter}{word[0]}" for letter in sorted(letters)[:8] if letter not in "'\"\\"
        ]
    if is_printed or caller in ("scanf", "fscanf"):
        news += [
            re.sub(r"%(l|I64)?[di]", "%lld", word),
            re.sub(r"%f", "%lf", word),
            word.replace("%c", " %c"),
        ]
        news += [re.sub(r"\.\d(l?f)", r".9\1", word), word.replace("%lld", "%d")]
    if is_printed:
        news += [
            word.upper() if "\\" not in word and "%" not in word and word[0] in "'\"" else word,
            word[:-1] + " " + word[-1],
        ]
        if word[0] == '"' or code.family != "c":
            news.append(word[0] * 2)
    yield from (single(code, 2.4, "string", index, index, new) for new in news if new != word)


def _words(code: Code, index: int) -> Iterator[Edit]:
    word = code.word(index)
    if (word in ("begin", "set") and code.family != "c") or (
        word in ("and", "or") and code.family == "pascal"
    ):
        return
    for new in _WORDS.get(word, ()):
        if new != word:
            yield single(code, 1.5, "word", index, index, new)
    if word in ("and", "or"):
        yield from _conditions(code, index)
    if word == "not":
        yield Edit(2.5, "sign", (Change(code.at(index).start, code.at(index + 1).start, ""),))
    if word in ("if", "while") and not (
        code.family == "python" and code.word(index - 1) not in (END, "")
    ):
        changes = [replacing(code, index, index, "while" if word == "if" else "if")]
        if code.family == "pascal":
            end = code.until(index, "then", "do")
            changes.append(replacing(code, end, end, "do" if word == "if" else "then"))
        yield Edit(4.5 if word == "if" else 5, "flow", tuple(changes))
    if word == "elif" or (word, code.word(index + 1)) == ("else", "if"):
        new = {"python": "if", "pascal": "; if"}.get(code.family, "if")
        yield single(code, 3, "flow", index, index + (word == "else"), new)
    if word == "if" and code.word(index - 1) in (END, ";", "}") and code.family != "pascal":
        yield single(
            code, 4, "flow", index, index, "elif" if code.family == "python" else "else if"
        )


def _brackets(code: Code, index: int) -> Iterator[Edit]:
    if index not in code.partners or (
        code.word(index - 1) in ("for", "if", "while") and code.family == "c"
    ):
        return
    last, parts = (
        code.partners[index],
        [part for part in code.parts(index) if part.first <= part.last],
    )
    if code.word(index) == code.word(last + 1) == "[" and last + 1 in code.partners:
        parts = [Span(index + 1, last - 1), Span(last + 2, code.partners[last + 1] - 1)]
    for one, other in combinations(parts, 2) if len(parts) < 5 else ():
        if code.word(index - 1) not in ("min", "max") and "string" not in (
            code.at(one.first).kind,
            code.at(other.first).kind,
        ):
            yield Edit(
                2.3,
                "swap",
                (
                    replacing(code, *one, code.source(*other)),
                    replacing(code, *other, code.source(*one)),
                ),
            )
    if (
        code.word(index) == "("
        and code.word(index + 1) in TYPES
        and code.at(index - 1).kind == "sign"
    ):
        yield Edit(
            2.5, "operand", (Change(code.at(index).start, code.at(last + 1).start, ""),)
        )  # a cast
    if code.word(index) != "(" or code.at(index - 1).kind != "name":
        return
    if code.word(index - 2) == ".":  # a method that should not be called, or not with these
        yield single(code, 3.5, "operand", index - 2, last, "")
    elif len(parts) == 1 or code.word(index - 1) in ("min", "max"):
        before, after = code.word(index - 2), code.word(last + 1)
        is_whole = before in ("(", "[", ",", "=", ":=", "return") and after in (")", "]", ",", ";")
        for part in parts:
            is_bare = is_whole or code.operand_end(part.first) == part.last
            yield single(
                code,
                3.5,
                "operand",
                index - 1,
                last,
                code.source(*part) if is_bare else f"({code.source(*part)})",
            )
    if parts and code.family == "python":
        start = code.at(parts[-2].last if len(parts) > 1 else index).end
        yield Edit(3, "operand", (Change(start, code.at(parts[-1].last).end, ""),))
