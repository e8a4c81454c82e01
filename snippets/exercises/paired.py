"""A paired comparison.

Build the classical paired test, DeLong's. Return its `z`: the gap, model A's AUC minus model B's,
divided by its *standard error*, which is how far luck typically moves it. The square of a standard
error is a *variance*.

The helper gives each row's *placement*: the share of its pairs that are won. The AUC is the mean
placement of either class, so its variance is that of the positives' mean plus that of the
negatives' mean.

Hints:
- Both models scored the same rows. Subtract B's placements from A's, row by row, first.
- The variance of a mean is `values.var(ddof=1) / len(values)`.
- `z` is the mean difference over the square root of the two variances added together.

Explanation:
A hard row lowers both models' placements, and subtracting first cancels that shared luck.
Adding the two models' separate variances would count it twice, and hide a real gap. This is what
`compare_auc` gives with `method="delong"`. Its default adds a little variance, because DeLong's
test is too sure of itself on few cases.
"""

import numpy as np


def placements(y_true: np.ndarray, y_score: np.ndarray) -> list[np.ndarray]:
    """One array for the positives, and one for the negatives."""
    gaps = y_score[y_true == 1, None] - y_score[y_true == 0]
    right = (np.sign(gaps) + 1) / 2
    return [right.mean(axis=1), right.mean(axis=0)]


def paired_z(y_true: np.ndarray, score_a: np.ndarray, score_b: np.ndarray) -> float:
    # solution
    pos_a, neg_a = placements(y_true, score_a)
    pos_b, neg_b = placements(y_true, score_b)
    pos, neg = pos_a - pos_b, neg_a - neg_b
    variance = pos.var(ddof=1) / len(pos) + neg.var(ddof=1) / len(neg)
    return pos.mean() / np.sqrt(variance)
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random
from functools import partial
from typing import Any

from snippets.exercises.checker import (
    Answer,
    Mistakes,
    compare,
    pair_credit,
    random_rows,
    random_scores,
    true_auc,
)


def variance(
    credit: Any, ddof: int = 1, axes: Any = (1, 0), of_mean: bool = True
) -> float:
    sides = [credit.mean(axis=axis) for axis in axes]
    return sum(v.var(ddof=ddof) / (len(v) if of_mean else 1) for v in sides)


def z(y: Any, a: Any, b: Any, power: float = 0.5, **how: Any) -> float:
    credit = pair_credit(y, a) - pair_credit(y, b)
    return credit.mean() / variance(credit, **how) ** power


def unpaired(y: Any, a: Any, b: Any) -> float:
    spread = variance(pair_credit(y, a)) + variance(pair_credit(y, b))
    return (true_auc(y, a) - true_auc(y, b)) / spread**0.5


MISTAKES: Mistakes = {
    "The sign is reversed. Take A minus B.": lambda y, a, b: z(y, b, a),
    "Keep the sign: z is negative when B is better.": lambda *case: abs(z(*case)),
    "You treated the models as independent. Subtract the placements before taking variances.": unpaired,
    "Use the sample variance, with ddof=1.": partial(z, ddof=0),
    "That is the difference in AUC. Divide it by its standard error.": partial(
        z, power=0
    ),
    "You divided by the variance. Divide by its square root.": partial(z, power=1),
    "Divide each variance by the size of its class.": partial(z, of_mean=False),
    "The negatives' variance is missing. Add it to the positives'.": partial(
        z, axes=[1]
    ),
    "The difference is counted twice. Either class's mean placement is already the AUC.": lambda *case: (
        2 * z(*case)
    ),
}


def check(paired_z: Answer) -> None:
    draw, cases = random.Random(0), []
    for rows in random_rows(draw, least=2):
        y, a = rows.values()
        b = random_scores(draw, len(y))
        credit = pair_credit(y, a) - pair_credit(y, b)
        if min(variance(credit, axes=[axis]) for axis in (0, 1)) > 1e-9:
            cases.append({"y_true": y, "score_a": a, "score_b": b})
    rule = "Subtract the placements, then divide the mean difference by its standard error."
    compare(paired_z, z, cases, MISTAKES, rule)
