"""The studio in a real browser, through to the files on disk and the downloads."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from generator import load_army
from generator.studio.editor.drawings import look_of_base
from generator.zine.load import load_zine
from generator.zine.reading.directives import KINDS
from tests.studio.hands import (
    ARMY,
    MONSTERS,
    button,
    card,
    drop,
    enter,
    field,
    go_to,
    open_entry,
    undo,
    unfold,
)

slow = pytest.mark.slow


def test_from_an_empty_folder_to_a_card(studio, page, saved):
    studio()
    button(page, "Pick a creature").click()
    page.locator(".tile", has_text="Guard").first.click()
    first = card(page).get_attribute("src")
    assert saved("Guard") == "units:\n  - base: Guard\n"

    enter(page, "Creatures in it", "40")
    expect(page.locator(".field .error", has_text="5 to 10")).to_be_visible()
    expect(field(page, "Creatures in it")).to_have_attribute("aria-invalid", "true")
    assert (
        card(page).get_attribute("src"),
        saved("count", gone=True, status="Not saved").count("\n"),
    ) == (first, 2)
    enter(page, "Creatures in it", "7")
    saved("count: 7")
    expect(card(page)).not_to_have_attribute("src", first)
    expect(field(page, "Creatures in it")).to_be_focused()
    undo(page)
    saved("count", gone=True)
    expect(field(page, "Creatures in it")).to_have_value("")


@slow
def test_an_example_is_one_click_and_can_be_undone(studio, page, saved, tmp_path):
    studio()
    button(page, re.compile("A first army")).click()
    card(page)
    saved("Wall Archers")
    undo(page)
    expect(button(page, "Pick a creature")).to_be_visible()
    assert not (tmp_path / "army.yaml").exists()


@slow
def test_the_gallery_searches_and_filters(studio, page, saved):
    studio(ARMY)
    button(page, "Add a unit").click()
    gallery = page.get_by_role("dialog")
    for label, choice in {"Edition": "2024", "Type": "dragon", "Size": "Large"}.items():
        gallery.get_by_label(label).select_option(choice)
    gallery.get_by_label("CR from").select_option("10")
    expect(gallery.locator(".tile b")).to_have_text(["Young Gold Dragon", "Young Red Dragon"])
    enter(gallery, "Search", "red")
    saved("{base: Young Red Dragon, edition: 2024")


@slow
def test_what_is_met_alone_is_added_as_a_solo(studio, page, saved):
    studio(ARMY)
    solos = {"Young Red Dragon": True, "Red Dragon Wyrmling": False, "Lich": True, "Treant": True}
    for name, is_solo in solos.items():
        button(page, "Add a unit").click()
        gallery = page.get_by_role("dialog")
        field(gallery, "Search").fill(name)
        gallery.get_by_text(name, exact=True).click()
        assert (f"{name}, solo: true" in saved(name)) == is_solo
        expect(field(page, "Creature")).to_have_value(name)
        expect(field(page, "Fights alone (solo)")).to_be_checked(checked=is_solo)


@slow
def test_a_search_for_an_ancestry_offers_units_of_it(studio, page, saved):
    studio(ARMY)
    button(page, "Add a unit").click()
    gallery = page.get_by_role("dialog")
    for typed, offered in [
        ("half-orc scouts", "Half-Orc Scouts"),
        ("archer", "Archers"),
        ("goblin archers", "Goblin Archers"),
        ("dwarves", "Dwarf Guards"),
    ]:
        field(gallery, "Search").fill(typed)
        expect(gallery.locator(".tile b").first).to_have_text(offered)
    expect(gallery.locator(".tile img").first).not_to_have_js_property("naturalWidth", 0)
    gallery.get_by_text("Dwarf Guards").click()
    saved("{base: Guard, ancestry: Dwarf}")
    expect(field(page, "Ancestry")).to_have_value("Dwarf")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    enter(gallery, "Search", "dwarf crossbowmen")
    assert "name: Dwarf Crossbowmen" in saved("ancestry: Dwarf\n    weapons: [light crossbow, ")


@slow
def test_the_forces_add_up_to_the_sides(studio, page):
    studio("""
        factions: [Watch, Horde]
        leaders: [{name: Ida, level: 5}, {name: Grom, level: 3, faction: Horde}]
        units:
          - {base: guard, faction: Watch, leader: Ida}
          - {base: orc, faction: Horde, copies: 2}
        battle:
          players: [Watch]
          siege:
            - {name: Bolt, faction: Watch, ac: 15, hp: 50, to_hit: 6, damage: 3d10, range: 120}
    """)
    go_to(page, "Battle")
    expect(page.get_by_role("group", name="Ida")).to_contain_text("leads Guard Unit")
    rows, sides = (
        [int(text.split()[0]) for text in page.locator(where).all_text_contents()]
        for where in (".force .who small", ".scales span")
    )
    assert (len(rows), sum(rows)) == (5, sum(sides))
    button(page, re.compile("^Grom")).click()
    expect(page.locator(".sheet h2")).to_have_text("Grom")


@slow
def test_marks_show_only_while_they_are_edited(studio, page, saved):
    studio("{base: knight, traits: {Roar: 'Within {ft 15}, {dc 11} or {damage 2d6 area}.'}}")
    unfold(page, "Traits and actions")
    text = field(page, "Text")
    expect(text).to_have_value("Within 15 ft, DC 11 or 2d6.")
    text.click()
    text.press("Control+End")
    page.keyboard.type(" Loud.")
    text.blur()
    saved("Within {ft 15}, {dc 11} or {damage 2d6 area}. Loud.")
    expect(text).to_have_value("Within 15 ft, DC 11 or 2d6. Loud.")


@slow
def test_a_number_is_overruled_on_the_card_and_reset(studio, page, saved, tmp_path):
    studio(ARMY)
    first = saved("Guards")
    card(page)
    button(page, "Overrule HP").click()
    expect(page.locator(".reason", has_text="10 guards x 11 HP")).to_be_visible()
    page.keyboard.type("200")
    page.keyboard.press("Enter")
    saved("faction: Watch, set: {hp: 200}}  # the gate")
    expect(page.locator(".numbers li", has_text="Half HP").first).to_contain_text("100")
    button(page, "Reset HP").click()
    assert saved("200", gone=True) == first


@slow
def test_entries_are_renamed_copied_moved_and_deleted(studio, page, saved):
    studio(ARMY)
    first = saved("Guards")
    open_entry(page, "Horde")
    enter(page, "Name", "<b>Reds</b>")
    saved("faction: <b>Reds</b>")
    expect(page.locator(".sheet h2")).to_have_text("<b>Reds</b>")
    button(page, "Teal").click()
    saved('color: "#1b6a70"')
    field(page, "Emblem").click()
    enter(page.get_by_role("dialog"), "Search", "tower")
    saved("emblem: tower")

    open_entry(page, "Orcs")
    button(page, "Duplicate").click()
    expect(page.locator(".sheet h2")).to_have_text("Orcs 2")
    button(page, "Move up").click()
    expect(page.locator(".roster .units b")).to_have_text(["Guards", "Orcs 2", "Orcs"])
    open_entry(page, "Guards")
    button(page, "Delete").click()
    saved("Guards", gone=True)
    for _ in range(6):
        page.keyboard.press("Control+z")
    assert saved("[Watch, Horde]") == first
    page.keyboard.press("Control+Shift+z")
    saved("Reds")


@slow
def test_a_leader_a_figure_a_trait_and_a_creature(studio, page, saved):
    studio(ARMY)
    field(page, "Leader").select_option(label="New leader…")
    enter(page.get_by_role("dialog"), "Name", "Ida")
    saved("leader: Ida")
    unfold(page, "Picture and flavor")
    field(page, "Figure").click()
    enter(page.get_by_role("dialog"), "Search", "knight")
    saved("figure: {body: knight}")
    unfold(page, "Traits and actions")
    button(page, "+ Add a trait").click()
    for typed in ("Grit", "It holds."):
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    saved("Grit: It holds.")

    button(page, "New creature").click()
    dialog = page.get_by_role("dialog")
    enter(dialog, "Name", "Bog Man")
    expect(dialog).to_contain_text("Still needed: Armor Class and Hit points.")
    field(dialog, "Armor Class").fill("12")
    enter(dialog, "Hit points", "9")
    expect(page.locator(".sheet h2")).to_have_text("Bog Man")
    assert "commoner" not in saved("Bog Man")
    button(page, "+ Add an attack").click()
    for label, typed in {"Name": "Slam", "To hit": "4", "Damage": "1d8+2 cold"}.items():
        enter(page.locator(".entry"), label, typed)
    saved("1d8+2 cold")
    expect(page.locator(".sheet .notes:not(:empty)")).to_have_count(0)


@slow
def test_advice_is_a_button(studio, page, saved):
    studio("base: knight\n")
    button(page.locator(".entry-problems"), "Multiattack").click()
    saved("multiattack: true")


@slow
def test_a_stat_block_is_pasted_mended_and_added(studio, page, saved):
    studio(ARMY)
    button(page, "Import").click()
    dialog = page.get_by_role("dialog")
    field(dialog, "The stat block").fill("no monster")
    expect(dialog.locator(".problem.error")).to_be_visible()
    field(dialog, "The stat block").fill((MONSTERS / "text-2014.txt").read_text("utf-8"))
    enter(dialog, "Armor Class", "23")
    field(dialog, "The stat block").press("Control+Home")
    page.keyboard.type("Old ")
    expect(field(dialog, "Name").first).to_have_value(re.compile("^Old "))
    page.keyboard.press("Escape")
    page.reload()
    button(page.get_by_role("region", name="Not saved"), "Import a stat block").click()
    expect(field(dialog, "Armor Class")).to_have_value("23")
    button(dialog, "Add it, with a unit").click()
    assert "name: Old " in saved("ac: 23")
    card(page)

    drop(page.locator(".desk"), "beast.json", (MONSTERS / "5etools.json").read_bytes())
    expect(field(dialog, "The stat block")).to_have_value(re.compile('"name"'))
    button(dialog, re.compile("^Add (it|[0-9])")).click()
    expect(page.locator(".roster .creatures li").nth(1)).to_be_visible()


@slow
def test_a_picture_is_dropped_and_its_focus_dragged(studio, page, saved, tmp_path):
    studio(ARMY)
    card(page)
    Image.new("RGB", (400, 400), "red").save(photo := tmp_path / ".photo.png")
    drop(page.locator(".stage"), "My Photo.png", photo.read_bytes())
    saved("art/my-photo.png")
    assert (tmp_path / "art/my-photo.png").read_bytes() == photo.read_bytes()
    expect(page.locator(".focus img")).to_have_js_property("naturalWidth", 400)
    size = page.locator(".focus img").bounding_box()["width"]
    corner = {"x": size * 0.2, "y": size * 0.8}
    page.locator(".pin").drag_to(page.locator(".focus img"), target_position=corner)
    saved("focus: [20, 80]")
    page.locator(".pin").press("ArrowRight")
    enter(page, "Artist", "Ann")
    saved("focus: [25, 80], artist: Ann")
    drop(page.locator(".stage"), "notes.png", b"no picture")
    expect(page.locator(".toasts .error")).to_be_visible()
    assert [path.name for path in (tmp_path / "art").iterdir()] == ["my-photo.png"]
    Image.new("RGB", (400, 400), "blue").save(photo)
    drop(page.locator(".stage"), "next.png", photo.read_bytes())
    saved("art: {file: art/next.png}")
    undo(page)
    saved("artist: Ann")
    assert not (tmp_path / "art/next.png").exists()


@slow
def test_a_battle_is_built_while_its_verdict_moves(studio, page, saved):
    studio(ARMY)
    go_to(page, "Battle")
    button(page, "Start a battle").click()
    verdict, orcs = page.locator(".verdict"), page.get_by_role("group", name="Orcs")
    enter(orcs, "Copies", "6")
    expect(verdict).to_contain_text("hopeless")
    points = verdict.locator(".scales span").last
    expect(verdict).to_contain_text("To make it even")
    before = points.text_content()
    enter(orcs, "Arrives", "5")
    saved("arrives: 5")
    enter(orcs, "Copies", "1")
    enter(orcs, "HP left", "9")
    saved("hp_now: 9")
    expect(points).not_to_have_text(before)
    expect(verdict).to_contain_text("easy")
    field(orcs, "Secret").check()
    field(page, "Round 2").fill("Rain falls.")
    saved("2: Rain falls.")

    button(page, "Handouts").click()
    expect(page.get_by_alt_text("Page 1", exact=True)).not_to_have_js_property("naturalWidth", 0)


@slow
def test_an_enemy_is_recruited_and_undone(studio, page, saved):
    text = (
        "system: column\nbattle: {players: [Watch]}\nfactions: [Watch, Horde]\n"
        "units:\n  - {base: guard, faction: Watch, copies: 5}\n"
    )
    studio(text)
    go_to(page, "Battle")
    expect(page.locator(".verdict")).to_contain_text("needs two sides")
    button(page, "Recruit").click()
    field(page, "Make the battle").select_option("hard")
    button(page, "Propose").click()
    expect(page.locator(".proposal")).to_contain_text("With them the battle is hard")
    chance = re.search(r"at (\d+%)", page.locator(".proposal").text_content())[1]
    button(page, "Add them").click()
    saved("faction: Horde")
    expect(page.locator(".verdict")).to_contain_text(f"{chance} to win")
    expect(page.locator(".verdict")).to_contain_text("even")
    undo(page)
    assert saved("faction: Horde", gone=True) == text


@slow
def test_a_zine_is_written_beside_its_pages(studio, page, saved):
    studio(ARMY)
    go_to(page, "Zine")
    button(page, "Start a zine").click()
    second = page.get_by_alt_text("Page 2", exact=True)
    expect(second).not_to_have_js_property("naturalWidth", 0)
    before = second.get_attribute("src")
    page.locator(".prose textarea").fill("# The Ford\n\nMud everywhere.")
    field(page, "What to insert").select_option("::card Orcs")
    button(page, "Insert").click()
    saved("Mud everywhere.\n\n::card Orcs\n", "zine.md")
    page.keyboard.press("Control+z")
    assert saved("::card", "zine.md", gone=True).endswith("Mud everywhere.")
    field(page, "What to insert").select_option(label="A sidebar")
    button(page, "Insert").click()
    page.keyboard.type("Gear")
    saved("Mud everywhere.\n\n::: sidebar Gear\n\n:::\n", "zine.md")
    expect(second).not_to_have_attribute("src", before)
    expect(second).to_be_in_viewport(ratio=0.5)

    text = page.locator(".prose textarea")
    good = text.input_value()
    text.fill("One.\n\n::unit Nobody\n\nTwo.")
    page.locator(".pages .error").get_by_role("button").click()
    chosen = text.evaluate("one => one.value.slice(one.selectionStart, one.selectionEnd)")
    assert chosen == "::unit Nobody"
    text.fill(good)
    saved("Mud", "zine.md")
    text.fill("")
    assert saved("Mud", "zine.md", gone=True).endswith("---\n")


@slow
def test_all_that_can_be_inserted_prints_as_it_is(studio, page, saved, army, tmp_path):
    file = army("---\narmies: [.]\n---\nText.\n", "zine.md")
    studio(ARMY + "    leaders: [{name: Ida, level: 3}]\n    battle: {map: {size: 36}}\n")
    go_to(page, "Zine")
    menu, text = field(page, "What to insert"), page.locator(".prose textarea")
    expect(text).to_have_value("Text.\n")
    offered = menu.locator("option").evaluate_all("all => all.map((one) => one.value)")
    assert {found[1] for one in offered if (found := re.match(r"::(\w+)", one))} == set(KINDS)
    for value in (one for one in offered if not one.startswith("::") or ":::" in one):
        text.press("Control+End")
        menu.select_option(value)
        button(page, "Insert").click()
    words = set(re.findall(r"[A-Za-z]+", saved("^[]", "zine.md")))
    assert words == {"armies", "Text", "sidebar", "epigraph", "monster", "wide"}
    load_zine(file)


@slow
def test_a_unit_is_made_by_keyboard_alone(studio, page, saved):
    def tab_to(target):
        for _ in range(30):
            page.keyboard.press("Tab")
            if target.evaluate("one => one === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {target}")

    studio()
    tab_to(button(page, "Pick a creature"))
    page.keyboard.press("Enter")
    expect(page.locator(".tile").first).to_be_visible()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    saved("base: Knight")
    tab_to(field(page, "Rank"))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    saved("rank: elite")
    expect(field(page, "Rank")).to_be_focused()
    page.keyboard.press("Alt+n")
    page.keyboard.type("wolf\n")
    saved("base: Wolf")


@slow
@pytest.mark.parametrize("width", [390, 700, 1280])
def test_every_screen_fits_and_its_controls_have_names(studio, page, army, width):
    army("---\ntitle: Z\n---\n# One\n", "zine.md")
    page.set_viewport_size({"width": width, "height": 800})
    studio(ARMY + "    battle: {players: [Watch]}\n")
    for screen in ("Army", "Battle", "Zine", "Print"):
        go_to(page, screen)
        shown = page.locator("main > .screen:not([inert])")
        expect(shown).to_be_visible()
        for fold in shown.locator("details.fold").all():
            fold.evaluate("one => (one.open = true)")
        for pane in shown.locator(".panes button").filter(visible=True).all() or [None]:
            if pane:
                pane.click()
            controls = r"^\s*- (?:button|textbox|combobox|checkbox|link)\b(.*)"
            found = re.findall(controls, tree := page.locator("body").aria_snapshot(), re.M)
            assert [rest for rest in found if not rest.startswith(' "')] == [], tree
            assert len(found) > 5
            outside = shown.locator("input, select, textarea, .held, .primary").evaluate_all(
                """all => all.filter((one) => one.getBoundingClientRect().right > innerWidth)
                             .map((one) => one.outerHTML)"""
            )
            assert outside == []


@slow
def test_the_gallery_draws_troops_as_their_card_will(studio, page, saved, tmp_path):
    running = studio(ARMY)
    button(page, "Add a unit").click()
    gallery = page.get_by_role("dialog")
    field(gallery, "Search").fill("ballistas")
    expect(gallery.get_by_role("status")).to_contain_text("on the Battle screen")
    field(gallery, "Search").fill("dwarf crossbowmen")
    tile = gallery.locator(".tile", has_text="Dwarf Crossbowmen")
    address = tile.locator("img").get_attribute("data-src").removeprefix(running.url)
    tile.click()
    saved("Dwarf Crossbowmen")
    figure = load_army(tmp_path).units[-1].look.figure
    drawn = look_of_base(dict(parse_qsl(urlsplit(address).query))).figure
    assert (drawn.body, drawn.weapon) == (figure.body, figure.weapon) == ("dwarf", "light crossbow")


@slow
def test_the_language_is_a_choice_and_so_are_its_measures(studio, page, saved):
    studio("units: [{base: guard}]")
    button(page, "Add a unit").click()
    enter(page.get_by_role("dialog"), "Search", "Höllenhund")
    saved("Hell Hound")
    go_to(page, "Print")
    field(page, "Language of the print").select_option("German")
    saved("language: de")
    unfold(page, "Your printer")
    field(page, "Distances").select_option("Feet")
    saved("metric: false")
    field(page, "Distances").select_option("By the language")
    saved("metric", gone=True)
    go_to(page, "Army")
    open_entry(page, "Guard Unit")
    expect(card(page)).to_be_visible()
