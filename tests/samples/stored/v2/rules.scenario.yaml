game: frosthaven
name: The Weir
description: Every key of a trigger.
board:
  map: |
    . . . . . . . . # . . . # . .
    . . . . . . . . + . . . + . .
    . . . o . . . . # . . . # . .
    . . . . . . . . # . . . # . .
    . . . . . . . . # . . . # . .
    . . . . . . . . # . . . # . .
rooms:
  - { name: the pool, at: A1 }
  - { name: the race, at: K1 }
  - { name: the mill, at: N1 }
heroes:
  - { id: ana, at: A1, health: 60 }
  - { id: bo, at: A2, health: 60 }
monsters:
  - { type: Eel, at: F1, id: first, number: 1 }
  - { type: Eel, at: F3, id: second, number: 2, rank: elite }
  - { type: Eel, at: K2 }
objectives:
  - { id: post, at: H6, health: 5 }
treasure: [A5]
trapKinds: { hooks: { damage: 1, conditions: [wound] } }
triggers:
  - name: Arrivals
    note: The weir wakes.
    when: { time: set-up }
    do:
      - spawn: { type: Eel, at: G1, id: elder, name: The Elder, named: true, health: H + C, level: L + 1, tags: [old], asleep: true, untouchable: false, damage: 1 }
      - spawn: { type: Eel, or: Eel Of The Weir, orElite: true, rank: normal, at: chosen, in: the pool, clear: true, count: 1, summoned: true }
      - spawn: { type: Eel Of The Weir, ranks: [normal, normal, elite], at: here, each: post, team: otters }
      - objective: { id: gate, name: Sluice Gate, at: here, replaces: post, health: 8, initiative: 50, shield: 1, retaliate: 1, retaliateRange: 2, attackersDisadvantage: true }
      - objective: { id: net, at: chosen, upTo: 2, in: the pool, health: 2 }
      - objective: { id: buoy, at: chosen, near: { who: elder, range: 2 }, health: 2 }
      - escort: { id: miller, at: B3, health: 9, initiative: 70, move: 1, attack: 1, range: 2, toward: N1, opensDoors: true, flying: true, immunities: [stun], abilities: [{ move: 0 }] }
  - name: Ground
    when: { time: round-start, rounds: [1] }
    ask: true
    do:
      - terrain: { at: [C5, C6], to: water }
      - trap: { at: E5, kind: hooks }
      - trap: { at: E6, damage: 2, conditions: [poison] }
      - tokens: { treasure: B5, coins: [B6, B6] }
      - lay: { tile: ice, count: 2, in: the pool, empty: true }
      - displace: { who: bo, at: B1, in: the pool }
      - lock: M2
      - element: { name: [ice, dark], to: waning }
      - modifiers: { who: heroes, add: curse, remove: '+0', count: 1 }
  - name: Cards
    when: { time: round-end, from: 1, every: 2, until: 1, test: C > 1 }
    do:
      - card: { type: Eel, name: Coil, to: bottom }
      - deck: { type: Eel Of The Weir, name: Eel, apart: true }
      - perform: { who: first, abilities: [{ move: 1 }] }
      - join: { who: second, team: heroes }
      - become: { who: first, type: Eel Of The Weir }
      - traits: { who: old, conditions: [muddle], advantage: true, disadvantage: false, bonus: 1, against: heroes, move: 1, immunities: [push], specials: [[{ move: 2 }]] }
      - change: { who: old, add: { attack: 1 }, set: { asleep: false } }
  - name: Chill
    scenarioEffect: true
    repeat: true
    when: { time: turn-start, of: heroes }
    do:
      - damage: { who: it, amount: 2 }
      - heal: { who: { is: heroes, except: bo, exceptClass: Warden, team: heroes, in: the pool, test: H < FULL }, amount: 1 }
      - give: { who: { rank: elite, standees: [2], lacks: poison }, condition: poison }
      - take: { who: { is: monsters, has: poison }, condition: [poison] }
  - name: Hardy
    while: { alive: { who: old, atLeast: 1, atMost: 1 } }
    do:
      - traits: { who: old, always: [strengthen] }
  - name: The sluice
    when: { stands: [A1], together: true, by: party, after: Ground }
    do:
      - open: I2
      - shut: I2
      - unlock: M2
      - enable: The wheel
  - name: The wheel
    off: true
    when: { drops: { who: gate, to: 50% }, tally: Chill }
    do:
      - health: { who: gate, amount: N }
      - sleep: old
      - wake: old
      - reveal: the mill
  - name: Flour
    in: the mill
    when: { room: the mill, opens: M2, looted: A5, killed: { who: Eel, atLeast: 2 } }
    do:
      - say: The wheel turns.
      - byHand: Each hero takes a sack.
      - restartRounds: odd-even
      - disable: Chill
  - name: The end of the elder
    when: { falls: elder, dead: old }
    do:
      - remove: otters
      - end: won
goal: { survive: 6 }
lose: { dead: heroes }
