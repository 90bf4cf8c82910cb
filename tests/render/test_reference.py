import re

import pytest
from PIL import Image

from tests.pdfs import letters_by_page, page_images, page_sizes, page_texts, text_of

BOTH = """
options: [flanking, map_edge]
units: [{base: guard, copies: 6}, {base: knight, system: column}]
"""


@pytest.mark.parametrize("theme", ["banner", "parchment", "ink"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_each_systems_rules_fill_one_page(build, theme, paper):
    pdf = (
        build(BOTH, "--theme", theme, "--paper", paper, "--metric", "--make", "reference")
        / "reference.pdf"
    )
    swarm, column, roster, *_ = page_texts(pdf)
    assert all(word in swarm for word in ("Turn order", "Flanking", "Map edge", "dmdave.com"))
    assert all(word in column for word in ("Turn order", "DC 20", "58%", "3wisedms.com"))
    assert (roster.count("55–1 morale DC 10"), roster.count("208–157")) >= (6, 1)
    for (width, height), letters in zip(page_sizes(pdf), letters_by_page(pdf), strict=True):
        assert all(x.left >= 18 and x.right <= width - 18 for x in letters)
        assert all(x.bottom >= 18 and x.top <= height - 18 for x in letters)


def test_only_the_rules_in_use_are_printed_and_credited(build):
    text = text_of(build("base: guard") / "reference.pdf")
    assert not any(word in text for word in ("Flanking", "Map edge", "Column rules", "3 Wise DMs"))
    assert all(word in text for word in ("DMDave", "System Reference Document 5.1"))


def test_a_stat_block_taller_than_a_page_loses_nothing(build):
    actions = "".join(f"\n  Deed {n}: {'and so on ' * 30}mark{n}." for n in range(30))
    text = text_of(build(f"base: guard\nactions:{actions}") / "reference.pdf")
    assert re.findall(r"mark(\d+)", text) == list(map(str, range(30)))


def test_an_army_of_one_leader(build):
    text = text_of(build("leaders: [{name: Old Wolf, level: 5}]") / "reference.pdf")
    assert "up to 3 units" in text


def test_a_stat_block_shows_its_own_figure_or_the_users_picture(build, tmp_path):
    Image.new("RGB", (900, 900), "magenta").save(tmp_path / "mine.png")

    def roundel(unit):
        folder = build(f"units: [{{name: Pack, emblem: tower, {unit}}}]", "--make", "reference")
        [letters], [page] = (
            read(folder / "reference.pdf")[-1:] for read in (letters_by_page, page_images)
        )
        top = page.height - round(max(x.top for x in letters if x.size == 13.5))
        return page.convert("RGB").crop((252, top + 10, 280, top + 38))

    assert roundel("base: wolf, art: mine.png").getcolors() == [(28 * 28, (255, 0, 255))]
    wolf, crab = roundel("base: wolf"), roundel("base: crab")
    assert wolf.tobytes() != crab.tobytes()
    assert len(wolf.getcolors(999)) > 50
