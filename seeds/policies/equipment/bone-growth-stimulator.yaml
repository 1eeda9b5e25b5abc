id: DME-BONE-STIM
title: Bone growth stimulator for nonunion
area: equipment
family: bone
background: An electrical field can restart healing in a long bone that has stalled. It cannot bridge a wide gap or overcome
  infection, and many slow fractures unite if given time.
service:
  code: E0747
  name: External electrical bone growth stimulator
  type: dme
  sites: [home]
patient:
  age: [22, 72]
  specialty: Orthopedic Surgery
  diagnoses:
    - {code: S82.201K, name: Fracture of the right tibial shaft with nonunion}
  story:
    - "{name} broke {his} right shin in a fall and still has pain on standing."
    - The right tibia aches at the old break whenever {he} bears weight.
    - "{name} remains on a crutch after nailing of the right tibia."
criteria:
  all:
    - id: time_since_injury
      text: The fracture remains ununited at least {at_least} months after the injury.
      fact: fracture_months
      at_least: [3, 6, 9]
    - id: bridgeable_gap
      text: A fracture gap of {at_most} mm or less on radiographs taken within {within_days} days.
      fact: gap_mm
      at_most: [5, 8, 10]
      within_days: [60, 90, 120]
    - id: no_bone_infection
      text: No active infection at the fracture.
      fact: fracture_infection
      is: absent
      exclusion: true
context:
  Tibia radiographs:
    - AP and lateral views were obtained.
    - The nail and locking screws are intact.
    - The knee and ankle joints are aligned.
facts:
  fracture_months:
    type: number
    label: Time since the fracture
    kind: visit
    document: Fracture clinic note
    topics: [injury date, months since fracture, nonunion]
    unit: months
    range: [2, 14]
    says:
      - It is {value} months since the injury, and the bone has not united.
      - At {value} months from the break there is still no union.
      - The fracture, now {value} months old, remains unhealed.
    missing:
      - The injury was treated abroad, and {he} is unsure when it happened.
      - The outside records do not give the date of the fracture.
  gap_mm:
    type: number
    label: Width of the fracture gap
    kind: imaging
    document: Tibia radiographs
    topics: [gap, radiograph, x-ray]
    unit: mm
    range: [2, 16]
    says:
      - The fragments are {value} mm apart at the widest.
      - A {value} mm gap persists in the midshaft.
      - "Maximum fracture gap: {value} mm."
    missing:
      - Hardware hides the fracture line, so the gap cannot be measured.
      - The views are too rotated to measure the gap.
  fracture_infection:
    type: choice
    label: Infection at the fracture
    kind: visit
    document: Fracture clinic note
    topics: [infection, osteomyelitis, sinus tract]
    says:
      absent:
        - The scars are dry and cool, without sign of infection.
        - Workup for osteomyelitis was negative.
        - A stitch abscess cleared long ago, and the site is clean today.
      present:
        - A sinus over the fracture drains pus.
        - Bone cultures grew staphylococcus, and the osteomyelitis has not cleared.
        - The fracture site is hot and red over a deep abscess.
