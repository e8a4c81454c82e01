"""AUC from pairs.

Compute the AUC without drawing a curve, by comparing every positive with every negative.

Hints:
- Split the scores in two: `y_score[y_true == 1]` and `y_score[y_true == 0]`.
- Two nested loops will do. Or `positives[:, None] - negatives` makes the whole grid of pairs.
- A pair has three outcomes, not two. What is a tie worth?

Explanation:
A tie counts half because breaking it at random would win it half the time. So a model
that gives every row the same score has an AUC of exactly one half.
"""

import numpy as np


def auc_from_pairs(y_true: np.ndarray, y_score: np.ndarray) -> float:
    # solution
    gaps = y_score[y_true == 1, None] - y_score[y_true == 0]
    return np.mean(gaps > 0) + np.mean(gaps == 0) / 2
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random

from snippets.exercises.checker import (
    PAIR_MISTAKES,
    Answer,
    compare,
    random_rows,
    true_auc,
)


def check(auc_from_pairs: Answer) -> None:
    rule = "Count the won pairs, add half for each tied pair, and divide by all the pairs."
    compare(
        auc_from_pairs, true_auc, random_rows(random.Random(0)), PAIR_MISTAKES, rule
    )
