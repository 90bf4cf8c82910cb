"""The user's own words on the handout."""

import pytest

ARMY = """
factions: [Watch, Night Blades]
leaders: [{name: Vesna, level: 3}]
units:
  - {base: guard, faction: Watch}
  - {name: Cutthroat, base: spy, faction: Night Blades, leader: Vesna, secret: true}
cards: [{name: Ambush, secret: true}]
battle:
  objective: %s
  map:
    size: 24x24
    features:
      - {kind: rough, name: Pit, at: [3, 3], size: 2, secret: true, text: Vesna dug it.}
      - {kind: woods, at: [9, 9], size: 2, text: %s}
"""


@pytest.mark.parametrize("name", ["Vesna", "Night Blades", "Cutthroat", "Ambush", "Pit"])
@pytest.mark.parametrize("texts", [("Mind the %ss.", "Dark."), ("Hold.", "Home of %s.")])
def test_any_kind_of_secret_is_warned_of_once(muster, army, name, texts):
    said = muster("check", army(ARMY % texts % name)).stderr
    assert said.count("which is secret") == 1 and f"names {name}," in said


def test_what_is_open_may_be_named(muster, army):
    assert "secret" not in muster("check", army(ARMY % ("Help the Watch.", "Pitiless."))).stderr


@pytest.mark.parametrize(
    "more",
    [
        "systems: [{name: Ours, extends: swarm, rules: {Ambush: Lurkers strike first.}}]",
        "cards: [{name: Fog, text: The Lurkers see nothing.}]",
        "leaders: [{name: Ida, level: 1, flavor: She fears the Lurkers.}]",
    ],
)
def test_so_is_one_in_a_rule_or_on_an_open_card(muster, army, more):
    units = "units: [{base: cat}, {name: Lurkers, base: ghoul, secret: true, flavor: Lurkers!}]"
    assert muster("check", army(f"{units}\n{more}")).stderr.count("names Lurkers,") == 1


def test_a_faction_is_secret_though_an_open_leader_also_leads_its_unit(muster, army):
    text = """
        factions: [Cult, Watch]
        leaders: [{name: Ida, level: 1}]
        units:
          - {base: rat, faction: Cult, leader: Ida, secret: true}
          - {base: cat, faction: Watch, leader: Ida, flavor: They hunt the Cult.}
    """
    assert "names Cult," in muster("check", army(text)).stderr


@pytest.mark.parametrize(
    "more",
    [
        "title: The Lurkers Attack",
        "print: {set_name: The Lurkers Attack}",
        "print: {copyright: Lurkers Press}",
        "print: {credits: {Thanks: To the Lurkers}}",
        "cards: [{name: Lurkers Strike}]",
        "cards: [{name: Fog, flavor: Lurkers love it.}]",
        "units: [{base: rat, traits: {Wary: It smells Lurkers.}}]",
        "units: [{base: rat, type_line: Hunters of Lurkers}]",
        "units: [own]\ncreatures: [{name: own, base: rat, actions: {Bark: Lurkers flee.}}]",
        "battle: {structures: [{name: Gate, ac: 15, hp: 9, text: Lurkers pass.}]}",
        "battle: {siege: [{name: Bow, ac: 9, hp: 9, to_hit: 1, damage: 1d6, text: No Lurkers.}]}",
    ],
)
def test_and_one_in_the_title_or_the_rules_of_what_is_open(muster, army, more):
    secrets = army("units: [cat, {name: Lurkers, base: ghoul, secret: true}]", "secrets.yaml")
    said = muster("check", secrets, army(more)).stderr
    assert said.count("names Lurkers,") == 1


def test_a_built_in_text_is_not_the_users_to_reword(muster, army):
    text = "units: [ghoul, {name: Elf, base: scout, secret: true}]"
    assert "which is secret" not in muster("check", army(text)).stderr


@pytest.mark.parametrize(
    ("language", "name", "word", "is_named"),
    [
        ("de", "Fallgruben", "Fallgrube", True),
        ("en", "Fallgruben", "Fallgrube", True),
        ("fr", "Noyés du Roi", "NOYES DU ROI", True),
        ("de", "Schilfwölfe", "Schilfwolf", True),
        ("de", "Schilfwolf", "Schilfwölfe", True),
        ("de", "Rote Hunde", "roten Hund", True),
        ("fr", "Fosses cachées", "fosse cachée", True),
        ("es", "Ladrones", "ladrón", True),
        ("en", "Pits", "pit", True),
        ("en", "Reed Wolves", "reed wolf", True),
        ("en", "Spy", "spies", True),
        ("en", "Knights of Ash", "Knight of Ash", True),
        ("en", "Pits", "pity", False),
        ("en", "Hunter", "hunt", False),
        ("en", "Haven", "have", False),
    ],
)
def test_a_name_is_known_in_either_number(muster, army, language, name, word, is_named):
    text = f"""
        print: {{language: {language}}}
        units: [cat, {{name: {name}, base: rat, secret: true}}]
        battle: {{objective: Mind the {word}.}}
    """
    assert ("which is secret" in muster("check", army(text)).stderr) == is_named
