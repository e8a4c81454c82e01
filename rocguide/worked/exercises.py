"""Practice without code. A drill's table has a row for each version, and the last is the worksheet's.

Beside each answer stand the values that the usual slips would give.
"""

from statistics import NormalDist

import numpy as np

import rocguide as rg
from rocguide.datasets import Scored, simulated
from rocguide.formatting import count, fixed, percent, span
from rocguide.worked import Values

PEOPLE = 1000
SURE = 0.7  # the prediction that the reliability question asks about


def ranked(pattern: str, seed: int) -> Scored:
    """Payments from the highest score down. F is fraud, H is honest, and FH is a tie."""
    groups = pattern.split()
    scores = np.random.default_rng(seed).choice(np.arange(1, 20), len(groups), replace=False) / 20
    return Scored(
        y_true=np.array([letter == "F" for letter in "".join(groups)]),
        y_score=np.repeat(np.sort(scores)[::-1], [len(group) for group in groups]),
    )


def listed(rows: Scored) -> dict[str, str]:
    return {
        "labels": "".join("F" if fraud else "H" for fraud in rows.y_true),
        "scores": " ".join(fixed(score, 2) for score in rows.y_score),
    }


def matrix_drill() -> Values:
    """Fill in a confusion matrix.

    >>> v = show(matrix_drill)
    matrix_drill.versions =
      labels      scores                                             threshold  tp  fn  fp  tn  tp_above  fp_above  frauds  honest  alerts  tpr  fpr  precision  left_alone  accuracy  tp_of_all  fp_of_all
      FHFHFHFHHH  0.90 0.85 0.80 0.45 0.40 0.35 0.25 0.20 0.10 0.05  0.40       3   1   2   4   2         2         4       6       5       75%  33%  60%        67%         70%       30%        20%
      FFHFFHHFHF  0.95 0.90 0.85 0.70 0.65 0.50 0.30 0.25 0.15 0.05  0.65       4   2   1   3   3         1         6       4       5       67%  25%  80%        75%         70%       40%        10%
      HFFHHHFHHH  0.85 0.65 0.60 0.45 0.40 0.35 0.30 0.20 0.15 0.10  0.45       2   1   2   5   2         1         3       7       4       67%  29%  50%        71%         70%       20%        20%
      FHFFHFHFHH  0.90 0.80 0.70 0.65 0.50 0.45 0.20 0.15 0.10 0.05  0.45       4   1   2   3   3         2         5       5       6       80%  40%  67%        60%         70%       40%        20%
      FHHFHHFHFH  0.95 0.80 0.75 0.70 0.60 0.55 0.45 0.40 0.35 0.10  0.75       1   3   2   4   1         1         4       6       3       25%  33%  33%        67%         50%       10%        20%
      FFHFHFHFH   0.95 0.75 0.60 0.55 0.50 0.45 0.40 0.30 0.05       0.40       4   1   3   1   4         2         5       4       7       80%  75%  57%        25%         56%       44%        33%
      FFHFHHFHFH  0.95 0.85 0.75 0.70 0.65 0.55 0.45 0.35 0.30 0.25  0.70       3   2   1   4   2         1         5       5       4       60%  20%  75%        80%         70%       30%        10%
    """

    def version(seed: int, pattern: str, alerts: int) -> dict[str, str]:
        rows = ranked(pattern, seed)
        at = rg.confusion(*rows, threshold=rows.y_score[alerts - 1])
        above = rg.confusion(*rows, threshold=rows.y_score[alerts - 2])
        rates = {"tpr": at.tpr, "fpr": at.fpr, "precision": at.precision}
        rates |= {"left_alone": 1 - at.fpr, "accuracy": at.accuracy}
        rates |= {"tp_of_all": at.tp / len(rows.y_true), "fp_of_all": at.fp / len(rows.y_true)}
        return {
            **listed(rows),
            "threshold": fixed(at.threshold, 2),
            **{cell: count(getattr(at, cell)) for cell in ("tp", "fn", "fp", "tn")},
            "tp_above": count(above.tp),
            "fp_above": count(above.fp),
            "frauds": count(at.tp + at.fn),
            "honest": count(at.fp + at.tn),
            "alerts": count(at.tp + at.fp),
            **{name: percent(rate) for name, rate in rates.items()},
        }

    versions = [
        ("F H F H F H F H H H", 5),
        ("F F H F F H H F H F", 5),
        ("H F F H H H F H H H", 4),
        ("F H F F H F H F H H", 6),
        ("F H H F H H F H F H", 3),
        ("F F H F H F H F H", 7),
        ("F F H F H H F H F H", 4),
    ]
    return {"versions": [version(seed, *one) for seed, one in enumerate(versions)]}


