"""Text with a delimiter between its cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from rocguide.inputs import InputError
from rocreport.cells import is_measure
from rocreport.limits import MOST_COLUMNS, require_few_columns
from rocreport.progress import Progress
from rocreport.reading import grid
from rocreport.table import PIECE_ROWS, Table

DELIMITERS = "\t;,| "  # a comma comes late, since it may be a decimal mark
OPENING_QUOTE = re.compile(r'"(?<![^\t\r\n]")(?:((?:[^"]++|"")*+)"(?![^\t\r\n]))?')
BLOCK = 100_000  # characters


def read_delimited(text: str, progress: Progress) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    head = [line for line in islice(_lines(text[:1_000_000]), 5000) if line.strip()] or [""]
    delimiter = _find_delimiter(head[: grid.HEAD_ROWS])
    if delimiter != " " and '" ' in text:
        text = re.sub(rf'" +(?=[{delimiter}\r\n]|\Z)', '"', text)  # csv allows none after a quote
    lines, splitter = (
        _lines(text),
        Splitter(delimiter, delimiter == "\t" and _quotes_are_text(text)),
    )
    # Among bare commas, one cell too many is more likely a decimal comma than R's row name.
    may_be_r = delimiter != "," or head[-1].startswith('"')
    gatherer, notes = grid.begin(splitter.rows(lines), may_be_r=may_be_r)
    while chunk := list(islice(lines, PIECE_ROWS)):
        start = splitter.lines_read + 1
        if columns := splitter.plain_columns(chunk, len(gatherer.names)):
            gatherer.add(range(start, start + len(chunk)), map("\0".join, columns))
        else:  # a quoted cell may run on past the chunk
            grid.add_rows(gatherer, splitter.rows(chain(chunk, lines), until=len(chunk)))
        progress(f"Read {len(gatherer.lines) // 1000 * 1000:,} rows…")
    table = gatherer.table("Line")
    table.notes, table.writes_points = notes, delimiter == ","
    return table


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


def _lines(text: str) -> Iterator[str]:
    """With any line ends. StringIO takes four bytes a character, so it gets a block at a time."""

    def blocks() -> Iterator[io.StringIO]:
        start = 0
        while start < len(text):
            end = text.find("\n", start + BLOCK) + 1 or len(text)
            yield io.StringIO(text[start:end], newline=None)
            start = end

    return chain.from_iterable(blocks())


@dataclass
class Splitter:
    delimiter: str
    literal: bool  # quotes are ordinary characters
    lines_read: int = 0

    def plain_columns(self, lines: list[str], width: int) -> Sequence[Sequence[str]] | None:
        """The fast way, where each line is one full row."""
        text, mark, columns = "".join(lines), self.delimiter, list[Sequence[str]]()
        if text.count(mark) > MOST_COLUMNS * len(lines):
            return None
        flat = self._unquoted(mark + text.replace("\n", f"{mark}\n{mark}"))
        if flat and mark != " ":
            cells = flat.split(mark)  # each line's end is a cell too
            if cells[width + 1 :: width + 1] == ["\n"] * len(lines):
                columns = [cells[1 + column : -1 : width + 1] for column in range(width)]
        else:
            with suppress(csv.Error, ValueError):
                columns = list(zip(*self._reader(lines), strict=True))
        if len(columns) != width or len(columns[0]) != len(lines):
            return None
        if not any(all(map(str.strip, cells)) for cells in columns):  # a row may be empty
            return None
        self.lines_read += len(lines)
        return columns

    def _unquoted(self, text: str) -> str | None:
        """Where every quote only wraps a whole cell that would be one without it."""
        if self.literal or '"' not in text:
            return text
        parts, mark = text.split('"'), self.delimiter
        wraps = text.count(f'{mark}"') == text.count(f'"{mark}') == (len(parts) - 1) / 2
        return "".join(parts) if wraps and mark not in "".join(parts[1::2]) else None

    def _reader(self, lines: Iterable[str]) -> Any:
        """Strict, because an unclosed quote would otherwise swallow rows in silence."""
        return csv.reader(
            lines,
            delimiter=self.delimiter,
            skipinitialspace=True,
            strict=True,
            quoting=csv.QUOTE_NONE if self.literal else csv.QUOTE_MINIMAL,
        )

    def rows(self, lines: Iterable[str], until: int | None = None) -> Iterator[grid.Numbered]:
        """Each row that is not empty, with the line on which it starts, for `until` lines."""
        reader = self._reader(lines)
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
