"""The job of `muster recruit`: a proposal as an army file, or added to one."""

from collections.abc import Mapping, Sequence
from math import inf
from pathlib import Path

from generator.army.edits.document import Document
from generator.army.edits.values import typed_key
from generator.army.load import Trial
from generator.army.model import Army
from generator.battle.recruiting.proposal import propose
from generator.battle.recruiting.troops import Entry
from generator.messages import say
from generator.output.user_files import holds_yaml, replace_file, write_file
from generator.rules.fight.tally import Word
from generator.schema import limits
from generator.schema.files.text import read_bytes
from generator.schema.files.yaml_text import yaml_text
from generator.schema.problems import MusterError, Problem, refusal
from generator.schema.specs.army_file import SettingsSpec, read_army
from generator.wording.battle.recruits import proposal_words
from generator.wording.locale import locale_for

Sections = Mapping[str, list[Entry]]


def trial_of(paths: Sequence[Path], file: Path | None = None) -> Trial:
    """A base that is a file is looked for from the `file` that will take the recruits."""
    return Trial(paths, file or (paths[0] / "recruits.yaml" if paths[0].is_dir() else paths[0]))


def recruits_for(path: Path, faction: str, wanted: Word | int, bases: Sequence[str]) -> Entry:
    """For the studio: the `entries` to add, and what there is to say of them."""
    try:
        trial = trial_of([path])
        proposal = propose(trial, faction, wanted, bases, locale_for(trial.army.print_settings))
    except MusterError as error:
        return {"entries": {}, "said": [problem.message for problem in error.problems]}
    said = list(map(str, proposal_words(proposal, wanted)))
    return {"entries": _for_any_file(proposal.sections, trial.army), "said": said}


def as_army_file(sections: Sections, army: Army) -> str:
    lines = []
    for section, entries in _for_any_file(sections, army).items():
        lines += [f"{section}:\n", *(f"  - {_one_line(entry)}" for entry in entries)]
    return "".join(lines)


def check_target(file: Path) -> None:
    if not holds_yaml(file):
        message = say(
            "The recruits are YAML, which a {suffix} file cannot hold. Give --to a .yaml file.",
            suffix=file.suffix,
        )
        raise refusal(message, file)


def append_recruits(file: Path, sections: Sections, army: Army) -> None:
    if not file.exists():
        write_file(file, as_army_file(sections, army).encode())
        return
    try:
        text = read_bytes(file, limits.ARMY_FILE_BYTES).decode()
    except UnicodeDecodeError:
        message = say("Only a file in UTF-8 can be added to. Leave out --to, and paste them in.")
        raise refusal(message, file) from None
    document = Document(file, text).with_sections()
    problems: list[Problem] = []
    settings = read_army(document.origin, problems).settings
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise MusterError(*errors)
    data = dict(document.data or {})
    implied = {"system": settings.system, "edition": settings.edition}
    for section, entries in _without(sections, implied).items():
        key = typed_key(data, section)
        present = data.get(key) or []
        data[key] = [
            *(present if isinstance(present, list) else [present]),
            *map(_as_typed, entries),
        ]
    replace_file(file, document.holding(data).text.encode())


def _for_any_file(sections: Sections, army: Army) -> Sections:
    """An entry states its system and edition, unless the army has only the usual ones."""
    usual = SettingsSpec()
    used: dict[str, set[object]] = {
        "system": {unit.block.system.name for unit in army.units},
        "edition": {each.edition for each in army.combatants if each.edition},
    }
    implied = {key: getattr(usual, key) for key in used if used[key] <= {getattr(usual, key)}}
    return _without(sections, implied)


def _without(sections: Sections, implied: Mapping[str, object]) -> dict[str, list[Entry]]:
    return {
        section: [{k: v for k, v in entry.items() if implied.get(k) != v} for entry in entries]
        for section, entries in sections.items()
    }


def _one_line(entry: Entry) -> str:
    return yaml_text(entry, default_flow_style=True, width=inf)


def _as_typed(value: object) -> object:
    """In a document every scalar is text."""
    if isinstance(value, dict):
        return {key: _as_typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_as_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
