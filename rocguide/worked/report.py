"""The report's limits: `rocreport` enforces the very numbers that its page states."""

from rocguide.formatting import count, fixed, percent
from rocguide.worked import Values

MEGABYTE = 1_000_000
PAGE_LIMIT, COMMAND_LIMIT = 100 * MEGABYTE, 250 * MEGABYTE
UNPACKED_LIMIT, LONGEST_LINE = 250 * MEGABYTE, 4 * MEGABYTE
MOST_COLUMNS, MOST_MODELS, MOST_GROUPS, DEEPEST_NESTING = 2000, 8, 200, 20


def limits() -> Values:
    """The largest files that a report takes.

    >>> v = show(limits)
    limits.page = 100 MB
    limits.command = 250 MB
    limits.columns = 2,000
    limits.models = 8
    limits.groups = 200
    limits.line = 4 MB
    limits.unpacked = 250 MB
    limits.nesting = 20
    """
    return {
        "page": f"{count(PAGE_LIMIT / MEGABYTE)} MB",
        "command": f"{count(COMMAND_LIMIT / MEGABYTE)} MB",
        "columns": count(MOST_COLUMNS),
        "models": count(MOST_MODELS),
        "groups": count(MOST_GROUPS),
        "line": f"{count(LONGEST_LINE / MEGABYTE)} MB",
        "unpacked": f"{count(UNPACKED_LIMIT / MEGABYTE)} MB",
        "nesting": count(DEEPEST_NESTING),
    }


def typed() -> Values:
    """What the reader types in the manual's examples. These are choices, and not results.

    >>> v = show(typed)
    typed.cut_off = 0.2
    typed.prevalence = 10%
    typed.prevalence_share = 0.1
    typed.cap = 0.1%
    typed.cap_share = 0.001
    typed.detection_limit = 0.3
    """
    prevalence, cap = 0.1, 0.001
    return {
        "cut_off": fixed(0.2, 1),
        "prevalence": percent(prevalence),
        "prevalence_share": fixed(prevalence, 1),
        "cap": percent(cap, 1),
        "cap_share": fixed(cap),
        "detection_limit": fixed(0.3, 1),
    }
