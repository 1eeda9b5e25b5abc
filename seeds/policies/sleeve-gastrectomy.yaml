id: SUR-SLEEVE
title: Sleeve gastrectomy
version: "2026.1"
service: { code: "43775", name: Laparoscopic sleeve gastrectomy, type: surgical, site: inpatient_hospital }
criteria:
  all:
    - id: body_mass
      text: A body mass index of 40 or more.
      fact: bmi
      at_least: 40
    - id: supervised_program
      text: At least 6 months in a supervised weight-management program.
      fact: program_months
      at_least: 6
    - id: behavioral_clearance
      text: A behavioral health evaluation that finds no reason to delay surgery.
      fact: behavioral_clearance
      is: true
