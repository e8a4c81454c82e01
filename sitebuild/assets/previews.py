"""The picture in a link preview: the page's title, beside the ten rows' curve and its pairs."""

from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from sitebuild.assets.fetch import NPM_LOCK
from sitebuild.assets.fonts import SERIF
from sitebuild.cache import cached, cached_folder
from sitebuild.imports import files_reached
from sitebuild.project import run_python

WIDTH, HEIGHT, MARGIN = 1200, 630, 72
PLOT, TEXT_WIDTH = 400, 600
LABELS = "import rocguide as rg; y, s = rg.datasets.ten_rows(); print(*y[(-s).argsort()], sep='')"


def ranked_labels() -> str:
    """The ten rows' labels from the highest score down, such as "1110011000"."""
    inputs: list[Path | str] = [LABELS, *files_reached("rocguide")]
    return cached("previews/labels", inputs, lambda: run_python("-c", LABELS).strip())


def preview(name: str, title: str, labels: str, colours: dict[str, str]) -> Path:
    def fill(folder: Path) -> None:
        image = Image.new("RGB", (WIDTH, HEIGHT), colours["paper"])
        pen = ImageDraw.Draw(image, "RGBA")
        pen.text((MARGIN, MARGIN), "rocguide", colours["model"], _font(600, 44))
        _write_title(pen, title, colours["ink"])
        tagline = "From ten rows to a decision"
        pen.text((MARGIN, HEIGHT - MARGIN), tagline, colours["muted"], _font(400, 32), "ls")
        _draw_curve(pen, labels, colours)
        image.quantize(128, Image.Quantize.FASTOCTREE).save(folder / "preview.png")

    inputs: list[Path | str] = [title, labels, str(colours), NPM_LOCK, Path(__file__)]
    return cached_folder(f"previews/{name}", inputs, fill) / "preview.png"


def _font(weight: int, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(SERIF / f"files/source-serif-4-latin-{weight}-normal.woff2", size)


def _write_title(pen: ImageDraw.ImageDraw, title: str, colour: str) -> None:
    """In the largest type at which it fits."""
    for size in range(72, 20, -4):
        font, lines = _font(600, size), [""]
        for word in title.split():
            if lines[-1] and font.getlength(lines[-1] + word) > TEXT_WIDTH:
                lines.append("")
            lines[-1] += f"{word} "
        if len(lines) * size <= 270 and max(map(font.getlength, lines)) <= TEXT_WIDTH + size / 4:
            break
    pen.multiline_text((MARGIN, HEIGHT / 2), "\n".join(lines), colour, font, "lm", spacing=12)


def _draw_curve(pen: ImageDraw.ImageDraw, labels: str, colours: dict[str, str]) -> None:
    """Each square is a pair. Those under the staircase are in the right order."""
    negatives, positives = labels.count("0"), labels.count("1")

    def point(right: int, up: int) -> tuple[float, float]:
        x = WIDTH - MARGIN - PLOT * (1 - right / negatives)
        return x, (HEIGHT + PLOT) / 2 - PLOT * up / positives

    steps = [(labels[:n].count("0"), labels[:n].count("1")) for n in range(len(labels) + 1)]
    for right, up in product(range(negatives), range(positives)):
        under = any(x <= right and y > up for x, y in steps)
        corners = [point(right, up + 1), point(right + 1, up)]
        pen.rectangle(
            corners, colours["model"] + "38" if under else colours["wash"], colours["paper"], 2
        )
    pen.line([point(*step) for step in steps], colours["model"], 10, "curve")
