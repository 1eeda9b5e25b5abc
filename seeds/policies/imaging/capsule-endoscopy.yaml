id: IMG-CAPSULE
title: Capsule endoscopy of the small bowel
area: imaging
family: bowel
background: >
  A swallowed camera reaches bowel that ordinary endoscopes cannot. It is used to look for bleeding or inflammation
  once both ends of the gut have been examined. The capsule can lodge behind a narrowing.
service:
  code: "91110"
  name: Small bowel capsule endoscopy
  type: medical
  sites: [office, outpatient_hospital]
patient:
  age: [28, 78]
  specialty: Gastroenterology
  diagnoses: [{ code: R10.9, name: Unspecified abdominal pain }]
  story:
    - "{name} has been tired and has intermittent abdominal discomfort."
    - "{name} returns about vague pain around the navel and low energy."
    - "{He} is being evaluated for a possible disorder of the small bowel."
criteria:
  all:
    - any:
        - all:
            - id: low_hemoglobin
              text: Hemoglobin of {at_most} g/dL or less, measured within {within_days} days.
              fact: hemoglobin
              at_most: [10, 11, 11.5]
              within_days: [60, 90, 120]
            - id: occult_blood
              text: A stool test that is positive for blood.
              fact: stool_blood
              is: positive
        - id: bowel_inflammation
          text: Fecal calprotectin of at least {at_least} mcg/g.
          fact: calprotectin
          at_least: [100, 150, 200, 250]
    - id: unrevealing_scopes
      text: Upper endoscopy and colonoscopy that found no source of bleeding or inflammation.
      fact: endoscopy_source
      is: absent
    - id: no_known_stricture
      text: No known stricture of the small bowel.
      fact: bowel_stricture
      is: absent
      exclusion: true
context:
  Blood count:
    - Platelets are 285,000 per microliter.
    - The white cell count is 6,800 per microliter.
    - Venous blood was collected in EDTA.
  Stool test report:
    - The specimen was collected at home.
    - Collection instructions were given in writing.
    - The container was labeled with two identifiers.
  Upper endoscopy and colonoscopy report:
    - Propofol sedation was given.
    - Consent was obtained for both procedures.
    - Vital signs were monitored throughout.
facts:
  hemoglobin:
    type: number
    label: Hemoglobin
    unit: g/dL
    range: [7.8, 14.4]
    step: 0.1
    kind: lab
    document: Blood count
    topics: [hemoglobin, anemia, blood count, cbc]
    says:
      - "Hemoglobin: {value} g/dL."
      - Hgb {value} g/dL.
      - The hemoglobin concentration is {value} g/dL.
    missing:
      - The hemoglobin channel failed, and a redraw is requested.
      - Lipemia prevented a hemoglobin reading.
  stool_blood:
    type: choice
    label: Stool test for blood
    kind: lab
    document: Stool test report
    topics: [occult blood, guaiac, blood in stool]
    says:
      positive:
        - Occult blood was detected on all three cards.
        - Guaiac testing is positive.
        - The stool is not visibly bloody, but tests positive for occult blood.
      negative:
        - All three cards are free of occult blood.
        - Guaiac testing is negative.
        - Occult blood was sought and not detected.
    missing:
      - The occult blood cards had expired and were not read.
      - No guaiac cards came with the specimen.
  calprotectin:
    type: number
    label: Fecal calprotectin
    unit: mcg/g
    range: [20, 420]
    step: 5
    kind: lab
    document: Stool test report
    topics: [calprotectin, inflammation, stool marker]
    says:
      - "Calprotectin: {value} mcg/g."
      - Fecal calprotectin measures {value} mcg/g.
      - The calprotectin immunoassay gave {value} mcg/g of stool.
    missing:
      - There was too little stool to run calprotectin.
      - Calprotectin was sent out and has not come back.
  endoscopy_source:
    type: choice
    label: Source found at upper endoscopy or colonoscopy
    kind: test
    document: Upper endoscopy and colonoscopy report
    topics: [endoscopy, colonoscopy, egd, source]
    says:
      absent:
        - Both examinations were complete, and the mucosa is normal throughout.
        - Neither the upper study nor the colonoscopy shows bleeding, ulceration or inflammation.
        - Esophagus, stomach, duodenum and the whole colon look healthy.
      present:
        - The colon is normal, but an inflamed duodenal ulcer is oozing blood.
        - The upper study shows nothing; the left colon is ulcerated and bleeds on contact.
        - A bleeding gastric ulcer with surrounding gastritis is identified as the source.
    missing:
      - Retained food and stool ended both examinations before any conclusion.
      - The findings page is missing from this copy of the report.
  bowel_stricture:
    type: choice
    label: Known small bowel stricture
    kind: visit
    document: Gastroenterology consultation
    topics: [stricture, narrowing, obstruction, retention]
    says:
      absent:
        - "{He} has no history of bowel narrowing or obstruction."
        - A patency capsule passed intact, and no stricture is known.
        - A stricture was once considered, and enterography ruled it out.
      present:
        - Outside enterography shows a tight ileal stricture, as yet untreated.
        - A fixed narrowing of the jejunum remains from old surgery.
        - A patency capsule did not pass, and imaging confirmed a small bowel stricture.
