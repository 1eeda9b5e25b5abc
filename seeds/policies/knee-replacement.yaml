id: SUR-KNEE-TOTAL
title: Total knee replacement
version: "2026.1"
service: { code: "27447", name: Total knee arthroplasty, type: surgical, site: outpatient_hospital }
criteria:
  all:
    - id: advanced_arthritis
      text: Kellgren-Lawrence grade 3 or 4 on weight-bearing radiographs of the knee to be replaced.
      fact: kellgren_lawrence
      at_least: 3
    - id: conservative_care
      text: At least 12 weeks of exercise therapy and pain medicine without enough relief.
      fact: therapy_weeks
      at_least: 12
    - id: glucose_control
      text: Hemoglobin A1c of 8.0% or less.
      fact: a1c
      at_most: 8
