id: SUR-SINUS-ENDOSCOPIC
title: Endoscopic sinus surgery
area: surgery
family: sinus
background: >
  Facial pressure has many causes, so disease should be seen on CT before the sinuses are opened. Most chronic
  sinusitis improves with medical treatment, of which more than one kind should be tried.
service:
  code: "31255"
  name: Endoscopic total ethmoidectomy
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
add_on: { code: "61782", name: Image-guided navigation, covered: true }
patient:
  age: [22, 70]
  specialty: Otolaryngology
  diagnoses: [{ code: J32.2, name: Chronic ethmoidal sinusitis }]
  story:
    - "{name} has pressure between the eyes and thick drainage down the throat."
    - "{He} breathes through the mouth at night and has a dulled sense of smell."
    - "{name} complains of a blocked nose and heaviness across the face."
criteria:
  all:
    - id: ct_disease
      text: Lund-Mackay score of {at_least} or higher on CT done within {within_days} days.
      fact: lund_mackay
      at_least: [4, 6, 8]
      within_days: [120, 180, 365]
    - at_least: 2
      of:
        - id: steroid_spray
          text: At least {at_least} weeks of a nasal steroid without enough relief.
          fact: nasal_steroid_weeks
          at_least: [8, 12, 16]
        - id: saline_rinses
          text: At least {at_least} weeks of saline irrigation without enough relief.
          fact: saline_weeks
          at_least: [4, 6, 8]
        - id: antibiotic_course
          text: An antibiotic course of at least {at_least} days without enough relief.
          fact: antibiotic_days
          at_least: [10, 14, 21]
context:
  Sinus CT:
    - Thin axial images were reformatted in the coronal plane.
    - The skull base and orbital walls are intact.
    - The mastoid air cells are clear.
facts:
  lund_mackay:
    type: number
    label: Lund-Mackay score
    range: [2, 16]
    kind: imaging
    document: Sinus CT
    topics: [ct scan, lund-mackay, opacification]
    says:
      - The Lund-Mackay total is {value} of 24.
      - Mucosal disease involves the ethmoids; overall Lund-Mackay score {value}.
      - Both sides together score {value} on the Lund-Mackay scale.
    missing:
      - Dental artifact prevents scoring of the sinuses.
      - The scan did not cover all of the sinuses, so no score is given.
  nasal_steroid_weeks:
    type: number
    label: Time on a nasal steroid
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Otolaryngology consultation
    topics: [nasal steroid, fluticasone, spray]
    claim: { code: "RX-FLUTICASONE", name: Fluticasone nasal spray, weeks: 4 }
    says:
      - Fluticasone spray for {value} weeks left {him} just as congested.
      - "{He} used nasal fluticasone for {value} weeks without benefit."
      - Symptoms persisted through {value} weeks of a steroid nasal spray.
    missing:
      - "{He} has used a steroid spray, but cannot say for how long."
      - The dates of the fluticasone prescription are unknown.
  saline_weeks:
    type: number
    label: Time on saline irrigation
    unit: weeks
    range: [2, 12]
    kind: visit
    document: Otolaryngology consultation
    topics: [saline, irrigation, rinses]
    says:
      - Daily saline rinses for {value} weeks did not clear the drainage.
      - "{He} irrigated with saline for {value} weeks, to little effect."
      - After {value} weeks of salt-water rinses {he} felt no better.
    missing:
      - "{He} owns a rinse bottle; how long {he} used it was not asked."
      - The history of saline irrigation was not taken.
  antibiotic_days:
    type: number
    label: Longest antibiotic course
    unit: days
    range: [5, 28]
    kind: visit
    document: Otolaryngology consultation
    topics: [antibiotic, amoxicillin, doxycycline]
    says:
      - "{His} longest antibiotic course, {value} days of doxycycline, did not help."
      - "{His} one course of amoxicillin-clavulanate ran {value} days, and the pressure remained."
      - A single antibiotic course of {value} days brought no improvement.
    missing:
      - Urgent care gave an antibiotic, for a length {he} does not recall.
      - Records of antibiotic treatment have not arrived.
