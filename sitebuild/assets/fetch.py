"""Fetch the locked web assets when they are missing. After that a build needs no network."""

import fcntl
import shutil
from collections.abc import Callable
from pathlib import Path

from mkdocs.exceptions import PluginError

from sitebuild.cache import digest
from sitebuild.project import ROOT, log, read, run, run_python

NODE_MODULES, WHEELS = ROOT / "node_modules", ROOT / ".wheels"
NPM_LOCK, WHEEL_LOCK = ROOT / "package-lock.json", ROOT / "web/python/requirements.txt"
PYODIDE_PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]


def fetch_missing() -> None:
    if not shutil.which("node") or not shutil.which("npm"):
        raise PluginError("Node 20 or later, with npm, is needed: see https://nodejs.org.")
    _once(NODE_MODULES, NPM_LOCK, lambda: run("npm", "ci", "--ignore-scripts", "--include=dev"))
    _once(WHEELS, WHEEL_LOCK, _download_wheels)


def _download_wheels() -> None:
    shutil.rmtree(WHEELS, ignore_errors=True)
    options = ["--no-deps", "--require-hashes", "--only-binary=:all:", *PYODIDE_PLATFORM]
    run_python("-m", "pip", "download", *options, "-r", WHEEL_LOCK, "-d", WHEELS)


def _once(folder: Path, lock: Path, fetch: Callable[[], object]) -> None:
    stamp = folder / ".fetched"
    with lock.open() as held:
        fcntl.flock(held, fcntl.LOCK_EX)  # a second build waits, and does not fetch over the first
        if not stamp.exists() or read(stamp) != digest([lock]):
            log.info("Fetching what %s lists", lock.relative_to(ROOT))
            fetch()
            stamp.write_text(digest([lock]))


if __name__ == "__main__":
    fetch_missing()
