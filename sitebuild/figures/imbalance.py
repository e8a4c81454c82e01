from dataclasses import replace
from itertools import pairwise

import numpy as np

import rocguide as rg
from rocguide.drawing.axes import HALF_PR, HALF_ROC, PR, Axes
from rocguide.drawing.controls import Slider
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import Mark, arrow, box, cloud, dot, label, line
from rocguide.drawing.moving import moving
from rocguide.formatting import count
from rocguide.worked import imbalance as worked
from rocguide.worked import values_of
from sitebuild.figures.payments import packed, score_line
from sitebuild.figures.shapes import pr_steps

SCORES = Axes(x_ticks=(-4, 4), left=54, right=314)
# Lower than square, so that on a laptop the payments fit on the screen too.
LOW_ROC, LOW_PR = (replace(axes, bottom=216) for axes in (HALF_ROC, HALF_PR))
RARE = values_of(worked.rare)


def _state(honest: int) -> dict[str, str]:
    states: list[dict[str, str]] = values_of(worked.prevalence_slider)["states"]
    return states[worked.NEGATIVES.index(honest)]


def _mix(honest: int) -> str:
    return f"{count(honest)}, so {_state(honest)['prevalence']} is fraud"


@moving(honest=Slider("Honest payments", worked.NEGATIVES, worked.NEGATIVES[-1], _mix, play=True))
def prevalence(honest: int) -> Frame:
    shown, rows = _state(honest), worked.with_negatives(honest)
    at = rg.confusion(*rows, worked.review_queue().threshold)
    roc, pr = rg.roc_curve(*rows)[:2], pr_steps(rows)
    plots = [
        LOW_ROC.panel(
            f"The ROC curve, with an AUC of {shown['auc']}.",
            LOW_ROC.title("ROC"),
            LOW_ROC.area(*roc),
            LOW_ROC.line(*roc),
            LOW_ROC.dot(at.fpr, at.tpr),
            LOW_ROC.label(0.55, 0.3, f"AUC {shown['auc']}", "model medium", "area"),
        ),
        LOW_PR.panel(
            f"The precision-recall curve, with an average precision of {shown['ap']}.",
            LOW_PR.title("Precision-recall"),
            LOW_PR.area(*pr),
            LOW_PR.line(*pr),
            LOW_PR.handle(at.tpr, at.precision, "honest"),
            LOW_PR.label(
                *((0.38, 0.12) if at.precision > 0.25 else (0.6, 0.6)),
                f"AP {shown['ap']}",
                "model medium",
                "area",
            ),
        ),
    ]
    return Frame([_poured(honest, shown), *plots])


def _poured(honest: int, shown: dict[str, str]) -> Panel:
    """The payments by score, and below them the pile of those that are flagged."""
    (y, score), at = rg.datasets.rare_positives(), worked.review_queue()
    cut, real, rng = float(SCORES.x(at.threshold)), int(at.tp), np.random.default_rng(0)
    frauds, negatives = SCORES.x(score[y == 1]), SCORES.x(score[y == 0])
    heights = rng.integers(46, 86, len(negatives))
    xs, ys = packed(int(at.tp + at.fp), 9, 133, 37, 8.4)
    marks = [
        box(cut, 18, SCORES.right - cut, 72, "pale"),
        label(46, 31, "fraud", "positive end"),
        label(46, 66, "honest", "negative end"),
        label(cut - 6, 97, "higher score →", "muted small end"),
        label(cut + 6, 9, "flagged →", "strong start"),
        label(cut - 6, 9, "fixed threshold", "muted small end"),
        cloud(frauds, rng.uniform(23, 39, len(frauds)), 5.5, "positive"),
    ]
    size = 4.5 if honest < 200 else 2.8 if honest < 1000 else 1.6  # smaller in a crowd
    # Each batch is its own mark. One that is still to come waits, too small to see, at the spout.
    for start, end in pairwise([0, *worked.NEGATIVES]):
        batch = start + np.argsort(negatives[start:end])
        first, last = (real + np.sum(negatives[:stop] >= cut) for stop in (start, end))
        if end <= honest:
            field = cloud(negatives[batch].round(), heights[batch], size, "negative")
            pile = cloud(xs[first:last], ys[first:last], 6, "negative")
        else:
            field, pile = cloud(SCORES.x(0), 0, 0, "negative"), cloud(cut + 20, 66, 0, "negative")
        marks += [field, pile]
    marks += [
        line(cut, [2, 90], "thin"),
        arrow(278, 92, 0, 15),
        label(315, 118, f"precision {shown['precision']}", "strong end"),
        cloud(xs[:real], ys[:real], 7, "positive"),
        label(5, 118, "The alerts:", "strong start"),
        label(80, 118, f"{shown['real']} real,", "positive strong start"),
        label(131, 118, f"{shown['false']} false", "negative strong start", "false"),
    ]
    description = (
        f"The threshold flags {shown['real']} frauds and {shown['false']} honest payments."
    )
    return Panel(description, 182, marks)


