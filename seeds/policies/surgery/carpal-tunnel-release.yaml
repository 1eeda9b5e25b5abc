id: SUR-CARPAL-TUNNEL
title: Carpal tunnel release
area: surgery
family: hand
background: >
  Nerve testing confirms that the median nerve is slowed at the wrist. A splint and an injection often suffice, but
  wasting of the thumb muscles can become permanent and should not wait. This short operation seldom needs a hospital.
service:
  code: "64721"
  name: Open carpal tunnel release
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [32, 76]
  specialty: Hand Surgery
  diagnoses: [{ code: G56.01, name: "Carpal tunnel syndrome, right upper limb" }]
  story:
    - "{name} wakes with a numb right hand and shakes it for relief."
    - The right thumb and first two fingers tingle when {he} drives.
    - "{name} has pins and needles in the right hand when holding a phone."
criteria:
  all:
    - id: nerve_slowing
      text: Median distal motor latency of at least {at_least} ms on the affected side, on a study done within {within_days} days.
      fact: median_latency
      at_least: [4.2, 4.5, 5]
      within_days: [180, 270, 365]
    - any:
        - all:
            - id: splint_trial
              text: At least {at_least} weeks of night splinting without enough relief.
              fact: splint_weeks
              at_least: [4, 6, 8]
            - id: steroid_injection
              text: A steroid injection of the carpal tunnel has been tried without lasting relief.
              fact: tunnel_injection
              is: "yes"
        - id: thenar_wasting
          text: Wasting of the thenar muscles on the affected side.
          fact: thenar_atrophy
          is: present
    - any:
        - id: ambulatory_site
          text: The operation is done at an ambulatory surgical center.
          fact: site
          is: ambulatory_surgical_center
        - id: anesthesia_risk
          text: A hospital is needed because the anesthesia risk is ASA class {at_least} or higher.
          fact: asa_class
          at_least: 3
context:
  Nerve conduction study:
    - The hand was warmed before testing.
    - Right ulnar sensory responses are normal.
    - Surface electrodes were used for recording.
facts:
  median_latency:
    type: number
    label: Median distal motor latency
    unit: ms
    range: [3.4, 6.8]
    step: 0.1
    kind: test
    document: Nerve conduction study
    topics: [nerve conduction, latency, emg, electrodiagnostic]
    says:
      - Right median distal motor latency is {value} ms.
      - Stimulated at the wrist, the right median motor response begins at {value} ms.
      - "Median motor, right, wrist to APB: distal latency {value} ms."
    missing:
      - "{He} asked to stop before the median motor study."
      - Stimulus artifact hid the onset of the right median motor response.
  splint_weeks:
    type: number
    label: Time in a night splint
    unit: weeks
    range: [2, 16]
    kind: visit
    document: Hand surgery consultation
    topics: [splint, brace, night splinting]
    says:
      - "{He} wore a night splint for {value} weeks and still wakes numb."
      - A wrist brace at night for {value} weeks did not help.
      - Tingling continued through {value} weeks of nightly splinting.
    missing:
      - "{He} has a splint, but cannot say how long {he} used it."
      - Splinting was not asked about.
  tunnel_injection:
    type: choice
    label: Steroid injection tried without lasting relief
    kind: visit
    document: Hand surgery consultation
    topics: [injection, steroid, cortisone]
    says:
      "yes":
        - A cortisone injection of the right carpal tunnel helped for a few days before symptoms returned.
        - Steroid was injected into the right carpal tunnel, with no benefit.
        - The numbness came straight back after a carpal tunnel steroid injection.
      "no":
        - The wrist has never been injected.
        - "{He} was offered a cortisone injection and turned it down."
        - A steroid injection has been discussed, but remains untried.
    missing:
      - "{He} had a shot of some kind, but cannot say what or where."
      - Whether the wrist has been injected is not recorded.
  thenar_atrophy:
    type: choice
    label: Thenar atrophy
    kind: visit
    document: Hand surgery consultation
    topics: [thenar, atrophy, wasting, thumb muscles]
    says:
      present:
        - The right thenar eminence is hollowed.
        - Muscle at the base of the right thumb has visibly wasted.
        - The right abductor pollicis brevis has lost bulk and no longer matches the left.
      absent:
        - Thenar bulk is full and symmetric.
        - There is no wasting at the base of the thumb.
        - The thumb muscles are well preserved on both sides.
    missing:
      - Thenar bulk was not documented.
      - A dressing on the palm hid the thumb muscles.
  asa_class:
    type: number
    label: ASA physical status class
    range: [1, 4]
    kind: form
    document: Anesthesia screening form
    topics: [asa, anesthesia, anesthetic risk]
    says:
      - "ASA class: {value}"
      - "Anesthesia risk (ASA physical status): {value}"
      - "ASA status at screening: {value}"
