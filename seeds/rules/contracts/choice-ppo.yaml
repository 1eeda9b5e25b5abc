kind: contract
title: "Certificate of coverage: Larkspur Choice PPO"
plans: [PPO]
provisions:
  - { excludes: infertility }
  - { excludes: hearing, until: 2026-03-31 }
  - { excludes: bariatric, from: 2026-07-01 }
  - { covers: reconstructive }
  - { limits: rehabilitation, visits: 30 }
  - { limits: home_care, visits: 40 }
sections:
  About this certificate: >
    Choice PPO is sold to employers of fifty or more, and is the widest of the plan's products. Members pick their own
    specialists and need no referral from a family doctor. This page is the part of the certificate that a reviewer
    needs: which benefits the premium pays for, and how much of each. It asks a different question from a medical
    policy. A policy asks whether a service is right for this patient, and the certificate asks whether the employer
    bought it at all. A treatment can be well chosen, well documented and still outside the contract. The numbered
    provisions are the whole of what the certificate changes, and a benefit that none of them excludes is covered.
  Fertility and hearing: >
    Most purchasers of this product have declined to fund assisted reproduction, so the standard certificate leaves it
    out and offers it for sale separately. Finding and treating an underlying illness, such as a thyroid disorder, is
    ordinary medical care and has never depended on that choice. Hearing devices were for many years handled by a
    discount arrangement with an outside vendor. That arrangement is being wound up, and the product committee voted to
    bring the devices into the certificate when it lapses. Offices that were told no last autumn may get another answer
    for a later fitting, and it is the day of the service that matters.
  Weight-loss and reconstructive surgery: >
    Employers have been given notice that operations for obesity will move from the standard certificate to an optional
    rider at the midyear renewal. Account managers are writing to members who have begun a preparatory program. Until
    the change takes effect, nothing is different for them. Surgery that restores function after injury, illness or a
    defect of birth stays in the certificate. Whether a given operation is of that kind, or is done for appearance, is
    settled by the criteria of its medical policy and not by anything on this page.
  Visits: >
    Therapy and nursing at home are bought by the visit. The allowance starts afresh each January, and what is left in
    December is not carried forward. A visit is used when its claim is paid. One that was booked and missed uses
    nothing, nor does one whose claim the plan turned down. The count follows the member from one clinic to another, so
    an office cannot tell from its own appointment book how much remains. Members are often surprised by this in the
    spring, when a second course is proposed, and the customer service line will read them their balance on request.
  Cost sharing and networks: >
    Deductibles and coinsurance are applied when a claim is processed, and play no part in an authorization. A member may
    go outside the network and pay a larger share. An authorization is a finding that the service is covered and
    necessary on the facts supplied. It does not promise a particular payment, and does not survive the end of the
    member's enrollment. Where another insurer is primary, the plan still reviews the request in the usual way, and the
    two carriers settle their shares afterward.
  When an employer has bought something else: >
    Larger employers often negotiate changes, which are recorded as riders under their group numbers. State legislatures
    also write some benefits into every insured contract. Neither kind of change is repeated here, because both come
    and go more often than the certificate is reprinted. A reviewer who stops at this page has done only part of the
    job. A member who disputes an exclusion has the same right of appeal as one who disputes a clinical finding.
