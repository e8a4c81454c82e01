"""All the models on one plot, with their names inside the drawing so that it stands alone."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import ArrayLike

import rocguide as rg
from rocguide.drawing.curves import in_steps
from rocguide.drawing.markup import el
from rocguide.drawing.plot import LEFT, WIDTH, Axes, drawing, height_of, text
from rocguide.drawing.slider import State, slider_figure
from rocguide.drawing.svg_file import svg_file
from rocguide.formatting import fixed, span
from rocguide.inputs import Floats
from rocreport.analysis.models import Model
from rocreport.analysis.results import Results
from rocreport.limits import MOST_MODELS
from rocreport.phrasing import END_ISOLATE, ISOLATE, share, shown, typed_share
from rocreport.showing.sentences import cut_off

COLOURS = ("model", "rival", "ink", "muted")
DASHES = ("none", "7 5", "1 5", "10 5 1 5", "3 5", "14 5", "1 9", "7 5 1 5 1 5")
SLIDER_STEPS, LINE_HEIGHT, LONGEST_TITLE = 60, 17, 24


@dataclass
class RocPlot:
    found: Results

    def __post_init__(self) -> None:
        self.curves = self.found.curves
        self.axes, self.decades = Axes("False positive rate", "True positive rate (sensitivity)"), 0
        if self.found.log_axis:
            firsts = [m.roc.fpr[np.argmax(m.roc.fpr > 0)] for m in self.curves]
            finest = max(min(firsts, default=0.1), (self.found.options.max_fpr or 0) / 10)
            finest = min(finest, self.found.options.max_fpr or 1)
            self.decades = min(6, max(1, math.ceil(-math.log10(finest) - 1e-9)))
            ticks = tuple(range(-self.decades, 1))
            names = tuple(
                f"{10.0 ** (tick + 2):g}%" if self.decades < 5 or tick % 2 == 0 else ""
                for tick in ticks
            )
            self.axes = Axes(
                "False positive rate (log scale)", self.axes.y_label, ticks, x_names=names
            )
        self._layers = el("g", *self._draw())

    def x(self, fpr: ArrayLike) -> Floats:
        """On a log axis, whatever lies beyond the left edge is drawn on it."""
        return np.log10(np.maximum(fpr, 10.0**-self.decades)) if self.decades else np.asarray(fpr)

    def _draw(self) -> Iterator[Element]:
        chance = np.geomspace(10.0**-self.decades, 1, 30) if self.decades else np.array([0, 1])
        yield self.axes.line(self.x(chance), chance, "guide")
        if (cap := self.found.options.max_fpr) is not None:
            at = float(self.x(cap))
            yield self.axes.line([at, at], [0, 1], "thin muted")
            x, y = self.axes.at(at, 0.96)
            side = 1 if x < WIDTH * 0.7 else -1
            yield text(
                x + 5 * side,
                y,
                f"cap {typed_share(cap)}",
                cls=f"haloed small {'start' if side > 0 else 'end'}",
            )
        for model, style in _styles(self.found).items():
            line = _styled(self.axes.line(self.x(model.roc.fpr), model.roc.tpr, ""), style)
            if len(self.curves) > MOST_MODELS:  # so that a crowd of curves shows where it is dense
                line.set("class", f"{line.get('class')} thin")
                line.set("opacity", f"{max(0.15, 6 / len(self.curves)):.2f}")
            yield line

    def panel(self, *marks: Element) -> Element:
        areas = {model: f"AUC {fixed(model.auc)}" for model in self.curves}
        return _panel(self.found, self.axes, "ROC curve", areas, self._layers, *marks)

    def still(self) -> Element:
        """With a dot at each model's cut-off."""
        at = [self.found.at_work(model).counts for model in self.curves if self.found.is_plain]
        return self.panel(*(self.axes.dot(float(self.x(one.fpr)), one.tpr) for one in at))

    def slider(self, model: Model, name: str) -> tuple[Element, list[float]]:
        """A dot that slides along one curve, and the threshold at each of its positions."""
        (fpr, tpr, thresholds), found = model.roc, self.found
        start = found.at_work(model)
        opening = model.point_of(start.counts.threshold)
        along = self.x(fpr) / (self.decades or 1) + tpr
        spaced = np.searchsorted(along, np.linspace(along[0], along[-1], SLIDER_STEPS))
        points = np.unique([*spaced.clip(1, len(fpr) - 1), opening])[
            :: 1 if model.score.lower else -1
        ]
        mix, states = found.options.prevalence or model.prevalence, []
        where = f" at {typed_share(mix)}" if found.options.prevalence else ""
        for i in points.tolist():
            precision = rg.precision_at_prevalence(tpr[i], fpr[i], mix)
            readings = {"Sensitivity": tpr[i], "FPR": fpr[i], f"Precision{where}": precision}
            setting = start.written if i == opening else model.written(thresholds[i])
            shares = {term: share(value) for term, value in readings.items()}
            dot = self.axes.handle(float(self.x(fpr[i])), tpr[i])
            states.append(State(shown(setting), [self.panel(dot)], shares))
        figure = slider_figure(name, "Cut-off", states, points.tolist().index(opening))
        return figure, np.where(
            points == opening, start.counts.threshold, thresholds[points]
        ).tolist()


