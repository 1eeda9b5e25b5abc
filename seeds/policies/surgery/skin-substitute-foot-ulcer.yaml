id: SUR-SKIN-SUBSTITUTE-DFU
title: Skin substitute graft for a diabetic foot ulcer
area: surgery
family: wounds
background: >
  A cellular or tissue-based graft can restart a clean, well-perfused ulcer that has stalled under good care. It cannot
  make up for pressure, infection or a lack of blood.
service: { code: "15275", name: Application of a skin substitute graft to the foot, type: surgical, sites: [office, outpatient_hospital], unit: application, max_units: [4, 6, 8] }
sides: [left, right]
site_review: true
sections:
  Products and purpose: >
    Skin substitutes are sheets made from placental membrane, animal collagen or cultured human cells. They do not take
    as a skin graft does. They lie on the wound for a week or two, supply a scaffold and growth signals, and are
    absorbed, so a course consists of several applications. This policy concerns neuropathic ulcers of the foot in
    people with diabetes. Venous ulcers, pressure injuries and burns are outside it.
  Standard care comes first: >
    Most diabetic foot ulcers close with regular sharp debridement, a moist dressing and relief of pressure. Of these,
    relief of pressure is the most powerful and the most often neglected. A cast or a knee-high walker spreads load up
    the leg; an ordinary shoe or a soft slipper does not. The early course of a wound predicts the rest: one that has
    halved in area after a month of such care will very likely heal without help, and one that has not will very likely
    still be open at three months. Grafts are meant for the second group. The wound center's attendance log and its
    serial measurements show to which group a member belongs.
  Strength of the evidence: >
    Many small trials, most paid for by manufacturers, report that about half again as many ulcers close by twelve weeks
    when a graft is added to standard care. Those trials left out wounds that were infected, short of blood, or deep
    enough to show tendon or bone, and people whose diabetes was far out of control. Nothing suggests that the benefit
    extends to them. No product has been shown to be clearly better than the others. Powdered and injectable forms have
    been studied much less than sheets.
  Perfusion and the wound bed: >
    Calcified arteries can make ankle pressures look normal in diabetes, while the small vessels of the toes are usually
    spared. The plan therefore accepts either a toe pressure index or a skin oxygen reading from the affected foot. Dead
    tissue under a graft keeps it from touching anything living, and feeds bacteria. Bone infection is easily missed
    beneath a quiet-looking wound. An active Charcot process changes the shape of the foot from week to week and takes
    priority over any graft.
  Further applications: >
    A wound that is going to respond shows it within the first few applications. When more are requested, the reviewer
    asks how far the area has fallen since grafting began, whether the member has been coming to have the wound looked
    after, and whether the foot is still protected and free of infection. Repeating a product on a wound that is no
    smaller delays the search for the reason. A wound that has closed needs footwear and surveillance, and no more
    grafts.
  Reporting: >
    Identify the foot. Many members have a wound on each, and the notes should keep them apart. Give areas as length by
    width after debridement, and send the vascular study and a recent hemoglobin A1c. The sheet is billed by the square
    centimeter under its own code, and the smallest size that covers the wound should be chosen. Routine cleaning of the
    wound bed on the day of a graft is part of applying it. Photographs with a ruler in view are welcome, though they do
    not take the place of written measurements.