def staircase_drill() -> Values:
    """Draw a ROC curve. A corner is the false alarms and the catches so far.

    >>> v = show(staircase_drill)
    staircase_drill.versions =
      labels     scores                                        corners
      FFHFHHFH   0.90 0.85 0.80 0.75 0.65 0.50 0.20 0.15       0,0 0,1 0,2 1,2 1,3 2,3 3,3 3,4 4,4
      FHFFHHHFH  0.95 0.65 0.60 0.55 0.50 0.45 0.35 0.10 0.05  0,0 0,1 1,1 1,2 1,3 2,3 3,3 4,3 4,4 5,4
      FFFHHFHH   0.95 0.90 0.80 0.80 0.75 0.40 0.20 0.10       0,0 0,1 0,2 1,3 2,3 2,4 3,4 4,4
      HHFHFFHF   0.90 0.85 0.70 0.65 0.60 0.55 0.25 0.10       0,0 1,0 2,0 2,1 3,1 3,2 3,3 4,3 4,4
      FHFFHFHFH  0.85 0.65 0.65 0.60 0.50 0.35 0.30 0.10 0.10  0,0 0,1 1,2 1,3 2,3 2,4 3,4 4,5
      HFFFHFHFH  0.90 0.70 0.65 0.60 0.50 0.50 0.30 0.20 0.05  0,0 1,0 1,1 1,2 1,3 2,4 3,4 3,5 4,5
      FHFFHHFHH  0.95 0.75 0.65 0.60 0.60 0.50 0.40 0.35 0.10  0,0 0,1 1,1 1,2 2,3 3,3 3,4 4,4 5,4
    """

    def version(seed: int, pattern: str) -> dict[str, str]:
        rows = ranked(pattern, seed)
        points = [rg.confusion(*rows, cut) for cut in rg.roc_curve(*rows).thresholds]
        return listed(rows) | {"corners": " ".join(f"{at.fp},{at.tp}" for at in points)}

    patterns = [
        "F F H F H H F H",
        "F H F F H H H F H",
        "F F FH H F H H",
        "H H F H F F H F",
        "F HF F H F H FH",
        "H F F F HF H F H",
        "F H F FH H F H H",
    ]
    return {"versions": [version(seed, one) for seed, one in enumerate(patterns, start=10)]}


