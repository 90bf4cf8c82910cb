"""The preview in a real browser."""

import pytest
from playwright.sync_api import expect

ARMY = """
    title: <i>Harrow</i>
    leaders: [{name: Ida, level: 5, cha: 16}]
    units:
      - {name: <img src=x>, base: cat}
      - {name: Watch, base: guard, count: 10}
"""


@pytest.mark.slow
def test_editing_an_army(preview, page, army, muster, tmp_path):
    path = army(ARMY)
    running = preview(path, "--card", "poker")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(running.url)
    expect(page.locator("h1")).to_have_text("<i>Harrow</i>")
    expect(page.locator(".name")).to_have_text(["<img src=x>", "Watch", "Ida"])
    cats, watch = page.get_by_alt_text("<img src=x>, side 1"), page.get_by_alt_text("Watch, side 1")
    for picture in (cats, watch):
        expect(picture).to_have_js_property("naturalWidth", 480)
    before = cats.get_attribute("src"), watch.get_attribute("src")
    watch.click()
    workings = page.locator(".workings")
    expect(workings).to_contain_text("110")

    army(ARMY.replace("count: 10", "cont: 7"))
    expect(page.locator(".problems .error")).to_contain_text("army.yaml:5Unknown key 'cont'")
    expect(page.get_by_role("button", name="cards.pdf")).to_be_disabled()
    assert watch.get_attribute("src") == before[1]

    army(ARMY.replace("count: 10", "count: 7"), ".army.tmp").replace(path)
    expect(workings).to_contain_text("77")
    expect(page.locator(".problems .error")).to_be_hidden()
    assert (cats.get_attribute("src"), watch.get_attribute("src") != before[1]) == (before[0], True)
    assert sum(url.endswith(before[0]) for url in asked) == 1
    assert all(url.startswith(running.url) for url in asked)

    page.get_by_role("button", name="Reference", exact=True).click()
    page.get_by_label("paper").select_option("A4")
    expect(page.get_by_alt_text("Page 1")).to_have_js_property("naturalWidth", 1323)
    with page.expect_download() as download:
        page.get_by_role("button", name="cards.pdf").click()
    muster("build", path, "-o", tmp_path / "out", "--card", "poker", "--paper", "a4")
    assert download.value.path().read_bytes() == (tmp_path / "out/cards.pdf").read_bytes()


@pytest.mark.slow
def test_a_zine_is_shown_in_spreads(preview, page, army):
    text = "---\ntitle: {}\n---\n# One\n\nSome words.\n"
    page.goto(preview(army(text.format("First"), "zine.md")).url)
    cover, left, right = (page.get_by_alt_text(f"Page {n}").bounding_box() for n in (1, 2, 3))
    assert cover["y"] < left["y"] == right["y"]
    assert cover["x"] == right["x"] == pytest.approx(left["x"] + left["width"])
    army(text.format("Second"), "zine.md")
    expect(page.locator("h1")).to_have_text("Second")


MANY = "units: [guard, scout, {name: Third, base: knight}, orc, goblin, wolf]\n"
BOOK = "---\ntitle: Z\n---\n" + "Words.\n\n::page\n\n" * 2 + "The end.\n"


def is_in_view(locator):
    """Whether it is what a click on its middle would hit."""
    return locator.evaluate(
        """(one) => {
          const { x, y, width, height } = one.getBoundingClientRect();
          return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def up_to_date(page):
    expect(page.locator(".status")).to_have_text("Up to date")


@pytest.mark.slow
def test_a_card_stays_beside_its_explanation_at_any_width(preview, page, army):
    page.goto(preview(army(MANY)).url)
    up_to_date(page)
    third, close = page.get_by_alt_text("Third, side 1"), page.get_by_role("button", name="Close")
    for width in (390, 640, 720, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        third.click()
        assert all(map(is_in_view, (third, close, page.locator(".workings h2")))), width
        assert third.bounding_box()["width"] > 250
        assert page.locator(".pane").bounding_box()["y"] < 170
        close.click()
    third.click()
    army(MANY + "tilte: X\n")
    expect(page.locator(".problems .error")).to_be_visible()
    assert is_in_view(close)


@pytest.mark.slow
def test_focus_and_place_are_kept(preview, page, army):
    page.set_viewport_size({"width": 1000, "height": 600})
    page.goto(preview(army(MANY)).url)
    up_to_date(page)
    pane, panel = page.locator(".pane"), page.locator(".workings")
    third = page.locator(".item").nth(2)
    third.press("Enter")
    place = pane.evaluate("one => one.scrollTop")
    page.keyboard.press("PageDown")
    expect(panel).not_to_have_js_property("scrollTop", 0)
    army(MANY.replace("Third", "Renamed"))
    expect(panel.locator("h2")).to_have_text("Renamed")
    assert pane.evaluate("one => one.scrollTop") == place > 0
    page.keyboard.press("Escape")
    expect(third).to_be_focused()
    place = pane.evaluate("one => one.scrollTop")
    page.get_by_role("button", name="Reference", exact=True).click()
    page.get_by_alt_text("Page 1").wait_for()
    page.get_by_role("button", name="Cards", exact=True).click()
    expect(third).to_contain_text("Renamed")
    expect(pane).to_have_js_property("scrollTop", place)

    army(MANY.replace("scout", "{base: scout, copies: 2}, {name: Scout Unit A, base: rat}"))
    expect(page.locator(".problems .warning")).to_be_in_viewport()

    theme = page.get_by_label("Theme")
    theme.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    up_to_date(page)
    expect(theme).to_have_value("Ink")
    expect(theme).to_be_focused()


@pytest.mark.slow
def test_a_page_picks_up_after_a_restart(preview, page, army, muster, tmp_path):
    path = army(MANY + "battle: {name: Ford}\n")
    running = preview(path)
    page.goto(f"{running.url}#battle.pdf")
    up_to_date(page)
    running.stop()
    last = page.locator(".item img").last
    last.scroll_into_view_if_needed()
    expect(page.locator(".status")).to_contain_text("has stopped")
    running = preview(path, "--port", running.port)
    expect(last).not_to_have_js_property("naturalWidth", 0)

    running.stop()
    page.get_by_label("Theme").select_option("Ink")
    page.get_by_label("Paper").select_option("A4")
    preview(path, "--port", running.port)
    with page.expect_download() as download:
        page.get_by_role("button", name="cards.pdf").click()
    muster("build", path, "-o", tmp_path / "out", "--theme", "ink", "--paper", "a4")
    assert download.value.path().read_bytes() == (tmp_path / "out/cards.pdf").read_bytes()


@pytest.mark.slow
def test_a_zine_has_sheets_and_a_back_cover_that_stands_alone(preview, page, army):
    for text in (BOOK, BOOK + "\n::page\n\nMore.\n"):
        page.goto(preview(army(text, "zine.md")).url)
        up_to_date(page)
        *_, inside, back = (item.bounding_box() for item in page.locator(".item").all())
        assert back["y"] > inside["y"]
    page.set_viewport_size({"width": 390, "height": 800})
    second = page.get_by_alt_text("Page 2")
    assert 350 < second.bounding_box()["width"] < 390
    second.click()
    assert second.bounding_box()["width"] > 500
    page.get_by_role("button", name="Booklet sheets").click()
    expect(page.locator(".name").first).to_have_text("Sheet 1, front")
