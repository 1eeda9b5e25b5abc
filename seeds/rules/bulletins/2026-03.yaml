kind: bulletin
title: "Policy bulletin of March 2026: after the audit of appeals"
provisions:
  - { amends: BH-OPIOID-RESIDENTIAL, criterion: overdosed, at_least: 2, from: 2026-03-23 }
  - { amends: DME-AIR-MATTRESS, criterion: foam_trial, at_least: 5, from: 2026-03-30 }
  - { amends: DME-HOME-VENTILATOR, criterion: daytime_support, at_least: 11, from: 2026-03-23 }
  - { amends: DME-OSCILLATION-VEST, criterion: reduced_function, at_most: 65, from: 2026-03-30 }
  - { amends: GEN-AORTIC-PANEL, criterion: wide_root, at_least: 4.3, from: 2026-03-23 }
  - { amends: IMG-CARDIAC-MRI, criterion: low_output, at_most: 43, from: 2026-03-30 }
  - { amends: IMG-PSMA-PET, criterion: scan_limit, at_most: 0, from: 2026-03-23 }
  - { amends: RX-DARBEPOETIN-CKD, criterion: anemic, at_most: 9.8, from: 2026-03-30 }
  - { amends: RX-FARICIMAB-DME, criterion: visits_kept, at_most: 2, from: 2026-03-30 }
  - { amends: RX-GOLIMUMAB-PSA, criterion: nsaid_trial, at_least: 4, from: 2026-03-23 }
  - { amends: RX-IVIG-CIDP, criterion: chronic, at_least: 35, from: 2026-03-23 }
  - { amends: RX-LECANEMAB-AD, criterion: function_mild, at_most: 13, from: 2026-03-23 }
  - { amends: RX-MEPOLIZUMAB-ASTHMA, criterion: obstructed, at_most: 75, from: 2026-03-30 }
  - { amends: RX-NATALIZUMAB-MS, criterion: jcv_retested, at_most: 1, from: 2026-03-30 }
  - { amends: RX-PEMBROLIZUMAB-NSCLC, criterion: weight_held, at_most: 11, from: 2026-03-30 }
  - { amends: RX-TEPROTUMUMAB-TED, criterion: protrusion, at_least: 23, from: 2026-03-23 }
  - { amends: RX-TRASTUZUMAB-BREAST, criterion: within_the_year, at_most: 42, from: 2026-03-30 }
  - { amends: SUR-APPENDAGE-CLOSURE, criterion: few_platelets, at_most: 75, from: 2026-03-23 }
  - { amends: SUR-EPIDURAL-TRANSFORAMINAL, criterion: persisted, at_least: 14, from: 2026-03-23 }
  - { amends: SUR-GASTRIC-BYPASS, criterion: iron_replete, at_least: 25, from: 2026-03-23 }
  - { amends: SUR-SACRAL-NEUROMODULATION, criterion: beta_agonist, at_least: 12, from: 2026-03-30 }
  - { amends: SUR-SEPTOPLASTY, criterion: airway_narrowed, at_least: 55, from: 2026-03-23 }
  - { amends: SUR-TAVR, criterion: not_anemic, at_least: 9.5, from: 2026-03-23 }
  - { amends: THR-HOME-NURSING, criterion: part_time, at_most: 9, from: 2026-03-23 }
  - { amends: THR-VESTIBULAR, criterion: maneuvers_tried, at_least: 2, from: 2026-03-30 }
sections:
  Why this bulletin was issued: >
    Every winter the quality department reads a sample of the past year's appeals beside a sample of approvals. It looks
    for thresholds at which outside reviewers regularly disagreed with the plan, and for thresholds so easily met that
    they sorted no one. This year's report named the criteria below. The committee accepted most of its proposals and
    applied them to all four products. They were too late for the spring edition, and they override it as well as the one
    before.
  Two starting dates: >
    The changes were loaded into the plan's systems in two batches, a week apart, and each provision carries the date of
    its own batch. Nothing should be inferred from which batch a policy fell in. A service that is planned for the days
    between is governed by the first batch and not the second. Staff who keep a printed copy should check the date on the
    line that they are using, and not the month in the title.
  What the audit did not change: >
    The auditors found that most overturned denials came from misreading a record and not from a wrong threshold. Courses
    of treatment had been added together across a gap, a figure in a note had been preferred to the log behind it, or a
    result had been timed from the day of review. The methods for those are unchanged. An amended figure is compared with
    a value that is worked out exactly as before.
