kind: mandate
title: "State mandates: Oregon"
states: [OR]
sections:
  Scope: This law is invented. It shortens the therapy that a plan may ask for first, and raises low yearly limits.
provisions:
  - { caps_steps: [therapy], at: { weeks: 6 }, from: 2026-04-01 }
  - { limits: rehabilitation, visits: 30 }
