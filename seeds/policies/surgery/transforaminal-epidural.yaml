id: SUR-EPIDURAL-TRANSFORAMINAL
title: Lumbar transforaminal epidural steroid injection
area: surgery
family: lumbar-spine
background: >
  Steroid placed beside an inflamed root eases sciatica for weeks to months while the disc settles. The effect is
  temporary and the drug is not harmless, so each repeat has to be earned by the last.
service: { code: "64483", name: Lumbar transforaminal epidural injection at one level, type: surgical, sites: [office, ambulatory_surgical_center, outpatient_hospital], unit: injection, max_units: [1, 2] }
sides: [left, right]
site_review: true
sections:
  Technique: >
    With the member prone, a thin needle is steered under fluoroscopy into the opening through which a lumbar root
    leaves the spine. Contrast confirms that the tip is in the epidural space and not in a vessel. A small volume of
    corticosteroid and local anesthetic follows. Compared with the interlaminar route, this puts the drug nearer the
    front of the root, where a disc presses. The whole visit takes under an hour. Injections in the neck and chest carry
    other risks and are not covered by this page.
  What it can and cannot do: >
    Pooled trials show a modest reduction in leg pain and disability in the first three months, and little difference
    at a year. Some people are carried through the worst of an episode and avoid an operation. The evidence is best for
    a herniated disc that touches the root on the painful side. For backache without leg pain there is no reliable
    benefit. Corticosteroids are not labeled for epidural use, and rare infarcts of the spinal cord have followed
    particulate preparations, which is why many operators choose dexamethasone.
  The first injection: >
    Most sciatica improves by itself, and an injection in the first days would often be wasted. The plan looks for pain
    that has persisted and is at least moderate, a sign on examination, an image that explains it, and an attempt at
    simpler treatment. An oral anti-inflammatory drug is part of that attempt unless the kidneys cannot bear it. Side
    matters throughout. A disc that bulges toward the comfortable leg does not account for the painful one.
  Repeating it: >
    The old habit of booking a series of three has no basis. A second injection is sensible when the first gave
    substantial relief that later wore off, and pointless when it gave none. Relief is judged from ratings taken at the
    time, since memory of pain is poor. The member should be using the respite to exercise. Steroid from every source
    adds up, suppressing the adrenal glands and thinning bone, so spinal injections of any kind given by any clinic
    count toward the yearly limit.
  Precautions: >
    Bleeding in the spinal canal is rare but can paralyze, and a clotting test is asked for. A needle must not pass
    through infected skin. Loss of bladder control with numbness of the perineum needs a surgeon that day, and an
    injection would only hide it. People with diabetes should expect higher readings for several days. Deep sedation
    removes the member's ability to report that the needle has touched a nerve, and professional societies advise against
    its routine use.
  How to bill and what to attach: >
    The injection code includes the fluoroscopy and the contrast study, so an epidurogram is not reported with it. The
    drug is billed by the milligram. A first request should carry the MRI report, the examination, a pain diary and
    treatment dates. A repeat request should carry the dated list of earlier injections, with ratings from before and
    after the last. Procedure notes ought to name the side and the root. A request for both sides is treated as two
    requests, each with its own findings.
criteria:
  all:
    - { id: persisted, fact: sciatica_weeks, at_least: [12, 13], text: "The episode began at least {at_least} weeks before the injection." }
    - { id: moderate_pain, fact: diary_total, at_least: [28, 35], within_days: 60, text: "Seven daily pain ratings total {at_least} or more, in a diary from within {within_days} days." }
    - any:
        - { id: tension_sign, fact: leg_raise, is: positive, within_days: 90, text: "A positive root tension sign on the side to be injected, within {within_days} days." }
        - { id: sensory_loss, fact: dermatome, is: reduced, within_days: 90, text: "Dermatomal sensory loss on that side, within {within_days} days." }
    - { id: image_agrees, fact: root_contact, is: displaced, text: "MRI shows a disc impinging on a root on that side." }
    - all:
        - { id: active_care, fact: therapy_weeks, at_least: [4, 6], step: true, text: "At least {at_least} continuous weeks of therapy for the back." }
        - any:
            - { id: oral_drug, fact: diclofenac_weeks, at_least: [3, 4], step: true, text: "At least {at_least} continuous weeks of an oral anti-inflammatory drug." }
            - { id: kidneys_forbid, fact: kidney_disease, is: present, text: "Such drugs are contraindicated by the member's chronic kidney disease." }
    - { id: clots_normally, fact: inr, at_most: [1.2, 1.4], text: "An INR of {at_most} or less." }
    - { id: no_cauda_equina, fact: cauda_equina, is: absent, exclusion: true, text: "No cauda equina syndrome." }
    - { id: no_skin_infection, fact: back_skin, is: absent, exclusion: true, text: "No infection of the skin of the lower back." }
