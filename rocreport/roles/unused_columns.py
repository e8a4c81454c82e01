"""Columns that seem to have a role that nobody gave them."""

import re
from collections.abc import Iterator

import numpy as np

from rocreport import name_hints
from rocreport.cells import is_missing
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Caution, Question
from rocreport.roles import value_hints
from rocreport.roles.assigned import Roles
from rocreport.roles.scores import is_batch, is_weight
from rocreport.table import Column, Table

CODE = re.compile(r"\D{0,20}\d+")  # such as P017


def find(table: Table, options: Options, roles: Roles) -> Iterator[Caution]:
    if roles.positive and not roles.predicted:
        yield from _confidences(table, options, roles)
    unused, truth = roles.unused(table), roles.truth
    batches = [c for c in unused if is_batch(c, truth) or _shifts_the_auc(c, roles)]
    batches = [c for c in batches if not name_hints.suggests_occasion(c.name)]
    # Any other even split may be one of visits, so it does not explain a repeated id.
    group = roles.by or next((c for c in batches if name_hints.suggests_batch(c.name)), None)
    if roles.weight and name_hints.suggests_count(roles.weight.name):
        text = (
            f"Column {quoted(roles.weight.name)} was taken as a sampling weight, so each row is one "
            "case. If it counts separate cases, the AUC is right but the intervals are too wide. "
            "For those, repeat each row that many times."
        )
        yield Caution("Counts", text, "uncertainty/#weights")
    for column in unused:
        name = quoted(column.name)
        as_score = []
        if value_hints.holds_numbers(column) and not (
            roles.classes or value_hints.is_identifier(column)
        ):
            scores = [score.name for score in [*roles.scores, column]]
            as_score = [Answer(f"{name} is a score", {"score": scores})]
        if not roles.weight and is_weight(column, truth):
            text = f"Column {name} looks like a weight, but every row counts once here."
            answer = Answer(f"Weight the rows by {name}", {"weight": column.name})
            yield Caution("Weights", text, "uncertainty/#weights", [answer, *as_score])
        elif not roles.by and column in batches:
            text = (
                f"Column {name} seems to split the rows into models, folds or groups. They are "
                "pooled here, and a pooled AUC can differ from every one of theirs."
            )
            answer = Answer(f"Give a result for each {name}", {"by": column.name})
            yield Caution("Pooled rows", text, "validation/#folds", [answer])
        elif not roles.cluster and column not in batches and _is_subject(column, truth, group):
            text = (
                f"Values repeat in column {name}. If those rows come from one subject, they "
                "are not independent, and the intervals here are too narrow."
            )
            answer = Answer(f"{name} is the subject", {"cluster": column.name})
            yield Caution("Repeated subjects", text, "uncertainty/#clusters", [answer])


def _is_subject(column: Column, truth: Column, group: Column | None) -> bool:
    numeric = value_hints.holds_numbers(column)
    if column.is_unnamed or (
        numeric
        and not value_hints.whole_numbers(column)
        and not name_hints.suggests_subject(column.name)
    ):
        return False
    cells, subjects = column.sample.exact
    known = ~np.array(list(map(is_missing, cells)))[subjects]
    # Each model in a stacked file scores the same cases, which is no repeat.
    groups = group.sample.coded.codes if group else np.zeros_like(subjects)
    distinct = len(np.unique((groups.astype(np.int64) * len(cells) + subjects)[known]))
    if len(cells) < 3 or distinct == known.sum() or name_hints.suggests_prediction(column.name):
        return False
    coded = not numeric and len(cells) >= 8 and all(map(CODE.fullmatch, column.examples))
    if name_hints.suggests_subject(column.name) or coded:
        return True
    return len(cells) > 2 * len(truth.counts) and value_hints.repeats_with_one_label(column, truth)


def _shifts_the_auc(column: Column, roles: Roles) -> bool:
    """Whether the AUC within these groups is plainly not the pooled one."""
    if not roles.positive or roles.predicted or len(column.labels) < 2:
        return False
    if value_hints.holds_numbers(column) or _could_be_predictions(column, roles):
        return False
    score, groups = roles.scores[0], value_hints.class_codes(column)
    if value_hints.fit(column, [score]).z < 3 or value_hints.is_cut_from(column, score):
        return False
    y = roles.truth.sample.coded.rows_with(roles.positive).astype(int)
    within, weights = [], []
    for group in np.unique(groups):
        if min(np.bincount(y[groups == group], minlength=2)) >= 5:
            aucs, errors = value_hints.class_aucs(
                np.where(groups == group, y, -1), score.sample.numbers
            )
            within.append(aucs[1])
            weights.append(errors[1] ** -2)
    pooled = value_hints.class_aucs(y, score.sample.numbers)[0][1]
    return len(within) > 1 and abs(np.average(within, weights=weights) - pooled) > 0.05


