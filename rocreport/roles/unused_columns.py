"""Columns that nobody gave a role, but that would change the result if they had one."""

import re

import numpy as np

from rocreport import name_hints as names
from rocreport.limits import MOST_GROUPS
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Caution, Question
from rocreport.roles import stacking
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.table import Column

CODE = re.compile(r"\D{1,20}\d+")  # such as P017
SIZES = ("count", "weight")
SEEMS = {
    "count": "may say how many cases each line stands for. Without it, each line is one case.",
    "weight": "looks like a weight. Without it, every row counts once.",
    "by": "seems to split the rows into models, runs or sets. Pooled, their scores would be mixed.",
    "cluster": "has values that repeat. Rows from one subject are not independent, and intervals "
    "that take them so are too narrow.",
}
ANSWERS = {
    "count": "Each line stands for {} cases",
    "weight": "Weight the rows by {}",
    "by": "Give a result for each {}",
    "cluster": "{} is the subject",
}


def ask(roles: Roles, options: Options) -> None:
    seeming = {column: seeming_role(column, roles) for column in roles.free}
    splits = [
        column
        for column, role in seeming.items()
        if role in ("by", "fold") and (not roles.by or stacking.splits_further(column, [roles.by]))
    ]
    stacks = [column for column in splits if seeming[column] == "by"]
    if sure := [c for c in stacks if names.suggests_batch(c.name) or stacking.is_setting(c, roles)]:
        raise _about_stacks(sure, stacks, roles, options)
    for column, role in seeming.items():
        if role in SIZES and not (roles.count or roles.weight):
            raise _question(column, role, roles, options)
        if role == "cluster" and not roles.cluster and values.repeats(column, roles.by):
            raise _question(column, role, roles, options)
    # Visits look like stacked models, so a group that only its values suggest is asked about last.
    if stacks:
        raise _about_stacks(stacks, stacks, roles, options)
    _ask_about_copies(roles, options)
    for column in splits if not roles.by else ():
        text = (
            f"The rows come from the folds in column {quoted(column.name)}. They are pooled "
            "here, and a pooled AUC can differ from the mean of the folds."
        )
        answers = [_answer("by", column)]
        roles.warnings.append(Caution("Pooled rows", text, "validation/#folds", answers))


def _about_stacks(
    likely: list[Column], stacks: list[Column], roles: Roles, options: Options
) -> Question:
    """A grid has a column for each thing that it varies, and a group is one value of each."""
    first = max(likely, key=lambda column: len(column.exact.spellings))
    needed = [roles.by, first] if roles.by else [first]
    for column in stacks:
        if stacking.splits_further(column, needed):
            needed.append(column)
    answers = [_answer("by", *needed)]
    if len(needed) > 1 and (not roles.by or _is_fold(roles.by)):
        answers.append(_answer("by", first))
    answers.append(_no_role(options, *(stacks if len(needed) == 1 else [first])))
    return Question(f"Column {quoted(first.name)} {SEEMS['by']}", answers)


def _ask_about_copies(roles: Roles, options: Options) -> None:
    """Where no column tells the models apart, the order of the truth may still show them."""
    is_said = options.by or roles.cluster or any(seeming_role(c, roles) for c in roles.ignore)
    if not is_said and (copies := stacking.copies(roles.truth)) > 1:
        raise Question(
            f"Column {quoted(roles.truth.name)} runs through the same labels {copies:,} times, as "
            "if the cases were stacked once for each model or setting. If so, add a column that "
            "names each, and group by it.",
            [Answer("They are different cases", {"by": stacking.POOLED})],
        )


def _answer(role: str, *columns: Column) -> Answer:
    found = [column.name for column in columns]
    return Answer(ANSWERS[role].format(listed(found)), {role: "+".join(found)})


def _no_role(options: Options, *columns: Column) -> Answer:
    found = [column.name for column in columns]
    title = f"{listed(found)} {'have' if found[1:] else 'has'} no role"
    return Answer(title, {"ignore": [*options.ignore, *found]})


