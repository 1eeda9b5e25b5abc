id: SUR-SLEEVE
title: Sleeve gastrectomy
area: surgery
family: obesity
background: >
  Removing most of the stomach is permanent, and its benefit outweighs its risk at higher body mass. Results last
  longer in people who have practiced new eating habits under supervision and are ready for lifelong follow-up.
service:
  code: "43775"
  name: Laparoscopic sleeve gastrectomy
  type: surgical
  sites: [inpatient_hospital, outpatient_hospital]
patient:
  age: [24, 62]
  specialty: Bariatric Surgery
  diagnoses: [{ code: E66.9, name: "Obesity, unspecified" }]
  story:
    - "{name} has struggled with {his} weight since early adulthood and wants a lasting change."
    - "{name} tires quickly when walking, and worries because obesity runs in the family."
    - "{He} has lost weight on {his} own several times, and each time it came back."
criteria:
  all:
    - id: supervised_program
      text: At least {at_least} months in a medically supervised weight management program.
      fact: program_months
      at_least: [4, 5, 6]
    - id: body_mass
      text: Body mass index of {at_least} kg/m2 or higher.
      fact: bmi
      at_least: [35, 38, 40]
    - id: behavioral_clearance
      text: A behavioral health clinician has cleared the member for surgery.
      fact: behavioral_clearance
      is: "yes"
context:
  Weight management program summary:
    - Teaching covered portion size, protein intake and reading labels.
    - "{He} kept a food diary on {his} phone."
    - Walking and water exercise were encouraged alongside the meal plan.
facts:
  program_months:
    type: number
    label: Time in a supervised weight management program
    unit: months
    range: [2, 10]
    kind: therapy
    document: Weight management program summary
    topics: [supervised, program, dietitian, weight management]
    says:
      - "{name} has completed {value} months of our physician-led weight program."
      - Attendance in the medically supervised program totals {value} months.
      - Our physician and dietitian have followed {him} in the weight program for {value} months.
    missing:
      - "{He} transferred from another clinic's program, and the total time enrolled is not known."
      - The attendance log could not be retrieved, so the length of participation is not given.
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [31, 50]
    step: 0.1
    kind: visit
    document: Bariatric surgery consultation
    topics: [bmi, body mass, height and weight]
    says:
      - BMI today is {value} kg/m2.
      - Measured height and weight give a body mass index of {value}.
      - Weighed without shoes; BMI {value}.
    missing:
      - The clinic scale was out of order, so BMI was not calculated.
      - "{He} preferred not to be weighed today."
  behavioral_clearance:
    type: choice
    label: Cleared by a behavioral health clinician
    kind: form
    document: Behavioral health screening form
    topics: [behavioral, psychologist, clearance, psychological evaluation]
    says:
      "yes":
        - "Psychologist's decision: cleared for surgery"
        - "Behavioral health recommendation: no barriers found, may proceed"
        - "Readiness for surgery, per the psychologist: approved"
      "no":
        - "Psychologist's decision: clearance withheld"
        - "Behavioral health recommendation: should not proceed; needs counseling first"
        - "Readiness for surgery, per the psychologist: not approved"
