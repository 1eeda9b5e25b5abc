start: triage
policy: SUR-CATARACT
member: { sex: male, age: 63, state: CA }
gold_card: true
documents:
  - title: Eye examination
    facts: { acuity_denominator: 60, activity_limited: "yes", intraocular_pressure: 16 }
    text: |
      {name} has given up driving after dusk because of glare. With a fresh refraction the affected eye reads
      20/{acuity_denominator}, and its pressure is {intraocular_pressure} mmHg. The macula and disc are healthy. He wishes to
      go ahead with surgery.
