"""The `rocguide` command."""

import argparse
import io
import json
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import fields
from functools import partial
from importlib import util
from pathlib import Path

from rocguide import worked
from rocguide.inputs import InputError
from rocreport.analysis.results import analyse
from rocreport.files import guide_address, is_same, save
from rocreport.limits import COMMAND_LIMIT, too_large
from rocreport.options import Changes, Options, as_flags, typed_flags
from rocreport.phrasing import printable
from rocreport.progress import Progress
from rocreport.questions import Question
from rocreport.reading import read_bytes, read_table
from rocreport.roles import rows_to_judge
from rocreport.showing import charts, plot_files
from rocreport.showing.document import as_document
from rocreport.showing.json_data import as_data
from rocreport.showing.terminal import as_text, offers

OPTIONS = [option.name for option in fields(Options) if option.name != "unordered"]


def main(argv: list[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if sys.stdout is None:
            raise InputError("Standard output is closed, so there is nowhere to print.")
        arguments.run(arguments)
        sys.stdout.flush()
        return 0
    except KeyboardInterrupt:
        return 130
    except Question as question:
        message = "\n".join(
            [str(question), *offers(question.answers, partial(_command, arguments))]
        )
    except InputError as error:
        message = str(error)
    except OSError as error:
        if error.filename is None:  # Python would complain of the output again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # as under `| head`
            return 0
        message = printable(f"{error.filename or 'Standard input or output'}: {error.strerror}.")
    except MemoryError:
        message = "There is not enough memory for this file. Use fewer rows or columns."
    if sys.stderr:
        print(f"rocguide: {message}", file=sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rocguide", description="ROC curves, AUC and precision.")
    commands = parser.add_subparsers(required=True)
    commands.add_parser("numbers", help="print every worked number").set_defaults(run=_numbers)
    report = commands.add_parser("report", help="analyse a file of labels and scores")
    report.set_defaults(run=_report)
    report.add_argument(
        "file", metavar="FILE", help="delimited text, JSON or .xlsx; - is standard input"
    )
    add = partial(report.add_argument_group("the roles of the columns").add_argument, metavar="COL")
    add("--label", help="the true labels")
    add("--score", action="append", help="a score; repeat for several")
    add("--lower", action="append", help="a score on which low means positive; repeat for several")
    add("--logits", action="append", help="a logit to put through softmax; one for each class")
    add("--predicted", help="the predicted class, where the score is the confidence in it")
    add("--by", help="give a result for each model, fold or subgroup; A+B joins two columns")
    add("--cluster", help="the subject, where one has several rows")
    add("--weight", help="a sampling weight for each row")
    add("--count", help="how many observed cases each line stands for")
    add("--ignore", action="append", help="a column that has no role; repeat for several")
    add = partial(report.add_argument_group("the labels").add_argument)
    add("--positive", metavar="VALUE", action="append", help="a label that counts as positive")
    add(
        "--negative",
        metavar="VALUE",
        action="append",
        help="a label that counts as negative; with --positive, other labels are left out",
    )
    add = partial(report.add_argument_group("missing values").add_argument)
    add("--missing", metavar="CODE", action="append", help="a code for a missing score, or none")
    add("--drop-missing", action="store_true", help="drop rows with a missing or unreadable cell")
    add = partial(
        report.add_argument_group("where you will use the model").add_argument, metavar="X"
    )
    add("--threshold", help="your cut-off, in the units of the score")
    add("--max-fpr", help="a cap on the false positive rate, as 0.001 or 0.1%%")
    add("--prevalence", help="the share of positives there, as 0.02 or 2%%")
    add = partial(report.add_argument_group("for a file that is ambiguous").add_argument)
    add("--encoding", metavar="NAME", help="such as cp1250")
    add("--decimal", metavar="MARK", help="the decimal mark: a point or a comma")
    add("--sheet", metavar="NAME", help="a workbook's sheet")
    add("--hidden-rows", choices=("use", "skip"), help="what to do with a sheet's hidden rows")
    add = partial(report.add_argument_group("output").add_argument)
    add("--json", action="store_true", help="print unrounded results as JSON")
    add("--html", metavar="OUT", type=Path, help="also save the report, with plots, as one file")
    add("--figure", metavar="OUT", type=Path, help="also save the ROC plot: .svg, .png or .pdf")
    add("--method", metavar="NAME", help="delong, for the classical interval and test of the AUC")
    add("--log-axis", action=argparse.BooleanOptionalAction, help="plot the FPR on a log scale")
    return parser


def _numbers(_: argparse.Namespace) -> None:
    if util.find_spec("sklearn") is None:
        raise InputError(
            "`rocguide numbers` needs the `examples` extra: pip install scikit-learn matplotlib"
        )
    for _chapter, example in worked.examples():
        worked.show(example)


def _report(arguments: argparse.Namespace) -> None:
    options = Options.of({name: getattr(arguments, name) for name in OPTIONS})
    ending = plot_files.checked_ending(arguments.figure) if arguments.figure else ""
    guide, spell = guide_address(), partial(_command, arguments)
    with _progress() as progress:
        rows = rows_to_judge(read_table(_read(arguments), options, progress), options)
        found = analyse(rows, options, progress)
        if arguments.json:
            output = json.dumps(as_data(found, guide), indent=2, allow_nan=False)
        else:
            output = as_text(found, guide, spell)
        if arguments.html:
            source = "standard input" if arguments.file == "-" else Path(arguments.file).name
            save(arguments.html, as_document(found, source, guide, typed_flags))
        if arguments.figure:
            save(arguments.figure, plot_files.as_file(charts.roc(found), ending))
    print(output)


def _read(arguments: argparse.Namespace) -> bytes:
    file = arguments.file
    if file == "-" and sys.stdin is None:
        raise InputError("Standard input is closed. Name a file to read.")
    if arguments.html and arguments.figure and is_same(arguments.html, arguments.figure):
        raise InputError("--html and --figure name the same file. Give each its own.")
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        status = os.fstat(stream.fileno())
        for flag, out in (("--html", arguments.html), ("--figure", arguments.figure)):
            if out and out.is_file() and os.path.samestat(status, out.stat()):
                raise InputError(
                    f"{flag} names the input file, which it would overwrite. Pick another name."
                )
        if status.st_size > COMMAND_LIMIT:
            raise InputError(too_large(COMMAND_LIMIT))
        return read_bytes(stream, COMMAND_LIMIT)


def _command(arguments: argparse.Namespace, changes: Changes) -> str:
    """The reader's own command again, with some choices changed."""
    chosen = as_flags({name: getattr(arguments, name) for name in OPTIONS} | changes)
    outputs = as_flags({name: getattr(arguments, name) for name in ("json", "html", "figure")})
    file = "./" * (arguments.file.startswith("-") and arguments.file != "-") + arguments.file
    # A name is found again where it is spelled out. A path is not, and is the reader's own text.
    words = ["rocguide", "report", file, *map(printable, chosen), *outputs]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(words)


@contextmanager
def _progress() -> Iterator[Progress]:
    """One line on a terminal, once the work has taken a second. It is wiped at the end."""
    start, last = time.monotonic(), ""

    def show(step: str) -> None:
        nonlocal last
        if step != last and time.monotonic() - start > 1 and sys.stderr and sys.stderr.isatty():
            print(f"\r{' ' * len(last)}\r{step[:70]}", end="", file=sys.stderr, flush=True)
            last = step

    try:
        yield show
    finally:
        show("")
