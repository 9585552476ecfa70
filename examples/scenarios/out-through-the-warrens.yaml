game: dungeon-saga
name: Out Through the Warrens
description: >-
  The way you came has fallen in. The only stair lies beyond the goblins' larder, and the noise is drawing all manner
  of things. Get everyone out. The map, the heroes and all the numbers are invented.
board:
  map:
    - "....##......"
    - ".......o..o."
    - "....##......"
    - "....##..o..."
    - "#.####......"
    - "#.#######..#"
    - "#....o......"
    - "#.......o..."
    - "###..o......"
    - "###......#.."
    - "##########.."
  thinWalls: [[K5, K6], [L9, L10]]
  doors:
    - { between: [F2, G2] }
    - { between: [B5, B6], state: open }
    - { between: [J5, J6] }
    - { between: [K9, K10] }
rooms:
  - { name: Larder, at: I3 }
  - { name: Stair, at: K11 }
heroes:
  - { id: warden, at: B3, facing: south, move: 5, combat: 4, armour: 4, health: 6 }
  - { id: reaver, at: C2, facing: south, move: 6, combat: 5, armour: 2, health: 6 }
  - id: ranger
    at: A1
    facing: south
    move: 6
    combat: 3
    armour: 2
    health: 5
    shots: [{ name: bow, dice: 3, range: 8 }]
  - id: adept
    at: B1
    facing: south
    move: 5
    combat: 3
    armour: 2
    health: 4
    shots: [{ name: flame, dice: 4, range: 4 }]
monsters:
  - { type: Goblin Rabble, at: D8 }
  - { type: Goblin Sharpstick, at: E10 }
  - { type: Goblin Archer, at: J8 }
  - { type: Goblin Banggit, at: H10 }
  - { type: Mawpup, at: L7 }
  - { type: Goblin Rabble, at: I2 }
  - { type: Goblin Archer, at: L1 }
  - { type: Goblin Luggit, id: gatekeeper, at: K10, boss: true, health: 3 }
spawns:
  - { at: L8, from: 2, until: 12 }
  - { type: Mawpup, at: A1, rounds: [3, 5, 7] }
miniatures: 11
activations: 7
goal: { escape: [Stair] }
roundLimit: 40
