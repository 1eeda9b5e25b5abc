id: SUR-LUMBAR-LAMINECTOMY
title: Lumbar laminectomy for spinal stenosis
area: surgery
family: lumbar-spine
background: >
  Unroofing a tight canal lets people walk farther. It does little for back pain, nothing for blocked arteries, and can
  worsen a segment that is already sliding.
service: { code: "63047", name: Lumbar laminectomy with facetectomy and foraminotomy at one segment, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [L2-3, L3-4, L4-5]
site_review: true
sections:
  Clinical picture: >
    As discs flatten and facet joints and ligaments thicken, the lumbar canal narrows. Standing upright narrows it
    further, and bending opens it. The result is neurogenic claudication: heaviness, pain or numbness in the buttocks
    and legs that builds with walking and is relieved by sitting or leaning on a cart. Left alone, about a third of
    people improve, half stay the same and the rest slowly decline. Sudden paralysis is very rare, so the decision to
    operate can nearly always be taken without haste.
  What decompression achieves: >
    The surgeon removes the lamina, the thickened ligament and the inner edge of each facet, leaving enough joint to
    keep the segment stable. In the largest trial, those who had surgery reported less leg pain and better function for
    at least four years. Relief of backache was much less certain. A tear of the dura occurs in up to one operation in
    ten and usually heals without harm. Adding a fusion to a stable segment increases blood loss and cost without
    improving the result.
  Matching image to patient: >
    One in five people over sixty has a narrow canal on MRI and no complaint. The cross-sectional area of the dural sac
    is the most reproducible measure, and is reported for each level. Tight lateral recesses can trap the roots even
    where the center is adequate. Either finding must be at the level named in the request. Poor circulation causes a
    similar limp in the same age group, but eases on standing still, without any need to sit. A pressure index at the
    ankle separates the two cheaply.
  Stability: >
    A forward slip of one vertebra on the next is common with stenosis, and most such slips do not move. Films taken
    bending forward and backward show whether this one does. Taking away the posterior ligaments from a mobile segment
    may let it slide farther, and those members should be considered under the fusion policy. A large curve raises the
    same concern. A small one, as many older spines have, does not.
  Before surgery: >
    Flexion-based exercise improves walking for some, and a drug for nerve pain helps others. Since such drugs cause
    unsteadiness in older people, the policy accepts either approach. Epidural steroid adds little to local anesthetic
    in central stenosis and is not required. A dropped foot removes the need for these trials. Compression of the
    cauda equina with retention of urine is an emergency, needs no prior authorization, and should never be delayed for
    this review.
  Notes for the requesting office: >
    Include the level-by-level MRI report, bending films, ankle pressures, the disability questionnaire and the therapy
    record. One unit covers both sides of one segment. Fluoroscopy to confirm the level is part of the operation. Spacers
    placed between the spinous processes have higher reoperation rates than decompression alone, and the plan does not
    cover them as an addition to it. A walker for the first weeks at home may be put on the same request. Where the
    member has had an earlier lumbar operation, send that operative note too, since scar changes both the risk and the
    reading of the scan.
criteria:
  all:
    - { id: claudicates, fact: leg_pattern, is: neurogenic, text: "The member has neurogenic claudication." }
    - { id: disabled, fact: back_index, at_least: [30, 36, 40], within_days: [90, 180], text: "A low back disability index of {at_least} or more within {within_days} days." }
    - any:
        - { id: central_stenosis, fact: sac_area, at_most: [75, 100], within_days: 365, text: "A dural sac area of {at_most} square millimeters or less at the level to be decompressed, within {within_days} days." }
        - { id: recess_stenosis, fact: recess, is: trapped, within_days: 365, text: "Roots are compressed in the lateral recesses at that level, on MRI within {within_days} days." }
    - { id: stable_segment, fact: translation, at_most: [3, 4], text: "That level moves {at_most} mm or less between flexion and extension." }
    - { id: curve_small, fact: cobb, at_most: [20, 25], text: "Any lumbar curve measures {at_most} degrees or less." }
    - { id: not_vascular, fact: ankle_index, at_least: [0.8, 0.9], text: "The ratio of ankle to arm pressure is at least {at_least}." }
    - any:
        - { id: dropped_foot, fact: foot_drop, is: present, text: "The member has a foot drop." }
        - any:
            - { id: exercise_visits, fact: exercise_visits, at_least: [10, 12], step: true, text: "At least {at_least} attended sessions of supervised exercise." }
            - { id: gabapentin_trial, fact: gabapentin_weeks, at_least: [8, 12], step: true, text: "At least {at_least} continuous weeks of gabapentin at 900 mg a day or more." }
    - { id: no_spinal_cancer, fact: metastasis, is: absent, exclusion: true, text: "No malignant tumor in the lumbar spine." }
    - { id: no_new_stent, fact: stent, is: absent, exclusion: true, text: "No coronary stent whose dual antiplatelet treatment cannot yet be interrupted." }
lines:
  - { code: E0143, name: Folding wheeled walker, unit: item, max_units: 1, rule: covered }
  - { code: "76000", name: Fluoroscopy to confirm the level, rule: bundled, why: Localizing the level is part of any spinal operation. }
  - { code: "22867", name: Interlaminar stabilizing device, rule: excluded, why: The plan holds it to be investigational. }
patient:
  age: [60, 84]
  specialty: Orthopedic Spine Surgery
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma, copd]
  diagnoses: [{ code: M48.061, name: Lumbar spinal stenosis }]
  drugs: [{ name: Lidocaine patch, dose: 5%, frequency: twelve hours a day as needed }]
  story:
    - "{name} has been told that the spinal canal is narrow, and asks about opening it at {side}."
    - "{name} is getting about less than {he} used to, and blames the back; {side} is the level in question."
    - The referral proposes a decompression of {side} for {name}'s lumbar complaints.
