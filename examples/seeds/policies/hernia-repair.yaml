id: SUR-HERNIA
title: Elective repair of an abdominal wall hernia
area: surgery
family: hernia
background: Small hernias that cause little trouble can be watched. Repairs fail more often in people who smoke.
service: { code: "49593", name: Repair of a reducible abdominal wall hernia, type: surgical, sites: [outpatient_hospital] }
patient:
  age: [30, 75]
  specialty: General Surgery
  diagnoses: [{ code: K43.9, name: Ventral hernia }]
  story: ["{name} has a bulge above the navel that aches by evening."]
criteria:
  all:
    - id: defect_width
      text: A defect at least {at_least} cm wide, on imaging within {within_days} days.
      fact: defect_cm
      at_least: [3, 4, 5]
      within_days: 180
    - { id: not_smoking, text: No current smoking., fact: smoking, is: none, exclusion: true }
facts:
  defect_cm:
    type: number
    label: Width of the defect
    unit: cm
    range: [1, 9]
    step: 0.5
    kind: imaging
    document: Abdominal CT
    topics: [width, defect, size]
    says: ["The fascial gap measures {value} cm across."]
    missing: ["Motion blurs the edges of the gap, and it was not measured."]
