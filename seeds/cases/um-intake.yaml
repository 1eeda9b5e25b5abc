start: intake
policy: IMG-LUMBAR-MRI
member: { sex: female, age: 52, state: IL }
specialty: Physical Medicine and Rehabilitation
diagnoses:
  - { code: M54.16, name: Lumbar radiculopathy }
  - { code: M54.42, name: Low back pain with left sciatica }
documents:
  - title: Office visit
    facts: { radicular_pain: true, progressive_weakness: false }
    text: |
      {name}, {age}, returns with low back pain that began after she moved furniture in December. It travels down the
      outside of the left leg to the top of the foot, and is worse when she sits. Straight-leg raise reproduces it at
      40 degrees. Strength is 5/5 in both legs, as at her last visit. No change in bowel or bladder.

      Impression: left L5 irritation. She would consider an epidural injection, so I want imaging first. {clinician}
  - title: Physical therapy discharge summary
    facts: { therapy_weeks: 8 }
    text: |
      Seen twice a week for {therapy_weeks} weeks for core stabilization, nerve glides and traction. She missed one visit
      and kept up her home program. Pain went from 7/10 to 6/10, and she still cannot sit through a work meeting.
      Progress has stalled; returned to the referring physician.
