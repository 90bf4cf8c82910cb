"""In a language whose every letter is ø, any English that is printed stands out."""

import html
import re
import unicodedata
from pathlib import Path

import pikepdf
import pytest
import yaml
from babel.messages.pofile import write_po

from generator.bestiary.bestiary import BESTIARIES
from generator.render.engine.printer import Printer
from generator.resources import EXAMPLES, OPEN_GAME_LICENSE
from generator.schema import languages
from scripts.catalogues import sources
from tests.languages.armies import BATTLE

KEPT = r"\{\{?ft [\d/]+\}?\}|\{[^{}]*\}|\$\w+|</?\w+>"
# What these keys hold names something built in, and so is not the user's own text.
BUILT_IN = {
    "base", "mount", "weapons", "spells", "ancestry", "rank", "system", "extends", "feats", "size",
    "drop", "edge", "save", "damage", "plus", "options", "emblem", "figure", "disguise", "deploy",
    "resistances", "immunities", "condition_immunities", "vulnerabilities", "recharge", "senses",
    "kind",
}  # fmt: skip
NAMED_BY_THE_USER = {"traits", "actions", "bonus_actions", "reactions", "rules", "credits", "ranks"}
PROPER_NAMES = [
    "Alegreya Sans", "Juan Pablo del Peral", "Cinzel", "Natanael Gama", "Crimson Text",
    "Sebastian Kosch", "Muster", "ISBN",
]  # fmt: skip
# It is filed under German, so Babel words its lists in that.
OF_LISTS = ["und", "oder"]
ARMIES = sorted(path for path in EXAMPLES.iterdir() if path.name != "zine")


def made_up(text):
    def letter(found):
        return found[0] if len(found[0]) > 1 else "Ø" if found[0].isupper() else "ø"

    return re.sub(f"{KEPT}|[A-Za-z]", letter, text)


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    (folder / "de").mkdir()
    for name, catalog in sources().items():
        for entry in catalog:
            if entry.id and not (entry.context or "").startswith("setting"):
                forms = tuple(map(made_up, languages.forms(entry.id)))
                entry.string = forms if entry.pluralizable else forms[0]
        with (folder / "de" / name).open("wb") as file:
            write_po(file, catalog)
    return folder


@pytest.fixture
def english_in(muster, catalogues, monkeypatch, tmp_path):
    """Runs a command in the made-up language, and gives the texts with English that is not in
    these files of the user's.
    """
    laid_out, lay_out = [], Printer.lay_out

    def recording(printer, markup, *more, **options):
        laid_out.append(markup)
        return lay_out(printer, markup, *more, **options)

    def run(command, path, *flags):
        out = tmp_path / "out"
        muster(command, path, *flags, "-o", out, "--language", "de")
        texts = [text for markup in laid_out for text in texts_of(markup)]
        texts += (text for pdf in out.glob("*.pdf") for text in labels_of(pdf))
        for brew in out.glob("*.md"):
            texts += re.sub(r"\{\{\S+|\\\w+", "", html.unescape(brew.read_text())).splitlines()
        assert any("øø" in text for text in texts)
        own = own_text(path if path.is_dir() else path.parent if path.suffix == ".md" else path)
        return sorted({text for text in texts if has_english(text, own)})

    monkeypatch.setenv("MUSTER_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(Printer, "lay_out", recording)
    monkeypatch.setattr(languages, "CATALOGUES", catalogues)
    forget_languages()
    yield run
    forget_languages()


def forget_languages():
    languages.catalogues_of.cache_clear()
    languages.translations_of.cache_clear()


def texts_of(markup):
    markup = re.sub(r"<style>.*?</style>", "", markup, flags=re.S)
    described = re.findall(r'(?:alt|data-label|data-running)="([^"]*)"', markup)
    return [html.unescape(text) for text in (*re.split(r"<[^>]*>", markup), *described)]


def labels_of(path):
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return [str(pdf.docinfo.Title), *(item.title for item in outline.root)]


def plain(text):
    return " ".join(re.findall(r"[a-zø]+", unicodedata.normalize("NFKC", text).lower()))


def own_text(path):
    """Longest first, each cut at its marks."""
    found = [*PROPER_NAMES, *OF_LISTS, path.stem, *OPEN_GAME_LICENSE.read_text().splitlines()]
    for file in path.rglob("*") if path.is_dir() else [path]:
        if file.suffix == ".yaml":
            found += strings_in(yaml.safe_load(file.read_text()))
        elif file.suffix == ".md":
            # Markup and drop caps cut prose anywhere.
            words = plain(re.sub(r"(?m)^::\w+", "", file.read_text())).split()
            found += (*words, *(word[1:] for word in words))
    pieces = (plain(piece) for text in found for piece in re.split(r"\{.*?\}|\n", text))
    return sorted(set(filter(None, pieces)), key=len, reverse=True)


def strings_in(value, key=None):
    if isinstance(value, dict):
        yield from map(str, value if key in NAMED_BY_THE_USER else ())
        for name, inner in value.items():
            yield from () if name in BUILT_IN else strings_in(inner, name)
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item, key)
    elif isinstance(value, str):
        yield value


