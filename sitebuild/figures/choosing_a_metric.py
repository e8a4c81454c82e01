import numpy as np

import rocguide as rg
from rocguide.datasets import Scored
from rocguide.drawing.axes import HALF_PR, HALF_ROC, Axes
from rocguide.drawing.controls import Slider
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import Mark, area, arrow, box, case, label, line
from rocguide.drawing.moving import moving
from rocguide.formatting import count
from rocguide.inputs import Array
from rocguide.worked import choosing_a_metric as worked
from rocguide.worked import values_of
from rocguide.worked.scenarios import crossing_models
from sitebuild.figures.payments import LINE, swarm
from sitebuild.figures.shapes import LOOKS, pr_steps

MODELS, RIVALS = crossing_models(), values_of(worked.rivals)
SCORES = Axes(x_ticks=(-4.2, 7.1), left=6, right=314)
CATCHES = Axes(
    "Alerts (ten times more at each line)",
    "Frauds caught",
    (1, 2, 3, 4),
    (0, 50, 100),
    x_names=("10", "100", "1,000", "10,000"),
    top=10,
    bottom=170,
)


@moving(alerts=Slider("Alerts you can check", worked.BUDGETS, 50, count, play=True))
def two_rankings(alerts: int) -> Frame:
    shown = values_of(worked.rivals_slider)["states"][worked.BUDGETS.index(alerts)]
    caught = {name: int(shown[name]) for name in MODELS}
    scores = [
        *_scores("Steady", 76, alerts, shown),
        *_scores("Sharp", 190, alerts, shown),
        label(314, 211, "higher score →", "muted small end"),
    ]
    depths, x = np.geomspace(10, 10_000, 60).round().astype(int), np.log10(alerts)
    curves = [
        CATCHES.line(np.log10(depths), _ranked(rows).cumsum()[depths - 1], LOOKS[name])
        for name, rows in MODELS.items()
    ]
    plot = CATCHES.panel(
        "With few alerts Sharp catches more frauds, and with many Steady does.",
        *curves,
        CATCHES.label(3, 88, "Steady", "model strong end"),
        CATCHES.label(3.1, 42, "Sharp", "rival strong start"),
        CATCHES.line([x, x], [0, 100], "thin").drags("alerts"),
        *(CATCHES.dot(x, caught[name], LOOKS[name].split()[0], name) for name in MODELS),
    )
    description = f"Steady catches {shown['Steady']} frauds, and Sharp {shown['Sharp']}."
    lead = caught["Sharp"] - caught["Steady"]
    verdict = f"{'Sharp' if lead > 0 else 'Steady'}, by {abs(lead)}" if lead else "A tie"
    return Frame([Panel(description, 222, scores), plot], {"Who catches more?": verdict})


def _ranked(rows: Scored) -> Array:
    return rows.y_true[np.argsort(-rows.y_score)]


def _scores(name: str, floor: float, alerts: int, shown: dict[str, str]) -> list[Mark]:
    """The frauds stand on a line of scores, and the mass of honest payments hangs below it."""
    y, score = rows = MODELS[name]
    cut, role = float(SCORES.x(worked.top(rows, alerts).threshold)), LOOKS[name].split()[0]
    xs = SCORES.x(score[y == 1])
    ys = floor - 3 - 4.2 * swarm(xs, 4.2)
    honest, edges = np.histogram(SCORES.x(score[y == 0]), bins=24)
    outline = [edges[0], *(edges[1:] + edges[:-1]) / 2, edges[-1]]
    return [
        box(cut, floor - 56, SCORES.right - cut, 68, "pale", f"{name} flagged"),
        area(outline, floor + 24 * np.pad(honest / honest.max(), 1), "negative dense"),
        line([SCORES.left, SCORES.right], floor, "grid"),
        *(
            case(x, height, True, 2.2, f"{name} {row}", "dense" * bool(x < cut))
            for row, (x, height) in enumerate(zip(xs, ys, strict=True))
        ),
        line(cut, [floor - 56, floor + 12], "thin", f"{name} threshold"),
        label(6, floor - 24, f"{RIVALS['positives']} frauds", "positive small start"),
        label(6, floor + 18, f"{RIVALS['negatives']} honest", "negative small start"),
        label(6, floor - 66, f"Model “{name}”", f"{role} strong start"),
        label(314, floor - 66, f"{shown[name]} real, {shown[f'{name} false']} false", "strong end"),
    ]


