"""Make AUC and AP part ways.

Invent scores for a rare class so that the AUC is at least `MIN_AUC` while average precision is at
most `MAX_AP`. Return `(positive_scores, negative_scores)`, of the sizes asked for.

Hints:
- Only the order matters. Picture the ranked list, and decide where the positives sit in it.
- AUC cares what *share* of the negatives is above them. Precision cares *how many* are.
- Give the negatives the scores `np.arange(negatives)`. Slot the positives in a little way down.

Explanation:
A small share of the negatives sits above every positive, so few pairs are lost. But negatives are
so plentiful that this small share outnumbers the positives many times, and precision is poor at
every one of them.
"""

import numpy as np

MIN_AUC, MAX_AP = 0.9, 0.2
# The checks call make_scores(10, 990) and make_scores(20, 3000).


def make_scores(positives: int, negatives: int) -> tuple[np.ndarray, np.ndarray]:
    # solution
    negative_scores = np.arange(negatives)
    return np.full(positives, 0.93 * negatives), negative_scores
    # end solution


# ---- The checks. You need not read or change anything below. ----
from snippets.exercises.checker import Answer, Trial, not_yet, true_auc, try_all


def fault(trial: Trial) -> tuple[str, str] | None:
    """What came back, and what to do about it."""
    m, n = trial.case.values()
    sizes = f"Return {m} finite positive scores, then {n} negative scores."
    try:
        pos, neg = (np.asarray(scores, dtype=float) for scores in trial.got)
    except (TypeError, ValueError):
        return "something other than two sequences of numbers", sizes
    if (pos.shape, neg.shape) != ((m,), (n,)):
        return f"arrays of shapes {pos.shape} and {neg.shape}", sizes
    scores = np.append(pos, neg)
    if not np.isfinite(scores).all():
        return "a score that is NaN or infinite", sizes
    area = true_auc(np.repeat([1, 0], [m, n]), scores)
    tp, fp = ((side >= pos[:, None]).sum(axis=1) for side in (pos, neg))
    ap = np.mean(tp / (tp + fp))
    found = f"AUC {area:.4f}, AP {ap:.4f}"
    if area < 0.9 - 1e-9:
        return (
            found,
            "The AUC is too low. Move the positives up, past more of the negatives.",
        )
    if ap > 0.2 + 1e-9:
        return (
            found,
            "The AP is too high. Put more negatives above the highest positives.",
        )
    return None


def check(make_scores: Answer) -> None:
    cases = [{"positives": m, "negatives": n} for m, n in [(10, 990), (20, 3000)]]
    for trial in try_all(make_scores, cases):
        if found := fault(trial):
            goal = "an AUC of at least 0.9 and an AP of at most 0.2"
            raise not_yet(make_scores, trial, goal, *found)
