"""Random jobs, edits, failures and kills in one folder. Every export takes part by itself."""

import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from generator.cli.main import main
from generator.jobs.exports import EXPORTS
from tests.folders import contents

CARDS = ("build", "--make", "cards")
JOBS = [
    ("build",),
    ("build", "--changed"),
    CARDS,
    ("build", "--make", "cards,battle"),
    ("zine",),
    *(("export", "--to", target) for target in EXPORTS),
]
SOURCES = ("one.yaml", "two.yaml")
# Each army always has its cats. Its other unit comes and goes.
OTHERS = {
    "none": "",
    "rats": "{base: rat, faction: Watch}",
    "renamed": "{base: rat, faction: Watch, name: Vermin}",
    "secret": "{base: rat, faction: Watch, name: Vermin, secret: true}",
}


def army_text(source, other):
    return f"""
        title: {source}
        print: {{card: 2x3in, theme: ink}}
        battle: {{players: [Watch]}}
        factions: [Watch]
        units: [{{base: cat, faction: Watch}}, {OTHERS[other]}]
    """


def run(job, source, folder):
    arguments = [job[0], str(source), "-o", str(folder), *job[1:]]
    return CliRunner().invoke(main, arguments, catch_exceptions=False).exit_code


def files_in(folder):
    """A saved object for Tabletop Simulator says where it lies."""
    address = folder.resolve().as_uri().encode()
    return {name: data.replace(address, b"") for name, data in contents(folder).items()}


@cache
def in_an_empty_folder(job, source, other):
    with tempfile.TemporaryDirectory() as home:
        Path(home, source).write_text(army_text(source, other))
        assert run(job, Path(home, source), Path(home, "out")) == 0
        files = files_in(Path(home, "out"))
    return {name: data for name, data in files.items() if name != "reprint.pdf"}


def for_players(job, files):
    if job[0] == "build":
        return {name: data for name, data in files.items() if name == "handouts.pdf"}
    if job[0] == "export" and EXPORTS[job[2]].for_printer:
        return {}
    return {name: data for name, data in files.items() if not name.startswith("gm/")}


def on_move(number, act):
    """Acts in the place of that move of a file within the output folder."""
    moves, move = count(), Path.replace

    def replace(source, destination):
        if ".muster-work" in f"{source}{destination}" and next(moves) == number:
            act()
        return move(source, destination)

    return patch.object(Path, "replace", replace)


def one_folder(jobs):
    a_job, a_source = st.sampled_from(jobs), st.sampled_from(SOURCES[:1] * 3 + SOURCES[1:])

    class OneFolder(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.home = Path(tempfile.mkdtemp())
            self.out = self.home / "out"
            self.out.mkdir()
            self.others, self.users_own = {}, []
            # Each file that a job wrote and that nobody has touched since, with that job.
            self.made = {}
            self.was_killed = False
            for source in SOURCES:
                self.edit_army(source, "secret")

        def teardown(self):
            shutil.rmtree(self.home)

        @rule(source=a_source, other=st.sampled_from(list(OTHERS)))
        def edit_army(self, source, other):
            self.others[source] = other
            (self.home / source).write_text(army_text(source, other))

        @rule(pick=st.integers(0, 99))
        def edit_by_hand(self, pick):
            usual = ("cards.pdf", "cover.pdf", "deck.pdf", "001-cat-unit-1front.png")
            names = [name for name in (*contents(self.out), *usual) if "replaced/" not in name]
            path = self.out / names[pick % len(names)]
            mark = f"<by hand {len(self.users_own)}>".encode()
            with path.open("ab") as file:
                file.write(mark)
            self.users_own.append(mark)
            self.made.pop(path.relative_to(self.out).as_posix(), None)

        @rule(job=a_job, source=a_source)
        def run_job(self, job, source):
            assert run(job, self.home / source, self.out) == 0
            self.ran(job, source)

        @rule(job=a_job, source=a_source, move=st.integers(0, 5))
        @precondition(lambda self: not self.was_killed)
        def fail(self, job, source, move):
            def refuse():
                raise PermissionError(13, "refused")

            before = contents(self.out, hidden=True)
            with on_move(move, refuse):
                status = run(job, self.home / source, self.out)
            if status == 0:
                self.ran(job, source)
            else:
                assert (status, contents(self.out, hidden=True)) == (1, before)

        @rule(job=a_job, source=a_source, move=st.integers(0, 5))
        def kill(self, job, source, move):
            if (child := os.fork()) == 0:
                with suppress(BaseException), on_move(move, lambda: os._exit(137)):
                    os._exit(run(job, self.home / source, self.out))
                os._exit(1)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            assert status in (0, 137)
            if status == 0:
                self.ran(job, source)
            else:
                self.was_killed = True

        def ran(self, job, source):
            other, owner = self.others[source], (job if job[0] == "export" else job[0], source)
            wanted, found = in_an_empty_folder(job, source, other), files_in(self.out)
            assert {name: found.get(name) for name in wanted} == wanted
            earlier = {name: data for name, (by, data) in self.made.items() if by == owner}
            left = {name: data for name, data in earlier.items() if name in found.keys() - wanted}
            if "--make" not in job:
                assert left == {}
            for name in earlier.keys() - left.keys():
                del self.made[name]
            self.made |= {name: (owner, data) for name, data in wanted.items()}
            if job[-1] == "png":
                self.may_set_aside_a_printers_images(found)
            if other == "secret":
                innocent = in_an_empty_folder(job[:1] if left else job, source, "none")
                shown = for_players(job, wanted | left)
                assert shown.items() <= for_players(job, innocent).items()
            assert list(self.out.glob(".muster-[lw]*")) == []
            self.was_killed = False

        def may_set_aside_a_printers_images(self, found):
            """The secret ones would lie among the open cards, which the players may get."""
            aside = [data for name, data in found.items() if name.startswith("replaced/")]
            for name, ((job, _), data) in list(self.made.items()):
                if job[-1] in ("mpc", "tgc") and name not in found:
                    assert data in aside
                    del self.made[name]

        @invariant()
        def nothing_of_the_users_is_lost(self):
            everything = b"".join(contents(self.out).values())
            assert [mark for mark in self.users_own if mark not in everything] == []

        @invariant()
        @precondition(lambda self: not self.was_killed)
        def every_job_keeps_its_files(self):
            found = files_in(self.out)
            assert [name for name, (_, data) in self.made.items() if found.get(name) != data] == []

    return OneFolder


def check(jobs, examples, steps):
    limits = settings(
        max_examples=examples, stateful_step_count=steps, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(one_folder(jobs), settings=limits)


pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="kills a forked process"),
    pytest.mark.filterwarnings("ignore:This process .* is multi-threaded"),
]


def test_quick_jobs_in_one_folder():
    check([CARDS, ("export", "--to", "homebrewery"), ("export", "--to", "tokens")], 8, 15)


@pytest.mark.slow
def test_every_job_in_one_folder():
    check(JOBS, 20, 25)
