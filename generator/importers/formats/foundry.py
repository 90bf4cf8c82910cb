"""The actors of Foundry's dnd5e system."""

from generator.importers.draft import Draft, Passage, with_remark
from generator.importers.figures import many
from generator.importers.formats.arithmetic import Sheet, proficiency_at
from generator.importers.formats.foundry_items import Actor, Item, system_of
from generator.importers.formats.foundry_text import passage_of
from generator.importers.loose import Loose
from generator.rules.abilities import ABILITIES, MOVEMENT_MODES, SKILL_ABILITIES

_SIZES = {"sm": "Small", "med": "Medium", "lg": "Large", "grg": "Gargantuan"}
_SKILLS = {skill[:3]: skill for skill in SKILL_ABILITIES} | {
    "itm": "intimidation", "prc": "perception", "prf": "performance", "per": "persuasion",
    "slt": "sleight of hand",
}  # fmt: skip
_TIMES_PROFICIENT = {"0.5": 0.5, "1": 1, "2": 2}
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_BYPASSES = {"sil": " that aren't silvered", "ada": " that aren't adamantine"}
_LANGUAGES = {"deep": "Deep Speech", "cant": "Thieves' Cant"}
_UNARMORED_ABILITY = {"unarmoredMonk": "wis", "unarmoredBarb": "con"}
_FEET_PER_METRE = 10 / 3


def draft(record: Loose) -> Draft:
    system = system_of(record)
    details, attributes, traits = system["details"], system["attributes"], system["traits"]
    scores = {ability: system["abilities"][ability]["value"].number for ability in ABILITIES}
    sheet = Sheet(scores, proficiency_at(details["cr"].text))
    actor = Actor.of(record, sheet)
    items = [Item(item, actor) for item in record["items"]]
    source = system["source"] or details["source"]
    notes: list[str] = []
    return Draft(
        record["name"].text,
        size=_size(traits["size"]),
        type=_type(details["type"]),
        tag=details["type"]["subtype"].text,
        alignment=details["alignment"].text,
        ac=_armor_class(attributes["ac"], items, actor, notes),
        hp=with_remark(attributes["hp"]["max"].text, attributes["hp"]["formula"].text),
        speed=_speed(attributes),
        scores=scores,
        saves=_bonuses(
            system["abilities"], {name: name for name in ABILITIES}, "proficient", actor
        ),
        skills=_bonuses(system["skills"], _SKILLS, "value", actor),
        senses=traits["senses"].text or _distances(attributes["senses"], _SENSES),
        languages=_languages(traits["languages"]),
        resistances=_defenses(traits["dr"]),
        immunities=_defenses(traits["di"]),
        vulnerabilities=_defenses(traits["dv"]),
        condition_immunities=_defenses(traits["ci"]),
        cr=details["cr"].text,
        source=source.text or source["custom"].text or source["book"].text,
        license=source["license"].text,
        passages=_passages(items, notes),
        notes=notes,
    )


def _size(code: Loose) -> str:
    return _SIZES.get(code.text, code.text)


def _type(kind: Loose) -> str:
    name = kind.text or kind["custom" if kind["value"].text == "custom" else "value"].text
    return f"swarm of {_size(kind['swarm'])} {many(name)}" if kind["swarm"] else name


def _armor_class(ac: Loose, items: list[Item], actor: Actor, notes: list[str]) -> str:
    method, dex = ac["calc"].text, actor.sheet.modifier("dex")
    if method == "flat" or not method:
        return ac["flat"].text or ac["value"].text
    worn = {item.armor_kind: item for item in items if item.armor_kind}
    shield = worn.pop("shield", None)
    armor = next(iter(worn.values()), None)
    names, figure = [], 10 + dex
    if method == "natural":
        figure = ac["flat"].number or figure
        names = ["natural armor"] if figure != 10 + dex else []
    elif method == "default" and armor:
        names, figure = [armor.name.lower()], armor.armor_class(dex)
    elif method in _UNARMORED_ABILITY:
        figure += actor.sheet.modifier(_UNARMORED_ABILITY[method])
    elif method == "draconic":
        figure += 3
    elif method == "mage":
        notes.append("The AC that comes from a spell is left out.")
    elif method != "default":
        count, figure = actor.work_out(ac["formula"].text, notes)
        if count or not figure:
            return ac["formula"].text
    if shield:
        names, figure = [*names, "shield"], figure + shield.armor_class(0)
    return with_remark(figure, ", ".join(names))


def _speed(attributes: Loose) -> str:
    if not attributes["movement"]:
        return f"{attributes['speed']['value'].text}, {attributes['speed']['special'].text}"
    movement = attributes["movement"]
    return _distances(movement, MOVEMENT_MODES) + " (hover)" * movement["hover"].is_on


def _distances(table: Loose, names: tuple[str, ...]) -> str:
    scale = _FEET_PER_METRE if table["units"].text == "m" else 1
    given = ((name, (table["ranges"] or table)[name].number) for name in names)
    return ", ".join(
        f"{name} {round(figure * scale)}" for name, figure in given if figure is not None
    )


def _bonuses(table: Loose, names: dict[str, str], key: str, actor: Actor) -> str:
    bonuses = []
    for code, entry in table.pairs():
        times = _TIMES_PROFICIENT.get(entry[key].text)
        extra = entry["bonuses"]["save" if key == "proficient" else "check"].number or 0
        if code in names and (times or extra):
            bonuses.append(f"{names[code]} {actor.sheet.trained(names[code], times or 0) + extra}")
    return ", ".join(bonuses)


def _languages(languages: Loose) -> str:
    codes = [code.text for code in languages["value"] if code.text != "custom"]
    known = [_LANGUAGES.get(code, code.title()) for code in codes]
    known += [languages["custom"].text.replace(";", ",")]
    if feet := languages["communication"]["telepathy"]["value"].number:
        known.append(f"telepathy {feet} ft")
    return ", ".join(filter(None, known))


def _defenses(defense: Loose) -> str:
    listed = [code.text for code in defense["value"] if code.text != "custom"]
    bypasses = [code.text for code in defense["bypasses"]]
    physical = [kind for kind in _PHYSICAL if "physical" in listed or (bypasses and kind in listed)]
    phrases = [kind for kind in listed if kind not in (*physical, "physical")]
    if physical:
        unless = "".join(_BYPASSES.get(code, "") for code in bypasses)
        phrases.append(f"{', '.join(physical)} from nonmagical attacks{unless}")
    return "; ".join(filter(None, [*phrases, defense["custom"].text]))


def _passages(items: list[Item], notes: list[str]) -> list[Passage]:
    passages = [passage_of(item, notes) for item in items if item.kind in ("weapon", "feat")]
    spells = ", ".join(item.name for item in items if item.kind == "spell")
    if spells and not any("spellcasting" in passage.name.lower() for passage in passages):
        passages.append(Passage("traits", "Spellcasting", f"Spells: {spells}."))
    return passages
