id: IMG-HIP-ARTHROGRAM
title: MR arthrogram of the hip
area: imaging
family: hip
background: >
  Contrast placed in the hip outlines tears of the labrum. Such tears are also common in hips that do not hurt, so the study
  is useful only when the joint is the likely source of pain, simple care has failed, and repair is a real option.
service: { code: "73722", name: MRI of the hip with intra-articular contrast, type: radiology, sites: [office, outpatient_hospital], unit: study, max_units: 1 }
sides: [left, right]
site_review: true
sections:
  Procedure: >
    Under fluoroscopy or ultrasound, a radiologist passes a needle into the hip and injects dilute gadolinium. The fluid
    distends the capsule and seeps into any cleft between the labrum and the rim of the socket. MRI follows straight away.
    Soreness for a day or two is usual, and infection is rare. Plain MRI, which needs no needle, is the better test for
    stress fracture, loss of blood supply to the femoral head, tumor and tendon injury; it has a separate code and is not
    restricted by this page.
  Reading the research: >
    Compared with what surgeons find at arthroscopy, the arthrogram detects most labral tears, though high-field MRI without
    contrast is catching up. The harder problem is meaning. More than half of volunteers with no symptoms have a labral
    abnormality, and the share is higher in athletes. Trials of arthroscopy against structured therapy for impingement show
    improvement with both and a modest edge for surgery. Results are poor once cartilage has worn thin. An image is therefore
    worth having late in the pathway, as a map for an operation, and can mislead if it is taken early.
  Is the joint the source: >
    Pain from inside the hip is felt mostly in the groin. Pain on the outer side more often comes from the gluteal tendons,
    and buttock pain from the spine. Three kinds of finding point inward: reproduction of the familiar pain when the hip is
    flexed, brought across and turned in; a bump at the junction of the femoral head and neck, expressed as the alpha angle;
    and marked short-term relief when anesthetic is put into the joint. None is decisive alone. Each has to concern the hip
    that is to be scanned, as findings on the two sides often differ.
  Care before imaging: >
    Many painful hips settle with time, a change in training, and work on the strength and control of the trunk and buttock
    muscles. A course that is broken by long absences does not test this fairly. An anti-inflammatory drug at a prescription
    dose is usually tried alongside. Members who have bled from an ulcer, or who have had a serious allergic or kidney reaction
    to these drugs, should not take them; ordinary indigestion can generally be managed.
  Arthritis changes the question: >
    Standing radiographs come before any MRI. If the joint space has already narrowed substantially, the labrum is almost
    certainly torn, repairing it will not help, and the arthrogram tells the surgeon nothing of use. The report should give
    the narrowest width of the joint space in millimeters. An artificial hip has no labrum, and is investigated in other ways.
  Needle safety: >
    The injection must not pass through infected skin, which could carry bacteria into the joint. A rash or wound elsewhere
    on the body is of no consequence. Anticoagulants seldom need to be stopped for a needle of this size, and their handling
    is left to the radiologist.
  Requests: >
    Name the side. Send the radiograph report, the therapy attendance record, pain ratings from any diagnostic injection and
    the surgeon's note. The injection for the arthrogram is a separate, covered line. A conventional radiographic arthrogram
    is not paid in addition for the few images taken to confirm needle position. Biologic injections offered at the same
    sitting are considered unproven.
patient:
  age: [19, 48]
  specialty: Orthopedic Surgery
  diagnoses: [{ code: M25.559, name: Hip pain }]
  drugs: [{ name: Acetaminophen, dose: 1000 mg, frequency: up to three times daily }]
  conditions: [asthma, hypothyroidism, hypertension, bipolar-disorder]
  weight: [54, 98]
  story:
    - "{name} has trouble with both hips, and is here chiefly about the {side} one."
    - "{name} is active in sport, and the {side} hip is the more bothersome of two sore ones."
    - "Both hips have complained at times, but it is the {side} that {name} wants looked into."
