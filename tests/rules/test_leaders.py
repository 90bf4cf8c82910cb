import pytest

from tests.units import texts

LED = """
leaders: [{name: Chief, level: 9, cha: 16, saves: {wis: 4, cha: 7}, feats: [%s]}]
units: [{leader: chief, %s}]
"""


@pytest.mark.parametrize(
    ("feats", "system", "morale"),
    [("", "swarm", 4), ("commander", "swarm", 7), ("", "column", 7), ("commander", "column", 7)],
)
def test_morale_through_the_leader(unit, feats, system, morale):
    led = unit(LED % (feats, f"base: guard, system: {system}"))["morale"]
    assert (led["bonus"], led["unled_bonus"]) == (morale, 0)


def test_command_limit_and_rally(show):
    [leader] = show(LED % ("commander", "base: guard"))["leaders"]
    assert (leader["commands"], leader["rally_bonus"], leader["commander_bonus"]) == (4, 3, 3)
    assert "+6 in all" in leader["feats"][0]["text"]


def test_a_leader_from_a_base(show):
    [leader] = show("leaders: [{name: Chief, base: gladiator}]")["leaders"]
    assert (leader["commands"], leader["rally_bonus"], leader["saves"]["wis"]) == (3, 2, 1)
    assert (leader["attacks"][0]["name"], leader["attacks"][0]["to_hit"]) == ("Spear", 7)


def test_charge_leader_doubles_the_dice_at_both_strengths(unit):
    charge = texts(unit(LED % ("Charge_Leader", "base: guard")))["Charge Leader"]
    assert "Spears 75 (20d6+5), or 40 (10d6+5) at half HP" in charge


def test_mounted_leader_needs_a_mount_to_add_speed(unit):
    feats = "mounted combatant, mounted leader"
    assert unit(LED % (feats, "base: guard, mount: warhorse"))["speed"] == {"walk": 70}
    on_foot = unit(LED % (feats, "base: guard"))
    assert on_foot["speed"] == {"walk": 30}
    assert "no mount" in on_foot["notes"][0]


def test_feats_change_nothing_on_a_column_unit(unit):
    led = unit(LED % ("charge leader", "base: guard, system: column"))
    assert texts(led) == {}
    assert "change nothing" in led["notes"][0]


@pytest.mark.parametrize(
    ("leader", "advice"),
    [
        ("level: 3, cha: 12, feats: commander", "Charisma 13"),
        ("level: 3, feats: [mounted leader]", "Mounted Combatant"),
        ("level: 3, feats: [comander]", "Did you mean 'Commander'"),
        ("cha: 12", "'level'"),
    ],
)
def test_a_leader_that_cannot_be_is_an_error(errors, leader, advice):
    [error] = errors(f"leaders:\n  - {{name: Chief, {leader}}}")
    assert "army.yaml:2:" in error
    assert advice in error
