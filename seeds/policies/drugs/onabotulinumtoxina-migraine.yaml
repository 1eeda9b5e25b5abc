id: RX-BOTULINUM-MIGRAINE
title: OnabotulinumtoxinA for chronic migraine
area: drugs
family: headache
background: >
  Botulinum toxin helps people who have headache on many days of the month, and does little for occasional migraine.
  Oral preventives come first: topiramate, or a beta blocker when a kidney stone has made topiramate unwise. The toxin
  can worsen disorders of the neuromuscular junction.
service:
  code: J0585
  name: OnabotulinumtoxinA injection
  type: medical
  sites: [office]
  unit: dose
  max_units: [2, 3, 4]
add_on: { code: "64615", name: Injection of head and neck muscles for migraine, covered: true }
patient:
  age: [22, 60]
  specialty: Neurology
  diagnoses: [{ code: G43.909, name: Migraine }]
  drugs: [{ name: Rizatriptan, dose: "10 mg", frequency: as needed }]
  story:
    - "{name} has throbbing, one-sided headaches with nausea that send {him} to a dark room."
    - Migraine has made {name} miss work and family events.
    - "{name} describes pounding headaches with sensitivity to light and sound."
criteria:
  all:
    - id: headache_frequency
      text: Headache on {at_least} or more days a month, in a diary reviewed within {within_days} days.
      fact: headache_days
      at_least: [12, 15, 18]
      within_days: [60, 90, 120]
    - any:
        - id: topiramate_trial
          text: At least {at_least} weeks of topiramate without enough relief.
          fact: topiramate_weeks
          at_least: [8, 12, 16]
        - all:
            - id: kidney_stone
              text: The member has had a kidney stone.
              fact: stone_history
              is: "yes"
            - id: beta_blocker
              text: At least {at_least} weeks of a beta blocker without enough relief.
              fact: propranolol_weeks
              at_least: [8, 12, 16]
    - id: no_junction_disorder
      text: No myasthenia gravis or other disorder of the neuromuscular junction.
      fact: junction_disorder
      is: absent
      exclusion: true
context:
  Headache diary review:
    - The diary was kept on a phone app.
    - Noted triggers include short sleep and skipped meals.
    - A clinic nurse went through the entries with {him}.
facts:
  headache_days:
    type: number
    label: Headache days a month
    unit: days
    range: [6, 26]
    kind: test
    document: Headache diary review
    topics: [headache days, diary, frequency]
    says:
      - The diary shows headache on {value} days a month.
      - Monthly headache days average {value}.
      - "{He} logged {value} days with headache per month."
    missing:
      - Too many pages are blank to give a monthly count.
      - The diary export was corrupted, and headache days could not be counted.
  topiramate_weeks:
    type: number
    label: Time on topiramate
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Headache clinic visit
    topics: [topiramate, topamax, anticonvulsant]
    claim: { code: RX-TOPIRAMATE, name: Topiramate tablets, weeks: 4 }
    says:
      - Attacks were no fewer after {value} weeks of topiramate.
      - "{He} took topiramate for {value} weeks with little benefit."
      - A past topiramate course of {value} weeks left the headaches unchanged.
    missing:
      - "{He} once took topiramate, and cannot recall for how long."
      - Dates of the topiramate course are not in our records.
  stone_history:
    type: choice
    label: History of kidney stone
    kind: visit
    document: Headache clinic visit
    topics: [kidney stone, nephrolithiasis, renal colic]
    says:
      "yes":
        - "{He} has passed a kidney stone, without needing surgery."
        - History includes a calcium phosphate renal stone.
        - "{He} has had lithotripsy for a stone in the left kidney."
      "no":
        - "{He} has never had a kidney stone."
        - "{His} father had kidney stones; {he} has been spared them."
        - History is free of nephrolithiasis.
    missing:
      - Urologic history was not taken.
      - "{He} had flank pain once and does not know whether a stone was found."
  propranolol_weeks:
    type: number
    label: Time on a beta blocker
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Headache clinic visit
    topics: [propranolol, beta blocker, metoprolol]
    claim: { code: RX-PROPRANOLOL, name: Propranolol tablets, weeks: 4 }
    says:
      - Propranolol made no difference over {value} weeks.
      - Migraines carried on as before through {value} weeks of propranolol.
      - "{He} stopped propranolol after {value} weeks because it was not helping."
    missing:
      - Propranolol appears on an old list with no dates.
      - "{He} is unsure how long {he} stayed on propranolol."
  junction_disorder:
    type: choice
    label: Disorder of the neuromuscular junction
    kind: visit
    document: Headache clinic visit
    topics: [myasthenia, neuromuscular, lambert-eaton]
    says:
      absent:
        - There is no history of myasthenia or any like disorder.
        - Strength holds on repeated effort, and neuromuscular history is unremarkable.
        - An aunt has myasthenia gravis; {he} has no neuromuscular disease.
      present:
        - "{He} has antibody-positive myasthenia gravis, with no recent crisis."
        - A colleague follows {him} for ocular myasthenia.
        - "{He} has Lambert-Eaton syndrome, confirmed by nerve stimulation."
