id: IMG-CARDIAC-TELEMETRY
title: Mobile cardiac telemetry
area: imaging
family: rhythm
background: >
  Live monitoring over weeks catches rhythm problems that a short recording misses. Frequent symptoms can be caught on
  a Holter monitor, which is tried first. An unexplained stroke warrants a long search for atrial fibrillation in its
  own right.
service:
  code: "93229"
  name: Mobile cardiac telemetry with attended monitoring
  type: cardiology
  sites: [home, office]
patient:
  age: [40, 82]
  specialty: Cardiology
  diagnoses: [{ code: R00.2, name: Palpitations }]
  story:
    - "{name} describes spells of a racing heart with lightheadedness."
    - "{name} feels sudden fluttering in the chest that stops by itself."
    - "{He} was referred for unpredictable episodes of pounding heartbeat."
criteria:
  any:
    - all:
        - id: holter_trial
          text: At least {at_least} hours of Holter recording that gave no diagnosis, reported within {within_days} days.
          fact: holter_hours
          at_least: [24, 48, 72]
          within_days: [90, 120, 180]
        - id: infrequent_spells
          text: Symptoms on no more than {at_most} days a month.
          fact: symptom_days
          at_most: [4, 6, 8]
    - id: cryptogenic_stroke
      text: An ischemic stroke whose cause was not found on workup.
      fact: unexplained_stroke
      is: "yes"
context:
  Holter monitor report:
    - A three-channel recorder was fitted in the clinic.
    - "{He} was told to keep to {his} usual activities."
    - The electrodes caused no skin irritation.
facts:
  holter_hours:
    type: number
    label: Holter recording without a diagnosis
    unit: hours
    range: [12, 96]
    step: 2
    kind: test
    document: Holter monitor report
    topics: [holter, recording time, ambulatory ecg]
    says:
      - Over {value} hours of recording, no spell occurred and no diagnosis was reached.
      - The monitor ran for {value} hours and was nondiagnostic.
      - "{value} hours of tracing were analyzed, with nothing to explain the palpitations."
    missing:
      - The recorder's clock failed, so the length of the study is unknown.
      - The summary page with the recording time was not received.
  symptom_days:
    type: number
    label: Days with symptoms per month
    unit: days
    range: [2, 16]
    kind: visit
    document: Cardiology consultation
    topics: [how often, episodes, spells, frequency]
    says:
      - Spells come on {value} days in a typical month.
      - By {his} calendar, palpitations occur {value} days a month.
      - "{He} counts {value} days a month with an episode."
    missing:
      - "{He} cannot say how often the spells come."
      - Episode frequency was not recorded.
  unexplained_stroke:
    type: choice
    label: Ischemic stroke of unknown cause
    kind: visit
    document: Cardiology consultation
    topics: [stroke, cryptogenic, embolic, infarct]
    says:
      "yes":
        - "{He} had an ischemic stroke, and a full workup found no cause."
        - Neurology classed {his} cerebral infarct as cryptogenic after vessel imaging and echocardiography.
        - "{His} history includes an embolic stroke whose source remains undetermined despite testing."
      "no":
        - "{He} has never had a stroke."
        - "{His} one stroke, years ago, was traced to a carotid dissection."
        - A parent had an unexplained stroke; {he} has had none.
    missing:
      - "{He} mentions a past neurological admission, but its diagnosis is unknown."
      - Stroke history was not taken.
