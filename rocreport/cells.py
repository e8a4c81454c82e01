"""What a cell's text says: a number, a label, or nothing."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

import numpy as np

from rocguide.inputs import Floats

_ERRORS = "#n/a #ref! #div/0! #value! #name? #num! #null!"
MISSING = {"", *f"na n/a <na> nan nat null none missing ? - -- . {_ERRORS}".split()}
_PAIRS = (
    "0/1 -1/1 false/true f/t no/yes n/y negative/positive neg/pos n/p -/+ "
    "falsch/wahr faux/vrai falso/verdadero nein/ja non/oui falso/vero "
    "falso/verdadeiro onwaar/waar"
)
# Pairs of labels whose positive one, written second, is plain.
POSITIVE_OF = {frozenset(pair.split("/")): pair.split("/")[1] for pair in _PAIRS.split()}
LABEL_WORDS = frozenset().union(*POSITIVE_OF)

LIMIT_SIGNS = "<>≤≥= "
_BEYOND_LIMIT = re.compile(r"[<>≤≥]=? ?(-?[\d.,]*\d([eE]-?\d+)?%?|[LU]?L?O?[DQ]L?)", re.IGNORECASE)
# One number, as Python prints it from Keras, PyTorch or numpy.
_WRAPPED = re.compile(r"\[([-+.\de]+) *\]|(?:tensor|np\.\w+)\(\[?([-+.\de]+)\]?\)")
_GROUPED = r"[+-]?[1-9]\d{{0,2}}([{marks}]\d{{3}})+"
_OTHER_MARK = {".": ",", ",": "."}
_WITH_THOUSANDS = {
    mark: re.compile(_GROUPED.format(marks=other + r"\s'’") + rf"([{mark}]\d*)?")
    for mark, other in _OTHER_MARK.items()
}


def to_number(cell: str, decimal: str) -> float:
    """The cell's value with this decimal mark, or NaN."""
    if decimal == "." and "_" not in cell:
        try:
            return float(cell)
        except ValueError:
            pass
    # Spreadsheets put an apostrophe before text, and Weka a star before the largest probability.
    text = cell.strip().lstrip("'*").replace("−", "-").replace("\uff0e", ".")
    if wrapped := _WRAPPED.fullmatch(text):
        return to_number(wrapped[1] or wrapped[2], ".")
    if text.endswith("%") and text.count("%") == 1:
        return float(f"{to_number(text[:-1].replace(',', '.'), '.') / 100:.15g}")
    if _WITH_THOUSANDS[decimal].fullmatch(text):
        text = re.sub(rf"[{_OTHER_MARK[decimal]}\s'’]", "", text)
    try:
        plain = _OTHER_MARK[decimal] not in text and "_" not in text
        return float(text.replace(",", ".")) if plain else math.nan
    except ValueError:
        return math.nan


def to_numbers(text: str, decimal: str) -> Floats:
    """The values of cells joined by NUL, with NaN for each that is missing or unreadable."""
    if _OTHER_MARK[decimal] not in text and text.strip():
        with suppress(ValueError):  # numpy reads plain numbers many times faster
            return np.loadtxt([text.replace(",", ".")], delimiter="\0", comments=None, ndmin=1)
    return np.array([to_number(cell, decimal) for cell in text.split("\0")])


def is_number(cell: str) -> bool:
    return not (math.isnan(to_number(cell, ".")) and math.isnan(to_number(cell, ",")))


def is_beyond_limit(cell: str) -> bool:
    """As a laboratory writes what it cannot measure: `<0.5`, `<LOD` or `>100`."""
    return bool(_BEYOND_LIMIT.fullmatch(cell.strip()))


def is_measure(cell: str) -> bool:
    return is_number(cell) or is_beyond_limit(cell)


def is_missing(cell: str) -> bool:
    return cell.strip().casefold() in MISSING


def to_label(cell: str) -> str:
    """One spelling for each label: `Yes ` is `yes`, and `1.0` is `1`."""
    if (text := cell.strip()).isascii() and text.isdecimal():
        return text.lstrip("0") or "0"  # as floats, long codes would tie
    for decimal in ".," if "," in cell else ".":
        if (value := to_number(cell, decimal)).is_integer():
            return str(int(value))
    return text.casefold()


def decimal_marks(cells: Iterable[str]) -> str:
    """The decimal mark that most of these cells use; both marks where `1,234` could be either."""
    votes, unsure = {".": 0, ",": 0}, ""
    for cell in islice((c for c in cells if ("." in c or "," in c) and "%" not in c), 50_000):
        readable = [m for m in votes if not math.isnan(to_number(cell.lstrip(LIMIT_SIGNS), m))]
        if len(readable) == 1:
            votes[readable[0]] += 1
            if votes[readable[0]] == 200:
                break
        elif readable and "," in cell:
            unsure = ",."
        elif readable:
            unsure = unsure or ".,"
    return unsure if unsure and not any(votes.values()) else max(votes, key=votes.__getitem__)
