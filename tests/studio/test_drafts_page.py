"""In a real browser: no edit is lost or misplaced, and "Saved" is true."""

import re

import pytest
from playwright.sync_api import expect

from tests.studio.hands import ARMY, button, enter, field, go_to, open_entry, status, undo, unfold

pytestmark = pytest.mark.slow


def test_a_double_click_deletes_one_and_text_stays_with_its_row(studio, page, saved, army):
    traits = "traits: {A: One., B: Two., C: Three.}"
    studio(f"units:\n- {{name: X, base: cat}}\n- {{name: Y, base: rat, {traits}}}\n- orc\n")
    button(page, "Delete").dblclick()
    assert "name: Y" in saved("name: X", gone=True)
    unfold(page, "Traits and actions")
    rows = page.locator(".entry")
    enter(rows.nth(2), "Name", "B")
    expect(rows.nth(2)).to_contain_text("already one called B")
    button(rows.first, re.compile("^Remove")).dblclick()
    saved("{B: Two., C: Three.}", status="Not saved")
    expect(field(rows.nth(1), "Name")).to_have_value("B")
    enter(rows.first, "Name", "Bee")
    saved("{Bee: Two., B: Three.}")


def test_a_draft_outlives_a_reload_and_its_tab(studio, page, saved):
    running = studio(ARMY)
    open_entry(page, "Orcs")
    enter(page, "Creatures in it", "40")
    unfold(page, "Traits and actions")
    button(page, "+ Add a trait").click()
    field(page, "Text").fill("It has no name yet.")
    enter(page, "Copies", "2")
    saved("copies: 2", status="Not saved")
    page.reload()
    expect(page.locator(".sheet h2")).to_have_text("Orcs")
    expect(page.locator(".entry .needs")).to_have_text("Still needed: Name.")
    expect(status(page)).to_have_text("Not saved")

    page.goto("about:blank")
    other = page.context.new_page()
    other.goto(running.url)
    button(other.get_by_role("region", name="Not saved"), "Orcs").click()
    expect(field(other, "Text")).to_have_value("It has no name yet.")
    expect(field(other, "Creatures in it")).to_have_value("40")
    field(other, "Rules").select_option("column")
    enter(other.locator(".entry"), "Name", "Grit")
    expect(status(other)).to_have_text("Saved")
    page.goto(running.url)
    assert "count: 40" in saved("Grit: It has no name yet.")


def test_an_error_goes_when_it_is_mended_elsewhere(studio, page, saved):
    studio(ARMY + "    battle: {players: [Watch]}\n")
    go_to(page, "Battle")
    orcs = page.get_by_role("group", name="Orcs")
    enter(orcs, "Arrives", "7")
    expect(orcs).to_contain_text("after the last round")
    enter(page, "Rounds", "8")
    saved("arrives: 7")
    expect(orcs.locator(".error")).to_have_count(0)


def test_an_outside_change_saves_nothing_half_typed(studio, page, saved, army):
    text = ARMY + "    battle: {players: [Watch]}\n"
    studio(text)
    go_to(page, "Battle")
    field(page.get_by_role("group", name="Orcs"), "HP left").press_sequentially("1")
    army(text.replace("    units:\n", "    units:\n      - {name: Rats, base: rat}\n"))
    expect(page.get_by_role("group", name="Rats")).to_be_visible()
    assert "hp_now" not in saved("Rats", status="Not saved yet")
    page.keyboard.type("20\n")
    saved("faction: Horde, hp_now: 120}")


