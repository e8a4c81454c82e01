"""The examples in the report's manual."""

from rocguide.formatting import fixed, percent
from rocguide.worked import Values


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