criteria:
  all:
    - all:
        - { id: standard_care, fact: care_weeks, at_least: [4, 6], step: true, text: "At least {at_least} continuous weeks of care at a wound center." }
        - { id: stalled, fact: area_fall, at_most: [40, 50], text: "The ulcer's area has fallen by {at_most}% or less under standard care." }
        - { id: offloaded, fact: offloading, is: used, text: "The foot to be grafted is offloaded in a cast or knee-high walker." }
    - { id: depth_suitable, fact: depth, is: superficial, within_days: 45, text: "The ulcer on that foot exposes no tendon, joint or bone, on examination within {within_days} days." }
    - { id: bed_clean, fact: wound_bed, is: clean, within_days: 45, text: "Its bed is free of dead tissue, on examination within {within_days} days." }
    - any:
        - { id: toe_index, fact: tbi, at_least: [0.6, 0.7], text: "A toe-brachial index of {at_least} or more in the foot to be grafted." }
        - { id: skin_oxygen, fact: tcpo2, at_least: [30, 40], text: "Transcutaneous oxygen of {at_least} mmHg or more on that foot." }
    - { id: glycemia, fact: a1c, at_most: [9, 10, 12], within_days: [90, 120], text: "Hemoglobin A1c no higher than {at_most}% within {within_days} days." }
    - { id: no_infection, fact: foot_infection, is: absent, exclusion: true, text: "No active soft-tissue or bone infection in either foot." }
    - { id: no_charcot, fact: charcot, is: absent, exclusion: true, text: "No active Charcot arthropathy in either foot." }
renewal:
  every_days: 7
  count: [4, 4]
  story:
    - "{name} has had a first series of grafts to the {side} foot, and the wound center asks for more."
    - The authorized graft applications for the {side} foot are used up, and {name} is reviewed for another set.
    - "{name} returns partway through skin substitute treatment of the {side} sole."
  criteria:
    all:
      - { id: responding, fact: graft_fall, at_least: [30, 40], text: "The ulcer's area has fallen by at least {at_least}% since grafting began." }
      - { id: attending, fact: graft_checks, at_least: [4, 5], text: "At least {at_least} dressing checks were attended during the grafting." }
      - { id: still_offloaded, fact: offloading, is: used, text: "The grafted foot remains in a cast or knee-high walker." }
      - { id: glycemia_held, fact: a1c, at_most: [10, 12], within_days: 120, text: "Hemoglobin A1c remains at or under {at_most}%, tested within {within_days} days." }
      - { id: no_new_infection, fact: foot_infection, is: absent, exclusion: true, text: "No active infection has developed in either foot." }
lines:
  - { code: Q4186, name: Amniotic membrane sheet, unit: square centimeter, max_units: [32, 48], rule: covered }
  - { code: "97597", name: Selective debridement on the day of grafting, rule: bundled, why: Preparing the bed is part of the application. }
  - { code: Q4145, name: Injectable amniotic powder, unit: milligram, rule: excluded, why: Injectable forms are investigational. }
patient:
  age: [48, 80]
  specialty: Podiatry
  weight: [70, 125]
  conditions: [hypothyroidism, asthma, chronic-kidney-disease, coronary-artery-disease]
  diagnoses: [{ code: E11.621, name: Type 2 diabetes with foot ulcer }, { code: E11.42, name: Type 2 diabetes with polyneuropathy }]
  drugs: [{ name: Insulin glargine, dose: 32 units, frequency: at bedtime }, { name: Gabapentin, dose: 300 mg, frequency: three times daily }]
  story:
    - "{name} has an ulcer under the ball of each foot, and grafting is proposed for the {side}."
    - Both of {name}'s numb feet have sores on the sole; the {side} is the subject of this request.
    - "{name} has neuropathic wounds beneath both forefeet and is being considered for a membrane graft on the {side}."
