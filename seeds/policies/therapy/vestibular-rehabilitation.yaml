id: THR-VESTIBULAR
title: Vestibular rehabilitation
area: therapy
family: balance
background: >
  The brain can learn to do without a damaged balance organ if it is made to practice. Exercises speed that learning when the
  loss is fixed and the member is still disabled by it. They do little for attacks that come and go.
service: { code: "97112", name: Vestibular and balance retraining, type: rehab_therapy, sites: [office, outpatient_hospital], unit: visit, max_units: [8, 10, 12] }
benefit: rehabilitation
sides: [left, right]
sections:
  What the therapy involves: >
    A therapist with special training prescribes head movements made while the eyes hold a target, graded exposure to the
    motions that provoke dizziness, and standing and walking tasks on ever less helpful surfaces. Visits are typically weekly.
    Their purpose is to advance a program that the member performs several times a day at home, which is where most of the
    work is done. Symptoms are expected to flare briefly with each exercise; that signal is what drives the brain to adapt.
  Strength of the evidence: >
    For loss of function in one inner ear, systematic reviews find consistent, moderate to strong evidence that these exercises
    reduce dizziness, steady the gaze and lower the risk of falling. Age does not seem to blunt the effect. Eye exercises done
    with the head still are ineffective. Evidence is thinner for dizziness without any demonstrable deficit, and general
    conditioning for the unsteady is a matter for ordinary physical therapy.
  Demonstrating a deficit: >
    The request names the affected ear. Caloric testing compares the responses of the two sides to warm and cool stimulation,
    and reports the weakness as a percentage. The video head impulse test measures how well the eyes counter a quick turn; a
    gain near one is normal. The two probe different speeds of movement and can disagree, so either is accepted. Positional
    vertigo, caused by loose crystals, is a separate case. It is usually cured by a repositioning maneuver or two, and a course
    of rehabilitation is reserved for when it is not.
  Allowing for natural recovery: >
    Most people are much better some weeks after an attack of neuritis with no treatment but moving about. The plan's
    authorization is for those who are left behind. Their difficulty may show as a high score on a handicap questionnaire, as
    slow walking, or as falls. Stumbles that were caught, and falls that anyone would have had, tell little about the
    vestibular system and are left out of the count.
  Sedating medicines: >
    Meclizine, dimenhydrinate and benzodiazepines quiet the very error signal from which the brain learns. They are useful for
    the first days of an acute attack and counterproductive afterward. Therapy given on top of a daily suppressant is largely
    wasted. A tablet kept for a rare bad day or a boat trip is of no concern.
  When something else comes first: >
    Double vision, a clumsy limb, or nystagmus that beats vertically or changes direction with gaze suggests trouble in the
    brainstem or cerebellum, and needs a diagnosis before anyone prescribes exercise. Rapid head movement is dangerous if the
    upper neck is unstable. Everyday stiffness and wear in the neck merely call for some adaptation of the program.
  Further visits: >
    An extension depends on attendance, on practice at home, and on measured progress, with something still left to gain.
    A member who has reached a plateau can continue the exercises independently.
  Coding notes: >
    This plan authorizes visits, each of which may contain several timed units. The opening evaluation is covered. Hot or cold
    packs are never paid separately. Repositioning is its own service and is allowed when positional testing supports it.
    Please send the vestibular laboratory's report with its figures for each ear.
patient:
  age: [40, 80]
  specialty: Otolaryngology
  diagnoses: [{ code: R42, name: Dizziness }]
  drugs: [{ name: Ondansetron, dose: 4 mg, frequency: as needed for nausea }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma]
  story:
    - "{name} has been off balance since an attack of vertigo, and the {side} ear is under suspicion."
    - "{name} is seen for lingering dizziness, which the referring doctor puts down to the {side} inner ear."
    - "Unsteadiness continues to bother {name}. Therapy directed at the {side} labyrinth has been proposed."
