id: BH-TMS
title: Transcranial magnetic stimulation
area: behavioral
family: depression
background: Magnetic stimulation is for depression that persists after medicines and psychotherapy, or when medicines cannot
  be borne. The field can move or heat metal near the coil.
service:
  code: "90868"
  name: Repetitive magnetic stimulation treatment session
  type: behavioral_health
  sites: [office]
  unit: sessions
  max_units: [20, 30, 36]
patient:
  age: [22, 72]
  specialty: Psychiatry
  diagnoses:
    - {code: F33.9, name: Recurrent major depressive disorder}
  story:
    - "{name} describes low mood and has drifted away from friends."
    - "{He} takes less pleasure in music and cooking than {he} once did."
    - "{name} comes to discuss other options for a depression that has returned."
criteria:
  all:
    - id: symptom_burden
      text: A PHQ-9 score of {at_least} or more, within {within_days} days.
      fact: phq9
      at_least: [14, 16, 18, 20]
      within_days: [45, 60, 90]
    - any:
        - all:
            - id: failed_medicines
              text: At least {at_least} antidepressants taken at full dose and duration in this episode without remission.
              fact: failed_trials
              at_least: [2, 3, 4]
            - id: talk_therapy
              text: At least {at_least} weeks of psychotherapy without remission.
              fact: psychotherapy_weeks
              at_least: [6, 8, 12]
        - id: serious_reaction
          text: A reaction to an antidepressant that required hospital admission.
          fact: drug_reaction
          is: 'yes'
    - id: no_cranial_metal
      text: No magnetic-sensitive metal or implanted device in the head.
      fact: head_implant
      is: absent
      exclusion: true
context:
  Depression rating report:
    - The scale was offered in a private room.
    - No interpreter was needed.
    - The purpose of the rating was explained.
  Psychotherapy summary:
    - Work focused on activity scheduling.
    - "{He} was open and cooperative."
    - Themes included work and family roles.
facts:
  phq9:
    type: number
    label: PHQ-9 score
    kind: test
    document: Depression rating report
    topics: [phq-9, depression score, severity]
    range: [7, 26]
    says:
      - "PHQ-9 total: {value}."
      - "{He} scored {value} of 27 on the PHQ-9."
      - The nine-item Patient Health Questionnaire sums to {value}.
    missing:
      - The PHQ-9 came back half blank and was not scored.
      - "{He} declined the questionnaire."
  failed_trials:
    type: number
    label: Full antidepressant trials without remission
    kind: visit
    document: Psychiatric evaluation
    topics: [antidepressants, medication trials, nonresponse]
    unit: trials
    range: [0, 6]
    says:
      - "Antidepressant trials of full dose and length that failed in this episode: {value}."
      - This episode, the count of complete, full-dose antidepressant courses without remission is {value}.
      - Adequately dosed and completed antidepressant trials this episode, without remission, number {value}.
    missing:
      - Doses and lengths of earlier antidepressants are unknown.
      - The previous prescriber's trial history has not arrived.
  psychotherapy_weeks:
    type: number
    label: Psychotherapy completed
    kind: therapy
    document: Psychotherapy summary
    topics: [psychotherapy, cbt, counseling]
    unit: weeks
    range: [2, 20]
    claim: {code: "90834", name: Individual psychotherapy, weeks: 1}
    says:
      - Depression persists after {value} weeks of CBT.
      - "{He} attended therapy for {value} weeks without reaching remission."
      - At the end of week {value} of psychotherapy {he} remains depressed.
    missing:
      - The length of the course was not recorded.
      - Session dates were lost when the therapist left.
  drug_reaction:
    type: choice
    label: Admission for an antidepressant reaction
    kind: visit
    document: Psychiatric evaluation
    topics: [adverse reaction, serotonin syndrome, side effects]
    says:
      'yes':
        - "{He} was once admitted with serotonin syndrome from an antidepressant."
        - Sertraline once caused hyponatremia that took three inpatient days to correct.
        - Liver injury from duloxetine once put {him} in the hospital as an inpatient.
      'no':
        - No drug reaction has ever put {him} in the hospital.
        - Side effects have never gone beyond mild nausea, handled at home.
        - "{He} denies any admission for an adverse drug effect."
    missing:
      - Past drug reactions were not reviewed.
      - "{He} recalls an admission but not whether a medicine caused it."
  head_implant:
    type: choice
    label: Metal or device in the head
    kind: visit
    document: Psychiatric evaluation
    topics: [metal, implant, aneurysm clip]
    says:
      absent:
        - "{He} has no implants or metal fragments in the head."
        - Screening for cranial metal and devices was negative.
        - "{His} one piece of hardware is a screw in the ankle."
      present:
        - "{He} has a cochlear implant on the left."
        - A ferromagnetic clip remains on a cerebral aneurysm.
        - A steel fragment behind the left eye was never removed.
