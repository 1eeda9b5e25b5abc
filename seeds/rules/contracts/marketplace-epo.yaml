kind: contract
title: "Individual policy: Larkspur Marketplace EPO"
plans: [EPO]
provisions:
  - { excludes: bariatric }
  - { excludes: infertility }
  - { excludes: hearing }
  - { excludes: reconstructive, from: 2026-04-01 }
  - { excludes: equipment, until: 2025-12-31 }
  - { limits: rehabilitation, visits: 18 }
  - { limits: home_care, visits: 28 }
sections:
  Who holds this contract: >
    Marketplace EPO is bought by people for themselves and their families, usually through an exchange and often with a
    subsidy. No employer stands between the member and the plan, so there are no riders. The group number on the card
    marks only a rating area and a level of cost sharing. The contract is insured, and the law of the member's home
    state applies to it in full. Because one form is filed in six states, it is written to the leanest benefit that any
    of them allows, and each state's additions are kept on that state's own page.
  What the form leaves out: >
    The omissions are the ones usual in the individual market, where a person can enroll for a planned operation and
    leave soon afterward. Pricing such services into the premium would fall hardest on members who pay it unaided. The
    exchange's summary of benefits lists them in plain words, although few people read it before they need care. Office
    staff can spare a patient much disappointment by checking before a work-up begins. Tests and consultations that lead
    to a diagnosis are general medical care, even when the treatment that would follow is not in the contract.
  This year's refiling: >
    The form was refiled for the current year with two changes. Durable equipment, which had been supplied through a
    separate vendor contract, came back into the policy in January. Elective reconstruction was withdrawn with effect
    from the second quarter, after the notice period that the regulators asked for. Brochures printed before the
    refiling are still in circulation, and a clinic's note may repeat what one of them said. Only the provisions above
    are current. Repair of a fresh wound in an emergency department is not elective, and never comes for review.
  Visit allowances: >
    The allowances run by the calendar year, which for this product is also the contract year. They are counted from
    paid claims, separately for each service. A member who changes from one metal level to another within the plan keeps
    the same count. When a request asks for more than remains, the remainder can still be authorized, and the letter
    should make the number clear so that the therapist can plan the course around it. Visits beyond the allowance may be
    bought privately at the plan's negotiated rate.
  Premiums and lapses: >
    Individual members pay month by month, and enrollment ends more often than it does in employer groups. People move,
    take a job with benefits, or qualify for a public program. The enrollment system records an end date as soon as one
    is known, which may be weeks ahead. A card that is valid at the consultation is therefore weak evidence about the
    day of surgery. Grace periods for late payment are handled by the billing department and are already reflected in
    the dates that a reviewer sees, so no further allowance is made for them.
  The network: >
    As an exclusive provider product, it pays nothing outside its network except in an emergency. Members need no
    referral to see a specialist inside it. The directory is revised monthly, and a member who relied on an entry that
    proved wrong is held harmless. Such disputes go to member services. They do not alter what is a covered benefit, and
    they are no reason to hold up a clinical review that is otherwise ready to be decided.
