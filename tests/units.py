"""Short ways to read a unit's JSON."""


def attack(unit, name):
    [found] = [attack for attack in unit["attacks"] if attack["name"] == name]
    return found


def dice(attack):
    """The dice at full strength, then at half."""
    strengths = (attack["damage"], attack["damage_at_half"] or [])
    return tuple(" + ".join(part["dice"] for part in damage) for damage in strengths)


def texts(unit):
    kinds = ("traits", "actions", "bonus_actions", "reactions")
    return {feature["name"]: feature["text"] for kind in kinds for feature in unit[kind]}
