"""From tree-sitter's trees of C, C++, Java and Python to ours."""

import functools
import importlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

import tree_sitter

from leastpath.mutation.syntax.nodes import LOOPS, SIMPLE, Node, kind_of_operator


def _table(**groups: str) -> dict[str, str]:
    return {each: name for name, members in groups.items() for each in members.split()}


_KINDS = _table(
    block="""module compound_statement block constructor_body case_statement
        switch_block_statement_group""",
    function="function_definition method_declaration constructor_declaration",
    declare="""declaration local_variable_declaration field_declaration parameter_declaration
        optional_parameter_declaration formal_parameter""",
    declarator="""init_declarator array_declarator pointer_declarator reference_declarator
        function_declarator variable_declarator structured_binding_declarator""",
    alias="type_definition alias_declaration",
    macro="preproc_def preproc_function_def",
    effect="expression_statement",
    jump="break_statement continue_statement",
    statement="pass_statement delete_statement assert_statement",
    switch="switch_statement switch_expression",
    each="for_range_loop enhanced_for_statement for_in_clause",
    do="do_statement",
    name="identifier",
    word="field_identifier",
    number="""number_literal integer float decimal_integer_literal hex_integer_literal
        decimal_floating_point_literal""",
    string="string_literal string",
    char="char_literal character_literal",
    bool="true false",
    binary="binary_expression binary_operator boolean_operator comparison_operator",
    unary="unary_expression unary_operator not_operator pointer_expression",
    step="update_expression",
    assign="assignment_expression assignment augmented_assignment",
    choice="conditional_expression ternary_expression",
    call="call_expression call method_invocation object_creation_expression",
    index="subscript_expression subscript array_access",
    member="field_expression field_access attribute",
    cast="cast_expression",
    group="parenthesized_expression",
    list="""initializer_list array_initializer list tuple set pattern_list expression_list
        tuple_pattern list_pattern""",
    commas="comma_expression",
    slice="slice",
    comprehension="""list_comprehension generator_expression set_comprehension
        dictionary_comprehension""",
    type="""primitive_type sized_type_specifier type_identifier template_type type_descriptor
        placeholder_type_specifier integral_type floating_point_type boolean_type generic_type
        array_type""",
) | _table(
    **{
        "if": "if_statement elif_clause",
        "while": "while_statement",
        "for": "for_statement",
        "return": "return_statement",
        "lambda": "lambda_expression lambda",
    }
)
_ROLES = _table(
    test="condition",
    then="consequence",
    init="initializer init",
    step="update",
    object="array argument",
    word="field attribute",
    index="subscript indices",
)
_SPELLED = {"and": "&&", "or": "||", "not": "!"}
_WRAPPERS = ("argument_list", "subscript_argument_list")
_SKIPPED = re.compile(
    r"comment$|^(import|future_import|preproc_include|using_decl|package_decl|escape_)"
    r"|^string_(start|content|fragment|end)|^line_continuation"
)
_DEFINED = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)]*\))?((?:.*\\\n)*.*)")
_AROUND_MACRO = "void f() { "


@functools.cache
def _grammar(language: str) -> tree_sitter.Language:
    return tree_sitter.Language(importlib.import_module(f"tree_sitter_{language}").language())


def parse(text: str, language: str) -> Node:
    plain = re.sub(r"[^\x00-\x7f]", "x", text)  # so that a byte's offset is its character's
    plain, loops = _without_macros(plain) if language in ("c", "cpp") else (plain, set())
    root = _Converter(text, plain, language, loops).converted(plain)
    root.start, root.end, root.text = 0, len(text), text
    return root


def _without_macros(text: str) -> tuple[str, set[int]]:
    """Of the same length, with `if` for each macro that begins a loop, and where those are."""
    loops, starts = {"for", "while"}, set[int]()
    for name, parameters, body in _DEFINED.findall(text):
        body = body.partition("//")[0].strip()
        uses = rf"(#[ \t]*define[ \t]+)?\b{name}\b" + (r"(?=\s*\()" if parameters else "")
        is_loop = parameters and re.split(r"\W", body)[0] in loops and body.endswith(")")
        is_whole = not parameters and (not body or body.endswith((";", "}")))
        loops |= {name} if is_loop else set()
        for use in re.finditer(uses, text) if is_loop or is_whole else ():
            if not use[1]:
                start = use.start() - (len(name) == 1 and text[use.start() - 1] in " \t")
                new = ("if" if is_loop else "").ljust(use.end() - start)
                if len(new) == use.end() - start:
                    text = text[:start] + new + text[use.end() :]
                    starts.add(start)
    return text, starts


