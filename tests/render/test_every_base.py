"""Every built-in base, on both common sizes of card."""

import json
import re
from dataclasses import replace

import pytest

from generator import army_json, load_army
from generator.bestiary.creatures import all_creatures
from generator.jobs.build import cards_pdf
from generator.jobs.task_runner import TaskRunner
from generator.render.cards.deck import Deck, army_copies, wording_for
from generator.render.theme import load_theme
from generator.schema.sizes import BLEED, CARDS
from tests.pdfs import letters_by_page, squeezed
from tests.units import texts

pytestmark = pytest.mark.slow

PARTS = 6


def can_swarm(creature):
    return creature.size not in ("Huge", "Gargantuan") and "swarm" not in creature.type


# The wordier system goes on the smaller card. All four pairings would double the suite's time.
@pytest.mark.parametrize(("card", "system"), [("poker", "swarm"), ("tarot", "column")])
@pytest.mark.parametrize("part", range(PARTS))
def test_every_base_fits_with_all_its_text(army, card, system, part):
    units = [
        {"base": base.name, "system": system if can_swarm(base) else "column", "faction": "A"}
        for base in all_creatures()[part::PARTS]
    ]
    loaded = load_army(army(json.dumps({"factions": ["A"], "units": units})))
    size, theme = CARDS[card], load_theme("banner")
    settings = replace(loaded.print_settings, card=size, layout="pages")
    wording = wording_for(settings, theme)
    deck = Deck(army_copies(loaded, wording), wording.card, theme)
    with TaskRunner(None, parallel=False) as runner:
        [faces] = runner.run(deck.tasks)
        pages = letters_by_page(cards_pdf(deck, faces, settings, "", runner))
    assert runner.warnings == []

    letters = [letter for page in pages for letter in page]
    assert min(letter.size for letter in letters) >= 6
    assert all(x.left >= BLEED and x.right <= size.width - BLEED for x in letters)
    assert all(x.bottom >= BLEED and x.top <= size.height - BLEED for x in letters)

    readable = ["".join(x.text for x in page if x.size >= 7).replace("\x02", "-") for page in pages]
    sides = iter(readable)
    for unit, card_count in zip(army_json(loaded)["units"], cards_of(deck, faces), strict=True):
        printed = "".join(next(sides) for _ in range(2 * card_count))
        wanted = [*texts(unit).values(), *(a["on_hit"] or a["name"] for a in unit["attacks"])]
        for text in wanted:
            # A text that runs on to the next face has that face's heading in its midst.
            in_order = ".*?".join(map(re.escape, text.split()))
            assert squeezed(text) in printed or re.search(in_order, printed), (unit["name"], text)


def cards_of(deck, faces):
    names = [re.sub(r" \(\d+\)$", "", card.name) for card in deck.cards(faces)]
    return [names.count(copy.name) for copy in deck.copies]
