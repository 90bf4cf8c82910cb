import pytest

from tests.units import attack, dice, texts


def test_what_depends_on_a_set_figure_follows(unit):
    guards = unit("{base: guard, set: {hp: 301, abilities: {str: 24}}}")
    assert (guards["half_hp"], guards["cr"], guards["proficiency"]) == (150, "12", 4)
    assert attack(guards, "Spears")["to_hit"] == 11


@pytest.mark.parametrize("name", ["Spear", "spears"])
def test_set_damage_halves_and_leaves_the_volley(unit, name):
    guards = unit(f"{{base: guard, set: {{attacks: {{{name}: {{damage: 9d8+2, dc: 18}}}}}}}}")
    assert dice(attack(guards, "Spears")) == ("9d8+2", "5d8+2")
    assert attack(guards, "Spears")["damage"][0]["type"] == "piercing"
    volley = attack(guards, "Volley of Spears")
    assert (dice(volley), volley["dc"]) == (("6d6", "3d6"), 18)


def test_a_volley_is_set_by_its_own_name(unit):
    given = "Volley of Spears: {damage: 8d6, damage_at_half: 1d6, range: 30/90, name: Hail}"
    hail = attack(unit(f"{{base: guard, set: {{attacks: {{{given}}}}}}}"), "Hail")
    assert (dice(hail), hail["range"]) == (("8d6", "1d6"), {"normal": 30, "long": 90})


def test_the_type_line_can_be_set(unit):
    guards = unit("{base: guard, set: {tag: human, alignment: lawful neutral}}")
    assert guards["type_line"] == "Huge unit of 10 Medium humanoids (human), lawful neutral"


@pytest.mark.parametrize(
    ("drop", "left"),
    [("Spears", []), ("spear", []), ("volley of spears", ["Spears"])],
)
def test_drop_answers_to_either_name(unit, drop, left):
    assert [a["name"] for a in unit(f"{{base: guard, drop: [{drop}]}}")["attacks"]] == left


def test_drop_ignores_a_limit_in_the_name(unit):
    assert list(texts(unit("{base: knight, drop: [Leadership, parry]}"))) == ["Unit", "Brave"]


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ("drop: [Bravery]", "Did you mean 'Brave'"),
        ("set: {attacks: {Greatsord: {to_hit: 1}}}", "Did you mean 'Greatswords'"),
        ("set: {attacks: {Greatsword: {dc: 12}}}", "no 'dc'"),
        ("weapons: [longswrod]", "Did you mean 'longsword'"),
        ("set: {hp: 0}", "from 1"),
        ("hp: 20", "set: {hp: ...}"),
    ],
)
def test_a_slip_is_an_error_with_advice(errors, entry, advice):
    [error] = errors(f"base: knight\n{entry}")
    assert "army.yaml:2:" in error
    assert advice in error
