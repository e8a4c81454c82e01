"""The Python behind the report page: a file and the reader's choices in, markup out."""

import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree.ElementTree import Element

from rocguide.drawing.markup import el, to_html
from rocguide.drawing.plot import drawing
from rocguide.inputs import InputError
from rocreport.analysis.results import Results, analyse
from rocreport.limits import PAGE_LIMIT
from rocreport.menus import choices
from rocreport.options import Options, typed_flags
from rocreport.phrasing import shown
from rocreport.progress import Progress, no_progress
from rocreport.questions import Question
from rocreport.reading import read_bytes, read_table
from rocreport.roles import Roles, rows_to_judge
from rocreport.showing import outline, plots
from rocreport.showing.document import as_buttons, as_document, elements
from rocreport.table import Table

Parts = dict[str, list[Element]]  # what fills each `data-slot` of the page


@dataclass
class Page:
    """Keeps the table and the last findings, so that a small change needs little work."""

    name: str
    data: bytes | memoryview
    progress: Progress = no_progress
    _table: tuple[object, Table] | None = None
    _found: tuple[Options, Results, Roles] | None = None
    parts: Parts = field(default_factory=dict)

    def respond(self, request: str) -> str:
        """JSON with the page's `parts`, and either an `error` or the `files` that were asked for."""
        asked, reply = json.loads(request), dict[str, Any]()
        self.parts = {}
        try:
            found = self.show(asked["options"], asked["slid"], asked["guide"])
            writers = {
                "html": lambda: as_document(found, self.name, asked["guide"], typed_flags),
                "svg": lambda: plots.as_svg(found),
            }
            reply["files"] = {kind: writers[kind]() for kind in asked["files"]}
        except InputError as error:
            reply["error"] = str(error)
            self.parts["answers"] = (
                [as_buttons(error.answers)] if isinstance(error, Question) else []
            )
        except MemoryError:
            reply["error"] = "The browser ran out of memory. Use the command line for this file."
        parts = {slot: "".join(map(to_html, part)) for slot, part in self.parts.items()}
        return json.dumps(reply | {"parts": parts})

    def show(self, chosen: dict[str, Any], slid: dict[str, str], guide: str) -> Results:
        """Fills in the parts. The form is filled in even where a question stops the rest."""
        settings = {
            key: chosen.pop(key, None) for key in ("threshold", "max_fpr", "prevalence", "log_axis")
        }
        found = self._investigate(Options.of(chosen))
        cut_offs = {name: float(value) for name, value in slid.items()}
        found = replace(found, options=Options.of(chosen | settings), slid=cut_offs)
        heading = el("h2", f"Results for {shown(self.name)}")
        self.parts |= {
            "lead": [heading, *elements(outline.lead(found), guide, as_buttons)],
            "rest": list(elements(outline.rest(found), guide, as_buttons)),
            "plot": list(_plot(found)),
        }
        return found

    def _investigate(self, options: Options) -> Results:
        if not self._table or self._table[0] != (options.encoding, options.sheet):
            data = read_bytes(io.BytesIO(self.data), PAGE_LIMIT)
            self._table = (
                (options.encoding, options.sheet),
                read_table(data, options, self.progress),
            )
        table, roles = self._table[1], Roles()
        try:
            if not self._found or self._found[0] != options:
                rows = rows_to_judge(table, options, roles)
                self._found = options, analyse(rows, options, self.progress), roles
            roles = self._found[2]
            return self._found[1]
        finally:
            self.parts["choices"] = list(choices(table, options, roles))


def _plot(found: Results) -> Iterator[Element]:
    """With a slider for each model, of which one shows at a time."""
    plot, models = plots.RocPlot(found), found.analysis.models
    if not found.is_plain:
        yield el("figure", drawing(plot.still()), data_log_axis=json.dumps(found.log_axis))
        return
    tabs = el("fieldset", el("legend", "Move the cut-off of"), cls="tabs needs-script")
    for index, model in enumerate(models):
        body, thresholds = plot.slider(model, f"model-{index}")
        cut_offs = " ".join(repr(model.turned(threshold)) for threshold in thresholds)
        figure = el(
            "figure",
            body,
            data_model=model.name,
            data_cut_offs=cut_offs,
            data_log_axis=json.dumps(found.log_axis),
        )
        tab = el(
            "input",
            type="radio",
            name="explored",
            value=index,
            id=f"explore-{index}",
            autocomplete="off",
        )
        if index:
            figure.set("hidden", "")
        else:
            tab.set("checked", "")
        tabs.append(el("label", tab, f" {shown(model.name, 24)}"))
        yield figure
    if len(models) > 1:
        yield tabs
