kind: bulletin
title: "Policy bulletin of November 2025: interim figures"
provisions:
  - { amends: BH-ECT, criterion: severe, at_least: 25, from: 2025-11-01, until: 2026-03-31 }
  - { amends: DME-WEARABLE-DEFIBRILLATOR, criterion: worn, at_least: 19, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-ABOBOTULINUM-SPASTICITY, criterion: care_hindered, at_least: 6, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-BELIMUMAB-SLE, criterion: complement_low, at_most: 80, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-ECULIZUMAB-MG, criterion: suppressants_barred, at_most: 2.8, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-EPTINEZUMAB-MIGRAINE, criterion: topiramate_trial, at_least: 12, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-FARICIMAB-DME, criterion: tasks_affected, at_least: 9, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-GOLIMUMAB-PSA, criterion: limb_activity, at_least: 17, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-IVIG-CIDP, criterion: walk_faster, at_least: 16, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-LECANEMAB-AD, criterion: thyroid_adequate, at_most: 6, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-NATALIZUMAB-MS, criterion: fumarate_trial, at_least: 20, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-OCTREOTIDE-ACROMEGALY, criterion: doses_kept, at_least: 4, from: 2025-11-01, until: 2026-03-31 }
  - { amends: RX-RITUXIMAB-AAV, criterion: methotrexate_trial, at_least: 12, from: 2025-11-01, until: 2026-03-31 }
  - { amends: SLP-BILEVEL, criterion: cpap_trial, at_least: 7, from: 2025-11-01, until: 2026-03-31 }
  - { amends: SUR-CERVICAL-FUSION, criterion: waited, at_least: 25, from: 2025-11-01, until: 2026-03-31 }
  - { amends: SUR-KNEE-PARTIAL, criterion: injection_interval, at_least: 12, from: 2025-11-01, until: 2026-03-31 }
  - { amends: SUR-PTOSIS-LEVATOR, criterion: dryness_treated, at_least: 79, from: 2025-11-01, until: 2026-03-31 }
  - { amends: SUR-SACRAL-NEUROMODULATION, criterion: empties, at_most: 125, from: 2025-11-01, until: 2026-03-31 }
  - { amends: SUR-SINUS-BALLOON, criterion: thick_lining, at_least: 5, from: 2025-11-01, until: 2026-03-31 }
  - { amends: THR-HOME-NURSING, criterion: pressure_unsteady, at_least: 23, from: 2025-11-01, until: 2026-03-31 }
  - { amends: THR-IVF, criterion: follicles_adequate, at_least: 6, from: 2025-11-01, until: 2026-03-31 }
  - { amends: THR-PAD-EXERCISE, criterion: low_toe_pressure, at_most: 66, from: 2025-11-01, until: 2026-03-31 }
sections:
  Why this bulletin was issued: >
    The medical policy committee finished its autumn reviews after the January edition had gone to be typeset. Rather
    than hold its conclusions for five months, it has published them here as interim figures. They were expressly made to
    run across the turn of the year, and to end when the spring edition takes over. The committee has since looked at
    each again with a further quarter of data, and the spring edition does not always agree with what is below.
  How to read an amendment: >
    Each provision names a policy, one criterion of it and the number that replaces the one in the policy's table. The
    wording of the criterion is otherwise the same, and so is its place among the others. An amendment may ask more of
    the member than the table does, or less, and for some plans it may happen to give the very same figure. A policy that
    is not named is not touched. Neither is any other criterion of a policy that is named.
  Requests that straddle the end date: >
    Offices send requests several weeks ahead, so in the last days of March many will concern services in April. Those
    are outside this bulletin, although it is still current on the day that they are read. The reverse holds for an
    appeal that is heard in April about a service in March. No authorization that was properly given is withdrawn because
    a figure later changes.
