"""Where the project is, and how to run a program in it."""

import logging
import os
import subprocess
import sys
from pathlib import Path

from mkdocs.exceptions import PluginError

ROOT = Path(__file__).resolve().parent.parent
DOCS, PACKAGE, SNIPPETS = ROOT / "docs", ROOT / "rocguide", ROOT / "snippets"
PACKAGES = PACKAGE, ROOT / "rocreport"  # what the wheel holds
REPORT_LIMITS = ROOT / "rocreport/limits.py"  # the only numbers shown that no chapter works out

ENVIRONMENT = {
    "PYTHONPATH": str(ROOT),  # this checkout's package, whichever one is installed
    "PYTHONDONTWRITEBYTECODE": "1",  # or `mkdocs serve` would see a change and build again
    "PYTHONUTF8": "1",
    "PYTHONOPTIMIZE": "",  # it would switch off every `assert`
    "PYTEST_ADDOPTS": "",
    # Notebooks draw in SVG, and their kernels encrypt their traffic, or else warn that they do not.
    "JUPYTER_CONFIG_DIR": str(ROOT / "sitebuild/jupyter"),
    "OMP_NUM_THREADS": "1",  # the steps already run side by side
    "OPENBLAS_NUM_THREADS": "1",
    "SOURCE_DATE_EPOCH": "1577836800",  # the same wheel from the same source
}

log = logging.getLogger("mkdocs.rocguide")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def run(*command: str | Path, stdin: str = "", cwd: Path = ROOT) -> str:
    """The output of a tool that should not fail."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | ENVIRONMENT,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise PluginError(f"`{' '.join(map(str, command))}` failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def run_python(*arguments: str | Path) -> str:
    return run(sys.executable, *arguments)
