"""Find a file's delimiter and header from its first rows."""

import csv
import re
from collections import Counter
from itertools import zip_longest

from rocguide.inputs import InputError
from rocreport.cells import LABEL_WORDS, is_beyond_limit, is_missing, is_number, to_label
from rocreport.name_hints import suggests_label, suggests_score

Row = list[str]
SAMPLE_ROWS = 200
DELIMITERS = "\t;,| "  # a comma comes late, since it may be a decimal mark


def find_delimiter(lines: list[str]) -> str:
    """The first delimiter that cuts most lines into a table of numbers, under a header if it can."""
    tables = {d: [row for row in _split(lines, d) if len(row) > 1] for d in DELIMITERS}
    numeric = {d: [row for row in rows if any(map(_is_measure, row))] for d, rows in tables.items()}
    if not any(tables.values()):
        raise InputError(
            "The file has only one column. It needs a column of labels and a column of scores, "
            "separated by commas, semicolons or tabs."
        )
    found = numeric if any(numeric.values()) else tables
    most = max(len(rows) for delimiter, rows in found.items() if delimiter != " ")
    likely = [d for d in DELIMITERS if 2 * len(found[d]) > most]

    def has_header(delimiter: str) -> bool:
        words = [row for row in tables[delimiter] if row not in numeric[delimiter]]
        return any(len(row) >= usual_width(found[delimiter]) - 1 for row in words)

    # Any prose splits at spaces, so they need the other delimiters to have found next to nothing.
    fallback = " " if 2 * most < len(found[" "]) else likely[0]
    return next((d for d in likely if d != " " and has_header(d)), fallback)


def _is_measure(cell: str) -> bool:
    return is_number(cell) or is_beyond_limit(cell)


def _split(lines: list[str], delimiter: str) -> list[Row]:
    return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def usual_width(rows: list[Row]) -> int:
    return Counter(map(len, reversed(rows))).most_common(1)[0][0]


def find_header(rows: list[Row]) -> int | None:
    """The index of the row above the data that looks most like column names."""
    columns = list(zip_longest(*rows, fillvalue=""))
    numeric = [i for i, cells in enumerate(columns) if _mostly_numbers(cells[1:])]
    values = [Counter(map(to_label, cells)) for cells in columns]
    candidates, data_rows, width = [], 0, usual_width(rows)
    for index, row in enumerate(rows):
        filled = {i: cell for i, cell in enumerate(row) if not is_missing(cell)}
        words = {i: cell for i, cell in filled.items() if not _is_measure(cell)}
        labels = {
            i for i, cell in filled.items() if len(values[i]) < 8 and values[i][to_label(cell)] > 1
        }
        known = any(suggests_label(cell) or suggests_score(cell) for cell in words.values())
        heads_numbers = not numeric or any(i in numeric for i in words)
        heads_labels = any(_names_labels(cell, values[i]) for i, cell in words.items())
        holds_label = any(to_label(row[i]) in LABEL_WORDS for i in labels)
        if len(filled) > 1 and (heads_labels or (heads_numbers and (known or not holds_label))):
            fits = len(row) in (width, width - 1)
            candidates.append((fits, known, not labels, len(set(filled.values())), index))
        elif all(i in filled and i not in words for i in numeric):
            data_rows += 1
            if candidates or data_rows > 1:  # one alone may be a title such as `Year,2024`
                break
    return max(candidates)[-1] if candidates else _header_of_numbers(rows)


def _names_labels(cell: str, column: Counter[str]) -> bool:
    """`target` heads a column, unless it is one of its values: repeated, or beside `nontarget`."""
    word = to_label(cell)
    if not suggests_label(cell) or word in LABEL_WORDS:
        return False
    return column[word] < 3 and not any(
        re.fullmatch(f"no[nt].?{re.escape(word)}", v) for v in column
    )


def _mostly_numbers(cells: tuple[str, ...]) -> bool:
    present = [cell for cell in cells if not is_missing(cell)]
    last = present[len(present) // 2 :]  # clear of any title
    return 2 * sum(map(_is_measure, last)) > len(last)


def _header_of_numbers(rows: list[Row]) -> int | None:
    """pandas calls unnamed columns 0, 1, 2."""
    names, below = rows[0], rows[1:]
    if names[0] == "" and all(row[0] for row in below) and all(map(str.isdecimal, names[1:])):
        return 0
    above_decimals = all("." in "".join(row) for row in below)
    if names != [str(i) for i in range(len(names))] and not (
        set(names) == {"0"} and above_decimals
    ):
        return None
    if any("." in row[0] for row in below) and len(set(names)) > 1:
        return 0
    raise InputError(
        f"The first row ({', '.join(names[:5])}) could be column names or data. "
        "Start the file with a row of names, such as label,score."
    )
