"""German, French and Spanish give the figures that English does, and keep their own words."""

# ruff: noqa: E501 (stat blocks are as people paste them)

import re
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.importers.languages.language import Part, foreign_languages
from generator.importers.recognize import is_monster_file
from generator.schema.problems import MusterError
from tests.importers.blocks import BITE, entries, notes_of, one, read, record, with_action

GERMAN = """Großer Moorwächter
Mittelgroßer Humanoider (Elf), rechtschaffen böse
Rüstungsklasse 15 (natürliche Rüstung, Schild)
Trefferpunkte 27 (5W8 + 5)
Bewegungsrate 9 m, Schwimmen 4,5 m
STÄ GES KON INT WEI CHA
15 (+2) 12 (+1) 12 (+1) 10 (+0) 11 (+0) 8 (-1)
Rettungswürfe Ges +3, Wei +2
Fertigkeiten Heimlichkeit +3
Schadensresistenzen Kälte; Wucht, Stich und Hieb durch nichtmagische Angriffe, die nicht versilbert sind
Zustandsimmunitäten bezaubert, liegend
Sinne Dunkelsicht 18 m, passive Wahrnehmung 10
Herausforderungsgrad 2 (450 EP)
Resistenz gegen Spott (3/Tag). Der Wächter überhört ihn.
Aktionen
Mehrfachangriff. Der Wächter führt drei Angriffe aus: einen mit seinem Speer und zwei mit seinen Klauen.
Speer. Nah- oder Fernkampf-Waffenangriff: +4 auf Treffer, Reichweite 1,5 m oder Reichweite 6/18 m, ein Ziel.
Treffer: 5 (1W6 + 2) Stichschaden oder 6 (1W8 + 2) Stichschaden bei zweihändiger Führung.
Klaue. Nahkampfangriffswurf: +4, Reichweite 3 m. Treffer: 4 (1W4 + 2) Hiebschaden plus 3 (1W6)
nekrotischer Schaden, und das Ziel muss einen SG-12-Stärkerettungswurf bestehen oder fällt 3 m weit.
Moorhauch (Aufladung 5-6). Jede Kreatur in einem Kegel von 4,5 m muss einen Konstitutionsrettungswurf
gegen SG 12 ablegen und erleidet bei einem Misserfolg 7 (2W6) Giftschaden, sonst die Hälfte.
"""
FRENCH = """Grand gardien
Humanoïde (elfe) de taille M, loyal mauvais
Classe d’armure 15 (armure naturelle, bouclier)
Points de vie 27 (5d8 + 5)
Vitesse 9 m, nage 4,50 m
FOR DEX CON INT SAG CHA
15 (+2) 12 (+1) 12 (+1) 10 (+0) 11 (+0) 8 (-1)
Jets de sauvegarde Dex +3, Sag +2
Compétences Discrétion +3
Résistances aux dégâts froid ; contondants, perforants et tranchants d'armes non magiques qui ne sont pas en argent
Immunités aux états charmé, à terre
Sens vision dans le noir 18 m, Perception passive 10
Puissance 2 (450 PX)
Résistance aux moqueries (3/jour). Le gardien ne les entend pas.
Actions
Attaques multiples. Le gardien effectue trois attaques : une avec sa lance et deux avec ses griffes.
Lance. Attaque d'arme au corps à corps ou à distance : +4 pour toucher, allonge 1,50 m ou portée 6/18 m, une cible.
Touché : 5 (1d6 + 2) dégâts perforants, ou 6 (1d8 + 2) dégâts perforants s'il la tient à deux mains.
Griffe. Corps à corps : +4, allonge 3 m. Touché : 4 (1d4 + 2) dégâts tranchants plus 3 (1d6)
dégâts nécrotiques, et la cible doit réussir un jet de sauvegarde de Force DD 12 ou tomber de 3 m.
Haleine (Recharge 5-6). Chaque créature dans un cône de 4,50 mètres fait un jet de sauvegarde de
Constitution DD 12 et subit 7 (2d6) dégâts de poison en cas d'échec, ou la moitié sinon.
"""
SPANISH = """Guardián grande
Humanoide Mediano (elfo), legal malvado
Clase de Armadura: 15 (armadura natural, escudo)
Puntos de golpe: 27 (5d8 + 5)
Velocidad: 30 pies, nadar 15 pies
FUE DES CON INT SAB CAR
15 (+2) 12 (+1) 12 (+1) 10 (+0) 11 (+0) 8 (-1)
Tiradas de salvación: Des +3, Sab +2
Habilidades: Sigilo +3
Resistencia a daño: frío; contundente, perforante y cortante de ataques no mágicos que no sean de plata
Inmunidad a estados: hechizado, derribado
Sentidos: visión en la oscuridad 12 casillas, Percepción pasiva 10
Desafío: 2 (450 PX)
Resistencia a las burlas (3/día). El guardián no las oye.
Acciones
Ataque múltiple. El guardián realiza tres ataques: uno con su lanza y dos con sus garras.
Lanza. Ataque con arma cuerpo a cuerpo o a distancia: +4 a impactar, alcance 5 pies o alcance 20/60 pies, un objetivo.
Impacto: 5 (1d6 + 2) de daño perforante, o 6 (1d8 + 2) de daño perforante si se empuña a dos manos.
Garra. Tirada de ataque cuerpo a cuerpo: +4, alcance 3 m. Acierto: 4 (1d4 + 2) de daño cortante más 3 (1d6)
de daño necrótico y el objetivo debe superar una tirada de salvación de Fuerza CD 12 o caer 10 pies.
Aliento (Recarga 5-6). Cada criatura en un cono de 15 pies hace una tirada de salvación de Constitución
con CD 12 y sufre 7 (2d6) de daño de veneno si la falla, o la mitad si la supera.
"""
HEAD = {
    "size": "medium", "type": "humanoid", "alignment": "lawful evil", "ac": 15, "hp": 27,
    "armor": "natural armor, shield", "hit_dice": "5d8+5", "speed": {"walk": 30, "swim": 15},
    "abilities": {"str": 15, "dex": 12, "con": 12, "int": 10, "wis": 11, "cha": 8}, "cr": 2,
    "saves": {"dex": 3, "wis": 2}, "skills": {"stealth": 3}, "senses": {"darkvision": 60},
    "condition_immunities": ["charmed", "prone"],
    "resistances": [
        "cold", "bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered",
    ],
}  # fmt: skip
FIGURES = [
    {"to_hit": 4, "damage": "1d6+2 piercing", "reach": 5, "range": "20/60"},
    {"to_hit": 4, "damage": "1d4+2 slashing", "plus": ["1d6 necrotic"], "reach": 10},
    {"save": "con", "dc": 12, "area": "{ft 15} cone", "damage": "2d6 poison", "recharge": "5-6"},
]
EFFECTS = {
    GERMAN: "Das Ziel muss einen {dc 12}-Stärkerettungswurf bestehen oder fällt {ft 10} weit.",
    FRENCH: "La cible doit réussir un jet de sauvegarde de Force {dc 12} ou tomber de {ft 10}.",
    SPANISH: "El objetivo debe superar una tirada de salvación de Fuerza {dc 12} o caer {ft 10}.",
}
EACH = pytest.mark.parametrize("text", EFFECTS, ids=["de", "fr", "es"])


