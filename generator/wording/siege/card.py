"""A siege weapon's hit points, on its card and in the roster."""

from generator.messages import (
    Message,
    phrase,
)
from generator.rules.core.parts import Band
from generator.rules.core.statblock import StatBlock

SPEED = None


def band_labels(band: Band, block: StatBlock) -> tuple[Message, Message]:
    return (phrase("destroyed at 0"),) * 2
