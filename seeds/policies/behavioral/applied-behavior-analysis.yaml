id: BH-ABA
title: Applied behavior analysis for a child
area: behavioral
family: development
background: Behavioral teaching builds daily skills and reduces dangerous behavior in autistic children. Gains carry over
  to the home when caregivers learn the methods too.
service:
  code: "97153"
  name: Behavior treatment by a technician
  type: behavioral_health
  sites: [office, home]
  unit: units
  max_units: [320, 480, 640]
add_on: {code: "97156", name: Caregiver coaching in behavior methods, covered: true}
patient:
  age: [3, 14]
  specialty: Developmental Pediatrics
  diagnoses:
    - {code: F84.0, name: Autism spectrum disorder}
  story:
    - "{name} is autistic and finds changes of routine hard."
    - "{His} parents would like help with play and with getting along with other children."
    - "{name} likes lining up toys and seldom joins group activities."
criteria:
  all:
    - id: child_age
      text: The child is {at_most} years old or younger.
      fact: age
      at_most: [10, 11, 12]
    - any:
        - id: adaptive_delay
          text: A Vineland composite of {at_most} or less, within {within_days} days.
          fact: vineland
          at_most: [70, 78, 85]
          within_days: [180, 270, 365]
        - id: harmful_behavior
          text: At least {at_least} episodes a week of self-injury or aggression.
          fact: weekly_episodes
          at_least: [4, 5, 7]
    - id: caregiver_training
      text: A caregiver commits to at least {at_least} hours of training a month.
      fact: caregiver_hours
      at_least: [2, 3, 4]
context:
  Adaptive behavior assessment:
    - A parent was the informant.
    - The interview was held in the family's first language.
    - Hearing was screened and is normal.
facts:
  vineland:
    type: number
    label: Vineland composite score
    kind: test
    document: Adaptive behavior assessment
    topics: [vineland, adaptive skills, composite]
    range: [52, 102]
    says:
      - "Vineland-3 Adaptive Behavior Composite: {value}."
      - The Vineland composite standard score is {value}.
      - Across domains {he} earns a Vineland composite of {value}.
    missing:
      - One domain was omitted, so there is no composite.
      - The Vineland interview was not finished.
  weekly_episodes:
    type: number
    label: Weekly episodes of self-injury or aggression
    kind: visit
    document: Developmental pediatrics note
    topics: [aggression, self-injury, behavior log]
    unit: episodes
    range: [0, 14]
    says:
      - "Weekly episodes of aggression or self-injury in the parents' log: {value}."
      - The count of self-injurious or aggressive incidents is {value} a week.
      - Hitting others or hurting {him}self is tallied at {value} per week.
    missing:
      - The family has not kept a behavior log, and could give no estimate.
      - Aggression and self-injury were not discussed.
  caregiver_hours:
    type: number
    label: Monthly caregiver training agreed
    kind: form
    document: Caregiver participation agreement
    topics: [caregiver, parent training, participation]
    unit: hours
    range: [0, 10]
    says:
      - "Caregiver training hours agreed per month: {value}"
      - "Monthly parent coaching commitment (hours): {value}"
      - "Hours of training the caregiver will attend each month: {value}"
