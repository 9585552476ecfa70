game: mount-silence
kind: chart
name: agent
description: An Agent has no chart until the adventure supplies one. Until then it stands and defends itself.
agent: true
targets: [nearest]
fighting: { swing: always, spend: half }
doors: open
rows:
  - { do: [hold] }
