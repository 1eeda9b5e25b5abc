id: THR-HOME-NURSING
title: Skilled nursing visits at home
area: therapy
family: home-care
background: >
  A nurse's visits after a hospital stay can catch trouble early and teach a household to cope. The benefit is for people
  who cannot readily get to a clinic and who need, for a limited time, something that only a nurse can do.
service: { code: G0299, name: Registered nurse visit in the home, type: home_health, sites: [home], unit: visit, max_units: [9, 12, 18] }
benefit: home_care
sections:
  Nature of the benefit: >
    Home health nursing is a series of short visits, each with a clinical purpose, made under a physician's plan of care by a
    certified agency. It is meant to end: the wound closes, the course of treatment finishes, or the member and family learn
    to manage. It differs from private duty nursing, in which a nurse stays for a shift, and from personal care, in which an
    aide helps with washing, dressing and meals. Those services may be badly needed, but they are not what this policy pays for.
  Why it is offered: >
    The weeks after discharge are hazardous for older people. Medicines have been changed, strength has been lost, and
    instructions were given when the patient was least able to absorb them. Studies of transitional care find fewer
    readmissions when a nurse comes early and a physician sees the patient soon afterward. The effect is concentrated among
    those at high risk. Routine visits to stable patients have not been shown to alter outcomes.
  Confined to the home: >
    Being homebound has two parts. There must be a reason why going out is hard, such as needing equipment or another person,
    or a medical order to stay in. And in fact the member must go out seldom. Trips for medical care, worship, or a rare
    family occasion such as a funeral are not held against anyone. Regular errands and social outings suggest that a clinic
    is within reach. Lacking a car or a license is a transport problem and does not make a person homebound.
  What makes a service skilled: >
    The test is whether the task needs a nurse's training to be done safely, and not who happens to be available to do it.
    Packing a deep wound, maintaining a central line and changing a suprapubic tube qualify. Putting on a dry bandage and
    filling a pill box do not. Teaching is skilled while there is something new to learn and someone able to learn it.
    Observation is skilled when there is a real likelihood that the condition will change and the treatment with it; repeated
    hospital stays, a rapid gain of fluid and a blood pressure that drops on standing are the signs of this that the plan recognizes.
  The physician's part: >
    Home care is ordered on the strength of an actual encounter with the patient, in person or by video, about the problem
    for which care is sought. A telephone call with a relative is not one, and the practitioner attests which encounter
    the referral rests on. The plan of care then sets out what will be done and how often,
    and takes effect when a physician or other allowed practitioner signs it. An agency nurse's signature shows
    only who drafted it. The amount of nursing has to be part-time, and the assessment has to show some dependence in daily
    activities.
  Overlap and setting: >
    Hospitals and nursing facilities already provide nurses, so visits are not paid to a person staying in one. An assisted
    living apartment or a relative's house is a home. Hospice includes its own nursing. Only one agency may hold a case at a
    time, and visits cannot go ahead where staff have been put in danger and the danger remains.
  Recertification: >
    At the end of a period the plan asks whether the member is still confined, whether the visits that were approved took
    place, and whether a skilled task remains. A wish for company or reassurance, though understandable, is a reason to look
    for community services.
  Records and units: >
    A unit on this plan is one visit, whatever its length. Send the encounter attestation, the signed plan, the agency's opening
    assessment and its measurements. Gloves, gauze and similar routine supplies are within the visit rate. Aide visits are
    a separate line with a criterion of their own, and housekeeping is not covered.
patient:
  age: [68, 88]
  specialty: Geriatric Medicine
  diagnoses: [{ code: I50.32, name: Chronic diastolic heart failure }, { code: R54, name: Age-related frailty }]
  drugs: [{ name: Torsemide, dose: 20 mg, frequency: once daily }]
  conditions: [hypertension, hypothyroidism, atrial-fibrillation, chronic-kidney-disease]
  weight: [55, 95]
  story:
    - "{name} has several long-term illnesses, and the family has asked whether a nurse could call at the house."
    - "{name} has lost ground this year. We are looking at a referral to a home health agency."
    - "Visiting nurse services are being arranged for {name}, who is frail and has a stiff heart."
