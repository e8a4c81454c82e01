"""The guide's analysis of some cases, composed from the package's functions.

Each result is computed when it is first asked for, so a report pays only for what it shows.
"""

import math
import warnings
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import ROUND_FLOOR, Context
from functools import cached_property
from itertools import combinations
from typing import Any, TypeVar

import numpy as np

import rocguide as rg
from rocguide.inputs import Array
from rocreport.limits import MOST_RESAMPLED_ROWS
from rocreport.phrasing import quoted
from rocreport.progress import Progress
from rocreport.rows import Rows, Score

YOUDEN = "Largest TPR minus FPR"
RESAMPLES, FEWER_RESAMPLES = 2000, 400
ROUNDING = 1e-13
T = TypeVar("T")


@dataclass(eq=False)
class Model:
    """One score, on rows of both classes. Its thresholds are negated where the score is."""

    score: Score
    y: Array
    cases: Rows
    progress: Progress

    @property
    def name(self) -> str:
        return self.score.name

    def measure(self, function: Callable[..., T], *arguments: Any, **settings: Any) -> T:
        self.progress(f"Analysing {quoted(self.name)}…")
        with warnings.catch_warnings(action="ignore"):  # the report words its own cautions
            weights = self.cases.weights
            return function(
                self.y, self.score.values, *arguments, sample_weight=weights, **settings
            )

    def spread(self, function: Callable[..., T], *arguments: Any, **settings: Any) -> T | None:
        """An interval or a test; None where the rows or subjects are too few to give one."""
        try:
            return self.measure(function, *arguments, cluster=self.cases.subjects, **settings)
        except rg.InputError:
            return None

    @cached_property
    def interval(self) -> rg.Interval | None:
        return self.spread(rg.auc_interval, method="score")

    @cached_property
    def auc(self) -> float:
        return self.interval.estimate if self.interval else self.measure(rg.roc_auc)

    @cached_property
    def average_precision(self) -> float:
        return self.measure(rg.average_precision)

    @cached_property
    def roc(self) -> rg.RocCurve:
        return self.measure(rg.roc_curve)

    @cached_property
    def prevalence(self) -> float:
        return float(np.average(self.y, weights=self.cases.weights))

    @cached_property
    def may_be_probabilities(self) -> bool:
        thresholds = self.roc.thresholds
        plain = not (self.score.lower or self.score.limits)
        return plain and len(thresholds) > 3 and thresholds[-1] >= 0 and thresholds[1] <= 1

    @cached_property
    def youden(self) -> rg.Confusion:
        return self.measure(rg.youden_threshold)

    @cached_property
    def youden_interval(self) -> rg.Interval | None:
        work = len(self.y) * len(self.cases.scores)
        if work > MOST_RESAMPLED_ROWS:
            return None
        resamples = RESAMPLES if work <= MOST_RESAMPLED_ROWS / 5 else FEWER_RESAMPLES
        return self.spread(rg.threshold_interval, n_resamples=resamples)

    @cached_property
    def thresholds(self) -> dict[str, rg.Confusion]:
        """What some common rules would choose, read off the curve to save a sort for each."""
        (fpr, tpr, _), weights = self.roc, self.cases.weights
        chosen = {f"Recall of {r:.0%} or more": np.argmax(tpr >= r - ROUNDING) for r in (0.5, 0.9)}
        flagged = self.prevalence * tpr + (1 - self.prevalence) * fpr
        budget = len(self.y) // 20 / len(self.y) if weights is None else 1 / 20
        if flagged[1] <= budget + ROUNDING:  # the top score alone may exceed the budget
            chosen["Flag at most 5% of rows"] = tpr[flagged <= budget + ROUNDING].argmax()
        found = {YOUDEN: self.youden} | {rule: self._counts(int(i)) for rule, i in chosen.items()}
        if self.may_be_probabilities:
            found["The usual default"] = self.measure(rg.confusion, 0.5)
        return found

    def _counts(self, point: int) -> rg.Confusion:
        (fpr, tpr, thresholds), at = self.roc, self.youden
        positives, negatives = at.tp + at.fn, at.fp + at.tn
        plain = round if self.cases.weights is None else float
        tp, fp = plain(tpr[point] * positives), plain(fpr[point] * negatives)
        return rg.Confusion(float(thresholds[point]), tp, fp, positives - tp, negatives - fp)

    @cached_property
    def reliability(self) -> rg.ReliabilityCurve | None:
        if not self.may_be_probabilities:
            return None
        bins = min(10, max(2, len(self.y) // 20))
        return self.measure(rg.reliability_curve, n_bins=bins, strategy="quantile")

    def turned(self, threshold: float) -> float:
        """Between the file's units and the ranked ones, either way."""
        return 0.0 - threshold if self.score.lower else threshold

    def point_of(self, threshold: float) -> int:
        """Which point of the curve flags the same rows."""
        ascending = self.roc.thresholds[::-1]
        return len(ascending) - 1 - bisect_left(ascending, threshold)

    def written(self, threshold: float) -> str:
        """In the file's units and in few digits, yet enough to flag exactly the same rows."""
        if math.isinf(threshold):
            return "−∞" if self.turned(threshold) < 0 else "∞"
        if threshold in self.score.limits:
            return self.score.limits[threshold]
        lower = self.roc.thresholds[self.point_of(threshold) + 1 :]
        next_lower = lower[0] if len(lower) else -math.inf
        rounded = (
            float(Context(digits, ROUND_FLOOR).create_decimal(repr(float(threshold))))
            for digits in range(3, 18)
        )
        short = next((t for t in rounded if t > next_lower), float(threshold))
        return repr(self.turned(short)).removesuffix(".0")


@dataclass(eq=False)
class Analysis:
    cases: Rows
    many_classes: bool  # then each score is for one class, against the rest
    progress: Progress

    @property
    def rows(self) -> int:
        return len(self.cases.classes)

    @cached_property
    def positives(self) -> int:
        return int(np.count_nonzero(self.cases.classes))

    @cached_property
    def prevalence(self) -> float:
        return float(np.average(self.cases.classes, weights=self.cases.weights))

    @cached_property
    def subjects(self) -> int | None:
        return None if self.cases.subjects is None else len(np.unique(self.cases.subjects))

    @cached_property
    def slots(self) -> list[Model | None]:
        """A model for each score; None where its rows are all of one class."""
        found: list[Model | None] = []
        for index, score in enumerate(self.cases.scores):
            y = self.cases.classes == (index if self.many_classes else 1)
            has_both = y.any() and not y.all()
            found.append(Model(score, y, self.cases, self.progress) if has_both else None)
        return found

    @cached_property
    def models(self) -> list[Model]:
        return [model for model in self.slots if model]

    @cached_property
    def comparisons(self) -> dict[tuple[Model, Model], rg.Comparison | None]:
        pairs = [] if self.many_classes else combinations(self.models, 2)
        return {(a, b): a.spread(rg.compare_auc, b.score.values) for a, b in pairs}

    @cached_property
    def averages(self) -> dict[str, float]:
        """Over many classes; empty unless every class has rows."""
        if not self.many_classes or None in self.slots:
            return {}
        aucs, weights = [model.auc for model in self.models], self.cases.weights
        every_pair = Model(
            Score("all the classes", np.concatenate([m.score.values for m in self.models])),
            np.concatenate([model.y for model in self.models]),
            replace(self.cases, weights=None if weights is None else np.tile(weights, len(aucs))),
            self.progress,
        )
        return {
            "macro": float(np.mean(aucs)),
            "weighted": float(np.average(aucs, weights=[m.prevalence for m in self.models])),
            "micro": every_pair.measure(rg.roc_auc),
        }

    @cached_property
    def groups(self) -> dict[int, "Analysis"]:
        """By each group's code, which counts up in order of first appearance."""
        codes = self.cases.groups
        return {
            code: replace(self, cases=replace(self.cases.where(codes == code), groups=None))
            for code in ([] if codes is None else np.unique(codes).tolist())
        }
