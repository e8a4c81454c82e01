"""Ordinary files give their report at once, and classes are paired with their scores."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from rocreport import table

ROWS = 240
RNG = np.random.default_rng(0)
Y = (RNG.random(ROWS) < 0.4).astype(int)
P, OTHER = (1 / (1 + np.exp(-RNG.normal(2 * Y - 1, spread))) for spread in (1.3, 2))
HARD, COIN = (P >= 0.5).astype(int), RNG.integers(2, size=ROWS)
SURE = np.maximum(P, 1 - P)
AGE = RNG.integers(20, 80, ROWS)
WORDS = np.array(["Ham", "Spam"])
AUC = pytest.approx(roc_auc_score(Y, P))


def aucs(result):
    return [model["auc"] for model in result["models"]]


def with_stray(values, stray):
    return [stray if row == 7 else value for row, value in enumerate(values)]


PLAIN = {
    "a hard prediction": {"prob": P, "y_pred": HARD, "y_test": Y},
    "a hard prediction with any name": {"target": Y, "decision": (P > 0.3) * 1, "risk": P},
    "a yes-or-no feature": {"label": Y, "smoker": COIN, "p": P},
    "both classes": {"y": Y, "prob_1": P, "prob_0": 1 - P},
    "both classes from tidymodels": {
        "truth": np.where(Y, "Yes", "No"),
        ".pred_No": 1 - P,
        ".pred_Yes": P,
    },
    "both classes in words": {"is_fraud": Y, "p_legit": 1 - P, "p_fraud": P},
    "both classes by negation": {"spam": Y == 1, "P(spam)": P * 100, "P(not spam)": 100 - P * 100},
    "both classes as signs": {"label": 2 * Y - 1, "p_neg": 1 - P, "p_pos": P},
    "both classes, told apart by the prediction": {"y": Y, "V1": 1 - P, "V2": P, "pred": HARD},
    "the confidence too": {"y": Y, "pred": HARD, "prob": P, "confidence": SURE},
    "a score's limits": {"y": Y, "prob": P, "prob_lower": P**2, "prob_std": OTHER / 9},
    "residuals from SPSS": {"ill": Y, "PRE_1": P, "PGR_1": HARD, "RES_1": Y - P, "COO_1": OTHER},
    "leverage from broom": {"y": Y, ".fitted": P, ".hat": OTHER / 9, ".cooksd": abs(Y - P) / 9},
    "a curve worked out beside it": {"y": Y, "score": P, "TPR": 1 - P**2, "FPR": (1 - P) ** 2},
    "a repeated index": {"": RNG.integers(60, size=ROWS), "label": Y, "s": P},
    "a stacked index": {"level_0": np.arange(ROWS) % 48, "label": Y, "s": P},
    "features": {
        "PassengerId": RNG.permutation(ROWS),
        "Survived": Y,
        "Pclass": RNG.integers(1, 4, ROWS),
        "Sex": np.where(OTHER > 0.5, "female", "male"),
        "Age": AGE,
        "Fare": 90 * OTHER,
        "prob": P,
    },
    "a visit and an age": {"Visit": AGE % 3 + 1, "Age": AGE, "ill": Y, "marker": 9 * P},
    "an unnamed truth": {"sex": COIN, "relapsed": Y, "stage": AGE % 4, "p": P},
    "a count of one": {"y": Y, "n": np.ones(ROWS, int), "model": ["a"] * ROWS, "p": P},
    "ids that do not repeat": {"patient_id": [f"P{i}" for i in range(ROWS)], "y": Y, "p": P},
    "some percent signs": {
        "y": Y,
        "risk": [f"{100 * p + 1}{'%' * c}" for p, c in zip(P, COIN, strict=True)],
    },
    "both classes as log-probabilities": {"y": Y, "lp_0": np.log(1 - P), "lp_1": np.log(P)},
    "a list beside the score": {"y": Y, "probs": [f"[{1 - p}, {p}]" for p in P], "score": P},
    "a log's bookkeeping": {
        "label": Y,
        "s": P,
        "latency_ms": RNG.random(ROWS),
        "n_tokens": COIN + Y,
    },
}


@pytest.mark.parametrize("name", PLAIN)
def test_what_is_no_model_is_left_out_without_a_fuss(report, name):
    result = report(PLAIN[name])
    assert (aucs(result), result["warnings"]) == ([AUC], [])


@pytest.mark.parametrize(
    "scores",
    [
        {"a": P, "b": OTHER},
        {"model_0": P, "model_1": OTHER},
        {"score": P, "baseline": 9 * OTHER},
        {"crp": 9 * P, "weight_kg": 50 + 40 * OTHER, "band": P.argsort().argsort() // 24},
        {"reader1": np.ceil(5 * P), "reader2": np.ceil(5 * OTHER)},
        {"risk": P, "rapid_test": (OTHER > 0.5) * 1},
        {"prediction": HARD},
        {"logit_bert": np.log(P / (1 - P)), "logit_gpt": np.log(OTHER / (1 - OTHER))},
        {"crp": 9 * P, "albumin": 50 - 9 * OTHER},
        *({"score": s} for s in (np.round(2 * P - 1), np.round(99 * P), np.round(9 * P - 9))),
    ],
)
def test_what_is_a_score_is_judged_at_once(report, scores):
    expected = [roc_auc_score(Y, score) for score in scores.values()]
    assert aucs(report({"ill": Y} | scores)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "folds"),
    [("kfold", np.arange(ROWS) % 5 * 1.0), ("Resample", [f"Fold{i % 7}" for i in range(ROWS)])],
)
def test_folds_are_pooled_with_a_warning(report, name, folds):
    result = report({name: folds, "label": Y, "p": P})
    assert aucs(result) == [AUC] and f"--by {name}" in result["warnings"][0]["text"]


def test_a_confidence_with_no_predicted_class_is_warned_of(report):
    warnings = report({"y": Y, "confidence": SURE})["warnings"]
    assert warnings[0]["kind"] == "Confidence of the winner"


KIND = RNG.integers(3, size=ROWS)
SOFT = np.exp(RNG.normal(np.eye(3)[KIND]))
SOFT /= SOFT.sum(axis=1, keepdims=True)
MACRO = pytest.approx(roc_auc_score(KIND, SOFT, multi_class="ovr"))


def many(labels, names, **others):
    return {
        "species": np.array(labels)[KIND],
        **{names[i]: SOFT[:, i] for i in (2, 0, 1)},
        **others,
    }


@pytest.mark.parametrize(
    "columns",
    [
        many(["cat", "wild cat", "Dog"], ["p_cat", "p_wild_cat", "p_dog"], age=P),
        many(
            [1, 10, 11], ["prob1", "prob10", "prob11"], pred=np.array([1, 10, 11])[SOFT.argmax(1)]
        ),
        many([-1, 0, 1], ["-1", "0", "p"]) | {"1": SOFT[:, 2]},
        many(["none", "mild", "bad"], ["P(none)", "P(mild)", "P(bad)"]),
        many(list("abc"), list("abc"), smoker=COIN),
        many(list("abc"), ["V1", "V2", "V3"], predicted=np.array(list("abc"))[SOFT.argmax(1)]),
    ],
)
def test_many_classes_are_matched_by_name_or_by_the_prediction(report, columns):
    assert report(columns)["macro_auc"] == MACRO


@pytest.mark.parametrize("labels", [[1, 2, 3], [2, 10, 30], ["Z", "a", "b"]])
def test_other_names_need_the_order_and_show_the_pairing(answer, labels):
    columns = many(labels, ["p0", "p1", "p2"])
    result = answer(columns, "--score p0 --score p1 --score p2")
    assert [(one["class"], one["name"]) for one in result["classes"]] == [
        (str(label), f"p{i}") for i, label in enumerate(labels)
    ]
    assert result["macro_auc"] == MACRO
    assert result["micro_auc"] == pytest.approx(
        roc_auc_score(np.eye(3)[KIND], SOFT, average="micro")
    )


def test_one_class_against_the_rest_takes_its_own_column(answer):
    columns = many(["cat", "dog", "fox"], ["p_cat", "p_dog", "p_fox"])
    result = answer(columns, "--negative", given=["--positive", "dog"])
    assert aucs(result) == [pytest.approx(roc_auc_score(KIND == 1, SOFT[:, 1]))]


def test_with_many_classes_a_confidence_is_judged_on_right_and_wrong(answer):
    result = answer(
        {"label": KIND, "pred": SOFT.argmax(1), "conf": SOFT.max(1)}, "--predicted pred"
    )
    assert aucs(result) == [pytest.approx(roc_auc_score(SOFT.argmax(1) == KIND, SOFT.max(1)))]


def test_low_scores_keep_their_units(report):
    model = report({"y": Y, "q": 1 - P}, "--lower", "q", "--threshold", 0.3)["models"][0]
    for at in [model["at_threshold"], *model["thresholds"]]:
        assert at["tp"] == np.sum(Y[at["threshold"] >= 1 - P]) > 0
    assert model["cut_off"]["low"] < model["cut_off"]["high"] < 1


def test_a_large_file_sorted_by_its_rare_label_is_read_from_a_sample(report, monkeypatch):
    monkeypatch.setattr(table, "SAMPLE_ROWS", 200)
    y = np.arange(9000) >= 8990
    score = RNG.normal(2 * y)
    result = report({"site": RNG.integers(40, size=9000), "fraud": y, "p": score})
    assert (result["positives"], aucs(result)) == (10, [pytest.approx(roc_auc_score(y, score))])
