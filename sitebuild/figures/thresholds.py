from xml.etree.ElementTree import Element

import numpy as np

import rocguide as rg
from rocguide.drawing.markup import el
from rocguide.drawing.palette import LIGHT
from rocguide.drawing.plot import Axes, drawing, panel, text
from rocguide.drawing.slider import State, slider_figure
from rocguide.formatting import count
from rocguide.worked import thresholds as worked
from rocguide.worked import values_of
from rocguide.worked.scenarios import bells
from rocguide.worked.thresholds import MISS_COSTS, PREVALENCES, validation_set
from sitebuild.figures.canvas import Canvas, guide_line
from sitebuild.figures.parts import SQUARE, thinned

COSTS = Axes("Threshold", "Cost", x_ticks=(-1, 0, 1, 2, 3), y_ticks=(), left=30, bottom=84)
ABREAST, PITCH = 40, 7.8  # of the people in a crowd


def _equal_cost(at: rg.Confusion, miss_cost: float, cls: str = "") -> Element:
    slope = (at.fp + at.tn) / (miss_cost * (at.tp + at.fn))
    ends = np.clip(at.fpr + (np.array([0, 1]) - at.tpr) / slope, 0, 1)
    return SQUARE.line(ends, at.tpr + slope * (ends - at.fpr), f"rival dashed {cls}")


def iso_cost() -> Element:
    curve, layers = rg.roc_curve(*validation_set()), []
    points, miss_cost = worked.compared_thresholds(), worked.COST_FN / worked.COST_FP
    for (name, at), row in zip(points.items(), values_of(worked.money)["table"], strict=True):
        layers += [
            _equal_cost(at, miss_cost, "" if name == "Middle" else "thin"),
            SQUARE.dot(at.fpr, at.tpr),
        ]
        height, label = min(at.tpr, 0.86), f"{name} threshold"
        layers.insert(0, SQUARE.line([at.fpr, 0.46], [at.tpr, height], "guide"))
        layers.append(SQUARE.label(0.48, height, label, "strong start"))
        layers.append(SQUARE.label(0.48, height - 0.08, f"{row['Cost, in euros']} euros", "start"))
    description = "Parallel lines through three points of a curve. The highest is the cheapest."
    return drawing(
        SQUARE.panel(
            "Lines of equal cost",
            description,
            SQUARE.line(curve.fpr, curve.tpr, "thin model"),
            *layers,
        )
    )


def cost() -> Element:
    rows = values_of(worked.cost_slider)["states"]
    states = [_state(cost, row) for cost, row in zip(MISS_COSTS, rows, strict=True)]
    return slider_figure("cost", "Cost of a miss, in false alarms", states, MISS_COSTS.index(5))


def _state(miss_cost: float, row: dict[str, str]) -> State:
    best, rows = worked.cheapest(miss_cost), validation_set()
    curve, hull = rg.roc_curve(*rows), rg.roc_hull(*rows)
    cost = miss_cost * (best.tp + best.fn) * (1 - curve.tpr) + (best.fp + best.tn) * curve.fpr
    relative = cost / cost.min() / 4  # the panel reaches four times the lowest cost
    reaches_the_top = np.convolve(relative <= 1, [1, 1, 1], "same") > 0  # one point further
    in_view = np.flatnonzero((np.abs(curve.thresholds - 1) <= 2) & reaches_the_top)
    valley = COSTS.panel(
        "",
        f"Cost against threshold, lowest at {row['threshold']}.",
        COSTS.line(curve.thresholds[in_view], relative[in_view], "rival thin"),
        COSTS.handle(best.threshold, relative.min()),
    )
    roc = SQUARE.panel(
        "",
        f"A line of equal cost touches the hull at a threshold of {row['threshold']}.",
        SQUARE.area(hull.fpr, hull.tpr, "muted"),
        SQUARE.line(hull.fpr, hull.tpr, "thin muted"),
        SQUARE.line(curve.fpr, curve.tpr, "thin model"),
        _equal_cost(best, miss_cost),
        SQUARE.handle(best.fpr, best.tpr),
        SQUARE.label(0.96, 0.27, "equal cost (dashed)", "rival strong end"),
        SQUARE.label(0.96, 0.18, "convex hull (shaded)", "muted strong end"),
        SQUARE.label(0.96, 0.09, "ROC curve (steps)", "model strong end"),
    )
    readings = {
        "Threshold": row["threshold"],
        "Missed": row["fn"],
        "False alarms": row["fp"],
        "Total cost": row["cost"],
    }
    return State(row["miss_cost"], [valley, roc], readings)


