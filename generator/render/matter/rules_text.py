"""What the templates that state the rules need to know."""

from collections.abc import Sequence

from generator.rules.core.statblock import System
from generator.wording.house_rules import changes, rules_title, system_title
from generator.wording.locale import Locale
from generator.wording.systems import system_prose


def rules_variables(system: System, options: Sequence[str], locale: Locale) -> dict[str, object]:
    """For the system's template in rules/, which `system` names, and for rules/feats.html."""
    return {
        "system": system.kind,
        "system_name": system.name,
        "system_title": system_title(system, locale),
        "rules_title": rules_title(system, locale),
        "measure": locale.of(system),
        "options": tuple(option for option in options if option in system.options),
        "settings": system,
        "terms": system_prose(system).terms(system, locale.of(system)),
        "changes": tuple(changes(system, locale)),
    }
