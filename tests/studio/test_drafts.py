"""What is saved of a draft, what is said of the rest, and what Undo takes back."""

import pytest

from generator import MusterError
from tests.studio.desk import Desk

BOLT = "{name: Bolt, ac: 15, hp: 50, to_hit: 6, damage: 3d10}"


def objections(outcomes):
    found = (one for outcome in outcomes if outcome for one in outcome.get("objections", ()))
    return [(".".join(one["keys"]), str(one["message"])) for one in found]


def test_an_edit_lands_on_its_unit_past_one_with_no_hp_left(army, tmp_path):
    file, desk = army("units: [{base: cat, hp_now: 0}, rat, orc]"), Desk(tmp_path)
    assert [(e["name"], e["is_destroyed"]) for e in desk.entries("units")] == [
        ("Cat Unit", True), ("Rat Unit", False), ("Orc Unit", False),
    ]  # fmt: skip
    desk.set("units", "Rat Unit", "secret", True)
    assert file.read_text() == "units: [{base: cat, hp_now: 0}, {base: rat, secret: true}, orc]"


def test_an_entry_is_deleted_once(army, tmp_path):
    file, desk = army("units: [cat, rat, orc]"), Desk(tmp_path)
    seen = desk.entry("units")
    desk.delete("units")
    with pytest.raises(MusterError, match="no longer"):
        desk.do("delete", entry=seen["id"], was=seen["value"])
    assert file.read_text() == "units: [rat, orc]"


def test_a_refused_value_holds_up_no_other(army, tmp_path):
    file, desk = army("base: guard\n"), Desk(tmp_path)
    outcomes = desk.save(desk.entry("units"), {"count": "40", "flavor": "Grim."})
    assert [keys for keys, _ in objections(outcomes)] == ["count"]
    assert file.read_text() == "base: guard\nflavor: Grim.\n"


def test_fields_that_need_each_other_are_saved_together(army, tmp_path):
    file, desk = army(f"{{units: [cat], battle: {{siege: [{BOLT}]}}}}"), Desk(tmp_path)
    draft = {"siege.0.to_hit": None, "rounds": "many", "siege.0.save": "dex"}
    assert None not in desk.save(desk.entry("battle"), draft)
    outcomes = desk.save(desk.entry("battle"), draft | {"siege.0.dc": "14"})
    assert [keys for keys, _ in objections(outcomes)] == ["rounds"]
    assert "hp: 50, damage: 3d10, save: dex, dc: 14}" in file.read_text()


def test_an_incomplete_row_says_what_it_needs(army, tmp_path):
    army("base: guard\ntraits: {Grit: It holds.}\n")
    desk, draft = Desk(tmp_path), {"traits.new": {}, "traits.new.text": "No name."}
    assert objections(desk.save(desk.entry("units"), draft)) == [("traits.new.name", "")]
    [(_, told)] = objections(desk.save(desk.entry("units"), draft | {"traits.new.name": "grit"}))
    assert "already one called grit" in told


@pytest.mark.parametrize(
    ("section", "keys", "value"),
    [
        ("units", "name", "Rat Unit"),
        ("units", "base", "gaurd"),
        ("units", "base", "goblin warrior"),
        ("units", "emblem", "zzzz"),
        ("units", "faction", "Nobody"),
        ("units", "hp_now", ["1", "2"]),
        ("print", "theme", "../other"),
        ("battle", "map", {"size": "12 x 12", "deploy": {"Rat Unit": {"at": ["40", "2"]}}}),
    ],
)
def test_a_refusal_speaks_of_no_flag_command_or_line(army, tmp_path, section, keys, value):
    army("units: [cat, rat]")
    desk = Desk(tmp_path)
    [(at, told)] = objections(desk.save(desk.entry(section), {keys: value}))
    assert at.startswith(keys)
    assert told
    assert [word for word in ("--", "muster ", ".yaml", "brackets", "s:'") if word in told] == []


def test_what_was_typed_before_a_restart_meets_newer_changes(army, tmp_path):
    file, desk = army("units:\n- {name: A, base: cat}\n- {name: B, base: rat}\n"), Desk(tmp_path)
    seen = desk.entry("units", "B")
    army("units:\n- {name: B, base: rat, copies: 3}  # mine\n- {name: A, base: cat}\n")
    desk.restart()
    outcomes = desk.save(seen, {"copies": "2", "flavor": "Grim."})
    assert outcomes == [{"is_contested": True, "theirs": "3"}, None]
    assert "- {name: B, base: rat, copies: 3, flavor: Grim.}  # mine\n" in file.read_text()


