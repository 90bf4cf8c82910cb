"""Marks in the user's text are written out, and other braces are warned of."""

import pytest

from tests.pdfs import text_of


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("{15 cm}", "such as {ft 30}, or"),
        ("{30 ft}", "such as {ft 30}, or"),
        ("{daño 2d6}", "such as {damage 2d6} or {dice 2d6}, or"),
        ("{damage lots}", "{dc 13}"),
        ("{15 cm} and {daño 2d6}", "are not marks"),
    ],
)
@pytest.mark.parametrize(
    "entry",
    [
        'leaders: [{name: Ida, level: 1, traits: {Far: "Sees %s."}}]',
        'cards: [{name: Fog, text: "Lies %s deep."}]',
        'battle: {events: {2: ["Rain.", "Falls %s."]}}',
    ],
)
def test_an_unknown_mark_gets_one_warning_with_its_line(muster, army, entry, typed, advice):
    said = muster("check", army(f"units: [cat]\n{entry % typed}")).stderr
    [line] = [line for line in said.splitlines() if "braces" in line]
    assert f"army.yaml:2: warning: {typed}" in line and advice in line


def test_every_known_mark_is_written_out_in_flavor_and_house_rules(muster, army, tmp_path):
    marks = "{ft 30} {9 m} {SG 12} {2d6} {damage 2d6 fire}"
    path = army(f"""
        systems: [{{name: Ours, extends: column, rules: {{Far: "Rule {marks}"}}}}]
        units: [{{base: cat, system: Ours, flavor: "Flavor {marks}"}}]
    """)
    assert "braces" not in muster("build", path, "-o", tmp_path, "--rules-card").stderr
    muster("zine", path, "-o", tmp_path / "book")
    for name in ("cards.pdf", "book/screen.pdf"):
        text = text_of(tmp_path / name)
        assert 'Flavor 6" 6" DC 12 2d6 7 (2d6) fire' in text and "{" not in text


@pytest.mark.parametrize(
    ("settings", "distance"),
    [("title: Z", "30 ft"), ("language: de", "9 m"), ("armies: army.yaml", '6"')],
)
def test_a_zines_prose_takes_marks_as_its_army_does(muster, army, tmp_path, settings, distance):
    army("{base: cat, system: column}")
    prose = "# At {ft 30}\n\nGo {ft 30}.^[Or {ft 30}.] Type `{dc 9}`.\nNot {15 cm}.\n\n{ft 30}\n"
    said = muster("zine", army(f"---\n{settings}\n---\n{prose}", "z.md"), "-o", tmp_path).stderr
    text = text_of(tmp_path / "screen.pdf")
    assert all(f"{word} {distance}" in text for word in ("At", "Go", "Or", "{15 cm}."))
    assert "{ft" not in text and "{dc 9}" in text
    assert said.count("not a mark") == 1 and "z.md:7: warning: {15 cm} is not a mark" in said
