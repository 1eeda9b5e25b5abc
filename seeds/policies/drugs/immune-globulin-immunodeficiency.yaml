id: RX-IMMUNE-GLOBULIN
title: Immune globulin for antibody deficiency
area: drugs
family: immunity
background: >
  Pooled immune globulin replaces antibody that the body does not make. A very low IgG level is reason enough.
  Otherwise the need is shown by repeated infections together with a weak response to a vaccine. Loss of protein
  through the kidney or gut is treated at its source.
service:
  code: J1569
  name: Intravenous immune globulin infusion
  type: medical
  sites: [office, home, outpatient_hospital]
  unit: infusion
  max_units: [6, 9, 12]
patient:
  age: [20, 70]
  specialty: Allergy and Immunology
  diagnoses: [{ code: D84.9, name: Immunodeficiency }]
  story:
    - "{name} was referred over concern about {his} immune system, and is slow to recover from illness."
    - "{name} has a nagging cough and fatigue, and is being evaluated for antibody deficiency."
    - "{name} comes to go over an immune workup begun by {his} primary care doctor."
criteria:
  all:
    - any:
        - id: igg_level
          text: Serum IgG of {at_most} mg/dL or less within {within_days} days.
          fact: serum_igg
          at_most: [250, 300, 400]
          within_days: [90, 180, 270]
        - all:
            - id: repeated_infections
              text: At least {at_least} bacterial infections treated with antibiotics in the preceding 12 months.
              fact: infection_count
              at_least: [2, 3, 4]
            - id: vaccine_response
              text: Protective antibody to {at_most}% or fewer of the serotypes tested after pneumococcal vaccination.
              fact: protective_serotypes
              at_most: [50, 60, 70]
    - id: no_protein_loss
      text: No nephrotic syndrome or protein-losing enteropathy.
      fact: protein_loss
      is: absent
      exclusion: true
context:
  Serum immunoglobulin report:
    - Blood was drawn before any immune globulin had been given.
    - No monoclonal band was seen on electrophoresis.
    - The specimen was serum, drawn at the clinic.
  Vaccine antibody report:
    - The method is a multiplex bead immunoassay.
    - The study was referred to an outside laboratory.
    - The vaccine on record is the 23-valent polysaccharide.
facts:
  serum_igg:
    type: number
    label: Serum IgG
    unit: mg/dL
    range: [120, 780]
    step: 10
    kind: lab
    document: Serum immunoglobulin report
    topics: [igg, immunoglobulin level, hypogammaglobulinemia]
    says:
      - "Total IgG: {value} mg/dL."
      - Serum immunoglobulin G is {value} mg/dL by nephelometry.
      - IgG measured {value} mg/dL.
    missing:
      - Lipemia interfered, and IgG is not reported.
      - The IgG assay failed quality control and needs a new draw.
  infection_count:
    type: number
    label: Bacterial infections treated in 12 months
    unit: infections
    range: [0, 8]
    kind: visit
    document: Immunology visit
    topics: [infections, antibiotic courses, sinusitis, pneumonia]
    says:
      - "Bacterial infections treated with antibiotics over 12 months: {value}."
      - In the preceding 12 months, the count of bacterial infections needing antibiotics is {value}.
      - For the 12 months to date, antibiotic-treated bacterial infections number {value}.
    missing:
      - "{He} uses several urgent care clinics and cannot give a count of infections."
      - Records of antibiotic courses have been requested and have not come.
  protective_serotypes:
    type: number
    label: Serotypes with protective antibody after vaccination
    unit: "%"
    range: [10, 95]
    step: 5
    kind: lab
    document: Vaccine antibody report
    topics: [pneumococcal, vaccine response, titers, serotypes]
    says:
      - After pneumococcal vaccination, {value}% of serotypes reached a protective level.
      - Post-vaccine pneumococcal titers are protective for {value}% of the serotypes tested.
      - "Pneumococcal serotypes protected after immunization: {value}%."
    missing:
      - The post-vaccine sample thawed in shipping and was not tested.
      - Only the baseline sample was received, so the response cannot be calculated.
  protein_loss:
    type: choice
    label: Protein loss through the kidney or gut
    kind: visit
    document: Immunology visit
    topics: [protein loss, nephrotic, enteropathy, proteinuria]
    says:
      absent:
        - Protein loss through kidney and gut has been ruled out.
        - "{He} has neither nephrotic syndrome nor an enteropathy."
        - Urine protein and stool alpha-1 antitrypsin clearance were both normal.
      present:
        - "{He} has active nephrotic syndrome that has not responded to treatment."
        - Stool studies confirm ongoing protein-losing enteropathy.
        - Nephrology follows {him} for membranous nephropathy, still nephrotic.
