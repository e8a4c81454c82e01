"""A report on a data frame, for a notebook or a script."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rocguide.inputs import InputError
from rocreport.analysis.results import Results, analyse
from rocreport.files import guide_address, save
from rocreport.options import Changes, Options
from rocreport.questions import Question
from rocreport.reading.frame import read_frame
from rocreport.roles import rows_to_judge
from rocreport.showing import charts, plot_files, with_matplotlib
from rocreport.showing.document import as_document, as_fragment
from rocreport.showing.json_data import as_data
from rocreport.showing.terminal import as_text, offers

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(repr=False)
class Report:
    """It draws itself in a notebook, and prints as text."""

    _found: Results

    def to_dict(self) -> dict[str, Any]:
        """What the command's `--json` prints."""
        return as_data(self._found, guide_address())

    def plot(self, kind: str = "roc", ax: "Axes | None" = None) -> "Axes":
        """Draw the `"roc"` or the `"pr"` curves with matplotlib, and return the axes."""
        return with_matplotlib.plot(charts.chart(self._found, kind), ax)

    def save(self, path: str | PathLike[str], kind: str = "roc") -> None:
        """Write what the name's ending says: the report as .html, or a plot as .svg, .png or .pdf."""
        found, path = self._found, Path(path)
        if (ending := plot_files.checked_ending(path, ".html", ".htm")).startswith(".htm"):
            save(path, as_document(found, "a data frame", guide_address(), _arguments))
        else:
            save(path, plot_files.as_file(charts.chart(found, kind), ending))

    def __repr__(self) -> str:
        return as_text(self._found, guide_address(), _arguments)

    def _repr_html_(self) -> str:
        return as_fragment(self._found, guide_address(), _arguments)


def report(
    frame: Any,
    *,
    label: str | int | None = None,
    score: str | int | Sequence[str | int] | None = None,
    positive: object = None,
    negative: object = None,
    lower: str | int | Sequence[str | int] | None = None,
    logits: Sequence[str | int] | None = None,
    predicted: str | int | None = None,
    by: str | int | None = None,
    cluster: str | int | None = None,
    weight: str | int | None = None,
    count: str | int | None = None,
    ignore: str | int | Sequence[str | int] | None = None,
    missing: object = None,
    threshold: float | None = None,
    max_fpr: float | None = None,
    prevalence: float | None = None,
    log_axis: bool | None = None,
    method: str | None = None,
    drop_missing: bool = False,
    decimal: str | None = None,
) -> Report:
    """Analyse a pandas or polars frame, or a dict of columns, as `rocguide report` does a file.

    Each argument is the flag of that name. Where a flag repeats, pass a list. Where the command
    would ask a question, this raises `rocguide.InputError` with the arguments that answer it.

    Examples:
        >>> result = report({"label": [1, 0, 1, 0], "score": [0.9, 0.7, 0.5, 0.1]})
        >>> result.to_dict()["models"][0]["auc"]
        0.75
    """
    given = {name: value for name, value in locals().items() if name != "frame"}
    try:
        options = Options.of(given)
        return Report(analyse(rows_to_judge(read_frame(frame), options), options))
    except Question as question:
        raise InputError(
            "\n".join([str(question), *offers(question.answers, _arguments)])
        ) from None


def _arguments(changes: Changes) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in changes.items())
