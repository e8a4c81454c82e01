"""Where two readings give different results the report asks, and each answer gives its own."""

import numpy as np
import pytest
from sklearn.metrics import average_precision_score, roc_auc_score

from tests.report.test_roles import (
    AGE,
    AUC,
    COIN,
    HARD,
    OTHER,
    RNG,
    ROWS,
    SURE,
    WORDS,
    P,
    Y,
    aucs,
    with_stray,
)

PATIENT, TURN = np.divmod(np.arange(ROWS), 4)
WEKA = np.array(["1:Ham", "2:Spam"])
VERDICT = np.where(HARD, "pass", "fail")
# Each file, and the answers that lead to the AUC of P for Y.
QUESTIONS = {
    "the label is the prediction": ({"label": HARD, "sick": Y, "p": P}, "--label sick"),
    "so is the class": ({"class": HARD, "verified": Y, "p": P.round(9)}, "--label verified"),
    "a class that is no outcome": ({"class": COIN, "renewed": Y, "p": P}, "--label renewed"),
    "a label that is no outcome": ({"label": COIN, "clicked": Y, "p": P}, "--label clicked"),
    "two flags": ({"group": Y, "smoker": COIN, "p": P}, "--label group"),
    "a flag beside graded outcomes": (
        {"phase": COIN, "gos": Y * 2 + (TURN > 1) * (1 - Y), "p": P},
        "--label gos",
        "--positive 2",
    ),
    "a period beside worded outcomes": (
        {"period": COIN, "histology": np.where(Y, "tumour", WORDS[TURN % 2]), "p": P},
        "--positive tumour",
    ),
    "a flag that no score follows": ({"phase": COIN, "true_pred": Y, "p": P}, "--label true_pred"),
    "a confidence": ({"y": Y, "pred": HARD, "s": SURE}, "--predicted pred"),
    "a confidence in percent": (
        {"gold": Y, "answer": np.where(HARD, "yes", "no"), "conf": SURE * 100},
        "--predicted answer",
    ),
    "a log-probability": ({"y": Y, "said": HARD, "lp": np.log(SURE)}, "--predicted said"),
    "a pipeline's labels": (
        {"y": Y, "out": [f"LABEL_{h}" for h in HARD], "score": SURE},
        "--predicted out",
    ),
    "a prediction called Label": (
        {"age": AGE, "sex": COIN, "bought": Y, "Label": HARD, "Score": SURE},
        "--label bought",
    ),
    "a verdict in other words": (
        {"human": np.where(Y, "yes", "no"), "verdict": VERDICT, "confidence": SURE},
        "--predicted verdict",
        "--positive pass",
    ),
    "a truth and a verdict in words": (
        {"label": WORDS[Y], "verdict": VERDICT, "confidence": SURE},
        "--positive Spam",
        "--predicted verdict",
        "--positive pass",
    ),
    "a pipeline's label, first taken for the truth": (
        {"sentiment": Y, "label": [f"LABEL_{h}" for h in HARD], "score": SURE},
        "--positive LABEL_0",
        "--label sentiment",
    ),
    "a confidence beside another model": (
        {"y_true": Y, "y_pred": (OTHER > 0.5) * 1, "prob": OTHER, "lr_pred": HARD, "lr_prob": SURE},
        "--predicted",
    ),
    "two nameless classes": ({"y": Y, "V1": 1 - P, "V2": P}, "--score V2"),
    "too many columns": ({"y": Y, "s": P, **{f"x{i}": OTHER + i for i in range(8)}}, "--score s"),
    "whole numbers beside a marker": ({"died": Y, "beds": AGE, "crp": 9 * P}, "--score crp"),
    "other findings": (
        {"flu": Y, "gout": COIN, "p_flu": P, "p_gout": OTHER},
        "--label flu",
        "--score p_flu",
    ),
    "a weight that is none": ({"y": Y, "weight": AGE, "p": P}, "--ignore weight"),
    "two columns to ignore": (
        {"y": Y, "n": AGE, "user": TURN, "p": P},
        "--ignore n",
        "--ignore user",
    ),
    "sets to pool": ({"split": np.where(TURN, "train", "test"), "y": Y, "p": P}, "--ignore split"),
    "a name with an invisible sign": ({"a\u200b": Y, "b\x1b": COIN, "p": P}, r"a\u200b"),
    "names like flags": ({"--a": Y, "--": COIN, "p": P}, "--label=--a"),
    "a name that ends the flags": ({"--": Y, "b": COIN, "p": P}, "' --'"),
    "a label with an invisible sign": ({"y": np.where(Y, "i\u200bll", "ok"), "p": P}, r"i\u200bll"),
    "a column for each class": (
        {
            "Controls": P[Y == 0],
            "Patients": np.resize(np.r_[P[Y == 1], [np.nan] * ROWS], sum(1 - Y)),
        },
        "--positive Patients",
    ),
    "Weka's distribution": (
        "inst#,actual,predicted,error,distribution,\n"
        + "".join(
            f"{i % 24 + 1},{y + 1}:{WORDS[y]},{h + 1}:{WORDS[h]},{'+' * (y != h)},"
            f"{'*' * (1 - h)}{1 - p},{'*' * h}{p}\n"
            for i, (y, h, p) in enumerate(zip(Y.tolist(), HARD.tolist(), P, strict=True))
        ),
        "--positive 2:Spam",
    ),
    "Weka's confidence": (
        {"inst#": TURN + 1, "actual": WEKA[Y], "predicted": WEKA[HARD], "prediction": SURE},
        "--positive 2:Spam --predicted predicted",
    ),
    "one-hot labels": ({"y_0": Y, "y_1": 1 - Y, "pred_0": P, "pred_1": 1 - P}, "--label y_0"),
}


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_question_offers_the_command_that_settles_it(answer, name):
    result = answer(*QUESTIONS[name])
    assert (aucs(result), result["dropped"]) == ([AUC], 0)


