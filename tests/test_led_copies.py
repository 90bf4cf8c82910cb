"""A leader joins copy A only, so nothing may print its bonuses as those of every copy."""

from tests.pdfs import text_of

RIDERS = """
battle: {}
factions: [Watch]
leaders: [{name: Chief, level: 1, wis: 18, feats: [mounted combatant, mounted leader]}]
units: [{name: Riders, base: guard, mount: warhorse, faction: Watch, leader: Chief, copies: 3}]
"""
OTHERS = "Chief leads A. For B–C: speed 60 ft; morale +0; no Mounted Leader."


def test_the_stat_block_and_the_order_of_battle(build):
    folder = build(RIDERS)
    assert OTHERS in text_of(folder / "reference.pdf")
    assert "60 ft unled" in text_of(folder / "battle.pdf")


def test_a_zines_faction_table_and_stat_block(muster, army, tmp_path):
    army(RIDERS)
    zine = army("---\narmies: army.yaml\n---\n::faction Watch\n\n::unit Riders\n", "zine.md")
    muster("zine", zine, "-o", tmp_path)
    text = text_of(tmp_path / "screen.pdf")
    assert "Riders A 16 95 70 ft +4" in text
    assert "Riders B–C 16 95 60 ft +0" in text
    assert OTHERS in text


def test_a_lone_copy_has_no_line_on_others(muster, army):
    assert "Copies" in muster("show", army(RIDERS)).stdout
    assert "Copies" not in muster("show", army(RIDERS.replace(", copies: 3", ""))).stdout
