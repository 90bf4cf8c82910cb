"""Random edits, undos, outside changes, second tabs and restarts lose and misplace nothing.

What the file should mean is worked out here on plain data, and read back with PyYAML alone.
"""

import re
from copy import deepcopy
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from generator import MusterError
from tests.studio.desk import Desk

UNTIDY = """\
\ufeff# The muster of the north
Title:   'The North'   # as typed
factions:
- {name: Reds, color: red}  # the raiders
- name: Blues
  # color: navy

units:
    # The van
    - {name: Van, base: guard,
       faction: Reds}   # wraps

    - name: Pack
      base: wolf  # grey ones
      flavor: >-
        Folded
        text.
      faction: Blues  # for now
    - {name: Lost, base: guard, hp_now: 0}  # fell at the ford
    - {name: Rear, base: guard}  # slow
battle:
  players: Reds, Blues  # the party
  siege:
    - {name: Bolt, ac: 15, hp: 50, to_hit: 6, damage: 3d10}  # north tower
    # Borrowed
    - name: Ram
      ac: 12  # oak
      hp: 80
      to_hit: 8
      damage: 4d10
  map:
    size: 36 x 24 in  # the kitchen table
    features:  # north to south
      - {name: Copse, kind: woods, at: [6,5]}  # oaks
      - {name: Knoll, kind: hill, at: [9,9]}  # steep
      - name: Mere
        kind: water  # cold
        at: [20, 12]
    deploy:
      Van: north  # first in
      Bolt: [3, 4]  # dug in
# The end"""
PATHS = {
    "units": ("units",),
    "factions": ("factions",),
    "siege": ("battle", "siege"),
    "features": ("battle", "map", "features"),
}
TEXT = st.text("aé1:#,'\"{}-", min_size=1, max_size=5).map("x {} y".format)
NUMBER = st.integers(-1, 6).map(str)
NEW_NAME = st.just("a name")
VALUES = {
    "units": {"name": NEW_NAME, "copies": NUMBER | st.none(), "flavor": TEXT | st.none()},
    "factions": {"name": NEW_NAME, "color": st.sampled_from(["#123456", "teal", "no such"])},
    "siege": {"name": NEW_NAME, "ac": NUMBER | st.none(), "text": TEXT},
    "features": {"name": NEW_NAME, "text": TEXT, "at": st.lists(NUMBER, min_size=2, max_size=2)},
}
NEW_ROWS = {
    "units": {"base": "orc"},
    "siege": {"ac": "10", "hp": "9", "to_hit": "2", "damage": "1d6"},
    "features": {"kind": "tower", "at": ["8", "8"]},
}
# What a rename may write down, to keep the look.
LOOK_KEYS = {"figure", "color", "emblem"}
TABS = st.sampled_from([0, 1])


def rows_in(data, kind):
    for key in PATHS[kind]:
        data = data.get(key, {})
    return data or []


def meaning(text):
    data = yaml.load(text.removeprefix("\ufeff"), yaml.BaseLoader)
    battle = data["battle"]
    rest = {"players": battle["players"], "deploy": battle["map"].get("deploy", {})}
    return {kind: rows_in(data, kind) for kind in PATHS} | rest


def lines_of(text, kind, name):
    """The numbers of a row's own lines."""
    node = yaml.compose(text, yaml.BaseLoader)
    for key in PATHS[kind]:
        node = next(value for typed, value in node.value if typed.value == key)
    [row] = [r for r in node.value if ("name", name) in [(k.value, v.value) for k, v in r.value]]
    last = row if row.flow_style else row.value[-1][1]
    while not getattr(last, "flow_style", True):
        last = last.value[-1]
    return range(row.start_mark.line, last.end_mark.line + bool(last.end_mark.column))


