"""A pandas or polars frame, or a dict of columns. Rows are paired by position."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from rocguide.inputs import InputError
from rocreport.phrasing import quoted
from rocreport.reading.records import LONGEST_LIST
from rocreport.table import PIECE_ROWS, Gatherer, Table, to_piece


def read_frame(frame: Any) -> Table:
    if hasattr(frame, "get_columns"):
        frame = frame.to_dict()
    if not hasattr(frame, "items"):
        lazy = hasattr(frame, "collect")
        raise InputError(
            "report takes a pandas or polars frame or a dict of columns, not a "
            f"{type(frame).__name__}. "
            + ("Call its .collect() first." if lazy else "If it is a file, read it first.")
        )
    named = [one for name, values in frame.items() for one in _columns(str(name), values)]
    size = len(named[0][1]) if named else 0
    for name, cells in named:
        if len(cells) != size:
            raise InputError(
                f"Column {quoted(name)} has {len(cells):,} rows, but "
                f"{quoted(named[0][0])} has {size:,}. Their lengths must be equal."
            )
    gatherer = Gatherer([name for name, _ in named])
    for start in range(0, size, PIECE_ROWS):
        runs = (cells[start : start + PIECE_ROWS] for _, cells in named)
        pieces = (run if isinstance(run, np.ndarray) else to_piece(run) for run in runs)
        gatherer.add(range(size)[start : start + PIECE_ROWS], pieces)
    return gatherer.table("Position")


def _columns(name: str, values: Any) -> list[tuple[str, Any]]:
    """An array of numbers or a list of cells; or one for each class, from `predict_proba`."""
    if not isinstance(values, Iterable) or isinstance(values, str | Mapping):
        raise InputError(f"Column {quoted(name)} needs a value for each row.")
    cells: Any = values
    if np.ma.isMaskedArray(cells):
        cells = cells.tolist()
    elif hasattr(cells, "dtype"):
        array = np.asarray(cells)
        # Beside a missing value, integers would become floats, and long ids would merge.
        if array.ndim != 1 or array.dtype.kind != "f" or "int" not in str(cells.dtype).lower():
            cells = array
        if array.ndim == 1 and cells is array and array.dtype.kind in "fiu":
            is_short = array.dtype.kind == "f" and array.itemsize < 8
            return [(name, array.astype(str).astype(float) if is_short else array)]
        if array.dtype.kind in "Ub":
            cells = array.tolist()
    cells = list(cells)
    sizes = {len(c) if isinstance(c, list | tuple | np.ndarray) else 0 for c in cells}
    if len(sizes) != 1 or not 0 < (size := sizes.pop()) <= LONGEST_LIST:
        return [(name, cells)]
    return [(f"{name}.{i}" if size > 1 else name, [c[i] for c in cells]) for i in range(size)]
