"""What a release shows in public. The same functions freeze a release, and test against it."""

import inspect
import json
import re
import shutil
from itertools import chain

import click
from click.testing import CliRunner

import generator
from generator.cli.main import main
from tests.pdfs import page_texts

SYSTEMS = ("swarm", "column")
FEATURES = ("traits", "actions", "bonus_actions", "reactions")
_FIGURES = (
    "name", "count", "size", "ac", "hp", "half_hp", "speed", "hover", "move_inches", "abilities",
    "modifiers", "saves", "skills", "passive_perception", "senses", "cr", "xp", "proficiency",
    "resistances", "immunities", "vulnerabilities", "condition_immunities",
)  # fmt: skip
_BY_ABILITY = ("abilities", "modifiers", "saves")
# Their keys are a creature's own, such as its skills.
_MAPS = ("speed", "skills", "senses")
_DICE_AND_DCS = re.compile(r"\d+d\d+(?:[+-]\d+)?|DC \d+")
_WORD = re.compile(r"\d+d\d+(?:[+-]\d+)?|\+?\d+(?:[.,]\d+)*|[^\W\d_]+")


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def json_of(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def army_of(names, system, folder):
    """An army file with a unit of each base."""
    path = folder / f"{system}.yaml"
    path.write_text(json.dumps({"system": system, "units": [{"base": name} for name in names]}))
    return path


def figures(unit):
    """A unit as short facts, each led by its JSON key. No sentence is among them."""
    facts = [
        f"{key} {_plain(list(unit[key].values()) if key in _BY_ABILITY else unit[key])}"
        for key in _FIGURES
        if unit[key] not in (None, {}, []) and unit[key] is not False
    ]
    facts.append(f"morale {_some(unit['morale'], 'bonus', 'unled_bonus', 'dc')}")
    if unit["charge"]:
        facts.append(f"charge {_some(unit['charge'], 'roll', 'damage_bonus')}")
    if unit["columns"]:
        bands = (_some(band, "hp_from", "hp_to", "morale_dc") for band in unit["columns"])
        facts.append(f"columns {', '.join(bands)}")
    facts += (f"attacks {_attack(attack)}" for attack in unit["attacks"])
    for kind in FEATURES:
        for feature in unit[kind]:
            facts.append(f"{kind} {feature['name']}")
            rolls = dict.fromkeys(_DICE_AND_DCS.findall(feature["text"]))
            facts += (f"rolls {feature['name']} {roll}" for roll in rolls)
    return facts


def leaders_and_siege(army):
    leader = ("name", "level", "ac", "hp", "proficiency", "commands", "rally_bonus", "leads")
    return {
        "leaders": [_some(each, *leader, "morale") for each in army["leaders"]],
        "siege": [_some(each, "name", "copies", "ac", "hp", "to_hit") for each in army["siege"]],
    }


def _attack(attack):
    parts = [_some(attack, "name", "kind", "to_hit", "dc", "save", "reach", "recharge")]
    if attack["range"]:
        parts.append(f"range {_some(attack['range'], 'normal', 'long')}")
    if attack["area"]:
        parts += ["area", *re.findall(r"\d+", attack["area"])]
    for key, label in (("damage", "deals"), ("damage_at_half", "half")):
        parts += (f"{label} {_some(d, 'average', 'dice', 'type')}" for d in attack[key] or ())
    return " ".join(parts + sorted(set(_DICE_AND_DCS.findall(attack["on_hit"] or ""))))


def _some(mapping, *keys):
    return _plain([mapping[key] for key in keys])


def _plain(value):
    if isinstance(value, dict):
        return _plain(list(chain.from_iterable(sorted(value.items()))))
    if isinstance(value, list):
        return " ".join(map(_plain, value))
    return "-" if value is None else str(value)


def json_types(inputs):
    """The types that each key of the JSON takes, by its path."""
    types = {}

    def walk(path, value):
        types.setdefault(path, set()).add(type(value).__name__)
        if isinstance(value, list):
            for item in value:
                walk(f"{path}[]", item)
        elif isinstance(value, dict):
            for key, item in value.items():
                walk(f"{path}.{'*' if path.endswith(_MAPS) else key}", item)

    walk("bases", json_of("bases"))
    for army in (inputs / "army.yaml", inputs / "siege", inputs / "mine"):
        walk("show", json_of("show", army, "--explain"))
        walk("odds", json_of("odds", army))
    return {path: sorted(names) for path, names in sorted(types.items())}


def commands():
    """What each command takes: its arguments in order, and its flags."""
    context = click.Context(main, **main.context_settings)
    found = {name: main.get_command(context, name) for name in main.list_commands(context)}
    return {name: _parameters(each, context) for name, each in ({"muster": main} | found).items()}


def _parameters(command, context):
    taken, position = {}, 0
    for parameter in command.get_params(context):
        if isinstance(parameter, click.Argument):
            position += 1
            names = [f"argument {position}"]
        else:
            names = parameter.opts + parameter.secondary_opts
        for name in names:
            taken[name] = {
                "value": not getattr(parameter, "is_flag", False),
                "many": parameter.multiple or parameter.nargs == -1,
                "required": parameter.required,
                "choices": sorted(getattr(parameter.type, "choices", ())),
            }
    return taken


def python_names():
    """The public names, with the parameters of those that are functions."""
    public = {name: getattr(generator, name) for name in generator.__all__}
    return {
        name: [
            [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)]
            for p in (inspect.signature(it).parameters.values() if inspect.isfunction(it) else ())
        ]
        for name, it in public.items()
    }


def printed(release, job, folder):
    """The pages' text of each PDF that a job writes with a frozen theme, and its warnings."""
    command, source, name = job.split()
    theme = folder / "theme"
    for layer in ("banner", name):
        shutil.copytree(release / "themes" / layer, theme, dirs_exist_ok=True)
    result = run(command, release / "inputs" / source, "--theme", theme, "-o", folder / "out")
    warnings = [line for line in result.stderr.splitlines() if "warning: " in line]
    return {pdf.name: page_texts(pdf) for pdf in sorted((folder / "out").glob("*.pdf"))}, warnings


def words(pages):
    """In order, with the halves of a hyphenated word joined."""
    text = re.sub(r"(?<=[^\W\d])[-\u2010\xad] ?(?=[^\W\d])", "", " ".join(pages))
    return _WORD.findall(text.casefold())
