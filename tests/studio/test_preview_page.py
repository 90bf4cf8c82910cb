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


def test_editing_an_army(preview, page, army, muster, tmp_path):
    path = army(ARMY)
    running = preview(path, "--card", "poker")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(running.url)
    expect(page.locator("h1")).to_have_text("<i>Harrow</i>")
    expect(page.locator(".name")).to_have_text(["<img src=x>", "Watch", "Ida"])
    cats, watch = page.get_by_alt_text("<img src=x>, side 1"), page.get_by_alt_text("Watch, side 1")
    expect(cats).to_have_js_property("naturalWidth", 480)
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


def test_a_zine_is_shown_in_spreads(preview, page, army):
    text = "---\ntitle: {}\n---\n# One\n\nSome words.\n"
    page.goto(preview(army(text.format("First"), "zine.md")).url)
    cover, left, right = (page.get_by_alt_text(f"Page {n}").bounding_box() for n in (1, 2, 3))
    assert cover["y"] < left["y"] == right["y"]
    assert cover["x"] == right["x"] == pytest.approx(left["x"] + left["width"])
    army(text.format("Second"), "zine.md")
    expect(page.locator("h1")).to_have_text("Second")
