kind: mandate
title: "State mandates: New York"
states: [NY]
provisions:
  - { caps_steps: [drugs], at: { weeks: 12, months: 3 }, until: 2026-03-29 }
  - { waives_steps: [drugs], from: 2026-03-30 }
  - { caps_steps: [behavioral, equipment], at: { weeks: 6, months: 2, visits: 8, days: 30 } }
  - { covers: infertility }
  - { covers: equipment }
  - { limits: rehabilitation, visits: 40 }
sections:
  Scope: >
    This summary is made up for the handbook and should not be taken for the real law of New York. It binds the plan for
    insured members whose home is in the state. Commuters who work there and live elsewhere come under their own state's
    page. Members of Medicare Advantage and of self-funded groups are beyond the state's authority, wherever they live.
    The superintendent of insurance issues circular letters that interpret the statutes, and their effect has been
    worked into the provisions, so reviewers need not consult them.
  From a ceiling to a ban: >
    For some years the state allowed an insurer to require a preferred drug first, but limited the length of the trial.
    Patient groups reported that people changing jobs were being made to repeat trials whose records had been lost, and
    the Prescriber's Judgment Act replaced the ceiling with a ban. The old rule runs to the day before the new one starts,
    and there is no overlap. A request that was sent under the old rule for an infusion that falls under the new one is
    decided under the new.
  What the ban leaves: >
    The act is about the order of treatments and nothing else. Screening for infection, limits on dose, proof of the
    diagnosis and measures of how active the disease is all remain. So do the tests of benefit that a policy sets for a
    renewal. Where a policy offers a choice between trying a drug and showing that it is contraindicated, the waiver
    satisfies the first of these and so the choice as a whole. The reviewer still records what the chart shows about the
    contraindication, since the file must be complete.
  Behavioral care and devices: >
    A ceiling continues for these two fields. It came from a parity bill, to which devices were added in committee at the
    request of people with diabetes. It limits the length of a required trial, or the number of sessions. It does not
    limit how many different treatments a policy may ask for, and a step that is simply done or not done is unaffected.
    Operations, scans and sleep studies were left out of the bill, and the plan's policies for them stand as printed.
  Required benefits: >
    Fertility treatment and durable equipment must be in every insured contract held by a resident. An employer cannot
    remove either by rider. The state's floor for outpatient therapy is higher than the allowance in any of the plan's
    standard commercial contracts, and so is usually the figure that counts. An employer that has bought more than the
    floor keeps what it bought. Bills to require hearing devices have passed one house on three occasions and have not
    become law.
  Letters: >
    The superintendent has fined insurers for denials that listed, among sound reasons, one that the law had taken away.
    The reasoning was that a member cannot tell which reason mattered, and may give up or go through a needless trial.
    Staff should read a draft with that in mind. The state's consumer assistance program helps members to appeal without
    charge, and its advocates know these provisions well. They are treated like any other representative whom a member
    has named.
