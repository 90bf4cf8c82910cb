import re

import pytest

from generator.schema.sizes import BLEED
from tests.pdfs import letters_by_page, page_sizes, page_texts, squeezed
from tests.press.duplex import cut_out

CARDS = ("--make", "cards")
PAGES = ("--layout", "pages", *CARDS)
WORDS = [f"word{number}" for number in range(900)]


def long_unit(words, name="Talkers"):
    return f"{{name: {name}, base: guard, traits: {{Saga: {' '.join(WORDS[:words])}}}}}"


def corner_letters(pdf):
    pages = letters_by_page(pdf)
    return [
        "".join(x.text for x in page if x.right < 24 and 295 < x.bottom < 310) for page in pages
    ]


def assert_inside_the_safe_zone(pdf):
    for (width, height), letters in zip(page_sizes(pdf), letters_by_page(pdf), strict=True):
        assert min(min(letter.left, letter.bottom) for letter in letters) >= BLEED
        assert max(letter.right for letter in letters) <= width - BLEED
        assert max(letter.top for letter in letters) <= height - BLEED
        assert min(letter.size for letter in letters) >= 6


@pytest.mark.parametrize(
    ("words", "card", "layout"),
    [(300, "poker", "pages"), (900, "2x2.5in", "pages"), (300, "5x3in", "fronts")],
)
def test_long_text_is_all_printed_in_order(build, words, card, layout):
    pdf = build(long_unit(words), "--card", card, "--layout", layout, *CARDS) / "cards.pdf"
    assert re.findall(r"word\d+", " ".join(page_texts(pdf))) == WORDS[:words]
    assert min(x.size for page in letters_by_page(pdf) for x in page if x.text == "w") >= 7
    if layout == "pages":
        assert_inside_the_safe_zone(pdf)
        assert "continued" in page_texts(pdf)[1]


@pytest.mark.parametrize("theme", ["banner", "parchment", "ink"])
def test_long_words_and_large_numbers_stay_in_the_safe_zone(build, theme):
    name = "W" * 40
    text = f"""
        factions: [{"M" * 120}]
        units:
          - {{name: {name}, base: azer, traits: {{Hum: {"z" * 2000}}}, set: {{hp: 999999}}}}
          - {{name: {name}2, base: roc, system: column, set: {{hp: 999999}}}}
          - {{base: guard, faction: {"M" * 120}, copies: 2}}
    """
    pdf = build(text, *PAGES, "--card", "poker", "--theme", theme, "--metric") / "cards.pdf"
    assert_inside_the_safe_zone(pdf)
    printed = squeezed(" ".join(page_texts(pdf)))
    assert name in printed
    assert len(re.findall(r"z(?=z)|(?<=z)z", printed)) >= 2000


def test_many_attacks_go_on_to_the_back(build):
    attacks = ", ".join(f"{{name: Blow {n}x, to_hit: 3, damage: 1d6}}" for n in range(15))
    text = f"creatures: [{{name: Many, ac: 9, hp: 9, attacks: [{attacks}]}}]\nunits: [Many]"
    pdf = build(text, *PAGES, "--card", "poker") / "cards.pdf"
    assert re.findall(r"Blow (\d+)x", " ".join(page_texts(pdf))) == list(map(str, range(15)))
    assert_inside_the_safe_zone(pdf)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("card", ["poker", "tarot", "jumbo", "3.5x5in"])
def test_each_back_lies_behind_its_own_front(build, card, flip, paper):
    units = [f"{{name: Unit {name}, base: commoner}}" for name in ("One", "Two", "Four", "Five")]
    units.insert(2, long_unit(900, "Unit Three"))
    flags = ("--card", card, "--flip", flip, "--paper", paper, *CARDS)
    pdf = build(f"[{', '.join(units)}]", *flags)
    cards = cut_out((pdf / "cards.pdf").read_bytes(), flip)
    names = [[re.search(r"Unit (One|Two|Three|Four|Five)", side)[1] for side in c] for c in cards]
    assert all(front == back for front, back in names)
    assert len(cards) > 5
    assert re.findall(r"word\d+", " ".join(" ".join(card) for card in cards)) == WORDS


def test_copies_are_lettered_and_only_the_first_is_led(build):
    text = """
        leaders: [{name: Chief, level: 1, wis: 18}]
        units: [{base: guard, copies: 3, leader: Chief}]
    """
    pdf = build(text, *PAGES) / "cards.pdf"
    fronts = page_texts(pdf)[::2]
    assert corner_letters(pdf)[::2] == ["A", "B", "C", ""]
    assert ["morale +4, or +0 without" in front for front in fronts] == [True, False, False, False]
    assert "COMMANDS" in fronts[3]


