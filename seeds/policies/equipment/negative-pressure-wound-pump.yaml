id: DME-WOUND-PUMP
title: Negative-pressure wound therapy
area: equipment
family: wounds
background: Suction helps a deep wound to fill when ordinary dressings have not, or when drainage overwhelms them. Tissue
  cannot grow without protein, and suction over an exposed vessel can cause fatal bleeding.
service:
  code: E2402
  name: Negative-pressure wound pump
  type: dme
  sites: [home]
add_on: {code: A6550, name: Dressing kit for a wound suction pump, covered: true}
patient:
  age: [40, 82]
  specialty: General Surgery
  diagnoses:
    - {code: T81.31XA, name: Disruption of an external surgical wound}
  story:
    - "{name} has an abdominal incision that came open after bowel surgery."
    - An open laparotomy wound keeps {him} from returning to usual activities.
    - "{name} is seen for a midline wound that separated after the staples came out."
criteria:
  all:
    - id: wound_depth
      text: A wound at least {at_least} cm deep, measured within {within_days} days.
      fact: depth_cm
      at_least: [1, 1.5, 2]
      within_days: [45, 60, 90]
    - id: protein_status
      text: Serum albumin of {at_least} g/dL or more.
      fact: albumin
      at_least: [2.6, 2.8, 3]
    - any:
        - id: moist_dressings
          text: At least {at_least} weeks of moist dressings without closure.
          fact: dressing_weeks
          at_least: [4, 6, 8]
        - id: heavy_drainage
          text: Drainage of at least {at_least} mL a day.
          fact: drainage_ml
          at_least: 100
    - id: no_exposed_vessel
      text: No exposed blood vessel or organ in the wound.
      fact: exposed_structure
      is: absent
      exclusion: true
context:
  Nutrition laboratory panel:
    - Venous blood was drawn at the clinic.
    - Sodium and potassium are within reference limits.
    - Two identifiers were checked at collection.
  Wound measurement record:
    - The wound was irrigated with saline first.
    - The surrounding skin is intact.
    - A photograph was taken with consent.
facts:
  depth_cm:
    type: number
    label: Depth of the wound
    kind: test
    document: Wound measurement record
    topics: [depth, wound size, measurement]
    unit: cm
    range: [0.3, 3.8]
    step: 0.1
    says:
      - Greatest depth {value} cm.
      - A sterile swab reaches {value} cm at the deepest point.
      - The wound bed lies {value} cm below the skin.
    missing:
      - Probing was too painful, so depth was not taken.
      - The depth box was left empty.
  albumin:
    type: number
    label: Serum albumin
    kind: lab
    document: Nutrition laboratory panel
    topics: [albumin, nutrition, protein]
    unit: g/dL
    range: [2, 4.5]
    step: 0.1
    says:
      - Albumin {value} g/dL.
      - Serum albumin measured {value} g/dL.
      - "Albumin: {value} g/dL (reference 3.5 to 5.0)."
    missing:
      - Too little serum remained for albumin.
      - Albumin was not ordered.
  dressing_weeks:
    type: number
    label: Time on moist dressings
    kind: visit
    document: Wound clinic note
    topics: [dressings, wound care, packing]
    unit: weeks
    range: [2, 12]
    says:
      - The wound is still open after {value} weeks of moist packing.
      - Hydrogel dressings for {value} weeks have not closed it.
      - "{He} has had {value} weeks of moist wound care, and the defect persists."
    missing:
      - "{He} cannot say when moist dressings began."
      - The home nurse's dressing history has not arrived.
  drainage_ml:
    type: number
    label: Daily wound drainage
    kind: visit
    document: Wound clinic note
    topics: [drainage, exudate, output]
    unit: mL
    range: [10, 140]
    step: 5
    says:
      - Drainage runs at {value} mL a day.
      - By dressing weight, the wound puts out {value} mL daily.
      - Exudate over 24 hours came to {value} mL.
    missing:
      - Drainage has not been measured.
      - The used dressings were discarded unweighed.
  exposed_structure:
    type: choice
    label: Exposed vessel or organ
    kind: visit
    document: Wound clinic note
    topics: [exposed vessel, bowel, wound bed]
    says:
      absent:
        - Neither bowel nor any vessel is visible in the bed.
        - Granulation tissue covers the entire base and all deeper structures.
        - I looked for exposed vessels and viscera and found none.
      present:
        - An artery pulsates uncovered at the wound edge.
        - A branch of the epigastric artery lies bare in the bed.
        - No tissue covers a large vein that crosses the wound.
