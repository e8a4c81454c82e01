"""A model's scores for all the classes are not rivals. Only the positive class's is judged."""

import re
from itertools import combinations

import numpy as np

from rocguide.inputs import Floats
from rocreport import name_hints as names
from rocreport.cells import LABEL_WORDS, POSITIVE_OF
from rocreport.options import Changes, Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Question
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.roles.class_scores import by_prediction, families, may_be_logits
from rocreport.table import Column

DENIALS = {"no", "non", "not", *LABEL_WORDS - set(POSITIVE_OF.values())}


def keep(roles: Roles, options: Options) -> None:
    # Probabilities come first, since logits beside their own probability need no question.
    for columns in sorted(_sets(roles), key=_need_softmax):
        if not set(columns) <= set(roles.scores):
            continue
        others = [score for score in roles.scores if score not in columns]
        are_logits = _need_softmax(columns)
        if not are_logits and (kept := _positive_column(columns, roles)):
            roles.scores = [score for score in roles.scores if score is kept or score in others]
        elif are_logits and any(_follows_the_difference(other, columns) for other in others):
            roles.scores = others
        else:
            raise _which(columns, roles, options)


def _sets(roles: Roles) -> list[list[Column]]:
    """Each set of columns that may be one model's. A file may hold several models."""
    guessed = [column for column in roles.scores if column not in roles.lower]
    named = [list(family.values()) for family in families(roles.truth, guessed)]
    named = [family for family in named if len(family) > 2 or not _is_numbered(family[0], guessed)]
    pairs = list(map(list, combinations(guessed[:40], 2)))
    summing = filter(values.sum_to_one, [*pairs, *([guessed] if len(guessed) > 2 else [])])
    return [*named, *summing, *(pair for pair in pairs if _are_two_sides(pair, roles))]


def _is_numbered(column: Column, scores: list[Column]) -> bool:
    """In `model_0`, or in `x0` beside `x1` and `x2`, the number is no class."""
    stem, *stems = (re.sub(r"\d+", "", c.name) for c in [column, *scores])
    return names.suggests_model(column.name) or stems.count(stem) > 2


def _are_two_sides(pair: list[Column], roles: Roles) -> bool:
    """Whether two columns may be one model's logits, though not named after the labels."""
    first, second = (set(names.words_of(column.name)) for column in pair)
    stem, own = first & second, frozenset(first ^ second)
    if not stem or len(own) != 2:
        return len(roles.scores) == 2 and _correlation(*(c.sample.numbers for c in pair)) < -0.7
    is_numbered = own in ({"0", "1"}, {"1", "2"}, {"a", "b"})
    if own in POSITIVE_OF and not is_numbered:  # `neg_score` and `pos_score`
        return True
    if sum(stem <= set(names.words_of(score.name)) for score in roles.scores) > 2:
        return False
    is_output = names.suggests_logit(pair[0].name) and not names.suggests_model(pair[0].name)
    return (is_numbered and is_output) or _pull_apart(pair, roles)


def _pull_apart(pair: list[Column], roles: Roles) -> bool:
    """Rival models agree with each other, and both rise with the truth."""
    y = roles.truth.sample.coded.rows_with(roles.positive)
    numbers = [column.sample.numbers for column in pair]
    low, high = sorted(values.auc(y, one) for one in numbers)
    are_clear = all(values.fit(roles.truth, [column]) > values.BEYOND_CHANCE for column in pair)
    return (are_clear and low < 0.5 < high) or _correlation(*numbers) < -0.5


def _correlation(first: Floats, second: Floats) -> float:
    """Of their ranks. It is 0 where chance could explain it."""
    usable = np.isfinite(first) & np.isfinite(second)
    if (rows := np.count_nonzero(usable)) < 2:
        return 0
    found = np.corrcoef(values.ranks(first[usable]), values.ranks(second[usable]))[0, 1]
    return found if abs(found) * np.sqrt(rows - 1) > values.BEYOND_CHANCE else 0