def has_english(text, own):
    text = f" {plain(text)} "
    for piece in own if re.search("[a-z]{2}", text) else ():
        while f" {piece} " in text:
            text = text.replace(f" {piece} ", " ")
    return bool(re.search("[a-z]{2}", text))


def test_english_is_found_beside_the_users_own_text():
    assert has_english("Øøø 5 ft, City Watch", ["city watch"])
    assert not has_english("Øøø 5 øø, City Watch B", ["city watch"])


@pytest.mark.slow
@pytest.mark.parametrize("path", ARMIES, ids=lambda path: path.stem)
def test_every_example(english_in, path):
    assert english_in("build", path, "--rules-card", "--credits-card") == []


@pytest.mark.slow
@pytest.mark.parametrize("target", ["tuckbox", "homebrewery", "tokens"])
def test_exports(english_in, target):
    assert english_in("export", EXAMPLES / "field-army.yaml", "--to", target) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        ("zine/zine.md",),
        ("siege", "--secrets", "--separate-cover"),
        ("house",),
    ],
    ids=lambda arguments: Path(arguments[0]).stem,
)
def test_books(english_in, arguments):
    assert english_in("zine", EXAMPLES / arguments[0], *arguments[1:]) == []


@pytest.mark.slow
@pytest.mark.parametrize("edition", BESTIARIES)
@pytest.mark.parametrize("how", ["solo: true", "system: swarm", "system: column"])
def test_every_base(english_in, army, edition, how):
    bases = BESTIARIES[edition].creatures
    if "swarm" in how:
        small = (base for base in bases if base.size not in ("Huge", "Gargantuan"))
        bases = [base for base in small if "swarm" not in base.type]
    units = [{"base": base.name, "multiattack": True} | yaml.safe_load(how) for base in bases]
    path = army(yaml.safe_dump({"edition": edition, "units": units}))
    command = ("build", "--make", "cards") if "solo" in how else ("export", "--to", "homebrewery")
    assert english_in(command[0], path, *command[1:]) == []


def test_a_small_battle(english_in, army):
    path = army("""
        factions: [{name: Zyx}, {name: Qwv}]
        leaders: [{name: Xxq, base: mage, ancestry: elf, mount: pony, feats: [charge leader]}]
        units:
          - {base: guard, faction: Zyx, leader: Xxq, rank: veteran, copies: 2, arrives: [1, 2]}
          - {base: goblin, faction: Qwv, secret: true, spells: [fire bolt, bless], weapons: [net]}
        cards: [{name: Zzq, kind: event}]
        battle: {players: [Zyx]}
    """)
    assert english_in("build", path, "--rules-card") == []


def test_a_pocket_book(english_in, army):
    assert english_in("zine", army("title: Zyx\nunits: [{base: guard}]"), "--size", "mini") == []


@pytest.mark.slow
def test_a_verdict_that_comes_from_the_cache(english_in, muster, army):
    path = army(BATTLE)
    assert "chiefly with Fire Breath" in " ".join(muster("odds", path).stdout.split())
    assert english_in("build", path, "--make", "battle") == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "job", [("zine",), ("export", "--to", "tuckbox"), ("build", "--backs", "shared")]
)
def test_a_battle_with_no_name(english_in, army, job):
    assert english_in(job[0], army("{units: [{base: orc}], battle: {rounds: 2}}"), *job[1:]) == []
