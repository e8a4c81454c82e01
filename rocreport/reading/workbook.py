"""A sheet of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from rocguide.inputs import InputError
from rocreport.limits import MEGABYTE, UNPACKED_LIMIT
from rocreport.phrasing import listed, quoted
from rocreport.progress import Progress
from rocreport.questions import Question, one_of
from rocreport.reading import grid
from rocreport.table import PIECE_ROWS, Table


def read_workbook(data: bytes, sheet: str | None, progress: Progress) -> Table:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return _read(data, sheet, progress)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # openpyxl raises whatever a damaged file leads it to
        raise InputError(
            "This is a zip archive, but no .xlsx workbook that can be read. Unpack it, or in "
            "your spreadsheet choose File, Save As, .xlsx or CSV."
        ) from error


def _read(data: bytes, wanted: str | None, progress: Progress) -> Table:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:  # it never unpacks more than is declared
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_LIMIT:
            raise InputError(
                f"This workbook unpacks to over {UNPACKED_LIMIT // MEGABYTE} MB. "
                "Save the sheet as CSV."
            )
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    name = _pick_sheet(sheets, wanted)
    rows = _rows(sheets[name])
    gatherer, notes = grid.begin(rows)
    while grid.add_rows(gatherer, islice(rows, PIECE_ROWS)):
        progress(f"Read {len(gatherer.lines):,} rows…")
    table = gatherer.table("Row")
    table.notes = [f"The rows are from sheet {quoted(name)}."] * (len(sheets) > 1) + notes
    table.sheets = [name, *(other for other in sheets if other != name)]
    return table


def _pick_sheet(sheets: dict[str, Any], wanted: str | None) -> str:
    if wanted is None:
        found = [name for name, sheet in sheets.items() if _holds_table(sheet)] or list(sheets)[:1]
    else:
        found = [name for name in sheets if name.strip().casefold() == wanted.strip().casefold()]
    if len(found) == 1:
        return found[0]
    names, unknown = (
        found or list(sheets),
        "" if found else f"There is no sheet {quoted(wanted or '')}. ",
    )
    raise Question(
        f"{unknown}Which sheet holds the predictions: {listed(names, 'or')}?",
        one_of("sheet", names, "Sheet {}"),
    )


def _holds_table(sheet: Any) -> bool:
    filled = [row for _, row in islice(_rows(sheet), 50) if sum(map(bool, row)) > 1]
    return sheet.sheet_state == "visible" and len(filled) > 2


def _rows(sheet: Any) -> Iterator[grid.Numbered]:
    sheet.reset_dimensions()  # some programs save a wrong size
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        row = ["" if value is None else str(value) for value in values]
        while row and not row[-1].strip():
            row.pop()
        if row:
            yield line, row
