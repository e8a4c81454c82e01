import warnings
from dataclasses import replace

import numpy as np

import rocguide as rg
from rocguide.datasets import Scored
from rocguide.drawing.axes import PR, ROC, Axes
from rocguide.drawing.controls import Choice
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import Mark, area, arrow, box, case, dot, label, line
from rocguide.drawing.moving import moving
from rocguide.inputs import Floats
from rocguide.worked import pitfalls as worked
from rocguide.worked import values_of
from sitebuild.figures.shapes import pr_steps, thumbnails

SHOWN, SOUND = values_of(worked.mistakes), worked.sound_model()
SCORES = Axes(left=14, right=228)
TOP, BOTTOM = 28, 104  # the heights of two lines of scores
NOTES = {
    "No mistake": "The true curve of one simulated model.",
    "Hard labels": "Yes-or-no answers, in place of scores, leave one corner.",
    "Wrong column": "The other class's scores turn the curve over.",
    "AUC as accuracy": "The scores are all too high, so the threshold (the dot) flags every case.",
    "Rare positives": f"The curve is fine, but only {SHOWN['prevalence']} of cases are positive.",
    "Crossing": "Two models have the same area, but different curves.",
    "PR trapezoid": "On a precision-recall plot, straight lines add false area.",
    "Training data": "A model that remembers its cases looks perfect on them.",
    "Five positives": "With five positives, each test set gives another curve.",
}


def _roc(rows: Scored) -> tuple[Floats, Floats]:
    with warnings.catch_warnings(action="ignore"):  # of the very mistake that is drawn
        return rg.roc_curve(*rows)[:2]


def _verdicts(axes: Axes, x: float, y: float, wrong: str, right: str) -> list[Mark]:
    """What the mistake suggests, and under it what is true."""
    lines = {"wrong": wrong and f"✕ {wrong}", "model": f"✓ {right}"}
    return [
        axes.label(x, y - 0.09 * row, words, f"{look} strong end", look)
        for row, (look, words) in enumerate(lines.items())
    ]


@moving(mistake=Choice("Mistake", list(NOTES), "Hard labels"))
def mistakes(mistake: str) -> Frame:
    hard = worked.hard_labelled(SOUND, worked.CUT)
    if mistake == "PR trapezoid":
        marks = _verdicts(PR, 0.98, 0.93, f"area {SHOWN['joined']}", f"AP {SHOWN['ap']}")
        return Frame([PR.panel(NOTES[mistake], *_joined(PR, hard), *marks)], note=NOTES[mistake])
    seen, truth, extras = SOUND, SOUND, list[Mark]()
    wrong, right, look = "", f"AUC {SHOWN['auc']}", "wrong dashed"
    match mistake:
        case "Hard labels":
            seen, wrong = hard, f"AUC {SHOWN['hard']}"
        case "Wrong column":
            seen, wrong = Scored(SOUND.y_true, -SOUND.y_score), f"AUC {SHOWN['wrong']}"
        case "AUC as accuracy":
            wrong, right = (
                f"“{SHOWN['auc']} of cases are right”",
                f"accuracy {SHOWN['accuracy']} at the dot",
            )
            extras = [ROC.dot(1, 1)]
        case "Rare positives":
            at = rg.confusion(*SOUND, worked.CUT)
            wrong, right = "“most alerts are real”", f"precision {SHOWN['precision']} at the dot"
            extras = [ROC.dot(at.fpr, at.tpr)]
        case "Crossing":
            wrong, right = f"“both {SHOWN['rival']}, so equal”", "each wins a part"
            extras = [ROC.line(*_roc(worked.crossing_rival()), "rival dashed")]
        case "Training data":
            seen, truth = worked.remembering(SOUND), worked.remembering(worked.sound_model(seed=3))
            wrong, right = f"AUC {SHOWN['training']}", f"{SHOWN['new_rows']} on new cases"
        case "Five positives":
            seen, *others = worked.small_test_sets()
            wrong, look = f"AUC {SHOWN['few']}", "wrong thin"
            extras = [ROC.line(*_roc(one), "wrong thin") for one in others]
    plot = ROC.panel(
        f"{NOTES[mistake]} {wrong and f'Wrong: {wrong}. '}Right: {right}.",
        ROC.area(*_roc(truth), key="area"),
        *ROC.diagonal(""),
        ROC.line(*_roc(seen), "model" if seen is truth else look, "seen"),
        ROC.line(*_roc(truth), "model", "truth"),
        *extras,
        *_verdicts(
            ROC, *((0.6, 0.68) if mistake == "Wrong column" else (0.98, 0.17)), wrong, right
        ),
    )
    return Frame([plot], note=NOTES[mistake])


def _joined(axes: Axes, rows: Scored) -> list[Mark]:
    """A PR curve's flat steps, and above them the straight lines between its points."""
    with warnings.catch_warnings(action="ignore"):
        curve, (xs, ys) = rg.pr_curve(*rows), pr_steps(rows)
    recall, precision = [0, *curve.recall], [1, *curve.precision]
    added = axes.x([*recall, *xs[::-1]]), axes.y([*precision, *ys[::-1]])
    return [
        axes.area(xs, ys, key="area"),
        area(*added, "wrong"),
        axes.line(xs, ys, "model", "truth"),
        axes.line(recall, precision, "wrong dashed", "seen"),
        *(axes.dot(x, y) for x, y in zip(curve.recall, curve.precision, strict=True)),
    ]


