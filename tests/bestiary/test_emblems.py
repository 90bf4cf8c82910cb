"""Emblems are found by the names people type."""

import subprocess
import sys

import pytest

from generator.bestiary.emblems import ALIASES, code_point, emblem_names, find_emblem


def test_names_are_sorted_and_have_no_prefix():
    names = emblem_names()
    assert len(names) == 495
    assert list(names) == sorted(names)
    assert all(find_emblem(name) == name and not name.startswith("ra-") for name in names)


@pytest.mark.parametrize(
    "typed", ["Wolf Head", "WOLF_HEAD", " wolf - head ", "ra-wolf-head", "Wolf"]
)
def test_case_and_joining_do_not_matter(typed):
    assert find_emblem(typed) == "wolf-head"
    assert code_point(typed) == code_point("wolf-head")


@pytest.mark.parametrize("typed", ["", " ", "-", "wolfish", "../tower"])
def test_unknown_names_find_nothing(typed):
    assert find_emblem(typed) is None


def test_aliases_lead_to_emblems_and_hide_none():
    assert set(ALIASES.values()) <= set(emblem_names())
    assert not set(ALIASES) & set(emblem_names())


def test_everyday_words_find_an_emblem():
    words = "bow wolf horse dragon sword axe spear crown skull tower lion eagle sun moon star tree"
    assert [word for word in words.split() if find_emblem(word) is None] == []


def test_finding_an_emblem_loads_neither_tk_nor_the_font_reader():
    script = (
        "import sys; from generator.bestiary.emblems import find_emblem; find_emblem('bow');"
        "print([name for name in sys.modules if name.startswith(('tkinter', 'fontTools'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
