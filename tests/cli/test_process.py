"""Signals and locales, which only a real process has."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and locales")

# Sends itself a signal at the first audited event of a kind that names some text.
SIGNALLED = """
import os, runpy, sys
_, event, text, number, *sys.argv[1:] = sys.argv
def send(happened, details):
    global event
    if happened == event and text in str(details[0]):
        event = None
        os.kill(os.getpid(), int(number))
sys.addaudithook(send)
runpy.run_module("generator", run_name="__main__")
"""


def signalled(event, text, number, *arguments):
    command = [sys.executable, "-c", SIGNALLED, event, text, int(number), *arguments]
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    return result.returncode, result.stderr


@pytest.mark.parametrize("module", ["click", "generator.schema.problems"])
def test_ctrl_c_during_the_first_imports_gives_no_traceback(module):
    assert signalled("import", module, signal.SIGINT, "--help") == (130, "")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_run_that_is_ended_in_mid_write_leaves_nothing(tmp_path, name):
    number = getattr(signal, name)
    assert signalled("open", ".muster-", number, "theme", tmp_path) == (128 + number, "")
    assert list(tmp_path.iterdir()) == []


def test_a_run_that_is_ended_while_files_take_their_places_finishes_that(muster, tmp_path):
    whole, ended = tmp_path / "whole", tmp_path / "ended"
    muster("theme", whole)
    assert signalled("os.rename", ".muster-", signal.SIGTERM, "theme", ended) == (143, "")
    names = [{path.relative_to(folder) for path in folder.rglob("*")} for folder in (whole, ended)]
    assert names[0] == names[1]


def test_names_in_any_script_are_files_in_an_ascii_locale(army, tmp_path):
    army('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "щит.svg")
    path = army("{base: guard, name: Стража, art: щит.svg}")
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    command = [sys.executable, "-m", "generator", "export", path, "--to", "png", "-o", tmp_path]
    subprocess.run(command, env=os.environ | locale, check=True, capture_output=True)
    names = sorted(path.name for path in tmp_path.glob("*.png"))
    assert names == ["001-стража-1front.png", "001-стража-2back.png"]
