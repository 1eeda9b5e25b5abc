id: IMG-CARDIAC-SPECT
title: Myocardial perfusion SPECT
area: imaging
family: coronary
background: >
  A treadmill test without imaging answers the question for most people with chest symptoms. Perfusion imaging earns
  its radiation when the person cannot exercise enough, or the resting tracing would hide ischemia.
service:
  code: "78452"
  name: Rest and stress myocardial perfusion SPECT
  type: cardiology
  sites: [office, outpatient_hospital]
add_on: { code: A9500, name: Technetium sestamibi tracer, covered: true }
patient:
  age: [48, 82]
  specialty: Cardiology
  diagnoses: [{ code: R07.9, name: "Chest pain, unspecified" }]
  drugs: [{ name: Aspirin, dose: "81 mg", frequency: once daily }]
  story:
    - "{name} reports intermittent heaviness in the chest."
    - "{name} was sent by {his} family doctor about spells of chest discomfort."
    - "{He} has had several episodes of chest tightness, each passing within minutes."
criteria:
  all:
    - id: coronary_likelihood
      text: An estimated probability of obstructive coronary disease of at least {at_least}%.
      fact: cad_probability
      at_least: [15, 20, 25]
    - any:
        - id: limited_exercise
          text: Exercise capacity of {at_most} METs or less.
          fact: exercise_mets
          at_most: [4, 5, 6]
        - id: unreadable_tracing
          text: Left bundle branch block or ventricular pre-excitation on an electrocardiogram taken within {within_days} days.
          fact: ecg_confounder
          is: present
          within_days: [60, 90, 180]
    - id: no_recent_catheterization
      text: No invasive coronary angiogram in the past year.
      fact: recent_angiogram
      is: "no"
      exclusion: true
context:
  Resting electrocardiogram:
    - Twelve leads were recorded supine.
    - Standard calibration was used.
    - No earlier tracing was on hand for comparison.
  Functional capacity assessment:
    - A nurse asked about self-care, housework and recreation.
    - Answers were given by the patient.
    - No treadmill was used for this assessment.
facts:
  cad_probability:
    type: number
    label: Pretest probability of coronary disease
    unit: "%"
    range: [4, 55]
    kind: visit
    document: Cardiology consultation
    topics: [pretest probability, likelihood, risk estimate]
    says:
      - The chance of obstructive coronary disease is calculated at {value}%.
      - "Pretest likelihood of obstructive CAD: {value}%."
      - From the history I put the probability of obstructive coronary disease at {value}%.
    missing:
      - No probability estimate was entered.
      - The coronary risk model could not be run without the outside history.
  exercise_mets:
    type: number
    label: Estimated exercise capacity
    unit: METs
    range: [2.8, 9.8]
    step: 0.1
    kind: test
    document: Functional capacity assessment
    topics: [mets, exercise capacity, activity, duke index]
    says:
      - The Duke Activity Status Index converts to {value} METs.
      - Estimated peak capacity is {value} METs.
      - "{His} hardest tolerated activity corresponds to {value} METs."
    missing:
      - The activity questions were unfinished, so METs were not estimated.
      - The assessment was cut short before capacity could be scored.
  ecg_confounder:
    type: choice
    label: Left bundle branch block or pre-excitation
    kind: test
    document: Resting electrocardiogram
    topics: [ecg, ekg, bundle branch block, pre-excitation]
    says:
      present:
        - QRS is 152 ms with a left bundle branch block pattern.
        - A short PR interval and delta waves show ventricular pre-excitation.
        - "Conduction is not normal: there is complete LBBB."
      absent:
        - QRS is narrow and the PR interval is normal, without delta waves.
        - Sinus rhythm with normal conduction throughout.
        - Neither bundle branch block nor pre-excitation is seen.
    missing:
      - Lead artifact prevents any reading of conduction.
      - The tracing was acquired but has not been interpreted.
  recent_angiogram:
    type: choice
    label: Invasive coronary angiogram in the past year
    kind: visit
    document: Cardiology consultation
    topics: [catheterization, angiogram, cath]
    says:
      "no":
        - "{He} has never had a heart catheterization."
        - A coronary angiogram was done over a decade ago, and none since.
        - A sibling had a coronary angiogram; {he} has not had one.
      "yes":
        - "{He} had a coronary catheterization at another hospital less than six months ago; the report is requested."
        - The wrist puncture from an invasive coronary angiogram a few weeks ago has healed.
        - We do not yet have the films from {his} invasive coronary angiogram, done within the past three months.
