id: BH-NEUROPSYCH
title: Neuropsychological testing
area: behavioral
family: cognition
background: Detailed testing helps when a lasting complaint is not explained by a brief screen. It adds little when impairment
  is already plain, and it misleads during delirium or with an underactive thyroid.
service:
  code: "96132"
  name: Neuropsychological evaluation
  type: behavioral_health
  sites: [office, outpatient_hospital]
add_on: {code: "96138", name: Test administration by a technician, covered: true}
patient:
  age: [55, 84]
  specialty: Neurology
  diagnoses:
    - {code: R41.3, name: Memory loss}
  story:
    - "{name} misplaces things and repeats questions."
    - Family notice that {he} loses the thread of stories.
    - "{name} worries about forgetting names and appointments."
criteria:
  all:
    - id: lasting_decline
      text: Cognitive symptoms for at least {at_least} months.
      fact: symptom_months
      at_least: [4, 6, 9]
    - id: testable_range
      text: A Montreal Cognitive Assessment score of {at_least} or more, within {within_days} days.
      fact: moca_score
      at_least: [14, 16, 18]
      within_days: [90, 120, 180]
    - id: thyroid_checked
      text: TSH of {at_most} mIU/L or less.
      fact: tsh
      at_most: [5, 7, 10]
    - id: no_delirium
      text: No current delirium.
      fact: delirium
      is: absent
      exclusion: true
context:
  Cognitive screening report:
    - The scale was offered in a private room.
    - No interpreter was needed.
    - The purpose of the rating was explained.
  Memory workup laboratory report:
    - Venous blood was drawn at the clinic.
    - Sodium and potassium are within reference limits.
    - Two identifiers were checked at collection.
facts:
  symptom_months:
    type: number
    label: Duration of cognitive symptoms
    kind: visit
    document: Memory clinic note
    topics: [duration, onset, memory symptoms]
    unit: months
    range: [2, 18]
    says:
      - The forgetfulness began {value} months before this visit.
      - Family describe {value} months of memory trouble.
      - Cognitive complaints go back {value} months.
    missing:
      - Nobody could say when the lapses began.
      - The onset was not established.
  moca_score:
    type: number
    label: MoCA score
    kind: test
    document: Cognitive screening report
    topics: [moca, cognitive screen, montreal]
    range: [9, 28]
    says:
      - "MoCA total: {value} of 30."
      - "{He} scored {value} on the Montreal Cognitive Assessment."
      - The MoCA, corrected for education, came to {value}.
    missing:
      - "{He} had no glasses, and the MoCA was not scored."
      - The screen was interrupted and has no total.
  tsh:
    type: number
    label: Thyroid-stimulating hormone
    kind: lab
    document: Memory workup laboratory report
    topics: [tsh, thyroid, hypothyroidism]
    unit: mIU/L
    range: [0.8, 14]
    step: 0.1
    says:
      - TSH {value} mIU/L.
      - Thyrotropin measured {value} mIU/L.
      - "Thyroid-stimulating hormone: {value} mIU/L."
    missing:
      - TSH was not run.
      - Too little serum remained for thyroid testing.
  delirium:
    type: choice
    label: Current delirium
    kind: visit
    document: Memory clinic note
    topics: [delirium, confusion, alertness]
    says:
      absent:
        - "{He} is alert, and attention holds steady throughout."
        - The bedside screen for delirium is negative.
        - There is no clouding or fluctuation of awareness.
      present:
        - On top of the memory trouble, {he} is acutely delirious today.
        - Since yesterday {he} has swung between drowsy and agitated and cannot attend; the delirium screen is positive.
        - A new delirium, probably from a urinary infection, has not cleared.
