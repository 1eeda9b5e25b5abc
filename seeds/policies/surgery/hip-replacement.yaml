id: SUR-HIP-TOTAL
title: Total hip replacement
area: surgery
family: hip
background: >
  A new hip helps most when the cartilage is largely gone and exercise has not restored function. Dislocation and
  wound problems become more common as body mass rises, and any infection can seed the implant.
service:
  code: "27130"
  name: Total hip arthroplasty
  type: surgical
  sites: [outpatient_hospital, inpatient_hospital]
patient:
  age: [52, 82]
  specialty: Orthopedic Surgery
  diagnoses: [{ code: M16.11, name: Primary osteoarthritis of the right hip }]
  story:
    - "{name} has right groin pain on walking and struggles to put on socks."
    - The right hip stiffens after sitting, and {he} limps by evening.
    - "{name} lifts the right leg with both hands to get into a car."
criteria:
  all:
    - id: joint_narrowing
      text: Narrowest joint space of {at_most} mm or less in the hip to be replaced, on radiographs taken within {within_days} days.
      fact: hip_joint_space
      at_most: [1.5, 2, 2.5]
      within_days: [180, 270, 365]
    - id: conservative_care
      text: At least {at_least} weeks of supervised physical therapy without enough relief.
      fact: hip_therapy_weeks
      at_least: [6, 8, 12]
    - id: body_mass
      text: Body mass index of {at_most} kg/m2 or less.
      fact: bmi
      at_most: [38, 40, 42]
    - id: no_active_infection
      text: No active bacterial infection anywhere in the body.
      fact: body_infection
      is: absent
      exclusion: true
context:
  Pelvis and hip radiographs:
    - AP pelvis and frog-leg views were obtained. No fracture.
    - The sacroiliac joints are unremarkable.
    - A few pelvic phleboliths are noted incidentally.
  Physical therapy summary:
    - Sessions covered abductor strengthening and gait training.
    - Pool exercise alternated with work on land.
    - "{He} was taught to use a cane in the left hand."
facts:
  hip_joint_space:
    type: number
    label: Narrowest joint space of the hip
    unit: mm
    range: [0.5, 3.8]
    step: 0.1
    kind: imaging
    document: Pelvis and hip radiographs
    topics: [radiograph, x-ray, joint space, films]
    says:
      - The right hip joint space measures {value} mm at its narrowest.
      - "Minimum joint space width on the right: {value} mm."
      - At the closest point, {value} mm separates the right femoral head from the acetabulum.
    missing:
      - Rotation of the pelvis prevents measurement of the right joint space.
      - The right hip is underexposed, and its joint space cannot be assessed.
  hip_therapy_weeks:
    type: number
    label: Supervised physical therapy completed
    unit: weeks
    range: [2, 18]
    kind: therapy
    document: Physical therapy summary
    topics: [physical therapy, conservative care, rehab]
    claim: { code: "97110", name: Therapeutic exercise, weeks: 1 }
    says:
      - After {value} weeks of clinic sessions the groin pain is unchanged.
      - "{name} attended for {value} weeks and limps as much as before."
      - Discharged at the end of week {value} with pain and walking goals unmet.
    missing:
      - The hip still hurts, but the dates of treatment were not carried into this summary.
      - Most sessions were at another clinic, and their duration is unknown.
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [24, 49]
    step: 0.1
    kind: visit
    document: Orthopedic consultation
    topics: [bmi, body mass, height and weight]
    says:
      - BMI is {value} kg/m2.
      - Height and weight today give a BMI of {value}.
      - "Body mass index at check-in: {value}."
    missing:
      - "{He} could not balance on the scale, so no BMI was obtained."
      - Height and weight were skipped at check-in.
  body_infection:
    type: choice
    label: Active bacterial infection
    kind: visit
    document: Orthopedic consultation
    topics: [infection, abscess, antibiotics, cellulitis]
    says:
      absent:
        - Skin, teeth and urinary review turn up nothing to suggest infection.
        - An earlier dental abscess has fully resolved, and {he} is otherwise free of infection.
        - "{He} is afebrile, with intact skin and no infectious symptoms."
      present:
        - A molar abscess is draining and has not yet been treated.
        - Cellulitis of the left shin is still spreading despite antibiotics.
        - "{He} is on the second day of antibiotics for a kidney infection and remains feverish."
