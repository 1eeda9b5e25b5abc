id: IMG-SINUS-CT
title: Sinus CT
area: imaging
family: sinus
background: >
  Sinusitis is diagnosed in the clinic and treated with medicine first. CT maps the sinuses when troublesome symptoms
  outlast that treatment. Spread toward the eye calls for a scan at once.
service:
  code: "70486"
  name: CT of the sinuses without contrast
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [20, 72]
  specialty: Otolaryngology
  diagnoses: [{ code: J32.9, name: "Chronic sinusitis, unspecified" }]
  story:
    - "{name} has nasal blockage and pressure over the cheeks."
    - "{name} describes thick drainage and a dulled sense of smell."
    - "{He} was referred for congestion and postnasal drip."
criteria:
  any:
    - all:
        - id: symptom_burden
          text: A SNOT-22 score of at least {at_least}, recorded within {within_days} days.
          fact: snot_score
          at_least: [20, 25, 30]
          within_days: [60, 90, 120]
        - id: steroid_spray
          text: At least {at_least} weeks of a nasal corticosteroid without enough relief.
          fact: nasal_steroid_weeks
          at_least: [8, 12, 16]
    - id: orbital_spread
      text: Signs of spread to the orbit, such as a bulging eye or limited eye movement.
      fact: orbital_signs
      is: present
context:
  Nasal treatment review:
    - Saline rinse technique was demonstrated.
    - A nurse went over prescribed and store-bought products.
    - "{He} was advised to avoid smoke and decongestant sprays."
  Sinus symptom questionnaire:
    - Each item is rated from 0 to 5.
    - The questionnaire covers nasal, ear, sleep and mood symptoms.
    - The English paper version was used.
facts:
  snot_score:
    type: number
    label: SNOT-22 score
    range: [8, 70]
    kind: test
    document: Sinus symptom questionnaire
    topics: [snot-22, symptom score, questionnaire]
    says:
      - "SNOT-22 total: {value} of 110."
      - The 22 items add up to {value}.
      - "{He} scores {value} on the Sino-Nasal Outcome Test."
    missing:
      - Too many items were skipped to give a total.
      - The SNOT-22 was handed out but not returned.
  nasal_steroid_weeks:
    type: number
    label: Nasal corticosteroid used
    unit: weeks
    range: [4, 24]
    step: 4
    kind: therapy
    document: Nasal treatment review
    topics: [nasal steroid, fluticasone, spray, medical therapy]
    claim: { code: RX-FLUTICASONE, name: Fluticasone nasal spray, weeks: 4 }
    says:
      - "{name} used fluticasone nasal spray for {value} weeks and is just as congested."
      - After {value} weeks of daily nasal fluticasone, symptoms were unchanged.
      - The nasal steroid was stopped at the end of week {value}, having brought no relief.
    missing:
      - "{He} has used a steroid spray, but cannot say for how long."
      - Nasal fluticasone is on an outside list, with no start date.
  orbital_signs:
    type: choice
    label: Orbital signs on examination
    kind: visit
    document: Otolaryngology consultation
    topics: [orbit, eye, proptosis, double vision]
    says:
      present:
        - The left eye is pushed forward, with swelling of the lids.
        - The right eye does not move fully inward, and the orbit is swollen and tender.
        - There is new proptosis on the right, with double vision on upward gaze.
      absent:
        - The eyes sit evenly and move fully, and the lids are normal.
        - Proptosis, lid swelling and gaze limitation are all absent.
        - Apart from some watering, the eyes and orbits are normal.
    missing:
      - The eyes and orbits were not examined.
      - The orbital section of the examination was left unrecorded.
