"""Tells a zine from an army. Cheap to import."""

from pathlib import Path


def is_zine_file(path: Path) -> bool:
    return path.suffix.lower() in (".md", ".markdown")
