"""The sentences of a report: what was taken as what, the answer, and the methods."""

import math
from collections.abc import Callable, Iterator

import rocguide as rg
from rocguide.formatting import count, fixed, span
from rocreport.analysis.models import Model
from rocreport.analysis.results import Point, Results
from rocreport.phrasing import counted, joined, listed, quoted, share, shown, typed_share

INTERVAL = "Newcombe's score interval, widened where DeLong's variance is larger"


def ratio(value: float) -> str:
    return fixed(value, 2 if value < 10 else 1) if not 0 < value < 0.1 else f"{value:.2g}"


def small(value: float) -> str:
    """An AP, which is tiny where positives are rare."""
    return fixed(value, 3 if value >= 0.01 else 1 - math.floor(math.log10(value)))


def with_interval(interval: rg.Interval, write: Callable[[float], str] = share) -> str:
    if math.isnan(interval.estimate):
        return "undefined"
    return f"{write(interval.estimate)} ({write(interval.low)} to {write(interval.high)})"


def p_value(test: rg.Comparison) -> str:
    return "< 0.001" if test.p_value < 0.001 else f"= {fixed(test.p_value)}"


def cut_off(point: Point) -> str:
    if math.isinf(point.counts.threshold):
        return "nothing is flagged"
    return f"{shown(point.written)} or {'less' if point.model.score.lower else 'more'}"


def opening(found: Results) -> str:
    source = found.source
    scores = [c.name for c in found.analysis.cases.scores if not c.lower]
    lower = [c.name for c in found.analysis.cases.scores if c.lower]
    parts = [f"{quoted(source.label)} as the truth"]
    if source.classes:
        parts[0] += f", with {count(len(source.classes))} classes"
        parts.append("a score for each class, paired as the table shows")
    elif source.positive:
        positive, negative = (listed(side, most=8) for side in (source.positive, source.negative))
        parts[0] += f" ({positive} positive, {negative} negative)"
    if source.predicted:
        parts.append(f"{quoted(source.predicted)} as the predicted class")
        parts[-1] += "" if source.positive else " (a row is positive when that is right)"
    what = (
        "the confidence in it" if source.predicted else "scores" if len(scores) > 1 else "the score"
    )
    if scores and not source.classes:
        parts.append(f"{listed(scores)} as {what}")
    if lower:
        parts.append(
            f"{listed(lower)} as {'scores' if lower[1:] else 'a score'} on which low means positive"
        )
    for column, role in (
        (source.by, "group"),
        (source.cluster, "subject"),
        (source.weight, "weight"),
    ):
        if column:
            parts.append(f"{quoted(column)} as the {role}")
    return f"This report takes {', '.join(parts[:-1])}, and {parts[-1]}."


def size(found: Results) -> str:
    analysis = found.analysis
    text = counted(analysis.rows, "row")
    if not found.source.classes:
        weighted = " after weighting" if found.source.weight else ""
        text += f", {count(analysis.positives)} of them positive ({share(analysis.prevalence)}{weighted})"
    return text + (f", from {counted(analysis.subjects, 'subject')}" if analysis.subjects else "")


def _auc(model: Model) -> str:
    interval = model.interval and f" (95% interval {span(model.interval.low, model.interval.high)})"
    return fixed(model.auc) + (interval or "")


def answer(found: Results) -> Iterator[str]:
    analysis = found.analysis
    if found.options.max_fpr is not None and found.curves:
        yield _under_cap(found, found.options.max_fpr)
    if found.source.by:
        yield from _over_groups(found)
    elif found.source.classes:
        yield _over_classes(found)
    else:
        best, *others = sorted(analysis.models, key=lambda model: -model.auc)
        if others:
            yield f"{quoted(best.name)} has the highest AUC, {_auc(best)}. {_lead(found, best, others[0])}"
        else:
            yield (
                f"{quoted(best.name)} has an AUC of {_auc(best)}. Given one positive row and one "
                f"negative, it puts them in the right order {share(best.auc)} of the time."
            )


def _lead(found: Results, best: Model, second: Model) -> str:
    tests = found.analysis.comparisons
    test, name = tests.get((best, second)) or tests.get((second, best)), quoted(second.name)
    if best.auc == second.auc:
        return f"{name} has the same."
    lead = f"Its lead of {fixed(best.auc - second.auc)} over {name}"
    if test is None:
        return f"{lead} cannot be tested on these rows."
    verdict = "is more than chance would explain" if test.p_value < 0.05 else "could be chance"
    return f"{lead} {verdict} (p {p_value(test)})."


