id: SLP-ORAL-APPLIANCE
title: Custom oral appliance for sleep apnea
area: sleep
family: sleep-apnea
background: >
  An appliance that holds the lower jaw forward is a fair first choice for milder sleep apnea. Beyond that, positive
  airway pressure works better and is tried first. The appliance needs sound teeth to grip and a jaw joint that can
  bear it.
service:
  code: E0486
  name: Custom-made jaw advancement appliance
  type: dme
  sites: [office]
patient:
  age: [26, 72]
  specialty: Sleep Medicine
  diagnoses: [{ code: G47.33, name: Obstructive sleep apnea }]
  story:
    - "{name} has sleep apnea and would like a treatment that is easy to travel with."
    - "{name} snores enough that {his} partner sleeps in another room."
    - "{He} wakes with a dry mouth and comes to discuss treatment choices."
criteria:
  all:
    - id: anchoring_teeth
      text: At least {at_least} sound teeth in the lower jaw, on a dental examination within {within_days} days.
      fact: lower_teeth
      at_least: [6, 8, 10]
      within_days: [120, 180, 365]
    - any:
        - id: milder_apnea
          text: An apnea-hypopnea index of {at_most} events an hour or less.
          fact: ahi
          at_most: [15, 20, 30]
        - id: pap_trial
          text: At least {at_least} weeks of trying positive airway pressure without being able to tolerate it.
          fact: pap_weeks
          at_least: [4, 6, 8]
    - id: no_jaw_disorder
      text: No active disorder of the temporomandibular joint.
      fact: jaw_joint_disorder
      is: absent
      exclusion: true
context:
  Overnight sleep study report:
    - The recording was made overnight without any breathing treatment.
    - Sensors were applied for airflow, effort and oximetry.
    - "{He} spent time both on {his} back and on {his} side."
  Positive airway pressure summary:
    - Mask fitting and humidifier settings were reviewed.
    - A respiratory therapist provided coaching.
    - Nasal and full-face masks were both offered.
  Dental examination:
    - The tongue and cheeks show no lesion.
    - Brushing and flossing were reviewed.
    - The examination was done by a general dentist.
facts:
  lower_teeth:
    type: number
    label: Sound teeth in the lower jaw
    unit: teeth
    range: [3, 14]
    kind: test
    document: Dental examination
    topics: [teeth, dentition, dental exam, lower arch]
    says:
      - The lower arch has {value} sound teeth.
      - "Sound mandibular teeth: {value}."
      - I count {value} healthy, firm teeth in the lower jaw.
    missing:
      - The lower arch was not charted today.
      - The tooth count awaits dental radiographs.
  ahi:
    type: number
    label: Apnea-hypopnea index
    unit: events per hour
    range: [6, 55]
    kind: test
    document: Overnight sleep study report
    topics: [ahi, apnea-hypopnea index, sleep study, events per hour]
    says:
      - The apnea-hypopnea index is {value} per hour.
      - Apneas and hypopneas together averaged {value} an hour.
      - "Overall AHI: {value} events per hour."
    missing:
      - The airflow signal was lost, and no AHI could be calculated.
      - Respiratory scoring is pending, so the AHI is not yet known.
  pap_weeks:
    type: number
    label: Positive airway pressure tried
    unit: weeks
    range: [2, 20]
    kind: therapy
    document: Positive airway pressure summary
    topics: [cpap, pap trial, mask, intolerance]
    says:
      - "{name} tried CPAP for {value} weeks and could not tolerate it."
      - After {value} weeks of effort, {he} still could not sleep with the mask on and gave up CPAP.
      - CPAP was abandoned at the end of week {value} because the pressure remained unbearable.
    missing:
      - "{He} tried CPAP through another supplier, but cannot say for how long."
      - The machine's data card was lost, and the length of the trial is unknown.
  jaw_joint_disorder:
    type: choice
    label: Active temporomandibular joint disorder
    kind: visit
    document: Sleep medicine consultation
    topics: [tmj, jaw pain, jaw joint, locking]
    says:
      absent:
        - The jaw opens widely and slides forward without pain.
        - Jaw soreness in college resolved, and both joints are quiet now.
        - There is no TMJ tenderness, click or locking.
      present:
        - The left jaw joint is painful and locks on most mornings.
        - "{He} cannot open fully because of an ongoing TMJ flare."
        - Both temporomandibular joints are tender, and are being treated for active arthritis.
