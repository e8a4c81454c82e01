"""The page's menus: the first rows of the table under their roles, and the labels' meanings."""

from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from rocguide.drawing.markup import el
from rocreport.options import Options
from rocreport.phrasing import quoted, shown
from rocreport.roles import Roles
from rocreport.roles.assigned import OPTIONAL
from rocreport.roles.value_hints import holds_numbers
from rocreport.table import MOST_LABELS, Column

PREVIEW_ROWS, LONGEST_NAME = 3, 200
ROLES = {
    "": "Unused",
    "label": "Truth",
    "score": "Score",
    "lower": "Low score means positive",
    "predicted": "Predicted class",
    "by": "Group",
    "cluster": "Subject",
    "weight": "Weight",
    "count": "Count",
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


def choices(roles: Roles, options: Options) -> Iterator[Element]:
    if len(sheets := roles.table.sheets) > 1:
        yield _field("Sheet", "sheet", {name: shown(name) for name in sheets}, sheets[0])
    if options.hidden_rows:
        ways = {"use": "Use them", "skip": "Leave them out"}
        yield _field("Hidden rows", "hidden_rows", ways, options.hidden_rows)
    if options.logits:
        ways = {options.logits[0]: "Turn them into probabilities", "": "Take them as they stand"}
        yield _field("Logits", "logits", ways, options.logits[0])
    yield _preview(roles)
    if len(roles.labels) == 2 and len(roles.truth.counts) == 2:
        picked = "".join(roles.truth.written(roles.positive[:1]))
        labels = {x: shown(x, LONGEST_NAME) for x in roles.truth.written(roles.labels)}
        yield _field(
            "Positive label", "positive", labels if picked else {"": "Choose…"} | labels, picked
        )
    elif len(roles.labels) > 1:
        yield from _many_labels(roles)
    drop = el("input", type="checkbox", name="drop_missing", id="drop-missing", autocomplete="off")
    drop.attrib |= {"checked": ""} if options.drop_missing else {}
    codes = el("input", type="text", name="missing", id="missing", value="; ".join(options.missing))
    marks = {"": "Work it out", ".": "Point", ",": "Comma"}
    yield el(
        "details",
        el("summary", "Missing cells, decimals and spelling"),
        el("p", el("label", drop, " Drop rows with a missing or unreadable cell")),
        el("p", el("label", "Codes for a missing score, with ; between them ", codes)),
        _field("Decimal mark", "decimal", marks, options.decimal or ""),
        _field("Encoding", "encoding", ENCODINGS, options.encoding or ""),
        id="file-options",
    )


def _role_of(column: Column, roles: Roles) -> str:
    if column in roles.scores:
        return "lower" if column in roles.lower else "score"
    return next((role for role in ("label", *OPTIONAL) if getattr(roles, role) is column), "")


def _preview(roles: Roles) -> Element:
    menus, names = el("tr"), el("tr")
    for index, column in enumerate(roles.table.columns):
        role, name = _role_of(column, roles), shown(column.name, LONGEST_NAME)
        title = f'Role of "{name}"'
        menu = _menu(ROLES, role, id=f"role-{index}", data_role_of=column.name, aria_label=title)
        menus.append(el("td", menu, cls="used" if role else ""))
        names.append(el("th", el("span", name), scope="col"))
    first = zip(*(islice(c.cells(), PREVIEW_ROWS) for c in roles.table.columns), strict=True)
    rows = (el("tr", *(el("td", shown(cell.strip(), 11)) for cell in row)) for row in first)
    grid = el("table", el("thead", menus, names), el("tbody", *rows), cls="ruled")
    return el("div", grid, cls="scrolls preview", id="preview")


def _many_labels(roles: Roles) -> Iterator[Element]:
    """Each label is on a side. Or else each is a class, and has a score of its own."""
    truth = roles.truth
    if (
        not (roles.positive or roles.negative or roles.predicted)
        and len(roles.labels) <= MOST_LABELS
    ):
        numeric = [c for c in roles.table.columns if c is not truth and holds_numbers(c)]
        columns = {"": "Choose…"} | {c.name: shown(c.name, LONGEST_NAME) for c in numeric}
        paired = {label: c.name for label, c in zip(roles.classes, roles.scores, strict=False)}
        picks = {label: paired.get(label, "") for label in roles.classes or roles.labels}
        if len(numeric) >= len(picks):
            yield _each_label("The score for each class", "score", columns, picks, truth)
    unsorted = "Left out" if roles.positive else "A class"
    sides = {"": unsorted, "positive": "Positive", "negative": "Negative"}
    side_of = dict.fromkeys(roles.positive, "positive") | dict.fromkeys(roles.negative, "negative")
    picks = {label: side_of.get(label, "") for label, _ in truth.counts.most_common(MOST_LABELS)}
    yield _each_label(f"Labels in {quoted(truth.name)}", "side", sides, picks, truth)


def _each_label(
    legend: str, kind: str, values: dict[str, str], picks: dict[str, str], truth: Column
) -> Element:
    group = el("fieldset", el("legend", legend))
    for index, (cell, picked) in enumerate(zip(truth.written(picks), picks.values(), strict=True)):
        menu = _menu(values, picked, id=f"{kind}-{index}", **{f"data_{kind}_of": cell})
        title = el("label", shown(cell, LONGEST_NAME), **{"for": f"{kind}-{index}"})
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
