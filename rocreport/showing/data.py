"""The findings as plain data, unrounded: what `--json` prints."""

import math
from typing import Any

import rocguide as rg
from rocreport.analysis import warnings
from rocreport.analysis.models import Analysis, Model
from rocreport.analysis.results import Point, Results
from rocreport.options import typed_flags
from rocreport.questions import Caution
from rocreport.showing.sentences import methods

Data = dict[str, Any]
NO_RESULT: Data = dict.fromkeys(("auc", "auc_low", "auc_high", "interval", "average_precision"))


def as_data(found: Results, guide: str) -> Data:
    source = found.source
    report = _report(
        found, found.analysis, guide, warnings.doubts(found) + warnings.cautions(found)
    )
    report |= {
        "dropped": found.source.dropped,
        "notes": found.source.conversions + found.source.notes,
        "methods": methods(found),
    }
    report["roles"] = {
        role: getattr(source, role) for role in ("predicted", "by", "cluster", "weight")
    }
    if found.is_plain:
        for entry, model in zip(report["models"], found.analysis.models, strict=True):
            entry["cut_off"] = _cut_off(model)
    if source.by:
        report["groups"] = []
        for name, group in found.groups.items():
            warned = [*warnings.about_direction(found, group), *warnings.about_rows(found, group)]
            report["groups"].append({"group": name, **_report(found, group, guide, warned)})
        report["group_means"] = [
            {"name": name, "mean_auc": mean, "sd": sd, "groups": len(aucs)}
            for name, mean, sd, aucs in found.means
        ]
    return _finite(report)


def _report(found: Results, analysis: Analysis, guide: str, warned: list[Caution]) -> Data:
    source, many = found.source, analysis.many_classes
    models = [
        {"name": score.name, "lower": score.lower, **(_model(found, model) if model else NO_RESULT)}
        for score, model in zip(analysis.cases.scores, analysis.slots, strict=True)
    ]
    report = {
        "rows": analysis.rows,
        "positives": None if many else analysis.positives,
        "prevalence": None if many else analysis.prevalence,
        "subjects": analysis.subjects,
        "label": source.label,
        "positive": source.standard_positive,
        "positive_labels": source.positive,
        "negative_labels": source.negative,
        "models": [] if many else models,
        "comparisons": [
            {"a": a.name, "b": b.name, **test._asdict()}
            for (a, b), test in analysis.comparisons.items()
            if test
        ],
        "warnings": [_warning(caution, guide) for caution in warned],
    }
    if many:
        report["classes"] = [
            {"class": n, **m} for n, m in zip(found.class_names, models, strict=True)
        ]
        report |= {
            f"{kind}_auc": analysis.averages.get(kind) for kind in ("macro", "weighted", "micro")
        }
    return report


def _warning(caution: Caution, guide: str) -> Data:
    flags = [typed_flags(answer.changes) for answer in caution.answers]
    advice = f" Use {' or '.join(flags)}." if flags else ""
    return {"kind": caution.kind, "text": caution.text + advice, "link": guide + caution.page}


def _model(found: Results, model: Model) -> Data:
    delong, shown = model.spread(rg.auc_interval, method="delong"), model.interval
    result = {
        "auc": model.auc,
        "auc_low": delong and delong.low,
        "auc_high": delong and delong.high,
        "interval": shown and {"low": shown.low, "high": shown.high, "method": "score"},
        "average_precision": model.average_precision,
        "thresholds": [
            {"rule": rule, **_counts(model, at)} for rule, at in model.thresholds.items()
        ],
        "at_youden": _point(found.at_youden(model)),
    }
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
    limits = {
        name: dict(zip(("estimate", "low", "high"), one, strict=False))
        for name, one in rates.items()
    }
    return _counts(point.model, point.counts) | limits


def _cut_off(model: Model) -> Data:
    spread = model.youden_interval
    low, high = sorted(map(model.turned, spread[1:3])) if spread else (None, None)
    return {"threshold": model.turned(model.youden.threshold), "low": low, "high": high}


def _finite(value: Any) -> Any:
    """JSON has no infinity and no NaN."""
    if isinstance(value, dict):
        return {key: _finite(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_finite, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
