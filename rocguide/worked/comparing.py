from math import erfc, hypot, sqrt

import numpy as np

import rocguide as rg
from rocguide.formatting import count, fixed, percent, span
from rocguide.worked import Values
from rocguide.worked.scenarios import crossing_models

SPLITS, ALPHA, MAX_FPR = 200, 0.05, 0.02
CAP = 0.001


def tumour_test(split: int) -> rg.Comparison:
    models = rg.datasets.tumours(split)
    return rg.compare_auc(*models["logistic"], models["bayes"].y_score, method="delong")


def tumour_tests() -> list[rg.Comparison]:
    return [tumour_test(split) for split in range(SPLITS)]


def paired() -> Values:
    """DeLong's paired test on the two tumour models.

    >>> v = show(paired)
    paired.logistic = 0.961 to 0.998
    paired.bayes = 0.934 to 0.990
    paired.difference = 0.018
    paired.interval = 0.001 to 0.034
    paired.z = 2.10
    paired.p = 0.035
    paired.unpaired_p = 0.14
    >>> assert number(v["bayes"].split()[-1]) > number(v["logistic"].split()[0])  # they overlap
    >>> assert number(v["p"]) < ALPHA < number(v["unpaired_p"])
    """
    models, test = rg.datasets.tumours(), tumour_test(split=0)
    a, b = (rg.auc_interval(*models[name], method="score") for name in ("logistic", "bayes"))
    return {
        "logistic": span(a.low, a.high),
        "bayes": span(b.low, b.high),
        "difference": fixed(test.difference),
        "interval": span(test.low, test.high),
        "z": fixed(test.z, 2),
        "p": fixed(test.p_value),
        "unpaired_p": fixed(erfc(test.difference / hypot(a.se, b.se) / sqrt(2)), 2),
    }


def splits() -> Values:
    """The same test on other random splits.

    >>> v = show(splits)
    splits.count = 200
    splits.alpha = 0.05
    splits.significant = 24%
    splits.ahead = 92%
    splits.median = 0.007
    >>> assert 0.15 < number(v["significant"]) < 0.35 and number(v["ahead"]) > 0.9
    >>> assert number(v["median"]) < tumour_test(split=0).difference
    """
    tests = tumour_tests()
    differences = np.array([test.difference for test in tests])
    return {
        "count": count(SPLITS),
        "alpha": fixed(ALPHA, 2),
        "significant": percent(sum(test.p_value < ALPHA for test in tests) / SPLITS),
        "ahead": percent(np.sum(differences > 0) / SPLITS),
        "median": fixed(float(np.median(differences))),
    }


def partial() -> Values:
    """The crossing models, judged on the left edge of the curve only.

    >>> v = show(partial)
    partial.max_fpr = 0.02
    partial.limit = 2%
    partial.chance = 0.0002
    partial.table =
      Model   AUC   Raw partial  Standardised
      Steady  0.92  0.0069       0.67
      Sharp   0.77  0.0090       0.72
    >>> steady, sharp = v["table"]
    >>> assert number(steady["AUC"]) > number(sharp["AUC"])
    >>> assert np.ptp([rg.fpr_threshold(*m, MAX_FPR).tpr for m in crossing_models().values()]) < 0.03
    >>> assert number(steady["Raw partial"]) < number(sharp["Raw partial"])
    """
    return {
        "max_fpr": fixed(MAX_FPR, 2),
        "limit": percent(MAX_FPR),
        "chance": fixed(MAX_FPR**2 / 2, 4),
        "table": [
            {
                "Model": name,
                "AUC": fixed(rg.roc_auc(*model), 2),
                "Raw partial": fixed(rg.partial_auc(*model, MAX_FPR), 4),
                "Standardised": fixed(rg.partial_auc(*model, MAX_FPR, standardize=True), 2),
            }
            for name, model in crossing_models().items()
        ],
    }


def subtraction() -> Values:
    """The ten rows' frauds under our model, and under one that scores two of them lower.

    >>> v = show(subtraction)
    subtraction.lowered = 0.76 to 0.66 and 0.31 to 0.20
    subtraction.honest = 0.2, 0.0, 0.2, 0.0, 0.0
    subtraction.paired_se = 0.07
    subtraction.unpaired_se = 0.22
    subtraction.table =
      Fraud, by A's score  Model A  Model B  A minus B
      0.95                 1.00     1.00     0.00
      0.88                 1.00     1.00     0.00
      0.76                 1.00     0.80     0.20
      0.58                 0.60     0.60     0.00
      0.31                 0.60     0.40     0.20
      Average              0.84     0.76     0.08
    >>> assert number(v["paired_se"]) < number(v["unpaired_se"]) / 2
    """
    y, a = rg.datasets.ten_rows()
    b = np.select([a == 0.76, a == 0.31], [0.66, 0.2], a)
    grids = [score[y == 1, None] > score[y == 0] for score in (a, b)]
    placed, beaten = ([won.mean(axis) for won in grids] for axis in (1, 0))
    names = [*(fixed(score, 2) for score in a[y == 1]), "Average"]
    test = rg.compare_auc(y, a, b, method="delong")
    return {
        "lowered": " and ".join(
            f"{old:.2f} to {new:.2f}" for old, new in zip(a[a != b], b[a != b], strict=True)
        ),
        "honest": ", ".join(f"{gap:.1f}" for gap in beaten[0] - beaten[1]),
        "paired_se": fixed(test.difference / test.z, 2),
        "unpaired_se": fixed(hypot(rg.auc_interval(y, a).se, rg.auc_interval(y, b).se), 2),
        "table": [
            {
                "Fraud, by A's score": name,
                "Model A": fixed(x, 2),
                "Model B": fixed(z, 2),
                "A minus B": fixed(x - z, 2),
            }
            for name, x, z in zip(names, *(np.append(p, p.mean()) for p in placed), strict=True)
        ],
    }


def capped() -> Values:
    """The crossing models under a very low cap on FPR.

    >>> v = show(capped)
    capped.cap = 0.1%
    capped.negatives = 9,900
    capped.allowed = 9
    capped.table =
      Model   False alarms  Frauds caught  TPR
      Steady  2             17             17%
      Sharp   8             43             43%
    >>> steady, sharp = numbers(v["table"], "Frauds caught")
    >>> assert sharp > 2 * steady
    """
    points = {name: rg.fpr_threshold(*model, CAP) for name, model in crossing_models().items()}
    negatives = points["Sharp"].fp + points["Sharp"].tn
    return {
        "cap": percent(CAP, 1),
        "negatives": count(negatives),
        "allowed": count(int(CAP * negatives)),
        "table": [
            {
                "Model": name,
                "False alarms": count(at.fp),
                "Frauds caught": count(at.tp),
                "TPR": percent(at.tpr),
            }
            for name, at in points.items()
        ],
    }
