"""What the face of a card shows."""

from collections import defaultdict
from itertools import pairwise

import pytest
from PIL import Image

from generator import load_army
from generator.render.cards.extras import whole_deck
from generator.render.cards.format import CardFormat
from generator.render.engine.theme import load_theme
from generator.schema.sizes import CARDS
from tests.pdfs import letters_by_page, page_images, page_texts, text_of

PAGES = ("--layout", "pages", "--make", "cards")
ARMY = """
creatures:
  - name: Grave Knight
    base: wight
    attacks: [{name: Rot Blade, to_hit: 4, damage: 1d8+2 slashing, plus: [1d8 necrotic], reach: 5}]
leaders: [{name: Chief, level: 5, traits: {War Cry: Allies within 30 ft cannot be frightened.}}]
units:
  - {name: Guards, base: scout, rank: veteran}
  - {name: Knights, base: Grave Knight, count: 5, set: {hp: 999999}}
  - {name: Frail, base: guard, set: {hp: 1}}
  - {name: Soldiers, base: knight, system: column, weapons: [longsword], hp_now: 100}
  - {name: Dragon, base: young red dragon, system: column, count: 1}
  - {name: Mages, base: commoner, spells: [fireball]}
  - {name: Wyrm, base: adult red dragon, solo: true}
"""
NAMES = ["Guards", "Knights", "Frail", "Soldiers", "Dragon", "Mages", "Wyrm", "Chief"]


