"""Edits of what is read."""

from collections.abc import Iterator

from leastpath.mutation import effects
from leastpath.mutation.edit import Edit
from leastpath.mutation.editor import Editor
from leastpath.mutation.operators.record import operator
from leastpath.mutation.syntax.scopes import Variable


@operator(
    2.8,
    cpp="cin >> n >> m;«→\nn--;\nm--;»\nx = g[n][m];",
    python="n = int(input())«→\nn -= 1»\nx = a[n]",
)
def counted_from_zero(editor: Editor) -> Iterator[Edit]:
    """The input numbers its places from 1, and the program from 0."""
    for node in editor.readings:
        declared = (
            each.name for each in editor.tree.variables if each.value and node.holds(each.name)
        )
        names = (n for n in (*effects.assigned(node), *declared) if n.kind == "name")
        variables = dict.fromkeys(editor.tree.variable(n) for n in names if editor.may_be(n, "int"))
        places = [v for v in variables if v and any(use.inside("index") for use in v.uses)]
        form = {"python": "{} -= 1", "pascal": "dec({})"}.get(editor.language, "{}--;")
        steps = [form.format(each.name.text) for each in places]
        for text in dict.fromkeys([*steps, editor.sequence(steps)] if steps else ()):
            yield from editor.inserted(node, text, True)


@operator(
    1.7,
    c='int z;\nscanf("%d", &n);«→\nscanf("%d", &z);»\nx = z;',
    cpp="int z;\ncin >> n;«→\ncin >> z;»\nx = z;",
)
def missing_read(editor: Editor) -> Iterator[Edit]:
    """Of a variable that is used, and never given a value."""
    for variable, uses in editor.reads.items():
        is_given = variable.value or any(use in editor.targets for use in variable.uses)
        if is_given or not uses or not variable.name.inside("declare"):
            continue
        text, first = _reading(editor, variable), uses[0]
        earlier = [node for node in editor.readings if variable.name.end < node.end <= first.start]
        homes = [
            each for node in earlier for each in (node, *node.above()) if each.end <= first.start
        ]
        for home in dict.fromkeys(homes) if text else ():
            if home.role == "statement" and home.kind != "function":
                yield from (
                    edit._replace(old=variable.name.text)
                    for edit in editor.inserted(home, str(text), True)
                )


def _reading(editor: Editor, variable: Variable) -> str | None:
    name = variable.name.text
    if variable.sort != "int" or editor.language not in ("c", "cpp", "pascal"):
        return None
    if editor.language == "pascal":
        return f"read({name})"
    field = "%lld" if editor.is_wide(variable.name) else "%d"
    return f"cin >> {name};" if "cin" in editor.text else f'scanf("{field}", &{name});'
