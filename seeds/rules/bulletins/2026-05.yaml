kind: bulletin
title: "Policy bulletin of May 2026: advance notice"
provisions:
  - { amends: DME-OSCILLATION-VEST, criterion: clearance_taught, at_least: 5, from: 2026-04-13 }
  - { amends: GEN-PROSTATE-PANEL, criterion: high_grade, at_least: 9, from: 2026-05-01 }
  - { amends: IMG-CARDIAC-MRI, criterion: troponin_leak, at_least: 1.8, from: 2026-05-01 }
  - { amends: IMG-CARDIAC-PET, criterion: large_body, at_least: 37, from: 2026-05-01 }
  - { amends: RX-ABOBOTULINUM-SPASTICITY, criterion: therapy_attended, at_least: 11, from: 2026-05-01 }
  - { amends: RX-DARBEPOETIN-CKD, criterion: b12_normal, at_least: 210, from: 2026-04-13 }
  - { amends: RX-ECULIZUMAB-MG, criterion: examiner_score, at_least: 13, from: 2026-05-01 }
  - { amends: RX-HYALURONAN-KNEE, criterion: exercise_course, at_least: 7, from: 2026-04-13 }
  - { amends: RX-IVIG-CIDP, criterion: renal_function, at_most: 1.7, from: 2026-04-13 }
  - { amends: RX-MEPOLIZUMAB-ASTHMA, criterion: frequent_attacks, at_least: 2, from: 2026-05-01 }
  - { amends: RX-RESLIZUMAB-ASTHMA, criterion: narrowed, at_most: 67, from: 2026-04-13 }
  - { amends: RX-RISANKIZUMAB-CD, criterion: calprotectin_raised, at_least: 160, from: 2026-05-01 }
  - { amends: RX-RITUXIMAB-AAV, criterion: duration_limit, at_most: 40, from: 2026-05-01 }
  - { amends: RX-ROMOSOZUMAB-BONE, criterion: course_has_room, at_most: 6, from: 2026-04-13 }
  - { amends: RX-TEPROTUMUMAB-TED, criterion: protrusion, at_least: 22, from: 2026-05-01 }
  - { amends: RX-TOCILIZUMAB-RA, criterion: adalimumab_trial, at_least: 12, from: 2026-04-13 }
  - { amends: RX-TRASTUZUMAB-BREAST, criterion: pressure_controlled, at_most: 166, from: 2026-05-01 }
  - { amends: SLP-BILEVEL, criterion: events_controlled, at_most: 7, from: 2026-05-01 }
  - { amends: SUR-APPENDAGE-CLOSURE, criterion: bleeding_risk, at_least: 4, from: 2026-04-13 }
  - { amends: SUR-BONE-ANCHORED-HEARING, criterion: band_helped, at_least: 24, from: 2026-05-01 }
  - { amends: SUR-CERVICAL-FUSION, criterion: nerve_drug, at_least: 6, from: 2026-05-01 }
  - { amends: SUR-EPIDURAL-TRANSFORAMINAL, criterion: under_yearly_limit, at_most: 3, from: 2026-04-13 }
  - { amends: SUR-GASTRIC-BYPASS, criterion: program, at_least: 7, from: 2026-05-01 }
  - { amends: SUR-HIP-ARTHROSCOPY, criterion: socket_deep, at_least: 23, from: 2026-04-13 }
  - { amends: SUR-KNEE-PARTIAL, criterion: exercise_course, at_least: 10, from: 2026-05-01 }
  - { amends: SUR-LUMBAR-LAMINECTOMY, criterion: gabapentin_trial, at_least: 12, from: 2026-04-13 }
  - { amends: SUR-PTOSIS-LEVATOR, criterion: time_after_surgery, at_least: 7, from: 2026-05-01 }
  - { amends: SUR-SACRAL-NEUROMODULATION, criterion: bothersome, at_least: 11, from: 2026-05-01 }
  - { amends: SUR-SEPTOPLASTY, criterion: obstruction_score, at_least: 50, from: 2026-04-13 }
  - { amends: SUR-SHOULDER-TOTAL, criterion: joint_worn, at_most: 1.5, from: 2026-05-01 }
  - { amends: SUR-SINUS-BALLOON, criterion: steroid_spray, at_least: 6, from: 2026-05-01 }
  - { amends: SUR-SKIN-SUBSTITUTE-DFU, criterion: skin_oxygen, at_least: 35, from: 2026-04-13 }
  - { amends: SUR-VEIN-ADHESIVE, criterion: arteries_adequate, at_least: 0.79, from: 2026-05-01 }
  - { amends: SUR-VERTEBRAL-AUGMENTATION, criterion: platelets_safe, at_least: 90, from: 2026-04-13 }
  - { amends: THR-VESTIBULAR, criterion: progress, at_least: 20, from: 2026-05-01 }
sections:
  Why this bulletin was issued: >
    The committee has begun to publish its decisions as soon as they are made, so that a practice which is starting a
    patient on a long course of conservative care can know what will be asked at the end of it. The changes below arise
    from the annual review of new trials and guidelines. They apply to all products. Publication is not the same as taking
    effect, and until its date a provision here has no bearing on any request.
  Some were brought forward: >
    The bulletin was drafted with one starting date. At its March meeting the committee moved part of the list up to the
    middle of April, where the pharmacy and network departments reported that they were ready. The title was left as it
    had been announced. Each line therefore has to be read for its own date. The remaining lines are expected to start as
    planned, and any further change will be made by another bulletin.
  Rescheduling: >
    An office may move a service to a later day, if it believes that the patient would then qualify.
    That is its decision and the patient's. Reviewers decide the request that is before them, for the date that is booked,
    and neither the plan nor the clinic's authorization staff should alter that date to reach a different rule. A letter
    may mention that a figure is due to change.
