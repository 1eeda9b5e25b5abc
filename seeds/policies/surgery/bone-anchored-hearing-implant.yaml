id: SUR-BONE-ANCHORED-HEARING
title: Bone-anchored hearing implant
area: surgery
family: hearing
background: >
  A titanium fixture carries sound through the skull to the cochlea, going round an ear canal or middle ear that does not
  work. It is for people with a good inner ear who cannot be served by an ordinary aid.
service: { code: "69714", name: Osseointegrated skull implant with a percutaneous abutment, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
benefit: hearing
site_review: true
sections:
  How the device works: >
    A screw a few millimeters long is set into the skull behind the ear, and bone grows onto it. A post passes through
    the skin, and a sound processor snaps onto the post. The processor turns sound into vibration, which reaches the
    cochlea directly. The ear canal stays open and dry. This page covers conductive and mixed hearing loss in adults.
    Use for a totally deaf ear, where the aim is to route sound to the other side, is considered by a physician
    reviewer. Cochlear implants serve a different problem and have their own policy.
  Audiologic candidacy: >
    Two things on the audiogram matter. Bone conduction thresholds show how well the inner ear hears, and the processor
    can make up for only so much loss there. The gap between air and bone thresholds shows how much sound the outer and
    middle ear are wasting. With a small gap, a conventional aid gives better sound with no operation; as the gap widens
    the advantage passes to the implant. Word recognition at a comfortable loudness shows whether amplified speech will
    be understood. Audiograms list both ears together, and only the ear to be implanted is judged.
  Why not an ordinary aid: >
    An earmold needs a canal to sit in. It also traps moisture, and in an ear with a perforation or a mastoid cavity it
    can set off one infection after another. Those two situations make an air conduction aid impractical. Other members
    are expected to have worn a properly fitted aid, with return visits for adjustment, since the first setting is
    seldom the best. Itching and wax are nuisances that an audiologist can usually manage, and are not failures of the
    aid.
  Trying before surgery: >
    Unlike most implants, this one can be sampled. A processor on a headband gives nearly the same hearing, slightly
    muffled by the skin. People who notice little gain with the band tend to leave the implanted device in a drawer. A
    handicap questionnaire, answered for unaided listening, records how far the loss intrudes on life. The audiologist
    should also make sure that the member can clip the processor on and change its battery.
  Skin and bone: >
    The commonest trouble is inflammation around the post, which daily cleaning mostly prevents. Skin disease at the
    site makes it much harder to control. Loss of the fixture is uncommon in healthy adults, but several times as
    frequent in bone that has been irradiated. The skull must be thick enough to hold the screw without reaching the
    dura, which a temporal bone scan shows. The processor is usually fitted some weeks after the operation, when the
    fixture is firm.
  What to send and how it is billed: >
    Provide a recent audiogram with masked bone conduction, the otologist's examination, dated notes of ear infections,
    the hearing aid visit record and the report of the headband trial. The implant and its first processor share one
    supply code. Thinning or rearranging the skin around the post is part of placing it. Streamers, remote microphones
    and similar accessories are conveniences. Contracts differ in how they treat hearing devices, and meeting the
    criteria here does not settle whether the member's contract includes the benefit.
criteria:
  all:
    - all:
        - { id: cochlea_adequate, fact: bone_average, at_most: [45, 55], within_days: [180, 365], text: "A bone conduction average of {at_most} dB or better in the ear to be implanted, within {within_days} days." }
        - { id: gap_wide, fact: air_bone_gap, at_least: [25, 30], within_days: [180, 365], text: "An air-bone gap of at least {at_least} dB in that ear, within {within_days} days." }
        - { id: words_understood, fact: word_score, at_least: 60, text: "Word recognition of at least {at_least}% in that ear." }
    - { id: handicapped, fact: handicap, at_least: [12, 14], text: "A hearing handicap score of {at_least} or more." }
    - any:
        - { id: aid_tried, fact: aid_visits, at_least: [3, 4], step: true, text: "At least {at_least} attended visits to fit and adjust a conventional aid." }
        - { id: canal_unusable, fact: canal, is: unusable, text: "The canal of that ear cannot hold an earmold." }
        - { id: ear_drains, fact: infections, at_least: 3, text: "At least {at_least} treated episodes of ear discharge in the past year." }
    - { id: band_helped, fact: band_gain, at_least: [20, 25], text: "On a headband trial, missed words fell by at least {at_least}%." }
    - { id: bone_thick, fact: skull_mm, at_least: 3, text: "The skull is at least {at_least} mm thick at the implant site on that side." }
    - { id: no_irradiated_bone, fact: irradiation, is: absent, exclusion: true, text: "No past radiotherapy to the skull." }
    - { id: no_scalp_disease, fact: scalp, is: absent, exclusion: true, text: "No active skin disease behind the ears." }
lines:
  - { code: L8690, name: Osseointegrated device with its sound processor, unit: device, max_units: 1, rule: covered }
  - { code: "14020", name: Rearrangement of scalp tissue, rule: bundled, why: Shaping the skin around the post is part of the implant. }
  - { code: V5281, name: Personal wireless microphone system, unit: item, rule: excluded, why: Accessories are convenience items. }
patient:
  age: [26, 74]
  specialty: Otology
  conditions: [hypertension, hypothyroidism, asthma, copd]
  diagnoses: [{ code: H90.6, name: Mixed hearing loss of both ears }]
  story:
    - "{name} has had poor hearing since childhood ear disease, and asks about an implant on the {side}."
    - Old middle ear damage has left {name} hard of hearing; a bone-anchored device is proposed for the {side} ear.
    - "{name} would like to hear better from the {side} and has been told that more eardrum surgery will not do it."
notes:
  history:
    - "{He} had several sets of tubes before the age of ten."
    - An attempt to rebuild the hearing bones years ago did not hold.
    - "{His} own chewing sounds loud to {him}."
    - There is no spinning dizziness.
    - A faint hiss is noticed only in a quiet room.
    - "{He} has not worked around loud machinery."
    - No relative was born deaf.
    - "{He} keeps water out with a cotton plug."
    - "{He} wears [a cap|glasses] most days and wonders about the fit."
    - The face has never been weak.
    - "{He} plays no contact sport."
    - "{He} watches lips more than {he} had realized."
    - Scars have always healed flat.
    - "{He} is comfortable with phone apps."
  exam:
    - Facial movement is symmetric.
    - There is no nystagmus.
    - The mastoids are not tender.
    - Speech is clear and softly spoken.
    - The nose and nasopharynx are unremarkable.
    - "{He} stands steadily with the eyes closed."
    - The fingers are deft enough for small batteries.
    - The jaw opens fully.
    - No neck nodes are felt.
    - The pinnae are normally placed.
  plan:
    - Let {him} handle a dummy post and processor.
    - The operation takes about [thirty|forty] minutes.
    - A small patch of hair would be clipped.
    - A healing cap stays on for a week.
    - The post is cleaned daily with a soft brush.
    - The processor comes off for sleep and showers.
    - A numb area of scalp is common and shrinks.
    - Magnetic systems under the skin were described as an alternative.
    - The operation puts the remaining hearing at no risk.
    - A safety line can tether the processor to a collar.
  messages:
    - "{name} asked what colors the processor comes in. A swatch card is in the mail."
    - "{name} prefers text messages to calls. The preference is now in the chart."
    - Question about bicycle helmets over the post. Most can be padded to fit.
    - "{name} asked whether a barber can work around it. Yes, with a word of warning."
context:
  Audiogram:
    - Testing was done in a sound booth with masking.
    - Reliability was good.
    - Averages are of 500, 1000, 2000 and 3000 Hz.
  Headband trial report:
    - Recorded word lists were played from a front loudspeaker.
    - The band was placed on the side proposed for surgery.
    - Errors were counted first unaided and then with the processor.
  Temporal bone CT:
    - The cochleae are normally formed.
    - The mastoids are sclerotic.
    - No cholesteatoma is seen.
facts:
  bone_average:
    type: number
    label: Bone conduction average of the ear to be implanted
    unit: dB
    range: [20, 65]
    kind: test
    document: Audiogram
    topics: [bone conduction, thresholds]
    says:
      - With the oscillator on the {side} mastoid, thresholds average {value} dB HL.
      - Masked BC average, {side}, {value} dB.
      - Cochlear reserve on the {side} is {value} dB HL by bone.
    missing:
      - The bone average for the {side} ear was not entered.
      - The {side} bone line did not print on the graph.
  air_bone_gap:
    type: number
    label: Air-bone gap of the ear to be implanted
    unit: dB
    range: [15, 45]
    kind: test
    document: Audiogram
    topics: [air-bone gap, conductive]
    says:
      - Air thresholds trail bone by {value} dB on the {side}.
      - The conductive component in the {side} ear averages {value} dB.
      - ABG, {side}, {value} dB.
    missing:
      - The {side} earphone was faulty, so no gap can be stated.
      - Air conduction on the {side} was not completed.
  word_score:
    type: number
    label: Word recognition of the ear to be implanted
    unit: "%"
    range: [44, 100]
    step: 4
    kind: test
    document: Audiogram
    topics: [word recognition, discrimination]
    says:
      - At a comfortable level the {side} ear repeats {value}% of monosyllables.
      - Speech discrimination on the {side} is {value}%.
      - WRS, {side} ear, {value}%.
    missing:
      - Speech testing of the {side} ear was skipped for time.
      - No word list was given on the {side}.
  handicap:
    type: number
    label: Hearing handicap score
    unit: points
    range: [4, 26]
    step: 2
    kind: form
    document: Hearing handicap questions
    topics: [handicap, questionnaire]
    from: { kind: score, times: 2, items: [Embarrassed with strangers, Lost in restaurants, Television too loud for others, Avoids the telephone, Misses the doorbell, Left out at gatherings, Quarrels over mishearing], answers: [Does not happen, Happens at times, Happens regularly] }
    says:
      - Hearing handicap scores {value} of 28.
      - Unaided, {his} handicap total is {value}.
      - The listening difficulty questions yield {value}.
    missing:
      - The handicap questions were not returned.
      - Time ran out before the handicap form.
  aid_visits:
    type: number
    label: Visits to fit and adjust a conventional aid
    unit: visits
    range: [2, 6]
    kind: therapy
    document: Hearing aid service record
    topics: [hearing aid, trial, fitting]
    absent_when: { canal: unusable }
    from:
      kind: sessions
      measure: visits
      name: Hearing aid adjustment
      code: V5011
      every_days: 21
      gap_days: 45
      activities:
        - Low-frequency gain raised.
        - Earmold vent widened.
        - Feedback manager rerun.
        - Tubing replaced and output checked.
        - A program for noise was added.
        - Mold buffed for comfort.
    says:
      - "{He} kept {value} appointments for the conventional aid."
      - The air conduction aid was worked on at {value} visits.
      - Fitting and tuning took {value} attendances.
    missing:
      - The hearing aid shop would not release its visit list.
      - "{He} cannot recall how often any aid was adjusted."
  canal:
    type: choice
    label: Canal of the ear to be implanted
    kind: visit
    document: Otology consultation
    topics: [ear canal, stenosis, atresia]
    says:
      unusable:
        - The {side} meatus has scarred down to a pinhole.
        - The {side} ear was oversewn at an earlier operation and has no opening.
        - Fibrous tissue has closed the {side} external canal at its entrance.
      usable:
        - The {side} meatus admits a full-size speculum and is of ordinary shape.
        - The {side} external canal is wide and would seat a mold well.
        - Apart from a little wax, the {side} ear passage is normal in caliber.
    missing:
      - The {side} canal is not described in my dictation.
      - Otoscopy on the {side} was deferred.
    near_misses:
      - "{He} met a child born without ear canals at a hearing fair."
      - "{He} finds earbuds unattractive."
      - Explained that the implant leaves the canal alone.
  infections:
    type: number
    label: Treated episodes of ear discharge in the past year
    unit: episodes
    range: [0, 5]
    kind: visit
    document: General ENT notes
    topics: [otorrhea, drainage, ear infections]
    from:
      kind: episodes
      over_days: 365
      rule: An episode counts if a clinician saw discharge from either ear and prescribed an antibiotic or antifungal for it.
      counts:
        - Pus was seen coming from an ear on {date}, and ofloxacin drops were prescribed.
        - On {date} the doctor found otorrhea and started ciprofloxacin.
        - A running ear was examined and treated with clotrimazole on {date}.
        - Urgent care saw a draining ear on {date} and gave amoxicillin.
      other:
        - On {date} an itchy ear was found to be dry, and needed nothing.
        - An earache on {date} was traced to the jaw joint.
        - "{He} thought an ear felt damp on {date}, but it passed without a visit."
        - Antibiotic eye drops were prescribed for a stye on {date}.
    says:
      - Treated bouts of otorrhea in a year, {value}.
      - The year's count of medicated draining ears is {value}.
      - Prescriptions for observed ear discharge over twelve months total {value}.
    missing:
      - The record of ear infections is with a practice that has not replied.
      - "{He} has no idea how many times the ears were treated."
  band_gain:
    type: number
    label: Fall in missed words on the headband trial
    unit: "%"
    range: [5, 60]
    kind: test
    document: Headband trial report
    topics: [softband, trial, benefit]
    from: { kind: change, label: Words missed without and then with the headband, unit: words of 200, baseline: [110, 170], step: 1, direction: fall }
    says:
      - The band cut {his} word errors by {value}%.
      - With the demonstration processor {he} missed {value}% fewer words.
      - Errors dropped {value}% on the headband.
    missing:
      - The loaner processor was out, and no aided run was made.
      - The unaided list was not scored, leaving nothing to compare.
  skull_mm:
    type: number
    label: Skull thickness at the implant site
    unit: mm
    range: [2, 7]
    step: 0.5
    kind: imaging
    document: Temporal bone CT
    topics: [bone thickness, skull]
    says:
      - Behind the {side} ear the calvarium is {value} mm deep at the planned site.
      - Bone available for a fixture on the {side}, {value} mm.
      - Outer table to dura measures {value} mm at the {side} marker.
    missing:
      - The {side} fixture site lies outside the reconstructed field.
      - Thickness on the {side} was not measured.
  irradiation:
    type: choice
    label: Past radiotherapy to the skull
    kind: visit
    document: Otology consultation
    topics: [radiation, radiotherapy]
    says:
      absent:
        - "{His} head has been scanned but never irradiated for treatment."
        - "{He} has had no radiotherapy anywhere."
        - There is no history of tumor or therapeutic radiation above the collar.
      present:
        - Whole-brain irradiation was part of {his} cure from childhood leukemia.
        - Both temporal bones lay in the field when a nasopharyngeal tumor was treated with 70 Gy.
        - "{He} had cranial beam therapy for a medulloblastoma in youth."
    near_misses:
      - "{He} asked whether the processor gives off radiation."
      - "{His} aunt had radiotherapy for a brain tumor."
      - Dental X-rays are taken yearly.
  scalp:
    type: choice
    label: Active skin disease behind the ears
    kind: visit
    document: Otology consultation
    topics: [psoriasis, dermatitis, scalp]
    says:
      absent:
        - The postauricular scalp is smooth and healthy on both sides.
        - Apart from a pale old scar, the skin over the mastoids is normal.
        - Parting the hair behind each ear shows no scale or redness.
      present:
        - Thick, silvery, inflamed plaques cover both mastoid areas.
        - The scalp behind each ear is weeping and excoriated with eczema.
        - Crops of pustules and boggy nodules involve the postauricular scalp on both sides.
    near_misses:
      - "{His} sister has scalp psoriasis."
      - Redness around a post is treated with ointment if it occurs.
      - "{He} had cradle cap as a baby."