def denominators() -> Frame:
    at = worked.review_queue()
    false, real = int(at.fp), int(at.tp)
    down, across = packed(int(at.fp + at.tn), 46, 10, 36, 2.75)  # column by column
    among_honest = [
        label(160, 12, f"FPR: {RARE['fp']} ÷ {RARE['negatives']} = {RARE['fpr']}", "strong"),
        cloud(across[:false], down[:false], 2.1, "negative"),
        cloud(across[false:], down[false:], 2.1, "negative faint"),
        label(8, 34, f"{RARE['fp']} false alarms", "negative strong start"),
        label(312, 34, "honest, not flagged", "muted end"),
    ]
    down, across = packed(false + real, 50, 14, 8, 10.8)
    down = 50 + (down - 50) * 1.17
    among_alerts = [
        label(
            160, 12, f"Precision: {RARE['tp']} ÷ {RARE['alerts']} = {RARE['precision']}", "strong"
        ),
        cloud(across[:false], down[:false], 8, "negative"),
        cloud(across[false:], down[false:], 9, "positive"),
        label(8, 34, f"the same {RARE['fp']}", "negative strong start"),
        label(312, 34, f"{RARE['tp']} frauds", "positive strong end"),
    ]
    return Frame(
        [
            Panel("The false alarms are a thin slice of the honest payments.", 156, among_honest),
            Panel("The false alarms are nearly all of the alerts.", 156, among_alerts),
        ]
    )


@moving(flagged=Slider("Alerts", range(1, 11), start=7, play=True))
def alerts(flagged: int) -> Frame:
    rows, states = rg.datasets.ten_rows(), values_of(worked.alerts_slider)["states"]
    shown, frauds = states[flagged - 1], rows.y_true.sum()
    precision, recall, _ = rg.pr_curve(*rows)
    bars: list[Mark] = []
    for row in np.flatnonzero(rows.y_true):
        (right, top), width = PR.at(recall[row], precision[row]), (PR.right - PR.left) / frauds
        top = top if row < flagged else PR.bottom
        bars.append(
            box(right - width + 2, top, width - 4, PR.bottom - top, "model dense", f"bar {row}")
        )
        if row < flagged:
            stop, middle = states[row], right - width / 2
            counts = f"{stop['real']} of {stop['alerts']}"
            bars.append(label(middle, PR.bottom - 34, counts, "small", f"counts {row}"))
            bars.append(label(middle, PR.bottom - 16, stop["precision"], "strong", f"{row}"))
    xs, ys = (column[: 2 * int(shown["real"])] for column in pr_steps(rows))
    plot = PR.panel(
        f"The PR curve so far, with a bar for each fraud. Recall is {shown['recall']}.",
        *bars,
        PR.line(xs, ys),
        *(dot(*PR.at(recall[row], precision[row]), 3) for row in range(flagged)),
        PR.handle(recall[flagged - 1], precision[flagged - 1], "flagged"),
    )
    readings = {
        "Precision": f"{shown['real']} of {shown['alerts']} alert{'s' * (flagged > 1)}",
        "Recall": f"{shown['real']} of {frauds} frauds",
    }
    between = (rows.y_score + np.append(rows.y_score[1:], 0)) / 2
    return Frame([score_line(rows, between[flagged - 1], "flagged"), plot], readings)


@moving(flagged=Slider("Alerts", worked.DEPTHS, 218, count))
def rare_pr(flagged: int) -> Frame:
    shown, rows = RARE["depths"][worked.DEPTHS.index(flagged)], rg.datasets.rare_positives()
    curve, baseline = rg.pr_curve(*rows), rows.y_true.mean()
    steps = pr_steps(rows)
    plot = PR.panel(
        f"A low PR curve, with an area of {RARE['ap']}. Precision is {shown['Precision']} here.",
        PR.area(*steps),
        PR.line(*steps),
        PR.line([0, 1], [baseline, baseline], "thin dashed muted"),
        PR.label(0.2, 0.34, f"area: AP {RARE['ap']}", "model medium start"),
        label(*PR.at(0.015, 0.055), f"guessing: {RARE['baseline']}", "muted small start"),
        PR.handle(curve.recall[flagged - 1], curve.precision[flagged - 1], "flagged"),
    )
    return Frame(
        [plot],
        {"Real alerts": shown["Real"], "Precision": shown["Precision"], "Recall": shown["Recall"]},
    )


def two_test_sets() -> Frame:
    panels = []
    for name, negatives, height in (("A", 160, "high"), ("B", worked.NEGATIVES[-1], "low")):
        curve = pr_steps(worked.with_negatives(negatives))
        marks = HALF_PR.title(name), HALF_PR.area(*curve), HALF_PR.line(*curve)
        panels.append(HALF_PR.panel(f"{name} is a {height} PR curve.", *marks))
    return Frame(panels)


FIGURES = {
    "prevalence": prevalence,
    "denominators": denominators,
    "alerts": alerts,
    "rare-pr": rare_pr,
    "two-test-sets": two_test_sets,
}
