kind: bulletin
title: "Policy bulletin of April 2026: corrections to the spring edition"
plans: [HMO, EPO, MA]
provisions:
  - { amends: BH-ECT, criterion: psychotherapy, at_least: 9, from: 2026-04-09 }
  - { amends: DME-AIR-MATTRESS, criterion: high_risk, at_most: 15, from: 2026-04-03 }
  - { amends: DME-HOME-VENTILATOR, criterion: ventilator_used, at_least: 4.5, from: 2026-04-09 }
  - { amends: DME-OSCILLATION-VEST, criterion: vest_used, at_least: 25, from: 2026-04-09 }
  - { amends: DME-WEARABLE-DEFIBRILLATOR, criterion: beta_blocker, at_least: 4, from: 2026-04-09 }
  - { amends: GEN-AORTIC-PANEL, criterion: wide_for_height, at_least: 2.44, from: 2026-04-03 }
  - { amends: IMG-CARDIAC-MRI, criterion: thick_wall, at_least: 15, from: 2026-04-03 }
  - { amends: IMG-CARDIAC-PET, criterion: not_recently_tested, at_least: 15, from: 2026-04-03 }
  - { amends: IMG-HIP-ARTHROGRAM, criterion: still_limited, at_least: 11, from: 2026-04-03 }
  - { amends: RX-ABOBOTULINUM-SPASTICITY, criterion: baclofen_trial, at_least: 6, from: 2026-04-09 }
  - { amends: RX-BELIMUMAB-SLE, criterion: flaring, at_least: 3, from: 2026-04-03 }
  - { amends: RX-DARBEPOETIN-CKD, criterion: pressure_still_in_hand, at_most: 164, from: 2026-04-09 }
  - { amends: RX-ECULIZUMAB-MG, criterion: suppressants_barred, at_most: 2.9, from: 2026-04-03 }
  - { amends: RX-EPTINEZUMAB-MIGRAINE, criterion: little_opioid, at_most: 5, from: 2026-04-03 }
  - { amends: RX-HYALURONAN-KNEE, criterion: bmi_limit, at_most: 38, from: 2026-04-09 }
  - { amends: RX-NATALIZUMAB-MS, criterion: clinical_activity, at_least: 2, from: 2026-04-03 }
  - { amends: RX-PEMBROLIZUMAB-NSCLC, criterion: under_two_years, at_most: 22, from: 2026-04-09 }
  - { amends: RX-RESLIZUMAB-ASTHMA, criterion: symptomatic, at_least: 9, from: 2026-04-03 }
  - { amends: RX-RISANKIZUMAB-CD, criterion: adalimumab_first, at_least: 16, from: 2026-04-09 }
  - { amends: RX-TEPROTUMUMAB-TED, criterion: sugar_controlled, at_most: 8.5, from: 2026-04-09 }
  - { amends: RX-TOCILIZUMAB-RA, criterion: active_disease, at_least: 15, from: 2026-04-03 }
  - { amends: SLP-BILEVEL, criterion: high_pressure, at_least: 14, from: 2026-04-03 }
  - { amends: SUR-PTOSIS-LEVATOR, criterion: low_margin, at_most: 1.5, from: 2026-04-09 }
  - { amends: SUR-SINUS-BALLOON, criterion: recurrent_attacks, at_least: 4, from: 2026-04-03 }
  - { amends: SUR-SKIN-SUBSTITUTE-DFU, criterion: responding, at_least: 35, from: 2026-04-03 }
  - { amends: SUR-URETHRAL-LIFT, criterion: alpha_blocker_trial, at_least: 12, from: 2026-04-03 }
  - { amends: SUR-VERTEBRAL-AUGMENTATION, criterion: guided_movement, at_least: 5, from: 2026-04-03 }
  - { amends: THR-IVF, criterion: fsh_acceptable, at_most: 14, from: 2026-04-03 }
  - { amends: THR-PAD-EXERCISE, criterion: short_walk, at_most: 335, from: 2026-04-03 }
sections:
  Why this bulletin was issued: >
    The spring edition was circulated to specialty societies in draft, and some of their comments arrived after it had been
    filed. The committee agreed with a number of them. This bulletin was published in advance so that offices could plan,
    and it takes effect in the first half of April. For the opening days of that month the edition's own figures govern.
    The comment period for the PPO product is longer, and its corrections will follow separately.
  Notice: >
    Contracts with providers promise a period of notice before a criterion changes, and the period differs between
    hospital and professional agreements. That is the reason for the two dates among the provisions. The date printed on a
    provision applies to every request under it, whoever sends the request. There is no grace period beyond it, and no
    provision may be applied early at an office's wish.
  Members already in treatment: >
    An authorization that has been issued runs to its end. When a further one is sought, it is judged by the figures in
    force on the new date of service. An amendment to a criterion for a first request does not carry over to a renewal
    criterion that tests the same measurement, or the other way about. Each has its own id, and only the id that is named
    is amended.
