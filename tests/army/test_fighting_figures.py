"""Shields, spells, damage that goes on, legendary uses, and leaders with arms of their own."""

import json

import pytest

from generator.bestiary.bestiary import BESTIARIES
from tests.pdfs import squeezed, text_of
from tests.units import attack, dice, texts


@pytest.mark.parametrize(
    ("keys", "ac", "armor"),
    [
        ("weapons: [heavy crossbow]", 14, "chain shirt"),
        ("weapons: [pike, longbow], edition: 2024, system: column", 14, "chain shirt"),
        ("weapons: [lance]", 14, "chain shirt"),
        ("weapons: [lance], mount: warhorse", 16, "chain shirt, shield"),
        ("weapons: [pike, dagger]", 16, "chain shirt, shield"),
        ("weapons: [pike], set: {ac: 17}", 17, "chain shirt"),
    ],
)
def test_two_hands_leave_none_for_a_shield(unit, keys, ac, armor):
    derived = unit(f"{{base: guard, {keys}}}")
    assert (derived["ac"], derived["armor"]) == (ac, armor)


@pytest.mark.parametrize(("own", "ac"), [("", 14), ("ac: 16", 16)])
def test_a_creatures_own_ac_has_the_last_word(unit, own, ac):
    text = f"creatures: [{{name: Piker, base: guard, weapons: [pike], {own}}}]\nunits: [Piker]"
    assert unit(text)["ac"] == ac


def spells_of(fighter):
    return {
        a["name"]: (dice(a)[0], a["recharge"])
        for a in fighter["attacks"]
        if "Dagger" not in a["name"]
    }


@pytest.mark.parametrize(
    ("keys", "spells"),
    [
        (
            "base: mage, solo: true",
            {
                "Fire Bolt": ("2d10", None),
                "Cone of Cold": ("8d8", "1/day"),
                "Fireball": ("8d6", "3/day"),
            },
        ),
        (
            "base: mage",
            {
                "Volley of Fire Bolts": ("12d10", None),
                "Cone of Cold": ("8d8", "5/battle"),
                "Fireball": ("8d6", "5/battle"),
            },
        ),
        ("base: mage, spells: []", {}),
        ("base: mage, drop: [Spellcasting]", {}),
        ("base: mage, solo: true, drop: [fireball, fire bolt]", {"Cone of Cold": ("8d8", "1/day")}),
        (
            "base: mage, solo: true, spells: [magic missile, blight]",
            {"Magic Missile": ("3d4+3", "4/day"), "Blight": ("8d8", "1/battle")},
        ),
    ],
)
def test_a_caster_is_armed_from_its_own_list(unit, keys, spells):
    assert spells_of(unit(f"{{{keys}}}")) == spells


@pytest.mark.parametrize(
    ("base", "spell", "damage", "limit", "text"),
    [
        ("mage", "Fireball", "9d6", "2/day", "Level 4."),
        ("night hag", "Magic Missile", "6d4+6", None, "6 strikes of 1d4+1"),
        ("ancient red dragon", "Scorching Ray", "8d6", None, "4 strikes of 2d6"),
        ("ancient gold dragon", "Flame Strike", "6d6 + 6d6", "1/day", "Level 6."),
        ("ancient black dragon", "Acid Arrow", "6d4", None, "On a hit: Another 4d4"),
        ("cultist fanatic", "Spiritual Weapon", "1d8+2", "2/day", "bonus action"),
    ],
)
def test_a_list_gives_a_spells_level_and_uses(unit, base, spell, damage, limit, text):
    cast = attack(unit(f"{{base: {base}, edition: 2024, solo: true}}"), spell)
    assert (dice(cast)[0], cast["recharge"]) == (damage, limit)
    assert text in cast["on_hit"]


def test_a_typed_list_keeps_its_own_figures_and_shares_its_slots(unit):
    witch = unit("""
        creatures:
          - name: Witch
            ac: 12
            hp: 40
            abilities: {wis: 16, cha: 18}
            traits:
              Spellcasting: |
                The witch is a 5th-level spellcaster. Its spellcasting ability is Wisdom (spell save
                DC 15, +6 to hit with spell attacks).
                Cantrips (at will): chill touch, light
                3rd level (2 slots): fireball, *lightning bolt*
        units: [{base: Witch, solo: true}]
    """)
    touch, ball, bolt = witch["attacks"]
    assert (touch["to_hit"], dice(touch)[0], ball["dc"], ball["uses"]) == (6, "2d8", 15, 2)
    assert bolt["on_hit"] == "Shares its slots with Fireball."


def test_only_what_a_hit_does_is_led_in_by_a_hit(muster, army):
    text = "{base: commoner, solo: true, spells: [scorching ray, spiritual weapon, ray of frost]}"
    shown = " ".join(muster("show", army(text)).stdout.split())
    assert shown.count("On a hit") == 1 and "On a hit: The target is 10 ft slower" in shown


@pytest.mark.parametrize("kind", ["dust", "ice", "magma", "steam"])
def test_a_mephit_casts_once_a_day(unit, kind):
    assert "Innate Spellcasting (1/day)" in texts(unit(f"base: {kind} mephit"))


@pytest.mark.parametrize(
    ("base", "name", "words"),
    [
        ("gelatinous cube", "Engulf", "taking 63 (18d6; 12d6 at half HP) acid"),
        ("stirge", "Blood Drains", "loses 28 (10d4+3; 5d4+3 at half HP) HP"),
        ("shadow", "Strength Drains", "loses 1d4 Str"),
    ],
)
def test_damage_that_goes_on_scales_like_its_action(unit, base, name, words):
    assert words in attack(unit(f"base: {base}"), name)["on_hit"]


