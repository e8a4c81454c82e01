import math
import warnings

import numpy as np

import rocguide as rg
from rocguide.datasets import Scored, simulated
from rocguide.formatting import count, fixed, percent, span
from rocguide.intervals import newcombe
from rocguide.intervals.interval import critical_value
from rocguide.worked import Values, number
from rocguide.worked.scenarios import NORMAL, bells, separation_for

METHODS = {"Score": "score", "DeLong": "delong", "Logit": "logit", "Bootstrap": "bootstrap"}
POSITIVES = [10, 20, 40, 80, 160, 320, 640]
TRUE_AUC, NEGATIVES, STUDIES = 0.8, 1000, 20


def growing_studies(positives: int) -> list[rg.Interval]:
    """Independent studies; each keeps its negatives and its earlier positives as it grows."""
    most = POSITIVES[-1]
    studies = [simulated(most, NEGATIVES, separation_for(TRUE_AUC), s) for s in range(STUDIES)]
    return [
        rg.auc_interval(y[most - positives :], s[most - positives :], method="delong")
        for y, s in studies
    ]


def samples(runs: int, positives: int, negatives: int, auc: float) -> list[Scored]:
    rng = np.random.default_rng(0)
    return [simulated(positives, negatives, separation_for(auc), rng) for _ in range(runs)]


def covered(truth: float, intervals: list[rg.Interval]) -> float:
    return sum(one.low <= truth <= one.high for one in intervals) / len(intervals)


def coverage_row(auc: float, draws: list[Scored]) -> dict[str, str]:
    row = {"True AUC": fixed(auc, 2), "Positives": count(draws[0].y_true.sum())}
    with warnings.catch_warnings(action="ignore"):  # a zero-width interval counts as a miss
        for name, method in list(METHODS.items())[:3]:
            found = [rg.auc_interval(*d, method=method) for d in draws]
            row[name] = percent(covered(auc, found))
    return row


