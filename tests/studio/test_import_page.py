"""In a real browser: a correction to an import stays with its row as the source is mended."""

import pytest
from playwright.sync_api import expect

from tests.studio.hands import ARMY, button, enter, field, unfold

pytestmark = pytest.mark.slow

JAVELIN = """Javelin. Ranged Weapon Attack: +5 to hit, range 30/120 ft., one target. \
Hit: 6 (1d6 + 3) piercing damage.
"""
REAVER = f"""Ash Reaver
Medium humanoid (orc), chaotic evil
Armor Class 15
Hit Points 30 (4d8 + 12)
Speed 30 ft.
STR DEX CON INT WIS CHA
16 (+3) 12 (+1) 16 (+3) 8 (-1) 11 (+0) 10 (+0)
Challenge 1 (200 XP)
Actions
Greataxe. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. \
Hit: 9 (1d12 + 3) slashing damage.
{JAVELIN}"""


@pytest.fixture
def dialog(studio, page):
    studio(ARMY)
    button(page, "Import").click()
    return page.get_by_role("dialog")


def with_javelin_corrected(dialog):
    field(dialog, "The stat block").fill(REAVER)
    rows = dialog.locator(".entry")
    expect(field(dialog, "Name").first).to_have_value("Ash Reaver")
    if not rows.first.is_visible():
        unfold(dialog, "Attacks")
    enter(rows.nth(1), "Damage", "1d8+3 piercing")
    return rows


def test_a_correction_follows_a_row_that_is_renamed(dialog, page, saved):
    rows = with_javelin_corrected(dialog)
    field(dialog, "The stat block").fill(REAVER.replace("Javelin", "Harpoon"))
    page.reload()
    button(page.get_by_role("region", name="Not saved"), "Import a stat block").click()
    expect(rows.nth(1).get_by_label("Name", exact=True)).to_have_value("Harpoon")
    expect(rows).to_have_count(2)
    button(dialog, "Add it, with a unit").click()
    assert "1d8+3 piercing" in saved("Harpoon").partition("Harpoon")[2]


def test_one_whose_row_has_gone_is_reported_and_waits_for_it(dialog):
    rows = with_javelin_corrected(dialog)
    field(dialog, "The stat block").fill(REAVER.replace(JAVELIN, ""))
    expect(dialog.locator(".strays")).to_contain_text("Javelin is no longer in the text")
    expect(dialog.locator(".strays")).to_contain_text("1d8+3 piercing")
    expect(rows).to_have_count(1)
    field(dialog, "The stat block").fill(REAVER.replace("Javelin", "Harpoon"))
    expect(field(rows.nth(1), "Damage")).to_have_value("1d8+3 piercing")
    expect(dialog.locator(".strays li")).to_have_count(0)


def test_it_follows_its_creature_among_several(dialog, saved):
    with_javelin_corrected(dialog)
    other = REAVER.replace("Ash Reaver", "Bog Reaver").replace("Class 15", "Class 12")
    field(dialog, "The stat block").fill(f"{other}\n\n{REAVER.replace('Ash', 'Cinder')}")
    expect(button(dialog, "Cinder Reaver")).to_be_visible()
    dialog.locator("footer .primary").click()
    bog, _, cinder = saved("Cinder Reaver").partition("name: Cinder Reaver")
    assert ("1d8+3" in bog, "1d8+3" in cinder) == (False, True)


def test_a_note_extends_another_that_is_chosen_with_it(dialog, saved):
    notes = {"Boss": "extends: Fen Raider\nhp: 39", "Fen Raider": "ac: 17\nhp: 19"}
    files = [
        {
            "name": f"{name}.md",
            "mimeType": "text/markdown",
            "buffer": f"```statblock\nname: {name}\n{fields}\n```\n".encode(),
        }
        for name, fields in notes.items()
    ]
    dialog.locator("input[type=file]").first.set_input_files(files)
    expect(dialog.locator(".found input")).to_have_count(2)
    expect(dialog).to_contain_text("Boss.md")
    dialog.locator("footer .primary").click()
    assert saved("Boss").count("ac: 17") == 2
