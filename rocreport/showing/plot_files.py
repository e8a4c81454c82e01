"""A plot as the kind of file that a name's ending asks for."""

from pathlib import Path

from rocguide.inputs import InputError
from rocreport.phrasing import joined, quoted
from rocreport.showing import with_marks, with_matplotlib
from rocreport.showing.charts import Chart

ENDINGS = (".svg", ".png", ".pdf")


def checked_ending(path: Path, *others: str) -> str:
    """Refuses what could not be written, before any work is done."""
    ending = path.suffix.lower()
    if ending not in (*ENDINGS, *others):
        choices = joined([*ENDINGS, *others], "or")
        raise InputError(f"{quoted(path.name)} does not say what to write. End it in {choices}.")
    if ending in (".png", ".pdf"):
        with_matplotlib.require_matplotlib()
    return ending


def as_file(chart: Chart, ending: str) -> str | bytes:
    if ending == ".svg":
        return with_marks.as_svg_file(chart)
    return with_matplotlib.as_file(chart, ending.removeprefix("."))
