"""The page's form: the first rows of the table, with a menu of roles above each column."""

from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from rocguide.drawing.markup import el
from rocreport.options import Options
from rocreport.phrasing import quoted, shown
from rocreport.roles import Roles
from rocreport.table import MOST_LABELS, Column, Table

PREVIEW_ROWS = 3
ROLES = {
    "": "Unused",
    "label": "Truth",
    "score": "Score",
    "lower": "Low score means positive",
    "predicted": "Predicted class",
    "by": "Group",
    "cluster": "Subject",
    "weight": "Weight",
}
ENCODINGS = {
    "": "Work it out",
    "utf-8": "UTF-8",
    "cp1252": "Western",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}


def choices(table: Table, options: Options, roles: Roles) -> Iterator[Element]:
    if len(table.sheets) > 1:
        yield _field(
            "Sheet", "sheet", {name: shown(name) for name in table.sheets}, table.sheets[0]
        )
    yield _preview(table, roles)
    if roles.label and len(roles.label.counts) > 1:
        yield _labels(roles.label, options, roles)
    drop = el("input", type="checkbox", name="drop_missing", id="drop-missing", autocomplete="off")
    if options.drop_missing:
        drop.set("checked", "")
    marks = {"": "Work it out", ".": "Point", ",": "Comma"}
    yield el(
        "details",
        el("summary", "Missing cells, decimals and spelling"),
        el("p", el("label", drop, " Drop rows with a missing or unreadable cell")),
        _field("Decimal mark", "decimal", marks, options.decimal or ""),
        _field("Encoding", "encoding", ENCODINGS, options.encoding or ""),
        id="file-options",
    )


def _role_of(column: Column, roles: Roles) -> str:
    if column in roles.scores:
        return "lower" if column in roles.lower else "score"
    single = ("label", "predicted", "by", "cluster", "weight")
    return next((role for role in single if getattr(roles, role) is column), "")


def _preview(table: Table, roles: Roles) -> Element:
    menus, names = el("tr"), el("tr")
    for index, column in enumerate(table.columns):
        role, title = _role_of(column, roles), f"Role of {quoted(column.name)}"
        menu = _menu(ROLES, role, id=f"role-{index}", data_role_of=column.name, aria_label=title)
        menus.append(el("td", menu, cls="used" if role else ""))
        names.append(el("th", shown(column.name, 40), scope="col"))
    first = (islice(column.cells(), PREVIEW_ROWS) for column in table.columns)
    rows = (
        el("tr", *(el("td", shown(c.strip(), 11)) for c in row)) for row in zip(*first, strict=True)
    )
    grid = el("table", el("thead", menus, names), el("tbody", *rows), cls="ruled")
    return el("div", grid, cls="scrolls preview", id="preview")


def _labels(truth: Column, options: Options, roles: Roles) -> Element:
    """One menu for two labels. Among more, a menu for each."""
    if len(truth.counts) == 2 and len(options.positive + options.negative) <= 2:
        written = {cell: shown(cell) for cell in map(truth.written, sorted(truth.counts))}
        picked = truth.written(roles.positive[0]) if roles.positive else ""
        return _field(
            "Positive label", "positive", ({} if picked else {"": "Choose…"}) | written, picked
        )
    unsorted = "Left out" if roles.positive else "A class"
    sides = {"": unsorted, "positive": "Positive", "negative": "Negative"}
    group = el("fieldset", el("legend", f"Labels in {quoted(truth.name)}"))
    for index, (label, _) in enumerate(truth.counts.most_common(MOST_LABELS)):
        side = (
            "positive" if label in roles.positive else "negative" if label in roles.negative else ""
        )
        menu = _menu(sides, side, id=f"label-{index}", data_side_of=truth.written(label))
        title = el("label", shown(truth.written(label), 20), **{"for": f"label-{index}"})
        group.append(el("span", title, " ", menu))
    return group


def _field(title: str, name: str, values: dict[str, str], picked: str) -> Element:
    label = el("label", title, **{"for": f"choose-{name}"})
    return el("p", label, " ", _menu(values, picked, name=name, id=f"choose-{name}"))


def _menu(values: dict[str, str], picked: str, **attributes: str) -> Element:
    options = (
        el("option", title, value=value, **{"selected": ""} if value == picked else {})
        for value, title in values.items()
    )
    return el("select", *options, autocomplete="off", **attributes)