criteria:
  all:
    - all:
        - any:
            - { id: needs_help_to_leave, fact: leaving, is: assisted, text: "The member needs a device or another person to leave home." }
            - { id: ordered_to_stay, fact: confinement_order, is: present, text: "A physician has ordered the member to stay at home for a medical reason." }
        - { id: seldom_out, fact: outings, at_most: [3, 4], text: "No more than {at_most} outings for errands or leisure in the past 90 days." }
    - any:
        - { id: wound_care, fact: wound_task, is: skilled, text: "A wound needs packing, debridement or negative pressure." }
        - { id: line_care, fact: tube_task, is: skilled, text: "A central line, or an indwelling urinary or suprapubic catheter, needs a nurse's care." }
        - all:
            - { id: new_treatment, fact: injectable, is: new, text: "An injected medicine has been newly prescribed for use at home." }
            - { id: learner, fact: teachable, is: available, text: "The member or a caregiver is able and willing to learn to give injections." }
        - at_least: 2
          of:
            - { id: readmitted, fact: stays, at_least: 2, text: "At least {at_least} unplanned inpatient stays in the past 180 days." }
            - { id: fluid_gain, fact: bnp_rise, at_least: [30, 40], text: "NT-proBNP has risen {at_least}% or more above its baseline." }
            - { id: pressure_unsteady, fact: postural_drop, at_least: [20, 25], text: "Systolic pressure falls by {at_least} mm Hg or more on standing." }
    - all:
        - { id: encounter, fact: encounter_type, is: direct, within_days: 90, text: "The encounter that the practitioner attests for the referral was in person or by video, within {within_days} days." }
        - { id: plan_signed, fact: plan_signature, is: practitioner, text: "A physician, nurse practitioner or physician assistant has signed the plan of care." }
        - { id: goals_set, fact: goals, is: measurable, text: "The plan of care has a goal that can be measured and a time by which to reach it." }
        - { id: agency_certified, fact: certification, is: certified, text: "The agency is certified to provide skilled home health care." }
        - { id: part_time, fact: weekly_hours, at_most: [8, 10], text: "Nursing is ordered for {at_most} hours a week or fewer." }
        - { id: dependent, fact: adl_score, at_least: [4, 5], within_days: [45, 60], text: "A daily activities total of {at_least} or more within {within_days} days." }
    - { id: not_in_facility, fact: residence, is: home, exclusion: true, text: "No current stay in a hospital or nursing facility." }
    - { id: not_hospice, fact: hospice, is: absent, exclusion: true, text: "No hospice election in force." }
    - { id: one_agency, fact: other_agency, is: absent, exclusion: true, text: "No open case with another home health agency." }
    - { id: safe_for_staff, fact: staff_danger, is: absent, exclusion: true, text: "No unresolved danger to visiting staff." }
renewal:
  story:
    - "{name} has had a visiting nurse, and the agency asks to recertify."
    - "The first period of home nursing for {name} is drawing to a close."
    - "We are asked to extend {name}'s nursing visits for another period."
  criteria:
    all:
      - { id: still_seldom_out, fact: outings, at_most: 4, text: "Errands and leisure outings in the past 90 days number {at_most} or fewer." }
      - { id: visits_made, fact: visits_kept, at_least: [5, 6], text: "At least {at_least} nursing visits were completed in the last period." }
      - any:
          - { id: wound_continues, fact: wound_task, is: skilled, text: "A wound still needs packing, debridement or negative pressure." }
          - { id: line_continues, fact: tube_task, is: skilled, text: "A central line or an indwelling bladder catheter still needs a nurse." }
      - { id: new_plan_signed, fact: plan_signature, is: practitioner, within_days: 60, text: "A physician, nurse practitioner or physician assistant signed the plan of care within {within_days} days." }
      - { id: still_not_hospice, fact: hospice, is: absent, exclusion: true, text: "No election of hospice." }
