id: IMG-LUMBAR-MRI
title: Lumbar spine MRI
area: imaging
family: lumbar-spine
background: >
  Most back pain settles with time and exercise, and early scans often show changes that are not its cause. Imaging
  helps when nerve root pain outlasts treatment, and should not wait when a leg is losing strength.
service:
  code: "72148"
  name: MRI of the lumbar spine without contrast
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [25, 75]
  specialty: Physical Medicine and Rehabilitation
  diagnoses: [{ code: M54.50, name: "Low back pain, unspecified" }]
  drugs: [{ name: Naproxen, dose: "500 mg", frequency: twice daily }]
  story:
    - "{name} has had low back pain since lifting a box in the garage."
    - "{name} returns about an ache in the lower back that came on without an injury."
    - The lower back bothers {name} when {he} bends or sits through a long drive.
criteria:
  any:
    - id: progressive_weakness
      text: Leg weakness that has worsened between two examinations.
      fact: progressive_weakness
      is: present
    - all:
        - id: radicular_pain
          text: Back pain that runs below the knee along a nerve root.
          fact: radicular_pain
          is: present
        - id: conservative_care
          text: At least {at_least} weeks of supervised physical therapy without enough relief.
          fact: therapy_weeks
          at_least: [4, 6, 8]
        - id: pain_severity
          text: Pain rated {at_least} or higher on a scale of 0 to 10.
          fact: pain_score
          at_least: [4, 5, 6]
context:
  Physical therapy summary:
    - Sessions covered trunk stabilization, hip mobility and lifting technique.
    - The program combined manual therapy with exercises to do at home.
    - "{He} was shown how to set up a chair and pace household work."
facts:
  progressive_weakness:
    type: choice
    label: Worsening leg weakness on examination
    kind: visit
    document: Spine clinic note
    topics: [weakness, strength, motor exam, foot drop]
    says:
      present:
        - Left ankle dorsiflexion is 3/5 today, down from 4/5 at the previous examination.
        - The right great toe extensor, slightly weak when last tested, can no longer lift against gravity.
        - "Left plantar flexion has not held steady: 4+/5 at the earlier visit and 3/5 now."
      absent:
        - Power is 5/5 throughout both legs, as at the previous examination.
        - Slight weakness of the left great toe, 4+/5, is the same as when last tested; other muscles are full.
        - "{He} walks on heels and toes with ease, and repeat muscle testing finds no loss in either leg."
    missing:
      - Motor testing of the legs was put off to another visit.
      - Guarding prevented grading of leg strength, so it cannot be compared with earlier findings.
  radicular_pain:
    type: choice
    label: Nerve root pain below the knee
    kind: visit
    document: Spine clinic note
    topics: [radiation, radicular, sciatica, leg pain, dermatome]
    says:
      present:
        - Pain travels from the back down the outer calf to the great toe, in an L5 pattern.
        - The pain does not stop at the buttock; it shoots along the S1 dermatome to the heel.
        - "{He} traces a line of pain from the spine past the knee to the inner ankle, following L4."
      absent:
        - The pain stays in a band across the belt line.
        - Aching spreads into the buttock but never reaches the thigh, calf or foot.
        - Asked about pain shooting down either leg, {he} says it is all in the back.
    missing:
      - Whether the pain travels anywhere was not recorded.
      - The pain diagram came back blank, and its distribution was not discussed.
  therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 14]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, therapy, conservative care, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - "{name} attended for {value} weeks, and the pain is much as it was at the start."
      - After {value} weeks of supervised sessions {he} sits and bends no more comfortably than before.
      - Discharged at the end of week {value}, with goals for pain relief unmet.
    missing:
      - "{He} had therapy at another clinic before this evaluation, but cannot say for how long, and sent no records."
      - The attendance log could not be retrieved, so the length of the course is unknown.
  pain_score:
    type: number
    label: Pain score, 0 to 10
    range: [1, 9]
    kind: visit
    document: Spine clinic note
    topics: [pain score, pain scale, pain rating, intensity]
    says:
      - "{He} rates the pain {value} out of 10."
      - Pain today is {value}/10.
      - On a scale of 0 to 10, {he} puts the pain at {value}.
    missing:
      - "{He} could not put a number on the pain."
      - The pain scale was skipped at check-in.
