"""What Windows and macOS do differently, as far as it can be shown on any system."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from generator import load_army
from generator.importers.source.folders import Gallery
from generator.output.shell import typed_path
from generator.schema.files.file_names import as_on_disk
from generator.zine.load import load_zine

ROOT = Path(__file__).parents[1]
LOOK_ALIKES = [
    ("Shot 9.41\u202fPM.png", "Shot 9.41 PM.png"),
    ("Shot 9.41\u202fPM.png", "Shot 9.41\u202fPM.png"),
    ("e\u0301pe\u0301e\u00a0art/ogre\u3000roi.png", "\u00e9p\u00e9e art/ogre roi.png"),
]


def picture_at(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (9, 9)).save(path)
    return path


@pytest.mark.parametrize(("saved", "typed"), LOOK_ALIKES)
def test_a_file_is_found_by_a_name_that_looks_like_its_own(army, tmp_path, saved, typed):
    picture = picture_at(tmp_path / saved)
    text = f"factions: [{{name: Red, crest: {typed}}}]\nunits: [{{base: guard, art: {typed}}}]"
    loaded = load_army(army(text))
    assert loaded.units[0].look.art.file.samefile(picture)
    assert loaded.factions[0].crest.samefile(picture)
    for dialect in ("muster", "homebrewery"):
        zine = load_zine(army(f"---\ndialect: {dialect}\n---\n![](<{typed}>)", "zine.md"))
        assert zine.parts[0].pictures[0].file.samefile(picture)
    assert Gallery(tmp_path, False).find(typed, tmp_path / "ogre.md").samefile(picture)
    by_name = Gallery(tmp_path, True).find(f"moved/{Path(typed).name}", tmp_path / "ogre.md")
    assert by_name.samefile(picture)


def test_of_two_look_alikes_neither_is_guessed(tmp_path):
    for space in "\u202f\u00a0":
        picture_at(tmp_path / f"a{space}b.png")
    assert not as_on_disk(tmp_path / "a b.png").exists()


def test_a_look_alike_must_lie_inside_too(muster, army, tmp_path):
    path = army("units: [{base: guard, art: a b.png}]", "army/army.yaml")
    (path.parent / "a\u202fb.png").symlink_to(picture_at(tmp_path / "private.png"))
    assert "outside" in muster("check", path, status=1).stderr


@pytest.mark.parametrize(
    ("path", "on_windows"),
    [
        ("my-army", "my-army"),
        ("Bob's army", '"Bob\'s army"'),
        ("D&D", '"D&D"'),
        ("C:\\My Games\\", '"C:/My Games/"'),
    ],
)
def test_a_hint_is_quoted_for_the_users_shell(path, on_windows):
    assert typed_path(path, "win32") == on_windows
    assert shlex.split(typed_path(path, "darwin")) == [path]


@pytest.mark.parametrize("command", ["init", "theme"])
def test_a_hint_can_be_typed_as_it_stands(muster, tmp_path, command):
    folder = tmp_path / "Bob's $5 army"
    assert muster(command, folder).stdout.rstrip().endswith(" " + typed_path(str(folder)))


@pytest.mark.parametrize("arguments", [["show", "--base", "Żmij"], ["Żmij"]])
def test_errors_are_utf_8_in_any_code_page(arguments):
    done = subprocess.run(
        [sys.executable, "-m", "generator", *arguments],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert "Żmij".encode() in done.stderr


def test_a_checkout_on_windows_keeps_its_line_ends(tmp_path):
    (tmp_path / ".gitattributes").write_bytes((ROOT / ".gitattributes").read_bytes())
    (script := tmp_path / "run.sh").write_bytes(b"true\n")
    git = ["git", "-c", "core.autocrlf=true", "-C", tmp_path]
    subprocess.run([*git, "init", "-q"], check=True)
    subprocess.run([*git, "add", "."], check=True)
    script.unlink()
    subprocess.run([*git, "checkout", "run.sh"], check=True)
    assert script.read_bytes() == b"true\n"


def test_pango_is_not_installed_again_if_muster_can_load_it(tmp_path):
    command = ["sh", "scripts/install-pango.sh"]
    (python := tmp_path / "python").write_text('#!/bin/sh\necho "$@" > "$0.asked"\n')
    python.chmod(0o755)
    done = subprocess.run([*command, python], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"")
    asked = (tmp_path / "python.asked").read_text()
    flags, code = asked.split(" -c ")
    assert "load_weasyprint" in code
    assert subprocess.run([sys.executable, *flags.split(), "-c", code], cwd=ROOT).returncode == 0
