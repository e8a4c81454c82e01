"""The Python behind the report page: a file and the reader's choices in, markup out."""

import io
import json
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree.ElementTree import Element

from rocguide.drawing.markup import el, to_html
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
from rocreport.showing import charts, outline, sliders
from rocreport.showing.document import as_buttons, as_document, elements
from rocreport.showing.with_marks import as_svg_file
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
        """JSON with the page's `parts`, and either an `error` or the `files` to download."""
        asked, reply = json.loads(request), dict[str, Any]()
        self.parts = {}
        try:
            found = self.show(asked["options"], asked["slid"], asked["guide"])
            reply["files"] = {
                "roc-report.html": as_document(found, self.name, asked["guide"], typed_flags),
                "roc-curve.svg": as_svg_file(charts.roc(found)),
                "pr-curve.svg": as_svg_file(charts.precision_recall(found)),
            }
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
        cut_offs = {
            model.name: float(slid[meaning])
            for model in found.plain_models
            if (meaning := sliders.meaning(found, model)) in slid
        }
        found = replace(found, options=Options.of(chosen | settings), slid=cut_offs)
        heading = el("h2", f"Results for {shown(self.name)}")
        self.parts |= {
            "lead": [heading, *elements(outline.lead(found), guide, as_buttons)],
            "rest": list(elements(outline.rest(found), guide, as_buttons)),
            "plot": list(sliders.roc_figures(found)),
        }
        return found

    def _investigate(self, options: Options) -> Results:
        reading = options.encoding, options.sheet, options.hidden_rows
        if not self._table or self._table[0] != reading:
            data = read_bytes(io.BytesIO(self.data), PAGE_LIMIT)
            self._table = reading, read_table(data, options, self.progress)
        table = self._table[1]
        roles = Roles(table)
        try:
            if not self._found or self._found[0] != options:
                rows = rows_to_judge(table, options, roles)
                self._found = options, analyse(rows, options, self.progress), roles
            roles = self._found[2]
            return self._found[1]
        finally:
            self.parts["choices"] = list(choices(roles, options))
