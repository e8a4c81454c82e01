"""What the guide would warn of in these results, each with the place that explains it."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from rocguide.formatting import count, fixed, percent
from rocguide.inputs import Floats
from rocguide.intervals.sampling import FEW_CLUSTERS, FEW_CLUSTERS_A_CLASS, effective_count
from rocreport import name_hints
from rocreport.analysis.models import Analysis, Model
from rocreport.analysis.results import Results
from rocreport.phrasing import counted, joined, listed, quoted, share, typed_share
from rocreport.questions import Answer, Caution

FEW_ROWS, HEAVY_TIES, HIGH_AUC, POOR_AP = 30, 0.1, 0.8, 0.4
FEW_FALSE_ALARMS, MOST_COMPARED, MANY_DROPPED = 10, 8, 0.1


def doubts(found: Results) -> list[Caution]:
    """Reasons to think that a column was misread. They come before any number."""
    return [
        *found.source.warnings,
        *_about_training(found),
        *about_direction(found, found.analysis),
    ]


def cautions(found: Results) -> list[Caution]:
    """Limits on what the numbers can tell."""
    return [
        *about_rows(found, found.analysis),
        *_about_dropping(found),
        *(_about_groups(found) if found.source.by else []),
        *([] if found.source.classes else _crossings(found)),
        *_about_operating_point(found),
    ]


def _about_training(found: Results) -> Iterator[Caution]:
    if training := list(filter(name_hints.suggests_training, found.groups)):
        text = (
            f"Group {listed(training)} looks like the rows that the model was trained on. Its AUC "
            "is too high, and so are the mean and the pooled AUC. Report only the test group's."
        )
        yield Caution("Training rows", text, "pitfalls/#training-data")


def about_direction(found: Results, analysis: Analysis) -> Iterator[Caution]:
    source = found.source
    for model in analysis.models:
        name = quoted(model.name)
        if len(model.roc.thresholds) == 3:
            text = (
                f"{name} takes only two values, so its AUC judges one threshold and not a ranking."
            )
            yield Caution("Hard labels", text, "pitfalls/#hard-labels")
        if model.auc == 1 and not source.classes:
            text = (
                f"{name} makes no mistakes here, which is not certainty. Check that "
                f"{quoted(source.label)} is the truth and not the model's own prediction, and "
                "rule out leakage."
            )
            yield Caution("Perfect separation", text, "validation/#leakage")
        if model.auc < 0.5:
            unsure = model.interval is None or model.interval.high >= 0.5
            text = (
                f"{name} ranks negatives above positives more often than not"
                f"{', though chance could explain that' if unsure else ''}. "
                + (
                    f"The scores were paired with {listed(found.class_names, most=8)}, in that order. "
                    "To change the pairing, give --score for each in turn."
                    if source.classes
                    else "Check which label is positive, and which class the score is for."
                )
            )
            lower = [c.name for c in analysis.cases.scores if c.lower != (c.name == model.name)]
            title = f"On {name}, {'high' if model.score.lower else 'low'} means positive"
            answers = [] if source.classes else [Answer(title, {"lower": lower})]
            others = [c.name for c in analysis.cases.scores if c.name != model.name]
            if answers and others and not any(c.lower for c in analysis.cases.scores):
                answers.append(
                    Answer("It is the other class's score: leave it out", {"score": others})
                )
            yield Caution("Reversed direction", text, "pitfalls/#wrong-column", answers)


def about_rows(found: Results, analysis: Analysis) -> Iterator[Caution]:
    if analysis.many_classes:
        sizes = np.bincount(analysis.cases.classes, minlength=len(found.class_names))
        if few := [n for n, size in zip(found.class_names, sizes, strict=True) if size < FEW_ROWS]:
            text = (
                f"The AUC is rough where a class has under {FEW_ROWS} rows: {listed(few, most=8)}."
            )
            yield Caution("Few positives", text, "uncertainty/")
        return
    if not analysis.models:
        yield Caution(
            "One class",
            "These rows are all of one class, so they have no AUC.",
            "validation/#folds",
        )
        return
    y, subjects = analysis.models[0].y, analysis.cases.subjects
    for kind, rows in (("positive", y), ("negative", ~y)):
        if (size := np.count_nonzero(rows)) < FEW_ROWS:
            effect = ", and no interval can be given" if size == 1 else ""
            text = f"With only {counted(size, kind)}, every figure here is rough{effect}."
            yield Caution(f"Few {kind}s", text, "uncertainty/")
    if subjects is not None and analysis.subjects:
        fewest = min(len(np.unique(subjects[rows])) for rows in (y, ~y))
        if analysis.subjects < FEW_CLUSTERS or fewest < FEW_CLUSTERS_A_CLASS:
            effect = (
                "No interval can be given"
                if fewest < 2
                else "The intervals may still be too narrow"
            )
            text = (
                f"The rows come from {counted(analysis.subjects, 'subject')}, and one class from "
                f"only {count(fewest)}. {effect}. More subjects help; more rows from each do not."
            )
            yield Caution("Few subjects", text, "uncertainty/#clusters")
    for model in analysis.models:
        yield from _about_model(model)


def _about_dropping(found: Results) -> Iterator[Caution]:
    lost = found.source.dropped / (found.source.dropped + found.analysis.rows)
    if lost > MANY_DROPPED:
        text = (
            f"{percent(lost)} of the rows were left out. If they differ from the rest, as failed "
            "or very low measurements do, these results are biased."
        )
        yield Caution("Many rows left out", text, "report/#what-it-reads")


def _about_model(model: Model) -> Iterator[Caution]:
    name = quoted(model.name)
    tied = float(np.diff(model.roc.fpr) @ np.diff(model.roc.tpr))
    if tied >= HEAVY_TIES and len(model.roc.thresholds) != 3:
        text = (
            f"In {name}, {percent(tied)} of positive-negative pairs are tied, and each counts half."
        )
        yield Caution("Heavy ties", text, "auc/#ties")
    if model.auc >= HIGH_AUC and model.average_precision < POOR_AP:
        text = (
            f"{name} has an AUC of {fixed(model.auc)} but an AP of {fixed(model.average_precision)}. "
            "Look at the precision at the threshold that you would use."
        )
        yield Caution("High AUC, poor precision", text, "imbalance/")


def _about_groups(found: Results) -> Iterator[Caution]:
    text = (
        "The pooled AUC ranks rows of one group against rows of another. That means something "
        "only if their scores are on one scale. For folds, report the mean. For different "
        "models, read each row alone."
    )
    yield Caution("Pooling", text, "validation/#folds")
    groups = found.groups
    if lacking := [name for name, group in groups.items() if None in group.slots]:
        text = (
            f"A class has no rows in {listed(lacking, most=8)}. Such a group has no AUC, and is "
            "left out of the mean."
        )
        yield Caution("One class", text, "validation/#folds")
    backwards = [
        name
        for name, group in groups.items()
        if any(m.interval and m.interval.high < 0.5 for m in group.models)
    ]
    if backwards:
        text = (
            f"In {listed(backwards, most=8)}, negatives rank above positives more often than not."
        )
        yield Caution("Reversed direction", text, "pitfalls/#wrong-column")


def _crossings(found: Results) -> Iterator[Caution]:
    """Any two noisy curves cross somewhere. Speak where each leads by more than its noise."""
    curves = found.curves if len(found.curves) <= MOST_COMPARED else {}
    texts = []
    for pair in combinations(curves, 2):
        a, b = sorted(pair, key=lambda model: -model.auc)
        negatives = min(np.count_nonzero(~model.y) for model in pair)
        fpr = np.union1d(np.geomspace(min(2 / negatives, 0.5), 1, 60), np.linspace(0.05, 1, 20))
        (tpr_a, variance_a), (tpr_b, variance_b) = _tpr_at(a, fpr), _tpr_at(b, fpr)
        lead, noise = tpr_a - tpr_b, np.maximum(1.7 * np.sqrt(variance_a + variance_b), 0.01)
        if (lead > noise).any() and (-lead > noise).any():
            where = fpr[(lead / noise).argmin()]
            texts.append(
                f"{found.named(a)} has the higher AUC, but {found.named(b)} catches more "
                f"positives at an "
                f"FPR near {share(where)}."
            )
    if texts:
        text = f"{' '.join(texts[:3])} So the better one depends on the FPR that you can afford."
        yield Caution("Curves cross", text, "comparing/")


def _tpr_at(model: Model, fpr: Floats) -> tuple[Floats, Floats]:
    """The TPR at each FPR, and roughly its variance: from the positives, and from the negatives."""
    weights = np.ones(len(model.y)) if model.cases.weights is None else model.cases.weights
    positives, negatives = effective_count(weights[model.y]), effective_count(weights[~model.y])
    shift = np.sqrt(fpr * (1 - fpr) / negatives)
    low, tpr, high = np.interp([fpr - shift, fpr, fpr + shift], model.roc.fpr, model.roc.tpr)
    return tpr, tpr * (1 - tpr) / positives + ((high - low) / 2) ** 2


def _about_operating_point(found: Results) -> Iterator[Caution]:
    typed, cap, curves = found.options.threshold, found.options.max_fpr, found.curves
    outside = [
        found.named(model)
        for model in curves
        if typed is not None and model.point_of(model.turned(typed)) in (0, len(model.roc.fpr) - 1)
    ]
    if outside:
        text = (
            f"A cut-off of {typed:.15g} flags every row or none for {joined(outside[:8])}. "
            "Check that it is in the units of the score."
        )
        yield Caution("Cut-off out of range", text, "thresholds/")
    if cap is not None and curves:
        fewest = min(_negatives_within(model, cap) for model in curves)
        if fewest < FEW_FALSE_ALARMS:
            text = (
                f"A cap of {typed_share(cap)} leaves room for only {counted(fewest, 'negative row')} "
                "of this file, so the cut-off and what it catches would move a lot on new data."
            )
            yield Caution("Few negatives under the cap", text, "comparing/#log-axis")


def _negatives_within(model: Model, cap: float) -> int:
    threshold = model.roc.thresholds[np.searchsorted(model.roc.fpr, cap, side="right") - 1]
    return int(np.count_nonzero(model.score.values[~model.y] >= threshold))