criteria:
  all:
    - { id: lasting_pain, fact: pain_months, at_least: [7, 8, 9], text: "Hip pain began at least {at_least} months before the date of service." }
    - at_least: 2
      of:
        - { id: impingement_sign, fact: fadir, is: positive, within_days: [90, 120], text: "Flexion, adduction and internal rotation of that hip reproduced the pain on an examination within {within_days} days." }
        - { id: cam_shape, fact: alpha_angle, at_least: [55, 60], text: "An alpha angle of {at_least} degrees or more on that side." }
        - { id: injection_relief, fact: block_result, is: relieved, text: "Anesthetic injected into that joint relieved at least half of the pain." }
    - { id: cartilage_preserved, fact: joint_space, at_least: [2, 2.5], within_days: [180, 365], text: "Radiographs within {within_days} days show a joint space of {at_least} mm or more in that hip." }
    - all:
        - { id: therapy_course, fact: therapy_weeks, at_least: [6, 8, 10], step: true, text: "At least {at_least} continuous weeks of supervised physical therapy." }
        - any:
            - { id: nsaid_trial, fact: naproxen_weeks, at_least: [4, 6], step: true, text: "At least {at_least} continuous weeks of naproxen at 500 mg twice daily." }
            - { id: nsaid_barred, fact: nsaid_harm, is: present, text: "The member has had a bleeding ulcer, or anaphylaxis or kidney injury from an anti-inflammatory drug." }
    - { id: still_limited, fact: hip_score, at_least: [10, 12], within_days: 90, text: "A hip difficulty total of {at_least} or more within {within_days} days." }
    - { id: surgery_considered, fact: arthroscopy, is: considered, text: "The member would consider arthroscopy if a repairable lesion is found." }
    - { id: no_skin_infection, fact: groin_skin, is: absent, exclusion: true, text: "No infection of the skin over the hip to be injected." }
    - { id: no_magnet_hazard, fact: device, is: absent, exclusion: true, text: "No implanted device that cannot be scanned." }
