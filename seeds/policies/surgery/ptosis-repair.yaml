id: SUR-PTOSIS-LEVATOR
title: Ptosis repair by levator advancement
area: surgery
family: eyelid
background: >
  Raising a drooping lid is reconstructive when the lid margin takes away useful vision. The muscle must be strong enough
  to advance, the cause must be stable, and the eye must be able to bear being more open.
service: { code: "67904", name: External levator advancement for blepharoptosis, type: surgical, sites: [office, ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
benefit: reconstructive
site_review: true
sections:
  The condition: >
    The levator muscle lifts the upper lid through a thin tendon. With age, contact lens wear or eye surgery the tendon
    stretches or slips, and the lid margin sinks toward the pupil although the muscle itself is healthy. People
    compensate by raising the brows and tipping the head back, and tire of it. This differs from dermatochalasis, in
    which the margin is where it should be and loose skin hangs over it. The two often occur together, but each has its
    own operation and its own evidence.
  The operation: >
    Through an incision in the lid crease the surgeon finds the edge of the tendon and stitches it to the tarsal plate.
    The member is usually awake enough to open the eyes, so that height and curve can be adjusted. About one lid in ten
    needs a second adjustment. Because both lids receive the same nerve signal, lifting one can unmask a droop in the
    other. Each lid is nevertheless requested, measured and decided separately.
  Function or appearance: >
    Nearly everyone looks more rested after this surgery, which is why the plan asks for proof that sight is at stake.
    The margin reflex distance is the gap between a light's reflection on the cornea and the upper lid margin, taken
    with the brow held still. Four or five millimeters is normal. Perimetry shows how far above the point of gaze the
    member can see, and repeating it with the lid taped up shows how much of the loss the lid explains. Some lids are
    tolerable straight ahead but close off the pupil in reading position, and the policy allows for them. Photographs
    let a second person confirm the examination, and a short questionnaire ties the measurements to daily tasks.
  Causes that need other care: >
    A droop that varies through the day may be myasthenia, which is treated with medicine and gives unpredictable
    surgical results. A droop with a large pupil or double vision may be a third nerve palsy. Botulinum toxin that has
    spread from the forehead weakens the lid for a season and then wears off. Droop that follows an eye operation also
    recovers by itself in many cases, so time is allowed for it. A muscle with little excursion will not lift the lid
    however it is shortened, and such lids are suspended from the brow instead.
  Protecting the cornea: >
    A higher lid exposes more of the eye and may not close fully in the first weeks. An eye with good tears copes with
    this. A very dry one can develop an ulcer, and the member will have traded a nuisance for a threat to sight. The
    filter paper test is imperfect but widely available. Where it is low, an intact surface on dye staining is
    reassuring enough, and so is steady use of a prescription tear drop. A surface that keeps breaking down is not.
  Records and codes: >
    Reviewers need the lid measurements for each side, the perimetry report, the description of the photographs and the
    surgical history of both eyes. State which lid is meant on every page. Closing the crease and re-forming it belong
    to the repair. Removal of skin from the same lid is paid in addition only where the skin is an obstacle in its own
    right. Lower lid surgery for bags has no effect on the upper field. Eye drops that lift the lid by a millimeter for
    some hours are an option for members who prefer them, and are not a required step.
criteria:
  all:
    - any:
        - all:
            - { id: low_margin, fact: mrd, at_most: [1.5, 2], within_days: [180, 365], text: "A margin reflex distance of {at_most} mm or less in the lid to be repaired, within {within_days} days." }
            - { id: field_lost, fact: superior_field, at_most: [24, 30], within_days: 365, text: "With the lid at rest, the superior field of that eye reaches {at_most} degrees or less, within {within_days} days." }
            - { id: taping_helps, fact: taping, is: improves, text: "Taping that lid up enlarges the field." }
        - { id: reading_position, fact: downgaze, is: covers, text: "That lid covers the pupil in reading position." }
    - { id: photographed, fact: photographs, is: confirm, text: "Photographs confirm ptosis of that lid." }
    - { id: daily_tasks, fact: task_score, at_least: [7, 9], within_days: 180, text: "A lid-related task score of {at_least} or more within {within_days} days." }
    - { id: muscle_strong, fact: levator_mm, at_least: [5, 6], text: "Levator excursion of at least {at_least} mm in that lid." }
    - { id: time_after_surgery, fact: eye_surgery_months, at_least: [6, 9], text: "At least {at_least} months since the last operation on either eye." }
    - any:
        - { id: tears_adequate, fact: schirmer, at_least: [8, 10], text: "A Schirmer test of at least {at_least} mm in that eye." }
        - { id: surface_intact, fact: staining, is: clear, text: "The cornea of that eye does not stain with fluorescein." }
        - { id: dryness_treated, fact: drop_adherence, at_least: [75, 80], text: "Prescription tear drops were on hand for at least {at_least}% of the past 180 days." }
    - { id: cornea_quiet, fact: erosions, at_most: 1, text: "No more than {at_most} treated corneal erosion or ulcer in either eye in the past year." }
    - { id: no_myasthenia, fact: myasthenia, is: absent, exclusion: true, text: "No myasthenia gravis." }
    - { id: no_toxin_effect, fact: toxin, is: absent, exclusion: true, text: "No botulinum toxin injected in the upper face in the past three months." }
lines:
  - { code: "12051", name: Layered closure of the eyelid, rule: bundled, why: Closing the incision is part of the repair. }
  - { code: "15820", name: Lower lid blepharoplasty, rule: excluded, why: It changes appearance only. }
  - code: "15822"
    name: Removal of upper lid skin
    rule: criteria
    criteria:
      all:
        - { id: skin_overhangs, fact: skin_fold, is: on_lashes, text: "Excess skin of the same lid rests on or hangs over the lashes." }
patient:
  age: [56, 84]
  specialty: Oculoplastic Surgery
  conditions: [hypertension, type-2-diabetes, asthma, copd, chronic-kidney-disease]
  diagnoses: [{ code: H02.403, name: Ptosis of both upper eyelids }]
  story:
    - "{name} feels that the {side} upper lid has become heavy and would like it lifted."
    - Friends keep asking whether {name} is sleepy, and it is the {side} lid that bothers {him} most.
    - "{name} is sent by an optometrist for an opinion on the {side} upper lid."
notes:
  history:
    - "{He} wore hard contact lenses for [twenty|thirty] years."
    - Pictures from {his} youth show wide-open eyes.
    - There has been no blow to the eye or brow.
    - "{He} admits to rubbing the eyes when reading late."
    - New glasses sharpened print but did nothing for the lids.
    - Cuts on {his} skin heal flat, without keloid.
    - "{He} has had no styes or lumps in the lids."
    - "{He} has no flashes, floaters or eye pain."
    - "{His} [mother|father] had a similar sleepy look in old age."
    - "{He} is not looking for a younger face, only a more comfortable one."
    - Local anesthetic at the dentist has never disagreed with {him}.
    - "{He} enjoys [birdwatching|crosswords|quilting]."
  exam:
    - Corrected acuity is [20/25|20/20] in each eye.
    - The pupils are equal in light and in dark.
    - The irises are alike in color.
    - The eyes roll upward on forced closure.
    - Exophthalmometry is symmetric.
    - The lower lids sit against the globe and snap back promptly.
    - Turning the upper lids over shows no mass or foreign body.
    - Optic discs have healthy rims.
    - The lacrimal glands are not prolapsed.
  plan:
    - Perfect symmetry cannot be promised, and {he} accepts that.
    - Bruising would last about [ten days|two weeks].
    - "{He} would be asked to open and close the eyes during the operation."
    - Cold compresses are used for the first two days, warm ones after that.
    - Sudden pain with loss of sight after lid surgery is an emergency, and {he} has our night number.
    - Ointment at bedtime would blur vision for a while.
    - The glasses prescription can shift slightly once a lid is moved.
    - Stitches come out at about a week.
    - Fish oil and vitamin E are best left off beforehand.
  messages:
    - "{name} asked when eye makeup or face cream could be used again. About two weeks after surgery."
    - Caller has a reunion coming and wants to be presentable for it. Advised allowing a month.
    - "{name} asked if the eye is patched overnight. It is not."
    - The optometrist's office would like a copy of our findings. Sent with {his} permission.
context:
  Superior visual field study:
    - Kinetic perimetry was run one eye at a time.
    - Fixation was steady and responses consistent.
    - The chin and forehead stayed against the rests.
  External photography report:
    - Frontal and oblique views were taken with flash at eye level.
    - The images are unretouched and labeled with the patient's name.
    - Consent for clinical photography is on file.
  Eyelid task questionnaire:
    - The questions concern the lids, with usual glasses on.
    - The technician read the items aloud.
    - Answers describe a typical week.
  Ocular surface assessment:
    - No drops had been used that morning.
    - The anterior chambers are deep and quiet.
    - Lashes point normally.
facts:
  mrd:
    type: number
    label: Margin reflex distance of the lid to be repaired
    unit: mm
    range: [0.5, 3]
    step: 0.5
    kind: visit
    document: Oculoplastic evaluation
    topics: [mrd, margin reflex, lid height]
    says:
      - With the brow pinned, MRD1 on the {side} is {value} mm.
      - The {side} upper margin sits {value} mm above the corneal light reflex.
      - Light reflex to upper lid edge, {side} eye, {value} mm.
    missing:
      - Squeezing against the penlight prevented a margin measurement on the {side}.
      - The box for {side} MRD1 is empty.
  superior_field:
    type: number
    label: Untaped superior field of the eye to be treated
    unit: degrees
    range: [12, 40]
    step: 2
    kind: test
    document: Superior visual field study
    topics: [visual field, perimetry, degrees]
    says:
      - Untaped, the {side} eye first detects the target {value} degrees above fixation.
      - With the lid in its natural position, the {side} field ends at {value} degrees on the upper vertical meridian.
      - Resting superior limit, {side} eye, {value} degrees.
    missing:
      - The untaped printout for the {side} eye has no scale and cannot be read in degrees.
      - The resting limit of the {side} field was not transcribed.
  taping:
    type: choice
    label: Effect of taping the lid on the field
    kind: test
    document: Superior visual field study
    topics: [taped, taping, field improvement]
    says:
      improves:
        - Holding the {side} lid up with tape moves the upper boundary out by 16 degrees.
        - The taped plot of the {side} eye opens up to a full, normal ceiling, well beyond the untaped one.
        - A broad band of upper field returns on the {side} once the lid is elevated.
      no_change:
        - Holding the {side} lid up with tape leaves the upper boundary where it was.
        - The taped and untaped plots of the {side} eye lie on top of each other.
        - No upper field returns on the {side} when the lid is elevated.
    missing:
      - Tape would not stick to the {side} lid, and the second run was abandoned.
      - Only the resting run was made for the {side} eye.
    near_misses:
      - Field tests for lids are run twice, the second time with tape, as {he} was told.
      - Paper tape does not irritate {his} skin.
      - A friend tapes her lids up to watch television.
  downgaze:
    type: choice
    label: Lid position in reading gaze
    kind: visit
    document: Oculoplastic evaluation
    topics: [downgaze, reading position]
    says:
      covers:
        - When {he} looks down at a page, the {side} lid drops across the whole pupil.
        - In downgaze the {side} fissure all but shuts and the pupil disappears.
        - With a book in the lap, the {side} visual axis is occluded by the lid margin.
      clear:
        - When {he} looks down at a page, the {side} pupil stays in view.
        - In downgaze the {side} fissure remains open enough to clear the pupil.
        - With a book in the lap, the {side} visual axis is unobstructed.
    missing:
      - The {side} lid was observed in straight-ahead gaze only.
      - I did not check the {side} lid with {him} looking down.
    near_misses:
      - "{He} reads through the lower segment of bifocals."
      - Some lids droop more on looking down, which is why we ask about books.
      - "{He} tends to nod off over a novel."
  photographs:
    type: choice
    label: Photographs of the lid to be repaired
    kind: imaging
    document: External photography report
    topics: [photographs, photos, pictures]
    says:
      confirm:
        - In the frontal frame the {side} lid edge is plainly lower than normal.
        - The pictures bear out a true droop of the {side} upper margin.
        - The {side} lash line is abnormally low in every image, with a raised crease above it.
      do_not_confirm:
        - In the frontal frame {he} is straining the brow upward, and the {side} lid edge looks normal.
        - The pictures show no droop of the {side} upper margin, the forehead being tensed.
        - The {side} lash line appears at a normal height in every image, as {he} widened the eyes for the flash.
    missing:
      - The files of the {side} eye are corrupt and could not be viewed.
      - Glare from spectacles hides the {side} lid in all frames.
    near_misses:
      - "{He} dislikes having {his} picture taken."
      - Showed {him} before and after pictures of other patients with ptosis.
      - The insurer will want photographs, {he} was told.
  task_score:
    type: number
    label: Lid-related task score
    unit: points
    range: [2, 16]
    kind: form
    document: Eyelid task questionnaire
    topics: [activities, questionnaire, function]
    from: { kind: score, items: [I miss overhead signs, I bump into high cupboards, I lift a lid with a finger, My forehead aches from raising it, I can read as long as I like, I see traffic lights easily], reversed: [I can read as long as I like, I see traffic lights easily], answers: [Never, Sometimes, Often, Always] }
    says:
      - The eyelid task score is {value} of 18.
      - Scored with the two reversed items, the lid questionnaire gives {value}.
      - Lid-related difficulty totals {value} points.
    missing:
      - "{His} ride arrived before the lid questionnaire was begun."
      - The lid questionnaire was mailed and has not come back.
  levator_mm:
    type: number
    label: Levator excursion of the lid to be repaired
    unit: mm
    range: [3, 16]
    kind: visit
    document: Oculoplastic evaluation
    topics: [levator function, excursion]
    says:
      - From full downgaze to full upgaze the {side} lid travels {value} mm.
      - Levator function on the {side}, frontalis blocked, {value} mm.
      - The {side} upper margin sweeps through {value} mm along the ruler.
    missing:
      - "{He} kept moving the head, and travel of the {side} lid could not be gauged."
      - Excursion on the {side} is not recorded.
  eye_surgery_months:
    type: number
    label: Time since the last eye operation
    unit: months
    range: [3, 24]
    kind: visit
    document: Optometry referral letter
    topics: [cataract surgery, eye operation, interval]
    from:
      kind: since
      unit: months
      says:
        - "{His} second cataract, the last operation on either eye, was done on {date}."
        - The most recent eye surgery was a lens implant on {date}.
        - Neither eye has been operated on since the phacoemulsification of {date}.
      other:
        - "{He} was refracted for new glasses on {date}."
        - Retinal photographs were taken on {date}.
        - On {date} a wart was frozen from {his} hand.
    says:
      - Lid surgery would follow the last cataract by {value} months.
      - The eyes will have been free of surgery for {value} months.
      - The latest lens implant will be {value} months old.
    missing:
      - The cataracts were done elsewhere, and {he} cannot date the second one.
      - We lack the operative dates for the lens implants.
  schirmer:
    type: number
    label: Schirmer test of the eye to be treated
    unit: mm
    range: [3, 20]
    kind: test
    document: Ocular surface assessment
    topics: [schirmer, tears, dry eye]
    says:
      - The paper strip in the {side} eye wetted {value} mm in five minutes.
      - Basal tear secretion, {side}, {value} mm.
      - Schirmer wetting on the {side} came to {value} mm.
    missing:
      - The strip fell out of the {side} eye and was not replaced.
      - "{He} declined the paper strip on the {side}."
  staining:
    type: choice
    label: Corneal staining of the eye to be treated
    kind: test
    document: Ocular surface assessment
    topics: [fluorescein, staining, cornea]
    says:
      clear:
        - Under cobalt light the {side} cornea takes up no dye.
        - The {side} corneal epithelium is unbroken with fluorescein.
        - Not one punctate spot appears on the {side} cornea after dye.
      stains:
        - Under cobalt light the lower third of the {side} cornea is peppered with green dots.
        - The {side} cornea has confluent punctate erosions with fluorescein.
        - Dye picks out filaments and a rough band across the {side} cornea.
    missing:
      - No dye was put in the {side} eye.
      - The blue filter was broken, so uptake on the {side} could not be judged.
    near_misses:
      - The yellow dye used in eye clinics can stain a collar.
      - "{His} sister has dry spots on both corneas."
      - Wind makes {his} eyes water on cold days.
  drop_adherence:
    type: number
    label: Days covered by prescription tear drops
    unit: "%"
    range: [50, 100]
    kind: visit
    document: Optometry referral letter
    topics: [cyclosporine, eye drops, adherence]
    from: { kind: fills, measure: adherence, drug: Cyclosporine eye drops, dose: one drop in each eye twice daily, days_supply: 30, over_days: 180 }
    says:
      - Refills of the cyclosporine drops cover {value}% of the half year.
      - "{He} has had tear drops in hand on {value}% of days."
      - Coverage with ophthalmic cyclosporine is {value}%.
    missing:
      - We cannot tell how regularly any prescription eye drops were collected.
      - The eye drop refill history did not download.
  erosions:
    type: number
    label: Treated corneal erosions or ulcers in the past year
    unit: episodes
    range: [0, 3]
    kind: visit
    document: Optometry referral letter
    topics: [corneal erosion, ulcer, abrasion]
    from:
      kind: episodes
      over_days: 365
      rule: An episode counts if an eye clinician found and treated a defect in the corneal surface.
      counts:
        - On {date} an optometrist fitted a bandage lens for a corneal erosion, which then healed.
        - A small corneal ulcer was found on {date} and cleared with moxifloxacin.
        - "{He} woke in pain on {date}, and the eye clinic treated a patch of missing corneal epithelium."
        - Loose corneal epithelium was debrided at the slit lamp on {date}.
      other:
        - On {date} {he} was treated for pink eye, with both corneas found intact.
        - A harmless red patch on the white of one eye appeared on {date}.
        - Shampoo stung {his} eyes on {date} and rinsed out without need of care.
        - On {date} an ingrown lash was plucked before it had scratched anything.
    says:
      - Corneal breakdowns treated over the year number {value}.
      - The twelve-month count of erosions and ulcers is {value}.
      - Epithelial defects needing care in the past year, {value}.
    missing:
      - "{He} has had sore eyes seen elsewhere and does not know what was found."
      - Past corneal trouble was not asked about.
  myasthenia:
    type: choice
    label: Myasthenia gravis
    kind: visit
    document: Oculoplastic evaluation
    topics: [myasthenia, fatigability, ice test]
    says:
      absent:
        - The lids do not tire on sustained upgaze, and an ice pack changes nothing.
        - Acetylcholine receptor antibodies were negative, and the droop is the same morning and night.
        - There is no twitch, variability or diplopia to suggest a junction disorder.
      present:
        - Acetylcholine receptor antibodies have come back strongly positive, explaining the evening diplopia.
        - Neurology confirmed ocular MG by single-fiber EMG.
        - The lids fatigue within a minute, recover with ice, and {his} neurologist's antibody testing is diagnostic of MG.
    near_misses:
      - "{His} [aunt|cousin] takes pyridostigmine for myasthenia."
      - Nerve and muscle diseases are among the rarer causes of a droopy lid, I explained.
      - The referral form has a printed prompt to consider myasthenia in all ptosis.
  toxin:
    type: choice
    label: Recent botulinum toxin in the upper face
    kind: visit
    document: Oculoplastic evaluation
    topics: [botox, botulinum, injections]
    says:
      absent:
        - "{He} has never had wrinkle injections."
        - "{He} had frown lines injected once, more than five years ago, and never again."
        - No neurotoxin has been used anywhere on the face.
      present:
        - A spa injects {his} frown lines with Botox every ten weeks without fail, and {he} is still going.
        - "{He} is on a standing two-monthly schedule of forehead neurotoxin and has not missed a session."
        - OnabotulinumtoxinA goes into the brow and temples every eight weeks, and this is continuing.
    near_misses:
      - "{His} [niece|neighbor] had a lid droop after Botox."
      - "{He} received a coupon for wrinkle injections in the mail."
      - "{He} asked whether Botox can raise a brow."
  skin_fold:
    type: choice
    label: Excess skin of the lid to be repaired
    kind: imaging
    document: External photography report
    topics: [dermatochalasis, skin fold, hooding]
    says:
      on_lashes:
        - In the side view a fold of {side} upper lid skin weighs the lashes down.
        - Redundant skin on the {side} drapes past the lash roots.
        - The {side} lashes emerge from under a hood of skin that lies on them.
      above_lashes:
        - In the side view the {side} upper lid fold stays several millimeters above the lashes.
        - There is little spare skin on the {side}, and the lash roots are fully exposed.
        - A clear strip of lid platform separates the {side} lashes from the fold.
    missing:
      - The lateral frame of the {side} lid is out of focus, so the fold cannot be placed.
      - Hair falls across the {side} skin fold in the pictures.
    near_misses:
      - There are modest bags beneath the lower lids.
      - Loose skin and a low lid are two different problems, as I showed {him} on a diagram.
      - "{His} sister had hooded lids trimmed."