def pairs_drill() -> Values:
    """Count the pairs. The grid has a group for each fraud: Correct, Wrong or Tied.

    >>> v = show(pairs_drill)
    pairs_drill.versions =
      labels   scores                              grid             rows  pairs  correct  tied  not_wrong  credit  auc    reversed  without_ties
      FHFHFHH  0.85 0.80 0.65 0.40 0.25 0.25 0.15  CCCC WCCC WWTC   7     12     8        1     9          8.5     0.708  0.292     0.667
      FFHHFHH  0.65 0.55 0.50 0.40 0.35 0.30 0.20  CCCC CCCC WWCC   7     12     10       0     10         10      0.833  0.167     0.833
      HFHFHFH  0.85 0.80 0.80 0.55 0.30 0.20 0.10  WTCC WWCC WWWC   7     12     5        1     6          5.5     0.458  0.542     0.417
      HHFHFHF  0.85 0.55 0.35 0.25 0.15 0.15 0.05  WWCC WWWT WWWW   7     12     2        1     3          2.5     0.208  0.792     0.167
      FHFHHFH  0.80 0.80 0.75 0.65 0.40 0.40 0.30  TCCC WCCC WWTC   7     12     7        2     9          8       0.667  0.333     0.583
      FFHFHHF  0.95 0.70 0.40 0.25 0.25 0.15 0.05  CCC CCC WTC WWW  7     12     7        1     8          7.5     0.625  0.375     0.583
      FHFHHFH  0.90 0.65 0.65 0.45 0.40 0.20 0.10  CCCC TCCC WWWC   7     12     8        1     9          8.5     0.708  0.292     0.667
    """

    def version(seed: int, pattern: str) -> dict[str, str]:
        rows = ranked(pattern, seed)
        frauds, honest = rows.y_score[rows.y_true], rows.y_score[~rows.y_true]
        letters = {1: "C", 0: "T", -1: "W"}
        grid = ["".join(letters[np.sign(f - h)] for h in honest) for f in frauds]
        correct, tied = ("".join(grid).count(letter) for letter in "CT")
        pairs, auc = len(frauds) * len(honest), rg.roc_auc(*rows)
        return {
            **listed(rows),
            "grid": " ".join(grid),
            "rows": count(len(rows.y_true)),
            "pairs": count(pairs),
            "correct": count(correct),
            "tied": count(tied),
            "not_wrong": count(correct + tied),
            "credit": f"{correct + tied / 2:g}",
            "auc": fixed(auc),
            "reversed": fixed(1 - auc),
            "without_ties": fixed(correct / pairs),
        }

    patterns = [
        "F H F H FH H",
        "F F H H F H H",
        "H FH F H F H",
        "H H F H FH F",
        "FH F H HF H",
        "F F H FH H F",
        "F HF H H F H",
    ]
    return {"versions": [version(seed, one) for seed, one in enumerate(patterns, start=20)]}


def patient_drill() -> Values:
    """The chance of disease after a positive test.

    >>> v = show(patient_drill)
    patient_drill.people = 1,000
    patient_drill.versions =
      prevalence  sensitivity  specificity  fpr  ill  healthy  tp   fn  fp   tn   alerts  fp_of_all  chance  not_ill
      2%          90%          95%          5%   20   980      18   2   49   931  67      50         27%     73%
      1%          80%          90%          10%  10   990      8    2   99   891  107     100        7%      93%
      20%         85%          90%          10%  200  800      170  30  80   720  250     100        68%     32%
      5%          90%          80%          20%  50   950      45   5   190  760  235     200        19%     81%
      10%         70%          99%          1%   100  900      70   30  9    891  79      10         89%     11%
      40%         95%          70%          30%  400  600      380  20  180  420  560     300        68%     32%
      4%          75%          95%          5%   40   960      30   10  48   912  78      50         38%     62%
    """

    def version(prevalence: float, sensitivity: float, specificity: float) -> dict[str, str]:
        ill, healthy = PEOPLE * prevalence, PEOPLE * (1 - prevalence)
        tp, fp = ill * sensitivity, healthy * (1 - specificity)
        chance = rg.precision_at_prevalence(sensitivity, 1 - specificity, prevalence)
        counts = {"ill": ill, "healthy": healthy, "tp": tp, "fn": ill - tp, "fp": fp}
        counts |= {"tn": healthy - fp, "alerts": tp + fp, "fp_of_all": PEOPLE * (1 - specificity)}
        assert np.allclose([tp, fp], np.round([tp, fp])), "People must come in whole numbers."
        return {
            "prevalence": percent(prevalence),
            "sensitivity": percent(sensitivity),
            "specificity": percent(specificity),
            "fpr": percent(1 - specificity),
            **{name: count(people) for name, people in counts.items()},
            "chance": percent(chance),
            "not_ill": percent(1 - chance),
        }

    versions = [
        (0.02, 0.9, 0.95),
        (0.01, 0.8, 0.9),
        (0.2, 0.85, 0.9),
        (0.05, 0.9, 0.8),
        (0.1, 0.7, 0.99),
        (0.4, 0.95, 0.7),
        (0.04, 0.75, 0.95),
    ]
    return {"people": count(PEOPLE), "versions": [version(*one) for one in versions]}


