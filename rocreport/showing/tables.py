"""The tables of a report. Each is a list of rows, of which the first is the header."""

from itertools import zip_longest

import rocguide as rg
from rocguide.formatting import count, fixed, span
from rocreport.analysis.models import Analysis, Model
from rocreport.analysis.results import Point, Results
from rocreport.phrasing import share, shown, typed_share
from rocreport.showing.sentences import cut_off, p_value, ratio, small, with_interval

Grid = list[list[str]]
RANKING = ["AUC", "95% interval", "AP"]


def _ranking(model: Model | None) -> list[str]:
    if model is None:
        return ["one class", "", ""]
    interval = span(model.interval.low, model.interval.high) if model.interval else "undefined"
    return [fixed(model.auc), interval, small(model.average_precision)]


def models(analysis: Analysis) -> Grid:
    return [["Score", *RANKING], *([shown(m.name), *_ranking(m)] for m in analysis.models)]


def classes(found: Results) -> Grid:
    analysis = found.analysis
    grid = [["Class", "Score", "Rows", *RANKING]]
    for name, score, model in zip(
        found.class_names, found.analysis.cases.scores, analysis.slots, strict=True
    ):
        grid.append(
            [shown(name), shown(score.name), count(model.y.sum() if model else 0), *_ranking(model)]
        )
    return grid + [
        [f"{kind.title()} average", "", "", fixed(auc), "", ""]
        for kind, auc in analysis.averages.items()
    ]


def groups(found: Results, index: int) -> Grid:
    """For one score; with many classes, for their macro average."""
    assert found.source.by
    many = bool(found.source.classes)

    def row(title: str, group: Analysis) -> list[str]:
        if many:
            return [
                title,
                count(group.rows),
                fixed(group.averages["macro"]) if group.averages else "a class is absent",
            ]
        return [
            title,
            f"{count(group.positives)} of {count(group.rows)}",
            *_ranking(group.slots[index]),
        ]

    header = [
        shown(found.source.by),
        *(["Rows", "Macro AUC"] if many else ["Positives", *RANKING]),
    ]
    grid = [header, *(row(shown(name or "(blank)"), group) for name, group in found.groups.items())]
    for _, mean, sd, _ in found.means[index : index + 1]:
        grid.append(["Mean", "", fixed(mean)])
        grid += [] if sd is None else [["SD", "", fixed(sd)]]
    grid.append(row("Pooled", found.analysis))
    return [cells + [""] * (len(header) - len(cells)) for cells in grid]


def _amount(value: float) -> str:
    """A count, or a sum of weights, which may be small."""
    return count(value) if value >= 100 else f"{value:.3g}"


def _measures(point: Point, prevalence: float | None) -> dict[str, str]:
    at, rates = point.counts, point.intervals
    measures = {
        "Cut-off": cut_off(point),
        "Positives caught": f"{_amount(at.tp)} of {_amount(at.tp + at.fn)}",
        "False alarms": f"{_amount(at.fp)} of {_amount(at.fp + at.tn)}",
    }
    where = f" at {typed_share(prevalence)} prevalence" if prevalence else ""
    mix = prevalence or point.model.prevalence
    expected = rg.Confusion(
        at.threshold, mix * at.tpr, (1 - mix) * at.fpr, mix * (1 - at.tpr), (1 - mix) * (1 - at.fpr)
    )
    for title, name, write in (
        ("Sensitivity (recall)", "tpr", share),
        ("Specificity", "specificity", share),
        ("FPR", "fpr", share),
        (f"PPV{where or ' (precision)'}", "precision", share),
        (f"NPV{where}", "npv", share),
        ("LR+", "lr_positive", ratio),
        ("LR−", "lr_negative", ratio),
    ):
        measures[title] = (
            with_interval(getattr(rates, name), write) if rates else write(getattr(expected, name))
        )
    return measures


def points(found: Results, chosen: list[Point]) -> Grid:
    """A column for each of a few models; a row for each of many."""
    titles = found.curves
    columns = [_measures(point, found.options.prevalence) for point in chosen]
    grid = [["Measure", *columns[0]]]
    grid += [
        [titles[point.model], *one.values()] for point, one in zip(chosen, columns, strict=True)
    ]
    if len(chosen) <= 3:
        return [list(row) for row in zip(*grid, strict=True)]
    grid[0][0] = "Curve"
    return [[row[i] for i in (0, 1, 4, 5, 7, 8, 9, 10)] for row in grid]


def comparisons(analysis: Analysis) -> Grid:
    return [["Scores", "AUC difference", "95% interval", "p"]] + [
        [
            f"{shown(a.name)} minus {shown(b.name)}",
            fixed(a.auc - b.auc),
            span(test.low, test.high) if test else "undefined",
            p_value(test).removeprefix("= ") if test else "undefined",
        ]
        for (a, b), test in analysis.comparisons.items()
    ]


def rules(model: Model, prevalence: float | None) -> Grid:
    where = f" at {typed_share(prevalence)}" if prevalence else ""
    grid = [
        [f"Rule for {shown(model.name)}", "Cut-off", "Alerts", "Recall", "FPR", f"Precision{where}"]
    ]
    for rule, at in model.thresholds.items():
        precision = (
            rg.precision_at_prevalence(at.tpr, at.fpr, prevalence) if prevalence else at.precision
        )
        rates = map(share, (at.tpr, at.fpr, precision))
        grid.append([rule, shown(model.written(at.threshold)), _amount(at.tp + at.fp), *rates])
    return grid


def calibration(probable: list[Model]) -> Grid:
    columns = []
    for model in probable:
        assert model.reliability
        columns.append(
            [f"Predicted by {shown(model.name)}", *map(share, model.reliability.predicted)]
        )
        columns.append(["Observed", *map(share, model.reliability.observed)])
    return [list(row) for row in zip_longest(*columns, fillvalue="")]
