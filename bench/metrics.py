"""The metrics beside scikit-learn, rapidstats and one sort."""

import json
import os
import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from functools import cache, partial

import numpy as np
import rapidstats
from sklearn import metrics

import rocguide as rg
from bench.timing import best_seconds, milliseconds
from rocguide.formatting import Table
from rocguide.inputs import Array

SIZES = [1_000, 100_000, 1_000_000, 10_000_000]
CASES = [(rows, 0.5, False) for rows in SIZES] + [(SIZES[-1], 0.01, False), (SIZES[-1], 0.5, True)]
PEERS: dict[str, list[Callable[..., float]]] = {
    "auc": [rg.roc_auc, metrics.roc_auc_score, rapidstats.metrics.roc_auc],
    "average_precision": [
        rg.average_precision,
        metrics.average_precision_score,
        rapidstats.metrics.average_precision,
    ],
}


def sample(rows: int, prevalence: float = 0.5, tied: bool = False) -> tuple[Array, Array]:
    rng = np.random.default_rng(0)
    y = (rng.random(rows) < prevalence).astype(np.int64)
    score = rng.normal(y, 1)
    return y, score.round(1) if tied else score


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


@cache
def race(name: str, rows: int, prevalence: float, tied: bool) -> tuple[float, ...]:
    """Each peer's seconds. Cached, so that the ratios come from the times in the tables."""
    y, score = sample(rows, prevalence, tied)
    calls = [partial(function, y, score) for function in PEERS[name]]
    np.testing.assert_allclose([call() for call in calls], calls[0](), rtol=1e-6)
    return tuple(map(best_seconds, calls))


def side_by_side() -> dict[str, Table]:
    tables: dict[str, Table] = {name: [] for name in PEERS}
    for rows, prevalence, tied in CASES:
        _, score = sample(rows, prevalence, tied)
        case = {"Rows": f"{rows:,}", "Positives": f"{prevalence:.0%}" + ", tied" * tied}
        sort = best_seconds(partial(np.sort, score))
        for name in PEERS:
            ours, sklearn, rapid = race(name, rows, prevalence, tied)
            times = {
                "rocguide": ours,
                "scikit-learn": sklearn,
                "rapidstats": rapid,
                "np.sort": sort,
            }
            tables[name].append(case | {key: milliseconds(t) for key, t in times.items()})
    return tables


def ratios() -> Table:
    largest_balanced_untied = (SIZES[-1], 0.5, False)
    y, score = sample(*largest_balanced_untied)
    table = []
    for name, (function, *_) in PEERS.items():
        ours, sklearn, rapid = race(name, *largest_balanced_untied)
        table.append(
            {
                "Function": function.__name__,
                "Times as fast as scikit-learn": f"{sklearn / ours:.1f}",
                "Times as fast as rapidstats": f"{rapid / ours:.1f}",
                "Bytes a row": f"{peak_bytes(partial(function, y, score)) / len(y):.1f}",
            }
        )
    return table


def ratios_without_avx512() -> Table:
    """In a new process, since numpy picks its instructions on import."""
    program = f"import json, {__name__} as bench; print(json.dumps(bench.ratios()))"
    setting = {"NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=os.environ | setting)
    return json.loads(printed)


def intervals() -> Table:
    table = []
    for rows in (1_000, 10_000, 100_000):
        y, score = sample(rows)
        calls: dict[str, Callable[[], object]] = {
            "DeLong": partial(rg.auc_interval, y, score, method="delong"),
            "Score": partial(rg.auc_interval, y, score),
            "Paired test": partial(rg.compare_auc, y, score, score[::-1]),
            "Bootstrap": partial(rg.auc_interval, y, score, method="bootstrap"),
        }
        times = {name: milliseconds(best_seconds(call)) for name, call in calls.items()}
        table.append({"Rows": f"{rows:,}"} | times)
    return table