def cost_drill() -> Values:
    """Choose the cheaper of two thresholds, on simulated payments.

    >>> v = show(cost_drill)
    cost_drill.versions =
      frauds  cost_fn  cost_fp  high_tp  high_fn  high_fp  high_cost  high_swapped  high_misses  low_tp  low_fn  low_fp  low_cost  low_swapped  low_misses  cheaper
      20      30       2        9        11       6        342        202           330          17      3       45      180       1,356        90          low
      20      10       5        12       8        6        110        100           80           19      1       35      185       355          10          high
      20      50       1        10       10       9        509        460           500          19      1       45      95        2,251        50          low
      20      20       10       6        14       7        350        280           280          18      2       51      550       1,040        40          high
      20      25       2        11       9        7        239        193           225          16      4       51      202       1,283        100         low
      20      8        3        9        11       11       121        121           88           16      4       39      149       324          32          high
      20      40       3        15       5        9        227        375           200          19      1       44      172       1,763        40          low
    """

    def version(seed: int, cost_fn: int, cost_fp: int) -> dict[str, str]:
        rows = simulated(positives=20, negatives=180, separation=1.8, seed=seed)
        shown, costs = {"frauds": count(rows.y_true.sum())}, {}
        shown |= {"cost_fn": count(cost_fn), "cost_fp": count(cost_fp)}
        for name, threshold in {"high": 1.7, "low": 0.7}.items():
            at = rg.confusion(*rows, threshold)
            costs[name] = cost_fn * at.fn + cost_fp * at.fp
            values = {"tp": at.tp, "fn": at.fn, "fp": at.fp, "cost": costs[name]}
            values |= {"swapped": cost_fp * at.fn + cost_fn * at.fp, "misses": cost_fn * at.fn}
            shown |= {f"{name}_{key}": count(value) for key, value in values.items()}
        assert costs["high"] != costs["low"], "One threshold must be the cheaper."
        return shown | {"cheaper": min(costs, key=costs.__getitem__)}

    prices = [(30, 2), (10, 5), (50, 1), (20, 10), (25, 2), (8, 3), (40, 3)]
    return {"versions": [version(seed, *one) for seed, one in enumerate(prices)]}


def three_models() -> dict[str, Scored]:
    separations = {"A": 1.7, "B": 0, "C": -1.5}
    return {name: simulated(60, 60, apart, seed=4) for name, apart in separations.items()}


def curves_question() -> Values:
    """Three simulated models, to tell apart by their curves.

    >>> v = show(curves_question)
    curves_question.A = 0.87
    curves_question.B = 0.47
    curves_question.C = 0.13
    curves_question.turned = 0.87
    >>> assert number(v["A"]) > 0.8 and abs(number(v["B"]) - 0.5) < 0.05 and number(v["C"]) < 0.2
    """
    models = three_models()
    aucs = {name: rg.roc_auc(*rows) for name, rows in models.items()}
    turned = rg.roc_auc(models["C"].y_true, -models["C"].y_score)
    return {name: fixed(auc, 2) for name, auc in (aucs | {"turned": turned}).items()}


