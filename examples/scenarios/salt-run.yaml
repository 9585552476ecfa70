game: jaws-of-the-lion
name: The Salt Run
description: >-
  The tide is coming into the salt mine, with the drowned behind it. Get everyone to the ladders.
  A race through three galleries, with timed spawns.
level: 1
board:
  map: |
    . . . . . # . . . o . . # . . . . .
    . . . o . # . ! . . . . + . . o . .
    . . . . . + . . . ~ . . # . . . . .
    . . ~ . . # . . o ~ . ^ # . ^ . . .
    . . . . . # . . . . . . # . . . o .
rooms:
  - { name: the sump, at: A1 }
  - { name: the long gallery, at: G1 }
  - { name: the shaft, at: N1 }
starts: [B3, B2, B4, B1]
monsters:
  - { type: Drowned Hand, at: E2, ranks: [normal, normal, elite] }
  - { type: Drowned Hand, at: E5, ranks: [none, normal, normal] }
  - { type: Salt Golem, at: K2, ranks: [normal, normal, elite] }
  - { type: Magpie Imp, at: K5, ranks: [elite, normal, elite] }
  - { type: Reed Slinger, at: L1, ranks: [none, normal, elite] }
  - { type: Barnacle Knight, at: P3, ranks: [normal, elite, elite] }
  - { type: Bog Cantor, at: R4, ranks: [none, normal, elite] }
  - { type: Reed Slinger, at: Q1 }
spawns:
  - { type: Drowned Hand, at: A5, every: 2 }
  - { type: Mire Hound, at: G5, room: the shaft, ranks: [normal, normal, elite] }
coins: [H5, I1, N5]
goal: { escape: [R1, R2] }
roundLimit: 30
