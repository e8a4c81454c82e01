import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import accessibility_violations
from tests.browser.workbench import PAIRS, code_in, count_pairs, editor, pairs, press, run, write

KEY = "rocguide:exercise:pairs"


@pytest.fixture
def typing(server):
    """For tests that only type, and so can do without the Python that typing starts."""
    server.stalling.append("worker.js")


def opened_snippet(page):
    press(count_pairs(page), "Edit and run")
    return count_pairs(page)


def versions_within_reach(root):
    versions = []
    while code_in(root) not in versions:
        versions.append(code_in(root))
        press(root, "Undo reset")
    return versions


def stored(record):
    return f"localStorage.getItem('{KEY}') || localStorage.setItem('{KEY}', {json.dumps(record)})"


def test_drafts_marks_and_undo_survive_a_reload(visit):
    page = visit("exercises/")
    answer = PAIRS.solution + "# mine"
    run(pairs(page), answer)
    page.reload()
    assert code_in(pairs(page)) == answer
    assert pairs(page).get_attribute("data-solved") is not None
    press(pairs(page), "Reset")
    press(pairs(page), "Reset")
    assert code_in(pairs(page)) == PAIRS.starter
    page.reload()
    press(pairs(page), "Undo reset")
    assert code_in(pairs(page)) == answer


def test_every_reset_can_be_undone(visit, typing):
    page = visit("exercises/")
    for code in ("real = 'draft'", "x", "y", "x"):
        write(pairs(page), code)
        press(pairs(page), "Reset")
    page.reload()
    write(pairs(page), "z")
    assert versions_within_reach(pairs(page)) == ["z", "x", "y", "real = 'draft'"]
    notice = pairs(page).locator(".notice")
    expect(notice).not_to_be_empty()
    write(pairs(page), "moved on")
    expect(notice).to_be_empty()


@pytest.mark.parametrize(("address", "bench"), [("exercises/", pairs), ("auc/", opened_snippet)])
def test_an_open_tab_follows_the_newer_draft(visit, typing, address, bench):
    first = bench(visit(address))
    second = first.page.context.new_page()
    second.goto(first.page.url)
    second = bench(second)
    write(first, "answer = 1")
    expect(second.locator("textarea")).to_have_value("answer = 1")
    editor(second).press("End")
    second.page.keyboard.type("23")
    expect(editor(first)).to_have_text("answer = 123")
    press(first, "Reset")
    press(second, "Undo reset")
    first.page.reload()
    assert code_in(first) == "answer = 123"


def write_unheard(page, **fields):
    """A page hears nothing of what it writes itself, like one that is asleep."""
    page.evaluate(f"record => localStorage.setItem('{KEY}', record)", json.dumps(fields))


def test_a_page_restored_by_back_follows_the_newer_draft(visit, typing):
    page = visit("exercises/")
    write(pairs(page), "old")
    write_unheard(page, code="newer", solved=True, version=1)
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert editor(pairs(page)).text_content() == "newer"
    assert pairs(page).get_attribute("data-solved") is not None


def test_a_draft_that_this_page_never_saw_is_kept(visit, typing):
    page = visit("exercises/")
    write_unheard(page, code="theirs", beforeReset="older", version=1)
    write(pairs(page), "mine")
    expect(pairs(page)).to_contain_text("Another tab saved a different version")
    assert versions_within_reach(pairs(page)) == ["mine", "theirs", "older"]


def test_a_snippet_shows_its_saved_edit_and_gives_what_is_on_show(visit, typing):
    page = visit("auc/", 360, permissions=["clipboard-read", "clipboard-write"])
    snippet = opened_snippet(page)
    original, mark = code_in(snippet), snippet.get_by_text("You have a saved edit")

    def given():
        with page.expect_download() as download:
            snippet.get_by_role("link", name="Download").click()
        assert download.value.suggested_filename == "count_pairs.py"
        press(snippet, "Copy")
        saved = download.value.path().read_text("utf-8")
        return {saved.strip(), page.evaluate("navigator.clipboard.readText()").strip()}

    assert not mark.is_visible()
    write(snippet, "print('é # 50%')")
    assert given() == {"print('é # 50%')"}
    page.reload()
    expect(mark).to_be_visible()  # though the snippet is folded
    assert accessibility_violations(page) == []
    assert given() == {original.strip()}
    press(snippet, "Edit and run")
    assert given() == {"print('é # 50%')"}
    press(snippet, "Reset")
    assert not mark.is_visible()
    assert given() == {original.strip()}


def records(page):
    stored = page.evaluate("({...localStorage})")
    return {key: json.loads(text) for key, text in stored.items() if key.startswith("rocguide:")}


def load(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Load drafts")
    chooser.value.set_files({"name": "drafts.py", "mimeType": "text/plain", "buffer": content})
    return page.locator(".backup [role=status]")


def test_all_drafts_download_as_one_file_and_load_without_loss(visit, typing):
    page = visit("auc/")
    write(opened_snippet(page), "print('é')\n\n# %% a cell\n\n")
    page.goto(page.url.replace("auc/", "exercises/"))
    write(pairs(page), "older = 1")
    press(pairs(page), "Reset")
    write(pairs(page), "newer = 2")
    page.locator("[data-drill=patient] input").first.fill("20")
    page.locator("[data-case=vendor]").get_by_role("checkbox").check()
    pairs(page).get_by_text("Solution", exact=True).click()
    with page.expect_download() as download:
        press(page, "Download all drafts")
    saved = download.value.path().read_bytes()
    exec(saved, namespace := {})  # the code is there as code
    assert namespace["newer"] == 2

    elsewhere = visit("exercises/")
    expect(load(elsewhere, b"label,score\n1,0.5\n")).to_contain_text("no drafts")
    damaged = saved.partition(b"{")[0] + b"{broken}\n\n"
    expect(load(elsewhere, damaged)).to_contain_text("Not loaded")
    assert records(elsewhere) == {}
    expect(load(fresh := visit("exercises/"), saved)).to_contain_text("Loaded")
    assert "Undo reset" not in fresh.locator(".backup").inner_text()
    assert records(fresh)[KEY]["told"]
    write(pairs(elsewhere), "here = 3")
    for _ in range(2):
        expect(load(elsewhere, saved.replace(b"\n", b"\r\n"))).to_contain_text("Undo reset")
    assert versions_within_reach(pairs(elsewhere)) == ["here = 3", "newer = 2", "older = 1"]
    expect(elsewhere.locator("[data-drill=patient] input").first).to_have_value("20")
    expect(elsewhere.locator("[data-case=vendor]").get_by_role("checkbox")).to_be_checked()
    snippet = "rocguide:snippet:count_pairs"
    assert records(elsewhere)[snippet]["code"] == records(page)[snippet]["code"]


def test_an_unreadable_record_is_kept_aside(visit, typing):
    page = visit("exercises/", script=stored("{broken"))
    assert code_in(pairs(page)) == PAIRS.starter
    write(pairs(page), "new")
    assert page.evaluate(f"localStorage.getItem('{KEY}:unreadable')") == "{broken"


def test_everything_works_with_storage_blocked(visit):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    page = visit("exercises/", script=blocked)
    assert run(pairs(page), PAIRS.solution)[0] == "pass"
    expect(pairs(page)).to_contain_text("not saving drafts")
    press(pairs(page), "Reset")
    press(pairs(page), "Undo reset")
    assert code_in(pairs(page)) == PAIRS.solution
    assert page.faults == []
