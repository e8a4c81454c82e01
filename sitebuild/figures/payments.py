"""Marks that several chapters share: the score line, its threshold, piles and the grid of pairs."""

import numpy as np
from numpy.typing import ArrayLike

from rocguide.datasets import Scored
from rocguide.drawing.axes import Axes
from rocguide.drawing.frames import Panel
from rocguide.drawing.marks import Mark, box, case, label, line
from rocguide.inputs import Floats

LINE = Axes(left=58, right=306)
LANES = {1: 40, 0: 68}  # the height of each class's line
OUTCOMES = {1: ("model dense", "✓"), 0: ("model tint", "½"), -1: ("muted pale", "✕")}


def score_line(rows: Scored, cut: float, control: str) -> Panel:
    """A few payments on a line of scores, with a threshold to drag."""
    x = float(LINE.x(cut))
    marks = [*lanes(), *threshold(x, LINE.right + 8, 84, control), *payments(rows)]
    flagged = int((rows.y_score >= cut).sum())
    return Panel(f"Payments on a line of scores, with the top {flagged} flagged.", 104, marks)


def lanes() -> list[Mark]:
    return [
        *(line([LINE.left, LINE.right], y, "grid") for y in LANES.values()),
        label(46, LANES[1], "fraud", "positive end"),
        label(46, LANES[0], "honest", "negative end"),
        label(46, 94, "score", "muted small end"),
        *(label(float(LINE.x(tick)), 94, f"{tick:g}", "muted small") for tick in LINE.x_ticks),
    ]


def payments(rows: Scored) -> list[Mark]:
    """Each is keyed by its row. Those that share a lane and a score stand side by side."""
    marks = []
    for row, (y, score) in enumerate(zip(*rows, strict=True)):
        tied = np.flatnonzero((rows.y_true == y) & (rows.y_score == score)).tolist()
        x = float(LINE.x(score)) + 15 * (tied.index(row) - (len(tied) - 1) / 2)
        marks.append(case(x, LANES[y], y, 7.5, f"row {row}", "edged"))
    return marks


def threshold(x: float, right: float, bottom: float, control: str, top: float = 11) -> list[Mark]:
    """A line with a grip on top, and a shade over all that it flags."""
    side, words, look = (-20, "threshold", "end") if x > 236 else (20, "flagged →", "start")
    return [
        box(x, top + 11, max(right - x, 0), bottom - top - 11, "pale", "flagged"),
        line(x, [top, bottom], "thin", "threshold").drags(control),
        box(x - 15, top - 9, 30, 18, "", "grip", corner=9).drags(control),
        line(x + np.array([-4, -8, -4]), top + np.array([-4, 0, 4]), "thin paper", "grip left"),
        line(x + np.array([4, 8, 4]), top + np.array([-4, 0, 4]), "thin paper", "grip right"),
        label(x + side, top, words, f"strong {look}", "threshold name"),
    ]


def piled(xs: ArrayLike, floor: float, width: float, rise: float) -> tuple[Floats, Floats]:
    """Places for dots that pile up in columns of this width. With a negative rise they hang."""
    columns = np.rint(np.asarray(xs) / width)
    order = np.argsort(columns, kind="stable")
    depth = np.empty(len(columns))
    depth[order] = np.arange(len(columns)) - np.searchsorted(columns[order], columns[order])
    return columns * width, floor - rise * (depth + 0.5)


def swarm(xs: Floats, gap: float) -> Floats:
    """Each dot's level in a pile where it keeps its exact x: the lowest that has room for it."""
    levels = np.zeros(len(xs))
    for index, x in enumerate(xs):
        taken = set(levels[:index][abs(xs[:index] - x) < gap])
        levels[index] = min(set(range(index + 1)) - taken)
    return levels


def packed(count: int, left: float, top: float, across: int, pitch: float) -> tuple[Floats, Floats]:
    """Places for dots that fill a block row by row. The top left one's centre is given."""
    rows, columns = np.divmod(np.arange(count, dtype=float), across)
    return left + pitch * columns, top + pitch * rows


def pair_grid(axes: Axes, rows: Scored, columns: int | None = None) -> list[Mark]:
    """A square for each pair: positives from the bottom up and negatives from the left, each
    highest first. In that order the pairs that the positive wins are the area under the curve."""
    positives, negatives = (np.sort(rows.y_score[rows.y_true == y])[::-1] for y in (1, 0))
    width = (axes.right - axes.left) / len(negatives)
    height = (axes.bottom - axes.top) / len(positives)
    marks = []
    for column, negative in enumerate(negatives[:columns]):
        for row, positive in enumerate(positives):
            x, y = axes.left + width * column, axes.bottom - height * (row + 1)
            (look, sign), key = OUTCOMES[int(np.sign(positive - negative))], f"pair {column} {row}"
            marks.append(box(x + 1, y + 1, width - 2, height - 2, look, key, corner=3))
            marks.append(label(x + width / 2, y + height / 2, sign, look.split()[0], key))
    return marks
