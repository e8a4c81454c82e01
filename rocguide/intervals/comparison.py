"""Whether one model beats another on the same rows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rocguide.counting import SortedClass, sort_classes
from rocguide.inputs import (
    Array,
    Floats,
    InputError,
    Rows,
    binary_rows,
    require_choice,
    require_fraction,
    warn,
    warn_of_hard_labels,
)
from rocguide.intervals import delong, sampling
from rocguide.intervals.curve import SampledCurve
from rocguide.intervals.interval import critical_value
from rocguide.thresholds import ROUNDING


class Comparison(NamedTuple):
    """The `difference`, A minus B, with `low`, `high`, `z` and a two-sided `p_value`."""

    difference: float
    low: float
    high: float
    z: float
    p_value: float


def compare_auc(
    y_true: ArrayLike,
    score_a: ArrayLike,
    score_b: ArrayLike,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
    cluster: ArrayLike | None = None,
    level: float = 0.95,
    method: str = "adjusted",
) -> Comparison:
    """A paired test of the AUCs of two models scored on the same rows, in n log n time.

    The default, `"adjusted"`, enlarges DeLong's variance, for the errors that a small sample
    may not show. `"delong"` is his test as published; with `cluster`, it is Obuchowski's.
    Identical rankings give z 0 and p 1.

    Examples:
        >>> y, a, b = [1, 1, 1, 0, 0, 0], [6, 5, 3, 4, 2, 1], [6, 2, 3, 4, 5, 1]
        >>> test = compare_auc(y, a, b)
        >>> round(test.difference, 2), round(test.p_value, 2)
        (0.33, 0.39)
        >>> round(compare_auc(y, a, b, method="delong").p_value, 2)
        0.22
    """
    require_choice(method, "method", ("adjusted", "delong"))
    reach = critical_value(level)
    rows_a, rows_b = _paired_rows(y_true, score_a, score_b, pos_label, sample_weight, cluster)
    positives, negatives = classes = _by_class(rows_a)
    sampling.require_enough(*classes)
    a, b = _placements_by_row(classes), _placements_by_row(_by_class(rows_b))
    gaps = a[0] - b[0], a[1] - b[1]
    pairs = float(sampling.weights_of(positives).sum() * sampling.weights_of(negatives).sum())
    difference = delong.total(positives, gaps[0]) / pairs
    pulled = delong.pulls(classes, gaps, pairs)
    se = delong.standard_error(classes, pulled)
    if method == "adjusted":
        m, n = sampling.effective_sizes(classes, pulled)
        fewest = min(map(sampling.units, classes))  # a variance from few is itself unsure
        se = math.sqrt(se**2 * (1 + 2 / fewest) + 1 / (8 * m**2) + 1 / (8 * n**2))
        return _possible(_test(difference, se, se, reach))
    if se == 0 and difference != 0:
        raise InputError(
            f"The AUCs differ by {difference:.3g}, but the difference has no variance in this "
            "sample, so DeLong's test is undefined. Use the default method, or collect more rows."
        )
    if se == 0:
        warn("The interval has zero width, because the two models place every row alike.")
    return _test(difference, se, se, reach)


def compare_tpr(
    y_true: ArrayLike,
    score_a: ArrayLike,
    score_b: ArrayLike,
    max_fpr: float,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
    cluster: ArrayLike | None = None,
    level: float = 0.95,
) -> Comparison:
    """A paired test of the TPRs that two models reach, each at its own `fpr_threshold`.

    It allows for two doubts: which positives were drawn, and where the negatives put the two
    thresholds. A cap that allows under about four false alarms cannot place a threshold, so
    neither model wins.
    """
    require_fraction(max_fpr, "max_fpr", zero=True, one=True)
    reach, cap = critical_value(level), max_fpr * (1 + ROUNDING)
    both = _paired_rows(y_true, score_a, score_b, pos_label, sample_weight, cluster)
    curves = [SampledCurve(sort_classes(rows)) for rows in both]
    points = [curve.point_within(np.array([cap])) for curve in curves]
    positives, negatives = _by_class(both[0])
    flags = [
        rows.scores >= curve.thresholds[point]
        for rows, curve, point in zip(both, curves, points, strict=True)
    ]
    caught_a, caught_b = (_pulls(positives, one[both[0].is_positive]) for one in flags)
    false_a, false_b = (_pulls(negatives, one[~both[0].is_positive]) for one in flags)
    m, n = np.min([c.sizes_at(point) for c, point in zip(curves, points, strict=True)], axis=0)[
        :, 0
    ]

    # One more row on which the models disagree keeps a small sample from looking too sure.
    gaps, units = caught_a - caught_b, sampling.units(positives)
    of_positives = math.sqrt(units / (units - 1) * (gaps @ gaps) + 1 / m**2)
    link = false_a @ false_b / math.sqrt(math.prod(f @ f + 1 / n**2 for f in (false_a, false_b)))

    # Go round the ellipse of errors that the two FPRs may well have, and watch the difference.
    angles = np.linspace(0, 2 * np.pi, 64, endpoint=False)
    errors = (reach * np.cos(angles + side * math.acos(link) / 2) for side in (1, -1))
    moved_a, moved_b = (
        curve.tpr[curve.point_within(curve.fpr_as_seen(np.array([cap]), error))] - curve.tpr[point]
        for curve, point, error in zip(curves, points, errors, strict=True)
    )
    moves = np.append(moved_a - moved_b, 0) / reach
    difference = (curves[0].tpr[points[0]] - curves[1].tpr[points[1]]).item()
    below, above = (math.hypot(of_positives, move) for move in (moves.min(), moves.max()))
    return _possible(_test(difference, below, above, reach))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjust p-values so that the chance of even one false alarm among them is the level.

    Holm's method multiplies the smallest of k by k, the next by k − 1, and so on, and lets none
    overtake another.

    Examples:
        >>> holm([0.04, 0.01, 0.03])
        [0.06, 0.03, 0.06]
    """
    order, adjusted = np.argsort(p_values), np.empty(len(p_values))
    adjusted[order] = np.maximum.accumulate(np.sort(p_values) * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1).tolist()