criteria:
  all:
    - any:
        - { id: caloric_loss, fact: caloric, is: weak, within_days: 365, text: "Caloric testing within {within_days} days shows a weakness of 25% or more in the named ear." }
        - { id: low_gain, fact: impulse_gain, at_most: [0.7, 0.75], text: "Head impulse gain of {at_most} or less toward that ear." }
        - all:
            - { id: positional_vertigo, fact: hallpike, is: positive, within_days: [60, 90], text: "The Dix-Hallpike test is positive on that side within {within_days} days." }
            - { id: maneuvers_tried, fact: maneuvers, at_least: [2, 3], step: true, text: "A clinician performed a repositioning maneuver on at least {at_least} days in the past 90." }
    - { id: persistent, fact: dizzy_weeks, at_least: [16, 18, 20], text: "Dizziness began at least {at_least} weeks before the date of service." }
    - at_least: 2
      of:
        - { id: handicap, fact: handicap_score, at_least: [14, 16], within_days: 90, text: "A dizziness handicap total of {at_least} or more within {within_days} days." }
        - { id: slow_gait, fact: gait_speed, at_most: [0.8, 1], text: "Walking speed of {at_most} meters a second or less." }
        - { id: falling, fact: falls, at_least: [1, 2], text: "The count of falls from imbalance in the past 90 days is {at_least} or more." }
    - { id: off_suppressants, fact: suppressant, is: not_daily, text: "The member is not taking a vestibular suppressant every day." }
    - { id: no_central_signs, fact: central_signs, is: absent, exclusion: true, text: "No signs of brainstem or cerebellar disease that await diagnosis." }
    - { id: neck_stable, fact: neck, is: stable, exclusion: true, text: "No instability of the cervical spine." }
renewal:
  story:
    - "{name} has used the approved balance therapy visits, and the therapist proposes more."
    - "{name} returns after a block of vestibular exercises for the {side} ear."
    - "We are asked to support further balance retraining for {name}."
  criteria:
    all:
      - { id: came_to_therapy, fact: therapy_visits, at_least: [5, 6], text: "At least {at_least} visits were attended." }
      - { id: practices, fact: home_practice, is: regular, text: "The member does the home exercises on most days." }
      - { id: progress, fact: handicap_fall, at_least: [18, 25], text: "The full Dizziness Handicap Inventory has fallen by {at_least}% or more." }
      - { id: room_to_gain, fact: gait_speed, at_most: 1.1, within_days: 45, text: "Walking speed within {within_days} days is still {at_most} meters a second or less." }
      - { id: still_no_central_signs, fact: central_signs, is: absent, exclusion: true, text: "No undiagnosed brainstem or cerebellar signs have appeared." }
lines:
  - { code: "97162", name: Physical therapy evaluation, unit: visit, max_units: 1, rule: covered, first_only: true }
  - { code: "97010", name: Hot or cold pack, rule: bundled, why: Packs are incidental to a therapy visit. }
  - code: "95992"
    name: Canalith repositioning
    rule: criteria
    criteria: { all: [{ id: crystals_loose, fact: hallpike, is: positive, text: "Positional testing is positive on the named side." }] }
notes:
  history:
    - "Busy [store aisles|patterned carpets] make {him} uneasy."
    - "Hearing has [not changed|stayed level] through all this."
    - "There is no [roaring|ringing] or fullness in the ears."
    - "{He} has never had [migraine|sick headaches]."
    - "{He} has not been given gentamicin or [cisplatin|any like drug]."
    - "Loud sounds and straining [do not provoke it|have no effect]."
    - "There was no [head injury|blow to the head] beforehand."
    - "{He} was prone to [car sickness|seasickness] as a child."
    - "Darkness makes {him} [more careful|slow down]."
    - "Neither ear has been [operated on|chronically infected]."
    - "{He} has had no [palpitations|graying of vision] on standing."
    - "Scrolling on a [phone|screen] is unpleasant."
    - "{His} glasses prescription is [current|a year old]."
    - "{He} feels [foggy|worn out] by evening."
  exam:
    - "Both tympanic membranes are [mobile|intact and aerated]."
    - "The tuning fork is heard [in the midline|equally]."
    - "Air conduction exceeds bone [on both sides|bilaterally]."
    - "No vesicles on [either pinna|the ears]."
    - "Pressure on the tragus causes [nothing|no symptoms]."
    - "Blood pressure holds [on standing|when upright]."
    - "Vibration is felt at [both great toes|the ankles]."
    - "The nose and throat are [unremarkable|clear]."
    - "No mass in the [parotids|neck]."
    - "The mastoids are [not tender|normal]."
  plan:
    - "Use a night light in the [hall|bathroom]."
    - "Stay off [ladders|step stools]."
    - "Keep moving; [bed rest|lying still] slows recovery."
    - "Do not swim [alone|in open water]."
    - "Sudden loss of hearing should be reported [the same day|at once]."
    - "The workings of the inner ear were [sketched|shown on a model]."
    - "Flat, firm shoes are [best|advised]."
    - "A grab bar in the shower would be [sensible|wise]."
    - "Drive only when [head turns feel safe|confident of checking mirrors]."
    - "Regular sleep and meals [help|make a difference]."
  messages:
    - "{name} asked whether flying is allowed. Told that there is no objection."
    - "{name} asked about ginger tea. It is harmless."
    - "The balance laboratory reminds patients not to wear eye makeup for goggles testing. {name} was told."
    - "{name} wanted the name of a therapist nearer home. Two were given."
