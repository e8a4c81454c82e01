"""The tables of a report. Each is a list of rows, of which the first is the header."""

from collections.abc import Callable
from itertools import zip_longest

from rocguide import Confusion
from rocguide.formatting import count, fixed, span
from rocreport.analysis.model import Model, at_prevalence
from rocreport.analysis.results import LONGEST_TITLE, Point, Results
from rocreport.analysis.sample import Gaps, Sample
from rocreport.phrasing import share, short_names, shown, typed_share
from rocreport.showing.numbers import amount, area, cut_off, p_value, ratio, with_limits

Cells = list[list[str]]
RANKING = ["AUC", "95% interval", "AP"]


def _ranking(model: Model | None) -> list[str]:
    if model is None:
        return ["one class", "", ""]
    interval = span(model.interval.low, model.interval.high) if model.interval else "undefined"
    return [fixed(model.auc), interval, area(model.average_precision)]


def models(found: Results) -> Cells:
    return [["Score", *RANKING], *([title, *_ranking(m)] for m, title in found.curves().items())]


def classes(found: Results) -> Cells:
    sample, cells = found.sample, [["Class", "Score", "Rows", *RANKING]]
    names = (
        short_names(one, LONGEST_TITLE).values() for one in (found.source.classes, found.titles)
    )
    for *titles, model in zip(*names, sample.slots, strict=True):
        cells.append([*titles, count(model.y.sum() if model else 0), *_ranking(model)])
    return cells + [
        [f"{kind.title()} average", "", "", fixed(auc), "", ""]
        for kind, auc in sample.averages.items()
    ]


def groups(found: Results, index: int) -> Cells:
    """For one score; with many classes, for their macro average."""

    def row(group: Sample) -> list[str]:
        if found.source.classes:
            macro = fixed(group.averages["macro"]) if group.averages else "a class is absent"
            return [count(group.size), macro]
        return [f"{count(group.positives)} of {count(group.size)}", *_ranking(group.slots[index])]

    header = ["Rows", "Macro AUC"] if found.source.classes else ["Positives", *RANKING]
    cells = [[shown(found.source.by or ""), *header]]
    cells += [[found.group_titles[name], *row(group)] for name, group in found.groups.items()]
    for one in found.means[index : index + 1]:
        cells.append(["Mean", "", fixed(one.mean)])
        cells += [] if one.sd is None else [["SD", "", fixed(one.sd)]]
    cells.append(["Pooled", *row(found.sample)])
    return [one + [""] * (len(cells[0]) - len(one)) for one in cells]


def _where_used(at: Confusion, prevalence: float | None) -> Confusion:
    return at_prevalence(at.tpr, at.fpr, prevalence) if prevalence else at


def _measures(point: Point, prevalence: float | None) -> dict[str, str]:
    at, rates = point.counts, point.intervals
    measures = {
        "Cut-off": cut_off(point),
        "Positives caught": f"{amount(at.tp)} of {amount(at.tp + at.fn)}",
        "False alarms": f"{amount(at.fp)} of {amount(at.fp + at.tn)}",
    }
    where = f" at {typed_share(prevalence)} prevalence" if prevalence else ""
    for title, name, write in (
        ("Sensitivity (recall)", "tpr", share),
        ("Specificity", "specificity", share),
        ("FPR", "fpr", share),
        (f"PPV{where or ' (precision)'}", "precision", share),
        (f"NPV{where}", "npv", share),
        ("LR+", "lr_positive", ratio),
        ("LR−", "lr_negative", ratio),
    ):
        value = getattr(rates or _where_used(at, prevalence), name)
        measures[title] = with_limits(value, write) if rates else write(value)
    return measures


def points(found: Results, chosen: list[Point]) -> Cells:
    """A column for each of a few models; a row for each of many."""
    titles, columns = found.curves(), [_measures(one, found.options.prevalence) for one in chosen]
    cells = [["Measure" if len(chosen) <= 3 else "Curve", *columns[0]]]
    cells += [[titles[p.model], *one.values()] for p, one in zip(chosen, columns, strict=True)]
    if len(chosen) <= 3:
        return [list(row) for row in zip(*cells, strict=True)]
    return [[row[i] for i in (0, 1, 4, 5, 7, 8, 9, 10)] for row in cells]


def differences(found: Results, gaps: Gaps, title: str, write: Callable[[float], str]) -> Cells:
    pairs = found.sample.pairs
    cells = [["Scores", title, "95% interval", "Adjusted p" if len(pairs) > 1 else "p"]]
    for a, b in pairs:
        cells.append([f"{found.titles[a.name]} minus {found.titles[b.name]}"])
        if gap := gaps.get((a, b)):
            limits = f"{write(gap.low)} to {write(gap.high)}"
            cells[-1] += [write(gap.difference), limits, p_value(gap).lstrip("p= ")]
        else:
            cells[-1] += ["cannot be tested", "", ""]
    return cells


def rules(found: Results, model: Model) -> Cells:
    mix = found.options.prevalence
    precision = f"Precision at {typed_share(mix)}" if mix else "Precision"
    cells = [
        [f"Rule for {found.titles[model.name]}", "Cut-off", "Alerts", "Recall", "FPR", precision]
    ]
    for rule, at in model.thresholds.items():
        rates = map(share, (at.tpr, at.fpr, _where_used(at, mix).precision))
        cells.append([rule, shown(model.written(at.threshold)), amount(at.tp + at.fp), *rates])
    return cells


def calibration(found: Results, probable: list[Model]) -> Cells:
    columns = []
    for model in probable:
        curve = model.reliability
        columns.append([f"Predicted by {found.titles[model.name]}", *map(share, curve.predicted)])
        columns.append(["Observed", *map(share, curve.observed)])
    return [list(row) for row in zip_longest(*columns, fillvalue="")]