lines:
  - { code: A6402, name: Sterile gauze pads, rule: bundled, why: Routine supplies are in the visit rate. }
  - { code: S5130, name: Homemaker service, rule: excluded, why: Housekeeping is custodial. }
  - code: G0156
    name: Home health aide visit
    rule: criteria
    criteria: { all: [{ id: aide_needed, fact: adl_score, at_least: 8, text: "The daily activities total is {at_least} or more." }] }
notes:
  history:
    - "{He} is a retired [bookkeeper|machinist|school secretary]."
    - "{He} naps [after lunch|in the afternoon] and wakes early."
    - "Appetite is [small|modest], with a liking for [toast|soup]."
    - "The bowels move [every other day|most days] with prunes."
    - "Hearing aids are worn [when there is company|part of the day]."
    - "Both cataracts were removed [years ago|some time back]."
    - "{He} has had no [chest pain|angina]."
    - "{He} follows the [news|weather] closely and has views on it."
    - "{He} likes to watch the [bird feeder|street] from the window."
    - "Dentures [fit adequately|were relined last year]."
    - "{He} dislikes how the water pill [interrupts|takes over] the morning."
    - "What matters most to {him} is [staying independent|not being a burden]."
    - "The knees are [stiff|achy] in damp weather."
    - "{He} does not drink [alcohol|anything stronger than tea]."
  exam:
    - "{He} is [neat|tidy] and [pleasant|courteous]."
    - "The upper back is [rounded|mildly kyphotic]."
    - "The skin of the forearms is [thin|papery]."
    - "The tongue is [moist|not dry]."
    - "No tremor is [seen|evident] at rest."
    - "There are bony knobs at the [finger joints|ends of the fingers]."
    - "The face is [symmetric|without droop]."
    - "Speech is [clear|fluent]."
    - "There is some wasting at the [temples|backs of the hands]."
    - "No [pallor|jaundice] is evident."
  plan:
    - "Take up [loose rugs|throw rugs] and light the way to the bathroom."
    - "Keep salt [low|modest] without spoiling the appetite."
    - "Take the diuretic [early in the day|before noon]."
    - "Avoid [diphenhydramine|over-the-counter sleep aids]."
    - "A pendant alarm was [suggested|described]."
    - "Sit on the edge of the bed for a moment before [rising|getting up]."
    - "The area agency on aging's number was [supplied|written down]."
    - "Keep the advance directive [on the refrigerator|where it can be found]."
    - "Aim for some protein at [each meal|breakfast]."
    - "Call for new confusion, which may be the only sign of [illness|infection]."
  messages:
    - "A relative asked whether visiting staff carry identification. Told that they always do."
    - "The agency asked for the gate code. The family will give it to them."
    - "{name} would prefer callers not to come before [nine|ten]. This was passed on."
    - "The pharmacy asked whether easy-open caps are wanted. Confirmed that they are."
context:
  Agency assessment: ["The visit lasted about ninety minutes.", "Patient rights were read and a copy left.", "There is running water and a working telephone."]
  Home health referral worksheet: ["This sheet is not the plan of care, which the agency holds.", "Diet: no added salt.", "Emergency plan: reviewed."]
  Daily activities rating: ["Each activity is rated as it is usually done.", "Items run from 0, independent, to 3, done by another.", "The rater observed where possible."]
  Postural blood pressure check: ["The same arm and cuff were used throughout.", "The patient lay quietly for five minutes first.", "A chair was kept close behind."]
  Encounter attestation: ["This statement is kept with the home care referral.", "The agency may not complete it.", "A copy goes to the plan."]
  Nursing visit record: ["Times are verified electronically.", "The office is told of any change.", "A folder is kept in the home."]
