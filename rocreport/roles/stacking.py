"""Whether a file holds the same cases several times, once for each model or setting."""

import numpy as np

from rocreport import name_hints as names
from rocreport.limits import MOST_GROUPS
from rocreport.roles import value_hints as values
from rocreport.roles.assigned import Roles
from rocreport.table import Column

POOLED = "none"  # as the group, it says that the rows are not stacked


def is_setting(column: Column, roles: Roles) -> bool:
    """A search over a grid scores the same cases under each setting, and says so by its names."""
    cases = [c for c in roles.table.columns if names.suggests_case_number(c.name)]
    if column in cases or not (cases or names.suggests_setting(column.name)):
        return False
    if not _rows_under_each(column, roles.truth):
        return False
    return names.suggests_setting(column.name) or any(values.repeats(c, roles.by) for c in cases)


def holds_the_same_cases(column: Column, truth: Column) -> bool:
    """Whether each value has the same labels under it, more exactly than chance would bring."""
    if (size := _rows_under_each(column, truth)) < 10:
        return False
    runs = truth.coded.codes[np.argsort(column.exact.codes, kind="stable")].reshape(-1, size)
    # Equal classes under equal values are more likely a study's design, unless their order agrees.
    return bool(np.all(runs == runs[0])) or (size >= 30 and len(set(truth.counts.values())) > 1)


def _rows_under_each(column: Column, truth: Column) -> int:
    """0, unless every value has the same number of rows of each class."""
    if len(set(column.examples)) > MOST_GROUPS or not truth.labels:
        return 0
    (found, codes), (classes, class_codes) = column.exact, truth.coded
    if not 1 < len(found) <= column.size / 2 or column.size % len(found):
        return 0
    cells = codes.astype(int) * len(classes) + class_codes
    sizes = np.bincount(cells, minlength=len(found) * len(classes)).reshape(len(found), -1)
    return column.size // len(found) if np.all(sizes == sizes[0]) else 0


def splits_further(column: Column, groups: list[Column]) -> bool:
    """Whether it has several values within some group that the others make."""
    rows = set(zip(*(one.sample.cells() for one in [column, *groups]), strict=True))
    return len(rows) > len({row[1:] for row in rows})


def copies(truth: Column) -> int:
    """How many times over the truth runs through one irregular sequence of labels."""
    codes = truth.coded.codes
    sequence = codes.astype(np.uint8).tobytes()
    period = (sequence * 2).find(sequence, 1)
    is_irregular = len(truth.labels) * 5 < np.count_nonzero(np.diff(codes[:period]))
    return len(codes) // period if truth.labels and is_irregular else 1
