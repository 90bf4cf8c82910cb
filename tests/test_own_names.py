"""The user's names print as they were typed."""

from dataclasses import replace

import pytest

from generator.rules.systems import DEFAULT_SYSTEM
from generator.wording.house_rules import rules_title
from generator.wording.locale import Locale
from tests.pdfs import text_of


def test_a_creatures_name_keeps_its_capitals_within_a_line(build):
    out = build(
        """
        system: column
        creatures: [{name: McRae Knight, base: knight}, {name: Shadowfax, base: warhorse}]
        leaders:
          - {name: Ida, base: McRae Knight, mount: Shadowfax}
          - {name: Bo, base: knight, mount: warhorse}
        units: [{name: Van, base: McRae Knight}]
        """,
        "--make",
        "reference",
    )
    text = text_of(out / "reference.pdf")
    assert "Leader (McRae Knight) on Shadowfax" in text and "Leader (knight) on warhorse" in text
    assert "mcrae" not in text


@pytest.mark.parametrize(
    ("typed", "name", "heading"),
    [
        ("McRae's WAR", "McRae's WAR", "McRae's WAR Rules"),
        ("king's rules", "King's Rules", "King's Rules"),
    ],
)
def test_a_house_systems_name_is_the_same_all_through_a_book(
    muster, army, tmp_path, typed, name, heading
):
    path = army(f"""
        systems: [{{name: {typed}, extends: swarm, ranks: {{queen's own: {{to_hit: 1}}}}}}]
        units: [{{base: cat, system: {typed}, rank: queen's own}}]
    """)
    muster("zine", path, "-o", tmp_path / "out")
    text = text_of(tmp_path / "out/screen.pdf")
    assert heading in text and f"{name} is a house variant" in text and "Queen's Own rank" in text
    assert "Rules Rules" not in text and "Mcrae" not in text


@pytest.mark.parametrize(
    ("language", "name"), [("fr", "Règles du samedi"), ("de", "Hausregeln"), ("es", "Mis Reglas")]
)
def test_a_system_that_calls_itself_rules_is_not_called_so_twice(language, name):
    assert rules_title(replace(DEFAULT_SYSTEM, name=name), Locale(language=language)) == name
