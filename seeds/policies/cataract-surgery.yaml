id: SUR-CATARACT
title: Cataract surgery
version: "2026.1"
service:
  {
    code: "66984",
    name: Cataract removal with lens implant,
    type: surgical,
    site: ambulatory_surgical_center,
  }
criteria:
  all:
    - id: reduced_acuity
      text: Best-corrected acuity of 20/40 or worse in that eye.
      fact: acuity_denominator
      at_least: 40
    - id: daily_life_limited
      text: Poor sight limits an everyday activity, such as driving or reading.
      fact: activity_limited
      is: true
