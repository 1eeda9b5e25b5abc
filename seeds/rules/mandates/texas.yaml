kind: mandate
title: "State mandates: Texas"
states: [TX]
provisions:
  - { caps_steps: [surgery, imaging], at: { weeks: 6, months: 3, visits: 8 } }
  - { waives_steps: [genetics, sleep] }
  - { waives_steps: [drugs], from: 2026-09-01 }
  - { covers: genetic_testing, from: 2026-03-25 }
  - { covers: hearing, from: 2026-06-01 }
  - { limits: rehabilitation, visits: 25 }
sections:
  Scope: >
    What follows is fictional, and does not describe the real statutes of Texas. It applies to residents who hold an
    insured contract, whether they bought it themselves or have it through work. Self-funded employers, which are
    numerous in the state, are outside it, and so is Medicare Advantage. The legislature meets every other year and tends
    to pass several insurance bills at once with staggered starting dates. Some of the provisions below are therefore
    law already and not yet in force. Each is applied by the date of service.
  Waiting for an operation or a scan: >
    The Working Texans Treatment Act was pressed by ranchers and oilfield contractors, who argued that a long course of
    conservative care is no small thing when the nearest therapist is two hours away. It puts a ceiling on the course
    that may be required. The ceiling is stated separately for each way of counting, and one is not converted into
    another. The act does not touch a criterion about how long symptoms have lasted, or how long a patient must have been
    free of tobacco, unless the policy itself marks that criterion as a step.
  Tests in sequence: >
    A separate chapter forbids an insurer to insist on a cheaper test or treatment as the price of admission to genetic
    or sleep services. Its authors believed that sequences of this kind often end with both being paid for. The plan may
    still require the symptoms, findings or family history that make the service reasonable. When the patient did go
    through the earlier step and fell short of what the policy describes, that cannot be held against the request,
    since the step could not have been demanded in the first place.
  Medicines: >
    The last session also passed a ban on fail-first rules for drugs given in a clinic. It drew wide notice, and
    manufacturers' field staff have been telling offices about it since it was signed. It begins with the state's next
    fiscal year. Until then the plan's drug policies apply to Texans as written, with no ceiling on the length of a
    trial. A request cannot be approved early on the ground that the law will have changed before the course of
    treatment is over.
  Required benefits: >
    Coverage of laboratory genetics became compulsory ninety days after the governor's signature, which put its start in
    the middle of a week. Hearing devices follow in the summer. The state requires insurers to offer fertility coverage
    to employers, but lets the employer decline, so that law adds nothing to a contract that excludes it. There is no
    mandate on weight-loss surgery. The floor under therapy allowances dates from an act about recovery from brain injury
    and was later widened to all diagnoses.
  Exempt physicians: >
    Offices in this state often ask about exemption from review for clinicians with a record of approvals. The plan runs
    one such program for all its states, and the triage tool reports who holds a gold card for which service. Nothing on
    this page confers one. A statement on a fax cover that the sender is exempt should be checked against the tool like
    any other claim, and the request handled according to the answer that the tool gives.
