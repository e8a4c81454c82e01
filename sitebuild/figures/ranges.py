"""Confidence intervals as pictures, for the chapters on uncertainty and on comparing."""

from collections.abc import Mapping, Sequence

import numpy as np

from rocguide.drawing.axes import Axes
from rocguide.drawing.frames import Panel
from rocguide.drawing.marks import Mark, dot, label, line

ROW = 42


def spans(
    rows: Mapping[str, tuple[Sequence[float], str, str]],
    ticks: tuple[float, ...],
    name: str,
    zero: str = "",
) -> Panel:
    """Named intervals on one scale. A row is its estimate and limits, its words and its look."""
    top = 36 if zero else 2
    names = tuple(f"{tick:g}".replace("-", "−") for tick in ticks)
    axes = Axes(name, "", ticks, (), 18, 302, top, top + ROW * len(rows) + 4, names)
    marks: list[Mark] = []
    if zero:
        x = float(axes.x(0))
        marks += [line(x, [top - 4, axes.bottom], "thin"), label(x, top - 14, zero, "strong")]
    for row, (title, (numbers, words, look)) in enumerate(rows.items()):
        y, (middle, *ends), role = top + ROW * row + 32, axes.x(numbers[:3]), look.split()[0]
        x, side = (float(axes.x(0)) + 7, "start") if zero else (np.clip(middle, 84, 236), "")
        marks += [
            line(ends, y, look),
            dot(middle, y, 5, f"edged {role}"),
            label(x, y - 16, f"{title}: {words}", f"haloed {role} {side}"),
        ]
    return axes.panel("; ".join(f"{title}: {row[1]}" for title, row in rows.items()), *marks)
