"""A large file through the command and through the page."""

import csv
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from playwright.sync_api import Browser, Page

from bench.metrics import sample
from bench.timing import seconds
from rocguide.formatting import Table
from tests.browser.server import serving

# A small parent, because a child's peak memory starts from its parent's.
PEAK_OF_CHILD = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)
BY_HAND = """
import sys, pandas
from sklearn.metrics import average_precision_score, roc_auc_score
rows = pandas.read_csv(sys.argv[1])
y = rows.label.isin([1, "yes"])
for name in "ab":
    print(roc_auc_score(y, rows[name]), average_precision_score(y, rows[name]))
"""
WATCH_FOR_FREEZES = """() => {
    window.longest = 0;
    let last = performance.now();
    setInterval(() => {
        window.longest = Math.max(window.longest, performance.now() - last);
        last = performance.now();
    }, 10);
}"""


def write_file(path: Path, rows: int, *, quoted: bool = False) -> Path:
    y, score = sample(rows, prevalence=0.1)
    noisier = np.random.default_rng(1).normal(score, 1)
    columns = {"label": y, "a": 1 / (1 + np.exp(-score)), "b": 1 / (1 + np.exp(-noisier))}
    words = {"label": np.where(y, "yes", "no")} if quoted else {}
    quoting = csv.QUOTE_NONNUMERIC if quoted else csv.QUOTE_MINIMAL
    pd.DataFrame(columns | words).to_csv(path, index_label="id", quoting=quoting)
    return path


def upload(page: Page, path: Path) -> float:
    start = time.perf_counter()
    page.locator("input[type=file]").set_input_files(path)
    page.get_by_role("heading", name=f"Results for {path.name}").wait_for(timeout=300_000)
    return time.perf_counter() - start


def cost(*arguments: str | Path) -> str:
    """The best time of three runs of Python, and its peak memory."""
    command, peaks = [sys.executable, "-c", PEAK_OF_CHILD, sys.executable, *arguments], list[int]()
    best = min(
        seconds(lambda: peaks.append(int(subprocess.check_output(command)))) for _ in range(3)
    )
    return f"{best:.1f} s, {max(peaks) / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB"


def large_files(browser: Browser, folder: Path) -> Table:
    table = []
    with serving() as server:
        page = browser.new_page()
        page.goto(server.url + "report/")
        upload(page, write_file(folder / "first.csv", 100))
        for rows, quoted in ((100_000, False), (1_000_000, True), (1_000_000, False)):
            path = write_file(folder / f"{rows}-{quoted}.csv", rows, quoted=quoted)
            command, by_hand = cost("-m", "rocguide", "report", path), cost("-c", BY_HAND, path)
            page.evaluate(WATCH_FOR_FREEZES)
            table.append(
                {
                    "Rows": f"{rows:,}" + ", quoted labels" * quoted,
                    "File": f"{path.stat().st_size / 1e6:.1f} MB",
                    "Command": command,
                    "pandas and scikit-learn": by_hand,
                    "Page": f"{upload(page, path):.1f} s",
                    "Longest pause in the page": f"{page.evaluate('window.longest'):.0f} ms",
                }
            )
        page.close()
    return table
