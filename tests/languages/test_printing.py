"""What a table that plays in another language gets."""

import json

import pikepdf
import pytest

from tests.pdfs import letters_by_page, text_of


def words_of(pdf):
    return " ".join(text_of(pdf).split())


def language_of(path):
    with pikepdf.open(path) as pdf:
        return str(pdf.Root.Lang)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["Wachen", "Speere", "Rüstungsklasse 16", "10W6+5", "SG 16", "4,5 m", "1.800 EP"]),
        ("fr", ["Gardes", "Lances", "Classe d’armure 16", "10d6+5", "DD 16", "4,5 m", "1 800 PX"]),
        ("es", ["Guardias", "Lanzas", "Clase de Armadura 16", "10d6+5", "CD 16", "4,5 m"]),
    ],
)
def test_a_unit_has_the_terms_and_measures_of_its_language(build, language, expected):
    out = build(f"units: [{{base: guard}}]\nprint: {{language: {language}}}")
    printed = words_of(out / "reference.pdf").lower()
    assert [words for words in expected if words.lower() not in printed] == []
    assert {language_of(out / name) for name in ("cards.pdf", "reference.pdf")} == {language}


def test_the_users_own_words_print_as_typed(build):
    text = """
        creatures:
          - name: Wächter
            ac: 14
            hp: 11
            attacks: [{name: Speer, to_hit: 3, damage: 1d6+1 piercing}]
            traits: {Pack Tactics: "Wirft 1d4, dann {dc 12} oder {damage 1d6 fire}."}
        units: [{base: Wächter, system: column}, {base: Wächter, name: Torwache}]
    """
    printed = words_of(build(text, "--language", "de", "--make", "reference") / "reference.pdf")
    assert "12 Wächter in" in printed and "Speer." in printed
    assert "Pack Tactics. Wirft 1d4, dann SG 12 oder 3 (1W6) Feuer." in printed
    assert "ächters" not in printed and "Speers" not in printed


def test_feet_can_still_be_asked_for(build):
    out = build("base: guard", "--language", "fr", "--no-metric", "--make", "cards")
    printed = words_of(out / "cards.pdf")
    assert "cube de 15 pi" in printed and "4,5 m" not in printed


def test_the_terminal_and_the_json_stay_english(muster, army):
    plain = "units: [{base: mage, rank: elite}]\nprint: {metric: true%s}"
    shown = [
        muster("show", army(plain % more), "--explain", *flags).stdout
        for flags in ((), ("--json",))
        for more in ("", ", language: es")
    ]
    assert shown[0] == shown[1] and json.loads(shown[2]) == json.loads(shown[3])


def test_a_card_is_asked_for_by_its_english_name(build):
    text = "units: [{base: guard}, {base: orc}]"
    out = build(text, "--language", "fr", "--only", "Orc Unit", "--make", "cards")
    with pikepdf.open(out / "cards.pdf") as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == ["Orcs"]


@pytest.mark.parametrize("base", ["Wache", "wachen", "garde", "Guardia"])
def test_a_base_is_found_in_any_language(unit, base):
    assert unit(f"base: {base}")["base"] == "Guard"


def test_so_are_mounts_weapons_spells_and_ancestries(unit):
    typed = "{base: guard, mount: %s, weapons: [%s], spells: [%s], ancestry: %s}"
    english = unit(typed % ("warhorse", "longsword", "fire bolt", "dwarf"))
    assert unit(typed % ("Streitross", "epee longue", "Descarga de fuego", "Zwerg")) == english


def test_the_list_of_bases_is_searched_in_any_language(muster):
    assert "Skeleton" in muster("bases", "squelette").stdout


def test_a_spell_list_keeps_its_levels_and_boxes(build):
    out = build("{base: mage, solo: true}", "--language", "de", "--make", "cards")
    assert "□□□□" in words_of(out / "cards.pdf") and "Magisches Geschoss" in words_of(
        out / "cards.pdf"
    )


def test_a_zine_has_its_languages_quotes_and_keeps_its_links(muster, army, tmp_path):
    army("units: [{base: guard}]")
    text = """
        ---
        armies: army.yaml
        language: de-CH
        ---
        Er rief "Halt", siehe [Wachen](#guard-unit) und [Dank](#credits).

        ::unit Guard Unit
    """
    muster("zine", army(text, "zine.md"), "-o", tmp_path / "out")
    printed = words_of(tmp_path / "out" / "screen.pdf")
    assert "„Halt“" in printed and "Speere" in printed
    assert language_of(tmp_path / "out" / "screen.pdf") == "de-CH"


