kind: mandate
title: "State mandates: Washington"
states: [WA]
provisions:
  - { waives_steps: [surgery], from: 2026-04-06 }
  - { caps_steps: [equipment, sleep, therapy], at: { weeks: 4, months: 1, visits: 6, days: 30 } }
  - { caps_steps: [drugs], at: { weeks: 10, months: 3 }, from: 2026-03-26 }
  - { covers: hearing }
  - { covers: bariatric, from: 2027-01-01 }
  - { limits: rehabilitation, visits: 32, from: 2026-04-01 }
sections:
  Scope: >
    This page describes imaginary laws, and is not a statement of the real law of Washington. It concerns residents of the
    state with insured coverage. The insurance commissioner has no power over self-funded employers or over Medicare
    Advantage. The state invites self-funded employers to adopt its rules voluntarily, and none of the plan's accounts
    has done so. Most of the detail is in regulations, which take effect a fixed number of days after they are filed.
    That is why several of the dates below fall in the middle of a month.
  Shared decisions about surgery: >
    The Informed Choice in Surgery Act takes the view that a patient who has been told the alternatives may decline them.
    Once it is in force, an insurer may not make an operation conditional on earlier treatment. The act encourages the
    use of decision aids, but does not make the waiver depend on one, and reviewers should not ask for proof that one was
    used. Criteria that describe the disease or guard the patient's safety are not steps, and they remain. Until the act
    begins, there is no ceiling for surgery at all.
  Equipment, sleep and therapy: >
    For these services the state allows a short trial of something simpler. The commissioner's reasoning was that a month
    is enough to learn whether a mask can be worn or a brace will help, and that longer trials mostly measure
    persistence. The rule limits duration and number of visits. It does not lower a required percentage of use or a
    required score, since those are not counted in any of the units that it names. Diagnostic imaging was considered
    for the rule and left out.
  Medicines: >
    The ceiling on drug trials is the newest of the regulations. Its figure in weeks does not match the size of most
    pharmacy fills, so a patient may pass it partway through a bottle. The plan counts weeks of supply by its usual method
    and compares the result with the ceiling. The regulation does not oblige the plan to count a starter dose, or to join
    two courses that were separated by a long gap. Medicines that fall under a behavioral policy are in that area, and
    this ceiling does not reach them.
  Required benefits: >
    Hearing devices have been a required benefit for some time, for adults as well as children. Surgery for obesity has
    been added to the state's benchmark for a future year. The floor under therapy allowances begins in the second
    quarter, and from then on visits already paid in the year are counted against the higher figure. A member who had run
    out in the winter may therefore have visits again in the spring. There is no mandate for fertility treatment.
  Reporting: >
    Each autumn the plan reports to the commissioner the services that it most often refuses and the share of refusals
    that are overturned. The figures are published. They are compiled from reviewers' findings, which is one reason that
    a finding is wanted on every criterion and not only on the one that settled the case. No target is attached to them,
    and the prospect of the report is not a ground for deciding any request.
