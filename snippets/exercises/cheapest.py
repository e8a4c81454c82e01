"""The cheapest threshold.

Return the threshold with the lowest total cost. The candidates are the distinct scores, and
`np.inf` for flagging nothing. Among equally cheap ones, return the highest. The rows may come in
any order, and scores may be tied.

Hints:
- At one threshold, the cost is the false alarms times `cost_fp` plus the misses times `cost_fn`.
- Use counts, not rates. The counts carry the prevalence.
- `min` returns the first of several equally low values, so list the candidates from the highest down.

Explanation:
Costs are paid per case, so they multiply counts. Using the rates would treat the classes as
equally common. When false alarms cost enough, the best policy is not to use the model at all.
"""

import numpy as np


def cheapest_threshold(
    y_true: np.ndarray, y_score: np.ndarray, cost_fp: float, cost_fn: float
) -> float:
    # solution
    def cost(threshold: float) -> float:
        false_alarms = np.sum(y_score[y_true == 0] >= threshold)
        misses = np.sum(y_score[y_true == 1] < threshold)
        return cost_fp * false_alarms + cost_fn * misses

    return min([np.inf, *np.unique(y_score)[::-1]], key=cost)
    # end solution


# ---- The checks. You need not read or change anything below. ----
import random
from functools import partial
from typing import Any

from snippets.exercises.checker import (
    Answer,
    Case,
    Mistakes,
    compare,
    has_ties,
    random_rows,
)


def priced(
    y: Any, s: Any, fp: float, fn: float, flag: Any = np.greater_equal
) -> Any:
    """The candidates from the highest down, and the cost of each."""
    cuts = np.append(np.inf, np.unique(s)[::-1])
    flagged = flag(s, cuts[:, None])
    return cuts, flagged @ (fp * (1 - y)) + ~flagged @ (fn * y)


def best(*case: Any, among: slice = np.s_[:], **how: Any) -> float:
    cuts, costs = priced(*case, **how)
    return cuts[among][costs[among].round(9).argmin()]


def position(among: slice) -> Answer:
    return lambda *case: list(priced(*case)[0][among]).index(best(*case))


MISTAKES: Mistakes = {
    "The costs are swapped: cost_fn is the price of a missed positive.": lambda y, s, fp, fn: (
        best(y, s, fn, fp)
    ),
    "The costs were ignored. Multiply each count by its cost.": lambda y, s, fp, fn: (
        best(y, s, 1, 1)
    ),
    "You weighed rates. Costs are paid per case, so weigh counts.": lambda y, s, fp, fn: (
        best(y, s, fp / np.sum(1 - y), fn / np.sum(y))
    ),
    "A score equal to the threshold is flagged: use >=, not >.": partial(
        best, flag=np.greater
    ),
    "Two thresholds cost the same here. Return the higher.": partial(
        best, among=np.s_[::-1]
    ),
    "Flagging nothing can be cheapest. Try np.inf too.": partial(
        best, among=np.s_[1:]
    ),
    "That is the cost. Return the threshold.": lambda *case: priced(*case)[1].min(),
    "That is the threshold's index in the candidates. Return the threshold itself.": position(
        np.s_[:]
    ),
    "That is the threshold's index, counted from the lowest. Return the threshold itself.": position(
        np.s_[::-1]
    ),
    "You took the rows as they came. Each threshold flags every score at or above it.": lambda y, s, fp, fn: (
        np.append(np.inf, s)[priced(y, -np.arange(len(y)), fp, fn)[1].argmin()]
    ),
}


def has_equal_costs(case: Case) -> bool:
    costs = priced(*case.values())[1]
    return bool(np.sum(costs == costs.min()) > 1)


def is_subtle(case: Case) -> bool:
    return has_equal_costs(case) or has_ties(case)


def check(cheapest_threshold: Answer) -> None:
    draw, cases = random.Random(0), []
    for rows in random_rows(draw):
        for fp, fn in [(1, 1), draw.sample([1, 2, 3, 5, 9], 2)]:
            case = rows | {"cost_fp": fp, "cost_fn": fn}
            # Equal costs only where every way to write the sum is free of rounding.
            exact = np.bincount(rows["y_true"]).tolist() in ([1, 1], [2, 2], [4, 4])
            if exact or not has_equal_costs(case):
                cases.append(case)
    rule = "Add cost_fp for each negative flagged and cost_fn for each positive missed. Return the cheapest candidate, and the highest of those that cost the same."
    compare(cheapest_threshold, best, cases, MISTAKES, rule, 0, is_subtle)
