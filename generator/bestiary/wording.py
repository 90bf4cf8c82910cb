"""The wording of traits, actions and riders, written once for all the creatures that have them."""

from functools import cache
from string import Template
from typing import Any

from generator.bestiary.data_files import folder_of, read_table
from generator.rules.editions import Edition


@cache
def wordings(edition: Edition) -> dict[str, str]:
    return read_table(folder_of(edition) / "wording.yaml")


def worded(value: Any, edition: Edition) -> Any:
    """Turn each {use: NAME, PARAMETER: ...} within some data into its text."""
    if isinstance(value, list):
        return [worded(item, edition) for item in value]
    if not isinstance(value, dict):
        return value
    if "use" in value:
        return Template(wordings(edition)[value["use"]]).substitute(value)
    return {key: worded(item, edition) for key, item in value.items()}
