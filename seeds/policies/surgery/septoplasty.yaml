id: SUR-SEPTOPLASTY
title: Septoplasty
area: surgery
family: sinus
background: >
  Most septums are somewhat crooked, and few need surgery. Straightening is covered when the bend causes a real problem
  that simpler care has not solved, and is not covered as a way to change the look of the nose.
service: { code: "30520", name: Septoplasty, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
site_review: true
sections:
  Anatomy and operation: >
    The septum is a plate of cartilage in front and bone behind that divides the nasal cavity. It may be bent by an
    injury or simply by uneven growth. Through a cut inside the nostril the surgeon lifts the lining, removes or
    reshapes the crooked part, and leaves a strut along the bridge and the tip for support. Nothing changes on the
    outside. Although there is only one septum, a request names the side that is obstructed or that bleeds, and the
    examination of that side is what the reviewer reads.
  Blocked breathing: >
    A deviation can be found in most adults who are examined for one, so its presence proves little. The case for
    surgery rests on agreement between what the member feels and what the examiner sees. Swelling of the lining, from
    allergy or irritants, gives the same complaint and responds to a steroid spray. In a large randomized trial,
    septoplasty outperformed sprays at six months, and the advantage grew with the severity of symptoms at the start.
    People with mild scores gained nothing. A spray is still tried first, because it spares some people an operation.
    It is not required of someone whose septal lining has ulcerated under it.
  Nosebleeds: >
    Air rushing over a spur dries the lining until it cracks. When bleeding keeps returning from such a point, and the
    bend keeps the surgeon from treating it properly, straightening can end the cycle. Spotting on a tissue, or a bleed
    that stops with pinching, is common and does not call for an operation. This indication stands apart from blocked
    breathing, and a member needs only one of the two.
  Timing and safety: >
    After a blow to the nose, swelling and shifting cartilage go on changing the airway for months, and an early
    operation may correct a problem that would have settled. Overuse of decongestant sprays causes a rebound swelling
    that no surgery will relieve. Cocaine starves the septum of blood, and operating on it invites a perforation. The
    same is true of vasculitis that is active in the nose. Nicotine slows the healing of the flaps, so a recent
    cotinine level is asked for. Recognized complications include hematoma, perforation, numbness of the front teeth and
    a slight drop of the tip.
  Related procedures: >
    Turbinate reduction is often done at the same sitting, since the turbinate on the roomy side tends to grow into the
    space available. Repair of the nasal valve is a different matter: it uses grafts to stiffen a side wall that is
    sucked inward on breathing, and has to be supported by its own examination. Cartilage taken from the septum during
    the septoplasty is not a separate harvest. Work on a hump, a wide tip or other features of appearance is cosmetic.
    A member may pay for it privately at the same time without affecting the review of the septum.
  Preparing the file: >
    The most useful items are the itemized breathing questionnaire, an examination made after decongestion, the
    pharmacy history and any emergency or office records of bleeding. Say when the nose was last injured. CT is not
    needed to diagnose a deviated septum and should not be ordered for the sake of this review. Photographs are helpful
    only when valve repair is requested. Where notes from different clinicians describe the nose, include them all.
criteria:
  all:
    - any:
        - all:
            - { id: obstruction_score, fact: breathing_score, at_least: [45, 55], within_days: [90, 180], text: "A nasal obstruction score of {at_least} or more within {within_days} days." }
            - { id: airway_narrowed, fact: narrowing, at_least: [50, 60], within_days: 180, text: "The septum closes at least {at_least}% of the airway on the side named, on examination within {within_days} days." }
            - any:
                - { id: spray_first, fact: fluticasone_weeks, at_least: [8, 12], step: true, text: "At least {at_least} continuous weeks of a nasal steroid at a full dose." }
                - { id: spray_harmful, fact: spray_ulcer, is: present, text: "A nasal steroid has ulcerated the member's septum." }
        - all:
            - { id: repeated_bleeding, fact: nosebleeds, at_least: 3, text: "At least {at_least} nosebleeds that needed treatment in the past year." }
            - { id: bleeding_from_spur, fact: bleeding_point, is: on_deviation, text: "A bleeding point has been seen on the deviated part of the septum." }
    - { id: injury_settled, fact: injury_months, at_least: [9, 12], text: "At least {at_least} months have passed since the last injury to the nose." }
    - { id: nicotine_free, fact: cotinine, at_most: 10, within_days: [60, 90], text: "Serum cotinine of {at_most} ng/mL or less within {within_days} days." }
    - { id: no_rebound, fact: decongestant_overuse, is: absent, exclusion: true, text: "No ongoing overuse of a decongestant spray." }
    - { id: no_cocaine, fact: cocaine, is: absent, exclusion: true, text: "No current intranasal cocaine use." }
    - { id: no_vasculitis, fact: vasculitis, is: absent, exclusion: true, text: "No active vasculitis." }
lines:
  - { code: "30140", name: Submucous resection of an inferior turbinate, unit: turbinate, max_units: 2, rule: covered }
  - { code: "20912", name: Harvest of septal cartilage, rule: bundled, why: The cartilage is removed in the course of the septoplasty. }
  - { code: "30400", name: Rhinoplasty of the tip, rule: excluded, why: Reshaping the tip is cosmetic. }
  - code: "30465"
    name: Repair of the nasal valve
    rule: criteria
    criteria:
      all:
        - { id: valve_collapses, fact: valve, is: collapsing, text: "The side wall on the side named collapses on inspiration, and supporting it improves breathing." }
patient:
  age: [19, 62]
  specialty: Otolaryngology
  conditions: [hypothyroidism, type-2-diabetes, hypertension, asthma]
  diagnoses: [{ code: J34.2, name: Deviated nasal septum }]
  story:
    - "{name} has been told that the septum is crooked, and finds the {side} nostril the more troublesome."
    - "{name} comes about the {side} side of the nose, which has not seemed right since it was knocked."
    - An S-shaped septum was noticed at a routine physical, and {name} asks about having the {side} passage put right.
notes:
  history:
    - Winter heating leaves the inside of the nose feeling [parched|dry].
    - Smell and taste are as good as ever.
    - Sneezing fits and itchy eyes are not part of the picture.
    - "{He} has tried adhesive strips, which peel off by morning."
    - There has been no previous surgery on the face.
    - "{He} has had a general anesthetic for wisdom teeth without difficulty."
    - No one in the family is known to have a clotting disorder.
    - "{He} wears [glasses|sunglasses] most days and asks whether they would matter."
    - Headaches are rare and ordinary.
    - "{He} is not exposed to wood dust or solvents."
    - "{He} keeps a glass of water by the bed."
    - The ears clear easily on airplanes.
  exam:
    - The bony bridge is stable and not tender.
    - Tip support springs back well when pressed.
    - Tonsils are [small|barely visible].
    - The palate is intact and not unusually arched.
    - No pus is seen in either middle meatus.
    - The bite is normal.
    - Both ear canals are clear.
    - The thyroid and salivary glands feel normal.
    - There are no telangiectases on the lips or tongue.
  plan:
    - Explained that the cut is hidden inside the nostril.
    - Soft splints might stay in for [five days|a week].
    - "{He} should expect to feel more blocked at first, and better by the third week."
    - Cartilage has a memory, and a few septums drift back.
    - No contact sport for six weeks after any operation.
    - Saline gel may be used as often as {he} likes.
    - Sleeping propped up would reduce the early swelling.
    - I made no promise about snoring.
    - "{He} should sneeze with the mouth open while healing."
  messages:
    - "{name} asked whether the nose has to be broken for this. Told {him} that it does not."
    - Question about a nose stud. It must come out on the day, and a plastic retainer is fine later.
    - "{name} wants to avoid a busy period at work. The scheduler will offer a choice of dates."
    - Caller asked who removes the splints. That is done here, and takes a minute.
context:
  Nasal breathing questionnaire:
    - The patient was asked to think about the last month.
    - Version for adults, in English.
    - Checked in by the medical assistant.
  Nasal airway examination:
    - Speculum and headlight were used first, then a flexible scope.
    - Findings were recorded after topical decongestion.
    - The adenoid pad has regressed.
  Nicotine metabolite screen:
    - Method is liquid chromatography with tandem mass spectrometry.
    - For clinical use, not for employment testing.
    - Serum was separated and sent chilled.
facts:
  breathing_score:
    type: number
    label: Nasal obstruction score
    unit: points
    range: [20, 95]
    step: 5
    kind: form
    document: Nasal breathing questionnaire
    topics: [nose score, obstruction score, questionnaire]
    from: { kind: score, times: 5, items: [Stuffiness, Blockage, Effort to breathe by nose, Disturbed sleep, Short of air through the nose on exertion], answers: [Not a problem, Very mild, Moderate, Fairly bad, Severe] }
    says:
      - On the hundred-point obstruction scale {he} is at {value}.
      - The scaled nasal breathing score is {value}.
      - Obstruction questionnaire result, {value} of 100.
    missing:
      - The breathing questionnaire link expired unopened.
      - "{He} was called in before starting the breathing questions."
  narrowing:
    type: number
    label: Share of the airway closed by the septum on the side named
    unit: "%"
    range: [20, 90]
    step: 5
    kind: test
    document: Nasal airway examination
    topics: [deviation, percent obstruction, airway]
    says:
      - Septal cartilage and bone take up {value}% of the {side} passage.
      - On the {side}, the deflection costs {value}% of the cross-section.
      - I grade the septal encroachment on the {side} airway at {value}%.
    missing:
      - Crusts on the {side} kept me from grading the deflection there.
      - No estimate of narrowing was entered for the {side} passage.
  fluticasone_weeks:
    type: number
    label: Longest continuous course of full-dose nasal steroid
    unit: weeks
    range: [4, 20]
    step: 4
    kind: visit
    document: Referral from family practice
    topics: [fluticasone, steroid spray, medical therapy]
    absent_when: { spray_ulcer: present }
    from: { kind: fills, measure: weeks, drug: Fluticasone nasal spray, dose: two sprays per nostril daily, low_dose: one spray per nostril every other day, days_supply: 28, gap_days: 14 }
    says:
      - Fluticasone, two sprays a side, was kept up for {value} weeks.
      - "{He} gave full-dose fluticasone {value} uninterrupted weeks."
      - The nose stayed blocked through {value} straight weeks of daily fluticasone.
    missing:
      - Any steroid spray was bought off the shelf, and {he} cannot say for how long.
      - The length of treatment with sprays is not recorded.
  spray_ulcer:
    type: choice
    label: Septal ulcer caused by a nasal steroid
    kind: visit
    document: Referral from family practice
    topics: [ulcer, intolerance, side effect]
    says:
      present:
        - In the past, triamcinolone spray ate a raw crater into the septal lining, which healed only when it was stopped.
        - An earlier ENT found cartilage laid bare by {his} steroid spray and told {him} never to use one again.
        - Budesonide nasal spray once caused a septal erosion, confirmed on examination, and it recurred with another steroid.
      absent:
        - No nasal medicine has ever left a sore inside {his} nose.
        - "{He} has had no erosion or other injury from any spray."
        - The septal lining has never been damaged by a medication.
    missing:
      - Reactions to nasal medicines were not reviewed.
      - "{He} vaguely recalls disliking some spray, but not which or why."
    near_misses:
      - Aiming any spray toward the ear protects the septum from sores.
      - "{He} gets a canker sore on the lip once in a while."
      - "{His} [sister|aunt] gave up a nasal steroid because it made her nose raw."
  nosebleeds:
    type: number
    label: Treated nosebleeds in the past year
    unit: episodes
    range: [0, 5]
    kind: visit
    document: ENT consultation
    topics: [epistaxis, nosebleed, cautery, packing]
    from:
      kind: episodes
      over_days: 365
      rule: A nosebleed counts if a clinician had to cauterize or pack the nose to stop it.
      counts:
        - On {date} a bleed from the nose was stopped with silver nitrate at urgent care.
        - The emergency department packed {his} nose for epistaxis on {date}.
        - An inflatable tampon was needed on {date} for a nosebleed that would not quit.
        - "{His} doctor cauterized an actively bleeding nose on {date}."
      other:
        - On {date} the nose dripped blood for five minutes and stopped with pinching.
        - "{He} woke on {date} to a few red spots on the pillow."
        - A nosebleed on {date} had ended by the time {he} was seen, and nothing was done.
        - On {date} a nurse talked {him} through ice and pressure by phone, which worked.
    says:
      - Bleeds needing cautery or a pack this past year total {value}.
      - The year's number of professionally treated nosebleeds is {value}.
      - Epistaxis requiring intervention in twelve months, {value}.
    missing:
      - How often the nose has needed packing or cautery, if ever, was not established.
      - The bleeding history was put off for lack of time.
  bleeding_point:
    type: choice
    label: Bleeding point on the deviated septum
    kind: test
    document: Nasal airway examination
    topics: [bleeding point, spur, vessel]
    says:
      on_deviation:
        - A fragile vessel on the crest of the spur oozes as soon as it is touched.
        - Lifting a scab from the apex of the deflection starts a trickle of fresh blood.
        - Blood wells from a pinpoint on the most convex part of the bend.
      not_seen:
        - The lining over the spur is whole, and no vessel there bleeds when swabbed.
        - A careful search of the deflection finds no source of blood.
        - The bent segment is smooth and dry and cannot be made to ooze.
    missing:
      - I did not search for a source of bleeding.
      - "{He} gagged before the surface of the spur could be inspected for vessels."
    near_misses:
      - Most nosebleeds in the population start at the front of the septum, {he} was told.
      - "{His} gums bleed a little with flossing."
      - "{His} [brother|cousin] had a vessel on a spur burned as a child."
  injury_months:
    type: number
    label: Time since the last injury to the nose
    unit: months
    range: [7, 30]
    kind: visit
    document: ENT consultation
    topics: [injury, trauma, fracture]
    from:
      kind: since
      unit: months
      says:
        - The nose was last hurt on {date}, by an elbow in a basketball game.
        - "{His} latest blow to the nose came from a car door on {date}."
        - On {date} a softball struck the nose, and it has not been hit since.
      other:
        - "{He} sprained a thumb on {date}."
        - On {date} a dentist remarked on the crooked septum in a panoramic film.
        - "{He} bumped the back of the head on a cupboard on {date}, sparing the face."
    says:
      - Surgery would come {value} months after the nose was last struck.
      - The nasal injury will be {value} months old.
      - The interval from the last nasal trauma is {value} months.
    missing:
      - "{He} knows the nose was hit but cannot say how long ago."
      - The date of the nasal injury is not given anywhere.
  cotinine:
    type: number
    label: Serum cotinine
    unit: ng/mL
    range: [2, 60]
    kind: lab
    document: Nicotine metabolite screen
    topics: [cotinine, nicotine, smoking]
    says:
      - Cotinine, serum, {value} ng/mL.
      - Quantitative cotinine measures {value} ng/mL.
      - The nicotine metabolite was found at {value} ng/mL.
    missing:
      - Quantity not sufficient for cotinine.
      - The cotinine assay was canceled by the reference laboratory.
  decongestant_overuse:
    type: choice
    label: Overuse of a decongestant spray
    kind: visit
    document: ENT consultation
    topics: [oxymetazoline, rebound, decongestant]
    says:
      absent:
        - "{He} uses oxymetazoline for a night or two with a cold, and otherwise never."
        - "{He} weaned off a drugstore decongestant years ago and has stayed off it."
        - There is no vasoconstrictor spray in the house.
      present:
        - "{He} carries oxymetazoline everywhere and has taken it four times a day for months."
        - A bottle of phenylephrine spray lasts {him} under a week, and {he} cannot sleep without it.
        - "{He} still reaches for the twelve-hour decongestant spray every few hours, as {he} has all year."
    near_misses:
      - Drugstore decongestant sprays cause rebound after about three days, I cautioned.
      - A friend became hooked on a nasal decongestant.
      - We put a puff of decongestant in the nose before examining it.
  cocaine:
    type: choice
    label: Current intranasal cocaine use
    kind: form
    document: Surgical health questionnaire
    topics: [cocaine, drug use, snorting]
    says:
      absent:
        - Has never snorted any substance.
        - Tried cocaine once, years ago, and not since.
        - Uses no recreational drugs by any route.
      present:
        - Does a few lines of cocaine most weekends.
        - Snorts coke about twice a month, most recently last week.
        - Admits to ongoing use of powder cocaine by nose.
    near_misses:
      - "{He} was surprised to hear that surgeons sometimes numb the nose with medical cocaine."
      - Every patient is asked about street drugs before an anesthetic.
      - "{He} saw a program about a celebrity whose septum was destroyed by drugs."
  vasculitis:
    type: choice
    label: Active vasculitis
    kind: visit
    document: Referral from family practice
    topics: [vasculitis, granulomatosis, anca]
    says:
      absent:
        - There is no rash, hemoptysis or kidney trouble to suggest a systemic disease of vessels.
        - An ANCA sent as a precaution was negative, and {he} has no autoimmune diagnosis.
        - "{He} has never had granulomatous or vasculitic illness."
      present:
        - Rheumatology has just confirmed a flare of granulomatosis with polyangiitis, with rising PR3 antibodies.
        - "{His} biopsy-proven ANCA-associated disease is not yet in remission."
        - "{He} is in the middle of induction treatment for active GPA."
    near_misses:
      - "{His} grandmother had temporal arteritis."
      - "{He} has a few spider veins on the legs."
      - An internet search on nasal crusting led {him} to pages about vasculitis.
  valve:
    type: choice
    label: Nasal side wall on the side named
    kind: test
    document: Nasal airway examination
    topics: [nasal valve, cottle, collapse]
    says:
      collapsing:
        - The {side} side wall caves in with a quiet breath, and propping it with a curette brings marked relief.
        - "{He} breathes far better when I hold out the {side} lateral cartilage, which otherwise sucks shut."
        - Dynamic indrawing on the {side} is abolished by a modified Cottle maneuver, with a clear gain in airflow.
      stable:
        - The {side} side wall holds firm even with a hard sniff, and propping it adds nothing.
        - Holding out the {side} lateral cartilage makes no difference, and it does not move on its own.
        - There is no indrawing on the {side}, and the modified Cottle maneuver is negative.
    missing:
      - The {side} valve was not tested.
      - I omitted the support maneuver on the {side}.
    near_misses:
      - "{He} asked what a nasal valve is, having seen it on a website."
      - Runners sometimes wear dilators to hold the nostrils open, we agreed.
      - "{His} father needed grafts for a floppy nostril."
