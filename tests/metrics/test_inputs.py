import re
import subprocess
import sys
import warnings
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import rocguide as rg

Y, SCORE = [0, 1, 0, 1, 1], [0.1, 0.3, 0.5, 0.7, 0.9]
WORDS = ["ok", "bad", "ok", "bad", "bad"]
TABLE = np.eye(3)[[0, 1, 2, 0, 1]] + np.array(SCORE)[:, None]


@pytest.mark.parametrize(
    ("y", "score", "options"),
    [
        (np.array(Y, bool), np.array(SCORE, np.float16), {}),
        (np.array(Y, float)[:, None], tuple(map(Decimal, SCORE)), {}),
        (np.array(Y, np.uint8), np.array([0, 1, 2, 3, 255], np.uint8), {}),
        (pd.Series(Y, index=[4, 3, 2, 1, 0], dtype="boolean"), pd.DataFrame({"s": SCORE}), {}),
        (pd.Series(WORDS, dtype="category"), pd.Series(SCORE, dtype=object), {"pos_label": "bad"}),
        (pl.Series(Y), pl.Series(SCORE), {"sample_weight": pl.Series([2] * 5)}),
        (pl.Series(WORDS), SCORE, {"pos_label": "bad"}),
        (pa.chunked_array([Y]), pa.table({"s": SCORE}), {"sample_weight": pa.array([2] * 5)}),
        ([1, 0, 1, 0, 0], SCORE, {"pos_label": 0}),
        (Y, [1, *(2**63 + k for k in range(4))], {}),
        (Y, [10**30 + k for k in range(5)], {}),
        (Y, 1 + np.arange(5) * np.finfo(float).eps, {}),
    ],
)
def test_containers_and_types(y, score, options):
    result = rg.roc_auc(y, score, **options)
    assert result == 5 / 6 and type(result) is float
    assert len(rg.roc_curve(y, score, **options).thresholds) == 6


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: rg.roc_auc([], []), "empty"),
        (lambda: rg.roc_auc(Y, SCORE[1:]), "5 rows but y_score has 4"),
        (lambda: rg.roc_auc(Y, [1, None, 2, 3, 4]), "missing value .* position 1"),
        (lambda: rg.roc_auc(pd.Series([0, 1, None, 1, 1], dtype="boolean"), SCORE), "missing"),
        (lambda: rg.roc_auc(Y, pl.Series([1, None, 2, 3, 4])), "missing"),
        (lambda: rg.roc_auc(["a", np.nan, "a", "a", "a"], SCORE, pos_label="a"), "missing"),
        (lambda: rg.roc_auc(Y, list(map(str, SCORE))), "real numbers"),
        (lambda: rg.roc_auc(Y, np.array(list(map(str, SCORE)))), "real numbers"),
        (lambda: rg.roc_auc(Y, np.array(SCORE) * 1j), "real numbers"),
        (lambda: rg.roc_auc(Y, [[1], [1, 2], [3], [4], [5]]), "unequal length"),
        (lambda: rg.roc_auc(Y, list(np.array(["nan", *"1234"]))), "real numbers"),
        (lambda: rg.roc_auc(Y, pl.Series([[0.1, 0.9]] * 5)), "a list in each row"),
        (lambda: rg.roc_auc(Y, [1, 2, 3, np.inf, 5], sample_weight=[0, 1, 1, 1, 1]), "position 3"),
        (lambda: rg.roc_auc(SCORE, WORDS), "swapped"),
        (lambda: rg.class_aucs(list("bacba"), pd.DataFrame(TABLE, columns=list("bac"))), "named"),
        (lambda: rg.roc_auc(Y, 0.5), "shape"),
        (lambda: rg.roc_auc(SCORE, Y), "swapped"),
        (lambda: rg.roc_auc([0, 1, 2, 1, 1], SCORE, pos_label=1), "3 distinct labels"),
        (lambda: rg.roc_auc(WORDS, SCORE), "Say which is positive"),
        (lambda: rg.roc_auc(Y, SCORE, pos_label="1"), "not in y_true"),
        (lambda: rg.roc_auc(Y, SCORE, sample_weight=Y), "only one class"),
        (lambda: rg.confusion(Y, SCORE, float("nan")), "threshold"),
        (lambda: rg.roc_auc(Y, SCORE, sample_weight=[1e300, 1e-300, 1, 1, 1]), "too wide"),
        (lambda: rg.fpr_threshold(Y, SCORE, 5), "max_fpr"),
        (lambda: rg.confusion_intervals(Y, SCORE, 0.5, prevalence=10), "prevalence"),
        (lambda: rg.threshold_interval(Y, SCORE, "youden"), "rule must be a function"),
        (lambda: rg.threshold_interval(Y, SCORE, rg.fpr_threshold), "max_fpr.*functools.partial"),
        (lambda: rg.multiclass_auc(Y, TABLE, multi_class="ovo", average="micro"), "'ovr'"),
        (lambda: rg.partial_auc(Y, SCORE, 0), "max_fpr"),
        (lambda: rg.auc_interval(Y, SCORE, level=95), "level"),
        (lambda: rg.auc_interval(Y, SCORE, method="exact"), "method"),
        (
            lambda: rg.average_precision_interval(Y, SCORE, method="bootstrap", n_resamples=0),
            "n_resamples",
        ),
        (lambda: rg.compare_auc(Y, SCORE, SCORE, method="logit"), "method"),
        (lambda: rg.threshold_interval(Y, SCORE, method="delong"), "method"),
        (lambda: rg.roc_band(Y, SCORE, level=95), "level"),
        (lambda: rg.compare_auc(Y, SCORE, SCORE[1:]), "score_b"),
        (lambda: rg.cost_threshold(Y, SCORE, cost_fp=-1, cost_fn=1), "cost_fp"),
        (lambda: rg.cases_needed(0.8, 1e-9), "wider"),
        (lambda: rg.reliability_curve(Y, [1, 2, 3, 4, 5]), "between 0 and 1"),
        (lambda: rg.net_benefit(Y, SCORE, [1]), "below 1"),
        (lambda: rg.class_aucs(Y, SCORE), "a column per class"),
        (lambda: rg.class_aucs(Y, TABLE), "3 columns for 2 classes"),
        (lambda: rg.class_aucs(Y, TABLE, labels=[0, 1, 1]), "repeats"),
        (lambda: rg.class_aucs(Y, TABLE, labels=[0, 2, 3]), "which labels lacks"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(rg.InputError, match=cause):
        call()


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame, pa.table])
@pytest.mark.parametrize(
    ("classes", "names"),
    [
        ([0, 1, 2], ["0", "1", "2"]),
        ([0.0, 1.0, 10.0], ["class00", "class01", "class10"]),
        ([-1, 0, 1], ["p(-1.0)", "p(0.0)", "p(1.0)"]),
        (["a", "b", "p"], ["prob_a", "prob_b", "prob_p"]),
        (["big cat", "cat", "cow"], ["P_Big_Cat_mean", "P_Cat_mean", "P_Cow_mean"]),
        (["A", "a", "b"], ["A", "a", "b"]),
    ],
)
def test_columns_named_in_another_order_are_refused(frame, classes, names):
    y, columns = [classes[k] for k in (0, 1, 2, 0, 1)], list(zip(names, TABLE.T, strict=True))
    perfect = dict.fromkeys(classes, 1.0)
    assert rg.class_aucs(y, frame(dict(columns))) == perfect
    backwards = frame(dict(columns[::-1]))
    with pytest.raises(rg.InputError, match=re.escape(f"labels={classes[::-1]}")):
        rg.class_aucs(y, backwards)
    assert rg.class_aucs(y, backwards, labels=classes[::-1]) == perfect


