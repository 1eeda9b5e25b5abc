kind: rider
title: "Rider: Quillon Software"
plans: [PPO, HMO]
groups: [G90523, G90532]
self_funded: [G90532]
provisions:
  - { covers: infertility }
  - { covers: bariatric, from: 2026-03-28 }
  - { covers: genetic_testing }
  - { excludes: hearing }
  - { limits: rehabilitation, visits: 60 }
  - { limits: home_care, visits: 90 }
sections:
  The account: >
    Quillon writes software for ports and shipping, and most of its staff work from home. The parent company funds its
    own claims. A smaller firm that it bought last year is still on an insured contract, which will run until its term is
    out. The two have been given matching benefits so that colleagues on one team are treated alike, but they keep their
    separate group numbers and their separate funding. The address of the head office is of no importance to a review.
    Where state law matters, it is that of the member's own home.
  A broad package: >
    The company competes for engineers and regards benefits as part of their pay. It has bought nearly every option that
    the plan sells. Its recruiting pages say that everything is covered, which members sometimes repeat to their doctors,
    and which then finds its way into a note. The statement is advertising. Each service must still be a benefit under
    the provisions above and must still meet its medical policy. The company has been asked whether it wants criteria
    relaxed for its people, and has said that it does not.
  Fertility and genetics: >
    Both benefits are in force on either product. The company also pays a concierge service that helps employees to choose
    a clinic. That service gives advice and books appointments. It cannot authorize anything, and a reference number
    from it is not an authorization number. Tests on embryos, carrier screening and tests for inherited cancer each have
    criteria of their own where the plan has a policy for them, and buying the benefit does not join them into one
    approval.
  Surgery for obesity: >
    This was the one large option that the company had not taken, and it was added by an amendment in the course of the
    year. The amendment takes effect at the start of a payroll period, which explains its odd date. Before then the rider
    says nothing on the subject, and the member's contract governs. Time that an employee spent in a supervised program
    before the amendment counts toward a policy's criteria in the usual way, because those look at the patient's history
    and not at who was paying.
  Hearing: >
    Hearing devices are the exception to the pattern. The company buys them through a stand-alone ear and eye plan from
    another carrier, and removed them from this contract to avoid paying twice. Members are not left without help, but the
    help does not come from Larkspur, and a request sent here has to be answered on this contract's terms. It is a
    kindness to mention the other carrier in a notice to the member. Treatment of ear infections and of dizziness is
    general medical care.
  Visits: >
    The allowances are large enough that they are seldom reached. They do not lift the limit that a medical policy puts on
    one authorization, so a long course is approved a stage at a time, with progress shown at each renewal. Massage and
    coaching bought with the company's wellness stipend are not claims and are not counted. Employees who work abroad for
    a season remain enrolled, and care that they receive there is handled by a travel insurer.
