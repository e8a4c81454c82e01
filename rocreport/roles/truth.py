"""Which column holds the true labels."""

from collections.abc import Iterable

from rocguide.inputs import InputError
from rocreport import name_hints as names
from rocreport.cells import LABEL_WORDS
from rocreport.phrasing import listed, quoted
from rocreport.questions import Question, one_of
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.roles.class_scores import families
from rocreport.roles.value_hints import BEYOND_CHANCE as CHANCE
from rocreport.table import Column


def pick(roles: Roles, *, may_guess: bool) -> Column:
    """The one column that could be the truth. Where there are more, or none, it asks."""
    if not (free := roles.free):
        raise InputError("No column is left for the true labels. Free one of them.")
    numeric = roles.scores + list(filter(values.holds_numbers, free))
    scores = [c for c in numeric if not values.is_two_valued(c) and not values.is_identifier(c)]
    likely = [c for c in scores if c in roles.scores or names.suggests_score(c.name)]
    scores = (likely or [c for c in scores if values.has_fractions(c) or not c.labels])[:12]
    few = list(filter(_could_hold_labels, free))
    real = [c for c in few if not names.suggests_prediction(c.name)]
    plain = [c for c in real if not names.suggests_no_truth(c.name)]
    outcomes = [c for c in real if _is_named_like_an_outcome(c, numeric)]
    # `class` is as often a kind of passenger or of product as it is the outcome.
    sure = [c for c in outcomes if names.suggests_label(c.name) and c.name.casefold() != "class"]
    found = sure or outcomes or _unnamed(plain or real, scores)
    if len(found) != 1 or not may_guess:
        raise _which(roles, found + real + few)
    own, is_cut = values.fit(found[0], scores), values.is_cut_from(found[0], scores)
    for rival in (c for c in plain if c not in found and values.is_two_valued(c)):
        theirs = 0 if values.is_cut_from(rival, scores) else values.fit(rival, scores)
        is_better = theirs > own and (rival in outcomes or own < min(CHANCE, theirs - 1))
        if theirs > CHANCE and (is_cut or is_better):
            why = f"{quoted(found[0].name)} is exactly a score cut in two, as a prediction is. "
            raise _which(roles, [rival, *found, *real], why * is_cut)
    if scores and own < CHANCE and found[0].size >= 30 and found[0] not in outcomes:
        # Neither its name nor the scores speak for it.
        others = [c for c in free if c not in found + scores and not values.is_identifier(c)]
        if any(c not in few or not values.is_cut_from(c, scores) for c in others):
            raise _which(roles, found + few + others)
    return found[0]


def _could_hold_labels(column: Column) -> bool:
    if values.has_fractions(column):
        return values.known_pair(column) is not None
    if values.known_pair(column) or len(column.labels) == 2 or names.suggests_label(column.name):
        return True
    return 0 < len(column.labels) <= column.labels.total() / 2 and not values.is_identifier(column)


def _is_named_like_an_outcome(column: Column, numeric: list[Column]) -> bool:
    """By its own name, or by scores that are named after its labels."""
    is_flag = len(column.labels) == 1 or values.is_two_valued(column)
    return names.suggests_label(column.name) or (
        names.suggests_outcome(column.name)
        if is_flag
        else bool(families(column, [score for score in numeric if score is not column]))
    )


def _unnamed(columns: list[Column], scores: list[Column]) -> list[Column]:
    """With no name to go by, any column could be the truth, but for predictions and ratings."""
    columns = [c for c in columns if not values.is_cut_from(c, scores)] or columns
    flags = max((values.fit(c, scores) for c in columns if values.is_two_valued(c)), default=0)

    def is_ruled_out(column: Column) -> bool:
        if values.is_two_valued(column) or column.labels.keys() < LABEL_WORDS:
            return False
        # A constant, or a few whole numbers: the scores follow a flag more, or it is the score.
        is_outdone = flags > max(values.fit(column, scores), CHANCE)
        if values.holds_numbers(column):
            return is_outdone or not scores or column in scores
        return is_outdone and len(column.labels) == 1

    return [column for column in columns if not is_ruled_out(column)]


def _which(roles: Roles, candidates: Iterable[Column], why: str = "") -> Question:
    columns = list(dict.fromkeys(candidates)) or [
        c
        for c in roles.free
        if len(set(c.examples)) < len(c.examples) and not values.has_fractions(c)
    ]
    found = [column.name for column in columns]
    message = "The file has no column of true labels. Add one that says what really happened."
    if found:
        message = f"{why}Which column holds the true labels: {listed(found, 'or')}?"
    answers = one_of("label", found, "{} is the truth")
    if not any(map(values.is_two_valued, columns)):
        message += " If the truth is whether two ids match, add a column that says so."
        sides = [c.name for c in roles.free if values.is_measured(c)]
        if len(sides) > 1:
            message += " If each class has its own column of values, which is the positive one's?"
            answers[:0] = one_of("positive", sides[:6], "{} holds the values of the positive cases")
    return Question(message, answers)
