"""Text with a delimiter between its cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from rocguide.inputs import InputError
from rocreport.cells import is_measure
from rocreport.limits import require_few_columns
from rocreport.progress import Progress
from rocreport.reading import grid
from rocreport.table import PIECE_ROWS, Table

DELIMITERS = "\t;,| "  # a comma comes late, since it may be a decimal mark
OPENING_QUOTE = re.compile(r'"(?<![^\t\r\n]")(?:((?:[^"]++|"")*+)"(?![^\t\r\n]))?')
WRAPPED, BLANK = re.compile(r'(?:"[^"\0]*+"\0|[^"\0]*+\0)*+'), re.compile(r"\0\s*+\0")
FENCE = re.compile(r"^```\w*", re.MULTILINE)
LINE_END, HEAD = re.compile(r"\r\n?|\n"), 1_000_000


def read_delimited(text: str, progress: Progress) -> Table:
    if text.startswith("```"):  # as a chat writes a table
        text = FENCE.sub("", text)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    head = list(filter(str.strip, islice(io.StringIO(text[:HEAD], newline=None), 5000))) or [""]
    delimiter = _find_delimiter(head[: grid.HEAD_ROWS])
    if delimiter != " " and " " in text and '" ' in text:  # one character is found much faster
        text = re.sub(rf'" +(?=[{delimiter}\r\n]|\Z)', '"', text)  # csv allows none after a quote
    blocks = _blocks(text, min(PIECE_ROWS * len(head[-1]) + 20_000, 4 * HEAD))
    splitter = Splitter(blocks, delimiter, delimiter == "\t" and _quotes_are_text(text))
    # Among bare commas, one cell too many is more likely a decimal comma than R's row name.
    may_be_r = delimiter != "," or head[-1].startswith('"')
    gatherer, notes = grid.begin(splitter.rows(), may_be_r=may_be_r)
    while block := splitter.unread.read() or next(blocks, ""):
        start = splitter.lines_read + 1
        if columns := splitter.pieces(block, len(gatherer.names)):
            gatherer.add(np.arange(start, splitter.lines_read + 1), columns)
        else:  # a quoted cell may run on past the block
            splitter.unread = io.StringIO(block)
            grid.add_rows(gatherer, splitter.rows(until=block.count("\n")))
        progress(f"Read {len(gatherer.lines) // 1000 * 1000:,} rows…")
    table = gatherer.table("Line")
    table.notes, table.writes_points = notes, delimiter == ","
    if delimiter == " " and len(table.columns) > 2 and '""' not in text:
        _require_full_rows(table)
    return table


def _require_full_rows(table: Table) -> None:
    """Between spaces a blank cell leaves no trace, and the cells after it slide to the left."""
    rows = zip(table.lines, table.columns[1].cells(), table.columns[-1].cells(), strict=True)
    if line := next((line for line, second, last in rows if second and not last), None):
        raise InputError(
            f"Line {line} has fewer cells than the header, and spaces do not show which is blank. "
            "Save the file as CSV."
        )


def _find_delimiter(lines: list[str]) -> str:
    """The first delimiter that cuts most lines into a table of numbers, under a header if it can."""
    readers = {d: csv.reader(lines, delimiter=d, skipinitialspace=True) for d in DELIMITERS}
    tables = {d: [row for row in rows if len(row) > 1] for d, rows in readers.items()}
    numeric = {d: [row for row in rows if any(map(is_measure, row))] for d, rows in tables.items()}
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
        return any(len(row) >= grid.usual_width(found[delimiter]) - 1 for row in words)

    # Any prose splits at spaces, so they need the other delimiters to have found next to nothing.
    fallback = " " if 2 * most < len(found[" "]) else likely[0]
    return next((d for d in likely if d != " " and has_header(d)), fallback)


def _quotes_are_text(text: str) -> bool:
    """A spreadsheet copies a cell such as `"Great" film` as it stands, without quoting it."""
    for found in OPENING_QUOTE.finditer(text):
        if found[1] is None:
            return True
        if "\t" in found[1] and "\n" in found[1]:  # it may have swallowed whole rows
            start, end = text.rfind("\n", 0, found.start()) + 1, text.find("\n", found.end())
            lines = text[start : end if end > 0 else None].splitlines()
            if len({line.count("\t") for line in lines if line.strip()}) == 1:
                return True
    return False


def _blocks(text: str, size: int) -> Iterator[str]:
    """Runs of whole lines, each ending in a plain line feed."""
    start = 0
    while start < len(text):
        end = found.end() if (found := LINE_END.search(text, start + size)) else len(text)
        block, start = text[start:end], end
        block = block.replace("\r\n", "\n").replace("\r", "\n") if "\r" in block else block
        yield block if block.endswith("\n") else block + "\n"


@dataclass
class Splitter:
    blocks: Iterator[str]
    delimiter: str
    literal: bool  # quotes are ordinary characters
    unread: io.StringIO = field(default_factory=io.StringIO)  # of the block that was last taken
    lines_read: int = 0

    def pieces(self, block: str, width: int) -> list[str] | None:
        """The fast ways, where each line is one full row."""
        size = block.count("\n")
        columns = None if self.delimiter == " " else self._split(block, size, width)
        if columns is None:
            with suppress(csv.Error, ValueError):
                columns = list(map("\0".join, zip(*self._reader(io.StringIO(block)), strict=True)))
        if not columns or len(columns) != width or columns[0].count("\0") != size - 1:
            return None
        if all(BLANK.search(f"\0{piece}\0") for piece in columns):  # a row may be empty
            return None
        self.lines_read += size
        return columns

    def _split(self, block: str, size: int, width: int) -> list[str] | None:
        """At every delimiter, if quotes only wrap whole cells."""
        mark = self.delimiter
        cells = block.replace("\n", f"{mark}\n{mark}").split(mark)  # a line's end is a cell too
        if cells[width :: width + 1] != ["\n"] * size:
            return None
        columns = ["\0".join(cells[column : -1 : width + 1]) for column in range(width)]
        if self.literal:
            return columns
        is_plain = all('"' not in piece or WRAPPED.fullmatch(f"{piece}\0") for piece in columns)
        return [piece.replace('"', "") for piece in columns] if is_plain else None

    def _lines(self) -> Iterator[str]:
        yield from iter(self.unread.readline, "")
        for block in self.blocks:
            self.unread = io.StringIO(block)
            yield from iter(self.unread.readline, "")

    def _reader(self, lines: Iterable[str]) -> Any:
        """Strict, because an unclosed quote would otherwise swallow rows in silence."""
        return csv.reader(
            lines,
            delimiter=self.delimiter,
            skipinitialspace=True,
            strict=True,
            quoting=csv.QUOTE_NONE if self.literal else csv.QUOTE_MINIMAL,
        )

    def rows(self, until: int | None = None) -> Iterator[grid.Numbered]:
        """Each row that is not empty, with the line on which it starts, for `until` lines."""
        reader = self._reader(self._lines())
        before = self.lines_read
        try:
            for row in reader:
                line, self.lines_read = self.lines_read + 1, before + reader.line_num
                require_few_columns(len(row))
                if "".join(row).strip():
                    yield line, row
                if until and reader.line_num >= until:
                    return
        except csv.Error as error:
            raise InputError(
                f"Line {self.lines_read + 1} cannot be read ({error}). "
                "Look there for a stray or unclosed quote."
            ) from error
