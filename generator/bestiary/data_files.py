"""Reads the YAML files that the bestiary is kept in: a folder for each edition."""

from pathlib import Path
from typing import Any, cast

from generator.rules.editions import Edition
from generator.schema.yaml_source import parse_yaml

_DATA = Path(__file__).resolve().parent / "data"


def folder_of(edition: Edition) -> Path:
    return _DATA / str(edition)


def read_table(file: Path) -> dict[str, Any]:
    return cast(dict[str, Any], parse_yaml(file.read_text(encoding="utf-8"), file).value)
