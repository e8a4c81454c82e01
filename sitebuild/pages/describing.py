"""What a page tells search engines and link previews about itself."""

import html
import re

from mkdocs.structure.pages import Page


def plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def heading(content: str) -> str:
    return "".join(re.findall(r"<h1.*?>(.*?)<a class=\"headerlink", content)[:1])


def describe(page: Page, content: str) -> None:
    """Settle `title` and `description` as HTML, since Material's templates escape nothing."""
    title = page.meta.get("title") or heading(content) or page.title
    description = page.meta.get("description", "")
    if page.file.src_uri.endswith(".py"):  # a notebook has no front matter
        description = plain(content.partition("<p>")[2]).partition(". ")[0] + "."
    for key, text in {"title": title, "description": description}.items():
        page.meta[key] = html.escape(plain(text))
