start: md_review
policy: SUR-KNEE-TOTAL
member: { sex: female, age: 61, state: TX }
documents:
  - title: Orthopedic consultation
    facts: { therapy_weeks: 16, a1c: 6.9, asa_class: 2 }
    text: |
      {name} has pain in the right knee on stairs and at night. She did {therapy_weeks} weeks of physical therapy, with little
      change. Her A1c is {a1c}%, and anesthesia rates her ASA class {asa_class}. She asks for the right knee to be replaced.
  - title: Radiographs of both knees, standing
    kind: imaging
    facts: { kellgren_lawrence: 2 }
    text: |
      Left: moderate medial narrowing with several osteophytes, Kellgren-Lawrence 3.

      Right: small marginal osteophytes with the joint space preserved, Kellgren-Lawrence {kellgren_lawrence}. No effusion.