def as_markdown(text):
    name, kind, *lines = text.splitlines()
    bold = (re.sub(r"^([A-Z][^.:\d]*?(?: \(.*?\))?\.) ", r"***\1*** ", line) for line in lines)
    return "\n".join(f"> {line}" for line in (f"## {name}", f"*{kind}*", *bold))


@EACH
@pytest.mark.parametrize("layout", [str, as_markdown])
def test_a_stat_block_gives_the_same_figures_in_any_language(text, layout):
    creature = one(layout(text))
    data = creature.data
    assert {key: data[key] for key in HEAD} == HEAD
    spear, claw = data["attacks"]
    words = ("name", "on_hit", "text")
    entries = [
        {k: v for k, v in e.items() if k not in words} for e in (spear, claw, *data["areas"])
    ]
    assert entries == FIGURES
    assert creature.spec.multiattack.routine == {spear["name"]: 1, claw["name"]: 2}
    assert (data["name"], creature.notes) == (text.partition("\n")[0], ())
    assert ("on_hit" in spear, claw["on_hit"]) == (False, EFFECTS[text])
    assert [name[:3] + name[-7:] for name in data["traits"]] in (["Res(3/Day)"], ["Rés(3/Day)"])


@EACH
def test_a_foreign_stat_block_is_known_for_a_monster_file(text):
    assert is_monster_file(text)


def test_a_tools_record_may_hold_any_of_them():
    bite = (
        "Nahkampf-Waffenangriff: +4 zum Treffen, Reichweite 5 Fuß. Treffer: 5 (1W6+2) Stichschaden."
    )
    source = record(
        size="Klein", type="Untoter", speed="6 m, Fliegen 12 m", actions=entries(("Biss", bite))
    )
    data = one(source).data
    assert (data["size"], data["type"], data["speed"]) == (
        "small",
        "undead",
        {"walk": 20, "fly": 40},
    )
    assert data["attacks"] == [
        {"name": "Biss", "to_hit": 4, "damage": "1d6+2 piercing", "reach": 5}
    ]


@pytest.mark.parametrize(
    "kind",
    [
        "Mittelgroßer Schwarm winziger Tiere",
        "Nuée de bêtes de taille TP de taille M",
        "Enjambre Mediano de bestias Diminutas",
    ],
)
def test_a_swarm_is_known(kind):
    data = one(record(size="", type=kind)).data
    assert (data["size"], data["type"]) == ("medium", "swarm of Tiny beasts")


