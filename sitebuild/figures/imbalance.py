from xml.etree.ElementTree import Element

import numpy as np

import rocguide as rg
from rocguide.drawing.axes import HALF_PR, HALF_ROC, PR, in_steps
from rocguide.drawing.controls import Choice, Slider
from rocguide.drawing.frames import Frame, Panel
from rocguide.drawing.marks import cloud
from rocguide.drawing.moving import moving
from rocguide.drawing.palette import LIGHT
from rocguide.drawing.plot import drawing, text
from rocguide.formatting import count, fixed
from rocguide.worked import imbalance as worked
from rocguide.worked import values_of
from rocguide.worked.scenarios import bells
from sitebuild.figures.canvas import Canvas
from sitebuild.figures.parts import PR_SQUARE
from sitebuild.figures.payments import packed, score_line


def denominators() -> Element:
    canvas, at, rare = Canvas("denominators"), worked.review_queue(), values_of(worked.rare)
    views = {
        f"Among {rare['negatives']} honest payments": (at.tn, "left alone", "rule", "muted"),
        f"Among {rare['alerts']} alerts": (at.tp, "caught", "positive", "positive"),
    }
    for title, (rest, label, fill, ink) in views.items():
        description = f"A bar of {rare['fp']} false alarms and {count(rest)} {label}."
        with canvas.panel(title, description, height=95) as axes:
            share = at.fp / (at.fp + rest)
            axes.barh(0, share, color=LIGHT["negative"])
            axes.barh(0, 1 - share - 0.005, left=share + 0.005, color=LIGHT[fill])
            axes.text(0, -0.9, f"{rare['fp']} false alarms", color=LIGHT["negative"], weight="bold")
            axes.text(1, -0.9, f"{count(rest)} {label}", color=LIGHT[ink], ha="right")
            axes.set(xlim=(0, 1), ylim=(-1.1, 0.5))
            axes.set_axis_off()
    return canvas.element


@moving(flagged=Slider("Alerts", range(1, 11), start=4, play=True))
def alerts(flagged: int) -> Frame:
    rows, shown = rg.datasets.ten_rows(), values_of(worked.alerts_slider)["states"][flagged - 1]
    curve = rg.pr_curve(*rows)
    plot = PR.panel(
        f"The PR curve, with a dot at a recall of {shown['recall']}.",
        PR.line(*in_steps(curve)),
        PR.handle(curve.recall[flagged - 1], curve.precision[flagged - 1], "flagged"),
    )
    readings = {
        "Precision": f"{shown['real']} of {shown['alerts']} = {shown['precision']}",
        "Recall": f"{shown['real']} of 5 = {shown['recall']}",
    }
    return Frame([score_line(rows, rows.y_score[flagged - 1], "flagged"), plot], readings)


def ap_bars() -> Element:
    rows, bars = rg.datasets.ten_rows(), []
    curve, width = rg.pr_curve(*rows), 1 / rows.y_true.sum()
    stops = values_of(worked.ten_ap)["stops"].split(", ")
    for row, stop in zip(np.flatnonzero(rows.y_true), stops, strict=True):
        right, height = curve.recall[row], curve.precision[row]
        bars.append(
            PR_SQUARE.area([right - width + 0.008, right - 0.008], [height, height], "model dense")
        )
        bars.append(text(*PR_SQUARE.at(right - width / 2, 0.1), stop, cls="medium"))
        bars.append(text(*PR_SQUARE.at(right - width / 2, height - 0.08), fixed(height, 2)))
    description = "Five bars of equal width fill the area under the PR curve."
    return drawing(
        PR_SQUARE.panel(
            "One bar for each fraud", description, *bars, PR_SQUARE.line(*in_steps(curve), "model")
        )
    )


@moving(
    share=Slider("Share of positives", worked.PREVALENCES, 0.01, lambda share: f"{share * 100:g}%"),
    view=Choice("View", ["Areas", "Lines"]),
)
def prevalence(share: float, view: str) -> Frame:
    shown = values_of(worked.prevalence_slider)["states"][worked.PREVALENCES.index(share)]
    data = bells(worked.SEPARATION, share)._asdict()
    at, real = rg.recall_threshold(min_recall=worked.RECALL, **data), int(shown["real"])
    roc, pr = rg.roc_curve(**data)[:2], _precision_recall(share)
    plots = [
        axes.panel(
            title,
            axes.title(title),
            *[axes.area(*curve)] * (view == "Areas"),
            axes.line(*curve),
            axes.handle(*point, "share"),
        )
        for axes, title, curve, point in [
            (HALF_ROC, "ROC", roc, (at.fpr, at.tpr)),
            (HALF_PR, "PR", pr, (at.tpr, at.precision)),
        ]
    ]
    xs, ys = packed(100, 40, 12, 25, 10)
    pile = [cloud(xs[:real], ys[:real], 8, "positive"), cloud(xs[real:], ys[real:], 7, "negative")]
    readings = {"AUC": shown["auc"], "AP": shown["ap"], "Real alerts": f"{real} of 100"}
    return Frame([*plots, Panel(f"{real} alerts are real.", 56, pile)], readings)


def _precision_recall(prevalence: float) -> tuple[list[float], list[float]]:
    curve = rg.pr_curve(**bells(worked.SEPARATION, prevalence)._asdict())
    return curve.recall[::100].tolist(), curve.precision[::100].tolist()


FIGURES = {
    "denominators": denominators,
    "alerts": alerts,
    "ap-bars": ap_bars,
    "prevalence": prevalence,
}
