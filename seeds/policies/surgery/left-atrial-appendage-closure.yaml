id: SUR-APPENDAGE-CLOSURE
title: Percutaneous left atrial appendage closure
area: surgery
family: rhythm
background: >
  Plugging the pouch in which most atrial clots form protects against stroke without lifelong anticoagulation. It is for
  people whose stroke risk is high and who have a sound reason not to stay on the drugs.
service: { code: "33340", name: Transcatheter closure of the left atrial appendage, type: surgical, sites: [outpatient_hospital] }
sections:
  Rationale: >
    When the atria fibrillate, blood lies still in the appendage, a blind sleeve off the left atrium. In people without
    rheumatic valve disease about nine in ten atrial clots begin there. The operator crosses the septum from a vein in
    the leg and leaves a self-expanding plug in the mouth of the sleeve. The heart's lining grows over it in the
    following weeks. The device does nothing for the rhythm itself, or for strokes that come from the neck arteries or
    the small vessels of the brain.
  Compared with medicine: >
    In trials against warfarin, closure gave similar overall protection, with fewer brain hemorrhages and slightly more
    ischemic strokes. The direct oral anticoagulants are safer than warfarin and remain the first choice. The implant
    has risks of its own, which come early: bleeding around the heart, a device that moves, and clot on its surface.
    They are worth taking only if the yearly chance of stroke is considerable. That chance is estimated by adding points
    for several conditions, and the worksheet should show each of them.
  Reasons to leave anticoagulation: >
    A past hemorrhage inside the skull is the clearest reason. Bleeding elsewhere that keeps bringing the member to
    hospital is another; bruises and brief nosebleeds are not. A high score for bleeding risk or a persistently low
    platelet count may justify acting before a catastrophe. A dislike of pills or of their cost does not. Even after
    closure some weeks of antithrombotic treatment are needed while the plug heals in, and a member who cannot take any
    is at risk of clot on the device.
  Anatomy: >
    Appendages vary as much as noses do. Imaging beforehand shows whether the opening falls within the sizes made and
    whether there is depth enough to seat the plug. It also looks for a clot, which a catheter could knock loose.
    Mitral stenosis breeds clots throughout the atrium, so that closing one corner gives no protection. A patch or
    occluder across the septum blocks the usual way in.
  An informed choice: >
    This is a preventive procedure that makes nobody feel better, and reasonable people decide differently about it.
    The plan asks that the member has talked it over, using a decision aid, with a clinician who will not be doing the
    implant. A primary physician, general cardiologist or neurologist may serve. A brochure handed over by the
    implanting team is useful but is not that conversation.
  Filing: >
    Send the two risk worksheets, the imaging report, a recent blood count and hospital records of any bleeding. Crossing
    the septum and injecting contrast in the appendage are contained in the procedure code. Echocardiographic guidance
    by a second physician is separately payable. Tying off the appendage from outside the heart with a snare has not
    been shown to prevent stroke. Follow-up imaging to check the seal is requested later, when its date is known.
criteria:
  all:
    - { id: stroke_risk, fact: stroke_points, at_least: [3, 4], within_days: 365, text: "A stroke risk score of {at_least} or more within {within_days} days." }
    - any:
        - { id: brain_bleed, fact: intracranial, is: present, text: "A past intracranial hemorrhage in the member." }
        - { id: major_bleeds, fact: bleeds, at_least: [1, 2], text: "The number of major bleeds in the past year is at least {at_least}." }
        - { id: bleeding_risk, fact: bleed_points, at_least: [3, 4], text: "A bleeding risk score of {at_least} or more." }
        - { id: few_platelets, fact: platelets, at_most: [70, 80], within_days: 90, text: "Platelets of {at_most} thousand per microliter or fewer within {within_days} days." }
    - { id: short_course_possible, fact: short_course, is: able, text: "The member can take antithrombotic treatment for some weeks after the implant." }
    - all:
        - { id: mouth_fits, fact: ostium, at_least: 15, at_most: 31, within_days: 180, text: "The appendage opening is {at_least} to {at_most} mm wide on imaging within {within_days} days." }
        - { id: deep_enough, fact: depth, at_least: [12, 14], text: "Usable depth is at least {at_least} mm." }
    - { id: shared_decision, fact: decision_talk, is: independent, text: "A clinician outside the implanting team has gone through a decision aid with the member." }
    - { id: no_appendage_clot, fact: clot, is: absent, exclusion: true, text: "No thrombus in the appendage." }
    - { id: no_mitral_stenosis, fact: mitral, is: absent, exclusion: true, text: "No moderate or severe mitral stenosis." }
