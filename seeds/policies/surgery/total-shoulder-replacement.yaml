id: SUR-SHOULDER-TOTAL
title: Anatomic total shoulder replacement
area: surgery
family: shoulder
background: >
  An anatomic implant copies the natural ball and socket, and depends on the member's own tendons to keep it centered. It
  suits a worn joint with a working cuff and enough socket bone to hold the component.
service: { code: "23472", name: Total shoulder arthroplasty, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
site_review: true
sections:
  Scope: >
    This policy addresses replacement of the humeral head with a metal ball and resurfacing of the glenoid with a
    polyethylene socket, for primary osteoarthritis. The reverse prosthesis, which swaps ball and socket so that the
    deltoid can raise the arm unaided, shares the procedure code but has different indications. A surgeon who intends a
    reverse implant, or who is treating a fracture, should say so and will be directed to physician review. Stemmed and
    stemless humeral components are treated alike.
  Natural history and results: >
    Glenohumeral arthritis advances slowly. The joint stiffens, outward rotation goes first, and pain at night is what
    usually brings a person to a surgeon. Replacement relieves that pain in about nine of ten, and roughly the same
    share of implants are still in place after ten years. The weak point is the socket. It is small, is fixed in a
    shallow vault of bone, and works loose if the ball rides off center. Much of the selection below is about protecting
    it.
  Tendons, nerve and bone: >
    With a full-thickness tear of the rotator cuff the ball slides upward and rocks the socket with each movement.
    Fraying and shallow partial tears are usual at this age and do not affect the outcome. The deltoid must have its
    nerve supply, whatever design is used. Arthritis tends to wear the back of the glenoid, tilting it; moderate tilt
    can be reamed level, but correcting a steep one sacrifices too much bone. A CT or MRI of the shoulder gives the
    angle. Since shoulders often wear in pairs, imaging reports may cover both.
  What should precede surgery: >
    Trials of nonoperative care for this joint are few, and no single measure is reliably effective. The plan lets the
    member and clinician choose among guided exercise, an anti-inflammatory drug and an injection, and asks that more
    than one be given a real chance. A joint that has already lost most of its motion is unlikely to be helped by any
    of them, and forcing it in therapy can be painful, so marked stiffness is accepted in their place. The disability
    form should reflect the arm for which surgery is sought.
  Lowering the risk: >
    Infection of a shoulder implant is often indolent and hard to cure. Poor nutrition, reflected in a low albumin, is
    associated with wound trouble and readmission. The subscapularis tendon is divided and repaired to reach the joint,
    and a fall onto the arm in the first months can tear the repair and ruin the result. Members who fall repeatedly
    should have the cause addressed first. Uncontrolled convulsions can dislocate the implant. A joint that has lost its
    protective sensation destroys a prosthesis as it destroyed the bone.
  Paperwork: >
    We ask for the radiograph and cross-sectional reports, an examination with measured motion and deltoid testing, the
    disability form, and dated records of whichever treatments were tried. An interscalene block for pain afterward may
    be billed by the anesthesiologist. The long head of the biceps is routinely fixed or released during the approach,
    and this is not a separate procedure. Platelet-rich plasma applied to the tendon repair has not been shown to help
    it heal. Postoperative therapy is authorized under the member's rehabilitation benefit and should be requested on
    its own.
criteria:
  all:
    - { id: joint_worn, fact: joint_space, at_most: [1, 2], within_days: [270, 365], text: "Glenohumeral joint space of {at_most} mm or less in the shoulder to be replaced, on radiographs within {within_days} days." }
    - { id: disabling, fact: disability, at_least: [30, 35], within_days: [90, 180], text: "A shoulder disability score of {at_least} or more within {within_days} days." }
    - any:
        - at_least: 2
          of:
            - { id: exercise_tried, fact: therapy_visits, at_least: [8, 10, 12], step: true, text: "At least {at_least} attended visits of shoulder therapy." }
            - { id: drug_tried, fact: celecoxib_weeks, at_least: [6, 8], step: true, text: "At least {at_least} continuous weeks of an anti-inflammatory drug." }
            - { id: injection_tried, fact: injection, is: given, step: true, text: "A corticosteroid has been injected into that glenohumeral joint." }
        - { id: too_stiff, fact: elevation, at_most: [70, 80], text: "Passive forward elevation of that shoulder is {at_most} degrees or less." }
    - all:
        - { id: cuff_works, fact: cuff, is: continuous, text: "That shoulder has no full-thickness rotator cuff tear on imaging." }
        - { id: socket_adequate, fact: retroversion, at_most: [20, 25], text: "Its glenoid is retroverted by {at_most} degrees or less." }
        - { id: deltoid_works, fact: deltoid, is: working, text: "Its deltoid muscle functions." }
    - { id: nourished, fact: albumin, at_least: 3.5, within_days: 90, text: "Serum albumin of at least {at_least} g/dL within {within_days} days." }
    - { id: steady, fact: falls, at_most: [1, 2], text: "The number of falls in the past 180 days is no more than {at_most}." }
    - { id: no_convulsions, fact: seizures, is: absent, exclusion: true, text: "No uncontrolled convulsive seizures." }
    - { id: no_neuropathic_joint, fact: syrinx, is: absent, exclusion: true, text: "No spinal cord disease that takes sensation from the shoulders." }
lines:
  - { code: "64415", name: Interscalene brachial plexus block, unit: injection, max_units: 1, rule: covered }
  - { code: "23430", name: Tenodesis of the long head of the biceps, rule: bundled, why: It is a routine step of the approach. }
  - { code: 0232T, name: Platelet-rich plasma to the tendon repair, rule: excluded, why: Benefit has not been demonstrated. }
patient:
  age: [56, 80]
  specialty: Orthopedic Surgery
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma]
  diagnoses: [{ code: M19.019, name: Primary osteoarthritis of the shoulder }]
  story:
    - "{name} has arthritis of the shoulders and is ready to talk about a new joint on the {side}."
    - A deep ache in the {side} shoulder has been gaining on {name} for years.
    - "{name} says that the {side} shoulder grinds like a pepper mill, and asks about replacement."
