"""Bytes in, a table out. The content says what kind of file it is, whatever its name."""

import io
import re
from typing import BinaryIO

from charset_normalizer import from_bytes

from rocguide.inputs import InputError
from rocreport.limits import LONGEST_LINE, MEGABYTE, too_large
from rocreport.options import Options
from rocreport.phrasing import quoted
from rocreport.progress import Progress, no_progress
from rocreport.questions import Question, one_of
from rocreport.reading.delimited import read_delimited
from rocreport.reading.records import BETWEEN, read_json, require_shallow
from rocreport.table import Table

ZIP = b"PK\x03\x04"
JSON = re.compile(BETWEEN.pattern + r'(\{\s*["}]|\[\s*[\[{\]])')
UNREADABLE = {
    rb"\xd0\xcf\x11\xe0": "This is an old or locked workbook. Choose File, Save As, .xlsx or CSV.",
    rb"\x1f\x8b": "This file is compressed. Unpack it first.",
    rb"PAR1": "This is Parquet. Read it with pandas or polars, and call rocreport.report(frame).",
    rb"(?i)(?:\s|%.*+)*+@relation": "This is an ARFF file. In Weka, save the predictions as CSV.",
}
# A file of digits has too few words to tell more code pages apart.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252", "latin_1"]


def read_bytes(stream: BinaryIO, limit: int) -> bytes:
    """In blocks, so that a file past a limit is refused before the rest of it is read."""
    data, has_lines, line = io.BytesIO(), True, 0
    while block := stream.read(LONGEST_LINE):
        if data.tell() == 0:
            start = block[:1000].decode("ascii", "ignore").replace("\0", "")
            has_lines = not (block.startswith(ZIP) or JSON.match(start))
            if JSON.match(start):
                require_shallow(start)
        end = re.search(rb"[\r\n]", block)
        line += end.start() if end else len(block)
        if has_lines and line > LONGEST_LINE:
            raise InputError(
                f"A line is longer than {LONGEST_LINE // MEGABYTE} MB. "
                "The file needs a line for each case, with its label and scores."
            )
        if end:
            line = len(block) - 1 - max(block.rfind(b"\n"), block.rfind(b"\r"))
        if data.write(block) and data.tell() > limit:
            raise InputError(too_large(limit))
    return data.getvalue()


def read_table(data: bytes, options: Options, progress: Progress = no_progress) -> Table:
    progress("Reading the file…")
    if data.startswith(ZIP):
        from rocreport.reading.workbook import read_workbook  # the page fetches openpyxl late

        return read_workbook(data, options, progress)
    for signature, advice in UNREADABLE.items():
        if re.match(signature, data):
            raise InputError(advice)
    text = _decode(data, options.encoding).lstrip("\ufeff").rstrip("\x1a")
    if "\0" in text:
        raise InputError("This file is not plain text. Export it as CSV, or name its encoding.")
    if not text or text.isspace():
        raise InputError("The file is empty. It needs a column of labels and a column of scores.")
    return (read_json if JSON.match(text) else read_delimited)(text, progress)


def _decode(data: bytes, encoding: str | None) -> str:
    if encoding is None:
        fits = from_bytes(data, cp_isolation=ENCODINGS, threshold=2, preemptive_behaviour=False)
        return str(min(fits, key=lambda fit: fit.encoding != "utf_8", default="\0"))
    try:
        return data.decode(encoding)
    except (LookupError, UnicodeError) as error:
        message = f"This file is not text in the encoding {quoted(encoding)}. Which is it in?"
        raise Question(message, one_of("encoding", ENCODINGS, "Read it as {}")) from error