@pytest.mark.parametrize("stray", ["Spma", "?x", "Total"])
def test_a_stray_label_does_not_hand_the_truth_to_another_column(answer, stray):
    columns = {"kind": with_stray(WORDS[Y], stray), "html": COIN, "p": P}
    result = answer(columns, "--label kind", "--positive Spam --negative Ham")
    assert (result["positive"], result["dropped"]) == ("Spam", 1)
    assert aucs(result) == [pytest.approx(roc_auc_score(np.delete(Y, 7), np.delete(P, 7)))]


def test_a_total_row_can_be_left_out(answer):
    columns = {"case": [*range(ROWS), "Total"], "ill": [*Y, Y.sum()], "p": [*P, P.sum()]}
    assert aucs(answer(columns, "--positive 1 --negative 0")) == [AUC]
    assert aucs(answer(columns | {"ill": [*Y, ""]}, "--drop-missing")) == [AUC]


@pytest.mark.parametrize(("name", "value"), [("churned", 0), ("relapse", "no"), ("finding", "ok")])
def test_a_truth_of_one_class_is_not_replaced_in_silence(command, name, value):
    status, _, errors = command({name: [value] * ROWS, "online": COIN, "p": P})
    assert status == 1 and f'"{name}"' in errors


@pytest.mark.parametrize(
    ("name", "weights"),
    [("sampling_wt", RNG.uniform(1, 9, ROWS)), ("inv_rate", np.where(Y, 1, 20)), ("n", COIN + 1)],
)
def test_a_weight_is_asked_about(answer, name, weights):
    result = answer({"fraud": Y, name: weights, "p": P}, f"--weight {name}")
    assert aucs(result) == [pytest.approx(roc_auc_score(Y, P, sample_weight=weights))]


@pytest.mark.parametrize("name", ["Freq", "patients"])
def test_a_table_of_counts_gives_the_report_of_its_cases(answer, report, name):
    y, grade, n = np.repeat([0, 1], 5), np.tile(range(1, 6), 2), [33, 6, 5, 11, 0, 3, 2, 4, 12, 31]
    counted = answer({"ill": y, "grade": grade, name: n}, f"--count {name}")
    spelled_out = report({"ill": np.repeat(y, n), "grade": np.repeat(grade, n)})
    assert (counted["rows"], counted["dropped"]) == (107, 0)
    assert counted["models"] == spelled_out["models"]


@pytest.mark.parametrize(
    ("names", "given"),
    [
        (("rating", "normal", "ill"), []),
        (("grade", "benign", "malignant"), ["--positive", "malignant"]),
        (("stars", "0", "1", "Total"), []),
    ],
)
def test_a_column_of_counts_for_each_class(answer, names, given):
    grade, well, ill = np.arange(1, 6), np.array([33, 6, 6, 11, 1]), np.array([3, 0, 2, 11, 33])
    columns = dict(zip(names, (grade, well, ill, well + ill), strict=False))
    result = answer(columns, f"--score {names[0]} --positive {names[2]}", given=given)
    expected = roc_auc_score(np.repeat([0, 1], 5), [*grade, *grade], sample_weight=[*well, *ill])
    assert (result["rows"], aucs(result)) == (106, [pytest.approx(expected)])


def test_rows_marked_as_unlabelled_can_be_left_out(answer):
    result = answer({"label": np.where(TURN, Y, -100), "p": P}, "--positive 1 --negative 0")
    assert aucs(result) == [pytest.approx(roc_auc_score(Y[TURN > 0], P[TURN > 0]))]


def test_each_model_with_two_nameless_columns_is_asked_about(answer):
    columns = {"y": Y, "a_V1": 1 - P, "a_V2": P, "b_V1": 1 - OTHER, "b_V2": OTHER}
    result = answer(columns, "--ignore a_V1", "--ignore b_V1")
    assert aucs(result) == [AUC, pytest.approx(roc_auc_score(Y, OTHER))]


@pytest.mark.parametrize(
    ("name", "spell", "mixed"),
    [
        ("subject", int, True),
        ("litter", int, False),
        ("slide", "S-{}".format, True),
        ("who", "{:x}z".format, False),
    ],
)
def test_repeated_subjects_are_asked_about(answer, name, spell, mixed):
    subjects = RNG.integers(30, size=ROWS) * 2 + (0 if mixed else Y)
    result = answer({"label": Y, name: list(map(spell, subjects)), "p": P}, f"--cluster {name}")
    assert (result["subjects"], aucs(result)) == (len(set(subjects)), [AUC])


