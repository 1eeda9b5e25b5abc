id: DME-AIR-MATTRESS
title: Powered pressure-reducing air mattress
area: equipment
family: wounds
background: >
  A powered mattress spreads and shifts the load on skin that lies over bone. It helps a pressure injury of the trunk to
  close only as part of a program of turning, nutrition and wound care, and shallow sores usually heal on foam.
service: { code: E0277, name: Powered pressure-reducing air mattress, type: dme, sites: [home], unit: month, max_units: [2, 3, 4] }
benefit: equipment
sections:
  Kinds of support surface: >
    Surfaces for the bed fall into three broad classes. The simplest are foam, gel or static air pads that need no power.
    The next, which this policy covers, replace the mattress with air cells fed by a blower; the cells either inflate in
    turn or leak a gentle flow that keeps the skin dry. The most elaborate float the body on a bath of fine beads and are
    reviewed individually. A powered mattress is placed on a hospital-type frame, and is rented by the month while a wound
    is being treated.
  What research supports: >
    Pooled trials find that powered surfaces prevent more sores than an ordinary hospital mattress, but their advantage
    over good foam is slight and uncertain. For healing, the studies are smaller and of lower quality. Expert guidelines
    nonetheless agree on moving to a powered surface when a wound is deep, when it has stalled on a simpler one, or when
    a surgical repair has to be protected. The three routes through the criteria follow those three situations.
  Site and depth: >
    A mattress relieves the sacrum, the buttocks, the hips and the back. Heels are better served by lifting them clear
    with a boot or pillow, and sores under tubing or braces by moving the device. Depth is judged by the tissue that can
    be seen. A wound confined to the dermis is stage 2. One that exposes fat is stage 3, and one that reaches fascia,
    muscle, tendon or bone is stage 4. Notes do not always give the number, and the reviewer may take it from the
    description. Surface area is the greatest length multiplied by the greatest width.
  Wounds that have stalled: >
    A shallow sore under competent care should shrink visibly within weeks. Before paying for a blower, the plan wants to
    see that a nurse has been following the wound on a non-powered surface without a long interruption, and how little it
    has changed. A pad that flattens under the member until bone rests on the frame is giving no protection, and there is
    no sense in prolonging that trial.
  Protecting a repair: >
    A muscle or skin flap depends on a slender blood supply in its first weeks, and a few hours of pressure can undo the
    operation. Surgeons therefore send these patients home on a powered surface. The need lessens as the flap matures,
    which is why the date of the operation, as opposed to that of a debridement or a suture removal, should be easy to find.
  The rest of the program: >
    No mattress turns a patient, changes wet linen or supplies protein. The Braden scale summarizes how exposed a person is
    to pressure, with lower totals meaning greater risk. The plan also asks who will actually do the repositioning, and
    whether someone qualified has looked at the member's diet. Serum albumin falls with any inflammation and is no longer
    regarded as a measure of nutrition, so no level is asked for.
  Hazards: >
    A surface that moves is unsuitable beneath a spine that has not been stabilized. Blowers also feed a fire: deaths have
    followed when a cigarette melted through an air cell. Smoking elsewhere in the house, or by a visitor outdoors, is a
    matter for advice and is not the same hazard.
  Renewal and claims: >
    The rental continues while there is still a wound to treat and it is either getting smaller or having its treatment
    rethought. When the skin has closed, a non-powered surface is the usual way to keep it so. Please send dated
    measurements, the nursing log, the risk score and the dietitian's note. The pump is part of the mattress. Ordinary
    bedding is a household expense.
