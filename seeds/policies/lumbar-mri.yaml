id: IMG-LUMBAR-MRI
title: Lumbar spine MRI
version: "2026.1"
service: { code: "72148", name: MRI of the lumbar spine without contrast, type: radiology, site: office }
criteria:
  any:
    - id: progressive_weakness
      text: Leg weakness that has worsened between two examinations.
      fact: progressive_weakness
      is: true
    - all:
        - id: radicular_pain
          text: Back pain that runs below the knee along a nerve root.
          fact: radicular_pain
          is: true
        - id: conservative_care
          text: At least 6 weeks of supervised physical therapy without enough relief.
          fact: therapy_weeks
          at_least: 6
