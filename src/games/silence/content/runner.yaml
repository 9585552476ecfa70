game: mount-silence
kind: chart
name: runner
description: Our example of an Agent. Lies low until it sees an enemy or is struck, then makes for its goal and leaves.
agent: true
targets: [nearest]
fighting: { swing: by-chart, spend: half, faces: [4, 2, 6, 1, 3, 5] }
doors: open
rows:
  - { unless: [sees-enemy, has-trail], do: [hold] }
  - { if: [at-goal], do: [leave] }
  - { if: [way-to-goal], do: [go-to-goal, evaluate] }
  - { do: [close, swing, evaluate] }
