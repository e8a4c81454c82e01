"""What a column's values show. Most tests look only at the table's sample of rows."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from rocguide.inputs import Array, Floats
from rocreport import name_hints
from rocreport.cells import POSITIVE_OF, is_missing
from rocreport.table import Column

BEYOND_CHANCE = 2.5  # standard errors


def holds_numbers(column: Column) -> bool:
    """Mostly numbers, or plainly meant to be: then its other cells are reported, not overlooked."""
    if not (numbers := column.numeric_examples) or name_hints.suggests_score(column.name):
        return bool(numbers)
    share = len(numbers) / len(column.examples)
    return share > 0.5 or (share > 0.2 and all("." in cell or "," in cell for cell in numbers))


def is_measured(column: Column) -> bool:
    return holds_numbers(column) and not is_identifier(column)


def finite(column: Column) -> Floats:
    values = column.sample.numbers
    return values[np.isfinite(values)]


def has_fractions(column: Column) -> bool:
    return holds_numbers(column) and bool(np.any(finite(column) % 1))


def is_identifier(column: Column) -> bool:
    is_score = name_hints.suggests_score(column.name)
    if name_hints.suggests_id(column.name) or name_hints.suggests_counter(column.name):
        return not (is_score and has_fractions(column))
    if is_score or not holds_numbers(column) or has_fractions(column):
        return False
    steps = np.diff(finite(column))
    counts_up = len(steps) > 2 and bool(np.mean(steps == 1) > 0.9)
    return counts_up or (column.is_unnamed and len(column.labels) != 2)


def _are_stray(strays: int, column: Column) -> bool:
    size = column.labels.total()
    return strays <= max(size > 5, size // 10)


def known_pair(column: Column) -> frozenset[str] | None:
    """Labels such as 0 and 1. A few stray values do not hide them."""
    labels = column.labels
    pairs = (pair for pair in POSITIVE_OF if pair <= labels.keys())
    return next(
        (p for p in pairs if _are_stray(labels.total() - sum(labels[x] for x in p), column)), None
    )


def is_two_valued(column: Column) -> bool:
    """Apart from a few stray values."""
    sizes = sorted(column.labels.values(), reverse=True)
    return len(sizes) > 1 and _are_stray(sum(sizes[2:]), column)


def class_codes(column: Column) -> Array:
    """For each sampled row, a number for its label, or -1 where that is missing."""
    spellings, codes = column.sample.coded
    missing = [is_missing(label) and label not in column.labels for label in spellings]
    return np.where(np.array(missing)[codes], -1, codes)


def ranks(score: Floats) -> Floats:
    _, value, ties = np.unique(score, return_inverse=True, return_counts=True)
    return (np.cumsum(ties) - (ties - 1) / 2)[value]


def class_aucs(codes: Array, score: Floats) -> tuple[Floats, Floats]:
    """Each class's AUC against the rest, from one ranking, and its standard error under chance."""
    usable = (codes >= 0) & np.isfinite(score)
    codes, rows = codes[usable].astype(int), np.count_nonzero(usable)
    sizes = np.bincount(codes, minlength=2).astype(float)
    pairs = np.maximum(sizes * (rows - sizes), 1)
    lead = np.bincount(codes, ranks(score[usable]), minlength=2) - sizes * (rows + 1) / 2
    return 0.5 + lead / pairs, np.sqrt((rows + 1) / 12 / pairs)


def auc(y: Array, score: Floats) -> float:
    return class_aucs(y, score)[0][1]


def fit(column: Column, scores: Iterable[Column]) -> float:
    """The clearest that any score tells a column's labels apart, in standard errors."""
    codes = class_codes(column)
    found = (class_aucs(codes, score.sample.numbers) for score in scores if score is not column)
    return max((np.max(np.abs(aucs - 0.5) / errors) for aucs, errors in found), default=0)


def is_cut_from(column: Column, scores: Iterable[Column]) -> bool:
    """Whether the labels are exactly bands of a score, as a model's own predictions are."""
    codes = class_codes(column)
    for values in (score.sample.numbers for score in scores if score is not column):
        usable = (codes >= 0) & np.isfinite(values)
        bands = [values[usable & (codes == code)] for code in np.unique(codes[usable])]
        ranges = sorted((band.min(), band.max()) for band in bands)
        if len(ranges) > 1 and all(a[1] <= b[0] and a[0] < b[1] for a, b in pairwise(ranges)):
            return True
    return False


def sum_to_one(columns: list[Column]) -> bool:
    """To 1 or to 100, as the probabilities of all the classes do."""
    totals = np.sum([column.sample.numbers for column in columns], axis=0)
    totals = totals[np.isfinite(totals)]
    slack = 0.006 * len(columns)  # each may be rounded to two decimals
    return len(totals) > 0 and any(np.all(np.abs(totals / one - 1) <= slack) for one in (1, 100))


def repeats(column: Column, within: Column | None = None) -> bool:
    """Whether over one row in a hundred repeats a value. Fewer would not move an interval."""
    if holds_numbers(column) and np.all(np.diff(column.sample.numbers) > 0):
        return False
    keys = zip(column.cells(), within.cells(), strict=True) if within else column.cells()
    hashes = np.fromiter(map(hash, keys), np.int64)  # a set would take ten times the memory
    if absent := set(filter(is_missing, column.sample.cells())):
        hashes = hashes[~np.fromiter(map(absent.__contains__, column.cells()), bool)]
    hashes.sort()
    return bool(np.count_nonzero(hashes[1:] == hashes[:-1]) > len(hashes) / 100)


def repeats_with_one_label(column: Column, truth: Column) -> bool:
    """Whether rows that share a value always share a label, as one patient's samples do."""
    subjects, labels = class_codes(column), class_codes(truth)
    known = (labels >= 0) & (subjects >= 0)
    subjects, labels, sizes = subjects[known], labels[known], np.bincount(subjects[known])
    if np.sum(sizes > 1) < max(6, 2 * len(truth.counts)) or np.mean(sizes[subjects] > 1) < 0.5:
        return False
    label_of = np.zeros(len(sizes), int)
    label_of[subjects] = labels
    return bool(np.all(label_of[subjects] == labels)) and len(set(label_of[sizes > 1])) > 1
