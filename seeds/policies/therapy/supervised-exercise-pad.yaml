id: THR-PAD-EXERCISE
title: Supervised exercise for peripheral artery disease
area: therapy
family: claudication
background: >
  Walking to the point of leg pain, resting and walking again lengthens the distance that a person with claudication can
  cover, about as much as a stent does. It is for legs that are short of blood on effort, and unsafe for those in danger at rest.
service: { code: "93668", name: Supervised exercise session for peripheral artery disease, type: rehab_therapy, sites: [office, outpatient_hospital], unit: session, max_units: [24, 36] }
benefit: rehabilitation
sides: [left, right]
sections:
  The program: >
    Participants walk on a treadmill until the leg hurts moderately, sit until it eases, and start again, for up to an hour.
    Staff trained in exercise and in life support raise the speed or slope as tolerance grows. Sessions are usually held
    three times a week for about three months. The blocked artery does not reopen. Rather, the muscle learns to extract
    more from the blood that it gets, small vessels work better, and the stride becomes more economical. Cardiac
    rehabilitation is a different program with different entry rules.
  Results: >
    Dozens of randomized trials agree that supervised walking increases both pain-free and maximal distance. Simple advice
    to go home and walk achieves very little, chiefly because few people will push into pain unaccompanied. In disease of the
    iliac arteries, exercise matched stenting on the treadmill at eighteen months. Gains persist in those who go on walking.
    The program has not been shown to prevent amputation, heart attack or stroke, and it does not replace the treatment that
    does.
  Making sure that it is claudication: >
    Arterial claudication is a cramp or fatigue in a muscle, brought on by a fairly constant amount of walking and gone
    within minutes of standing still. Narrowing of the spinal canal mimics it, but comes on with standing too and is relieved
    by sitting or stooping. Arthritic pain sits in a joint and is worst on starting out. The request names the leg that
    limits the member, and the symptom and the circulation tests must belong to that leg.
  Objective tests: >
    The ankle-brachial index compares systolic pressure at the ankle with that in the arm. It can read falsely high when the
    arteries are stiff with calcium, as they often are in diabetes and kidney disease. Toe pressures are little affected by
    this, and a duplex scan can show the narrowing directly, so either may stand in. A questionnaire and a corridor walk
    show how far the disease restricts the member, and give a baseline against which to judge the program.
  Treating the whole patient: >
    People with diseased leg arteries are far more likely to die of their hearts than to lose a limb. A statin lowers that
    risk, and the plan looks at refills to see that it is being taken, making allowance for those whom the drug has seriously
    injured. The ordering clinician is also expected to have sat down with the member to go over risk factors. A mailed
    pamphlet does not serve the same end.
  Who should not walk: >
    Pain in the forefoot at night, an ischemic ulcer or gangrene in either leg means that tissue is threatened. Such a person
    needs a vascular specialist urgently, and treadmill work can enlarge the wound. Chest pain at rest, decompensated heart
    failure and symptomatic tight aortic stenosis must likewise be dealt with first. Night cramps in the calf and stable,
    treated heart disease are common in this group and are not obstacles.
  A second course: >
    More sessions may be allowed for someone who came regularly, has measurably improved and is still restricted. Where a
    full course has brought no gain, repeating it is unlikely to, and other treatment should be discussed.
  Billing: >
    One unit is one session. Pulse and rhythm checks during exercise are part of it. A formal treadmill test of the leg
    arteries is separately payable. Health club dues are not, even when the club is recommended for keeping up the habit.
patient:
  age: [56, 82]
  specialty: Vascular Medicine
  diagnoses: [{ code: M79.606, name: Leg pain }, { code: I70.90, name: Atherosclerosis }]
  drugs: [{ name: Aspirin, dose: 81 mg, frequency: once daily }]
  conditions: [hypertension, type-2-diabetes, hypothyroidism, chronic-kidney-disease]
  story:
    - "{name} has discomfort in both legs, and says that the {side} is the one that holds {him} back."
    - "{name} is referred about {his} legs, mainly the {side}, with a walking program in mind."
    - "The {side} leg troubles {name} more than the other, and {he} hopes to avoid a procedure."