def crossing() -> Frame:
    steady, sharp = (_ranked(rows).cumsum() for rows in MODELS.values())
    meeting = worked.top(MODELS["Sharp"], int(np.flatnonzero(sharp > steady)[-1]) + 2)

    def plot(axes: Axes, key: str, x: float, y: float, places: list[tuple[float, float]]) -> Panel:
        marks = [
            box(
                axes.left,
                axes.top,
                axes.at(x, y)[0] - axes.left,
                axes.bottom - axes.top,
                "rival tint",
            )
        ]
        for (name, rows), place in zip(MODELS.items(), places, strict=True):
            curve = rg.roc_curve(*rows)[:2] if key == "auc" else pr_steps(rows)
            words = f"{name} {RIVALS[f'{name.lower()}_{key}']}"
            marks.append(axes.line(*curve, LOOKS[name]))
            marks.append(axes.label(*place, words, f"strong end {LOOKS[name].split()[0]}"))
        if key == "auc":  # where the shade is too thin to notice
            marks.append(axes.label(0.2, 0.06, "very thin shade", "rival small start"))
            marks.append(arrow(*axes.at(0.17, 0.06), -30, 0, "rival"))
        title = "AUC prefers Steady" if key == "auc" else "AP prefers Sharp"
        return axes.panel(f"{title}. The curves cross.", axes.title(title), *marks, axes.dot(x, y))

    return Frame(
        [
            plot(HALF_ROC, "auc", meeting.fpr, meeting.tpr, [(0.97, 0.42), (0.97, 0.28)]),
            plot(HALF_PR, "ap", meeting.tpr, meeting.precision, [(1.06, 0.86), (1.06, 0.72)]),
        ]
    )


@moving(extra=Slider("Extra honest payments", worked.EXTRA_NEGATIVES, 14))
def easy_negatives(extra: int) -> Frame:
    shown = values_of(worked.easy_negatives)["states"][worked.EXTRA_NEGATIVES.index(extra)]
    y, score = worked.with_easy_negatives(extra)
    heights = np.append(np.where(y[:10], 10, 32), 54 + 10 * (np.arange(extra) // 7))
    marks = [
        *(line([LINE.left, LINE.right], height, "grid") for height in (10, 32, 54)),
        label(46, 10, "fraud", "positive end"),
        label(46, 32, "honest", "negative end"),
        label(46, 54, "extra", "negative end"),
        label(LINE.right, 70, "higher score →", "muted small end"),
        *(
            case(float(LINE.x(score[row])), heights[row], y[row], 5, f"row {row}", "edged")
            for row in range(len(y))
        ),
    ]
    for top, name in ((94, "AUC"), (118, "AP")):
        end = float(LINE.x(float(value := shown[name.lower()])))
        marks += [
            label(46, top + 9, name, "strong end"),
            box(LINE.left, top, LINE.right - LINE.left, 18, "model tint", corner=4),
            box(LINE.left, top, end - LINE.left, 18, "model", name, corner=4),
            label(end - 6, top + 9, value, "paper strong end", name),
        ]
    return Frame([Panel(f"The AUC is {shown['auc']}, and AP is {shown['ap']}.", 142, marks)])


def screening() -> Frame:
    axes, shown = Axes(left=76, right=256, bottom=192), values_of(worked.screening_question)
    a, b = (rg.roc_curve(*rows)[:2] for rows in worked.screening_tests().values())
    plot = axes.panel(
        "A rises first, but B is the first to come near the top. A has the higher AUC.",
        axes.line(*a),
        axes.line(*b, "rival dashed"),
        axes.label(0.48, 0.78, f"A: AUC {shown['a_auc']}", "model strong start"),
        axes.label(0.19, 0.3, f"B: AUC {shown['b_auc']}", "rival strong start"),
    )
    return Frame([plot])


FIGURES = {
    "two-rankings": two_rankings,
    "crossing": crossing,
    "easy-negatives": easy_negatives,
    "two-screening-tests": screening,
}
