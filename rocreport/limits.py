"""The largest inputs that a report takes."""

from rocguide.worked.report import (
    COMMAND_LIMIT,
    DEEPEST_NESTING,
    LONGEST_LINE,
    MEGABYTE,
    MOST_COLUMNS,
    MOST_GROUPS,
    MOST_MODELS,
    PAGE_LIMIT,
    UNPACKED_LIMIT,
)

__all__ = [
    "COMMAND_LIMIT",
    "DEEPEST_NESTING",
    "LONGEST_LINE",
    "MEGABYTE",
    "MOST_COLUMNS",
    "MOST_GROUPS",
    "MOST_MODELS",
    "PAGE_LIMIT",
    "UNPACKED_LIMIT",
]


def too_large(limit: int) -> str:
    return (
        f"This file is over the limit of {limit // MEGABYTE} MB. "
        "Keep only the label and score columns, or a random sample of the rows."
    )
