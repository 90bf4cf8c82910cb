"""The figures that the authors of the two systems published for their sample units."""

from tests.pdfs import page_texts, text_of
from tests.units import attack, dice

SAMPLES = """
creatures:
  - {name: Rider, ac: 15, hp: 25, cr: 1, modifiers: [2, 2, 1, 0, 1, 1], saves: [str, con],
     weapons: [lance, longsword]}
units:
  - guard
  - {base: zombie, set: {speed: 30}}
  - {name: Soldiers, system: column, base: knight, weapons: longsword,
     set: {hp: 200, attacks: {longsword: {damage: 1d8+2}}}}
  - {name: Cavalry, system: column, base: rider, mount: warhorse,
     set: {attacks: {lance: {to_hit: 5}, longsword: {to_hit: 5}}}}
"""


def figures(unit, *keys):
    return [list(unit[key].values()) if isinstance(unit[key], dict) else unit[key] for key in keys]


def test_swarm_samples(show):
    guards, zombies, _, _ = show(SAMPLES)["units"]
    keys = ("ac", "hp", "abilities", "passive_perception", "cr", "xp")
    assert figures(guards, *keys) == [16, 110, [21, 12, 12, 10, 11, 10], 16, "5", 1800]
    assert figures(zombies, *keys) == [8, 220, [21, 6, 16, 3, 6, 5], 14, "7", 2900]
    assert guards["saves"] == guards["modifiers"]
    assert zombies["saves"] == zombies["modifiers"] | {"wis": 1}
    for melee in (attack(guards, "Spears"), attack(zombies, "Slams")):
        assert (melee["to_hit"], dice(melee)) == (8, ("10d6+5", "5d6+5"))
        assert (melee["damage"][0]["average"], melee["damage_at_half"][0]["average"]) == (40, 22)
    volley = attack(guards, "Volley of Spears")
    assert (volley["range"]["long"], volley["dc"], dice(volley)) == (60, 16, ("6d6", "3d6"))
    assert len(zombies["attacks"]) == 1


def test_column_samples(show):
    _, _, soldiers, cavalry = show(SAMPLES)["units"]
    keys = ("count", "hp", "ac", "move_inches", "modifiers", "saves")
    assert figures(soldiers, *keys) == [12, 200, 18, 6, [3, 0, 2, 0, 0, 2], [3, 0, 4, 0, 2, 2]]
    assert figures(cavalry, *keys) == [4, 100, 15, 12, [2, 2, 1, 0, 1, 1], [4, 2, 3, 0, 1, 1]]
    attacks = [
        (a["name"], a["to_hit"], dice(a)[0]) for a in soldiers["attacks"] + cavalry["attacks"]
    ]
    assert attacks == [("Longsword", 5, "1d8+2"), ("Lance", 5, "1d12+2"), ("Longsword", 5, "1d8+2")]
    assert cavalry["charge"] == {"roll": "2d6", "damage_bonus": 5}
    assert soldiers["columns"][1] == {"standing": 3, "hp_from": 101, "hp_to": 150, "morale_dc": 10}


def test_the_figures_are_printed(build):
    folder = build(SAMPLES, "--layout", "pages")
    printed = [
        ("CR 5", "110–56", "55–1", "Spears +8", "40 10d6+5", "22 5d6+5", "DC 16 Dex", "21 6d6"),
        ("CR 7", "220–111", "Slams +8", "Wis +1", "+4, passive 14", "30 ft"),
        ("200–151", "150–101", "morale 20", '6"', "1d8+2", "Con +4, Wis +2"),
        ("100–76", '12"', "1d12+2", "Charge", "Str +4, Con +3"),
    ]
    for front, expected in zip(page_texts(folder / "cards.pdf")[::2], printed, strict=True):
        assert [figure for figure in expected if figure not in front] == []
    reference = text_of(folder / "reference.pdf")
    in_full = ("21 (+5)", "5 (1,800 XP)", "7 (2,900 XP)", "40 (10d6+5)", "10 (3d6)", "4 at 200–151")
    assert [figure for figure in in_full if figure not in reference] == []
