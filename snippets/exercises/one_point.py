"""One point on the curve.

Flag every score at or above `threshold`, and return that operating point as `(fpr, tpr)`,
each from 0 to 1. Labels and scores come as numpy arrays. A label of 1 is positive, and 0 is
negative.

Hints:
- Comparing an array with a number gives an array of `True` and `False`: the flagged rows.
- Each rate looks at one class only. `flagged[y_true == 1]` keeps the positives' flags.
- The mean of `True` and `False` values is the share that are `True`.

Explanation:
Both rates ask the same question, "what share was flagged?", of a different class. Neither looks
at the other class, so the point does not depend on which class is larger.
"""

import numpy as np


def roc_point(
    y_true: np.ndarray,
    y_score: np.ndarray,
    threshold: float,
) -> tuple[float, float]:
    # solution
    flagged = y_score >= threshold
    return flagged[y_true == 0].mean(), flagged[y_true == 1].mean()
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random
from typing import Any

from snippets.exercises.checker import Answer, Mistakes, compare, random_rows


def counts(y: Any, s: Any, t: float) -> np.ndarray:
    return np.array([np.sum(s[y == 0] >= t), np.sum(s[y == 1] >= t)])


def point(y: Any, s: Any, t: float) -> Any:
    return tuple(counts(y, s, t) / np.bincount(y))


MISTAKES: Mistakes = {
    "The axes are swapped: FPR comes first.": lambda y, s, t: point(y, s, t)[::-1],
    "A score equal to the threshold is flagged: use >=, not >.": lambda y, s, t: (
        point(y, s, np.nextafter(t, np.inf))
    ),
    "You flagged the low scores. Flag the high ones.": lambda y, s, t: point(
        y, -s, -t
    ),
    "You counted the rows below the threshold. Count those at or above it.": lambda y, s, t: (
        1 - np.array(point(y, s, t))
    ),
    "These are counts. Divide each by the size of its class.": counts,
    "You divided by all the rows. Each rate divides by its own class.": lambda y, s, t: (
        counts(y, s, t) / len(y)
    ),
    "You divided by the rows flagged, as precision does. Divide by the class.": lambda y, s, t: (
        counts(y, s, t) / counts(y, s, t).sum()
    ),
    "The first value is specificity. FPR is one minus it.": lambda y, s, t: (
        1 - point(y, s, t)[0],
        point(y, s, t)[1],
    ),
    "~ does not negate integer labels. Select the negatives with y_true == 0.": lambda y, s, t: (
        np.mean(s[~y] >= t),
        point(y, s, t)[1],
    ),
    "Integer labels pick rows by position. Select with y_true == 0 and y_true == 1.": lambda y, s, t: (
        np.mean(s[~y] >= t),
        np.mean(s[y] >= t),
    ),
}


def check(roc_point: Answer) -> None:
    draw, cases = random.Random(0), []
    for rows in random_rows(draw):
        score = draw.choice(rows["y_score"].tolist())
        threshold = draw.choice([score, score, round(score + 0.05, 9), 0.0])
        cases.append(rows | {"threshold": threshold})
    rule = "FPR is the share of negatives flagged, and TPR the share of positives flagged."
    compare(roc_point, point, cases, MISTAKES, rule)
