"""Predictions in, a report out. `report` is the one public name.

Each step knows only the one before it: `reading` makes a `table`, `roles` takes from it the
`rows` to judge, `analysis` measures those, and `showing` words and draws the results.
"""

from rocreport.notebook import report

__all__ = ["report"]
