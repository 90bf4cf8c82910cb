"""No edit but the unticking itself makes anything open, or brings it forward."""

from contextlib import suppress
from random import Random

import pytest

from generator import MusterError, load_army
from generator.army.resolving.halves import halves, names_in
from tests.studio.desk import Desk

ARMY = """
    factions: [Reds, Blues]
    leaders:
      - {name: Ona, level: 5, faction: Reds}
      - {name: Bran, level: 3}
      - {name: Cy, level: 3}
    units:
      - {name: Van, base: guard, faction: Blues}
      - {name: Knives, base: spy, faction: Reds, secret: true, leader: Ona}
      - {name: Relief, base: guard, faction: Blues, copies: 2, arrives: [3, 4], leader: Bran}
      - {name: Spies, base: spy, faction: Reds, disguise: Van, leader: Cy}
    battle:
      structures: [{name: Postern, ac: 15, hp: 20, secret: true, faction: Reds}]
      map:
        size: 36 x 24
        features: [{kind: gate, name: Postern, at: [9, 9], text: Hidden.}]
"""


@pytest.fixture
def desk(army, tmp_path):
    army(ARMY)
    return Desk(tmp_path)


def told(answer):
    return " ".join(map(str, answer["notes"]))


def open_names(folder):
    return names_in(halves(load_army(folder)).open)


def test_a_leader_keeps_what_it_had_from_its_unit(desk, tmp_path):
    assert "Ona stays secret." in told(desk.delete("units", "Knives"))
    assert "round 3. Bran stays with Blues." in told(desk.delete("units", "Relief"))
    assert "Spies stays secret." in told(desk.delete("units", "Van"))
    [bran] = halves(load_army(tmp_path)).open.combatants
    assert (bran.name, bran.arrives, bran.look.faction.name) == ("Bran", 3, "Blues")


def test_even_if_the_army_has_an_error(army, tmp_path):
    army(ARMY.replace("Knives, base: spy", "Knives, base: no such thing"))
    Desk(tmp_path).delete("units", "Knives")
    assert "Ona" not in open_names(tmp_path)


def test_a_unit_in_an_unreadable_file_is_not_taken_for_deleted(army, tmp_path):
    file = army("{leaders: [{name: Ona, level: 5}], units: [cat]}")
    army("units: [{base: spy, secret: true, leader: Ona}]", "more.yaml")
    desk = Desk(tmp_path)
    desk.overview()
    army("units: [", "more.yaml")
    desk.set("leaders", "Ona", "level", "6")
    assert "secret" not in file.read_text()


def test_a_copy_of_a_hidden_leader_is_hidden(desk, tmp_path):
    desk.do("duplicate", entry=desk.entry("leaders", "Ona")["id"])
    assert "Ona 2" not in open_names(tmp_path)


def test_unticking_reveals(desk, tmp_path):
    desk.set("units", "Knives", "secret", None)
    desk.set("units", "Spies", "disguise", None)
    desk.set("units", "Relief", "arrives", None)
    desk.set("battle", None, "structures.0.secret", None)
    army = halves(load_army(tmp_path)).open
    assert [one.arrives for one in army.leaders] == [None] * 3
    assert army.battle.map.features


def test_a_late_leader_joins_an_early_unit_only_when_asked(desk):
    [outcome] = desk.save(desk.entry("units", "Van"), {"leader": "Bran"})
    assert outcome["objections"][0]["answer"]
    desk.set("units", "Van", "leader", "Bran", is_confirmed=True)


def edit_at_random(desk, dice):
    section = dice.choice(["units", "units", "units", "leaders", "factions", "battle"])
    if not (entries := desk.entries(section)):
        return
    entry, name = dice.choice(entries), f"Name {dice.randrange(999)}"
    if section == "battle":
        edits = [("structures.0", None), ("structures.0.name", name), ("structures.0.hp_now", "0")]
        edits = edits * bool(entry["value"].get("structures")) + [("map.features.0.name", name)]
    elif section == "units":
        edits = [("leader", one) for one in (None, None, "Ona", "Bran", "Cy")]
        edits += [("name", name), ("hp_now", "0"), ("copies", "1"), ("copies", "3"), None, None]
    else:
        edits = [None]
    if edit := dice.choice(edits):
        desk.save(entry, dict([edit]))
    else:
        desk.delete(section, entry["name"])


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 30))]
)
def test_random_edits_give_nothing_away(desk, seed):
    dice = Random(seed)
    for _ in range(10):
        with suppress(MusterError):
            edit_at_random(desk, dice)
        if (army := desk.studio.army()) is None:
            break
        shown = halves(army).open
        assert {one.name for one in shown.leaders} <= {"Bran"}
        assert {one.block.base for one in shown.units} <= {"Guard"}
        assert all(one.arrives >= 3 for one in army.leaders if one.name == "Bran")
        assert not (shown.structures or shown.battle.map.features)
