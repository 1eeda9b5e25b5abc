id: DME-MICRO-KNEE
title: Microprocessor-controlled prosthetic knee
area: equipment
family: mobility
background: A computer-controlled knee adapts to changing speed and catches stumbles. It benefits active walkers, and less
  active ones who fall on a mechanical knee. The components have a weight limit.
service:
  code: L5856
  name: Microprocessor knee with swing and stance control
  type: dme
  sites: [office]
patient:
  age: [25, 74]
  specialty: Physical Medicine and Rehabilitation
  diagnoses:
    - {code: Z89.611, name: Acquired absence of the right leg above the knee}
  story:
    - "{name} lost {his} right leg above the knee in a crash and distrusts the present prosthesis on slopes."
    - "{He} must think about every step on {his} mechanical knee."
    - "{name} finds ramps and curbs tiring with the current artificial leg."
criteria:
  all:
    - id: mobility_potential
      text: An Amputee Mobility Predictor score of {at_least} or more with the prosthesis on, within {within_days} days.
      fact: amp_score
      at_least: [32, 35, 37]
      within_days: [120, 180, 270]
    - id: component_weight
      text: Body weight of {at_most} kg or less.
      fact: weight_kg
      at_most: [125, 136, 150]
    - any:
        - all:
            - id: walking_speed
              text: Walking speed of at least {at_least} m/s.
              fact: gait_speed
              at_least: [0.7, 0.8, 0.9]
            - id: daily_wear
              text: The present prosthesis is worn at least {at_least} hours a day.
              fact: wear_hours
              at_least: 8
        - id: repeated_falls
          text: At least {at_least} falls on the present knee in six months.
          fact: fall_count
          at_least: [3, 4, 5]
context:
  Prosthetic gait evaluation:
    - The socket fits well.
    - The residual limb is healed and stable in volume.
    - Alignment was checked before testing.
facts:
  amp_score:
    type: number
    label: Amputee Mobility Predictor score
    kind: therapy
    document: Prosthetic gait evaluation
    topics: [amputee mobility predictor, amppro, functional level]
    range: [24, 46]
    says:
      - "AMPPRO, wearing the prosthesis: {value} of 47."
      - With the limb on, {he} scored {value} on the Amputee Mobility Predictor.
      - The Amputee Mobility Predictor with prosthesis totaled {value}.
    missing:
      - The mobility predictor was stopped partway and not scored.
      - The AMPPRO was put off to another visit.
  weight_kg:
    type: number
    label: Body weight
    kind: visit
    document: Amputee clinic note
    topics: [weight, kilograms, scale]
    unit: kg
    range: [75, 165]
    says:
      - Weight today is {value} kg.
      - "{He} weighs {value} kg."
      - The clinic scale read {value} kg.
    missing:
      - The scale was out of order.
      - "{He} declined to be weighed."
  gait_speed:
    type: number
    label: Walking speed
    kind: therapy
    document: Prosthetic gait evaluation
    topics: [gait speed, ten-meter walk, pace]
    unit: m/s
    range: [0.4, 1.4]
    step: 0.1
    says:
      - "{He} walks at {value} m/s."
      - "Ten-meter walk: {value} m/s."
      - Timed gait speed was {value} m/s.
    missing:
      - The walk was not timed.
      - The corridor was closed, so speed was not tested.
  wear_hours:
    type: number
    label: Daily prosthesis wear
    kind: visit
    document: Amputee clinic note
    topics: [wear time, hours a day, prosthesis use]
    unit: hours
    range: [3, 15]
    says:
      - "{He} wears the leg {value} hours a day."
      - Daily prosthesis use is {value} hours.
      - The limb is on for {value} hours of each day.
    missing:
      - Wear time was not discussed.
      - "{He} could not estimate daily wear."
  fall_count:
    type: number
    label: Falls on the present knee in six months
    kind: visit
    document: Amputee clinic note
    topics: [falls, buckling, stumbles]
    unit: falls
    range: [0, 6]
    says:
      - "Falls on this knee over six months: {value}."
      - The six-month fall count with the current prosthesis is {value}.
      - Asked how often {he} fell on this knee in six months, {he} counts {value}.
    missing:
      - A fall history was not taken.
      - "{He} cannot recall whether any fall came within six months."
