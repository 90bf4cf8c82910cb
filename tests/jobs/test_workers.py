"""Real processes, since the rest of the suite does its work in one."""

import os
import signal
import subprocess
import sys

import pytest

RUN = """
import multiprocessing, sys
import generator.runtime.task_runner
from generator.cli.main import main
generator.runtime.task_runner.usable_cores = lambda: 2
multiprocessing.set_start_method(sys.argv[1])
main(sys.argv[2:])
"""
NO_PANGO = """
import cffi
def refuse(*arguments): raise OSError("cannot load library")
cffi.FFI.dlopen = refuse
"""
# The first task runs some code instead, and the others never end.
IN_A_WORKER = """
import multiprocessing, os, signal, time
import generator.runtime.foreman
first = multiprocessing.get_context("fork").Lock()
def perform(task):
    first.acquire()
    {}
generator.runtime.foreman.perform = perform
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and process groups")


def start(method, *arguments, before=""):
    return subprocess.Popen(
        [sys.executable, "-c", before + RUN, method, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


@pytest.mark.slow
def test_builds_at_once_by_fork_and_spawn_match_one_in_a_single_process(
    build, tmp_path, monkeypatch
):
    alone = build("[{base: guard, copies: 2}, {base: orc, system: column}]", "--no-cache")
    monkeypatch.setenv("MUSTER_CACHE_DIR", str(tmp_path / "cache"))
    methods = ("fork", "spawn")
    builds = [start(m, "build", tmp_path / "army.yaml", "-o", tmp_path / m) for m in methods]
    for method, process in zip(methods, builds, strict=True):
        assert (process.communicate()[1], process.returncode) == ("", 0)
        for name in ("cards.pdf", "reference.pdf"):
            assert (tmp_path / method / name).read_bytes() == (alone / name).read_bytes()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_build_leaves_no_worker_and_no_output(army, tmp_path, stop):
    path = army("".join(f"- {{name: Band {n}, base: knight}}\n" for n in range(400)))
    process = start("fork", "build", path, "-o", tmp_path / "out", "--no-cache")
    while "lists all 400 notes" not in process.stderr.readline():
        assert process.poll() is None
    (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
    # The pipes close only when every process that inherited them has ended.
    _, said = process.communicate(timeout=20)
    assert said == ("Stopped. Earlier output is as it was.\n" if stop == signal.SIGINT else "")
    assert not (tmp_path / "out").exists()


def test_an_ended_build_is_silent_and_clears_its_temporary_files(army, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    before = IN_A_WORKER.format("os.kill(os.getpgid(0), signal.SIGTERM); time.sleep(60)")
    path = army("base: guard")
    process = start("fork", "build", path, "-o", tmp_path / "out", "--no-cache", before=before)
    assert (process.communicate(timeout=30)[1], process.returncode) == ("", 143)
    assert list(scratch.iterdir()) == []


def test_a_job_without_workers_clears_its_temporary_files(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    process = start("fork", "calibrate", "-o", tmp_path / "out")
    assert (process.communicate(timeout=30)[1], process.returncode) == ("", 0)
    assert list(scratch.iterdir()) == []


def test_a_dead_worker_gives_a_clear_error(army, tmp_path):
    before = IN_A_WORKER.format("os.kill(os.getpid(), signal.SIGKILL)")
    path = army("base: guard")
    process = start("fork", "build", path, "-o", tmp_path / "out", "--no-cache", before=before)
    _, said = process.communicate(timeout=30)
    assert (process.returncode, said.count("\n")) == (1, 1)
    assert "A worker stopped" in said


def test_without_pango_a_build_says_how_to_install_it(army, tmp_path):
    path = army("base: guard")
    process = start("fork", "build", path, "-o", tmp_path, "--no-cache", before=NO_PANGO)
    printed, said = process.communicate()
    assert (printed, process.returncode, said.count("\n")) == ("", 1, 1)
    assert "Pango" in said
    assert "Install it with" in said


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a choice of installers")
def test_the_install_line_is_for_the_package_manager_at_hand(army, tmp_path, monkeypatch):
    (tmp_path / "dnf").touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    path = army("base: guard")
    process = start("fork", "build", path, "-o", tmp_path, "--no-cache", before=NO_PANGO)
    assert "sudo dnf install pango" in process.communicate()[1]


@pytest.mark.parametrize("command", ["--help", "show", "check", "odds"])
def test_commands_that_print_no_pdf_never_load_weasyprint(army, command):
    arguments = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "generator",
        command,
        army("[guard, orc]"),
    ]
    imports = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    assert "generator.cli" in imports
    assert "weasyprint" not in imports


def test_workers_start_without_pydantic():
    modules = ("engine.printer", "cards.task", "sheets.task", "sheets.roster")
    code = "".join(f"import generator.render.{name}\n" for name in modules)
    asked = [sys.executable, "-c", code + "import sys; print('pydantic' in sys.modules)"]
    assert subprocess.check_output(asked, text=True) == "False\n"
