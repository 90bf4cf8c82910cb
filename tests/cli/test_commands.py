import errno
import json
import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from generator.cli.main import main
from generator.resources import EXAMPLES
from tests.pdfs import text_of


def test_init_then_build(muster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    muster("init")
    assert "warning" not in muster("build", ".").stderr
    assert "Wolf Riders" in text_of(tmp_path / "output/cards.pdf")
    link = re.search(r"\$schema=(\S+)", (tmp_path / "army.yaml").read_text())[1]
    assert "units" in json.loads((tmp_path / link).read_text())["properties"]


@pytest.mark.parametrize("system", ["swarm", "column"])
def test_the_starter_army_has_the_leaders_for_a_battle(muster, tmp_path, system):
    muster("init", tmp_path)
    file = tmp_path / "army.yaml"
    text = file.read_text().replace("system: swarm", f"system: {system}")
    file.write_text(f"{text}battle: {{players: [City Watch]}}\n")
    assert "warning" not in muster("check", tmp_path).stderr


def test_init_never_overwrites(muster, army, tmp_path):
    path = army("base: orc")
    assert "left as it is" in muster("init", tmp_path, status=1).stderr
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "base: orc")]


@pytest.mark.parametrize("name", ["siege", "mine", "zine", "samples"])
def test_an_example_checks_where_it_is_copied(muster, tmp_path, name):
    _, _, verb, target = muster("init", tmp_path, "--example", name).stdout.splitlines()[-1].split()
    assert verb == ("zine" if name == "zine" else "build")
    assert "warning" not in muster("check", target).stderr


def test_the_example_armies_build(muster, tmp_path):
    assert "warning" not in muster("build", EXAMPLES, "-o", tmp_path).stderr
    assert "League Lancers" in text_of(tmp_path / "cards.pdf")


def test_show_explains(muster):
    shown = muster("show", "--base", "guard", "--explain").stdout
    assert "HP 110 = 10 guards x 11 HP" in shown
    assert "Spears to hit +8 = PB 3 + Str 5" in shown


def test_notes_stay_out_of_the_json(muster):
    result = muster("show", "--base", "Veteran", "--system", "column", "--json")
    assert json.loads(result.stdout)["units"][0]["name"] == "Veterans"
    assert "note:" in result.stderr


@pytest.mark.parametrize(
    "arguments", [["show"], ["biuld"], ["build", ".", "--card", "1x1in"], ["build"]]
)
def test_bad_usage_exits_with_2(muster, arguments):
    assert "Usage:" in muster(*arguments, status=2).stderr


def test_a_new_entry_is_an_army_by_itself(muster, unit):
    assert unit(muster("new", "orc", "--name", "No: 1").stdout)["name"] == "No: 1"


@pytest.mark.parametrize(
    "before",
    [
        b"units:\n- base: guard\n\n# Colors\nfactions: [A]\n",
        b"units:\r\n    - base: guard  # caf\xc3\xa9",
        b"- base: guard\n",
        b"leaders: [{name: A, level: 1}]\n",
    ],
)
def test_new_appends_and_keeps_every_line(muster, tmp_path, before):
    path = tmp_path / "army.yaml"
    path.write_bytes(before)
    muster("new", "orc", "--to", path)
    assert json.loads(muster("show", path, "--json").stdout)["units"][-1]["name"] == "Orc Unit"
    assert set(before.splitlines()) <= set(path.read_bytes().splitlines())


@pytest.mark.parametrize("before", ["units: [guard]", "base: guard", "units:\n  - base: orc"])
def test_new_leaves_a_file_that_it_cannot_add_to(muster, army, before):
    path = army(before)
    muster("new", "orc", "--to", path, status=1)
    assert path.read_text() == before


def test_version(muster):
    assert re.fullmatch(r"muster \d+\.\d+\.\d+\n", muster("--version").stdout)


@pytest.mark.parametrize(("no_color", "styled"), [("", True), ("1", False)])
def test_no_color(no_color, styled):
    result = CliRunner().invoke(main, "show --base knight", env={"NO_COLOR": no_color}, color=True)
    assert ("\x1b[" in result.output) == styled


def test_shell_completion():
    asked = {"_MUSTER_COMPLETE": "bash_complete", "COMP_WORDS": "muster bu", "COMP_CWORD": "1"}
    assert CliRunner().invoke(main, env=asked).stdout == "plain,build\n"


def test_output_to_a_pipe_with_a_narrow_code_page(army):
    command = [sys.executable, "-m", "generator", "show", army("{base: guard, name: Стража}")]
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert subprocess.check_output(command, env=narrow).decode().startswith("Стража")


def test_a_full_scratch_disk_is_one_line(muster, army, monkeypatch):
    def fail(task):
        raise OSError(errno.ENOSPC, "No space left on device", "scratch")

    monkeypatch.setattr("generator.runtime.task_runner.perform", fail)
    failed = muster("build", army("base: guard"), "--no-cache", status=1)
    assert failed.stderr == "scratch: error: No space left on device. Nothing was changed.\n"


def test_a_job_tells_notes_of_a_kind_once_and_its_warnings_last(muster, army):
    units = "".join(f"  - {{base: knight, name: Host {number}}}\n" for number in range(9))
    path = army(f"units:\n{units}  - {{base: guard, flavor: '{{15 cm}}'}}\n")
    told = muster("odds", path).stderr.splitlines()
    assert "Host 0: Multiattack is left out" in told[0] and "8 more like this" in told[0]
    assert "'muster check' lists all" in told[-2] and ": warning: " in told[-1]
    assert muster("check", path).stderr.count("Multiattack is left out") == 9


def test_a_decimal_comma_in_braces_is_named_as_the_cause(errors):
    told = errors("systems: [{name: Ours, extends: swarm, volley: 0,5}]\nunits: [cat]")
    assert any("a comma ends a value. Write 0.5" in line for line in told)
