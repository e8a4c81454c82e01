"""A page for each module of worked numbers: its source, with an anchor on every pinned value."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from sitebuild.cache import cached
from sitebuild.pages.templating import render
from sitebuild.project import PACKAGE, REPORT_LIMITS, ROOT, read

TEMPLATE = Path(__file__).parent / "templates/listing.html"


def modules() -> dict[str, str]:
    """Each module's path in the project, by the name of the page that is made for it."""
    paths = [*sorted((PACKAGE / "worked").glob("[!_]*.py")), REPORT_LIMITS]
    return {f"numbers/{path.name}.md": path.relative_to(ROOT).as_posix() for path in paths}


def address(module: str) -> str:
    return f"numbers/{Path(module).name}.html"


def pages(config: MkDocsConfig) -> Iterator[File]:
    for name, module in modules().items():
        markdown = render("listing.md", module=module, name=Path(module).name)
        file = File.generated(config, name, content=markdown, inclusion=InclusionLevel.NOT_IN_NAV)
        file.dest_uri = address(module)
        yield file


@dataclass
class Line:
    html: str
    anchor: str = ""
    pins: str = ""  # on a line of a doctest, the value's name
    makes: dict[str, str] = field(default_factory=dict)  # what starts here, and its line of test
    part_of: list[str] = field(default_factory=list)  # the values that this line helps to make


def listing(module: str) -> str:
    source = read(ROOT / module)
    inputs: list[Path | str] = [source, Path(__file__), TEMPLATE]
    return cached(f"listings/{Path(module).stem}", inputs, lambda: _listing(source))


def _listing(source: str) -> str:
    coloured = highlight(source, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    lines = {number: Line(html) for number, html in enumerate(coloured.splitlines(), start=1)}
    functions = {
        one.name: one for one in ast.parse(source).body if isinstance(one, ast.FunctionDef)
    }
    for function in functions.values():
        lines[function.lineno].anchor = function.name
        for key, number in _pins(function, source).items():
            name, code = f"{function.name}.{key}", lines_that_make(key, function, functions)
            lines[number].pins = name
            lines[code[0]].makes[name] = source.splitlines()[number - 1].strip(" =")
            for line in code:
                lines[line].part_of.append(name)
    return render(TEMPLATE.name, lines=lines.values())


def _pins(function: ast.FunctionDef, source: str) -> dict[str, int]:
    """The line of the docstring on which each key is shown."""
    text = source.splitlines()
    return {
        pin[1]: number
        for number in _lines_of(function.body[0])
        if (pin := re.match(rf" +{function.name}\.(\S+) =", text[number - 1]))
    }


def lines_that_make(
    key: str, example: ast.FunctionDef, functions: dict[str, ast.FunctionDef]
) -> range:
    """Where the example, or a helper of its, gives that key a value. Failing that, its `return`."""
    used = {node.id for node in ast.walk(example) if isinstance(node, ast.Name)}
    for function in [example, *(functions[name] for name in sorted(used & functions.keys()))]:
        # The last statement first, since earlier ones may use the same key in a table's rows.
        entries = [entry for statement in function.body[::-1] for entry in _entries(statement)]
        matching = [entry for entry in entries if re.fullmatch(_pattern(entry[0]), key)]
        if matching:
            name, value = min(matching, key=lambda entry: _pattern(entry[0]).count(".+"))
            return range(name.lineno, _lines_of(value).stop)
    return _lines_of(example.body[-1])


def _entries(statement: ast.stmt) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in ast.walk(statement):
        match node:
            case ast.Dict(keys, values):
                yield from ((k, v) for k, v in zip(keys, values, strict=True) if k)
            case ast.DictComp(key, value) | ast.Assign([ast.Subscript(slice=key)], value):
                yield key, value


def _pattern(key: ast.expr) -> str:
    """The keys that this expression can give: f"{name}_auc" gives any that ends in "_auc"."""
    if isinstance(key, ast.JoinedStr):
        return "".join(map(_pattern, key.values))
    return re.escape(str(key.value)) if isinstance(key, ast.Constant) else ".+"


def _lines_of(node: ast.expr | ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