def test_it_finds_a_restarted_studio_and_asks_about_a_collision(studio, serve, page, saved, army):
    running = studio(ARMY)
    open_entry(page, "Orcs")
    running.stop()
    enter(page, "Name", "Mine")
    enter(page, "Copies", "3")
    expect(page.get_by_role("alert").filter(has_text="studio has stopped")).to_be_visible()
    file = army(ARMY.replace("Orcs", "Theirs"))
    again = serve("studio", file.parent, "--port", running.port)
    assert "Theirs" in saved("copies: 3", status="Not saved")
    assert (page.url, again.ask(f"{running.secret}/overview").status) == (again.url, 403)
    button(page, "Keep mine").click()
    saved("name: Mine")

    page.goto(running.url)
    expect(page.locator(".sheet h2")).to_have_text("Mine")
    undo(page)
    saved("name: Theirs")
    with page.context.browser.new_context() as strangers:
        stranger = strangers.new_page()
        stranger.goto(running.url)
        expect(stranger.get_by_text("Forbidden")).to_be_visible()


def test_undo_names_its_step_and_keeps_to_its_tab(studio, page, saved):
    running = studio(ARMY)
    enter(page, "Copies", "2")
    enter(page, "Copies", "3")
    enter(page, "Creatures in it", "40")
    saved("copies: 3", status="Not saved")
    other = page.context.new_page()
    other.goto(running.url)
    expect(button(other, "Undo")).to_have_attribute("aria-disabled", "true")
    open_entry(other, "Orcs")
    enter(other, "Copies", "4")
    expect(status(other)).to_have_text("Saved")
    page.bring_to_front()
    button(page, "Undo changing “Creatures in it” of Guards").click()
    expect(field(page, "Creatures in it")).to_have_value("")
    button(page, "Undo changing “Copies” of Guards").click()
    assert "copies: 4" in saved("copies: 2")


def test_a_built_in_name_is_asked_about(studio, page, saved):
    studio(ARMY)
    button(page, "New creature").click()
    for label, typed in {"Name": "Orc", "Armor Class": "9", "Hit points": "9"}.items():
        field(page.get_by_role("dialog"), label).fill(typed)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").last).to_contain_text("takes its place in Orcs")
    button(page, "Leave them as they are").click()
    assert "base: orc," in saved("name: Orc 2")


def test_undo_keeps_its_place_among_edits_that_wait(studio, page, saved):
    studio(ARMY)
    waiting = []
    page.route("**/edit?*", lambda route: waiting.append(route), times=1)
    enter(page, "Copies", "2")
    enter(page, "Creatures in it", "6")
    undo(page)
    enter(page, "Name", "Later")
    waiting[0].continue_()
    assert "faction: Watch, copies: 2}" in saved("name: Later")


def test_a_rank_with_only_a_name_is_kept(studio, page, saved):
    studio(ARMY + "    systems: [{name: Warbands, extends: column}]\n")
    open_entry(page, "Warbands")
    unfold(page, "Ranks")
    button(page, "+ Add a rank").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Hardened")
    page.keyboard.press("Enter")
    open_entry(page, "Orcs")
    open_entry(page, "Warbands")
    enter(page, "Morale", "3")
    assert "Hardened" in saved("morale: 3")
    enter(page, "Morale DCs", "9, 9, 12")
    saved("9, 9, 12")


def test_a_rank_is_renamed_with_its_units(studio, page, saved):
    studio("""
        systems: [{name: Law, extends: swarm, ranks: {Sworn: {to_hit: 2}, veteran: {morale: 5}}}]
        units: [{name: Van, base: guard, system: Law, rank: Sworn}]
    """)
    open_entry(page, "Law")
    unfold(page, "Ranks")
    expect(button(page, "Rename veteran")).to_have_count(0)
    button(page, "Rename Sworn").click()
    dialog = page.get_by_role("dialog")
    enter(dialog, "Name", "Elite")
    expect(dialog).to_be_visible()
    enter(dialog, "Name", "Oathbound")
    assert "ranks: {Oathbound: {to_hit: 2}, veteran" in saved("rank: Oathbound")
    expect(button(page, "Rename Oathbound")).to_be_visible()
    undo(page)
    assert "Oathbound" not in saved("rank: Sworn")
    expect(button(page, "Rename Oathbound")).to_have_count(0)


