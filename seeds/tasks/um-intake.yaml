start: intake
policy: IMG-LUMBAR-MRI
member: { sex: female, age: 52, state: IL }
documents:
  - title: Office visit
    facts: { radicular_pain: present, progressive_weakness: absent, pain_score: 7 }
    text: |
      {name} returns with low back pain that began after she moved furniture in December. It travels down the outside of
      the left leg to the top of the foot, and she rates it {pain_score} out of 10. Strength is 5/5 in both legs, as at her
      last visit. She would consider an epidural injection, so I want imaging first.
  - title: Physical therapy discharge summary
    kind: therapy
    facts: { therapy_weeks: 8 }
    text: |
      Seen twice a week for {therapy_weeks} weeks for core stabilization, nerve glides and traction. She kept up her home
      program, and still cannot sit through a work meeting. Progress has stalled; returned to the referring physician.
