import numpy as np

import rocguide as rg
from rocguide.datasets import Scored
from rocguide.formatting import count, fixed, percent
from rocguide.worked import Values

CUTS = [
    *(0.0001, 0.001, 0.002, 0.005, 0.01, 0.03, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5),
    *(0.6, 0.7, 0.8, 0.9, 0.99, 0.995),
]
CATCHES = range(4, 41, 4)


def tumours() -> Values:
    """Three models on the tumour test set.

    >>> v = show(tumours)
    tumours.rows = 171
    tumours.positives = 64
    tumours.logistic = 0.992
    tumours.bayes = 0.974
    tumours.random = 0.496
    tumours.logistic_first = 59
    tumours.logistic_last = 24
    tumours.bayes_certain = 45
    tumours.bayes_certain_wrong = 1
    >>> assert number(v["logistic"]) > number(v["bayes"]) > 0.95
    >>> noise = rg.auc_interval(*rg.datasets.tumours()["random"])
    >>> assert noise.low < 0.5 < noise.high
    >>> assert v["bayes_certain_wrong"] == "1"
    """
    models = rg.datasets.tumours()
    y = models["logistic"].y_true
    values: Values = {"rows": count(len(y)), "positives": count(y.sum())}
    for name, (_, score) in models.items():
        values[name] = fixed(rg.roc_auc(y, score))
    logistic = models["logistic"].y_score
    certain = rg.confusion(*models["bayes"], threshold=1)
    return values | {
        "logistic_first": count((logistic[y == 1] > logistic[y == 0].max()).sum()),
        "logistic_last": count((logistic[y == 0] >= logistic[y == 1].min()).sum()),
        "bayes_certain": count(certain.tp + certain.fp),
        "bayes_certain_wrong": count(certain.fp),
    }


def tumour_slider() -> Values:
    """The logistic model at each position of the threshold slider.

    >>> v = show(tumour_slider)
    tumour_slider.states =
      threshold  tp  fp  tpr   fpr
      0.0001     64  85  100%  79%
      0.001      64  62  100%  58%
      0.002      64  57  100%  53%
      0.005      64  48  100%  45%
      0.01       64  41  100%  38%
      0.03       64  24  100%  22%
      0.05       63  20  98%   19%
      0.1        63  14  98%   13%
      0.2        61  13  95%   12%
      0.3        61  10  95%   9%
      0.4        61  6   95%   6%
      0.5        60  4   94%   4%
      0.6        59  1   92%   1%
      0.7        59  0   92%   0%
      0.8        57  0   89%   0%
      0.9        56  0   88%   0%
      0.99       53  0   83%   0%
      0.995      50  0   78%   0%
    """
    rows = rg.datasets.tumours()["logistic"]
    points = [rg.confusion(*rows, cut) for cut in CUTS]
    return {
        "states": [
            {"threshold": f"{at.threshold:g}", "tp": count(at.tp), "fp": count(at.fp)}
            | {"tpr": percent(at.tpr), "fpr": percent(at.fpr)}
            for at in points
        ]
    }


def slope() -> Values:
    """What one steep first rise means at two prevalences.

    >>> v = show(slope)
    slope.tpr = 55%
    slope.fpr = 1%
    slope.positives = 100
    slope.caught = 55
    slope.rare_negatives = 9,900
    slope.balanced_alerts = 56
    slope.rare_alerts = 154
    slope.balanced_false = 1
    slope.rare_false = 99
    slope.balanced_precision = 98%
    slope.rare_precision = 36%
    >>> assert number(v["rare_precision"]) < 0.5 < 0.95 < number(v["balanced_precision"])
    """
    tpr, fpr, rare, positives = 0.55, 0.01, 0.01, 100
    return {
        "tpr": percent(tpr),
        "fpr": percent(fpr),
        "positives": count(positives),
        "caught": count(tpr * positives),
        "rare_negatives": count(positives * (1 - rare) / rare),
        "balanced_alerts": count((tpr + fpr) * positives),
        "rare_alerts": count(tpr * positives + fpr * positives * (1 - rare) / rare),
        "balanced_false": count(fpr * positives),
        "rare_false": count(fpr * positives * (1 - rare) / rare),
        "balanced_precision": percent(rg.precision_at_prevalence(tpr, fpr, 0.5)),
        "rare_precision": percent(rg.precision_at_prevalence(tpr, fpr, rare)),
    }


def log_odds() -> Values:
    """Naive Bayes ranked by its log-odds, which do not round to a tie as its probabilities do.

    >>> v = show(log_odds)
    log_odds.first = 46
    log_odds.auc = 0.978
    >>> assert number(v["first"]) > 0
    >>> assert number(v["auc"]) > rg.roc_auc(*rg.datasets.tumours()["bayes"])
    """
    from sklearn.datasets import load_breast_cancer
    from sklearn.model_selection import train_test_split
    from sklearn.naive_bayes import GaussianNB

    features, benign = load_breast_cancer(return_X_y=True)
    x_train, x_test, y_train, y = train_test_split(
        features, 1 - benign, test_size=0.3, random_state=0, stratify=1 - benign
    )
    logs = GaussianNB().fit(x_train, y_train).predict_log_proba(x_test)
    score = logs[:, 1] - logs[:, 0]
    return {
        "first": count((score[y == 1] > score[y == 0].max()).sum()),
        "auc": fixed(rg.roc_auc(y, score)),
    }


def catching(caught: int) -> rg.Confusion:
    """The rare positives, at the highest threshold that catches this many."""
    y, score = rg.datasets.rare_positives()
    return rg.confusion(y, score, np.sort(score[y == 1])[-caught])


def catches() -> Values:
    """What it takes to catch more and more of the rare positives. Single values are for half.

    >>> v = show(catches)
    catches.caught = 20
    catches.alerts = 254
    catches.recall = 0.5
    catches.precision = 0.08
    catches.states =
      caught  alerts  recall  precision
      4       9       0.1     0.44
      8       35      0.2     0.23
      12      69      0.3     0.17
      16      104     0.4     0.15
      20      254     0.5     0.08
      24      384     0.6     0.06
      28      454     0.7     0.06
      32      936     0.8     0.03
      36      1,311   0.9     0.03
      40      3,753   1.0     0.01
    >>> assert number(v["recall"]) == 0.5
    """
    states = [
        {"caught": count(at.tp), "alerts": count(at.tp + at.fp)}
        | {"recall": fixed(at.tpr, 1), "precision": fixed(at.precision, 2)}
        for at in map(catching, CATCHES)
    ]
    return {**states[len(states) // 2 - 1], "states": states}


def clinic_models() -> dict[str, Scored]:
    """From the top score down: so many positives, then so many negatives, and so on."""
    runs = {"A": [0, 5, 20, 15], "B": [10, 10, 10, 10], "C": [2, 2, 14, 6, 4, 12]}
    orders = {name: np.repeat(np.resize([1, 0], len(run)), run) for name, run in runs.items()}
    return {name: Scored(y, -np.arange(len(y))) for name, y in orders.items()}


def first_few() -> Values:
    """The best model for the top quarter of cases is not the one with the highest AUC.

    >>> v = show(first_few)
    first_few.A = 0.75
    first_few.B = 0.75
    first_few.C = 0.85
    >>> assert v["C"] == max(v.values())
    >>> found = {name: rows.y_true[:10].mean() for name, rows in clinic_models().items()}
    >>> assert found["B"] == 1 > found["C"] > found["A"]
    """
    return {name: fixed(rg.roc_auc(*rows), 2) for name, rows in clinic_models().items()}
