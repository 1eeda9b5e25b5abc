kind: mandate
title: "State mandates: Illinois"
states: [IL]
provisions:
  - { caps_steps: [drugs, behavioral], at: { weeks: 8, months: 2, visits: 10 } }
  - { waives_steps: [equipment, sleep], from: 2026-04-08 }
  - { waives_steps: [therapy] }
  - { caps_steps: [surgery], at: { weeks: 8, months: 4 }, until: 2025-12-31 }
  - { covers: bariatric }
  - { covers: hearing, from: 2026-04-01 }
sections:
  Scope: >
    These provisions are fiction, written for this handbook, and are not the real law of Illinois. They govern insured
    coverage of people who live in the state. As everywhere, a self-funded employer and the Medicare Advantage contract
    are exempt. The General Assembly often attaches an expiry date to an insurance mandate so that its cost can be
    studied before it is made permanent. One provision below has run out in that way. It is kept on the page because
    appeals about last year's services are still being heard.
  Length of a required trial: >
    The Fair Trial of Therapy Act accepts that an insurer may ask for an established treatment first, and regulates how
    long the patient must persist. Medical societies testified that a clinician can usually tell within a couple of
    months whether a drug or a course of counseling is going to help. The act sets its ceilings accordingly. A patient who
    stopped before reaching even the lowered figure has not completed the step. The act has no exception for side effects,
    though many of the plan's policies have their own.
  Devices and sleep medicine: >
    An amendment removes step requirements altogether for durable equipment and for sleep services. It was prompted by
    the case of a child who outgrew a wheelchair while a cheaper one was being tried. The starting date was tied to the
    publication of the department's rules, and fell in the second week of a month. Suppliers have been holding orders in
    order to deliver after it. That is lawful, and the reviewer goes by the date that has been booked.
  Programs of therapy: >
    The state has long barred insurers from making a patient fail one form of rehabilitation before starting another.
    The bar concerns requests that the plan files under the area of therapy. It is commonly misread as forbidding a
    requirement of physical therapy before an operation or a scan. Those are requests for surgery and for imaging, and
    this section has nothing to say about them. The state sets no floor under yearly allowances, so the figure in the
    contract or the rider stands.
  The lapsed ceiling for surgery: >
    A three-year pilot limited conservative care before planned operations. The actuary's report on it was inconclusive,
    and a bill to extend it was still in committee when the session ended. Orthopedic offices grew used to the shorter
    courses and some still schedule by them. Care that a patient received while the pilot was running counts toward the
    policy's figure like any other care, but the figure to be reached is the one in force on the day of the operation.
  Required benefits: >
    Surgery for obesity must be covered for residents, and hearing devices join it in the second quarter. Neither law
    dictates clinical criteria. The state's fertility mandate was written for a class of contract that the plan does not
    sell, and so it does not appear among the provisions. When a member's employer has excluded a benefit that the state
    requires, the account manager is told so that the paperwork can be corrected, and the request goes ahead meanwhile.
