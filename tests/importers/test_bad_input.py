"""Limits, and input that is broken or mangled: a refusal, never a traceback."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.schema import limits
from generator.schema.problems import MusterError
from tests.importers.blocks import BITE, MONSTERS, SAMPLES, block, entries, one, read, record

RECORDS = [json.loads(p.read_bytes()) for p in SAMPLES if p.suffix in (".json", ".monster")]
ODD_VALUES = [None, True, -1, 10**30, 1.5, "", "²", "x" * 300, "0d0", [], [[None]], {"a": {}}]


@pytest.mark.parametrize(
    "text",
    [
        "[" * 51 + "]" * 51,
        '{"a":' * 5000 + "1" + "}" * 5000,
        "type: npc\na: " + "[" * 51 + "]" * 51,
        "> " * 51 + block(),
    ],
    ids=["json", "deep json", "yaml", "quotes"],
)
def test_nesting_past_the_limit_is_refused(text):
    with pytest.raises(MusterError, match="past the limit of 50 deep"):
        read(text)


@pytest.mark.parametrize(
    "fields",
    [
        {"hit_dice": "1001d6"},
        {"actions": entries(("Bite", BITE.replace("1d6", "1d1001")))},
        {"special_abilities": entries(("Aura", "A creature takes 99999999d6 fire damage."))},
    ],
)
def test_dice_past_the_limit_fail_that_creature_alone(fields):
    found = read([record(**fields), record(name="Siltling")])
    assert [creature.spec.name for creature in found.creatures] == ["Siltling"]
    assert "Cannot import Mudling" in found.failures[0].message
    assert "past the limit" in found.failures[0].message


def test_copies_cannot_expand_without_bound(monkeypatch):
    monkeypatch.setattr(limits, "ALIAS_GROWTH", 1000)
    copies = [{"name": f"Copy {n}", "_copy": {"name": "Mudling"}} for n in range(20)]
    found = read([record(actions=entries(("Bite", BITE))), *copies])
    assert "expand past the limit" in found.failures[-1].message


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"armor_class": None}, "It has no Armor Class"),
        ({"armor_class": 99}, "99 is out of range"),
        ({"hit_points": 0}, "Hit points run from 1"),
        ({"name": ""}, "Cannot import monster 1. It has no name"),
    ],
)
def test_a_creature_needs_a_name_an_ac_and_hit_points(fields, reason):
    (failure,) = read(record(**fields)).failures
    assert reason in failure.message


def test_json_as_people_pass_it_around():
    expected = one(record()).data
    assert one(f"```json\n{json.dumps(record())}\n```\n").data == expected
    assert one(record(armor_class=12.0, hit_points=9.0)).data == expected
    assert one(record(name="\x1b[32mMudling\x1b[0m\ud800")).data == expected


def test_a_5etools_entry_that_is_no_text_is_passed_over():
    lancer = json.loads((MONSTERS / "5etools.json").read_bytes())
    odd = {"name": "Odd", "entries": [True, "It is odd."]}
    assert one(lancer | {"trait": [odd]}).data["traits"] == {"Odd": "It is odd."}


def test_a_lookalike_letter_garbles_the_table_of_abilities():
    text = (MONSTERS / "text-2024.txt").read_text(encoding="utf-8").replace("Wis", "Wıs")
    assert "garbled" in read(text).failures[0].message


def mangled(value, draw):
    """The value, with an odd one in place of some part of it."""
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 3)) == 3:
        return draw(st.sampled_from(ODD_VALUES))
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy[key] = mangled(value[key], draw)
    return copy


@settings(max_examples=150)
@given(st.sampled_from(RECORDS), st.data())
def test_a_mangled_record_is_read_or_refused(source, data):
    with suppress(MusterError):
        found = read(json.dumps(mangled(source, data.draw)))
        assert found.creatures or found.failures


def test_brackets_in_text_are_not_nesting():
    text = 'It says "' + "{" * 60 + "\\"
    assert one(record(desc=text, languages=text)).data["languages"] == text
