"""A table's own variant is printed, priced and fought by its own numbers."""

import json
import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.army.load import load_army
from tests.pdfs import letters_by_page, page_sizes, text_of

ARMY = """
options: [flanking]
factions: [Watch, Dead]
leaders: [{name: Ada, level: 5, cha: 14, feats: [commander, charge leader]}]
units:
  - {name: Gate, base: guard, faction: Watch, leader: Ada, copies: 2}
  - {name: Riders, base: bandit, mount: riding horse, faction: Watch, rank: veteran}
  - {name: Hounds, base: hell hound, faction: Dead}
  - {name: Blades, base: thug, faction: Dead}
battle:
  players: [Watch]
  siege: [{name: Ballista, ac: 15, hp: 50, to_hit: 6, damage: 3d10, faction: Watch}]
"""
ZINE = "---\ntitle: Trial\narmies: [army.yaml]\n---\n::card Gate\n\n::battle\n\n::rules %s\n"
RULES = ("reference.pdf", "screen.pdf")


def variant(parent, keys=""):
    return f"systems: [{{name: ours, extends: {parent}, {keys}}}]\nsystem: ours\n"


@pytest.fixture(scope="module")
def printed(muster, tmp_path_factory):
    """All that is printed or shown of one army, by file or command."""
    made = {}

    def run(head, name="ours"):
        if head not in made:
            folder = tmp_path_factory.mktemp("house")
            (army := folder / "army.yaml").write_text(head + ARMY)
            (folder / "zine.md").write_text(ZINE % name)
            muster("build", army, "-o", folder / "out", "--rules-card")
            muster("zine", folder / "zine.md", "-o", folder / "out")
            made[head] = {pdf.name: text_of(pdf) for pdf in (folder / "out").glob("*.pdf")} | {
                "show": " ".join(muster("show", army, "--explain").stdout.split()),
                "odds": muster("odds", army, "--json").stdout,
            }
        return made[head]

    return run


@pytest.mark.parametrize("parent", ["swarm", "column"])
@pytest.mark.slow
def test_with_every_default_a_variant_prints_as_its_parent(printed, parent):
    def unnamed(texts):
        names = rf"(?i)reading a (card: ours|{parent} card)|\b(ours|{parent})\b"
        return {file: re.sub(names, "", text) for file, text in texts.items()}

    own = printed(variant(parent))
    assert {"cards.pdf", "battle.pdf", "handouts.pdf", "screen.pdf"} < set(own)
    assert "ours rules" in own["reference.pdf"].lower()
    assert unnamed(own) == unnamed(printed(f"system: {parent}\n", parent))


