import numpy as np

import rocguide as rg
from rocguide.datasets import Scored
from rocguide.drawing.axes import ROC
from rocguide.drawing.controls import Choice, Slider
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import Mark, arrow, box, case, cloud, label, line
from rocguide.drawing.moving import moving
from rocguide.worked import validation as worked
from rocguide.worked import values_of
from rocguide.worked.validation import LIFTS
from sitebuild.figures.payments import piled

ZERO, UNIT, PITCH = 138, 23, 4.6  # where a score of 0 stands, one point of score, and one dot
ROUNDS = range(1, 7)  # five folds, and then their mean
CUSTOMERS = "ABCDEF"


@moving(lift=Slider("Extra score if online", LIFTS, LIFTS[-1], "+{:g}".format, play=True))
def subgroups(lift: float) -> Frame:
    shown = values_of(worked.subgroups)["states"][LIFTS.index(lift)]
    shares = values_of(worked.subgroups)
    shops, online, together = worked.channels(lift).values()
    piles = [
        *_piles("In shops", f"{shares['shop_share']} fraud", shops, 22),
        *_piles("Online", f"{shares['online_share']} fraud", online, 104),
        label(256, 40, "● fraud", "positive start"),
        label(256, 57, "■ honest", "negative start"),
        label(0, 148, "score", "muted small start"),
        *(label(ZERO + UNIT * tick, 148, str(tick), "muted small") for tick in (0, 2, 4, 6)),
    ]
    curve = rg.roc_curve(*together)
    plot = ROC.panel(
        f"Each group's curve follows the diagonal. Together the area is {shown['Together']}.",
        ROC.area(curve.fpr, curve.tpr),
        ROC.line(*rg.roc_curve(*shops)[:2], "thin muted"),
        ROC.line(*rg.roc_curve(*online)[:2], "thin muted dashed"),
        ROC.line(curve.fpr, curve.tpr),
        ROC.label(0.21, 0.05, "in shops (solid)", "muted strong start"),
        ROC.label(0.56, 0.42, "online (dashed)", "muted strong start"),
        ROC.label(0.33, float(np.interp(0.36, *curve[:2])) + 0.06, "together", "model strong end"),
    )
    description = "Frauds are few in shops and common online. In each, they score like the rest."
    readings = {f"AUC {name.lower()}": auc for name, auc in shown.items()}
    return Frame([Panel(description, 158, piles), plot], readings)


def _piles(name: str, share: str, rows: Scored, floor: float) -> list[Mark]:
    """Frauds stand on the line, and honest payments hang from it."""
    frauds, honest = (UNIT * rows.y_score[rows.y_true == y] for y in (1, 0))
    (x1, y1), (x0, y0) = (
        piled(frauds, floor - 1, PITCH, PITCH),
        piled(honest, floor + 1, PITCH, -PITCH),
    )
    return [
        line([72, 316], floor, "grid"),
        label(0, floor - 9, name, "strong start"),
        label(0, floor + 9, share, "positive start"),
        cloud(ZERO + x1, y1, 4.4, "positive", f"{name} frauds"),
        cloud(ZERO + x0, y0, 3.7, "negative", f"{name} honest"),
    ]


@moving(turn=Slider("Round", ROUNDS, 5, lambda k: "all five" if k == 6 else str(k), play=True))
def folds(turn: int) -> Frame:
    shown = values_of(worked.rounds)
    strip = [label(160, 62, "each fold’s AUC, when it was the test", "muted small")]
    for fold, row in enumerate(shown["states"], start=1):
        x = 64 * fold - 32
        word, look = ("test", "model") if turn in (fold, 6) else ("train", "muted")
        strip.append(box(x - 30, 4, 60, 28, f"{look} tint", f"fold {fold}", corner=5))
        strip.append(label(x, 18, f"fold {fold}" if turn == 6 else word, f"{look} strong"))
        strip += [label(x, 45, row["auc"], f"{look} strong", f"auc {fold}")] * (fold <= turn)
    curves = [rg.roc_curve(*fold)[:2] for fold in worked.scored_folds()]
    aucs = [row["auc"] for row in shown["states"]]
    grid = np.linspace(0, 1, 101)
    mean = np.append(0, grid), np.append(0, np.mean([np.interp(grid, *c) for c in curves], axis=0))
    name = f"mean AUC {shown['mean']}" if turn == 6 else f"fold {turn}: AUC {aucs[turn - 1]}"
    plot = ROC.panel(
        f"The folds' ROC curves, with {name} in front.",
        *ROC.diagonal(""),
        *(ROC.line(*curve, "model thin faint") for curve in curves[: turn - 1]),
        ROC.line(*[*curves, mean][turn - 1]),
        ROC.label(0.98, 0.28, name, "model strong end"),
    )
    return Frame([Panel("The rows, cut into five folds.", 72, strip), plot])


