from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import ArrayLike

import rocguide as rg
from rocguide.drawing.axes import HALF_PR, HALF_ROC, ROC, Axes
from rocguide.drawing.controls import Choice, Slider
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import Mark, cloud, label, line
from rocguide.drawing.moving import moving
from rocguide.inputs import Floats
from rocguide.worked import imbalance, values_of
from rocguide.worked import real_data as worked
from sitebuild.figures import payments
from sitebuild.figures.canvas import Canvas
from sitebuild.figures.shapes import pr_steps, thumbnails

MODELS = rg.datasets.tumours()
SHOWN = values_of(worked.tumours)
WHOLE = replace(ROC, bottom=242, right=286)
CORNER = replace(
    WHOLE, x_ticks=(0, 0.05, 0.1, 0.15, 0.2, 0.25), y_ticks=(0.75, 0.8, 0.85, 0.9, 0.95, 1)
)
TITLED = replace(WHOLE, top=24, bottom=254)
EDGE = replace(TITLED, x_ticks=(0, 0.02, 0.04, 0.06, 0.08, 0.1))
FLOORS = {1: 72, 0: 128}


def _stretched(score: ArrayLike) -> Floats:
    """Places on the score line. Most scores are all but 0 or 1, so those ends get more room."""
    score = np.clip(np.asarray(score, dtype=float), 1e-15, 1 - 1e-15)
    return np.asarray(158 + 52 * np.arcsinh(np.log(score / (1 - score)) / 4))


def _curve(axes: Axes, model: str, look: str) -> Mark:
    """It stops at the right edge, but keeps all its points, so that a zoom stretches it."""
    fpr, tpr, _ = rg.roc_curve(*MODELS[model])
    highest = np.interp(axes.x_ticks[-1], fpr, tpr)
    return line(axes.x(fpr), axes.y(np.minimum(tpr, highest)), look, model)


def _window(axes: Axes, zoomed: Axes) -> Mark:
    """The part that the zoom enlarges."""
    x, y = axes.at(zoomed.x_ticks[-1], zoomed.y_ticks[0])
    xs, ys = [axes.left, x, x, axes.left, axes.left], [axes.top, axes.top, y, y, axes.top]
    return line(xs, ys, "thin muted", "window")


@moving(
    view=Choice("Zoom", ["Whole curve", "Top left corner"]),
    cut=Slider("Threshold", worked.CUTS, start=0.5),
)
def tumours(view: str, cut: float) -> Frame:
    rows = MODELS["logistic"]
    row = values_of(worked.tumour_slider)["states"][worked.CUTS.index(cut)]
    alarms = "1 false alarm" if row["fp"] == "1" else f"{row['fp']} false alarms"
    marks = payments.threshold(float(_stretched(cut)), 318, FLOORS[0], "cut")
    for y, role in {1: "positive", 0: "negative"}.items():
        places = payments.piled(_stretched(rows.y_score[rows.y_true == y]), FLOORS[y], 5, 5)
        marks += [line([2, 318], FLOORS[y], "grid"), cloud(*places, 4.8 if y else 3.9, role, role)]
    marks += [
        label(2, FLOORS[1] - 40, "malignant", "haloed positive start"),
        label(2, FLOORS[0] - 44, "benign", "haloed negative start"),
        label(
            314,
            FLOORS[1] - 40,
            f"{row['tp']} of {SHOWN['positives']} caught",
            "haloed positive strong end",
        ),
        label(314, FLOORS[0] - 44, alarms, "haloed negative strong end"),
        label(158, 154, "probability of cancer (stretched near 0 and 1)", "muted small"),
        *(
            label(float(_stretched(t)), 140, f"{t:g}", "muted small")
            for t in (0, 0.01, 0.5, 0.99, 1)
        ),
    ]
    axes, at = WHOLE if view == "Whole curve" else CORNER, rg.confusion(*rows, cut)
    in_view = at.fpr <= axes.x_ticks[-1] and at.tpr >= axes.y_ticks[0]
    plot = axes.panel(
        f"A curve close to the top left corner, with a dot at an FPR of {row['fpr']} "
        f"and a TPR of {row['tpr']}.",
        _window(axes, CORNER),
        *([WHOLE.label(0.13, 0.8, "corner", "muted small")] if axes is WHOLE else []),
        *(axes.diagonal() if axes is WHOLE else []),
        _curve(axes, "logistic", "model"),
        axes.handle(at.fpr, at.tpr, "cut")
        if in_view
        else WHOLE.label(0.5, 0.5, "the dot is out of view", "muted"),
        WHOLE.label(0.97, 0.08, f"AUC {SHOWN['logistic']}", "model strong end"),
    )
    description = f"Two piles of scores that barely meet: {row['tp']} caught and {alarms}."
    return Frame([Panel(description, 162, marks), plot])


