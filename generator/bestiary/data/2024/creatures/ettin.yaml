name: Ettin
size: large
type: giant
alignment: chaotic evil
ac: 12
hp: 85
hit_dice: 10d10+30
speed: 40
abilities: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
cr: 4
skills: {perception: 4}
senses: {darkvision: 60}
languages: Giant
condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
emblem: crossed-axes
multiattack: {Battleaxe: 1, Morningstar: 1}
attacks:
  - name: Battleaxe
    to_hit: 7
    damage: 2d8+5 slashing
    reach: 5
    on_hit: {use: knock prone, size: Large}
  - name: Morningstar
    to_hit: 7
    damage: 2d8+5 piercing
    reach: 5
    on_hit: The target has disadvantage on its next attack, through its next turn.
