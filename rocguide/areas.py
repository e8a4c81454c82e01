"""A curve as one number: AUC, partial AUC and average precision."""

import numpy as np
from numpy.typing import ArrayLike

from rocguide.counting import SortedClass, checked_classes, sum_from_top, sweep
from rocguide.inputs import require_fraction


def roc_auc(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The area under the ROC curve: the share of pairs with the positive above the negative.

    A tied pair counts half.

    Examples:
        >>> roc_auc([1, 0, 1, 0], [4, 3, 2, 1])
        0.75
    """
    return auc_of(*checked_classes(y_true, y_score, pos_label, sample_weight))


def auc_of(positives: SortedClass, negatives: SortedClass) -> float:
    pairs = positives.total * negatives.total
    wrong_way_round = negatives.pairs_won_against(positives)
    return (pairs - wrong_way_round) / pairs


def average_precision(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
) -> float:
    """The precision at each positive's own score, averaged over the positives.

    Examples:
        >>> round(average_precision([1, 0, 1, 0], [4, 3, 2, 1]), 3)
        0.833
    """
    return average_precision_of(*checked_classes(y_true, y_score, pos_label, sample_weight))


def average_precision_of(positives: SortedClass, negatives: SortedClass) -> float:
    thresholds, positives_at = positives.steps()
    flagged = negatives.at_or_above(thresholds)
    tp = sum_from_top(positives_at)
    flagged += tp
    precision = np.divide(tp, flagged, out=flagged)  # in place, to save memory
    return min(float(precision @ positives_at) / positives.total, 1.0)  # weights can round past 1


def partial_auc(
    y_true: ArrayLike,
    y_score: ArrayLike,
    max_fpr: float,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
    standardize: bool = False,
) -> float:
    """The area under the ROC curve to the left of `max_fpr`.

    With `standardize`, McClish's rescaling maps chance to one half and perfection to 1.
    It applies below chance too, and is not clamped.

    Examples:
        >>> partial_auc([1, 0, 1, 0], [4, 3, 2, 1], max_fpr=0.5)
        0.25
        >>> round(partial_auc([1, 0, 1, 0], [4, 3, 2, 1], 0.5, standardize=True), 3)
        0.667
    """
    require_fraction(max_fpr, "max_fpr", one=True)
    _, tp, fp = sweep(*checked_classes(y_true, y_score, pos_label, sample_weight))
    fpr, tpr = fp / fp[-1], tp / tp[-1]
    inside = np.searchsorted(fpr, max_fpr)
    crossing = slice(inside - 1, inside + 1)
    x = np.append(fpr[:inside], max_fpr)
    y = np.append(tpr[:inside], np.interp(max_fpr, fpr[crossing], tpr[crossing]))
    area = np.sum(np.diff(x) * (y[1:] + y[:-1]) / 2)
    if not standardize:
        return float(area)
    chance = max_fpr**2 / 2
    return float((1 + (area - chance) / (max_fpr - chance)) / 2)
