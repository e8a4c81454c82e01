"""The pictures that two of the questions ask about, and the cheat sheet's."""

import rocguide as rg
from rocguide.drawing.axes import ROC
from rocguide.drawing.frames import Frame
from rocguide.worked.exercises import bent_forecasts, three_models
from sitebuild.figures.calibration import RELIABILITY
from sitebuild.figures.payments import pair_grid

SHAPES = ("bows to the bottom right", "stays near the diagonal", "bows to the top left")


def three_curves(version: int) -> Frame:
    models, marks = three_models(version), ROC.diagonal("")
    lowest_first = sorted(models, key=lambda name: rg.roc_auc(*models[name]))
    for name, look in zip(models, ("model", "rival", "muted"), strict=True):
        fpr, tpr, _ = rg.roc_curve(*models[name])
        middle = abs(fpr + tpr - 1).argmin()
        marks.append(ROC.line(fpr, tpr, look))
        marks.append(ROC.label(fpr[middle] - 0.06, tpr[middle] + 0.06, name, f"{look} strong"))
    spoken = " ".join(f"{name} {SHAPES[lowest_first.index(name)]}." for name in models)
    return Frame([ROC.panel(spoken, *marks)])


def reliability(version: int) -> Frame:
    axes = RELIABILITY
    predicted, observed, _ = bent_forecasts(version)
    points = list(zip(predicted, observed, strict=True))
    spoken = "Predicted against observed: " + "; ".join(f"{p:.0%}, {o:.0%}" for p, o in points)
    marks = [*axes.diagonal(""), axes.line(predicted, observed)]
    return Frame([axes.panel(spoken, *marks, *(axes.dot(*point, "model") for point in points))])


def pairs_under_the_curve() -> Frame:
    rows = rg.datasets.ten_rows()
    spoken = "A ROC curve over a grid of pairs. The won pairs lie under the curve."
    curve = ROC.line(*rg.roc_curve(*rows)[:2], "model thick")
    return Frame([ROC.panel(spoken, *pair_grid(ROC, rows), curve)])
