start: nurse_review
policy: RX-INFLIXIMAB-CD
member: { sex: male, age: 34, state: NY }
urgency: urgent
days_ahead: 5
units: 6
documents:
  - title: Gastroenterology follow-up
    facts: { harvey_bradshaw: 11, immunomodulator_weeks: 20 }
    text: |
      {name} has now taken azathioprine for {immunomodulator_weeks} weeks, and flares each time prednisone is lowered.
      Harvey-Bradshaw today is {harvey_bradshaw}. Plan: start infliximab. Screening blood work was drawn this morning.
  - title: Laboratory report
    kind: lab
    text: |
      | Test | Result |
      |---|---|
      | Hepatitis B surface antigen | Negative |
      | QuantiFERON-TB Gold Plus | Not run: tube underfilled, please redraw |
