id: SUR-URETHRAL-LIFT
title: Prostatic urethral lift
area: surgery
family: prostate
background: >
  Small implants hold the lobes of the prostate away from the urethra without cutting or heating it. They help when a
  gland of moderate size is the cause of a poor stream, and not when the bladder has failed or the blockage lies elsewhere.
service: { code: "52441", name: Cystoscopy with insertion of a transprostatic implant, type: surgical, sites: [office, ambulatory_surgical_center, outpatient_hospital] }
site_review: true
sections:
  Overview: >
    Benign enlargement of the prostate narrows the channel through which the bladder empties. In a urethral lift the
    urologist works through a rigid cystoscope, presses one lateral lobe outward and fires a suture through it, anchored
    by a tab on the capsule and an end piece on the urethral side. Four to six implants are usual. No tissue is removed,
    and most men leave without a catheter. The chief attraction is that ejaculation and erection are seldom affected,
    which cannot be said of resection or of several of the drugs.
  Expected results: >
    In a sham-controlled trial symptom scores fell by about half, and about a third of the starting score was still
    gained at five years. Flow improves less than it does after transurethral resection, and roughly one man in seven
    has another procedure within that time. Burning, urgency and blood in the urine are common for a fortnight. An
    implant placed too near the bladder neck may become encrusted and have to be taken out. The metal parts cast an
    artifact on later MRI of the gland, which is one reason to settle any question of cancer beforehand.
  Showing that the prostate is at fault: >
    Frequency, night waking and a weak stream have many causes, among them diuretics, sleep apnea and an overactive
    bladder. The symptom index measures the burden, but says nothing of the cause. A slow peak flow points toward
    obstruction. A very large residual suggests that the bladder muscle is worn out and will not empty through any
    channel. Cystoscopy confirms that the lateral lobes meet, and finds a stricture if there is one. The implants have a
    fixed reach, so the gland must be measured; the finger underestimates large glands badly.
  Medicines come first: >
    An alpha blocker relaxes the smooth muscle of the prostate within days, and many men need nothing more. A trial is
    informative only when the drug was taken steadily at a therapeutic dose. These drugs lower standing blood pressure
    and can cause a floppy iris during cataract surgery; a man who already faints on standing should not be asked to try
    one. Repeated acute retention shows that the obstruction has passed the point at which waiting on a drug is
    sensible. Finasteride and its relatives act over many months, and the policy does not insist on them.
  Screening for cancer: >
    A larger gland makes more prostate-specific antigen, so a raised level in a man with enlargement is often innocent.
    Benign tissue releases more of it unbound than cancer does. Where the free share is low, a biopsy that found no cancer
    answers the concern. Laboratories often print the two levels without the percentage. Men with known prostate cancer are managed with
    their oncologic plan in view, and that plan often deals with the obstruction too.
  What reviewers need: >
    Please supply the itemized symptom index, the flow study with its bladder scan, the ultrasound measurements, the
    cystoscopy report and a pharmacy printout. Emergency department notes are the best evidence of retention. The first
    implant and each further implant have separate codes. The cystoscopy through which they are placed is not a second
    service. Requests sometimes list a temporary prostatic stent as a substitute for a catheter afterward; published
    experience with that use is slight. Antibiotic prophylaxis and local anesthetic are supplies of the procedure and
    need no request of their own.
criteria:
  all:
    - { id: symptom_burden, fact: symptom_index, at_least: [13, 15], within_days: [120, 180], text: "A prostate symptom index of {at_least} or more within {within_days} days." }
    - all:
        - { id: slow_stream, fact: peak_flow, at_most: [12, 15], within_days: [180, 365], text: "A peak urinary flow of {at_most} mL/s or less within {within_days} days." }
        - { id: bladder_empties, fact: residual, at_most: [250, 300], text: "A post-void residual of {at_most} mL or less." }
        - { id: gland_size, fact: volume, at_most: [80, 100], text: "A prostate volume of {at_most} mL or less on ultrasound." }
        - { id: lateral_lobes, fact: lobes, is: obstructing, text: "Cystoscopy shows obstruction by the lateral lobes." }
    - any:
        - { id: alpha_blocker_trial, fact: alfuzosin_weeks, at_least: [8, 12], step: true, text: "At least {at_least} continuous weeks of an alpha blocker." }
        - { id: alpha_blocker_barred, fact: orthostasis, is: present, text: "Alpha blockers are contraindicated by the member's symptomatic orthostatic hypotension." }
        - { id: repeated_retention, fact: retentions, at_least: 2, text: "At least {at_least} episodes of acute urinary retention in the past year." }
    - any:
        - { id: free_fraction, fact: free_psa, at_least: [20, 25], text: "Free PSA is at least {at_least}% of total PSA." }
        - { id: benign_biopsy, fact: biopsy, is: benign, text: "A prostate biopsy has been done and found no cancer." }
    - { id: no_stricture, fact: stricture, is: absent, exclusion: true, text: "No urethral stricture." }
    - { id: no_urinary_infection, fact: urine_infection, is: absent, exclusion: true, text: "No current urinary tract infection." }