notes:
  history:
    - "{He} first knew of the trouble from a stain on a sock."
    - The feet have felt [wooden|like cardboard] for years.
    - The sole does not hurt, which makes it easy to forget.
    - "{He} checks underneath with a [hand mirror|phone camera]."
    - No toe has been amputated.
    - New work boots are blamed for the original blister.
    - "{He} showers with a plastic cover over the dressings."
    - Tingling in the toes is worst at night.
    - "{He} has no objection to products made from donated tissue."
    - Appetite is good, and {he} eats [eggs|chicken or fish] most days.
    - Dressing supplies are arriving as they should.
    - "{He} no longer trims {his} own nails."
    - There has been no burn from a heater or hot bath.
    - "{He} is weary of the whole business and wants it closed."
  exam:
    - The ten-gram filament is not felt at any plantar site.
    - A tuning fork is first sensed at the [ankle|shin].
    - The lesser toes are clawed.
    - Heel skin is dry, with shallow fissures.
    - Ankle jerks cannot be elicited.
    - The nails are thick and yellow.
    - The web spaces are dry.
    - The heel cords are tight, allowing dorsiflexion only to neutral.
    - The plantar fat pads have thinned.
    - "{He} is alert and in no distress."
  plan:
    - Described where the graft material comes from and how donors are screened.
    - The layer next to a graft must not be disturbed between visits.
    - Never barefoot, even on the way to the bathroom.
    - Urea cream to the heels, keeping it from between the toes.
    - Custom inserts will be needed for life once the skin is whole.
    - No soaking, peroxide or home remedies.
    - Ulcers often come back, so checks continue after healing.
    - Lengthening of the heel cord is something to consider another time.
    - Test bath water with an elbow.
    - Sent a copy of this note to the doctor who manages {his} insulin.
  messages:
    - "{name} got the outer wrap damp in the rain. Talked {him} through replacing the gauze layer."
    - The supplier sent the wrong size of foam pad. A corrected order has gone in.
    - Caller asked whether skin is taken from the thigh for this graft. It is not.
    - "{name} requested a parking placard form. It is ready at the desk."
context:
  Wound center treatment log:
    - Each visit is with a certified wound nurse and the podiatrist.
    - Instruments are single-use.
    - No anesthetic is needed, owing to neuropathy.
  Serial wound measurements:
    - Areas are for the ulcer named in the graft request.
    - The same disposable ruler type is used each time.
    - Length is taken heel to toe and width at right angles to it.
  Limb perfusion study:
    - The room was kept warm and the patient lay flat.
    - Toe and arm pressures are for the limb named in the graft request.
    - The ankle vessels could not be compressed.