def _over_classes(found: Results) -> str:
    curves = found.curves
    hardest = min(curves, key=lambda model: model.auc)
    mean = found.analysis.averages.get("macro")
    start = (
        "" if mean is None else f"The mean AUC of each class against the rest is {fixed(mean)}. "
    )
    return f"{start}The hardest class to pick out is {found.named(hardest)}, at {_auc(hardest)}."


def _over_groups(found: Results) -> Iterator[str]:
    if not found.means:
        yield "No group has rows of every class, so none has an AUC."
    for name, mean, _, aucs in found.means:
        whose = "the macro AUC" if found.source.classes else f"the AUC of {quoted(name)}"
        worst, best = (
            f"{fixed(aucs[g])} for {quoted(g)}"
            for g in (min(aucs, key=aucs.__getitem__), max(aucs, key=aucs.__getitem__))
        )
        yield (
            f"Over {counted(len(aucs), 'group')}, {whose} has a mean of {fixed(mean)}."
            + (f" It runs from {worst} to {best}." if len(aucs) > 1 else "")
        )


def _under_cap(found: Results, cap: float) -> str:
    points = [point for model in found.curves if (point := found.at_cap(model))]
    best, *others = sorted(points, key=lambda point: -point.counts.tpr)
    start = f"With the FPR capped at {typed_share(cap)}, {found.named(best.model)}"
    caught = f"catches {share(best.counts.tpr)} of the positives"
    if not others:
        return f"{start} {caught}."
    second = others[0]
    rival = found.named(second.model)
    if best.counts.tpr == second.counts.tpr:
        return f"{start} {caught}, and so does {rival}."
    apart = (
        best.intervals and second.intervals and best.intervals.tpr.low > second.intervals.tpr.high
    )
    doubt = "" if apart else " The gap is small for this many positives, and could be chance."
    return f"{start} wins: it {caught}, against {share(second.counts.tpr)} for {rival}.{doubt}"


def youden(model: Model) -> str:
    """Youden's cut-off, with its interval where there is one."""
    text, spread = shown(model.written(model.youden.threshold)), model.youden_interval
    if spread is None:
        return text
    ends = sorted((spread.low, spread.high), reverse=model.score.lower)
    return f"{text} (95% interval {' to '.join(shown(model.written(end)) for end in ends)})"


def methods(found: Results) -> str:
    """A paragraph to paste into a paper."""
    source, analysis = found.source, found.analysis
    truth = quoted(source.label)
    if source.positive:
        truth += f", taking {listed(source.positive, 'or')} as positive,"
    elif source.predicted:
        truth = f"whether {quoted(source.predicted)} agreed with {truth}"
    parts = [f"We compared the scores with {truth} on {size(found)}."]
    if found.source.dropped:
        parts.append(f"We left out another {counted(found.source.dropped, 'row')}.")
    if found.is_plain:
        for model in analysis.models:
            parts.append(f"The AUC of {quoted(model.name)} was {_auc(model)}.")
            parts.append(_at_work(found, model))
    else:
        parts += answer(found)
    allowed = [
        *(
            [
                "repeated rows from one subject (by summing within subjects, as in Obuchowski's method)"
            ]
            if source.cluster
            else []
        ),
        *(["sampling weights"] if source.weight else []),
    ]
    parts.append(f"For the AUC we used {INTERVAL}.")
    if found.is_plain:
        parts.append("For shares we used Wilson's interval.")
    if analysis.comparisons:
        parts.append("AUCs were compared by DeLong's paired test, adjusted for small samples.")
    how = f"allow for {joined(allowed)}" if allowed else "take the rows as independent"
    return " ".join([*parts, f"All intervals {how}, and were computed with rocguide."])


def _at_work(found: Results, model: Model) -> str:
    point, cap, prevalence = found.at_work(model), found.options.max_fpr, found.options.prevalence
    if not point.intervals or math.isinf(point.counts.threshold):
        return ""
    why = ""
    if not found.at_chosen(model):
        rule = "by Youden's index" if cap is None else f"to keep the FPR within {typed_share(cap)}"
        why = f", chosen on these data {rule}"
    rates = point.intervals
    where = f"at a prevalence of {typed_share(prevalence)}" if prevalence else "in this sample"
    return (
        f"At a cut-off of {cut_off(point)}{why}, sensitivity was {with_interval(rates.tpr)} and "
        f"specificity {with_interval(rates.specificity)}; {where}, the positive predictive value "
        f"was {with_interval(rates.precision)} and the negative {with_interval(rates.npv)}."
    )