def test_a_zine_in_a_language_with_no_catalogue_keeps_english_labels(muster, army, tmp_path):
    army("units: [{base: guard}]\nprint: {language: de}")
    zine = army("---\narmies: army.yaml\nlanguage: it\n---\n::unit Guard Unit", "zine.md")
    muster("zine", zine, "-o", tmp_path / "out")
    assert "Armor Class 16" in words_of(tmp_path / "out" / "screen.pdf")


@pytest.mark.parametrize(("language", "words"), [("en", "glitter damage"), ("de", "glitter")])
def test_a_damage_type_of_the_users_own_prints_as_typed(build, language, words):
    text = """
        creatures:
          - {name: Imp, ac: 9, hp: 9, attacks: [{name: Hug, to_hit: 1, damage: 1d4 glitter}]}
        units: [{base: Imp}]
    """
    out = build(text, "--language", language, "--make", "reference")
    assert words in words_of(out / "reference.pdf")


@pytest.mark.parametrize("metres", ["1", "7,5", "8", "10", "12"])
def test_metres_print_as_they_were_typed(muster, army, metres):
    path = army(f"units: [{{base: cat, set: {{speed: '{metres} m'}}}}]\nprint: {{metric: true}}")
    assert f"Speed {metres.replace(',', '.')} m" in muster("show", path).stdout


@pytest.mark.parametrize("speed", ["7,5", "30, 60", "fly 30, fly 60"])
def test_two_figures_for_one_speed_are_refused(errors, speed):
    assert "two figures for one thing" in errors(f"{{base: cat, set: {{speed: '{speed}'}}}}")[0]


def test_german_dice_are_read(unit):
    text = "{base: guard, set: {attacks: {Spear: {damage: %s}}}, traits: {Glut: '{damage %s}'}}"
    assert unit(text % ("8W6+3", "2W4")) == unit(text % ("8d6+3", "2d4"))


def test_marks_are_read_as_other_tables_write_them(unit):
    text = "{base: guard, traits: {Glut: '%s'}}"
    assert unit(text % "{SG 12} {4,5 m} {ft 9 m} {2W6}") == unit(
        text % "{dc 12} {ft 15} {ft 30} {dice 2W6}"
    )


def test_a_house_rank_prints_as_typed_and_only_for_those_who_have_seen_it(build):
    text = """
        system: Haus
        systems:
          - name: Haus
            extends: swarm
            ranks: {Weiße Garde des Königs: {to_hit: 1}, Schatten: {morale: 1}}
        factions: [Rot, Blau]
        units:
          - {base: guard, faction: Rot, rank: weisse garde des königs}
          - {base: spy, faction: Blau, rank: Schatten, secret: true}
        battle: {players: [Rot]}
    """
    out = build(text, "--language", "de", "--make", "handouts,reference")
    handouts, reference = (words_of(out / name) for name in ("handouts.pdf", "reference.pdf"))
    assert "Rang Weiße Garde des Königs" in handouts
    assert "Schatten" in reference and "Schatten" not in handouts


def test_a_publishers_credits_are_listed_in_the_language(build):
    text = "{units: [{base: cat}], print: {credits: [{Relecture: [Ann, Bo, Zoë]}, Merci]}}"
    printed = words_of(build(text, "--language", "fr", "--make", "reference") / "reference.pdf")
    assert "Ann, Bo et Zoë" in printed and "Remerciements. Merci" in printed


def test_a_rank_is_found_in_any_language(unit):
    assert unit("{base: guard, rank: veterano}")["rank"] == "veteran"


def test_a_move_may_be_given_in_centimetres(unit):
    assert unit("{base: guard, system: column, set: {move: 20 cm}}")["move_inches"] == 8


@pytest.mark.parametrize("theme", ["banner", "parchment"])
def test_an_accent_on_a_capital_stays_in_the_safe_zone(build, theme):
    text = "units: [{base: cat, name: Élan}, {base: vampire, solo: true, name: Königin Ülsa}]"
    flags = ("--theme", theme, "--card", "poker", "--layout", "pages", "--make", "cards")
    pages = letters_by_page(build(text, *flags) / "cards.pdf")
    assert max(letter.top for page in pages for letter in page if letter.text in "ÉÜ") < 252 - 9
