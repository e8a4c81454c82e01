"""Bytes to text."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from rocguide.inputs import InputError
from rocreport.phrasing import quoted
from rocreport.questions import Answer, Caution, Question

# Where several fit equally well, the first is taken. A file of digits has too few words for the
# library to tell Western from Central European text, so the reader is shown both readings.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1250", "cp1251", "utf_16_le", "utf_16_be"]
CODE_PAGES = {"cp1252": "Western", "cp1250": "Central European", "cp1251": "Cyrillic"}


def decode(data: bytes, encoding: str | None) -> tuple[str, list[Caution]]:
    """The text, and a caution if its letters are in doubt."""
    doubts = []
    if encoding is None:
        encoding = _detect(data)
        doubts = _other_readings(data, encoding) if encoding in CODE_PAGES else []
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
    except (LookupError, UnicodeError) as error:
        answers = [Answer(f"Read it as {name}", {"encoding": name}) for name in ENCODINGS[:5]]
        message = f"This file is not plain text in the encoding {quoted(encoding)}."
        raise Question(f"{message} Name its encoding, or export it as CSV.", answers) from error
    if "\0" in text:
        raise InputError("This file is not plain text. Export it as CSV.")
    if not text or text.isspace():
        raise InputError("The file is empty. It needs a column of labels and a column of scores.")
    return text, doubts


def _detect(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=2, preemptive_behaviour=False)
    return min(matches, key=_preference).encoding if matches else "utf_8"


def _preference(match: CharsetMatch) -> tuple[bool, bool, float, int]:
    rank = min(map(ENCODINGS.index, match.could_be_from_charset))
    return match.encoding != "utf_8", "utf_16_" in match.encoding, match.chaos, rank


def _other_readings(data: bytes, encoding: str) -> list[Caution]:
    words = re.findall(rb"[A-Za-z\x80-\xff]+", data[:10_000])
    word = next(
        (w for w in words if w.decode("cp1252", "replace") != w.decode("cp1250", "replace")), b""
    )
    readings = {page: quoted(word.decode(page, "replace")) for page in CODE_PAGES}
    text = (
        f"The file does not say how its letters are encoded. Is {readings[encoding]} spelled "
        "rightly? The numbers are the same either way."
    )
    answers = [
        Answer(f"No, it is {reading} ({CODE_PAGES[page]})", {"encoding": page})
        for page, reading in readings.items()
        if page != encoding
    ]
    return [Caution("Spelling", text, "report/#what-it-reads", answers)] if word else []