def test_a_trait_that_needs_no_hit_still_joins_a_volley(unit):
    derived = unit("""
        creatures:
          - {name: Hot, base: scout, traits: {Hot: "Its arrows deal an extra {damage 1d6} fire."}}
        units: [Hot]
    """)
    assert "in a volley 6d6" in texts(derived)["Hot"]


@pytest.mark.parametrize("edition", BESTIARIES)
def test_no_built_in_base_has_a_note_on_its_marks(muster, army, edition):
    small = [
        {"name": spec.name, "base": spec.name}
        for spec in BESTIARIES[edition].creatures
        if spec.size not in ("Huge", "Gargantuan") and not spec.type.startswith("swarm")
    ]
    said = muster("check", army(json.dumps({"edition": edition, "units": small}))).stderr
    assert "Multiattack is left out" in said and "mark" not in said


@pytest.mark.parametrize(("count", "is_noted"), [(20, False), (40, True)])
def test_many_models_are_no_larger_force(unit, count, is_noted):
    notes = unit(f"{{base: guard, system: column, count: {count}}}")["notes"]
    assert any("'copies'" in note for note in notes) == is_noted


def test_legendary_uses_are_the_stat_blocks(show, build):
    text = """
        creatures: [{name: Elder, base: unicorn, legendary_uses: 5}]
        units: [{base: Elder, solo: true}, {base: unicorn, solo: true}, guard]
    """
    elder, unicorn, guards = show(text)["units"]
    assert [u["legendary_uses"] for u in (elder, unicorn, guards)] == [5, 3, None]
    assert elder["points"] > unicorn["points"]
    printed = squeezed(text_of(build(text, "--only", "Elder", "--make", "cards") / "cards.pdf"))
    assert "5around" in printed.lower()


def test_points_see_what_a_unit_can_do(show):
    shown = show("""
        units:
          - {name: Ogre, base: ogre, solo: true}
          - {name: Archmage, base: archmage, solo: true}
          - {name: Lich, base: lich, solo: true}
          - {name: Spiders, base: giant spider, system: column}
          - {name: Fangless, base: Fangless, system: column}
          - {name: Foot, base: knight, system: column, weapons: [lance]}
          - {name: Lancers, base: knight, system: column, weapons: [lance], mount: warhorse}
        creatures:
          - {name: Fangless, base: giant spider, attacks: {name: Bite, to_hit: 5, damage: 1d8+3}}
    """)
    points = {unit["name"]: unit["points"] for unit in shown["units"]}
    assert points["Lich"] > points["Archmage"] > 3 * points["Ogre"]
    assert points["Lancers"] > points["Foot"] and points["Spiders"] > points["Fangless"]


def test_a_character_has_its_own_arms(show):
    text = """
        leaders:
          - {name: Plain, level: 7, ac: 18, hp: 60, abilities: {str: 18}, weapons: [longsword]}
          - name: Oswin
            level: 7
            ac: 18
            hp: 60
            initiative: 3
            abilities: {str: 18}
            weapons: [longsword]
            attacks: [{name: Kick, to_hit: 7, damage: 1d4}]
            multiattack: 2
    """
    plain, oswin = show(text)["leaders"]
    sword = attack(oswin, "Longsword")
    assert (sword["to_hit"], dice(sword)[0], oswin["initiative"]) == (7, "1d8+4", 3)
    assert texts(oswin)["Multiattack"] == "Any 2 attacks."
    assert oswin["points"] == pytest.approx(2**0.5 * plain["points"], abs=1)


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ("multiattack: 2", "give Ada 'weapons' or 'attacks'"),
        ("weapons: [mace], multiattack: {Sword: 2}", "has no attack 'Sword'"),
        ("weapons: [mace], multiattack: lots", "the number of its attacks"),
        ("weapons: [mase]", "Did you mean 'mace'"),
    ],
)
def test_a_characters_arms_are_checked(errors, keys, error):
    [line] = errors(f"leaders: [{{name: Ada, level: 3, {keys}}}]")
    assert error in line


def test_an_import_keeps_its_legendary_uses(unit, army):
    block = """
        ## Old Wyrm
        *Huge dragon, neutral*
        - **Armor Class** 18
        - **Hit Points** 200
        ### Actions
        ***Bite.*** *Melee Weapon Attack:* +9 to hit, reach 5 ft. *Hit:* 9 fire damage.
        ### Legendary Actions
        The wyrm can take 2 legendary actions, choosing from the options below.

        **Snap.** The wyrm makes one Bite attack.
    """
    army(block, "wyrm.md")
    assert unit("{base: wyrm.md, solo: true}")["legendary_uses"] == 2


@pytest.mark.parametrize(
    ("more", "rolled"), [("", "3d10"), (", spellcasting: {ability: wis, level: 5}", "2d10")]
)
def test_a_creatures_own_list_gives_its_level_over_its_bases(unit, more, rolled):
    traits = '{Spellcasting: "An 11th-level spellcaster.\\nCantrips (at will): fire bolt"}'
    seer = unit(f"""
        creatures: [{{name: Seer, base: acolyte, traits: {traits}{more}}}]
        units: [{{base: Seer, solo: true}}]
    """)
    [bolt] = [attack for attack in seer["attacks"] if attack["name"] == "Fire Bolt"]
    assert dice(bolt)[0] == rolled
