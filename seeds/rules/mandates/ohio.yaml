kind: mandate
title: "State mandates: Ohio"
states: [OH]
provisions:
  - { waives_steps: [imaging], until: 2026-03-31 }
  - { caps_steps: [imaging, surgery], at: { weeks: 8, months: 3, visits: 10 }, from: 2026-04-01 }
  - { caps_steps: [drugs], at: { weeks: 4, months: 1 }, from: 2026-07-01 }
  - { waives_steps: [behavioral], from: 2026-04-03 }
  - { covers: genetic_testing }
  - { limits: home_care, visits: 36 }
sections:
  Scope: >
    Nothing here is the real law of Ohio; the statutes were invented for this handbook. They apply to insured members who
    reside in the state, and not to those in Medicare Advantage or in a group that funds its own claims. Ohio has
    legislated on utilization review mostly through its budget bills, so its rules change at the turn of a quarter more
    often than at the turn of a year. This spring is such a turn. Two requests that arrive on the same morning may come
    under different provisions if their services are a week apart.
  Imaging: >
    During a backlog of diagnoses, an emergency measure suspended all requirements that treatment be tried before a scan.
    It was extended twice and now expires. In its place comes a permanent ceiling, which the hospitals and the insurers
    negotiated between them. Radiology departments have been trying to fit patients in before the change. A scan that is
    booked for a later day gets no benefit from the suspension, however early it was ordered, and one that is booked in
    time needs no history of conservative care at all.
  Operations: >
    The same compromise brought planned surgery under a ceiling for the first time. Before it begins, the state has no
    rule on the subject and the policy's own figure applies. The ceiling concerns the amount of earlier treatment that
    may be required. It leaves alone what the images must show, how bad the symptoms must be and how well other illnesses
    must be controlled. It also leaves the plan free to say where an operation is done, which the hospitals had hoped to
    prevent and did not.
  Medicines and behavioral care: >
    A short ceiling on drug trials has been enacted for the next fiscal year. The plan's pharmacy committee has objected
    that some of the drugs concerned take longer than that to work, and a corrective bill is possible. For now it has no
    effect on any request. The waiver for behavioral services comes sooner. It grew out of the state's response to
    overdose deaths, and was widened on the floor to every service that an insurer classes as behavioral, whatever the
    diagnosis.
  Required benefits: >
    Ohio requires few benefits. Laboratory genetics is one, under a law on biomarkers that was promoted by cancer centers
    and drafted broadly enough to take in inherited conditions. There is also a floor under visits at home, meant to keep
    people out of nursing facilities. The state does not require coverage of fertility treatment, hearing devices,
    reconstruction or surgery for obesity. For those, a resident has what the contract and any rider give, and no more.
  Records: >
    The department of insurance may ask the plan to show, for any denial, which version of a rule was applied and why. A
    file answers that question best when each finding gives the figure that was used. Members who move into or out of the
    state are governed by the address that is in effect on the date of service. A student away at college keeps
    the family's address unless the enrollment record has been changed.
