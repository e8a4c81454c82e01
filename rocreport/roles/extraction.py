"""The columns that have a role, as arrays. Every unusable cell is asked about, and then counted."""

from dataclasses import replace

import numpy as np

from rocguide.inputs import Array, Floats, InputError
from rocreport.cells import POSITIVE_OF, is_missing, is_number
from rocreport.limits import MOST_COUNTED, MOST_GROUPS
from rocreport.options import Options
from rocreport.phrasing import counted, joined, listed, quoted
from rocreport.questions import Answer, Question
from rocreport.roles import numbers
from rocreport.roles.assigned import OPTIONAL, Roles
from rocreport.rows import LeftOut, Rows, Score, Source
from rocreport.table import Column


def extract(roles: Roles, options: Options) -> Rows:
    table, done = roles.table, list(roles.table.conversions)
    classes, (scores, coded) = _classes(roles), _scores(roles, options, done)
    usable = {roles.truth: classes >= 0}
    usable |= {c: np.isfinite(score.values) for c, score in zip(roles.scores, scores, strict=True)}
    if roles.predicted:
        usable[roles.predicted] = roles.predicted.coded.rows_with(
            roles.says or roles.predicted.counts
        )
    weights = subjects = groups = None
    counts: Array | None = None
    if roles.weight:
        weights = numbers.read_numbers(table, roles.weight, options)
        usable[roles.weight] = np.isfinite(weights) & (weights >= 0)
    if roles.count:
        counts = numbers.read_numbers(table, roles.count, options)
        usable[roles.count] = np.isfinite(counts) & (counts >= 0) & (counts == counts.round())
        counts = _counts(np.where(usable[roles.count], counts, 1), roles.count)
    if roles.cluster:
        ids, subjects = roles.cluster.exact
        usable[roles.cluster] = roles.cluster.exact.rows_with({x for x in ids if not is_missing(x)})
    if roles.by:
        usable[roles.by], groups = _named_groups(roles.by, options), roles.by.exact.codes

    kept = np.ones(len(classes), bool) if counts is None else counts > 0
    left_out = list(table.left_out)

    def leave_out(rows: Array, reason: str) -> None:
        if (rows := rows & kept).any():
            left_out.append(_left_out(reason, rows, classes, counts, roles))
            kept[rows] = False

    if options.positive and options.negative and roles.positive:
        used = roles.positive + roles.negative
        others = [cell for label, cell in roles.truth.coded.spellings.items() if label not in used]
        leave_out(classes < 0, f"another label ({listed(others or [''], most=5)})")
    leave_out(coded, "a code for a missing score")
    bad = ~np.logical_and.reduce(list(usable.values())) & kept
    can_drop = bad.any() and len(np.unique(classes[kept & ~bad])) > 1
    if bad.any() and not (can_drop and options.drop_missing):
        loss = _left_out("", bad, classes, counts, roles) if can_drop else None
        raise _unusable(
            {column: ~fine & kept for column, fine in usable.items()}, loss, roles, options
        )
    leave_out(bad, "a missing or unreadable cell")
    if weights is not None:
        leave_out(weights == 0, "a weight of 0")

    rows = Rows(_source(roles, left_out, done), classes, scores, weights, subjects, groups)
    rows = rows if kept.all() else rows.where(kept)
    _require_two_classes(rows, roles)
    if not roles.says:
        pairs = zip(rows.scores, roles.scores, strict=True)
        rows = replace(rows, scores=[numbers.exactly(*pair, kept) for pair in pairs])
    return rows if counts is None else rows.where(np.repeat(np.arange(kept.sum()), counts[kept]))


def _classes(roles: Roles) -> Array:
    """Each row's class, or -1."""
    spellings, codes = roles.truth.coded
    if roles.predicted and not roles.positive:
        code_of = {label: code for code, label in enumerate(spellings)}
        said, said_codes = roles.predicted.coded
        answers = np.array([code_of.get(label, -1) for label in said])[said_codes]
        return np.where(roles.truth.coded.rows_with(roles.labels), answers == codes, -1)
    class_of = {label: index for index, label in enumerate(roles.classes)}
    class_of |= dict.fromkeys(roles.positive, 1) | dict.fromkeys(roles.negative, 0)
    return np.array([class_of.get(label, -1) for label in spellings], np.int16)[codes]


def _scores(roles: Roles, options: Options, done: list[str]) -> tuple[list[Score], Array]:
    """With the rows on which any of them holds a code for a missing value."""
    scores, coded = [], np.zeros(roles.truth.size, bool)
    for column in roles.scores:
        score, its_coded = numbers.read_score(roles.table, column, options, done)
        if column in roles.lower:
            score = Score(
                score.name, -score.values, True, {-at: x for at, x in score.limits.items()}
            )
        if roles.predicted and roles.positive:
            yes = [label for label, is_positive in roles.says.items() if is_positive]
            score = numbers.for_positive(score, roles.predicted.coded.rows_with(yes), done)
        scores.append(score)
        coded |= its_coded
    return scores, coded


def _counts(counts: Floats, column: Column) -> Array:
    if counts.max() > MOST_COUNTED or counts.sum() > MOST_COUNTED:
        raise InputError(
            f"Column {quoted(column.name)} counts over {MOST_COUNTED:,} cases, the limit."
        )
    return counts.astype(int)