notes:
  history:
    - "{He} [hung drywall|lifted weights|played softball] for many years."
    - The ache is felt at the back of the joint more than on top.
    - Neither shoulder has ever been dislocated.
    - "{He} writes with the right hand."
    - "{He} has moved the everyday dishes to a lower shelf."
    - Pain does not run below the elbow.
    - The joint sometimes catches and then lets go with a clunk.
    - A menthol rub smells strong and does little.
    - There has been no arthroscopy or other shoulder operation.
    - "{He} had acne on the back as a youth, but none now."
    - "{He} does not use crutches or push up from a wheelchair."
    - "{He} misses [fly fishing|swimming backstroke|throwing a ball for the dog]."
    - Cold mornings are the stiffest.
    - Exertion brings no chest or jaw discomfort.
  exam:
    - Coarse crepitus is felt as the {side} arm is rotated.
    - The posterior joint line is tender.
    - The acromioclavicular joints are not painful to press.
    - Turning and tilting the neck does not provoke arm pain.
    - Grip is strong, and the fingers spread well.
    - Radial pulses are equal.
    - The skin in the armpit and over the front of the shoulder is healthy.
    - The shoulder blades do not wing.
    - Elbows bend and straighten fully.
    - There is no bulge of a ruptured biceps.
  plan:
    - Passed round a sample implant so that {he} could feel its weight.
    - A sling would be worn for [four|six] weeks, day and night.
    - Many people sleep in a recliner at first.
    - Benzoyl peroxide wash is started three days ahead.
    - Risks discussed include nerve stretch, instability and loosening.
    - Heavy bench pressing and splitting wood would be permanently unwise.
    - Front-buttoning shirts will make dressing easier.
    - Improvement continues for a full year.
    - "{He} should practice daily tasks with the other hand."
    - Driving resumes once the sling is off.
  messages:
    - "{name} asked how long the arm stays numb after the block. Usually until the next morning."
    - Caller asked whether to buy a sling. We supply one.
    - "{name} would like to know when golf is possible. Putting at three months and a full swing at about six."
    - The implant company's planning service acknowledged our inquiry. No action is needed from the patient.
