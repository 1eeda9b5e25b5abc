kind: rider
title: "Rider: Juniper Markets"
plans: [PPO, HMO]
groups: [G26485, G26845]
provisions:
  - { covers: hearing, from: 2026-01-01 }
  - { covers: infertility, from: 2026-04-06 }
  - { excludes: genetic_testing }
  - { excludes: equipment, from: 2026-04-01 }
  - { limits: rehabilitation, visits: 12 }
sections:
  The account: >
    Juniper is a grocery chain owned by its employees, with stores and warehouses in several states. Many of its people
    work part time, and the company extends coverage to anyone who averages twenty hours a week. To afford that, it buys
    a trimmed version of the standard products and puts what it saves into a few benefits that its members voted for.
    Store staff and warehouse staff have separate group numbers for accounting. Both groups are fully insured, so the law
    of each member's home state applies on top of what is written here.
  What the members voted for: >
    Hearing devices came first in the ballot, helped by the number of older cashiers who had been going without. That
    benefit began with the calendar year. Fertility treatment came second, and was deferred to the start of the company's
    fiscal year so that it could be budgeted. Posters in the break rooms announced both together. A clinic may thus be
    told in good faith that a cycle is covered when its date falls a few days too soon. The date of the procedure
    decides, and not the date on which medication is begun.
  What was given up: >
    Laboratory genetics is not in the Juniper package on either product. Durable equipment is being taken out as well, and
    replaced with an allowance at the company's own pharmacies, which stock the commoner items. The plan advised against
    that change and recorded its advice, but the purchaser is entitled to make it. Rentals that began earlier are not
    protected, since each new period is a new date of service. Members who depend on a device have been offered a call
    with a care manager to arrange another supply.
  Therapy: >
    The allowance of outpatient therapy is the smallest on the plan's books. It reflects a view among the trustees that
    the first few visits do most of the good, and that exercises can then be continued alone. Therapists who know the
    account space their visits out. A request for a full standard course is not improper, and is simply authorized as far
    as the allowance goes. Where a state sets a floor under such allowances, its residents get the higher figure, and
    their colleagues elsewhere do not.
  Hours and eligibility: >
    Eligibility is measured twice a year from hours worked. An employee whose hours have dropped is given an end date
    some weeks ahead, and may elect to continue at their own expense. The plan loads those elections as they arrive.
    Reviewers go by the end date as they find it, and do not guess whether someone will elect. Seasonal staff hired
    for the holidays are not enrolled at all. Transfers between a store and a warehouse change the group number and
    nothing else.
  Questions from the employer: >
    Because the employees own the company, its benefits staff are unusually active on their behalf, and may write in
    support of a request. Such a letter is welcome, but is neither evidence on a criterion nor an amendment of this
    rider. Amendments are made in writing by the account's underwriter and appear among the provisions with their dates.
    The company receives only totals from the plan, and never learns which of its people asked for what.
