"""How a report writes each kind of number."""

import math
from collections.abc import Callable

import rocguide as rg
from rocguide.formatting import count, fixed, span
from rocreport.analysis.results import Point
from rocreport.analysis.sample import Gap
from rocreport.phrasing import share, shown


def ratio(value: float) -> str:
    return (
        f"{value:.2g}"
        if 0 < value < 0.1 or 1e6 < value < math.inf
        else fixed(value, 2 - (value >= 10))
    )


def area(value: float) -> str:
    """An AUC, or an AP, which is tiny where positives are rare."""
    return f"{value:.2g}" if 0 < value < 0.01 else fixed(value)


def amount(value: float) -> str:
    """A count, or a sum of weights, which may be of any size."""
    return count(value) if 100 <= value < 1e15 else f"{value:.3g}"


def points(difference: float) -> str:
    """A difference between two shares, in percentage points."""
    return fixed(100 * difference, 1)


def with_limits(interval: rg.Interval, write: Callable[[float], str] = share) -> str:
    if math.isnan(interval.estimate):
        return "undefined"
    return f"{write(interval.estimate)} ({write(interval.low)} to {write(interval.high)})"


def with_interval(auc: float, interval: rg.Interval | None) -> str:
    return fixed(auc) + (f" (95% interval {span(*interval[1:3])})" if interval else "")


def p_value(gap: Gap) -> str:
    return "p < 0.001" if gap.p_value < 0.001 else f"p = {fixed(gap.p_value)}"


def cut_off(point: Point) -> str:
    if math.isinf(point.counts.threshold):
        return "nothing is flagged"
    return f"{shown(point.written)} or {'less' if point.model.score.lower else 'more'}"
