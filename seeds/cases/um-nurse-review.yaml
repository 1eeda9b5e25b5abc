start: nurse_review
policy: RX-INFLIXIMAB-CD
member: { sex: male, age: 34, state: NY }
specialty: Gastroenterology
urgency: urgent
diagnoses:
  - { code: K50.00, name: Crohn's disease of the small intestine }
documents:
  - title: Gastroenterology follow-up
    facts: { harvey_bradshaw: 11, immunomodulator_weeks: 20 }
    text: |
      {name} has now taken azathioprine for {immunomodulator_weeks} weeks, with metabolites in range, and flares each time
      prednisone is lowered. He has six loose stools a day and has lost 4 kg. Harvey-Bradshaw today is {harvey_bradshaw}.

      Plan: start infliximab at 5 mg/kg. Screening blood work was drawn this morning. {clinician}
  - title: Laboratory report
    text: |
      | Test | Result |
      |---|---|
      | C-reactive protein | 31 mg/L (high) |
      | Hepatitis B surface antigen | Negative |
      | QuantiFERON-TB Gold Plus | Not run: tube underfilled, please redraw |