@moving(view=Choice("Zoom", ["Whole curves", "Left edge"]))
def left_edge(view: str) -> Frame:
    axes = TITLED if view == "Whole curves" else EDGE
    # Each model's name, its look, and the place of its name in the whole plot and at the edge.
    models = {
        "random": ("Random", "muted", (0.5, 0.36), (0.5, 0.2)),
        "bayes": ("Naive Bayes", "rival", (0.12, 0.84), (0.16, 0.7)),
        "logistic": ("Logistic", "model", (0.02, 1.06), (0.02, 1.06)),
    }
    marks = [_window(axes, EDGE), axes.line([0, axes.x_ticks[-1]], [0, axes.x_ticks[-1]], "guide")]
    for model, (name, role, *places) in models.items():
        x, y = places[axes is EDGE]
        stroke = {"muted": " thin", "rival": " dashed"}.get(role, "")
        marks.append(_curve(axes, model, role + stroke))
        place = float(WHOLE.x(x)), axes.bottom - y * (axes.bottom - axes.top)
        marks.append(label(*place, f"{name} {SHOWN[model]}", f"haloed {role} strong start", model))
    description = (
        "Two curves run close to the top left corner. A third wanders along the diagonal."
        if axes is TITLED
        else "The logistic curve rises straight up. Naive Bayes starts with a slope."
    )
    return Frame([axes.panel(description, *marks)])


def steep_start() -> Frame:
    shown, marks = values_of(worked.slope), []
    for top, kind, negatives in [(8, "balanced", "positives"), (84, "rare", "rare_negatives")]:
        caught, false = int(shown["caught"]), int(shown[f"{kind}_false"])
        across, down = np.divmod(np.arange(caught + false), 5)
        columns, rows = 6 + 10.2 * across, top + 18 + 9 * down
        marks += [
            label(2, top, f"With {shown[negatives]} negatives", "strong start"),
            label(318, top, f"{shown['caught']} of {shown[f'{kind}_alerts']} alerts real", "end"),
            cloud(columns[:caught], rows[:caught], 7, "positive"),
            cloud(columns[caught:], rows[caught:], 6, "negative"),
        ]
    description = "Two piles of alerts. One is nearly all positives, the other mostly negatives."
    return Frame([Panel(description, 144, marks)])


@moving(caught=Slider("Positives caught", worked.CATCHES, start=20))
def two_views(caught: int) -> Frame:
    rows, at = rg.datasets.rare_positives(), worked.catching(caught)
    rare = values_of(imbalance.rare)
    row = values_of(worked.catches)["states"][worked.CATCHES.index(caught)]
    (fpr, tpr, _), steps = rg.roc_curve(*rows), pr_steps(rows)
    roc = HALF_ROC.panel(
        "A high ROC curve, with a dot for the threshold.",
        HALF_ROC.title("ROC curve"),
        HALF_ROC.area(fpr, tpr),
        HALF_ROC.line(fpr, tpr),
        HALF_ROC.label(0.6, 0.3, f"AUC {rare['auc']}", "model strong"),
        HALF_ROC.handle(at.fpr, at.tpr, "caught"),
    )
    pr = HALF_PR.panel(
        "A low precision-recall curve, with a dot for the same threshold.",
        HALF_PR.title("PR curve"),
        HALF_PR.area(*steps),
        HALF_PR.line(*steps),
        HALF_PR.label(0.6, 0.4, f"AP {rare['ap']}", "model strong"),
        HALF_PR.handle(at.tpr, at.precision, "caught"),
    )
    readings = {
        "Positives caught (recall)": f"{row['caught']} of {rare['positives']} = {row['recall']}",
        "Real alerts (precision)": f"{row['caught']} of {row['alerts']} = {row['precision']}",
    }
    return Frame([roc, pr], readings)


def two_panels() -> Element:
    canvas = Canvas("real-data")
    description = "Two ROC curves near the top left corner, and a third along the diagonal."
    with canvas.plot_of_snippet("Tumours: three models and their AUCs", description):
        import snippets.plot_tumours
    description = "A high ROC curve above a low precision-recall curve."
    with canvas.plot_of_snippet("Rare positives: one model, two curves", description):
        import snippets.plot_rare  # noqa: F401
    return canvas.element


def first_few() -> Frame:
    curves = {name: rg.roc_curve(*rows) for name, rows in worked.clinic_models().items()}
    description = (
        "A goes right before it rises. B rises half way at once. C rises only a little at first."
    )
    aucs = [f"AUC {auc}" for auc in values_of(worked.first_few).values()]
    return Frame([thumbnails(description, curves, aucs)])


FIGURES = {
    "tumours": tumours,
    "left-edge": left_edge,
    "steep-start": steep_start,
    "two-views": two_views,
    "real-data": two_panels,
    "first-few": first_few,
}