renewal:
  logged: injections
  story:
    - "{name} has had an epidural for the {side} leg before, and is asking for another."
    - A repeat of the {side} transforaminal injection is proposed for {name}.
    - "{name} is back to discuss a further steroid injection on the {side}."
  criteria:
    all:
      - { id: last_one_worked, fact: relief, at_least: [50, 60], text: "The last injection reduced leg pain by at least {at_least}%." }
      - { id: under_yearly_limit, fact: injections, at_most: [2, 3], text: "No more than {at_most} spinal steroid injections in the past year." }
      - { id: pain_returned, fact: diary_total, at_least: 28, within_days: 60, text: "Pain has returned, with seven daily ratings totaling {at_least} or more within {within_days} days." }
      - { id: keeps_exercising, fact: home_exercise, is: doing, text: "The member follows a home exercise program." }
      - { id: no_cauda_equina_since, fact: cauda_equina, is: absent, exclusion: true, text: "No cauda equina syndrome has appeared." }
lines:
  - { code: J1100, name: Dexamethasone, unit: milligram, max_units: [10, 20], rule: covered }
  - { code: "77003", name: Fluoroscopic guidance for a spinal needle, rule: bundled, why: The injection code includes imaging. }
  - { code: "01938", name: Anesthesia care for a lumbar injection, rule: excluded, why: The injection is done awake under local anesthetic. }
patient:
  age: [32, 68]
  specialty: Pain Medicine
  conditions: [hypertension, hypothyroidism, asthma, bipolar-disorder]
  diagnoses: [{ code: M54.16, name: Lumbar radiculopathy }]
  drugs: [{ name: Methocarbamol, dose: 750 mg, frequency: at bedtime as needed }]
  story:
    - "{name} has pain running from the buttock down the {side} leg."
    - Sciatica, chiefly on the {side}, is the reason for {name}'s referral.
    - "{name} hopes that an injection will quiet the {side} leg and keep {him} away from a surgeon."
notes:
  history:
    - "{He} likens the pain to [a hot wire|a toothache in the leg]."
    - Sitting in the car is worse than walking.
    - "{He} eats some meals standing at the counter."
    - A sneeze can send a jolt downward.
    - Lying on the floor with the calves on a chair is {his} refuge.
    - The spine has never been operated on.
    - "{He} has had iodinated contrast for a scan without trouble."
    - Weight has been steady, and there are no night sweats.
    - "{He} prefers to stay away from opioids."
    - A borrowed TENS unit was a distraction at best.
    - "{He} is still working, with frequent changes of position."
    - Mornings are worse than afternoons.
    - "{He} has moved {his} wallet out of the back pocket."
    - The other leg twinges now and then.
  exam:
    - "{He} sits tilted, with weight on one buttock."
    - Forward bending stops with the fingertips at the knees.
    - "{He} can rise on the toes ten times."
    - The sacroiliac joints are not tender.
    - Foot pulses are full.
    - The hips move painlessly in rotation.
    - Calves are of equal size and not swollen.
    - There is some guarding of the lumbar muscles.
    - No step is felt between the spinous processes.
    - "{He} gets onto the table slowly but unaided."
  plan:
    - The steroid takes [two to five|several] days to act.
    - The leg may be numb or wobbly for a few hours, so {he} needs a ride.
    - Flushing and a poor night's sleep are common afterward.
    - Headache, bleeding, infection and nerve injury were reviewed.
    - Staying active is better than bed rest.
    - Most herniations shrink with time.
    - A lumbar roll in the car may help.
    - No baths or pools for two days after a needle.
    - A surgical opinion is available whenever {he} wants it.
    - "{He} may eat lightly before coming."
  messages:
    - "{name} asked if this is the same as an epidural in labor. Explained the difference."
    - Caller asked about working the next day. Most people do.
    - "{name} wondered whether a vaccine should be spaced from the injection. We suggest two weeks either way."
    - Directions to the procedure suite were sent. It is on the second floor.