CARDS, KIT, SHOW = ("cards.pdf",), ("battle.pdf",), ("show",)
EVERYWHERE = (*CARDS, *KIT, *SHOW, *RULES)
# The setting, a pattern for the old value, and the new value with where it must be.
CHANGES = [
    ("swarm", "members: [3, 7]", r"five to ten|unit of 10", "7 Medium", (*CARDS, *SHOW)),
    ("swarm", "size: gargantuan", r"Huge unit of", "Gargantuan unit", (*CARDS, *SHOW)),
    ("swarm", "strength_bonus: 2", r"\b21 \(\+5\)", "15 (+2)", SHOW),
    ("swarm", "modifier: each", r"10d6\+5\b", "10d6+50", (*CARDS, *KIT, *SHOW)),
    ("swarm", "volley: 0.3", r"\b6d10\b", "3d10", (*CARDS, *KIT, *SHOW)),
    ("swarm", "volley: false", r"volley", "rolls to hit", RULES),
    ("swarm", "miss_damage: false", r"half on a miss|misses and saves|miss or a", "", ()),
    ("swarm", "area_multiplier: 3", r"deals (it )?double|takes ×2", "×3", CARDS),
    ("swarm", "area_multiplier: 1", r"deals (it )?double|takes ×[12]", "usual damage", RULES),
    ("swarm", "morale_dc: 17", r"DC 10\b", "DC 17", EVERYWHERE),
    ("swarm", "command_range: 55", r"within 30 ft", "55 ft", (*KIT, *SHOW, *RULES)),
    ("swarm", "orders: false", r"\bcommand(s|ed)?\b|no orders", "Initiative", EVERYWHERE[::2]),
    ("swarm", "heals: true", r"never regains|cannot regain", "can regain HP", RULES),
    ("column", "columns: 6", r"four columns|in 4 columns|quarter", "6 columns", SHOW + CARDS),
    ("column", "columns: 1", r"DC (10|20)\b|check morale,", "1 column", SHOW + CARDS),
    ("column", "morale_dcs: [7, 9, 23]", r"DC (10|20)\b", "DC 23", (*CARDS, *KIT, *RULES)),
    ("column", "on_save: half", r"none for a column|takes nothing|not half", "takes half", RULES),
    ("column", "foot_move: 9", r'move 6"', '9"', EVERYWHERE),
    ("column", "charge: {roll: 3d4, damage: 7}", r'2d6"|with \+5 damage', '3d4"', EVERYWHERE),
    ("column", "multiattack: true", r"Multiattack is left out", "Multiattack", EVERYWHERE),
    ("column", "ranks: {veteran: {to_hit: 6}}", r"Scimitar[^.]{0,30}\+4", "+9", CARDS + KIT + SHOW),
    ("column", "rules: {Oath: Nobody <b>runs</b>.}", "", "Nobody <b>runs</b>", RULES),
]


@pytest.mark.parametrize(
    ("parent", "keys", "old", "new", "where"),
    [
        pytest.param(*c, id=c[1], marks=() if c[1] == "morale_dc: 17" else pytest.mark.slow)
        for c in CHANGES
    ],
)
def test_a_setting_shows_its_new_value_and_never_its_old(printed, parent, keys, old, new, where):
    usual, own = printed(variant(parent)), printed(variant(parent, keys))
    assert [file for file in where if new not in own[file]] == []
    assert "house variant" in own["reference.pdf"]
    assert "house variant" not in usual["reference.pdf"]
    if old:
        stale = re.compile(f".{{40}}({old})", re.IGNORECASE)
        assert any(map(stale.search, usual.values()))
        assert {file: m[0] for file, text in own.items() if (m := stale.search(text))} == {}


@pytest.mark.parametrize(
    ("parent", "keys", "ours", "theirs"),
    [
        ("swarm", "morale_dc: 2", "guard", "guard"),
        ("swarm", "strength_bonus: 20", "guard", "guard"),
        ("swarm", "modifier: each", "guard", "guard"),
        ("swarm", "volley: 1", "scout", "scout"),
        ("column", "columns: 6", "guard", "guard"),
        ("column", "morale_dcs: [1, 1, 1]", "guard", "guard"),
        ("column", "multiattack: true", "thug", "thug"),
    ],
)
def test_a_kinder_variant_beats_its_parent_in_one_battle(muster, army, parent, keys, ours, theirs):
    text = f"""factions: [A, B]
units:
  - {{name: Ours, base: {ours}, faction: A, copies: 2}}
  - {{name: Theirs, base: {theirs}, faction: B, copies: 2, system: {parent}}}
"""
    odds = json.loads(muster("odds", army(variant(parent, keys) + text), "--json").stdout)
    assert odds["win_chance"] > 0.6


@pytest.mark.parametrize(
    ("entry", "line", "words"),
    [
        ("name: ours\n    extends: ours", 3, "swarm or column"),
        ("name: Column\n    extends: swarm", 2, "is built in"),
        ("name: ours\n    extends: swarm\n    columns: 3", 4, "setting of the column system"),
        ("name: ours\n    extends: column\n    orders: true", 4, "setting of the swarm system"),
        ("name: ours\n    extends: column\n    morale_dcs: [8, 13]", 4, "it needs 3"),
        ("name: ours\n    extends: column\n    columns: 9", 4, "8"),
        ("name: ours\n    extends: swarm\n    members: [9, 4]", 4, "the least and then the most"),
    ],
)
def test_a_faulty_system_is_one_error_with_its_line(errors, entry, line, words):
    found = [e for e in errors(f"systems:\n  - {entry}\nunits: [{{base: guard}}]") if "error:" in e]
    assert len(found) == 1
    assert f":{line}: error:" in found[0] and words in found[0]


