"""Which column holds the true labels."""

from collections.abc import Iterable
from itertools import islice

from rocguide.inputs import InputError
from rocreport import name_hints
from rocreport.cells import LABEL_WORDS
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Caution, Question, one_of
from rocreport.roles import value_hints
from rocreport.roles.assigned import Roles
from rocreport.roles.classes import families
from rocreport.roles.scores import is_weight
from rocreport.table import Column, Table

BEYOND_CHANCE = 2.5  # standard errors
STACK = (
    "No column looks like labels. If each column holds one group's scores, stack them into one "
    "column, and write each row's group beside it. "
)


def pick(table: Table, roles: Roles, *, may_guess: bool) -> Column:
    free = roles.unused(table)
    if not free:
        raise InputError("No column is left for the true labels. Free one of them.")
    few = [c for c in free if len(c.labels) == 2 or (c.labels and not value_hints.is_identifier(c))]
    flags = list(islice(filter(value_hints.known_pair, few), 5))
    few = [c for c in few if not any(is_weight(c, flag) for flag in flags)]
    numeric = [c for c in [*roles.scores, *free] if value_hints.holds_numbers(c)]
    favourites = _favourites(free, few, numeric)
    if len(favourites) != 1 or not may_guess:
        others = [
            c
            for c in few
            if len(c.labels) > 1
            and (value_hints.is_two_valued(c) or not value_hints.holds_numbers(c))
        ]
        raise _which([*favourites, *others] or few or free, "" if favourites or others else STACK)
    favourite = favourites[0]
    scores = roles.scores or [c for c in numeric if not value_hints.is_identifier(c)]
    others = [c for c in free if c in few or name_hints.suggests_label(c.name)]
    rivals = _rivals(favourite, others, [c for c in scores if len(c.labels) not in (1, 2)][:12])
    if rivals:
        text = (
            f"Column {quoted(favourite.name)} was taken as the truth, but "
            f"{listed((c.name for c in rivals), 'or')} could be. If so, every number here is wrong."
        )
        answers = _answers([*rivals, favourite])
        roles.doubts.append(Caution("Which truth", text, "report/#roles", answers))
    return favourite


def _favourites(free: list[Column], few: list[Column], numeric: list[Column]) -> list[Column]:
    """The first kind of candidate that the table has, from the likeliest kind down."""
    named = [c for c in few if name_hints.suggests_label(c.name)]
    real = [c for c in few if not name_hints.suggests_prediction(c.name)]
    pairs = [c for c in real if len(c.labels) == 2 or value_hints.known_pair(c)]
    likely = [
        c
        for c in pairs
        if not (name_hints.suggests_grouping(c.name) or name_hints.suggests_batch(c.name))
    ]
    if sure := [c for c in named if c in pairs]:
        return sure
    with_scores = [
        c
        for c in free
        if (c in real or name_hints.suggests_label(c.name))
        and len(c.counts) > 2
        and families(c, [score for score in numeric if score is not c])
    ]
    outcomes = [c for c in real if name_hints.suggests_outcome(c.name)]
    return with_scores or named + likely or pairs or outcomes


def _rivals(favourite: Column, others: list[Column], scores: list[Column]) -> list[Column]:
    """The other columns that could be the truth. Raises the question if one is the likelier."""
    others = [
        column
        for column in others
        if column is not favourite
        and not name_hints.suggests_score(column.name)
        and not (_is_named(favourite) and _is_prediction(column, scores))
    ]
    if not others:
        return []
    named = _is_named(favourite)
    own, is_cut = value_hints.fit(favourite, scores), _is_prediction(favourite, scores)
    weak = own.z < BEYOND_CHANCE
    # `class` is as often a kind of passenger or of product as it is the outcome.
    sure = named and name_hints.words_of(favourite.name) != ["class"]
    candidates = [favourite, *filter(value_hints.is_two_valued, others)]
    rivals = []
    for column in others:
        theirs = value_hints.fit(column, scores) if column.labels else value_hints.Fit(0, 0)
        followed, two_valued = theirs.z > BEYOND_CHANCE, value_hints.is_two_valued(column)
        better = followed and theirs.gap > own.gap
        possible = not (
            name_hints.suggests_trait(column.name) or name_hints.suggests_batch(column.name)
        )
        if is_cut and two_valued and followed and possible:
            why = f"{quoted(favourite.name)} is exactly a score cut in two, as a prediction is. "
            raise _which([column, *candidates], why)
        if not named and (
            (two_valued and better) or (len(column.labels) == 1 and _is_named(column))
        ):
            raise _which([column, *candidates])
        if sure:
            doubted = two_valued and (better or (is_cut and possible))
            doubted |= name_hints.suggests_label(column.name)
            doubted |= _is_named(column) and (two_valued or len(column.labels) == 1)
        else:
            is_flag = two_valued or column.labels.keys() < LABEL_WORDS
            doubted = (
                better
                or _is_named(column)
                or (possible and (is_flag or (weak and not named and column not in scores)))
            )
        if doubted:
            rivals.append(column)
    return rivals


def _is_named(column: Column) -> bool:
    return name_hints.suggests_label(column.name) or name_hints.suggests_outcome(column.name)


def _is_prediction(column: Column, scores: list[Column]) -> bool:
    cut = (value_hints.is_cut_from(column, score) for score in scores if score is not column)
    return bool(column.labels) and any(cut)


def _which(candidates: Iterable[Column], why: str = "") -> Question:
    columns = list(dict.fromkeys(candidates))
    constant = [c.name for c in columns if len(c.labels) == 1]
    remark = (
        f" There is only one class in {listed(constant)}, and a report needs two."
        if constant
        else ""
    )
    choices = listed((column.name for column in columns), "or")
    return Question(
        f"{why}Which column holds the true labels: {choices}?{remark}", _answers(columns)
    )


def _answers(columns: list[Column]) -> list[Answer]:
    return one_of("label", (column.name for column in columns), "{} is the truth")
