"""All that a report knows: its curves, the means over groups, and the reader's own cut-offs."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean, stdev
from typing import Any, NamedTuple

import rocguide as rg
from rocguide.intervals import compare_tpr
from rocreport.analysis.model import Model
from rocreport.analysis.sample import Gaps, Sample
from rocreport.limits import WIDEST_WEIGHTS
from rocreport.options import Options
from rocreport.phrasing import quoted, short_names
from rocreport.progress import Progress, no_progress
from rocreport.rows import Rows, Source

NUMBER = re.compile(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)")
LONGEST_TITLE = 60


class Point(NamedTuple):
    """What a model does at one threshold."""

    model: Model
    chosen: str  # how: typed, slid, cap or youden
    written: str  # the threshold, in the file's units
    counts: rg.Confusion
    intervals: rg.ConfusionIntervals | None


class Mean(NamedTuple):
    """Of the groups' AUCs, for one score or for the macro average."""

    name: str
    mean: float
    sd: float | None
    aucs: dict[str, float]  # by group
    pooled: float


@dataclass
class Results:
    source: Source
    options: Options
    sample: Sample
    slid: dict[str, float] = field(default_factory=dict)  # by score, from the page's sliders
    _points: dict[tuple[Model, str], Point] = field(default_factory=dict, init=False)

    @property
    def is_plain(self) -> bool:
        """Two classes and no groups: each model then gets the full treatment."""
        return not (self.source.by or self.source.classes)

    @property
    def plain_models(self) -> list[Model]:
        return self.sample.models if self.is_plain else []

    @cached_property
    def groups(self) -> dict[str, Sample]:
        """Sorted where they are numbered, as folds are. Words keep the file's order."""
        groups = self.sample.groups
        if not all(map(NUMBER.search, groups)):
            return groups
        return {name: groups[name] for name in sorted(groups, key=_by_number)}

    @property
    def groups_lacking_a_class(self) -> list[str]:
        return [name for name, group in self.groups.items() if None in group.slots]

    @cached_property
    def titles(self) -> dict[str, str]:
        """How each score and class is written, by the score's name."""
        return self._titles(LONGEST_TITLE)

    def _titles(self, longest: int) -> dict[str, str]:
        names = [score.name for score in self.sample.rows.scores]
        classes = [_titled("class", name) for name in self.source.classes]
        written = short_names(classes or names, longest).values()
        return dict(zip(names, written, strict=True))

    def named(self, model: Model) -> str:
        return f'"{self.titles[model.name]}"'

    @cached_property
    def group_titles(self) -> dict[str, str]:
        return short_names(self.groups, LONGEST_TITLE)

    def curves(self, longest: int = LONGEST_TITLE) -> dict[Model, str]:
        """The models that stand side by side in the tables and the plots, with their titles."""
        titles, by = self._titles(longest), self.source.by
        if self.source.classes or not by:
            return {model: titles[model.name] for model in self.sample.models}
        names = [_titled(by, name) for name in self.groups]
        groups = zip(short_names(names, longest).values(), self.groups.values(), strict=True)
        return {
            model: f"{titles[model.name]}, {title}" if len(titles) > 1 else title
            for title, group in groups
            for model in group.models
        }

    @cached_property
    def means(self) -> list[Mean]:
        def aucs_of(sample: Sample) -> dict[str, float]:
            if self.source.classes:
                return {"macro": sample.averages["macro"]} if sample.averages else {}
            return {model.name: model.auc for model in sample.models}

        found = {name: aucs_of(group) for name, group in self.groups.items()}
        means = []
        for score, pooled in aucs_of(self.sample).items():
            if aucs := {group: one[score] for group, one in found.items() if one}:
                sd = stdev(aucs.values()) if len(aucs) > 1 else None
                means.append(Mean(score, fmean(aucs.values()), sd, aucs, pooled))
        return means

    def cap_gaps(self, sample: Sample) -> Gaps:
        """Differences in the share of positives caught under the cap."""
        cap = self.options.max_fpr
        return {} if cap is None else sample.gaps(compare_tpr, max_fpr=cap)

    @cached_property
    def pooled_cap_gaps(self) -> Gaps:
        return self.cap_gaps(self.sample)

    def at_chosen(self, model: Model) -> Point | None:
        if model.name in self.slid:
            return self._point(model, "slid", rg.confusion, model.turned(self.slid[model.name]))
        if (typed := self.options.threshold) is None:
            return None
        point = self._point(model, "typed", rg.confusion, model.turned(typed))
        return point._replace(written=f"{typed:.15g}")

    def at_cap(self, model: Model) -> Point | None:
        cap = self.options.max_fpr
        return None if cap is None else self._point(model, "cap", rg.fpr_threshold, cap)

    def at_youden(self, model: Model) -> Point:
        return self._point(model, "youden")

    def points(self, model: Model) -> list[Point]:
        """Those that the reader asked for. Failing that, a plain report suggests one."""
        asked = [point for point in (self.at_chosen(model), self.at_cap(model)) if point]
        return asked or ([self.at_youden(model)] if self.is_plain else [])

    def _point(self, model: Model, chosen: str, *rule: Any) -> Point:
        if (model, chosen) not in self._points:
            mix = self.options.prevalence
            if rule:
                at = model.measure(*rule)
                rates = model.spread(rg.confusion_intervals, at.threshold, prevalence=mix)
            else:
                at, rates = model.youden, model.youden_rates(mix)
            point = Point(model, chosen, model.written(at.threshold), at, rates)
            self._points[model, chosen] = point
        return self._points[model, chosen]


def analyse(rows: Rows, options: Options, progress: Progress = no_progress) -> Results:
    if rows.weights is not None:
        least, most = float(rows.weights.min()), float(rows.weights.max())
        if most > WIDEST_WEIGHTS * least or most * len(rows.weights) > 1e306:
            raise rg.InputError(
                f"The weights in {quoted(rows.source.weight or '')} run from {least:g} to {most:g}, "
                "which is too extreme to add up. Bring them nearer to 1, and set the tiniest to 0."
            )
    method = "delong" if options.method == "delong" else None
    return Results(rows.source, options, Sample(rows, method, progress))


def _titled(kind: str, name: str) -> str:
    """A bare number says too little in a sentence or a legend."""
    return f"{kind} {name}" if NUMBER.fullmatch(name) else name


def _by_number(name: str) -> list[str | float]:
    """So that fold 2 comes before fold 10."""
    return [float(part) if odd % 2 else part for odd, part in enumerate(NUMBER.split(name))]
