"""Renames and deletions follow every reference, and give no secret away."""

import pytest

from generator import MusterError, load_army
from generator.army.resolving.halves import halves
from generator.zine.load import load_zine
from tests.studio.desk import Desk

ARMY = """
    factions: [Reds, Blues, Greens]
    units:
      - {name: Van, base: guard, faction: Reds, copies: 2}
      - {name: Spies, base: spy, faction: Blues, disguise: Van}
      - {name: Rats, base: rat}
    battle:
      alliances: [[Blues, Greens]]
      siege: [{name: Bolt, ac: 15, hp: 50, to_hit: 6, damage: 3d10, copies: 2}]
      structures: [{name: Postern, ac: 15, hp: 20, secret: true}]
      map:
        size: 36 x 24
        features: [{kind: gate, name: Postern, at: [9, 9]}]
        deploy: {Bolt: north, Bolt B: [3, 4]}
"""
ZINE = """
    ---
    armies: [army.yaml]
    ---
    See [the van](#van){.page}.

    ::unit Van <!-- mine -->
    ::scene “Van”
    ::card Bolt
    ::battle

    ```
    ::unit Van
    ```
"""


@pytest.fixture
def desk(army, tmp_path):
    army(ARMY)
    army(ZINE, "zine.md")
    return Desk(tmp_path)


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        ("structures.0.name", "Sally Port"),
        ("structures.0", None),
        ("structures.0.hp_now", "0"),
        ("map.features.0.name", "Door"),
        ("map.features.0.name", None),
    ],
)
def test_a_secret_structures_feature_stays_hidden(desk, tmp_path, keys, value):
    desk.set("battle", None, keys, value)
    army = load_army(tmp_path)
    assert (len(army.battle.map.features), halves(army).open.battle.map.features) == (1, ())


def test_a_unit_whose_disguise_is_deleted_stays_hidden(desk, tmp_path):
    desk.delete("units", "Van")
    assert [unit.name for unit in halves(load_army(tmp_path)).open.units] == ["Rats"]


def test_the_map_and_the_zine_follow_a_name(desk, tmp_path):
    first = (tmp_path / "zine.md").read_text()
    desk.set("battle", None, "siege.0.name", "Sling")
    desk.set("units", "Van", "name", "Old Guard")
    assert "{Sling: north, Sling B: [3, 4]}" in (tmp_path / "army.yaml").read_text()
    wanted = first.replace("Bolt", "Sling").replace("“Van”", "Van").replace("Van", "Old Guard", 2)
    assert (tmp_path / "zine.md").read_text() == wanted.replace("#van", "#old-guard")


def test_a_deletion_leaves_the_zine_whole_and_says_so(desk, tmp_path):
    first = (tmp_path / "zine.md").read_text()
    assert "taken out of zine.md" in " ".join(map(str, desk.delete("units", "Van")["notes"]))
    desk.set("battle", None, "", None)
    load_zine(tmp_path / "zine.md")
    left = "See the van.\n\n<!-- mine -->\n\n```\n::unit Van\n```\n"
    assert (tmp_path / "zine.md").read_text().endswith(left)
    desk.do("undo")
    desk.do("undo")
    assert (tmp_path / "zine.md").read_text() == first


def test_an_alliance_goes_with_its_last_ally(desk, tmp_path):
    desk.delete("factions", "Greens")
    assert "alliances" not in (tmp_path / "army.yaml").read_text()


@pytest.mark.parametrize(("answer", "ac"), [("apart", 16), ("replace", 9)])
def test_a_creature_with_a_built_in_name_is_asked_about(desk, answer, ac):
    new = {"creatures": [{"name": "Guard", "ac": "9", "hp": "9"}], "units": [{"base": "Guard"}]}
    assert "takes its place in Van" in desk.add(**new)["question"]
    assert desk.entries("creatures") == []
    desk.add(answer, **new)
    van, *_, added = desk.studio.army().units
    assert (van.block.ac, added.block.ac) == (ac, 9)


def test_so_is_a_rename_to_one(desk):
    desk.add(creatures=[{"name": "Thing", "ac": "9", "hp": "9"}])
    [outcome] = desk.save(desk.entry("creatures"), {"name": "Guard"})
    assert outcome["objections"][0]["answer"]
    assert desk.save(desk.entry("creatures"), {"name": "Guard"}, is_confirmed=True) == [None]