lines:
  - { code: "93355", name: Transesophageal echocardiographic guidance, unit: study, max_units: 1, rule: covered }
  - { code: "93462", name: Transseptal puncture, rule: bundled, why: The closure code includes the route to the left atrium. }
  - { code: "33999", name: Epicardial snare ligation of the appendage, rule: excluded, why: It is investigational for preventing stroke. }
patient:
  age: [66, 74]
  specialty: Cardiac Electrophysiology
  conditions: [hypothyroidism, asthma, copd, rheumatoid-arthritis]
  diagnoses: [{ code: I48.21, name: Permanent atrial fibrillation }]
  drugs: [{ name: Diltiazem extended release, dose: 180 mg, frequency: once daily }]
  story:
    - "{name} is in permanent atrial fibrillation and wants an alternative to blood thinners."
    - "{name} asks whether the appendage plug would be right for {him}."
    - The question of closing the atrial appendage is the reason for {name}'s visit.
notes:
  history:
    - "{He} is seldom aware of the irregular beat."
    - Two cardioversions years ago held only briefly.
    - A watch on {his} wrist reports the rhythm faithfully.
    - "{He} has no difficulty swallowing."
    - Jewelry has never caused a rash.
    - The chest has never been opened.
    - "{He} has not had pericarditis."
    - "{He} enjoys [woodworking|fishing]."
    - "{He} sleeps flat on one pillow."
    - Anesthetics have given no trouble.
    - No filter has been placed in a vein.
    - "{He} takes one cup of coffee a day."
    - "{He} first heard of the device in a commercial."
    - "{He} has no wish for an ablation."
  exam:
    - The pulse is irregularly irregular, near [seventy|eighty].
    - There is no rub.
    - The lung bases are clear.
    - No goiter is felt.
    - The groins have no scars.
    - There are no loose teeth.
    - "{He} converses easily."
    - The fingers are not clubbed.
    - The apex beat is in the usual place.
    - Capillary refill is brisk.
  plan:
    - The plug is about the size of a quarter, as I showed {him}.
    - It will not restore a regular rhythm.
    - Tamponade occurs in about one in a hundred.
    - The procedure is done asleep and takes about an hour.
    - The seal is checked by imaging afterward.
    - Rate control continues unchanged.
    - Facial droop or garbled speech means calling for help at once.
    - A sore throat from the probe passes in a day or two.
    - Small leaks around the edge are usually just watched.
    - The implant never needs replacing.
  messages:
    - "{name} asked if {he} would feel the plug inside. People do not."
    - Caller asked about staying overnight. Many go home the same evening.
    - "{name} wanted to know if microwaves affect it. It has no electronics."
    - The heart center's parking voucher was mailed. It is good for any visit.
context:
  Transesophageal echocardiogram:
    - The probe passed easily under sedation.
    - The left atrium is enlarged.
    - The interatrial septum is intact.
  Stroke risk worksheet:
    - Points are entered by the clinic nurse.
    - The lines are to be added together.
    - A copy goes to the registry.
