"""Figures in tables, distances that are no range, and what an import says of them."""

import pytest

from generator.jobs.imports.run import import_paths
from tests.importers.blocks import notes_of, one, read

BITE = "\nBite: +4, 1d6+2 piercing"
HEAD = "# Hound\nLarge beast\nAC 14, HP 11, Speed 40 ft, CR 1/8\nStr 13 Dex 12\n"
ACROSS = "| AC | HP | Speed | CR |\n|---|---|---|---|\n| 14 | 11 | 40 ft | 1/8 |\n"
DOWN = "| **AC** | 14 |\n| HP | 11 |\n| Speed | 40 ft |\n| CR | 1/8 |\n| Str | 13 |\n| Dex | 12 |\n"


@pytest.mark.parametrize(
    "typed",
    [
        f"*Large beast*\n\n{ACROSS}\nSTR 13 DEX 12\n",
        f"Large beast\n\n| Str | Dex |\n|-|-|\n| 13 | 12 |\n\n{ACROSS}",
        "Size|Type|CR|Armor Class|HP|Speed|STR|DEX\n-|-|-|-|-|-|-|-\n"
        "Large|beast|1/8|14|11|40|13|12\n",
        f"Large beast\n\n| Stat | Value |\n|:--|--:|\n{DOWN}",
        f"| | |\n|---|---|\n{DOWN}| Size | Large |\n| Type | beast |\n",
        "Large beast\n\nStat | Value\n--- | ---\n"
        + DOWN.replace("\n| ", "\n").replace(" |\n", "\n"),
    ],
)
@pytest.mark.parametrize("margin", ["", "> "])
def test_a_table_of_figures(typed, margin):
    creature = one(f"\n# Hound\n{typed}{BITE}".replace("\n", f"\n{margin}"))
    assert creature.data == one(HEAD + BITE).data
    assert not creature.notes


def test_a_list_of_combatants_is_no_monster():
    assert (
        len(read(f"{HEAD}\n## Fight\n| Name | AC | HP |\n|-|-|-|\n| Ann | 15 | 20 |").creatures)
        == 1
    )


@pytest.mark.parametrize(
    "remark",
    [" (added after session 5)", " [since last session]", " (new)", ", added in session 5"],
)
def test_a_dated_remark_is_left_out(remark):
    creature = one(HEAD + BITE + remark)
    assert creature.data == one(HEAD + BITE).data
    assert "remark on its design" in notes_of(creature)


@pytest.mark.parametrize("remark", ["once per session", "added to its next roll"])
def test_a_rule_in_brackets_stays(remark):
    assert remark in str(one(f"{HEAD}{BITE} ({remark})").data)


@pytest.mark.parametrize(
    "shove",
    ["thrown 10 ft back", "target is thrown 10 ft back", "thrown 10 feet away", "10 ft knockback",
     "the target is pushed 10 ft", "thrown back 10 ft"],
)  # fmt: skip
@pytest.mark.parametrize(
    "form", ["+5, 2d6 cold, {}", "+5 to hit, {}, 2d6 cold", "+5, {}, 2d6 cold"]
)
def test_how_far_a_target_is_moved_is_no_range(shove, form):
    (attack,) = one(f"{HEAD}Slam: {form.format(shove)}").data["attacks"]
    effect = attack.pop("on_hit").lower().replace("{ft 10}", "10 ft")
    assert effect == shove.replace("feet", "ft") + "."
    assert attack == {"name": "Slam", "to_hit": 5, "damage": "2d6 cold", "reach": 5}


def test_defaults_that_anyone_assumes_get_no_note():
    typed = HEAD.replace("Str 13 Dex 12", "Dex +3") + f"{BITE}\nShortbow: +5, 1d6+3 piercing"
    assert not one(typed).notes


def test_what_is_left_out_is_told_first(tmp_path):
    (tmp_path / "a.md").write_text("# Ant\nAC 12, HP 3\n")
    (tmp_path / "b.md").write_text(f"{HEAD}{BITE}\n\nLoot: a bone")
    assert "'Loot'" in import_paths([tmp_path], None, {}).problems[0].message