def test_prose_merges_what_does_not_collide(army, tmp_path):
    file, desk = army("One fish.\n\nTwo fish swim.\n", "zine.md"), Desk(tmp_path)
    seen = desk.entry("zine")
    army("Zero\u00a0fish.\n\nOne fish.\n\nTwo fish sink.\n", "zine.md")
    assert desk.save(seen, {"prose": "One fish.\n\nThree fish swim.\n"}) == [None]
    assert file.read_text("utf-8") == "Zero\u00a0fish.\n\nOne fish.\n\nThree fish sink.\n"
    assert desk.save(seen, {"prose": "One fish.\n\nTwo fish fly.\n"})[0]["is_contested"]
    desk.set("zine", None, "prose", None)
    assert file.read_text() == ""


def test_a_typo_in_the_file_is_shown_and_starts_no_other(army, tmp_path):
    army("units:\n  - base: cat\n")
    desk = Desk(tmp_path)
    seen = desk.entry("units")
    army("units:\n  - base: cat\n   copies: 2\n")
    assert "army.yaml cannot be read at line 3" in str(desk.entry("units")["fixed"])
    for change in (
        lambda: desk.add(units=[{"base": "rat"}]),
        lambda: desk.set("print", None, "card", "poker"),
    ):
        with pytest.raises(MusterError, match="line 3"):
            change()
    assert [path.name for path in tmp_path.iterdir()] == ["army.yaml"]
    army("units:\n  - base: cat\n    copies: 2\n")
    assert desk.save(seen, {"flavor": "Soft."}) == [None]


@pytest.mark.parametrize(
    ("written", "keys", "value", "result"),
    [
        ("players: A, B  # us", "players", ["A", "C"], "players: A, C  # us"),
        (
            "alliances:\n  - [A, B]  # old",
            "alliances.0.factions",
            ["A", "C"],
            "alliances:\n  - [A, C]  # old",
        ),
        (
            "alliances:\n  N: [A, B]  # old",
            "alliances.0.name",
            "S",
            "alliances:\n  S: [A, B]  # old",
        ),
        (
            "events:\n  Round 1:  # dawn\n    - Fog  # thick",
            "events.Round 1",
            ["Rain"],
            "events:\n  Round 1:  # dawn\n    - Rain  # thick",
        ),
        (
            "structures:\n  name: W  # old\n  ac: 9\n  hp: 9",
            "structures.0.ac",
            "8",
            "structures:\n  name: W  # old\n  ac: 8\n  hp: 9",
        ),
        (
            "structures:\n  name: W  # old\n  ac: 9\n  hp: 9",
            "structures.new",
            {"name": "V", "ac": "1", "hp": "1"},
            "structures:\n  - name: W  # old\n    ac: 9\n    hp: 9\n"
            "  - name: V\n    ac: 1\n    hp: 1",
        ),
        (
            "map:\n  size: 36\n  deploy:\n    A: north  # us\n    B: [3,4]  # them",
            "map.deploy.A.edge",
            "east",
            "map:\n  size: 36\n  deploy:\n    A: east  # us\n    B: [3,4]  # them",
        ),
        (
            "map:\n  size: 36\n  deploy:  # who\n    A: north",
            "map.deploy.A",
            None,
            "map:\n  size: 36\n  # who",
        ),
    ],
)
def test_an_edit_keeps_the_shape_and_the_comments(army, tmp_path, written, keys, value, result):
    def whole(battle):
        return (
            "factions: [A, B, C]\nunits: [cat]\nbattle:\n  " + battle.replace("\n", "\n  ") + "\n"
        )

    file = army(whole(written))
    Desk(tmp_path).set("battle", None, keys, value)
    assert file.read_text() == whole(result)


def test_a_trait_in_a_list_is_changed_in_its_place(army, tmp_path):
    text = "base: cat\ntraits:\n  - A: One.  # first\n  - {name: B, text: Two.}  # second\n"
    file, desk = army(text), Desk(tmp_path)
    desk.save(desk.entry("units"), {"traits.0.name": "Aye", "traits.1.text": "Too."})
    assert file.read_text() == text.replace("A:", "Aye:").replace("Two", "Too")


def test_undo_takes_back_one_gesture_of_its_own_tab(army, tmp_path):
    file, desk = army("{base: cat}"), Desk(tmp_path)
    other = desk.another_tab()
    desk.set("units", None, "copies", "2", gesture="a", label="two")
    for typed in ("3", "30"):
        desk.set("units", None, "copies", typed, gesture="b", label="thirty")
    assert other.overview()["undo"] is None
    other.set("units", None, "flavor", "Soft.")
    assert desk.overview()["undo"] == "thirty"
    desk.do("undo")
    assert file.read_text() == "{base: cat, copies: 2, flavor: Soft.}"
    other.set("units", None, "copies", "5")
    with pytest.raises(MusterError, match="two was passed over"):
        desk.do("undo")
    assert file.read_text() == "{base: cat, copies: 5, flavor: Soft.}"


