"""A user's text, lists and counts, as they stand inside our sentences."""

import unicodedata
from collections.abc import Iterable
from typing import SupportsInt

from rocguide.formatting import count, percent

ISOLATE, END_ISOLATE, JOINERS = "\u2068", "\u2069", "\u200c\u200d"


def printable(text: str) -> str:
    """Spell out control characters, so that a file's text cannot command a terminal."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in JOINERS
        else char
        for char in text
    )


def shown(text: str, longest: int = 80) -> str:
    """A user's text, cut short. Right-to-left text is isolated, or it would reorder our numbers."""
    text = printable(text if len(text) <= longest else text[: longest - 1] + "…")
    turns = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"{ISOLATE}{text}{END_ISOLATE}" if turns else text


def quoted(text: str) -> str:
    return f'"{shown(text)}"'


def joined(parts: Iterable[str], last: str = "and") -> str:
    *first, final = parts
    return f"{', '.join(first)} {last} {final}" if first else final


def listed(names: Iterable[str], last: str = "and", most: int = 40) -> str:
    names = list(names)
    more = [f"{count(len(names) - most)} more"] if len(names) > most else []
    return joined([*map(quoted, names[:most]), *more], last)


def counted(number: SupportsInt, noun: str) -> str:
    return f"{count(int(number))} {noun}{'' if number == 1 else 's'}"


def share(value: float) -> str:
    """A percentage that never rounds a rare event to none, or nearly all to all."""
    gap = min(value, 1 - value)
    places = next((p for p in range(1, 7) if not 0 < gap < 10 ** -(p + 1)), 7)
    return percent(value, places)


def typed_share(value: float) -> str:
    """A percentage that the reader typed, as they typed it."""
    return f"{value * 100:.10g}%"
