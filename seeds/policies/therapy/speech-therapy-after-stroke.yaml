id: THR-SPEECH
title: Speech therapy after stroke
area: therapy
family: stroke
background: Language and articulation respond best to practice early in recovery. The member needs a measurable deficit and
  enough stamina to take part.
service:
  code: "92507"
  name: Individual speech and language treatment
  type: rehab_therapy
  sites: [office, outpatient_hospital]
  unit: visits
  max_units: [12, 20, 24]
patient:
  age: [48, 85]
  specialty: Neurology
  diagnoses:
    - {code: I69.328, name: Speech and language deficit after cerebral infarction}
  story:
    - "{name} has avoided the telephone since {his} stroke."
    - Family say that conversation has been an effort for {him} since the stroke.
    - "{name} wants to talk with more confidence after a left-sided brain infarct."
criteria:
  all:
    - id: recovery_window
      text: The stroke occurred no more than {at_most} months before the physician visit.
      fact: stroke_months
      at_most: [9, 12, 18]
    - any:
        - id: language_deficit
          text: A Western Aphasia Battery quotient of {at_most} or less, within {within_days} days.
          fact: aphasia_quotient
          at_most: [80, 85, 90]
          within_days: [60, 90, 120]
        - id: unclear_speech
          text: Speech is {at_most}% intelligible or less to an unfamiliar listener.
          fact: intelligibility
          at_most: [70, 75, 80]
    - id: session_stamina
      text: Able to take part in a task for at least {at_least} minutes.
      fact: task_minutes
      at_least: 20
context:
  Speech and language evaluation:
    - Hearing is adequate for testing.
    - Testing was done in {his} first language.
    - A relative gave part of the history.
facts:
  stroke_months:
    type: number
    label: Time since the stroke
    kind: visit
    document: Stroke follow-up note
    topics: [stroke date, onset, months since stroke]
    unit: months
    range: [2, 26]
    says:
      - The stroke was {value} months before this visit.
      - "{He} is now {value} months out from the infarct."
      - Seen {value} months after {his} stroke.
    missing:
      - The stroke was treated elsewhere, and its date is unknown.
      - Family could not agree on when the stroke happened.
  aphasia_quotient:
    type: number
    label: Aphasia quotient
    kind: therapy
    document: Speech and language evaluation
    topics: [aphasia, wab, language score]
    range: [55, 99]
    says:
      - "WAB-R Aphasia Quotient: {value}."
      - The Western Aphasia Battery gave a quotient of {value}.
      - "{His} aphasia quotient on the WAB is {value} of 100."
    missing:
      - The aphasia battery was left unfinished.
      - No aphasia quotient was calculated.
  intelligibility:
    type: number
    label: Intelligibility to an unfamiliar listener
    kind: therapy
    document: Speech and language evaluation
    topics: [intelligibility, dysarthria, articulation]
    unit: "%"
    range: [50, 100]
    step: 5
    says:
      - An unfamiliar listener understood {value}% of {his} words.
      - "Intelligibility to a stranger: {value}%."
      - A colleague who had never met {him} made out {value}% of the sample.
    missing:
      - The speech recording failed and was not rated.
      - Intelligibility was not scored.
  task_minutes:
    type: number
    label: Tolerance for a task
    kind: visit
    document: Stroke follow-up note
    topics: [stamina, attention, participation]
    unit: minutes
    range: [5, 60]
    step: 5
    says:
      - "{He} can stay with a task for {value} minutes."
      - Tolerance for structured activity is {value} minutes.
      - "{He} works at an exercise for {value} minutes before needing to stop."
    missing:
      - Stamina for tasks was not assessed.
      - Nobody could say how long {he} can keep at a task.
