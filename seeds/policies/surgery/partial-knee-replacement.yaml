id: SUR-KNEE-PARTIAL
title: Medial unicompartmental knee replacement
area: surgery
family: knee
background: >
  A partial replacement resurfaces one compartment and relies on the member's own ligaments and remaining cartilage. It
  lasts when wear is complete on the inner side and the rest of the knee is sound.
service: { code: "27446", name: Unicompartmental knee arthroplasty, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
site_review: true
sections:
  Description: >
    The knee has three compartments: medial, lateral and patellofemoral. In a large share of people with osteoarthritis
    the damage stays in the medial one for years. A unicompartmental arthroplasty caps the medial femoral condyle and
    the medial tibial plateau and places a polyethylene bearing between them. Both cruciate ligaments are kept. The
    incision is shorter than for a total replacement, less bone is removed, and most people go home the same day. This
    policy covers fixed and mobile bearings alike. Total replacement, and revision of an earlier implant, are reviewed
    under other policies.
  What the evidence shows: >
    Randomized comparisons with total replacement find similar relief of pain at five years, with quicker recovery and
    fewer medical complications after the smaller operation. National joint registries tell the other half of the story:
    partial implants are revised more often, chiefly for loosening, unexplained pain and arthritis that spreads to the
    lateral side. Much of that excess is traced to the choice of knee. Results are least predictable when the medial
    cartilage was only thinned, and best when it was worn through. The criteria therefore spend more words on anatomy
    than those for a total knee do.
  Why the anatomy matters: >
    The implant adds no stability of its own. Without a working anterior cruciate ligament the femur slides backward on
    the bearing and loads its edge, which loosens the tibial component. The lateral compartment will go on carrying
    weight on native cartilage, so it has to be healthy at the outset; a film taken with the leg pushed into valgus
    shows this better than an ordinary standing view. The operation releases no ligaments and cannot straighten a knee
    that has stiffened in flexion. Many members have arthritis in both knees, and reports often describe the two
    together. Findings belong to the knee for which they were recorded.
  Care before surgery: >
    Strengthening exercise and anti-inflammatory medicine each help enough people to be worth a proper trial, even when
    radiographs look severe. Some members cannot safely take an anti-inflammatory drug, and the policy does not ask them
    to. A corticosteroid placed in the joint shortly before an arthroplasty is associated with deep infection, as is
    poorly controlled blood sugar. High body mass raises the load on a small tibial surface. Inflammatory arthritis
    attacks the whole lining of the joint, so resurfacing a third of it leaves the disease in place.
  Records to send: >
    Send the surgeon's office notes, the radiologist's report of the standing and stress views, the completed knee
    questionnaire, the therapist's attendance record and the pharmacy's dispensing history. A letter saying that
    conservative care has failed is welcome as a summary, but reviewers look to the dated records behind it. Include the
    pre-admission measurements and laboratory results. The images themselves are not needed unless a reviewer asks.
  Coding: >
    One unit describes one compartment of one knee, with the side shown by a modifier. Trimming of the meniscus and
    removal of spurs in the operated compartment are steps of the arthroplasty. The anesthesiologist's nerve block for
    pain after surgery is reported separately. Navigation and robotic assistance improve the accuracy of component
    position on radiographs, but have not been shown to change what patients feel or how long implants last. If the
    surgeon finds wider damage on opening the knee and converts to a total replacement, the office should tell the plan
    afterward and send the operative note, so that the claim can be matched to the authorization.
criteria:
  all:
    - all:
        - { id: medial_wear, fact: medial_space, is: lost, within_days: [180, 270, 365], text: "Standing radiographs within {within_days} days show full-thickness loss of medial cartilage in the knee to be operated on." }
        - { id: lateral_preserved, fact: lateral_space, is: preserved, text: "The lateral compartment of that knee is preserved." }
        - { id: cruciate_intact, fact: cruciate, is: intact, text: "The anterior cruciate ligament of that knee is functionally intact." }
        - { id: contracture_small, fact: contracture, at_most: [10, 15], within_days: 120, text: "A flexion contracture of {at_most} degrees or less in that knee, measured within {within_days} days." }
    - { id: limited_function, fact: knee_function, at_least: [12, 14], within_days: [90, 120], text: "A knee difficulty score of {at_least} or more within {within_days} days." }
    - all:
        - { id: exercise_course, fact: therapy_weeks, at_least: [6, 8, 12], step: true, text: "At least {at_least} continuous weeks of supervised physical therapy." }
        - any:
            - { id: nsaid_course, fact: naproxen_weeks, at_least: [6, 8], step: true, text: "At least {at_least} continuous weeks of a prescription anti-inflammatory drug at a full dose." }
            - { id: nsaid_barred, fact: ulcer_bleed, is: present, text: "Anti-inflammatory drugs are contraindicated by the member's own history of bleeding peptic ulcer." }
    - { id: body_mass, fact: bmi, at_most: [38, 40], text: "A body mass index of {at_most} or less." }
    - { id: injection_interval, fact: injection_weeks, at_least: [12, 13], text: "At least {at_least} weeks between the last corticosteroid injection into either knee and the operation." }
    - { id: no_inflammatory_arthritis, fact: inflammatory_arthritis, is: absent, exclusion: true, text: "No inflammatory arthritis." }
    - { id: no_open_infection, fact: infection, is: absent, exclusion: true, text: "No active bacterial infection anywhere in the body." }
lines:
  - { code: "64447", name: Adductor canal nerve block, unit: injection, max_units: 1, rule: covered }
  - { code: "27332", name: Open removal of knee meniscus, rule: bundled, why: The medial meniscus is removed in every medial arthroplasty. }
  - { code: "20985", name: Computer-assisted navigation, rule: excluded, why: It has not been shown to improve pain or implant survival. }
patient:
  age: [50, 78]
  specialty: Orthopedic Surgery
  weight: [62, 130]
  conditions: [hypertension, hypothyroidism, asthma, copd]
  diagnoses: [{ code: M17.0, name: Primary osteoarthritis of both knees }]
  drugs: [{ name: Acetaminophen, dose: 1000 mg, frequency: three times daily as needed }]
  story:
    - "{name} points with one finger to the inner side of the {side} knee as the source of {his} pain."
    - Both knees ache, but it is the {side} that {name} wants dealt with, and {he} has asked about a half replacement.
    - "{name} is referred for inner-sided pain of the {side} knee that has crept up over several years."
notes:
  history:
    - The ache builds through the [afternoon|day] and eases within a few minutes of sitting.
    - "{He} recalls no twist or blow that set this off."
    - Damp weather [seems to make|makes] the knee more noticeable.
    - An elastic sleeve from the drugstore feels comforting but changes little.
    - "{He} spent many years working on [concrete floors|a loading dock]."
    - There is no pain in the groin and nothing travels down from the back.
    - Ice in the evening takes the edge off for [an hour|a short while].
    - A [neighbor|former coworker] had a partial knee and was driving again quickly, which caught {his} interest.
    - "{He} hears creaking when {he} first gets moving."
    - Glucosamine was bought on a friend's advice and judged a waste of money.
    - "{He} hopes to get back to [bowling|gardening|doubles tennis]."
    - "{He} sleeps with a pillow between the knees out of habit."
  exam:
    - Tender along the medial joint line on the {side}.
    - Hip rotation is free and does not reproduce the complaint.
    - Dorsalis pedis and posterior tibial pulses are [easily felt|palpable] in both feet.
    - The calves are soft and equal in girth.
    - The patellae track in the midline without apprehension.
    - Light touch is felt normally over both shins and feet.
    - No fullness is felt in the popliteal fossa.
    - Ankle dorsiflexion and great toe extension are strong.
    - The pes anserine insertion is not tender.
  plan:
    - Used the [plastic model|wall chart] to show how partial and total implants differ.
    - "{He} understands that consent would include a total replacement if the findings at surgery call for it."
    - Discussed clots, stiffness, fracture and the chance of later revision.
    - Suggested the joint class, which meets [monthly|every other week].
    - A walker would be needed for the first days, and can be borrowed from our closet.
    - Told {him} to expect a numb patch beside the scar.
    - Cushioned shoes and level ground are sensible in the meantime.
    - Templating will be done once a date is settled.
    - Kneeling is safe afterward, though many people find it odd.
  messages:
    - "{name} asked whether the implant will set off airport detectors. Told {him} that it may, and that no card is needed."
    - Employer's leave form arrived by fax. Our part is filled in and waits for the surgeon's signature.
    - Caller wanted to know if a cold therapy machine is worth buying. Advised that gel packs do as well.
    - "{name} asked what metals the implant contains. Sent the manufacturer's leaflet through the portal."
context:
  Weight-bearing and stress knee films:
    - Standing AP, flexed PA, lateral, skyline and valgus stress projections of each knee were obtained.
    - No fracture, lytic lesion or retained hardware is seen.
    - A fabella is noted incidentally.
  Knee difficulty questionnaire:
    - Completed by the patient on a tablet in the waiting room.
    - Answers refer to the past seven days.
    - The form was offered in large print.
  Knee rehabilitation attendance:
    - Appointments are forty-five minutes with a licensed therapist.
    - Goals were set jointly at the evaluation.
    - A printed sheet of home exercises was issued.
  Joint program pre-admission screening:
    - Chlorhexidine wash was supplied with instructions.
    - No reaction to jewelry or tape is reported.
    - Fasting rules were gone over and repeated back.
facts:
  medial_space:
    type: choice
    label: Medial cartilage of the knee to be operated on
    kind: imaging
    document: Weight-bearing and stress knee films
    topics: [medial, joint space, radiograph, bone on bone]
    says:
      lost:
        - On the {side}, the medial femoral condyle rests directly on the tibial plateau under load.
        - The inner joint line of the {side} knee is obliterated, with eburnated surfaces in contact.
        - No gap can be measured between femur and tibia medially in the {side} knee.
      partial:
        - On the {side}, about 3 mm of medial clearance persists on every loaded view.
        - The inner joint line of the {side} knee is narrowed by a third, and the surfaces stay apart in flexion.
        - Medial thinning in the {side} knee stops well short of bony contact, even on the flexed view.
    missing:
      - The beam was not parallel to the {side} medial plateau, and the gap there cannot be judged.
      - A marker overlies the inner half of the {side} knee on the loaded views, which are not diagnostic for it.
    near_misses:
      - "{He} has read about knees being bone on bone and wonders what the phrase means."
      - "{His} [sister|mother] was told that no cartilage was left in her knee."
      - The requisition asks whether the medial surfaces touch under load.
  lateral_space:
    type: choice
    label: Lateral compartment of the knee to be operated on
    kind: imaging
    document: Weight-bearing and stress knee films
    topics: [lateral compartment, valgus stress, outer side]
    says:
      preserved:
        - Under valgus stress the outer joint line of the {side} knee holds a normal 6 mm.
        - Lateral clearance on the {side} is of full height and does not close when stressed.
        - The {side} lateral condyle and plateau are smooth and normally separated.
      worn:
        - Under valgus stress the outer joint line of the {side} knee collapses to 1 mm.
        - Lateral clearance on the {side} is more than halved, with sclerosis and cysts beneath it.
        - The {side} lateral condyle is flattened and nearly meets the plateau when stressed.
    missing:
      - "{He} could not relax for the valgus view on the {side}, so no opinion is given on the outer compartment."
      - The outer part of the {side} knee is cut off at the edge of the detector.
    near_misses:
      - Explained that arthritis can appear on the outer side years after a partial implant.
      - The purpose of pushing the leg sideways for a film is to test the outer cartilage, {he} was told.
      - A friend needed a second operation when the lateral side wore out.
  cruciate:
    type: choice
    label: Anterior cruciate ligament of the knee to be operated on
    kind: visit
    document: Arthroplasty clinic note
    topics: [acl, cruciate, lachman, stability]
    says:
      intact:
        - Lachman testing on the {side} stops crisply after 2 mm, and there is no pivot shift.
        - The {side} tibia cannot be drawn forward on the femur; the end point is firm.
        - Anterior drawer, Lachman and pivot maneuvers are all negative in the {side} knee.
      deficient:
        - Lachman testing on the {side} gives 10 mm of travel with no end point.
        - The {side} tibia slides well forward on the femur and clunks back during the pivot maneuver.
        - Anterior drawer and Lachman are both grossly positive in the {side} knee.
    missing:
      - Hamstring guarding made ligament testing of the {side} knee uninterpretable.
      - Front-to-back laxity on the {side} was not tested at this visit.
    near_misses:
      - "{His} [nephew|niece] tore an ACL playing soccer."
      - The collateral ligaments of the {side} knee are not tender to touch.
      - Pointed out the cruciate ligaments on the model and what each one does.
  contracture:
    type: number
    label: Flexion contracture of the knee to be operated on
    unit: degrees
    range: [2, 24]
    kind: visit
    document: Arthroplasty clinic note
    topics: [contracture, extension, range of motion]
    says:
      - With the heel propped, the {side} knee stops {value} degrees short of straight.
      - Passive arc of the {side} knee runs from {value} to 115 degrees of flexion.
      - The {side} knee lacks {value} degrees of extension despite gentle pressure.
    missing:
      - Motion of the {side} knee was not put to the goniometer.
      - "{He} stayed seated, and extension on the {side} went unmeasured."
  knee_function:
    type: number
    label: Knee difficulty score
    unit: points
    range: [5, 25]
    kind: form
    document: Knee difficulty questionnaire
    topics: [questionnaire, function, difficulty score]
    from: { kind: score, items: [Stiffness on waking, Pain on turning, Pain on straightening, Pain on stairs, Pain while standing, Trouble rising from a seat, Trouble reaching the floor], answers: [None, Mild, Moderate, Severe, Extreme] }
    says:
      - The knee difficulty items add up to {value}.
      - Knee difficulty total, {value} of 28.
      - "{He} scored {value} on the seven knee questions."
    missing:
      - The tablet timed out before the knee answers were saved.
      - "{He} took the knee form home and has not returned it."
  therapy_weeks:
    type: number
    label: Longest continuous course of physical therapy
    unit: weeks
    range: [3, 16]
    kind: therapy
    document: Knee rehabilitation attendance
    topics: [physical therapy, exercise, rehabilitation]
    from:
      kind: sessions
      measure: weeks
      name: Physical therapy
      code: "97110"
      every_days: 7
      gap_days: 14
      activities:
        - Leg press and short-arc quadriceps sets.
        - Recumbent bicycle, then hamstring stretches.
        - Step-ups on a low box with rail support.
        - Side-lying hip abduction with a band.
        - Sit-to-stand drills and patellar glides.
        - Balance work on foam, ice afterward.
    says:
      - Supervised knee exercise ran for {value} weeks without a break.
      - "{He} kept up knee therapy for {value} weeks in a row."
      - The knee program lasted {value} consecutive weeks.
    missing:
      - "{He} went to a therapist who has since retired, and the dates are lost."
      - Knee therapy is mentioned in the referral with no word of how long it ran.
  naproxen_weeks:
    type: number
    label: Longest continuous course of a full-dose anti-inflammatory drug
    unit: weeks
    range: [2, 16]
    step: 2
    kind: visit
    document: Referring physician's note
    topics: [naproxen, nsaid, anti-inflammatory]
    absent_when: { ulcer_bleed: present }
    from: { kind: fills, measure: weeks, drug: Naproxen, dose: 500 mg twice daily, low_dose: 250 mg once daily, days_supply: 14, gap_days: 14 }
    says:
      - Naproxen 500 mg twice a day was taken for {value} weeks running.
      - "{He} stayed on full-strength naproxen for {value} weeks."
      - A {value}-week stretch of prescription-strength naproxen did little.
    missing:
      - "{He} thinks an arthritis pill was once prescribed but knows neither its name nor for how long."
      - We have no record of which anti-inflammatory drugs, if any, were dispensed.
  ulcer_bleed:
    type: choice
    label: History of bleeding peptic ulcer
    kind: visit
    document: Referring physician's note
    topics: [ulcer, bleeding, stomach, contraindication]
    says:
      present:
        - "{He} was once admitted with melena, and a spurting vessel in a duodenal crater was clipped."
        - Past history includes two units of blood for hemorrhage from a gastric ulcer.
        - Some years ago {he} vomited blood, and endoscopy found and cauterized an antral ulcer.
      absent:
        - "{He} has never had an ulcer, black stools or blood in vomit."
        - Digestive history is limited to rare heartburn; {he} has never bled from the gut.
        - Asked about past stomach or duodenal hemorrhage, {he} is sure there has been none.
    missing:
      - The digestive part of the past history was skipped.
      - "{He} had some stomach trouble long ago and cannot say what it was."
    near_misses:
      - "{His} [father|brother] nearly died of a bleeding ulcer."
      - The arthritis leaflet warns that some pain relievers can make the stomach bleed.
      - "{He} asked whether spicy food really causes ulcers."
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [25, 44]
    step: 0.1
    kind: form
    document: Joint program pre-admission screening
    topics: [bmi, weight, body mass]
    from: { kind: ratio, times: 10000, inputs: [{ name: weight, power: 1 }, { name: height, power: -2 }] }
    says:
      - Screening BMI comes to {value}.
      - The joint program calculates a body mass index of {value}.
      - BMI for the arthroplasty booking is {value}.
    missing:
      - The screening was done by telephone, with no height or weight.
      - The joint program's scale was away for calibration.
  injection_weeks:
    type: number
    label: Time from the last knee corticosteroid injection to surgery
    unit: weeks
    range: [8, 30]
    kind: visit
    document: Referring physician's note
    topics: [injection, steroid, cortisone]
    from:
      kind: since
      unit: weeks
      says:
        - The last steroid put into either knee was triamcinolone, on {date}.
        - "{His} most recent cortisone shot in a knee was given on {date}."
        - Methylprednisolone went into the knee joint on {date}, and no steroid has since.
      other:
        - On {date} {he} was measured for an unloader brace.
        - A tetanus booster was injected in the arm on {date}.
        - Wedged insoles were picked up on {date}.
    says:
      - Surgery would fall {value} weeks after the last knee steroid.
      - By the operation, {value} weeks will have passed since cortisone.
      - The steroid-free interval before the arthroplasty is {value} weeks.
    missing:
      - "{He} had cortisone in a knee at a walk-in clinic and cannot place the month."
      - The date of the last knee steroid is not in the records we were sent.
  inflammatory_arthritis:
    type: choice
    label: Inflammatory arthritis
    kind: visit
    document: Arthroplasty clinic note
    topics: [rheumatoid, inflammatory, psoriatic]
    says:
      absent:
        - The small joints of the hands are quiet, and nothing suggests a systemic arthropathy.
        - A rheumatologist saw {him} once and found wear-and-tear disease only.
        - "{He} has no synovitis elsewhere and carries no rheumatic diagnosis."
      present:
        - Rheumatology follows {him} for anti-CCP-positive erosive disease of the wrists and knuckles.
        - "{He} has psoriasis with dactylitis and synovitis, confirmed by a rheumatologist as joint involvement."
        - Seropositive RA was diagnosed on symmetric hand swelling and marginal erosions.
    near_misses:
      - "{His} [aunt|grandmother] had hands deformed by rheumatoid arthritis."
      - "{He} asked how rheumatoid arthritis differs from the ordinary kind."
      - "{He} has been trying an anti-inflammatory diet from a magazine."
  infection:
    type: choice
    label: Active bacterial infection
    kind: form
    document: Joint program pre-admission screening
    topics: [infection, abscess, dental]
    says:
      absent:
        - Teeth, skin and urinary review turn up no source of sepsis.
        - A boil on the neck last year cleared completely; {he} has nothing of the kind now.
        - Afebrile, with sound gums and no sores or urinary complaints.
      present:
        - A lower molar is draining pus at the gum and awaits extraction.
        - The great toe is red and swollen around an ingrown nail, with purulent discharge that grew staphylococcus.
        - "{He} has fever, dysuria and flank pain, with E. coli in the urine; antibiotics are just being started."
    near_misses:
      - Any boil or toothache before the operation should be reported to us.
      - An antibiotic is given routinely just before the incision.
      - A [grandchild|coworker] was recently treated for strep throat.
