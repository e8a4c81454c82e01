"""The points of a reliability plot.

Group the rows by their probability: cut the range from 0 to 1 into `n_bins` groups, or *bins*, of
equal width. Return two sequences, `(predicted, observed)`: each bin's mean probability, and the
share of its rows that are positive. Start from the lowest bin, and leave out empty ones. A
probability can be exactly 0 or 1. One that lies on the edge between two bins may go in either.

Hints:
- Give each row a bin number first. Multiply its probability by `n_bins`, and round down.
- That puts a probability of 1 past the last bin. `np.minimum` brings it back.
- `np.unique(bins)` lists the bins that have rows. The mean of 0s and 1s is the share of 1s.

Explanation:
If the model is calibrated, the two numbers for each bin are close. This check uses the values of
the probabilities. The AUC uses only their order, so it cannot see the same fault.
"""

import numpy as np


def reliability_points(
    y_true: np.ndarray, y_prob: np.ndarray, n_bins: int
) -> tuple[list[float], list[float]]:
    # solution
    bins = np.minimum(np.floor(y_prob * n_bins), n_bins - 1)
    predicted = [y_prob[bins == k].mean() for k in np.unique(bins)]
    observed = [y_true[bins == k].mean() for k in np.unique(bins)]
    return predicted, observed
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random
from functools import partial
from typing import Any

from snippets.exercises.checker import Answer, Mistakes, compare


def bin_of(p: Any, n: int) -> np.ndarray:
    return np.minimum(p * n, n - 1).astype(int)


def points(
    y: Any, p: Any, n: int, empty: Any = None, bins: Any = None, of: Any = np.mean
) -> Any:
    bins = bin_of(p, n) if bins is None else bins
    kept = np.unique(bins) if empty is None else range(n)
    return (
        [p[bins == k].mean() if k in bins else empty for k in kept],
        [of(y[bins == k]) if k in bins else empty for k in kept],
    )


MISTAKES: Mistakes = {
    "The two are swapped: the predictions come first.": lambda *case: points(*case)[
        ::-1
    ],
    "Return two sequences, not a list of points.": lambda *case: np.transpose(
        points(*case)
    ),
    "An empty bin has no mean. Leave it out.": partial(points, empty=np.nan),
    "An empty bin is not a point at zero. Leave it out.": partial(points, empty=0),
    "Those are counts of positives. Divide each by the size of its bin.": partial(
        points, of=np.sum
    ),
    "You used the middle of each bin. Use the mean of its probabilities.": lambda y, p, n: (
        points(y, (bin_of(p, n) + 0.5) / n, n)
    ),
    "A probability of 1 was left out. It belongs in the last bin.": lambda y, p, n: (
        points(y[p < 1], p[p < 1], n)
    ),
    "A probability of 0 was left out. It belongs in the first bin.": lambda y, p, n: (
        points(y[p > 0], p[p > 0], n)
    ),
    "A probability of 1 got a bin of its own. It belongs in the last bin.": lambda y, p, n: (
        points(y, p, n, bins=(p * n).astype(int))
    ),
}


def check(reliability_points: Answer) -> None:
    draw, cases = random.Random(0), []
    # None lies on the edge between two bins, so either rule for an edge passes.
    chances = [0, 1] * 6 + [k / 100 for k in range(100) if k % 5]
    for size in [*sorted([2, 3, 4, 5, 6, 8] * 10), 20, 60]:
        y = np.array(draw.sample([0, 1, *draw.choices([0, 1], k=size - 2)], size))
        p = np.array(draw.choices(chances, k=size), dtype=float)
        cases.append(
            {"y_true": y, "y_prob": p, "n_bins": draw.choice([2, 4, 5, 10])}
        )
    rule = "For each bin that has rows, give its mean probability and its share of positives."
    compare(reliability_points, points, cases, MISTAKES, rule)
