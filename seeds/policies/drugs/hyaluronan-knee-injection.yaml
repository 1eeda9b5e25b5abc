id: RX-HYALURONAN-KNEE
title: Hyaluronan injections for osteoarthritis of the knee
area: drugs
family: knee
background: >
  Hyaluronan gives a small, slow and temporary relief to some arthritic knees. The plan covers a series for moderate disease
  after the treatments with better evidence, and repeats it only where the last series plainly worked.
service: { code: J7323, name: Hyaluronan injection (Euflexxa), type: medical, sites: [office], unit: dose, max_units: 3 }
sides: [left, right]
sections:
  The product: >
    Healthy joint fluid owes its slipperiness to hyaluronan, a long sugar chain that becomes shorter and more dilute in
    an arthritic knee. Injecting a purified form is called viscosupplementation, or by patients, gel shots. The product
    under this policy is made by bacterial fermentation and is given once a week for three weeks. It leaves the joint
    within days, so any longer effect must be indirect. It does not regrow cartilage. Use in the hip, shoulder, ankle or
    thumb is not covered.
  A contested treatment: >
    More than a hundred trials have been done, and experts still disagree. Pooled results show a little more relief than
    from saline, which is itself a strong placebo when put into a joint. The largest and best-blinded studies show the
    least. Orthopedic and rheumatology societies advise against routine use, while allowing that some patients who have
    run out of other choices short of surgery do benefit. The plan takes that middle view, and its criteria are meant to
    find those patients.
  Selecting the knee: >
    Response is best in mild to moderate arthritis. With doubtful changes on the radiograph, the pain probably has
    another source. Where bone rests on bone, the injections rarely help. Films should be taken standing, since the
    joint space looks falsely wide when unloaded. Arthritis often involves both knees unequally, and each is assessed
    for itself. Symptoms must be substantial, whether measured as pain or as difficulty with daily tasks. A knee that
    locks because of a loose fragment or a displaced meniscus has a mechanical problem that lubrication will not solve.
  Care that precedes it: >
    Strengthening exercise has the best evidence of any nonsurgical treatment, and needs some weeks of regular
    attendance. An anti-inflammatory is next, unless the member has had an ulcer bleed or has significant kidney
    disease. A corticosteroid injection is cheaper than hyaluronan and acts faster, although it fades sooner and should
    not be repeated too often. Drawing fluid off a knee without putting anything in is not a steroid injection. Excess
    weight multiplies the load on the joint, and results are poorer at the highest body weights. A member above the
    plan's limit can qualify by taking part in a structured weight program.
  Adverse effects: >
    Soreness for a day or two is common. A sudden, hot swelling that imitates infection occurs occasionally, more often
    with cross-linked products. True infection is rare, and is avoided by never injecting through diseased skin or into
    a joint that may be septic. An injection shortly before knee replacement has been associated with infection of the
    implant, and makes little sense when the operation is already arranged.
  Another series: >
    Relief, when it comes, peaks at about two months and may last six. Someone who gained nothing from one series is
    unlikely to gain from a second or from a change of brand. For a repeat, the plan compares pain before the last
    series with pain at its best afterward, and counts the time from the final injection of that series. A need for
    steroid injections in between suggests that the benefit was slight.
  Differences among brands: >
    A dozen products are sold, varying in the length of the molecule, in whether it is cross-linked and in the number of
    injections. Some are extracted from rooster combs and are unsuitable for people allergic to birds or eggs.
    Comparative trials have not shown that any one is reliably better, and a single large injection has no advantage
    beyond convenience. They are regulated as devices. Each has its own billing code, and units cannot be carried from
    one to another. Claims that a series postpones joint replacement rest on weak observational data.
  Coding: >
    J7323 is billed per dose, one unit to a syringe. The injection code includes any aspiration at the same sitting and
    the local anesthetic. Most knees can be entered reliably by landmarks. Platelet-rich plasma and products derived
    from fat or amniotic tissue are investigational, alone or mixed with hyaluronan.