lines:
  - { code: "52442", name: Each additional transprostatic implant, unit: implant, max_units: [5, 6], rule: covered }
  - { code: "52000", name: Diagnostic cystoscopy at the same session, rule: bundled, why: The implants are placed through the cystoscope. }
  - { code: "53855", name: Temporary prostatic urethral stent, rule: excluded, why: The plan holds its use after a lift to be investigational. }
patient:
  age: [52, 78]
  sex: male
  specialty: Urology
  conditions: [hypothyroidism, asthma, type-2-diabetes, rheumatoid-arthritis]
  diagnoses: [{ code: N40.1, name: Benign prostatic hyperplasia with lower urinary tract symptoms }]
  story:
    - "{name} has urinary complaints put down to his prostate, and wants a remedy that spares sexual function."
    - "{name} saw an advertisement for prostate implants and asks whether he is a candidate."
    - His family doctor sends {name} for a procedure on the prostate, since he dislikes the thought of lifelong pills.
notes:
  history:
    - The change in his voiding came on so gradually that he cannot say when it began.
    - He drinks [two|three] cups of coffee, all before noon.
    - Normal ejaculation matters to him, and he says so plainly.
    - He has never passed a kidney stone.
    - His bowels move daily without laxatives.
    - A bottle of saw palmetto made no difference that he could detect.
    - He avoids cold remedies, having been warned about them by a pharmacist.
    - A [golf partner|brother-in-law] had a resection and did not enjoy the catheter.
    - He has not seen blood in the urine.
    - There is no perineal ache or testicular discomfort.
    - He had a vasectomy in his [thirties|forties] without trouble.
    - He has no known sensitivity to nickel or steel.
  exam:
    - The flanks are not tender.
    - The meatus is in the normal position.
    - Both testes are descended and free of masses.
    - No groin hernia appears with coughing.
    - Anal tone and perineal sensation are normal.
    - The prostate feels [rubbery|smooth] and symmetric.
    - There is no swelling of the legs.
    - The inguinal nodes cannot be felt.
    - He looks well and moves onto the table unaided.
  plan:
    - Compared the lift with water vapor therapy, laser enucleation and resection.
    - Warned of stinging and pink urine for [a week or two|some days] afterward.
    - He knows that a minority go home with a catheter overnight.
    - Suggested cutting back on fluids after supper.
    - Double voiding was described and he will try it.
    - A lift would not prevent other prostate operations later.
    - He should tell any future MRI department about the implants.
    - Cycling would be off the menu for a couple of weeks.
    - He is welcome to bring [his partner|a companion] to the consent visit.
  messages:
    - He asked how soon after the implants he could fly. Told him that a few days is usually enough.
    - "{name} wanted to know whether he would be asleep. Explained the choice between local gel and light sedation."
    - Portal note asking for the brochure again, as he mislaid it. Sent as an attachment.
    - He called to check whether to arrive with a full bladder for visits. Yes, if he comfortably can.
context:
  Prostate symptom index:
    - The patient filled this in himself, thinking of the past month.
    - The separate question on quality of life is not part of the total.
    - Scanned at the front desk.
  Uroflow and bladder scan:
    - He voided standing, in private, at a normal desire.
    - The flowmeter passed its morning calibration.
    - He felt that the void was typical for him.
  Cystoscopy report:
    - Lidocaine jelly was instilled and a slim flexible scope used.
    - The consent was confirmed and a time-out held.
    - He watched on the monitor and tolerated it well.
  Prostate work-up sheet:
    - Transrectal ultrasound was done in the left lateral position.
    - The seminal vesicles are symmetric.
    - The bladder wall is mildly thickened.
  Urine culture:
    - Midstream specimen, plated within the hour.
    - The container was labeled in the patient's presence.
    - Final report.
