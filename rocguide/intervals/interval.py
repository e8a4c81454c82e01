"""What every confidence interval shares."""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import NamedTuple

from rocguide.inputs import require_fraction, warn


class Interval(NamedTuple):
    """An `estimate`, its confidence limits `low` and `high`, and its standard error `se`."""

    estimate: float
    low: float
    high: float
    se: float


UNDEFINED = Interval(math.nan, math.nan, math.nan, math.nan)


def critical_value(level: float) -> float:
    """How many standard errors an interval at `level` reaches to each side."""
    require_fraction(level, "level")
    return NormalDist().inv_cdf((1 + level) / 2)


def furthest(inside: float, outside: float, holds: Callable[[float], bool]) -> float:
    """The last value, on the way from `inside` to `outside`, of which `holds` is true."""
    for _ in range(60):  # halving the gap this often leaves nothing that a float can hold
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside


def warn_if_flat(
    interval: Interval, cause: str = "the classes are fully separated or fully tied in this sample"
) -> Interval:
    if math.isclose(interval.low, interval.high, rel_tol=1e-14):
        warn(
            f"The interval has zero width, because {cause}. That is not certainty: collect more rows."
        )
    return interval
