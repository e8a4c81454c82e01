"""One pass over each kind of interaction, in Firefox and WebKit: `make engines`."""

import time

import numpy as np
from selenium.webdriver import Keys
from sklearn.metrics import roc_auc_score

from tests.engines.browsers import is_spinning
from tests.engines.page import eventually

SCENE = "figure[data-interactive=playground]"
FIGURE = "figure[data-interactive]:has([data-drag]):has(input[type=range])"
PAIRS = "[data-exercise=pairs]"
ANSWER = (
    "auc_from_pairs = lambda y_true, y_score: sum((p > n) / 2 + (p >= n) / 2"
    " for p in y_score[y_true == 1] for n in y_score[y_true == 0])"
    " / sum(y_true == 1) / sum(y_true == 0)"
)


def write(page, code):
    page.click(f"{PAIRS} .editor")
    page.find(f"{PAIRS} .cm-content")
    page.shortcut("a")
    page.type(code)
    eventually(lambda: code_in(page), code.__eq__)


def code_in(page):
    return page.evaluate(f"{PAIRS} textarea", "it.value")


def outcome(page, root):
    status = f"{root} [role=status][data-result]"
    return page.evaluate(status, "it.dataset.result"), page.text(status)


def test_dragging_a_dot_in_the_home_scene_changes_the_auc(page):
    page.open("")
    page.find(f"{SCENE} svg > [opacity]")  # the script has taken over from what the build drew
    page.scroll_to(f"{SCENE} [data-row='5']")
    assert page.text(f"{SCENE} [data-readout=auc]") == "0.84"
    third, fourth, fifth = (page.middle(f"{SCENE} [data-row='{row}']") for row in (3, 4, 5))
    page.drag(fifth, ((third[0] + fourth[0]) / 2, fifth[1]))
    eventually(lambda: page.text(f"{SCENE} [data-readout=auc]"), "0.88".__eq__)


def test_a_figure_follows_its_slider_and_a_drag(page):
    page.open("curve/")
    slider = f"{FIGURE} input[type=range]"

    def readings():
        return page.evaluate(FIGURE, "[...it.querySelectorAll('dd')].map(dd => dd.textContent)")

    page.scroll_to(slider)
    page.find(f"{FIGURE} svg > [opacity]")  # its frames have loaded
    page.find(slider).send_keys(Keys.HOME)
    first = readings()
    page.type(Keys.END)
    last = eventually(readings, first.__ne__)
    grip = f"{FIGURE} rect[data-drag]"
    page.scroll_to(grip)
    time.sleep(1)  # the grip is still on its way
    x, y = page.middle(grip)
    page.drag((x, y), (x + 120, y))
    eventually(readings, lambda now: now not in (first, last))
    page.find(slider).send_keys(Keys.HOME)
    eventually(readings, first.__eq__)


def test_the_first_drag_in_an_editor_selects(page):
    page.open("exercises/")
    page.scroll_to(f"{PAIRS} textarea")
    box, starter = page.box(f"{PAIRS} textarea"), code_in(page)
    page.drag((box["left"] + 90, box["top"] + 12), (box["right"] - 40, box["top"] + 12))
    page.find(f"{PAIRS} .cm-content")
    selected, line = page.evaluate("body", "getSelection().toString()"), starter.splitlines()[0]
    assert line.endswith(selected) and 0 < len(selected) < len(line)


def test_an_exercise_refuses_its_starter_and_passes_an_answer(page):
    page.open("exercises/")
    page.click(f"{PAIRS} [data-action=run]")
    result, message = outcome(page, PAIRS)
    assert result == "fail" and message.startswith("Not yet"), message
    write(page, ANSWER)
    page.click(f"{PAIRS} [data-action=run]")
    result, message = outcome(page, PAIRS)
    assert result == "pass", message


def test_stop_really_ends_a_runaway_loop(page, browser):
    _, session = browser
    page.open("exercises/")
    write(
        page, "auc_from_pairs = lambda y, s: print('started') or [0 for _ in iter(int, 1) if False]"
    )
    page.click(f"{PAIRS} [data-action=run]")
    eventually(lambda: "started" in page.text(f"{PAIRS} .printed"))
    assert "Stop" in page.text(f"{PAIRS} .verdict")
    assert is_spinning(session)
    page.click(f"{PAIRS} [data-action=stop]")
    assert outcome(page, PAIRS) == ("fail", "Stopped.")
    eventually(lambda: not is_spinning(session))
    write(page, ANSWER)
    page.click(f"{PAIRS} [data-action=run]")
    assert outcome(page, PAIRS)[0] == "pass"


def test_typing_in_the_editor_indents_deletes_and_undoes(page):
    page.open("exercises/")
    write(page, "if y_true:")
    page.type(f"{Keys.ENTER}größe = 12{Keys.BACKSPACE}{Keys.ENTER}{Keys.TAB}x")
    eventually(lambda: code_in(page), "if y_true:\n    größe = 1\n        x".__eq__)
    page.shortcut("z")
    eventually(lambda: not code_in(page).endswith("x"))


def test_a_chapter_is_shown_alone_and_keeps_a_half_done_variant(page):
    drill = "[data-drill=patient]"
    page.open("exercises/#practice-auc")
    eventually(lambda: page.box(drill)["height"] == 0)
    page.click("#practice-auc ~ .onward a[href='#practice-real-data']")
    page.click("#practice-real-data ~ .onward a[href='#practice-imbalance']")
    assert 0 < page.box("#practice-imbalance")["top"] < 200
    page.click(f"{drill} [data-action=another]")
    eventually(lambda: "variant 2" in page.text(drill))
    page.find(f"{drill} input").send_keys("10")
    page.open("exercises/")
    eventually(lambda: "variant 2" in page.text(drill))
    assert page.evaluate(f"{drill} input", "it.value") == "10"
    assert page.evaluate("body", "location.search") == "?patient=2"


def test_back_shows_the_newest_draft(page):
    page.open("exercises/")
    write(page, "first = 1")
    page.open("glossary/")
    page.driver.back()
    eventually(lambda: code_in(page), "first = 1".__eq__)
    page.open("exercises/?again")
    write(page, "second = 2")
    page.driver.back()
    eventually(lambda: page.evaluate("body", "location.search"), "".__eq__)
    eventually(lambda: code_in(page), "second = 2".__eq__)


def test_a_file_with_decimal_commas_is_analysed(page, tmp_path):
    y_true = np.repeat([1, 0], [60, 140])
    y_score = np.random.default_rng(3).normal(0.6 * y_true).round(3)
    rows = [f"{y};{score}".replace(".", ",") for y, score in zip(y_true, y_score, strict=True)]
    path = tmp_path / "Prüfung.csv"
    path.write_text("\n".join(["label;score", *rows]), encoding="utf-8")
    page.open("report/")
    assert page.evaluate("body", "(0.5).toLocaleString()") == "0,5"
    auc = f"{roc_auc_score(y_true, y_score):.3f}"
    assert auc not in page.text("article")
    page.find("input[type=file]").send_keys(str(path))
    result, message = outcome(page, "article")
    assert result == "pass", message
    assert auc in page.text("article")