lines:
  - { code: "27093", name: Injection for hip arthrography, unit: injection, max_units: 1, rule: covered }
  - { code: "73525", name: Radiographic hip arthrogram, rule: bundled, why: Images that only confirm the needle's position belong to the injection. }
  - { code: 0232T, name: Platelet-rich plasma injection, rule: excluded, why: It has not been shown to heal the labrum. }
notes:
  history:
    - "{He} played [hockey|soccer|lacrosse] through the teenage years."
    - "There was no hip brace or [limp|surgery] in childhood."
    - "No numbness or tingling runs down [either leg|the legs]."
    - "Coughing and sneezing [do not hurt|have no effect]."
    - "{He} has had no [fevers|night sweats] or loss of weight."
    - "{He} has never taken [long courses of steroids|prednisone for long]."
    - "Morning stiffness lasts [a minute or two|only moments]."
    - "{His} job is [mostly at a desk|a mix of sitting and standing]."
    - "{He} has swapped running for [swimming|an elliptical trainer]."
    - "There are no urinary or [bowel|abdominal] complaints."
    - "A foam roller gives [passing|brief] comfort."
    - "No other joint is [swollen|troublesome]."
    - "{He} is not [double-jointed|unusually flexible]."
    - "Needles do not [bother|worry] {him} much."
  exam:
    - "Leg lengths are [equal|level at the malleoli]."
    - "Straight-leg raising is [negative|free of nerve pain] on both sides."
    - "No inguinal bulge appears with [a cough|straining]."
    - "The lumbar spine moves [freely|well]."
    - "Knee and ankle reflexes are [symmetric|equal]."
    - "The pubic symphysis is [not tender|painless to press]."
    - "Both knees have [full motion|no effusion]."
    - "The sacroiliac joints are [quiet|not provoked by compression]."
    - "Distal pulses are [strong|normal]."
    - "Thigh girth is [the same|equal] on the two sides."
  plan:
    - "Avoid [deep squats|deep lunges] for now."
    - "A higher seat or wedge cushion may [ease|help with] sitting."
    - "Cycling is fine with the saddle [raised|set high]."
    - "We went over hip anatomy on a [model|drawing]."
    - "Do not force [stretches|the hip into end-range stretches]."
    - "Ice after activity [as desired|if it helps]."
    - "Keep acetaminophen under [three grams|3,000 mg] a day."
    - "Arrange a ride home after any [joint injection|arthrogram]."
    - "Bring outside images on [a disc|a drive] if there are any."
    - "Upper-body training may [continue|go on] freely."
  messages:
    - "{name} asked for a note to request a standing desk. It was [sent to the portal|left at reception]."
    - "{name} asked whether a tattoo matters for MRI. Told to mention it to the technologist."
    - "{name} wants to pause a gym membership and needs a letter. One was written."
    - "Radiology called to confirm which hip is meant. Confirmed as the {side}."
context:
  Pelvis and hip radiographs: ["Standing AP pelvis and Dunn laterals of both hips.", "No fracture or bone lesion.", "The sacroiliac joints are normal."]
  Physical therapy attendance: ["The program treats both hips and the trunk.", "A licensed therapist leads each visit.", "Home exercises are issued by app."]
  Hip difficulty questionnaire: ["Higher totals mean more difficulty.", "Answers describe the past week.", "Completed without help from staff."]
  Diagnostic injection record: ["Ultrasound confirmed that the needle was in the joint.", "Ropivacaine was used without steroid.", "There was no immediate complication."]
  Radiology screening form: ["Metal objects stay outside the scan room.", "A gown is provided.", "Arrive half an hour early."]
facts:
  pain_months:
    type: number
    label: Months since hip pain began
    unit: months
    range: [6, 18]
    kind: visit
    document: Hip clinic note
    topics: [onset, duration of pain]
    from: { kind: since, unit: months, onset: true, says: ["Neither hip had ever hurt before a pickup game on {date}, and both have since.", "The pain in the hips started on {date}, during a long hike.", "{He} traces all the hip trouble to a slide on ice on {date}."], other: ["A long car trip on {date} caused a flare.", "{He} bought new running shoes on {date}, to no avail."] }
    says: ["By the scan date the pain will be {value} months old.", "Symptoms began {value} months before the date of service.", "Duration of hip pain at the planned study: {value} months."]
    missing: ["The pain crept in, and {he} will not guess when.", "No time of onset is given."]
  fadir:
    type: choice
    label: Anterior impingement test
    kind: visit
    document: Hip clinic note
    topics: [fadir, impingement test, examination]
    says:
      positive: ["Bending the {side} hip to ninety degrees, crossing it over and turning it in brings on exactly {his} pain.", "FADIR on the {side} makes {him} wince and say that is the one.", "The anterior impingement maneuver recreates the usual groin pain on the {side}."]
      negative: ["The {side} hip can be flexed, crossed over and turned in with no discomfort.", "FADIR on the {side} gives only a painless stretch.", "On the {side}, the trochanter is tender, but the anterior impingement maneuver is painless."]
    missing: ["Provocative tests of the {side} hip were not done.", "{He} was guarding too much for the {side} hip to be put through any maneuver."]
    near_misses: ["A teammate of {his} had a positive impingement test.", "{He} had watched a video on testing one's own hips.", "We explained what the letters FADIR stand for."]
  alpha_angle:
    type: number
    label: Alpha angle
    unit: degrees
    range: [42, 78]
    kind: imaging
    document: Pelvis and hip radiographs
    topics: [alpha angle, cam]
    says: ["The {side} alpha angle is {value} degrees.", "On the {side} lateral view the head leaves its circle at {value} degrees (alpha).", "Head-neck junction, {side}: alpha {value} degrees."]
    missing: ["The {side} lateral is rotated, so no alpha angle is given.", "An alpha angle was not drawn on the {side}."]
  block_result:
    type: choice
    label: Relief from anesthetic in the joint
    kind: test
    document: Diagnostic injection record
    topics: [injection, anesthetic, relief]
    says:
      relieved: ["Pain in the {side} hip went from 8 before the injection to 2 half an hour after.", "With the {side} joint numbed, a squat that had rated 6 rated 3.", "The {side} hip scored 7 of 10 beforehand and 1 while the anesthetic lasted."]
      unrelieved: ["Pain in the {side} hip was 7 before the injection, and 5 at its best afterward.", "With the {side} joint numbed, a squat that had rated 8 still rated 6.", "The {side} hip scored 5 of 10 beforehand and never dropped below 3."]
    missing: ["{He} left before the {side} hip could be rated again.", "The pain diary for the {side} injection was not returned."]
    near_misses: ["{He} was told that any numbness would wear off by evening.", "A relative once had great relief from a shoulder injection.", "The skin wheal stung briefly."]
  joint_space:
    type: number
    label: Narrowest joint space
    unit: mm
    range: [1, 4.6]
    step: 0.1
    kind: imaging
    document: Pelvis and hip radiographs
    topics: [joint space, arthritis, x-ray]
    says: ["At its narrowest the {side} joint measures {value} mm.", "Minimum width between head and socket on the {side}: {value} mm.", "The {side} weight-bearing clear space is no less than {value} mm, its value laterally."]
    missing: ["A shield hides the {side} joint line.", "No scale marker was used, so the {side} joint space is not measured."]
  therapy_weeks:
    type: number
    label: Continuous weeks of physical therapy
    unit: weeks
    range: [3, 14]
    kind: therapy
    document: Physical therapy attendance
    topics: [physical therapy, rehab]
    from: { kind: sessions, measure: weeks, name: Physical therapy, code: "97110", every_days: 7, gap_days: 14, activities: [Bridges and side planks, Banded side steps, Single-leg control at the mirror, Hip hinge with a light kettlebell, Step-downs from a low box, Belt mobilization followed by core work, Split squats in a shallow range] }
    says: ["{He} kept up therapy for {value} weeks on end.", "The unbroken course of rehabilitation was {value} weeks.", "Supervised hip exercise continued {value} weeks without a gap."]
    missing: ["{He} saw a therapist near {his} old job, for a period that nobody has confirmed.", "The clinic sent a cover letter and no visit dates."]
  naproxen_weeks:
    type: number
    label: Continuous weeks of full-dose naproxen
    unit: weeks
    range: [2, 10]
    step: 2
    kind: visit
    document: Sports medicine note
    topics: [naproxen, nsaid, anti-inflammatory]
    absent_when: { nsaid_harm: present }
    from: { kind: fills, measure: weeks, drug: Naproxen, dose: 500 mg twice daily, low_dose: 250 mg once daily, days_supply: 14, gap_days: 7 }
    says: ["Naproxen 500 mg twice a day was taken for {value} weeks together.", "{He} stayed on full-strength naproxen {value} weeks.", "The anti-inflammatory trial at full dose lasted {value} weeks."]
    missing: ["{He} has taken naproxen from a relative's bottle, for how long is unclear.", "Dose and length of the naproxen trial were not noted."]
  nsaid_harm:
    type: choice
    label: Serious harm that rules out anti-inflammatory drugs
    kind: visit
    document: Sports medicine note
    topics: [ulcer, nsaid allergy, contraindication]
    says:
      present: ["{He} once vomited blood from a duodenal ulcer and was transfused.", "Ibuprofen caused throat swelling and collapse, treated with epinephrine.", "A week of ketorolac and ibuprofen put {him} in the hospital with acute renal failure."]
      absent: ["Anti-inflammatories give {him} mild heartburn at worst, and {he} has never had an ulcer.", "{He} has had no stomach bleed, and no allergic or kidney trouble with any painkiller.", "An endoscopy for indigestion was normal, and NSAIDs have never harmed {him}."]
    missing: ["{He} was once told to be careful with ibuprofen and does not know why.", "Stomach, kidney and drug reaction history was not covered."]
    near_misses: ["{His} father had a bleeding ulcer on aspirin.", "Black stools are a reason to stop any painkiller and call.", "{He} has read that these drugs can be hard on the kidneys."]
  hip_score:
    type: number
    label: Hip difficulty total
    range: [4, 22]
    kind: test
    document: Hip difficulty questionnaire
    topics: [function, questionnaire, limitation]
    from: { kind: score, items: [Sitting for an hour, Getting out of a car, Putting on socks, Climbing stairs, Pivoting, Jogging, Sleeping through the night], answers: [No difficulty, Slight, Moderate, Great, Unable] }
    says: ["Hip difficulty totals {value} of 28.", "The seven hip items come to {value}.", "{His} limitation score is {value}."]
    missing: ["The link to the questionnaire expired unopened.", "The answer column did not scan."]
  arthroscopy:
    type: choice
    label: Openness to arthroscopy
    kind: visit
    document: Hip clinic note
    topics: [surgery, arthroscopy]
    says:
      considered: ["If there is something to fix, {he} wants it fixed through the scope.", "{He} would rather avoid an operation, but will have one if the pictures show a repairable tear.", "{He} has already asked for time off in case keyhole repair is advised."]
      refused: ["{He} will not have hip surgery under any circumstances, and just wants a name for the pain.", "An operation is off the table for {him}, tear or no tear.", "{He} wants images for {his} trainer, and rejects the scope whatever they show."]
    missing: ["We have not yet raised the subject of an operation.", "{His} view of surgery is not recorded."]
    near_misses: ["{His} sister had a hip scope and was on crutches for a month.", "Our surgeons operate on [Mondays|Wednesdays].", "{He} asked how small the camera is."]
  groin_skin:
    type: choice
    label: Skin infection over the hip
    kind: visit
    document: Sports medicine note
    topics: [skin, infection, cellulitis]
    says:
      present: ["A tender boil with surrounding cellulitis sits over the front of the {side} hip.", "Pus is draining from an infected follicle in the {side} groin crease.", "Crusted impetigo covers the skin in front of the {side} hip joint."]
      absent: ["The skin over the {side} hip and groin is clean and whole.", "A fading bruise is the only mark in front of the {side} hip.", "An old, pale scar crosses the {side} groin, with no redness or drainage."]
    near_misses: ["Staph infections have been going around {his} gym.", "We advised against shaving the area before any injection.", "A roommate was treated for an abscess."]
  device:
    type: choice
    label: Implant that cannot be scanned
    kind: form
    document: Radiology screening form
    topics: [implant, mri safety]
    says:
      present: ["Has an older cochlear implant that its maker labels MR Unsafe.", "A nerve stimulator with a broken lead is in place; the physicist has refused scanning.", "An implanted pump of a model barred from all MRI is in the abdomen."]
      absent: ["Screws in one wrist, approved for MRI; no devices.", "Wears a bonded dental retainer and has no other implant.", "Nothing has ever been implanted."]
    near_misses: ["A grandparent has a pacemaker.", "A fitness ring will be taken off beforehand.", "Asked whether a phone may be brought into the room."]
