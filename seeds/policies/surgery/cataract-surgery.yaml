id: SUR-CATARACT
title: Cataract surgery
area: surgery
family: cataract
background: >
  Most older adults have some clouding of the lens. Removing it is worthwhile when glasses no longer restore sight and
  the loss gets in the way of daily life. High pressure or an infection should be treated before the eye is opened.
service:
  code: "66984"
  name: Cataract removal with lens implant
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [58, 86]
  specialty: Ophthalmology
  diagnoses: [{ code: H25.11, name: "Age-related nuclear cataract, right eye" }]
  story:
    - "{name} was referred by {his} optometrist for clouding of the right lens."
    - "{name} notices that colors look yellower through the right eye than through the left."
    - "{He} describes a faint film over the right eye that does not blink away."
criteria:
  all:
    - id: reduced_acuity
      text: Best-corrected distance acuity of 20/{at_least} or worse in the eye to be operated on, measured within {within_days} days.
      fact: acuity_denominator
      at_least: [40, 50, 60]
      within_days: [90, 180, 365]
    - id: daily_life_limited
      text: Poor sight limits a daily activity such as reading, driving or work.
      fact: activity_limited
      is: "yes"
    - id: eye_pressure
      text: Intraocular pressure of {at_most} mmHg or less in the eye to be operated on.
      fact: intraocular_pressure
      at_most: [22, 24, 26]
    - id: no_eye_infection
      text: No active infection of the eye or eyelids.
      fact: eye_infection
      is: absent
      exclusion: true
context:
  Refraction and acuity report:
    - Pupils are round and react equally.
    - Keratometry shows a small amount of regular astigmatism.
    - "{His} present spectacles were read on the lensometer."
facts:
  acuity_denominator:
    type: number
    label: Best-corrected acuity of the operative eye (the x of 20/x)
    range: [20, 80]
    step: 10
    kind: test
    document: Refraction and acuity report
    topics: [acuity, snellen, refraction, eye chart]
    says:
      - With best correction the right eye reads 20/{value} at distance.
      - "Distance BCVA, right eye: 20/{value}."
      - Manifest refraction brings the right eye to 20/{value} at distance, and no lens does better.
    missing:
      - The right eye was already dilated, so its corrected acuity was not taken.
      - The line for right-eye acuity after refraction was left empty.
  activity_limited:
    type: choice
    label: Daily activities limited by vision
    kind: visit
    document: Ophthalmology consultation
    topics: [daily activities, driving, reading, glare]
    says:
      "yes":
        - "{He} no longer drives after dusk because of glare."
        - Even with glasses {he} cannot make out medicine labels, and a relative now reads them out.
        - Blur has made {him} give up the newspaper and hand over the household bills.
      "no":
        - "{He} drives, reads and shops as easily as ever."
        - Asked what {his} eyesight keeps {him} from doing, {he} can think of nothing.
        - "{He} denies trouble with print, night driving or any household task."
    missing:
      - The visit ended before we discussed how {he} manages day to day.
      - "{He} took the visual function questionnaire home and has yet to return it."
  intraocular_pressure:
    type: number
    label: Intraocular pressure of the operative eye
    unit: mmHg
    range: [11, 34]
    kind: visit
    document: Ophthalmology consultation
    topics: [intraocular pressure, tonometry, iop, glaucoma]
    says:
      - Applanation pressure is {value} mmHg on the right.
      - "IOP, right eye: {value} mmHg."
      - Tonometry of the right eye gives {value} mmHg.
    missing:
      - "{He} squeezed too hard for a pressure reading on the right."
      - The tonometer was out for calibration, so pressure was not checked.
  eye_infection:
    type: choice
    label: Infection of the eye or eyelids
    kind: visit
    document: Ophthalmology consultation
    topics: [infection, conjunctivitis, stye, discharge]
    says:
      absent:
        - Lids and lashes are clean, and the conjunctiva is white and quiet.
        - An old stye has healed completely, and the ocular surface is clear.
        - Neither eye has discharge, redness or crusting.
      present:
        - The right conjunctiva is red with purulent discharge; antibiotic drops were started.
        - An infected stye is draining on the right upper lid.
        - Bacterial conjunctivitis of the right eye has not yet cleared.
