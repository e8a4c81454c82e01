"""One model's logits are not rival models, and softmax makes its score."""

import json

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

import rocreport
from rocreport.page import Page
from tests.report.test_roles import AUC, KIND, MACRO, ROWS, SOFT, P, Y, aucs

SHIFT = np.random.default_rng(7).normal(size=ROWS)  # softmax takes no notice of it
HALF = np.log(P / (1 - P)) / 2


def two(low, high, spread=0.3):
    return {low: spread * SHIFT - HALF, high: spread * SHIFT + HALF}


def three(*names):
    return {"label": KIND} | {name: np.log(SOFT[:, k]) + SHIFT for k, name in enumerate(names)}


@pytest.mark.parametrize(
    ("low", "high", "spread"),
    [
        ("logit_0", "logit_1", 9),
        ("logit_a", "logit_b", 9),
        ("logit_b", "logit_a", 1),
        ("output_0", "output_1", 9),
        ("neg_score", "pos_score", 9),
        ("V1", "V2", 1),
        ("ham", "spam", 0.2),
    ],
)
@pytest.mark.parametrize("labels", [Y, np.where(Y, "yes", "no")], ids=["digits", "words"])
def test_two_logits_are_asked_about_once(answer, labels, low, high, spread):
    result = answer({"label": labels} | two(low, high, spread), f"--score {high} --logits")
    assert aucs(result) == [AUC] and "Softmax" in result["methods"]


def test_they_may_be_judged_as_they_stand(answer):
    logits = two("logit_a", "logit_b")
    result = answer({"label": Y} | logits, "--score logit_a --score logit_b")
    assert aucs(result) == pytest.approx([roc_auc_score(Y, one) for one in logits.values()])


def test_logits_beside_their_probabilities_need_no_question(report):
    columns = {"label": Y, **two("logit_0", "logit_1"), "prob_0": 1 - P, "prob_1": P}
    assert aucs(report(columns)) == [AUC]


@pytest.mark.parametrize("names", [("logit_0", "logit_1", "logit_2"), ("a", "b", "c")])
def test_the_logits_of_many_classes(answer, names):
    assert answer(three(*names), "--logits")["macro_auc"] == MACRO


def test_one_class_against_the_rest_takes_its_softmax(answer):
    given = ["--positive=1", "--negative=0", "--negative=2"]
    result = answer(three("z0", "z1", "z2"), "--logits", given=given)
    assert aucs(result) == [pytest.approx(roc_auc_score(KIND == 1, SOFT[:, 1]))]


def test_log_probabilities_need_no_question(report):
    columns = {"label": KIND} | {f"lp_{k}": np.log(SOFT[:, k]) for k in range(3)}
    assert report(columns)["macro_auc"] == MACRO


def test_a_cut_off_is_a_probability():
    frame = {"y": Y, "z": np.c_[SHIFT - HALF, SHIFT + HALF]}
    result = rocreport.report(frame, logits=["z.0", "z.1"], threshold=0.7).to_dict()
    assert result["models"][0]["at_threshold"]["tp"] == np.sum(Y[P >= 0.7])


def test_one_logit_is_too_few(command):
    assert "a logit for each class" in command({"y": Y, "z": HALF}, "--logits", "z")[2]


def test_the_page_can_take_softmax_back():
    page = Page("logits.csv", b"y,z0,z1\n1,0.5,2.5\n0,3.5,3.1\n1,0.1,0.4\n0,1.5,0.2\n")
    asked = {"options": {"logits": ["z0", "z1"]}, "slid": {}, "guide": ""}
    parts = json.loads(page.respond(json.dumps(asked)))["parts"]
    assert "AUC of 1.000" in parts["lead"] and 'name="logits"' in parts["choices"]
