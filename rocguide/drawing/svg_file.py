"""A drawing as an SVG file.

Slide programs know little CSS, so every style and colour is written out as an attribute.
"""

import re
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from rocguide.drawing.markup import el, short
from rocguide.drawing.palette import LIGHT

TYPE = 13
STYLES = files("rocguide").joinpath("drawing/drawing.css").read_text("utf-8")
# The rules for the parts of a drawing: an optional tag, its classes and the declarations.
RULES = re.findall(r"(?m)^\.drawing (text)?((?:\.[\w-]+)*) \{(.*?)\}", STYLES, re.S)
PAGE_ONLY = re.compile(r"data-|aria-|(class|style|role|tabindex|pointer-events|paint-order)$")


def svg_file(width: float, height: float, description: str, paper: str, *layers: Element) -> str:
    svg = el(
        "svg",
        el("title", description),
        el("rect", width=width, height=height, fill=paper),
        *layers,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=2 * width,
        height=2 * height,
        font_family="Helvetica, Arial, sans-serif",
        font_size=TYPE,
        stroke_linejoin="round",
    )
    _write_out_styles(svg, LIGHT["ink"], "currentColor")
    return tostring(svg, "unicode")


def _write_out_styles(element: Element, colour: str, fill: str) -> None:
    """`colour` and `fill` are the inherited ones."""
    classes = set(element.get("class", "").split()) - {"haloed"}  # it needs `paint-order`
    declared = [
        body
        for tag, needed, body in RULES
        if "class" in element.attrib
        and tag in ("", element.tag)
        and set(needed.split(".")[1:]) <= classes
    ]
    style = dict(re.findall(r"([\w-]+): *([^;]+)", ";".join([*declared, element.get("style", "")])))
    style = {
        name: _plain(value)
        for name, value in (element.attrib | style).items()
        if not PAGE_ONLY.match(name)
    }
    colour, fill = style.pop("color", colour), style.get("fill", fill)
    style["fill"] = fill
    element.attrib = {name: value.replace("currentColor", colour) for name, value in style.items()}
    for child in element:
        _write_out_styles(child, colour, fill)


def _plain(value: str) -> str:
    value = re.sub(r"var\(--(\w+)\)", lambda role: LIGHT[role[1]], value)
    return re.sub(r"([\d.]+)em", lambda ems: short(float(ems[1]) * TYPE), value)
