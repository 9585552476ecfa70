game: mount-silence
kind: chart
name: stand-in
description: Ours. Plays a Gnome for you. Fights what comes close, makes for the adventure's goal, and else hunts.
targets: [nearest, unaware, weakest]
fighting: { swing: always, spend: half }
doors: break
rows:
  - { if: [{ enemy-within: 2 }], do: [close, evaluate] }
  - { if: [at-goal], do: [hold] }
  - { if: [way-to-goal], do: [go-to-goal, evaluate] }
  - { if: [sees-enemy], do: [close, evaluate] }
  - { if: [has-trail], do: [follow-trail, evaluate] }
  - { do: [prowl, evaluate] }
