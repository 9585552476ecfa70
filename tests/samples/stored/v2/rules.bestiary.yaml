game: frosthaven
kind: bestiary
name: Weir folk
monsters:
  - name: Eel
    normal: [{ health: 4, move: 2, attack: 1 }]
    elite: [{ health: 6, move: 2, attack: 2 }]
    cards:
      - { name: Dart, initiative: 20, abilities: [{ move: 0 }, { attack: 0 }] }
      - { name: Coil, initiative: 60, abilities: [{ shield: 1 }] }
  - name: Eel Of The Weir
    title: Eel
    standeesFrom: Eel
    countsAs: Eel
    normal: [{ health: 7, move: 1, attack: 2 }]
    elite: [{ health: 9, move: 1, attack: 3 }]
    cards: [{ initiative: 40, abilities: [{ attack: 0, range: 2 }] }]
