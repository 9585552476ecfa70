game: frosthaven
name: The Drowned Chapel
description: >-
  The Tide Abbess rings her bell under the ice, and the drowned answer it.
  A boss, summons, elements and slippery floors.
level: 1
board:
  map: |
    # # # # . . . . . . . # # # #
    # # # # . o . . . o . # # # #
    # # # # . . . * . . . # # # #
    # # # # . ~ . . . ~ . # # # #
    # # # # . . . . . . . # # # #
    # # # # # # # + # # # # # # #
    . . . # . . . . . . . . . # #
    . . . + . o . * * . o . . # #
    . ^ . # . . . * . . . ! . # #
    . . . # . o . . . . o . . # #
    # # # # . . . . . . . . . # #
rooms:
  - { name: the porch, at: A7 }
  - { name: the nave, at: H10 }
  - { name: the sanctum, at: H2 }
starts: [B8, A8, A9, A7]
monsters:
  - { type: Drowned Hand, at: C10, ranks: [normal, normal, elite] }
  - { type: Blister Toad, at: G11 }
  - { type: Blister Toad, at: J7, ranks: [none, normal, normal] }
  - { type: Bog Cantor, at: L10 }
  - { type: Lantern Wisp, at: J9, ranks: [none, normal, normal] }
  - { type: Drowned Hand, at: H10, ranks: [none, none, normal] }
  - { type: Tide Abbess, at: H1 }
  - { type: Lantern Wisp, at: K1, ranks: [none, none, normal] }
traps:
  - { at: B9, damage: 1, conditions: [poison] }
coins: [M7, M11]
treasure: [E1]
goal: { defeat: [Tide Abbess] }
