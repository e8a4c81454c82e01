"""How a long step says that it is still at work."""

from collections.abc import Callable

Progress = Callable[[str], object]


def no_progress(step: str) -> None:
    """For callers with nowhere to show progress."""
