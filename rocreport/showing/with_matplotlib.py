"""A chart, drawn by matplotlib: on the reader's axes in their own style, or as a file in ours."""

import io
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np

from rocguide.drawing.palette import LIGHT
from rocguide.inputs import InputError
from rocreport.phrasing import END_ISOLATE, ISOLATE
from rocreport.showing.charts import Chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GREY = "0.5"
BESIDE = {"loc": "center left", "bbox_to_anchor": (1.04, 0.5), "frameon": False}


def require_matplotlib() -> None:
    if find_spec("matplotlib") is None:
        raise InputError("This plot needs matplotlib. Install it with: pip install matplotlib")


def plot(chart: Chart, ax: "Axes | None") -> "Axes":
    require_matplotlib()
    from matplotlib import pyplot

    has_free_corner = chart.title == "ROC curve" and not chart.decades
    legend: dict[str, Any] = {
        "loc": "lower right" if has_free_corner else "best",
        "fontsize": "small",
    }
    if ax is None:
        height, width = pyplot.rcParams["figure.figsize"][1], 1.07
        if len(chart.key) > 4 or chart.longest_name > 15 or chart.decades:  # no room inside
            legend, width = BESIDE, 1.75 + chart.longest_name / 60
        ax = pyplot.figure(figsize=(width * height, height), layout="compressed").subplots()
        ax.set_box_aspect(1)
    is_narrow = legend is not BESIDE and chart.longest_name > 10 and len(chart.key) <= 4
    _draw(chart, ax, "\n" if is_narrow else ": ", legend)
    return ax


def as_file(chart: Chart, ending: str) -> bytes:
    """In the shape of a slide. It leaves pyplot alone, so no window opens."""
    from matplotlib import rcsetup, style
    from matplotlib.figure import Figure

    styles, is_long = range(len(chart.key) or 1), len(chart.key) > 5
    ours = {
        "axes.prop_cycle": rcsetup.cycler(
            color=[LIGHT[chart.colour(k)] for k in styles],
            linestyle=[(0, chart.dashes(k)) if chart.dashes(k) else "-" for k in styles],
        ),
        "axes.grid": True,
        "axes.spines.right": False,
        "axes.spines.top": False,
        "grid.color": "0.92",
        "font.size": 12,
        "legend.fontsize": 9 if is_long else 10.5,
        "legend.labelspacing": 0.3 if is_long else 0.7,
        "lines.linewidth": 2,
        "pdf.fonttype": 42,  # many journals refuse the default, Type 3
    }
    with style.context(["default", ours]):
        figure, content = Figure(figsize=(8, 4.5)), io.BytesIO()
        ax = figure.add_axes((0.095, 0.14, 0.46, 0.46 * 8 / 4.5))
        _draw(chart, ax, ": " if is_long and chart.longest_name <= 12 else "\n", BESIDE)
        figure.savefig(content, format=ending, dpi=240)
    return content.getvalue()


def _draw(chart: Chart, ax: "Axes", separator: str, legend: dict[str, Any]) -> None:
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    edge = 10.0**-chart.decades if chart.decades else 0  # what lies beyond it is drawn on it
    looks: dict[int, dict[str, Any]] = {}  # each style takes the next of the axes' own
    for x, y, style, band, dot in chart.curves:
        look = looks.get(style, {"label": _literal(separator.join(chart.key[style]))})
        (line,) = ax.plot(np.maximum(x, edge), y, alpha=chart.line_opacity, zorder=3, **look)
        line.set_linewidth(line.get_linewidth() * (0.7 if len(chart.curves) > 4 else 1))
        colour = line.get_color()
        looks[style] = {"color": colour, "linestyle": line.get_linestyle()}
        if band:
            x, opacity = np.maximum(band.fpr, edge), chart.band_opacity
            ax.fill_between(x, band.low, band.high, color=colour, alpha=opacity, linewidth=0)
        if dot:
            ax.scatter(
                max(dot[0], edge), dot[1], 64, color=colour, ec="white", zorder=4, clip_on=False
            )
    for x, y, style, *_ in chart.chance:
        colour = looks[style]["color"] if len(chart.chance) > 1 else GREY
        ax.plot(x, y, color=colour, linestyle=":", linewidth=1)
    if chart.cap is not None:
        ax.axvline(max(chart.cap, edge), color=GREY, linestyle="--", linewidth=1)
    signs = {
        chart.chance_label: Line2D([], [], color=GREY, linestyle=":", linewidth=1),
        chart.band_label: Patch(color=GREY, alpha=0.25, linewidth=0),
        chart.cap_label: Line2D([], [], color=GREY, linestyle="--", linewidth=1),
        chart.dot_label: Line2D([], [], color=GREY, marker="o", linestyle=""),
    } | dict.fromkeys(chart.notes, Patch(visible=False))
    signs.pop("", None)
    handles, labels = ax.get_legend_handles_labels()
    ax.legend([*handles, *signs.values()], [*labels, *map(_literal, signs)], **legend)
    ax.set(xlabel=chart.x_label, ylabel=chart.y_label, xlim=(-0.01, 1.01), ylim=(-0.01, 1.01))
    if chart.decades:
        ax.set_xlim(edge, 1)
        ax.set_xscale("log")
        ax.xaxis.set_major_formatter(lambda rate, _: f"{100 * rate:g}%")


def _literal(text: str) -> str:
    """matplotlib would read `$...$` as maths, and leave out a label that starts with `_`."""
    text = text.replace("$", r"\$").replace(ISOLATE, "").replace(END_ISOLATE, "")
    return f" {text}" if text.startswith("_") else text