def _could_be_predictions(column: Column, roles: Roles) -> bool:
    sides = (
        [roles.predictions_of(column, side) for side in (roles.positive, roles.negative)]
        if column.labels
        else []
    )
    return (
        bool(sides)
        and all(sides)
        and 2 * sum(column.labels[x] for side in sides for x in side) > column.size
    )


def _confidences(table: Table, options: Options, roles: Roles) -> Iterator[Caution]:
    """A score may be the confidence in whichever class was predicted, and not in the positive one."""
    truth = roles.truth
    if name_hints.suggests_correct(truth.name):  # then that is just the score to judge
        return
    y = truth.sample.coded.rows_with(roles.positive).astype(int)
    predictions = [c for c in roles.unused(table) + roles.scores if _could_be_predictions(c, roles)]
    graded = [score for score in roles.scores if score not in predictions]
    predictions = [c for c in predictions if not name_hints.suggests_trait(c.name)]
    for score in graded:
        name, values, (low, high) = (
            quoted(score.name),
            score.sample.numbers,
            value_hints.span_of(score),
        )
        alone, named = len(graded) == 1, name_hints.suggests_confidence(score.name)
        from_half = 0.5 <= low < high <= 1 or (
            50 <= low < high <= 100 and (named or name_hints.suggests_score(score.name))
        )
        gains = {}
        for column in predictions:
            if not value_hints.is_cut_from(column, score):
                says_yes = column.sample.coded.rows_with(
                    roles.predictions_of(column, roles.positive)
                )
                signed = np.where(says_yes, 1, -1) * (values - low + 1)
                raw, turned = (value_hints.class_aucs(y, one)[0][1] for one in (values, signed))
                gains[column] = turned - raw
        bar = 0 if from_half else 0.05 if named else 0.15 if alone else 1
        found = [
            c
            for c, gain in gains.items()
            if gain > bar or (from_half and name_hints.suggests_prediction(c.name))
        ]
        if found and score not in roles.lower:
            found.sort(
                key=lambda column: (not name_hints.suggests_prediction(column.name), -gains[column])
            )
            sources = [found[0], *[truth] * _may_be_swapped(found[0], options)]
            text = (
                f"{name} looks like the confidence in the class that "
                f"{listed((c.name for c in sources), 'or')} names. "
                "Read as a score for the positive class, it would give a wrong AUC."
            )
            answers = [one for c in found for one in _confidence_in(c, score, options, roles)]
            is_the_score = alone or name_hints.suggests_score(score.name)
            if from_half and is_the_score and options.score is None and gains[found[0]] > 0.15:
                raise Question(
                    text,
                    [*answers, Answer("It is for the positive class", {"score": [score.name]})],
                )
            yield Caution("Confidence of the winner", text, "report/#roles", answers)
        elif from_half and (named or alone) and table.columns[0].size >= 20 and not gains:
            text = (
                f"{name} never falls below one half. If it is the confidence in the predicted "
                "class, this AUC is wrong: add a column that names that class."
            )
            yield Caution("Confidence of the winner", text, "report/#roles")


def _may_be_swapped(predicted: Column, options: Options) -> bool:
    """No value shows which of two columns of labels is the model's. Only a name or the reader can."""
    return options.label is None and not name_hints.suggests_prediction(predicted.name)


def _confidence_in(column: Column, score: Column, options: Options, roles: Roles) -> list[Answer]:
    changes = {"predicted": column.name, "score": [score.name]}
    if not _may_be_swapped(column, options):
        return [Answer(f"It is the confidence in {quoted(column.name)}", changes)]
    return [
        Answer(
            f"{quoted(said.name)} is the model's answer, and {quoted(true.name)} is the truth",
            changes | {"label": true.name, "predicted": said.name},
        )
        for said, true in ((column, roles.truth), (roles.truth, column))
    ]