def review_case() -> Values:
    """The model with the higher AUC finds less fraud at the top of its list. Simulated.

    >>> v = show(review_case)
    review_case.payments = 6,000
    review_case.frauds = 60
    review_case.old_auc = 0.87
    review_case.old_found = 30
    review_case.new_auc = 0.91
    review_case.new_found = 9
    review_case.reviews = 50
    >>> assert number(v["new_auc"]) > number(v["old_auc"])
    >>> assert number(v["new_found"]) < number(v["old_found"])
    """
    rng, reviews = np.random.default_rng(1), 50
    new = simulated(positives=60, negatives=5940, separation=1.8, seed=rng)
    old = Scored(new.y_true, rng.normal(np.repeat([4, 0.6, 0], [30, 30, 5940]), 1))
    values: Values = {"payments": count(len(new.y_true)), "frauds": count(new.y_true.sum())}
    for name, rows in {"old": old, "new": new}.items():
        values[f"{name}_auc"] = fixed(rg.roc_auc(*rows), 2)
        values[f"{name}_found"] = count(rg.budget_threshold(*rows, reviews).tp)
    return values | {"reviews": count(reviews)}


def classes_question() -> Values:
    """Two averages of three classes' AUCs. Simulated.

    >>> v = show(classes_question)
    classes_question.classes =
      Class       Emails  AUC against the rest
      Orders      700     0.97
      Returns     270     0.96
      Complaints  30      0.67
    classes_question.macro = 0.87
    classes_question.weighted = 0.96
    classes_question.lowest = 0.67
    >>> assert number(v["weighted"]) > number(v["macro"]) > number(v["lowest"])
    """
    sizes = {"Orders": 700, "Returns": 270, "Complaints": 30}
    y_true = np.repeat(list(sizes), list(sizes.values()))
    signal = (y_true[:, None] == np.array(list(sizes))) * [2.8, 2.4, 0.4]
    rows = y_true, np.random.default_rng(0).normal(signal, 1)
    aucs = rg.class_aucs(*rows, labels=list(sizes))
    return {
        "classes": [
            {"Class": name, "Emails": count(size), "AUC against the rest": fixed(aucs[name], 2)}
            for name, size in sizes.items()
        ],
        **{
            average: fixed(rg.multiclass_auc(*rows, labels=list(sizes), average=average), 2)
            for average in ("macro", "weighted")
        },
        "lowest": fixed(min(aucs.values()), 2),
    }


def without_luck(positives: int, negatives: int, separation: float) -> Scored:
    """Two bell curves, with each class's scores spaced at its quantiles."""

    def bell(size: int, mean: float) -> list[float]:
        return [NormalDist(mean).inv_cdf((k + 0.5) / size) for k in range(size)]

    y_true = np.repeat([1, 0], [positives, negatives])
    return Scored(y_true, np.array(bell(positives, separation) + bell(negatives, 0)))


def vendor_case() -> Values:
    """A high AUC where fraud is rare. Simulated.

    >>> v = show(vendor_case)
    vendor_case.auc = 0.97
    vendor_case.payments = 50,000
    vendor_case.frauds = 50
    vendor_case.caught = 40
    vendor_case.false_alarms = 1,593
    vendor_case.precision = 2%
    >>> assert number(v["precision"]) < 0.05
    """
    rows = without_luck(positives=50, negatives=49_950, separation=2.66)
    at = rg.recall_threshold(*rows, min_recall=0.8)
    return {
        "auc": fixed(rg.roc_auc(*rows), 2),
        "payments": count(len(rows.y_true)),
        "frauds": count(at.tp + at.fn),
        "caught": count(at.tp),
        "false_alarms": count(at.fp),
        "precision": percent(at.precision),
    }


