id: THR-HAND-OT
title: Occupational therapy for the hand
area: therapy
family: hand
background: Task practice restores use of a hand that is weak, stiff or clumsy after injury. One abnormal measure alone often
  recovers with ordinary use. A physician signs the plan so that loading suits the healing bone.
service:
  code: "97530"
  name: Functional activity training
  type: rehab_therapy
  sites: [office, outpatient_hospital]
  unit: visits
  max_units: [8, 10, 12]
patient:
  age: [22, 76]
  specialty: Hand Surgery
  diagnoses:
    - {code: S62.300D, name: 'Fracture of the right second metacarpal, healing'}
  story:
    - "{name} broke a bone in the right hand and is wary of using it in the kitchen."
    - The right hand aches with work now that the splint is off.
    - "{name} wants to return to woodworking after a right hand fracture."
criteria:
  all:
    - at_least: 2
      of:
        - id: weak_grip
          text: Grip strength of {at_most}% or less of the other hand, measured within {within_days} days.
          fact: grip_percent
          at_most: [50, 60, 70]
          within_days: [45, 60, 90]
        - id: finger_stiffness
          text: Total active motion of the injured finger of {at_most} degrees or less.
          fact: active_motion
          at_most: [180, 200, 220]
        - id: slow_dexterity
          text: A Nine-Hole Peg Test time of {at_least} seconds or more with the injured hand.
          fact: peg_seconds
          at_least: [25, 28, 30]
    - id: signed_plan
      text: A physician has signed the plan of care.
      fact: plan_signature
      is: 'yes'
context:
  Hand therapy evaluation:
    - "{He} is right-handed."
    - The skin is healed and of ordinary color.
    - Light touch is intact in all digits.
facts:
  grip_percent:
    type: number
    label: Grip compared with the other hand
    kind: therapy
    document: Hand therapy evaluation
    topics: [grip, dynamometer, strength]
    unit: "%"
    range: [25, 95]
    step: 5
    says:
      - Right grip is {value}% of the left.
      - On the dynamometer the injured hand reaches {value}% of the other.
      - "Grip strength, right relative to left: {value}%."
    missing:
      - The dynamometer was away for calibration.
      - Grip testing was deferred.
  active_motion:
    type: number
    label: Total active motion of the finger
    kind: visit
    document: Hand surgery follow-up
    topics: [finger motion, total active motion, stiffness]
    unit: degrees
    range: [130, 265]
    step: 5
    says:
      - Total active motion of the injured index finger is {value} degrees.
      - "Right index TAM: {value} degrees."
      - Active motion across the three joints of the injured finger sums to {value} degrees.
    missing:
      - Finger motion was not measured.
      - Just one joint was measured, so no total is available.
  peg_seconds:
    type: number
    label: Nine-Hole Peg Test time
    kind: therapy
    document: Hand therapy evaluation
    topics: [peg test, dexterity, fine motor]
    unit: seconds
    range: [17, 48]
    says:
      - "Nine-Hole Peg Test, right: {value} seconds."
      - The injured hand took {value} seconds on the nine-hole pegboard.
      - "{He} finished the nine pegs in {value} seconds with the right hand."
    missing:
      - The peg test was not given.
      - The pegboard trial was interrupted and not timed.
  plan_signature:
    type: choice
    label: Physician signature on the plan
    kind: form
    document: Plan of care certification
    topics: [plan of care, signature, certification]
    says:
      'yes':
        - "Physician signature: on file"
        - "Plan status: signed by the surgeon without changes"
        - "Certified by physician signature: yes"
      'no':
        - "Physician signature: declined"
        - "Plan status: returned unsigned by the surgeon"
        - "Certified by physician signature: no"
