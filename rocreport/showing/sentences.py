"""The sentences that open a report: what was taken as what, and the answer."""

from collections.abc import Iterator

from rocguide.formatting import count, fixed
from rocreport.analysis.results import LONGEST_TITLE, Results
from rocreport.analysis.sample import SIGNIFICANT, gap_between
from rocreport.phrasing import counted, joined, listed, quoted, share, short_names, typed_share
from rocreport.showing.numbers import p_value, with_interval

ROLES = {"by": "group", "cluster": "subject", "weight": "weight", "count": "number of cases"}


def opening(found: Results) -> str:
    source, scores = found.source, found.sample.rows.scores
    titles = short_names(found.titles, LONGEST_TITLE)
    parts = [f"{quoted(source.label)} as the truth"]
    if source.classes:
        parts[0] += f", with {count(len(source.classes))} classes"
        parts.append("a score for each class, paired as the table shows")
    elif source.positive:
        positive, negative = listed(source.positive, most=8), listed(source.negative, most=8)
        parts[0] += f" ({positive} positive, {negative} negative)"
    if source.predicted:
        parts.append(f"{quoted(source.predicted)} as the predicted class")
        parts[-1] += "" if source.positive else " (a row is positive when that is right)"
    for lower in (True,) if source.classes else (False, True):
        if names := [f'"{titles[s.name]}"' for s in scores if s.lower == lower]:
            what = (
                "the confidence in it" if source.predicted else "the score" + "s" * bool(names[1:])
            )
            parts.append(f"{joined(names)} as {what}" + " on which low means positive" * lower)
    parts += [
        f"{quoted(column)} as the {role}"
        for option, role in ROLES.items()
        if (column := getattr(source, option))
    ]
    return f"This report takes {', '.join(parts[:-1])}, and {parts[-1]}."


def size(found: Results) -> str:
    sample, source = found.sample, found.source
    text = counted(sample.size, "case" if source.count else "row")
    if not source.classes:
        weighted = " after weighting" if source.weight else ""
        text += f", {count(sample.positives)} of them positive"
        text += f" ({share(sample.prevalence)}{weighted})"
    return text + (f", from {counted(sample.subjects, 'subject')}" if sample.subjects else "")


def changes(found: Results) -> Iterator[str]:
    """All that was done to the rows before they were judged."""
    for reason, rows, by_class in found.source.left_out:
        each = [
            f"{count(some)} {f'of class {quoted(name)}' if found.source.classes else name}"
            for name, some in by_class.items()
            if some or not found.source.classes
        ]
        which = f" ({joined(each)})" if each else ""
        what = counted(rows, "case" if found.source.count else "row")
        yield f"We left out {what}{which} for {reason}."
    yield from found.source.conversions


def answer(found: Results) -> Iterator[str]:
    if found.options.max_fpr is not None and found.curves():
        yield f"With the FPR capped at {typed_share(found.options.max_fpr)}, {_under_cap(found)}"
    if not found.is_plain:
        yield from summary(found)
        return
    best, *others = found.sample.best_first
    name, auc = found.named(best), with_interval(best.auc, best.interval)
    if not others:
        yield (
            f"{name} has an AUC of {auc}. Given one positive and one negative, it puts them in "
            f"the right order {share(best.auc)} of the time, with a tie counted as half."
        )
        return
    second, gap = found.named(others[0]), gap_between(found.sample.auc_gaps, best, others[0])
    lead = f"Its lead of {fixed(best.auc - others[0].auc)} over {second}"
    if best.auc == others[0].auc:
        verdict = f"{second} has the same."
    elif gap is None:
        verdict = f"{lead} cannot be tested on these rows."
    else:
        chance = (
            "is more than chance would explain" if gap.p_value < SIGNIFICANT else "could be chance"
        )
        verdict = f"{lead} {chance} ({p_value(gap)})."
    yield f"{name} has the highest AUC, {auc}. {verdict}"


def summary(found: Results) -> Iterator[str]:
    """Of many groups, or else of many classes."""
    if not found.source.by:
        hardest = min(found.sample.models, key=lambda model: model.auc)
        auc = with_interval(hardest.auc, hardest.interval)
        text = f"The lowest AUC is for {found.named(hardest)}, at {auc}."
        if (mean := found.sample.averages.get("macro")) is not None:
            text = f"The mean AUC of each class against the rest is {fixed(mean)}. {text}"
        yield text
    elif not found.means:
        yield "No group has rows of every class, so none has an AUC."
    for name, mean, _, aucs, _ in found.means:
        whose = "the macro AUC" if found.source.classes else f'the AUC of "{found.titles[name]}"'
        ends = [
            (auc, f'{fixed(auc)} for group "{found.group_titles[g]}"') for g, auc in aucs.items()
        ]
        yield f"Over {counted(len(aucs), 'group')}, {whose} has a mean of {fixed(mean)}." + (
            f" It runs from {min(ends)[1]} to {max(ends)[1]}." if len(aucs) > 1 else ""
        )


def _under_cap(found: Results) -> str:
    """Only rivals on the same rows can win. Groups and classes get a range."""
    titles = found.curves()
    caught = {model: point.counts.tpr for model in titles if (point := found.at_cap(model))}
    best, *others = sorted(caught, key=lambda model: -caught[model])
    rates = {model: f'{share(caught[model])} for "{titles[model]}"' for model in caught}
    if not others:
        return f'"{titles[best]}" catches {share(caught[best])} of the positives.'
    if not found.is_plain:
        return f"the share of positives caught runs from {rates[others[-1]]} to {rates[best]}."
    gaps = {other: gap_between(found.pooled_cap_gaps, best, other) for other in others}
    close = [other for other, gap in gaps.items() if not gap or gap.p_value >= SIGNIFICANT]
    rival = (close or others)[0]
    test = f" ({p_value(gap)})" if (gap := gaps[rival]) else ""
    start = (
        f"it is too close to call: {found.named(best)}"
        if close
        else f"{found.named(best)} wins: it"
    )
    return f"{start} catches {share(caught[best])} of the positives, against {rates[rival]}{test}."
