"""Figures, lists and saves that must print as their writer meant them."""

import pytest

from tests.importers.blocks import one, with_action

NOTE = """# Osric
Medium humanoid
AC: 18{}
HP: 58{}
Speed: 30{}
CR: 3{}
Str 17{}, Dex 10, Con 14, Int 11, Wis 13, Cha 16
## Actions
Sword: +6{} to hit, 1d8+4{} slashing
Howl: 15 ft cone, DC 13{} Wis save, 2d6 psychic
"""
NEW = ["19", "71", "35", "4", "18", "+7", "2d8+4", "15"]


def noted(at, words):
    return one(NOTE.format(*(words * (at == place) for place in range(len(NEW)))))


@pytest.mark.parametrize("at", range(len(NEW)))
@pytest.mark.parametrize("words", [" (now {})", " (now {} after levelling)"])
def test_now_corrects_a_figure_as_an_arrow_does(at, words):
    changed = noted(at, words.format(NEW[at])).data
    assert changed == noted(at, f" -> {NEW[at]}").data != noted(at, "").data


@pytest.mark.parametrize(
    ("at", "words"),
    [(0, " (now 20 with a shield)"), (1, " (now 31)"), (1, " (71 at level 9)"), (3, " (or 4)")],
)
def test_another_number_in_brackets_gets_a_warning(at, words):
    creature = noted(at, words)
    assert [creature.data[key] for key in ("ac", "hp", "cr")] == [18, 58, 3]
    assert any(n.severity == "warning" and words.strip() in n.message for n in creature.notes)


def test_a_saves_text_keeps_only_what_its_figures_do_not_say():
    (area,) = with_action(
        "One creature within 60 feet must succeed on a DC 13 Strength saving throw or take "
        "9 (2d8) bludgeoning damage and be knocked prone."
    ).data["areas"]
    assert area["area"] == "one creature within {ft 60}"
    assert area["text"] == "A target that fails will also be knocked prone."


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (
            "DC 15\n- Cantrips: Light\n- 1st (4 slots): Sleep\n- 3rd (3 slots): Fly",
            "DC 15. Cantrips: Light. 1st (4 slots): Sleep. 3rd (3 slots): Fly",
        ),
        (
            "It picks one:\n- Guard: +2 AC\n- Rest: heals 5",
            "It picks one: Guard: +2 AC. Rest: heals 5",
        ),
        ("It picks one:\n- gains 5 hp\n- moves 10 ft", "It picks one: gains 5 hp; moves {ft 10}"),
    ],
)
def test_the_items_of_a_list_are_kept_apart(typed, kept):
    note = NOTE.format(*[""] * len(NEW)) + f"## Traits\n**Spellcasting.** {typed}"
    assert one(note).data["traits"]["Spellcasting"].rstrip(".") == kept


@pytest.mark.parametrize("heading", ["Abilities", "Moves", "Actions"])
def test_a_numbered_list_of_jotted_attacks(heading):
    data = one(f"# Monk\nAC 15\nHP 9\nCR 2\n### {heading}\n1. **Fist**: +5, 1d6+3 cold\n").data
    assert (data["cr"], data["attacks"][0]["name"]) == (2, "Fist")


def test_damage_in_brackets_is_an_alternative():
    (attack,) = with_action("+4, 1d4+2 piercing (1d6+2 if hidden)").data["attacks"]
    assert attack["on_hit"] == "Or {damage 1d6+2} if hidden."
