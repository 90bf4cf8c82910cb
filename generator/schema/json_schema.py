"""The JSON Schema of an army file, with which editors complete and check its keys."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from generator.schema.army_file import ArmySpec


class _Plain(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        """Defaults are Muster's inner values, which are not what a user would type."""
        return self.generate_inner(schema["schema"])


def army_schema() -> str:
    schema = ArmySpec.model_json_schema(schema_generator=_Plain)
    # A file may also be one unit, or a bare list of units.
    schema["properties"] = schema["$defs"]["UnitSpec"]["properties"] | schema["properties"]
    schema |= {
        "$schema": _Plain.schema_dialect,
        "title": "Muster army file",
        "type": ["object", "array"],
        "items": schema["properties"]["units"]["items"],
    }
    return json.dumps(schema, indent=1, sort_keys=True) + "\n"
