"""A chart, drawn with the guide's own marks: for a page, or as an SVG file. It needs no library."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, tostring

import numpy as np
from numpy.typing import ArrayLike

from rocguide.drawing import marks
from rocguide.drawing.axes import FIFTHS, Axes
from rocguide.drawing.frames import Frame, Panel, as_drawing
from rocguide.drawing.marks import Mark
from rocguide.drawing.markup import el
from rocguide.drawing.palette import LIGHT
from rocguide.inputs import Floats
from rocreport.showing.charts import Chart

SLIDE_WIDTH, SLIDE_HEIGHT, LINE = 640, 360, 17
# Slide programs know little CSS, so a file spells out each look. A later word overrides.
SPELT_OUT: dict[str, dict[str, str | float]] = {
    "line": {"fill": "none", "stroke-linejoin": "round", "stroke-width": 2},
    "label": {"text-anchor": "middle", "dy": 4.5},
    "upright": {"text-anchor": "middle", "dy": 4.5},
    "start": {"text-anchor": "start"},
    "end": {"text-anchor": "end"},
    "strong": {"font-weight": "bold"},
    "small": {"font-size": 12},
    "thin": {"stroke-width": 1.3},
    "grid": {"stroke": "#e6e6e6", "stroke-width": 0.7},
    "edged": {"stroke": "white", "stroke-width": 1.5},
}


def axes_of(chart: Chart) -> Axes:
    ticks = tuple(chart.reach * tick for tick in FIFTHS)
    axes = Axes(chart.x_label, chart.y_label, ticks, ticks)
    if not chart.decades:
        return axes
    powers = tuple(range(-chart.decades, 1, 1 if chart.decades < 5 else 2))
    return replace(axes, x_ticks=powers, x_names=tuple(f"{10.0 ** (p + 2):g}%" for p in powers))


def along(chart: Chart, x: ArrayLike) -> Floats:
    """On a log axis, whatever lies beyond the left edge is drawn on it."""
    return np.log10(np.maximum(x, 10.0**-chart.decades)) if chart.decades else np.asarray(x)


def panels(chart: Chart) -> tuple[Panel, Panel]:
    """The plot and its key."""
    is_short = all(len(name) + len(measure) <= 40 for name, measure in chart.key)
    axes, key = axes_of(chart), list(_key(chart, 10, 10, gap=2, one_line=is_short))
    plot = axes.panel(f"{chart.title}. Its key follows.", *_layers(chart, axes))
    return plot, Panel(_described(chart), key[-1].at[1] + 10, key)


def as_figure(chart: Chart) -> Element:
    return el("figure", as_drawing(Frame(panels(chart))))


def as_svg_file(chart: Chart) -> str:
    """On white, in the shape of a slide."""
    axes = replace(axes_of(chart), left=62, right=354, top=18, bottom=310)
    is_long = len(chart.key) > 5
    one_line = is_long and chart.longest_name <= 12
    key = list(_key(chart, 0, 0, gap=4 if is_long else 9, one_line=one_line))
    height, width = key[-1].at[1] + 8, 34 + max(8 * chart.longest_name + 195 * one_line, 215)
    shrink = min(1, (SLIDE_HEIGHT - 28) / height, (SLIDE_WIDTH - 388) / width)
    top = max(18, 164 - shrink * height / 2)
    svg = el(
        "svg",
        el("title", _described(chart)),
        el("rect", width=SLIDE_WIDTH, height=SLIDE_HEIGHT, fill="white"),
        *map(_spelt_out, [*axes.scales(), *_layers(chart, axes)]),
        el("g", *map(_spelt_out, key), transform=f"translate(382 {top:.0f}) scale({shrink:.2f})"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {SLIDE_WIDTH} {SLIDE_HEIGHT}",
        width=2 * SLIDE_WIDTH,
        height=2 * SLIDE_HEIGHT,
        font_family="Helvetica, Arial, sans-serif",
        font_size=14,
    )
    return tostring(svg, "unicode")


def _layers(chart: Chart, axes: Axes) -> Iterator[Mark]:
    for curve in chart.curves:
        if band := curve.band:
            tint = axes.band(along(chart, band.fpr), band.low, band.high, chart.colour(curve.style))
            yield _with(tint, fill_opacity=f"{chart.band_opacity:.2f}")
    for x, y, style, *_ in chart.chance:
        colour = chart.colour(style) if len(chart.chance) > 1 else "muted"
        yield _with(axes.line(along(chart, x), y, f"thin {colour}"), stroke_dasharray="1.5 3.5")
    if chart.cap is not None:
        line = axes.line(along(chart, [chart.cap] * 2), [0, 1], "thin muted")
        yield _with(line, stroke_dasharray="6 4")
    for x, y, style, *_ in chart.curves:
        line = _styled(chart, axes.line(along(chart, x), y), style)
        yield _with(line, stroke_opacity=f"{chart.line_opacity:.2f}")
    for *_, style, _, dot in chart.curves:
        if dot:
            yield axes.dot(float(along(chart, dot[0])), dot[1], chart.colour(style))


def _key(chart: Chart, x: float, y: float, *, gap: float, one_line: bool) -> Iterator[Mark]:
    ends, words = [x, x + 26], x + 34
    for style, (name, measure) in enumerate(chart.key):
        yield _styled(chart, marks.line(ends, y), style)
        yield marks.label(words, y, name, f"start strong {chart.colour(style)}")
        if one_line:
            yield marks.label(words + 7.5 * chart.longest_name + 10, y, measure, "start")
        elif measure:
            yield marks.label(words, y := y + LINE, measure, "start")
        y += LINE + gap
    tint = marks.area([*ends, *ends[::-1]], [-5, -5, 5, 5], "muted")
    signs = {
        chart.chance_label: _with(marks.line(ends, 0, "thin muted"), stroke_dasharray="1.5 3.5"),
        chart.band_label: _with(tint, fill_opacity="0.2"),
        chart.cap_label: _with(marks.line(ends, 0, "thin muted"), stroke_dasharray="6 4"),
        chart.dot_label: marks.dot(x + 13, 0, 5.5, "edged muted"),
    }
    for text in filter(None, [*signs, *chart.notes]):
        if sign := signs.get(text):
            yield sign._replace(at=tuple(at + y * (i % 2) for i, at in enumerate(sign.at)))
        yield marks.label(words, y, text, "start small muted")
        y += LINE


def _described(chart: Chart) -> str:
    return f"{chart.title}: {'; '.join(' '.join(entry).strip() for entry in chart.key)}."


def _styled(chart: Chart, line: Mark, style: int) -> Mark:
    look = chart.colour(style) + " thin" * (len(chart.curves) > 4)
    dashes = " ".join(f"{2 * length:g}" for length in chart.dashes(style)) or "none"
    return _with(line._replace(look=look), stroke_dasharray=dashes, stroke_linecap="butt")


def _with(mark: Mark, **style: str) -> Mark:
    """As a style, which outranks the page's own rules."""
    added = "".join(f"{name.replace('_', '-')}:{value};" for name, value in style.items())
    return mark._replace(attributes=(("style", dict(mark.attributes).get("style", "") + added),))


def _spelt_out(mark: Mark) -> Element:
    element = marks.as_element(mark)
    words, style = element.attrib.pop("class").split(), element.attrib.pop("style", "")
    colour = LIGHT[next((word for word in words if word in LIGHT), "ink")]
    element.set("stroke" if mark.kind == "line" else "fill", colour)
    for word in words:
        element.attrib |= {name: str(value) for name, value in SPELT_OUT.get(word, {}).items()}
    element.attrib |= dict(pair.split(":") for pair in style.split(";") if pair)
    return element
