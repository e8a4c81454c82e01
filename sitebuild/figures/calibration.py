from dataclasses import replace

import numpy as np

import rocguide as rg
from rocguide.drawing.axes import HALF_ROC, Axes
from rocguide.drawing.controls import Choice, Slider
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import Mark, box, case, dot, label, line
from rocguide.drawing.moving import moving
from rocguide.formatting import percent
from rocguide.worked import calibration as worked
from rocguide.worked import number, values_of
from rocguide.worked.calibration import BENDS, FOLLOWED, THRESHOLD, risks

PERCENTS = ("0%", "20%", "40%", "60%", "80%", "100%")
RELIABILITY = Axes(
    "Predicted chance of fraud", "Share that were fraud", x_names=PERCENTS, y_names=PERCENTS
)
HALF_RELIABILITY = replace(HALF_ROC, x_label="Model says", y_label="Real share")
CHANCES = Axes(left=18, right=300)
DECISIONS = Axes(
    "Threshold",
    "Net benefit per 100",
    x_ticks=(0, 0.25, 0.5),
    y_ticks=(-10, 0, 10, 20),
    x_names=("0%", "25%", "50%"),
    y_names=("−10", "0", "10", "20"),
    right=300,
    bottom=200,
)
STEPS = ["1. Place", "2. Group", "3. Count"]


def _bender(start: int) -> Slider:
    states = dict(zip(BENDS, values_of(worked.distortion_slider)["states"], strict=True))

    def written(bend: int) -> str:
        verdict = "too high" if bend > 0 else "too low" if bend else "correct"
        return f"{states[bend]['average']}, {verdict}"

    return Slider("Average prediction", list(BENDS), start, written)


@moving(bend=_bender(start=3))
def distortion(bend: int) -> Frame:
    shown = values_of(worked.distortion_slider)["states"][list(BENDS).index(bend)]
    roc, (predicted, observed, _) = rg.roc_curve(*risks()), worked.reliability(bend)
    order = HALF_ROC.panel(
        f"The ROC curve, with an area of {shown['auc']}.",
        HALF_ROC.title("ROC curve"),
        HALF_ROC.area(roc.fpr, roc.tpr),
        HALF_ROC.line(roc.fpr, roc.tpr),
        HALF_ROC.label(0.56, 0.42, f"AUC {shown['auc']}", "model strong"),
    )
    axes = HALF_RELIABILITY
    numbers = axes.panel(
        f"Predicted against real shares of fraud: {shown['predicted']} is {shown['observed']}.",
        axes.title("Reliability plot"),
        *axes.diagonal(""),
        axes.label(0.84, 0.92, "ideal", "muted small end"),
        axes.line(predicted, observed, "model thin"),
        *(axes.dot(x, y, "model") for x, y in zip(predicted, observed, strict=True)),
        axes.handle(predicted[FOLLOWED], observed[FOLLOWED], "bend"),
    )
    note = f"Ringed group: the model says {shown['predicted']}, and {shown['observed']} are fraud."
    return Frame([_a_few_payments(bend), order, numbers], note=note)


def _a_few_payments(bend: int) -> Panel:
    """They slide along the line, and none ever passes another."""
    true, frauds = np.linspace(0.2, 0.92, 10) ** 3, [0, 0, 0, 0, 0, 0, 1, 0, 0, 1]
    marks = [
        label(4, 10, "Ten of the payments", "strong start"),
        label(250, 10, "● fraud", "positive end"),
        label(316, 10, "■ honest", "negative end"),
        line([CHANCES.left, CHANCES.right], 36, "grid"),
        *(label(float(CHANCES.x(x)), 58, percent(x), "muted small") for x in (0, 0.5, 1)),
        *(
            case(float(x), 36, bool(fraud), 6, f"payment {k}", "edged")
            for k, (x, fraud) in enumerate(zip(CHANCES.x(true ** BENDS[bend]), frauds, strict=True))
        ),
    ]
    return Panel("Ten payments on a line of probabilities, always in the same order.", 72, marks)


