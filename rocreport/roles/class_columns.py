"""Where `--positive` names a column and no label, each class has its own column of values."""

from dataclasses import replace
from itertools import islice

from rocreport.options import Options
from rocreport.phrasing import listed, matching
from rocreport.questions import Answer, Question, one_of
from rocreport.roles import value_hints as values
from rocreport.table import PIECE_ROWS, Column, Gatherer, Table, to_piece


def stacked(table: Table, options: Options) -> Table:
    """Such columns as one of classes and one of values. Any other table stays as it is."""
    if not (columns := _chosen(table, options)):
        return table
    gatherer = Gatherer(["class", "value"])
    for column in columns:
        rows = zip(table.lines, column.stored(), column.cells(), strict=True)
        filled = ((line, column.name, value) for line, value, text in rows if text.strip())
        while run := list(islice(filled, PIECE_ROWS)):
            lines, *cells = zip(*run, strict=True)
            gatherer.add(lines, map(to_piece, cells))
    both = gatherer.table(table.unit)
    how = f"Each value in columns {listed(c.name for c in columns)} was a case of that class."
    return replace(table, columns=both.columns, lines=both.lines, conversions=[how])


def _chosen(table: Table, options: Options) -> list[Column]:
    by_name = {column.name: column for column in table.columns}
    given = [matching(name, by_name) for name in options.positive + options.negative]
    if not (options.positive and all(given)) or matching(options.label or "", by_name):
        return []
    chosen = list(dict.fromkeys(by_name[found[0]] for found in given))
    has_labels = (values.known_pair(c) or matching(chosen[0].name, c.labels) for c in table.columns)
    if any(has_labels) or not all(map(values.holds_numbers, chosen)):
        return []
    rest = [c for c in table.columns if c not in chosen and values.is_measured(c)]
    if not options.negative and len(others := [column.name for column in rest]) > 1:
        answers = [Answer("All the others", {"negative": others})]
        answers += one_of("negative", others, "Only {}")
        raise Question("Which columns hold the values of the negative cases?", answers)
    return chosen if options.negative else (rest and chosen + rest)