context:
  Seven-day leg pain diary:
    - The worst leg pain of each day is rated from 0 to 10.
    - Entries were made at bedtime.
    - The diary was returned to the nurse.
  MRI lumbar spine without contrast:
    - Vertebral heights are maintained.
    - The lower two discs are desiccated.
    - The visualized aorta is of normal caliber.
  Injection outcome ratings:
    - Ratings concern the treated leg and the most recent injection.
    - A hundred-point line was used.
    - The nurse recorded each rating when it was given.
facts:
  sciatica_weeks:
    type: number
    label: Time since the episode began
    unit: weeks
    range: [11, 30]
    kind: visit
    document: Pain clinic consultation
    topics: [onset, duration]
    from:
      kind: since
      unit: weeks
      onset: true
      says:
        - The sciatica struck on {date}, while {he} was moving a couch.
        - This episode opened on {date} with a pop on lifting a cooler.
        - "{He} was free of leg pain until shoveling gravel on {date}."
      other:
        - It flared during a movie on {date}.
        - On {date} {he} was given a different chair at work.
        - "{He} had a massage on {date}."
    says:
      - The sciatica will have lasted {value} weeks by the injection.
      - This episode is {value} weeks along.
      - Leg pain dates back {value} weeks from the planned day.
    missing:
      - "{He} cannot separate this bout from the aches before it, or date it."
      - The intake has no date of onset for the leg pain.
  diary_total:
    type: number
    label: Total of seven daily pain ratings
    unit: points
    range: [16, 58]
    kind: form
    document: Seven-day leg pain diary
    topics: [pain diary, pain score]
    from:
      kind: score
      items:
        - { label: Monday, range: [1, 9] }
        - { label: Tuesday, range: [1, 9] }
        - { label: Wednesday, range: [1, 9] }
        - { label: Thursday, range: [1, 9] }
        - { label: Friday, range: [1, 9] }
        - { label: Saturday, range: [1, 9] }
        - { label: Sunday, range: [1, 9] }
    says:
      - The week's leg pain ratings add to {value}.
      - Diary total for seven days, {value} of 70.
      - Summed over the week, {his} ratings make {value}.
    missing:
      - The diary was left on the kitchen table.
      - "{He} forgot to keep the pain diary."
  leg_raise:
    type: choice
    label: Root tension sign on the side to be injected
    kind: visit
    document: Pain clinic consultation
    topics: [straight leg raise, slump, tension sign]
    says:
      positive:
        - Lifting the straight {side} leg to 40 degrees shoots pain to the foot.
        - Slumping with the {side} knee extended reproduces the sciatica, which eases as the head comes up.
        - Lasegue's maneuver on the {side} brings on pain below the knee at 35 degrees.
      negative:
        - Lifting the straight {side} leg to 80 degrees only pulls at the hamstring.
        - Slumping with the {side} knee extended provokes nothing, nor does a supine leg raise.
        - Lasegue's maneuver on the {side} causes mild backache and no leg pain.
    missing:
      - Nerve tension was not tested on the {side}.
      - "{He} would not lie down for the {side} leg to be raised."
    near_misses:
      - "{He} says that stress and tension make everything worse."
      - Leg raises were part of {his} gym routine years ago.
      - Told {him} why examiners lift the leg.
  dermatome:
    type: choice
    label: Sensation on the side to be injected
    kind: visit
    document: Pain clinic consultation
    topics: [numbness, sensation, dermatome]
    says:
      reduced:
        - A pin feels blunt down the {side} outer shin and onto the great toe.
        - Touch is dulled in an L5 strip on the {side}.
        - The top of the {side} foot and the first web space are hypesthetic, in a root distribution.
      normal:
        - A pin feels sharp everywhere on the {side} leg and foot.
        - Touch is intact from L2 to S1 on the {side}.
        - I can map no area of altered feeling in the {side} lower limb.
    missing:
      - Sensory testing of the {side} leg was omitted.
      - "{His} answers to the pin on the {side} were too inconsistent to use."
    near_misses:
      - "{His} feet feel cold in winter."
      - The chart of dermatomes on the wall interested {him}.
      - "{His} mother has numb toes from neuropathy."
  root_contact:
    type: choice
    label: MRI finding on the side to be injected
    kind: imaging
    document: MRI lumbar spine without contrast
    topics: [herniation, root, mri]
    says:
      displaced:
        - An L4-5 extrusion pushes the {side} L5 root backward.
        - The {side} L5 nerve is swollen and pinned by herniated disc.
        - Protruding disc fills the {side} L5-S1 foramen and deforms its root.
      untouched:
        - No disc reaches any {side} root.
        - On the {side}, every lumbar nerve runs its course without contact.
        - Shallow bulging leaves all {side} recesses and foramina open.
    missing:
      - The {side} parasagittal images were not acquired, and those roots are not assessed.
      - Artifact obscures the lower roots on the {side}.
    near_misses:
      - Many people without pain have disc bulges, I told {him}.
      - "{His} [brother|father] had a disc removed."
      - The referral gives suspected herniation as the reason for imaging.
  therapy_weeks:
    type: number
    label: Longest continuous course of therapy for the back
    unit: weeks
    range: [2, 6]
    kind: therapy
    document: Mechanical therapy diary
    topics: [physical therapy, mckenzie]
    from:
      kind: sessions
      measure: weeks
      name: Back therapy
      code: "97110"
      every_days: 4
      gap_days: 10
      activities:
        - Prone press-ups in sets of ten.
        - Side glides against the wall.
        - Sciatic nerve sliders.
        - Bird dog and curl-up.
        - Lifting practice with a crate.
        - Pelvic traction for twelve minutes.
    says:
      - The therapist worked on the sciatica for {value} weeks straight.
      - Back therapy held together for {value} weeks.
      - "{He} did {value} continuous weeks of directional exercise in clinic."
    missing:
      - No dates came with the back therapist's letter.
      - How many weeks of back therapy {he} had is unclear to {him} and to us.
  diclofenac_weeks:
    type: number
    label: Longest continuous course of an oral anti-inflammatory drug
    unit: weeks
    range: [1, 6]
    kind: visit
    document: Primary care back visit
    topics: [diclofenac, nsaid]
    absent_when: { kidney_disease: present }
    from: { kind: fills, measure: weeks, drug: Diclofenac tablets, dose: 75 mg twice daily, days_supply: 7, gap_days: 7 }
    says:
      - Weeks of uninterrupted oral diclofenac, {value}.
      - "{He} completed a {value}-week run of diclofenac by mouth."
      - The longest stretch on diclofenac tablets was a {value}-week one.
    missing:
      - "{He} took something from the drugstore, off and on, and kept no track."
      - Use of anti-inflammatory tablets is not recorded.
  kidney_disease:
    type: choice
    label: Chronic kidney disease
    kind: visit
    document: Primary care back visit
    topics: [kidney, egfr, contraindication]
    says:
      present:
        - "{His} eGFR has sat near 28 for two years, and nephrology bans all NSAIDs."
        - IgA nephropathy has left {him} with stage 4 function.
        - "{He} has polycystic kidneys with a filtration rate persistently under 30."
      absent:
        - "{His} eGFR is above 80 and the urine is free of protein."
        - Creatinine rose once with a stomach bug and has been normal ever since; the kidneys are healthy.
        - Renal function has been normal on every test.
    missing:
      - I have no creatinine for {him}.
      - Renal history was not reviewed.
    near_misses:
      - "{His} father is on dialysis."
      - "{He} first thought that the back pain was a kidney stone."
      - Pain relievers can be hard on the kidneys, {he} has read.
  inr:
    type: number
    label: INR
    range: [0.9, 1.7]
    step: 0.1
    kind: lab
    document: Coagulation screen
    topics: [inr, clotting, prothrombin]
    says:
      - Prothrombin time expressed as INR, {value}.
      - The normalized ratio is {value}.
      - PT/INR result, INR {value}.
    missing:
      - The blue-top tube was underfilled and rejected.
      - No prothrombin time was run.
  cauda_equina:
    type: choice
    label: Cauda equina syndrome
    kind: visit
    document: Pain clinic consultation
    topics: [cauda equina, saddle, retention]
    says:
      absent:
        - "{He} voids normally and feels toilet paper as usual."
        - Straining hurts the leg, but sphincter control and perineal feeling are intact.
        - There is no retention, incontinence or saddle numbness.
      present:
        - "{He} has lost feeling between the legs and dribbles from a bladder holding 700 mL."
        - Anal tone is lax and the perineum anesthetic, with new urinary retention.
        - "{He} can no longer sense a full bladder or wiping, and has begun to soil."
    near_misses:
      - Gave {him} the warning card about numbness in the saddle area.
      - "{He} gets up once a night to urinate, as always."
      - An online forum has frightened {him} about cauda equina.
  back_skin:
    type: choice
    label: Infection of the skin of the lower back
    kind: visit
    document: Primary care back visit
    topics: [skin infection, abscess, shingles]
    says:
      absent:
        - The lumbar skin is clear.
        - A heating pad has left faint mottling on the back, with no break or infection.
        - An old tattoo over the sacrum is well healed, and the skin around it is healthy.
      present:
        - A fluctuant, draining carbuncle sits beside the L4 spinous process.
        - Honey-crusted impetigo is spreading across the belt line at the back.
        - A lumbar sebaceous cyst is red, hot and discharging pus.
    near_misses:
      - "{He} has had the shingles vaccine on {his} list for some time."
      - The back is scrubbed with chlorhexidine before any needle.
      - A gym partner had a staph boil.
  relief:
    type: number
    label: Relief from the last injection
    unit: "%"
    range: [15, 90]
    kind: test
    document: Injection outcome ratings
    topics: [relief, response, last injection]
    from: { kind: change, label: Leg pain before and after the last injection, unit: points, baseline: [60, 92], step: 1, direction: fall }
    says:
      - The previous epidural lowered leg pain by {value}%.
      - At its best the last injection gave {value}% relief.
      - "{He} gained {value}% from the most recent block."
    missing:
      - The follow-up call after the last injection went unanswered.
      - No ratings were kept around the previous epidural.
  injections:
    type: number
    label: Spinal steroid injections in the past year
    unit: injections
    range: [1, 5]
    kind: visit
    document: Pain clinic procedure history
    topics: [previous injections, number of injections]
    from:
      kind: episodes
      over_days: 365
      rule: An injection counts if corticosteroid was placed in the epidural space or a spinal joint, at any clinic.
      counts:
        - A transforaminal dexamethasone injection was performed on {date}.
        - On {date} {he} received epidural steroid through the L5 foramen.
        - Another practice gave {him} a lumbar epidural steroid on {date}.
        - "{He} underwent a fluoroscopic epidural with betamethasone on {date}."
      other:
        - An epidural booked for {date} was called off because the machine was down.
        - On {date} a knot in the buttock muscle was injected with plain lidocaine.
        - "{He} had a ketorolac shot in the arm on {date}."
        - Dry needling of the lumbar muscles was tried on {date}.
    says:
      - The twelve-month tally of spinal steroid shots is {value}.
      - Steroid procedures on the spine in the past year, {value}.
      - Counting all clinics, {his} epidurals this past year number {value}.
    missing:
      - "{He} was also injected at a clinic whose records we lack, how often {he} cannot say."
      - The list of earlier injections is not available.
  home_exercise:
    type: choice
    label: Home exercise
    kind: visit
    document: Pain clinic procedure history
    topics: [home exercise, active program]
    says:
      doing:
        - The mat comes out each morning for the routine that the therapist set.
        - "{He} runs through the prescribed press-ups and core work five days a week."
        - "{He} showed me the back exercises from memory and does them nightly."
      lapsed:
        - The exercise sheet is lost, and {he} has done none of it for months.
        - "{He} relies on the shots and has dropped the home routine altogether."
        - "{He} means to start the prescribed exercises but has not."
    missing:
      - We did not talk about what {he} does at home for the back.
      - The self-care section is empty.
    near_misses:
      - A yoga mat was a birthday present.
      - Our website has videos of back exercises.
      - "{His} sister keeps her own back in order with Pilates."
