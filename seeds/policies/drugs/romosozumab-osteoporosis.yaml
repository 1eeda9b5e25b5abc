id: RX-ROMOSOZUMAB-BONE
title: Romosozumab for postmenopausal osteoporosis
area: drugs
family: bone
background: >
  Romosozumab builds bone quickly for about a year and then stops doing so. It is reserved for women at very high risk
  of fracture, and withheld from those who have had a heart attack or stroke.
service: { code: J3111, name: Romosozumab injection, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: 1260 }
sections:
  Summary: >
    Most osteoporosis drugs slow the removal of bone. Romosozumab, an antibody to sclerostin, also stimulates new bone
    to form. A health professional gives it once a month as two injections under the skin. The building effect fades
    over the course of a year, so treatment is a single limited course and not a standing prescription. The plan
    authorizes that course in two halves, with a brief review between them. It is licensed in this country for women
    past the menopause, and this policy does not address men or bone loss in younger women.
  What the trials found: >
    Against placebo, a year of romosozumab cut new vertebral fractures by about seven tenths. In a second study, of
    women who had already broken a bone, a year of romosozumab followed by alendronate prevented more spine and hip
    fractures than alendronate throughout. Density at the spine rose by more than a tenth, which no oral drug
    approaches. The second study also recorded more heart attacks and strokes in the romosozumab group. The first did
    not, and the reason for the difference is unsettled, but the finding led to a boxed warning. The label speaks of
    events in the preceding year; the plan takes the more cautious European position.
  Who is at very high risk: >
    The absolute gain from a bone-forming drug is greatest where fracture is likeliest. Very low density is one marker.
    Repeated fragility fractures are another, since each break sharply raises the odds of the next for a few years. A
    fragility fracture is one that healthy bone would have withstood, as in a fall from standing height or a lift of the
    groceries. Bones broken in a collision or a fall from a ladder say little about the skeleton, and by long convention
    neither do fingers, toes and the face. The third marker is a high calculated probability of hip fracture in a woman
    whose balance and gait are poor.
  Bisphosphonates first: >
    Generic alendronate roughly halves the rate of vertebral fracture and suits most women. It is poorly absorbed and
    works only if taken steadily, so the reviewer reads the dispensing record. The tablet can ulcerate an esophagus that
    does not empty, and women with a stricture, achalasia or a similar disorder are not expected to take it. Everyday
    heartburn is not such a disorder.
  Minerals, jaw and follow-on care: >
    Rapid bone formation draws calcium out of the blood. Low calcium is corrected before any dose, and a lack of vitamin
    D, which makes the dip deeper, is made good as well. Osteonecrosis of the jaw is rare with this drug, yet it is
    unwise to treat a woman whose jaw has already failed to heal. Whatever is gained will be lost within a year or two
    of the last injection unless an antiresorptive drug follows. For that reason the prescriber is asked at the outset
    what will come next. Calcium and vitamin D supplements, though useful, do not hold the gain.
  Reading a density report: >
    A T-score compares a woman's bone with that of a healthy young adult, in standard deviations, so a more negative
    number is worse. The Z-score printed beside it compares her with women of her own age and answers a different
    question. Arthritis, a healed fracture or calcium in the aorta can make the spine look denser than it is, and the
    reader may leave such vertebrae out. Heel ultrasound at a health fair is a screening tool and gives no comparable
    figure.
  Submitting a request: >
    Send the densitometry report, the fracture and fall history with dates and circumstances, recent chemistry, and the
    pharmacy record. For the second half of the course, add the injection record, where the date of the very first dose
    shows how much of the year is left. One monthly dose is 210 units of J3111. The visit for injection has its own
    code, and a nurse's brief check at that visit is part of it. Finite-element analysis of CT images to estimate bone
    strength is not yet shown to change outcomes.