def _rescored(name: str, before: str, after: str, description: str, *notes: Mark) -> Frame:
    """The ten payments on two lines of scores, each joined to its new place."""
    rows, spoiled = rg.datasets.ten_rows(), worked.ten_rows_spoiled()[name]
    shown, along = values_of(worked.spoiled), np.linspace(0, 1, 13)
    marks = [*(line([SCORES.left, SCORES.right], y, "grid") for y in (TOP, BOTTOM)), *notes]
    ends = SCORES.x(spoiled.y_score)
    for end in np.unique(ends):  # tied payments stand side by side, inside the line's ends
        tied = np.flatnonzero(ends == end)[::-1]
        ends[tied] += 9 * (np.arange(len(tied)) - (len(tied) - 1) * (end > SCORES.x(0.5)))
    for y, start, end in zip(rows.y_true, SCORES.x(rows.y_score), ends, strict=True):
        top, bottom = (height + (-4 if y else 4) for height in (TOP, BOTTOM))
        xs = start + (end - start) * along**2 * (3 - 2 * along)
        role = "positive" if y else "negative"
        marks.append(line(xs, top + (bottom - top) * along, f"thin {role}"))
        marks += [case(start, top, y, 5, look="edged"), case(end, bottom, y, 5, look="edged")]
    marks += [
        label(SCORES.right, TOP - 20, before, "muted small end"),
        label(SCORES.right, BOTTOM + 22, after, "muted small end"),
        label(248, TOP, f"AUC {shown['before']}", "strong start"),
        label(248, BOTTOM, f"AUC {shown[name]}", "strong start"),
    ]
    return Frame([Panel(description, 136, marks)])


def _threshold() -> list[Mark]:
    x = float(SCORES.x(0.5))
    return [line(x, [TOP - 10, BOTTOM + 12], "thin"), label(x, TOP - 20, "threshold", "small")]


def hard_labels() -> Frame:
    ties = [box(x, BOTTOM - 12, wide, 24, "tint", corner=6) for x, wide in ((6, 43), (175, 61))]
    zeros = label(6, BOTTOM + 22, "tied at 0", "muted small start")
    description = "The ten payments fall into two tied groups."
    return _rescored("hard", "score →", "tied at 1", description, *ties, zeros, *_threshold())


def wrong_column() -> Frame:
    return _rescored("wrong", "chance of fraud →", "chance of honest →", "The order is reversed.")


def all_too_high() -> Frame:
    description = "All ten payments move above the threshold, and none overtakes another."
    return _rescored("high", "score →", "same order, but all flagged", description, *_threshold())


def crossing() -> Frame:
    axes = Axes("FPR", "TPR", (0, 1), (0, 1), left=95, right=225, top=22, bottom=152)
    plot = axes.panel(
        "Two ROC curves with the same area. One is higher on the left, and the other on the right.",
        axes.line(*_roc(SOUND)),
        axes.line(*_roc(worked.crossing_rival()), "rival dashed"),
        label(axes.right - 14, 6, "solid wins here", "model strong end"),
        arrow(axes.right - 48, 14, 0, 9, "model"),
        label(axes.left + 24, 102, "dashed wins here", "rival strong start"),
        arrow(axes.left + 20, 100, -14, -8, "rival"),
    )
    return Frame([plot])


def trapezoid() -> Frame:
    axes, shown = replace(PR, y_ticks=(0, 0.5, 1), bottom=112), values_of(worked.trapezoid)
    plot = axes.panel(
        "A straight line between two distant points encloses far more area than a step.",
        *_joined(axes, worked.one_lucky_guess()),
        axes.label(0.98, 0.9, f"✕ straight line: {shown['joined']}", "wrong strong end"),
        axes.label(0.14, 0.25, f"✓ steps: {shown['ap']}", "model strong start"),
    )
    return Frame([plot])


def lucky_positives() -> Frame:
    axes = Axes("AUC on eight test sets", "", (0.7, 0.8, 0.9, 1), (), 30, 290, 6, 88)
    marks = []
    for y, row in zip((34, 76), values_of(worked.lucky_positives)["ranges"], strict=True):
        words = f"{row['positives']} positives: {row['aucs']}"
        marks.append(label(axes.left, y - 17, words, "strong start haloed"))
        xs = axes.x(worked.split_aucs(int(row["positives"])))
        marks += [dot(x, y, 5, "model dense") for x in xs]
    return Frame(
        [axes.panel("With few positives the AUCs scatter, and with many they agree.", *marks)]
    )


def spot() -> Frame:
    y, score = SOUND
    curves = {
        "A": rg.datasets.simulated(5, 6, separation=0.8, seed=0),
        "B": Scored(y, -score),
        "C": worked.hard_labelled(SOUND, worked.CUT),
    }
    description = (
        "A is a staircase of large steps, B bends below the diagonal, and C is two straight lines."
    )
    return Frame([thumbnails(description, {name: _roc(rows) for name, rows in curves.items()})])


FIGURES = {
    "mistakes": mistakes,
    "hard-labels": hard_labels,
    "wrong-column": wrong_column,
    "all-too-high": all_too_high,
    "equal-areas": crossing,
    "trapezoid": trapezoid,
    "lucky-positives": lucky_positives,
    "spot": spot,
}