def narrower_question() -> Values:
    """Which extra rows narrow an interval. Simulated.

    >>> v = show(narrower_question)
    narrower_question.frauds = 20
    narrower_question.honest = 1,000
    narrower_question.more_frauds = 80
    narrower_question.more_honest = 5,000
    narrower_question.width = 0.194
    narrower_question.with_frauds = 0.091
    narrower_question.with_honest = 0.192
    >>> assert number(v["width"]) - number(v["with_honest"]) < 0.01
    >>> assert number(v["with_frauds"]) < number(v["width"]) / 2
    """
    frauds, honest, more_frauds, more_honest = 20, 1000, 80, 5000

    def width(positives: int, negatives: int) -> str:
        interval = rg.auc_interval(*without_luck(positives, negatives, separation=1.2))
        return fixed(interval.high - interval.low)

    return {
        "frauds": count(frauds),
        "honest": count(honest),
        "more_frauds": count(more_frauds),
        "more_honest": count(more_honest),
        "width": width(frauds, honest),
        "with_frauds": width(frauds + more_frauds, honest),
        "with_honest": width(frauds, honest + more_honest),
    }


def overlap_question() -> Values:
    """Two intervals overlap, and the paired test still finds the difference. Simulated.

    >>> v = show(overlap_question)
    overlap_question.a = 0.87
    overlap_question.a_span = 0.82 to 0.91
    overlap_question.b = 0.84
    overlap_question.b_span = 0.79 to 0.88
    overlap_question.gap_span = 0.01 to 0.05
    >>> a, b, difference = (list(map(number, v[k].split(" to "))) for k in ("a_span", "b_span", "gap_span"))
    >>> assert b[0] < a[0] < b[1] and difference[0] > 0
    """
    rng = np.random.default_rng(0)
    y_true, b = simulated(positives=80, negatives=320, separation=1.2, seed=rng)
    a = b + rng.normal(0.25 * y_true, 0.25)
    values: Values = {}
    for name, scores in {"a": a, "b": b}.items():
        interval = rg.auc_interval(y_true, scores)
        values |= {name: fixed(interval.estimate, 2), f"{name}_span": span(*interval[1:3], 2)}
    test = rg.compare_auc(y_true, a, b)
    return values | {"gap_span": span(test.low, test.high, 2)}


def inflated_forecasts() -> rg.ReliabilityCurve:
    """Five groups of payments. The true chance in each is the square of its prediction."""
    predicted = np.array([0.1, 0.3, 0.5, SURE, 0.9])
    weights = np.append(predicted**2, 1 - predicted**2)
    return rg.reliability_curve(
        np.repeat([1, 0], 5), np.tile(predicted, 2), n_bins=5, sample_weight=weights
    )


def reliability_question() -> Values:
    """One point of a made-up reliability plot.

    >>> v = show(reliability_question)
    reliability_question.predicted = 70%
    reliability_question.observed = 49%
    reliability_question.backwards = 83%
    >>> assert number(v["observed"]) < number(v["predicted"]) < number(v["backwards"])
    """
    predicted, observed, _ = inflated_forecasts()
    return {
        "predicted": percent(SURE),
        "observed": percent(float(np.interp(SURE, predicted, observed))),
        "backwards": percent(float(np.interp(SURE, observed, predicted))),
    }


def leak_case() -> Values:
    """A feature that is recorded after the outcome. Simulated.

    >>> v = show(leak_case)
    leak_case.before = 0.81
    leak_case.with_leak = 0.99
    leak_case.frauds_phoned = 94%
    leak_case.honest_phoned = 1%
    >>> assert number(v["with_leak"]) - number(v["before"]) > 0.1
    """
    rng = np.random.default_rng(0)
    y_true, y_score = simulated(positives=200, negatives=9800, separation=1.2, seed=rng)
    phoned = rng.random(len(y_true)) < np.where(y_true, 0.95, 0.01)
    return {
        "before": fixed(rg.roc_auc(y_true, y_score), 2),
        "with_leak": fixed(rg.roc_auc(y_true, y_score + 5 * phoned), 2),
        "frauds_phoned": percent(phoned[y_true == 1].mean()),
        "honest_phoned": percent(phoned[y_true == 0].mean()),
    }
