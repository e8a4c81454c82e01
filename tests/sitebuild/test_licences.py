import re
import zipfile

from fontTools.ttLib import TTFont

from sitebuild.project import ROOT, read

SITE = ROOT / "site"


def test_the_readme_the_footer_and_the_wheel_give_the_licences():
    footer = read(SITE / "index.html").partition("<footer")[2]
    with zipfile.ZipFile(next(SITE.glob("downloads/*.whl"))) as wheel:
        about = "".join(wheel.read(n).decode() for n in wheel.namelist() if ".dist-info/" in n)
    for text in (read(ROOT / "README.md"), footer, about):
        assert "MIT" in text and "CC BY 4.0" in text and "rocguide authors" in text
    assert "License-Expression: MIT" in about and "licences/#cite" in footer


def test_all_that_is_served_has_its_notice():
    _, *parts = read(SITE / "third-party-licences.txt").split("=" * 80 + "\n")
    notices = {name.lower(): text for name, text in zip(parts[::2], parts[1::2], strict=False)}
    wheels = re.findall(r"(?m)^([\w-]+)==", read(ROOT / "web/python/requirements.txt"))
    expected = dict.fromkeys(wheels, "Copyright") | {
        "pyodide": "Mozilla Public License",
        "cpython": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "@codemirror/view": "Marijn Haverbeke",
        "katex": "Khan Academy",
        "katex (fonts)": "Reserved Font Name KaTeX_Main",
        "source serif": "Adobe",
        "mkdocs-material": "Martin Donath",
    }
    for name, words in expected.items():
        heading = re.compile(re.sub("[-_]", "[-_]", name.replace("(", r"\(").replace(")", r"\)")))
        texts = [text for found, text in notices.items() if heading.match(found)]
        assert any(words.lower() in text.lower() for text in texts), name


def test_cut_fonts_keep_their_copyright_and_no_reserved_name():
    fonts = list(SITE.rglob("*.woff2"))
    assert len(fonts) > 3
    for path in fonts:
        names = TTFont(path)["name"]
        own = [path.name, *(str(one) for one in names.names if one.nameID not in (0, 13, 14))]
        assert not re.search("source|katex", " ".join(own), re.IGNORECASE), path
        assert re.search("©|Copyright", names.getDebugName(0)), path
    assert "KaTeX_" not in read(SITE / "assets/maths/katex.css")
