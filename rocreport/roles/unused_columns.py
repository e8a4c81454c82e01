"""Columns that nobody gave a role, but that would change the result if they had one."""

import re

import numpy as np

from rocreport import name_hints as names
from rocreport.limits import MOST_GROUPS
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Caution, Question
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.roles.labels import predictions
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
    for score in roles.scores if roles.positive and not roles.predicted else ():
        _ask_about_confidence(score, roles, options)
    seeming = {column: seeming_role(column, roles) for column in roles.free}
    settled = {"", "fold", *(role for role in SEEMS if getattr(roles, role))}
    settled |= {*SIZES} if roles.count or roles.weight else set()
    # Visits look like stacked models, so a group that only its values suggest is asked about last.
    sure = [c for c in seeming if names.suggests_batch(c.name) or _is_tuned(c, roles)]
    turn = {c: 0 if c in sure else 1 + (seeming[c] == "by") for c in seeming}
    for column in sorted(seeming, key=turn.__getitem__):
        if (role := seeming[column]) == "fold" and not roles.by:
            text = (
                f"The rows come from the folds in column {quoted(column.name)}. They are pooled "
                "here, and a pooled AUC can differ from the mean of the folds."
            )
            answers = [_answer("by", column)]
            roles.warnings.append(Caution("Pooled rows", text, "validation/#folds", answers))
        elif role == "by" and roles.by and _is_tuned(column, roles):
            raise Question(
                f"Column {quoted(column.name)} {SEEMS[role]} Keep the rows of one setting, or "
                "group by a column that joins all the settings.",
                [_no_role(column, options)],
            )
        elif role not in settled and (role != "cluster" or values.repeats(column, roles.by)):
            raise _question(column, role, roles, options)


def _answer(role: str, column: Column) -> Answer:
    return Answer(ANSWERS[role].format(quoted(column.name)), {role: column.name})


def _no_role(column: Column, options: Options) -> Answer:
    return Answer(f"{quoted(column.name)} has no role", {"ignore": [*options.ignore, column.name]})


def _question(column: Column, role: str, roles: Roles, options: Options) -> Question:
    name, answers = quoted(column.name), [_answer(role, column)]
    if role == "count" or (role == "weight" and not values.has_fractions(column)):
        answers.append(_answer("weight" if role == "count" else "count", column))
    if role == "cluster" and not roles.by:  # or each model scores the same cases
        splits = [c for c in roles.free if c is not column and len(c.labels) > 1]
        answers += [_answer("by", c) for c in splits[:10] if not values.repeats(column, c)]
    answers.append(_no_role(column, options))
    if role in SIZES and not roles.classes:
        scores = [score.name for score in [*roles.scores, column]]
        answers.append(Answer(f"{name} is a score", {"score": scores}))
    return Question(f"Column {name} {SEEMS[role]}", answers)


def seeming_role(column: Column, roles: Roles) -> str:
    """What its name or its values say that it is: a key of `SEEMS`, a fold, or nothing."""
    name, truth = column.name, roles.truth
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
    if _is_tuned(column, roles):
        return "by"
    if fractions:
        return ""
    splits = len(set(column.examples)) <= min(MOST_GROUPS, column.size / 2)
    if splits and _is_fold(column):
        return "fold"
    # A column called `model` may hold that model's ratings.
    is_rating = len(numbers) and names.suggests_model(name) and values.fit(truth, [column]) > 3
    if splits and not is_rating and names.suggests_batch(name):
        return "by"
    if not (roles.cluster or names.suggests_trait(name)) and _holds_the_same_cases(column, truth):
        return "by"
    is_coded = len(set(column.examples)) >= 8 and all(map(CODE.fullmatch, column.examples))
    if names.suggests_subject(name) or is_coded:
        return "cluster"
    # A very good score also gives rows of one value one label.
    is_score = len(numbers) and np.any(np.diff(numbers) < 0) and values.is_cut_from(truth, [column])
    return "cluster" if not is_score and values.repeats_with_one_label(column, truth) else ""