criteria:
  all:
    - { id: postmenopausal, fact: menopause, is: complete, text: "The member is past the menopause, natural or surgical." }
    - any:
        - { id: very_low_density, fact: t_score, at_most: [-3, -2.8], within_days: [365, 730], text: "The lowest T-score at the spine or hip is {at_most} or below, on a scan within {within_days} days." }
        - { id: repeated_fractures, fact: fragility_fractures, at_least: 2, text: "At least {at_least} fragility fractures in the past two years." }
        - all:
            - { id: hip_probability, fact: frax_hip, at_least: [4.5, 5], text: "A ten-year probability of hip fracture of {at_least}% or more by FRAX." }
            - { id: fall_risk, fact: balance_score, at_most: [8, 9], text: "A Short Physical Performance Battery score of {at_most} or less, as a sign of the risk of falling." }
    - any:
        - { id: alendronate_trial, fact: alendronate_weeks, at_least: [24, 36], step: true, text: "Alendronate at the treatment dose of 70 mg was taken for {at_least} or more consecutive weeks." }
        - { id: alendronate_barred, fact: esophagus, is: impaired, text: "A disorder that delays emptying of the esophagus makes oral bisphosphonates unsafe." }
    - { id: calcium_normal, fact: calcium, at_least: 8.5, within_days: [60, 90], text: "Albumin-corrected serum calcium of at least {at_least} mg/dL within {within_days} days." }
    - { id: vitamin_d_replete, fact: vitamin_d, at_least: [20, 30], within_days: 180, text: "25-hydroxyvitamin D of at least {at_least} ng/mL within {within_days} days." }
    - { id: follow_on_planned, fact: follow_on, is: antiresorptive, text: "The prescriber plans an antiresorptive drug after the course." }
    - { id: no_vascular_event, fact: vascular_event, is: absent, exclusion: true, text: "No myocardial infarction or stroke at any time." }
    - { id: no_jaw_necrosis, fact: jaw_necrosis, is: absent, exclusion: true, text: "No osteonecrosis of the jaw, past or present." }
renewal:
  every_days: 30
  first: months_since_first_dose
  story:
    - "{name} is partway through a course of romosozumab, and approval is sought for further doses."
    - Romosozumab injections were begun for {name} under an earlier authorization, now ending.
    - "{name} returns for a review of her bone-building injections before more are ordered."
  criteria:
    all:
      - { id: course_has_room, fact: months_since_first_dose, at_most: [6, 7], text: "The first dose was no more than {at_most} whole months before the date of service." }
      - { id: calcium_holding, fact: calcium, at_least: 8.5, within_days: 120, text: "Corrected calcium during treatment is {at_least} mg/dL or higher, within {within_days} days." }
      - { id: follow_on_confirmed, fact: follow_on, is: antiresorptive, text: "An antiresorptive drug is still intended once the course ends." }
      - { id: no_event_on_treatment, fact: vascular_event, is: absent, exclusion: true, text: "No heart attack or stroke, whether before or during the course." }
      - { id: jaw_sound, fact: jaw_necrosis, is: absent, exclusion: true, text: "No osteonecrosis of the jaw has been found." }