@pytest.fixture(scope="module")
def folder(muster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("faces")
    (folder / "army.yaml").write_text(ARMY)
    muster("build", folder / "army.yaml", "-o", folder, "--layout", "pages", "--rules-card")
    return folder


@pytest.fixture(scope="module")
def front(folder):
    return dict(zip(NAMES, page_texts(folder / "cards.pdf")[::2], strict=False))


def gaps_between_numbers(letters):
    """Between digits that follow each other on a line, but are of different sizes or cells."""
    digits = [(a, b) for a, b in pairwise(letters) if a.text.isdigit() and b.text in "(0123456789"]
    on_a_line = [(a, b) for a, b in digits if abs(a.bottom - b.bottom) < 6 and b.left > a.left]
    return [b.left - a.right for a, b in on_a_line if a.size != b.size]


def test_signs_stand_for_the_words_that_every_card_repeated(folder, front):
    key = " ".join(page_texts(folder / "cards.pdf")[2 * len(NAMES) :])
    for words in ("takes half", "double damage", "never regains HP"):
        assert words not in front["Guards"]
        assert words in key
        assert words in text_of(folder / "reference.pdf")
    assert "15 ft cube, 150/600 ft" in front["Guards"]
    assert "101+ HP 1–100 HP" in front["Guards"]


def test_rank_and_points_are_shown(muster, folder, front):
    [points] = [
        line.split()[-1]
        for line in muster("show", folder / "army.yaml", "--json").stdout.splitlines()
        if '"points"' in line
    ][:1]
    assert f"Guards VETERAN ARCHERS {points.strip(',')} PTS" in front["Guards"]


def test_numbers_never_touch(folder):
    knights = letters_by_page(folder / "cards.pdf")[2]
    assert min(gaps_between_numbers(knights)) > 1.5
    assert "999999" in page_texts(folder / "cards.pdf")[2]


def test_numbers_never_touch_in_a_wide_font(build, army):
    army(".face { letter-spacing: 0.16em }", "wide/custom.css")
    pdf = build(f"{ARMY}print: {{theme: wide, only: Knights, card: poker}}", *PAGES) / "cards.pdf"
    letters = letters_by_page(pdf)[0]
    assert min(gaps_between_numbers(letters)) > 1.5
    beside = [(a, b) for a, b in pairwise(letters) if abs(a.bottom - b.bottom) < 0.5]
    assert [(a, b) for a, b in beside if a.left < b.left < a.right - 0.5] == []


def test_a_unit_that_never_weakens_has_one_column_of_damage(front):
    assert "DAMAGE" in front["Frail"]
    assert "10d6+5" in front["Frail"]
    assert "5d6+5" not in front["Frail"]
    assert "0 HP" not in front["Frail"]


def test_a_column_units_saves_stand_in_the_strip(front):
    assert "SAVES STR +3 DEX +0 CON +4 INT +0 WIS +2 CHA +2" in front["Soldiers"]


def test_each_way_of_moving_is_shown_and_one_model_has_no_morale(front):
    assert '16" FLY' in front["Dragon"]
    assert 'Move 6", climb 8"' in front["Dragon"]
    assert "MORALE" not in front["Dragon"]


def test_a_hurt_copy_starts_from_its_hp_with_lost_columns_struck_out(folder, front):
    assert "100 OF 208 HP" in front["Soldiers"]
    image = page_images(folder / "cards.pdf")[6].convert("L")
    quarters = [image.crop((14 + 47 * n, 326, 40 + 47 * n, 332)) for n in range(4)]
    assert [quarter.getextrema()[1] == 255 for quarter in quarters] == [False, False, True, True]


def test_limited_uses_have_boxes_to_tick(front):
    assert "Fireball DC 10 Dex □□□□□ " in front["Mages"]
    assert "Fire Breath □ " in front["Wyrm"]
    assert "LEGENDARY ACTIONS, 3 A ROUND □□□" in front["Wyrm"]


def test_a_solo_has_initiative_and_a_ladder_of_hit_points(front):
    assert "256 225 200 175 150 125 100 75 50 25" in front["Wyrm"]
    assert "INITIATIVE" in front["Wyrm"]
    assert "MORALE" not in front["Wyrm"]


def test_a_leader_has_its_own_features(front):
    assert "War Cry. Allies within 30 ft cannot be frightened." in front["Chief"]


def test_a_spell_list_that_fits_the_back_goes_there_whole(build):
    front, back = page_texts(build("base: spirit naga", *PAGES, "--card", "poker") / "cards.pdf")
    assert "Spellcasting" not in front
    assert "Spellcasting" in back and "Cantrips" in back


def test_a_longer_spell_list_breaks_between_levels(build):
    levels = " ".join(f"{n}th (3): {', '.join(['a long spell'] * 13)}." for n in range(4, 10))
    text = f"base: commoner\ntraits: {{Spellcasting: 'Level 18 wizard. {levels}'}}"
    front, back, *_ = page_texts(build(text, *PAGES, "--card", "poker") / "cards.pdf")
    assert front.count("th (3):") * 13 == front.count("a long spell") > 0
    assert back.count("th (3):") * 13 == back.count("a long spell") > 0


@pytest.mark.parametrize(("card", "least"), [("tarot", 0.23), ("poker", 0.2)])
def test_the_art_takes_the_room_that_the_text_leaves(build, tmp_path, card, least):
    tall = Image.new("RGB", (900, 3000), "lime")
    tall.paste("magenta", (0, 0, 900, 1500))
    tall.save(tmp_path / "tall.png")
    text = "units: [{base: commoner, art: tall.png}, {base: drider, art: tall.png}]"
    pdf = build(text, *PAGES, "--card", card) / "cards.pdf"
    shares = []
    for image in page_images(pdf)[::2]:
        column = [image.convert("RGB").getpixel((60, y)) for y in range(image.height)]
        shares.append(column.count((255, 0, 255)) / image.height)
    assert shares[0] > 0.44 > shares[1] >= least


def test_the_name_the_numbers_and_the_boxes_keep_their_place(folder):
    def place(letters, start):
        at = "".join(letter.text for letter in letters).index(start)
        return round(letters[at].bottom)

    fronts = letters_by_page(folder / "cards.pdf")[: 2 * NAMES.index("Chief") : 2]
    assert len({(round(letters[0].bottom), letters[0].size) for letters in fronts}) == 1
    assert len({place(letters, "ARMOR") for letters in fronts}) == 1


def test_no_two_leading_numbers_share_a_sign(army):
    battle = "battle: {siege: [{name: Ram, ac: 9, hp: 9, to_hit: 1, damage: 1d6}, " \
        "{name: Gun, ac: 9, hp: 9, to_hit: 1, damage: 1d6, range: 90}]}"  # fmt: skip
    loaded = load_army(army(ARMY + battle))
    meanings = defaultdict(set)
    for copy in whole_deck(loaded, loaded.print_settings, load_theme("banner")).copies:
        assert copy.design.seal.label in ("pt", "pts")
        for vital in copy.design.vitals:
            meanings[vital.sign].add(vital.label)
    assert meanings.pop("pace") == {"Speed", "Move", "Fly"}
    assert meanings.pop("health") == {"Hit points", "of 208 HP"}
    assert [labels for labels in meanings.values() if len(labels) > 1] == []


def test_what_every_card_would_say_is_left_to_the_reference(folder, front):
    for name, words in (("Guards", "counted"), ("Guards", "assive"), ("Chief", "Disengage")):
        assert words not in front[name]
    assert "Disengage" in text_of(folder / "reference.pdf")
    assert "Perception +13" in " ".join(page_texts(folder / "cards.pdf"))


def test_text_that_runs_over_breaks_between_entries(build):
    traits = ", ".join(f"Trait {n}: Start {'word ' * 45}stop." for n in range(7))
    for face in page_texts(build(f"base: guard\ntraits: {{{traits}}}", *PAGES) / "cards.pdf")[:2]:
        assert face.count("Start") == face.count("stop.") > 0


def test_a_siege_weapon_names_its_shot(build):
    siege = "{name: Old Trebuchet, ac: 9, hp: 9, to_hit: 1, damage: 1d6}"
    cards = build(f"units: [guard]\nbattle: {{siege: [{siege}]}}", *PAGES) / "cards.pdf"
    assert "Great Stone" in page_texts(cards)[2]


def test_a_portrait_has_its_numbers_in_front_and_its_text_behind(build):
    front, back = page_texts(build("base: wolf", *PAGES, "--style", "portrait") / "cards.pdf")
    assert "110 HIT POINTS" in front
    assert "Bites" not in front
    assert all(words in back for words in ("Wolf Unit", "STR +5", "Bites", "Pack Tactics"))


def test_a_front_that_runs_over_keeps_its_defenses(build):
    front, back = page_texts(build("base: ghost", *PAGES, "--card", "poker") / "cards.pdf")
    assert all(words in front for words in ("Withering", "Resists", "Immune", "continued"))
    assert "Possession" in back


def test_a_secret_cards_back_does_not_name_it(build):
    text = "{title: Fens, units: [{base: cat, name: Choir, secret: true}]}"
    assert page_texts(build(text, *PAGES) / "cards.pdf")[1].lower() == "fens"


def test_one_casters_spell_has_one_set_of_boxes(build):
    text = "{units: [{base: mage, solo: true}], leaders: [{name: Ulf, base: mage}]}"
    printed = " ".join(page_texts(build(text, *PAGES) / "cards.pdf"))
    assert printed.count("3rd (3): □□□ ") == printed.count("Fireball Dex") == 2


def test_a_swarm_leaders_card_has_its_charisma_save(build):
    text = "leaders: [{name: Ulf, level: 9, saves: {wis: 4, cha: 7}}]"
    assert "Saves Cha +7." in page_texts(build(text, *PAGES) / "cards.pdf")[0]


def test_spell_slots_have_boxes_to_tick(build):
    [front, _] = page_texts(build("base: acolyte", *PAGES) / "cards.pdf")
    assert "1st (3 slots): □□□ bless" in front


def test_a_long_name_is_narrowed_before_it_is_made_smaller():
    tarot, long = CardFormat(CARDS["tarot"]), "Ancient Gold Dragons"
    assert tarot.name_size(long) == tarot.name_size("Guards")
    assert tarot.name_squeeze(long) < tarot.name_squeeze("Guards") == 1


def test_a_spell_that_rolls_to_hit_speaks_of_a_miss(build):
    cards = build("{base: commoner, spells: [guiding bolt]}", *PAGES) / "cards.pdf"
    front = page_texts(cards)[0]
    assert "none on a miss" in front
    assert "on a save" not in front