patient:
  age: [58, 88]
  specialty: Wound Care
  diagnoses: [{ code: L89.90, name: Pressure injury }, { code: G82.20, name: Paraplegia }]
  drugs: [{ name: Baclofen, dose: 10 mg, frequency: three times daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, atrial-fibrillation, chronic-kidney-disease]
  weight: [52, 100]
  story:
    - "{name} has long-standing paraplegia and an open pressure sore. A powered mattress is being considered."
    - "{name}, who has not had the use of {his} legs for years, is under our care for a bedsore."
    - "We follow {name} for skin breakdown related to paralysis, and are reviewing what {he} sleeps on."
criteria:
  all:
    - { id: trunk_wound, fact: wound_site, is: trunk, text: "The open pressure injury is on the trunk or pelvis." }
    - any:
        - all:
            - { id: deep_wound, fact: wound_depth, is: full_thickness, within_days: [45, 60], text: "The injury is stage 3 or 4 on an examination within {within_days} days." }
            - { id: large_wound, fact: wound_area, at_least: [6, 8], within_days: 60, text: "Its area is {at_least} square centimeters or more, measured within {within_days} days." }
        - all:
            - { id: stalled, fact: score_fall, at_most: [15, 20], text: "Its Bates-Jensen wound score has fallen by {at_most}% or less since wound care began." }
            - any:
                - { id: foam_trial, fact: nursing_weeks, at_least: [4, 6], step: true, text: "At least {at_least} continuous weeks of nursing wound care on a non-powered surface." }
                - { id: foam_useless, fact: bottoming, is: present, text: "The member bottoms out on the non-powered surface." }
        - { id: recent_flap, fact: flap_days, at_most: [60, 75], text: "A flap or graft for a pressure injury was done {at_most} days or fewer before the date of service." }
    - { id: high_risk, fact: braden, at_most: [14, 16], within_days: 90, text: "A Braden total of {at_most} or less within {within_days} days." }
    - { id: turned, fact: turning, is: in_place, text: "The member is repositioned on a schedule, by day and by night." }
    - { id: diet_assessed, fact: nutrition, is: assessed, text: "A dietitian has assessed the member's nutrition." }
    - { id: stable_spine, fact: spine, is: stable, exclusion: true, text: "No unstable spinal fracture." }
    - { id: no_fire_risk, fact: bed_smoking, is: absent, exclusion: true, text: "No smoking in bed by the member." }
renewal:
  every_days: 30
  count: [2, 4]
  story:
    - "{name} has been lying on a rented air mattress, and more months are requested."
    - "The authorization for {name}'s powered mattress is about to end."
    - "{name} is reviewed today for continued rental of the air surface."
  criteria:
    all:
      - any:
          - { id: shrinking, fact: area_fall, at_least: [20, 30], text: "The wound's area has fallen by at least {at_least}% since the mattress was delivered." }
          - { id: plan_revised, fact: care_revised, is: revised, within_days: 60, text: "The wound treatment was changed at a review within {within_days} days." }
      - { id: still_turned, fact: turning, is: in_place, text: "Scheduled repositioning continues around the clock." }
      - { id: still_at_risk, fact: braden, at_most: 16, text: "The Braden total remains {at_most} or less." }
      - { id: still_no_fire_risk, fact: bed_smoking, is: absent, exclusion: true, text: "No smoking by the member while on the mattress." }
lines:
  - { code: E0182, name: Pump for an alternating pressure surface, rule: bundled, why: The blower is a component of the mattress. }
  - { code: E0260, name: Semi-electric hospital bed, unit: month, max_units: [3, 4], rule: covered }
  - { code: A9273, name: Heated mattress cover, rule: excluded, why: Comfort bedding is not a benefit. }
notes:
  history:
    - "The paralysis followed [transverse myelitis|an inflammation of the cord] decades ago."
    - "There have been no [fevers|chills or fevers] at home."
    - "Leg spasms are [mostly|fairly well] held by baclofen."
    - "The bowel routine is [every other morning|on alternate days] and is predictable."
    - "{He} has no allergy to [adhesive|iodine or silver]."
    - "Dressing supplies arrive [by courier|by mail] each month."
    - "{He} passes the time with [audiobooks|crosswords|ball games on the radio]."
    - "The wheelchair cushion was [replaced|checked] last year."
    - "No odor from the dressing has been [noticed|remarked on]."
    - "{He} has never had radiation [treatment|therapy]."
    - "Dressing changes cause [no|little] distress."
    - "{He} is [tired of|frustrated by] how long skin takes to mend."
  exam:
    - "{He} was examined on the [stretcher|treatment table] with a helper."
    - "There is no spreading redness or [crepitus|fluctuance]."
    - "Tone is increased in both legs, with [a few beats of|brief] clonus."
    - "The thighs and calves are [wasted|thin]."
    - "The abdomen is [soft|not distended]."
    - "Both feet are [warm|well perfused]."
    - "{He} is [conversant|alert] and in no distress."
    - "No yeast rash in the [groin|skin folds]."
    - "The calves are [equal|symmetric] in girth."
  plan:
    - "Keep the head of the bed [low|under thirty degrees] except for meals."
    - "Do not use [ring cushions|a doughnut cushion]."
    - "Lift with a sheet; [dragging shears the skin|do not drag]."
    - "Avoid [massaging|rubbing] any reddened area."
    - "Photographs were [taken|filed] with consent."
    - "Seek care at once for fever, [pus|foul drainage] or confusion."
    - "Use as few layers of linen as [possible|will do]."
    - "Inspect all the skin [daily|each day] in a good light."
    - "No heating pads on [numb skin|the legs or back]."
  messages:
    - "The supplier asked for the width of the bedroom door. The household will measure and call them."
    - "{name} asked what happens to an air mattress in a power cut. Told that the supplier explains this at delivery."
    - "A carton of gauze went to a neighbor by mistake. It has been retrieved."
    - "Stretcher transport asked which entrance to use. Directed to the [north|rear] ramp."
context:
  Wound measurement sheet: ["A disposable paper ruler was used.", "Length is taken head to toe.", "The wound was rinsed with saline first."]
  Braden scale: ["Lower numbers mean greater impairment.", "The rating is by a registered nurse.", "It reflects the preceding week."]
  Wound nursing log: ["Visits take place in the home.", "A foam overlay was on the bed throughout this log.", "Soiled dressings are double-bagged."]
  Home care assessment: ["The bedroom is on the ground floor.", "There is a grounded outlet by the bed.", "The smoke alarm was tested."]
  Plastic surgery follow-up: ["Seen with the clinic nurse.", "The operative record is held at the hospital.", "Care of any open area stays with the wound center."]
facts:
  wound_site:
    type: choice
    label: Site of the open pressure injury
    kind: visit
    document: Wound center note
    topics: [site, location, sacrum, heel]
    says:
      trunk: ["The one open sore lies over the sacrum.", "The ulcer being treated is at the left ischial tuberosity.", "The heels are sound; the open area is over the coccyx."]
      limb: ["The only open sore is on the back of the right heel.", "Back, hips and buttocks are closed; the ulcer is on the outer side of the left calf.", "The sole wound now open lies behind the left heel."]
    missing: ["The body diagram was left unmarked, and the site is not named.", "The location field did not carry over into this note."]
    near_misses: ["We reviewed the usual danger points, from tailbone to heels.", "{His} late father had a sacral sore in a nursing home.", "A chart of pressure points hangs by {his} bed."]
  wound_depth:
    type: choice
    label: Depth of the pressure injury
    kind: visit
    document: Wound center note
    topics: [stage, depth, tissue]
    says:
      full_thickness: ["Subcutaneous fat is visible across the floor of the ulcer.", "The crater goes through the whole skin and down to exposed fascia.", "Granulation and yellow adipose tissue line a cavity with undermined edges."]
      partial_thickness: ["The sore is a shallow pink bed of dermis, with no fat, slough or granulation, and has never been deeper.", "Only the top of the skin is lost, like an unroofed blister, which is the worst it has been.", "Moist, viable dermis covers the entire base; at no time has this sore gone through it."]
    missing: ["The dressing had just been changed and was not lifted, so depth was not seen.", "The tissue in the base is not described."]
    near_misses: ["A picture card of the four stages was shown.", "{He} asked how deep such sores can go.", "We cautioned that neglected ulcers may reach bone."]
  wound_area:
    type: number
    label: Area of the wound
    unit: square cm
    range: [2, 16]
    step: 0.1
    kind: test
    document: Wound measurement sheet
    topics: [size, area, measurements]
    from: { kind: ratio, times: 1, inputs: [{ name: length, label: Wound length, unit: cm, range: [0.8, 7], step: 0.1, power: 1 }, { name: width, label: Wound width, unit: cm, range: [1.6, 3.4], step: 0.1, power: 1 }] }
    says: ["The open area is {value} square cm.", "Length by width comes to {value} square centimeters.", "Surface of the ulcer: {value} sq cm."]
    missing: ["Spasms prevented measuring.", "The ruler is out of frame in the photograph, and no dimensions were written."]
  score_fall:
    type: number
    label: Fall in the Bates-Jensen score since wound care began
    unit: "%"
    range: [0, 30]
    step: 3
    kind: visit
    document: Wound center note
    topics: [bates-jensen score, healing, progress]
    from: { kind: change, label: Bates-Jensen score, unit: points, baseline: [30, 36], step: 1, direction: fall }
    says: ["The Bates-Jensen score is {value}% below where it started.", "Healing by the Bates-Jensen tool amounts to a {value}% drop.", "Since intake the Bates-Jensen total has come down {value}%."]
    missing: ["No Bates-Jensen score was taken at intake, so progress cannot be put in figures.", "The healing graph was not kept."]
  nursing_weeks:
    type: number
    label: Continuous weeks of wound nursing on a non-powered surface
    unit: weeks
    range: [2, 10]
    kind: therapy
    document: Wound nursing log
    topics: [wound care, foam overlay, nursing visits]
    from: { kind: sessions, measure: weeks, name: Home wound nursing, code: "97602", every_days: 7, gap_days: 14, activities: [Irrigated and redressed, Barrier film applied around the edges, Dressing renewed and supplies counted, Skin checked from head to foot, Cleansed and covered with bordered foam, Signs of infection taught during the change] }
    says: ["Nursing care on the foam overlay ran for {value} weeks without a break.", "{He} had {value} consecutive weeks of wound visits while on foam.", "The trial on a static surface, with a nurse attending, came to {value} weeks."]
    missing: ["The first agency has not released its visit dates.", "How long nurses attended while {he} was on foam is uncertain."]
  bottoming:
    type: choice
    label: Bottoming out on the non-powered surface
    kind: visit
    document: Home care assessment
    topics: [bottoming out, hand check, overlay]
    says:
      present: ["A palm slid under the foam meets {his} bones directly, with no thickness between.", "Even a new overlay is crushed flat beneath {him}, so that {he} rests on the base.", "On the hand check, the pad has no loft left under {his} weight in any position."]
      absent: ["A good inch of foam remains between my hand and {his} bony points.", "The overlay holds {him} clear of the base both flat and side-lying.", "The hand check finds ample support under {him}."]
    missing: ["{He} was up in the chair, so the overlay was not checked under load.", "No hand check is recorded."]
    near_misses: ["The household was shown how to do a hand check.", "Foam pads are known to flatten with age.", "The overlay's label gives a weight limit, now too faded to read."]
  flap_days:
    type: number
    label: Days since a flap or graft for a pressure injury
    unit: days
    range: [46, 150]
    kind: visit
    document: Plastic surgery follow-up
    topics: [flap, graft, surgery date]
    from: { kind: since, unit: days, says: ["A separate, earlier pressure ulcer of the right hip was closed with a muscle flap on {date}.", "{His} only reconstruction, a rotation flap for another bedsore over the trochanter, was on {date}.", "On {date} we grafted a different pressure sore, on the right hip, which has stayed closed."], other: ["The last sutures came out on {date}.", "The operative site was photographed on {date}."] }
    says: ["The date of service falls {value} days after the flap.", "{He} will be {value} days out from reconstruction when the rental starts.", "From the repair to the requested start is {value} days."]
    missing: ["A hip sore was repaired at another hospital, on a date that nobody can supply.", "There is a flap scar at the hip, but its age is not documented."]
  braden:
    type: number
    label: Braden scale total
    range: [10, 18]
    kind: test
    document: Braden scale
    topics: [braden, risk score]
    from: { kind: score, items: [{ label: Sensory perception, range: [2, 3] }, { label: Moisture, range: [1, 4] }, { label: Activity, range: [1, 2] }, { label: Mobility, range: [2, 3] }, { label: Nutrition, range: [1, 4] }, { label: Friction and shear, range: [1, 3] }] }
    says: ["Braden total {value}.", "The six risk ratings sum to {value}.", "{His} pressure risk on the Braden is {value}."]
    missing: ["The risk ratings were not entered.", "The form bears a name and nothing else."]
  turning:
    type: choice
    label: Scheduled repositioning
    kind: visit
    document: Home care assessment
    topics: [turning, repositioning, caregiver]
    says:
      in_place: ["Family and an aide share the turns, every two to three hours around the clock, and initial a chart.", "An alarm rouses the household through the night to shift {him}, just as by day.", "The bedside sheet shows position changes at the set times through all twenty-four hours."]
      lacking: ["The aide leaves at six, and {he} lies in one position until morning.", "{He} refuses to be moved at night and stays as {he} is for ten hours.", "Position changes happen only when someone thinks of it, with no timetable."]
    missing: ["The caregiver was out, and the turning routine could not be confirmed.", "Nothing was learned about how often {he} changes position."]
    near_misses: ["A printed turning clock was left at the house.", "Wedge pillows can be had from the supplier.", "A niece asked whether an air mattress does away with the need to turn."]
  nutrition:
    type: choice
    label: Assessment by a dietitian
    kind: visit
    document: Home care assessment
    topics: [dietitian, nutrition, protein]
    says:
      assessed: ["The agency's RD has been out, taken a diet history and set protein targets.", "A registered dietitian's completed evaluation is in the home folder.", "Calorie and fluid needs were worked out at {his} visit with the clinic's RDN."]
      not_assessed: ["{He} canceled the RD's visit and has never seen one.", "The only diet advice so far has come from a nurse; no dietitian has been involved.", "The nutrition referral is still waiting, with no contact yet from any RD."]
    missing: ["{He} remembers talking to someone about food, but not what that person's job was.", "Whether the nutrition consult took place is not known."]
    near_misses: ["A leaflet on protein and healing is on the refrigerator.", "{His} neighbor is a retired school cook and has opinions on diet.", "The agency's brochure lists dietitians among its staff."]
  spine:
    type: choice
    label: Stability of the spine
    kind: visit
    document: Wound center note
    topics: [spine, fracture, stability]
    says:
      unstable: ["A drop during a transfer has burst L1 through all three columns; it has not been fixed, and {he} is on log-roll orders.", "The spine surgeon reports a new thoracic fracture that shifts with movement and awaits fusion.", "{He} has a displaced vertebral fracture, not yet stabilized, and must be kept in rigid alignment."]
      stable: ["The backbone has never been broken, and {he} has no spinal precautions.", "An old wedge at T12 is solidly healed and needs no restriction.", "Spine films show wear only, with normal alignment."]
    near_misses: ["{His} brother wore a halo after breaking his neck.", "The supplier's leaflet has a warning about spinal traction.", "{He} asked whether a soft bed is bad for the back."]
  bed_smoking:
    type: choice
    label: Smoking in bed
    kind: visit
    document: Home care assessment
    topics: [smoking, fire, cigarettes]
    says:
      present: ["{He} lit a cigarette while lying in bed during my visit, and does not mean to stop.", "There are fresh burn holes in the sheets, and {he} admits to a nightly cigarette under the covers.", "{He} keeps an ashtray on the blanket and uses it every day."]
      absent: ["{He} has one cigar a year, on the porch, and never indoors.", "{He} uses no tobacco or anything else that burns.", "{He} quit long ago, and there are no lighters in the bedroom."]
    near_misses: ["A visiting cousin smokes in the driveway.", "A no-smoking sign comes with all rented equipment.", "We went over how {he} would be got out in a fire."]
  area_fall:
    type: number
    label: Fall in wound area on the mattress
    unit: "%"
    range: [0, 70]
    kind: test
    document: Wound measurement sheet
    topics: [area, healing, smaller]
    from: { kind: change, label: Wound area, unit: square cm, baseline: [8, 24], step: 0.1, direction: fall }
    says: ["The wound is {value}% smaller than at delivery of the mattress.", "Area has contracted by {value}% on the air surface.", "Closure since the rental began: {value}%."]
    missing: ["No measurement from the time of delivery can be found.", "The current size was not taken, so there is nothing to compare."]
  care_revised:
    type: choice
    label: Change in wound treatment at review
    kind: visit
    document: Wound center note
    topics: [treatment change, dressing, care plan]
    says:
      revised: ["As of today the alginate is stopped in favor of a collagen dressing.", "We are starting negative pressure today in place of gauze packing.", "An enzymatic ointment is added to the regimen from this visit."]
      unchanged: ["The wound orders stand exactly as they have since the mattress came.", "Same dressing, same frequency, as at every review this year.", "We weighed another product and decided to alter nothing, as before."]
    missing: ["The wound orders are on a separate sheet that was not scanned.", "The note breaks off before the dressing orders."]
    near_misses: ["{He} had seen honey dressings advertised and asked what they are.", "The supplier's cartons have a new design.", "A friend was treated with a wound pump."]
