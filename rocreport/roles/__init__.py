"""A table in, the rows to judge out.

One rule holds here. No row or value is dropped, merged or reinterpreted without the reader's say:
where two readings would give different results, a `Question` offers each.
"""

from difflib import get_close_matches

import numpy as np

from rocreport.options import REPEATING, Options
from rocreport.phrasing import listed, quoted
from rocreport.questions import Answer, Question
from rocreport.roles import (
    class_columns,
    class_scores,
    derived_columns,
    labels,
    positive_score,
    predicted,
    scores,
    stacking,
    truth,
    unused_columns,
)
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import OPTIONAL, TITLES, Roles
from rocreport.roles.extraction import extract
from rocreport.rows import Rows
from rocreport.table import Column, Table

__all__ = ["Roles", "rows_to_judge"]


@np.errstate(over="ignore", invalid="ignore")  # a column may hold any number at all
def rows_to_judge(table: Table, options: Options, roles: Roles | None = None) -> Rows:
    roles = roles or Roles(table)
    logits = [_named(table, name, "logits", options) for name in options.logits]
    table = derived_columns.with_softmax(table, list(dict.fromkeys(logits)), options)
    table = derived_columns.with_joined(table, options)
    roles.table, options = class_columns.stacked(table, options)
    _take_chosen(roles, options)
    _require_values(roles, options)
    if roles.label is None:
        if class_columns.is_table_of_counts(roles.table):
            raise class_columns.about_counts(roles.table)
        roles.label = truth.pick(roles, may_guess=options.label is None)
    if options.score is None:
        scores.guess(roles)
    labels.settle(roles, options)
    if roles.positive and options.score is None:
        positive_score.keep(roles, options)
    elif not (roles.positive or roles.predicted):
        class_scores.pair(roles, options)
    scores.check(roles, options)
    labels.check_minus_one(roles, options)
    if question := predicted.about_confidence(roles, options):
        raise question
    predicted.warn_of_confidence(roles)
    unused_columns.ask(roles, options)
    return extract(roles, options)


def _take_chosen(roles: Roles, options: Options) -> None:
    taken: dict[Column, tuple[str, Answer]] = {}
    for option in ("label", "score", "lower", *OPTIONAL, "ignore"):
        given, title = getattr(options, option), TITLES[option]
        names = list(given) if isinstance(given, tuple) else [given] if given else []
        if option == "by" and given == stacking.POOLED and not roles.table.find(given):
            continue
        columns = [_named(roles.table, name, option, options) for name in names]
        for column in columns:
            others = [other.name for other in columns if other is not column]
            undo = Answer(f"It is not {title}", {option: others or None})
            earlier, undo_earlier = taken.setdefault(column, (option, undo))
            if earlier != option and option != "ignore" and (earlier, option) != ("score", "lower"):
                message = (
                    f"Column {quoted(column.name)} cannot be both {TITLES[earlier]} and {title}."
                )
                raise Question(message, [undo, undo_earlier])
        if option in ("score", "lower"):
            roles.scores = list(dict.fromkeys([*roles.scores, *columns]))
        if option == "lower":
            roles.lower = columns
        elif option == "ignore":
            roles.ignore = [column for column in columns if taken[column][0] == option]
        elif columns and option != "score":
            setattr(roles, option, columns[0])


def _named(table: Table, name: str, option: str, options: Options) -> Column:
    if found := table.find(name):
        return found
    columns, answers = [column.name for column in table.columns], []
    for near in get_close_matches(name, columns, 3) or columns:
        value: str | list[str] = near
        if option in REPEATING:
            value = [near if one == name else one for one in getattr(options, option)]
        answers.append(Answer(f"{quoted(near)} is {TITLES[option]}", {option: value}))
    garbled = "" if name.isascii() else " If these look garbled, name the file's --encoding."
    message = f"No one column is called {quoted(name)}. There are {listed(columns)}.{garbled}"
    raise Question(message, answers)


def _require_values(roles: Roles, options: Options) -> None:
    """A cell with no one value matters where its column has a role, or might be guessed to."""
    free = roles.free
    for column in roles.table.columns:
        matters = column not in free or options.score is None or options.label is None
        if matters and column not in roles.ignore and column.undecided:
            ignore = Answer("Ignore that column", {"ignore": [*options.ignore, column.name]})
            message = f"Column {quoted(column.name)}: {column.undecided}"
            others = (c for c in free if c is not column and values.is_measured(c))
            has_score = bool(roles.scores) or not all(map(values.is_two_valued, others))
            raise Question(message, [ignore] * (column in free and has_score))
