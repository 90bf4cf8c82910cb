"""What would make a printer's deck come out wrong."""

from collections.abc import Sequence

from generator.press.preflight import PASSABLE_DPI
from generator.render.cards.deck import Deck
from generator.render.engine.tasks import Rendered


def is_blurred(deck: Deck, faces: Sequence[Rendered]) -> bool:
    """Judged from the user's own pixels, which a finished file may have multiplied."""
    return any(use.dpi < PASSABLE_DPI for use in deck.coarse_pictures(faces))
