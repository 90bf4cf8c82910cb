name: Vampire
size: medium
type: undead
tag: shapechanger
alignment: lawful evil
ac: 16
armor: natural armor
hp: 144
hit_dice: 17d8+68
speed: 30
abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
cr: 13
saves: {dex: 9, wis: 7, cha: 9}
skills: {perception: 7, stealth: 9}
senses: {darkvision: 120}
languages: the languages it knew in life
resistances: [necrotic, "bludgeoning, piercing, and slashing from nonmagical attacks"]
emblem: batwings
traits:
  Shapechanger: >-
    Action, out of sunlight and running water: it becomes a Tiny bat ({ft 5}, fly {ft 30}; mute, and
    Bite is its only attack), a Medium mist (hover {ft 20}), or itself again. Mist takes no actions,
    shares spaces, passes wherever air does but not water, saves with advantage on Str, Dex and Con,
    and is immune to nonmagical damage but sunlight's.
  Legendary Resistance (3/day): {use: legendary resistance}
  Misty Escape: >-
    At 0 HP away from its resting place it turns to mist, or is destroyed if it cannot. It has 2
    hours to get there, and lies there paralyzed until, 1 hour later, it regains 1 HP.
  Regeneration: >-
    It regains 20 HP as its turn starts, unless at 0 HP, in sunlight or running water, or hurt by
    radiant damage or holy water since its last.
  Spider Climb: {use: spider climb}
  Vampire Weaknesses: >-
    It enters no home uninvited. Ending a turn in running water: 20 acid damage. Starting one in
    sunlight: 20 radiant; sunlight also gives it disadvantage on attacks and checks. Found
    incapacitated where it rests, it is paralyzed while wood stakes its heart.
multiattack: {Unarmed Strike: 1, Bite: 1, text: "Unarmed Strike and Bite, or Unarmed Strike twice."}
attacks:
  - name: Unarmed Strike
    to_hit: 9
    damage: 1d8+4 bludgeoning
    reach: 5
    on_hit: {use: grab instead, dc: 18}
  - name: Bite
    to_hit: 9
    damage: 1d6+4 piercing
    reach: 5
    plus: [3d6 necrotic]
    on_hit: >-
      Only a willing, incapacitated or restrained target, or one it grapples. It heals by the
      necrotic damage, and the target's max HP falls as much until a long rest; at 0 the target
      dies. A humanoid so slain and buried rises the next night as its spawn.
actions:
  Charm: >-
    A humanoid within {ft 30}, in mutual sight, makes a {dc 17} Wis save or is charmed for 24 hours,
    heeding and guarding it as a friend, and welcoming its Bite. Harm from it or its allies allows a
    new save. Its destruction, parting planes or a bonus action ends this.
  Children of the Night (1/day): >-
    While the sun is down, it calls 2d4 swarms of bats or rats, or outdoors 3d6 wolves. They come in
    1d4 rounds, and obey it for 1 hour, until it dies or dismisses them (bonus action).
legendary_actions:
  Move: It moves up to its speed, provoking no opportunity attack.
  Unarmed Strike: One Unarmed Strike.
  Bite (Costs 2 Actions): One Bite.
