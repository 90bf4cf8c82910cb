"""Cards of plain text: the rules, the turn order and the credits."""

from generator.army.model import Army
from generator.art import Arms
from generator.render.cards.design import Back, Design, Paragraph
from generator.render.credits import credit_lines
from generator.render.theme import Theme
from generator.rules.system import System
from generator.schema import limits
from generator.schema.fields import FeatureTable, Spec
from generator.schema.text import read_text
from generator.schema.validate import validate
from generator.schema.yaml_source import parse_yaml

_PLAIN_ARMS = Arms("Muster", "#4a5568", "crossed-swords")


class _RulesCards(Spec):
    swarm: FeatureTable
    column: FeatureTable


def rules_card(system: System, theme: Theme, metric: bool) -> Design:
    file = theme.find("rules/cards.yaml")
    assert file is not None
    cards = validate(_RulesCards, parse_yaml(read_text(file, limits.ARMY_FILE_BYTES), file))
    measure = system.measure(metric)
    lines = [(label, measure.text(text)) for label, text in getattr(cards, system.kind).items()]
    return text_card("Turn Order", f"The {system.name} rules in brief", lines)


def credits_card(army: Army, theme: Theme) -> Design:
    return text_card("Credits", army.title or "", credit_lines(army, theme))


def text_card(name: str, subtitle: str, lines: list[tuple[str, str]]) -> Design:
    items = tuple(Paragraph(f"{label}.", text) for label, text in lines)
    return Design("text", name, subtitle, _PLAIN_ARMS, "foot", Back(_PLAIN_ARMS, name), items=items)
