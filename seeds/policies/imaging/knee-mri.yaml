id: IMG-KNEE-MRI
title: Knee MRI
area: imaging
family: knee
background: >
  MRI shows the menisci and ligaments, and helps when a repair is in view. When radiographs already show advanced
  arthritis, a tear rarely changes treatment. Many injuries recover with exercise alone.
service:
  code: "73721"
  name: MRI of the knee without contrast
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [32, 68]
  specialty: Orthopedic Surgery
  diagnoses: [{ code: M25.562, name: Pain in left knee }]
  drugs: [{ name: Ibuprofen, dose: "600 mg", frequency: three times daily as needed }]
  story:
    - "{name} twisted the left knee stepping off a curb, and it still hurts."
    - The left knee aches when {name} squats in the garden.
    - "{name} has stopped playing tennis because of pain in the left knee."
criteria:
  all:
    - id: preserved_joint
      text: Medial joint space of at least {at_least} mm on standing radiographs taken within {within_days} days.
      fact: joint_space
      at_least: [2, 2.5, 3]
      within_days: [90, 180, 270]
    - id: conservative_care
      text: At least {at_least} weeks of supervised physical therapy without enough relief.
      fact: therapy_weeks
      at_least: [4, 6, 8]
    - id: internal_derangement
      text: An examination sign of a meniscus or ligament tear, such as a positive McMurray or Lachman test.
      fact: tear_signs
      is: positive
context:
  Physical therapy summary:
    - Sessions covered quadriceps and hip strengthening.
    - The program used a stationary bicycle and balance work.
    - "{He} was given an illustrated home program."
  Knee radiographs:
    - No fracture or loose body is seen.
    - The patella sits centrally.
    - Bone density is ordinary for age.
facts:
  joint_space:
    type: number
    label: Medial joint space width
    unit: mm
    range: [0.5, 5.5]
    step: 0.1
    kind: imaging
    document: Knee radiographs
    topics: [radiograph, x-ray, joint space, films]
    says:
      - Standing, the left medial joint space measures {value} mm.
      - "Left medial compartment width under load: {value} mm."
      - On the weight-bearing view, {value} mm separates femur and tibia on the medial side of the left knee.
    missing:
      - The beam was angled, and the joint space could not be measured.
      - The standing view was not obtained, so no width is given.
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
      - "{name} came for {value} weeks, and the knee hurts as much as it did at intake."
      - Pain with squatting is unchanged after {value} weeks of supervised exercise.
      - Discharged after week {value} without meaningful relief.
    missing:
      - "{He} had therapy at another clinic before this evaluation, but cannot say for how long, and sent no records."
      - The attendance log could not be retrieved, so the length of the course is unknown.
  tear_signs:
    type: choice
    label: Meniscus or ligament signs on examination
    kind: visit
    document: Orthopedic consultation
    topics: [mcmurray, lachman, meniscus, ligament, knee exam]
    says:
      positive:
        - McMurray testing of the left knee gives a painful medial clunk.
        - On Lachman testing the left tibia slides forward with no firm end point.
        - The Thessaly test reproduces catching and pain at the left joint line.
      negative:
        - McMurray is quiet and painless, and all ligaments are stable.
        - Meniscal maneuvers provoke nothing; Lachman and stress tests match the other knee.
        - The left knee is stable in every plane, with no joint line tenderness or click on rotation.
    missing:
      - Guarding prevented meniscus and ligament testing.
      - Provocative tests of the knee were deferred.
