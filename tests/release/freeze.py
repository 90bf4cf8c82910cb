"""Freezes a release, for the tests beside this file. Run it once, from the project's root:

    PYTHONPATH=CHECKOUT_OF_THE_RELEASE:. python tests/release/freeze.py tests/release/NUMBER

First put an army.yaml and a zine.md in NUMBER/inputs: the last release's, with the new keys added.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import generator
from tests.release import observe

# A command, its input, and the theme that was copied.
JOBS = (
    "build army.yaml banner",
    "zine zine.md banner",
    "build siege parchment",
    "build mine ink",
    "zine zine/zine.md parchment",
    "zine army.yaml ink",
)


def freeze(release, scratch):
    inputs = release / "inputs"
    shutil.copytree(Path(generator.__file__).parents[1] / "units", inputs, dirs_exist_ok=True)
    copy_themes(release / "themes")
    names = [base["name"] for base in observe.json_of("bases")]
    for system in observe.SYSTEMS:
        bases = [name for name in names if can_field(name, system, scratch)]
        units = observe.json_of("show", observe.army_of(bases, system, scratch))["units"]
        write(release / f"{system}.json", dict(zip(bases, map(line, units), strict=True)))
    write(release / "json.json", observe.json_types(inputs))
    write(release / "commands.json", observe.commands())
    write(release / "python.json", observe.python_names())
    armies = [p for p in sorted(inputs.iterdir()) if p.is_dir() or p.suffix == ".yaml"]
    write(release / "examples.json", {army.name: example(army) for army in armies})
    write(release / "words.json", {job: words(release, job, mkdtemp(dir=scratch)) for job in JOBS})


def can_field(base, system, folder):
    try:
        generator.load_army(observe.army_of([base], system, folder))
    except generator.MusterError:
        return False
    return True


def copy_themes(folder):
    """The default theme whole, and of the others the files that differ from it."""
    flags = observe.commands()["theme"]
    for name in flags["--from"]["choices"]:
        observe.run("theme", folder / name, "--from", name, *({"--all"} & set(flags)))
    for path in sorted(folder.glob("*/**/*"), reverse=True):
        name, *within = path.relative_to(folder).parts
        if path.is_dir():
            if not any(path.iterdir()):
                path.rmdir()
        elif name != "banner":
            default = folder.joinpath("banner", *within)
            if default.exists() and default.read_bytes() == path.read_bytes():
                path.unlink()


def line(unit):
    return "|".join(observe.figures(unit))


def example(army):
    shown = observe.json_of("show", army)
    return {"units": list(map(line, shown["units"])), **observe.leaders_and_siege(shown)}


def words(release, job, folder):
    files, warnings = observe.printed(release, job, Path(folder))
    frozen = {"warnings": len(warnings)}
    for name, pages in files.items():
        page_numbers = {str(number + 1) for number in range(len(pages))}
        frozen[name] = " ".join(sorted(set(observe.words(pages)) - page_numbers))
    return frozen


def write(path, entries):
    """An entry a line."""
    lines = (json.dumps({key: value}, ensure_ascii=False)[1:-1] for key, value in entries.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["MUSTER_CACHE_DIR"] = scratch
        print(f"Freezing {Path(generator.__file__).parent}")
        freeze(Path(sys.argv[1]), Path(scratch))
