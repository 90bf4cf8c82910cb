"""Reads another tool's monsters for the page, which shows them before any is added."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.jobs.imports.run import import_paths
from generator.press.names import slug
from generator.schema.files.text import decode
from generator.schema.files.yaml_source import parse_yaml
from generator.schema.problems import MusterError
from generator.studio.editor.forms import forms
from generator.studio.editor.identities import by_name, labelled
from generator.studio.editor.shapes import shaped
from generator.studio.session import described
from generator.studio.views import Json


def understood(name: str, content: bytes) -> Json:
    """Each creature with the unit that `muster import` would make of it, and the source's text."""
    return understood_together([(name, content)])


def understood_together(uploads: Sequence[tuple[str, bytes]]) -> Json:
    """A monster may extend one from any of the files."""
    names, sources = {}, []
    with TemporaryDirectory() as scratch:
        for number, (name, content) in enumerate(uploads):
            typed, folder = Path(name), Path(scratch, str(number))
            file = folder / f"{slug(typed.stem, 'monster')}.{slug(typed.suffix, 'txt')}"
            folder.mkdir()
            file.write_bytes(content)
            names[file] = name
            with suppress(MusterError):
                sources.append(decode(content, file))
        found, problems = _read(list(names))
    for problem, (file, name), key in product(problems, names.items(), ("place", "message")):
        problem[key] = str(problem[key] or "").replace(str(file), name)
    return {"source": "\n\n".join(sources), "found": found, "problems": problems}


@lru_cache(maxsize=256)
def creature_in(name: str, content: bytes) -> Json | None:
    return next((one["creature"] for one in understood(name, content)["found"]), None)


def _read(files: list[Path]) -> tuple[list[Json], list[Json]]:
    try:
        imported = import_paths(files, None, {})
        army = parse_yaml(imported.content.decode(), files[0]).value
    except MusterError as error:
        return [], described(error.problems)
    edition = {"edition": army["edition"]} if "edition" in army else {}
    form = forms()["creatures"]
    found = [
        {"creature": labelled(form, shaped(form, creature), by_name), "unit": edition | unit}
        for creature, unit in zip(army["creatures"], army["units"], strict=True)
    ]
    return found, described(imported.problems)
