"""Say why a result is wrong when numpy's integers, which have 32 bits in the page, overflow."""

import importlib
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any

import numpy as np

EXPLANATION = (
    "\nA count overflowed, so a result here may be wrong even if your code is right. "
    "numpy's integers have 32 bits in this page, and go no higher than about 2 billion. "
    "On your own computer they have 64. "
    "Convert an array with .astype(np.int64), or one number with int(), "
    "before you add or multiply.\n"
)
# These overflow with no warning. An array's own `sum` and `prod` call the second pair.
SILENT = {
    "numpy": ["sum", "prod", "cumsum", "dot"],
    "numpy._core._methods": ["umr_sum", "umr_prod"],
}


@contextmanager
def overflow_explained(say: Callable[[str], None]) -> Iterator[None]:
    """Use it inside the runner's `fresh_main`, which undoes these changes to numpy and warnings."""
    explain_once = cache(lambda: say(EXPLANATION))
    show_warning = warnings.showwarning

    def show_and_explain(message: Warning | str, *where: Any, **options: Any) -> None:
        show_warning(message, *where, **options)
        if str(message).startswith("overflow encountered in scalar"):
            explain_once()

    vars(warnings)["showwarning"] = show_and_explain
    for module, names in SILENT.items():
        functions = vars(importlib.import_module(module))
        functions |= {name: _checked(functions[name], explain_once) for name in names}
    try:
        yield
    except OverflowError as error:
        if "int32" in str(error) or "C long" in str(error):
            explain_once()
        raise


def _checked(function: Callable[..., Any], on_overflow: Callable[[], None]) -> Callable[..., Any]:
    """The same function, which also works each 32-bit result out again in 64 bits."""

    @wraps(function)
    def checking(*inputs: Any, **options: Any) -> Any:
        result = function(*inputs, **options)
        if inputs and getattr(result, "dtype", None) == np.int32 and "out" not in options:
            wide = function(np.asanyarray(inputs[0], np.int64), *inputs[1:], **options)
            if not np.array_equal(result, wide):
                on_overflow()
        return result

    return checking