criteria:
  all:
    - { id: claudication, fact: leg_pain, is: vascular, within_days: [90, 180], text: "A visit within {within_days} days describes intermittent arterial claudication in the named leg." }
    - any:
        - { id: low_abi, fact: abi, at_most: 0.9, within_days: 365, text: "An ankle-brachial index of {at_most} or less in that leg within {within_days} days." }
        - { id: low_toe_pressure, fact: toe_pressure, at_most: [65, 70], text: "A toe pressure of {at_most} mm Hg or less on that side." }
        - { id: stenosis_seen, fact: duplex, is: significant, text: "Duplex shows an occlusion, or a stenosis of half the lumen or more, in that leg." }
    - any:
        - { id: short_walk, fact: walk_meters, at_most: [300, 350], within_days: 120, text: "A six-minute walk of {at_most} meters or less within {within_days} days." }
        - { id: restricted, fact: walking_score, at_least: [10, 12], text: "A walking difficulty total of {at_least} or more." }
    - all:
        - any:
            - { id: statin_taken, fact: statin_adherence, at_least: [70, 80], step: true, text: "Atorvastatin fills cover {at_least}% of days or more." }
            - { id: statin_barred, fact: statin_injury, is: present, text: "A statin caused the member rhabdomyolysis, immune myopathy or liver injury." }
        - { id: counseled, fact: risk_visit, is: done, text: "The ordering clinician has counseled the member in person on cardiovascular risk." }
    - { id: limb_not_threatened, fact: threatened_limb, is: absent, exclusion: true, text: "No ischemic rest pain, ischemic ulcer or gangrene in either leg." }
    - { id: heart_stable, fact: unstable_heart, is: absent, exclusion: true, text: "No unstable angina, decompensated heart failure or symptomatic severe aortic stenosis." }
renewal:
  story:
    - "{name} has reached the end of the approved walking sessions for the {side} leg, and would like more."
    - "The exercise staff have asked for a second block of sessions for {name}."
    - "{name} is reassessed after a course of treadmill training."
  criteria:
    all:
      - { id: attended, fact: sessions_attended, at_least: [16, 18], text: "The member attended at least {at_least} sessions of the first course." }
      - { id: improved, fact: walk_gain, at_least: [20, 25], text: "Peak treadmill walking time has risen by {at_least}% or more." }
      - { id: still_restricted, fact: walking_score, at_least: 8, within_days: 60, text: "The walking difficulty total is still {at_least} or more, within {within_days} days." }
      - { id: limb_still_safe, fact: threatened_limb, is: absent, exclusion: true, text: "No sign that either limb has become threatened by ischemia." }
      - { id: heart_still_stable, fact: unstable_heart, is: absent, exclusion: true, text: "No unstable angina, decompensated heart failure or severe aortic stenosis with symptoms." }
lines:
  - { code: "93924", name: Leg artery study at rest and after treadmill, unit: test, max_units: [1, 2], rule: covered }
  - { code: "93040", name: Rhythm strip during exercise, rule: bundled, why: Monitoring belongs to the session. }
  - { code: S9970, name: Health club membership, rule: excluded, why: Fitness fees are not medical care. }
