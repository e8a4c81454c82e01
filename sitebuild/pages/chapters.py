"""The chapters are the numbered entries of the navigation, which gives each its one title."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from mkdocs.structure.pages import Page


class Chapter(NamedTuple):
    number: str
    title: str
    page: Page


def among(pages: Iterable[Page]) -> list[Chapter]:
    return [
        Chapter(label[1], label[2], page)
        for page in pages
        if (label := re.fullmatch(r"(\d+)\. (.+)", str(page.title)))
    ]


def listed(pages: Iterable[Page], part: int) -> str:
    """A numbered list of links, in Markdown."""
    parts = groupby(among(pages), lambda chapter: id(chapter.page.parent))
    lists = [
        "\n".join(f"{number}. [{title}]({page.file.src_uri})" for number, title, page in chapters)
        for _, chapters in parts
    ]
    if not 1 <= part <= len(lists):
        raise LookupError(f"There is no part {part}. The parts are 1 to {len(lists)}.")
    return lists[part - 1]
