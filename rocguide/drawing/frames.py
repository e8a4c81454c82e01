"""A frame is one state of a figure: its panels of marks, and its words, already formatted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rocguide.drawing.marks import Mark, as_element
from rocguide.drawing.markup import el

WIDTH = 320  # of every panel, so that a unit is about a pixel on a phone


class Panel(NamedTuple):
    description: str  # for a reader who cannot see it
    height: float
    marks: Sequence[Mark]
    half: bool = False  # on a phone it stands beside another, so its text takes twice the room


class Frame(NamedTuple):
    panels: Sequence[Panel]
    readings: Mapping[str, str] = {}
    note: str = ""  # a sentence about this state


def as_svg(panel: Panel) -> Element:
    takes_focus = any("tabindex" in dict(mark.attributes) for mark in panel.marks)
    return el(
        "svg",
        *map(as_element, panel.marks),
        viewBox=f"0 0 {WIDTH} {panel.height:g}",
        role="group" if takes_focus else "img",
        aria_label=panel.description,
    )


def as_drawing(frame: Frame, *controls: Element, longest_note: str = "") -> Element:
    """A frame as HTML. Room is kept for the longest note, so that the page never jumps."""
    beside: list[Element] = []
    if frame.note or longest_note:
        beside.append(el("p", el("span", frame.note), cls="note", data_longest=longest_note))
    if frame.readings:
        pairs = (
            el("div", el("dt", term), el("dd", value)) for term, value in frame.readings.items()
        )
        beside.append(el("dl", *pairs, cls="readings"))
    beside += controls
    tallest = max(panel.height for panel in frame.panels)
    parts = [
        el(
            "div",
            as_svg(one),
            cls="panel" + " half" * one.half + " low" * (one.height < tallest - 70),
        )
        for one in frame.panels
    ]
    if beside:
        parts.append(el("div", *beside, cls="dashboard"))
    return el("div", el("div", *parts, cls="panels"), cls="drawing", style=f"--tall:{tallest:g}")