def _is_tuned(column: Column, roles: Roles) -> bool:
    """A search over a grid scores each numbered case equally often under each setting."""
    is_even = len(column.labels) > 1 and len(set(column.labels.values())) == 1
    cases = (c for c in roles.table.columns if names.suggests_case_number(c.name))
    return is_even and any(
        column is not c and not _is_fold(column) and values.repeats(c, roles.by) for c in cases
    )


def _is_fold(column: Column) -> bool:
    return names.suggests_fold(column.name) or column.cell(0).lower().startswith("fold")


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


def _holds_the_same_cases(column: Column, truth: Column) -> bool:
    """Whether the truth runs through the same labels under each value, as under stacked models."""
    sizes = set(column.labels.values())
    if len(sizes) != 1 or len(column.labels) < 2 or min(sizes) < 10:
        return False
    first, *others = (truth.coded.codes[column.coded.rows_with([x])] for x in column.labels)
    return all(np.array_equal(first, other) for other in others)


def _ask_about_confidence(score: Column, roles: Roles, options: Options) -> None:
    """A score may be the confidence in whichever class was predicted, and not in the positive one."""
    truth, name, found = roles.truth, quoted(score.name), values.finite(score)
    if names.suggests_correct(truth.name) or score in roles.lower or len(np.unique(found)) < 3:
        return
    named, (low, high) = names.suggests_confidence(score.name), np.quantile(found, [0, 1])
    in_percent = 50 <= low < high <= 100 and (named or names.suggests_score(score.name))
    from_half = 0.5 <= low < high <= 1 or in_percent or np.log(0.5) <= low < high <= 0
    y, gains = truth.sample.coded.rows_with(roles.positive), {}
    for column in roles.free:
        if not values.is_two_valued(column) or names.suggests_trait(column.name):
            continue
        says, is_answer = predictions(column, roles), names.suggests_prediction(column.name)
        if (from_half or named or (says and is_answer)) and not values.is_cut_from(column, [score]):
            one_side = column.sample.coded.rows_with([column.labels.most_common(1)[0][0]])
            turned = values.auc(y, np.where(one_side, 1, -1) * (score.sample.numbers - low + 1))
            gains[column] = abs(turned - 0.5) - abs(values.auc(y, score.sample.numbers) - 0.5)
            gains[column] += from_half and is_answer
    bar = 0.05 if from_half or named else 0.15 if len(roles.scores) == 1 else 1
    own = set(names.words_of(score.name))  # `lr_prob` goes with `lr_pred`
    said = [column for column in gains if gains[column] > bar]
    said.sort(key=lambda c: (own.isdisjoint(names.words_of(c.name)), -gains[c]))
    if said:
        answers = [one for column in said for one in _confidence_in(column, score, roles, options)]
        ignored = [*options.ignore, *(column.name for column in said)]
        raise Question(
            f"{name} looks like the confidence in the class that {listed((c.name for c in said), 'or')} "
            "names. Read as a score for the positive class, it would give a wrong AUC.",
            [*answers, Answer("It is a score for the positive class", {"ignore": ignored})],
        )
    is_likely = from_half and low > 0 and (named or len(roles.scores) == 1)
    if is_likely and truth.size >= 20 and not roles.ignore:
        text = (
            f"{name} never falls below one half. If it is the confidence in the predicted "
            "class, this AUC is wrong: add a column that names that class."
        )
        roles.warnings.append(Caution("Confidence of the winner", text, "report/#roles"))


def _confidence_in(said: Column, score: Column, roles: Roles, options: Options) -> list[Answer]:
    """No value shows which of two columns of labels is the model's. Only a name or the reader can."""
    is_plain = options.label or names.suggests_prediction(said.name)
    alone = f"; judge {quoted(score.name)} alone" * (len(roles.scores) > 1)
    return [
        Answer(
            f"{quoted(answer.name)} is the model's answer, and {quoted(true.name)} is the truth"
            + alone,
            {"label": true.name, "predicted": answer.name, "score": [score.name]}
            | ({} if true is roles.truth else {"positive": None, "negative": None}),
        )
        for answer, true in [(said, roles.truth), (roles.truth, said)][: 1 if is_plain else 2]
    ]
