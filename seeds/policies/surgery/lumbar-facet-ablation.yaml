id: SUR-FACET-ABLATION
title: Lumbar facet nerve ablation
area: surgery
family: lumbar-spine
background: >
  Neither examination nor imaging can show that a facet joint is the source of pain. Numbing its nerves can, and good
  relief from a block predicts relief from ablation. Simpler care is tried first.
service:
  code: "64635"
  name: Radiofrequency ablation of lumbar facet nerves
  type: pain_management
  sites: [ambulatory_surgical_center, outpatient_hospital, office]
add_on: { code: "64636", name: Ablation at a further lumbar facet joint, covered: true }
patient:
  age: [40, 78]
  specialty: Pain Medicine
  diagnoses: [{ code: M47.816, name: Lumbar spondylosis without myelopathy or radiculopathy }]
  story:
    - "{name} has an ache across the low back that is worse on leaning backward."
    - Twisting and long standing bring on {his} back pain, and sitting eases it.
    - "{name} wakes with a stiff, sore low back, with no pain below the buttocks."
criteria:
  all:
    - id: block_response
      text: At least {at_least}% relief from a diagnostic medial branch block done within {within_days} days.
      fact: block_relief
      at_least: [50, 70, 80]
      within_days: [90, 120, 180]
    - id: pain_duration
      text: Low back pain has lasted at least {at_least} months.
      fact: back_pain_months
      at_least: [6, 9, 12]
    - any:
        - id: exercise_therapy
          text: At least {at_least} weeks of supervised physical therapy without enough relief.
          fact: back_therapy_weeks
          at_least: [4, 6, 8]
        - id: drug_trial
          text: At least {at_least} weeks of prescription naproxen without enough relief.
          fact: naproxen_weeks
          at_least: [8, 12]
context:
  Medial branch block report:
    - Needles were placed under fluoroscopy at the right L3, L4 and L5 targets.
    - Bupivacaine was used without sedation.
    - Contrast showed no vascular uptake, and there were no complications.
  Physical therapy summary:
    - Sessions covered core endurance and hip mobility.
    - "{He} was given a sheet of home stretches."
    - Lifting technique was practiced in the gym.
facts:
  block_relief:
    type: number
    label: Pain relief from the diagnostic block
    unit: "%"
    range: [30, 100]
    step: 5
    kind: test
    document: Medial branch block report
    topics: [medial branch block, diagnostic block, percent relief]
    says:
      - While the anesthetic was active {he} reported {value}% relief.
      - The diary after the block shows pain reduced by {value}%.
      - "Relief of the usual back pain after the block: {value}%."
    missing:
      - "{He} left before the response to the block was assessed."
      - The diary for the hours after the block was never returned.
  back_pain_months:
    type: number
    label: Duration of low back pain
    unit: months
    range: [4, 20]
    kind: visit
    document: Pain clinic consultation
    topics: [duration, onset, months of pain]
    says:
      - The back has hurt for {value} months.
      - "{He} dates the onset of back pain to {value} months ago."
      - Low back pain has continued for {value} months.
    missing:
      - "{He} is unsure when the back pain started."
      - The time of onset was not recorded.
  back_therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 12]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, exercise, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - After {value} weeks of sessions, bending backward hurts as much as ever.
      - "{name} attended for {value} weeks with no real relief."
      - Discharged at the end of week {value}, with pain goals unmet.
    missing:
      - The length of the course is not in our records.
      - "{He} attended a branch that has closed, and the dates are unavailable."
  naproxen_weeks:
    type: number
    label: Time on prescription naproxen
    unit: weeks
    range: [4, 16]
    step: 4
    kind: visit
    document: Pain clinic consultation
    topics: [naproxen, nsaid, anti-inflammatory]
    claim: { code: "RX-NAPROXEN", name: Naproxen, weeks: 4 }
    says:
      - Prescription naproxen for {value} weeks made little difference.
      - "{He} took prescribed naproxen for {value} weeks, and the ache persisted."
      - The pain did not ease over {value} weeks of prescription naproxen.
    missing:
      - "{He} was prescribed naproxen, but cannot say how long {he} took it."
      - The naproxen history could not be confirmed.