@pytest.mark.parametrize("occasion", ["Visit", "sample", "Termin"])
def test_a_column_of_visits_does_not_hide_repeated_patients(answer, occasion):
    columns = {"patient": PATIENT, occasion: TURN + 1, "outcome": PATIENT % 2, "p": P}
    result = answer(columns, "--cluster patient")
    assert (result["subjects"], len(result["models"])) == (ROWS / 4, 1)


@pytest.mark.parametrize(
    ("code", "score"), [(-999, 5000 * P), (-1, P), (9999, 100 * P), (9, np.ceil(5 * P))]
)
def test_a_code_for_a_missing_value_is_asked_about(answer, code, score):
    columns = {"died": Y, "crp": np.where(TURN == 0, code, score)}
    without = answer(columns, f"--missing {code}")
    assert without["dropped"] == ROWS / 4
    assert aucs(without) == [pytest.approx(roc_auc_score(Y[TURN > 0], score[TURN > 0]))]
    assert aucs(answer(columns, "--missing none")) == [
        pytest.approx(roc_auc_score(Y, columns["crp"]))
    ]


def test_each_of_two_codes_is_asked_about(answer):
    columns = {"died": Y, "crp": np.choose(TURN, [-999, -998, P, P])}
    assert answer(columns, "--missing -999", "--missing -998")["dropped"] == ROWS / 2


def test_a_limit_among_the_measured_values_is_asked_about(answer):
    content = "ill;crp\n1;3,5\n0;<0,6\n1;0,2\n0;0,9\n"
    assert aucs(answer(content, "--missing none")) == [0.75]
    assert aucs(answer(content, "--missing '<0,6'")) == [0.5]


def test_outliers_called_minus_one_are_asked_about(answer):
    rare = (Y == 1) & (TURN == 0)
    result = answer({"label": np.where(rare, -1, 1), "d": -P}, "--lower d --positive -1")
    assert result["models"][0]["average_precision"] == pytest.approx(
        average_precision_score(rare, P)
    )


def test_dropping_says_how_many_of_each_class_would_go(command):
    lost = P > 0.7
    errors = command({"y": Y, "p": np.where(lost, "failed", P)})[2]
    assert f"{sum(Y[lost])} positive and {sum(1 - Y[lost])} negative" in errors


def test_a_group_is_its_text_and_a_blank_is_none(answer, report):
    names = np.array(["7", "07", "7.0", "none"])
    groups = report({"v": names[TURN], "y": Y, "p": P}, "--by", "v")["groups"]
    assert {g["group"]: aucs(g) for g in groups} == {
        name: [pytest.approx(roc_auc_score(Y[i::4], P[i::4]))] for i, name in enumerate(names)
    }
    for blank, reply, size in [("", "--drop", 1), ("NA", "--drop", 1), ("NA", "--missing none", 2)]:
        columns = {"v": np.where(TURN, "EU", blank), "y": Y, "p": P}
        assert len(answer(columns, reply, given=["--by", "v"])["groups"]) == size


def test_three_models_and_a_typo_are_not_three_classes(answer):
    columns = {"label": with_stray(WORDS[Y], "Spma"), "a": P, "b": OTHER, "c": SURE}
    result = answer(columns, "--positive Spam", given=["--score=a", "--score=b", "--score=c"])
    assert (len(result["models"]), result["dropped"]) == (3, 1)


def test_a_column_that_only_positives_have_can_be_left_out(answer):
    columns = {"label": Y, "a": P, "dose": np.where(Y, OTHER, np.nan)}
    assert aucs(answer(columns, "--score a", given=["--drop-missing"])) == [AUC]


def test_an_answer_replaces_an_earlier_one_about_the_same_labels(answer):
    columns = {"y": Y, "out": [f"LABEL_{h}" for h in HARD], "score": SURE}
    given = ["--predicted=out", "--positive=LABEL_0", "--positive=LABEL_1"]
    assert aucs(answer(columns, "--positive LABEL_1", given=given)) == [AUC]
    assert aucs(answer(columns, given=given[:2])) == [pytest.approx(1 - roc_auc_score(Y, P))]


@pytest.mark.parametrize(
    ("content", "futile"),
    [
        ({"Control": P, "Disease": OTHER}, "--label"),
        ({"rating": [1, 2, 3, 4], "normal": [33, 6, 6, 2], "ill": [3, 2, 2, 30]}, "--label"),
        ({"rating": ["low", "mid", "high"], "normal": [33, 6, 2], "ill": [3, 2, 30]}, "--"),
        ({"obs": WORDS[Y], "pred": WORDS[HARD], "p": P}, "--label"),
        ('{"y":1,"s":0.2,"s":0.9}\n{"y":0,"s":0.4}\n', "--ignore"),
    ],
)
def test_an_answer_that_cannot_work_is_not_offered(command, content, futile):
    status, _, errors = command(content)
    assert status == 1 and futile not in errors
