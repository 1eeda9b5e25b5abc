id: GEN-EXOME-CHILD
title: Exome sequencing in a child
area: genetics
family: development
background: >
  Exome sequencing most often finds a cause in children who have several birth defects, or marked delay with early
  seizures. It follows a microarray that gave no answer. It can turn up unrelated findings, so a parent or guardian is
  counseled first.
service:
  code: "81415"
  name: Exome sequencing
  type: medical
  sites: [office]
  unit: test
add_on: { code: "81416", name: Exome sequencing of a parent for comparison, covered: true }
patient:
  age: [4, 12]
  specialty: Medical Genetics
  diagnoses: [{ code: G40.909, name: Epilepsy }]
  drugs: [{ name: Levetiracetam, dose: "250 mg", frequency: twice daily }]
  story:
    - "{name} has epilepsy of unknown cause, and {his} parents are looking for an explanation."
    - "{name} was referred by {his} neurologist, who suspects a genetic basis for {his} seizures."
    - "{name} has seizures, and {his} parents ask whether another child of theirs could be affected."
criteria:
  all:
    - any:
        - id: birth_defects
          text: Major congenital anomalies in {at_least} or more organ systems.
          fact: anomalous_systems
          at_least: [2, 3, 4]
        - all:
            - id: cognitive_delay
              text: A cognitive standard score of {at_most} or less, on testing within {within_days} days.
              fact: cognitive_score
              at_most: [65, 70, 75]
              within_days: [365, 540, 730]
            - id: early_seizures
              text: Seizures began at {at_most} months of age or younger.
              fact: seizure_onset
              at_most: [12, 24, 36]
    - id: uninformative_array
      text: A chromosomal microarray did not explain the condition.
      fact: microarray_result
      is: nondiagnostic
    - id: informed_consent
      text: The parent or guardian has signed consent to the test after genetic counseling.
      fact: genetic_consent
      is: "yes"
context:
  Developmental assessment:
    - A parent stayed in the room throughout.
    - A child psychologist saw {him} in the morning, with breaks.
    - Hearing and vision were adequate for testing.
  Chromosomal microarray report:
    - The specimen was peripheral blood.
    - The platform combines copy number and SNP probes.
    - This method does not detect balanced rearrangements.
facts:
  anomalous_systems:
    type: number
    label: Organ systems with a major congenital anomaly
    unit: systems
    range: [0, 5]
    kind: visit
    document: Pediatric genetics consultation
    topics: [congenital anomalies, birth defects, malformations, organ systems]
    says:
      - "Organ systems with a major congenital anomaly: {value}."
      - After examination and record review, the count of organ systems with a major malformation is {value}.
      - Organ systems affected by a major birth defect number {value}.
    missing:
      - The survey for malformations awaits heart and kidney imaging.
      - Birth records are unavailable, and anomalies were not tallied.
  cognitive_score:
    type: number
    label: Cognitive standard score
    range: [45, 98]
    kind: test
    document: Developmental assessment
    topics: [cognitive score, iq, developmental testing]
    says:
      - The overall cognitive standard score is {value}.
      - "{name} earned a cognitive composite of {value} (mean 100, SD 15)."
      - "Full-scale cognitive standard score: {value}."
    missing:
      - "{He} tired before enough subtests were done to give a score."
      - The cognitive portion was rescheduled.
  seizure_onset:
    type: number
    label: Age at first seizure
    unit: months
    range: [3, 46]
    kind: visit
    document: Pediatric genetics consultation
    topics: [first seizure, seizure onset, infancy]
    says:
      - "{His} first seizure came at {value} months of age."
      - Seizures began when {he} was {value} months old.
      - Age at seizure onset was {value} months.
    missing:
      - The family cannot say when the spells first began.
      - Age at first seizure is not in the records we have.
  microarray_result:
    type: choice
    label: Result of chromosomal microarray
    kind: lab
    document: Chromosomal microarray report
    topics: [microarray, copy number, cma]
    says:
      nondiagnostic:
        - No clinically significant copy number change was found.
        - The array shows one benign duplication, which does not account for the findings.
        - "Result: normal chromosomal microarray."
      diagnostic:
        - A pathogenic 1p36 deletion was found, which explains the presentation.
        - The array shows a disease-causing 15q13.3 deletion that accounts for the findings; no other change is seen.
        - "Result: pathogenic 16p13.11 deletion, considered the cause of {his} condition."
    missing:
      - The array failed quality checks, and a new sample is needed.
      - DNA yield was too low for a result.
  genetic_consent:
    type: choice
    label: Consent signed after genetic counseling
    kind: form
    document: Genetic testing consent form
    topics: [consent, genetic counseling, counselor, signature]
    says:
      "yes":
        - "Consent signed by the parent or guardian after genetic counseling: yes"
        - "Genetic counseling and consent: session held, then signed by the parent or guardian"
        - "Consent status: signed by the parent or guardian after genetic counseling, with no questions left"
      "no":
        - "Consent signed by the parent or guardian after genetic counseling: no"
        - "Genetic counseling and consent: session held, parent or guardian declined to sign for now"
        - "Consent status: unsigned, as the parent or guardian has yet to see the genetic counselor"
