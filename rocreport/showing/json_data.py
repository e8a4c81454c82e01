"""The results as plain data, unrounded: what `--json` prints."""

import math
from collections.abc import Iterable
from typing import Any

import rocguide as rg
from rocreport.analysis import warnings
from rocreport.analysis.model import Model
from rocreport.analysis.results import Point, Results
from rocreport.analysis.sample import Sample
from rocreport.options import typed_flags
from rocreport.questions import Caution
from rocreport.showing import sentences
from rocreport.showing.methods import methods

Data = dict[str, Any]
NO_RESULT: Data = dict.fromkeys(("auc", "interval", "average_precision"))


def as_data(found: Results, guide: str) -> Data:
    source = found.source
    warned = [*warnings.before_the_numbers(found), *warnings.after_the_numbers(found)]
    report: Data = _report(found, found.sample, guide, warned) | {
        "dropped": source.dropped,
        "notes": [*sentences.changes(found), *source.notes],
        "methods": methods(found),
        "roles": {role: getattr(source, role) for role in ("predicted", *sentences.ROLES)},
    }
    if source.by:
        report["groups"] = []
        for name, group in found.sample.groups.items():
            warned = [*warnings.about_ranking(found, group), *warnings.about_rows(found, group)]
            report["groups"].append({"group": name, **_report(found, group, guide, warned)})
        report["group_means"] = [
            {"name": one.name, "mean_auc": one.mean, "sd": one.sd, "groups": len(one.aucs)}
            for one in found.means
        ]
    return _finite(report)


def _report(found: Results, sample: Sample, guide: str, warned: Iterable[Caution]) -> Data:
    source, many = found.source, bool(found.source.classes)
    models = [
        {"name": score.name, "lower": score.lower, **(_model(found, model) if model else NO_RESULT)}
        for score, model in zip(sample.rows.scores, sample.slots, strict=True)
    ]
    report = {
        "rows": sample.size,
        "positives": None if many else sample.positives,
        "prevalence": None if many else sample.prevalence,
        "subjects": sample.subjects,
        "label": source.label,
        "positive": source.standard_positive,
        "positive_labels": source.positive,
        "negative_labels": source.negative,
        "models": [] if many else models,
        "comparisons": _comparisons(found, sample),
        "warnings": [_warning(caution, guide) for caution in warned],
    }
    if many:
        report["classes"] = [{"class": c, **m} for c, m in zip(source.classes, models, strict=True)]
        report |= {f"{k}_auc": sample.averages.get(k) for k in ("macro", "weighted", "micro")}
    return report


def _comparisons(found: Results, sample: Sample) -> list[Data]:
    keys = ["difference", "low", "high", "p_value"] + ["p_unadjusted"] * (len(sample.pairs) > 1)
    capped = found.pooled_cap_gaps if sample is found.sample else found.cap_gaps(sample)
    entries = []
    for (a, b), gap in sample.auc_gaps.items():
        entries.append({"a": a.name, "b": b.name} | {k: getattr(gap, k) for k in (*keys, "z")})
        if found.options.max_fpr is not None:
            under = capped.get((a, b))
            entries[-1]["at_max_fpr"] = under and {key: getattr(under, key) for key in keys}
    return entries


def _warning(caution: Caution, guide: str) -> Data:
    flags = [typed_flags(answer.changes) for answer in caution.answers]
    advice = f" Use {' or '.join(flags)}." if flags else ""
    return {"kind": caution.kind, "text": caution.text + advice, "link": guide + caution.page}


def _model(found: Results, model: Model) -> Data:
    limits, method = model.interval, model.method or "score"
    result = {
        "auc": model.auc,
        "interval": limits and {"low": limits.low, "high": limits.high, "method": method},
        "average_precision": model.average_precision,
        "thresholds": [{"rule": r, **_counts(model, at)} for r, at in model.thresholds.items()],
        "at_youden": _point(found.at_youden(model)),
    }
    if found.is_plain:
        threshold = model.turned(model.youden.threshold)
        low, high = sorted(map(model.turned, model.youden_limits)) or (None, None)
        result["cut_off"] = {"threshold": threshold, "low": low, "high": high}
    if point := found.at_chosen(model):
        result["at_threshold"] = _point(point)
    if point := found.at_cap(model):
        cap = found.options.max_fpr
        partial_auc = model.measure(rg.partial_auc, cap) if cap else 0.0
        result["at_max_fpr"] = {**_point(point), "partial_auc": partial_auc}
    return result


def _counts(model: Model, at: rg.Confusion) -> Data:
    return vars(at) | {"threshold": model.turned(at.threshold)}


def _point(point: Point) -> Data:
    rates = vars(point.intervals) if point.intervals else {}
    return _counts(point.model, point.counts) | {
        name: {"estimate": one.estimate, "low": one.low, "high": one.high}
        for name, one in rates.items()
    }


def _finite(value: Any) -> Any:
    """JSON has no infinity and no NaN."""
    if isinstance(value, dict):
        return {key: _finite(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_finite, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
