"""Save a report without harming what was there, and find the guide that it links to."""

import os
import secrets
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import metadata
from pathlib import Path

from rocguide.inputs import InputError
from rocreport.phrasing import printable

LOCAL_GUIDE = "http://127.0.0.1:8000/"  # where `make serve` puts it


def is_same(path: Path, other: Path) -> bool:
    if path.exists() and other.exists():
        return path.is_file() and path.samefile(other)
    return os.path.realpath(path).casefold() == os.path.realpath(other).casefold()


def save(path: Path, content: str | bytes) -> None:
    """Write beside the file and rename, so that a failure leaves the previous one whole."""
    data = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            path.write_bytes(data)
            return
        with _draft(target.parent / f".{secrets.token_hex(4)}.rocguide") as draft:
            if target.exists():
                target.open("a").close()  # a read-only file refuses here
                shutil.copymode(target, draft)
            draft.write_bytes(data)
            draft.replace(target)
    except OSError as error:
        kept = " The file that was there is unchanged." if os.path.isfile(path) else ""  # noqa: PTH113
        raise InputError(
            f"{printable(str(path))} could not be written: {error.strerror}.{kept}"
        ) from error


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    """A new file that is never left behind: a request to terminate waits until it is gone."""
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    caught, handlers = list[int](), {}
    with suppress(ValueError):  # only the main thread may set a handler
        handlers = {one: signal.signal(one, lambda n, _: caught.append(n)) for one in signals}
    try:
        path.touch(exist_ok=False)
        yield path
    finally:
        path.unlink(missing_ok=True)
        for one, handler in handlers.items():
            signal.signal(one, handler or signal.SIG_DFL)
        for one in caught:
            signal.raise_signal(one)


def guide_address() -> str:
    """A site's wheel carries that site's address."""
    installed = metadata.distributions(name="rocguide")
    entries = [entry for found in installed for entry in found.metadata.get_all("Project-URL", [])]
    guides = [entry.removeprefix("Guide, ") for entry in entries if entry.startswith("Guide, ")]
    return guides[0] if guides else LOCAL_GUIDE
