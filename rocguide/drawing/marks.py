"""Marks: all that a figure is made of. A mark whose key stays travels from frame to frame.

A mark's `look` is a colour role from palette.py, with any of the words in drawing.css.
"""

from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import ArrayLike

from rocguide.drawing.markup import el, short


class Mark(NamedTuple):
    kind: str
    at: tuple[float, ...]  # x and y of each point in turn
    look: str = ""
    key: str = ""  # without one, it is matched in order with marks of the same kind and look
    size: float = 0
    text: str = ""
    attributes: tuple[tuple[str, str], ...] = ()

    def drags(self, control: str) -> "Mark":
        """Dragging this mark sets that control to whichever value brings the mark nearest."""
        return self._replace(attributes=(*self.attributes, ("data-drag", control)))


def dot(x: float, y: float, radius: float, look: str = "", key: str = "") -> Mark:
    return Mark("dot", _points(x, y), look, key, radius)


def box(
    x: float, y: float, width: float, height: float, look: str, key: str = "", corner: float = 0
) -> Mark:
    return Mark("box", _points([x, x + width], [y, y + height]), look, key, corner)


def case(
    x: float, y: float, positive: bool, radius: float = 6, key: str = "", look: str = ""
) -> Mark:
    """A positive is a disc and a negative a square. Both are boxes, so one can become the other."""
    role, half = ("positive", radius) if positive else ("negative", radius * 0.9)
    corner = half if positive else half / 5
    return box(x - half, y - half, 2 * half, 2 * half, f"{role} {look}".strip(), key, corner)


def cloud(xs: ArrayLike, ys: ArrayLike, width: float, look: str, key: str = "") -> Mark:
    """Hundreds or thousands of cases as one mark. The nth stays the nth as they travel."""
    return Mark("cloud", _points(xs, ys), look, key, width)


def line(xs: ArrayLike, ys: ArrayLike, look: str = "", key: str = "") -> Mark:
    return Mark("line", _points(xs, ys), look, key)


def area(xs: ArrayLike, ys: ArrayLike, look: str, key: str = "") -> Mark:
    """The inside of an outline, tinted."""
    return Mark("area", _points(xs, ys), look, key)


def label(x: float, y: float, text: str, look: str = "", key: str = "") -> Mark:
    """Centred on a point, unless its look says `start` or `end`."""
    return Mark("label", _points(x, y), look, key, text=text)


def upright(x: float, y: float, text: str, look: str = "", key: str = "") -> Mark:
    """A label that reads from the bottom up."""
    return label(x, y, text, look, key)._replace(kind="upright")


def arrow(x: float, y: float, dx: float, dy: float, look: str = "muted", key: str = "") -> Mark:
    """From a point, along a step."""
    tip = complex(x + dx, y + dy)
    back = complex(dx, dy) / np.hypot(dx, dy) * -5
    path = np.array([complex(x, y), tip, tip + back * (1 + 0.8j), tip, tip + back * (1 - 0.8j)])
    return line(path.real, path.imag, f"thin {look}", key)


def _points(xs: ArrayLike, ys: ArrayLike) -> tuple[float, ...]:
    """A single number for x or y serves every point."""
    return tuple(np.stack(np.broadcast_arrays(xs, ys), axis=-1).ravel().round(1).tolist())


def as_element(mark: Mark) -> Element:
    """What web/figures/show.js makes of the same mark."""
    (x, y, *rest), size = mark.at or (0, 0), mark.size
    match mark.kind:
        case "dot":
            element = el("circle", cx=x, cy=y, r=size)
        case "box":
            element = el("rect", x=x, y=y, width=rest[0] - x, height=rest[1] - y, rx=size)
        case "label":
            element = el("text", mark.text, x=x, y=y, dy=".35em")
        case "upright":
            element = el("text", mark.text, x=-y, y=x, dy=".35em", transform="rotate(-90)")
        case "cloud":  # as steps from point to point, which compress far better
            steps = np.diff(np.reshape(mark.at, (-1, 2)).round(1), axis=0, prepend=0)
            steps[1:, 0] -= 0.1  # each dot is a short stroke, since a PDF drops one of no length
            path = "".join(f"m{short(dx)} {short(dy)}h.1" for dx, dy in steps)
            element = el("path", d=path, stroke_width=size)
        case _:
            element = el("path", d="M" * bool(mark.at) + " ".join(map(short, mark.at)))
    element.attrib |= {"class": f"{mark.kind} {mark.look}".strip(), **dict(mark.attributes)}
    return element
