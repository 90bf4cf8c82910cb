"""Rolls one attack or save action, and deals what comes of it."""

from generator.messages import Message, in_a_row, say
from generator.rules.core.abilities import is_larger
from generator.rules.core.creature import Fact
from generator.rules.core.dice import Damage
from generator.rules.core.effects import Effect
from generator.rules.core.strikes import AttackRoll, ForcedSave, Source
from generator.rules.fight.state import Body
from generator.rules.odds.defenses import guard_against
from generator.rules.odds.estimates import as_save, damage_of
from generator.rules.odds.options import Stroke

_ROLLED = say("{who}, {attack} at {target}: {rolls} against AC {ac}{edge}. {result}")
_SAVED = say("{who}, {attack} at {target}: {rolls} to save against DC {dc}{edge}. {result}")
_UNERRING = say("{who}, {attack} at {target}. {result}")
_FURTHER = say("And {rolls} to save against DC {dc}. {result}")
_RESULT = say("{damage} damage{why}, {hp} HP left.")
_NOTHING = say("No damage.")
_HELD = say("{who}: {condition}.")
_RESISTS = say("{who}: Legendary Resistance.")
_EDGES = {1: say(", with advantage"), 0: "", -1: say(", with disadvantage")}
_CRITICAL, _HALVED = say(" (critical)"), say(" (half)")
_MULTIPLIED = say(" (×{times:g} for an area)")


Rolled = dict[tuple[int, Damage], int]


