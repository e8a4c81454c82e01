"""Which columns are scores."""

import numpy as np

from rocguide.inputs import InputError
from rocreport import name_hints
from rocreport.cells import is_number, to_label
from rocreport.limits import MOST_MODELS
from rocreport.options import Options
from rocreport.phrasing import listed
from rocreport.questions import Answer, Question, one_of
from rocreport.roles import value_hints
from rocreport.roles.assigned import Roles
from rocreport.table import Column, Table


def guess(table: Table, roles: Roles) -> list[Column]:
    """The columns of numbers. One that seems to be something else counts only if it is alone."""
    numeric = [c for c in roles.unused(table) if value_hints.holds_numbers(c)]
    numeric = [c for c in numeric if not value_hints.is_identifier(c)]
    graded = [c for c in [*roles.scores, *numeric] if len(c.labels) not in (1, 2)]
    plain = [c for c in numeric if not _is_something_else(c, table, roles.truth)]
    ranked = [c for c in plain if not (len(c.labels) == 2 and _is_no_model(c, graded))]
    return ranked if ranked or roles.scores else plain or numeric


def is_weight(column: Column, truth: Column) -> bool:
    """Named so; or 1 throughout one class, and above 1 in the class that was sampled."""
    if not value_hints.holds_numbers(column) or name_hints.suggests_score(column.name):
        return False
    low, high = value_hints.span_of(column)
    if name_hints.suggests_weight(column.name):
        return 0 <= low < high and not value_hints.is_identifier(column)
    if not (low == 1 and high > 2):
        return False
    codes, above_one = value_hints.class_codes(truth), column.sample.numbers > 1
    shares = [above_one[codes == code].mean() for code in np.unique(codes[codes >= 0])[:3]]
    return len(shares) == 2 and min(shares) == 0 and max(shares) > 0.9


def is_batch(column: Column, truth: Column) -> bool:
    """Named like a fold or a model; or evenly split, in a way that says nothing of the label."""
    named = name_hints.suggests_batch(column.name) and len(set(column.examples)) > 1
    other = name_hints.suggests_score(column.name) or name_hints.suggests_id(column.name)
    even = value_hints.is_evenly_split(column) and not other
    if not value_hints.holds_numbers(column):
        return named or even
    if not all(to_label(cell).removeprefix("-").isdecimal() for cell in column.examples):
        return False
    if len(column.labels) == 2 and column.examples != sorted(column.examples):
        even = False  # one of many yes-or-no features will split evenly by chance
    # A column called `model` may hold that model's scores, and deciles are evenly split too.
    return (named and not name_hints.suggests_test(column.name)) or (
        even and value_hints.fit(truth, [column]).z < 3
    )


def _numbers_subjects(column: Column, whole: list[int], truth: Column) -> bool:
    """A very good score also gives rows of one value one label, but does not count upwards."""
    return name_hints.suggests_subject(column.name) or (
        value_hints.repeats_with_one_label(column, truth)
        and (whole == sorted(whole) or value_hints.fit(truth, [column]).gap < 0.35)
    )


def _is_something_else(column: Column, table: Table, truth: Column) -> bool:
    if name_hints.suggests_score(column.name):
        return False
    whole = value_hints.whole_numbers(column)
    is_first = column is table.columns[0]
    never_repeats = len(set(whole)) == len(whole) > 0
    return (
        len(column.labels) == 1
        or name_hints.suggests_bookkeeping(column.name)
        or (never_repeats and (is_first or len(whole) >= 300))
        or (bool(whole) and is_first and column.is_unnamed)
        or (bool(whole) and name_hints.suggests_place(column.name))
        or (bool(whole) and _numbers_subjects(column, whole, truth))
        or is_weight(column, truth)
        or is_batch(column, truth)
    )


def _is_no_model(column: Column, graded: list[Column]) -> bool:
    """Two values make a model only if its name says so, and no score was cut to give them."""
    named = name_hints.suggests_score(column.name) or name_hints.suggests_test(column.name)
    return not named or any(value_hints.is_cut_from(column, score) for score in graded[:50])


def check(table: Table, options: Options, roles: Roles) -> None:
    free = roles.unused(table)
    if not roles.scores:
        if not (found := [c.name for c in free if any(map(is_number, c.examples))]):
            raise InputError("The file has labels, but no column of scores. Scores are numbers.")
        message = f"Which column holds the scores: {listed(found, 'or')}?"
        raise Question(message, one_of("score", found, "{} is the score"))
    if len(roles.scores) > MOST_MODELS and not roles.classes:
        found = sorted(
            (c.name for c in roles.scores), key=lambda n: not name_hints.suggests_score(n)
        )
        named = list(filter(name_hints.suggests_score, found))
        together = (
            [Answer(f"{listed(named)} are", {"score": named})]
            if 1 < len(named) <= MOST_MODELS
            else []
        )
        if options.score is None:
            roles.scores = []  # on the page, it is less work to pick a few than to clear the rest
        raise Question(
            f"A report takes up to {MOST_MODELS} score columns. Which are they: {listed(found)}?",
            [*together, *one_of("score", found, "{} is the score")],
        )