def _named_groups(column: Column, options: Options) -> Array:
    """The rows that have a group. `none` is one, and `NA` is if the reader says so."""
    names = column.exact.spellings
    if len(names) > MOST_GROUPS:
        raise Question(
            f"Column {quoted(column.name)} has {len(names):,} groups, and a report takes up to "
            f"{MOST_GROUPS:,}.",
            [Answer("They are subjects, not groups", {"by": None, "cluster": column.name})],
        )
    absent = {
        x
        for x in names
        if is_missing(x) and x.casefold() != "none" and not (x and options.no_codes)
    }
    return ~column.exact.rows_with(absent)


def _left_out(
    reason: str, rows: Array, classes: Array, counts: Array | None, roles: Roles
) -> LeftOut:
    names = roles.truth.written(roles.classes) or ["negative", "positive"]
    sizes = np.bincount(classes[rows] + 1, None if counts is None else counts[rows], len(names) + 1)
    by_class = list(zip(names, map(int, sizes[1:]), strict=True))
    known = dict(by_class if roles.classes else by_class[::-1]) if sizes[1:].any() else {}
    return LeftOut(reason, int(sizes.sum()), known)


def _unusable(
    bad: dict[Column, Array], loss: LeftOut | None, roles: Roles, options: Options
) -> Question:
    """About the first such cell; or, if dropping them leaves no two classes, the worst column's."""
    faulty = [column for column, rows in bad.items() if rows.any()]
    column = min(faulty, key=lambda c: bad[c].argmax() if loss else -bad[c].sum())
    row = int(bad[column].argmax())
    cell, name = column.cell(row), quoted(column.name)
    wanted = {
        roles.truth: "a class that has a score" if roles.classes else "one of the two labels",
        roles.predicted: "one of the true labels",
        roles.weight: "a weight of 0 or more",
        roles.count: "a whole number of cases",
    }.get(column, "a finite number written like the others")
    what = f"{quoted(cell)} is not {wanted}"
    if is_missing(cell):
        what = "the value is missing" + (f" (it reads {quoted(cell)})" if cell else "")
    advice, answers = "Without such rows, two classes are not left.", []
    if loss:
        rows = "that row" if loss.rows == 1 else f"the {loss.rows:,} rows with such a cell"
        sizes = [
            f"{n:,} {quoted(x) if roles.classes else x}" for x, n in loss.by_class.items() if n
        ]
        advice = f"Mend the file, or drop {rows}{f' ({joined(sizes[:8])})' if sizes else ''}."
        answers.append(Answer(f"Drop {rows}", {"drop_missing": True}))
    if column is roles.by and not cell:
        advice = f"If a blank means the group above, as merged cells leave it, fill it in. {advice}"
    elif column is roles.by:
        answers.append(
            Answer(f"{quoted(cell)} is a group", {"missing": [*options.missing, "none"]})
        )
    elif column is roles.truth and roles.positive and cell.casefold() == "none":
        sides = column.written(roles.positive), column.written([*roles.negative, "none"])
        answers.append(
            Answer(f"{quoted(cell)} is negative", {"positive": sides[0], "negative": sides[1]})
        )
    elif column in roles.scores and cell.startswith("["):
        advice = "It is a list. Put each class's score in a column of its own."
    elif column in roles.scores and options.decimal and is_number(cell):
        answers.append(Answer("Work out the decimal mark", {"decimal": None}))
    if column in roles.scores and len(roles.scores) > 1 and not roles.classes:
        others = ([c.name for c in some if c is not column] for some in (roles.scores, roles.lower))
        answers.append(
            Answer(f"Do without {name}", dict(zip(("score", "lower"), others, strict=True)))
        )
    for role in (role for role in OPTIONAL if getattr(roles, role) is column):
        answers.append(
            Answer(f"Do without {name}", {role: None, "ignore": [*options.ignore, column.name]})
        )
    return Question(f"{roles.table.place(column, row)}: {what}. {advice}", answers)


def _source(roles: Roles, left_out: list[LeftOut], conversions: list[str]) -> Source:
    truth, first = roles.truth, next(iter(roles.positive), "")
    is_standard = frozenset(roles.positive + roles.negative) in POSITIVE_OF or is_number(first)
    unused = [column.name for column in roles.free + roles.ignore]
    return Source(
        truth.name,
        truth.written(roles.positive),
        truth.written(roles.negative),
        truth.written(roles.classes),
        standard_positive=(first if is_standard else truth.coded.spellings.get(first)) or None,
        **{role: column.name for role in OPTIONAL if (column := getattr(roles, role))},
        groups=list(roles.by.exact.spellings) if roles.by else [],
        left_out=left_out,
        conversions=conversions,
        notes=roles.table.notes
        + ([f"Columns not used: {listed(unused, most=8)}."] if unused else []),
        warnings=roles.warnings,
    )


def _require_two_classes(rows: Rows, roles: Roles) -> None:
    if len(rows.classes) and rows.classes.min() < rows.classes.max():
        return
    if roles.predicted and not roles.positive and len(rows.classes):
        raise InputError(
            f"Column {quoted(roles.predicted.name)} is {'right' if rows.classes[0] else 'wrong'} on "
            "every row, so there is nothing for a confidence to tell apart. Check that it spells "
            "the labels as the truth does."
        )
    raise InputError(
        f"After leaving out {counted(rows.source.dropped, 'row')}, there are no longer two "
        "classes. Check the columns for missing or unreadable cells."
    )
