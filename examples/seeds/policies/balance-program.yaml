id: THR-BALANCE-PROGRAM
title: Day program for chronic dizziness
area: therapy
family: dizziness
background: Most dizziness settles with ordinary therapy. A day program is for people who are still held back after it.
service: { code: S9476, name: Balance day program, type: rehab_therapy, sites: [office], unit: visit, max_units: [20, 24] }
benefit: rehabilitation
sections:
  Description: The program joins gaze exercises, walking practice and coaching in one half day.
criteria:
  all:
    - { id: handicap, fact: dizziness_score, at_least: [6, 8], text: "A dizziness score of {at_least} or more." }
    - { id: therapy_first, fact: therapy_weeks, at_least: [8, 10], step: true, text: "At least {at_least} continuous weeks of vestibular therapy." }
renewal:
  story: ["{name} has been attending the balance program, and more visits are wanted."]
  every_days: 7
  criteria: { id: still_limited, fact: dizziness_score, at_least: 4, text: "The dizziness score is still {at_least} or more." }
lines:
  - { code: "97535", name: Home safety training, unit: visit, max_units: 2, rule: covered }
  - { code: "97750", name: Balance testing, rule: bundled, why: The program measures its own results. }
patient:
  age: [35, 64]
  specialty: Otolaryngology
  diagnoses: [{ code: R42, name: Dizziness }]
  story: ["{name} has felt [unsteady|off balance] since an inner ear infection."]
facts:
  dizziness_score:
    type: number
    label: Dizziness score
    range: [1, 12]
    kind: form
    document: Dizziness questionnaire
    topics: [score, questionnaire]
    says: ["The dizziness score is {value}."]
    from:
      kind: score
      items: [Dizzy on turning, Dizzy in shops, Dizzy on stairs, Dizzy in bed]
      answers: [Never, Sometimes, Often, Always]
  therapy_weeks:
    type: number
    label: Vestibular therapy
    unit: weeks
    range: [3, 14]
    kind: therapy
    document: Therapy log
    topics: [therapy, weeks]
    says: ["{He} had {value} weeks of vestibular therapy."]
    missing: ["The therapist's records have not come."]
    from:
      { kind: sessions, measure: weeks, name: Vestibular therapy, code: "97112", every_days: 7, gap_days: 14, activities: [Gaze exercises, Walking with head turns] }
