"""Static figures: matplotlib draws each panel on its own, so that they stack on a phone."""

import io
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from tempfile import TemporaryDirectory

import matplotlib
import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import rocguide as rg
from rocguide.datasets import Scored
from rocguide.drawing.markup import el
from rocguide.drawing.palette import LIGHT, matplotlib_style
from rocguide.drawing.plot import FPR, TPR, titled
from sitebuild.inline_svg import inline_svg


class Canvas:
    def __init__(self, name: str) -> None:
        self._name, self._panels = name, el("div", cls="panels")
        self.element = el("div", self._panels, cls="drawing")

    @contextmanager
    def figure(self, title: str, description: str, height: float = 300) -> Iterator[Figure]:
        with matplotlib.rc_context(matplotlib_style()):
            figure = Figure(figsize=(320 / 72, height / 72))
            yield figure
            self._add(figure, title, description)

    @contextmanager
    def panel(self, title: str, description: str, height: float = 300) -> Iterator[Axes]:
        with self.figure(title, description, height) as figure:
            yield figure.subplots()

    @contextmanager
    def plot_of_snippet(self, title: str, description: str) -> Iterator[None]:
        """Import a snippet inside this block, to show the very plots that it saves."""
        style = matplotlib.rc_context(matplotlib_style() | {"backend": "agg"})
        with TemporaryDirectory() as folder, chdir(folder), redirect_stdout(io.StringIO()), style:
            yield
            for number in pyplot.get_fignums():
                self._add(pyplot.figure(number), title, description)
            pyplot.close("all")

    def _add(self, figure: Figure, title: str, description: str) -> None:
        svg = io.StringIO()
        figure.savefig(svg, format="svg")
        drawing = inline_svg(
            svg.getvalue(), f"{self._name}-{len(self._panels)}", description, LIGHT
        )
        self._panels.append(titled(title, drawing))


def unit_square(axes: Axes, x_label: str, y_label: str) -> None:
    ticks = np.linspace(0, 1, 6)
    labels = [f"{tick:g}" for tick in ticks]
    axes.set(xlabel=x_label, ylabel=y_label, xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.set_xticks(ticks, labels)
    axes.set_yticks(ticks, labels)
    axes.grid(linewidth=0.7)
    axes.set_axisbelow(True)
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)


def guide_line(axes: Axes, x: list[float], y: list[float]) -> None:
    axes.plot(x, y, color=LIGHT["muted"], linewidth=1, linestyle=(0, (3, 4)))


def roc_axes(axes: Axes, models: dict[str, Scored]) -> None:
    unit_square(axes, FPR, TPR)
    guide_line(axes, [0, 1], [0, 1])
    for label, model in models.items():
        axes.plot(*rg.roc_curve(*model)[:2], label=label)
    if models:
        legend(axes, "lower right")


def enlarge_left_edge(axes: Axes, reach: float) -> None:
    ticks = np.linspace(0, reach, 6)
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_xlim(-0.02 * reach, 1.02 * reach)


def pr_steps(axes: Axes, model: Scored, **style: str) -> None:
    precision, recall, _ = rg.pr_curve(*model)
    axes.step(np.append(0, recall), np.append(precision[0], precision), where="pre", **style)  # type: ignore[arg-type]


def legend(axes: Axes, place: str) -> None:
    box = {"frameon": True, "facecolor": LIGHT["paper"], "edgecolor": "none", "framealpha": 0.85}
    axes.legend(loc=place, handlelength=1.7, borderaxespad=0.2, **box)  # type: ignore[call-overload]
