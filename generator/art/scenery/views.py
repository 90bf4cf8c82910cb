"""The place that a name suggests, and the picture for a card with no figure."""

import re

from generator.art.paint.arms import pick
from generator.bestiary.figures import Ground

# A piece of scenery and the ground that it stands on. With neither, a host is drawn up.
View = tuple[str | None, Ground | None]

_WORDS: dict[View, str] = {
    ("pine", "forest"): "forest wood woods woodland grove thicket ambush",
    ("dead-tree", "swamp"): "swamp marsh bog fen mire mud moor",
    ("tower", "hills"): "hill ridge pass mountain height cliff tower beacon",
    ("castle", "hills"): "castle keep gate wall fort fortress citadel siege town city",
    ("arch", "ruins"): "ruin rubble bridge arch temple",
    ("chapel", "graves"): "grave graveyard barrow tomb crypt chapel church shrine dead",
    ("ship", "shore"): "sea ocean shore coast beach harbor harbour ship tide",
    ("reeds", "river"): "river riverbank ford stream brook creek lake pond flood",
    ("pyramid", "desert"): "desert sand dune sandstorm",
    ("pine", "snow"): "snow ice winter blizzard frost",
    ("volcano", "fire"): "fire lava volcano blaze wildfire eruption",
    ("spire", "cave"): "cave cavern mine tunnel",
    ("tents", "field"): "camp baggage supply supplies truce parley",
    ("windmill", "field"): "mill farm field village harvest",
}
_BY_WORD = {word: view for view, words in _WORDS.items() for word in words.split()}
_BY_KIND: dict[str, tuple[View, ...]] = {
    "order": ((None, None),),
    "terrain": (("oak", "field"), ("pine", "hills"), ("arch", "ruins")),
    "objective": (("castle", "hills"), ("tower", "field")),
}
_OF_ANY_OTHER: tuple[View, ...] = ((None, None), ("tents", "hills"), ("dead-tree", "field"))


def view_for(name: str, kind: str) -> View:
    kind = kind.lower().removesuffix("s")
    named = None if kind == "order" else _view_named(name)
    return named or pick(name, "view", _BY_KIND.get(kind, _OF_ANY_OTHER))


def ground_named(name: str) -> Ground | None:
    """The Winter Pack stands in snow. Open country is no place in particular."""
    _, ground = _view_named(name) or (None, None)
    return None if ground in ("field", "hills") else ground


def _view_named(name: str) -> View | None:
    words = re.findall(r"\w+", name.lower())
    named = (_BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")) for word in words[::-1])
    return next(filter(None, named), None)
