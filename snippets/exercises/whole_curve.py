"""The whole curve.

Return the ROC curve as two sequences, `(fpr, tpr)`. Start at the origin, where nothing is
flagged. Then add one point for each distinct score, from the highest down. The rows may come in any
order, and a score may be any number.

Hints:
- Each point is found as in [One point on the curve](#one-point). What is new is
  choosing the thresholds.
- `np.unique` returns the distinct scores, lowest first. `[::-1]` turns them round.
- No real score gives the origin. Put `np.inf` at the front of the thresholds.

Explanation:
Going by threshold, and not by row, handles ties with no extra code: tied rows cross the
threshold together. Walking row by row would add corners that no threshold can reach.
"""

import numpy as np


def roc_points(
    y_true: np.ndarray, y_score: np.ndarray
) -> tuple[list[float], list[float]]:
    # solution
    thresholds = [np.inf, *np.unique(y_score)[::-1]]
    fpr = [np.mean(y_score[y_true == 0] >= t) for t in thresholds]
    tpr = [np.mean(y_score[y_true == 1] >= t) for t in thresholds]
    return fpr, tpr
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random
from typing import Any

from snippets.exercises.checker import Answer, Mistakes, compare, random_rows


def counts(y: Any, s: Any, cuts: Any = None) -> np.ndarray:
    cuts = [np.inf, *np.unique(s)[::-1]] if cuts is None else cuts
    flagged = s >= np.array(cuts)[:, None]
    return np.array([flagged[:, y == label].sum(axis=1) for label in (0, 1)])


def curve(y: Any, s: Any, cuts: Any = None) -> np.ndarray:
    return counts(y, s, cuts) / np.bincount(y)[:, None]


MISTAKES: Mistakes = {
    "The axes are swapped: FPR comes first.": lambda y, s: curve(y, s)[::-1],
    "The origin is missing. Start with a threshold above every score.": lambda y, s: (
        curve(y, s)[:, 1:]
    ),
    "The curve stops short of (1, 1). Flag with >=, not >.": lambda y, s: curve(
        y, s
    )[:, :-1],
    "The origin comes twice and (1, 1) never. Flag with >=, not >.": lambda y, s: (
        curve(y, s, [np.inf, np.inf, *np.unique(s)[:0:-1]])
    ),
    "(1, 1) comes twice. The lowest score already flags every row.": lambda y, s: (
        np.c_[curve(y, s), [1, 1]]
    ),
    "The points run backwards. Start from the highest threshold.": lambda y, s: (
        curve(y, s)[:, ::-1]
    ),
    "Your thresholds run from low to high. Turn them round.": lambda y, s: curve(
        y, s, [np.inf, *np.unique(s)]
    ),
    "A tied score gives its point twice. Use each distinct score once.": lambda y, s: (
        curve(y, s, [np.inf, *np.sort(s)[::-1]])
    ),
    "A score can be 1 or more, so start the thresholds at np.inf.": lambda y, s: (
        curve(y, s, [1, *np.unique(s)[::-1]])
    ),
    "You took the rows as they came. Go down the scores from the highest.": lambda y, s: (
        curve(y, -np.arange(len(y)))
    ),
    "These are counts. Divide each by the size of its class.": counts,
    "You divided by all the rows. Each rate divides by its own class.": lambda y, s: (
        counts(y, s) / len(y)
    ),
    "Return two sequences, not a list of points.": lambda y, s: curve(y, s).T,
}


def check(roc_points: Answer) -> None:
    rule = "Start with a threshold above every score. Then each distinct score gives one point, so tied rows move together."
    compare(
        roc_points,
        lambda y, s: tuple(curve(y, s)),
        random_rows(random.Random(0)),
        MISTAKES,
        rule,
    )