def youden() -> Element:
    curve, at = rg.roc_curve(*validation_set()), rg.youden_threshold(*validation_set())
    plot = SQUARE.panel(
        "The point highest above the diagonal",
        "An upright line joins the diagonal to the point of the curve that is highest above it.",
        SQUARE.diagonal(),
        SQUARE.line(curve.fpr, curve.tpr, "thin model"),
        SQUARE.line([at.fpr, at.fpr], [at.fpr, at.tpr], "rival"),
        SQUARE.dot(at.fpr, at.tpr),
        SQUARE.label(at.fpr + 0.03, 0.65, "TPR − FPR", "rival strong start"),
    )
    return drawing(plot)


def cut_offs() -> Element:
    canvas, truth = Canvas("cut-offs"), worked.SEPARATION / 2
    chosen = [rg.youden_threshold(*validation_set(seed)).threshold for seed in range(1000)]
    description = "The chosen cut-offs spread widely on both sides of the best one."
    with canvas.panel(f"Youden's cut-off in {len(chosen):,} samples", description, 230) as axes:
        heights, *_ = axes.hist(chosen, bins=np.arange(-0.2, 1.85, 0.1).tolist(), rwidth=0.9)
        top = float(np.max(heights)) * 1.12
        guide_line(axes, [truth, truth], [0, top])
        axes.text(truth, top * 1.03, "best with endless data", ha="center", color=LIGHT["ink"])
        axes.set(xlabel="Cut-off", ylabel="Samples", ylim=(0, top * 1.15))
    return canvas.element


def _crowd(start: int, size: int, role: str) -> Element:
    """One dashed path, whose dashes have no length: each one's cap is a person."""
    runs = []
    for line in range(start // ABREAST, (start + size - 1) // ABREAST + 1):
        first, last = max(start - line * ABREAST, 0), min(start + size - line * ABREAST, ABREAST)
        runs.append(
            f"M{8 + first * PITCH:.1f} {28 + line * PITCH:.1f}h{(last - first - 0.5) * PITCH:.1f}"
        )
    cap = {"positive": "round", "negative": "square"}[role]
    dots = {
        "stroke-dasharray": f"0.01 {PITCH - 0.01:g}",
        "stroke-linecap": cap,
        "stroke-width": 6.4 if cap == "round" else 4.6,
    }
    return el("path", d="".join(runs), stroke="currentColor", cls=role, **dots)  # type: ignore[arg-type]


def patient() -> Element:
    def result(name: str, ill: float, well: float, height: float) -> Element:
        return panel(
            "",
            f"{name}: {count(ill)} ill and {count(well)} healthy.",
            height,
            text(4, 11, name, cls="strong start"),
            text(196, 11, f"● {count(ill)} ill", cls="positive strong end"),
            text(316, 11, f"■ {count(well)} healthy", cls="negative strong end"),
            _crowd(0, int(ill), "positive"),
            _crowd(int(ill), int(well), "negative"),
        )

    states = []
    for prevalence, row in zip(
        PREVALENCES, values_of(worked.patient_slider)["states"], strict=True
    ):
        at = worked.screened(prevalence)
        panels = [
            result("Test positive", at.tp, at.fp, 128),
            result("Test negative", at.fn, at.tn, 206),
        ]
        readings = {"Ill, if positive (PPV)": row["ppv"], "Healthy, if negative (NPV)": row["npv"]}
        states.append(State(row["prevalence"], panels, readings))
    return slider_figure("patient", "Prevalence", states, PREVALENCES.index(worked.CLINIC))


def pick_point() -> Element:
    curve, layers = thinned(rg.roc_curve(**bells(1.6)._asdict())), []
    for name, point in {"A": 13, "B": 30, "C": 45}.items():
        x, y = curve.fpr[point], curve.tpr[point]
        layers += [SQUARE.dot(x, y), text(*SQUARE.at(x + 0.07, y - 0.06), name, cls="medium")]
    description = (
        "A is low on the curve at the left, B is at the bend, and C is high and half way across."
    )
    return drawing(
        SQUARE.panel(
            "", description, SQUARE.diagonal(), SQUARE.line(curve.fpr, curve.tpr, "model"), *layers
        )
    )


FIGURES = {
    "iso-cost": iso_cost,
    "cost": cost,
    "youden": youden,
    "cut-offs": cut_offs,
    "patient": patient,
    "pick-point": pick_point,
}
