"""Text and emblems stay readable whatever a faction's color."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from generator.art.heraldry.shield import tinctures
from generator.art.paint.arms import Arms
from generator.art.paint.colors import palette
from generator.colors import contrast

colors = st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}")


def test_contrast_matches_known_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)
    assert contrast("#27508a", "#27508A") == 1


@settings(derandomize=True, deadline=None, max_examples=150)
@given(colors)
@example("#ffffff")
@example("#000000")
@example("#FFF3A0")
@example("#00ff00")
def test_text_and_emblems_are_readable(color):
    chosen = palette(color)
    assert chosen.main == color
    for panel in (chosen.dark, chosen.deep):
        assert min(contrast(panel, chosen.paper), contrast(panel, chosen.metal)) >= 4.5
    assert min(contrast(chosen.accent, chosen.paper), contrast(chosen.accent, chosen.tint)) >= 4.5
    assert contrast(chosen.deep, "#ffffff") > contrast(chosen.dark, "#ffffff")
    shield = tinctures(Arms("Watch", color, "tower"))
    assert min(contrast(shield.emblem, shield.field), contrast(shield.emblem, shield.division)) >= 3


@pytest.mark.parametrize("yellow", ["#ffff00", "#fff3a0", "#e8c820"])
def test_yellow_is_set_on_black_and_not_on_brown(yellow):
    colors = palette(yellow)
    channels = bytes.fromhex(colors.dark[1:])
    assert colors.metal == yellow and max(channels) - min(channels) < 10


def test_gold_darkens_to_bronze_not_olive():
    red, green, blue = bytes.fromhex(palette("#b8901f").dark[1:])
    assert red > green * 1.4 > blue * 2
