start: p2p
policy: SUR-SLEEVE
member: { sex: female, age: 44 }
documents:
  - title: Surgical consultation
    facts: { bmi: 43.2, program_months: 3 }
    text: |
      {name} has a BMI of {bmi}. She has attended our clinic's supervised weight program for {program_months} months. We
      went over the risks of a sleeve, and she wishes to proceed.
  - title: Psychological evaluation
    facts: { behavioral_clearance: "yes" }
    text: She understands the operation and the diet that follows it. I clear her for surgery.
call:
  - fact: program_months
    value: 7
    says: >
      Our note counts only her time with us. She came straight from four months of supervised visits at her family
      doctor's, so it is {program_months} months without a break. I have those records here.
