id: SUR-CORD-STIMULATOR
title: Spinal cord stimulator trial
area: surgery
family: chronic-pain
background: >
  Stimulation is a late option for lasting nerve pain that medicine has not controlled. A trial with temporary leads
  shows whether an implant would help. Psychological screening identifies those unlikely to benefit.
service:
  code: "63650"
  name: Temporary epidural stimulator lead placement
  type: pain_management
  sites: [ambulatory_surgical_center, outpatient_hospital, office]
patient:
  age: [36, 74]
  specialty: Pain Medicine
  diagnoses: [{ code: M96.1, name: Postlaminectomy syndrome }]
  story:
    - "{name} has burning pain in the left leg, although {his} back operation healed well."
    - "{He} describes electric pain from the buttock to the foot despite an earlier laminectomy."
    - "{name} has had a lumbar decompression, and the surgeon sees nothing more to remove for {his} leg pain."
criteria:
  all:
    - id: pain_duration
      text: Nerve pain has lasted at least {at_least} months.
      fact: nerve_pain_months
      at_least: [9, 12, 18]
    - id: pain_intensity
      text: Average pain of {at_least} or more on a scale of 0 to 10, recorded within {within_days} days.
      fact: average_pain
      at_least: [5, 6, 7]
      within_days: [60, 90, 120]
    - id: medication_trial
      text: At least {at_least} weeks of gabapentin without enough relief.
      fact: gabapentin_weeks
      at_least: [8, 12, 16]
    - id: psychological_clearance
      text: A psychologist has found the member suitable for stimulation.
      fact: psychological_screen
      is: "yes"
context:
  Medication management summary:
    - The pharmacist reviewed safe storage of medicines.
    - "{He} fills prescriptions at a neighborhood pharmacy."
    - A printed medication list was provided.
facts:
  nerve_pain_months:
    type: number
    label: Duration of nerve pain
    unit: months
    range: [5, 26]
    kind: visit
    document: Pain clinic consultation
    topics: [duration, onset, months of pain]
    says:
      - The neuropathic leg pain has been present for {value} months.
      - "{He} has lived with this nerve pain for {value} months."
      - Onset of the nerve pain was {value} months ago, and it has not let up.
    missing:
      - "{He} cannot say when the leg pain began."
      - Accounts of the onset conflict, and its duration could not be settled.
  average_pain:
    type: number
    label: Average pain score (0 to 10)
    range: [3, 10]
    kind: visit
    document: Pain clinic consultation
    topics: [pain score, intensity, pain scale]
    says:
      - "{He} rates {his} average pain {value} out of 10."
      - The pain diary averages {value}/10.
      - On a typical day the pain averages {value} on the 0 to 10 scale.
    missing:
      - "{He} declined to put a number on the pain."
      - The pain diary was left at home, and no rating was taken.
  gabapentin_weeks:
    type: number
    label: Time on gabapentin
    unit: weeks
    range: [4, 20]
    step: 4
    kind: therapy
    document: Medication management summary
    topics: [gabapentin, medication trial, nerve pain medicine]
    claim: { code: "RX-GABAPENTIN", name: Gabapentin, weeks: 4 }
    says:
      - Gabapentin was taken for {value} weeks with little effect on the burning.
      - After {value} weeks of gabapentin the pain was unchanged.
      - "{He} completed {value} weeks on gabapentin and got no useful relief."
    missing:
      - Gabapentin came from another prescriber, and the dates are unknown.
      - "{He} recalls taking gabapentin, but not for how long."
  psychological_screen:
    type: choice
    label: Found suitable by a psychologist
    kind: form
    document: Psychological screening form
    topics: [psychologist, psychological screening, clearance]
    says:
      "yes":
        - "Psychologist's opinion: suitable for stimulation"
        - "Psychologist's recommendation: no obstacle to a trial"
        - "Outcome of psychologist's interview: cleared"
      "no":
        - "Psychologist's opinion: unsuitable at present"
        - "Psychologist's recommendation: do not go ahead with a trial"
        - "Outcome of psychologist's interview: clearance withheld"
