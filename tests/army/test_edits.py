"""Edits to a file's text."""

from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.army.edits.document import Document
from generator.army.edits.references import redirected
from generator.army.edits.values import as_text, value_at, with_value
from generator.schema.problems import MusterError


def document(text):
    return Document(Path("army.yaml"), dedent(text).removeprefix("\n"))


def edited(text, path, value):
    before = document(text)
    return before.holding(with_value(before.data, path, as_text(value))).text


@pytest.mark.parametrize(
    ("text", "path", "value", "result"),
    [
        ("a:   1   # one\nb: 2", ["a"], 3, "a:   3   # one\nb: 2"),
        ("a: 1  # one\n# end\n", ["b"], "x, y", "a: 1  # one\nb: x, y\n# end\n"),
        ("a: {b: 1,  c: 2}\n", ["a", "d"], "x, y", 'a: {b: 1,  c: 2, d: "x, y"}\n'),
        ("a: {b: 1, c: 2}\n", ["a", "b"], None, "a: {c: 2}\n"),
        ("a: {b: 1, c: 2}\n", ["a", "c"], None, "a: {b: 1}\n"),
        ("a: [1,\n  # two\n  2, 3]\n", ["a", 1], None, "a: [1,\n  # two\n    3]\n"),
        ("- a: 1\n  b: 2\n", [0, "a"], None, "- b: 2\n"),
        ("- a: 1\n  # why\n  b: 2\n", [0, "b"], None, "- a: 1\n  # why\n"),
        ("u:\n- a\n- b\n", ["u", 0], {"c": 1}, "u:\n- {c: 1}\n- b\n"),
        ("u:\n- a\n- b\nv: 1\n", ["u", 2], "c", "u:\n- a\n- b\n- c\nv: 1\n"),
        ("u: [a: 1]\n", ["u", 0, "b"], 2, "u: [{a: 1, b: 2}]\n"),
        ("Colour: red\n", ["color"], "#123456", 'Colour: "#123456"\n'),
        ("a:  # none\nb: 1\n", ["a"], [1], "a: [1]  # none\nb: 1\n"),
        ("a: >-\n  x\n  y\n\nb: 1\n", ["a"], "z", "a: z\n\nb: 1\n"),
        ("a: é𝄞\r\nb: 1\r\n", ["c", "d"], "e\nf", 'a: é𝄞\r\nb: 1\r\nc: {d: "e\\nf"}\r\n'),
        ("\ufeffa: 1\n", ["a"], "null", "\ufeffa: 'null'\n"),
        ("# top", ["units", 0], {"base": "orc"}, "# top\nunits:\n  - base: orc\n"),
        ("u:\n  # note\n  - a\nv: 1\n", ["u", 0], None, "# note\nv: 1\n"),
        ("u:\n  - a: 1\n    # b: 2\n", ["u", 1], {"c": 1}, "u:\n  - a: 1\n    # b: 2\n  - c: 1\n"),
        ("a:\n\u00a0\u00a0b: “x”\n", ["a", "c"], 1, "a:\n\u00a0\u00a0b: “x”\n  c: 1\n"),
    ],
)
def test_only_what_differs_is_written(text, path, value, result):
    before = Document(Path("army.yaml"), text)
    assert before.holding(with_value(before.data, path, as_text(value))).text == result


def test_an_item_moves_with_its_comments():
    before = document("u:\n  # A\n  - a: 1 # one\n    # b: 2\n\n  - {c: 3}\n")
    after = before.holding({"u": before.data["u"][::-1]})
    assert after.text == "u:\n  - {c: 3}\n\n  # A\n  - a: 1 # one\n    # b: 2\n"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("# top\n- orc # one\n", "# top\nunits:\n- orc # one\n"),
        (
            "base: orc # one\ntitle: T\n# two\ncopies: 2\n",
            "title: T\n# two\nunits:\n  - base: orc # one\n    copies: 2\n",
        ),
    ],
)
def test_a_file_of_units_alone_makes_room_for_more(text, result):
    assert document(text).with_sections().text == result


def test_what_an_anchor_shares_is_left_alone():
    text = "units:\n  - &g {base: guard}\n  - {<<: *g, name: B}\n  - &unused {base: orc}\n"
    fixed = [document(text).why_fixed(path) for _, path in document(text).entries()]
    assert ["&g" in str(reason) for reason in fixed] == [True, True, False]
    assert edited(text, ["units", 2, "copies"], 2) == text.replace("orc}", "orc, copies: 2}")
    with pytest.raises(MusterError, match="nothing was saved"):
        edited(text, ["units", 0, "base"], "orc")


def test_references_follow_a_name():
    data = document("""
        creatures: [{name: Orc, base: orc}]
        units: [orc, {base: Orc, faction: red, traits: {Faction: Red}, figure: {mount: orc}}]
        battle: {players: "Red, Blue", name: Red}
    """).data
    renamed = redirected(redirected(data, "creatures", "Orc", "Uruk"), "factions", "Red", "Pink")
    assert renamed == {
        "creatures": [{"name": "Orc", "base": "orc"}],
        "units": [{"base": "Uruk"}, data["units"][1] | {"base": "Uruk", "faction": "Pink"}],
        "battle": {"players": "Pink, Blue", "name": "Red"},
    }
    deleted = redirected(data, "factions", "Red", None)
    assert (deleted["battle"]["players"], "faction" in deleted["units"][1]) == ("Blue", False)


@settings(max_examples=150)
@given(
    st.text(st.sampled_from("a1 .,:#-?'\"“”‘’[]{}&*!|>%@`\\\n\t~é\x85"), min_size=1), st.booleans()
)
def test_any_text_reads_back_as_typed(text, in_braces):
    before = "a: {b: 1}\n" if in_braces else "a:\n  b: 1\n"
    assert value_at(document(edited(before, ["a", "b"], text)).data, ["a", "b"]) == text


def test_a_copy_that_an_event_names_follows_its_units_name():
    def battle(name):
        events = {"3": [f"{name} B comes."], "4": f"Orcs howl at {name} A."}
        return {"battle": {"name": "Orcs B", "objective": f"Slay {name} C", "events": events}}

    assert redirected(battle("Orcs"), "units", "Orcs", "Reavers") == battle("Reavers")
    assert redirected(battle("Orcs"), "units", "Orcs", None) == battle("Orcs")
