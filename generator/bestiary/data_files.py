"""Reads the YAML files that the bestiary is kept in."""

from pathlib import Path
from typing import Any, cast

from generator.schema.yaml_source import parse_yaml

DATA = Path(__file__).resolve().parent / "data"


def read_table(file: Path) -> dict[str, Any]:
    return cast(dict[str, Any], parse_yaml(file.read_text(encoding="utf-8"), file).value)
