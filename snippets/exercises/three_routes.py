"""One area by three routes.

Find the AUC three times, as the chapter does for ten payments: from the curve's points, from the
pairs and from the ranks. Each route must also work with tied scores, which make the curve slope.
Tied scores all get the same rank: the mean of the ranks that they cover.

Hints:
- Between two points, the area is the width times the mean of the two heights.
- A score's rank is the count of scores below it, plus the mean place among those equal to it.
- With `m` positives, their ranks add up to at least `m * (m + 1) / 2`. Each won pair adds one.

Explanation:
All three routes give a tie half credit. It shows up as half a rectangle under a slope, as half a
pair, and as a shared mean rank.
"""

import numpy as np


def by_rectangles(fpr: np.ndarray, tpr: np.ndarray) -> float:
    # solution
    return np.sum(np.diff(fpr) * (tpr[1:] + tpr[:-1]) / 2)
    # end solution


def by_pairs(y_true: np.ndarray, y_score: np.ndarray) -> float:
    # solution
    gaps = y_score[y_true == 1, None] - y_score[y_true == 0]
    return np.mean(gaps > 0) + np.mean(gaps == 0) / 2
    # end solution


def by_ranks(y_true: np.ndarray, y_score: np.ndarray) -> float:
    # solution
    positives = y_score[y_true == 1]
    ranks = [
        np.sum(y_score < s) + (np.sum(y_score == s) + 1) / 2 for s in positives
    ]
    m, n = len(positives), np.sum(y_true == 0)
    return (sum(ranks) - m * (m + 1) / 2) / (m * n)
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random
from typing import Any

from snippets.exercises.checker import (
    PAIR_MISTAKES,
    Answer,
    Case,
    Mistakes,
    compare,
    random_rows,
    true_auc,
)


def curve(y: Any, s: Any) -> Case:
    flagged = s >= np.append(np.inf, np.unique(s)[::-1])[:, None]
    return {"fpr": flagged[:, y == 0].mean(1), "tpr": flagged[:, y == 1].mean(1)}


def area(x: Any, y: Any, right: float = 0.5) -> float:
    return np.diff(x) @ (right * y[1:] + (1 - right) * y[:-1])


def rank_sum(y: Any, s: Any, tie: float = 0.5) -> float:
    gaps = s[y == 1, None] - s
    return np.sum(gaps > 0) + tie * (np.sum(gaps == 0) - y.sum()) + y.sum()


def from_sum(y: Any, total: float) -> float:
    return (total - y.sum() * (y.sum() + 1) / 2) / np.bincount(y).prod()


AREA_MISTAKES: Mistakes = {
    "The axes are swapped: FPR gives the widths and TPR the heights.": lambda x, y: (
        area(y, x)
    ),
    "You used each step's right-hand height. Under a slope, use the mean height.": lambda x, y: (
        area(x, y, 1)
    ),
    "You used each step's left-hand height. Under a slope, use the mean height.": lambda x, y: (
        area(x, y, 0)
    ),
    "You added the two heights. Halve their sum to get the mean.": lambda x, y: (
        2 * area(x, y)
    ),
    "The widths are negative. Take each FPR minus the one before it.": lambda x, y: (
        -area(x, y)
    ),
    "The last step is missing.": lambda x, y: area(x[:-1], y[:-1]),
}
RANK_MISTAKES: Mistakes = {
    "Rank 1 goes to the lowest score, not the highest.": lambda y, s: true_auc(
        y, -s
    ),
    "Ranks start at 1, not 0.": lambda y, s: from_sum(y, rank_sum(y, s) - y.sum()),
    "Subtract the smallest possible rank sum before dividing.": lambda y, s: (
        rank_sum(y, s) / np.bincount(y).prod()
    ),
    "Tied scores got their lowest rank. They share their mean rank.": lambda y, s: (
        from_sum(y, rank_sum(y, s, 0))
    ),
    "Tied scores got their highest rank. They share their mean rank.": lambda y, s: (
        from_sum(y, rank_sum(y, s, 1))
    ),
}
RANK_MISTAKES |= {a: f for a, f in PAIR_MISTAKES.items() if "divide" in a.lower()}


def check(by_rectangles: Answer, by_pairs: Answer, by_ranks: Answer) -> None:
    rows = list(random_rows(random.Random(0)))
    curves = [curve(*case.values()) for case in rows]
    rule = (
        "For each step, multiply its width by its mean height. Add up the results."
    )
    compare(by_rectangles, area, curves, AREA_MISTAKES, rule)
    rule = "Count the won pairs, add half for each tied pair, and divide by all the pairs."
    compare(by_pairs, true_auc, rows, PAIR_MISTAKES, rule)
    rule = "Add the positives' ranks, subtract their smallest possible sum, and divide by the pairs. Tied scores share their mean rank."
    compare(by_ranks, true_auc, rows, RANK_MISTAKES, rule)
