game: mount-silence
kind: chart
name: assassin
description: Our example of an Agent. Works round to where its quarry cannot see it, and strikes from there.
agent: true
targets: [quarry, unaware, weakest, nearest]
fighting: { swing: by-chart, spend: half }
doors: open
rows:
  - { if: [sees-enemy], unless: [has-swung], do: [{ close: [in-time, unseen, cheapest, shortest] }, swing, evaluate] }
  - { if: [has-swung], do: [hold] }
  - { if: [has-trail], do: [follow-trail, evaluate] }
  - { if: [has-route], do: [patrol, evaluate] }
  - { do: [prowl, evaluate] }
