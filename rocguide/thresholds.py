"""Choose a threshold. Among equally good ones the highest wins; infinity means flag nothing."""

import math
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from rocguide.counting import Sweep, sort_classes, sweep
from rocguide.inputs import (
    Floats,
    InputError,
    binary_rows,
    require_fraction,
    require_positive,
    warn_of_hard_labels,
)
from rocguide.operating_point import Confusion

ROUNDING = 1e-13  # relative differences this small come from arithmetic, not from the data


def youden_threshold(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
) -> Confusion:
    """The threshold with the largest TPR minus FPR.

    Examples:
        >>> youden_threshold([1, 1, 0, 1, 0, 0], [6, 5, 4, 3, 2, 1])
        Confusion(threshold=5.0, tp=2, fp=0, fn=1, tn=3)
    """
    counts = _counts(y_true, y_score, pos_label, sample_weight)
    return _point(counts, cheapest(counts.tp, counts.fp, all_false=1, all_missed=1), sample_weight)


def cost_threshold(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    cost_fp: float,
    cost_fn: float,
    prevalence: float | None = None,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
) -> Confusion:
    """The threshold with the lowest expected cost, given the cost of each kind of error.

    `prevalence` is the share of positives where the model will be used; by default, the sample's.
    The counts returned, and so their precision and accuracy, are always the sample's.

    Examples:
        >>> cost_threshold([1, 1, 0, 1, 0, 0], [6, 5, 4, 3, 2, 1], cost_fp=1, cost_fn=5)
        Confusion(threshold=3.0, tp=3, fp=1, fn=0, tn=2)
    """
    require_positive(cost_fp, "cost_fp")
    require_positive(cost_fn, "cost_fn")
    counts = _counts(y_true, y_score, pos_label, sample_weight)
    total = counts.tp[-1] + counts.fp[-1]
    positives, negatives = counts.tp[-1] / total, counts.fp[-1] / total
    if prevalence is not None:
        require_fraction(prevalence, "prevalence")
        positives, negatives = prevalence, 1 - prevalence
    best = cheapest(
        counts.tp, counts.fp, all_false=cost_fp * negatives, all_missed=cost_fn * positives
    )
    return _point(counts, best, sample_weight)


def recall_threshold(
    y_true: ArrayLike,
    y_score: ArrayLike,
    min_recall: float,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
) -> Confusion:
    """The highest threshold that catches at least a share `min_recall` of the positives.

    Examples:
        >>> recall_threshold([1, 1, 0, 1, 0, 0], [6, 5, 4, 3, 2, 1], min_recall=0.9)
        Confusion(threshold=3.0, tp=3, fp=1, fn=0, tn=2)
    """
    if isinstance(min_recall, Real) and min_recall > 1:
        raise InputError(
            f"No threshold has a recall of {min_recall}. Recall is a fraction, and the most "
            "that can be reached is 1."
        )
    require_fraction(min_recall, "min_recall", zero=True, one=True)
    counts = _counts(y_true, y_score, pos_label, sample_weight)
    enough = counts.tp / counts.tp[-1] >= min_recall * (1 - ROUNDING)
    return _point(counts, int(enough.argmax()), sample_weight)


def fpr_threshold(
    y_true: ArrayLike,
    y_score: ArrayLike,
    max_fpr: float,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
) -> Confusion:
    """The threshold that catches the most positives while its FPR is at most `max_fpr`.

    False alarms that would catch nothing more are not spent. If no positive can be caught within
    the cap, the threshold is infinity.

    Examples:
        >>> fpr_threshold([1, 1, 0, 1, 0, 0], [6, 5, 4, 3, 2, 1], max_fpr=0.4)
        Confusion(threshold=3.0, tp=3, fp=1, fn=0, tn=2)
    """
    require_fraction(max_fpr, "max_fpr", zero=True, one=True)
    counts = _counts(y_true, y_score, pos_label, sample_weight)
    allowed = counts.fp / counts.fp[-1] * (1 - ROUNDING) <= max_fpr
    return _point(counts, int(counts.tp[allowed].argmax()), sample_weight)


def budget_threshold(
    y_true: ArrayLike,
    y_score: ArrayLike,
    max_alerts: float,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
) -> Confusion:
    """The threshold that catches the most positives while flagging at most `max_alerts` rows.

    Tied rows are flagged together, and alerts that would catch nothing more are not spent.
    It is an error if the rows tied at the top score already exceed the budget.

    Examples:
        >>> budget_threshold([1, 1, 0, 1, 0, 0], [6, 5, 4, 3, 2, 1], max_alerts=3)
        Confusion(threshold=5.0, tp=2, fp=0, fn=1, tn=3)
    """
    if not isinstance(max_alerts, Real) or math.isnan(max_alerts):
        raise InputError(f"max_alerts must be a number of rows, but is {max_alerts!r}.")
    counts = _counts(y_true, y_score, pos_label, sample_weight)
    alerts = counts.tp + counts.fp
    affordable = alerts * (1 - ROUNDING) <= max_alerts
    if not affordable[1]:
        raise InputError(
            f"No threshold raises an alert within max_alerts={max_alerts}. The fewest that can "
            f"be reached is {alerts[1]:.15g}, at the top score of {counts.thresholds[1]:g}."
        )
    return _point(counts, int(counts.tp[affordable].argmax()), sample_weight)


def _counts(
    y_true: ArrayLike, y_score: ArrayLike, pos_label: object, sample_weight: ArrayLike | None
) -> Sweep:
    """In the caller's own units of weight, since they are returned."""
    rows = binary_rows(y_true, y_score, pos_label, sample_weight)
    warn_of_hard_labels(rows.scores)
    return sweep(*sort_classes(rows))


def cheapest(tp: Floats, fp: Floats, all_false: float, all_missed: float) -> int:
    """The first point of least cost, given the costs of flagging everything and nothing."""
    cost: Floats = all_false * (fp / fp[-1]) + all_missed * ((tp[-1] - tp) / tp[-1])
    return int(np.argmax(cost <= cost.min() * (1 + ROUNDING)))


def _point(counts: Sweep, index: int, sample_weight: ArrayLike | None) -> Confusion:
    thresholds, tp, fp = counts
    cells = tp[index], fp[index], tp[-1] - tp[index], fp[-1] - fp[index]
    plain = int if sample_weight is None else float
    return Confusion(float(thresholds[index]), *map(plain, cells))
