"""Which columns are scores."""

import re

import numpy as np

from rocguide.inputs import InputError
from rocreport import name_hints as names
from rocreport.cells import is_number
from rocreport.limits import MOST_MODELS
from rocreport.options import Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Question, one_of
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.roles.class_scores import predicts
from rocreport.roles.unused_columns import seeming_role
from rocreport.table import Column

WRAPPED = re.compile(r"[\w.]*[\[({].*\d\.\d")  # such as [0.2, 0.8] or tensor(0.8)


def guess(roles: Roles) -> None:
    """The columns that are named as scores, and those of their kind. Others are features."""
    numeric = [c for c in roles.free if values.is_measured(c) and _may_be_score(c, roles)]
    has_traits = any(names.suggests_trait(column.name) for column in numeric)
    numeric = [c for c in numeric if not names.suggests_trait(c.name)]
    hard = [c for c in numeric if len(c.labels) in (1, 2)]
    found = [c for c in numeric if c not in hard]
    found = [c for c in found if not predicts(c, roles.truth)] or found
    found = [c for c in found if not _describes_another(c, found)] or found
    if named := list(filter(_is_named, found)) + roles.scores:
        if has_traits or len(set(map(_kind, found + named))) > 1 or len(found) > MOST_MODELS:
            found = [c for c in found if c in named or (c.is_unnamed and _kind(c) == "share")]
        elif roles.truth.size >= 100:  # in fewer rows, a real score may look like chance
            found = [c for c in found if c in named or _follows(c, roles)]
    # Two values make a rival only as a test of its own, and not as a model's answer.
    tests = [c for c in hard if names.suggests_model(c.name) and not values.is_cut_from(c, found)]
    found += [c for c in tests if not names.suggests_prediction(c.name)]
    if not (found or roles.scores):
        found = list(filter(_is_named, hard)) or hard * (len(hard) == 1)
    roles.scores = [c for c in roles.table.columns if c in found or c in roles.scores]


def _describes_another(column: Column, scores: list[Column]) -> bool:
    """A score's spread or limits, or the confidence that a probability implies."""
    if names.suggests_spread(column.name):
        stem = names.words_of(column.name)[:-1]
        others = (c for c in scores if not names.suggests_spread(c.name))
        return any(names.words_of(c.name)[: len(stem)] == stem for c in others)
    shares = (c.sample.numbers for c in scores if np.any(c.sample.numbers < 0.4))
    return names.suggests_confidence(column.name) and any(
        np.allclose(column.sample.numbers, np.maximum(p, 1 - p), atol=0.006) for p in shares
    )


def _follows(column: Column, roles: Roles) -> bool:
    return values.fit(roles.truth, [column]) > values.BEYOND_CHANCE


def _is_named(column: Column) -> bool:
    return names.suggests_score(column.name) or names.suggests_model(column.name)


def _kind(column: Column) -> str:
    found = values.finite(column)
    if not np.any(found % 1):
        return "whole"
    return "share" if np.quantile(found, 0.3) >= 0 and np.quantile(found, 0.99) <= 1 else "measure"


def _may_be_score(column: Column, roles: Roles) -> bool:
    if names.suggests_score(column.name):
        return True
    found = values.finite(column)
    is_side_note = column.is_unnamed and 2 * len(found) < column.sample.size
    if is_side_note or len(column.labels) == 1 or names.suggests_bookkeeping(column.name):
        return False
    # Whole numbers that never repeat are ids, though in a short file they may be measures.
    is_serial = _kind(column) == "whole" and len(np.unique(found)) == len(found)
    is_id = is_serial and (column is roles.table.columns[0] or len(found) >= 300)
    return not (is_id and len(roles.free) > 1) and not seeming_role(column, roles)


def check(roles: Roles, options: Options) -> None:
    scores = roles.scores
    if options.score is None and all(map(values.is_two_valued, scores)):
        _refuse_unusable_scores(roles)
    if not scores:
        if not (found := [c.name for c in roles.free if any(map(is_number, c.examples))]):
            raise InputError("The file has labels, but no column of scores. Scores are numbers.")
        message = f"Which column holds the scores: {listed(found, 'or')}?"
        raise Question(message, one_of("score", found, "{} is the score"))
    if roles.classes or len(scores) == 1:
        return
    if len(scores) > MOST_MODELS:
        if options.score is None:
            roles.scores = []  # on the page, it is less work to pick a few than to clear the rest
        raise _which(f"A report takes up to {MOST_MODELS} score columns.", scores, [])
    if options.score is not None:
        return
    flags = list(filter(values.is_two_valued, roles.free))
    flags = [flag for flag in flags if not names.suggests_prediction(flag.name)]
    own = [c for c in scores if not any(_is_for(c, flag, roles.truth) for flag in flags)]
    if own != scores and any(_is_for(c, roles.truth, flag) for c in own for flag in flags):
        why = f"Some scores are named after other findings than {quoted(roles.truth.name)}."
        raise _which(why, scores, own)
    whole = [c for c in scores if _kind(c) == "whole" and not _is_named(c) and c not in roles.lower]
    if odd := [c for c in whole if not _follows(c, roles)]:
        why = f"The whole numbers in {listed(c.name for c in odd)} may be no score."
        raise _which(why, scores, [c for c in scores if c not in odd])


def _refuse_unusable_scores(roles: Roles) -> None:
    """Or the real scores would be passed over for a model's yes-or-no answers."""
    answers = one_of("score", (c.name for c in roles.scores), "Judge the two values of {}")
    for column in sorted(roles.free, key=lambda c: not _is_named(c)):
        if _is_named(column) and not any(map(str.strip, column.cells())):
            raise Question(f"Column {quoted(column.name)} is empty. Fill in its scores.", answers)
        if any(map(WRAPPED.match, column.examples)) and (_is_named(column) or not roles.scores):
            row = next(i for i, cell in enumerate(column.cells()) if WRAPPED.match(cell.strip()))
            raise Question(
                f"{roles.table.place(column, row)}: {quoted(column.cell(row))} is not a plain "
                "number. Save one number in each cell, with a column for each class's score.",
                answers,
            )


def _is_for(score: Column, finding: Column, other: Column) -> bool:
    """Whether its name has a word that tells this finding from the other."""
    telling = set(names.words_of(finding.name)) - set(names.words_of(other.name))
    return not telling.isdisjoint(names.words_of(score.name))


def _which(why: str, scores: list[Column], likely: list[Column]) -> Question:
    sets = [likely, *[scores] * (len(scores) <= MOST_MODELS), *([score] for score in scores)]
    choices = dict.fromkeys(tuple(column.name for column in one) for one in sets if one)
    answers = [Answer(f"Judge {listed(one)}", {"score": list(one)}) for one in choices]
    return Question(
        f"{why} Which are the scores to judge: {listed(c.name for c in scores)}?", answers
    )
