"""Resample the rows, to see how far a result moves.

A resample is the same sorted rows, each as often as it was drawn, so it needs no new sort.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from rocguide.counting import Classes, SortedClass
from rocguide.inputs import Array, Floats, require_count
from rocguide.intervals import sampling
from rocguide.intervals.interval import Interval, warn_if_flat

Statistic = Callable[[SortedClass, SortedClass], float]

_BATCH_CELLS = 2**18  # bounds the memory of a batch; changing it would change seeded results


def percentile_interval(
    statistic: Statistic, classes: Classes, level: float, n_resamples: int, seed: int
) -> Interval:
    """The middle share `level` of the statistic's values over the resamples."""
    values = resampled(statistic, classes, n_resamples, seed).round(14)  # weights leave dust near 0
    low, high = np.quantile(values, [(1 - level) / 2, (1 + level) / 2]).tolist()
    return warn_if_flat(Interval(statistic(*classes), low, high, float(values.std(ddof=1))))


def resampled(statistic: Statistic, classes: Classes, n_resamples: int, seed: int) -> Floats:
    """The statistic of each resample."""
    require_count(n_resamples, "n_resamples", 2)
    require_count(seed, "seed", 0)
    sampling.require_enough(*classes)
    rng, strata = np.random.default_rng(seed), _strata(classes)

    def draw(resamples: int) -> Iterator[Iterator[SortedClass]]:
        of_clusters = np.empty((resamples, sum(map(len, strata))), dtype=np.int64)
        for stratum in strata:
            of_clusters[:, stratum] = _times_drawn(rng, len(stratum), resamples)
        for one in classes:
            if one.clusters is None:
                times = _times_drawn(rng, len(one.scores), resamples)
            else:
                times = of_clusters[:, one.clusters]
            yield map(partial(_resample, one), times)

    batch = max(1, _BATCH_CELLS // sum(len(one.scores) for one in classes))
    sizes = [min(batch, n_resamples - start) for start in range(0, n_resamples, batch)]
    return np.array([value for size in sizes for value in map(statistic, *draw(size))])


def _resample(one: SortedClass, times: Array) -> SortedClass:
    if one.weights is None:
        return SortedClass(np.repeat(one.scores, times))
    return SortedClass(one.scores[times > 0], (one.weights * times)[times > 0])


def _strata(classes: Classes) -> list[Array]:
    """The clusters of only positives, of only negatives, and of both.

    Each kind is drawn apart, as the classes of independent rows are, so no resample lacks a class.
    """
    positive, negative = (one.clusters for one in classes)
    if positive is None or negative is None:
        return []
    mixed = np.intersect1d(positive, negative)
    kinds = np.setdiff1d(positive, mixed), np.setdiff1d(negative, mixed), mixed
    return [kind for kind in kinds if len(kind)]


def _times_drawn(rng: "np.random.Generator", size: int, resamples: int) -> Array:
    draws = rng.integers(size, size=(resamples, size), dtype=np.int32)
    draws += size * np.arange(resamples, dtype=np.int32)[:, None]
    return np.bincount(draws.ravel(), minlength=draws.size).reshape(draws.shape)
