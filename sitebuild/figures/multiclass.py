from xml.etree.ElementTree import Element

import numpy as np

import rocguide as rg
from rocguide.drawing.axes import ROC, Axes
from rocguide.drawing.controls import Choice, Slider
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import Mark, box, case, cloud, label, line
from rocguide.drawing.moving import moving
from rocguide.worked import multiclass as worked
from rocguide.worked import values_of
from rocguide.worked.multiclass import COPIES, EACH, KINDS
from sitebuild.figures.canvas import Canvas
from sitebuild.figures.payments import packed

SCORES = Axes(x_ticks=(-3.6, 4.7), left=100, right=314)
MEANINGS = ["no fraud", "thief pays", "thief logs in"]
BEAM = Axes(x_ticks=(0.5, 0.6, 0.7, 0.8, 0.9, 1), left=12, right=298)
SIZES = [EACH * copies for copies in COPIES]


@moving(picked=Choice("The positive class", KINDS, "takeover", str.capitalize))
def one_vs_rest(picked: str) -> Frame:
    (y, scores), shown = worked.payment_kinds(), values_of(worked.kinds)
    aucs = {row["Class"]: row["AUC"] for row in shown["classes"]}
    score = scores[:, KINDS.index(picked)]
    jitter, marks = np.random.default_rng(0).uniform(-11, 11, len(y)), list[Mark]()
    for lane, kind in enumerate(KINDS):
        height, positive = 20 + 36 * lane, kind == picked
        look = "positive strong" if positive else "negative"
        marks.append(line([SCORES.left, SCORES.right], height, "grid"))
        marks.append(label(4, height - 7, kind, f"{look} start", kind))
        marks.append(label(4, height + 8, MEANINGS[lane], "muted small start"))
        marks += [
            case(float(SCORES.x(score[row])), height + jitter[row], positive, 3, f"{row}")
            for row in np.flatnonzero(y == kind)
        ]
    marks.append(label(SCORES.right, 120, f"score for “{picked}” →", "strong end", "score"))
    curve = rg.roc_curve(y == picked, score)[:2]
    plot = ROC.panel(
        f"The ROC curve of {picked} against the rest, with an AUC of {aucs[picked]}.",
        ROC.area(*curve),
        *ROC.diagonal(),
        ROC.line(*curve),
        ROC.label(0.98, 0.18, f"{picked} against the rest", "model end", "name"),
        ROC.label(0.98, 0.08, f"AUC {aucs[picked]}", "model medium end", "auc"),
    )
    lanes = Panel(f"Three kinds of payment, placed by their score for {picked}.", 130, marks)
    return Frame(
        [lanes, plot],
        {name: f"AUC {auc}" for name, auc in (aucs | {"average": shown["mean"]}).items()},
    )


def _mix(grown: str, size: int) -> dict[str, str]:
    states: list[dict[str, str]] = values_of(worked.class_mixes)["states"]
    return states[KINDS.index(grown) * len(SIZES) + SIZES.index(size)]


@moving(
    grown=Choice("The class to grow", KINDS, "honest", lambda kind: f"+ {kind}"),
    size=Slider("Grow that class to", SIZES, SIZES[-1], play=True),
)
def see_saw(grown: str, size: int) -> Frame:
    shown, mix, floor = _mix(grown, size), worked.payment_kinds(grown, size // EACH), 172
    marks = [line([BEAM.left, BEAM.right + 14], floor, "thick")]
    for kind, auc in rg.class_aucs(*mix).items():
        x = float(BEAM.x(auc))
        xs, depths = packed(size if kind == grown else EACH, x - 19.8, 0, 10, 4.4)
        ys = floor - 5 - depths
        marks += [
            cloud(xs, ys, 3.8, "model" if kind == grown else "muted", kind),
            label(x - 6 * (kind == "stolen card"), ys[-1] - 27, kind, "small", f"{kind} name"),
            label(x, ys[-1] - 12, shown[kind], "strong", kind),
        ]
    for tick in BEAM.x_ticks:
        marks.insert(0, line(BEAM.x(tick), [floor, floor + 54], "grid"))
        marks.append(label(float(BEAM.x(tick)), floor + 64, f"{tick:g}", "muted small"))
    marks.append(label(160, floor + 82, "AUC"))
    for average, top, look in (("weighted", floor + 4, "model"), ("macro", floor + 31, "muted")):
        x = float(BEAM.x(rg.multiclass_auc(*mix, average=average)))
        words = f"{average} {shown[average]}"
        side, anchor = (14, "start") if x < 180 else (-14, "end")
        marks.append(label(x + side, top + 9, words, f"{look} strong haloed {anchor}", average))
        if average == "weighted":  # only this one holds the beam up
            marks.append(line(x + np.array([0, 8, -8, 0]), top + np.array([0, 14, 14, 0]), look))
        else:
            marks.append(line(x, [top + 1, top + 23], f"thick {look}"))
    description = (
        f"Each class is a pile, standing on a beam at its AUC. The beam balances at the weighted "
        f"average, {shown['weighted']}. The macro average is {shown['macro']}."
    )
    return Frame([Panel(description, 264, marks)])


@moving(size=Slider("Honest payments", SIZES, SIZES[-1], play=True))
def one_vs_one(size: int) -> Frame:
    shown, marks = _mix("honest", size), list[Mark]()
    centres = dict(zip(KINDS, (252 + 98j, 50 + 38j, 50 + 146j), strict=True))
    counts = dict.fromkeys(KINDS, EACH) | {"honest": size}
    reach = {kind: 3.1 * np.sqrt(counts[kind]) + 8 for kind in KINDS}
    for pair in values_of(worked.class_pairs)["pairs"]:
        one, other = centres[pair["one"]], centres[pair["other"]]
        way, middle = (other - one) / abs(other - one), (one + other) / 2
        ends = np.array([one + reach[pair["one"]] * way, other - reach[pair["other"]] * way])
        marks += [
            line(ends.real, ends.imag, "model thin"),
            box(middle.real - 21, middle.imag - 11, 42, 22, "model", corner=11),
            label(middle.real, middle.imag, pair["mean"], "paper strong"),
        ]
    for kind, centre in centres.items():
        turns = np.arange(counts[kind]) + 0.5
        seeds = centre + 3.1 * np.sqrt(turns) * np.exp(2.4j * turns)  # as in a sunflower
        beyond = (reach[kind] + 4) * (1 if kind == "takeover" else -1)
        marks.append(cloud(seeds.real, seeds.imag, 4, "muted", kind))
        marks.append(label(centre.real, centre.imag + beyond, kind, "strong", kind))
    description = "Three classes, with an AUC for each pair that stays the same as one class grows."
    readings = {"One-vs-rest, macro": shown["macro"], "One-vs-one": shown["ovo"]}
    return Frame([Panel(description, 186, marks)], readings)


def flowers() -> Element:
    canvas = Canvas("flowers")
    with canvas.plot_of_snippet(
        "Each kind of flower against the rest, with its AUC",
        "Three ROC curves; setosa's is the highest.",
    ):
        import snippets.plot_classes  # noqa: F401
    return canvas.element


FIGURES = {
    "one-vs-rest": one_vs_rest,
    "see-saw": see_saw,
    "one-vs-one": one_vs_one,
    "flowers": flowers,
}
