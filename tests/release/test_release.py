"""What a release promised still holds. Never freeze a release again to make these pass."""

import json
from pathlib import Path

import pytest

import generator
from tests.release import observe

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))

# Release 1 took these swarms' attacks for Str. Their CR changes with them, and so its proficiency.
CORRECTED = {("1", "swarm", base) for base in ("Ghost", "Manticore", "Ettercap", "Guardian Naga")}
FOLLOWS_THE_ATTACKS = (
    "attacks", "cr", "xp", "proficiency", "saves", "skills", "passive_perception", "morale", "rolls"
)  # fmt: skip
# Muster's own words that may be gone: the credits now name only the system in use.
CREDITS_OF_EITHER_SYSTEM = """both are they swarm dmdave mass combat basics com masscombatbasics
column 3 wise dms revision dm thorin 3wisedms wisedms s"""


def frozen(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def changes(line, unit, free=()):
    """The facts that a unit lost, and those that it gained. It may gain features."""
    then, now = set(line.split("|")), set(observe.figures(unit))
    gained = (f for f in now - then if f.split()[0] not in (*observe.FEATURES, "rolls"))
    facts = [*(("was", fact) for fact in then - now), *(("is", fact) for fact in gained)]
    return sorted(f"{when} {fact}" for when, fact in facts if fact.split()[0] not in free)


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.mark.parametrize("system", observe.SYSTEMS)
def test_every_base_keeps_its_figures(release, system, tmp_path):
    bases, changed = frozen(release, system), {}
    units = observe.json_of("show", observe.army_of(bases, system, tmp_path))["units"]
    for base, unit in zip(bases, units, strict=True):
        free = FOLLOWS_THE_ATTACKS if (release.name, system, base) in CORRECTED else ()
        if found := changes(bases[base], unit, free):
            changed[base] = found
    assert changed == {}


def test_the_examples_open_whole(release):
    for name, then in frozen(release, "examples").items():
        now = observe.json_of("show", release / "inputs" / name)
        for line, unit in zip(then.pop("units"), now["units"], strict=True):
            assert changes(line, unit) == [], f"{name}: {unit['name']}"
        assert observe.leaders_and_siege(now) == then
    for zine in (release / "inputs").rglob("*.md"):
        assert "No errors" in observe.run("check", zine).stdout


def test_every_json_key_keeps_its_type(release):
    then, now = frozen(release, "json"), observe.json_types(release / "inputs")
    assert {path: now.get(path) for path in then} == then


def test_every_command_takes_what_it_took(release):
    commands = observe.commands()
    for name, parameters in frozen(release, "commands").items():
        assert name in commands
        for key, now in commands[name].items():
            was_required = key in parameters and parameters[key]["required"]
            assert was_required or not now["required"], f"{name} now requires {key}"
        for key, then in parameters.items():
            assert key in commands[name], f"{name} lost {key}"
            now = commands[name][key]
            assert now["value"] == then["value"], f"{name} {key}"
            assert now["many"] >= then["many"], f"{name} {key}"
            if now["choices"]:
                assert then["choices"], f"{name} {key} took any value"
                assert set(then["choices"]) <= set(now["choices"]), f"{name} {key}"


def test_python_functions_take_what_they_took(release):
    names = observe.python_names()
    for name, then in frozen(release, "python").items():
        now = names[name]
        in_order = [parameter for parameter in then if parameter[1] != "KEYWORD_ONLY"]
        assert now[: len(in_order)] == in_order
        assert [parameter for parameter in then if parameter not in now] == []
        assert [p for p in now if p not in then and p[2] is None] == [], "needs a default"


def test_a_script_reads_an_army(release):
    path = release / "inputs" / "army.yaml"
    army = generator.load_army(str(path))
    assert isinstance(army, generator.Army)
    assert army.title == "Quarrel at Wyrmgate"
    assert generator.army_json(army) == observe.json_of("show", path)
    explained = generator.army_json(generator.load_army([path]), explain=True)
    assert explained == observe.json_of("show", path, "--explain")
    [note] = [remark for remark in army.remarks if "Multiattack" in str(remark.message)]
    assert isinstance(note.message, str)
    assert (note.severity, Path(note.place.file).name) == ("note", "army.yaml")
    assert "base: knight" in path.read_text(encoding="utf-8").splitlines()[note.place.line - 1]


def test_a_script_catches_errors(army):
    path = army("units:\n  - base: guard\n  - base: gobiln\n")
    with pytest.raises(generator.MusterError, match="gobiln") as caught:
        generator.load_army(path)
    [problem] = caught.value.problems
    assert isinstance(problem.message, str)
    assert "gobiln" in problem.message
    assert (problem.severity, problem.place.file, problem.place.line) == ("error", path, 3)


@pytest.mark.slow
def test_a_script_writes_pdfs(army, tmp_path):
    options = {"card": "poker", "paper": "a4", "layout": "pages", "theme": "ink", "metric": True}
    paths = generator.write_pdfs(generator.load_army(army("units: [guard]")), tmp_path, **options)
    assert paths == [tmp_path / "cards.pdf", tmp_path / "reference.pdf"]
    assert "9 m" in observe.page_texts(paths[0])[0]


@pytest.mark.parametrize(
    ("release", "job"),
    [
        pytest.param(release, job, marks=() if job.endswith("banner") else pytest.mark.slow)
        for release in RELEASES
        for job in frozen(release, "words")
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_theme_copied_whole_loses_no_text(release, job, tmp_path):
    files, warnings = observe.printed(release, job, tmp_path)
    printed_then, lost = frozen(release, "words")[job], {}
    # The mine of release 1 has a unit more than its leaders can command, which went unremarked.
    warnings = [line for line in warnings if "only defend themselves" not in line]
    assert len(warnings) <= printed_then.pop("warnings"), warnings
    for name, then in printed_then.items():
        words = observe.words(files[name])
        # A PDF's reader may join or split long words, where lines and letter spacing change.
        run_together = "".join(words)
        missing = set(then.split()) - set(words) - set(CREDITS_OF_EITHER_SYSTEM.split())
        if gone := [w for w in missing if len(w) < 5 or not w.isalpha() or w not in run_together]:
            lost[name] = sorted(gone)
    assert lost == {}
