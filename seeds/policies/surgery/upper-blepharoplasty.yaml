id: SUR-BLEPHAROPLASTY
title: Upper eyelid blepharoplasty
area: surgery
family: eyelid
background: >
  Removing loose eyelid skin is cosmetic unless the skin blocks sight. Repeating a field test with the skin taped up
  shows how much an operation would restore. Surgery can worsen an eye that is already too dry.
service:
  code: "15823"
  name: Removal of excess upper eyelid skin
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital, office]
patient:
  age: [54, 84]
  specialty: Ophthalmology
  diagnoses: [{ code: H02.831, name: Dermatochalasis of the right upper eyelid }]
  story:
    - "{name} says the right upper lid feels heavy, especially by evening."
    - "{He} has noticed a growing fold of skin over the right eye."
    - "{name} catches {him}self raising the brow to hold up the right lid."
criteria:
  all:
    - id: field_gain
      text: Taping the lid widens the upper visual field by at least {at_least} degrees, on a test done within {within_days} days.
      fact: taped_field_gain
      at_least: [10, 12, 15]
      within_days: [120, 180, 365]
    - id: lid_height
      text: The lid margin or overhanging skin lies {at_most} mm or less above the corneal light reflex.
      fact: reflex_distance
      at_most: [1.5, 2, 2.5]
    - id: no_corneal_drying
      text: No dry eye with current damage to the cornea.
      fact: dry_cornea
      is: absent
      exclusion: true
context:
  Visual field report:
    - An automated superior field pattern was used.
    - The procedure was explained, and the left eye was patched.
    - "{He} was seated comfortably in a darkened room."
facts:
  taped_field_gain:
    type: number
    label: Gain in the upper field with taping
    unit: degrees
    range: [4, 28]
    kind: test
    document: Visual field report
    topics: [visual field, taping, perimetry, degrees]
    says:
      - Taping the right lid enlarges the superior field by {value} degrees.
      - "Difference between taped and untaped superior fields, right eye: {value} degrees gained."
      - With the skin held up, the right eye sees {value} degrees farther upward.
    missing:
      - The tape would not hold, so no comparison was obtained.
      - Fixation losses make the taped run uninterpretable.
  reflex_distance:
    type: number
    label: Distance from the light reflex to the lid or skin fold
    unit: mm
    range: [0.5, 4.5]
    step: 0.5
    kind: visit
    document: Oculoplastic consultation
    topics: [mrd, reflex distance, lid height]
    says:
      - The right skin fold hangs to {value} mm above the corneal light reflex.
      - From light reflex up to the overhanging skin is {value} mm on the right.
      - With the brow relaxed, the right reflex-to-fold distance is {value} mm.
    missing:
      - "{He} could not relax the brow, so the reflex distance was not measured."
      - Lid measurements were not entered.
  dry_cornea:
    type: choice
    label: Dry eye with corneal damage
    kind: visit
    document: Oculoplastic consultation
    topics: [dry eye, cornea, staining, tear film]
    says:
      absent:
        - The corneas are clear and take up no fluorescein.
        - The tear film is healthy and the corneal surface smooth.
        - Eyes feel dry on windy days, but both corneas are intact.
      present:
        - Dry eye has caused confluent erosions of the right cornea.
        - Tears are scant, and both corneas stain heavily from drying.
        - Filamentary keratitis from dry eye has not healed.