@dataclass(frozen=True)
class _Converter:
    text: str
    plain: str
    language: str
    macro_loops: set[int]
    shift: int = 0  # from the parsed text to the program's

    def converted(self, plain: str) -> Node:
        parser = tree_sitter.Parser(_grammar(self.language))
        return self._node(parser.parse(plain.encode()).root_node, "")

    def _made(self, kind: str, found: tree_sitter.Node, role: str) -> Node:
        start, end = found.start_byte + self.shift, found.end_byte + self.shift
        return Node(kind, start, end, self.text[max(start, 0) : end], role=role)

    def _node(self, found: tree_sitter.Node, role: str) -> Node:
        node = self._made(_KINDS.get(found.type, "other"), found, role)
        if found.is_error or (found.has_error and node.kind in SIMPLE):
            node.kind = "other"
        elif found.type == "qualified_identifier":
            node.kind = "type" if role == "type" else "word"
        elif node.kind == "macro":
            node.parts = list(self._of_macro(found))
        elif node.kind not in ("type", "char", "number"):
            node.parts = list(self._parts(found, node.kind))
        if node.kind in ("name", "word", "bool"):
            node.word = re.sub(r".*::", "", node.text.partition("<")[0])
        self._normalise(node, found)
        return node

    def _parts(self, found: tree_sitter.Node, kind: str) -> Iterator[Node]:
        for at, child in enumerate(found.children):
            field = found.field_name_for_child(at) or ""
            role = _ROLES.get(field, field)
            if not child.is_named:
                if kind in ("binary", "unary", "step", "assign") and child.type not in ",:":
                    sign = self._made("sign", child, "sign")
                    sign.word = _SPELLED.get(child.type, child.type)
                    yield sign
            elif child.type in _WRAPPERS and field:
                for part in self._parts(child, "other"):
                    part.role = "index" if kind == "index" else "argument"
                    yield part
            elif child.type == "else_clause":
                yield from (_as(part, "else") for part in self._parts(child, "other"))
            elif (
                role == "test"
                and self.language != "python"
                and kind in ("if", "while", "do", "switch")
            ):
                inner = list(self._parts(child, "other"))
                yield from (_as(part, "test" if len(inner) == 1 else "") for part in inner)
            elif not _SKIPPED.search(child.type):
                yield self._node(child, role)

    def _of_macro(self, found: tree_sitter.Node) -> Iterator[Node]:
        for field in ("name", "parameters"):
            if child := found.child_by_field_name(field):
                yield self._node(child, field)
        if not (value := found.child_by_field_name("value")):
            return
        start = value.start_byte
        body = self.plain[start : value.end_byte].partition("//")[0].rstrip()
        yield Node("word", start, start, word=body, role="meaning")
        shift = start - len(_AROUND_MACRO)
        converter = _Converter(self.text, self.plain, self.language, self.macro_loops, shift)
        block = next(converter.converted(f"{_AROUND_MACRO}{body};}}").walk("block"), None)
        for part in block.parts[:1] if block else ():
            part = part.parts[0] if part.kind == "effect" else part
            for inner in part.walk():  # less the semicolon that was added
                inner.end = min(inner.end, start + len(body))
                inner.text = self.text[inner.start : inner.end]
            if part.kind not in ("other", "declare"):
                yield _as(part, "value")

    def _normalise(self, node: Node, found: tree_sitter.Node) -> None:
        parts, is_python = node.parts, self.language == "python"
        if node.signs:
            node.word = node.signs[0].word
        if node.kind == "binary":
            node.kind = kind_of_operator(node.word)
        elif node.kind == "block":
            for part in parts:
                part.role = part.role or "statement"
            if is_python and parts:  # less the comments at its ends
                node.start, node.end = parts[0].start, parts[-1].end
        elif node.kind == "effect" and not parts:
            node.kind = "empty"
        elif node.kind in ("return", "group") and parts:
            parts[0].role = "value"
        elif node.kind == "jump":
            node.word, node.parts = found.type.partition("_")[0], []
        elif node.kind == "bool":
            node.word = found.type
        elif node.kind == "choice":
            roles = ("then", "test", "else") if is_python else ("test", "then", "else")
            node.parts = [_as(part, role) for part, role in zip(parts, roles, strict=False)]
        elif node.kind == "call":
            _as_call(node)
        elif node.kind in ("member", "index") and len(parts) > 1:
            parts[0].role = "object"
            if node.kind == "member":
                parts[-1].kind, node.word = "word", parts[-1].text
        elif node.kind == "if":
            self._as_if(node)
        elif node.kind == "for" and is_python:
            node.kind = "each"
        elif node.kind == "commas":
            node.parts = node.terms
        elif found.type == "if_clause":
            parts[0].role = "test"
        elif found.type == "keyword_argument":
            parts[0].kind, parts[0].role, node.word = "word", "word", parts[0].text
        if node.kind == "each":
            for part in parts:
                names = {"right": "value", "left": "name", "declarator": "name"}
                part.role = names.get(part.role, part.role)
        if is_python and node.kind in ("if", "function", *LOOPS) and parts:
            node.end = node.parts[-1].end
        node.text = self.text[max(node.start, 0) : node.end]

    def _as_if(self, node: Node) -> None:
        test = node.get("test")
        if node.start in self.macro_loops and test:
            arguments = test.parts if test.kind == "commas" else [test]
            roles = ["name", *["argument"] * len(arguments)]
            rest = [_as(p, "body" if p.role == "then" else "") for p in node.parts if p is not test]
            node.parts = [*map(_as, arguments, roles), *rest]
            # An else after it belongs to an outer if, so it cannot be put in braces.
            node.kind = "macro-loop" if len(rest) == 1 else "other"
            return
        others = [part for part in node.parts if part.role in ("alternative", "else")]
        node.parts = [part for part in node.parts if part not in others]
        for other in others:  # Python lists each elif beside the first
            node.parts.append(_as(other, "else"))
            if other is not others[-1]:
                other.end = others[-1].end
                other.text = self.text[other.start : other.end]
            node = other


def _as(node: Node, role: str) -> Node:
    node.role = role
    return node


def _as_call(node: Node) -> None:
    """Its parts become an optional object, the word called, and the arguments."""
    called = node.get("function") or node.get("name") or node.get("type")
    if called and called.kind == "member":
        node.parts[:1] = called.parts
        called = called.parts[-1]
    if called and (called.kind in ("name", "word", "type") or re.match(r"\w+<", called.text)):
        called.kind, called.role, called.parts = "word", "word", []
        called.word = node.word = re.sub(r".*(::|\.)", "", called.text.partition("<")[0]).strip()
    for part in node.all("arguments"):  # a lone generator
        part.role = "argument"