facts:
  care_weeks:
    type: number
    label: Longest continuous course of wound center care
    unit: weeks
    range: [2, 12]
    kind: therapy
    document: Wound center treatment log
    topics: [standard care, debridement, wound center]
    from:
      kind: sessions
      measure: weeks
      name: Wound care
      code: "11042"
      every_days: 7
      gap_days: 14
      activities:
        - Rim of callus pared and foam applied.
        - Curettage, then alginate and gauze.
        - Saline cleansing and collagen dressing.
        - Edges freshened with a blade.
        - Hydrofiber changed and barrier film to the surround.
        - Sharp debridement and photograph.
    says:
      - Weekly wound care went on for {value} weeks without a lapse.
      - "{He} has had {value} consecutive weeks of debridement and dressings."
      - The unbroken spell at the wound center is {value} weeks.
    missing:
      - The earlier wound clinic closed, and its visit dates are unavailable.
      - How long standard care was given is not stated.
  area_fall:
    type: number
    label: Fall in ulcer area under standard care
    unit: "%"
    range: [5, 75]
    kind: test
    document: Serial wound measurements
    topics: [wound area, percent reduction, healing]
    from: { kind: change, label: Ulcer area under standard care, unit: mm2, baseline: [240, 620], step: 1, direction: fall }
    says:
      - Standard care shrank the ulcer by {value}%.
      - Area reduction with dressings and debridement alone is {value}%.
      - Without a graft the wound lost {value}% of its surface.
    missing:
      - No starting area was recorded, so progress under standard care cannot be figured.
      - The wound was described in words and never measured.
  graft_fall:
    type: number
    label: Fall in ulcer area since grafting began
    unit: "%"
    range: [5, 80]
    kind: test
    document: Graft progress measurements
    topics: [response to graft, wound area, progress]
    from: { kind: change, label: Area of the grafted ulcer, unit: mm2, baseline: [160, 420], step: 1, direction: fall }
    says:
      - The grafted wound is {value}% smaller than at the first application.
      - Grafting has taken {value}% off the area.
      - Closure since the first sheet stands at {value}%.
    missing:
      - The ulcer has not been remeasured since the grafts started.
      - The area on the day of the first graft is not in the chart.
  graft_checks:
    type: number
    label: Dressing checks attended during grafting
    unit: visits
    range: [2, 9]
    kind: therapy
    document: Graft aftercare visits
    topics: [dressing checks, attendance, follow-up]
    from:
      kind: sessions
      measure: visits
      name: Graft dressing check
      code: "99211"
      every_days: 7
      gap_days: 14
      activities:
        - Outer layers renewed, contact layer left alone.
        - Strips holding the mesh were reinforced.
        - Bolster replaced.
        - Surrounding skin cleaned and dried.
        - Fresh absorbent pad and roll gauze.
        - Tape changed for a gentler kind.
    says:
      - "{He} came to {value} graft dressing checks."
      - Nurse visits kept between applications, {value}.
      - The aftercare book shows {value} attendances.
    missing:
      - Aftercare visits were not logged.
      - The nurse's book of graft checks has been mislaid.
  offloading:
    type: choice
    label: Offloading of the foot to be grafted
    kind: visit
    document: Podiatric wound assessment
    topics: [offloading, cast, boot, walker]
    says:
      used:
        - The {side} leg is kept in a total contact cast, renewed at each visit.
        - "{He} takes no step without the tall removable boot on the {side}, and its sole is well worn."
        - A below-knee walker is locked onto the {side} leg with a cable tie.
      not_used:
        - The {side} foot goes about in an everyday sneaker; its boot stays in the closet.
        - "{He} refused a cast or boot for the {side} foot and wears a bedroom slipper on it."
        - A flat sandal is all that {he} will put on the {side} foot.
    missing:
      - "{He} was already unshod when I came in, and I did not ask what is worn on the {side}."
      - The footwear line for the {side} is blank.
    near_misses:
      - Casting is the best proven way to rest a sole, according to the leaflet {he} was given.
      - Another patient in the waiting room showed {him} a knee scooter.
      - "{He} asked what walker boots cost."
  depth:
    type: choice
    label: Depth of the ulcer to be grafted
    kind: visit
    document: Podiatric wound assessment
    topics: [depth, wagner, tendon, probe]
    says:
      superficial:
        - The {side} ulcer goes through the dermis into fat and no farther.
        - A probe meets only soft subcutaneous tissue in the {side} wound, with no deeper structure in view.
        - The sore on the {side} is a shallow crater, Wagner grade 1.
      deep:
        - Flexor tendon can be seen gliding in the floor of the {side} ulcer.
        - The {side} wound lays bare the capsule and opens into the metatarsophalangeal joint.
        - White tendon fibers cross the base of the sore on the {side}.
    missing:
      - The {side} wound was not probed, and its depth is not given.
      - Depth on the {side} was left off the assessment.
    near_misses:
      - "{He} asked how far down a foot ulcer can go."
      - "{His} uncle's ulcer reached the bone."
      - Showed {him} a drawing of the layers between skin and tendon.
  wound_bed:
    type: choice
    label: Bed of the ulcer to be grafted
    kind: visit
    document: Podiatric wound assessment
    topics: [granulation, slough, necrosis, eschar]
    says:
      clean:
        - All tissue in the {side} wound is viable, without slough or eschar.
        - At the end of the visit nothing devitalized remains in the {side} ulcer.
        - The {side} ulcer is moist and wholly alive, with pinpoint bleeding and no fibrin.
      necrotic:
        - Adherent yellow slough still coats half of the {side} wound after curettage.
        - At the end of the visit a rim of black eschar remains inside the {side} ulcer.
        - Gray, stringy, nonviable tissue in the {side} ulcer could not all be removed.
    missing:
      - The tissue types in the {side} wound were not described.
      - Silver dressing residue hid the surface of the {side} ulcer.
    near_misses:
      - Grafts will only sit on living tissue, I explained.
      - "{He} has seen a documentary about maggots that eat dead flesh."
      - A little dry skin was rubbed from the heel.
  tbi:
    type: number
    label: Toe-brachial index of the foot to be grafted
    range: [0.4, 0.95]
    step: 0.01
    kind: test
    document: Limb perfusion study
    topics: [toe pressure, tbi, perfusion]
    from:
      kind: ratio
      inputs:
        - { name: toe, label: Great toe pressure in the foot to be grafted, unit: mmHg, range: [44, 145], step: 1, power: 1 }
        - { name: arm, label: Arm systolic pressure, unit: mmHg, range: [118, 148], step: 2, power: -1 }
    says:
      - TBI in the foot for grafting is {value}.
      - The toe-to-arm ratio on the graft side comes to {value}.
      - Digital index of the limb to be grafted, {value}.
    missing:
      - No toe cuff would fit over the deformity, so there is no digital pressure.
      - Tremor spoiled the toe waveform.
  tcpo2:
    type: number
    label: Transcutaneous oxygen on the foot to be grafted
    unit: mmHg
    range: [20, 60]
    kind: test
    document: Limb perfusion study
    topics: [tcpo2, transcutaneous oxygen, oximetry]
    says:
      - The electrode on the {side} forefoot settled at {value} mmHg on room air.
      - TcPO2, {side} dorsum, {value} mmHg.
      - Skin oxygen tension near the {side} wound is {value} mmHg.
    missing:
      - The oxygen electrode would not seal on the {side} foot.
      - Oximetry of the {side} foot was not ordered.
  a1c:
    type: number
    label: Hemoglobin A1c
    unit: "%"
    range: [6.6, 13.4]
    step: 0.1
    kind: lab
    document: Diabetes laboratory results
    topics: [a1c, glucose control, diabetes]
    says:
      - A1c by HPLC, {value}%.
      - Glycohemoglobin has come back at {value}%.
      - The three-month sugar marker, HbA1c, reads {value}%.
    missing:
      - A variant peak interfered, and no A1c is reported.
      - The A1c order expired undrawn.
  foot_infection:
    type: choice
    label: Active infection of a foot
    kind: visit
    document: Limb preservation clinic note
    topics: [infection, osteomyelitis, pus]
    says:
      absent:
        - Neither foot has pus, odor or a red halo, and films show intact cortex.
        - Drainage is scant and clear, and I find no reason for antibiotics.
        - A surface swab grew skin commensals, which I regard as colonization in clinically uninfected feet.
      present:
        - Pus can be milked from one forefoot, with 3 cm of surrounding erythema.
        - Bone biopsy of a fifth toe grew MRSA, and six weeks of treatment have only just begun.
        - A foul abscess in one arch needs incision, and {he} is starting antibiotics.
    near_misses:
      - Fever, odor or spreading redness should bring {him} in the same day.
      - "{His} brother lost a toe to osteomyelitis."
      - "{He} asked whether antibiotic ointment prevents infection."
  charcot:
    type: choice
    label: Active Charcot arthropathy
    kind: visit
    document: Limb preservation clinic note
    topics: [charcot, collapse, midfoot]
    says:
      absent:
        - Both arches keep their shape, and the midfoot joints are aligned on films.
        - There is no bony fragmentation or midfoot swelling in either foot.
        - Nothing clinical or radiographic suggests neuroarthropathy.
      present:
        - One midfoot is newly swollen and 4 degrees warmer, with fresh tarsometatarsal fragmentation on films.
        - Radiographs show Eichenholtz stage 1 neuroarthropathy, with the arch actively collapsing.
        - An acute neuropathic breakdown of the Lisfranc joints is in progress in one foot.
    near_misses:
      - The foot care class covers Charcot foot among other things.
      - "{He} met someone whose arch had collapsed from diabetes."
      - A sudden change in foot shape would be a reason to call.
