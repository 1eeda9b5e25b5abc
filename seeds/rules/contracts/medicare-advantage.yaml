kind: contract
title: "Evidence of coverage: Larkspur Medicare Advantage"
plans: [MA]
provisions:
  - { excludes: infertility }
  - { excludes: hearing, from: 2026-04-10 }
  - { covers: bariatric }
  - { covers: equipment }
  - { limits: rehabilitation, visits: 36 }
  - { limits: home_care, visits: 60 }
sections:
  The nature of the contract: >
    This product serves members of sixty-five and over, under an agreement between the plan and the federal government.
    The terms on this page are invented for this handbook, and do not describe the real Medicare program. Each member
    enrolls as an individual. Some come through a former employer's retiree scheme and carry its group number, but the
    benefits are the same for all of them and no rider is sold. The provisions below set out where the contract is
    narrower or more definite than the general rule that medically necessary care is covered.
  Federal terms and state law: >
    Because its benefits are fixed by the federal agreement, this contract is not subject to the mandates of any state.
    That holds for laws that add a benefit, for laws that raise an allowance and for laws about trying one treatment
    before another. Two neighbors with the same illness may therefore get different answers, if one is insured through
    work and the other is enrolled here. Clinics that mostly see younger patients tend to quote their state's law in a
    request. The quotation should be answered courteously, and it changes nothing.
  Supplemental benefits: >
    Beyond the core of hospital and medical care, the plan funds a few extras out of its rebate, and reconsiders them as
    the rebate changes. Hearing devices have been one of these. They are being moved to a prepaid card that members spend
    directly with a retailer, after which the plan will no longer authorize or pay claims for them. Members were told by
    letter. The fitness membership, the dental allowance and rides to appointments are run by vendors, need no
    authorization, and are mentioned here only because callers ask about them.
  Therapy and care at home: >
    Older members recover more slowly, and the allowances are the most generous that the plan offers. They are still
    finite, and are counted by calendar year from the claims that have been paid for the same service. Days in a
    hospital or a nursing facility belong to another benefit and use none of them. An allowance is a ceiling and gives no
    entitlement: each course has to meet its own medical policy, and one authorization never covers more than that
    policy's limit, however many visits remain for the year.
  Equipment and surgery: >
    Wheelchairs, breathing devices, pumps and the like are covered, whether rented or bought. Suppliers sometimes ask for
    accessories that the base code already includes, and the medical policy says how each is treated. Operations for
    obesity are covered as well. Age by itself is never a ground for refusing a service under this contract, although a
    medical policy may have an age criterion of its own where the evidence stops at a certain age.
  Policies that apply: >
    The plan's medical policies, its bulletins and its site-of-service policies all apply to these members, with the
    figures shown in the rows for this plan. Those figures often differ from the commercial ones. Members may name a
    relative or a clinician to act for them in an appeal. Notices are available in large print and by telephone, and
    staff should expect that a son or daughter will often be the one who reads the letter.