criteria:
  all:
    - { id: moderate_arthritis, fact: radiograph, is: moderate, within_days: [365, 730], text: "Standing radiographs within {within_days} days show definite osteoarthritis in the knee to be injected, short of bone on bone (Kellgren-Lawrence 2 or 3)." }
    - any:
        - { id: pain_level, fact: pain, at_least: [4, 5, 6], within_days: 90, text: "Pain in that knee is {at_least} or more out of 10, within {within_days} days." }
        - { id: tasks_limited, fact: function_score, at_least: [12, 14], within_days: 90, text: "The knee task survey totals {at_least} or more, within {within_days} days." }
    - all:
        - { id: exercise_course, fact: therapy_weeks, at_least: [6, 8], step: true, text: "An unbroken course of physical therapy of at least {at_least} weeks." }
        - any:
            - { id: nsaid_trial, fact: meloxicam_weeks, at_least: [4, 6], step: true, text: "Meloxicam 15 mg was taken daily for at least {at_least} weeks." }
            - { id: nsaid_barred, fact: nsaid_hazard, is: present, text: "A past ulcer bleed or chronic kidney disease makes anti-inflammatories unsafe." }
        - { id: steroid_injection, fact: steroid_shots, at_least: 1, step: true, text: "That knee had at least {at_least} corticosteroid injection in the past year." }
    - any:
        - { id: bmi_limit, fact: bmi, at_most: [35, 40], text: "Body mass index is no higher than {at_most}." }
        - { id: weight_program, fact: program, is: attending, text: "The member is taking part in a structured weight program." }
    - { id: no_locking, fact: locking, is: absent, exclusion: true, text: "No true mechanical locking of that knee." }
    - { id: no_skin_disease, fact: skin, is: absent, exclusion: true, text: "No infection or open skin disease over that knee." }
    - { id: no_replacement_booked, fact: replacement, is: absent, exclusion: true, text: "No replacement of that knee is scheduled." }
renewal:
  every_days: 7
  count: [3, 3]
  last: months_since_series
  story:
    - "{name} had a hyaluronan series in the {side} knee and would like another."
    - A repeat course of gel injections is proposed for the {side} knee.
    - "{name} returns to talk about repeating viscosupplementation on the {side}."
  criteria:
    all:
      - { id: interval_met, fact: months_since_series, at_least: 6, text: "The last series ended at least {at_least} whole months before the date of service." }
      - { id: series_helped, fact: pain_fall, at_least: [30, 50], text: "Pain fell by {at_least}% or more after the last series." }
      - { id: few_steroids, fact: steroid_shots, at_most: 1, text: "That knee needed no more than {at_most} corticosteroid injection in the past year." }
      - { id: skin_still_sound, fact: skin, is: absent, exclusion: true, text: "No infected or broken skin lies over the knee." }
      - { id: surgery_not_booked, fact: replacement, is: absent, exclusion: true, text: "No date has been set to replace that knee." }
lines:
  - { code: "20610", name: Injection of a large joint, unit: injection, max_units: 3, rule: covered }
  - { code: J2003, name: Lidocaine for the injection, rule: bundled, why: Local anesthetic is included in the joint injection. }
  - { code: 0232T, name: Platelet-rich plasma injection, rule: excluded, why: The plan classes it as investigational for arthritis. }
patient:
  age: [50, 80]
  specialty: Sports Medicine
  diagnoses: [{ code: M17.0, name: Osteoarthritis of both knees }]
  drugs: [{ name: Acetaminophen, dose: 1000 mg, frequency: up to three times daily }]
  conditions: [hypertension, hypothyroidism, asthma, copd]
  weight: [64, 132]
  story:
    - "{name} has wear in both knees and is asking about gel injections for the {side}."
    - Aching of the {side} knee with activity is the complaint that brings {name} in.
    - "{name} hopes to stay active, and wants to review injections for the {side} knee."