context:
  Radiographs of both shoulders:
    - True AP, outlet and axillary views were made.
    - Spurs hang from the inferior humeral necks.
    - The visible lung apices are clear.
  Shoulder MRI for implant planning:
    - Each shoulder was imaged with a dedicated coil.
    - The labrum is degenerate.
    - No marrow-replacing lesion or osteonecrosis is present.
  Shoulder disability form:
    - Zero means no trouble and ten means impossible.
    - The answers concern the arm for which surgery is being considered.
    - Filled in by hand and transcribed.
  Shoulder therapy visit list:
    - Treatment was directed at the arm now proposed for surgery.
    - The plan of care was signed by the referring physician.
    - Copays are recorded elsewhere.
facts:
  joint_space:
    type: number
    label: Glenohumeral joint space of the shoulder to be replaced
    unit: mm
    range: [0, 4]
    step: 0.5
    kind: imaging
    document: Radiographs of both shoulders
    topics: [joint space, radiograph, arthritis]
    says:
      - Between head and glenoid on the {side} there is {value} mm at the tightest point.
      - The {side} axillary view shows {value} mm of remaining cartilage space.
      - Glenohumeral clearance, {side}, {value} mm.
    missing:
      - Head and glenoid overlap on all {side} views, so the space is not measurable.
      - "{He} could not be positioned to profile the {side} joint."
  disability:
    type: number
    label: Shoulder disability score
    unit: points
    range: [14, 54]
    kind: form
    document: Shoulder disability form
    topics: [disability, spadi, function]
    from:
      kind: score
      items:
        - { label: Washing hair, range: [0, 10] }
        - { label: Reaching a back pocket, range: [0, 10] }
        - { label: Pulling on a sweater, range: [0, 10] }
        - { label: Lying on that side, range: [0, 10] }
        - { label: Carrying groceries, range: [0, 10] }
        - { label: Fastening a seat belt, range: [0, 10] }
    says:
      - The six arm tasks are rated {value} of 60 in all.
      - Shoulder disability sums to {value}.
      - "{His} total for arm function is {value} points."
    missing:
      - "{He} drew arrows on the disability form in place of numbers."
      - No disability form was given out.
  therapy_visits:
    type: number
    label: Shoulder therapy visits attended
    unit: visits
    range: [3, 18]
    kind: therapy
    document: Shoulder therapy visit list
    topics: [physical therapy, visits, exercise]
    from:
      kind: sessions
      measure: visits
      name: Physical therapy
      code: "97140"
      every_days: 5
      gap_days: 14
      activities:
        - Pendulums and table slides.
        - Gentle joint distraction after moist heat.
        - Overhead pulley within comfort.
        - Band rows and scapular setting.
        - Wand-assisted outward rotation.
        - Posterior capsule stretch.
    says:
      - "{He} made it to {value} sessions for the shoulder."
      - Shoulder therapy was attended on {value} occasions.
      - The therapist billed {value} completed shoulder visits.
    missing:
      - The shoulder therapist sent an evaluation but no visit list.
      - "{He} went to therapy a few times or perhaps many; {he} is not sure."
  celecoxib_weeks:
    type: number
    label: Longest continuous course of an anti-inflammatory drug
    unit: weeks
    range: [2, 14]
    step: 2
    kind: visit
    document: Sports medicine note
    topics: [celecoxib, nsaid, medication]
    from: { kind: fills, measure: weeks, drug: Celecoxib, dose: 200 mg once daily, days_supply: 14, gap_days: 7 }
    says:
      - Celecoxib was taken each day for {value} weeks.
      - The COX-2 inhibitor got a run of {value} weeks.
      - "{He} stuck with celecoxib for {value} weeks at most."
    missing:
      - Arthritis capsules came from a relative's supply, for an unknown time.
      - I could not reconstruct {his} use of anti-inflammatories.
  injection:
    type: choice
    label: Corticosteroid injection of the joint to be replaced
    kind: visit
    document: Sports medicine note
    topics: [injection, cortisone, steroid]
    says:
      given:
        - Last year triamcinolone was placed inside the {side} ball-and-socket joint under ultrasound, with brief relief.
        - A fluoroscopic intra-articular cortisone shot to the {side} shoulder wore off long ago.
        - The {side} glenohumeral joint received methylprednisolone more than six months back.
      not_given:
        - The only shot on the {side} went into the subacromial bursa; the joint itself has never been injected.
        - Cortisone for the {side} shoulder was offered, and {he} has always refused it.
        - The {side} joint has had hyaluronate once but never a steroid.
    missing:
      - "{He} had a shot near the {side} shoulder, but what it was and where it went are unknown."
      - Injection history for the {side} was not taken.
    near_misses:
      - "{He} had cortisone for a trigger finger."
      - "{His} flu shot left the upper arm sore for a day."
      - A friend told {him} that shoulder injections are very painful.
  elevation:
    type: number
    label: Passive forward elevation of the shoulder to be replaced
    unit: degrees
    range: [55, 140]
    step: 5
    kind: visit
    document: Shoulder surgeon's examination
    topics: [range of motion, elevation, stiffness]
    says:
      - I can lift the relaxed {side} arm forward to {value} degrees before it blocks.
      - Passive flexion of the {side} shoulder ends at {value} degrees.
      - Supine, with my help, the {side} arm rises {value} degrees.
    missing:
      - "{He} would not let the {side} arm be moved passively."
      - Passive motion on the {side} was not written down.
  cuff:
    type: choice
    label: Rotator cuff of the shoulder to be replaced
    kind: imaging
    document: Shoulder MRI for implant planning
    topics: [rotator cuff, tear, supraspinatus]
    says:
      continuous:
        - All four {side} cuff tendons reach their footprints, with tendinosis only.
        - A shallow articular-side defect involves a fifth of the {side} supraspinatus thickness; the rest of the cuff is whole.
        - The {side} cuff is frayed but nowhere perforated.
      torn_through:
        - The {side} supraspinatus is detached and pulled back 3 cm.
        - Fluid passes from joint to bursa through a 2 cm gap in the {side} cuff.
        - The {side} greater tuberosity is bare, its tendons retracted to the glenoid.
    missing:
      - Motion ruins the coronal images of the {side} cuff, and a tear can be neither shown nor excluded.
      - The tendon sequences on the {side} were not completed.
    near_misses:
      - "{His} [brother|cousin] had a rotator cuff repaired."
      - A different implant is used for people whose cuff is gone, I explained.
      - "{He} had always assumed that any shoulder pain meant a torn cuff."
  retroversion:
    type: number
    label: Glenoid retroversion of the shoulder to be replaced
    unit: degrees
    range: [4, 34]
    kind: imaging
    document: Shoulder MRI for implant planning
    topics: [retroversion, glenoid, version]
    says:
      - The {side} socket faces {value} degrees backward of the scapular axis.
      - By Friedman's line, {side} glenoid retroversion is {value} degrees.
      - Posterior tilt of the {side} glenoid face, {value} degrees.
    missing:
      - The inner border of the {side} scapula is not in the field, so version cannot be drawn.
      - No version angle was calculated on the {side}.
  deltoid:
    type: choice
    label: Deltoid of the shoulder to be replaced
    kind: visit
    document: Shoulder surgeon's examination
    topics: [deltoid, axillary nerve]
    says:
      working:
        - All three heads of the {side} deltoid tighten under my hand.
        - Axillary motor function on the {side} is intact, with good bulk.
        - "{He} pushes the {side} elbow outward strongly, and the muscle cap of the shoulder fires well."
      paralyzed:
        - The {side} deltoid is wasted and does not flicker on effort.
        - There is an old, complete axillary nerve palsy on the {side}.
        - The {side} shoulder is squared off, and no contraction can be felt in its muscle cap.
    missing:
      - Strength around the {side} shoulder was not tested.
      - Pain kept me from judging the {side} deltoid.
    near_misses:
      - The nerve to the deltoid runs close to where we work, {he} was told.
      - The incision follows the groove in front of the deltoid.
      - "{He} asked which muscle vaccines go into."
  albumin:
    type: number
    label: Serum albumin
    unit: g/dL
    range: [2.9, 4.7]
    step: 0.1
    kind: lab
    document: Nutrition screening labs
    topics: [albumin, nutrition]
    says:
      - Albumin by bromocresol green, {value} g/dL.
      - ALB {value} g/dL.
      - The serum albumin level is {value} g/dL.
    missing:
      - Lipemia prevented the albumin assay.
      - A basic panel was run by mistake, which has no albumin.
  falls:
    type: number
    label: Falls in the past 180 days
    unit: falls
    range: [0, 4]
    kind: visit
    document: Preoperative medical evaluation
    topics: [falls, balance]
    from:
      kind: episodes
      over_days: 180
      rule: A fall counts if the member came to rest on the floor or ground without meaning to, hurt or not.
      counts:
        - On {date} {he} tripped on a hose and landed on the lawn, unhurt.
        - "{He} slid off the edge of the bed to the floor on {date}."
        - A wet tile put {him} on the bathroom floor on {date}.
        - "{He} missed a curb on {date} and went down on both knees."
      other:
        - On {date} {he} stumbled on the stairs but caught the rail and stayed upright.
        - "{His} foot skidded on {date}, and a shopping cart kept {him} standing."
        - On {date} {he} knelt to reach under the sink and was slow getting up.
        - A neighbor fell in {his} driveway on {date}.
    says:
      - Falls over the last half year come to {value}.
      - The six-month fall count is {value}.
      - "{He} has been on the ground by accident {value} times in half a year."
    missing:
      - The falls question was not put to {him}.
      - "{He} was evasive about tumbles, and I have no count."
  seizures:
    type: choice
    label: Uncontrolled convulsive seizures
    kind: visit
    document: Preoperative medical evaluation
    topics: [seizure, epilepsy, convulsion]
    says:
      absent:
        - "{He} has never had a fit."
        - A febrile convulsion in infancy is the only one {he} has had.
        - There is no epilepsy in {his} history.
      present:
        - "{He} still has tonic-clonic attacks in {his} sleep about monthly, despite a neurologist's efforts."
        - Nocturnal grand mal events, in bed, continue every few weeks.
        - "{His} epilepsy is refractory, with ongoing generalized convulsions during sleep."
    near_misses:
      - "{His} dog is on pills for seizures."
      - "{He} says the shoulder seizes up in the cold."
      - A grandson has epilepsy.
  syrinx:
    type: choice
    label: Spinal cord disease affecting shoulder sensation
    kind: visit
    document: Preoperative medical evaluation
    topics: [syrinx, neuropathic joint, sensation]
    says:
      absent:
        - Pinprick and temperature are felt normally across the upper back and chest, and {he} has no cord disorder.
        - Nothing in the history or examination points to disease of the spinal cord.
        - An old neck MRI showed a normal cord, and there have been no sensory symptoms since.
      present:
        - A known cervical syrinx has left a cape of numbness to heat and pinprick over both shoulders.
        - "{He} has syringomyelia and has burned both shoulders on a heating pad without feeling it."
        - A cavity in the cervical cord, from a Chiari malformation, has dulled sensation over the shoulder girdle.
    near_misses:
      - A hand falls asleep when {he} lies on it.
      - "{His} niece was found to have a Chiari malformation."
      - "{He} asked whether the nerve block goes near the spinal cord."