def test_names_that_show_no_order_are_read_by_position():
    counted_from_one = pd.DataFrame(TABLE, columns=["p1", "p2", "p3"])
    assert rg.multiclass_auc([0, 1, 2, 0, 1], counted_from_one) == 1
    as_text = sorted(map(str, range(11)))
    assert rg.multiclass_auc(as_text, pd.DataFrame(np.eye(11) + np.arange(11) / 99)) == 1


def test_only_two_valued_scores_warn_and_point_at_the_caller():
    with pytest.warns(UserWarning, match="only two values") as caught:
        rg.roc_auc(Y * 9, [0, 0, 1, 1, 1] * 9)
    assert caught[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        assert rg.roc_auc(Y, [7] * 5) == 0.5
        rg.roc_auc(Y * 9, [0, 1] * 22 + [0.5])


def test_a_threshold_is_not_rounded_to_narrow_scores():
    score = np.float32([0, 1, 0.5, 1, 1])
    assert [rg.confusion(Y, score, threshold).tp for threshold in (1, 1.00000001)] == [3, 0]


def test_inputs_are_never_modified():
    arrays = np.array(Y[::-1]), np.array(SCORE[::-1]), np.ones(5)
    for array in arrays:
        array.flags.writeable = False
    assert rg.roc_auc(*arrays[:2]) == rg.roc_auc(*arrays[:2], sample_weight=arrays[2]) == 5 / 6


def test_scalars_are_plain_python():
    at = rg.youden_threshold(Y, SCORE)
    values = [
        *vars(at).values(),
        at.tpr,
        *rg.auc_interval(Y, SCORE),
        *rg.average_precision_interval(Y, SCORE),
        *rg.threshold_interval(Y, SCORE),
        *rg.compare_auc(Y, SCORE, [5, 1, 3, 2, 4]),
    ]
    assert {type(value) for value in values} == {int, float}


def test_importing_the_package_needs_only_numpy():
    code = (
        "import sys, numpy; before = set(sys.modules); import rocguide;"
        "print(*{m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names - {'numpy'})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["rocguide"]
