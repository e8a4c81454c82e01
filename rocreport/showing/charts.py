"""What each plot holds. The page, the SVG file and matplotlib all draw from this."""

import math
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

import rocguide as rg
from rocguide.inputs import Floats, InputError
from rocreport.analysis.model import Model
from rocreport.analysis.results import Point, Results
from rocreport.phrasing import share, short_names, shown, typed_share
from rocreport.showing.numbers import area, cut_off, with_limits

COLOURS = ("model", "rival", "negative", "wrong", "positive", "ink", "right", "muted")
DASHES = ((), (4, 1.5), (1.2, 1.2), (5, 1.2, 1.2, 1.2))  # in widths of the line
MOST_NAMED, MOST_NAMED_OF_SEVERAL_SCORES, LONGEST_NAME = 10, 8, 30
FEW = 5  # curves. More bands than this merge into a fog, and more chance lines into a grid


class Curve(NamedTuple):
    x: Floats
    y: Floats
    style: int  # its place in the key
    band: rg.RocBand | None = None
    dot: tuple[float, float] | None = None


@dataclass
class Chart:
    title: str
    x_label: str
    y_label: str
    curves: list[Curve]
    key: list[tuple[str, str]]  # a name and its measure, for each style
    chance: list[Curve]  # one for all the curves, or else one each
    chance_label: str
    dot_label: str = ""
    cap: float | None = None
    decades: int = 0  # how many a log x axis spans
    reach: float = 1  # where both axes end
    summary: str = ""  # of all the curves

    def colour(self, style: int) -> str:
        return COLOURS[style % len(COLOURS)]

    def dashes(self, style: int) -> tuple[float, ...]:
        """A few curves can be told apart in grey. Among many, dashes would only be noise."""
        return DASHES[style if len(self.curves) <= len(DASHES) else style // len(COLOURS)]

    @property
    def cap_label(self) -> str:
        return "" if self.cap is None else f"FPR cap of {typed_share(self.cap)}"

    @property
    def band_label(self) -> str:
        return "95% band, point by point" if any(curve.band for curve in self.curves) else ""

    @property
    def notes(self) -> list[str]:
        brackets = "Brackets: 95% intervals" * any("(" in measure for _, measure in self.key)
        return [note for note in (self.summary, brackets) if note]

    @property
    def longest_name(self) -> int:
        return max((len(name) for name, _ in self.key), default=0)

    @property
    def band_opacity(self) -> float:
        """Many bands lie over each other, so each is fainter."""
        return min(0.18, 0.36 / max(len(self.curves), 1))

    @property
    def line_opacity(self) -> float:
        is_crowd = len(self.curves) > len(self.key)
        return min(0.7, max(0.15, 7 / len(self.curves))) if is_crowd else 1


def chart(found: Results, kind: str) -> Chart:
    if kind not in ("roc", "pr"):
        raise InputError(f'kind must be "roc" or "pr", but is {kind!r}.')
    return roc(found) if kind == "roc" else precision_recall(found)


def roc(found: Results) -> Chart:
    styles, key = _key(found, "AUC")
    marked, cap, curves = _marked(found), found.options.max_fpr, []
    for model, style in styles.items():
        band = model.band if len(styles) <= FEW else None
        dot = (at.counts.fpr, at.counts.tpr) if (at := marked.get(model)) else None
        curves.append(Curve(model.roc.fpr, model.roc.tpr, style, band, dot))
    decades, chance = 0, np.array([0.0, 1.0])
    # Unless the reader says, a log axis is used where the cap would be lost against the left edge.
    if found.options.log_axis or (found.options.log_axis is None and 0 < (cap or 0) < 0.05):
        first_step = min((curve.x[np.argmax(curve.x > 0)] for curve in curves), default=0.1)
        finest = min(max(first_step, (cap or 0) / 10), cap or 1)
        decades = min(6, max(1, math.ceil(-math.log10(finest) - 1e-9)))
        decades += decades == 5  # from there, every other power of ten is named
        chance = np.geomspace(10.0**-decades, 1, 40)
    labels = "False positive rate" + " (log scale)" * bool(decades), "True positive rate"
    diagonal = [Curve(chance, chance, 0)]
    plot = Chart("ROC curve", *labels, curves, key, diagonal, "Chance", _dots(marked), cap, decades)
    if 1 < len(key) == len(curves) and (found.source.classes or len(found.titles) == 1):
        plot.summary = f"Mean AUC {area(fmean(model.auc for model in styles))}"
    return plot


def precision_recall(found: Results) -> Chart:
    styles, key = _key(found, "AP")
    marked, curves = _marked(found), []
    for model, style in styles.items():
        (fpr, tpr, _), mix = model.roc, model.prevalence
        rises = np.flatnonzero(np.diff(tpr) > 0) + 1  # flat steps, so that the area below is the AP
        precision = mix * tpr[rises] / (mix * tpr[rises] + (1 - mix) * fpr[rises])
        recall = np.append(0, np.repeat(tpr[rises], 2)[:-1])
        at = marked.get(model)
        dot = (at.counts.tpr, at.counts.precision) if at and at.counts.tp + at.counts.fp else None
        curves.append(Curve(recall, np.repeat(precision, 2), style, None, dot))
    shares, ends = [model.prevalence for model in styles] or [0], np.array([0.0, 1.0])
    if max(shares) - min(shares) < 0.05 or len(shares) > FEW:  # too close to draw apart
        chance = [Curve(ends, np.full(2, fmean(shares)), 0)]
        about = "about " * (share(max(shares)) != share(min(shares)))
        label = f"Chance ({about}{share(fmean(shares))} positive)"
    else:
        chance = [Curve(ends, np.full(2, model.prevalence), k) for model, k in styles.items()]
        label = "Chance, for each curve"
    # The tables give precision at the reader's prevalence, if there is one. These curves do not.
    y_label = "Precision" + ", at this file's prevalence" * bool(found.options.prevalence)
    title = "Precision-recall curve"
    return Chart(title, "Recall", y_label, curves, key, chance, label, _dots(marked))


def calibration(found: Results) -> Chart:
    """Enlarged where every probability is small, as it is for a rare event."""
    probable = {
        m: title for m, title in found.curves(LONGEST_NAME).items() if m.may_be_probabilities
    }
    curves = [
        Curve(m.reliability.predicted, m.reliability.observed, k) for k, m in enumerate(probable)
    ]
    highest = max(max(curve.x.max(), curve.y.max()) for curve in curves)
    reach = next((end for end in (0.05, 0.1, 0.5) if highest <= end), 1)
    key, ends = [(title, "") for title in probable.values()], np.array([0, reach])
    labels = "Reliability plot", "Predicted probability", "Share that were positive"
    return Chart(*labels, curves, key, [Curve(ends, ends, 0)], "Perfect agreement", reach=reach)


def _marked(found: Results) -> dict[Model, Point]:
    """Only a cut-off that the reader asked for gets a dot."""
    return {m: at for m in found.curves() if (at := found.at_chosen(m) or found.at_cap(m))}


def _dots(marked: dict[Model, Point]) -> str:
    written = {cut_off(point) for point in marked.values()}
    if len(written) == 1:
        return f"Cut-off: {written.pop()}"
    if 1 < len(marked) <= 3:
        return f"Cut-offs: {', '.join(shown(point.written, 12) for point in marked.values())}"
    return "Each curve's cut-off" if marked else ""


def _key(found: Results, measure: str) -> tuple[dict[Model, int], list[tuple[str, str]]]:
    """Each curve has a style of its own. Among too many, the curves of one score share one."""

    def value(model: Model) -> float:
        return model.auc if measure == "AUC" else model.average_precision

    def written(model: Model) -> str:
        interval = model.interval if measure == "AUC" else model.average_precision_interval
        return f"{measure} {with_limits(interval, area) if interval else area(value(model))}"

    curves, classes = found.curves(LONGEST_NAME), found.source.classes
    by_score = bool(found.source.by) and not classes and len(found.titles) > 1
    if len(curves) <= (MOST_NAMED_OF_SEVERAL_SCORES if by_score else MOST_NAMED):
        key = [(title, written(model)) for model, title in curves.items()]
        return {model: style for style, model in enumerate(curves)}, key
    names = {"": "Each class"} if classes else short_names(found.titles, LONGEST_NAME)
    styles = {model: 0 if classes else list(names).index(model.name) for model in curves}
    key = []
    for style, name in enumerate(names.values()):
        values = [value(model) for model in curves if styles[model] == style]
        of = f"{len(values)} {'classes' if classes else 'groups'}"
        key.append((name, f"mean {measure} {area(fmean(values))} over {of}"))
    return styles, key