lines:
  - { code: "96372", name: Subcutaneous injection, unit: visit, max_units: 6, rule: covered }
  - { code: "99211", name: Brief nurse visit on the day of injection, rule: bundled, why: The nurse's check belongs to the injection service. }
  - { code: 0554T, name: Bone strength analysis from CT, rule: excluded, why: The plan considers it unproven for choosing treatment. }
patient:
  age: [52, 58]
  sex: female
  specialty: Endocrinology
  diagnoses: [{ code: M81.0, name: Osteoporosis }]
  drugs: [{ name: Calcium citrate, dose: 600 mg, frequency: once daily }]
  conditions: [hypertension, hypothyroidism, asthma, type-2-diabetes]
  weight: [46, 78]
  story:
    - "{name} attends the metabolic bone clinic for osteoporosis, and wants to do all she can to protect her hips."
    - Osteoporosis was diagnosed in {name} earlier in life than is usual, and she was referred for specialist treatment.
    - "{name} is here about osteoporosis and an injectable drug to rebuild bone."
notes:
  history:
    - She has [yogurt|fortified soy milk] most days and cheese a few times a week.
    - There is no history of kidney stones.
    - Screening for celiac disease was negative when she was first seen here.
    - She has never taken an anticonvulsant or an aromatase inhibitor.
    - As a teenager she avoided dairy foods.
    - She drinks [one cup|two cups] of coffee a day and little cola.
    - No skeletal radiation, and no Paget disease in the family.
    - She has had no stomach or weight-loss surgery.
    - Her work is mostly [at a desk|indoors], with little time in the sun.
    - Needles do not bother her.
    - She has been reading about [weighted vests|vibration plates] and brought a printout.
    - An earlier search for myeloma and cortisol excess turned up nothing.
    - "She has had no chronic diarrhea."
    - "She likes to walk [with a friend|at the mall] on weekends."
  exam:
    - "The parotid and neck nodes are not enlarged."
    - The sclerae have no blue tint.
    - No purple striae, easy bruising or rounding of the face.
    - Neck is without goiter or nodules.
    - Finger and elbow joints are not hypermobile.
    - Skin of the abdomen and thighs is healthy and suitable for injection.
    - Leg lengths are equal.
    - There is no bowing of the long bones.
    - Breath sounds are [clear|normal] to the bases.
    - Neither thigh is tender along the shaft.
  plan:
    - "We practiced hinging at the hips to lift."
    - Aim for about 1,200 mg of calcium a day, counting food first.
    - Resistance exercise [twice|three times] a week, avoiding deep forward bends.
    - Chest pain or sudden one-sided weakness is a reason to call 911.
    - She should tell her dentist which bone drugs she receives.
    - New aching in the thigh or groin is to be reported.
    - Future scans should be done on the same machine.
    - Protein at each meal was encouraged.
    - Night lights and the removal of loose rugs were suggested, as for all our patients.
    - Bone clinic again in [five|six] months.
  messages:
    - She asked why each dose is two shots. Nurse explained that the full amount is divided between two syringes.
    - Patient wondered about strontium sold online. Advised against it, as it distorts density readings.
    - Call to ask if a mammogram can be on the same day as a bone clinic visit. There is no conflict.
    - She would like [morning|late afternoon] slots where possible. Preference entered in the scheduling system.
context:
  Bone densitometry:
    - Lumbar spine and left proximal femur were scanned by dual-energy absorptiometry.
    - The daily phantom check was within tolerance.
    - Young adult white women form the reference population for T-scores.
  Mineral chemistry:
    - Drawn in the morning after an overnight fast.
    - Magnesium is within the reference interval.
    - Creatinine is normal for age and sex.
  Physical performance battery:
    - Each of the three tasks is graded from 0, unable, to 4, best.
    - She wore her usual flat shoes.
    - Testing takes place in the clinic corridor with a staff member alongside.
facts:
  menopause:
    type: choice
    label: Menopausal status
    kind: visit
    document: Bone clinic note
    topics: [menopause, periods, ovaries]
    says:
      complete:
        - Her periods ended on their own at 44 and never returned.
        - Both ovaries were removed with the uterus when she was 39.
        - She has not bled in more than six years, takes no hormones, and has an FSH of 82.
      not_yet:
        - She still menstruates, though the cycles have become irregular.
        - Natural periods continue to come every five or six weeks.
        - Despite hot flashes, she has had a spontaneous period in each of the last three months.
    missing:
      - The uterus was removed and the ovaries left; their function has not been tested.
      - A hormonal IUD has suppressed bleeding for years, so her menopausal status is unknown.
    near_misses:
      - Her mother went through the menopause at 41.
      - We discussed how falling estrogen speeds the loss of bone.
      - Her older sister takes hormone therapy for the change of life.
  t_score:
    type: number
    label: Lowest T-score at the spine or hip
    range: [-3.9, -2.5]
    step: 0.1
    kind: imaging
    document: Bone densitometry
    topics: [t-score, dxa, bone density]
    says:
      - L1 to L4 gives the lowest T-score of the study, {value}.
      - The femoral neck, at T {value}, is worse than the total hip or the spine.
      - Of the sites measured, the total hip is weakest, with a T-score of {value}.
    missing:
      - A positioning fault invalidated both regions, and no T-scores are issued.
      - Retained barium and hip motion prevented analysis.
  fragility_fractures:
    type: number
    label: Fragility fractures in the past two years
    range: [0, 3]
    kind: visit
    document: Bone clinic note
    topics: [fracture, broken bone]
    from:
      kind: episodes
      over_days: 730
      rule: A fracture counts if it followed a fall from standing height or a lesser force, and was not of a finger, a toe or the face.
      counts:
        - On {date} she tripped on level carpet and broke her distal radius.
        - Lifting a laundry basket on {date} caused an acute vertebral compression fracture, seen on MRI.
        - She fractured the neck of the humerus on {date} by slipping on the kitchen floor.
        - A topple from standing on {date} cracked a pubic ramus.
      other:
        - On {date} she broke a little toe against the bed frame.
        - Her collarbone was fractured in a highway collision on {date}.
        - She hurt her wrist on {date}; films and a later MRI showed only a sprain.
        - A car door broke her ring finger on {date}.
    says:
      - "Low-trauma fractures over the last two years: {value}."
      - Her two-year count of osteoporotic fractures is {value}.
      - Leaving aside digits and major trauma, breaks in the past 24 months total {value}.
    missing:
      - The fracture history was put off until her orthopedic records come.
      - She is vague about past injuries, and we could not tell what broke or when.
  frax_hip:
    type: number
    label: Ten-year probability of hip fracture
    unit: "%"
    range: [1.8, 8.5]
    step: 0.1
    kind: visit
    document: Bone clinic note
    topics: [frax, fracture probability]
    says:
      - FRAX puts her chance of a broken hip in the next decade at {value}%.
      - With her risk factors entered, the ten-year hip figure from FRAX is {value}%.
      - "FRAX, hip fracture over ten years: {value}%."
    missing:
      - FRAX was not run, since her parents' history is unknown.
      - The risk calculator was unavailable during the visit.
  balance_score:
    type: number
    label: Short Physical Performance Battery
    unit: points
    range: [5, 12]
    kind: test
    document: Physical performance battery
    topics: [sppb, balance, falls]
    from: { kind: score, items: [{ label: Standing balance, range: [0, 4] }, { label: Four-meter walk, range: [0, 4] }, { label: Five chair rises, range: [0, 4] }] }
    says:
      - She earns {value} of 12 on the SPPB.
      - Balance, walk and chair rises total {value} points.
      - The performance battery result is {value}.
    missing:
      - The corridor was in use, so the battery was left unfinished.
      - She asked to do the timed tasks another day.
  alendronate_weeks:
    type: number
    label: Consecutive weeks of alendronate 70 mg
    unit: weeks
    range: [8, 52]
    step: 4
    kind: visit
    document: Bone clinic note
    topics: [alendronate, bisphosphonate]
    absent_when: { esophagus: impaired }
    from: { kind: fills, measure: weeks, drug: Alendronate, dose: 70 mg weekly, low_dose: 35 mg weekly, days_supply: 28, gap_days: 28 }
    says:
      - She took the 70 mg alendronate tablet for {value} weeks on end.
      - Weekly treatment-dose alendronate continued {value} weeks.
      - Her best run of alendronate 70 mg was {value} weeks.
    missing:
      - Her gynecologist may have prescribed a weekly bone pill; we have no particulars.
      - Start and stop dates for alendronate are not in anything we hold.
  esophagus:
    type: choice
    label: Emptying of the esophagus
    kind: visit
    document: Bone clinic note
    topics: [esophagus, swallowing, achalasia, stricture]
    says:
      impaired:
        - Manometry established achalasia, and food still hangs up behind the breastbone.
        - She needs repeated dilation for a peptic stricture, at which a barium tablet lodges.
        - Her barium swallow showed no peristalsis, with contrast pooling for many minutes.
      normal:
        - She has occasional heartburn, but swallows freely and had a normal endoscopy.
        - A barium tablet passed straight to the stomach on a normal swallow study.
        - Pills and solids go down without any sticking, and she has no disease of the gullet.
    missing:
      - Swallowing was not asked about.
      - An endoscopy was done out of state, and we are waiting to learn what it showed.
    near_misses:
      - Her father needed his esophagus stretched several times.
      - She has heard that bone pills can burn the esophagus.
      - A coworker's operation for achalasia came up in conversation.
  calcium:
    type: number
    label: Albumin-corrected serum calcium
    unit: mg/dL
    range: [7.9, 10.1]
    step: 0.1
    kind: lab
    document: Mineral chemistry
    topics: [calcium, hypocalcemia]
    says:
      - Calcium, corrected for albumin, {value} mg/dL.
      - After adjustment for albumin the calcium is {value} mg/dL.
      - "Adjusted Ca: {value} mg/dL."
    missing:
      - EDTA contamination voided the calcium.
      - Calcium was omitted from this panel.
  vitamin_d:
    type: number
    label: 25-hydroxyvitamin D
    unit: ng/mL
    range: [11, 58]
    kind: lab
    document: Mineral chemistry
    topics: [vitamin d, 25-oh]
    says:
      - Total 25-OH vitamin D {value} ng/mL.
      - Calcidiol measures {value} ng/mL.
      - Vitamin D stores (25-hydroxy) are {value} ng/mL by mass spectrometry.
    missing:
      - The 1,25-dihydroxy form was ordered by mistake; 25-hydroxy was not measured.
      - The vitamin D send-out has not come back.
  follow_on:
    type: choice
    label: Treatment planned after the course
    kind: visit
    document: Bone clinic note
    topics: [follow-on, sequence, after the course]
    says:
      antiresorptive:
        - A zoledronic acid infusion will follow a month after the last injection.
        - When the year is up she moves to denosumab.
        - She has agreed to lock in the gain with intravenous ibandronate afterward.
      none:
        - After the final injection she will take calcium and vitamin D and nothing else.
        - We have agreed that all bone drugs end when this course does.
        - Once the year is over, the plan is exercise and observation without medication.
    missing:
      - What comes after the course is left for a later talk.
      - She wants time to think before we settle on any subsequent treatment.
    near_misses:
      - Her sister gets zoledronic acid once a year.
      - The clinic's booklet has a chapter on denosumab.
      - She asked what the word antiresorptive means.
  vascular_event:
    type: choice
    label: Heart attack or stroke
    kind: visit
    document: Bone clinic note
    topics: [heart attack, stroke, cardiovascular]
    says:
      absent:
        - An emergency visit for chest pain ended with normal troponins; she has had no infarct of heart or brain.
        - Her one episode of facial droop was Bell palsy, with a clean MRI, and her cardiac history is blank.
        - She has never had a coronary or cerebrovascular event.
      present:
        - She received a stent to the right coronary artery during an inferior STEMI.
        - She was admitted at one time with slurred speech, and MRI showed an acute lacunar infarct.
        - Her history includes an NSTEMI caused by coronary dissection.
    near_misses:
      - Her [brother|father] had a heart attack at 56.
      - The boxed warning on stroke and myocardial infarction was read through with her.
      - Her husband is recovering from a stroke.
  jaw_necrosis:
    type: choice
    label: Osteonecrosis of the jaw
    kind: visit
    document: Bone clinic note
    topics: [jaw, dental, osteonecrosis]
    says:
      absent:
        - A molar socket healed promptly after extraction, and her jaw has never given trouble.
        - Her dentist reports intact gums and healthy bone, now and in the past.
        - Clicking at the jaw hinge is from night grinding; no bone has ever been exposed.
      present:
        - An oral surgeon removed dead mandibular bone that had lain exposed for four months.
        - Bare, necrotic bone has shown through the lower gum for over ten weeks.
        - She was treated for stage 2 ONJ after an extraction.
    near_misses:
      - A friend developed jaw necrosis during cancer treatment, which frightens her.
      - I put the risk of osteonecrosis at well under one in a thousand.
      - Her dental office sent a standard form asking which bone drugs are prescribed.
  months_since_first_dose:
    type: number
    label: Months since the first romosozumab dose
    unit: months
    range: [5, 11]
    kind: visit
    document: Bone clinic note
    topics: [first dose, start date, length of course]
    from:
      kind: since
      unit: months
      says:
        - Her first pair of romosozumab injections was given on {date}.
        - The sclerostin antibody course opened with a dose on {date}.
        - Romosozumab dose number one went in on {date}.
      other:
        - She had a dental cleaning on {date}.
        - She attended the clinic's bone health class on {date}.
    says:
      - By the requested date, {value} full months will have passed since dose one.
      - The course will be {value} whole months old on the date of service.
      - Romosozumab began {value} completed months ahead of the planned date.
    missing:
      - The course was begun at another practice, on a date that we have not been told.
      - She cannot remember in which month the injections started.
