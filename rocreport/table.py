"""Named columns of text: what every kind of file becomes."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, count, islice
from typing import NamedTuple

import numpy as np

from rocguide.inputs import Array, Floats, InputError
from rocreport.cells import LIMIT_SIGNS, decimal_marks, is_missing, to_label, to_numbers
from rocreport.limits import MOST_COLUMNS
from rocreport.phrasing import quoted
from rocreport.questions import Caution

SAMPLE_ROWS, MOST_LABELS, PIECE_ROWS = 20_000, 30, 1000


class Coded(NamedTuple):
    """Each row's label as a number, in order of first appearance."""

    spellings: dict[str, str]  # for each label, how the file first writes it
    codes: Array

    def rows_with(self, labels: Container[str]) -> Array:
        return np.array([label in labels for label in self.spellings])[self.codes]


@dataclass(eq=False)
class Column:
    name: str
    pieces: list[str]  # runs of cells joined by NUL: a tenth of the memory of a string for each
    size: int
    is_unnamed: bool = False  # in a header that names the others

    def cells(self) -> Iterator[str]:
        return chain.from_iterable(piece.split("\0") for piece in self.pieces)

    def cell(self, row: int) -> str:
        return next(islice(self.cells(), row, None)).strip()

    @cached_property
    def sample(self) -> "Column":
        """The first rows of each piece, alike in every column: enough to tell what it holds."""
        if self.size <= SAMPLE_ROWS or len(self.pieces) == 1:
            return self
        run = SAMPLE_ROWS // len(self.pieces) + 1
        cells = [cell for piece in self.pieces for cell in piece.split("\0", run)[:run]]
        return Column(self.name, ["\0".join(cells)], len(cells))

    @cached_property
    def examples(self) -> list[str]:
        """Some cells from all through the column, none of them missing."""
        cells = list(filter(None, self.sample.cells()))
        return [cell.strip() for cell in cells[:: len(cells) // 500 + 1] if not is_missing(cell)]

    @cached_property
    def exact(self) -> tuple[list[str], Array]:
        """The distinct cells, and which of them each row holds."""
        code_of = defaultdict[str, int](count().__next__)
        codes = np.fromiter(map(code_of.__getitem__, self.cells()), np.int32, self.size)
        return list(code_of), codes

    @cached_property
    def coded(self) -> Coded:
        cells, rows = self.exact
        labels, spellings = list(map(to_label, cells)), dict[str, str]()
        for label, cell in zip(labels, cells, strict=True):
            spellings.setdefault(label, cell.strip())
        code_of = {label: code for code, label in enumerate(spellings)}
        return Coded(spellings, np.array([code_of[label] for label in labels], np.int32)[rows])

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each label occurs, apart from missing ones."""
        spellings, codes = self.coded
        every = dict(zip(spellings, np.bincount(codes).tolist(), strict=True))
        present = Counter({label: n for label, n in every.items() if not is_missing(label)})
        if len(present) == 1:  # beside a single other label, these are labels too
            present.update({word: every[word] for word in ("-", "none") if word in every})
        return present

    @cached_property
    def labels(self) -> Counter[str]:
        """The counts; empty where the values are too many to be labels."""
        return self.counts if len(set(self.examples)) <= MOST_LABELS else Counter()

    def written(self, label: str) -> str:
        return self.coded.spellings[label]

    @cached_property
    def marks(self) -> str:
        """The decimal marks that could be meant, the likelier first."""
        marked = (piece for piece in self.pieces if "." in piece or "," in piece)
        return decimal_marks(c.lstrip(LIMIT_SIGNS) for piece in marked for c in piece.split("\0"))

    def read_numbers(self, decimal: str) -> Floats:
        return np.concatenate([to_numbers(piece, decimal) for piece in self.pieces])

    @cached_property
    def numbers(self) -> Floats:
        return self.read_numbers(self.marks[0])


@dataclass
class Table:
    columns: list[Column]
    lines: Sequence[int]  # where each row is in the file
    unit: str  # what `lines` counts
    writes_points: bool = True  # whether `1.234` is surely a decimal
    notes: list[str] = field(default_factory=list)
    doubts: list[Caution] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)  # of a workbook, the one that was read first

    def place(self, column: Column, row: int) -> str:
        return f"{self.unit} {self.lines[row]}, column {quoted(column.name)}"


class Gatherer:
    """Collects a table, some rows at a time."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names, self.lines = list(names), array("I")
        self._pieces: list[list[str]] = [[] for _ in names]
        self._sizes: list[int] = []
        require_few_columns(len(names))

    def add(self, lines: Sequence[int], columns: Sequence[Sequence[str]]) -> None:
        self.lines.extend(lines)
        self._sizes.append(len(lines))
        for pieces, cells in zip(self._pieces, columns, strict=True):
            pieces.append("\0".join(cells))

    def add_column(self, name: str) -> None:
        """A column that the rows so far lack."""
        require_few_columns(len(self.names) + 1)
        self.names.append(name)
        self._pieces.append(["\0" * (size - 1) for size in self._sizes])

    def table(self, unit: str) -> Table:
        if not self.lines:
            raise InputError("There are no rows. A report needs labels and scores.")
        columns: dict[str, Column] = {}
        for position, (name, pieces) in enumerate(zip(self.names, self._pieces, strict=True), 1):
            unique = " ".join(name.split()) or f"column {position}"
            while unique in columns:
                unique += f" ({position})"
            if name.strip() or any(piece.strip("\0 ") for piece in pieces):
                is_unnamed = not name.strip() and any(self.names)
                columns[unique] = Column(unique, pieces, len(self.lines), is_unnamed)
        return Table(list(columns.values()), self.lines, unit)


def require_few_columns(width: int) -> None:
    if width > MOST_COLUMNS:
        raise InputError(f"The file has over {MOST_COLUMNS:,} columns. Keep the label and scores.")