def test_undo_breaks_nothing_that_came_to_lean_on_its_step(army, tmp_path):
    army("units: [cat]\n")
    desk = Desk(tmp_path)
    desk.add(factions=[{"name": "Reds"}])
    desk.another_tab().set("units", None, "faction", "Reds")
    with pytest.raises(MusterError, match="no faction called 'Reds'"):
        desk.do("undo")


def test_an_example_starts_in_an_emptied_folder(army, tmp_path):
    file, desk = army("title: Mine  # keep\nunits: [cat]\n"), Desk(tmp_path)
    desk.delete("units")
    desk.do("start")
    assert "Wall Archers" in file.read_text()
    assert (tmp_path / "replaced/army.yaml").read_text() == "title: Mine  # keep\n"
    desk.do("undo")
    assert file.read_text() == "title: Mine  # keep\n"


def test_the_last_unit_can_lose_all_its_hp(army, tmp_path):
    file = army("{base: cat}")
    Desk(tmp_path).set("units", None, "hp_now", "0")
    assert file.read_text() == "{base: cat, hp_now: 0}"


def test_a_zine_that_is_emptied_is_still_there_to_write_in(army, tmp_path):
    file, desk = army("::page\n", "notes.md"), Desk(tmp_path)
    for text in (None, "Anew."):
        desk.set("zine", None, "prose", text)
    assert file.read_text() == "Anew."


def test_a_new_creature_with_a_nameless_trait_is_refused(tmp_path):
    creature = {"name": "Thing", "ac": "9", "hp": "9", "traits": {"new": {"text": "Odd."}}}
    with pytest.raises(MusterError, match="'traits' has no 'name'"):
        Desk(tmp_path).add(creatures=[creature])


def test_an_entry_keeps_its_id_when_an_old_version_of_the_file_comes_back(army, tmp_path):
    army(old := "units: [{name: A, base: cat, copies: 2}]")
    desk = Desk(tmp_path)
    desk.delete("units")
    desk.add(units=[{"name": "A", "base": "cat"}])
    seen, file = desk.entry("units"), army(old)
    assert desk.save(seen, {"flavor": "Soft."}) == [None]
    assert file.read_text() == old.replace("2}", "2, flavor: Soft.}")


def test_fields_that_need_each_other_are_not_blamed_for_their_old_values(army, tmp_path):
    army("units: [{base: cat, copies: 2, arrives: [1, 2]}]\nbattle: {rounds: 5}\n")
    desk = Desk(tmp_path)
    outcomes = desk.save(desk.entry("units"), {"copies": "3", "arrives": ["1", "2", "9"]})
    assert {"after the last round" in told for _, told in objections(outcomes)} == {True}


@pytest.mark.parametrize("keys", ["objective", "events.2", "siege.0.text"])
def test_two_tabs_can_change_two_parts_of_one_text(army, tmp_path, keys):
    file, desk = army(f"units: [cat]\nbattle:\n  siege: [{BOLT}]\n"), Desk(tmp_path)
    other = desk.another_tab()
    desk.set("battle", None, keys, "Hold the ford")
    seen = other.entry("battle")
    desk.set("battle", None, keys, "Hold the ford until dawn")
    assert other.save(seen, {keys: "Now! Hold the ford"}) == [None]
    desk.do("undo")
    assert "Now! Hold the ford" in file.read_text()
    assert "dawn" not in file.read_text()
    desk.do("redo")
    assert "Now! Hold the ford until dawn" in file.read_text()


def test_two_halves_of_a_name_make_no_third(army, tmp_path):
    army("{name: Old Red Guard, base: guard}")
    desk = Desk(tmp_path)
    seen = desk.entry("units")
    desk.set("units", None, "name", "New Red Guard")
    assert desk.save(seen, {"name": "Old Red Band"})[0]["is_contested"]


def test_a_redo_that_collides_is_kept(army, tmp_path):
    file, desk = army("{base: cat}"), Desk(tmp_path)
    other = desk.another_tab()
    desk.set("units", None, "flavor", "Mine.")
    desk.do("undo")
    other.set("units", None, "flavor", "Theirs.")
    with pytest.raises(MusterError, match="cannot be redone"):
        desk.do("redo")
    other.do("undo")
    desk.do("redo")
    assert "Mine." in file.read_text()
