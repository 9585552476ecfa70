game: gloomhaven
name: The Toll House
description: >-
  Thugs have taken the toll house on the marsh road, and keep hounds in its yard.
  A first scenario: three rooms, a few traps, and monsters that mostly move and attack.
level: 1
board:
  map: |
    . . . . . # . . . . . . #
    . . o . . # . . ^ . . . #
    . . . . . + . . . . o . #
    . . . ~ ~ # . o . . . . #
    . . . ~ . # . . . ^ . . #
    # # # # # # # # + # # # #
    # # # # # . . . . . . . .
    # # # # # . . o . . ! . .
    # # # # # . . . . . ! . .
    # # # # # . . . . o . . .
rooms:
  - { name: the road, at: A1 }
  - { name: the yard, at: H1 }
  - { name: the counting room, at: I8 }
starts: [A3, A2, A4, A1]
monsters:
  - { type: Toll Thug, at: E2 }
  - { type: Toll Thug, at: E3 }
  - { type: Reed Slinger, at: E1 }
  - { type: Toll Thug, at: E5, ranks: [none, none, normal] }
  - { type: Mire Hound, at: J1, ranks: [normal, elite, elite] }
  - { type: Mire Hound, at: K5, ranks: [normal, normal, elite] }
  - { type: Mire Hound, at: L2, ranks: [none, none, normal] }
  - { type: Magpie Imp, at: L4, ranks: [none, normal, normal] }
  - { type: Barnacle Knight, at: I9, ranks: [normal, elite, elite] }
  - { type: Reed Slinger, at: M8 }
  - { type: Reed Slinger, at: F9, ranks: [none, normal, normal] }
  - { type: Toll Thug, at: G8, ranks: [normal, none, normal] }
coins: [L1, L5, G10, G10]
treasure: [M10]
goal: { defeat: all }
