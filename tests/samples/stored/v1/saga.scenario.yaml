game: dungeon-saga
name: The Bell Crypt
description: >-
  Something under the chapel rings its bell all night, and the dead answer. Go down and silence it.
  It needs only the Undead. The map, the heroes and all the numbers are invented.
board:
  map:
    - "....#......"
    - ".o..#..o..."
    - "..........."
    - "....#...o.."
    - "....#......"
    - "#######.###"
    - "##........."
    - "##..o...o.."
    - "##........."
    - "##....o...."
  doors:
    - { between: [E3, F3] }
    - { between: [H6, H7] }
rooms:
  - { name: Ossuary, at: H3 }
  - { name: Bell Vault, at: G8 }
heroes:
  - { id: warden, at: B3, facing: east, move: 5, combat: 4, armour: 4, health: 6 }
  - { id: reaver, at: A4, facing: east, move: 6, combat: 5, armour: 2, health: 6 }
  - id: ranger
    at: A2
    facing: east
    move: 6
    combat: 3
    armour: 2
    health: 5
    shots: [{ name: bow, dice: 3, range: 8 }]
  - id: adept
    at: A3
    facing: east
    move: 5
    combat: 3
    armour: 2
    health: 4
    shots: [{ name: flame, dice: 4, range: 4 }]
monsters:
  - { type: Skeleton Warrior, at: D1 }
  - { type: Zombie, at: D5 }
  - { type: Skeleton Archer, at: K2 }
  - { type: Skeleton Warrior, at: H4 }
  - { type: Ghost, at: J5 }
  - { type: Armoured Zombie, at: F8 }
  - { type: Skeleton Archer, at: K10 }
  - { type: Dwarf Revenant, id: bellringer, at: D10, boss: true, combat: 4, health: 4 }
spawns:
  - { at: K1, room: Ossuary, every: 3, until: 12 }
  - { type: Skeleton Warrior, at: C7, room: Bell Vault }
factions: [Undead]
miniatures: 8
goal: { defeat: [bellringer] }
roundLimit: 40
