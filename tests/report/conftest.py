import json
import shlex

import pandas as pd
import pytest

from rocreport.cli import main


@pytest.fixture
def command(tmp_path, capsys):
    """Run `rocguide report` on bytes, text or a dict of columns, for its status, output and errors."""

    def run(content, *options):
        if isinstance(content, dict):
            content = pd.DataFrame(content).to_csv(index=False)
        path = tmp_path / "in.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["report", str(path), *map(str, options)]), *capsys.readouterr()

    return run


@pytest.fixture
def report(command):
    def run(content, *options):
        status, output, errors = command(content, "--json", *options)
        assert (status, errors) == (0, "")
        return json.loads(output)

    return run


@pytest.fixture
def answer(command, report):
    """Meet each question by pasting the first offered command that has the next of these words."""

    def run(content, *replies, given=()):
        for words in replies:
            status, output, errors = command(content, *given)
            assert (status, output) == (1, ""), f"No question for {words}"
            offered = [line for line in errors.splitlines() if "  rocguide report" in line]
            pasted = [line for line in offered if words in line]
            assert pasted, errors
            given = shlex.split(pasted[0])[3:]
        return report(content, *given)

    return run
