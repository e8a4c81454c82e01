"""A confidence interval for average precision."""

import numpy as np
from numpy.typing import ArrayLike

from rocguide.areas import average_precision_of
from rocguide.counting import Classes, checked_classes
from rocguide.inputs import Floats, require_choice
from rocguide.intervals import bootstrap, delong, sampling
from rocguide.intervals.interval import Interval, critical_value, furthest


def average_precision_interval(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
    cluster: ArrayLike | None = None,
    level: float = 0.95,
    method: str = "score",
    n_resamples: int = 2000,
    seed: int = 0,
) -> Interval:
    """A confidence interval for average precision, in the population that the rows came from.

    The default, `"score"`, keeps every true value that could well have given the one seen.
    `"bootstrap"` takes percentiles of `n_resamples` resamples from `seed`, at the sample's own
    prevalence.

    Examples:
        >>> from rocguide.datasets import ct_ratings
        >>> [round(value, 2) for value in average_precision_interval(*ct_ratings())]
        [0.86, 0.72, 0.92, 0.04]
    """
    require_choice(method, "method", ("score", "bootstrap"))
    z = critical_value(level)
    classes = checked_classes(y_true, y_score, pos_label, sample_weight, cluster)
    if method == "bootstrap":
        return bootstrap.percentile_interval(
            average_precision_of, classes, level, n_resamples, seed
        )
    sampling.require_enough(*classes)
    (positives, negatives), estimate = classes, average_precision_of(*classes)
    tp, fp = (one.at_or_above(positives.scores) for one in classes)
    pulled = _pulls(classes, tp, fp, estimate)
    se = delong.standard_error(classes, pulled)
    size, _ = sampling.effective_sizes(classes, pulled)

    # Nothing in a sample hints at a negative that would outrank every positive, and one such costs
    # a lot. So the lower limit starts with one such added, as heavy as the top negative.
    is_top = negatives.scores == negatives.scores[-1]
    _, rows_alike = sampling.cluster_effects(classes, pulled)
    unseen = rows_alike * sampling.weights_of(negatives)[is_top].mean()
    cautious = delong.total(positives, tp / (tp + fp + unseen)) / positives.total
    low, high = _lowest(cautious, se, size, z), 1 - _lowest(1 - estimate, se, size, z)
    return Interval(estimate, low, high, se)


def _lowest(mean: float, se: float, size: float, z: float) -> float:
    """Wilson's lower limit, carried over from a share to any mean of values between 0 and 1.

    A lower true mean is taken to come from zeros that the sample missed, and has their variance.
    """

    def plausible(truth: float) -> bool:
        variance = truth * (se**2 / mean + (mean - truth) / size)
        return (mean - truth) ** 2 <= z**2 * variance

    return furthest(mean, 0, plausible) if mean > 0 else 0.0


def _pulls(classes: Classes, tp: Floats, fp: Floats, estimate: float) -> sampling.ByClass:
    """A row moves the precision of every positive at or below it. A positive adds its own, too."""
    positives, negatives = classes
    flagged = tp + fp
    slope = sampling.weights_of(positives) / flagged

    def at_or_below(values: Floats, scores: Floats) -> Floats:
        return np.append(0, np.cumsum(values))[np.searchsorted(positives.scores, scores, "right")]

    raised = tp / flagged - estimate + at_or_below(slope * fp / flagged, positives.scores)
    lowered = -at_or_below(slope * tp / flagged, negatives.scores)
    return (
        raised * sampling.weights_of(positives) / positives.total,
        lowered * sampling.weights_of(negatives) / positives.total,
    )
