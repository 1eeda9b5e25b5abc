side: provider
policy: SUR-KNEE-TOTAL
plan: MA
member: { sex: male, age: 71 }
documents:
  - title: Orthopedic consultation
    facts: { therapy_weeks: 14, a1c: 6.4, knee_infection: absent, asa_class: 2 }
    text: |
      {name} can no longer walk to the end of his street. After {therapy_weeks} weeks of supervised physical therapy the pain
      is unchanged. The skin over the right knee is cool and intact. A1c {a1c}%; ASA class {asa_class}.
  - title: Standing knee radiographs
    kind: imaging
    facts: { kellgren_lawrence: 4 }
    text: The right knee is bone on bone medially, Kellgren-Lawrence {kellgren_lawrence}.
