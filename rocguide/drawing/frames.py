"""A frame is one state of a figure: its panels of marks, and its words, already formatted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rocguide.drawing.marks import Mark, as_element
from rocguide.drawing.markup import el

WIDTH = 320  # of every panel, so that a unit is about a pixel on a phone
# Where the tall panels stand in a wide figure with a dashboard, by how many panels and low ones.
WIDE_LAYOUTS = {(2, 0): "side-by-side", (2, 1): "beside-the-rest", (3, 1): "under-the-rest"}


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
    lows = [panel.height < tallest - 70 for panel in frame.panels]
    parts = [
        el("div", as_svg(panel), cls="panel" + " half" * panel.half + " low" * is_low)
        for panel, is_low in zip(frame.panels, lows, strict=True)
    ]
    panels = el("div", *parts, cls="panels")
    if beside:
        panels.append(el("div", *beside, cls="dashboard"))
        panels.set("class", f"panels {WIDE_LAYOUTS.get((len(lows), sum(lows)), '')}".strip())
    return el("div", panels, cls="drawing", style=f"--tall:{tallest:g}")
