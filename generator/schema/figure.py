"""The shape of the `figure` key."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from generator.schema.fields import Name, Spec


class FigureSpec(Spec):
    """What the picture shows. Whatever is left out follows from the stat block."""

    body: Name | None = Field(None, description="'muster figures' shows them all")
    weapon: Name | None = Field(None, description="The weapon that it holds, or none")
    mount: Name | None = Field(None, description="The body that it rides, or none")


def _body_alone(given: Any) -> Any:
    return given if given is None or isinstance(given, dict) else {"body": given}


FigureChoice = Annotated[
    FigureSpec | None,
    BeforeValidator(_body_alone, json_schema_input_type=FigureSpec | str),
    Field(description="The drawing on its card, if the one chosen for it will not do"),
]
