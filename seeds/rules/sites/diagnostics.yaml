kind: site
title: "Site of service: imaging and other diagnostic tests"
provisions:
  - reviews_site: [imaging, sleep, genetics]
    exceptions:
      any:
        - { id: site_needs_anesthesia, fact: site_sedation, is: anesthetist, text: "The member can get through the test only with an anesthetist's care." }
        - { id: site_test_distance, fact: site_test_miles, at_least: 35, text: "The nearest freestanding site that offers the test is at least {at_least} miles from the member's home." }
        - all:
            - { id: site_test_wait, fact: site_test_wait_days, at_least: 28, text: "The first opening at a freestanding site is at least {at_least} days later than the hospital's." }
            - { id: site_delay_harmful, fact: site_delay, is: harmful, text: "The ordering clinician states that waiting for it would hold up treatment." }
facts:
  site_sedation:
    type: choice
    label: Sedation needed for the test
    kind: form
    document: Site of care form
    topics: [sedation, anesthetist]
    says:
      none_or_oral:
        - "{He} is uneasy about tests, and a tablet beforehand has always been enough."
        - Anesthesia was asked about by the family; we expect {him} to manage awake.
        - "{He} can keep still for the test with reassurance alone."
      anesthetist:
        - "{He} cannot get through such a test even with oral sedation, so the anesthesia service will put {him} to sleep."
        - Tablets have not been enough for {him} to tolerate testing, and deep sedation by an anesthetist is required.
        - The test can be done only with an anesthetist giving and monitoring intravenous sedation.
    missing: ["The sedation question was left unanswered.", "Need for sedation has not been assessed."]
  site_test_miles:
    type: number
    label: Distance to the nearest freestanding site that offers the test
    unit: miles
    range: [8, 60]
    kind: form
    document: Site of care form
    topics: [distance, miles]
    says:
      - The closest freestanding center with this test is {value} miles from {his} home.
      - From {his} address it is {value} miles to a non-hospital site that offers the study.
      - "Nearest independent site able to do it: {value} miles from home."
    missing: ["The distance to a freestanding center was not looked up.", "No mileage was entered."]
  site_test_wait_days:
    type: number
    label: Extra wait at a freestanding site
    unit: days
    range: [7, 49]
    kind: form
    document: Site of care form
    topics: [wait, opening, appointment]
    says:
      - The first freestanding opening is {value} days after the hospital's date.
      - Going outside the hospital would put the test back by {value} days.
      - "Added wait at an independent center: {value} days."
    missing: ["No freestanding center was asked for a date.", "The wait elsewhere is not known."]
  site_delay:
    type: choice
    label: Effect of waiting, in the clinician's view
    kind: form
    document: Site of care form
    topics: [delay, waiting]
    says:
      harmless:
        - The patient would like it over with; the ordering clinician says that a later date would not alter care.
        - Per the ordering clinician, no treatment is being held up for the date of this test.
        - The earlier date suits the family's calendar, and the clinician has no medical objection to the later one.
      harmful:
        - The ordering clinician writes that the next stage of treatment cannot start until the result is in, and should not be put back.
        - Per the ordering clinician, a later date would postpone treatment that depends on this result.
        - Treatment is on hold for this test, and the clinician advises against any longer wait.
    missing: ["The clinician's statement on delay is blank.", "The clinician has not said what a delay would mean."]
sections:
  Purpose: >
    Freestanding diagnostic centers in the plan's network are accredited to the same standard as hospital departments,
    and their studies are often read by the same physicians. Their prices are much lower, chiefly because they carry no
    share of the cost of an emergency room or of wards. For a planned test in a person who is living at home, the plan
    prefers them. This policy is applied after the medical policy and has no bearing on whether the test is needed. It
    does not concern tests done during an admission or an emergency visit.
  Sedation: >
    Nervousness about a test is very common. Centers deal with it daily by explanation, music, a companion in the room or
    a tablet prescribed beforehand, and none of that needs a hospital. A small number of people, among them some children
    and some adults with movement disorders or severe panic, can be studied only when deeply sedated or asleep. That
    takes an anesthetist, recovery beds and equipment that is safe near the machine. The record should say that this is
    required, and not merely that someone has asked about it.
  Distance: >
    Not every center offers every study. What counts is the nearest one that can do the test requested, measured from
    the member's home as the clinic reports it. The threshold is lower than the one for infusions, because a test cannot
    be brought to the house. The plan does not ask whether the member has a car, and does not compare the journey with
    the journey to the hospital. Mobile units that visit a town on certain days are treated as sites on those days.
  Waiting time: >
    A hospital can sometimes offer an earlier date. A few days' difference is a convenience, and even a long one does no
    harm when the test is for routine surveillance. The exception therefore has two parts, a substantial extra wait and a
    clinician's statement that treatment hangs on the result. Marking a request urgent is not that statement. It speeds the
    plan's decision, and says nothing about the appointment books of the centers nearby.
  Comparison with earlier studies: >
    Offices often ask for the hospital because earlier images are stored there. Images are now exchanged electronically
    within a day, and the reading physician can have them wherever the new study is made, so this is not an exception.
    Neither is a clinician's preference for a particular reader, who may be asked for a second opinion on the images.
