"""Bytes in, a table out. The content says what kind of file it is, whatever its name."""

import io
import re
from typing import BinaryIO

from rocguide.inputs import InputError
from rocreport.limits import LONGEST_LINE, MEGABYTE, too_large
from rocreport.options import Options
from rocreport.progress import Progress, no_progress
from rocreport.reading.decoding import decode
from rocreport.reading.delimited import read_delimited
from rocreport.reading.records import BETWEEN, read_json, require_shallow
from rocreport.table import Table

ZIP = b"PK\x03\x04"
JSON = re.compile(BETWEEN.pattern + r'(\{\s*["}]|\[\s*[\[{\]])')
UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "This is an old or locked workbook. Choose File, Save As, .xlsx or CSV.",
    b"\x1f\x8b": "This file is compressed. Unpack it first.",
    b"PAR1": "This is Parquet. Read it with pandas or polars, and call rocreport.report(frame).",
}


def read_bytes(stream: BinaryIO, limit: int) -> bytes:
    """In blocks, so that a file past a limit is refused before the rest of it is read."""
    data, has_lines = io.BytesIO(), True
    while block := stream.read(LONGEST_LINE):
        if data.tell() == 0:
            start = block[:1000].decode("ascii", "ignore").replace("\0", "")
            has_lines = not (block.startswith(ZIP) or JSON.match(start))
            if JSON.match(start):
                require_shallow(start)
        if has_lines and len(block) == LONGEST_LINE and b"\n" not in block and b"\r" not in block:
            raise InputError(
                f"A line is longer than {LONGEST_LINE // MEGABYTE} MB. "
                "The file needs a line for each case, with its label and scores."
            )
        if data.write(block) and data.tell() > limit:
            raise InputError(too_large(limit))
    return data.getvalue()


def read_table(data: bytes, options: Options, progress: Progress = no_progress) -> Table:
    progress("Reading the file…")
    if data.startswith(ZIP):
        from rocreport.reading.workbook import read_workbook  # the page fetches openpyxl late

        return read_workbook(data, options.sheet, progress)
    for signature, advice in UNREADABLE.items():
        if data.startswith(signature):
            raise InputError(advice)
    text, doubts = decode(data, options.encoding)
    table = (read_json if JSON.match(text) else read_delimited)(text, progress)
    table.doubts += doubts
    return table
