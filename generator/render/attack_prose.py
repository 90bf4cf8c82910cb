"""An attack in the sentences of a 5e stat block."""

from generator.render.phrases import damage_phrase, effect, limit_label
from generator.rules.abilities import ABILITY_NAMES
from generator.rules.measures import Measure
from generator.rules.statblock import StatBlock, UnitAttack


def attack_line(attack: UnitAttack, block: StatBlock, measure: Measure) -> tuple[str, str]:
    name = f"{attack.name} ({limit_label(attack.recharge)})" if attack.recharge else attack.name
    wording = _save_sentences if attack.to_hit is None else _roll_sentences
    sentences = [*wording(attack, block, measure), effect(attack)]
    return name, measure.text(" ".join(filter(None, sentences)))


def _roll_sentences(attack: UnitAttack, block: StatBlock, measure: Measure) -> list[str]:
    kind = f"{attack.kind.title()} {'Spell' if attack.spell else 'Weapon'} Attack"
    where = (
        f"range {measure.range(attack.range)}"
        if attack.range
        else f"reach {measure.feet(attack.reach or 0)}"
    )
    if block.system == "column":
        hit = f"Each hit: {damage_phrase(attack.damage)}." if attack.damage else ""
        return [f"{kind}: {attack.to_hit:+} to hit, one d20 per column, {where}.", hit]
    roll = f"{kind}: {attack.to_hit:+} to hit, {where} or in its space."
    if not attack.damage:
        return [roll]
    return [
        roll,
        f"Hit: {damage_phrase(attack.damage)}, or half on a miss.",
        f"At {block.half_hp} HP or fewer: {damage_phrase(attack.damage_at_half or (), False)}, "
        "and none on a miss.",
    ]


def _save_sentences(attack: UnitAttack, block: StatBlock, measure: Measure) -> list[str]:
    where = attack.area or ""
    if attack.range:
        where += f" on a point that it sees within {measure.feet(attack.range.long)}"
    save = f"DC {attack.dc} {ABILITY_NAMES[attack.save or 'dex']} save"
    if attack.ammunition and attack.range and attack.range.normal < attack.range.long:
        save += f", with advantage beyond {measure.feet(attack.range.normal)}"
    sentences = [f"{where[:1].upper()}{where[1:]}: {save}." if where else f"{save}."]
    if attack.damage:
        success = "half" if attack.half_on_success else "none"
        columns = (
            " (none for a column)" if attack.half_on_success and block.system == "column" else ""
        )
        failure = f"Failure: {damage_phrase(attack.damage)}"
        sentences.append(f"{failure}, or {success} on a success{columns}.")
    if attack.damage_at_half:
        sentences.append(
            f"At {block.half_hp} HP or fewer: {damage_phrase(attack.damage_at_half, False)}, "
            "and none on a success."
        )
    return sentences
