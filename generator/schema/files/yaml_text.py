"""Writes plain values as YAML."""

from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    """A built-in name is a kind of string, and is written as one."""


_Dumper.add_multi_representer(str, lambda dumper, text: dumper.represent_str(str(text)))


def yaml_text(value: object, **style: Any) -> str:
    return str(yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, **style))
