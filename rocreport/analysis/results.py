"""All that a report knows: the roles, the analysis, and the reader's own operating point."""

from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import NamedTuple

import rocguide as rg
from rocreport.analysis.models import Analysis, Model
from rocreport.cells import is_number
from rocreport.options import Options
from rocreport.phrasing import shown
from rocreport.progress import Progress, no_progress
from rocreport.rows import Rows, Source


class Point(NamedTuple):
    """What a model does at one threshold."""

    model: Model
    written: str  # the threshold, in the file's units
    counts: rg.Confusion
    intervals: rg.ConfusionIntervals | None


class Mean(NamedTuple):
    """Of the groups' AUCs."""

    name: str
    mean: float
    sd: float | None
    aucs: dict[str, float]  # by group


@dataclass
class Results:
    source: Source
    options: Options
    analysis: Analysis
    slid: dict[str, float] = field(default_factory=dict)  # thresholds chosen on the page's sliders

    @property
    def groups(self) -> dict[str, Analysis]:
        names = self.source.groups
        return {names[code]: group for code, group in self.analysis.groups.items()}

    @property
    def class_names(self) -> list[str]:
        return self.source.classes

    @property
    def is_plain(self) -> bool:
        """Two classes and no groups: each model then gets the full treatment."""
        return not (self.source.by or self.source.classes)

    @property
    def curves(self) -> dict[Model, str]:
        """The models that stand side by side in the tables and the plot, with their titles."""
        if self.source.classes:
            titled = zip(self.analysis.slots, self.class_names, strict=True)
            return {model: shown(name) for model, name in titled if model}
        if not self.source.by:
            return {model: shown(model.name) for model in self.analysis.models}
        several, by = len(self.analysis.cases.scores) > 1, self.source.by
        return {
            model: shown(f"{by} {name}" if is_number(name) else name or "(blank)")
            + (f": {shown(model.name)}" if several else "")
            for name, group in self.groups.items()
            for model in group.models
        }

    def named(self, model: Model) -> str:
        """A curve's title, for a sentence."""
        return f'"{self.curves[model]}"'

    @property
    def means(self) -> list[Mean]:
        groups = self.groups.items()
        if self.source.classes:
            columns = {"macro": {name: g.averages["macro"] for name, g in groups if g.averages}}
        else:
            columns = {
                score.name: {name: g.models[index].auc for name, g in groups if g.models}
                for index, score in enumerate(self.analysis.cases.scores)
            }
        return [
            Mean(name, fmean(aucs.values()), stdev(aucs.values()) if len(aucs) > 1 else None, aucs)
            for name, aucs in columns.items()
            if aucs
        ]

    @property
    def log_axis(self) -> bool:
        """Unless the reader says, wherever the cap on FPR would be lost against the left edge."""
        cap, chosen = self.options.max_fpr, self.options.log_axis
        return cap is not None and 0 < cap < 0.05 if chosen is None else chosen

    def at_chosen(self, model: Model) -> Point | None:
        if model.name in self.slid:
            return self._point(model, model.turned(self.slid[model.name]))
        if (typed := self.options.threshold) is None:
            return None
        return self._point(model, model.turned(typed))._replace(written=f"{typed:.15g}")

    def at_cap(self, model: Model) -> Point | None:
        if (cap := self.options.max_fpr) is None:
            return None
        return self._point(model, model.measure(rg.fpr_threshold, cap).threshold)

    def at_youden(self, model: Model) -> Point:
        return self._point(model, model.youden.threshold)

    def at_work(self, model: Model) -> Point:
        """The one point that the plot marks and the methods quote."""
        return self.at_chosen(model) or self.at_cap(model) or self.at_youden(model)

    def _point(self, model: Model, threshold: float) -> Point:
        prevalence = self.options.prevalence
        intervals = model.spread(rg.confusion_intervals, threshold, prevalence=prevalence)
        counts = model.measure(rg.confusion, threshold)
        return Point(model, model.written(threshold), counts, intervals)


def analyse(rows: Rows, options: Options, progress: Progress = no_progress) -> Results:
    return Results(rows.source, options, Analysis(rows, bool(rows.source.classes), progress))
