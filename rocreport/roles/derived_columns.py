"""Columns that the reader asks to be made from others."""

from dataclasses import replace

import numpy as np

from rocreport.options import Options
from rocreport.phrasing import listed
from rocreport.questions import Answer, Question
from rocreport.roles.numbers import read_score
from rocreport.table import Column, Table


def with_softmax(table: Table, logits: list[Column], options: Options) -> Table:
    """One model's logits, each replaced by the probability of its class."""
    if not logits:
        return table
    if len(logits) == 1:
        undo = Answer("Take it as it stands", {"logits": None})
        raise Question("Softmax needs a logit for each class, but only one is named.", [undo])
    done = list(table.conversions)
    values = np.array([read_score(table, column, options, done)[0].values for column in logits])
    odds = np.exp(values - values.max(axis=0))
    shares = zip(logits, odds / odds.sum(axis=0), strict=True)
    made = {column: column.refilled(column.name, share.tolist()) for column, share in shares}
    done.append(f"Softmax turned the logits {listed(c.name for c in logits)} into probabilities.")
    return replace(table, columns=[made.get(c, c) for c in table.columns], conversions=done)


def with_joined(table: Table, options: Options) -> Table:
    """`C+gamma` takes the place of two columns, with a value for each pair of theirs."""
    for name in filter(None, (options.by, options.cluster, *options.ignore)):
        parts = [column for part in name.split("+") if (column := table.find(part))]
        if len(parts) == name.count("+") + 1 and not table.find(name):
            rows = zip(*(map(str.strip, part.cells()) for part in parts), strict=True)
            joined = parts[0].refilled(name, (", ".join(row) if all(row) else "" for row in rows))
            table = replace(table, columns=[joined, *(c for c in table.columns if c not in parts)])
    return table
