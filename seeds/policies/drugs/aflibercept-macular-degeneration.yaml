id: RX-AFLIBERCEPT-AMD
title: Aflibercept for wet macular degeneration
area: drugs
family: retina
background: >
  Blocking vascular endothelial growth factor dries the macula and preserves sight. Bevacizumab does so for most eyes
  at much lower cost, and is tried first. An eye with very little vision left seldom gains, and injecting through
  infected tissue risks endophthalmitis.
service:
  code: J0178
  name: Aflibercept injection into the eye
  type: medical
  sites: [office]
  unit: dose
  max_units: [6, 8, 12]
add_on: { code: "67028", name: Injection into the vitreous, covered: true }
patient:
  age: [62, 89]
  specialty: Ophthalmology
  diagnoses: [{ code: H35.3210, name: Wet age-related macular degeneration of the right eye }]
  drugs: [{ name: AREDS2 vitamins, dose: "1 capsule", frequency: twice daily }]
  story:
    - "{name} says that door frames look bent with the right eye."
    - "{name} has wet macular degeneration in the right eye and finds reading a strain."
    - A smudge near the center of the right eye's vision troubles {name}.
criteria:
  all:
    - id: macular_thickness
      text: Central subfield thickness of {at_least} microns or more in the eye to be treated, on OCT within {within_days} days.
      fact: central_thickness
      at_least: [275, 300, 325]
      within_days: [45, 60, 90]
    - id: remaining_vision
      text: Best-corrected acuity of {at_least} ETDRS letters or more in that eye.
      fact: acuity_letters
      at_least: [20, 25, 35]
    - id: bevacizumab_trial
      text: At least {at_least} bevacizumab injections in that eye without enough response.
      fact: bevacizumab_injections
      at_least: [3, 4, 6]
    - id: no_eye_infection
      text: No infection in or around the eye.
      fact: eye_infection
      is: absent
      exclusion: true
context:
  Macular OCT:
    - Spectral-domain scans of both maculae were attempted.
    - The left macula has scattered drusen and no fluid.
    - The pupils were dilated for the study.
facts:
  central_thickness:
    type: number
    label: Central subfield thickness of the eye to be treated
    unit: microns
    range: [220, 480]
    step: 5
    kind: imaging
    document: Macular OCT
    topics: [oct, macular thickness, central subfield]
    says:
      - Right central subfield thickness is {value} microns.
      - "OD: central subfield {value} microns."
      - The central subfield of the right macula measures {value} microns.
    missing:
      - Segmentation failed on the right, so no thickness is given.
      - Poor fixation prevented a thickness map of the right eye.
  acuity_letters:
    type: number
    label: Best-corrected acuity of the eye to be treated
    unit: letters
    range: [5, 72]
    kind: visit
    document: Retina clinic visit
    topics: [acuity, etdrs, letters, vision]
    says:
      - With best correction the right eye reads {value} ETDRS letters.
      - "BCVA OD: {value} letters (ETDRS)."
      - After refraction, {he} scores {value} ETDRS letters on the right.
    missing:
      - Drops were given before refraction, so acuity was not measured.
      - Right-eye acuity was not entered.
  bevacizumab_injections:
    type: number
    label: Bevacizumab injections in the eye to be treated
    unit: injections
    range: [2, 9]
    kind: visit
    document: Retina clinic visit
    topics: [bevacizumab, avastin, earlier injections]
    says:
      - Fluid persisted in the right eye after {value} bevacizumab injections.
      - The right eye has had {value} doses of bevacizumab, with little response.
      - Leakage on the right has continued despite {value} injections of bevacizumab.
    missing:
      - Another practice gave bevacizumab, and the number of doses is unknown.
      - "{He} has lost count of the bevacizumab injections, and the log has not arrived."
  eye_infection:
    type: choice
    label: Infection in or around the eye
    kind: visit
    document: Retina clinic visit
    topics: [eye infection, conjunctivitis, eyelid, discharge]
    says:
      absent:
        - Lids and conjunctivae are quiet, without discharge.
        - An old stye has healed completely, and nothing looks infected.
        - The external examination shows no sign of infection.
      present:
        - The right eye has purulent bacterial conjunctivitis; antibiotic drops were begun.
        - An infected, draining stye on the right upper lid has not yet been treated.
        - Preseptal cellulitis surrounds the right eye.
