import math

import numpy as np

import rocguide as rg
from rocguide.formatting import count, fixed, span
from rocguide.intervals import newcombe
from rocguide.intervals.interval import critical_value
from rocguide.worked import Values

METHODS = {"Score": "score", "DeLong": "delong", "Logit": "logit", "Bootstrap": "bootstrap"}


def candidates() -> Values:
    """Possible true AUCs, tried against the ten rows as the score interval tries them.

    >>> v = show(candidates)
    candidates.table =
      True AUC  Its SE  SEs from 0.84  Keep it?
      0.30      0.178   3.0            no
      0.50      0.197   1.7            yes
      0.70      0.178   0.8            yes
      0.95      0.079   1.4            yes
      0.99      0.036   4.2            no
    >>> _, low, high, _ = rg.auc_interval(*rg.datasets.ten_rows())
    >>> assert all((row["Keep it?"] == "yes") == (low <= number(row["True AUC"]) <= high) for row in v["table"])
    """
    auc, _, _, se = rg.auc_interval(*rg.datasets.ten_rows())
    widening, table = max(1, se**2 / newcombe.variance(auc, 5, 5)), []
    for truth in (0.3, 0.5, 0.7, 0.95, 0.99):
        its_se = math.sqrt(widening * newcombe.variance(truth, 5, 5))
        away = abs(auc - truth) / its_se
        table.append(
            {
                "True AUC": fixed(truth, 2),
                "Its SE": fixed(its_se),
                f"SEs from {fixed(auc, 2)}": fixed(away, 1),
                "Keep it?": "yes" if away <= critical_value(0.95) else "no",
            }
        )
    return {"table": table}


def separated() -> Values:
    """Five positives that all outscore five negatives.

    >>> v = show(separated)
    separated.score = 0.64 to 1.00
    """
    y, score = np.repeat([0, 1], 5), np.arange(10)
    return {"score": span(*rg.auc_interval(y, score)[1:3], places=2)}


def placements() -> Values:
    """The share of its pairs that each of the ten rows' positives wins.

    >>> v = show(placements)
    placements.positives = 1, 1, 1, 0.6, 0.6
    placements.negatives = 0.6, 0.6, 1, 1, 1
    placements.positive_variance = 0.048
    placements.negative_variance = 0.048
    placements.se = 0.139
    placements.reach = 1.96
    placements.unclipped = 1.11
    placements.score = 0.46 to 0.97
    placements.delong = 0.57 to 1.00
    placements.logit = 0.41 to 0.98
    placements.bootstrap = 0.52 to 1.00
    >>> variances = number(v["positive_variance"]) + number(v["negative_variance"])
    >>> assert fixed(math.sqrt(variances / 5)) == v["se"] and number(v["unclipped"]) > 1
    """
    y, score = rg.datasets.ten_rows()
    won = score[y == 1, None] > score[y == 0]
    of_positives, of_negatives = won.mean(axis=1), won.mean(axis=0)
    delong = rg.auc_interval(y, score, method="delong")
    return {
        "positives": ", ".join(f"{placement:g}" for placement in of_positives),
        "negatives": ", ".join(f"{placement:g}" for placement in of_negatives),
        "positive_variance": fixed(of_positives.var(ddof=1)),
        "negative_variance": fixed(of_negatives.var(ddof=1)),
        "se": fixed(delong.se),
        "reach": fixed(critical_value(0.95), 2),
        "unclipped": fixed(2 * delong.estimate - delong.low, 2),
        **{
            method: span(*rg.auc_interval(y, score, method=method)[1:3], places=2)
            for method in METHODS.values()
        },
    }


def ct() -> Values:
    """Hanley and McNeil's CT ratings.

    >>> v = show(ct)
    ct.rows = 109
    ct.auc = 0.893
    ct.se = 0.0307
    ct.ratings =
      Rating    1   2  3  4   5
      Normal    33  6  6  11  2
      Abnormal  3   2  2  11  33
    ct.methods =
      Method     95% interval
      Score      0.812 to 0.940
      DeLong     0.833 to 0.953
      Logit      0.816 to 0.940
      Bootstrap  0.826 to 0.948
    """
    y, rating = rg.datasets.ct_ratings()
    intervals = {name: rg.auc_interval(y, rating, method=m) for name, m in METHODS.items()}
    return {
        "rows": count(len(y)),
        "auc": fixed(rg.roc_auc(y, rating)),
        "se": fixed(intervals["DeLong"].se, 4),
        "ratings": [
            {"Rating": name} | {str(r): count(np.sum(rating[y == k] == r)) for r in range(1, 6)}
            for k, name in enumerate(["Normal", "Abnormal"])
        ],
        "methods": [
            {"Method": k, "95% interval": span(i.low, i.high)} for k, i in intervals.items()
        ],
    }
