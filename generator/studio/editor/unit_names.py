"""A unit with no name of its own is named after its base, its rank and its ancestry."""

from collections.abc import Sequence
from pathlib import Path

from generator.army.load import army_of_one
from generator.rules.core.names import fold
from generator.schema.problems import MusterError
from generator.studio.editor.forms import forms
from generator.studio.editor.shapes import plain
from generator.studio.views import Json

# The rest of a unit's keys may need the rest of its army, or take it off the field.
_NAMING_KEYS = ("base", "edition", "system", "solo", "rank", "ancestry", "mount", "count")


def usual_name(
    unit: Json, settings: Json, own: Sequence[Json], systems: Sequence[Json], file: Path
) -> str | None:
    """None if the unit cannot be derived. `own` are the user's creatures."""
    by_name = {fold(str(creature.get("name"))): creature for creature in own}
    # Only its own line of descent, so that a large import does not build every creature each time.
    needed = [unit.get("base"), unit.get("mount")]
    creatures = []
    for name in needed:
        if creature := by_name.pop(fold(str(name)), None):
            creatures.append(plain(forms()["creatures"], creature))
            needed.append(creature.get("base"))
    alone = {key: unit[key] for key in _NAMING_KEYS if key in unit}
    trial = plain(forms()["settings"], settings) | {"creatures": creatures, "units": [alone]}
    house = {fold(str(one.get("name"))): plain(forms()["systems"], one) for one in systems}
    trial["systems"] = list(house.values())
    try:
        return army_of_one(trial, file, file.parent).units[0].name
    except MusterError:
        return None
