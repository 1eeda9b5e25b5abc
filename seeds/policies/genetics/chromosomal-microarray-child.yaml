id: GEN-MICROARRAY-CHILD
title: Chromosomal microarray in a child
area: genetics
family: development
background: >
  A microarray finds missing or extra stretches of chromosome in about one in seven children with unexplained delay.
  The yield is best when both reasoning and everyday skills are affected. A child's chromosomes do not change, so the
  test is done once.
service:
  code: "81229"
  name: Chromosomal microarray with SNP analysis
  type: medical
  sites: [office]
  unit: test
patient:
  age: [4, 14]
  specialty: Developmental Pediatrics
  diagnoses: [{ code: R62.50, name: Concern about development in childhood }]
  story:
    - "{name} is brought by {his} parents, who are concerned about how {he} learns."
    - "{name} was referred after teachers raised questions about {his} development."
    - "{name} was late to talk, and {his} family would like to know why."
criteria:
  all:
    - id: cognitive_delay
      text: A cognitive standard score of {at_most} or less, on testing within {within_days} days.
      fact: cognitive_score
      at_most: [70, 75, 80]
      within_days: [365, 540, 730]
    - id: adaptive_skills
      text: An adaptive behavior standard score of {at_most} or less.
      fact: adaptive_score
      at_most: [70, 75, 85]
    - id: no_earlier_array
      text: No earlier chromosomal microarray.
      fact: earlier_microarray
      is: absent
      exclusion: true
context:
  Developmental assessment:
    - A parent stayed in the room throughout.
    - The session was held in {his} home language.
    - Hearing and vision were adequate for testing.
  Adaptive behavior interview:
    - "{His} mother was the informant."
    - The interview asks about communication, self-care and getting along with others.
    - A psychologist met with both parents.
facts:
  cognitive_score:
    type: number
    label: Cognitive standard score
    range: [48, 98]
    kind: test
    document: Developmental assessment
    topics: [cognitive score, iq, intelligence testing]
    says:
      - Cognitive testing gives a standard score of {value}.
      - "{name} has a full-scale IQ of {value}."
      - "Cognitive composite (standard score): {value}."
    missing:
      - "{He} would not stay at the table, and no cognitive score was obtained."
      - Cognitive testing was postponed because of a fever.
  adaptive_score:
    type: number
    label: Adaptive behavior standard score
    range: [50, 100]
    kind: test
    document: Adaptive behavior interview
    topics: [adaptive behavior, vineland, daily living skills]
    says:
      - The Vineland adaptive behavior composite is {value}.
      - Parent interview yields an adaptive standard score of {value}.
      - "Overall adaptive functioning: standard score {value}."
    missing:
      - The interview ended early, and no composite could be derived.
      - Too many items were unanswered to score adaptive behavior.
  earlier_microarray:
    type: choice
    label: Earlier chromosomal microarray
    kind: visit
    document: Developmental pediatrics visit
    topics: [earlier testing, prior microarray, genetic tests]
    says:
      absent:
        - "{He} has had no genetic testing so far."
        - A karyotype is the one genetic study {he} has had.
        - A microarray was suggested once and was never drawn.
      present:
        - "{He} had a chromosomal microarray as a toddler, with no abnormal finding."
        - A SNP microarray was already completed at another hospital.
        - "{His} parents brought the report of {his} previous microarray."
