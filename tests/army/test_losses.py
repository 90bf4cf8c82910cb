"""What stays as it was when a battle is run again with losses."""

import pytest

from generator.army.load import load_army
from generator.army.resolving.halves import halves
from generator.battle.disguises import decoys
from generator.battle.players import players_view
from generator.battle.secrets import halves_on_the_table
from generator.battle.sides import forces
from generator.wording.battle.forces import force_grid
from generator.wording.battle.run_sheet import entries
from generator.wording.locale import Locale

ARMY = """
battle: {name: Ford, rounds: 5, players: [Watch]}
factions: [Watch, Horde]
leaders: [{name: Ida, level: 7}]
units:
  - {name: Militia, base: guard, faction: Watch}
  - {name: Guards, base: guard, %s}
"""
MIMIC = "  - {name: Moles, base: rat, faction: Horde, disguise: Guards%s}\n"


@pytest.fixture
def loaded(army):
    return lambda keys, more="": load_army(army(ARMY % keys + more))


def remarks(army):
    return "\n".join(f"{each.severity}: {each.what}" for each in army.remarks)


def test_a_leader_keeps_the_faction_of_its_lost_unit(loaded):
    view = players_view(loaded("faction: Watch, leader: Ida, hp_now: 0"))
    assert [(e.name, e.look.faction.name) for e in view.own.leaders] == [("Ida", "Watch")]


@pytest.mark.parametrize("hidden", ["secret: true", "disguise: Militia"])
def test_a_leader_stays_as_hidden_and_late_as_its_lost_unit(loaded, hidden):
    army = loaded(f"faction: Horde, leader: Ida, hp_now: 0, arrives: 2, {hidden}")
    assert not halves(army).open.leaders
    assert army.leaders[0].arrives == 2
    assert "Ida has lost Guards. It stays secret." in remarks(army)


def test_a_lost_unit_that_was_due_after_the_end_is_no_error(loaded):
    assert loaded("leader: Ida, hp_now: 0, arrives: 9").leaders[0].arrives == 5


def test_hp_of_the_whole_is_not_taken_for_a_list_in_silence(loaded, errors):
    assert "write [40, 110]. If each has 40 of 110" in remarks(loaded("copies: 2, hp_now: 40/110"))
    for clear in ("[40, 110]", "40/100", "40; 110"):
        assert "as a list" not in remarks(loaded(f"copies: 2, hp_now: {clear}"))
    assert "For 40 of 110, write 40." in errors(ARMY % "hp_now: 40/110")[0]


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("hp_now: [20, 16]", 18),
        ("hp_now: 30", 30),
        ("hp_now: [0, 16]", 16),
        ("hp_now: [20, 110]", 110),
        ("hp_now: [20, 110], arrives: [1, 3]", 20),
    ],
)
def test_a_false_card_is_as_hurt_as_those_beside_it(loaded, keys, shown):
    army = loaded(f"copies: 2, {keys}", MIMIC % "")
    cards = {copy.letter: copy.hp_now for copy in halves_on_the_table(army).open.units[1].each}
    assert cards[decoys(army)[0].letters[0]] == shown


def test_losses_move_no_letter_around_a_false_card(loaded):
    def letters(hp, mimic=""):
        army = loaded(f"copies: 3, arrives: [1, 1, 3], hp_now: {hp}", MIMIC % mimic)
        return "".join(army.units[1].letters), [d.letters for d in decoys(army)], remarks(army)

    *whole, note = letters(110)
    assert whole == ["ABD", [("C",)]] == list(letters([20, 30, 40])[:2])
    assert "A false card takes the letter C, so the unit itself has A, B and D." in note
    *thinned, note = letters([20, 30, 0])
    assert thinned == ["AB", [("C",)]]
    assert "Guards D has no HP left" in note
    assert letters([20, 30, 40], ", hp_now: 0")[0] == "ABD"


def test_letters_that_losses_leave_unclear_get_a_warning(loaded):
    late = "copies: 3, leader: Ida, arrives: [3, 1, 1]"
    assert "List the late copies last" in remarks(loaded(late))
    said = remarks(loaded(f"{late}, hp_now: [20, 30, 40]"))
    assert "warning: The copies of Guards are lettered as listed" in said
    assert "A has 20 HP (round 3), B has 30 HP (round 1) and C has 40 HP (round 1)" in said
    clear = loaded("copies: 3, arrives: [1, 3, 1], hp_now: [20, 50, 50]")
    assert [copy.first_round for copy in clear.units[1].each] == [1, 1, 3]


def test_the_gm_reads_copies_by_letter(loaded):
    army = loaded("faction: Horde, copies: 3, leader: Ida, arrives: [3, 1, 3], hp_now: [9, 9, 20]")
    horde = forces(army)[-1]
    guards = next(e for e in entries(horde, army, {}, Locale()) if e.name == "Guards")
    assert army.units[1].letters == ["B", "A", "C"]
    assert [copy.letter for copy in guards.copies] == ["A", "B", "C"]
    assert "9, 9, 20" in repr(force_grid(horde, {}, Locale()))


def test_advice_to_list_late_copies_last_minds_their_leader(army):
    text = ARMY.replace("players:", "events: {3: Guards A come.}, players:")
    said = remarks(load_army(army(text % "copies: 2, leader: Ida, arrives: [3, 1]")))
    assert "will skip a late copy" in said and "Ida joins the first copy listed" in said
    said = remarks(load_army(army(text % "copies: 2, arrives: [1, 3]" + MIMIC % "")))
    assert "A false card is lettered after them" in said and "copies last" not in said


def test_the_run_sheet_marks_a_secret_leader_beside_its_unit(army):
    text = ARMY.replace("level: 7", "level: 7, secret: true") % "faction: Horde, leader: Ida"
    whole = load_army(army(text))
    guards = next(e for e in entries(forces(whole)[-1], whole, {}, Locale()) if e.name == "Guards")
    assert guards.note == "with Ida (secret)"


def test_a_disguise_as_a_lost_unit_can_be_removed(errors):
    assert "or remove 'disguise'" in "".join(errors(ARMY % "hp_now: 0" + MIMIC % ""))


def test_a_leader_who_moves_to_the_next_copy_gets_a_note(muster, army):
    text = (
        "leaders: [{name: Ida, level: 1}]\nunits: [{base: cat, copies: 2, leader: Ida, hp_now: %s}]"
    )
    assert "Ida now leads Cat Unit B" in muster("check", army(text % "[0, 9]")).stderr
    assert "now leads" not in muster("check", army(text % "[9, 0]")).stderr
