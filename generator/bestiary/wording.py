"""The wording of traits, actions and riders, written once for all the creatures that have them."""

from functools import cache
from string import Template
from typing import Any

from generator.bestiary.data_files import DATA, read_table


@cache
def wordings() -> dict[str, str]:
    return read_table(DATA / "wording.yaml")


def worded(value: Any) -> Any:
    """Turn each {use: NAME, PARAMETER: ...} within some data into its text."""
    if isinstance(value, list):
        return [worded(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "use" in value:
        return Template(wordings()[value["use"]]).substitute(value)
    return {key: worded(item) for key, item in value.items()}
