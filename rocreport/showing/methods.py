"""A paragraph to paste into a paper: what was done, what was found, and by which methods."""

import math
from collections.abc import Callable, Iterator

from rocguide.formatting import fixed
from rocreport.analysis.model import Model
from rocreport.analysis.results import Point, Results
from rocreport.analysis.sample import Gaps, gap_between
from rocreport.limits import MOST_MODELS
from rocreport.phrasing import joined, listed, quoted, typed_share
from rocreport.showing import numbers, sentences
from rocreport.showing.numbers import with_interval, with_limits

INTERVALS = {
    None: "Newcombe's score interval, widened where DeLong's variance is larger",
    "delong": "DeLong's interval",
}
TESTS = {
    None: "DeLong's paired test, with its variance enlarged for small samples",
    "delong": "DeLong's paired test",
}
CHOSEN = {
    "typed": "",
    "slid": ", chosen by eye on these data",
    "cap": ", chosen on these data to keep the FPR within the cap",
    "youden": ", chosen on these data by Youden's index",
}


def methods(found: Results) -> str:
    return " ".join([*_design(found), *_findings(found), *_statistics(found)])


def _design(found: Results) -> Iterator[str]:
    source, truth = found.source, quoted(found.source.label)
    if source.positive:
        truth += f", taking {listed(source.positive, 'or')} as positive,"
    elif source.predicted:
        truth = f"whether {quoted(source.predicted)} agreed with {truth}"
    yield f"We compared the scores with {truth} on {sentences.size(found)}."
    if source.count:
        yield f"Each line of the table stood for the number of cases in {quoted(source.count)}."
    if source.weight:
        yield f"Each row had the sampling weight in {quoted(source.weight)}."
    yield from sentences.changes(found)
    if lower := [score.name for score in found.sample.rows.scores if score.lower]:
        yield f"Low values of {listed(lower)} were taken to mean positive."
    if source.classes:
        yield "Each class was judged against the rest, by its own score."
    if source.by:
        yield f"We found the AUC within each group of {quoted(source.by)}."
    if lacking := found.groups_lacking_a_class:
        yield f"We left {listed(lacking)} out of the mean, for lack of a class."


def _findings(found: Results) -> Iterator[str]:
    sample, cap, names = found.sample, found.options.max_fpr, _quoted(found)
    if cap is not None and names:
        yield f"We capped the false positive rate (FPR) at {typed_share(cap)}."
    for model, name in names.items():
        yield f"The AUC {name} was {with_interval(model.auc, model.interval)}."
        yield from (_at(found, point) for point in _points(found, model))
    if not found.is_plain:
        yield from sentences.summary(found)
    pooled = "With the groups pooled, the" if found.source.by else "The"
    yield from _gaps(found, sample.auc_gaps, f"{pooled} difference in AUC", fixed, "")
    if found.is_plain:
        start = "Under the cap, the difference in sensitivity"
        yield from _gaps(found, found.pooled_cap_gaps, start, numbers.points, " percentage points")


def _quoted(found: Results) -> dict[Model, str]:
    """The curves whose results are spelled out. Too many are only summed up."""
    source, curves = found.source, found.curves()
    if len(curves) > MOST_MODELS or (source.by and source.classes):
        return {}
    if not source.by:
        return {
            model: f"{'for' if source.classes else 'of'} {found.named(model)}" for model in curves
        }
    return {
        model: f'of {found.named(model)} in group "{found.group_titles[name]}"'
        for name, group in found.groups.items()
        for model in group.models
    }


def _points(found: Results, model: Model) -> list[Point]:
    return [p for p in found.points(model) if p.intervals and math.isfinite(p.counts.threshold)]


def _at(found: Results, point: Point) -> str:
    rates, prevalence = point.intervals, found.options.prevalence
    assert rates
    where = f"at a prevalence of {typed_share(prevalence)}" if prevalence else "in this sample"
    return (
        f"At a cut-off of {numbers.cut_off(point)}{CHOSEN[point.chosen]}, sensitivity was "
        f"{with_limits(rates.tpr)} and specificity {with_limits(rates.specificity)}; {where}, the "
        f"positive predictive value was {with_limits(rates.precision)} and the negative "
        f"{with_limits(rates.npv)}."
    )


def _gaps(
    found: Results, gaps: Gaps, start: str, write: Callable[[float], str], unit: str
) -> Iterator[str]:
    """The model with the highest AUC, against each of the others."""
    best, *others = found.sample.best_first
    for other in others:
        if gap := gap_between(gaps, best, other):
            yield (
                f"{start}, {found.named(best)} minus {found.named(other)}, was "
                f"{write(gap.difference)}{unit} (95% interval {write(gap.low)} to "
                f"{write(gap.high)}, {numbers.p_value(gap)})."
            )


def _statistics(found: Results) -> Iterator[str]:
    """The method of each interval and test that the paragraph gives, and of no other."""
    sample, source, models = found.sample, found.source, list(_quoted(found))
    chosen = {point.chosen for model in models for point in _points(found, model)}
    best = sample.best_first[0]
    tested = any(best in pair for pair in sample.auc_gaps)
    if source.classes and not source.by:
        models.append(sample.best_first[-1])  # the summary gives the lowest
    if has_interval := any(model.interval for model in models):
        yield f"For the AUC we used {INTERVALS[sample.method]}."
    elif models:
        yield "There were too few of one class for an interval of the AUC."
    if tested:
        yield f"AUCs were compared by {TESTS[sample.method]}."
    if found.is_plain and any(best in pair for pair in found.pooled_cap_gaps):
        yield "Sensitivities were compared by a paired test that includes the cut-offs' variance."
    if tested and len(sample.pairs) > 1:
        yield f"The p-values are adjusted for {len(sample.pairs)} pairs by Holm's method."
    if has_interval or tested or chosen:
        yield from _about_rates(found, chosen)
        allowed = ["repeated rows from one subject (as in Obuchowski's method)"] * bool(
            source.cluster
        )
        allowed += ["sampling weights"] * bool(source.weight)
        each = "cases" if source.count else "rows"
        how = f"allow for {joined(allowed)}" if allowed else f"take the {each} as independent"
        yield f"All intervals {how}."
    yield "We used rocguide."


def _about_rates(found: Results, chosen: set[str]) -> Iterator[str]:
    prevalence = found.options.prevalence
    if chosen:
        rates = "sensitivity and specificity" if prevalence else "the rates at a cut-off"
        yield f"For {rates} we used Wilson's interval, widened for very small counts."
    if chosen and prevalence:
        yield "Predictive values and their limits follow from the likelihood ratios by Bayes' rule."
    if "youden" in chosen:
        yield "The rates at Youden's cut-off are optimistic, and their limits were widened for that."
    if chosen & {"slid", "cap"}:
        how = joined(w for way, w in (("slid", "by eye"), ("cap", "for the cap")) if way in chosen)
        yield f"The rates at a cut-off chosen {how} may be optimistic; their limits ignore that."
