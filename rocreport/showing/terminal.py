"""The outline as plain text."""

import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence

from rocreport.analysis.results import Results
from rocreport.options import Changes
from rocreport.questions import Answer, Caution
from rocreport.showing.outline import Block, Folded, Grid, Heading, Text, lead, rest

Spell = Callable[[Changes], str]  # how the reader would type some choices
MOST_ANSWERS = 12


def as_text(found: Results, guide: str, spell: Spell) -> str:
    return "\n\n".join(_paragraphs([*lead(found), *rest(found)], guide, spell))


def offers(answers: Sequence[Answer], spell: Spell) -> list[str]:
    """Each answer's title, and below it the line to paste."""
    return [f"  {title}:\n    {spell(changes)}" for title, changes in answers[:MOST_ANSWERS]]


def _paragraphs(blocks: Iterable[Block], guide: str, spell: Spell) -> Iterator[str]:
    for block in blocks:
        match block:
            case Heading(text):
                yield f"== {text} =="
            case Text(text, "methods"):
                yield text  # unbroken, to paste
            case Text(text):
                yield _wrapped(text)
            case Caution(kind, text, page, answers):
                lines = [_wrapped(f"Warning. {kind}: {text}"), *offers(answers, spell)]
                yield "\n".join([*lines, f"  {guide}{page}"])
            case Grid(rows):
                widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
                yield "\n".join(f"  {'  '.join(map(str.ljust, r, widths))}".rstrip() for r in rows)
            case Folded(title, inner):
                if paragraphs := list(_paragraphs(inner, guide, spell)):
                    yield from (f"== {title} ==", *paragraphs)


def _wrapped(text: str) -> str:
    width = min(shutil.get_terminal_size((100, 0)).columns, 100)
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)
