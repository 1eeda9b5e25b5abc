kind: mandate
title: "State mandates: California"
states: [CA]
provisions:
  - { waives_steps: [behavioral] }
  - { caps_steps: [drugs], at: { weeks: 8, months: 2, days: 56 }, from: 2026-04-01 }
  - { caps_steps: [imaging, therapy], at: { weeks: 4, visits: 6 } }
  - { covers: infertility, from: 2026-01-01 }
  - { covers: reconstructive }
  - { limits: home_care, visits: 45 }
sections:
  Scope: >
    The laws on this page are invented for this handbook, and are no guide to the real law of California. They reach
    members who live in the state and whose coverage is insured. They do not reach Medicare Advantage, or an employer
    that funds its own claims. The compliance office has reduced each statute to the numbered provisions below, and
    reviewers apply those. The commentary after them explains how they came about and answers the questions that are
    most often asked. It adds no further duty.
  Mental health and addiction: >
    The Timely Recovery Act followed hearings at which families described months spent failing one treatment after
    another in order to qualify for the one first recommended. The legislature concluded that in this field the order of
    treatments should be the clinician's choice. The act removes only requirements that something else be tried first.
    The plan may still ask that the diagnosis be established, that the illness be severe enough and that the treatment
    be safe for the patient. Those criteria are reviewed as they would be anywhere.
  Drug trials: >
    A later bill dealt with medicines given by infusion or injection. Its sponsors wanted the same outright ban, and
    settled for a ceiling on how long a preferred drug must be taken. Insurers were allowed a quarter to change their
    systems, which is why it starts later than the year does. The ceiling shortens a trial and does not excuse one. How
    the weeks are counted, including what dose qualifies and what gap breaks a course, is still a matter for the plan's
    definitions. A policy that already asks for less is left as it is.
  Conservative care before scans and therapy: >
    An older section of the insurance code limits how much conservative care may be demanded before a diagnostic image or
    a specialized program of therapy. It was written with back pain in mind, but its words are general. It has never
    extended to operations, although surgeons' offices sometimes cite it. The department of insurance has confirmed that
    the section goes by the service that is requested, and not by the kind of treatment that was to be tried beforehand.
  Required benefits: >
    Insured contracts must cover treatment for infertility and surgery to restore function or a normal form. An exclusion
    in a contract or a rider is void to that extent for a resident, without any need to reissue the document. The state
    also sets a floor under allowances of care at home. It has considered and not passed bills on hearing devices for
    adults and on operations for obesity. Requiring a benefit does not require approval of every request for it, and the
    medical policy continues to apply.
  Examinations: >
    State examiners sample the plan's denials every third year. Their last report found no fault with clinical judgment,
    and criticized several files in which a reviewer had applied a figure from the policy after the law had lowered it.
    It also noted two files in which the law had been applied to a self-funded group, at that employer's expense. Both
    kinds of error had to be put right. What counts is where the member lives, even when the clinic is
    across a state line.