context:
  Vestibular laboratory report: ["Eye movements were recorded with infrared goggles.", "Calibration was satisfactory.", "Both ear canals were clear beforehand."]
  Dizziness handicap short form: ["Ten questions are asked about the past month.", "A higher total means greater handicap.", "The patient marked the form."]
  Gait assessment: ["Usual shoes were worn.", "A therapist walked alongside.", "Timing began after a running-in distance."]
  Balance therapy log: ["A gait belt is used for standing tasks.", "Symptoms are allowed to settle before leaving.", "The exercise sheet is updated as needed."]
facts:
  caloric:
    type: choice
    label: Caloric response
    kind: test
    document: Vestibular laboratory report
    topics: [caloric, vng, weakness]
    says:
      weak: ["Warm and cool irrigations of the {side} ear drew almost no nystagmus, a paresis of more than 70%.", "There is a {side} canal paresis of 41%.", "Bithermal responses on the {side} are reduced by 33% by the Jongkees formula."]
      normal: ["The {side} ear responds briskly to both temperatures, with no paresis on that side.", "Irrigation of the {side} ear gives robust nystagmus, and it is not the weaker ear.", "Bithermal responses on the {side} are full, with no reduction."]
    missing: ["Nausea ended the test before the {side} ear was irrigated.", "Blinking made the {side} caloric tracings unreadable."]
    near_misses: ["This laboratory regards a quarter's difference between ears as abnormal.", "The patient was warned that irrigation causes brief spinning.", "The referral queries a canal paresis."]
  impulse_gain:
    type: number
    label: Head impulse gain
    range: [0.4, 1.05]
    step: 0.01
    kind: test
    document: Vestibular laboratory report
    topics: [vhit, gain, head impulse]
    says: ["Thrusts to the {side} give a mean gain of {value}.", "Lateral canal vHIT, {side}: {value}.", "Eye velocity over head velocity is {value} for {side}ward impulses."]
    missing: ["The goggles slipped on {side}ward thrusts, and no gain is reported.", "Too few valid impulses to the {side} were collected."]
  hallpike:
    type: choice
    label: Dix-Hallpike test
    kind: visit
    document: Dizziness clinic note
    topics: [dix-hallpike, positional, bppv]
    says:
      positive: ["Laid back with the {side} ear down, {he} had twenty seconds of spinning and upbeat torsional nystagmus after a short delay.", "The {side} head-hanging position sets off a brief rotary burst with vertigo, which fatigues.", "Hallpike to the {side} brings out the classic posterior canal response."]
      negative: ["Laid back with the {side} ear down, {he} had neither spinning nor nystagmus.", "The {side} head-hanging position is quiet; {he} is only lightheaded on sitting up.", "Hallpike to the {side} provokes nothing, even under goggles."]
    missing: ["{He} would not lie back for positional testing on the {side}.", "{His} eyes were screwed shut in the {side} Hallpike, so it cannot be called either way."]
    near_misses: ["{His} sister had loose ear crystals.", "We described the head-hanging test before the examination.", "{He} has read about positional vertigo and wonders about it."]
  maneuvers:
    type: number
    label: Days with a clinician's repositioning maneuver in the past 90
    range: [0, 4]
    kind: visit
    document: Dizziness clinic note
    topics: [epley, repositioning]
    from:
      kind: episodes
      over_days: 90
      rule: A day counts if a clinician carried out an Epley, Semont or like maneuver. Attempts at home, and tests without treatment, do not count.
      counts: ["The audiologist took {him} through an Epley on {date}.", "On {date} a Semont maneuver was performed in urgent care.", "{His} family doctor did a canalith repositioning on {date}.", "Our physician assistant carried out two Epley cycles at one visit on {date}."]
      other: ["On {date} {he} tried an Epley alone, from a video.", "A maneuver planned for {date} was not done because {he} was queasy.", "On {date} a nurse handed {him} a sheet of rolling exercises.", "A friend tried to talk {him} through a half somersault on {date}."]
    says: ["Days of professional repositioning in the last 90: {value}.", "Clinician-performed maneuvers over 90 days, by day, number {value}.", "The count of treatment days with an Epley or Semont in that period is {value}."]
    missing: ["Someone moved {his} head about at another clinic, but what was done and when is unknown.", "Earlier repositioning was not asked about."]
  dizzy_weeks:
    type: number
    label: Weeks since dizziness began
    unit: weeks
    range: [14, 34]
    kind: visit
    document: Dizziness clinic note
    topics: [onset, duration]
    from: { kind: since, unit: weeks, onset: true, says: ["It all began when {he} woke spinning on {date}.", "{He} had never been dizzy before {date}.", "The first attack, from which {he} has not recovered, struck on {date}."], other: ["{He} had a particularly bad day on {date}.", "An audiogram was obtained on {date}."] }
    says: ["Therapy would start {value} weeks after onset.", "On the service date {he} will have been dizzy {value} weeks.", "From first symptom to the planned start is {value} weeks."]
    missing: ["{He} is unable to date the beginning.", "The emergency record that would fix the onset has not come."]
  handicap_score:
    type: number
    label: Dizziness handicap total
    range: [6, 32]
    step: 2
    kind: test
    document: Dizziness handicap short form
    topics: [handicap, dhi, questionnaire]
    from: { kind: score, times: 2, items: [Worse looking upward, Avoids trips, Trouble getting out of bed, Trouble reading, Avoids heights, Worse bending over, Uneasy out alone, Housework is hard, Embarrassed in company, Hard to concentrate], answers: [Never, Sometimes, Always] }
    says: ["The short handicap form totals {value}.", "Dizziness handicap: {value} of 40.", "{His} ten answers score {value}."]
    missing: ["Reading the form made {him} queasy, and it was abandoned.", "The short form was not given out."]
  gait_speed:
    type: number
    label: Walking speed
    unit: m/s
    range: [0.55, 1.35]
    step: 0.01
    kind: test
    document: Gait assessment
    topics: [gait speed, walking]
    from: { kind: ratio, times: 1, inputs: [{ name: seconds, label: Time at a comfortable pace, unit: seconds, range: [4, 20], step: 0.01, power: -1 }, { name: distance, label: Distance timed, unit: meters, range: [6, 10], step: 2, power: 1 }] }
    says: ["Comfortable pace is {value} meters a second.", "{He} walks at {value} m/s.", "Self-selected gait velocity: {value} m/s."]
    missing: ["The walkway was in use, and speed was not timed.", "The stopwatch reading was not written down."]
  falls:
    type: number
    label: Falls from imbalance in the past 90 days
    range: [0, 3]
    kind: visit
    document: Dizziness clinic note
    topics: [falls, fell]
    from:
      kind: episodes
      over_days: 90
      rule: A fall counts if loss of balance brought the member to the floor or ground. Near falls, and being knocked down, do not count.
      counts: ["On {date} {he} turned quickly in the kitchen and landed on the floor.", "{He} toppled onto the lawn on {date} while looking up at a gutter.", "Walking to the bathroom in the dark on {date}, {he} veered and went down on the carpet.", "{He} lost {his} balance on {date} and ended up sitting on the sidewalk."]
      other: ["On {date} {he} lurched but caught the counter and stayed up.", "A large dog ran into {him} on {date} and bowled {him} over.", "{He} swayed on an escalator on {date} and was steadied by a stranger.", "A neighbor fell on {date}, which frightened {him}."]
    says: ["Falls from unsteadiness in 90 days: {value}.", "{His} 90-day count of balance-related falls is {value}.", "Times on the ground through imbalance in that period: {value}."]
    missing: ["{He} brushed aside the question of falls.", "No fall history was obtained."]
  suppressant:
    type: choice
    label: Use of a vestibular suppressant
    kind: visit
    document: Medication review
    topics: [meclizine, suppressant, sedative]
    says:
      not_daily: ["The meclizine was thrown out after the first week, and {he} takes nothing like it.", "{He} takes a motion sickness tablet perhaps once a month, and no sedatives.", "{He} has finished tapering off diazepam and uses no other drug for dizziness."]
      daily: ["{He} buys meclizine over the counter and has one with every breakfast and supper.", "Not a morning passes without {his} drugstore dimenhydrinate.", "{He} relies on a nightly and a morning diazepam, from another prescriber, to damp the spinning."]
    missing: ["{He} takes something from the drugstore at times, but knows neither its name nor how often.", "Nonprescription remedies were not reviewed."]
    near_misses: ["A neighbor swears by meclizine.", "We explained that sedating drugs can slow adaptation.", "{He} asked whether the patches worn on cruises need a prescription."]
  central_signs:
    type: choice
    label: Undiagnosed brainstem or cerebellar signs
    kind: visit
    document: Neurological screening note
    topics: [central, cerebellar, nystagmus]
    says:
      present: ["There is new downbeat nystagmus and the left hand overshoots its target; the cause is unknown.", "Nystagmus reverses with the direction of gaze and the eyes are vertically skewed, neither yet investigated.", "{He} has developed double vision and scanning speech, for which imaging is still to be done."]
      absent: ["Pursuit and saccades are smooth and accurate, and finger-to-nose is exact.", "Cranial nerves and limb coordination are normal, with no skew.", "Nothing in the eye movements, speech or limbs points to the brain."]
    near_misses: ["{His} father's dizziness turned out to be a cerebellar stroke.", "Slurred speech or double vision would be reason to call 911.", "{He} worries about a brain tumor."]
  neck:
    type: choice
    label: Stability of the neck
    kind: visit
    document: Neurological screening note
    topics: [neck, cervical, instability]
    says:
      unstable: ["Flexion films show the atlas sliding 7 mm on the axis, and the surgeon has banned quick head movement.", "{He} is in a rigid collar for an odontoid fracture that has not united.", "C4 slips markedly on C5 with bending, and fusion is planned."]
      stable: ["The neck is a bit stiff from wear, with no abnormal motion on bending films.", "{He} turns and tilts the head fully, and has never injured the neck.", "An old single-level fusion is solid, and carries no restrictions."]
    near_misses: ["{His} aunt wore a collar for rheumatoid disease of the neck.", "We discouraged forceful neck manipulation.", "{He} has bought a contoured pillow."]
  therapy_visits:
    type: number
    label: Balance therapy visits attended
    unit: visits
    range: [3, 8]
    kind: therapy
    document: Balance therapy log
    topics: [visits, attendance]
    from: { kind: sessions, measure: visits, name: Vestibular therapy, code: "97112", every_days: 7, gap_days: 21, activities: [Gaze holding with head turns, Standing on foam with eyes shut, Walking with head nods, Target work against a checkerboard, Heel-to-toe along the rail, Bending and turning for habituation] }
    says: ["{He} made {value} of the balance appointments.", "Vestibular visits attended: {value}.", "The therapist treated {him} on {value} occasions."]
    missing: ["The therapy office has not sent its dates.", "Attendance was left off the progress report."]
  home_practice:
    type: choice
    label: Practice at home
    kind: visit
    document: Dizziness clinic note
    topics: [home exercises, practice]
    says:
      regular: ["{His} exercise calendar has ticks on six days of every seven.", "{He} does the card drills morning and evening, skipping only Sundays.", "The practice app shows about twenty-five active days a month."]
      seldom: ["{He} does the drills about once a week, just before therapy.", "The exercise card has not left the glove compartment.", "{He} practices on weekends only."]
    missing: ["The practice diary was not brought, and {he} would not estimate.", "Home exercise was not discussed."]
    near_misses: ["The therapist recommends three short bouts a day.", "A metronome app can be had free.", "A friend did such exercises faithfully."]
  handicap_fall:
    type: number
    label: Fall in the full Dizziness Handicap Inventory
    unit: "%"
    range: [0, 55]
    kind: visit
    document: Dizziness clinic note
    topics: [dhi, progress]
    from: { kind: change, label: Dizziness Handicap Inventory, unit: points, baseline: [46, 84], step: 2, direction: fall }
    says: ["The inventory is {value}% lower than before therapy.", "Handicap has eased by {value}% on the full DHI.", "DHI improvement from intake: {value}%."]
    missing: ["The inventory has not been given a second time.", "The intake DHI is lost, so change is unknown."]
