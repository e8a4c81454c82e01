"""The counting core under every curve and area.

Split the scores by class and sort each. "How many positives reach this threshold?" is then a
binary search. Sorting values is several times faster than ordering rows with `argsort`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rocguide.inputs import Array, Floats, Rows, binary_rows, warn_of_hard_labels


class SortedClass:
    """One class's scores, ascending, with each one's weight and cluster if the rows have them.

    A count is a sum of weights. Counts are float64: exact to 2**53, and never wrap around.
    """

    def __init__(
        self, scores: Array, weights: Floats | None = None, clusters: Array | None = None
    ) -> None:
        self.scores, self.weights, self.clusters = scores, weights, clusters
        self._weight_from = None if weights is None else np.append(sum_from_top(weights), 0)
        self.total = float(self.count_from(np.array(0)))

    def count_from(self, rows: Array) -> Floats:
        """The count from each of `rows` to the top. Only here do weights differ from no weights."""
        if self._weight_from is None:
            return np.subtract(len(self.scores), rows, dtype=np.float64)
        return self._weight_from[rows]

    def at_or_above(self, thresholds: Array) -> Floats:
        return self.count_from(np.searchsorted(self.scores, thresholds))

    def wins_over(self, rivals: Array) -> Floats:
        """For each rival score, the count above it plus half the count tied with it."""
        rows = np.searchsorted(self.scores, rivals)
        tied = np.flatnonzero(self.scores.take(rows, mode="clip") == rivals)
        wins = self.count_from(rows)
        above = self.count_from(np.searchsorted(self.scores, rivals[tied], side="right"))
        wins[tied] = (wins[tied] + above) / 2
        return wins

    def pairs_won_against(self, rivals: "SortedClass") -> float:
        """The pairs in which this class has the higher score. A tied pair counts half."""
        scores, counts = rivals.steps()
        won = float(counts @ self.wins_over(scores))
        return min(won, self.total * rivals.total)  # sums of weights can round a hair too far

    def steps(self) -> tuple[Array, Floats]:
        """The distinct scores, and the count at each."""
        is_edge = np.concatenate([[True], self.scores[1:] != self.scores[:-1], [True]])
        edges = np.flatnonzero(is_edge)
        count_from = self.count_from(edges)
        all_distinct = len(edges) > len(self.scores)
        distinct = self.scores if all_distinct else self.scores[edges[:-1]]
        return distinct, count_from[:-1] - count_from[1:]


Classes = tuple[SortedClass, SortedClass]


class Sweep(NamedTuple):
    """What is flagged at each threshold, from infinity down to the lowest score."""

    thresholds: Floats
    tp: Floats
    fp: Floats


def sum_from_top(counts: Floats) -> Floats:
    """Each count plus all those after it."""
    return np.cumsum(counts[::-1])[::-1]


def sort_classes(rows: Rows) -> Classes:
    """The positives and the negatives."""

    def sort_class(member: Array) -> SortedClass:
        scores = np.compress(member, rows.scores)  # a copy, so it may be sorted in place
        if rows.weights is None and rows.clusters is None:
            scores.sort()
            return SortedClass(scores)
        order = np.argsort(scores)
        weights, clusters = (
            None if column is None else np.compress(member, column)[order]
            for column in (rows.weights, rows.clusters)
        )
        return SortedClass(scores[order], weights, clusters)

    return sort_class(rows.is_positive), sort_class(~rows.is_positive)


def checked_classes(
    y_true: ArrayLike,
    y_score: ArrayLike,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
    cluster: ArrayLike | None = None,
) -> Classes:
    """The positives and the negatives of a public function's arguments, for taking shares."""
    rows = binary_rows(y_true, y_score, pos_label, sample_weight, cluster).rescaled()
    warn_of_hard_labels(rows.scores)
    return sort_classes(rows)


def sweep(positives: SortedClass, negatives: SortedClass) -> Sweep:
    """Merge the two sorted classes, and count the rows of each below every distinct score."""
    scores = np.append(positives.scores, negatives.scores)
    order = np.argsort(scores, kind="stable")  # quick, since it finds the two sorted runs
    scores = scores[order]
    rows_below = np.flatnonzero(np.concatenate([[True], scores[1:] != scores[:-1], [True]]))[::-1]
    positives_below = np.append(0, np.cumsum(order < len(positives.scores)))[rows_below]
    return Sweep(
        thresholds=np.append(scores.astype(np.float64), np.inf)[rows_below],
        tp=positives.count_from(positives_below),
        fp=negatives.count_from(rows_below - positives_below),
    )