class Evening(RuleBasedStateMachine):
    """`model` is what the file should mean. Its rows have a `token` too, which no file has."""

    @initialize(newline=st.sampled_from(["\n", "\r\n"]))
    def open_the_studio(self, newline):
        self.folder = TemporaryDirectory()
        self.file = Path(self.folder.name, "army.yaml")
        self.first = UNTIDY.replace("\n", newline)
        self.file.write_bytes(self.first.encode())
        self.numbers = count()
        self.model = meaning(self.first)
        for row in (row for kind in PATHS for row in self.model[kind]):
            row["token"] = next(self.numbers)
        desk = Desk(self.file.parent)
        self.desks = [desk, desk.another_tab()]
        self.views = [None, None]
        # Who changed the file (a tab, or None), and its text and its model before that.
        self.past = []
        self.look(0)
        self.look(1)

    @property
    def text(self):
        return self.file.read_bytes().decode()

    def row(self, kind, token):
        return next((row for row in self.model[kind] if row["token"] == token), None)

    @rule(tab=TABS)
    def look(self, tab):
        """Until it looks again, a tab goes on editing what it saw."""
        desk, view = self.desks[tab], []
        for kind, path in PATHS.items():
            entries = desk.entries(path[0])
            if path[0] == "battle":
                rows = rows_in({"battle": entries[0]["value"]}, kind)
                places = [(entries[0], (*path[1:], id)) for id in rows]
            else:
                places = [(entry, ()) for entry in entries]
            pairs = zip(self.model[kind], places, strict=True)
            view += [(kind, deepcopy(row), *place) for row, place in pairs]
        self.views[tab] = view

    @rule(tab=TABS, data=st.data())
    def edit(self, tab, data):
        kind, seen, entry, keys = data.draw(st.sampled_from(self.views[tab]))
        key = data.draw(st.sampled_from(list(VALUES[kind])))
        value = data.draw(VALUES[kind][key])
        value = f"Name {next(self.numbers)}" if key == "name" else value
        # Each text ends in a word of its own, so two changes to one always collide.
        if value and key in ("flavor", "text"):
            value += f" n{next(self.numbers)}"
        before, row = (self.text, deepcopy(self.model)), self.row(kind, seen["token"])
        try:
            [outcome] = self.desks[tab].save(entry, {(*keys, key): value})
        except MusterError:
            outcome = {"is_gone": True}
        if row is None or outcome:
            assert self.text == before[0]
            assert row is None or "is_gone" not in outcome
        if row is None:
            return
        collides = row.get(key) not in (seen.get(key), value)
        assert collides == bool(outcome and outcome.get("is_contested"))
        if outcome:
            is_invalid = value in (None, "no such", "0", "-1") or "-1" in value
            assert collides or is_invalid, outcome
            return
        own, name = lines_of(before[0], kind, row["name"]), row["name"]
        if key == "name":
            self.follow(name, value)
            written = by_name(meaning(self.text)[kind])[value]
            row |= {k: written[k] for k in written.keys() & LOOK_KEYS - row.keys()}
        row[key] = value
        if value is None:
            del row[key]
        self.check_lines(before[0], own, name if key == "name" else None)
        assert value is None or comments(before[0]) == comments(self.text)
        self.note(tab, before)

    @rule(tab=TABS, kind=st.sampled_from(list(NEW_ROWS)))
    def add(self, tab, kind):
        before, desk = (self.text, deepcopy(self.model)), self.desks[tab]
        row = {"name": f"Name {(token := next(self.numbers))}", **NEW_ROWS[kind]}
        if kind == "units":
            desk.add(units=[row])
        else:
            keys = (*PATHS[kind][1:], f"new{token}")
            values = {keys: {}} | {(*keys, key): value for key, value in row.items()}
            assert not any(desk.save(desk.entry("battle"), values))
        self.model[kind].append(row | {"token": token})
        self.check_lines(before[0], ())
        self.note(tab, before)

    @rule(tab=TABS, data=st.data())
    def delete(self, tab, data):
        kind, seen, entry, keys = data.draw(st.sampled_from(self.views[tab]))
        if kind == "factions" or len(self.model[kind]) < 2:
            return
        before, desk = (self.text, deepcopy(self.model)), self.desks[tab]
        try:
            if keys:
                desk.save(entry, {keys: None})
            else:
                desk.do("delete", entry=entry["id"], was=entry["value"])
        except MusterError:
            assert self.text == before[0]
        if (row := self.row(kind, seen["token"])) == seen:
            self.model[kind].remove(row)
            self.follow(row["name"], None)
            own = lines_of(before[0], kind, row["name"])
            self.check_lines(before[0], own, rf"{row['name']}|deploy|^\s*$")
        self.note(tab, before)

    @rule(data=st.data(), how=st.sampled_from(["value", "row", "comment"]))
    def change_in_a_text_editor(self, data, how):
        before, lines = (self.text, deepcopy(self.model)), self.text.splitlines(keepends=True)
        newline, number = lines[0][lines[0].rindex("h") + 1 :], next(self.numbers)
        kind = data.draw(st.sampled_from(["units", "features"]))
        row = data.draw(st.sampled_from(self.model[kind]))
        at = lines_of(self.text, kind, row["name"])[0]
        indent = lines[at][: lines[at].index("-")]
        if how == "comment":
            lines.insert(at, f"{indent}# note {number}{newline}")
        elif how == "row":
            new = {"name": f"Name {number}", **NEW_ROWS[kind]}
            typed = yaml.safe_dump(new, default_flow_style=True, sort_keys=False).strip()
            lines.insert(at, f"{indent}- {typed}  # by hand {number}{newline}")
            self.model[kind].insert(self.model[kind].index(row), new | {"token": number})
        elif "{" in lines[at] and (key := "flavor" if kind == "units" else "text") not in row:
            lines[at] = lines[at].replace("{", f"{{{key}: by hand, ", 1)
            row[key] = "by hand"
        self.file.write_bytes("".join(lines).encode())
        self.note(None, before)

    @rule()
    def restart(self):
        self.desks[0].restart()
        self.desks[1].studio = self.desks[0].studio

    @precondition(lambda self: self.past)
    @rule()
    def undo_the_last_change(self):
        tab, text, self.model = self.past.pop()
        if tab is None:
            self.file.write_bytes(text.encode())
        else:
            self.desks[tab].do("undo")
        assert self.text == text
        # What comes back from a text editor's own undo may be taken for something new.
        if tab is None:
            self.look(0)
            self.look(1)

    @rule(tab=TABS)
    def undo_and_redo_beneath_later_changes(self, tab):
        own = [n for n, (whose, *_) in enumerate(self.past) if whose == tab]
        if not own or own[-1] == len(self.past) - 1:
            return
        old, new = self.past[own[-1]][2], self.past[own[-1] + 1][2]
        changed = {(k, r["token"]) for k in PATHS for a, b in ((old, new), (new, old))
                   for r in a[k] if r not in b[k]}  # fmt: skip
        was, now = ({(k, r["token"]): r for k in PATHS for r in m[k]} for m in (new, self.model))
        # A step that collides is passed over, and that has a test of its own.
        is_plain = len(changed) == 1 and all(old[k] == new[k] for k in ("players", "deploy"))
        if not is_plain or any(was.get(key) != now.get(key) for key in changed):
            return
        [(kind, token)], text = changed, self.text
        restored = [row for row in old[kind] if row["token"] == token]
        if restored and (kind, token) in now and restored[0]["name"] != now[kind, token]["name"]:
            return
        self.desks[tab].do("undo")
        wanted = [row for row in self.model[kind] if row["token"] != token] + restored
        undone = meaning(self.text)
        assert by_name(undone.pop(kind)) == by_name(wanted)
        assert undone == {key: part for key, part in meaning(text).items() if key != kind}
        self.desks[tab].do("redo")
        assert self.text == text

    @invariant()
    def the_file_means_what_was_accepted(self):
        wanted = deepcopy(self.model)
        for row in (row for kind in PATHS for row in wanted[kind]):
            del row["token"]
        assert meaning(self.text) == wanted

    def teardown(self):
        if hasattr(self, "past"):
            while self.past:
                self.undo_the_last_change()
            assert self.text == self.first
            assert [desk.overview()["undo"] for desk in self.desks] == [None, None]
            self.desks[0].studio.memory.close()
            self.folder.cleanup()

    def note(self, tab, before):
        if self.text != before[0]:
            self.past.append((tab, *before))

    def follow(self, old, new):
        model = self.model
        model["deploy"] = {new if n == old else n: zone for n, zone in model["deploy"].items()}
        model["deploy"].pop(None, None)
        model["players"] = ", ".join(new if n == old else n for n in model["players"].split(", "))
        for unit in model["units"]:
            if unit.get("faction") == old:
                unit["faction"] = new

    def check_lines(self, before, own, mention=None):
        """Every other line is still there, byte for byte and in its order."""
        lines = enumerate(before.splitlines(keepends=True))
        kept = [t for n, t in lines if n not in own and not (mention and re.search(mention, t))]
        left = iter(self.text.splitlines(keepends=True))
        assert [line for line in kept if line not in left] == [], self.text


def comments(text):
    return re.findall(r"(?m)(?:^| )(# \w[^\r\n\"]*)\r?$", text)


def by_name(rows):
    return {row["name"]: {k: v for k, v in row.items() if k != "token"} for row in rows}


def evenings(count, steps):
    # Shrinking a run of this length takes minutes.
    chosen = settings(max_examples=count, stateful_step_count=steps, phases=[Phase.generate])
    run_state_machine_as_test(Evening, settings=chosen)


def test_a_few_evenings():
    evenings(8, 20)


@pytest.mark.slow
def test_many_evenings():
    evenings(40, 40)
