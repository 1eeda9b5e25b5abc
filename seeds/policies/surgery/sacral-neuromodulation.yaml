id: SUR-SACRAL-NEUROMODULATION
title: Sacral neuromodulation for urgency incontinence
area: surgery
family: bladder
background: >
  Mild pulses to a sacral nerve calm an overactive bladder in many people whom training and drugs have failed. A
  temporary lead shows who they are before a generator is implanted.
service: { code: "64590", name: Insertion of a sacral nerve pulse generator, type: surgical, sites: [ambulatory_surgical_center, outpatient_hospital] }
site_review: true
sections:
  The therapy: >
    A thin lead is passed through the third sacral foramen to lie beside the nerve root, and is connected to a generator
    under the skin of the upper buttock. The current is felt, if at all, as a light tapping. It seems to act on the
    sensory signals that travel from the bladder to the spinal cord and brain, and does not paralyze the bladder muscle.
    The member adjusts it with a handset. This page governs the permanent generator when it is placed for urgency
    incontinence. Retention and bowel incontinence are separate indications.
  Getting the diagnosis right: >
    Leakage that follows a sudden need to void differs from leakage on coughing or lifting, which comes from weak support
    of the urethra and does not respond to stimulation. Many women have some of each, and what counts is which one
    dominates. A bladder that is never emptied may overflow and mimic urgency, so the residual is measured. Repeated
    infections irritate the bladder, and ought to be brought under control before its behavior is blamed on nerves. A
    diary kept at home is more dependable than an estimate made in the office.
  Earlier steps: >
    Bladder training with pelvic floor exercise is as effective as medicine and has no side effects, but needs coaching
    over several visits. Two classes of drug are in use. Antimuscarinics dry the mouth, slow the bowel and may cloud
    memory, and they are unsafe in an eye with an untreated narrow angle. Beta-3 agonists avoid those effects. Failure
    of one class does not predict failure of the other, so both are ordinarily tried. Botulinum toxin and tibial nerve
    stimulation are reasonable alternatives to an implant, and neither is a prerequisite.
  The test phase: >
    For a week or two the member wears an external stimulator and keeps a second diary. The change in the number of
    leaks between the two diaries is the best predictor of lasting benefit. A general sense of being better is not
    enough, because the attention and record keeping themselves improve symptoms. Among those who pass the test, about
    two thirds still benefit at five years. Around one in three needs another operation in that time, for pain at the
    pocket, a shifted lead or a spent battery.
  Who should not be implanted: >
    The trials excluded people whose bladder symptoms came from multiple sclerosis or a spinal cord injury, and results
    in progressive disease tend to fade. Blood in the urine that has not been explained may signal a tumor, which also
    causes urgency, and must be investigated first. The device is of little use to someone who cannot work the handset
    and has nobody to do it.
  Requests: >
    Attach both diaries, the pelvic therapy record, the dispensing history and culture results. The permanent lead has
    its own code and can be authorized with the generator. Testing and programming in the operating room belong to the
    implant. An absorbable antibacterial pouch has been studied around cardiac devices, but not adequately around these.
    Rechargeable and fixed-life generators are covered equally, and the choice is left to the member and surgeon.
criteria:
  all:
    - { id: urge_type, fact: leak_type, is: urgency, text: "Incontinence is predominantly of the urgency type." }
    - { id: bothersome, fact: bother, at_least: [10, 12], within_days: 180, text: "A bladder bother score of {at_least} or more within {within_days} days." }
    - { id: empties, fact: residual, at_most: [100, 150], within_days: [180, 365], text: "Residual urine of {at_most} mL or less within {within_days} days." }
    - all:
        - { id: trained, fact: training_visits, at_least: [4, 6], step: true, text: "At least {at_least} attended visits of bladder and pelvic floor training." }
        - { id: beta_agonist, fact: mirabegron_weeks, at_least: [8, 12], step: true, text: "At least {at_least} continuous weeks of a beta-3 agonist." }
        - any:
            - { id: antimuscarinic, fact: trospium_weeks, at_least: [6, 8], step: true, text: "At least {at_least} continuous weeks of an antimuscarinic." }
            - { id: antimuscarinic_barred, fact: narrow_angle, is: present, text: "Antimuscarinics are contraindicated by the member's untreated narrow-angle eye disease." }
    - { id: test_passed, fact: leak_fall, at_least: 50, text: "Leaks fell by at least {at_least}% during test stimulation." }
    - { id: few_infections, fact: cystitis, at_most: 2, text: "No more than {at_most} culture-proven urinary infections in the past year." }
    - { id: no_neurogenic_cause, fact: neurogenic, is: absent, exclusion: true, text: "No multiple sclerosis or spinal cord injury." }
    - { id: no_unexplained_blood, fact: hematuria, is: absent, exclusion: true, text: "No blood in the urine that is still uninvestigated." }
