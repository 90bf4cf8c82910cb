"""The players' view is the same whatever is hidden."""

from generator.army.load import load_army
from generator.battle.players import players_view

ARMY = """
    battle:
      players: [Watch, Relief]
      events: {2: The gate cracks.}
      siege: [{name: Bone Thrower, faction: Cult, ac: 15, hp: 50, to_hit: 6, damage: 3d10}]
    factions: [{name: Watch}, {name: Horde}, {name: Cult}, {name: Relief}]
    leaders:
      - {name: Captain, level: 5}
      - {name: Duke, level: 5}
      - {name: Scout, level: 3, faction: Watch}
    units:
      - {name: Zealots, base: cultist, faction: Cult, secret: true, leader: Captain, system: column}
      - {name: Guards, base: guard, faction: Watch, leader: Captain, arrives: 1}
      - {name: Knights, base: knight, faction: Relief, leader: Duke, arrives: 2}
      - {name: Traitors, base: spy, faction: Watch, disguise: Guards}
      - {name: Orcs, base: orc, faction: Horde}
"""


def test_nothing_hidden_is_anywhere_in_the_view(army):
    loaded = load_army(army(ARMY))
    view = players_view(loaded)
    for word in ("Zealots", "Cult", "Knights", "Relief", "Duke", "Traitors", "cracks", "Thrower"):
        assert word not in repr(view)
    assert [system.name for system in view.systems] == ["swarm"]
    assert [unit.name for unit in view.own.units] == ["Guards"]
    assert [(e.name, e.leads) for e in view.own.leaders] == [
        ("Captain", ("Guards",)),
        ("Scout", ()),
    ]
    assert [name for side in view.others for name, _ in side.units] == ["Orcs"]


def test_the_enemys_leaders_are_in_sight_unless_hidden_or_late(army):
    text = """
        battle: {players: [Watch]}
        factions: [Watch, Horde, Cult]
        leaders:
          - {name: Joined, level: 1}
          - {name: Apart, level: 1, faction: Horde}
          - {name: Secret, level: 1, secret: true}
          - {name: Late, level: 1, faction: Horde, arrives: 2}
          - {name: Follower, level: 1}
          - {name: Masked, level: 1}
          - {name: Prophet, level: 1, faction: Cult}
        units:
          - {base: guard, faction: Watch}
          - {name: Orcs, base: orc, faction: Horde, leader: Joined}
          - {base: wolf, faction: Horde, leader: Secret}
          - {base: ogre, faction: Horde, leader: Follower, copies: 2, arrives: [2, 1]}
          - {base: spy, faction: Horde, leader: Masked, disguise: Orcs}
          - {base: cultist, faction: Cult, secret: true}
    """
    [horde] = players_view(load_army(army(text))).others
    assert horde.leaders == (("Apart", ()), ("Joined", ("Orcs",)))
