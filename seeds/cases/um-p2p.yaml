start: p2p
policy: SUR-SLEEVE
member: { sex: female, age: 44, state: OH }
specialty: Bariatric Surgery
diagnoses:
  - { code: E66.01, name: Severe obesity }
  - { code: Z68.41, name: Body mass index 40.0 to 44.9 }
documents:
  - title: Surgical consultation
    facts: { bmi: 43.2, program_months: 3 }
    text: |
      {name} has a BMI of {bmi}, with knee pain and high blood pressure. She has attended our clinic's weight program for
      {program_months} months and has lost 3 kg. We went over the risks of a sleeve, and she wishes to proceed. {clinician}
  - title: Psychological evaluation
    facts: { behavioral_clearance: true }
    text: |
      She understands the operation and the diet that follows it. There is no binge eating, substance use or untreated
      mood disorder. I see nothing that should hold up surgery.
call:
  - fact: program_months
    value: 7
    topics: [program, supervised, weight management, weight loss, diet, months]
    says: >
      Our note counts only her time with us. She came straight from four months of monthly visits with a dietitian at her
      family doctor's, so it is {program_months} months without a break. I have those records here.
