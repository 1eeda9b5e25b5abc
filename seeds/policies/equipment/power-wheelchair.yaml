id: DME-POWER-CHAIR
title: Power wheelchair
area: equipment
family: mobility
background: A power chair is for someone who can cross the home neither on foot nor in a manual chair. It is useful only if
  it fits through the doors and can be driven safely.
service:
  code: K0823
  name: Group 2 power wheelchair with captain's seat
  type: dme
  sites: [home]
add_on: {code: E2301, name: Powered standing feature, covered: false}
patient:
  age: [48, 82]
  specialty: Physical Medicine and Rehabilitation
  diagnoses:
    - {code: G71.00, name: Muscular dystrophy}
  story:
    - "{name} is worn out by getting from bedroom to kitchen."
    - Weakness of the hips and shoulders makes household tasks slow for {him}.
    - "{name} wants to depend less on family for getting about."
criteria:
  all:
    - id: walking_limit
      text: Able to walk no more than {at_most} feet with a cane or walker, tested within {within_days} days.
      fact: walking_feet
      at_most: [50, 75, 100]
      within_days: [90, 180, 270]
    - id: manual_chair_limit
      text: Able to propel a manual wheelchair no more than {at_most} feet.
      fact: propulsion_feet
      at_most: [100, 150, 200]
    - id: home_access
      text: A home assessment finds that the chair can reach the rooms used for daily living.
      fact: home_fit
      is: 'yes'
    - id: no_driving_hazard
      text: No loss of vision or episodes of unconsciousness that make driving the chair unsafe.
      fact: driving_hazard
      is: absent
      exclusion: true
context:
  Seating and mobility evaluation:
    - Seat width and depth were measured.
    - Skin over the sacrum is intact.
    - "{He} sits upright without side supports."
facts:
  walking_feet:
    type: number
    label: Farthest walk with an aid
    kind: therapy
    document: Seating and mobility evaluation
    topics: [walking distance, gait, walker]
    unit: feet
    range: [10, 200]
    step: 5
    says:
      - With a walker {he} covered {value} feet and could go no farther.
      - "Best walking distance with a rolling walker: {value} feet."
      - "{He} had to sit after {value} feet on the walker, {his} longest attempt."
    missing:
      - Walking was not tested, as {his} walker was left at home.
      - The gait distance was not recorded.
  propulsion_feet:
    type: number
    label: Farthest self-propulsion in a manual chair
    kind: therapy
    document: Seating and mobility evaluation
    topics: [manual wheelchair, propulsion, arm endurance]
    unit: feet
    range: [20, 300]
    step: 10
    says:
      - "{He} pushed a lightweight manual chair {value} feet before {his} arms gave out."
      - "Maximum manual wheelchair propulsion: {value} feet."
      - In a manual chair {he} managed {value} feet and no more.
    missing:
      - No manual chair was available for a trial.
      - Time ran out before self-propulsion was tested.
  home_fit:
    type: choice
    label: Home accessible to the chair
    kind: form
    document: Home assessment form
    topics: [doorways, home assessment, turning space]
    says:
      'yes':
        - "Access to living areas: chair reaches all rooms"
        - "Barriers to the chair in the home: none"
        - "Doorways and turning space: adequate throughout"
      'no':
        - "Access to living areas: chair cannot reach bedroom or bathroom"
        - "Barriers to the chair in the home: stairs block every living area"
        - "Doorways and turning space: too narrow for the chair"
  driving_hazard:
    type: choice
    label: Condition that makes driving the chair unsafe
    kind: visit
    document: Mobility examination
    topics: [vision, seizures, blackouts, safe driving]
    says:
      absent:
        - Vision is good with glasses, and {he} has never blacked out.
        - Visual fields are full; {he} denies seizures and faints.
        - "{His} sight and alertness pose no obstacle to steering."
      present:
        - "{He} blacks out weekly without warning and would be unsafe at any controls."
        - "{He} cannot see a doorway or a person in {his} path, even with glasses."
        - Daily seizures with loss of awareness make powered driving dangerous.
