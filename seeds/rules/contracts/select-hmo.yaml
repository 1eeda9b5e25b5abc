kind: contract
title: "Evidence of coverage: Larkspur Select HMO"
plans: [HMO]
provisions:
  - { excludes: bariatric }
  - { excludes: infertility }
  - { excludes: genetic_testing, until: 2026-04-04 }
  - { covers: hearing }
  - { limits: rehabilitation, visits: 20 }
  - { limits: home_care, visits: 30, until: 2026-03-31 }
  - { limits: home_care, visits: 24, from: 2026-04-01 }
sections:
  How the product works: >
    Select HMO trades breadth for price. Each member has a primary care practice that coordinates treatment, and care is
    given within a network of contracted groups, of which Tamarack Medical Group is one. Employers choose it when they
    want a low premium and predictable copayments. To hold the premium down, the product omits several benefits that
    dearer contracts include, and it allows fewer visits. The provisions below list every such omission and allowance.
    Anything that they do not take away is part of the contract, subject to the medical policy for the service.
  Benefits sold separately: >
    Operations for obesity and treatment to achieve a pregnancy are priced as options. The actuaries found that each is
    used by few members and costs a great deal, so that including them would raise every family's premium by a visible
    amount. An exclusion of this kind says nothing about the worth of the treatment. Staff should take care in letters
    not to suggest that the member's doctor was wrong to propose it. Counseling on diet, and the care of diabetes or
    sleep apnea in a person of any weight, are general medical benefits and are untouched.
  Laboratory genetics: >
    Inherited-disease and tumor testing was carved out of this product some years ago, when a separate laboratory
    program served its members. That program closes this spring, and the benefit then returns to the contract. There is
    no transition period on either side. The date on which the specimen is to be collected is the date of service, and
    the date on which the test was ordered or discussed has no bearing. Newborn screening and routine prenatal blood
    work were never part of the carve-out, and do not come to the plan for authorization.
  Allowances of visits: >
    The therapy allowance suits one ordinary course after an injury or an operation. Members with a long recovery may
    reach it, and their therapists are encouraged to move early toward a program that can be done at home. The allowance
    for nursing and aides in the home is being reduced for the new contract quarter, in step with a wider use of
    telephone follow-up. Visits that were paid for earlier in the calendar year count against whichever allowance is in
    force on the date of service. Nothing is prorated for a member who joined partway through the year.
  Referrals and authorizations: >
    A referral from the primary care practice opens the door to a specialist, and is tracked in another system. It is
    not an authorization, and reviewers need not look for one. Emergency care needs neither. When the network has no
    clinician who can give a covered service, the contracting department arranges one from outside at the same
    copayment. That is a matter of who gives the care, and leaves the questions of benefit and necessity where they were.
  Changes by rider or by law: >
    An employer may buy back an omitted benefit, or set a different allowance, and the purchase is filed under its group
    number. Two divisions of one company can hold different numbers and different terms. The law of the state where the
    member lives may also put a benefit back. Before telling anyone that a service is outside this contract, look for
    both. Complaints to regulators about this product have more often followed an overlooked rider than a disputed
    clinical judgment, and each one costs the member weeks of delay.