def _question(column: Column, role: str, roles: Roles, options: Options) -> Question:
    name, answers = quoted(column.name), [_answer(role, column)]
    if role == "count" or (role == "weight" and not values.has_fractions(column)):
        answers.append(_answer("weight" if role == "count" else "count", column))
    if role == "cluster" and not roles.by:  # or each model scores the same cases
        splits = [c for c in roles.free if c is not column and len(c.labels) > 1]
        answers += [_answer("by", c) for c in splits[:10] if not values.repeats(column, c)]
    answers.append(_no_role(options, column))
    if role in SIZES and not roles.classes:
        scores = [score.name for score in [*roles.scores, column]]
        answers.append(Answer(f"{name} is a score", {"score": scores}))
    return Question(f"Column {name} {SEEMS[role]}", answers)


def seeming_role(column: Column, roles: Roles) -> str:
    """What its name or its values say that it is: a key of `SEEMS`, a fold, or nothing."""
    name, truth = column.name, roles.truth
    if names.suggests_case_number(name):
        return "cluster"
    if not _is_fold(column) and stacking.is_setting(column, roles):
        return "by"
    if len(set(column.examples)) < 2 and not names.suggests_count(name):
        return ""
    if column.is_unnamed or names.suggests_counter(name) or names.suggests_score(name):
        return ""
    numbers = values.finite(column) if values.holds_numbers(column) else np.empty(0)
    fractions = np.any(numbers % 1)
    if len(numbers) and numbers.min() >= 0 and not values.is_identifier(column):
        if numbers.max() > 1 and (names.suggests_count(name) or _tallies(column, roles)):
            return "weight" if fractions else "count"
        if names.suggests_weight(name) or _follows_the_sampling(column, truth):
            return "weight"
    splits = not fractions and len(set(column.examples)) <= min(MOST_GROUPS, column.size / 2)
    if splits and _is_fold(column):
        return "fold"
    # A column called `model` may hold that model's ratings.
    is_rating = len(numbers) and names.suggests_model(name) and values.fit(truth, [column]) > 3
    if splits and not is_rating and names.suggests_batch(name):
        return "by"
    may_be_visit = roles.cluster or names.suggests_trait(name)
    if not may_be_visit and stacking.holds_the_same_cases(column, truth):
        return "by"
    if fractions:
        return ""
    is_coded = len(set(column.examples)) >= 8 and all(map(CODE.fullmatch, column.examples))
    if names.suggests_subject(name) or is_coded:
        return "cluster"
    # A very good score also gives rows of one value one label.
    is_score = len(numbers) and np.any(np.diff(numbers) < 0) and values.is_cut_from(truth, [column])
    return "cluster" if not is_score and values.repeats_with_one_label(column, truth) else ""


def _is_fold(column: Column) -> bool:
    is_numbered = column.cell(0).lower().startswith(("fold", "bootstrap", "resample"))
    return names.suggests_fold(column.name) or is_numbered


def _tallies(column: Column, roles: Roles) -> bool:
    """Whether the table has just one line for each label and rating, as a table of counts does."""
    truth, others = roles.truth, [c for c in roles.table.columns if c not in (column, roles.truth)]
    if len(others) != 1 or values.has_fractions(column) or not values.holds_numbers(others[0]):
        return False
    is_grid = 4 <= 1.5 * len(others[0].labels) <= truth.size
    return is_grid and not values.repeats(others[0], truth)


def _follows_the_sampling(column: Column, truth: Column) -> bool:
    """1 throughout one class, and above 1 in the class that was sampled."""
    codes, numbers = values.class_codes(truth), column.sample.numbers
    if np.nanmin(numbers) != 1 or np.nanmax(numbers) <= 2 or len(truth.labels) != 2:
        return False
    shares = [np.mean(numbers[codes == code] > 1) for code in np.unique(codes[codes >= 0])]
    return min(shares, default=1) == 0 and max(shares) > 0.9
