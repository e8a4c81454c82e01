"""The same cases under several models or settings are never pooled unasked."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from tests.report.test_roles import AUC, OTHER, ROWS, P, Y, aucs

SCORES = [P, OTHER, P + OTHER, P * OTHER]
EACH = [[pytest.approx(roc_auc_score(Y, score))] for score in SCORES]


def stacked(shared=(), *, shuffled=False, **settings):
    """A run of the cases for each row of the settings."""
    runs = pd.DataFrame(settings).to_dict("records")
    frames = (
        pd.DataFrame({"y": Y, "p": score, **dict(shared), **run})
        for score, run in zip(SCORES, runs, strict=False)
    )
    frame = pd.concat(frames)
    return (frame.sample(frac=1, random_state=0) if shuffled else frame).to_csv(index=False)


def by_group(result):
    return [aucs(group) for group in sorted(result["groups"], key=lambda group: group["group"])]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("model", ["a", "b"]),
        ("system", ["a", "b"]),
        ("C", [0.1, 0.5]),
        ("lr", [0.1, 0.5]),
        ("weight_decay", [0.1, 0.5]),
        ("nu", [0.1, 0.5]),
        ("leaves", [2, 4]),
    ],
)
@pytest.mark.parametrize("shuffled", [False, True])
def test_a_column_of_settings_is_asked_about(answer, name, values, shuffled):
    assert (
        by_group(answer(stacked(shuffled=shuffled, **{name: values}), f"--by {name}")) == EACH[:2]
    )


@pytest.mark.parametrize(
    ("case", "given"), [("id", []), ("rowIndex", []), ("rowIndex", ["--cluster", "rowIndex"])]
)
def test_numbered_cases_do_not_hide_the_settings(answer, case, given):
    content = stacked({case: range(ROWS)}, nu=[0.1, 0.5])
    assert by_group(answer(content, "--by nu", given=given)) == EACH[:2]


@pytest.mark.parametrize("given", [[], ["--by", "C"]])
def test_a_grid_has_a_group_for_each_pair_of_settings(answer, given):
    content = stacked(C=[1, 1, 2, 2], rule=["gini", "log"] * 2)
    result = answer(content, "--by C+rule", given=given)
    assert by_group(result) == EACH and result["groups"][1]["group"] == "1, log"


def test_settings_that_change_together_take_one_answer(answer):
    content = stacked(penalty=[0.1, 0.5], config=["Model1", "Model2"])
    assert by_group(answer(content, "--by penalty")) == EACH[:2]
    assert answer(content, "--ignore")["rows"] == 2 * ROWS


def test_grouping_by_fold_does_not_pool_the_models(answer):
    content = stacked({"fold": np.arange(ROWS) % 2}, model=["a", "b"])
    result = answer(content, "--by fold+model", given=["--by", "fold"])
    assert by_group(result)[0] == [pytest.approx(roc_auc_score(Y[::2], P[::2]))]


def test_joined_groups_still_warn_of_training_rows(answer):
    content = stacked({"split": np.where(np.arange(ROWS) % 2, "train", "test")}, model=["a", "b"])
    assert answer(content, "+")["warnings"][0]["kind"] == "Training rows"


def test_a_blank_setting_is_neither_pooled_nor_a_group(command):
    content = stacked(depth=[None, 4], C=[1, 2])
    assert "seems to split the rows" in command(content)[2]
    assert "the value is missing" in command(content, "--by", "depth+C")[2]


def test_runs_that_no_column_names_are_asked_about(command, answer):
    columns = {"y": [*Y, *Y], "p": [*P, *OTHER]}
    assert "same labels 2 times" in command(columns)[2]
    assert aucs(answer(columns, "--by none")) == [pytest.approx(roc_auc_score(*columns.values()))]


def test_a_feature_named_like_a_setting_is_none(report):
    assert aucs(report({"y": Y, "p": P, "k": np.arange(ROWS) // 120})) == [AUC]