facts:
  symptom_index:
    type: number
    label: Prostate symptom index
    unit: points
    range: [7, 30]
    kind: form
    document: Prostate symptom index
    topics: [ipss, symptom score, aua]
    from: { kind: score, items: [Bladder feels unemptied, Going again within two hours, Stream stops and starts, Hard to hold on, Feeble stream, Pushing to begin, Rising at night], answers: [Never, Rarely, Under half the time, Half the time, Over half the time, Nearly always] }
    says:
      - His urinary symptom index totals {value}.
      - The seven voiding questions sum to {value} of 35.
      - Prostate symptom score, {value}.
    missing:
      - He left his reading glasses at home and did not do the symptom index.
      - The voiding questionnaire was handed back blank.
  peak_flow:
    type: number
    label: Peak urinary flow
    unit: mL/s
    range: [5, 21]
    kind: test
    document: Uroflow and bladder scan
    topics: [qmax, flow rate, uroflow]
    says:
      - Qmax {value} mL/s on a voided volume of 240 mL.
      - The curve tops out at {value} mL per second.
      - At its fastest the stream measured {value} mL/s.
    missing:
      - Part of the stream missed the funnel, so no rate is reported.
      - The flow tracing was spoiled when the stand was knocked.
  residual:
    type: number
    label: Post-void residual
    unit: mL
    range: [20, 420]
    step: 10
    kind: test
    document: Uroflow and bladder scan
    topics: [residual, pvr, bladder scan]
    says:
      - The scanner found {value} mL left behind.
      - PVR {value} mL, taken within five minutes.
      - After he had finished, the bladder still held {value} mL.
    missing:
      - The bladder scanner's battery was flat, and no residual was taken.
      - He left before the bladder could be scanned.
  volume:
    type: number
    label: Prostate volume
    unit: mL
    range: [32, 125]
    kind: imaging
    document: Prostate work-up sheet
    topics: [prostate volume, gland size, ultrasound]
    says:
      - By the ellipsoid formula the gland is {value} mL.
      - Sonographic size of the whole prostate, {value} cc.
      - Three-axis measurement yields a {value} mL prostate.
    missing:
      - The sonographer's caliper measurements were not saved.
      - Rectal gas hid the base of the gland, and its size is not given.
  lobes:
    type: choice
    label: Lateral lobes at cystoscopy
    kind: test
    document: Cystoscopy report
    topics: [lateral lobes, cystoscopy, obstruction]
    says:
      obstructing:
        - Seen from the verumontanum, the two sides of the prostate kiss in the midline and hide the bladder neck.
        - Bilobar hyperplasia closes the prostatic fossa to a slit.
        - Adenoma bulges in from right and left and coapts along the whole prostatic channel.
      open:
        - Seen from the verumontanum, the two sides of the prostate stand well apart; only a high bladder neck intrudes.
        - The side walls of the prostatic fossa do not encroach, and what narrowing there is comes from a median bar.
        - There is no coaptation from right or left; a small middle lobe is the only intrusion.
    missing:
      - The light source failed before the prostatic fossa could be assessed.
      - The prostate section of the template was left empty.
    near_misses:
      - Showed him a stock photograph of kissing lobes to explain what the implants do.
      - The purpose of looking inside is to learn which part of the gland is in the way.
      - His [father|uncle] had an obstructing prostate shaved in his seventies.
  alfuzosin_weeks:
    type: number
    label: Longest continuous course of an alpha blocker
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Family medicine referral
    topics: [alfuzosin, alpha blocker, medication trial]
    absent_when: { orthostasis: present }
    from: { kind: fills, measure: weeks, drug: Alfuzosin, dose: 10 mg once daily, days_supply: 28, gap_days: 14 }
    says:
      - He took alfuzosin every evening for {value} weeks and was not satisfied.
      - Alfuzosin was given an unbroken run of {value} weeks.
      - His time on the alpha blocker came to {value} weeks at a stretch.
    missing:
      - He had some prostate pill samples once, for a period he cannot recall.
      - The mail-order pharmacy has not answered our query about alpha blockers.
  orthostasis:
    type: choice
    label: Symptomatic orthostatic hypotension
    kind: visit
    document: Family medicine referral
    topics: [orthostatic, fainting, dizziness, contraindication]
    says:
      present:
        - His systolic pressure drops 35 points on standing, and he has twice blacked out on getting up.
        - A tilt-table study reproduced his faints with a sustained postural fall in pressure.
        - Lying 134/80, upright 96/60 with graying of vision, as happens to him most mornings.
      absent:
        - His pressure is the same lying and standing, and he never feels faint on getting up.
        - Postural readings show no drop, and he denies lightheadedness.
        - Lying 128/78, upright 130/80, with no symptoms then or at home.
    missing:
      - Postural readings were not taken.
      - Nobody has asked him about dizziness on rising.
    near_misses:
      - Some prostate drugs can make people lightheaded, as the leaflet says.
      - His mother used to faint when she stood up quickly.
      - He was once seasick and dizzy on a fishing trip.
  retentions:
    type: number
    label: Episodes of acute retention in the past year
    unit: episodes
    range: [0, 3]
    kind: visit
    document: Urology office visit
    topics: [retention, catheter, unable to void]
    from:
      kind: episodes
      over_days: 365
      rule: An episode counts if the member could not pass urine and a catheter was placed to relieve it.
      counts:
        - On {date} he could not pass a drop, and an emergency nurse drained 900 mL by catheter.
        - A Foley went in on {date} for a painfully full bladder that he could not empty.
        - He locked up after a long drive on {date} and had to be catheterized.
        - Urgent care relieved a complete stoppage with a coude catheter on {date}.
      other:
        - On {date} he struggled to start, but voided by himself after a warm shower.
        - He rang on {date} fearing a blockage, then passed urine while on hold.
        - On {date} he was shown a catheter in a teaching session; none was inserted.
        - A slow night on {date} had sorted itself out by breakfast, with no treatment.
    says:
      - His count of catheterizations for retention over twelve months is {value}.
      - Acute retention episodes in the past year, {value}.
      - The year's tally of stoppages needing a Foley is {value}.
    missing:
      - He is unsure whether a catheter he once had was for retention, or when.
      - Past retention was not covered in the history.
  free_psa:
    type: number
    label: Free PSA as a share of total PSA
    unit: "%"
    range: [12, 38]
    kind: lab
    document: Prostate antigen panel
    topics: [psa, free psa, cancer screening]
    from:
      kind: ratio
      times: 100
      inputs:
        - { name: free, label: Free PSA, unit: ng/mL, range: [0.4, 3.2], step: 0.01, power: 1 }
        - { name: total, label: Total PSA, unit: ng/mL, range: [4, 8], step: 0.1, power: -1 }
    says:
      - The free fraction of his PSA is {value}%.
      - Unbound antigen makes up {value}% of the total.
      - Percent free PSA, {value}.
    missing:
      - The sample thawed in transit, so the free fraction was not run.
      - He put off the blood draw for free PSA.
  biopsy:
    type: choice
    label: Prostate biopsy
    kind: visit
    document: Urology office visit
    topics: [biopsy, pathology, cores]
    says:
      benign:
        - Twelve cores taken last year showed only hyperplasia and mild chronic inflammation.
        - Transperineal sampling of the gland came back without malignancy in any core.
        - I have read the pathology from his needle cores, which is entirely benign.
      not_done:
        - No tissue has ever been taken from his prostate.
        - Needle sampling was once offered, and he has never gone through with it.
        - A core biopsy was booked elsewhere and canceled; he has not had one.
    missing:
      - He may have had prostate sampling in another state, but has no result and is not certain.
      - Whether he was ever biopsied is not in our file.
    near_misses:
      - His brother's prostate biopsy was benign.
      - A skin tag snipped from his neck was harmless on pathology.
      - He asked whether prostate biopsies hurt as much as people say.
  stricture:
    type: choice
    label: Urethral stricture
    kind: test
    document: Cystoscopy report
    topics: [stricture, urethra, scar]
    says:
      absent:
        - The penile and bulbar urethra are of even, generous caliber.
        - The scope glided to the sphincter without meeting any ring or scar.
        - Anterior urethral mucosa is pink and supple throughout.
      present:
        - A dense white ring narrows the bulb to about 10 French, and was crossed only over a wire.
        - Two centimeters of fibrosis pinch the bulbar urethra, and we had to change to a pediatric scope.
        - A tight circumferential scar lies just distal to the sphincter and was left untreated.
    near_misses:
      - Any instrument passed into the urethra carries a small risk of later scarring.
      - A cousin has a stricture from a bicycle crossbar injury.
      - He asked what the word stricture on the consent form meant.
  urine_infection:
    type: choice
    label: Urinary tract infection
    kind: lab
    document: Urine culture
    topics: [uti, culture, infection]
    says:
      absent:
        - No growth at 48 hours.
        - Under 10,000 CFU/mL of mixed skin flora, without pyuria; regarded as contamination.
        - Sterile, with negative nitrite and leukocyte esterase.
      present:
        - Over 100,000 CFU/mL of Klebsiella with heavy pyuria; submitted for burning and fever.
        - Pure heavy growth of E. coli and packed white cells, from a patient with new dysuria.
        - Enterococcus above 100,000 CFU/mL with pyuria, sent for suprapubic pain and chills.
    near_misses:
      - He should call if he ever has fever with cloudy urine.
      - He drinks cranberry juice in the belief that it wards off infection.
      - His sister gets frequent bladder infections.
