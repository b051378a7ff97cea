"""The writing page in Chromium, against a running server."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

TWO = "😀 Her voice was shrill.\n\n𝒳 Ask the chairman."


def test_typing_is_highlighted_and_explained(page, text, expect_marks):
    text.press_sequentially("Her voice was shrill. The shrill alarm rang.")
    expect_marks("shrill")
    card = page.locator(".card.active")
    expect(card).to_contain_text("“shrill”")
    expect(card.locator(".swap")).to_contain_text("His voice was shrill.")
    text.fill("Use the whitelist.")
    expect_marks("whitelist")
    assert card.get_by_role("link").get_attribute("href").startswith("https://")


def test_a_fix_can_be_undone_and_redone(page, text, button):
    before = "😀 Each user must save his work before he logs out."
    after = "😀 Each user must save their work before they log out."
    text.fill(before)
    page.locator(".fixes button").first.click()
    expect(text).to_have_value(after)
    expect(page.locator("#count")).to_have_text("Nothing found")
    page.locator("#notice").get_by_role("button", name="Undo").click()
    expect(text).to_have_value(before)
    button("Redo").click()
    expect(text).to_have_value(after)


def test_undo_goes_back_through_typing_and_fixes(page, text, button):
    text.fill("Ask the chairman about the fireman.")
    button("Fix 2 clear cases").click()
    text.press("Control+End")
    text.press("!")
    for expected in [
        "Ask the chair about the firefighter.",
        "Ask the chairman about the fireman.",
        "",
    ]:
        text.press("Control+z")
        expect(text).to_have_value(expected)


def test_a_fix_lands_right_while_the_server_has_yet_to_answer(page, text, button, expect_marks):
    text.fill("Ask the chairman.")
    expect_marks("chairman")
    page.route("**/api/v1/check", lambda route: None)
    text.press("Control+Home")
    page.keyboard.insert_text("😀 Wait. ")
    button("chair").click()
    expect(text).to_have_value("😀 Wait. Ask the chair.")


def test_an_answer_about_older_text_is_not_shown(page, text):
    held = []
    page.route("**/api/v1/check", lambda route: held.append(route))
    with page.expect_request("**/api/v1/check"):
        text.fill("Ask the chairman.")
    text.fill("Nothing here is wrong.")
    with page.expect_request("**/api/v1/check"):
        held[0].continue_()
    assert page.locator("#highlights mark").count() == 0


def test_it_works_by_keyboard(page, text, button, expect_marks):
    expect(text).to_be_focused()
    page.keyboard.insert_text(TWO)
    expect_marks("shrill", "chairman")
    page.keyboard.press("F8")
    page.keyboard.press("F8")
    page.keyboard.press("Escape")
    expect(text).to_be_focused()
    assert text.evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)") == "chairman"
    page.keyboard.press("Shift+F8")
    expect(button("Warning: shrill Loaded description")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_marks("chairman")
    expect(button("Warning: chairman Gendered term")).to_be_focused()


def test_clicking_a_highlight_opens_its_card(page, text, expect_marks):
    text.fill(TWO)
    expect_marks("shrill", "chairman")
    page.locator("#highlights mark").last.click(force=True)
    expect(page.locator(".card.active .words")).to_have_text("chairman")


def test_markup_in_the_text_stays_text(page, text, expect_marks, drop):
    sentence = "Her voice was shrill <img src=x onerror=alert(1)> &amp; <b>loud</b>."
    drop("<img src=x>.txt", sentence.encode())
    expect_marks("shrill")
    expect(page.locator("#highlights")).to_have_text(sentence)
    expect(page.locator(".swap")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#about")).to_contain_text("<img src=x>.txt")
    assert page.locator("img").count() == 0


def test_only_a_posting_has_a_lean_meter(page, text):
    page.get_by_role("button", name="Try a job posting").click()
    meter = page.get_by_role("meter")
    assert float(meter.get_attribute("aria-valuenow")) > 0.1
    assert "masculine" in meter.get_attribute("aria-valuetext")
    expect(page.locator("#standing")).to_contain_text("more masculine than")
    page.get_by_text("Sentences that lean most").click()
    pull = page.locator("#pull-0")
    pull.click()
    selected = text.evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)")
    assert selected == pull.evaluate("button => button.firstChild.data")
    page.get_by_label("Read as").select_option("Article")
    expect(meter).to_be_hidden()


def test_sensitivity_is_sent_only_once_chosen(page, text):
    with page.expect_request("**/api/v1/check") as request:
        text.fill("Hello.")
    assert "sensitivity" not in request.value.post_data_json
    for level in ("Low", "High", "Medium"):
        with page.expect_request("**/api/v1/check") as request:
            page.get_by_role("radio", name=level).check()
        assert request.value.post_data_json["sensitivity"] == level.lower()


def test_severities_differ_in_more_than_colour(page, text, expect_marks):
    text.fill("She is a bimbo. Ask the chairman.\n\nHe said, “Ask the fireman.”")
    expect_marks("bimbo", "chairman", "fireman")
    page.locator(".card.active > button").click()
    lines = "marks => marks.map(mark => getComputedStyle(mark).textDecorationStyle)"
    assert page.locator("#highlights mark").evaluate_all(lines) == ["double", "solid", "dotted"]
    icons = page.locator(".card use").evaluate_all("all => all.map(use => use.href.baseVal)")
    assert len(set(icons)) == 3


@pytest.mark.parametrize("width", [320, 390, 800, 1280])
def test_nothing_overflows_and_highlights_stay_under_their_words(page, text, width, expect_marks):
    page.set_viewport_size({"width": width, "height": 720})
    filler = "A\ttabbed line, with  spaces and " + "unbroken" * 20 + " words 😀 in it.\n\n"
    text.fill(f"Her voice was shrill.\n{filler * 30}Ask the chairman.")
    expect_marks("shrill", "chairman")
    overflowing = """() => [...document.querySelectorAll("html, aside, .sheet, .card")]
        .filter(box => box.scrollWidth > box.clientWidth).length"""
    assert page.evaluate(overflowing) == 0
    assert text.evaluate("a => a.scrollHeight - a.clientHeight") == 0
    page.locator(".card > button").last.click()
    mark = page.locator("#highlights mark").last
    expect(mark).to_be_in_viewport()
    mark.dblclick(force=True)
    assert text.evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)") == "chairman"


def test_the_view_follows_typing_past_the_foot_of_the_page(page, text):
    text.press_sequentially("\n" * 40 + "end")
    expect(page.locator("#highlights div").last).to_be_in_viewport()
    assert text.evaluate("a => a.scrollTop") == 0


LONG = "Call a fireman.\n\n" + "Nothing is wrong here.\n\n" * 40 + "Use the whitelist."


@pytest.mark.parametrize("action", ["firefighter", "Dismiss"])
def test_the_words_of_the_open_card_are_in_view(page, text, action, button):
    text.fill(LONG)
    active = expect(page.locator("mark.active"))
    active.to_have_text("fireman")
    active.to_be_in_viewport()
    button(action).click()
    active.to_have_text("whitelist")
    active.to_be_in_viewport()


def test_typing_opens_no_card_whose_words_are_out_of_sight(page, text, expect_marks):
    text.fill("Nothing is wrong here.\n\n" * 40)
    expect_marks()
    text.press("Control+Home")
    page.keyboard.insert_text("Call a fireman.\n\n" + "Fine.\n\n" * 40)
    expect_marks("fireman")
    assert page.locator(".card.active").count() == 0


def test_each_card_shows_its_sentence_even_as_it_changes(page, text):
    text.fill("Hello. Dr. Lee thanked a fireman.\nBye 😀 now. Use the whitelist today. Thanks.")
    contexts = expect(page.locator(".card .context"))
    contexts.to_have_text(["Dr. Lee thanked a fireman.", "Use the whitelist today."])
    page.route("**/api/v1/check", lambda route: None)
    text.evaluate("a => a.setSelectionRange(15, 15)")
    page.keyboard.insert_text("once ")
    contexts.to_have_text(["Dr. Lee once thanked a fireman.", "Use the whitelist today."])


def test_shift_f8_goes_back_from_the_caret(page, text, expect_marks):
    text.fill("Call a fireman. Use the whitelist. Now here. Use the blacklist.")
    expect_marks("fireman", "whitelist", "blacklist")
    text.evaluate("a => a.setSelectionRange(38, 38)")
    for words in ("whitelist", "fireman", "blacklist"):
        page.keyboard.press("Shift+F8")
        expect(page.locator("mark.active")).to_have_text(words)


def test_a_quotation_is_marked(page, text, button):
    text.fill("He said, “Call a fireman.” Use the whitelist.")
    expect(page.locator(".card .tag")).to_have_text(["Quotation"])
    expect(page.locator(".card.active")).to_contain_text("would alter what someone said")
    expect(button("Fix 1 clear case")).to_be_visible()


def test_strict_adds_wording(page, text, expect_marks):
    text.fill("Bring the gizmo.")
    expect(page.locator("#count")).to_have_text("Nothing found")
    page.get_by_label("Strict").check()
    expect_marks("gizmo")


def test_the_evidence_for_a_pattern_is_underlined_and_listed(page, text):
    page.get_by_role("button", name="Try a job posting").click()
    expect(page.locator("#highlights .evidence").first).to_be_visible()
    page.get_by_role("button", name="A pattern in the text").click()
    item = page.locator("#evidence-0")
    expect(item.locator(".small")).not_to_be_empty()
    item.click()
    selected = text.evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)")
    assert selected == item.evaluate("button => button.firstChild.data")


def test_a_reference_shows_its_balance(page, text):
    warm = "She is a warm, kind and caring colleague."
    text.fill(f"She published nine papers and won the faculty prize. {warm}")
    page.get_by_label("Read as").select_option("Reference")
    kinds = page.locator("#balance summary :first-child")
    expect(kinds).to_have_text(["achievement", "ability", "effort", "warmth"])
    kinds.last.click()
    page.locator("#warmth-0").click()
    assert text.evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)") == warm
    page.get_by_label("Read as").select_option("Article")
    expect(page.locator("#balance")).to_be_hidden()
