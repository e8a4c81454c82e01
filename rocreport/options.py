"""What the reader chooses.

The command's flags, the page's menus and the arguments of `report` all become one `Options`.
"""

import math
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rocguide.inputs import InputError
from rocreport.cells import to_number
from rocreport.phrasing import printable, quoted

Changes = dict[str, Any]
REPEATING = ("score", "lower", "positive", "negative", "ignore", "missing", "logits")


@dataclass(frozen=True)
class Options:
    """Each is named after its flag. None leaves the choice to the report."""

    label: str | None = None
    score: tuple[str, ...] | None = None
    lower: tuple[str, ...] = ()
    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()
    logits: tuple[str, ...] = ()
    predicted: str | None = None
    by: str | None = None
    cluster: str | None = None
    weight: str | None = None
    count: str | None = None
    ignore: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    drop_missing: bool = False
    threshold: float | None = None
    max_fpr: float | None = None
    prevalence: float | None = None
    log_axis: bool | None = None
    method: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    hidden_rows: str | None = None
    unordered: bool = False  # no flag: the page's role menus list the scores in no chosen order

    @property
    def no_codes(self) -> bool:
        """Whether the reader has said that no other value stands for a missing one."""
        return "none" in map(str.casefold, self.missing)

    @classmethod
    def of(cls, given: Changes) -> "Options":
        """From values as people give them: one name or several, and numbers as text."""
        options = {name: value for name, value in given.items() if value is not None}
        for name, value in options.items():
            if name in REPEATING:
                several = isinstance(value, Iterable) and not isinstance(value, str)
                options[name] = tuple(map(str, value if several else [value]))
            elif name == "threshold":
                options[name] = _number(str(value), "The threshold")
            elif name in ("max_fpr", "prevalence"):
                what = "The cap on FPR" if name == "max_fpr" else "The prevalence"
                options[name] = _share(str(value), what, ends=name == "max_fpr")
            elif name not in ("drop_missing", "log_axis", "unordered"):
                options[name] = str(value)
        if options.get("decimal", ".") not in (".", ","):
            raise InputError(
                f'The decimal mark must be "." or ",", not {quoted(options["decimal"])}.'
            )
        if (method := options.get("method", "score")) not in ("score", "delong"):
            raise InputError(f'The method must be "score" or "delong", not {quoted(method)}.')
        return cls(**options)


def _number(text: str, what: str) -> float:
    with_point, with_comma = to_number(text, "."), to_number(text, ",")
    if "," in text and abs(with_point - with_comma) > 0:
        raise InputError(
            f"{what}, {quoted(text)}, can be read two ways. "
            f"Write {with_point:.15g} or {with_comma:.15g}."
        )
    value = with_comma if math.isnan(with_point) else with_point
    if not math.isfinite(value):
        raise InputError(f"{what} must be a number, but is {quoted(text)}.")
    return value


def _share(text: str, what: str, *, ends: bool) -> float:
    value = _number(text, what)
    if 0 < value < 1 or (ends and value in (0, 1)):
        return value
    hint = f" For a percentage, write {value:g}%." if "%" not in text and 1 <= value < 100 else ""
    raise InputError(f"{what} must lie between 0% and 100%, but is {quoted(text)}.{hint}")


def as_flags(changes: Changes) -> list[str]:
    flags = []
    for name, value in changes.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            flags.append(flag)
        elif value is False and name == "log_axis":
            flags.append("--no-log-axis")
        elif value is not None and value is not False:
            for one in map(str, value if isinstance(value, list | tuple) else [value]):
                one = " --" if one == "--" else one  # argparse would swallow it
                is_plain = not one.startswith("-") or one[1:].isdecimal()
                flags += [flag, one] if is_plain else [f"{flag}={one}"]
    return flags


def typed_flags(changes: Changes) -> str:
    """For a report that is read away from its command."""
    flags = printable(shlex.join(as_flags(changes)))
    return flags or "no " + " or ".join(as_flags(dict.fromkeys(changes, True)))