notes:
  history:
    - Stiffness on rising wears off within [ten|fifteen] minutes.
    - No single injury set this off.
    - The knees creak audibly on stairs.
    - "{He} played [softball|tennis] for many years."
    - There is no groin pain or pain running down from the back.
    - "{He} has never had gout or a red, hot joint."
    - An elastic sleeve gives a feeling of support.
    - "[Ice|A heating pad] is used in the evening."
    - Glucosamine made no difference that {he} could tell.
    - The hands and other joints give little trouble.
    - "{He} has not had arthroscopy."
    - Kneeling in the garden is done on a pad.
    - "{He} has no allergy to local anesthetics."
    - Changes in the weather seem to register in the knees.
  exam:
    - Alignment is [neutral|in slight varus].
    - Lachman and drawer tests are firm.
    - The knees are stable to side stress.
    - Crepitus is felt under both kneecaps.
    - Hip rotation does not bring on the pain.
    - There is no fullness behind either knee.
    - Pedal pulses are palpable.
    - The extensor mechanisms are intact.
    - The pes anserine area is not tender.
    - Sensation in the legs is normal.
  plan:
    - Cycling and pool work are kinder to the knees than hills.
    - A cane, if used, goes in the opposite hand.
    - Avoid strenuous activity for two days after any injection.
    - A hot, swollen knee with fever needs to be seen the same day.
    - I was frank that gel injections do not help everyone.
    - Cushioned shoes were recommended.
    - Stay under three grams of acetaminophen a day.
    - Opioids have no place in this plan.
    - Any benefit may take several weeks to appear.
    - Follow up in [two|three] months.
  messages:
    - Patient asked whether the gel comes from rooster combs. This brand does not.
    - "{name} wants to know if {he} can drive home after a knee injection. Yes, in most cases."
    - A seminar flyer on stem cells came in the mail and {he} asked our opinion. Advised caution and to keep {his} money.
    - Request for the name of the knee sleeve that we stock. Sent by portal.
context:
  Weight-bearing knee films:
    - Flexed posteroanterior and skyline views were taken standing.
    - No fracture or bone lesion is present.
    - A fabella is incidentally noted.
  Knee task survey:
    - Answers concern the knee for which treatment is sought.
    - Think of the last week.
    - One box is marked on each line.
  Knee therapy attendance:
    - Care is provided by a licensed physical therapist.
    - A home sheet was issued at the first visit.
    - Both legs are exercised.
  Injection response record:
    - Pain is marked on a line from 0 to 100.
    - The record is kept for the injected knee only.
    - The later mark is the best level reached after the series.
