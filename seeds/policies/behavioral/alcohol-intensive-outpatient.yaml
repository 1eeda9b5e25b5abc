id: BH-ALCOHOL-IOP
title: Intensive outpatient program for alcohol use
area: behavioral
family: addiction
background: Several days of treatment a week suit a member whose drinking is harmful and who needs more than weekly counseling.
  Marked withdrawal needs medical care first.
service:
  code: H0015
  name: Intensive outpatient substance use treatment day
  type: behavioral_health
  sites: [office, outpatient_hospital]
  unit: days
  max_units: [12, 18, 24]
patient:
  age: [21, 66]
  specialty: Addiction Medicine
  diagnoses:
    - {code: F10.90, name: Alcohol use}
  story:
    - "{name} says that drinking is causing arguments at home."
    - "{He} came in after a supervisor raised concern about alcohol."
    - "{name} wants to stop drinking and asks for help."
criteria:
  all:
    - id: harmful_use
      text: An AUDIT score of {at_least} or more, within {within_days} days.
      fact: audit_score
      at_least: [16, 18, 20]
      within_days: [45, 60, 90]
    - id: manageable_withdrawal
      text: A CIWA-Ar withdrawal score of {at_most} or less.
      fact: ciwa_score
      at_most: [8, 10, 12]
    - at_least: 2
      of:
        - id: counseling_tried
          text: At least {at_least} weeks of outpatient counseling with continued drinking.
          fact: counseling_weeks
          at_least: [4, 6, 8]
        - id: heavy_days
          text: At least {at_least} heavy drinking days in 30.
          fact: heavy_day_count
          at_least: [8, 10, 12]
        - id: strong_craving
          text: A Penn Alcohol Craving Scale score of {at_least} or more.
          fact: craving_score
          at_least: 18
context:
  Alcohol screening report:
    - The scale was offered in a private room.
    - No interpreter was needed.
    - The purpose of the rating was explained.
  Counseling summary:
    - Sessions used motivational interviewing.
    - Triggers and refusal skills were discussed.
    - "{He} was courteous and engaged."
facts:
  audit_score:
    type: number
    label: AUDIT score
    kind: test
    document: Alcohol screening report
    topics: [audit, screening score, alcohol questionnaire]
    range: [11, 34]
    says:
      - "AUDIT total: {value}."
      - "{He} scored {value} of 40 on the AUDIT."
      - The ten-item alcohol questionnaire (AUDIT) sums to {value}.
    missing:
      - The AUDIT was left incomplete.
      - "{He} declined the AUDIT."
  ciwa_score:
    type: number
    label: CIWA-Ar score
    kind: visit
    document: Addiction medicine assessment
    topics: [ciwa, withdrawal, tremor]
    range: [1, 20]
    says:
      - CIWA-Ar today is {value}.
      - Withdrawal rates {value} on the CIWA-Ar.
      - The nurse recorded a CIWA-Ar total of {value}.
    missing:
      - Withdrawal was not scored.
      - The CIWA-Ar sheet was not filled in.
  counseling_weeks:
    type: number
    label: Outpatient counseling completed
    kind: therapy
    document: Counseling summary
    topics: [counseling, outpatient treatment, therapy]
    unit: weeks
    range: [2, 16]
    claim: {code: H0004, name: Individual behavioral health counseling, weeks: 1}
    says:
      - Drinking continued through {value} weeks of counseling.
      - "{He} attended for {value} weeks and was still drinking at the end."
      - After {value} weeks of outpatient sessions {he} has not stopped alcohol.
    missing:
      - The length of counseling is not recorded.
      - Attendance dates could not be retrieved.
  heavy_day_count:
    type: number
    label: Heavy drinking days in 30
    kind: visit
    document: Addiction medicine assessment
    topics: [heavy drinking, binge, drinking days]
    unit: days
    range: [2, 26]
    says:
      - "{He} drank heavily on {value} of the past 30 days."
      - A 30-day calendar review shows {value} heavy drinking days.
      - "Heavy drinking days: {value} of 30."
    missing:
      - "{He} could not estimate how often {he} drinks heavily."
      - The drinking calendar was not done.
  craving_score:
    type: number
    label: Penn Alcohol Craving Scale score
    kind: visit
    document: Addiction medicine assessment
    topics: [craving, urges, pacs]
    range: [5, 29]
    says:
      - "Penn Alcohol Craving Scale: {value}."
      - Craving totals {value} of 30 on the Penn scale.
      - "{His} PACS craving score is {value}."
    missing:
      - Craving was not rated.
      - The Penn scale was skipped.
