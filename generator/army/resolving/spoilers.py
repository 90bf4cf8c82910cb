"""Warns where the user's own words, in what the players get, name a secret."""

import re
from collections.abc import Container, Iterator, Sequence

from generator.army.model import Army
from generator.messages import say
from generator.rules.core.names import fold
from generator.schema.files.located import Origin
from generator.schema.problems import Problem
from generator.schema.specs.army_file import ArmyFile
from generator.schema.specs.battle import BattleSpec
from generator.schema.specs.validate import Entry

_Text = tuple[str | None, Origin]


def spoilers(army: Army, files: Sequence[ArmyFile]) -> Iterator[Problem]:
    # A name may take an ending, as for its plural or its case.
    secrets = {
        name: re.compile(rf"(?<!\w){re.escape(fold(name))}\w{{0,2}}(?!\w)")
        for name in _secret_names(army)
    }
    for text, origin in _told_to_the_players(army, files, secrets):
        if not text:
            continue
        folded = fold(text)
        for name, mention in secrets.items():
            if mention.search(folded):
                what = say(
                    "The players get to read this, and it names {name}, which is secret. "
                    "Reword it, unless they are meant to know.",
                    name=name,
                )
                yield Problem(what, origin.place, "warning")


def _told_to_the_players(
    army: Army, files: Sequence[ArmyFile], secrets: Container[str]
) -> Iterator[_Text]:
    for file in files:
        yield from _of_the_battle(file.battle) if file.battle else ()
        for system in file.systems:
            for name, text in system.spec.rules.items():
                yield f"{name} {text}", system.origin.at("rules", name)
        yield from ((c.spec.text, c.origin.at("text")) for c in file.cards if not c.spec.secret)
    for each in army.combatants:
        if each.name not in secrets:
            yield each.look.flavor, each.origin.at("flavor")


def _of_the_battle(battle: Entry[BattleSpec]) -> Iterator[_Text]:
    spec, origin = battle.spec, battle.origin
    yield spec.name, origin.at("name")
    yield spec.objective, origin.at("objective")
    hidden = {fold(each.name) for each in spec.structures if each.secret}
    for index, feature in enumerate(spec.map.features if spec.map else ()):
        if not (feature.secret or fold(feature.name or "") in hidden):
            yield feature.text, origin.at("map", "features", index, "text")


def _secret_names(army: Army) -> list[str]:
    """With the leaders and the factions that have nothing in the open."""
    hidden = {each.name for each in army.combatants if each.is_hidden}
    hidden |= {each.name for each in army.leaders if each.leads and hidden.issuperset(each.leads)}
    hidden |= {each.name for kind in (army.structures, army.cards) for each in kind if each.secret}
    things = [
        (e.name, e.look) for kind in (army.combatants, army.structures, army.cards) for e in kind
    ]
    shown = {look.faction for name, look in things if name not in hidden}
    hidden |= {
        look.faction.name for _, look in things if look.faction and look.faction not in shown
    }
    drawn = army.battle and army.battle.map
    hidden |= {each.name for each in (drawn.features if drawn else ()) if each.secret and each.name}
    return sorted(hidden)