lines:
  - { code: "64561", name: Percutaneous placement of a sacral lead, unit: lead, max_units: 1, rule: covered }
  - { code: "95972", name: Programming during the operation, rule: bundled, why: Setting up the generator is part of inserting it. }
  - { code: C1889, name: Antibacterial envelope for the generator, unit: item, rule: excluded, why: It is unproven with sacral devices. }
patient:
  age: [42, 78]
  sex: female
  specialty: Urogynecology
  conditions: [hypothyroidism, asthma, rheumatoid-arthritis, coronary-artery-disease]
  diagnoses: [{ code: N39.46, name: Mixed urinary incontinence }]
  story:
    - "{name} is troubled by bladder leakage and is considering a stimulator."
    - "{name} is tired of wearing pads and asks about the bladder pacemaker."
    - Persistent urinary incontinence has led {name} to the question of a sacral implant.
notes:
  history:
    - She had [two|three] vaginal births.
    - She has moved to half-caffeine coffee.
    - She feels no bulge in the vagina.
    - Bowel control is normal.
    - She has never had a sling.
    - A spare set of clothes lives in the car.
    - The bladder is not painful when full.
    - She was dry at night as a child.
    - She drinks about six glasses of fluid a day.
    - She does not scuba dive.
    - She handles a smartphone with ease.
    - It took her years to mention this to a doctor.
    - She has had no pelvic radiation.
    - She favors dark trousers.
  exam:
    - The vaginal walls are well supported.
    - No urethral mass is felt.
    - The vulvar skin is mildly chafed.
    - The pelvic muscles are not tender.
    - The sacral landmarks are easy to find.
    - There is enough padding over the buttock for a pocket.
    - The anal wink is present.
    - No pelvic mass is palpable.
    - She can flex the great toes normally.
    - The lower abdomen is soft.
  plan:
    - Showed her the generator beside a coin for scale.
    - Reviewed infection, lead movement and pocket pain.
    - Current models allow MRI under set conditions.
    - Diathermy must be avoided with any implant.
    - Barrier cream will protect the skin.
    - She should not restrict fluids severely.
    - Settings often need changing in the first months.
    - The system can be removed if she ever wishes.
    - Deep bending is limited while a lead settles.
    - She would carry an identification card for security gates.
  messages:
    - She asked how long the battery lasts. Ten years or more is typical.
    - "{name} asked if the device shows under a swimsuit. Usually it does not."
    - She would like to talk to someone who has one. We will ask a volunteer to call.
    - She asked whether the handset must be carried everywhere. It need not be.
context:
  Test stimulation diary summary:
    - The two diaries cover the same number of days.
    - Pad changes were listed separately.
    - The temporary wire came out intact.
  Pelvic floor therapy record:
    - Sessions are private and last fifty minutes.
    - Consent for internal assessment was given.
    - Handouts accompany each topic.
  Bladder ultrasound:
    - A curved abdominal probe was used.
    - No stone or diverticulum is seen.
    - The kidneys are not dilated.