def precision_recall(found: Results) -> Element:
    axes, prevalence = Axes("Recall", "Precision"), found.analysis.prevalence
    layers = [axes.line([0, 1], [prevalence, prevalence], "guide")]
    for model, style in _styles(found).items():
        curve = model.measure(rg.pr_curve)
        steps = np.diff(curve.recall, prepend=0) > 0  # the area below these is the AP
        corners = rg.PrCurve(*(values[steps] for values in curve))
        layers.append(_styled(axes.line(*in_steps(corners), ""), style))
    areas = {model: f"AP {fixed(model.average_precision)}" for model in found.curves}
    return drawing(_panel(found, axes, "Precision-recall curve", areas, *layers))


def calibration(found: Results) -> Element:
    """Enlarged where every probability is small, as it is for a rare event."""
    curves = {model: model.reliability for model in found.curves if model.reliability}
    highest = max(max(curve.predicted.max(), curve.observed.max()) for curve in curves.values())
    ticks = tuple(np.linspace(0, next((r for r in (0.05, 0.1, 0.5) if highest <= r), 1), 6))
    axes, styles = (
        Axes("Predicted probability", "Share that were positive", ticks, ticks),
        _styles(found),
    )
    lines = [_styled(axes.line(c.predicted, c.observed, ""), styles[m]) for m, c in curves.items()]
    return drawing(
        _panel(found, axes, "Reliability plot", dict.fromkeys(curves, ""), axes.diagonal(), *lines)
    )


def as_svg(found: Results) -> str:
    """The ROC plot as a file, on white, for a paper."""
    panel = RocPlot(found).still()
    svg, height, lines = next(panel.iter("svg")), height_of(panel), []
    for line in _caption(found):
        height += LINE_HEIGHT
        lines.append(text(LEFT - 38, height - 8, line, cls="start"))
    return svg_file(WIDTH, height, svg.attrib["aria-label"], "white", *svg, *lines)


def _caption(found: Results) -> Iterator[str]:
    """What the page says around the plot: each AUC's interval, and what its dot marks."""
    for model, name in found.curves.items() if found.is_plain else ():
        point = found.at_work(model)
        yield from [f"{_shortened(name)}:"] * (len(found.curves) > 1)
        if model.interval:
            yield f"95% interval of the AUC: {span(model.interval.low, model.interval.high)}"
        yield f"● Cut-off: {cut_off(point)}"
        yield f"Sensitivity {share(point.counts.tpr)}, specificity {share(point.counts.specificity)}"


def _shortened(name: str) -> str:
    if len(name) <= LONGEST_TITLE:
        return name
    return name[: LONGEST_TITLE - 1] + "…" + END_ISOLATE * (ISOLATE in name)


def _styles(found: Results) -> dict[Model, int]:
    """Each curve has a style of its own; among too many, the curves of one score share one."""
    curves, names = found.curves, [score.name for score in found.analysis.cases.scores]
    if len(curves) <= MOST_MODELS:
        return {model: index for index, model in enumerate(curves)}
    return {model: 0 if found.source.classes else names.index(model.name) for model in curves}


def _styled(line: Element, style: int) -> Element:
    line.set("class", f"line {COLOURS[style % len(COLOURS)]}")
    line.set("stroke-dasharray", DASHES[style])
    return line


def _panel(
    found: Results, axes: Axes, title: str, areas: dict[Model, str], *layers: Element
) -> Element:
    """A plot with its key below it."""
    curves, styles = found.curves, _styles(found)
    key = {styles[model]: (curves[model], area) for model, area in areas.items()}
    if len(curves) > MOST_MODELS:
        each = "A curve for each class" if found.source.classes else ""
        key = {
            style: (each or shown(model.name), "" if each else "by group")
            for model, style in styles.items()
        }
    description = "; ".join(f"{name} {area}" for name, area in key.values())
    panel = axes.panel(title + "s" * (len(curves) > 1), f"{title}: {description}.", *layers)
    svg = next(panel.iter("svg"))
    *box, height = svg.attrib["viewBox"].split()
    for row, (style, (name, area)) in enumerate(key.items()):
        y = float(height) + LINE_HEIGHT * (row + 0.5)
        svg.append(_styled(el("path", d=f"M{LEFT - 38} {y}h32"), style))
        svg.extend(
            [text(LEFT + 2, y, _shortened(name), cls="start"), text(WIDTH - 12, y, area, cls="end")]
        )
    svg.set("viewBox", f"{' '.join(box)} {float(height) + LINE_HEIGHT * len(key) + 2:g}")
    return panel