def _test(difference: float, se_below: float, se_above: float, reach: float) -> Comparison:
    """The standard error on the side that faces 0 decides the test."""
    z = difference / (se_below if difference > 0 else se_above) if difference else 0.0
    low, high = difference - reach * se_below, difference + reach * se_above
    return Comparison(difference, low, high, z, math.erfc(abs(z) / math.sqrt(2)))


def _possible(test: Comparison) -> Comparison:
    return test._replace(low=max(test.low, -1.0), high=min(test.high, 1.0))


def _paired_rows(
    y_true: ArrayLike,
    score_a: ArrayLike,
    score_b: ArrayLike,
    pos_label: object,
    sample_weight: ArrayLike | None,
    cluster: ArrayLike | None,
) -> tuple[Rows, Rows]:
    a = binary_rows(y_true, score_a, pos_label, sample_weight, cluster, "score_a").rescaled()
    b = a._replace(
        scores=binary_rows(y_true, score_b, pos_label, sample_weight, None, "score_b").scores
    )
    warn_of_hard_labels(a.scores)
    warn_of_hard_labels(b.scores)
    return a, b


def _by_class(rows: Rows) -> tuple[Rows, Rows]:
    return rows.take(np.flatnonzero(rows.is_positive)), rows.take(np.flatnonzero(~rows.is_positive))


def _pulls(one: Rows, flagged: Array) -> Floats:
    """How far each independent row or cluster pulls the share of this class that is flagged."""
    shares = sampling.weights_of(one) / sampling.weights_of(one).sum()
    return sampling.cluster_sums(one, shares * (flagged - shares @ flagged))


def _placements_by_row(classes: tuple[Rows, Rows]) -> sampling.ByClass:
    """Placements in the order of the rows, so that two models' can be subtracted."""
    # A stable sort adds tied rows' weights in one order, so equal rankings agree to the last bit.
    orders = [
        np.argsort(one.scores, kind=None if one.weights is None else "stable") for one in classes
    ]
    in_order = (one.take(order) for one, order in zip(classes, orders, strict=True))
    placed = delong.placements(*(SortedClass(one.scores, one.weights) for one in in_order))
    for values, order in zip(placed, orders, strict=True):
        values[order] = values.copy()
    return placed