def test_a_zine_that_loses_a_fallen_unit_is_named(desk, army):
    army("---\narmies: [.]\n---\n::unit Rats\n", "zine.md")
    changes = [{"keys": ["hp_now"], "value": "0"}]
    [note] = desk.do("save", entry=desk.entry("units", "Rats")["id"], changes=changes)["notes"]
    assert "zine.md cannot print" in str(note)


def looks(desk):
    army = desk.studio.army()
    figures = (one.look.figure for one in army.combatants)
    return [(f.body, f.weapon, f.mount) for f in figures], [
        (faction.color, faction.emblem) for faction in army.factions
    ]


@pytest.mark.parametrize(
    ("section", "name", "keys"),
    [
        ("units", "Dwarf Crossbowmen", "name"),
        ("units", "Goblin Mages", "name"),
        ("leaders", "Wizard Ona", "name"),
        ("factions", "Red Lion", "name"),
        ("factions", "Ironhold", "name"),
        ("creatures", "Fen Spider", "name"),
        ("creatures", "Bog Boar", "name"),
        ("battle", None, "siege.0.name"),
    ],
)
def test_a_rename_keeps_the_look_in_the_same_step(army, tmp_path, section, name, keys):
    file = army("""
        factions: [Red Lion, Ironhold, Fen]
        creatures:
          - {name: Fen Spider, type: beast, ac: 12, hp: 9}
          - {name: Bog Boar, type: beast, size: large, ac: 12, hp: 9}
        leaders: [{name: Wizard Ona, level: 5}]
        units:
          - {name: Dwarf Crossbowmen, base: guard, weapons: [light crossbow, dagger]}
          - {name: Goblin Mages, base: commoner}
          - {base: Fen Spider}
          - {base: guard, mount: Bog Boar}
        battle:
          siege: [{name: Ballista, ac: 15, hp: 50, to_hit: 6, damage: 3d10}]
    """)
    desk, first = Desk(tmp_path), file.read_text()
    before = looks(desk)
    desk.set(section, name, keys, "Long Tom")
    assert looks(desk) == before
    desk.do("undo")
    assert file.read_text() == first


def test_a_rename_writes_no_more_than_it_must(army, tmp_path):
    file, desk = army("{name: Archers, base: guard, weapons: [sling, dagger]}"), Desk(tmp_path)
    desk.set("units", None, "name", "Slingers")
    desk.save(desk.entry("units"), {"name": "Snipers", "weapons": ["pike"]})
    assert file.read_text() == "{name: Snipers, base: guard, weapons: [pike]}"


COPIES = """
    units: [{name: Van, base: guard, copies: 3, arrives: [1, 2, 3]}]
    battle:
      siege: [{name: Bolt, ac: 15, hp: 50, to_hit: 6, damage: 3d10, copies: 2}]
      map: {size: 36 x 24, deploy: {Van A: north, Van C: south, Bolt B: east}}
"""


@pytest.mark.parametrize(
    ("section", "draft", "zones", "arrivals"),
    [
        ("units", {"copies": "2", "arrives": ["1", "3"]}, ["Van A", "Bolt B"], [1, 3]),
        ("units", {"copies": "2"}, ["Van A", "Bolt B"], [1, 2]),
        ("units", {"copies": None}, ["Van", "Bolt B"], [1]),
        ("units", {"copies": "2", "name": "Rear"}, ["Rear A", "Bolt B"], [1, 2]),
        ("battle", {"siege.0.copies": "1"}, ["Van A", "Van C"], [1, 2, 3]),
    ],
)
def test_a_copy_that_goes_takes_its_zone_along(army, tmp_path, section, draft, zones, arrivals):
    file, desk = army(COPIES), Desk(tmp_path)
    first = file.read_text()
    assert not any(desk.save(desk.entry(section), draft))
    now = load_army(tmp_path)
    assert [zone.name for zone in now.battle.map.zones] == zones
    assert [copy.first_round for copy in now.units[0].each] == arrivals
    desk.do("undo")
    assert file.read_text() == first