class Blow:
    """One stroke at one target, from the attacker's strength `band`.

    The targets of one area have the same `rolled` damage.
    """

    def __init__(
        self, attacker: Body, target: Body, stroke: Stroke, band: int, rolled: Rolled | None = None
    ) -> None:
        self.attacker, self.target, self.stroke, self.band = attacker, target, stroke, band
        self.combat, self.dice = attacker.combat, attacker.combat.dice
        self.is_radiant = False
        self.rolled = rolled

    def land(
        self, is_melee: bool = False, hindered: bool = False, ran: float | None = None
    ) -> bool:
        """Returns whether it hit. `ran` is how far the attacker came, or None if no trait adds."""
        target, strike = self.target, self.stroke.by_strength[self.band]
        before, neighbors = target.band, [*target.pressed, *filter(None, [target.foe])]
        if isinstance(strike, AttackRoll):
            times = self._roll(strike, self._edge(is_melee, hindered), ran)
        else:
            times = min(1, self._save(strike, hindered))
        self.rolled = None
        for effect in self.stroke.effects if times else ():
            if effect.trigger == "hit" and target.hp and self._affects(effect):
                self._follow(effect, times)
        if target.band != before or not target.hp:
            target.after_losses(before)
            _burst(target, neighbors, before)
        return times > 0

    def _edge(self, is_melee: bool, hindered: bool) -> int:
        own, target = self.attacker, self.target
        facts, favored = own.kind.facts, target.reckless or target.held_by is not None
        if Fact.PACK_TACTICS in facts:
            favored |= self._has_ally_near()
        if is_melee:
            own.reckless = Fact.RECKLESS in facts
            favored |= own.reckless or (Fact.BLOOD_FRENZY in facts and target.hp < target.block.hp)
            if Fact.RIDES_DOWN in facts and own.partner and not target.block.mount:
                favored |= is_larger(own.block.size, target.block.size)
        return favored - (hindered or target.dodging)

    def _has_ally_near(self) -> bool:
        near = (*self.target.pressed, self.target.foe)
        return any(body not in (None, self.attacker) for body in near)

    def _roll(self, strike: AttackRoll, edge: int, ran: float | None) -> int:
        ac = self.target.kind.ac
        faces = [self.dice.d20(edge) for _ in range(strike.columns or 1)]
        hits = sum(face == 20 or (face > 1 and face + strike.to_hit >= ac) for face in faces)
        criticals = hits if strike.always_critical else faces.count(20)
        damage, why = 0, _CRITICAL if criticals else ""
        if hits:
            parts = strike.damage
            for effect in self.stroke.effects if ran is not None else ():
                if self._joins(effect, edge, ran or 0):
                    kind = strike.damage[0].type if strike.damage else None
                    parts += tuple(
                        Damage(p.dice, p.type or kind) for p in damage_of(effect, self.band)
                    )
            damage = self._damage(parts, strike.source, hits, criticals)
        elif strike.half_on_miss:
            damage, why = self._damage(strike.damage, strike.source, times=0, halves=1), _HALVED
        damage = self._deal(damage, bool(criticals))
        if self.combat.story is not None:
            totals = in_a_row(face + strike.to_hit for face in faces)
            self._tell(_ROLLED, damage, why, rolls=totals, ac=ac, edge=_EDGES[edge])
        return hits

    def _joins(self, effect: Effect, edge: int, ran: float) -> bool:
        met = {
            "run": ran >= effect.feet,
            "ally": edge > 0 or (edge == 0 and self._has_ally_near()),
            "advantage": edge > 0,
        }
        return met.get(effect.trigger, False) and self._affects(effect)

    def _save(self, strike: ForcedSave, hindered: bool, times: int = 0) -> int:
        """Returns the failures. A further effect is given the hits, as `times`."""
        target = self.target
        saving = target.kind.marks[target.band].saving(strike)
        edge = int(
            hindered
            or (target.dodging and strike.save == "dex")
            or (strike.source.spell and Fact.MAGIC_RESISTANCE in target.kind.facts)
        )
        bonus = target.kind.saves[strike.save]
        totals = [self.dice.d20(edge) + bonus for _ in range(saving.rolls)]
        failures = sum(strike.dc is None or total < strike.dc for total in totals)
        damage, halves = 0, (saving.rolls - failures) * saving.half_on_success
        if failures or halves:
            hits = times or 1
            damage = self._damage(
                strike.damage, strike.source, failures * hits, halves=halves * hits
            )
        damage = self._deal(int(damage * saving.multiplier), False)
        if self.combat.story is not None:
            sentence = _FURTHER if times else _SAVED
            if strike.dc is None or not target.block.formation.saves:
                sentence = _UNERRING
            more = _MULTIPLIED.filled(times=saving.multiplier) if saving.multiplier != 1 else ""
            why = f"{'' if failures else _HALVED}{more}"
            self._tell(
                sentence, damage, why, rolls=in_a_row(totals), dc=strike.dc, edge=_EDGES[edge]
            )
        return failures

    def _affects(self, effect: Effect) -> bool:
        block = self.target.block
        if effect.largest and is_larger(block.member_size, effect.largest):
            return False
        is_spared = any(word in f"{block.creature_type} {block.tag}" for word in effect.spares)
        is_immune = block.defenses.is_immune_to(effect.condition)
        return not is_spared and (bool(effect.damage) or not is_immune)

    def _follow(self, effect: Effect, hits: int) -> None:
        """One save, however many columns hit."""
        target, failed = self.target, True
        if effect.damage or effect.dc:
            failed = bool(self._save(as_save(effect, self.band, Source()), False, hits))
        is_immune = target.block.defenses.is_immune_to(effect.condition)
        if not (failed and effect.condition and target.hp) or is_immune:
            return
        if target.resolve:
            target.resolve -= 1
            self.combat.tell(_RESISTS, who=target.name)
        else:
            target.held_by, target.dodging = effect, False
            self.combat.tell(_HELD, who=target.name, condition=effect.condition)

    def _damage(
        self,
        parts: tuple[Damage, ...],
        source: Source,
        times: int = 1,
        extra_rolls: int = 0,
        halves: int = 0,
    ) -> int:
        target, total = self.target, 0
        defenses, regeneration = target.block.defenses, target.kind.regeneration
        for index, part in enumerate(parts):
            count, sides = part.dice.count, part.dice.sides
            roll = self.dice.total(count, sides)
            if self.rolled is not None:
                roll = self.rolled.setdefault((index, part), roll)
            once = max(0, roll + part.dice.bonus)
            damage = times * once + halves * (once // 2)
            for _ in range(extra_rolls):
                damage += self.dice.total(count, sides)
            if defenses.wards:
                guard = guard_against(defenses, part.type, source)
                damage = guard.applied_to(damage) if guard else 0
            if damage and regeneration and part.type in regeneration.stopped_by:
                target.cannot_regenerate = True
            self.is_radiant |= part.type == "radiant"
            total += damage
        return total

    def _deal(self, damage: int, is_critical: bool) -> int:
        if not damage:
            return 0
        taken = self.target.withstood(damage, is_critical or self.is_radiant)
        self.target.lose(taken)
        self.attacker.party.dealt[self.attacker.entrant.unit, self.stroke.name] += taken
        return taken if self.target.hp else damage

    def _tell(self, sentence: Message, damage: int, why: Message | str, **values: object) -> None:
        result = _RESULT.filled(damage=damage, why=why, hp=self.target.hp) if damage else _NOTHING
        names = {"who": self.attacker.name, "attack": self.stroke.name, "target": self.target.name}
        self.combat.tell(sentence, result=result, **names, **values)


def _burst(body: Body, neighbors: list[Body], band_before: int) -> None:
    """A trait that fires on death does so for each strength that is lost."""
    last = body.band if body.hp else len(body.block.bands)
    for option in body.kind.at_death:
        for band in range(band_before, last):
            rolled: Rolled = {}
            for neighbor in dict.fromkeys(neighbors):
                if neighbor.is_target:
                    Blow(body, neighbor, option.strokes[0], band, rolled).land()
