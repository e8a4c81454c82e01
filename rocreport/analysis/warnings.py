"""What is true of these rows and limits their results, each with the place that explains it."""

import re
from collections.abc import Iterator

import numpy as np

from rocguide.formatting import count, fixed, percent
from rocguide.intervals.sampling import FEW_CLUSTERS, FEW_CLUSTERS_A_CLASS
from rocreport.analysis.model import Model
from rocreport.analysis.results import Results
from rocreport.analysis.sample import Sample
from rocreport.phrasing import counted, joined, listed, share, typed_share
from rocreport.questions import Answer, Caution

FEW_ROWS, HEAVY_TIES, HIGH_AUC, POOR_AP = 30, 0.1, 0.8, 0.4
FEW_FALSE_ALARMS, MANY_DROPPED, POOLING_GAP, VISIBLE_LEAD = 10, 0.1, 0.02, 0.01
TRAINING = re.compile(r"(.*, )?train(ing)?([ _-]?set)?(, .*)?", re.IGNORECASE)


def before_the_numbers(found: Results) -> Iterator[Caution]:
    """These change what the numbers mean."""
    yield from found.source.warnings
    if training := list(filter(TRAINING.fullmatch, found.groups)):
        text = (
            f"The mean and the pooled AUC include group {listed(training)}. A model scores too "
            "well on the rows that it was trained on, so report only the test group's AUC."
        )
        yield Caution("Training rows", text, "pitfalls/#training-data")
    yield from about_ranking(found, found.sample)


def after_the_numbers(found: Results) -> Iterator[Caution]:
    """These limit what the numbers can tell."""
    yield from about_rows(found, found.sample)
    if (lost := found.source.dropped / (found.source.dropped + found.sample.size)) > MANY_DROPPED:
        text = (
            f"{percent(lost)} of the rows were left out. If they differ from the rest, as failed "
            "or very low measurements do, these results are biased."
        )
        yield Caution("Many rows left out", text, "report/#what-it-reads")
    yield from _crossings(found) if found.is_plain else _about_groups(found)
    yield from _about_cut_offs(found)


def about_ranking(found: Results, sample: Sample) -> Iterator[Caution]:
    for model in sample.models:
        name = found.named(model)
        if len(model.roc.thresholds) == 3:
            text = f"{name} takes only two values, so its AUC judges one threshold, not a ranking."
            yield Caution("Hard labels", text, "pitfalls/#hard-labels")
        if model.auc == 1 and not found.source.classes:
            text = (
                f"{name} makes no mistakes here, which is not certainty. Check that the truth is "
                "not the model's own prediction, and rule out leakage."
            )
            yield Caution("Perfect separation", text, "validation/#leakage")
        if model.auc < 0.5:
            yield _reversed(found, model)


def _reversed(found: Results, model: Model) -> Caution:
    text = (
        f"The score for {found.named(model)}" if found.source.classes else found.named(model)
    ) + " ranks negatives above positives more often than not"
    text += ". " if model.is_surely_reversed else ", though chance could explain that. "
    scores, answers = model.rows.scores, []
    if classes := found.source.classes:
        text += f"The scores were paired with {listed(classes, most=8)}, in that order."
    else:
        text += "Check which label is positive, and which class the score is for."
        lower = [score.name for score in scores if score.lower != (score.name == model.name)]
        title = f"On {found.named(model)}, {'high' if model.score.lower else 'low'} means positive"
        answers.append(Answer(title, {"lower": lower}))
        if len(scores) > 1 and not any(score.lower for score in scores):
            others = [score.name for score in scores if score.name != model.name]
            answers.append(Answer("It is the other class's score: leave it out", {"score": others}))
    return Caution("Reversed direction", text, "pitfalls/#wrong-column", answers)


def about_rows(found: Results, sample: Sample) -> Iterator[Caution]:
    if classes := found.source.classes:
        sizes = np.bincount(sample.rows.classes, minlength=len(classes))
        if few := [name for name, size in zip(classes, sizes, strict=True) if size < FEW_ROWS]:
            text = f"The AUC is rough for a class of under {FEW_ROWS} rows: {listed(few, most=8)}."
            yield Caution("Few positives", text, "uncertainty/")
        return
    if not sample.models:
        text = "These rows are all of one class, so they have no AUC."
        yield Caution("One class", text, "validation/#folds")
        return
    y, subjects = sample.models[0].y, sample.rows.subjects
    for kind, rows in (("positive", y), ("negative", ~y)):
        if (size := np.count_nonzero(rows)) < FEW_ROWS:
            effect = ", and no interval can be given" if size == 1 else ""
            text = f"With only {counted(size, kind)}, every figure here is rough{effect}."
            yield Caution(f"Few {kind}s", text, "uncertainty/")
    if subjects is not None and sample.subjects:
        fewest = min(len(np.unique(subjects[rows])) for rows in (y, ~y))
        if sample.subjects < FEW_CLUSTERS or fewest < FEW_CLUSTERS_A_CLASS:
            effect = "No interval can be given" if fewest < 2 else "Every figure here is rough"
            text = (
                f"The rows come from {counted(sample.subjects, 'subject')}, and one class from "
                f"only {count(fewest)}. {effect}. More subjects help more than more rows do."
            )
            yield Caution("Few subjects", text, "uncertainty/#clusters")
    for model in sample.models:
        name, tied = found.named(model), float(np.diff(model.roc.fpr) @ np.diff(model.roc.tpr))
        if tied >= HEAVY_TIES and len(model.roc.thresholds) != 3:
            text = f"In {name}, {percent(tied)} of positive-negative pairs tie. Each counts half."
            yield Caution("Heavy ties", text, "auc/#ties")
        if model.auc >= HIGH_AUC and (precision := model.average_precision) < POOR_AP:
            text = (
                f"{name} has an AUC of {fixed(model.auc)} but an AP of {fixed(precision)}. "
                "Look at the precision at the threshold that you would use."
            )
            yield Caution("High AUC, poor precision", text, "imbalance/")


