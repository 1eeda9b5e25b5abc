start: triage
policy: SUR-CATARACT
member: { sex: male, age: 63, state: CA }
specialty: Ophthalmology
gold_card: true
diagnoses:
  - { code: H25.11, name: Age-related nuclear cataract of the right eye }
documents:
  - title: Eye examination
    facts: { acuity_denominator: 60, activity_limited: true }
    text: |
      {name} has given up driving after dusk because of glare. With a fresh refraction the right eye reads
      20/{acuity_denominator} and the left 20/25. The right lens shows 3+ nuclear sclerosis; the macula and disc are healthy.
      He wishes to go ahead with surgery on the right. {clinician}
