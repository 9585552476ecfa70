game: mount-silence
kind: chart
name: marauder
description: Our chart, not the publisher's. Hunts whatever it sees or has seen, and else prowls.
targets: [nearest]
fighting: { swing: always, spend: all }
doors: break
rows:
  - { if: [sees-enemy], do: [close, evaluate] }
  - { if: [has-trail], do: [follow-trail, evaluate] }
  - { do: [prowl, evaluate] }
