id: SUR-COCHLEAR
title: Cochlear implant
area: surgery
family: hearing
background: >
  An implant may destroy the natural hearing left in the ear, so it is offered when hearing aids no longer make speech
  clear. The middle ear must be free of infection before an electrode is passed through it.
service:
  code: "69930"
  name: Cochlear implant placement
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [35, 84]
  specialty: Otolaryngology
  diagnoses: [{ code: H90.3, name: "Sensorineural hearing loss, bilateral" }]
  story:
    - "{name} has lost hearing gradually in both ears, and the right is the ear proposed for treatment."
    - "{He} avoids restaurants because conversation is tiring, and asks what can be done for the right ear."
    - "{name} relies on captions for television, and comes about the right ear."
criteria:
  all:
    - id: hearing_threshold
      text: Pure-tone average of {at_least} dB HL or more in the ear to be implanted, measured within {within_days} days.
      fact: pure_tone_average
      at_least: [60, 65, 70]
      within_days: [120, 180, 365]
    - id: speech_score
      text: Sentence recognition of {at_most}% or less in that ear with a well-fitted hearing aid.
      fact: sentence_score
      at_most: [40, 50, 60]
    - id: hearing_aid_trial
      text: At least {at_least} months of hearing aid use without enough benefit.
      fact: hearing_aid_months
      at_least: [3, 4, 6]
    - id: no_ear_infection
      text: No active middle ear infection on the side to be implanted.
      fact: middle_ear_infection
      is: absent
      exclusion: true
context:
  Audiogram:
    - Insert earphones were used in a sound-treated booth.
    - Instructions were given in writing.
    - The audiometer passed its daily check.
  Aided speech testing report:
    - Recorded material was presented from the front.
    - The left ear was plugged and muffed.
    - Fresh batteries were fitted before the session.
facts:
  pure_tone_average:
    type: number
    label: Pure-tone average of the ear to be implanted
    unit: dB HL
    range: [45, 100]
    kind: test
    document: Audiogram
    topics: [audiogram, pure-tone average, decibels, thresholds]
    says:
      - The right pure-tone average is {value} dB HL.
      - Unaided thresholds on the right average {value} dB HL.
      - "PTA, right ear: {value} dB HL."
    missing:
      - Right-ear responses were too inconsistent to average.
      - Testing stopped before the right ear was finished.
  sentence_score:
    type: number
    label: Aided sentence recognition
    unit: "%"
    range: [12, 78]
    step: 2
    kind: test
    document: Aided speech testing report
    topics: [sentence recognition, azbio, speech testing]
    says:
      - With a verified aid on the right, {he} scored {value}% on AzBio sentences.
      - "Best-aided sentence recognition, right ear: {value}%."
      - Through a properly fitted right aid {he} repeated {value}% of the sentence material correctly.
    missing:
      - The loudspeaker failed, and sentence testing was not scored.
      - The sentence lists were not finished, so there is no score.
  hearing_aid_months:
    type: number
    label: Time using hearing aids
    unit: months
    range: [2, 12]
    kind: visit
    document: Otology consultation
    topics: [hearing aids, amplification, aid trial]
    says:
      - "{He} has worn hearing aids for {value} months and still misses much of a conversation."
      - After {value} months of daily hearing aid use {he} cannot manage on the telephone.
      - Hearing aids, used for {value} months, have not given {him} enough help.
    missing:
      - "{He} cannot recall when the hearing aids were fitted."
      - The dispenser's records have not come, so the length of aid use is unknown.
  middle_ear_infection:
    type: choice
    label: Middle ear infection
    kind: visit
    document: Otology consultation
    topics: [otitis, ear infection, eardrum, drainage]
    says:
      absent:
        - Both eardrums are intact, with clear middle ears.
        - Old scarring from childhood otitis is seen, and both ears are dry and quiet.
        - Otoscopy shows no fluid, redness or drainage.
      present:
        - The right drum is red and bulging with pus.
        - Pus drains from the right middle ear through a small perforation.
        - Acute otitis media on the right has not yet responded to amoxicillin.