facts:
  radiograph:
    type: choice
    label: Severity on standing radiographs
    kind: imaging
    document: Weight-bearing knee films
    topics: [x-ray, joint space, kellgren]
    says:
      moderate:
        - The {side} knee has definite osteophytes, and about half of the medial joint space remains.
        - On the {side} there are several moderate spurs, clear narrowing and some sclerosis, with the surfaces still apart.
        - Well-formed marginal spurs and mild narrowing mark the {side} tibiofemoral joint.
      minimal:
        - The {side} knee has a full joint space and at most a doubtful speck of lipping.
        - On the {side}, no definite osteophyte or narrowing can be made out.
        - The {side} tibiofemoral and patellofemoral joints look essentially normal.
      end_stage:
        - Femur and tibia are in contact in the {side} medial compartment, with flattening and large spurs.
        - The {side} joint space is obliterated, and the plateau is eroded.
        - No cartilage gap survives on the inner side of the {side} knee.
    missing:
      - The {side} knee was cut off the edge of the standing image.
      - Rotation makes the {side} joint impossible to grade.
    near_misses:
      - "{His} sister was told that she is bone on bone."
      - Films and symptoms often disagree, as I told {him}.
      - "{He} asked whether an MRI would show more."
  pain:
    type: number
    label: Pain in the knee
    unit: points
    range: [2, 9]
    kind: visit
    document: Knee clinic note
    topics: [pain score]
    says:
      - On an average day the {side} knee is {value} out of 10.
      - "{He} scores the {side} knee's usual pain as {value}/10."
      - Typical {side} knee pain this week, {value} of 10.
    missing:
      - "{He} would only say that the {side} knee hurts, without a number."
      - No pain score was taken for the {side} knee.
  function_score:
    type: number
    label: Knee task survey total
    unit: points
    range: [5, 23]
    kind: form
    document: Knee task survey
    topics: [function, survey]
    from: { kind: score, items: [Going downstairs, Going upstairs, Getting out of a chair, Standing in line, Picking something off the floor, Getting into a car, Walking a block], answers: [No difficulty, A little, Some, A lot, Unable] }
    says:
      - "Difficulty total: {value}"
      - "Seven tasks, out of 28: {value}"
      - "Survey score for the knee: {value}"
    missing:
      - The survey was handed back unmarked.
      - We had run out of task surveys.
  therapy_weeks:
    type: number
    label: Longest unbroken course of physical therapy
    unit: weeks
    range: [2, 14]
    kind: therapy
    document: Knee therapy attendance
    topics: [physical therapy, exercise]
    from: { kind: sessions, measure: weeks, name: Physical therapy, code: "97110", every_days: 7, gap_days: 14, activities: [Leg press and step-ups, Hip abductor work with a band, Recumbent bicycle and hamstring stretch, Sit-to-stand drills, Patellar taping and short-arc quads, Single-leg balance on foam] }
    says:
      - Supervised knee exercise continued {value} weeks without a gap.
      - "{He} stuck with the therapist for {value} weeks."
      - The strengthening course was {value} weeks from end to end.
    missing:
      - A therapy referral was made, and no attendance sheet followed.
      - The therapy dates are illegible on the fax.
  meloxicam_weeks:
    type: number
    label: Weeks of daily meloxicam 15 mg
    unit: weeks
    range: [2, 12]
    step: 2
    kind: visit
    document: Knee clinic note
    topics: [meloxicam, nsaid]
    absent_when: { nsaid_hazard: present }
    from: { kind: fills, measure: weeks, drug: Meloxicam, dose: 15 mg daily, low_dose: 7.5 mg daily, days_supply: 14, gap_days: 7 }
    says:
      - The 15 mg meloxicam tablet was taken each day for {value} weeks.
      - Full-strength Mobic had a {value}-week trial.
      - "{He} gave daily meloxicam 15 mg {value} weeks."
    missing:
      - "{He} has borrowed arthritis pills from a relative for some unknown time."
      - An anti-inflammatory is mentioned in old notes without dates or strength.
  nsaid_hazard:
    type: choice
    label: Ulcer bleed or chronic kidney disease
    kind: visit
    document: Knee clinic note
    topics: [ulcer, kidney disease, nsaid contraindication]
    says:
      present:
        - "{He} once vomited blood from a duodenal ulcer and needed it clipped."
        - A nephrologist follows {him} for a GFR that has sat near 38 for years.
        - A gastric ulcer hemorrhaged some years ago, requiring transfusion.
      absent:
        - Pills sometimes give {him} indigestion, but endoscopy was normal, as is kidney function.
        - The only bleeding {he} has had was from hemorrhoids, and the kidneys are healthy.
        - "{He} has had neither an ulcer nor any renal impairment."
    missing:
      - Stomach and kidney history is with the primary care office.
      - "{He} was once told to avoid some painkiller and forgets why."
    near_misses:
      - "{His} spouse had a bleeding ulcer from naproxen."
      - Anti-inflammatories can be hard on the stomach and kidneys, we discussed.
      - A brother has kidney failure.
  steroid_shots:
    type: number
    label: Corticosteroid injections in the knee in the past year
    range: [0, 3]
    kind: visit
    document: Knee clinic note
    topics: [cortisone, steroid injection]
    from:
      kind: episodes
      over_days: 365
      rule: An injection counts if a corticosteroid was put into the joint of the knee named on the request.
      counts:
        - Triamcinolone 40 mg was injected into the {side} knee joint on {date}.
        - On {date} the {side} knee had an intra-articular cortisone shot.
        - "{His} family doctor put methylprednisolone into the {side} knee on {date}."
        - The {side} knee was drained and given betamethasone on {date}.
      other:
        - Fluid was drawn from the {side} knee on {date}, and nothing was injected.
        - On {date} {he} had cortisone in the {side} shoulder.
        - A steroid shot for the {side} knee was offered on {date} and put off.
        - The {side} hip bursa was injected with triamcinolone on {date}.
    says:
      - "Cortisone injections to the {side} knee in twelve months: {value}."
      - The {side} knee's steroid count for the past year is {value}.
      - Intra-articular steroid doses on the {side}, over a year, total {value}.
    missing:
      - "{He} cannot recall whether the {side} knee was injected, or with what."
      - Procedure notes for the {side} knee are held by a practice that has not replied.
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [25, 45]
    step: 0.1
    kind: visit
    document: Knee clinic note
    topics: [bmi, weight]
    from: { kind: ratio, times: 10000, inputs: [{ name: weight, power: 1 }, { name: height, power: -2 }] }
    says:
      - Weight for height gives an index of {value}.
      - BMI at check-in is {value}.
      - The chart calculates {value} kg/m2.
    missing:
      - "{He} preferred not to step on the scale."
      - Without a height on file, BMI is blank.
  program:
    type: choice
    label: Structured weight program
    kind: visit
    document: Knee clinic note
    topics: [weight program, dietitian]
    says:
      attending:
        - "{He} weighs in each week at the hospital's lifestyle program."
        - A dietitian sees {him} twice a month in a supervised weight clinic.
        - "{He} is partway through a year-long coached weight course and has missed no class."
      not_attending:
        - "{He} is cutting back on desserts by {his} own efforts, outside any program."
        - "{He} has the weight clinic's number and has not called."
        - "{He} left a commercial weight group years ago and has joined nothing since."
    missing:
      - Weight management was not discussed.
      - I do not know if the referral to the weight clinic led anywhere.
    near_misses:
      - "{His} daughter runs a weight loss group."
      - Each pound lost takes several off the knee, I told {him}.
      - A poster for the lifestyle program caught {his} eye.
  locking:
    type: choice
    label: Mechanical locking
    kind: visit
    document: Knee clinic note
    topics: [locking, loose body]
    says:
      absent:
        - What {he} calls locking of the {side} knee is stiffness after sitting, and it never actually jams.
        - The {side} knee clicks but always straightens.
        - There is no catching or block to motion on the {side}.
      present:
        - The {side} knee jams at forty degrees until {he} shakes a loose fragment free.
        - A displaced flap of meniscus blocks the {side} knee from straightening for hours at a time.
        - Several times a month something wedges in the {side} joint and it cannot be moved.
    near_misses:
      - "{His} son needed arthroscopy for a locked knee."
      - "{He} should tell us if a knee ever gets stuck."
      - One of {his} fingers triggers in the morning.
  skin:
    type: choice
    label: Skin over the knee
    kind: visit
    document: Knee clinic note
    topics: [skin, cellulitis, rash]
    says:
      absent:
        - An old, pale scar crosses the {side} kneecap, and the skin is otherwise perfect.
        - The {side} knee's skin is closed, dry and of normal color.
        - A fading bruise on the {side} thigh is well away from the joint, where the skin is healthy.
      present:
        - Honey-crusted impetigo covers the outer side of the {side} knee.
        - A weeping, infected graze lies across the {side} patella.
        - Cracked, oozing dermatitis surrounds the {side} knee at the injection portals.
    near_misses:
      - "{He} had athlete's foot last summer."
      - We never inject through a rash, and {he} should call if one appears.
      - A friend's knee became infected after a shot.
  replacement:
    type: choice
    label: Knee replacement scheduled
    kind: visit
    document: Knee clinic note
    topics: [replacement, arthroplasty, surgery date]
    says:
      absent:
        - A surgeon said the {side} knee might need replacing someday, and nothing is planned.
        - "{He} does not want an operation on the {side} knee."
        - No surgery is booked for the {side} knee.
      present:
        - Arthroplasty of the {side} knee is on the surgeon's calendar, and {he} wants relief until then.
        - "{He} has a confirmed operating date for a new {side} knee."
        - The {side} total knee is booked, with the joint class already done.
    near_misses:
      - A neighbor is delighted with her new knee.
      - "{He} asked how long implants last."
      - "{His} brother's hip replacement is next month."
  months_since_series:
    type: number
    label: Months since the last series ended
    unit: months
    range: [3, 11]
    kind: visit
    document: Knee clinic note
    topics: [last series, interval]
    from:
      kind: since
      unit: months
      says:
        - The third and final gel injection was given on {date}.
        - "{His} previous hyaluronan series finished on {date}."
        - The last syringe of the earlier course went in on {date}.
      other:
        - "{He} returned our satisfaction survey on {date}."
        - A knee sleeve was fitted on {date}.
    says:
      - The new series would start {value} whole months after the old one ended.
      - Between the final injection and the requested date lie {value} full months.
      - By the date of service, {value} completed months will separate the two courses.
    missing:
      - The earlier series was given while {he} wintered elsewhere, on dates unknown.
      - We cannot find when the last course ended.
  pain_fall:
    type: number
    label: Fall in pain after the last series
    unit: "%"
    range: [5, 80]
    kind: test
    document: Injection response record
    topics: [relief, response]
    from: { kind: change, label: Pain in the injected knee, unit: mm, baseline: [52, 88], step: 1, direction: fall }
    says:
      - The series took the edge off by {value}%.
      - At best, pain was {value}% under its pre-injection mark.
      - Relief from the last course measured {value}%.
    missing:
      - No pain mark was made after the series.
      - The pre-injection line was not saved.