notes:
  history:
    - "{He} smoked for [thirty|forty] years and has stopped."
    - "{He} has had no bypass or [stent|angioplasty] in the legs."
    - "There has been no [passing blindness|transient weakness or loss of speech]."
    - "Eating brings on no [belly pain|abdominal pain]."
    - "{He} used to [deliver mail|work on a loading dock] and thinks of {his} legs as having been strong."
    - "{He} has never used a treadmill [at home|for pleasure]."
    - "Aspirin causes [a little|no] bruising."
    - "Neither leg has had a [clot|deep vein thrombosis]."
    - "A screening ultrasound found no [aneurysm|widening of the aorta]."
    - "{He} would like to [tour a museum|go round the county fair] with friends."
    - "{He} wears [laced walking shoes|cushioned sneakers]."
    - "A podiatrist trims {his} nails [every few months|regularly]."
    - "Mornings suit {him} best for [appointments|classes]."
    - "{He} does not use a [cane|walking aid]."
  exam:
    - "Hair is [sparse|thin] below the knees."
    - "No pulsatile mass in the [abdomen|epigastrium]."
    - "Radial pulses are [full|equal]."
    - "The toenails are [thick|ridged]."
    - "A few [spider veins|small varicosities] are seen at the thighs."
    - "Ankle movement is [strong|full] against resistance."
    - "The neck is free of [bruits|a carotid bruit]."
    - "{He} rises from the chair [unaided|without using the arms]."
    - "No fullness behind [either knee|the knees]."
    - "Shoes show [even|ordinary] wear."
  plan:
    - "Look at both feet [every night|daily], with a mirror if need be."
    - "Never go [barefoot|without shoes] outdoors."
    - "Test bath water with [the elbow|a hand] first."
    - "A suddenly cold, pale leg is [an emergency|a reason to call 911]."
    - "Continue [low-dose aspirin|the aspirin]."
    - "Moisturize the heels but not [between the toes|the web spaces]."
    - "Avoid [tight garters|socks with tight bands]."
    - "A shopping mall is a good place to walk in [bad weather|winter]."
    - "Procedures were [described|outlined] as a later option."
    - "Bring water and a towel to any [exercise class|session]."
  messages:
    - "{name} asked whether a stationary bicycle would do instead. Told that walking has the better evidence."
    - "The exercise center wants to know {his} preferred days. {name} will call them."
    - "{name} asked about a foot massager seen on television. Advised against buying it."
    - "{name} asked if the gym has lockers. It does, and a padlock is needed."
context:
  Ankle and toe pressures: ["The patient lay flat for ten minutes first.", "An 8 MHz Doppler probe was used.", "The room was kept warm."]
  Arterial duplex: ["Both legs were scanned from groin to ankle.", "The angle of insonation was kept at sixty degrees or less.", "No popliteal aneurysm."]
  Corridor walk test: ["The course is a level indoor hallway.", "Standard encouragement was given each minute.", "Chairs stood at both ends."]
  Walking difficulty questionnaire: ["A higher figure means more trouble.", "The questions concern the last two weeks.", "It was read aloud on request."]
  Exercise program log: ["An exercise physiologist supervises.", "Feet are inspected on arrival.", "A physician is in the building."]
