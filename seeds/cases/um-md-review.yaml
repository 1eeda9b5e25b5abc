start: md_review
policy: SUR-KNEE-TOTAL
member: { sex: female, age: 61, state: TX }
specialty: Orthopedic Surgery
diagnoses:
  - { code: M17.11, name: Primary osteoarthritis of the right knee }
documents:
  - title: Orthopedic consultation
    facts: { therapy_weeks: 16, a1c: 6.9 }
    text: |
      {name} has pain in the right knee on stairs and at night. She did {therapy_weeks} weeks of physical therapy while taking
      meloxicam, with little change. The left knee hardly troubles her. Her diabetes is managed with metformin, and last
      month's A1c was {a1c}%. She asks for the right knee to be replaced, and I am willing. {clinician}
  - title: Radiographs of both knees, standing
    facts: { kellgren_lawrence: 2 }
    text: |
      Left: moderate medial narrowing with several osteophytes, Kellgren-Lawrence 3.

      Right: small marginal osteophytes with the joint space preserved, Kellgren-Lawrence {kellgren_lawrence}. No effusion.
