"""How many cases a test set needs."""

import math
from bisect import bisect_left
from typing import NamedTuple

from rocguide.inputs import InputError, require_fraction
from rocguide.intervals import newcombe
from rocguide.intervals.interval import critical_value

_MOST_POSITIVES = 10**9
_MARGIN = 1.15  # enough, by simulation, for positives that spread twice as widely as the negatives


class SampleSize(NamedTuple):
    """Numbers of `positives` and `negatives`."""

    positives: int
    negatives: int


def cases_needed(
    auc: float, width: float, *, prevalence: float = 0.5, level: float = 0.95
) -> SampleSize:
    """Roughly how many cases make `auc_interval` about `width` wide, end to end, at this `auc`.

    It expects Hanley and McNeil's variance and a little more, since theirs assumes a shape for
    the scores.

    Examples:
        >>> cases_needed(auc=0.8, width=0.1, prevalence=0.1)
        SampleSize(positives=131, negatives=1179)
    """
    for name, value in {"auc": auc, "width": width, "prevalence": prevalence}.items():
        require_fraction(value, name)
    auc, prevalence, z = float(max(auc, 1 - auc)), float(prevalence), critical_value(level)

    def sample(positives: int) -> SampleSize:
        return SampleSize(positives, max(2, round(positives * (1 - prevalence) / prevalence)))

    def width_with(positives: int) -> float:
        m, n = sorted(sample(positives))  # the cautious way round
        q1, q2 = auc / (2 - auc), 2 * auc**2 / (1 + auc)
        variance = (auc * (1 - auc) + (m - 1) * (q1 - auc**2) + (n - 1) * (q2 - auc**2)) / (m * n)
        low, high = newcombe.limits(auc, math.sqrt(_MARGIN * variance), m, n, z)
        return high - low

    if width_with(_MOST_POSITIVES) > width:
        raise InputError(
            f"Even {_MOST_POSITIVES:,} positives give a width of "
            f"{width_with(_MOST_POSITIVES):.2g}. Ask for a wider interval."
        )
    return sample(
        bisect_left(range(_MOST_POSITIVES), True, 2, key=lambda m: width_with(m) <= width)
    )
