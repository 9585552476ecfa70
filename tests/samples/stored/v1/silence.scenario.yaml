game: mount-silence
name: The Stolen Lantern
description: >-
  Goblins have carried the gatehouse lantern down to their vault. Creep past the Sentry, get through the vault's
  locked door by key or by force, and bring everyone back to the stairs. The key lies in the store.
board:
  map:
    #  ABCDEFGHIJKL
    - "...#........"
    - "...#........"
    - ".....##....."
    - ".....##....."
    - "...#........"
    - "...#........"
    - "#.#####.####"
    - "....#......#"
    - ".o..#......#"
    - "....#......#"
  thinWalls: [[C4, D4]]
  doors:
    - { between: [C3, D3], kind: archway }
    - { between: [B6, B7], kind: wooden }
    - { between: [H7, H8], kind: reinforced, state: locked }
  sconces: [A1, H1, L5, I10]
  keys: [D9]
rooms:
  - { name: the stairs, at: A2 }
  - { name: the store, at: B8 }
  - { name: the vault, at: J9 }
goal: { reach: [the vault], escape: [A2, A3, A4] }
roundLimit: 30
heroes:
  - { id: bramble, at: B3, facing: east, weapons: [sword, shield] }
  - { id: sorrel, at: B4, facing: east, weapons: [spear] }
monsters:
  - { id: keeper, type: Grotto Bogey, at: I9, facing: north, role: guard, ward: J9, weapons: [mace] }
  - { type: Grotto Bogey, at: H2, facing: east, role: sentry, route: [E2, K2, K5, E5], weapons: [spear] }
  - { type: Grotto Bogey, at: C9, facing: north, role: guard, ward: D9, weapons: [staff] }
  - { type: Grotto Bogey, at: L6, facing: north, role: marauder, weapons: [club] }
  - { type: Grotto Bogey, at: G10, facing: east, role: marauder, weapons: [dagger] }
# The alarm: once a Gnome is in the vault, a Goblin comes down the shaft each round while miniatures last.
spawns:
  - { type: Grotto Bogey, at: L1, facing: west, role: marauder, room: the vault, every: 1 }
miniatures: 8