facts:
  leaving:
    type: choice
    label: Help needed to leave home
    kind: visit
    document: Agency assessment
    topics: [homebound, walker, assistance]
    says:
      assisted: ["Getting down the porch steps takes a walker and someone's arm.", "{He} goes beyond the door only in a wheelchair pushed by another.", "Two people have to steady {him} from the house to a car."]
      unassisted: ["{He} can walk out to the street alone, with no stick or rail.", "{He} has given up driving, but gets out of the house and into a taxi with no aid or helper.", "A walker stands unused in the closet; {he} manages the front steps by {his} own power."]
    missing: ["How {he} gets out of the house was not observed or asked.", "The mobility section was skipped."]
    near_misses: ["A ramp next door was built for a neighbor.", "{His} late sister's wheelchair is stored in the garage.", "The county runs a van with a lift."]
  confinement_order:
    type: choice
    label: Medical order to stay at home
    kind: visit
    document: Geriatrics note
    topics: [order to stay home, contraindicated]
    says:
      present: ["Because exertion outdoors destabilizes {his} heart, I am instructing {him} from now on not to leave the house except for treatment.", "My order is that {he} remain indoors, medical visits aside, as going out is unsafe for {his} circulation.", "However well {he} manages indoors, on cardiac grounds I have forbidden trips from home other than to doctors."]
      absent: ["I have placed no restriction on {his} going out.", "The family would rather {he} stayed in, but there is no medical reason, and I have not said so.", "As far as I am concerned {he} may go wherever {he} can manage."]
    missing: ["Another doctor may have limited {his} activity; we have nothing in writing.", "Activity orders were not addressed."]
    near_misses: ["{He} remembers being told to stay in during the pandemic.", "A friend is on strict bed rest.", "The radio advised older people to avoid icy sidewalks."]
  outings:
    type: number
    label: Outings for errands or leisure in the past 90 days
    range: [0, 7]
    kind: visit
    document: Geriatrics note
    topics: [outings, leaves home]
    from:
      kind: episodes
      over_days: 90
      rule: Shopping, meals out and entertainment count. Medical care, worship and funerals do not.
      counts: ["On {date} {he} was driven to a diner for lunch.", "{He} was taken shopping for slippers on {date}.", "{He} rode along to the supermarket on {date} and picked out a few groceries.", "On {date} {he} was given a lift to an hour of bingo at the lodge.", "{He} was driven to a matinee at the cinema on {date}."]
      other: ["On {date} {he} was taken to the dentist.", "{He} attended a religious service on {date}.", "{He} went to a cousin's funeral on {date}.", "Friends came to play cards in {his} kitchen on {date}."]
    says: ["Trips out for errands or pleasure in 90 days: {value}.", "Leaving aside doctors and worship, {his} outings over 90 days number {value}.", "The 90-day count of social or shopping trips is {value}."]
    missing: ["{He} and the family give conflicting, undated accounts of how often {he} goes out.", "We did not ask about trips from home."]
  wound_task:
    type: choice
    label: Wound care needed
    kind: visit
    document: Agency assessment
    topics: [wound, dressing, packing]
    says:
      skilled: ["A drained abscess cavity on the back has to be filled with ribbon gauze to a depth of 3 cm.", "A vacuum dressing on the shin needs its foam changed and resealed.", "Slough must be trimmed from a leg ulcer with instruments at each change."]
      unskilled: ["A shallow skin tear needs only an adhesive pad, and there is no other wound.", "The skin is closed everywhere.", "A healed incision is covered with dry gauze for comfort; nothing is open."]
    missing: ["{He} would not undress, so the skin was not examined.", "There is a bandage on one leg, with no orders and no look beneath it."]
    near_misses: ["A box of packing strip left from a relative's illness is in the bathroom.", "The agency has a certified wound nurse on staff.", "We talked about how to prevent skin tears."]
  tube_task:
    type: choice
    label: Line or catheter needing care
    kind: visit
    document: Agency assessment
    topics: [picc, catheter, line]
    says:
      skilled: ["A tunneled central line, kept for blood draws because {his} veins are spent, needs sterile dressing changes and patency checks by the RN.", "{His} suprapubic tube is to be exchanged by our nurse.", "A Foley drains the bladder, and nursing is to change it and manage blockages."]
      none: ["No line or tube of any sort is in place.", "An old midline and a Foley are both out, and nothing has replaced them.", "{He} wears absorbent briefs, and has no catheter or venous access."]
    missing: ["The lines and drains section is empty.", "The referral is unclear about devices, and this was not checked."]
    near_misses: ["{His} brother lived with a catheter for years.", "The agency's infusion team covers this county.", "{He} dreads the idea of tubes."]
  injectable:
    type: choice
    label: Newly prescribed injection
    kind: visit
    document: Geriatrics note
    topics: [injection, new medicine]
    says:
      new: ["Today I am starting bedtime insulin at home for newly found diabetes, the first injections that {he} has ever had prescribed.", "Daily teriparatide by pen is being added now for the bones; needles are new to this household.", "Vitamin B12 injections, to be given at home, are ordered for the first time today."]
      none_new: ["Everything that {he} takes is by mouth, and no shot is being added.", "We considered an injectable and chose to stay with tablets alone.", "No medicine by needle is prescribed or planned."]
    missing: ["A specialist may have started a new drug, by what route we do not know.", "The latest prescription changes have not reached this office."]
    near_misses: ["{He} asked about the weight-loss shots in the advertisements.", "A relative injects insulin.", "The town collects used needles at the fire station."]
  teachable:
    type: choice
    label: Someone able and willing to learn injections
    kind: visit
    document: Agency assessment
    topics: [teaching, caregiver, learn]
    says:
      available: ["Should shots be needed, a niece who calls daily is keen to be shown and has steady hands.", "{He} has the sight, grip and wish to learn to use a needle.", "{He} will not touch a syringe, but a capable housemate has agreed to learn."]
      nobody: ["{He} cannot see a syringe's markings, and no relative or friend will take on needles.", "Both {he} and {his} only helper flatly refuse to learn injecting.", "{His} fingers cannot work a pen or plunger, and there is no one else to teach."]
    missing: ["Readiness to learn procedures was not assessed.", "The caregiver was absent, and who might be taught is undetermined."]
    near_misses: ["The agency has large-print teaching sheets.", "{His} mother was a nurse.", "Practice pads are carried in the nurse's bag."]
  stays:
    type: number
    label: Unplanned inpatient stays in the past 180 days
    range: [0, 4]
    kind: visit
    document: Geriatrics note
    topics: [hospital stays, readmission]
    from:
      kind: episodes
      over_days: 180
      rule: An emergency admission as an inpatient counts, whatever the cause. Planned procedures and emergency visits that end in going home do not.
      counts: ["{He} was admitted overnight through the emergency room on {date}, as an inpatient, with fluid on the lungs.", "Dehydration led to a short emergency inpatient admission on {date}.", "On {date} {he} was taken by ambulance and admitted as an inpatient for a low sodium.", "An unplanned inpatient stay for a urinary infection started on {date}."]
      other: ["On {date} the emergency room treated a nosebleed and sent {him} home.", "{He} had a scheduled outpatient endoscopy on {date}.", "Paramedics checked {him} at home on {date} and did not transport.", "{His} sister was admitted to the hospital on {date}."]
    says: ["Emergency admissions in the last 180 days: {value}.", "Unplanned inpatient stays over that half year total {value}.", "The 180-day admission count, planned care aside, is {value}."]
    missing: ["{He} was staying with family in another state, and any hospital stays there are undocumented.", "No discharge papers have come, and {he} muddles visits with admissions."]
  bnp_rise:
    type: number
    label: Rise in NT-proBNP from baseline
    unit: "%"
    range: [0, 80]
    kind: visit
    document: Geriatrics note
    topics: [bnp, fluid, natriuretic]
    from: { kind: change, label: NT-proBNP, unit: pg/mL, baseline: [700, 1800], step: 10, direction: rise }
    says: ["NT-proBNP is {value}% over {his} baseline.", "The natriuretic peptide has climbed {value}% from its usual level.", "Against baseline, NT-proBNP is up {value}%."]
    missing: ["There is no baseline peptide level to compare with.", "The phlebotomist could not get blood for the NT-proBNP."]
  postural_drop:
    type: number
    label: Fall in systolic pressure on standing
    unit: mm Hg
    range: [4, 38]
    kind: test
    document: Postural blood pressure check
    topics: [orthostatic, standing pressure]
    says: ["After three minutes upright the systolic reading was {value} mm Hg below the supine one.", "Lying to standing, the top number dropped {value} points.", "Orthostatic systolic change: down {value} mm Hg."]
    missing: ["{He} would not stand for the second reading.", "The cuff gave an error each time {he} was upright."]
  encounter_type:
    type: choice
    label: Form of the encounter attested for home care
    kind: form
    document: Encounter attestation
    topics: [face-to-face, encounter]
    says:
      direct: ["I attest that I examined the patient today, in the same room, for the problems that prompt this referral.", "Encounter attested: today's assessment for home care, by live two-way video with the patient on camera.", "The referral rests on a house call that the nurse practitioner made today to evaluate the need for nursing."]
      indirect: ["The only encounter attested for this referral is a telephone call with a relative.", "Encounter attested: a call about home nursing, by audio alone because the video link failed.", "For this referral I attest to a review of the chart, and to no visit."]
    near_misses: ["The practice offers video appointments.", "The agency's liaison left a brochure.", "Instructions for this form mention a face-to-face requirement."]
  plan_signature:
    type: choice
    label: Who signed the plan of care
    kind: form
    document: Home health referral worksheet
    topics: [plan of care, signature, orders]
    says:
      practitioner: ["The plan of care, drafted by the agency RN, was countersigned today by the attending geriatrician.", "The practice's nurse practitioner certified the agency's orders today, in ink.", "The physician authenticated the agency's plan of care electronically today."]
      agency_only: ["Only the agency RN has put a name to the plan of care; its certifying line is empty.", "The plan of care went back to the agency without a signature, pending changes.", "The office manager initialed receipt of the plan of care; no clinician at the practice has certified it."]
    near_misses: ["Stamped signatures are not accepted by the agency.", "The patient signed the consent to treat.", "The physician's fax number is on file."]
  weekly_hours:
    type: number
    label: Nursing hours ordered each week
    unit: hours
    range: [2, 14]
    step: 0.5
    kind: form
    document: Home health referral worksheet
    topics: [hours, frequency, intermittent]
    says: ["Skilled nursing, hours per week: {value}", "RN time ordered weekly: {value} hours", "All nursing visits together come to {value} hours a week"]
  adl_score:
    type: number
    label: Daily activities total
    range: [3, 11]
    kind: test
    document: Daily activities rating
    topics: [adl, dependence, daily activities]
    from: { kind: score, items: [{ label: Bathing, range: [1, 3] }, { label: Dressing, range: [0, 2] }, { label: Using the toilet, range: [0, 2] }, { label: Grooming, range: [0, 1] }, { label: Preparing a meal, range: [1, 3] }, { label: Eating, range: [0, 1] }] }
    says: ["Dependence in daily activities totals {value}.", "The six self-care ratings add to {value}.", "ADL sum: {value} of 18."]
    missing: ["{He} was too tired for the self-care rating.", "The ratings were not entered before the tablet synced."]
  residence:
    type: choice
    label: Where the member is staying
    kind: visit
    document: Agency assessment
    topics: [residence, facility, nursing home]
    says:
      home: ["{He} lives in {his} own house, and is there now.", "{He} is living in a relative's spare room.", "{His} address is a private apartment in an assisted living building, which has no nursing license."]
      facility: ["{He} has just been moved into a skilled nursing facility, with no discharge date.", "{He} now occupies a long-term bed in a licensed nursing home.", "As of today {he} is a resident on the skilled unit of a care center."]
    near_misses: ["{His} oldest friend is in a nursing home.", "The family has collected brochures from care centers.", "{He} once volunteered at a convalescent hospital."]
  hospice:
    type: choice
    label: Hospice election
    kind: visit
    document: Geriatrics note
    topics: [hospice, palliative]
    says:
      present: ["{He} has signed on with hospice for the heart, and their team has begun.", "The hospice benefit was elected last week and has not been revoked.", "{He} is now enrolled with a hospice, whose comfort kit has been delivered."]
      absent: ["{He} heard a hospice presentation and decided that it is not time.", "{He} sees the palliative clinic for symptoms, but has not enrolled in hospice.", "{He} wants active treatment and has made no hospice election."]
    near_misses: ["{His} brother died under hospice care.", "{He} gives to the local hospice each year.", "We explained how palliative care and hospice differ."]
  other_agency:
    type: choice
    label: Open case with another agency
    kind: visit
    document: Agency assessment
    topics: [other agency, duplicate]
    says:
      present: ["A different home health company's nurse still comes on Tuesdays, and it has not discharged {him}.", "The eligibility check shows an active episode with a competing agency.", "Another certified agency has {him} on service and means to continue."]
      absent: ["An earlier agency discharged {him} last year, and we are the only one now.", "A private cleaner comes weekly; no other health agency is involved.", "No other home health provider has an episode open."]
    near_misses: ["The family was given a list of agencies from which to choose.", "A neighbor uses a different company.", "A magnet from some other agency, picked up at a fair, is on the refrigerator."]
  staff_danger:
    type: choice
    label: Danger to visiting staff
    kind: visit
    document: Agency assessment
    topics: [safety, weapons, dog]
    says:
      present: ["A relative who is there daily threatened me with a handgun, and refuses to leave or lock it up.", "A visitor's dog, always present, bit our nurse, and its owner will not confine it.", "A family member who is constantly with {him} shoved our staff and says that he will do so again."]
      absent: ["A dog that barks is shut away for visits, as agreed, and there are no other concerns.", "A hunting rifle is unloaded in a locked case; staff feel safe here.", "I met nothing that would put a visitor at risk."]
    near_misses: ["The agency asks about pets and weapons at every admission.", "There was a burglary across town last month.", "Staff carry a check-in phone as a matter of routine."]
  visits_kept:
    type: number
    label: Nursing visits completed in the last period
    unit: visits
    range: [3, 9]
    kind: therapy
    document: Nursing visit record
    topics: [visits, missed visits]
    from: { kind: sessions, measure: visits, name: Skilled nursing visit, code: G0299, every_days: 5, gap_days: 14, activities: [Ordered care given and lungs assessed, Ordered care given and medicines reconciled, Ordered care given and low-salt choices taught, Ordered care given and warning signs rehearsed, Ordered care given and weight diary reviewed, Ordered care given and supplies counted] }
    says: ["The nurse completed {value} visits.", "Visits actually made last period: {value}.", "{He} was seen at home {value} times."]
    missing: ["The agency's visit verification export failed.", "No list of visits came with the recertification."]
  goals:
    type: choice
    label: Goals in the plan of care
    kind: form
    document: Home health referral worksheet
    topics: [goals, end point]
    says:
      measurable: ["Goal: will name four warning signs unprompted by the end of week three.", "Goal: weight logged on six days of seven within a month.", "Goal: no missed doses over fourteen days, to be reached by the sixth week."]
      open_ended: ["Sole goal: to remain as well as possible, indefinitely.", "The only aim entered is ongoing support, with no target or date.", "Goals, in full: comfort and reassurance for as long as desired."]
    near_misses: ["The agency's motto is printed on its folder.", "Goals are reviewed at case conference.", "The family hopes for a good summer."]
  certification:
    type: choice
    label: Certification of the agency
    kind: form
    document: Home health referral worksheet
    topics: [certified, agency]
    says:
      certified: ["Agency status: Medicare-certified home health agency, in good standing.", "The agency passed its latest survey and keeps its certification for skilled care.", "The agency's skilled services certification is active; a separate division offers companions."]
      uncertified: ["Agency status: registered for companion and personal care only.", "The agency has applied for skilled certification and has not yet been surveyed.", "The agency's certification for skilled care was terminated and is under appeal."]
    near_misses: ["Agency staff hold current CPR cards.", "The agency is bonded and insured.", "The agency has served the county for twelve years."]
