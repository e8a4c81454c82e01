"""DeLong's variance: how much the AUC depends on which rows happened to be drawn.

Obuchowski (1997) extended it to clusters, by adding up the rows of a cluster first.
"""

import math

import numpy as np

from rocguide.counting import Classes, SortedClass
from rocguide.inputs import Floats
from rocguide.intervals.sampling import ByClass, OneClass, cluster_sums, count_clusters, units


def auc_and_pulls(classes: Classes) -> tuple[float, ByClass]:
    positives, negatives = classes
    placed = placements(positives, negatives)
    won, lost = total(positives, placed[0]), total(positives, negatives.total - placed[0])
    return won / (won + lost), pulls(classes, placed, pairs=won + lost)


def placements(positives: SortedClass, negatives: SortedClass) -> ByClass:
    """The pairs that each positive wins, and that each negative loses, in order of score."""
    return (
        negatives.total - negatives.wins_over(positives.scores),
        positives.wins_over(negatives.scores),
    )


def total(one: OneClass, values: Floats) -> float:
    """The sum of `values`, one a row, each times its row's weight."""
    return float(values.sum() if one.weights is None else one.weights @ values)


def pulls(classes: tuple[OneClass, OneClass], placed: ByClass, pairs: float) -> ByClass:
    """How far each row pulls the AUC: its placement less its class's mean, times its weight.

    The placements are overwritten, to save memory.
    """
    for one, values in zip(classes, placed, strict=True):
        values -= values[0]  # equal placements then centre on exactly 0
        values -= np.average(values, weights=one.weights)
        values /= pairs
        if one.weights is not None:
            values *= one.weights
    return placed


def standard_error(classes: tuple[OneClass, OneClass], pulled: ByClass) -> float:
    """Square the pull of each independent row or cluster, and add up."""
    clusters = count_clusters(*classes)
    a, b = (cluster_sums(one, pull, clusters) for one, pull in zip(classes, pulled, strict=True))
    m, n = map(units, classes)
    apart = m / (m - 1) * (a @ a) + n / (n - 1) * (b @ b)
    # A cluster that holds both classes can pull through both at once.
    together = 2 * clusters / (clusters - 1) * (a @ b) if clusters else 0
    rounding_error = 1e-12 * sum(pull @ pull for pull in pulled)
    return math.sqrt(apart + together) if apart + together > rounding_error else 0.0
