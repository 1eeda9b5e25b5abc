id: RX-VEDOLIZUMAB-UC
title: Vedolizumab for ulcerative colitis
area: drugs
family: bowel
background: >
  Vedolizumab keeps lymphocytes out of the gut wall. It is reserved for inflammation that has been shown by a stool
  marker or by endoscopy and has outlasted mesalamine. Infection can mimic a flare and is treated first.
service:
  code: J3380
  name: Vedolizumab infusion
  type: medical
  sites: [office, outpatient_hospital]
  unit: infusion
  max_units: [5, 7, 8]
patient:
  age: [21, 70]
  specialty: Gastroenterology
  diagnoses: [{ code: K51.90, name: Ulcerative colitis }]
  story:
    - "{name} has ulcerative colitis and plans each outing around the nearest restroom."
    - "{name} is back to discuss long-term control of biopsy-proven ulcerative colitis."
    - Bouts of urgency from ulcerative colitis have cost {name} time at work.
criteria:
  all:
    - id: mesalamine_trial
      text: At least {at_least} weeks of oral mesalamine without lasting remission.
      fact: mesalamine_weeks
      at_least: [8, 12, 16]
    - any:
        - id: stool_marker
          text: Fecal calprotectin of {at_least} mcg/g or more within {within_days} days.
          fact: calprotectin
          at_least: [150, 200, 250]
          within_days: [60, 90, 120]
        - id: endoscopic_activity
          text: A Mayo endoscopic subscore of {at_least} or more.
          fact: mayo_endoscopic
          at_least: 2
    - id: no_clostridioides
      text: No current Clostridioides difficile infection.
      fact: c_difficile
      is: absent
      exclusion: true
context:
  Stool studies:
    - The sample was collected at home and delivered the same day.
    - No ova or parasites were seen.
    - Giardia antigen was not detected.
  Colonoscopy report:
    - The procedure was done under propofol and was well tolerated.
    - Carbon dioxide was used for insufflation. There were no complications.
    - The perianal examination was unremarkable.
facts:
  mesalamine_weeks:
    type: number
    label: Time on oral mesalamine
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Gastroenterology visit
    topics: [mesalamine, aminosalicylate, "5-asa"]
    claim: { code: RX-MESALAMINE, name: Mesalamine tablets, weeks: 4 }
    says:
      - Bleeding kept returning during {value} weeks of oral mesalamine.
      - "{He} took mesalamine tablets for {value} weeks and did not stay in remission."
      - A course of oral 5-ASA ran {value} weeks, with flares throughout.
    missing:
      - "{He} recalls mesalamine tablets from another practice, but not for how long."
      - Start and stop dates for mesalamine were never recorded.
  calprotectin:
    type: number
    label: Fecal calprotectin
    unit: mcg/g
    range: [40, 700]
    step: 10
    kind: lab
    document: Stool studies
    topics: [calprotectin, stool marker, stool test]
    says:
      - "Fecal calprotectin: {value} mcg/g."
      - Stool calprotectin measured {value} mcg/g by immunoassay.
      - Calprotectin in this sample is {value} mcg/g.
    missing:
      - Too little stool remained to run calprotectin.
      - The calprotectin aliquot leaked in transit and was discarded.
  mayo_endoscopic:
    type: number
    label: Mayo endoscopic subscore
    range: [0, 3]
    kind: test
    document: Colonoscopy report
    topics: [colonoscopy, endoscopy, mayo, mucosa]
    says:
      - The worst segment rates Mayo endoscopic subscore {value}.
      - "Mucosal appearance: Mayo {value} on the endoscopic scale of 0 to 3."
      - "Impression: ulcerative colitis, endoscopic Mayo subscore {value}."
    missing:
      - Retained stool hid the mucosa, and no Mayo subscore was given.
      - The endoscopist did not grade the mucosa.
  c_difficile:
    type: choice
    label: Clostridioides difficile infection
    kind: visit
    document: Gastroenterology visit
    topics: [c. difficile, clostridioides, gut infection]
    says:
      absent:
        - C. difficile has been ruled out by toxin testing.
        - "{He} has never had C. difficile, and the current test is clear."
        - Nothing points to an enteric infection, C. difficile included.
      present:
        - C. difficile toxin is detected, and oral vancomycin starts today.
        - "{He} is partway through fidaxomicin for C. difficile, which has not yet cleared."
        - "{He} has a C. difficile infection that has had no treatment so far."
