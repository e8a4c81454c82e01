"""How often the 95% intervals hold the truth, and how wide they are, in simulated studies.

`python -m bench.coverage` prints the tables, and rewrites their part of docs/speed.json.
"""

import math
import warnings
from collections.abc import Iterable
from functools import partial
from itertools import product

import numpy as np

import rocguide as rg
from bench import checks
from bench.checks import Check, Result, measure
from bench.record import record
from bench.studies import Design, Population, rows, subjects, weighted
from rocguide.formatting import Table, fixed, percent
from rocguide.intervals.interval import critical_value
from rocguide.intervals.wilson import wilson

RUNS, RESAMPLED_RUNS, RESAMPLES = 800, 200, 200
POPULATIONS = [
    Population("equal bells", 0.8),
    Population("wide positives", 0.7),
    Population("wide positives", 0.97),
    Population("exponential", 0.9),
]
LARGE = rows(500, 500)
STUDIES = {
    "5 positives": [rows(5, 20), rows(5, 1000)],
    "10 positives": [rows(10, 100)],
    "50 positives": [rows(50, 1000)],
    "500 of each": [LARGE],
    "10 subjects": [subjects(10, "one class each"), subjects(10, "uneven")],
    "40 subjects": [subjects(40, "one class each"), subjects(40, "both classes")],
    "Weighted": [weighted(10, by_score=False), weighted(100, by_score=True)],
}
# Each default, and beside it the plainer methods that it replaces.
DEFAULTS: dict[str, dict[str, Check]] = {
    "auc_interval": {
        "Default": checks.auc,
        "DeLong": partial(checks.auc, method="delong"),
        "Logit": partial(checks.auc, method="logit"),
    },
    "compare_auc, equal AUCs": {
        "Default": checks.equal_aucs,
        "DeLong": partial(checks.equal_aucs, method="delong"),
    },
    "compare_auc, unequal AUCs": {
        "Default": checks.unequal_aucs,
        "DeLong": partial(checks.unequal_aucs, method="delong"),
    },
    "TPR under a cap, equal models": {"Default": checks.equal_under_a_cap},
    "roc_band": {"Default": checks.band},
    "average_precision_interval": {"Default": checks.average_precision},
    "threshold_interval, Youden": {"Default": checks.cut_off},
    "threshold_interval, recall": {"Default": checks.cut_off_for_recall},
    "confusion_intervals": {"Default": checks.rates},
    "Rates at Youden's cut-off": {"Default": checks.rates_at_youden},
}


def by_study(methods: dict[str, Check]) -> Table:
    def cells(check: Check, designs: list[Design]) -> str:
        found = [measure(check, p, design, RUNS) for p, design in product(POPULATIONS, designs)]
        return _cell(Result(min(one.coverage for one in found), _mean(one.width for one in found)))

    return [
        {"Studies": kind} | {name: cells(check, designs) for name, check in methods.items()}
        for kind, designs in STUDIES.items()
    ]


def summary(tables: dict[str, Table]) -> Table:
    def worst(table: Table, studies: Iterable[str]) -> str:
        shares = (row["Default"].split()[0] for row in table if row["Studies"] in studies)
        return min(shares, key=lambda share: float(share.removesuffix("%")))

    names = list(STUDIES)
    kinds = {"Independent rows": names[:4], "Subjects": names[4:6], "Weights": names[6:]}
    return [
        {"Default": name} | {kind: worst(table, studies) for kind, studies in kinds.items()}
        for name, table in tables.items()
    ]


def against_the_bootstrap() -> Table:
    population, table = Population("wide positives", 0.9), []
    pairs: dict[str, tuple[Check, Check]] = {
        "AUC": (checks.auc, partial(checks.auc, method="bootstrap", n_resamples=RESAMPLES)),
        "AP": (
            checks.average_precision,
            partial(checks.average_precision, method="bootstrap", n_resamples=RESAMPLES),
        ),
        "Youden's cut-off": (
            checks.cut_off,
            partial(checks.cut_off, method="bootstrap", n_resamples=RESAMPLES),
        ),
        "Band": (checks.band, checks.resampled_band),
    }
    for (name, pair), (kind, design) in product(
        pairs.items(), {"5 and 100": rows(5, 100), "500 of each": LARGE}.items()
    ):
        default, bootstrap = (
            _cell(measure(one, population, design, RESAMPLED_RUNS)) for one in pair
        )
        table.append({"Interval": name, "Rows": kind, "Default": default, "Bootstrap": bootstrap})
    return table


