id: SUR-BUNION
title: Bunion correction
area: surgery
family: foot
background: >
  A bunion is corrected for pain or skin breakdown, not for appearance. Roomier shoes relieve many. Cut bone needs a
  good blood supply to heal.
service:
  code: "28296"
  name: Bunion correction with distal metatarsal osteotomy
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [35, 76]
  specialty: Podiatry
  diagnoses: [{ code: M20.11, name: "Acquired hallux valgus, right foot" }]
  story:
    - "{name} has a painful bump at the base of the right big toe."
    - The right big toe joint throbs after a day on {his} feet.
    - "{name} has shortened {his} walks because of pain along the inner right forefoot."
criteria:
  all:
    - any:
        - id: valgus_angle
          text: Hallux valgus angle of at least {at_least} degrees on standing radiographs taken within {within_days} days.
          fact: hallux_valgus_angle
          at_least: [20, 25, 30]
          within_days: 365
        - id: metatarsal_spread
          text: First intermetatarsal angle of at least {at_least} degrees on standing radiographs taken within {within_days} days.
          fact: intermetatarsal_angle
          at_least: [11, 12, 13]
          within_days: 365
    - any:
        - id: footwear_trial
          text: At least {at_least} weeks in wide shoes or padding without enough relief.
          fact: footwear_weeks
          at_least: [8, 12, 16]
        - id: skin_breakdown
          text: An open ulcer over the bunion.
          fact: bunion_ulcer
          is: present
    - id: foot_circulation
      text: Ankle-brachial index of {at_least} or higher on the side to be operated on.
      fact: ankle_brachial_index
      at_least: [0.7, 0.8, 0.9]
context:
  Standing foot radiographs:
    - Weight-bearing views of the right foot show no fracture.
    - A small heel spur is incidental.
    - There are no erosions or soft-tissue calcifications.
  Ankle-brachial index report:
    - "{He} rested supine before the test."
    - Arm pressures were similar on both sides.
    - The room was kept warm throughout.
facts:
  hallux_valgus_angle:
    type: number
    label: Hallux valgus angle
    unit: degrees
    range: [16, 42]
    kind: imaging
    document: Standing foot radiographs
    topics: [hallux valgus angle, hva, toe angle]
    says:
      - The right hallux valgus angle is {value} degrees.
      - "HVA on the standing right AP view: {value} degrees."
      - The right great toe deviates {value} degrees from its metatarsal (hallux valgus angle).
    missing:
      - The great toe is cut off the image, so its angle was not measured.
      - No hallux valgus angle was recorded.
  intermetatarsal_angle:
    type: number
    label: First intermetatarsal angle
    unit: degrees
    range: [8, 18]
    kind: imaging
    document: Standing foot radiographs
    topics: [intermetatarsal angle, ima, metatarsals]
    says:
      - The right first intermetatarsal angle is {value} degrees.
      - "IMA (first to second), right foot: {value} degrees."
      - The right first and second metatarsals diverge by {value} degrees.
    missing:
      - Overlap of the metatarsal bases prevents an intermetatarsal measurement.
      - The intermetatarsal angle was not drawn.
  footwear_weeks:
    type: number
    label: Time in wide shoes or padding
    unit: weeks
    range: [3, 24]
    kind: visit
    document: Foot and ankle consultation
    topics: [shoes, footwear, padding]
    says:
      - Wide shoes for {value} weeks have not eased the pain.
      - "{He} used bunion pads and roomy shoes for {value} weeks, to little effect."
      - The joint hurts as much after {value} weeks in extra-wide footwear.
    missing:
      - "{He} bought wider shoes, but does not remember when."
      - Changes of footwear were not discussed.
  bunion_ulcer:
    type: choice
    label: Ulcer over the bunion
    kind: visit
    document: Foot and ankle consultation
    topics: [ulcer, sore, skin breakdown]
    says:
      present:
        - A clean, shallow ulcer lies over the right medial eminence.
        - The skin over the bunion has worn through and has not healed.
        - There is an open pressure ulcer on the bunion.
      absent:
        - The skin over the bunion is callused but intact.
        - There is no ulcer on the foot.
        - An old blister over the bump has closed completely.
    missing:
      - A pad taped over the bunion was left in place, so the skin was not seen.
      - Skin findings were not charted.
  ankle_brachial_index:
    type: number
    label: Ankle-brachial index
    range: [0.55, 1.25]
    step: 0.01
    kind: test
    document: Ankle-brachial index report
    topics: [abi, ankle-brachial, circulation, blood flow]
    says:
      - The right ankle-brachial index is {value}.
      - "Resting ABI, right: {value}."
      - The ratio of right ankle to arm pressure is {value}.
    missing:
      - "{He} could not bear the ankle cuff, so no index was obtained."
      - The Doppler probe failed before the right ankle was measured.