def test_a_block_in_another_language_is_refused_by_name():
    with pytest.raises(MusterError, match=r"written in Italian\. Muster reads English, French"):
        read("Lupo\nBestia Media\nClasse Armatura 13\nPunti Ferita 11 (2d8 + 2)")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "Italian",
            "Attacco con arma da mischia: +4 a colpire, un bersaglio. Colpito: 7 (2d4 + 2) danni.",
        ),
        (
            "Portuguese",
            "Ataque corpo a corpo com arma: +4 para atingir, um alvo. Acerto: 7 (2d4 + 2) de dano.",
        ),
        (
            "Russian",
            "Рукопашная атака оружием: +4 к попаданию, одна цель. Попадание: урон 7 (2к4 + 2).",
        ),
        (
            "Japanese",
            "近接武器攻撃：攻撃+4、間合い5フィート、目標1つ。ヒット：7（2d4+2）ダメージ。",
        ),
    ],
)
def test_a_record_in_another_language_is_not_half_read(language, text):
    found = read(record(actions=entries(("Bite", text))))
    assert not found.creatures
    assert f"written in {language}" in found.failures[0].message


def test_a_language_with_no_name_gets_a_warning():
    text = "Lähitaisteluhyökkäys: osuma tuottaa 7 (2d4 + 2) pistovahinkoa. " * 4
    assert "seems to be in another language" in notes_of(
        one(record(actions=entries(("Puru", text))))
    )


@pytest.mark.parametrize("language", foreign_languages(), ids=lambda each: each.name)
def test_every_spelling_of_a_language_is_found(language):
    for part in get_args(Part):
        glossary = language.glossary(part)
        for english in set(glossary.terms.values()):
            for spelling in language.spellings(part, english)[:3]:
                gloss = glossary.gloss(spelling)
                assert (len(gloss.swaps), gloss.unknown_words) == (1, []), spelling


@settings(max_examples=60)
@given(
    st.sampled_from(foreign_languages()),
    st.lists(st.sampled_from((GERMAN + FRENCH + SPANISH).split()), max_size=20),
)
def test_every_number_of_a_gloss_leads_back_to_itself(language, words):
    gloss = language.gloss(" ".join(words))
    for number in re.finditer(r"\d+", gloss.english):
        assert gloss.typed(*number.span()) == number[0]


@pytest.mark.parametrize(
    ("text", "routine"),
    [
        ("Das Tier führt zwei Angriffe mit seinen Hufen aus.", {"Hufe": 2}),
        (
            "Das Tier führt drei Hufangriffe aus, wobei es einen durch Wiehern ersetzen kann.",
            {"Hufe": 3},
        ),
        (
            "El oso realiza dos ataques: uno con su cuerno y otro con sus garras.",
            {"Cuerno": 1, "Claw": 1},
        ),
    ],
)
def test_a_routine_names_its_attacks_as_its_language_does(text, routine):
    attacks = ((name, BITE) for name in ("Hufe", "Cuerno", "Claw"))
    assert (
        one(record(actions=entries(("Multiattack", text), *attacks))).spec.multiattack.routine
        == routine
    )


def test_shorthand_is_in_the_language_of_its_labels():
    data = one(
        "Rat\nCA 12\nPV 7\n**Résistance naine**.\nActions\nMorsure. +4, 1,50 m, 1d4+2 perforants\nTome of the Fens"
    ).data
    assert data["attacks"][0]["damage"] == "1d4+2 piercing"
    assert data["traits"] == {"Résistance naine": ""}


@pytest.mark.parametrize(
    ("stock", "more"),
    [
        (
            "Cada criatura en un cono de 4,5 m debe hacer una tirada de salvación de Constitución "
            "CD 13; sufrirá 7 (2d6) de daño de veneno si la falla, o la mitad si la supera.",
            "El cieno apaga las llamas.",
        ),
        (
            "Chaque créature dans un cône de 4,50 m doit effectuer un jet de sauvegarde de "
            "Constitution DD 13, subissant 7 (2d6) dégâts de poison en cas d'échec, ou la moitié "
            "de ces dégâts en cas de réussite.",
            "La vase éteint les flammes.",
        ),
        (
            "Jede Kreatur in einem Kegel von 4,5 m muss einen Konstitutionsrettungswurf gegen SG "
            "13 ablegen. Bei einem Misserfolg erleidet sie 7 (2W6) Giftschaden, bei einem Erfolg "
            "halb so viel Schaden.",
            "Der Schlamm löscht Flammen.",
        ),
    ],
)
def test_an_area_does_not_repeat_its_figures_as_text(stock, more):
    figures = {"save": "con", "dc": 13, "area": "{ft 15} cone", "damage": "2d6 poison"}
    assert with_action(stock).data["areas"] == [{"name": "Strike", **figures}]
    assert with_action(f"{stock} {more}").data["areas"][0]["text"] == more
