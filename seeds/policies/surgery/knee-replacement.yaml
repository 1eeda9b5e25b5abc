id: SUR-KNEE-TOTAL
title: Total knee replacement
area: surgery
family: knee
background: >
  Replacing the joint relieves pain well when arthritis is advanced, and poorly when it is not. Wound infection is the
  gravest early complication, and is likelier with high blood sugar or an infection elsewhere.
service:
  code: "27447"
  name: Total knee arthroplasty
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
add_on: { code: "20985", name: Computer-assisted surgical navigation, covered: false }
patient:
  age: [52, 80]
  specialty: Orthopedic Surgery
  diagnoses: [{ code: M17.11, name: Primary osteoarthritis of the right knee }]
  drugs: [{ name: Meloxicam, dose: 15 mg, frequency: once daily }]
  story:
    - "{name} has pain in the right knee on stairs and at night, and has given up {his} morning walk."
    - "The right knee has ached for years and now swells after any errand. {He} uses a cane outdoors."
    - "{name} describes stiffness and a deep, grinding pain in the right knee that makes it hard to rise from a chair."
criteria:
  all:
    - id: advanced_arthritis
      text: Kellgren-Lawrence grade {at_least} or higher on standing radiographs of the knee to be replaced, taken within {within_days} days.
      fact: kellgren_lawrence
      at_least: 3
      within_days: [180, 270, 365]
    - id: conservative_care
      text: At least {at_least} weeks of supervised physical therapy without enough relief.
      fact: therapy_weeks
      at_least: [6, 8, 12]
    - id: glucose_control
      text: Hemoglobin A1c of {at_most}% or less.
      fact: a1c
      at_most: [7.5, 8, 8.5]
    - id: no_active_infection
      text: No active infection of the joint or of the skin over it.
      fact: knee_infection
      is: absent
      exclusion: true
    - any:
        - id: ambulatory_site
          text: The operation is done at an ambulatory surgical center.
          fact: site
          is: ambulatory_surgical_center
        - id: anesthesia_risk
          text: A hospital is needed because the anesthesia risk is ASA class {at_least} or higher.
          fact: asa_class
          at_least: 3
context:
  Standing knee radiographs:
    - Weight-bearing AP, lateral and sunrise views were obtained. No fracture or loose body.
    - Three views of both knees. Bone density is ordinary for age, and the patellae track centrally.
    - Compared side to side. The left knee has only minor spurring. Soft tissues are unremarkable.
  Physical therapy summary:
    - Sessions covered quadriceps strengthening, balance and a stationary bicycle.
    - The program combined manual therapy, gait training and exercises to do at home.
    - "{He} was punctual, and worked hard within the limits of pain."
facts:
  kellgren_lawrence:
    type: number
    label: Kellgren-Lawrence grade of the knee to be replaced
    range: [1, 4]
    kind: imaging
    document: Standing knee radiographs
    topics: [radiograph, x-ray, films, kellgren, grade of arthritis]
    says:
      - Degenerative change in the right knee is greatest medially, Kellgren-Lawrence {value}.
      - "Impression: osteoarthritis of the right knee, K-L grade {value} of 4."
      - On the Kellgren-Lawrence scale the right side rates {value}.
    missing:
      - The right knee could be imaged only lying down, so its joint space was not graded.
      - Motion blurs the right-sided views, and a repeat is advised before they are scored.
  therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 18]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, therapy, conservative care, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - "{name} came for {value} weeks, and left with pain much as it was at the start."
      - After {value} weeks in the clinic {he} can walk no farther than at the first visit.
      - Discharged at the end of week {value}, with goals for stairs and walking unmet.
    missing:
      - "{He} had therapy at another clinic before this evaluation, but cannot say for how long, and we have no notes."
      - Attendance was logged in our old system, and the dates could not be retrieved.
  a1c:
    type: number
    label: Hemoglobin A1c
    unit: "%"
    range: [5.2, 10.4]
    step: 0.1
    kind: lab
    document: Preoperative laboratory report
    topics: [a1c, hba1c, glucose, blood sugar, diabetes]
    says:
      - "Hemoglobin A1c: {value}% (reference 4.0 to 5.6)."
      - Glycated hemoglobin was {value}% by immunoassay.
      - HbA1c {value}%.
    missing:
      - The lavender-top tube clotted, so glycated hemoglobin was not run.
      - HbA1c was left off the requisition.
  knee_infection:
    type: choice
    label: Infection of the knee or the skin over it
    kind: visit
    document: Orthopedic consultation
    topics: [infection, cellulitis, skin, wound]
    says:
      absent:
        - The skin over the knee is cool and unbroken.
        - A scrape on the shin last autumn has healed, and nothing looks infected today.
        - There is a small effusion, without warmth, redness or drainage.
      present:
        - A warm, spreading red patch lies over the kneecap, for which cephalexin was started today.
        - An open sore just below the patella is draining pus; a swab was sent.
        - The front of the knee is hot and tender around a boil that has not yet been drained.
  asa_class:
    type: number
    label: ASA physical status class
    range: [1, 4]
    kind: form
    document: Anesthesia screening form
    topics: [asa, anesthesia, anesthetic risk]
    says:
      - "ASA physical status: {value}"
      - "Risk class assigned by the anesthesiologist (ASA): {value}"
      - "ASA class (1 to 5): {value}"