def test_a_letter_covers_no_text_on_a_back(build):
    pdf = build("{base: guard, copies: 2}", *PAGES, "--style", "portrait") / "cards.pdf"
    back = letters_by_page(pdf)[1]
    *text, letter = back
    assert letter.text == "A"
    assert [x for x in text if x.left < letter.right + 4 and x.top > letter.bottom - 4] == []


def test_a_leader_who_adds_nothing_to_morale_gives_one_figure(build):
    text = """
        leaders: [{name: Chief, level: 1}]
        units: [{base: guard, leader: Chief}]
    """
    assert "morale +0 with or without" in page_texts(build(text, *PAGES) / "cards.pdf")[0]


def test_a_disguised_unit_gets_the_card_of_the_unit_it_mimics(build):
    text = "units: [guard, {base: doppelganger, disguise: guard unit}]"
    fronts = page_texts(build(text, *PAGES) / "cards.pdf")[::2]
    assert fronts[0].split() == ["A" if word == "B" else word for word in fronts[1].split()]
    assert "B" in fronts[1].split()
    assert "Doppelganger" in fronts[2]


def test_only_reprints_one_copy(build, muster, army):
    text = "units: [{base: guard, copies: 3}, orc]"
    assert corner_letters(build(text, *PAGES, "--only", "guard unit b") / "cards.pdf") == ["B", ""]
    failed = muster("build", army(text), "--only", "Orc Unt", status=1)
    assert "Did you mean 'Orc Unit'" in failed.stderr


@pytest.mark.parametrize(
    "name", ["Stráž Řeky", "Стража", "Yuan_Ti & <Co>", "{{ 7*7 }}", "</style>"]
)
def test_a_name_is_printed_as_typed(muster, army, tmp_path, name):
    path = army(f'title: "{name}"\nunits: [{{base: guard, name: "{name}"}}]')
    said = muster("build", path, "-o", tmp_path, "--layout", "pages", "--html").stderr
    assert "prints with its braces" in said if "{" in name else said == ""
    front, back = page_texts(tmp_path / "cards.pdf")
    assert name in front
    assert back == name
    assert page_texts(tmp_path / "reference.pdf")[-1].count(name) == 3
    assert "<Co>" not in (tmp_path / "cards.html").read_text(encoding="utf-8")


def test_a_letter_that_no_font_has_is_named_even_from_the_cache(muster, army, tmp_path):
    path = army("base: guard\nname: Odd \U0010fffd")
    for _ in range(2):
        assert muster("build", path, "-o", tmp_path).stderr.count("U+10FFFD") == 1


def test_metric_reaches_into_trait_text(build):
    folder = build("units: [wolf, {base: wolf, system: column}]", *PAGES, "--metric")
    swarm, _, column, _ = page_texts(folder / "cards.pdf")
    assert "12 m" in swarm
    assert "within 1.5 m" in swarm
    assert "15 cm" in column
    assert "within 2.5 cm" in column
    assert not re.search(r'\d ft|\d"', swarm + column)


def test_flags_override_the_print_section(build):
    text = "base: guard\nprint: {card: poker, layout: pages}"
    assert page_sizes(build(text) / "cards.pdf") == [(180, 252)] * 2
    assert page_sizes(build(text, "--card", "jumbo") / "cards.pdf") == [(252, 396)] * 2


def test_a_further_card_gets_a_note(muster, army, tmp_path):
    result = muster("build", army(long_unit(900, "Unit Three")), "-o", tmp_path, *CARDS)
    assert "note: Unit Three runs on to a further card" in result.stderr


@pytest.mark.parametrize(
    ("leader", "printed"),
    [("base: sea hag", "30 ft SPEED"), ("level: 1, speed: {walk: 0, fly: 50}", "FLY 50 ft")],
)
def test_a_leaders_card_never_gives_another_speed_as_walking(build, leader, printed):
    pdf = build(f"leaders: [{{name: Chief, {leader}}}]", *PAGES) / "cards.pdf"
    assert printed.lower() in page_texts(pdf)[0].lower()


def test_a_back_with_little_text_keeps_its_factions_name(build):
    text = f"factions: [Moot]\nunits: [{long_unit(125)[:-1]}, faction: Moot}}]"
    _, back = page_texts(build(text, *PAGES) / "cards.pdf")
    assert "continued" in back
    assert "moot" in back.lower()
