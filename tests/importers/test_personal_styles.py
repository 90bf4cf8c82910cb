"""A note in its writer's own style gives what the usual style would."""

import pytest

from tests.importers.blocks import notes_of, one

HEAD = "# Toad\nSmall beast\nAC 14\nHP 5\nSpeed 25\nCR 1/2\n"
BITE = "## Actions\n**Bite.** +4 to hit, 1d8+2 piercing"
USUAL = HEAD + BITE


def same(typed, usual=USUAL):
    assert one(typed).data == one(usual).data


@pytest.mark.parametrize("sign", "/•·|➜")
def test_signs_between_figures(sign):
    head = "# Toad\nSmall beast\nac 14 ; hp 5 ; speed 25 ; cr 1/2\n"
    same(f"{head}## Actions\nBite ; +4 ; 1d8+2 piercing".replace(";", sign))


@pytest.mark.parametrize(
    "top", ["Name: Toad\nType: Small beast", "**Type:** beast\n**Name:** Toad\n**Size:** Small"]
)
def test_labelled_name_and_type(top):
    same(USUAL.replace("# Toad\nSmall beast", top))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("AC 13 (leather, now 14)", "AC 14 (leather)"),
        ("AC 13 (bumped to 14)", "AC 14"),
    ],
)
def test_a_new_armor_class(typed, meant):
    same(USUAL.replace("AC 14", typed), USUAL.replace("AC 14", meant))


def test_a_figure_that_holds_at_times_is_no_correction():
    assert one(USUAL.replace("AC 14", "AC 14 (if enraged, now 16)")).data["ac"] == 14


def test_a_new_dc_after_its_save():
    same(f"{USUAL}, DC 12 Con save (now 14) or prone", f"{USUAL}, DC 14 Con save or prone")


def test_a_tally_of_hit_points_gives_the_most():
    creature = one(USUAL.replace("HP 5", "HP 12/45"))
    assert creature.data["hp"] == 45
    assert "12/45" in notes_of(creature)


def test_tables_of_traits_and_attacks():
    traits = "## Traits\n| Trait | Uses | Effect |\n|-|-|-|\n| Slick | 1/day | It slips. |\n"
    attacks = "## Attacks\n| Name | Damage | Type | Hit |\n|-|-|-|-|\n| Bite | 1d8+2 | piercing | 4"
    same(HEAD + traits + attacks, f"{HEAD}**Slick (1/day).** It slips.\n{BITE}")


@pytest.mark.parametrize("heading", ["Combat", "In a fight"])
def test_attacks_under_a_heading_of_combat(heading):
    same(f"{HEAD}## Lore\nIt lives in a fen.\n{BITE.replace('Actions', heading)}")


@pytest.mark.parametrize("sign", [" - ", " — ", " -> "])
def test_spell_rows_with_no_colon(sign):
    note = f"{HEAD}**Spellcasting.** DC 12\n- at will: light\n- 2/day: bless\n{BITE}"
    same(note.replace(": ", sign), note)


def test_a_closing_marker_hides_its_feature():
    same(f"{USUAL}\n**Heir.** It is the prince. Players don't know yet!")


@pytest.mark.parametrize("remark", ["(shh!)", "<- don't read aloud"])
def test_a_hush_hides_its_feature(remark):
    same(f"{USUAL}\n**Heir.** It is the prince. {remark}")


@pytest.mark.parametrize("cut", ["", "| Doom (secret) | +9 | 9d6 fire | |\n"])
def test_an_unknown_column_is_left_out_with_a_note(cut):
    table = f"| Name | Hit | Damage | GM notes |\n|-|-|-|-|\n{cut}"
    creature = one(f"{HEAD}## Attacks\n{table}| Bite | +4 | 1d8+2 piercing | the heir |")
    assert creature.data == one(USUAL).data
    assert "GM notes" in notes_of(creature)


@pytest.mark.parametrize("between", ["Origin: the fen", "\n## Stats"])
def test_lines_between_a_labelled_name_and_its_figures(between):
    same(USUAL.replace("# Toad\nSmall beast", f"Name: Toad\nType: Small beast\n{between}"))


@pytest.mark.parametrize(
    "line",
    [
        "Str 14 ; Dex 12 ; Con 12 ; Int 2 ; Wis 10 ; Cha 3",
        "resist fire ; cold",
        "- Breath (recharge 5-6): 15 ft cone ; DC 13 Dex ; 4d6 fire",
    ],
)
def test_dots_in_other_lines(line):
    note = f"{HEAD}{line}\n{BITE}"
    same(note.replace(";", "•"), note.replace(" ;", ","))


def test_a_name_in_a_secret_callout_names_nothing():
    note = USUAL.replace("\nAC", "\n\n> [!secret]\n> Name: Prince Aldo\n\nAC")
    assert "Aldo" not in str(one(note).data)