facts:
  leg_pain:
    type: choice
    label: Nature of the leg pain
    kind: visit
    document: Vascular clinic note
    topics: [claudication, leg pain, symptoms]
    says:
      vascular: ["The {side} calf cramps at the same lamp post each day, and lets go after two minutes of standing still.", "A tight ache builds in the {side} calf muscle with walking, sooner uphill, and clears on stopping without any need to sit.", "The {side} thigh and calf tire and knot after a set distance, never at rest, and recover with a short halt."]
      other: ["The {side} leg tingles and burns with mere standing, eases only on sitting or stooping, and is fine on a bicycle.", "On the {side} the pain is in the knee joint, worst with the first steps and better as {he} goes on; the muscles never cramp.", "The {side} leg has only a shooting pain from the back when {he} sits, and walking relieves it."]
    missing: ["{He} can say only that the {side} leg hurts, not where or when.", "What provokes and relieves the {side} leg was not written down."]
    near_misses: ["{His} father had to stop at every corner for calf pain.", "We explained where the word claudication comes from.", "A poster on leg cramps in the lobby caught {his} eye."]
  abi:
    type: number
    label: Ankle-brachial index
    range: [0.55, 1.25]
    step: 0.01
    kind: test
    document: Ankle and toe pressures
    topics: [abi, ankle pressure]
    says: ["The {side} ankle-to-arm ratio is {value}.", "Resting ABI, {side}: {value}.", "Dividing the higher {side} ankle pressure by the higher brachial gives {value}."]
    missing: ["{He} could not bear the cuff on the {side} ankle.", "No index was recorded for the {side} leg."]
  toe_pressure:
    type: number
    label: Great toe pressure
    unit: mm Hg
    range: [48, 110]
    kind: test
    document: Ankle and toe pressures
    topics: [toe pressure]
    says: ["Flow returned to the {side} great toe at {value} mm Hg.", "Digital systolic pressure, {side} hallux: {value} mm Hg.", "The {side} toe cuff reads {value} mm Hg."]
    missing: ["The toe cuff would not stay on the {side} foot.", "Tremor spoiled the {side} toe tracing."]
  duplex:
    type: choice
    label: Arterial narrowing on duplex
    kind: imaging
    document: Arterial duplex
    topics: [duplex, stenosis, ultrasound]
    says:
      significant: ["No flow is found in a 6 cm length of the {side} superficial femoral artery, which refills below.", "Velocity quadruples across a {side} femoral plaque, indicating over 75% narrowing.", "The {side} popliteal lumen is reduced by about two thirds."]
      minor: ["Plaque in the {side} femoral artery takes up about a third of the lumen, the worst in that leg.", "The large arteries of the {side} leg are calcified but patent, with no focal rise in velocity.", "Nowhere on the {side} does narrowing reach 30%."]
    missing: ["Calcium shadows hide the {side} femoral segment, and no grade can be given.", "The images of the {side} leg were not stored."]
    near_misses: ["The laboratory grades stenosis by velocity ratio.", "The order asks us to look for femoral occlusion.", "A sibling has had a leg artery stented."]
  walk_meters:
    type: number
    label: Six-minute walk distance
    unit: meters
    range: [180, 460]
    step: 5
    kind: test
    document: Corridor walk test
    topics: [six-minute walk, distance]
    from: { kind: ratio, times: 1, inputs: [{ name: lengths, label: Lengths completed in six minutes, unit: lengths, range: [5, 25], step: 0.1, power: 1 }, { name: course, label: One length of the course, unit: meters, range: [20, 30], step: 5, power: 1 }] }
    says: ["{He} covered {value} meters in the six minutes.", "Total distance at the whistle: {value} meters.", "The timed walk came to {value} meters."]
    missing: ["The hallway was being waxed, and the walk was put off.", "The lap counter was not started."]
  walking_score:
    type: number
    label: Walking difficulty total
    range: [3, 20]
    kind: test
    document: Walking difficulty questionnaire
    topics: [walking questionnaire, limitation]
    from: { kind: score, items: [Crossing a parking lot, Going round a supermarket, Keeping pace with others, A gentle slope, One flight of stairs, Hurrying for a crossing], answers: [No trouble, A little, Some, A lot, Cannot do it] }
    says: ["Walking difficulty: {value} of 24.", "{His} answers on walking total {value}.", "The limitation sum is {value}."]
    missing: ["{He} took the sheet to finish in the car.", "No boxes were ticked."]
  statin_adherence:
    type: number
    label: Days covered by atorvastatin fills
    unit: "%"
    range: [48, 100]
    kind: visit
    document: Risk factor review
    topics: [statin, refills, adherence]
    absent_when: { statin_injury: present }
    from: { kind: fills, measure: adherence, drug: Atorvastatin, dose: 40 mg daily, days_supply: 30, over_days: 180 }
    says: ["Atorvastatin was in hand on {value}% of days.", "Statin coverage by refill dates is {value}%.", "The pharmacy puts {his} atorvastatin possession at {value}%."]
    missing: ["{His} statin comes through a veterans' pharmacy whose records we cannot see.", "Refill dates for the statin were not obtained."]
  statin_injury:
    type: choice
    label: Serious injury from a statin
    kind: visit
    document: Risk factor review
    topics: [statin intolerance, myopathy]
    says:
      present: ["Simvastatin once put {him} in the hospital with cola-colored urine and a CK of 22,000.", "{He} had biopsy-proven necrotizing myopathy with HMG-CoA reductase antibodies while on a statin.", "{He} turned yellow on rosuvastatin, and the hepatologist blamed the drug."]
      absent: ["{He} had vague aches on one statin, with normal CK and liver tests, and they passed.", "No cholesterol drug has ever harmed {his} muscles or liver.", "{He} distrusts statins on principle, though none has caused {him} a side effect."]
    missing: ["An old chart lists statin under reactions, with no detail.", "Side effects of lipid drugs were not asked about."]
    near_misses: ["A brother-in-law had muscle breakdown on a statin.", "Dark urine with muscle pain should always be reported.", "{He} brought a newspaper piece on statins and the liver."]
  risk_visit:
    type: choice
    label: In-person counseling on risk by the ordering clinician
    kind: visit
    document: Risk factor review
    topics: [counseling, risk factors, education]
    says:
      done: ["I spent twenty minutes in the room with {him} on cholesterol, pressure, tobacco and diet.", "Sitting together, {he} and I went through each of {his} risks for heart attack and stroke.", "I myself reviewed vascular prevention with {him}, face to face, and {he} repeated the targets."]
      not_done: ["A prevention packet was mailed; I have not yet talked it over with {him}.", "The only teaching on risk so far was a phone call from our assistant.", "{He} left before our talk on prevention, which has never taken place."]
    missing: ["The education field is ticked, without saying by whom or how.", "I cannot tell from the record whether prevention was ever gone over in person."]
    near_misses: ["The hospital runs a public lecture on heart health.", "A risk calculator is linked from the portal.", "{His} neighbor's doctor gave a long talk on diet, {he} says."]
  threatened_limb:
    type: choice
    label: Threatened limb
    kind: visit
    document: Vascular clinic note
    topics: [rest pain, ulcer, gangrene]
    says:
      present: ["The tip of one second toe has turned black and dry.", "Burning in the forefoot now wakes {him} nightly until {he} hangs the foot out of bed, where it turns dusky red.", "A punched-out, bloodless sore on one toe has failed to heal for lack of circulation."]
      absent: ["The skin of both feet is whole, and they are comfortable in bed.", "An occasional night cramp in the calf stretches out; the feet have no pain, sores or dark patches.", "A nick on the ankle healed within a week, and neither foot hurts when raised."]
    near_misses: ["{His} mother lost a toe to gangrene.", "Any sore on the foot should be shown to us within days.", "{He} is frightened of amputation."]
  unstable_heart:
    type: choice
    label: Unstable heart disease
    kind: visit
    document: Risk factor review
    topics: [angina, heart failure, cardiac clearance]
    says:
      present: ["This week {he} has begun having crushing chest pain in the armchair, and cardiology is seeing {him} urgently.", "{He} is newly gasping when flat, with wet lungs and ten pounds of fluid on board.", "{He} fainted on the stairs, and an echo shows a critically narrowed aortic valve."]
      absent: ["{He} has no chest pain, breathlessness or faintness, and the heart examination is benign.", "A soft murmur was shown by echo to be mild sclerosis; there are no cardiac symptoms.", "Cardiology finds nothing active and has cleared {him} to exercise."]
    near_misses: ["{His} sister is in the hospital with heart failure.", "Staff will stop any session if chest pain occurs.", "{He} asked whether a treadmill can bring on a heart attack."]
  sessions_attended:
    type: number
    label: Exercise sessions attended
    unit: visits
    range: [10, 24]
    kind: therapy
    document: Exercise program log
    topics: [attendance, sessions]
    from: { kind: sessions, measure: visits, name: Supervised walking, code: "93668", every_days: 3, gap_days: 14, activities: [Treadmill intervals with seated rests, Warm-up on the track and then the belt, Walked to moderate discomfort each bout, Intervals followed by calf stretches, Belt work with pacing advice, Walking bouts and a foot care reminder] }
    says: ["{He} turned up for {value} sessions.", "Sessions completed in the first course: {value}.", "The register shows {him} present {value} times."]
    missing: ["The sign-in book has gone astray.", "Attendance figures were not included with the request."]
  walk_gain:
    type: number
    label: Rise in peak treadmill walking time
    unit: "%"
    range: [0, 70]
    kind: visit
    document: Vascular clinic note
    topics: [walking time, improvement]
    from: { kind: change, label: Peak treadmill walking time, unit: seconds, baseline: [180, 360], step: 1, direction: rise }
    says: ["{He} lasts {value}% longer on the belt than at entry.", "Peak walking time is up by {value}%.", "The gain in treadmill endurance is {value}%."]
    missing: ["The exit treadmill test has not been done.", "No entry time was recorded to measure against."]
