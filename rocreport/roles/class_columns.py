"""Where `--positive` names a column and no label, each class has a column of its own.

It holds the class's values. If `--score` names another column, it holds counts of those scores.
"""

from dataclasses import replace
from itertools import islice

import numpy as np

from rocreport import name_hints as names
from rocreport.options import Options
from rocreport.phrasing import listed, matching, quoted
from rocreport.questions import Answer, Question, one_of
from rocreport.roles import value_hints as values
from rocreport.table import PIECE_ROWS, Column, Gatherer, Table, to_piece

MOST_RATINGS, MOST_WORDED_RATINGS = 101, 10


def stacked(table: Table, options: Options) -> tuple[Table, Options]:
    """Such columns as one of classes and one of values. Any other table stays as it is."""
    ratings = list(filter(None, map(table.find, [*(options.score or ()), *options.lower])))
    ratings = list(dict.fromkeys(ratings))
    if not (columns := _chosen(table, ratings, options)):
        return table, options
    gatherer = Gatherer(["class", "count" if ratings else "value", *(c.name for c in ratings)])
    for column in columns:
        stored = (one.stored() for one in [column, *ratings])
        rows = zip(table.lines, column.cells(), *stored, strict=True)
        filled = ((line, column.name, *cells) for line, text, *cells in rows if text.strip())
        while run := list(islice(filled, PIECE_ROWS)):
            lines, *cells = zip(*run, strict=True)
            gatherer.add(lines, map(to_piece, cells))
    both, found = gatherer.table(table.unit), listed(column.name for column in columns)
    how = f"Each value in columns {found} was a case of that class."
    if ratings:
        how = f"Columns {found} gave the count for each class."
        options = replace(options, count="count")
    return replace(table, columns=both.columns, lines=both.lines, conversions=[how]), options


def _chosen(table: Table, ratings: list[Column], options: Options) -> list[Column]:
    given = list(map(table.find, options.positive + options.negative))
    if not (options.positive and all(given)) or table.find(options.label or ""):
        return []
    chosen = list(dict.fromkeys(filter(None, given)))
    if set(chosen) & set(ratings) or not all(map(values.holds_numbers, chosen)):
        return []
    unrated = [column for column in table.columns if column not in ratings]
    if not is_table_of_counts(table):
        if any(values.known_pair(c) or matching(chosen[0].name, c.labels) for c in unrated):
            return []
    elif not ratings and names.suggests_rating(table.columns[0].name):
        raise about_counts(table)
    rest = [c for c in unrated if c not in chosen and values.is_measured(c) and not _is_total(c)]
    if not options.negative and len(others := [column.name for column in rest]) > 1:
        answers = [Answer("All the others", {"negative": others})]
        answers += one_of("negative", others, "Only {}")
        raise Question("Which columns are for the negative cases?", answers)
    return chosen if options.negative else (rest and chosen + rest)


def _is_total(column: Column) -> bool:
    return names.words_of(column.name) in (["total"], ["sum"], ["all"])


def is_table_of_counts(table: Table) -> bool:
    """As papers print them: a line for each rating, with a column of counts for each class."""
    rating, *rest = table.columns
    counts = [column for column in rest if not _is_total(column)]
    return len(counts) > 1 and _may_be_ratings(rating) and all(map(_may_be_counts, counts))


def about_counts(table: Table) -> Question:
    rating, *rest = table.columns
    found, answers = [column.name for column in rest if not _is_total(column)], []
    message = (
        f"This looks like a table of counts: how many cases in {listed(found)} got each "
        f"{quoted(rating.name)}. "
    )
    if values.holds_numbers(rating):
        message += "Which column counts the positive cases?"
        for title, changes in one_of("positive", found, "{} counts the positive cases"):
            answers.append(Answer(title, changes | {"score": [rating.name]}))
    else:
        message += "Write the ratings as numbers, which rise towards the positive class."
    if not names.suggests_rating(rating.name):
        answers += one_of("positive", found, "No: {} holds the values of the positive cases")
    return Question(message, answers)


def _may_be_ratings(column: Column) -> bool:
    hints = names.suggests_id, names.suggests_counter, names.suggests_subject
    if column.is_unnamed or any(hint(column.name) for hint in hints):
        return False
    most = MOST_RATINGS if values.holds_numbers(column) else MOST_WORDED_RATINGS
    if not 1 < column.size <= most or len(set(column.cells())) < column.size:
        return False
    return len(set(np.sign(np.diff(values.finite(column))))) <= 1


def _may_be_counts(column: Column) -> bool:
    if not values.holds_numbers(column) or names.suggests_label(column.name):
        return False
    found = values.finite(column)
    are_whole = np.all(found >= 0) and np.any(found > 2) and not values.has_fractions(column)
    is_varied = len(set(found)) > (max(2, column.size / 4) if column.size > 4 else 1)
    return bool(are_whole) and is_varied and not names.suggests_score(column.name)
