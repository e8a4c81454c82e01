"""A paragraph to paste into a paper: what was done, what was found, and by which methods."""

import math
from collections.abc import Callable, Iterator

from rocguide.formatting import fixed
from rocreport.analysis.results import Point, Results
from rocreport.analysis.sample import Gaps, gap_between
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
    yield from sentences.changes(found)
    if lower := [score.name for score in found.sample.rows.scores if score.lower]:
        yield f"Low values of {listed(lower)} were taken to mean positive."
    if source.by:
        yield f"We found the AUC within each group of {quoted(source.by)}."
    if lacking := found.groups_lacking_a_class:
        yield f"We left {listed(lacking)} out of the mean, for lack of a class."


def _findings(found: Results) -> Iterator[str]:
    sample, cap = found.sample, found.options.max_fpr
    if cap is not None and found.is_plain:
        yield f"We capped the false positive rate (FPR) at {typed_share(cap)}."
    for model in found.plain_models:
        yield f"The AUC of {found.named(model)} was {with_interval(model.auc, model.interval)}."
        yield from (_at(found, point) for point in found.points(model) if _is_quoted(point))
    if not found.is_plain:
        yield from sentences.summary(found)
    pooled = "With the groups pooled, the" if found.source.by else "The"
    yield from _gaps(found, sample.auc_gaps, f"{pooled} difference in AUC", fixed, "")
    if found.is_plain:
        start = "Under the cap, the difference in sensitivity"
        yield from _gaps(found, found.pooled_cap_gaps, start, numbers.points, " percentage points")


def _is_quoted(point: Point) -> bool:
    return bool(point.intervals) and math.isfinite(point.counts.threshold)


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
    sample, source = found.sample, found.source
    if not any(model.interval for model in sample.models):
        yield "There were too few of one class for any interval. We used rocguide."
        return
    yield f"For the AUC we used {INTERVALS[sample.method]}."
    if sample.auc_gaps:
        yield f"AUCs were compared by {TESTS[sample.method]}."
    if found.is_plain and found.pooled_cap_gaps:
        yield "Sensitivities were compared by a paired test that includes the cut-offs' variance."
    if len(sample.pairs) > 1:
        yield f"The p-values are adjusted for {len(sample.pairs)} pairs by Holm's method."
    chosen = {p.chosen for m in found.plain_models for p in found.points(m) if _is_quoted(p)}
    prevalence = found.options.prevalence
    if chosen:
        rates = "sensitivity and specificity" if prevalence else "the rates at a cut-off"
        yield f"For {rates} we used Wilson's interval, widened for very small counts."
    if chosen and prevalence:
        yield "Predictive values and their limits follow from the likelihood ratios by Bayes' rule."
    if "youden" in chosen:
        yield "The rates at Youden's cut-off are optimistic, and their limits were widened for that."
    if "slid" in chosen:
        yield "The rates at a cut-off chosen by eye may be optimistic; their limits ignore that."
    allowed = ["repeated rows from one subject (as in Obuchowski's method)"] * bool(source.cluster)
    allowed += ["sampling weights"] * bool(source.weight)
    how = f"allow for {joined(allowed)}" if allowed else "take the rows as independent"
    yield f"All intervals {how}, and were computed with rocguide."
