"""Asks the creature shape whether it takes a value."""

from pydantic import ValidationError

from generator.importers.draft import Data
from generator.schema.fields import Spec


def accepts(shape: type[Spec], data: Data) -> bool:
    try:
        shape.model_validate(data)
    except ValidationError:
        return False
    return True