def test_a_file_of_systems_serves_another_in_the_same_call(muster, army):
    rules = army("systems: [{name: warbands, extends: column, columns: 3}]", "rules.yaml")
    host = army("units: [{base: guard, system: Warbands}]")
    for files in ((rules, host), (host, rules)):
        (unit,) = json.loads(muster("show", *files, "--json").stdout)["units"]
        assert (unit["system"], unit["extends"], unit["hp"]) == ("warbands", "column", 33)
    assert "declare it under 'systems:'" in muster("check", host, status=1).stderr


def test_a_rank_belongs_to_its_system(errors, unit):
    head = variant("column", "ranks: {Green: {to_hit: -1, morale: -3, hp: 80%}}")
    green = unit(head + "units: [{base: guard, rank: green}]")
    assert (green["hp"], green["attacks"][0]["to_hit"]) == (35, 2)
    assert "not a rank" in errors(head + "units: [{base: guard, rank: green, system: column}]")[0]


def test_large_creatures_fill_every_column(show):
    units = show(variant("column", "columns: 6") + "units: [{base: ogre}]")["units"]
    assert units[0]["hp"] == 6 * 59


legal = st.one_of(
    st.fixed_dictionaries(
        {"extends": st.just("column"), "columns": st.integers(1, 8)},
        optional={"multiattack": st.booleans(), "foot_move": st.sampled_from([1, 12.5, "speed"])},
    ),
    st.fixed_dictionaries(
        {"extends": st.just("swarm")},
        optional={
            "members": st.lists(st.integers(1, 100), min_size=2, max_size=2).map(sorted),
            "modifier": st.sampled_from(["once", "each"]),
            "volley": st.sampled_from([False, 0.05, 1]),
            "area_multiplier": st.sampled_from([1, 1.5, 10]),
            "orders": st.booleans(),
        },
    ),
)
bases = st.sampled_from(["rat", "guard", "scout", "ogre", "hell hound", "young red dragon"])


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder, numbers = tmp_path_factory.mktemp("legal"), count()

    def write(system, units):
        path = folder / f"{next(numbers)}.yaml"
        army = {"systems": [{"name": "ours"} | system], "system": "ours", "units": units}
        path.write_text(json.dumps(army, indent=1))
        return path

    return write


@settings(max_examples=40)
@given(legal, bases, st.integers(1, 400))
def test_the_bands_cover_every_hit_point_once(written, system, base, hp):
    (unit,) = load_army(written(system, [{"base": base, "set": {"hp": hp}}])).units
    covered = [n for band in unit.block.bands for n in range(band.hp_to, band.hp_from - 1, -1)]
    assert covered == list(range(hp, 0, -1))


@pytest.mark.slow
@settings(max_examples=12)
@given(legal, bases)
def test_the_card_fits(muster, written, system, base):
    path = written(system, [{"base": base}])
    flags = ("--make", "cards", "--card", "poker", "--layout", "pages")
    muster("build", path, "-o", path.with_suffix(""), *flags)
    pdf = path.with_suffix("") / "cards.pdf"
    (width, height), letters = page_sizes(pdf)[0], letters_by_page(pdf)[0]
    inked = [letter for letter in letters if letter.text.strip()]
    assert min(letter.size for letter in inked) > 5.9
    assert all(6 < e.left < e.right < width - 6 and 6 < e.bottom < height - 6 for e in inked)
    (unit,) = load_army(path).units
    assert all(str(band.hp_to) in text_of(pdf) for band in unit.block.bands)
