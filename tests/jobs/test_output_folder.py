"""What each job does with the files that it meets, through the real commands."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from generator.output.folder import write_output
from generator.output.job import Job, OutputFile
from tests.folders import contents
from tests.importers.blocks import record
from tests.pdfs import text_of

SMALL = "print: {card: 2x3in, theme: ink}\n"
BATTLE = """
battle: {players: [Watch]}
factions: [Watch]
units: [{base: cat, faction: Watch}, {base: rat, faction: Watch, secret: %s}]
"""


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def export(muster, army, out):
    def run(units, target, *flags, name="army.yaml"):
        path = army(f"{SMALL}units: {units}", name)
        return muster("export", path, "--to", target, "-o", out, *flags).stderr

    return run


def test_an_edited_file_is_set_aside_under_a_free_name(export, out):
    brew = out / "muster-homebrewery.md"
    assert export("[cat]", "homebrewery") == ""
    for edit, kept in (("one", "muster-homebrewery.md"), ("two", "muster-homebrewery-2.md")):
        brew.write_text(edit)
        assert f"made it, so it was moved to replaced/{kept}" in export("[cat]", "homebrewery")
        assert (out / "replaced" / kept).read_text() == edit
    assert export("[rat]", "homebrewery") == ""
    assert "Rat Unit" in brew.read_text()


@pytest.mark.parametrize(
    ("command", "name"), [("calibrate", "calibration.pdf"), ("emblems anvil", "emblems.pdf")]
)
def test_a_users_file_in_the_way_is_set_aside(muster, army, out, command, name):
    army("mine", f"out/{name}")
    assert f"no record of making {name}" in muster(*command.split(), "-o", out).stderr
    assert (out / "replaced" / name).read_text() == "mine"
    assert muster(*command.split(), "-o", out).stderr == ""


def test_an_input_in_the_way_is_refused(muster, army, tmp_path):
    Image.new("RGB", (900, 900)).save(tmp_path / "001-cat-unit-2back.png")
    path = army(f"{SMALL}units: [{{base: cat, art: 001-cat-unit-2back.png}}]")
    before = contents(tmp_path, hidden=True)
    refused = muster("export", path, "--to", "png", "-o", tmp_path, status=1)
    assert (
        "001-cat-unit-2back.png: error: This file is one of the job's own inputs" in refused.stderr
    )
    assert contents(tmp_path, hidden=True) == before


def test_an_old_output_that_has_become_an_input_stays(export, out):
    export("[cat]", "tokens")
    [token] = contents(out)
    export(f"[{{base: rat, art: out/{token}}}]", "tokens")
    assert list(contents(out)) == [token, "rat-unit-2x2.png"]


def test_two_books_never_take_each_others_files(muster, army, out):
    path = army("base: cat")
    muster("zine", army("# Alone\n\nWords.", "tale.md"), "-o", out, "--separate-cover")
    written = contents(out)
    said = muster("zine", path, "-o", out).stderr
    assert "came from another army, book or export" in said
    assert "cover.pdf is not from this job" in said
    now = contents(out)
    assert now["cover.pdf"] == written.pop("cover.pdf")
    assert {name: now[f"replaced/{name}"] for name in written} == written


@pytest.mark.parametrize("flags", [(), ("--changed",)])
def test_a_sequel_keeps_the_last_armys_files_and_is_not_sent_away(muster, army, out, flags):
    def build(units, name, *more):
        path = army(f"{SMALL}units: {units}", name)
        return muster("build", path, "-o", out, "--make", "cards", *more).stderr

    build("[cat]", "first.yaml")
    first = (out / "cards.pdf").read_bytes()
    said = build("[cat, rat]", "second.yaml", *flags)
    assert (out / "replaced/cards.pdf").read_bytes() == first
    assert "moved to replaced/cards.pdf" in said
    assert ("its own folder" in said) == (not flags)


def test_a_folder_and_its_army_are_one_source_wherever_they_move(muster, army, tmp_path):
    def run(source, home):
        flags = ("--to", "homebrewery", "-o", tmp_path / home / "out")
        return muster("export", tmp_path / home / source, *flags).stderr

    run(army("base: cat", "old/war/army.yaml").parent, "old")
    shutil.move(tmp_path / "old", tmp_path / "new")
    for base, source in (("rat", "war/army.yaml"), ("bat", "war")):
        army(f"base: {base}", "new/war/army.yaml")
        assert run(source, "new") == ""
    assert list(contents(tmp_path / "new/out")) == ["muster-homebrewery.md"]


def test_only_keeps_what_is_current_and_removes_the_players_stale_files(export, out):
    export("[cat, rat, bat]", "png")
    said = export(
        "[cat, {base: rat, rank: elite, name: Rat Unit}, bat]", "png", "--only", "Bat Unit"
    )
    assert "002-rat-unit-1front.png and 002-rat-unit-2back.png were out of date" in said
    assert [name for name in contents(out) if "front" in name] == [
        "001-bat-unit-1front.png",
        "001-cat-unit-1front.png",
    ]


def test_make_names_what_is_out_of_date_and_removes_the_handouts(muster, army, out):
    def build(secret, *flags):
        return muster("build", army(SMALL + BATTLE % secret), "-o", out, *flags).stderr

    build("false")
    assert "Rat Unit" in text_of(out / "handouts.pdf")
    assert "out of date" not in build("false", "--make", "cards")
    said = build("true", "--make", "cards,battle")
    assert "warning: reference.pdf is out of date" in said
    assert "handouts.pdf was out of date, and was removed" in said
    assert list(contents(out)) == ["battle.pdf", "cards.pdf", "reference.pdf"]


def test_a_record_reaches_no_file_outside_its_folder(export, out, army):
    export("[cat]", "homebrewery")
    outside = army((out / "muster-homebrewery.md").read_text(), "precious.md")
    data = json.loads((out / ".muster-record").read_text())
    data["files"]["../precious.md"] = data["files"]["muster-homebrewery.md"]
    (out / ".muster-record").write_text(json.dumps(data))
    export("[rat]", "homebrewery")
    assert outside.exists()


def test_jobs_at_the_same_time_take_turns(out):
    def run(number):
        files = [OutputFile(f"{number}-{side}", b"x") for side in range(5)]
        return write_output(out, Job(f"job {number}"), files).remarks

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(8))) == [[]] * 8
    assert len(json.loads((out / ".muster-record").read_text())["files"]) == 40
    assert len(contents(out, hidden=True)) == 41


@pytest.mark.parametrize("name", ["monsters.csv", "monsters.xlsx", "monsters.json", "a.pdf"])
def test_an_import_writes_yaml_under_no_other_name(muster, tmp_path, name):
    refused = muster("import", "-", "-o", tmp_path / name, stdin=json.dumps(record()), status=1)
    assert f"such as {name.split('.')[0]}.yaml" in refused.stderr
    assert contents(tmp_path, hidden=True) == {}


def test_a_forced_import_keeps_what_it_replaces(muster, army, tmp_path, out):
    army(json.dumps(record(name="Mog", image="mog.png")), "vault/mog.json")
    Image.new("RGB", (9, 9)).save(tmp_path / "vault/mog.png")
    command = ("import", tmp_path / "vault", "-o", out / "mogs.yaml", "--force")
    muster(*command)
    made = contents(out)
    assert list(made) == ["mogs-art/mog.png", "mogs.yaml"]
    assert "replaced" not in muster(*command).stderr
    for name in made:
        (out / name).write_text("mine")
    assert "kept as mogs-art/replaced/mog.png and replaced/mogs.yaml" in muster(*command).stderr
    kept = {"mogs-art/replaced/mog.png": b"mine", "replaced/mogs.yaml": b"mine"}
    assert contents(out) == made | kept


def test_other_jobs_files_from_an_earlier_army_are_named_with_their_commands(
    muster, army, export, out
):
    export("[cat]", "homebrewery")
    assert export("[cat] # Still cats.", "tokens") == ""
    assert "earlier state" not in export("[bat]", "artguide", name="other.yaml")
    path = army(f"{SMALL}units: [{{base: cat, set: {{hp: 9}}}}]")
    said = muster("build", path, "-o", out, "--make", "cards").stderr
    warning, of_the_other = sorted(said.splitlines(), key=lambda line: "another army" in line)
    assert "art-guide.png came from another army" in of_the_other
    (out / "art-guide.png").unlink()
    assert "muster-homebrewery.md" in warning and "guide" not in warning
    for target in ("homebrewery", "tokens"):
        assert f"'muster export {path} --to {target} -o {out}'" in warning
    muster("export", path, "--to", "tokens", "-o", out)
    assert muster("export", path, "--to", "homebrewery", "-o", out).stderr == ""
    assert f"'muster build {path} -o {out}'" in export("[cat]", "tokens")


@pytest.mark.slow
@pytest.mark.parametrize("was_secret", ["true", "false"])
def test_a_printers_secret_images_leave_a_folder_that_is_to_be_shared(export, out, was_secret):
    units = "[cat, {base: rat, secret: %s}]"
    assert "card printer" not in export(units % was_secret, "mpc", "--card", "poker")
    before = contents(out)
    assert "may show secret cards" in export(units % "true", "homebrewery")
    assert before.items() <= contents(out).items()
    said = export(units % "true", "png", "--card", "poker")
    assert "may show secrets, so they were moved" in said and "not from this job" not in said
    assert [path.name[:7] for path in out.glob("*.png")] == ["001-cat"] * 2
    assert all((out / "replaced" / name).read_bytes() == data for name, data in before.items())
    assert "may show secret cards" in export(units % "true", "mpc", "--card", "poker")


@pytest.mark.slow
def test_the_loss_of_a_shops_files_is_told_once(muster, army, out):
    path = army("# Alone\n\nWords.", "tale.md")

    def notes(*flags):
        said = muster("zine", path, "-o", out, *flags).stderr
        return [line for line in said.splitlines() if "no longer has" in line]

    assert notes("--press", "lulu") == notes("--press", "lulu") == []
    [note] = notes()
    assert "print.pdf and cover.pdf made for Lulu" in note and "tale.md --press lulu -o" in note
    assert notes() == []
