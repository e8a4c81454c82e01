"""What a column's values show. Most tests look only at the table's sample of rows."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from rocguide.inputs import Array, Floats
from rocreport import name_hints
from rocreport.cells import POSITIVE_OF, is_beyond_limit, is_missing, is_number
from rocreport.table import Column


def holds_numbers(column: Column) -> bool:
    """Mostly numbers, or plainly meant to be: then its other cells are reported, not overlooked."""
    numbers = [cell for cell in column.examples if is_number(cell)]
    if not numbers or name_hints.suggests_score(column.name):
        return bool(numbers)
    measured = all("." in cell or "," in cell for cell in numbers)
    readable = len(numbers) + sum(map(is_beyond_limit, column.examples))
    return readable / len(column.examples) > (0.2 if measured else 0.5)


def whole_numbers(column: Column) -> list[int]:
    """The examples as integers; empty unless they all are, apart from a last row's `Total`."""
    cells = column.examples
    cells = cells[:-1] if cells and not is_number(cells[-1]) else cells
    return list(map(int, cells)) if all(c.isdecimal() and len(c) < 30 for c in cells) else []


def is_identifier(column: Column) -> bool:
    whole = whole_numbers(column)
    if name_hints.suggests_id(column.name):
        return bool(whole) or not name_hints.suggests_score(column.name)
    counts_up = len(whole) > 2 and {b - a for a, b in pairwise(whole)} == {1}
    never_repeats = len(set(whole)) == len(whole) > 0
    may_be_counter = counts_up or (never_repeats and name_hints.suggests_counter(column.name))
    return may_be_counter and not name_hints.suggests_score(column.name)


def _are_stray(strays: int, column: Column) -> bool:
    return strays <= max(1, column.labels.total() // 10)


def known_pair(column: Column) -> frozenset[str] | None:
    """Labels such as 0 and 1. A few stray values do not hide them."""
    labels = column.labels
    for pair in POSITIVE_OF:
        if pair <= labels.keys() and _are_stray(
            labels.total() - sum(map(labels.__getitem__, pair)), column
        ):
            return pair
    return None


def is_two_valued(column: Column) -> bool:
    """Apart from a few stray values."""
    sizes = sorted(column.labels.values(), reverse=True)
    return len(sizes) > 1 and _are_stray(sum(sizes[2:]), column)


def class_codes(column: Column) -> Array:
    """For each sampled row, a number for its label, or -1 where that is missing."""
    spellings, codes = column.sample.coded
    missing = [is_missing(label) and label not in column.labels for label in spellings]
    return np.where(np.array(missing)[codes], -1, codes)


class Fit(NamedTuple):
    """How well a score tells one class from the rest."""

    gap: float  # between the AUC and one half
    z: float  # that gap, in standard errors under chance


def class_aucs(codes: Array, score: Floats) -> tuple[Floats, Floats]:
    """Each class's AUC against the rest, from one ranking, and its standard error under chance."""
    usable = (codes >= 0) & np.isfinite(score)
    codes, rows = codes[usable], np.count_nonzero(usable)
    _, value, ties = np.unique(score[usable], return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - (ties - 1) / 2)[value]
    sizes = np.bincount(codes, minlength=2).astype(float)
    pairs = np.maximum(sizes * (rows - sizes), 1)
    lead = np.bincount(codes, ranks, minlength=2) - sizes * (rows + 1) / 2
    return 0.5 + lead / pairs, np.sqrt((rows + 1) / 12 / pairs)


def fit(column: Column, scores: list[Column]) -> Fit:
    """The clearest that any score tells any of a column's labels from the rest."""
    best, codes = Fit(0, 0), class_codes(column)
    for score in scores:
        if score is not column:
            aucs, errors = class_aucs(codes, score.sample.numbers)
            gaps = np.abs(aucs - 0.5)
            clearest = (gaps / errors).argmax()
            found = Fit(float(gaps[clearest]), float((gaps / errors)[clearest]))
            best = max(best, found, key=lambda one: one.z)
    return best


def is_cut_from(column: Column, score: Column) -> bool:
    """Whether the labels are exactly bands of the score, as a model's own predictions are."""
    codes, values = class_codes(column), score.sample.numbers
    usable = (codes >= 0) & np.isfinite(values)
    bands = [values[usable & (codes == code)] for code in np.unique(codes[usable])]
    ranges = sorted((band.min(), band.max()) for band in bands)
    return len(ranges) > 1 and all(a[1] <= b[0] and a[0] < b[1] for a, b in pairwise(ranges))


def sum_to_one(columns: list[Column]) -> bool:
    """To 1 or to 100, as the probabilities of all the classes do."""
    totals = sum(column.sample.numbers for column in columns)
    totals = np.asarray(totals)[np.isfinite(totals)]
    slack = 0.006 * len(columns)  # each may be rounded to two decimals
    return len(totals) > 0 and any(np.all(np.abs(totals / one - 1) <= slack) for one in (1, 100))


def is_evenly_split(column: Column) -> bool:
    """Into parts of one size, as folds are, and the rows of several models in one file."""
    sizes = column.labels.values()
    return len(sizes) > 1 and min(sizes) >= 10 and max(sizes) - min(sizes) <= 1


def repeats_with_one_label(column: Column, truth: Column) -> bool:
    """Whether rows that share a value always share a label, as one patient's samples do."""
    cells, subjects = column.sample.exact
    labels = class_codes(truth)
    known = (labels >= 0) & ~np.array(list(map(is_missing, cells)))[subjects]
    subjects, labels = subjects[known], labels[known]
    label_of = np.zeros(len(cells), int)
    label_of[subjects] = labels
    repeated = np.bincount(subjects, minlength=len(cells)) > 1
    if repeated.sum() < 6 or repeated[subjects].mean() < 0.5:
        return False
    return bool(np.all(label_of[subjects] == labels)) and len(set(label_of[repeated])) > 1


def span_of(column: Column) -> tuple[float, float]:
    values = column.sample.numbers[np.isfinite(column.sample.numbers)]
    return (values.min(), values.max()) if len(values) else (math.nan, math.nan)
