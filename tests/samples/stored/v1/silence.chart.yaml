game: mount-silence
kind: chart
name: sentry
description: Our chart, not the publisher's. Walks its route until it sees an enemy or is struck.
targets: [nearest]
fighting: { swing: always, spend: half }
doors: open
rows:
  - { if: [sees-enemy], yes: alarmed }
  - { if: [has-trail], no: all quiet }
  - { name: alarmed, do: [{ act-as: marauder }] }
  - { name: all quiet, do: [patrol, evaluate] }
