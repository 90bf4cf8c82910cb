"""Random edits to commented files lose nothing."""

from collections import Counter
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import MusterError, load_army
from generator.resources import TEMPLATES
from tests.studio.desk import Desk

UNTIDY = """\
\ufeff# The muster of the north
Title:   'The North'   # as typed
factions:
- {name: Reds, color: red}  # the raiders
- name: Blues
  # color: navy

creatures:
    - name: Hound   # our own
      base: wolf
leaders: [{name: Ida, level: 5}]
units:
    # The van
    - {name: Van, base: guard,
       faction: Reds}   # wraps

    - name: Pack
      base: Hound
      flavor: >-
        Folded
        text.
      leader: Ida  # she whistles
    - scout  # a bare word
battle:
  name: Ford
  players: [Blues]  # the party
# The end"""
STARTER = (TEMPLATES / "starter/army.yaml").read_text("utf-8")
FILES = [UNTIDY, UNTIDY.replace("\n", "\r\n"), STARTER]
SECTIONS = ("units", "leaders", "factions", "creatures")

TEXT = st.text("aé1 :#,'\"{}-", min_size=1, max_size=6)
NUMBER = st.integers(-1, 12) | st.none()
COMMON = {"name": TEXT, "emblem": st.sampled_from(["tower", "no such", None])}
VALUES = {
    "units": {
        "copies": NUMBER,
        "set.hp": NUMBER,
        "flavor": TEXT | st.none(),
        "traits.Grit": TEXT | st.none(),
        "weapons": st.lists(st.sampled_from(["pike", "sling"]), max_size=2),
        "faction": st.sampled_from(["Reds", "City Watch", None]),
    },
    "leaders": {"level": NUMBER, "saves.wis": NUMBER},
    "factions": {"color": st.sampled_from(["#123456", "teal", None])},
    "creatures": {"ac": NUMBER, "abilities.str": NUMBER},
}


def random_edit(desk, draw):
    """Returns the entry that it changed, or None for a new one."""
    entries = [entry for section in SECTIONS for entry in desk.entries(section)]
    action = draw(st.sampled_from(["set"] * 4 + ["add", "duplicate", "move", "delete"]))
    if action == "add":
        desk.add(units=[{"base": draw(st.sampled_from(["guard", "orc"]))}])
        return None
    entry = entries[draw(st.integers(0, len(entries) - 1))]
    if action == "set":
        keys, values = draw(st.sampled_from([*COMMON.items(), *VALUES[entry["section"]].items()]))
        desk.act(entry, "set", draw(values), keys.split("."))
    else:
        desk.act(entry, action, draw(st.integers(0, 3)))
    return None if action == "duplicate" else entry | {"action": action}


def lines_of_others(entries, text, changed):
    """Those that are no part of the changed entry, its section's key, or a mention of it."""
    lines = text.splitlines(keepends=True)
    if changed is None:
        # A section that is typed on one line takes a new entry in that line.
        return [line for line in lines if "[{" not in line]
    entry = next(
        e for e in entries if (e.section, e.number) == (changed["section"], changed["number"])
    )
    end = min((e.line for e in entries if e.line > entry.line), default=len(lines) + 1)
    names = (changed["name"].lower(), f"{entry.section}:", "[{")
    # The blank line that sets an entry apart is deleted with it.
    is_deleted = changed["action"] == "delete"
    return [
        line
        for number, (line, below) in enumerate(pairwise([*lines, ""]), 1)
        # A comma goes with the key that follows it, even on to the next line.
        if not (is_deleted and line.rstrip().endswith(",") and names[0] in below.lower())
        if not entry.line <= number < end and not any(name in line.lower() for name in names)
        if line.strip() or not is_deleted
    ]


def edits_lose_nothing(text, data):
    with TemporaryDirectory() as folder:
        file = Path(folder, "army.yaml")
        file.write_bytes(text.encode())
        desk = Desk(Path(folder))
        for _ in range(data.draw(st.integers(1, 6))):
            before, entries = file.read_bytes().decode(), desk.studio.outline().entries
            if len(desk.entries("units")) < 2:
                break
            try:
                changed = random_edit(desk, data.draw)
            except MusterError as error:
                assert "disturbing" not in str(error)
                assert file.read_bytes().decode() == before
                continue
            load_army(folder)
            kept = Counter(file.read_bytes().decode().splitlines(keepends=True))
            assert Counter(lines_of_others(entries, before, changed)) <= kept
        last, history = file.read_bytes(), desk.studio.history
        while history.labels()["undo"]:
            history.undo()
        assert file.read_bytes() == text.encode()
        while history.labels()["redo"]:
            history.redo()
        assert file.read_bytes() == last


@settings(max_examples=20)
@given(st.sampled_from(FILES), st.data())
def test_a_few_runs_of_edits(text, data):
    edits_lose_nothing(text, data)


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from(FILES), st.data())
def test_many_runs_of_edits(text, data):
    edits_lose_nothing(text, data)