facts:
  leak_type:
    type: choice
    label: Main type of incontinence
    kind: visit
    document: Urogynecology consultation
    topics: [urge, stress, type of leakage]
    says:
      urgency:
        - Nearly all accidents follow a sudden need that she cannot hold; a sneeze only rarely costs a drop.
        - The key in the front door or a running tap sets off most of her leaks.
        - She is usually wet on the dash to the toilet, and seldom with exertion.
      stress:
        - Nearly all accidents come with a cough, laugh or lift; a sudden need only rarely catches her out.
        - Most of her leaks are spurts during exercise, without any warning desire.
        - She is usually wet from sneezing or jumping, and seldom on the way to the toilet.
    missing:
      - She cannot say what brings on most of the leaks.
      - The triggers were not sorted out.
    near_misses:
      - Her sister leaks when she laughs.
      - Went over the two common kinds of incontinence.
      - Work has been stressful.
  bother:
    type: number
    label: Bladder bother score
    unit: points
    range: [5, 19]
    kind: form
    document: Bladder bother scale
    topics: [bother, questionnaire]
    from: { kind: score, items: [Planning around toilets, Fear of odor, Waking at night, Avoiding outings, Cost of pads], answers: [Not at all, A little, Somewhat, Quite a bit, A great deal] }
    says:
      - Her bladder bother is {value} of 20.
      - The five bother items reach {value}.
      - Bother scale total, {value}.
    missing:
      - She preferred not to fill in the bother scale.
      - The bother scale was not scanned.
  residual:
    type: number
    label: Residual urine
    unit: mL
    range: [10, 220]
    step: 5
    kind: imaging
    document: Bladder ultrasound
    topics: [residual, emptying]
    says:
      - She retains {value} mL after voiding.
      - The post-micturition volume is {value} mL.
      - On return from the toilet, {value} mL remained.
    missing:
      - She was unable to void on request, so no residual was measured.
      - Images after voiding were not taken.
  training_visits:
    type: number
    label: Bladder training visits attended
    unit: visits
    range: [2, 10]
    kind: therapy
    document: Pelvic floor therapy record
    topics: [pelvic floor, bladder training]
    from:
      kind: sessions
      measure: visits
      name: Pelvic floor training
      code: "90912"
      every_days: 10
      gap_days: 24
      activities:
        - Quick contractions with biofeedback.
        - Timed voiding interval lengthened.
        - Distraction and breathing drills.
        - Ten-second holds, seated.
        - Review of bladder irritants.
        - Contractions practiced while standing.
    says:
      - She saw the pelvic therapist on {value} days.
      - Bladder training sessions kept, {value}.
      - Coaching for the pelvic floor ran to {value} visits.
    missing:
      - The pelvic therapist's notes are not to hand.
      - She does not remember how many training visits she had.
  mirabegron_weeks:
    type: number
    label: Longest continuous course of a beta-3 agonist
    unit: weeks
    range: [4, 20]
    step: 4
    kind: visit
    document: Gynecology referral
    topics: [mirabegron, beta-3]
    from: { kind: fills, measure: weeks, drug: Mirabegron, dose: 50 mg once daily, days_supply: 28, gap_days: 14 }
    says:
      - She took mirabegron steadily for {value} weeks.
      - The beta-3 drug was continued {value} weeks.
      - Mirabegron had an unbroken {value} weeks.
    missing:
      - Mirabegron may have been given as samples, for how long nobody knows.
      - No beta-3 history is available.
  trospium_weeks:
    type: number
    label: Longest continuous course of an antimuscarinic
    unit: weeks
    range: [2, 14]
    step: 2
    kind: visit
    document: Gynecology referral
    topics: [trospium, antimuscarinic]
    absent_when: { narrow_angle: present }
    from: { kind: fills, measure: weeks, drug: Trospium, dose: 20 mg twice daily, days_supply: 14, gap_days: 10 }
    says:
      - Trospium was swallowed twice a day for {value} weeks.
      - She bore with the antimuscarinic for {value} weeks.
      - Her best run on trospium was {value} weeks.
    missing:
      - She recalls a pill that dried her mouth, but no name or dates.
      - Antimuscarinic use could not be established.
  narrow_angle:
    type: choice
    label: Untreated narrow-angle eye disease
    kind: visit
    document: Gynecology referral
    topics: [glaucoma, narrow angle]
    says:
      present:
        - Gonioscopy found occludable angles, and she has refused the laser.
        - She has intermittent angle closure and has had no iridotomy.
        - Her eye doctor bans anticholinergics, because her drainage angles are nearly shut and unoperated.
      absent:
        - Gonioscopy found wide-open angles.
        - Her eye examinations show deep chambers and no glaucoma.
        - Her only eye trouble is needing reading glasses, says her ophthalmologist.
    missing:
      - We have no eye report.
      - She was once told something about her eyes, and forgets what.
    near_misses:
      - Her mother had an attack of acute glaucoma.
      - Bladder pills carry a printed caution about glaucoma.
      - She is due for new frames.
  leak_fall:
    type: number
    label: Fall in leaks during test stimulation
    unit: "%"
    range: [15, 90]
    kind: test
    document: Test stimulation diary summary
    topics: [test stimulation, trial, diary]
    from: { kind: change, label: Leaks before and during test stimulation, unit: leaks in 14 days, baseline: [56, 110], step: 1, direction: fall }
    says:
      - With the test wire, accidents were down {value}%.
      - The trial brought {value}% fewer leaks.
      - Diary improvement on stimulation was {value}%.
    missing:
      - She kept no diary while the wire was in.
      - The baseline diary is lost, so the trial cannot be scored.
  cystitis:
    type: number
    label: Culture-proven urinary infections in the past year
    unit: infections
    range: [0, 4]
    kind: visit
    document: Urogynecology consultation
    topics: [uti, cultures]
    from:
      kind: episodes
      over_days: 365
      rule: An infection counts if the member had symptoms and a culture grew a urinary pathogen.
      counts:
        - On {date} she had burning, and the culture grew E. coli.
        - Dysuria on {date} was confirmed by heavy growth of Proteus.
        - A painful cystitis on {date} cultured Klebsiella.
        - She was treated on {date} for stinging with a culture positive for enterococcus.
      other:
        - Burning on {date} came with a sterile culture.
        - On {date} itching proved to be vaginal yeast.
        - A routine sample on {date}, when she felt well, was contaminated.
        - Strong-smelling urine on {date} cleared with fluids and was not tested.
    says:
      - Proven bladder infections this past year, {value}.
      - Her symptomatic positive cultures in twelve months number {value}.
      - The yearly count of confirmed cystitis is {value}.
    missing:
      - Outside cultures have not been forwarded.
      - She cannot say how many infections were ever cultured.
  neurogenic:
    type: choice
    label: Multiple sclerosis or spinal cord injury
    kind: visit
    document: Urogynecology consultation
    topics: [multiple sclerosis, neurogenic]
    says:
      absent:
        - She has no disease or injury of the brain or cord.
        - A scan for headaches once showed no demyelination, and her spine has never been hurt.
        - Her neurological history is blank.
      present:
        - Neurology follows her for relapsing demyelinating disease with cord plaques.
        - A diving accident left her with an incomplete cervical cord lesion.
        - She has had MS since her thirties.
    near_misses:
      - A cousin has multiple sclerosis.
      - She asked if the lead could harm the spinal cord.
      - She once bruised her tailbone skating.
  hematuria:
    type: choice
    label: Uninvestigated blood in the urine
    kind: visit
    document: Gynecology referral
    topics: [hematuria, blood]
    says:
      absent:
        - Urine microscopy shows no red cells.
        - A trace of blood two years ago was fully worked up by cystoscopy and CT, both normal.
        - She has never passed blood, and dipsticks are clear of it.
      present:
        - She has twice passed painless clots in the urine and has had no tests for it.
        - Repeated samples show 30 red cells per field, and the work-up has not begun.
        - Visible hematuria is awaiting cystoscopy and imaging.
    near_misses:
      - Beets once turned her urine pink.
      - Her father's bladder tumor showed itself by bleeding.
      - Any red urine should be reported.
