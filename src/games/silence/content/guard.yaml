game: mount-silence
kind: chart
name: guard
description: Our chart, not the publisher's. Protects a Ward, which is a model, an object or a square.
targets: [nearest]
fighting: { swing: always, spend: half }
doors: open
rows:
  - { if: [{ enemy-near-ward: 3 }], do: [close, evaluate] }
  - { name: at its post, if: [beside-ward], do: [face-way-in, evaluate], no: away }
  - { name: away, do: [return-to-ward, evaluate] }
