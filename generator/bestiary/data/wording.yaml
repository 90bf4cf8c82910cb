# The wording of the bestiary. A creature takes an entry with {use: NAME}, and fills each
# $parameter beside it, as in {use: parry, bonus: 2}.
#
# Write "it", so that the text fits one creature or a unit of them. Mark every distance {ft 30},
# save DCs {dc 13}, and the damage that a unit multiplies {damage 2d6}. Leave other dice and spell
# DCs unmarked. Keep "regains ... HP" for a creature's own healing: a swarm unit drops such traits.

# Traits
aggressive: "Bonus action: it moves up to its speed toward an enemy it sees."
ambusher: Advantage in round one to hit creatures it surprised.
brave: Advantage on saves against being frightened.
brute: Its melee damage already includes one extra weapon die.
keen hearing and sight: Advantage on Perception by hearing or sight.
keen hearing and smell: Advantage on Perception by hearing or smell.
keen smell: Advantage on Perception by smell.
martial advantage: >-
  Once a turn, a weapon hit deals an extra {damage $dice} damage if an ally (not incapacitated) is
  within {ft 5} of the target.
nimble escape: It may Disengage or Hide as a bonus action.
pack tactics: >-
  Advantage to hit a target that has one of its allies (not incapacitated) within {ft 5}.
shapechanger: >-
  Action: it becomes $forms, or itself again (as it does at death). $changes Gear stays as it is.
spellcasting: Level $level $class ($figures). $spells.
sunlight sensitivity: "In sunlight: disadvantage on attacks and on Perception by sight."
surprise attack: >-
  In round one, its hits on a creature it surprised deal an extra {damage $dice} damage.
trampling charge: >-
  After a straight {ft 20} run, a $attack hit that turn forces a {dc $dc} Str save or the target
  falls prone. Bonus action: one $followup attack on that target if prone.
troll regeneration: >-
  It regains 10 HP as its turn starts, unless acid or fire hurt it since its last. Only starting a
  turn at 0 HP without regenerating kills it.
undead fortitude: >-
  When damage would drop it to 0 HP, a Con save (DC 5 + the damage) leaves it at 1 HP. No save
  against radiant damage or a critical hit.

# Actions and reactions
leadership: >-
  For 1 minute or until it is incapacitated, non-hostile creatures it sees within {ft 30} add 1d4 to
  attacks and saves, if they hear and understand it. Leadership dice do not stack.
parry: +$bonus AC against one melee hit from an attacker it sees, if it holds a melee weapon.
read thoughts: >-
  While it concentrates, it hears the surface thoughts of one creature within {ft 60}, gaining
  advantage on Insight, Deception, Intimidation and Persuasion against it. Blocked by {ft 3} of wood
  or earth, {ft 2} of stone, two fingers of metal, or lead foil.

# What follows a hit
knock prone: "{dc $dc} Str save or the target falls prone."
knock prone by size: A $size or smaller target makes a {dc $dc} Str save or falls prone.
net: >-
  A Large or smaller target, unless formless, is restrained until freed (action: DC 10 Str check; or
  5 slashing damage to the net, AC 10).

# Multiattack
melee or ranged: $melee melee attacks, or $ranged ranged.
second blade: Two Longsword attacks, plus one Shortsword attack if that is drawn.