def pooling() -> Frame:
    shown = values_of(worked.folds)
    marks = [
        label(108, 10, "Its own rows", "strong"),
        label(244, 10, "Fraud in the other folds", "strong"),
    ]
    for fold, (rows, score) in enumerate(zip(worked.UNEVEN_FOLDS, shown["scores"], strict=True)):
        y = 40 + 32 * fold
        marks += [
            box(0, y - 14, 320, 28, "muted pale", corner=5),
            label(10, y, f"Fold {fold + 1}", "muted start"),
            *(case(78 + 21 * k, y, positive, 7.5) for k, positive in enumerate(rows)),
            label(244, y, f"{score['share']}: score {score['score']}", "model strong"),
        ]
    return Frame([Panel("The fold with the most frauds gets the lowest score.", 124, marks)])


def leak() -> Frame:
    shown = values_of(worked.leak)
    orders = {
        "before": (["choose features", "split"], "✕", "wrong"),
        "inside": (["split", "choose features"], "✓", "right"),
    }
    marks: list[Mark] = []
    for top, (key, (steps, sign, verdict)) in zip((0, 76), orders.items(), strict=True):
        x = 0.0
        for step in [*steps, "train", "test"]:
            width, look = (116, "model") if step == "choose features" else (50, "muted")
            marks.append(box(x + 1, top + 4, width, 30, f"{look} tint", corner=5))
            marks.append(label(x + 1 + width / 2, top + 19, step, f"{look} strong"))
            marks += [arrow(x - 13, top + 19, 10, 0)] * (x > 0)
            x += width + 17
        marks.append(
            label(160, top + 50, f"{sign} AUC {shown[key]} on random data", f"{verdict} strong")
        )
    description = f"Choosing before the split gives {shown['before']}, and after {shown['inside']}."
    return Frame([Panel(description, 138, marks)])


@moving(
    split=Choice(
        "Split", ["by_row", "by_customer"], written=lambda key: f"Split {key.replace('_', ' ')}"
    )
)
def customers(split: str) -> Frame:
    marks = [
        box(0, 0, 196, 150, "muted pale", corner=8),
        box(204, 0, 116, 150, "model tint", corner=8),
        label(98, 14, "train", "muted strong"),
        label(262, 14, "test", "model strong"),
    ]
    rows = [(customer, k) for customer in range(len(CUSTOMERS)) for k in range(5)]
    by_row = split == "by_row"
    tested = [(c, k) for c, k in rows if (k >= 3 + (c in (1, 4)) if by_row else c >= 4)]
    for customer, k in rows:
        x, y = 23 + 30 * customer, 38 + 24 * k
        if (customer, k) in tested:
            column, row = divmod(tested.index((customer, k)), 5)
            x, y = 247 + 30 * column, 38 + 24 * row
        key = f"row {customer} {k}"
        marks.append(case(x, y, customer % 2 == 0, 10.5, key))
        marks.append(label(x, y, CUSTOMERS[customer], "paper strong small", key))
    seen = "Every customer" if by_row else "No customer"
    description = f"{seen} in the test was also seen in training."
    readings = {"AUC on the test rows": values_of(worked.groups)[split]}
    return Frame([Panel(description, 152, marks)], readings)


def censored() -> Frame:
    stories = [
        ("disease returned", 150, True),
        ("stayed well", 262, False),
        ("left early", 110, None),
    ]
    marks = [line(262, [18, 124], "guide"), label(262, 8, "study ends", "muted")]
    for y, (story, x, ill) in zip((44, 78, 112), stories, strict=True):
        end = label(x + 8, y, "?", "medium") if ill is None else case(x, y, ill, 7)
        marks += [line([24, x], y, "muted"), label(24, y - 12, story, "start"), end]
    return Frame(
        [Panel("Three patients over time. The third one's outcome is unknown.", 128, marks)]
    )


FIGURES = {
    "subgroups": subgroups,
    "folds": folds,
    "pooling": pooling,
    "leak": leak,
    "customers": customers,
    "censored": censored,
}
