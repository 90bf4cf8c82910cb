"""`muster emblems`."""

import pytest

from generator.bestiary.emblems import ALIASES, code_point, emblem_names
from tests.pdfs import page_sizes, squeezed, text_of


def test_every_emblem_is_there_with_its_name(muster, tmp_path):
    muster("emblems", "-o", tmp_path)
    text = squeezed(text_of(tmp_path / "emblems.pdf"))
    glyphs = [chr(code_point(name)) for name in emblem_names()]
    assert [letter for letter in text if letter in glyphs] == glyphs
    words = text.translate(dict.fromkeys(map(ord, glyphs)))
    assert [name for name in (*emblem_names(), *ALIASES) if name not in words] == []


def test_a_query_matches_names_and_aliases(muster, tmp_path):
    muster("emblems", "BULL", "-o", tmp_path, "--paper", "a4")
    text = text_of(tmp_path / "emblems.pdf")
    assert ("taurus" in text, "bullets" in text, "tower" in text) == (True, True, False)
    assert page_sizes(tmp_path / "emblems.pdf") == [pytest.approx((595.3, 841.9), abs=0.1)]


def test_no_match_gets_a_suggestion(muster, tmp_path):
    assert "Did you mean 'tower'?" in muster("emblems", "towr", "-o", tmp_path, status=1).stderr
    assert not list(tmp_path.iterdir())