facts:
  stroke_points:
    type: number
    label: Stroke risk score
    unit: points
    range: [2, 6]
    kind: form
    document: Stroke risk worksheet
    topics: [chads, stroke risk]
    from:
      kind: score
      items:
        - { label: Points for age and sex, range: [1, 2] }
        - { label: Points for blood pressure history, range: [0, 1] }
        - { label: Points for heart failure history, range: [0, 1] }
        - { label: Points for glucose history, range: [0, 1] }
        - { label: Points for arterial disease, range: [0, 1] }
    says:
      - "{His} embolic risk adds up to {value} points."
      - The stroke worksheet totals {value}.
      - Thromboembolic score, {value}.
    missing:
      - The stroke worksheet was not completed.
      - Nobody has tallied the embolic risk.
  bleed_points:
    type: number
    label: Bleeding risk score
    unit: points
    range: [2, 5]
    kind: visit
    document: Anticoagulation clinic review
    topics: [has-bled, bleeding risk]
    says:
      - The pharmacist makes {his} HAS-BLED {value}.
      - Hemorrhage risk is scored at {value}.
      - On the bleeding scale {he} has {value} points.
    missing:
      - A bleeding score was not worked out.
      - The HAS-BLED box is empty.
  bleeds:
    type: number
    label: Major bleeds in the past year
    unit: bleeds
    range: [0, 3]
    kind: visit
    document: Anticoagulation clinic review
    topics: [bleeding, transfusion]
    from:
      kind: episodes
      over_days: 365
      rule: A bleed is major if it led to a hospital admission or a transfusion.
      counts:
        - On {date} {he} was transfused two units for a diverticular hemorrhage.
        - Melena from small bowel angiodysplasia put {him} in hospital on {date}.
        - "{He} was admitted on {date} with a retroperitoneal hematoma."
        - Rectal bleeding on {date} required packed cells.
      other:
        - A shaving or kitchen cut on {date} oozed for an hour at home.
        - On {date} a large bruise was looked at in the office and left alone.
        - Hemorrhoidal spotting on {date} was managed with a cream.
        - "{He} was admitted on {date} for dehydration, with no blood loss."
    says:
      - Major hemorrhages over the past year, {value}.
      - Bleeds needing a bed or blood in twelve months number {value}.
      - The year's serious bleeding count is {value}.
    missing:
      - Hospital records of any bleeding have not been obtained.
      - "{His} account of past bleeds is too vague to count."
  intracranial:
    type: choice
    label: Past intracranial hemorrhage
    kind: visit
    document: Electrophysiology consultation
    topics: [brain bleed, subdural]
    says:
      present:
        - Three years ago burr holes were needed to drain a subdural collection of blood.
        - "{He} recovered well from a lobar hematoma several years back."
        - A CT four years ago showed subarachnoid blood after a knock.
      absent:
        - "{He} has never bled inside the head."
        - A scalp hematoma years ago came with a normal brain CT, and there has been nothing intracranial.
        - Brain MRI shows no trace of old hemorrhage, and there is no such history.
    missing:
      - An old head injury is mentioned without any scan result.
      - I did not ask about bleeding in the head.
    near_misses:
      - "{His} mother died of a brain hemorrhage on warfarin."
      - A bleed in the head is what {he} fears most.
      - "{He} wears a helmet to cycle."
  platelets:
    type: number
    label: Platelet count
    unit: thousand/uL
    range: [55, 260]
    step: 5
    kind: lab
    document: Hematology results
    topics: [platelets]
    says:
      - The smear confirms a platelet count of {value} thousand.
      - Platelets by impedance, {value} K/uL.
      - Plt count is {value} x10^9/L.
    missing:
      - Fibrin strands invalidated the platelet result.
      - Platelets were not reported.
  short_course:
    type: choice
    label: Ability to take a short antithrombotic course
    kind: visit
    document: Anticoagulation clinic review
    topics: [short-term anticoagulation, antiplatelet]
    says:
      able:
        - Six weeks of apixaban after an implant is judged acceptable, and {he} agrees.
        - "{His} doctors will allow a limited spell of antithrombotics while a device heals in, and {he} is willing."
        - "{He} can and will take a blood thinner for the healing period."
      unable:
        - Hematology forbids any anticoagulant or antiplatelet, even for days.
        - "{He} flatly refuses every antithrombotic, however brief the course."
        - No drug against clotting, aspirin included, can be given for any period.
    missing:
      - The regimen after an implant has not been considered.
      - We await advice on whether a brief course is safe.
    near_misses:
      - The device brochure mentions a period on medicine.
      - A friend took clopidogrel after his implant.
      - "{He} asked what blood thinners cost."
  ostium:
    type: number
    label: Width of the appendage opening
    unit: mm
    range: [12, 35]
    kind: imaging
    document: Transesophageal echocardiogram
    topics: [ostium, appendage size]
    says:
      - The landing zone is {value} mm at its widest.
      - Across four angles the largest ostial diameter is {value} mm.
      - The mouth of the appendage spans {value} mm.
    missing:
      - The ostium was foreshortened and not measured.
      - No landing zone width was saved.
  depth:
    type: number
    label: Usable depth of the appendage
    unit: mm
    range: [8, 30]
    kind: imaging
    document: Transesophageal echocardiogram
    topics: [depth, appendage]
    says:
      - There is {value} mm of room from the ostial plane to the back wall.
      - Working length of the main lobe, {value} mm.
      - The appendage offers {value} mm in which to seat a device.
    missing:
      - Appendage length is not stated.
      - The depth caliper was omitted.
  decision_talk:
    type: choice
    label: Shared decision making
    kind: visit
    document: Electrophysiology consultation
    topics: [shared decision, decision aid]
    says:
      independent:
        - "{His} own internist, who has no part in the implant, worked through the stroke prevention decision tool with {him}."
        - A noninvasive cardiologist from another group completed the decision aid with {him}.
        - The family physician's note records a full pictogram-based decision aid session.
      implanter_only:
        - I went through the decision tool with {him} as the implanter; nobody else has.
        - The only decision aid session has been with our implant coordinator.
        - "{His} internist has not yet held the decision aid visit, and no other outside clinician has."
    missing:
      - I do not know whether anyone has used a decision aid with {him}.
      - The shared decision field was left blank.
    near_misses:
      - "{He} has discussed the idea with relatives."
      - Decision aids can be found online.
      - "{He} likes to sleep on big decisions."
  clot:
    type: choice
    label: Thrombus in the appendage
    kind: imaging
    document: Transesophageal echocardiogram
    topics: [thrombus, clot]
    says:
      absent:
        - Echo contrast opacifies the appendage to its apex.
        - Pectinate ridges are prominent, and there is no clot between them.
        - Faint smoke swirls in the appendage, without any formed mass.
      present:
        - A mobile 9 mm mass in the appendage tip fails to take up contrast, and is clot.
        - Organized thrombus fills the distal lobe.
        - A rounded clot adheres to the lateral wall of the appendage.
    near_misses:
      - The scope test is partly to look for clot.
      - "{His} brother's cardioversion was put off for a thrombus."
      - "{He} asked how big such clots get."
  mitral:
    type: choice
    label: Moderate or severe mitral stenosis
    kind: imaging
    document: Transesophageal echocardiogram
    topics: [mitral stenosis, rheumatic]
    says:
      absent:
        - The mitral leaflets open widely, with a mean gradient of 2 mmHg.
        - There is mild mitral regurgitation and no obstruction to inflow.
        - Slight annular calcium leaves a mitral area above 4 cm2.
      present:
        - Fused commissures leave a mitral orifice of 1.2 cm2.
        - The mitral valve domes like a hockey stick, with an area of 1.0 cm2 and a mean gradient of 11 mmHg.
        - Rheumatic narrowing of the mitral valve is severe.
    near_misses:
      - "{His} grandmother had a rheumatic heart."
      - "{He} had many sore throats as a child."
      - "{He} asked what nonvalvular means."
