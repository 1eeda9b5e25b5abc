kind: rider
title: "Rider: Harlow Foundry and Machine"
plans: [PPO, HMO]
groups: [G41207, G41270]
self_funded: [G41270]
provisions:
  - { covers: bariatric }
  - { covers: hearing }
  - { limits: rehabilitation, visits: 45 }
  - { excludes: genetic_testing, from: 2026-04-08 }
sections:
  The account: >
    Harlow casts and machines parts for pumps and rail cars, and has been a client for eleven years. Its salaried staff
    are insured in the ordinary way. Its hourly workers are covered through a trust that the company and the union run
    together, which pays claims from its own assets and hires the plan to administer them. The two populations have
    different group numbers, shown in the table above with their funding. They bargained for the same benefits, so one
    rider serves both, and it applies whichever of the two employer products a family has chosen.
  Hearing: >
    Work on the casting floor is loud, and many long-serving employees have lost some hearing despite protection. The
    union made devices a priority in the last round of talks. The benefit extends to spouses and children, and does not
    depend on how the loss came about. Claims that belong to workers' compensation are identified afterward by the
    recovery unit. A reviewer need not ask about the cause, and should not delay a request while someone else does. The
    audiological criteria of the medical policy apply to this group as to any other.
  Surgery for obesity: >
    The trustees added this benefit after studying their own spending on diabetes and on knees. They asked that the
    plan's usual criteria be kept, including any period of preparation, and they fund a dietitian at the main plant to
    help employees through it. Visits to that dietitian appear in a chart like those to any other clinician. The rider
    makes the operation a covered benefit. It does not make any one candidate suitable, and an approval still rests on
    the record that the surgeon's office sends.
  Therapy: >
    Lifting and repetitive work lead to more shoulder and back trouble than the plan sees in office staff. The standard
    allowance was running out before people were fit to return, and the company preferred paying for more visits to
    paying for more weeks of absence. The figure in the provisions takes the place of the one in the contract. The two are
    not added together. Visits at the plant's own first-aid room are not billed to the plan, and so are never counted.
  An offsetting saving: >
    To pay for these additions without raising contributions, the parties agreed to drop laboratory genetics when the new
    labor agreement begins. Employees have been pointed to a discounted program at a university hospital. The benefits
    office expects some confusion in the first weeks, since tests are often ordered well before blood is drawn. It has
    asked that refusals on this ground say clearly that the benefit is the reason, so that families do not go looking
    for more medical records in the hope of a different answer.
  Administration: >
    Cards for the two groups look alike, and their numbers differ only in the order of two digits. Read the number from the record and not from memory. The trust has chosen to use the plan's own appeal process, and does not
    hear cases itself. Its office manager may telephone about a member's request, but has no authority to grant an
    exception, and is given no clinical detail without the member's written permission. Retirees of either group leave
    this rider behind when they move to another product.
