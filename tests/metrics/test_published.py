"""Published tables, with values from R's pROC 1.18.0, and inputs that have broken other ROC code."""

import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import rocguide as rg

# Fawcett (2006), An introduction to ROC analysis, figure 3.
FAWCETT = (
    [int(label == "p") for label in "ppnpppnnpnpnpnnnpnpn"],
    [0.9, 0.8, 0.7, 0.6, 0.55, 0.54, 0.53, 0.52, 0.51, 0.505,
     0.4, 0.39, 0.38, 0.37, 0.36, 0.35, 0.34, 0.33, 0.3, 0.1],
)  # fmt: skip
EDGE_CASES = json.loads(Path(__file__).with_name("edge_cases.json").read_text())


@pytest.mark.parametrize(
    ("rows", "interval", "partial", "youden"),
    [
        (
            rg.datasets.ct_ratings(),
            [0.893171061528059, 0.832952327658172, 0.953389795397947],
            [0.133833671399594, 0.816204642776651],
            [0.224137931034483, 0.862745098039216],
        ),
        (
            FAWCETT,
            [0.68, 0.431051138503242, 0.928948861496758],
            [0.07, 0.638888888888889],
            [0.1, 0.5],
        ),
    ],
)
def test_published_tables_agree_with_proc(rows, interval, partial, youden):
    best = rg.youden_threshold(*rows)
    areas = [rg.partial_auc(*rows, 0.2, standardize=flag) for flag in (False, True)]
    ours = [*rg.auc_interval(*rows, method="delong")[:3], *areas, best.fpr, best.tpr]
    assert_allclose(ours, interval + partial + youden, rtol=1e-9)


def argument(given, name):
    if name not in given:
        return None
    values = [float(v) if v in ("nan", "inf", "-inf") else v for v in given[name]]
    if "container" in given:
        return pd.Series(values, dtype=given[f"{name}_dtype"])
    array = np.array(values, given.get(f"{name}_dtype")).repeat(given.get("repeat", 1), axis=0)
    return np.ma.array(array, mask=given[f"{name}_mask"]) if f"{name}_mask" in given else array


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("case", EDGE_CASES, ids=lambda case: case["id"])
def test_awkward_inputs(case):
    given = case["input"]
    rows = argument(given, "y"), argument(given, "score")
    options = {"pos_label": given.get("positive"), "sample_weight": argument(given, "weight")}
    classes = {"labels": given.get("classes")}
    quantities = {
        "auc": lambda: rg.roc_auc(*rows, **options),
        "average_precision": lambda: rg.average_precision(*rows, **options),
        "fpr_tpr": lambda: np.transpose(rg.roc_curve(*rows)[:2]),
        "best_fpr_tpr": lambda: [[(best := rg.youden_threshold(*rows)).fpr, best.tpr]],
        "variance": lambda: rg.auc_interval(*rows).se ** 2,
        "ci95": lambda: rg.auc_interval(*rows, method="delong")[1:3],
        "raw": lambda: rg.partial_auc(*rows, given["max_fpr"]),
        "mcclish": lambda: rg.partial_auc(*rows, given["max_fpr"], standardize=True),
        "ovr_per_class": lambda: list(rg.class_aucs(*rows, **classes).values()),
        "ovr_macro": lambda: rg.multiclass_auc(*rows, **classes),
        "ovo_macro": lambda: rg.multiclass_auc(*rows, **classes, multi_class="ovo"),
        "difference": lambda: rg.compare_auc(*rows, given["score_b"], method="delong").difference,
        "z": lambda: rg.compare_auc(*rows, given["score_b"], method="delong").z,
        "p": lambda: rg.compare_auc(*rows, given["score_b"], method="delong").p_value,
    }
    if "refuse" in case["expect"]:
        named = {
            "multiclass": "ovr_macro",
            "delong": "ci95",
            "delong_test": "z",
            "auc_and_ap": "auc",
        }
        with pytest.raises(rg.InputError):
            quantities[named.get(case["op"], case["op"])]()
        return
    for name, want in case["expect"].items():
        if name.endswith("fpr_tpr"):
            points = [[float(Fraction(cell)) for cell in point] for point in want]
            want = points[:1] if name.startswith("best") else points  # the highest threshold wins
        assert_allclose(quantities[name](), want, rtol=1e-9, atol=1e-12)
