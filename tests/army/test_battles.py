"""What a battle may hold, and the errors and warnings for what it may not."""

import pytest

from generator.army.load import load_army
from generator.battle.deployment import posts

ARMY = """\
system: column
factions: [Watch, Horde, Guild]
units:
  - {{name: Guards, base: guard, faction: Watch, copies: 2{unit}}}
battle:
  rounds: 4
  {battle}
"""
MAP = "map:\n    size: 36 x 24 in\n    "
SHOT = "siege: [{name: Sling, ac: 15, hp: 50, damage: 3d10%s}]"
GATE = "{name: Gate, ac: 15, hp: 90%s}"


def text(battle="name: X", unit=""):
    return ARMY.format(battle=battle, unit=unit)


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (text(unit=", arrives: [1, 2, 3]"), 4, "'arrives' lists 3 numbers"),
        (text(unit=", arrives: [1, 5]"), 4, "Round 5 is after the last round"),
        (text(unit=", arrives: [0, 1]"), 4, "1 to 100"),
        (text("alliances:\n  - [Watch, Guild]\n  - [Horde, guild]"), 9, "Guild is already in"),
        (text("alliances: [[Watch, Gild]]"), 7, "'Guild'?"),
        (text("alliances: [[Watch]]"), 7, "two factions"),
        (text("alliances:\n" + "  - [Watch, Guild]\n" * 51), 7, "limit of 50"),
        (text(SHOT % ""), 7, "needs a 'to_hit'"),
        (text(SHOT % ", save: dex"), 7, "and a 'dc'"),
        (text(SHOT % ", to_hit: 5, dc: 13"), 7, "both 'to_hit' and 'dc'"),
        (text(f"structures: [{GATE % ', hp_now: 91'}]"), 7, "above its maximum of 90"),
        (text(f"structures: [{GATE % ''}, {GATE % ''}]"), 7, "Gate"),
        (text("structures: [{name: Guards, ac: 1, hp: 1}]"), 7, "also called"),
        (text("structures:\n" + f"  - {GATE % ''}\n" * 101), 7, "limit of 100"),
        (text("map: field.png"), 7, "field.png"),
        (text("map: {features: [{kind: hill, at: [1, 1]}]}"), 7, "needs the table's 'size'"),
        (text("map: {size: 6 x 4 ft}"), 7, "72 x 48 in"),
        (text(MAP + "features: [{kind: hill, at: [34, 5], size: 6}]"), 9, "off the table"),
        (text(MAP + "features: [{kind: wall, path: [[0, 1],\n      [5, 25]]}]"), 10, "24 down"),
        (text(MAP + "features: [{kind: hill}]"), 9, "either 'at'"),
        (text(MAP + "features: [{kind: wals, at: [1, 1]}]"), 9, "'wall'?"),
        (text(MAP + "features: [{kind: hill, at: [1, 2, 3]}]"), 9, "not a place"),
        (text(MAP + "features: [{kind: hill, at: [9, 9], size: 0}]"), 9, "not a size"),
        (text(MAP + "features: [{kind: hill, at: [9, 9], arrives: 5}]"), 9, "after the last"),
        (text(MAP + f"features: [{{kind: road, path: {[[1, 1]] * 51}}}]"), 9, "2 to 50 points"),
        (text(MAP + "features:\n" + "    - {kind: hill, at: [9, 9]}\n" * 101), 9, "limit of 100"),
        (text(MAP + "deploy: {Gaurds: north}"), 9, "'Guards'?"),
        (text(MAP + "deploy: {Watch: [-1, 3]}"), 9, "off the table"),
        (text(MAP + "deploy: {Watch: upstairs}"), 9, "north"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)  # fmt: skip
def test_a_bad_value_is_an_error_with_its_line(errors, source, line, cause):
    error = errors(source)[0]
    assert f"army.yaml:{line}:" in error
    assert cause in error


@pytest.mark.parametrize(
    "written",
    ["[[Watch, Guild]]", "[Watch, Guild]", "Watch, Guild", "{League: [Watch, Guild]}"],
)
def test_an_alliance_as_people_write_it(army, written):
    [alliance] = load_army(army(text(f"alliances: {written}"))).battle.alliances
    assert [faction.name for faction in alliance.factions] == ["Watch", "Guild"]


@pytest.mark.parametrize(
    ("size", "at"), [('36" x 24"', "[6, 12]"), ("90 x 60 cm", "15, 30"), ("180x120 ft", "[30, 60]")]
)
def test_a_maps_numbers_follow_the_unit_of_its_size(army, size, at):
    source = text(f"map:\n    size: {size}\n    features:\n    - kind: hill\n      at: {at}")
    plan = load_army(army(source)).battle.map
    assert (plan.size, *plan.features[0].points) == pytest.approx((36 + 24j, 6 + 12j))


def test_a_siege_weapon_with_an_area(show):
    [sling] = show(text(SHOT % ", area: '{ft 10} radius', save: dex, dc: 13"))["siege"]
    assert (sling["to_hit"], sling["dc"], sling["area"]) == (None, 13, '2" radius')
    # Half of four columns fail for 16.5. +5 hits AC 15 on 11 faces.
    assert sling["points"] == round((4 * 0.5 * 16.5 * 50 / 0.55) ** 0.5)


@pytest.mark.parametrize(
    ("rest", "warning"),
    [
        ("", None),
        ("battle: {}", "Watch has no leader"),
        ("battle: {}\nleaders: [{name: Ada, level: 1, faction: Watch}]", "can command only 2"),
        ("battle: {}\nleaders: [{name: Ada, level: 5, faction: Watch}]", None),
        ("battle: {alliances: [A, Watch]}\nleaders: [{name: Ada, level: 5, faction: A}]", None),
        ("battle: {}\nsystem: column", None),
    ],
)
def test_swarm_units_beyond_command(muster, army, rest, warning):
    source = f"""\
factions: [Watch, A]
units: [{{base: guard, faction: Watch, copies: 3}}, {{base: troll, faction: Watch, solo: true}}]
{rest}"""
    said = muster("check", army(source)).stderr
    assert warning in said if warning else "warning" not in said


def test_a_destroyed_copy_may_keep_its_place_on_the_map(army):
    source = text(MAP + "deploy: {Guards A: [9, 9], Guards B: [5, 5]}", ", hp_now: [0, 5]")
    assert [post.zone.name for post in posts(load_army(army(source)))] == ["Guards B"]


@pytest.mark.parametrize("battle", ["battle: {rounds: 5}", ""])
def test_two_whole_armies_in_a_folder_are_one_error(muster, army, battle):
    units = "units: [{name: Ours, base: guard}, {name: Theirs, base: orc}]"
    for day in ("saturday", "sunday"):
        path = army(f"factions: [Watch]\n{units}\n{battle}", f"{day}.yaml")
    [line] = muster("check", path.parent, status=1).stderr.splitlines()
    assert "saturday.yaml" in line and line.endswith("Build each on its own.")
