"""Make matplotlib's SVG fit to stand in a page, with its colours taken from CSS variables."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element


def inline_svg(source: str, id_prefix: str, description: str, colours: dict[str, str]) -> Element:
    for role, colour in [*colours.items(), ("ink", "#000000"), ("muted", "#808080")]:
        source = source.replace(colour, f"var(--{role})")
    # The style sheet would apply to the whole page, and the metadata holds a date.
    source = re.sub(r"<(metadata|style)\b.*?</\1>", "", source, flags=re.DOTALL)
    source = re.sub(r' xmlns(:\w+)?="[^"]*"|font-family: [^;"]*;? ?', "", source)
    source = source.replace("xlink:href", "href")
    source = re.sub(r'(url\(#|href="#| id=")', rf"\g<1>{id_prefix}-", source)
    referenced = set(re.findall(r'(?:url\(|href=")#([\w-]+)', source))
    svg = ElementTree.fromstring(source)
    for element in svg.iter():
        if element.get("id") not in referenced:
            element.attrib.pop("id", None)
        for name in element.attrib.keys() & {"d", "x", "y"}:
            element.set(name, " ".join(re.sub(r"(\.\d)\d+", r"\1", element.attrib[name]).split()))
        element.text, element.tail = (element.text or "").strip(), None
    svg.attrib = {"viewBox": svg.attrib["viewBox"], "role": "img", "aria-label": description}
    return svg
