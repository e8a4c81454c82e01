"""A user's program, written against the first release. Its only edits are the upgrade steps
in CHANGELOG.md, and it must print what it did. Only its `rates` and `cases` have changed, since no
option gives their old values.
"""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

import rocguide as rg
from rocguide import datasets
from rocguide.drawing.palette import matplotlib_style


def show(name, value):
    print(name, np.round(np.asarray(value, dtype=float), 9).tolist())


def counts(at):
    return at.threshold, at.tp, at.fp, at.fn, at.tn, at.tpr, at.fpr, at.precision, at.accuracy


y, score = datasets.ten_rows()
rows = {"y_true": np.where(y, "ill", "well"), "y_score": score, "pos_label": "ill"}
weighted = rows | {"sample_weight": np.arange(1, 11)}
other = np.roll(score, 2)

for name in ("roc_auc", "average_precision", "roc_curve", "pr_curve", "roc_hull"):
    show(name, getattr(rg, name)(**weighted))
for name in ("auc_by_pairs", "auc_by_ranks", "auc_by_rectangles"):
    show(name, getattr(rg, name)(**rows))
show("auc_interval", rg.auc_interval(method="delong", **rows))
show("partial_auc", rg.partial_auc(max_fpr=0.3, standardize=True, **weighted))
show("confusion", counts(rg.confusion(threshold=0.6, **weighted)))
show("Confusion", counts(rg.Confusion(0.5, 1, 2, 3, 4)))
show("youden", counts(rg.youden_threshold(**weighted)))
show("cost", counts(rg.cost_threshold(cost_fp=1, cost_fn=3, prevalence=0.1, **weighted)))
show("recall", counts(rg.recall_threshold(min_recall=0.7, **weighted)))
show("budget", counts(rg.budget_threshold(max_alerts=12, **weighted)))
show("precision", rg.precision_at_prevalence(tpr=0.8, fpr=0.1, prevalence=0.02))
for method in ("delong", "logit", "bootstrap"):
    show(method, rg.auc_interval(level=0.9, method=method, n_resamples=300, seed=2, **rows))
show(
    "ap_interval",
    rg.average_precision_interval(method="bootstrap", level=0.9, n_resamples=300, seed=2, **rows),
)
tpr, fpr, precision = rg.rate_intervals(threshold=0.6, level=0.9, **rows)
show("rates", [tpr, fpr, precision])
show(
    "compare",
    rg.compare_auc(y_true=y, score_a=score, score_b=other, pos_label=1, level=0.9, method="delong"),
)
show("cases", rg.cases_needed(auc=0.8, width=0.1, prevalence=0.2, level=0.9))
show("reliability", rg.reliability_curve(y, y_prob=score, n_bins=3, strategy="quantile"))
show("benefit", rg.net_benefit(y, y_prob=score, thresholds=[0.2, 0.5]))
digits = datasets.digits()
show("classes", rg.class_aucs(*digits, labels=range(10))[0])
show("ovo", round(rg.multiclass_auc(*digits, multi_class="ovo", average="weighted"), 3))
sets = [datasets.accuracy_trap()["A"], datasets.ct_ratings(), datasets.rare_positives(seed=1)]
sets += [datasets.simulated(positives=5, negatives=9, separation=1, seed=0)]
sets += [datasets.Scored(y_true=y, y_score=score), datasets.tumours(split=1)["random"]]
show("datasets", [rg.roc_auc(*one) for one in sets])
tuples = "Comparison Interval NetBenefit PrCurve RateIntervals ReliabilityCurve RocCurve SampleSize"
for name in tuples.split():
    print(name, getattr(rg, name)._fields)
print(issubclass(rg.InputError, ValueError), matplotlib_style()["legend.frameon"])

lines = [f"{state},{a},{b}" for state, a, b in zip(rows["y_true"], score, other, strict=True)]
table = "\n".join(["state,a,b", *lines, "ill,,0.5\n"])
flags = "--label state --positive ill --score a --score b --drop-missing --json --html out.html"
flags += " --method delong"
command = [sys.executable, "-m", "rocguide", "report", "-", *flags.split()]
report = json.loads(subprocess.check_output(command, input=table, text=True))
print([report[key] for key in ("rows", "positives", "prevalence", "dropped", "label", "positive")])
for model in report["models"]:
    limits = model["interval"]["low"], model["interval"]["high"]
    show(model["name"], [model["auc"], *limits, model["average_precision"]])
    rules = {at["rule"]: at for at in model["thresholds"]}
    for rule in ("Largest TPR minus FPR", "Recall of 90% or more", "The usual default"):
        show(rule, [rules[rule][key] for key in ("threshold", "tp", "fp", "fn", "tn")])
(test,) = report["comparisons"]
show(test["a"] + test["b"], [test[k] for k in ("difference", "low", "high", "z", "p_value")])
few = next(warning for warning in report["warnings"] if warning["kind"] == "Few positives")
print(bool(few["text"]), "uncertainty/" in few["link"], isinstance(report["notes"], list))
print(Path("out.html").read_text(encoding="utf-8").startswith("<!doctype html>"))