notes:
  history:
    - The back has grumbled on and off since {his} [forties|fifties].
    - "{He} has no numbness in the saddle area."
    - Bladder and bowel habits have not changed.
    - "{He} is retired from [farming|nursing|the postal service]."
    - An inversion table bought at a yard sale went back to a yard sale.
    - "{He} sleeps on one side with the knees drawn up."
    - There has been no previous operation on the back.
    - Acupuncture was pleasant but changed nothing.
    - "{He} would like to travel while {he} still can."
    - Putting on socks is no harder than it ever was.
    - The hands are nimble and the neck is not sore.
    - "{He} lives in a house with [three|four] steps at the door."
    - "{He} has come through anesthetics before without confusion."
    - A friend's bad experience with back surgery weighs on {him}.
  exam:
    - The lumbar lordosis is somewhat flattened.
    - Straight leg raising is free to seventy degrees.
    - Hips rotate without groin pain.
    - Knee jerks are present and ankle jerks faint.
    - There is no dimple, hair tuft or scar over the spine.
    - The trochanteric areas are not sore.
    - Vibration is felt at the toes.
    - Plantar responses are flexor.
    - The paraspinal muscles are mildly tender.
    - Abdominal palpation is unremarkable.
  plan:
    - Compared the canal to a pipe furred with scale.
    - Discussed spinal fluid leak and what lying flat afterward would involve.
    - "{He} would be up and walking on the day of surgery."
    - Narrowing can return, at the same level or another.
    - No bending, lifting or twisting for [four|six] weeks afterward.
    - A recumbent bicycle is a good way to stay fit.
    - Long-standing numbness, where present, is the last thing to recover.
    - Inability to pass urine needs the emergency room at once.
    - A stool softener should be bought ahead of time.
    - There is no harm in taking time to decide.
  messages:
    - "{name} asked whether screws are part of this operation. They are not."
    - Caller asked about laser spine surgery seen on television. The surgeon will explain at the next visit.
    - "{name} wanted to know when showering is allowed. On the third day, with the dressing off."
    - A raised toilet seat can be borrowed from the senior center. Passed on the number.
context:
  Lumbar MRI, level by level:
    - The conus ends at L1 and has normal signal.
    - Facet arthropathy and ligamentous thickening are widespread.
    - The paraspinal muscles show fatty change.
  Standing and bending lumbar films:
    - Upright AP and lateral views were followed by flexion and extension.
    - No pars defect is visible.
    - Anterior spurs are present at several levels.
  Low back disability form:
    - One statement was ticked in each section.
    - The patient used a clipboard in the exam room.
    - English version.
  Leg artery screening:
    - A hand-held Doppler was used with the patient supine.
    - The poorer leg is the one recorded.
    - No exercise test was requested.