def test_distances_stand_beside_the_language(studio, page):
    studio(ARMY)
    go_to(page, "Print")
    labels = ("Language of the print", "Distances")
    language, distances = (field(page, label).bounding_box() for label in labels)
    assert language["y"] == pytest.approx(distances["y"], abs=2)


@pytest.mark.parametrize(
    ("first", "undone", "later", "result"),
    [
        ("# Fen\n\n", "Wrong words.", "Right words.", "# Fen\n\nRight words."),
        ("# Fen\n\n", "Wrong", "\b\bRight", "# Fen\n\nRight"),
        ("Reeds ", "and mud", "grow", "Reeds grow"),
    ],
)
@pytest.mark.parametrize("slow_request", ["save", "undo"])
def test_an_undo_is_not_lost_to_typing_that_goes_on(
    studio, page, saved, army, first, undone, later, result, slow_request
):
    file = army(first, "zine.md")
    studio(ARMY)
    go_to(page, "Zine")
    waiting = []

    def hold_one(route):
        is_held = not waiting and route.request.post_data_json["action"] == slow_request
        return waiting.append(route) if is_held else route.continue_()

    page.route("**/edit?*", hold_one)
    page.locator(".writing textarea").press("Control+End")
    page.keyboard.type(undone)
    page.keyboard.press("Control+z")
    while not waiting:
        page.wait_for_timeout(20)
    for key in later:
        page.keyboard.press(key.replace("\b", "Backspace"))
    waiting[0].continue_()
    expect(page.locator(".writing textarea")).to_have_value(result)
    page.keyboard.type("!")
    assert saved("!", "zine.md") == f"{result}!"
    undo(page)
    expect(page.locator(".writing textarea")).to_have_value(first)
    assert file.read_text() == first


def test_pictures_that_wait_for_a_layout_leave_a_connection_for_saves(studio, page, army):
    army("A page.\n\n::page\n\n" * 14, "zine.md")
    studio(ARMY)
    waiting = []
    page.route("**/pictures/*zine=*", lambda route: waiting.append(route))
    go_to(page, "Zine")
    page.get_by_alt_text("Page 12", exact=True).scroll_into_view_if_needed()
    page.locator(".writing textarea").fill("Saved all the same.")
    expect(status(page)).to_have_text("Saved")
    assert len(waiting) == 1


def test_only_its_user_answers_a_question(studio, page, saved, army):
    text = ARMY + "    battle: {objective: Hold the ford}\n"
    studio(text)
    go_to(page, "Battle")
    waiting = []
    page.route("**/edit?*", lambda route: waiting.append(route), times=1)
    field(page, "Objective").fill("Hold the gate")
    while not waiting:
        page.wait_for_timeout(20)
    army(text.replace("ford", "bridge"))
    waiting[0].continue_()
    expect(page.locator(".field .error")).to_contain_text("Hold the bridge")
    file = army(text)
    expect(page.locator(".field .error")).to_contain_text("Hold the ford")
    assert "Hold the ford" in file.read_text()
    button(page, "Keep mine").click()
    saved("Hold the gate")


def test_a_reload_leaves_the_field_that_has_the_cursor(studio, page, saved):
    studio(ARMY)
    unfold(page, "Traits and actions")
    button(page, "+ Add a trait").click()
    field(page, "Text").fill("It holds.")
    expect(page.locator(".entry .needs")).to_have_text("Still needed: Name.")
    field(page.locator(".entry"), "Name").press_sequentially("Grit")
    expect(page.locator(".entry .needs")).to_have_count(0)
    page.reload()
    saved("Grit: It holds.")


def test_undo_calls_a_unit_by_its_new_name(studio, page, saved):
    studio(ARMY)
    waiting = []
    page.route("**/edit?*", lambda route: waiting.append(route), times=1)
    enter(page, "Name", "Wardens")
    enter(page, "Copies", "2")
    waiting[0].continue_()
    saved("copies: 2")
    button(page, "Undo changing “Copies” of Wardens").click()
    expect(button(page, "Undo renaming Guards to Wardens")).to_be_visible()