def test_a_deletion_that_would_break_units_names_them(army, tmp_path):
    army("""
        systems: [{name: Law, extends: swarm, ranks: {Sworn: {to_hit: 2}}}]
        system: Law
        units:
          - cat
          - {name: Van, base: guard, rank: Sworn}
          - {name: Rear, base: orc, rank: Sworn}
    """)
    with pytest.raises(MusterError, match="would break Van and Rear"):
        Desk(tmp_path).delete("systems")


RANKED = """
    systems:
      - name: Law
        extends: swarm
        ranks:
          Sworn: {to_hit: 2}  # the best
          Green: {morale: -2}
      - {name: Lore, extends: swarm, ranks: {Sworn: {to_hit: 1}}}
    system: Law
    units:
      - {name: Van, base: guard, rank: sworn}
      - {name: Fallen, base: guard, rank: Sworn, hp_now: 0}
      - {name: Monks, base: guard, rank: Sworn, system: Lore}
      - {name: Levy, base: guard, rank: Green}
      - {base: orc, rank: Sworn}
    print: {only: [Sworn Orcs]}
"""


def rename_rank(desk, new):
    ranks = desk.entry("systems", "Law")["value"]["ranks"]
    desk.set("systems", "Law", "ranks", {new: ranks["Sworn"], "Green": ranks["Green"]})


@pytest.mark.parametrize("name", ["Oathbound", "SWORN"])
def test_units_follow_a_renamed_rank(army, tmp_path, name):
    file, desk = army(RANKED), Desk(tmp_path)
    first = file.read_text()
    rename_rank(desk, name)
    ranks = [unit["value"]["rank"] for unit in desk.entries("units")]
    assert ranks == [name, name, "Sworn", "Green", name]
    assert load_army(tmp_path).print_settings.only == (f"{name} Orcs",)
    assert f"{name}: {{to_hit: 2}}  # the best\n      Green" in file.read_text()
    desk.do("undo")
    assert file.read_text() == first


@pytest.mark.parametrize("name", ["Veteran", "green"])
def test_a_rank_cannot_take_anothers_name(army, tmp_path, name):
    army(RANKED)
    with pytest.raises(MusterError, match="already one called"):
        rename_rank(Desk(tmp_path), name)


def test_a_rank_added_as_another_is_removed_is_no_rename(army, tmp_path):
    army(RANKED)
    desk = Desk(tmp_path)
    changes = {"ranks.Sworn": None, "ranks.Raw": {"to_hit": 2}}
    removal, addition = desk.save(desk.entry("systems", "Law"), changes)
    assert removal
    assert not addition
    assert desk.entry("units", "Van")["value"]["rank"] == "sworn"


def saved(desk, section, key, value):
    entry = desk.entry(section)
    change = {"keys": [key], "value": value, "was": entry["value"].get(key)}
    answer = desk.do("save", entry=entry["id"], changes=[change])
    assert answer["outcomes"] == [None]
    return " ".join(map(str, answer["notes"]))


def test_the_lists_follow_the_number_of_copies(army, tmp_path):
    army("units: [{name: Van, base: guard, copies: 2, arrives: [1, 3], hp_now: [9, 7]}]")
    desk = Desk(tmp_path)
    saved(desk, "units", "copies", "3")
    [van] = load_army(tmp_path).units
    assert [(c.first_round, c.hp_now) for c in van.each] == [(1, 9), (3, 7), (3, van.block.hp)]
    told = saved(desk, "units", "copies", "1")
    assert "Van B: its arrival in round 3." in told
    assert "Van B: its 7 HP left." in told


def test_a_rename_says_where_the_old_name_is_left(army, tmp_path):
    army("""
        units:
          - {name: Van, base: guard, copies: 2}
          - {name: Rear, base: guard, flavor: They envy the Van.}
        battle:
          objective: Save the Van.
          events: {1: Van B vanishes., 2: [Rain., The Van flees.]}
    """)
    army("---\narmies: [army.yaml]\n---\n::unit Van\n", "listed.md")
    army("---\narmies: [army.yaml]\n---\nThe Van rode out.\n", "told.md")
    places = "the text of Rear, the objective, the events of round 2 and told.md."
    assert saved(Desk(tmp_path), "units", "name", "Old Van").endswith(f"is still in {places}")
