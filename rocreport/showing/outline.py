"""What a report says, and in what order: written once for the terminal, the page and the file."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rocreport.analysis.results import Results
from rocreport.analysis.warnings import cautions, doubts
from rocreport.limits import MOST_RESAMPLED_ROWS
from rocreport.phrasing import joined, quoted, typed_share
from rocreport.questions import Caution
from rocreport.showing import plots, sentences, tables


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str
    style: str = ""  # answer, remark or methods
    page: str = ""  # where the guide explains it


class Grid(NamedTuple):
    rows: tables.Grid


class Plot(NamedTuple):
    draw: Callable[[], Element]


class Folded(NamedTuple):
    title: str
    blocks: "list[Block]"


Block = Heading | Text | Caution | Grid | Plot | Folded


def lead(found: Results) -> Iterator[Block]:
    """All that comes before the ROC plot."""
    source, analysis = found.source, found.analysis
    yield Text(sentences.opening(found))
    yield from doubts(found)
    yield Text(
        " ".join(
            [f"It uses {sentences.size(found)}.", *found.source.conversions, *found.source.notes]
        ),
        "remark",
    )
    first, *more = sentences.answer(found)
    yield from (Text(first, "answer"), *map(Text, more))
    if source.by:
        for index, score in enumerate(
            analysis.cases.scores[:1] if source.classes else analysis.cases.scores
        ):
            if len(analysis.cases.scores) > 1 and not source.classes:
                yield Heading(f"Score {quoted(score.name)}")
            yield Grid(tables.groups(found, index))
    if source.classes:
        yield Grid(tables.classes(found))
        yield Text(
            "The macro average counts the classes equally, and the weighted one by their size. "
            "The micro average ranks every score of every class together.",
            "remark",
            "multiclass/",
        )
    elif not source.by:
        yield Grid(tables.models(analysis))
    baseline = (
        f" and an average precision (AP) of {sentences.small(analysis.prevalence)}"
        if found.is_plain
        else ""
    )
    text = f"Chance gives an AUC of 0.5{baseline}. The interval is {sentences.INTERVAL}."
    yield Text(text, "remark", "uncertainty/")
    yield from cautions(found)


def rest(found: Results) -> Iterator[Block]:
    """All that comes after it."""
    yield from _cut_offs(found)
    yield Heading("Methods, to paste into a paper")
    yield Text(sentences.methods(found), "methods")
    if found.analysis.comparisons:
        text = (
            "The paired test compares these fitted models, not their algorithms. "
            "Of many comparisons, some will give a small p by chance."
        )
        title = "Differences in AUC" + ("" if found.is_plain else ", with the groups pooled")
        yield Folded(
            title, [Grid(tables.comparisons(found.analysis)), Text(text, "remark", "comparing/")]
        )
    if found.is_plain:
        yield from _details(found)


def _cut_offs(found: Results) -> Iterator[Block]:
    models, cap = list(found.curves), found.options.max_fpr
    chosen = [point for model in models if (point := found.at_chosen(model))]
    capped = [point for model in models if (point := found.at_cap(model))]
    if chosen:
        yield from (Heading("At your cut-off"), Grid(tables.points(found, chosen)))
    if capped and cap is not None:
        yield Heading(f"With the FPR capped at {typed_share(cap)}")
        yield Grid(tables.points(found, capped))
    if found.is_plain:
        suggested = [] if chosen or capped else list(map(found.at_youden, models))
        if suggested:
            yield from (Heading("At a suggested cut-off"), Grid(tables.points(found, suggested)))
    elif not (chosen or capped):
        return
    yield _about_measures(found)
    if found.is_plain:
        yield from _about_youden(found, shown_above=not (chosen or capped))


def _about_measures(found: Results) -> Text:
    mix = "the prevalence that you gave" if found.options.prevalence else "this file's prevalence"
    weighted = " Counts are sums of weights." if found.source.weight else ""
    return Text(
        "Brackets hold 95% intervals. PPV is the share of flagged cases that are positive, and "
        f"NPV the share of the others that are negative, both at {mix}. A flag multiplies a case's "
        f"odds by the likelihood ratio LR+, and no flag by LR−.{weighted}",
        "remark",
        "thresholds/#patient",
    )


def _about_youden(found: Results, *, shown_above: bool) -> Iterator[Block]:
    models = found.analysis.models
    each = joined(f"{sentences.youden(m)} for {quoted(m.name)}" for m in models)
    start = "The suggestion is Youden's: it" if shown_above else "Youden's cut-off"
    yield Text(f"{start} gives the largest sum of sensitivity and specificity. It is {each}.")
    how = ""
    if found.analysis.rows * len(models) > MOST_RESAMPLED_ROWS:
        how = "This file is too large to bootstrap an interval for it. "
    text = (
        f"{how}A cut-off that was picked on these rows is likely to do worse on new ones than the "
        "table says. Choose it on validation rows, and report on test rows."
    )
    yield Text(text, "remark", "thresholds/#cut-off-interval")


def _details(found: Results) -> Iterator[Block]:
    models = found.analysis.models
    yield Folded(
        "Other cut-offs", [Grid(tables.rules(m, found.options.prevalence)) for m in models]
    )
    yield Folded("Precision-recall curves", [Plot(partial(plots.precision_recall, found))])
    if probable := [model for model in models if model.reliability]:
        text = (
            "These scores lie between 0 and 1. If they are meant as probabilities, predicted and "
            "observed should agree in each group of rows."
        )
        yield Folded(
            "Calibration",
            [
                Text(text, "remark", "calibration/"),
                Plot(partial(plots.calibration, found)),
                Grid(tables.calibration(probable)),
            ],
        )
