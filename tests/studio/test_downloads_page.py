"""Every download is the job that was asked for, and is opened to see that it is."""

import io
import json
import time
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from generator.cli.commands import export
from generator.jobs.exports import EXPORTS
from generator.studio.editor.downloads import Downloads
from tests.pdfs import page_sizes, text_of
from tests.studio.desk import Desk
from tests.studio.hands import ARMY, button, downloaded, enter, field, go_to, open_entry, unfold

pytestmark = pytest.mark.slow
PICKED = ARMY + "    print: {only: Orcs, card: poker, layout: pages, theme: ink}\n"


def part(page, title):
    return page.locator(".part", has=page.get_by_role("heading", name=title))


def link(scope, name):
    return scope.get_by_role("link", name=name)


def test_two_jobs_at_once_each_hand_over_their_own(studio, page, saved, muster, tmp_path):
    studio(
        PICKED.replace("Horde}", "Horde, secret: true}")
        + "    battle: {players: Watch, events: {2: Rain falls.}}\n"
    )
    go_to(page, "Print")
    home, shop = part(page, "Print at home"), part(page, "For a shop")
    button(home, "Make the PDFs").click()
    field(shop, "Made for").select_option("mpc")
    expect(field(shop, "Add a credits card").locator(":checked")).to_have_text("Yes (as usual)")
    field(shop, "Made for").select_option("tts")
    enter(shop, "Where the sheets will be", "https://example.org/deck")
    button(shop, "Make the files").click()
    sheets = ZipFile(downloaded(page, link(shop, "tts.zip")))
    for name in ("harrow-deck.json", "gm/gm-harrow-deck.json"):
        [card] = json.loads(sheets.read(name))["ObjectStates"]
        sheets.read(card["CustomDeck"]["1"]["FaceURL"].removeprefix("https://example.org/deck/"))

    made = {
        n: downloaded(page, link(home, f"{n}.pdf"))
        for n in ("cards", "reference", "battle", "handouts")
    }
    assert page_sizes(made["cards"]) == [(180, 252)] * 4
    expect(home.locator(".cautions")).to_contain_text("holds the secrets, from page 3")
    texts = {name: text_of(file).lower() for name, file in made.items()}
    assert [name for name in texts if "orcs" in texts[name]] == ["cards", "reference", "battle"]
    assert "rain falls." in texts["battle"]
    muster("build", tmp_path, "--all-cards", "--make", "cards", "-o", tmp_path / ".built")
    assert made["cards"].read_bytes() == (tmp_path / ".built/cards.pdf").read_bytes()

    field(shop, "Made for").select_option("png")
    expect(shop.get_by_role("link")).to_have_count(0)
    expect(link(home, "cards.pdf")).to_be_visible()
    field(page, "Card size").select_option("tarot")
    expect(home.get_by_role("link")).to_have_count(0)
    unfold(home, "Only some of the cards")
    field(home, "Guards").check()
    unfold(home, "Choose what to make")
    field(home, "Cards").check()
    cards = downloaded(page, button(home, "Make the PDFs, of Guards only"))
    assert page_sizes(cards) == [(198, 342)] * 2
    assert "only: Orcs" in saved("tarot")


def test_downloads_tell_of_a_change_that_they_lack(studio, page):
    studio(ARMY)
    open_entry(page, "Guards")
    enter(page, "Copies", "0")
    expect(page.locator(".unsaved-list")).to_be_visible()
    go_to(page, "Print")
    button(page, "Make the PDFs").click()
    expect(page.get_by_text("These lack the changes")).to_be_visible(timeout=60_000)


def test_a_downloads_options_outlast_a_reload(studio, page):
    studio(ARMY)
    go_to(page, "Print")
    field(part(page, "For a shop"), "Made for").select_option("dtc")
    page.reload()
    go_to(page, "Print")
    expect(field(part(page, "For a shop"), "Made for")).to_have_value("dtc")
    field(part(page, "For a shop"), "Made for").select_option("mpc")
    page.reload()
    expect(field(part(page, "For a shop"), "Made for")).to_have_value("mpc")


def test_house_rules_start_from_the_armys_system(studio, page, saved):
    studio(f"{ARMY}    system: column\n")
    button(page, "New house rules").click()
    enter(page.get_by_role("dialog"), "Name", "Fen")
    assert "extends: column" in saved("Fen")


def test_a_zine_and_an_army_book_take_the_print_settings(studio, page, army):
    army("---\ntitle: Mud\narmies: [.]\nfiller: no\n---\nMud everywhere.\n", "zine.md")
    studio("{units: [{base: cat, solo: true}], print: {paper: a4, theme: ink}}")
    go_to(page, "Print")
    button(page, "Make the book").click()
    go_to(page, "Zine")
    button(page, "Cover and size").click()
    expect(field(page, "Theme").locator(":checked")).to_contain_text("Ink")
    button(page, "Download").click()
    button(page, "Make the zine").click()
    for screen, words in (("Zine", "Mud everywhere."), ("Print", "Cat")):
        go_to(page, screen)
        book = ZipFile(downloaded(page, link(page, "All 3 files")))
        assert book.namelist() == ["booklet.pdf", "print.pdf", "screen.pdf"]
        on_screen = downloaded(page, link(page, "screen.pdf"))
        assert on_screen.read_bytes() == book.read("screen.pdf")
        assert words.lower() in text_of(on_screen).lower()
        assert page_sizes(on_screen)[0] == pytest.approx((420, 595), abs=1)


def test_every_export_has_the_whole_army(army, tmp_path):
    army(PICKED)
    with Downloads(Desk(tmp_path).studio, {"export": export.command}) as downloads:
        stopped, *ids = (downloads.order("export", "", {"to": to}) for to in ("png", *EXPORTS))
        downloads.stop(stopped)
        while downloads.progress(ids[-1])["state"] in ("waiting", "running"):
            time.sleep(0.1)
        assert (downloads.progress(stopped)["state"], downloads.progress(stopped)["files"]) == (
            "stopped",
            [],
        )
        for to, id in zip(EXPORTS, ids, strict=True):
            assert downloads.progress(id)["state"] == "done", downloads.progress(id)
            archive, told = ZipFile(io.BytesIO(downloads.zipped(id))), ""
            for name in archive.namelist():
                file = downloads.file(id, name)
                assert archive.read(name) == file.read_bytes()
                if file.suffix in (".png", ".jpg"):
                    with Image.open(file) as picture:
                        picture.load()
                    told += name
                else:
                    told += text_of(file) if file.suffix == ".pdf" else file.read_text("utf-8")
            wanted = {"tuckbox": ["2 cards"], "mockups": [], "artguide": []}.get(
                to, ["guards", "orcs"]
            )
            assert told
            assert [word for word in wanted if word not in told.lower()] == [], to
