game: gloomhaven
board:
  map:
    - "......."
    - "..o...."
    - "..o.^.."
    - "......."
    - "......."
  thinWalls: [[F1, F2]]
figures:
  - { id: guard-3, side: monsters, at: A3 }
  - { id: brute, side: heroes, at: E2, initiative: 35 }
  - { id: spellweaver, side: heroes, at: D5, initiative: 20 }
turn:
  figure: guard-3
  actions:
    - { move: 3 }
    - { attack: 2 }
