id: SUR-VEIN-ABLATION
title: Saphenous vein ablation
area: surgery
family: veins
background: >
  Closing a widened, leaking saphenous vein eases aching and helps ulcers heal. Stockings are tried first unless the
  skin has broken down. The vein must be left open if the deep veins are blocked.
service:
  code: "36475"
  name: Radiofrequency closure of a leg vein
  type: surgical
  sites: [office, ambulatory_surgical_center]
patient:
  age: [34, 76]
  specialty: Vascular Surgery
  diagnoses: [{ code: I87.2, name: Chronic peripheral venous insufficiency }]
  story:
    - "{name} has aching and heaviness of the left leg after standing."
    - Ropy veins on {his} left calf throb by the end of the day.
    - "{name} has left ankle swelling that goes down overnight."
criteria:
  all:
    - id: reflux_time
      text: Reflux lasting at least {at_least} milliseconds in the vein to be treated, on ultrasound done within {within_days} days.
      fact: saphenous_reflux
      at_least: [500, 750, 1000]
      within_days: [120, 180, 365]
    - id: vein_diameter
      text: The vein to be treated is at least {at_least} mm in diameter.
      fact: saphenous_diameter
      at_least: [3.5, 4.5, 5]
    - any:
        - id: compression_trial
          text: At least {at_least} weeks in compression stockings without enough relief.
          fact: stocking_weeks
          at_least: [6, 8, 12]
        - id: venous_ulcer
          text: An open venous ulcer on the leg to be treated.
          fact: leg_ulcer
          is: present
    - id: no_deep_clot
      text: No current deep vein thrombosis in the leg to be treated.
      fact: deep_thrombosis
      is: absent
      exclusion: true
context:
  Venous duplex ultrasound:
    - The superficial veins of the left leg were mapped.
    - Varicose tributaries run along the medial calf.
    - No cyst is seen behind the knee.
facts:
  saphenous_reflux:
    type: number
    label: Duration of saphenous reflux
    unit: ms
    range: [200, 1800]
    step: 50
    kind: imaging
    document: Venous duplex ultrasound
    topics: [reflux, duplex, ultrasound, valve closure]
    says:
      - Reflux in the left great saphenous vein lasts {value} ms.
      - Flow in the left GSV reverses for {value} milliseconds after calf release.
      - "Left great saphenous reflux time: {value} ms."
    missing:
      - "{He} could not stay standing for the reflux maneuvers."
      - The Doppler tracings were not saved, so no reflux time is reported.
  saphenous_diameter:
    type: number
    label: Diameter of the saphenous vein
    unit: mm
    range: [2.5, 9]
    step: 0.1
    kind: imaging
    document: Venous duplex ultrasound
    topics: [diameter, vein size, caliber]
    says:
      - The left great saphenous vein is {value} mm across at its widest.
      - "Greatest left GSV diameter: {value} mm."
      - Calipers give a maximum diameter of {value} mm for the left great saphenous vein.
    missing:
      - The saphenous diameter was not recorded.
      - Caliper measurements are absent from the stored images.
  stocking_weeks:
    type: number
    label: Time in compression stockings
    unit: weeks
    range: [2, 18]
    kind: visit
    document: Vein clinic consultation
    topics: [compression, stockings, hose]
    says:
      - "{He} wore compression stockings for {value} weeks, and the leg aches as before."
      - Graduated hose for {value} weeks gave little relief.
      - Heaviness persisted through {value} weeks of daily compression.
    missing:
      - "{He} has stockings, but cannot say how long {he} wore them."
      - Use of compression was not discussed.
  leg_ulcer:
    type: choice
    label: Open venous ulcer
    kind: visit
    document: Vein clinic consultation
    topics: [ulcer, wound, skin breakdown]
    says:
      present:
        - A shallow venous ulcer is weeping above the left inner ankle.
        - The stasis ulcer on the left lower leg has not closed.
        - There is an open venous wound in the left gaiter area.
      absent:
        - The skin of both legs is unbroken.
        - There is brown staining at the left ankle without ulceration.
        - No open areas are seen on the left leg.
    missing:
      - The lower leg stayed covered, and its skin was not seen.
      - Skin findings were not charted.
  deep_thrombosis:
    type: choice
    label: Deep vein thrombosis
    kind: visit
    document: Vein clinic consultation
    topics: [dvt, deep veins, thrombosis, clot]
    says:
      absent:
        - On my bedside scan the left deep veins compress fully.
        - "{He} has no deep vein thrombosis, now or in the past."
        - A bedside look shows the left femoral and popliteal veins open and free of clot.
      present:
        - On my bedside scan the left popliteal vein holds thrombus and does not compress.
        - "{He} is under treatment for a current left femoral DVT."
        - A clot in the left deep veins has not resolved.
