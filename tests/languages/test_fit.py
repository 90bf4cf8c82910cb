"""Longer words must fit where the English ones do."""

import html
import re
from itertools import pairwise

import pytest
import yaml
from weasyprint.formatting_structure import boxes

from generator.bestiary.bestiary import BESTIARIES
from generator.render.engine.printer import Printer
from generator.schema.languages import ENGLISH, LANGUAGES
from tests.languages.armies import BATTLE
from tests.pdfs import page_texts

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
PIXEL = 1


@pytest.fixture
def misfits(muster, monkeypatch, tmp_path):
    """Runs a command, and gives the words that leave their box or are cut in two."""
    found, lay_out = set(), Printer.lay_out

    def recording(printer, markup, *more, **options):
        document = lay_out(printer, markup, *more, **options)
        words = set(re.findall(r"\w+", html.unescape(re.sub(r"<[^>]*>", " ", markup)).lower()))
        for page in document.pages:
            found.update(misfits_in(page._page_box, words))
        return document

    def run(*arguments):
        muster(*arguments, "-o", tmp_path / "out")
        return sorted(found)

    monkeypatch.setattr(Printer, "lay_out", recording)
    monkeypatch.setenv("MUSTER_CACHE_DIR", str(tmp_path / "cache"))
    return run


def misfits_in(page, words):
    for box in page.descendants(placeholders=True):
        lines = [c for c in getattr(box, "children", ()) if isinstance(c, boxes.LineBox)]
        texts = [text_of(line) for line in lines]
        for line, text in zip(lines, texts, strict=True):
            if re.search(r"[^\W\d]{2}", text) and line.width > box.border_width() + PIXEL:
                yield text
        for above, below in pairwise(texts):
            end, start = re.search(r"\w*$", above)[0], re.match(r"\w*", below)[0]
            if end and start and end.lower() not in words and is_part(end + start, words):
                yield f"{end}/{start}"


def is_part(letters, words):
    return any(letters.lower() in word for word in words)


def text_of(line):
    return "".join(box.text for box in line.descendants() if isinstance(box, boxes.TextBox))


def test_a_word_that_is_too_long_is_found(misfits, army):
    path = army(f"units: [{{base: guard, name: {'Xq' * 50}}}]")
    assert misfits("build", path, "--make", "reference")


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("system", "card"), [("swarm", "poker"), ("column", "tarot")])
def test_labels_stay_in_their_boxes(misfits, army, language, system, card):
    path = army(f"system: {system}\n{BATTLE}")
    flags = ("--language", language, "--card", card, "--paper", "a4", "--rules-card")
    assert misfits("build", path, *flags) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_rules_of_each_system_take_one_sheet(build, language):
    text = "{options: [flanking, map_edge], units: [{base: guard}, {base: orc, system: column}]}"
    pages = page_texts(build(text, "--language", language, "--make", "reference") / "reference.pdf")
    assert "dmdave.com" in pages[0] and "3wisedms.com" in pages[1]


@pytest.mark.slow
@pytest.mark.parametrize("language", TRANSLATED)
def test_labels_fit_a_book_and_a_box(misfits, army, language):
    path = army(BATTLE)
    misfits("export", path, "--to", "tuckbox", "--card", "poker", "--language", language)
    assert misfits("zine", path, "--secrets", "--language", language) == []


@pytest.mark.slow
def test_hardly_more_bases_run_overleaf_than_in_english(muster, army, tmp_path):
    """Every third base that can make a swarm unit."""
    small = (b for b in BESTIARIES[2014].creatures if b.size not in ("Huge", "Gargantuan"))
    units = [{"base": b.name, "name": b.name} for b in small if "swarm" not in b.type][::3]
    path = army(yaml.safe_dump({"units": units}))

    def share_overleaf(language):
        flags = ("--language", language, "--make", "cards", "--layout", "pages")
        muster("build", path, *flags, "-o", tmp_path / language)
        pages = page_texts(tmp_path / language / "cards.pdf")
        return sum(bool(re.search(r"→", text)) for text in pages[::2]) / len(units)

    shares = {language: share_overleaf(language) for language in LANGUAGES}
    assert 0 < max(shares.values()) <= shares[ENGLISH] + 0.1, shares
