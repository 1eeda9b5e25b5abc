side: payer
start: nurse_review
policy: SUR-HERNIA
plan: HMO
member: { sex: male, age: 58 }
documents:
  - title: Surgical consultation
    facts: { smoking: current }
    text: "{name} wants the hernia fixed before summer. He is down to ten cigarettes a day."
  - title: Abdominal CT
    kind: imaging
    days_ago: 40
    facts: { defect_cm: 6 }
    text: There is a midline defect of {defect_cm} cm, containing fat.