def _about_groups(found: Results) -> Iterator[Caution]:
    gaps = [one for one in found.means if abs(one.pooled - one.mean) >= POOLING_GAP]
    if gaps:
        text = (
            f"The pooled AUC is {fixed(gaps[0].pooled)} where the groups' mean is "
            f"{fixed(gaps[0].mean)}. Pooling also ranks the rows of one group against those of "
            "another, which means something only if their scores are on one scale."
        )
        yield Caution("Pooling", text, "validation/#folds")
    if lacking := found.groups_lacking_a_class:
        text = (
            f"A class has no rows in {listed(lacking, most=8)}. Such a group has no AUC, and is "
            "left out of the mean."
        )
        yield Caution("One class", text, "validation/#folds")
    if backwards := [
        name
        for name, group in found.groups.items()
        if any(model.is_surely_reversed for model in group.models)
    ]:
        text = f"In {listed(backwards, most=8)}, negatives mostly rank above positives."
        yield Caution("Reversed direction", text, "pitfalls/#wrong-column")


def _crossings(found: Results) -> Iterator[Caution]:
    """Any two noisy curves cross somewhere. Speak where each rises above the other's band."""
    texts = []
    for pair in found.sample.pairs:
        a, b = sorted(pair, key=lambda model: -model.auc)
        if (where := _leads_at(b, a)) is not None and _leads_at(a, b) is not None:
            texts.append(
                f"{found.named(a)} has the higher AUC, but {found.named(b)} catches more "
                f"positives at an FPR near {share(where)}."
            )
    if texts:
        text = f"{' '.join(texts[:3])} So the better one depends on the FPR that you can afford."
        yield Caution("Curves cross", text, "comparing/")


def _leads_at(a: Model, b: Model) -> float | None:
    """The FPR at which A is furthest above B, of those where neither is in the other's band."""
    fpr = np.union1d(np.geomspace(1e-4, 1, 60), np.linspace(0.05, 1, 20))
    tpr_a, tpr_b = (m.roc.tpr[np.searchsorted(m.roc.fpr, fpr, "right") - 1] for m in (a, b))
    if (tpr_a - tpr_b).max() < VISIBLE_LEAD or not (a.band and b.band):  # the first saves sorts
        return None
    low_a, high_b = np.interp(fpr, a.band.fpr, a.band.low), np.interp(fpr, b.band.fpr, b.band.high)
    lead = (tpr_a - tpr_b) * (tpr_a > high_b) * (tpr_b < low_a)
    return float(fpr[lead.argmax()]) if lead.max() >= VISIBLE_LEAD else None


def _about_cut_offs(found: Results) -> Iterator[Caution]:
    models, cap = found.sample.models, found.options.max_fpr
    if outside := [
        found.named(model)
        for model in models
        if (point := found.at_chosen(model)) and point.chosen == "typed"
        if model.point_of(point.counts.threshold) in (0, len(model.roc.fpr) - 1)
    ]:
        text = (
            f"Your cut-off flags every row or none for {joined(outside[:8])}. "
            "Check that it is in the units of the score."
        )
        yield Caution("Cut-off out of range", text, "thresholds/")
    if cap is None:
        return
    room = [_negatives_within(model, cap) for model in found.curves()]
    if (fewest := min(room, default=FEW_FALSE_ALARMS)) < FEW_FALSE_ALARMS:
        text = (
            f"A cap of {typed_share(cap)} leaves room for only {counted(fewest, 'negative row')}, "
            "so the cut-off and what it catches would move a lot on new data."
        )
        yield Caution("Few negatives under the cap", text, "comparing/#log-axis")


def _negatives_within(model: Model, cap: float) -> int:
    threshold = model.roc.thresholds[np.searchsorted(model.roc.fpr, cap, side="right") - 1]
    return int(np.count_nonzero(model.score.values[~model.y] >= threshold))
