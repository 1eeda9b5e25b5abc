kind: rider
title: "Rider: Meridian Freight Lines"
plans: [PPO, HMO]
groups: [G73094, G73904]
self_funded: [G73094, G73904]
provisions:
  - { covers: bariatric, until: 2026-03-31 }
  - { excludes: bariatric, from: 2026-04-01 }
  - { excludes: reconstructive }
  - { covers: equipment }
  - { limits: rehabilitation, visits: 24 }
  - { limits: home_care, visits: 20 }
sections:
  The account: >
    Meridian runs long-haul trucks and a chain of cross-docks. It pays all of its employees' claims from company funds,
    with a stop-loss policy for the very largest, and the plan acts as its administrator. Drivers are in one group and
    terminal staff in the other. They live in every state that the plan serves. The company's chief reason for funding
    its own benefits was to have one set of terms everywhere, so that a driver who moves house does not gain or lose
    coverage by crossing a state line.
  The end of a pilot: >
    For two years the company paid for weight-loss surgery as a trial, hoping to keep more drivers medically fit for
    their licenses. Results were good for those who stayed, but turnover in the trade is high and most of the savings
    went to later employers. The pilot closes with the first quarter. The company has not agreed to honor work-ups that
    are under way, and an operation that is moved past the closing date loses the benefit. Care for a complication of an
    earlier operation is general medical care and continues.
  Reconstruction: >
    The plan document omits the whole class of planned procedures that the medical policies file under the reconstructive
    benefit. The company found the line between function and appearance a steady source of grievances, and chose to
    avoid it. The omission goes by the benefit named on the policy's page and not by the surgeon's specialty or the words
    in a referral. Many operations that a surgeon would call a reconstruction, on a ligament for instance, are general
    medical care under their own policies and are not affected.
  Equipment: >
    Sleep apnea is common among drivers, and treating it is a condition of staying on the road. The company therefore
    wanted no doubt that durable equipment is covered on both products. It reimburses batteries and adapters for use in a
    cab through payroll, outside the plan. A medical examiner's certificate is a document for the licensing authority.
    It may be in the chart, but it does not stand in for any criterion, and the plan does not report a member's use of a
    device to the employer.
  Visits: >
    The allowances were set from the company's own claims history and replace those of the standard contracts. Drivers
    often attend therapy in more than one town along a route. All paid visits for the same service count together,
    wherever they were given. Injuries on the job go to the compensation carrier and use none of the allowance. The
    company has asked that authorizations state the number of visits plainly, because dispatchers build schedules around
    them weeks ahead.
  What self-funding does not change: >
    The company has adopted the plan's medical policies, bulletins and site-of-service policies as they stand from time
    to time. Reviewers apply them with the figures for the product that the member chose. Deadlines for a decision are
    taken from the triage tool as for anyone else. Letters go out on the plan's paper, and appeals are heard by the
    plan's physicians. The money is the employer's, and that fact is never a ground for deciding a request one way or
    the other.