def placements() -> Values:
    """The share of its pairs that each of the ten rows' positives wins.

    >>> v = show(placements)
    placements.positives = 1, 1, 1, 0.6, 0.6
    placements.negatives = 0.6, 0.6, 1, 1, 1
    placements.positive_variance = 0.048
    placements.negative_variance = 0.048
    placements.se = 0.139
    placements.reach = 1.96
    placements.margin = 0.27
    placements.distances = 0.16, 0.16, 0.16, 0.24, 0.24
    placements.squares = 0.192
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
        "margin": fixed(critical_value(0.95) * delong.se, 2),
        "distances": ", ".join(fixed(abs(one - delong.estimate), 2) for one in of_positives),
        "squares": fixed(np.sum((of_positives - delong.estimate) ** 2)),
        "unclipped": fixed(2 * delong.estimate - delong.low, 2),
        **{
            method: span(*rg.auc_interval(y, score, method=method)[1:3], places=2)
            for method in METHODS.values()
        },
    }


def resamples(how_many: int) -> list[Scored]:
    """The ten rows, drawn again within each class."""
    y, score = rg.datasets.ten_rows()
    rng, labels = np.random.default_rng(1), np.sort(y)[::-1]
    classes = score[y == 1], score[y == 0]
    return [
        Scored(labels, np.concatenate([rng.choice(one, len(one)) for one in classes]))
        for _ in range(how_many)
    ]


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
    >>> _, low, high, _ = rg.auc_interval(*rg.datasets.ten_rows(), method="score")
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
    return {"score": span(*rg.auc_interval(y, score, method="score")[1:3], places=2)}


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


def interval_slider() -> Values:
    """DeLong intervals from repeated studies, as positives are added.

    >>> v = show(interval_slider)
    interval_slider.truth = 0.80
    interval_slider.negatives = 1,000
    interval_slider.studies = 20
    interval_slider.allowed = 1
    interval_slider.states =
      positives  width  covered
      10         0.25   18
      20         0.18   16
      40         0.14   19
      80         0.10   19
      160        0.07   19
      320        0.05   19
      640        0.04   20
    >>> assert numbers(v["states"], "width") == sorted(numbers(v["states"], "width"), reverse=True)
    """
    states = []
    for positives in POSITIVES:
        intervals = growing_studies(positives)
        states.append(
            {
                "positives": count(positives),
                "width": fixed(float(np.mean([one.high - one.low for one in intervals])), 2),
                "covered": count(covered(TRUE_AUC, intervals) * STUDIES),
            }
        )
    return {
        "truth": fixed(TRUE_AUC, 2),
        "negatives": count(NEGATIVES),
        "studies": count(STUDIES),
        "allowed": count(0.05 * STUDIES),
        "states": states,
    }


def coverage() -> Values:
    """How often a 95% interval for the AUC holds the truth.

    >>> v = show(coverage)
    coverage.runs = 1,000
    coverage.negatives = 100
    coverage.noise = 2
    coverage.table =
      True AUC  Positives  Score  DeLong  Logit
      0.75      10         96%    89%     92%
      0.75      30         96%    94%     95%
      0.75      100        95%    94%     95%
      0.95      10         98%    78%     89%
      0.95      30         98%    90%     95%
      0.95      100        98%    93%     95%
      0.99      100        99%    88%     94%
    >>> assert all(0.92 <= number(v["table"][2][name]) <= 0.98 for name in list(METHODS)[:3])
    >>> assert min(numbers(v["table"], "Score")) >= 0.93
    >>> assert number(v["table"][-1]["DeLong"]) < 0.9
    >>> worst = v["table"][3]
    >>> assert number(worst["DeLong"]) == min(numbers(v["table"], "DeLong")) < 0.9
    >>> assert number(worst["DeLong"]) < number(worst["Logit"]) < 0.95
    """
    runs, negatives, table = 1000, 100, []
    for auc, sizes in {0.75: [10, 30, 100], 0.95: [10, 30, 100], 0.99: [100]}.items():
        for positives in sizes:
            draws = samples(runs, positives, negatives, auc)
            table.append(coverage_row(auc, draws))
    return {
        "runs": count(runs),
        "negatives": count(negatives),
        "noise": fixed(100 * 2 * math.sqrt(0.9 * 0.1 / runs), 0),
        "table": table,
    }


def rare_coverage() -> Values:
    """The same, with rare positives whose scores spread twice as widely as the negatives'.

    >>> v = show(rare_coverage)
    rare_coverage.runs = 500
    rare_coverage.negatives = 1,000
    rare_coverage.worst = 90%
    rare_coverage.noise = 4
    rare_coverage.table =
      True AUC  Positives  Score  DeLong  Logit
      0.90      5          96%    62%     72%
      0.90      20         90%    85%     88%
      0.97      5          94%    40%     47%
      0.97      20         97%    71%     75%
    >>> assert min(numbers(v["table"], "Score")) >= 0.88
    >>> assert all(min(numbers(v["table"], name)) < 0.7 for name in ("DeLong", "Logit"))
    """
    runs, negatives, spread, table = 500, 1000, 2, []
    rng = np.random.default_rng(0)
    for auc, positives in [(0.9, 5), (0.9, 20), (0.97, 5), (0.97, 20)]:
        y = np.repeat([1, 0], [positives, negatives])
        gap = math.hypot(1, spread) * NORMAL.inv_cdf(auc)
        draws = [Scored(y, rng.normal(gap * y, np.where(y, spread, 1))) for _ in range(runs)]
        table.append(coverage_row(auc, draws))
    return {
        "runs": count(runs),
        "negatives": count(negatives),
        "worst": min((row["Score"] for row in table), key=number),
        "noise": fixed(100 * 2 * math.sqrt(0.5 * 0.5 / runs), 0),
        "table": table,
    }


def weighting() -> Values:
    """A test set whole, and with most of its negatives left out.

    >>> v = show(weighting)
    weighting.one_in = 10
    weighting.table =
      Test set              AUC   AP
      All rows              0.87  0.13
      Sample, no weights    0.87  0.49
      Sample, with weights  0.87  0.15
    >>> whole, plain, weighted = numbers(v["table"], "AP")
    >>> assert abs(weighted - whole) < 0.03 and plain > 2 * whole
    >>> assert np.ptp(numbers(v["table"], "AUC")) <= 0.011
    """
    (y, score), one_in = simulated(500, 50_000, separation=1.6, seed=0), 10
    kept = (y == 1) | (np.arange(len(y)) % one_in == 0)
    versions = {
        "All rows": (y, score, None),
        "Sample, no weights": (y[kept], score[kept], None),
        "Sample, with weights": (y[kept], score[kept], np.where(y[kept], 1, one_in)),
    }
    return {
        "one_in": count(one_in),
        "table": [
            {
                "Test set": name,
                "AUC": fixed(rg.roc_auc(labels, scores, sample_weight=weights), 2),
                "AP": fixed(rg.average_precision(labels, scores, sample_weight=weights), 2),
            }
            for name, (labels, scores, weights) in versions.items()
        ],
    }


def other_coverage() -> Values:
    """How often the 95% intervals for average precision and for the rates hold the truth.

    >>> v = show(other_coverage)
    other_coverage.auc = 0.85
    other_coverage.prevalence = 20%
    other_coverage.table =
      Positives  AP covered  Recall covered  FPR covered  Precision covered
      10         99%         96%             95%          99%
      30         99%         94%             94%          98%
      100        98%         96%             95%          99%
    >>> assert min(numbers(v["table"], "AP covered")) >= 0.92
    >>> assert min(min(numbers(v["table"], f"{k} covered")) for k in ("Recall", "FPR", "Precision")) >= 0.92
    """
    runs, auc, prevalence, threshold = 1000, 0.85, 0.2, 1.0
    gap = separation_for(auc)
    ap = rg.average_precision(**bells(gap, prevalence)._asdict())
    tpr, fpr = NORMAL.cdf(gap - threshold), NORMAL.cdf(-threshold)
    precision = rg.precision_at_prevalence(tpr, fpr, prevalence)
    table = []
    for positives in (10, 30, 100):
        draws = samples(runs, positives, round(positives / prevalence) - positives, auc)
        rates = [rg.rate_intervals(*draw, threshold) for draw in draws]
        aps = [rg.average_precision_interval(*draw) for draw in draws]
        table.append(
            {
                "Positives": count(positives),
                "AP covered": percent(covered(ap, aps)),
                "Recall covered": percent(covered(tpr, [rate.tpr for rate in rates])),
                "FPR covered": percent(covered(fpr, [rate.fpr for rate in rates])),
                "Precision covered": percent(
                    covered(precision, [rate.precision for rate in rates])
                ),
            }
        )
    return {"auc": fixed(auc, 2), "prevalence": percent(prevalence), "table": table}


def rare_intervals() -> Values:
    """An interval for the rare positives' average precision.

    >>> v = show(rare_intervals)
    rare_intervals.ap = 0.06 to 0.26
    """
    y, score = rg.datasets.rare_positives()
    ap = rg.average_precision_interval(y, score)
    return {"ap": span(ap.low, ap.high, 2)}


def planning() -> Values:
    """The cases needed for an interval of a given width, and the width that they then give.

    >>> v = show(planning)
    planning.auc = 0.8
    planning.prevalence = 10%
    planning.runs = 200
    planning.table =
      Width wanted  Positives  Negatives  Width found
      0.20          29         261        0.171
      0.10          114        1,026      0.086
      0.05          456        4,104      0.043
    >>> wanted, found = numbers(v["table"], "Width wanted"), numbers(v["table"], "Width found")
    >>> assert all(0.8 * w <= f <= 1.1 * w for w, f in zip(wanted, found))
    """
    auc, prevalence, runs, table = 0.8, 0.1, 200, []
    for width in (0.2, 0.1, 0.05):
        size = rg.cases_needed(auc, width, prevalence=prevalence)
        found = [rg.auc_interval(*draw) for draw in samples(runs, *size, auc)]
        table.append(
            {
                "Width wanted": fixed(width, 2),
                "Positives": count(size.positives),
                "Negatives": count(size.negatives),
                "Width found": fixed(float(np.mean([one.high - one.low for one in found]))),
            }
        )
    return {
        "auc": fixed(auc, 1),
        "prevalence": percent(prevalence),
        "runs": count(runs),
        "table": table,
    }