def many_models() -> Table:
    """How often any pair of ten equal models is called different."""

    def alarms(check: Check) -> str:
        found = measure(check, POPULATIONS[0], rows(100, 100), RUNS, models=10)
        return percent(1 - found.coverage, 1)

    unadjusted = partial(checks.equal_models, adjust=list)
    return [
        {
            "Models": "10",
            "With Holm's adjustment": alarms(checks.equal_models),
            "Without": alarms(unadjusted),
        }
    ]


def planned_widths() -> Table:
    """The mean width of `auc_interval`, over the width that `cases_needed` was asked for."""

    def ratio(shape: str, auc: float, width: float, prevalence: float) -> float:
        design = rows(*rg.cases_needed(auc, width, prevalence=prevalence))
        return measure(checks.auc, Population(shape, auc), design, RESAMPLED_RUNS).width / width

    table = []
    for shape in ("equal bells", "exponential", "wide positives"):
        plans = product((0.7, 0.9, 0.97), (0.05, 0.1, 0.2), (0.1, 0.5))
        ratios = [ratio(shape, *plan) for plan in plans]
        table.append(
            {"Scores": shape, "Least": fixed(min(ratios), 2), "Most": fixed(max(ratios), 2)}
        )
    return table


def worst_for_a_share(size: int) -> float:
    """Exact: coverage is least just outside one of the limits."""
    hits, z = np.arange(size + 1), critical_value(0.95)
    _, low, high, _ = np.transpose([wilson(k, size - k, z) for k in range(size + 1)])
    truths = np.append(low[1:] - 1e-9, high[:-1] + 1e-9)[:, None]
    ways = np.array([float(math.comb(size, k)) for k in hits])
    chances = ways * truths**hits * (1 - truths) ** (size - hits)
    return float((chances * ((low <= truths) & (truths <= high))).sum(axis=1).min())


def shares() -> Table:
    sizes = {"5 to 9": range(5, 10), "10 to 50": range(10, 51), "51 to 200": range(51, 201)}
    return [
        {"Rows": name, "Worst coverage": percent(min(map(worst_for_a_share, some)), 1)}
        for name, some in sizes.items()
    ]


def hardest() -> Table:
    """Where the defaults fall short: a few positives score far below the rest, and go unseen."""
    table = []
    for positives, auc in (5, 0.8), (20, 0.9), (50, 0.97):
        case = Population("very wide positives", auc), rows(positives, 1000), RUNS
        found = {
            "auc_interval": measure(checks.auc, *case),
            "DeLong's interval": measure(partial(checks.auc, method="delong"), *case),
            "compare_auc": measure(checks.equal_aucs, *case),
            "DeLong's test": measure(partial(checks.equal_aucs, method="delong"), *case),
        }
        table.append(
            {"Positives": str(positives), "AUC": str(auc)}
            | {name: percent(one.coverage, 1) for name, one in found.items()}
        )
    return table


def tables() -> dict[str, Table]:
    with warnings.catch_warnings(action="ignore"):  # an interval that warns still counts
        found = {name: by_study(methods) for name, methods in DEFAULTS.items()}
        others = against_the_bootstrap, many_models, planned_widths, shares, hardest
        found = {"summary": summary(found)} | found | {make.__name__: make() for make in others}
    return {f"coverage: {name}": table for name, table in found.items()}


def _cell(result: Result) -> str:
    return f"{percent(result.coverage, 1)} ({fixed(result.width)})"


def _mean(values: Iterable[float]) -> float:
    return float(np.mean(list(values)))


if __name__ == "__main__":
    record(tables())