def _need_softmax(columns: list[Column]) -> bool:
    """Where one of two falls wherever the other rises, either ranks as their softmax does."""
    if len(columns) > 2:
        return may_be_logits(columns)
    first, second = (column.sample.numbers for column in columns)
    rise_together = np.any(np.diff(second[np.lexsort((-second, first))]) > 0)
    return bool(rise_together) and not values.sum_to_one(columns)


def _follows_the_difference(score: Column, logits: list[Column]) -> bool:
    difference = logits[1].sample.numbers - logits[0].sample.numbers
    return len(logits) == 2 and abs(_correlation(score.sample.numbers, difference)) > 0.9999


def _positive_column(columns: list[Column], roles: Roles) -> Column | None:
    truth = roles.truth
    if hot := _for_one_hot(columns, roles):
        return hot if roles.positive == ["1"] else None
    for family in [*families(truth, columns), by_prediction(roles, columns)]:
        if len(roles.positive) == 1 and roles.positive[0] in family:
            return family[roles.positive[0]]
    top = POSITIVE_OF.get(frozenset(roles.positive + roles.negative))
    if len(columns) == 2 and top:
        first, second = (set(names.words_of(column.name)) for column in columns)
        leans = [_leaning(own, truth) for own in (first - second, second - first)]
        if leans[0] != leans[1] and not any(map(str.isdigit, (first ^ second) - LABEL_WORDS)):
            return columns[(leans[1] > leans[0]) == (top in roles.positive)]
    return None


def _for_one_hot(columns: list[Column], roles: Roles) -> Column | None:
    """Where the truth is `true_0`, beside `true_1`, its score is `pred_0` and not `pred_1`."""
    words = names.words_of(roles.truth.name)
    flags = [c for c in roles.free + roles.ignore if names.words_of(c.name)[:-1] == words[:-1]]
    if len(words) < 2 or not flags or not values.sum_to_one([roles.truth, *flags]):
        return None
    return next((c for c in columns if names.words_of(c.name)[-1:] == words[-1:]), None)


def _leaning(words: set[str], truth: Column) -> int:
    """1 where the words of a score's name say yes, as `p_true` or `p_fraud` do; -1 for no."""
    words = words - {"p", "n", "t", "f", "y"}  # too short to mean a class
    agrees = words & {*POSITIVE_OF.values(), *names.words_of(truth.name)}
    return -1 if words & DENIALS else int(bool(agrees))


def _which(columns: list[Column], roles: Roles, options: Options) -> Question:
    def only(kept: Column) -> Changes:
        if len(roles.scores) == len(columns):
            return {"score": [kept.name]}
        # The other scores stay guesses, since they may need a question of their own.
        return {"ignore": [*options.ignore, *(c.name for c in columns if c is not kept)]}

    found, y = [c.name for c in columns], roles.truth.sample.coded.rows_with(roles.positive)
    side = listed(roles.truth.written(roles.positive), "or")
    known = _positive_column(columns, roles)
    likely = [known] if known else sorted(columns, key=lambda c: -values.auc(y, c.sample.numbers))
    if not _need_softmax(columns):
        return Question(
            f"Columns {listed(found)} are one model's scores for each class. Which is for {side}?",
            [Answer(f"{quoted(c.name)} is", only(c)) for c in likely],
        )
    message = (
        f"Columns {listed(found)} seem to be one model's scores for each class, but they do not "
        "add up to one. If they are logits, the score is their softmax."
    )
    answers = [
        Answer(f"They are logits, and {quoted(c.name)} is for {side}", only(c) | {"logits": found})
        for c in likely
    ]
    if options.logits:
        message, answers = f"{message} That is done for one model only: add a column of it.", []
    answers += [Answer(f"{quoted(c.name)} is a score by itself", only(c)) for c in likely]
    answers.append(Answer("They are separate models", {"score": [c.name for c in roles.scores]}))
    return Question(message, answers)
