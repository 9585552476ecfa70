game: mount-silence
name: The Long Watch
description: >-
  Three Gnomes must hold the pump room for eight rounds. The Goblins that they slay come back up the east and west
  shafts, and an assassin is after Captain Teasel. Stay out of the torchlight, and watch your backs.
board:
  map:
    #  ABCDEFGHIJKLM
    - "............."
    - ".#####.#####."
    - ".##.......##."
    - ".##..o.o..##."
    - "............."
    - ".##.......##."
    - ".##.......##."
    - ".#####.#####."
    - "............."
  doors:
    - { between: [G2, G3], kind: wooden }
    - { between: [C5, D5], kind: archway }
    - { between: [J5, K5], kind: wooden, state: open }
    - { between: [G7, G8], kind: reinforced, state: locked }
  sconces: [G4, A1, M9]
rooms:
  - { name: the pump room, at: G5 }
goal: { survive: 8 }
heroes:
  - { id: teasel, name: Captain Teasel, at: G6, facing: north, weapons: [mace, shield], key: true }
  - { id: burdock, at: E5, facing: west, weapons: [axe] }
  - { id: yarrow, at: I5, facing: east, weapons: [staff] }
monsters:
  - {
      id: whisper,
      type: Grotto Bogey,
      at: E1,
      facing: east,
      role: assassin,
      quarry: teasel,
      route: [G1, G5],
      perception: 3,
      weapons: [dagger],
    }
  - {
      type: Grotto Bogey,
      at: A3,
      facing: south,
      role: sentry,
      route: [A1, A5, D5],
      patrol: to-and-fro,
      weapons: [spear],
    }
  - { type: Grotto Bogey, at: M5, facing: west, role: marauder, weapons: [club] }
  - { type: Grotto Bogey, at: G9, facing: north, role: marauder, weapons: [axe] }
spawns:
  - { type: Grotto Bogey, at: A5, facing: east, role: marauder, from: 2, every: 2 }
miniatures: 6
returning: true
returnAt: [M5, A5]