@moving(step=Choice("Step", STEPS, STEPS[-1]))
def grouping(step: str) -> Frame:
    axes = replace(RELIABILITY, top=20, bottom=252)
    rng, counted = np.random.default_rng(3), step == STEPS[-1]
    marks: list[Mark] = []
    for predicted, frauds in worked.FRAUDS_IN_TEN.items():
        offsets, heights = rng.permutation(np.linspace(-0.08, 0.08, 10)), rng.permutation(10)
        for k in range(10):
            x = predicted + offsets[k] * (step == STEPS[0])
            y = ((k if counted else heights[k]) + 0.5) / 10
            look = "faint" if counted and k >= frauds else ""
            marks.append(case(*axes.at(x, y), k < frauds, 7, f"{predicted} {k}", look))
    xs, ys = list(worked.FRAUDS_IN_TEN), [n / 10 for n in worked.FRAUDS_IN_TEN.values()]
    if not counted:
        axes = replace(axes, y_label="", y_ticks=(), y_names=())
    else:
        marks += [*axes.diagonal(""), axes.line(xs, ys)]
        marks += [dot(*axes.at(x, y), 3.5, "model") for x, y in zip(xs, ys, strict=True)]
        marks.append(label(axes.right + 8, axes.top - 9, "ideal", "muted strong"))
    notes = [
        "Each payment stands at its predicted chance. Discs are frauds.",
        "Payments with similar predictions form a group of ten.",
        "The frauds sink to the bottom. A dot marks their share of the group.",
    ]
    note = notes[STEPS.index(step)]
    return Frame([axes.panel(note, *marks)], note=note)


def brier() -> Frame:
    rows = values_of(worked.brier)["table"]
    marks = [label(132, 9, "AUC", "strong"), label(166, 9, "Brier score", "strong start")]
    for y, row in zip(range(36, 130, 27), rows, strict=True):
        length = 500 * number(row["Brier score"])
        marks += [
            label(0, y, row["Model"], "start"),
            label(132, y, row["AUC"]),
            box(166, y - 9, length, 18, "model" if row is rows[0] else "model dense", corner=3),
            label(172 + length, y, row["Brier score"], "model strong start"),
        ]
    description = "; ".join(f"{row['Model']}: {row['Brier score']}" for row in rows)
    return Frame([Panel(description, 130, marks)])


@moving(bend=_bender(start=0))
def benefit(bend: int) -> Frame:
    shown = values_of(worked.benefit)["states"][list(BENDS).index(bend)]
    axes, cuts = DECISIONS, np.linspace(0, 0.5, 41)
    true, bent = (rg.net_benefit(*risks(one), cuts) for one in (0, bend))
    plot = axes.panel(
        f"A decision curve, with a dot at a net benefit of {shown['net']}.",
        axes.line([0, 0.5], [0, 0], "thin muted"),
        axes.label(0.01, -2, "flag nothing", "muted start"),
        axes.line(*_in_view(cuts, 100 * true.treat_all), "thin muted dashed"),
        axes.label(0.235, -7.5, "flag all", "muted end"),
        axes.line(cuts, 100 * true.model, "model faint"),
        axes.label(0.49, 11.5, "calibrated", "model end"),
        axes.line(*_in_view(cuts, 100 * bent.model)),
        axes.handle(THRESHOLD, 100 * np.interp(THRESHOLD, cuts, bent.model), "bend"),
    )
    return Frame([_cancelling(shown), plot])


def _in_view(cuts: np.ndarray, net: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Up to where the line first leaves the foot of the plot."""
    inside = np.minimum.accumulate(np.append(0, net[:-1])) > DECISIONS.y_ticks[0]
    return cuts[inside], net[inside]


def _cancelling(shown: dict[str, str]) -> Panel:
    """Three false alarms hang under each catch that they cancel."""
    caught, false, cancelled = (int(shown[key]) for key in ("caught", "false", "cancelled"))
    marks = [
        label(4, 9, f"Caught: {caught}", "positive strong start"),
        label(316, 9, f"Net benefit: {shown['net'].replace('-', '−')}", "strong end"),
        label(4, 86, f"False alarms: {false}", "negative strong start"),
        *(
            case(10 + 12.4 * k, 28, True, 5.4, f"catch {k}", "faint" * (k < cancelled))
            for k in range(caught)
        ),
        *(
            case(10 + 12.4 * (k // 3), 44 + 12 * (k % 3), False, 5.2, f"alarm {k}")
            for k in range(false)
        ),
    ]
    return Panel(f"Catches: {caught}. False alarms: {false}, in threes.", 98, marks)


def overconfident() -> Frame:
    axes, predicted = RELIABILITY, np.array([0.04, 0.2, 0.4, 0.6, 0.8, 0.96])
    observed = 1 / (1 + (1 / predicted - 1) ** 0.35)
    plot = axes.panel(
        "The dots lie above the diagonal on the left, and below it on the right.",
        *axes.diagonal(""),
        axes.line(predicted, observed),
        *(axes.dot(x, y, "model") for x, y in zip(predicted, observed, strict=True)),
    )
    return Frame([plot])


FIGURES = {
    "distortion": distortion,
    "grouping": grouping,
    "brier": brier,
    "benefit": benefit,
    "overconfident": overconfident,
}
