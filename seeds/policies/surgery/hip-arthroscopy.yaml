id: SUR-HIP-ARTHROSCOPY
title: Hip arthroscopy for femoroacetabular impingement
area: surgery
family: hip
background: >
  Trimming a misshapen hip helps when symptoms, signs and images agree and the cartilage is still good. It fails in a
  hip that is already arthritic, and can destabilize one whose socket is shallow.
service: { code: "29914", name: Hip arthroscopy with femoroplasty, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
site_review: true
sections:
  The syndrome: >
    In some hips the femoral head is not quite round, or the rim of the socket reaches too far over it. The two collide
    when the hip is bent and turned in, and over time this damages the labrum and the cartilage beside it. The first
    shape is called cam and the second pincer. Both are frequent in people who have never had a day's pain, especially
    former athletes. A shape on a radiograph is therefore not a diagnosis. The syndrome exists only when the right
    complaint and the right examination go with it.
  Surgery and its results: >
    With the leg in traction, the surgeon passes a camera and a burr into the joint, restores the waist of the femoral
    neck, trims the rim if needed and anchors a torn labrum back to bone. Randomized trials against well-run
    physiotherapy found that both groups improved, and that the surgical group improved somewhat more at one year.
    Whether the operation prevents later arthritis is unknown, and it is not covered for that purpose. Temporary
    numbness in the groin from traction is the commonest complication. Return to sport takes four to eight months.
  Making sure of the source: >
    Groin pain may come from the adductor tendons, the abdominal wall, the pubic joint or the back. Bringing the flexed
    thigh across the body and rotating it inward is a sensitive test: a hip that is comfortable in that position is
    unlikely to be impinging. Local anesthetic placed in the joint is more specific. If the pain largely goes while the
    anesthetic lasts, it comes from inside. A labral tear on MR arthrography is another way to show that the collision
    has done damage, and the policy accepts either.
  Hips that do badly: >
    The strongest predictor of early conversion to a hip replacement is a narrowed joint space before arthroscopy. The
    second trap is dysplasia. A shallow socket also tears its labrum, but from instability, and removing bone or cutting
    the capsule makes it worse; such hips are better served by reorienting the socket. The center-edge angle tells the
    two apart. Death of bone in the femoral head is a different disease, and traction may aggravate it. Generalized
    laxity from a heritable disorder of collagen carries a risk of dislocation afterward.
  Time and rehabilitation: >
    Many flares settle over a few months with a change in training and work on trunk and gluteal control. The policy
    asks both that the complaint has lasted and that rehabilitation was followed without long interruption. The two are
    separate questions, and a long history does not stand in for a course of therapy. The function questionnaire is
    scored so that a higher number means a better hip, the reverse of many others.
  Codes and enclosures: >
    The radiograph report should give angles and joint space for each hip by name. Add the injection record with the
    pain ratings before and after, the arthrogram report and the therapy log. Femoroplasty and labral repair are
    separate codes, and repair needs a tear. Smoothing of cartilage and removal of inflamed lining are included in
    either. Injection of marrow concentrate at the end of the case remains experimental. Closing the capsule is part of
    leaving the joint and has no code of its own.
criteria:
  all:
    - { id: lasting, fact: pain_months, at_least: [8, 9, 12], text: "Hip pain began at least {at_least} months before the operation." }
    - { id: impaired, fact: hip_function, at_most: [16, 18], within_days: 120, text: "A hip ability score of {at_most} or less within {within_days} days." }
    - { id: provoked, fact: impingement_test, is: positive, within_days: [120, 180], text: "A positive impingement test in the hip to be treated, within {within_days} days." }
    - { id: cam_shape, fact: alpha_angle, at_least: [55, 60], text: "An alpha angle of {at_least} degrees or more in that hip." }
    - any:
        - { id: block_relieved, fact: block_relief, at_least: [50, 60], text: "Anesthetic in that joint cut the pain by at least {at_least}%." }
        - { id: labrum_damaged, fact: labrum, is: torn, text: "MR arthrography shows a labral tear in that hip." }
    - all:
        - { id: cartilage_kept, fact: hip_space, at_least: [2, 2.5], within_days: 365, text: "Joint space of at least {at_least} mm in that hip, on radiographs within {within_days} days." }
        - { id: socket_deep, fact: center_edge, at_least: [20, 25], text: "A lateral center-edge angle of at least {at_least} degrees in that hip." }
    - { id: rehabilitated, fact: rehab_weeks, at_least: [8, 10, 12], step: true, text: "At least {at_least} continuous weeks of hip rehabilitation." }
    - { id: no_osteonecrosis, fact: osteonecrosis, is: absent, exclusion: true, text: "No osteonecrosis of either femoral head." }
    - { id: no_collagen_disorder, fact: collagen_disorder, is: absent, exclusion: true, text: "No heritable connective tissue disorder." }
lines:
  - code: "29916"
    name: Arthroscopic labral repair of the hip
    rule: criteria
    criteria:
      all:
        - { id: tear_to_repair, fact: labrum, is: torn, text: "Imaging shows a tear of the labrum on the side requested." }
  - { code: "29862", name: Arthroscopic chondroplasty of the hip, rule: bundled, why: Smoothing cartilage is included in femoroplasty. }
  - { code: "38232", name: Marrow harvest for injection into the joint, rule: excluded, why: Marrow concentrate is experimental in the hip. }
patient:
  age: [20, 46]
  specialty: Orthopedic Sports Medicine
  conditions: [asthma, hypothyroidism, bipolar-disorder, hypertension]
  diagnoses: [{ code: M25.859, name: Femoroacetabular impingement }]
  drugs: [{ name: Ibuprofen, dose: 600 mg, frequency: up to three times daily as needed }]
  story:
    - "{name} cups a hand around the {side} hip to show where it hurts."
    - "{name} is an active person whose {side} groin complains after sitting or sport."
    - Both hips have been stiff, but {name} is here about a pinch deep in the {side} one.
notes:
  history:
    - "{He} played [hockey|soccer] through high school and college."
    - "{He} was never able to sit cross-legged, even as a child."
    - Low car seats are worse than office chairs.
    - There is an occasional click, but the hip has not locked.
    - Coughing and sit-ups do not bring on the pain.
    - "{He} had no brace or hip trouble in infancy."
    - A standing desk has been a modest help.
    - Nothing tingles in the leg.
    - "{He} owns a foam roller and uses it with more hope than effect."
    - "{He} has had no fevers or morning back stiffness."
    - Walking on the flat is the easiest activity.
    - "{His} goal is to return to [recreational league play|trail running|martial arts]."
    - "{He} has never had a stress fracture."
    - "{He} has watched videos of the operation and was not put off."
  exam:
    - "{He} walks without a limp."
    - The pelvis stays level in single-leg stance.
    - Squeezing a fist between the knees is painless.
    - The greater trochanters are not tender.
    - No bulge is felt in the inguinal canal.
    - Leg lengths are equal.
    - The lumbar spine moves freely.
    - The pubic symphysis is not tender.
    - Hamstrings are [moderately|rather] tight.
    - Sensation over the outer thighs is normal.
  plan:
    - Explained the traction table and the two or three small portals.
    - Crutches would be needed for [two|three] weeks.
    - A stationary bicycle is started almost at once after surgery.
    - Deep squats and hurdler's stretches are best avoided for now.
    - A wedge cushion may make driving easier.
    - Discussed stiffness, extra bone formation and the chance of a second arthroscopy.
    - Surgery cannot be said to prevent arthritis.
    - Swimming with a pull buoy keeps up fitness.
    - The other hip would be considered only on its own merits.
    - A slow season at work would be the best time.
  messages:
    - "{name} asked whether the anchors are metal. Ours are made of suture."
    - Caller lives up two flights and wonders about crutches. Stair technique is taught before discharge.
    - "{name} wants a letter to pause a gym membership. Written and uploaded."
    - "{name} asked if a brace is used afterward. This surgeon does not use one."
context:
  Pelvis and Dunn view radiographs:
    - The standing pelvis view is well centered, without tilt.
    - The growth plates are closed.
    - The sacroiliac joints look normal.
  MR arthrogram of the hips:
    - Dilute gadolinium distends both joints adequately.
    - The gluteal and hamstring tendons are intact.
    - No loose body is identified.
  Diagnostic hip injection record:
    - Ropivacaine alone was placed in the hip proposed for surgery, under ultrasound.
    - Pain was rated during a squat, beforehand and half an hour later.
    - There was no immediate complication.
  Hip ability questionnaire:
    - Higher answers mean easier performance.
    - The patient answered for the worse hip.
    - Submitted from a phone before the visit.
facts:
  pain_months:
    type: number
    label: Time since the hip pain began
    unit: months
    range: [6, 22]
    kind: visit
    document: Hip preservation consultation
    topics: [onset, duration, how long]
    from:
      kind: since
      unit: months
      onset: true
      says:
        - The very first twinge came on {date}, during a lunge.
        - "{He} had no hip pain at all until a pickup game on {date}."
        - It all started on {date}, at the end of a long hike.
      other:
        - The pain was especially bad after a flight on {date}.
        - On {date} {he} withdrew from a race because of the hip.
        - "{He} first mentioned the hip to a trainer on {date}."
    says:
      - At surgery the groin pain will be of {value} months' standing.
      - The hip history runs to {value} months.
      - "{He} will have put up with this hip for {value} months."
    missing:
      - The pain crept in, and {he} will not guess when.
      - Onset is not dated in the intake.
  hip_function:
    type: number
    label: Hip ability score
    unit: points
    range: [7, 25]
    kind: form
    document: Hip ability questionnaire
    topics: [hip score, function, questionnaire]
    from: { kind: score, items: [Sitting for an hour, Getting out of a car, Putting on socks, Squatting, Pivoting, Jogging a mile, Climbing a hill], answers: [Unable, Very hard, Somewhat hard, Slightly hard, Easy] }
    says:
      - Hip ability comes out at {value} of a best possible 28.
      - The seven hip activities earn {value} points.
      - "{His} hip ability total is {value}."
    missing:
      - The hip questionnaire was opened but never submitted.
      - "{He} was sent the knee form by mistake, so there is no hip score."
  impingement_test:
    type: choice
    label: Impingement test of the hip to be treated
    kind: visit
    document: Hip preservation consultation
    topics: [fadir, impingement test, provocation]
    says:
      positive:
        - Flexing, adducting and turning in the {side} thigh brings on the familiar groin pinch.
        - FADIR on the {side} makes {him} wince and name it as the pain.
        - With the {side} knee drawn toward the opposite shoulder and rotated inward, {his} complaint is reproduced.
      negative:
        - Flexing, adducting and turning in the {side} thigh gives only a painless stretch.
        - FADIR on the {side} is comfortable to the end of range.
        - With the {side} knee drawn toward the opposite shoulder and rotated inward, {he} feels no pain.
    missing:
      - Provocative maneuvers on the {side} were put off.
      - "{He} came in a suit, and the {side} hip was not put through impingement testing."
    near_misses:
      - "{He} has tried to copy a hip test from the internet and could not work out how."
      - "{He} was once treated for shoulder impingement."
      - Demonstrated on the skeleton where neck and rim can meet.
  alpha_angle:
    type: number
    label: Alpha angle of the hip to be treated
    unit: degrees
    range: [44, 80]
    kind: imaging
    document: Pelvis and Dunn view radiographs
    topics: [alpha angle, cam]
    says:
      - The {side} head departs from a circle at an alpha of {value} degrees.
      - Alpha on the {side} Dunn lateral, {value} degrees.
      - At the {side} head-neck junction the alpha angle is {value}.
    missing:
      - The {side} lateral is over-rotated, and alpha cannot be drawn.
      - No Dunn view of the {side} hip was taken.
  hip_space:
    type: number
    label: Joint space of the hip to be treated
    unit: mm
    range: [1, 5]
    step: 0.5
    kind: imaging
    document: Pelvis and Dunn view radiographs
    topics: [joint space, arthritis, tonnis]
    says:
      - The narrowest weight-bearing interval in the {side} hip is {value} mm.
      - Beneath the {side} sourcil, {value} mm of space remains.
      - Minimum joint width on the {side}, {value} mm.
    missing:
      - Without a calibration ball, the {side} joint width is not stated.
      - The gonad shield covers part of the {side} joint line.
  center_edge:
    type: number
    label: Lateral center-edge angle of the hip to be treated
    unit: degrees
    range: [14, 40]
    kind: imaging
    document: Pelvis and Dunn view radiographs
    topics: [center-edge, dysplasia, coverage]
    says:
      - Wiberg's angle on the {side} is {value} degrees.
      - Lateral coverage of the {side} head, LCEA, {value} degrees.
      - The {side} socket gives a center-edge angle of {value}.
    missing:
      - The outer edge of the {side} roof is indistinct, and coverage was not measured.
      - The report omits the {side} LCEA.
  block_relief:
    type: number
    label: Pain relief from anesthetic in the joint
    unit: "%"
    range: [10, 90]
    kind: test
    document: Diagnostic hip injection record
    topics: [diagnostic injection, relief, block]
    from: { kind: change, label: Hip pain around the anesthetic injection, unit: points out of 100, baseline: [55, 90], step: 1, direction: fall }
    says:
      - The numbing injection took away {value}% of the hip pain.
      - While the anesthetic lasted {he} was {value}% better.
      - Relief from the joint block was {value}%.
    missing:
      - "{He} left before the second pain rating."
      - No rating was taken ahead of the injection, so relief is unknown.
  labrum:
    type: choice
    label: Labrum of the hip to be treated
    kind: imaging
    document: MR arthrogram of the hips
    topics: [labrum, labral tear, arthrogram]
    says:
      torn:
        - Contrast cuts right through the base of the {side} anterosuperior labrum.
        - The {side} labrum is detached from twelve to two o'clock, with an adjoining cyst.
        - A gadolinium-filled cleft splits the {side} labrum from its rim.
      intact:
        - The {side} labrum is a sharp dark triangle on every slice, and no contrast enters it.
        - A smooth posteroinferior sulcus on the {side} is a normal variant; the labrum is whole.
        - The {side} chondrolabral junction is continuous all round.
    missing:
      - Contrast leaked from the {side} joint, and its labrum is not adequately shown.
      - An air bubble obscures the front of the {side} labrum, so no conclusion is drawn.
    near_misses:
      - A teammate had a labrum repaired and is playing again.
      - The indication on the order reads, rule out labral tear.
      - Likened the labrum to a rubber gasket.
  rehab_weeks:
    type: number
    label: Longest continuous course of hip rehabilitation
    unit: weeks
    range: [4, 15]
    kind: therapy
    document: Sports therapy log
    topics: [physical therapy, rehabilitation]
    from:
      kind: sessions
      measure: weeks
      name: Hip rehabilitation
      code: "97112"
      every_days: 7
      gap_days: 15
      activities:
        - Bridges, clamshells and side planks.
        - Dead bug progression for trunk control.
        - Lateral band walks.
        - Single-leg deadlift with mirror feedback.
        - Belt-assisted hip mobilization.
        - Step-downs with attention to knee line.
    says:
      - Hip rehab was followed for {value} weeks with no lapse.
      - The sports therapist had {him} for {value} successive weeks.
      - "{He} put in {value} solid weeks of supervised hip work."
    missing:
      - Rehab was with a team trainer who kept no records.
      - The length of the hip program is not given.
  osteonecrosis:
    type: choice
    label: Osteonecrosis of a femoral head
    kind: imaging
    document: MR arthrogram of the hips
    topics: [avascular necrosis, osteonecrosis]
    says:
      absent:
        - Marrow signal in both femoral heads is uniform.
        - A tiny herniation pit is seen at one neck; neither head shows an infarct.
        - There is no serpentine line or subchondral crescent on either side.
      present:
        - A serpentine double line walls off a wedge of dead bone in one femoral head.
        - Both heads show geographic subchondral infarcts, Ficat stage II.
        - AVN involves a third of one weight-bearing dome.
    near_misses:
      - Loss of the head's blood supply is a very rare complication, which I mentioned.
      - "{His} uncle's hip died after years of prednisone."
      - "{He} read about avascular necrosis in a football player."
  collagen_disorder:
    type: choice
    label: Heritable connective tissue disorder
    kind: visit
    document: Hip preservation consultation
    topics: [ehlers-danlos, hypermobility, marfan]
    says:
      absent:
        - Beighton score is 1 of 9, with ordinary skin and scars.
        - "{He} can bend one thumb unusually far, but has no syndrome of laxity."
        - Build, skin and joints show no sign of an inherited collagen problem.
      present:
        - A geneticist diagnosed classical EDS in {him}, with a COL5A1 variant.
        - "{He} has Marfan syndrome, with a dislocated lens."
        - "{He} carries a confirmed diagnosis of hypermobile Ehlers-Danlos."
    near_misses:
      - A cousin by marriage has Ehlers-Danlos.
      - "{He} takes a collagen powder in coffee."
      - "{His} sister was the double-jointed one."
