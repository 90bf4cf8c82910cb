"""Warns where the user's own words, in what the players get, name a secret."""

from collections.abc import Iterator, Sequence

from generator.army.combatant import AnyCombatant, Engine
from generator.army.model import Army
from generator.army.resolving.halves import Halves, factions_in, halves, names_in
from generator.army.resolving.name_forms import in_any_form
from generator.army.terrain import MapFeature
from generator.messages import say
from generator.rules.core.names import fold, unaccented
from generator.schema.files.located import Origin
from generator.schema.languages import ENGLISH
from generator.schema.problems import Problem
from generator.schema.specs.army_file import ArmyFile
from generator.schema.specs.battle import BattleSpec
from generator.schema.specs.validate import Entry

_Text = tuple[str | None, Origin]


class Mentions:
    """Finds the `names` of an army's secrets in a text."""

    def __init__(self, army: Army) -> None:
        both = halves(army)
        self.open, self.names = both.open, _secret_names(army, both)
        is_english = army.print_settings.language == ENGLISH
        self._patterns = {name: in_any_form(name, is_english) for name in self.names}

    def within(self, text: str) -> list[str]:
        # Without accents too, since a plural may gain one: Wolf, Wölfe.
        folded = f"{fold(text)}\n{unaccented(fold(text))}" if self.names else ""
        return [name for name, mention in self._patterns.items() if mention.search(folded)]


def secret_names(army: Army) -> list[str]:
    return _secret_names(army, halves(army))


def spoilers(army: Army, files: Sequence[ArmyFile]) -> Iterator[Problem]:
    mentions = Mentions(army)
    for text, origin in _told_to_the_players(army, mentions.open, files):
        for name in mentions.within(text) if text else ():
            what = say(
                "The players get to read this, and it names {name}, which is secret. "
                "Reword it, unless they are meant to know.",
                name=name,
            )
            yield Problem(what, origin.place, "warning")


def _told_to_the_players(whole: Army, shown: Army, files: Sequence[ArmyFile]) -> Iterator[_Text]:
    cards = {card.name for card in shown.cards}
    for file in files:
        yield file.settings.title, file.origin.at("title")
        if printing := file.settings.print:
            yield printing.set_name, file.origin.at("print", "set_name")
            yield printing.copyright, file.origin.at("print", "copyright")
            yield printing.blurb, file.origin.at("print", "blurb")
            credits = "\n".join(map(" ".join, printing.credits or ()))
            yield credits, file.origin.at("print", "credits")
        yield from _of_the_battle(file.battle, whole, shown) if file.battle else ()
        for system in file.systems:
            for name, text in system.spec.rules.items():
                yield f"{name} {text}", system.origin.at("rules", name)
        for card in (card for card in file.cards if card.spec.name in cards):
            for key in ("name", "kind", "text", "flavor"):
                yield getattr(card.spec, key), card.origin.at(key)
    for each in shown.combatants:
        yield each.look.flavor, each.origin.at("flavor")
        yield each.look.type_line, each.origin.at("type_line")
        yield "\n".join(_own_rules(each)), each.origin


def _own_rules(each: AnyCombatant) -> Iterator[str]:
    """Those that the user wrote, on it or on its creature."""
    block = each.block
    features = block.every_feature
    texts = (
        *(text for feature in features for text in (feature.name, feature.text)),
        *(attack.on_hit for attack in block.attacks),
        each.role.text if isinstance(each.role, Engine) else None,
    )
    return (text for text in texts if type(text) is str)


def _of_the_battle(battle: Entry[BattleSpec], whole: Army, shown: Army) -> Iterator[_Text]:
    spec, origin = battle.spec, battle.origin
    yield spec.name, origin.at("name")
    yield spec.objective, origin.at("objective")
    for index, structure in enumerate(spec.structures):
        if not structure.secret:
            yield structure.text, origin.at("structures", index, "text")
    for index, feature in enumerate(_features(whole)):
        if feature in _features(shown):
            yield feature.text, origin.at("map", "features", index, "text")


def _secret_names(whole: Army, both: Halves) -> list[str]:
    """With the factions and the features of the map that the open half lacks."""
    factions = {f.name for f in factions_in(both.secret) - set(both.open.factions)}
    features = {f.name for f in _features(whole) if f.name and f not in _features(both.open)}
    # A feature may be hidden by a structure of its name, in another spelling.
    every = {fold(name): name for name in (*features, *factions, *names_in(both.secret))}
    return sorted(every.values())


def _features(army: Army) -> tuple[MapFeature, ...]:
    return army.battle.map.features if army.battle and army.battle.map else ()