facts:
  leg_pattern:
    type: choice
    label: Pattern of symptoms
    kind: visit
    document: Spine clinic evaluation
    topics: [claudication, walking, leg symptoms]
    says:
      neurogenic:
        - After a block on foot both legs turn heavy and numb, and only sitting or stooping restores them.
        - "{He} can circle a store bent over a cart, but upright the buttocks and thighs burn within minutes."
        - Standing in line makes the legs ache and tingle, while {he} can pedal leaning forward for an hour.
      back_only:
        - The legs feel fine however far {he} walks; it is the small of the back that hurts.
        - "{His} pain is a band across the belt line, worst when sitting, with nothing in the buttocks or legs."
        - Neither standing nor walking brings on any leg symptom.
    missing:
      - The effect of walking and posture was not explored.
      - "{He} could not describe what sets the symptoms off or where they go."
    near_misses:
      - "{His} older brother had to lean on a cart before his back operation."
      - "{He} asked what the word claudication means on the brochure."
      - "{He} gets a cramp in one foot in bed now and then."
  back_index:
    type: number
    label: Low back disability index
    unit: points
    range: [16, 64]
    step: 2
    kind: form
    document: Low back disability form
    topics: [odi, oswestry, disability]
    from: { kind: score, times: 2, items: [Pain level, Self-care, Picking things up, Getting about, Sitting, Standing, Rest at night, Housework, Going out, Journeys], answers: [Unaffected, A little limited, Partly limited, Much limited, Barely possible, Impossible] }
    says:
      - The low back index is {value} out of 100.
      - Scaled to a hundred, {his} back disability is {value}.
      - Lumbar disability score, {value}.
    missing:
      - The back form was printed on one side only, and cannot be scored.
      - "{He} did not get to the back questionnaire."
  sac_area:
    type: number
    label: Dural sac area at the level to be decompressed
    unit: mm2
    range: [40, 150]
    step: 5
    kind: imaging
    document: Lumbar MRI, level by level
    topics: [canal area, stenosis, dural sac]
    says:
      - At {side} the thecal sac has a cross-section of {value} mm2.
      - Traced on the axial image, the {side} dural tube encloses {value} square millimeters.
      - Sac area, {side}, {value} mm2.
    missing:
      - The axial slices at {side} are too oblique for an area.
      - No cross-sectional measurement was made at {side}.
  recess:
    type: choice
    label: Lateral recesses at the level to be decompressed
    kind: imaging
    document: Lumbar MRI, level by level
    topics: [lateral recess, subarticular, traversing root]
    says:
      trapped:
        - Overgrown facets at {side} crush the traversing roots against the disc.
        - The subarticular zones at {side} are slit-like, and the descending nerves are flattened in them.
        - Both {side} gutters are closed down onto their roots.
      clear:
        - The traversing roots at {side} pass the facets without being pressed.
        - The subarticular zones at {side} are adequate, and the descending nerves keep their shape.
        - Neither {side} gutter impinges on its root.
    missing:
      - The subarticular zones at {side} are blurred by motion.
      - No comment is made on the {side} recesses.
    near_misses:
      - Pointed out on a diagram the side gutters in which roots run.
      - "{He} has looked up lateral recess and is none the wiser."
      - A cousin had a trapped nerve from a slipped disc.
  translation:
    type: number
    label: Movement at the level to be decompressed
    unit: mm
    range: [1, 7]
    kind: imaging
    document: Standing and bending lumbar films
    topics: [instability, flexion extension, slip]
    says:
      - From extension to flexion, {side} shifts by {value} mm.
      - Dynamic translation at {side} is {value} mm.
      - The bending views differ by {value} mm in the alignment of {side}.
    missing:
      - "{He} hardly bent for the films, so motion at {side} is untested."
      - Rotation on the flexion view prevents measuring {side}.
  cobb:
    type: number
    label: Lumbar curve
    unit: degrees
    range: [4, 32]
    kind: imaging
    document: Standing and bending lumbar films
    topics: [scoliosis, cobb, curve]
    says:
      - The coronal Cobb angle is {value} degrees.
      - Seen from the front, the lumbar column bows by {value} degrees.
      - Sideways curvature from L1 to L5 amounts to {value} degrees.
    missing:
      - The frontal view leaves out the upper end vertebra, so no Cobb angle is given.
      - Coronal alignment was not measured.
  ankle_index:
    type: number
    label: Ratio of ankle to arm pressure
    range: [0.6, 1.2]
    step: 0.01
    kind: test
    document: Leg artery screening
    topics: [abi, circulation, vascular]
    from:
      kind: ratio
      inputs:
        - { name: tibial, label: Posterior tibial systolic pressure, unit: mmHg, range: [68, 185], step: 1, power: 1 }
        - { name: brachial, label: Higher arm pressure, unit: mmHg, range: [120, 150], step: 2, power: -1 }
    says:
      - The worse leg has an ABI of {value}.
      - Arterial screening gives an index of {value}.
      - Tibial over brachial pressure is {value}.
    missing:
      - Calcified vessels would not compress, and no index can be given.
      - The artery screening was begun and not finished.
  foot_drop:
    type: choice
    label: Foot drop
    kind: visit
    document: Spine clinic evaluation
    topics: [foot drop, weakness, dorsiflexion]
    says:
      present:
        - One forefoot slaps the floor, and {he} cannot raise it against gravity.
        - Tibialis anterior is 2/5 on one side, with a steppage gait.
        - "{He} cannot lift one foot at the ankle and has scuffed the toe of that shoe through."
      absent:
        - "{He} walks the length of the room on the heels."
        - Tibialis anterior is 5/5 on each side.
        - Both ankles pull up against my full resistance.
    missing:
      - Ankle power was not examined.
      - "{He} kept high boots on, and dorsiflexion went untested."
    near_misses:
      - A foot that starts to drag should be reported promptly.
      - "{His} neighbor wears a plastic splint for a dropped foot."
      - "{He} has had fallen arches all {his} life."
  exercise_visits:
    type: number
    label: Supervised exercise sessions attended
    unit: visits
    range: [4, 16]
    kind: therapy
    document: Back exercise program register
    topics: [physical therapy, exercise, sessions]
    from:
      kind: sessions
      measure: visits
      name: Supervised back exercise
      code: "97150"
      every_days: 4
      gap_days: 12
      activities:
        - Knees to chest and pelvic tilts.
        - Upright cycle for fifteen minutes.
        - Inclined treadmill with handrails.
        - Hip flexor stretching.
        - Abdominal bracing on the mat.
        - Seated forward bends over a ball.
    says:
      - "{He} turned up for {value} back exercise sessions."
      - The register credits {value} supervised workouts.
      - Flexion exercise classes completed, {value}.
    missing:
      - The exercise register for that period is missing.
      - We were told that {he} enrolled, but not how often {he} came.
  gabapentin_weeks:
    type: number
    label: Longest continuous course of gabapentin at 900 mg a day or more
    unit: weeks
    range: [4, 20]
    step: 4
    kind: visit
    document: Geriatric preoperative review
    topics: [gabapentin, nerve pain medicine]
    from: { kind: fills, measure: weeks, drug: Gabapentin, dose: 400 mg three times daily, low_dose: 100 mg three times daily, days_supply: 28, gap_days: 14 }
    says:
      - Gabapentin 1,200 mg daily was taken without pause for {value} weeks.
      - "{He} held the higher gabapentin dose for {value} weeks."
      - At full strength, gabapentin had {value} weeks to work.
    missing:
      - The gabapentin history is muddled, and I cannot give a duration.
      - "{He} changed pharmacies, and earlier gabapentin fills cannot be traced."
  metastasis:
    type: choice
    label: Malignant tumor in the lumbar spine
    kind: imaging
    document: Lumbar MRI, level by level
    topics: [tumor, metastasis, marrow lesion]
    says:
      absent:
        - A fat-containing hemangioma in L1 is benign; there is no other marrow lesion.
        - Marrow signal is patchy with age but nowhere suspicious.
        - No mass is seen in bone or canal.
      present:
        - Multiple marrow-replacing deposits in L1 and L5 are metastatic, as the outside biopsy has confirmed.
        - Biopsy-proven plasmacytoma destroys the L5 pedicle.
        - Known carcinoma has spread to several lumbar bodies.
    near_misses:
      - "{He} had feared that the scan was ordered to look for cancer."
      - "{His} father's prostate cancer went to the spine."
      - A fatty lump on the forearm has been there for years.
  stent:
    type: choice
    label: Coronary stent needing uninterrupted dual antiplatelet treatment
    kind: visit
    document: Geriatric preoperative review
    topics: [stent, antiplatelet, cardiology]
    says:
      absent:
        - "{He} has never had a coronary intervention."
        - A stent from eight years ago no longer needs a second antiplatelet drug.
        - A past angiogram was clean, and nothing was implanted.
      present:
        - Cardiology forbids any pause in aspirin and ticagrelor for the rest of the year after {his} new LAD stent.
        - "{He} has a fresh drug-eluting coronary stent, and the interventionist will not allow either antiplatelet to be held for many months."
        - After a recent infarct and stenting, DAPT must run unbroken until well past any date we could offer.
    near_misses:
      - "{His} brother takes two blood thinners for a stent."
      - A ureteral stent was in for a week long ago.
      - The anesthesia form asks everybody about heart stents.
