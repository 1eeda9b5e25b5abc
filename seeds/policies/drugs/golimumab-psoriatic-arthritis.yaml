id: RX-GOLIMUMAB-PSA
title: Intravenous golimumab for psoriatic arthritis
area: drugs
family: arthritis
background: >
  Psoriatic arthritis may strike the limbs, the spine or both, and the drug worth trying first differs between them.
  An infused TNF inhibitor is kept for established, active disease in a member screened for dormant infection.
service: { code: J1602, name: Golimumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: 1300 }
site_review: true
dosing: { mg_per_kg: 2, mg_per_unit: 1, doses: [4, 5] }
sections:
  The condition: >
    Up to a third of people with psoriasis develop an inflammatory arthritis. It is a varied illness. One person has a
    swollen knee and a painful heel, another has dozens of small joints involved, and a third has mainly a stiff back.
    The skin may be barely affected, and in a minority the joints come first. No blood test confirms it, so the
    diagnosis rests on a pattern: psoriasis itself, changes in the nails, swelling of a whole finger or toe, and the
    absence of the antibodies found in rheumatoid arthritis. The plan looks for several of these features together
    because any one of them is common among people whose joint pain has another cause.
  The drug: >
    Golimumab is a fully human antibody that binds tumor necrosis factor. The infused product is dosed by body weight
    and takes half an hour. Two starting doses a month apart are followed by one every eight weeks. In its main trial
    about three quarters of patients had a measurable joint response by the fourteenth week, against about a fifth on
    placebo, and radiographic damage slowed. Skin, entheses and digits improved too. It has not been shown to beat other
    drugs of its class, and its appeal lies in weight-based dosing and in the small number of visits.
  Two routes to approval: >
    Arthritis of the limbs often settles with a conventional oral agent, and leflunomide has placebo-controlled evidence
    in this disease. It can injure peripheral nerves, so a member who already has a polyneuropathy is not asked to try
    it. The burden of limb disease is read from a composite of joint counts, two patient ratings and C-reactive protein.
    Spinal disease is different. Conventional agents do nothing for it, and the usual first measure is an
    anti-inflammatory taken daily at full strength, not now and then. Back pain is so widespread that the plan wants to
    see inflammation of the sacroiliac joints on MRI before it treats the spine as involved. A member with both patterns
    needs to satisfy only one route.
  Precautions: >
    Tumor necrosis factor holds granulomas together and helps to keep hepatitis B in check. Blocking it can wake either
    infection, sometimes fatally, and screening beforehand has made both events rare. Antibody to the hepatitis B
    surface protein is the mark of vaccination or recovery and should not be confused with the surface antigen itself.
    Trials of this class in advanced heart failure were stopped for harm. Lymphoma has been reported in treated
    patients, and although the share owed to the drug is debated, other classes are preferred for anyone who has had
    one. Members should have their skin checked from time to time, particularly after years of phototherapy.
  Continuing treatment: >
    Benefit is usually plain within the first few doses. At renewal the plan accepts either of two signs of it, a
    smaller number of swollen joints or a lower spinal symptom score, since members begin from different patterns of
    disease. Repeated admissions for infection shift the balance against going on, however well the arthritis is doing.
    Ordinary colds and infections handled with tablets at home are expected on any biologic.
  Other parts of the illness: >
    Psoriatic disease travels with obesity, diabetes, fatty liver and early coronary disease, and heavier patients tend
    to respond less well to fixed-dose injections. Some also have inflammation of the eye or bowel, which antibodies
    against tumor necrosis factor can treat at the same time. These matters shape a rheumatologist's choice among drugs.
    Requests made chiefly for the skin, or for ankylosing spondylitis without any psoriatic feature, are reviewed under
    the policies for those conditions.
  Documentation and billing: >
    Please include the examination of skin, nails and digits, the components of the activity score, any pelvic MRI
    report, dispensing records, and the infection screen. A current weight lets the reviewer check the dose. Each unit
    of J1602 is a single milligram; the self-injected form of golimumab is a separate product and is not billed under
    it. Saline used to dilute the dose is a supply of the infusion. Measuring drug levels and antibodies to steer
    treatment in arthritis remains a research question.
criteria:
  all:
    - at_least: 2
      of:
        - { id: own_psoriasis, fact: psoriasis, is: present, text: "The member has, or has had, psoriasis of the skin or scalp." }
        - { id: nail_disease, fact: nails, is: psoriatic, text: "Psoriatic nail change is seen on examination." }
        - { id: dactylitis_seen, fact: dactylitis, is: present, text: "A clinician has observed dactylitis, now or in the past." }
    - any:
        - all:
            - { id: limb_activity, fact: dapsa, at_least: [15, 20], within_days: [90, 120], text: "A DAPSA score of at least {at_least} within {within_days} days." }
            - any:
                - { id: leflunomide_trial, fact: leflunomide_weeks, at_least: [12, 16], step: true, text: "Leflunomide at 20 mg a day was taken for at least {at_least} weeks running." }
                - { id: leflunomide_barred, fact: polyneuropathy, is: present, text: "The member has a polyneuropathy, so leflunomide is unsuitable." }
        - all:
            - { id: spinal_disease, fact: sacroiliitis, is: present, text: "MRI shows active sacroiliitis." }
            - { id: nsaid_trial, fact: celecoxib_weeks, at_least: [4, 6, 8], step: true, text: "Celecoxib at 400 mg a day was taken for at least {at_least} weeks running." }
    - { id: tb_cleared, fact: tb_screen, is: negative, within_days: [180, 270, 365], text: "Tuberculosis screening within {within_days} days was negative." }
    - { id: hbv_cleared, fact: surface_antigen, is: negative, within_days: 365, text: "Hepatitis B surface antigen was negative within {within_days} days." }
    - { id: no_heart_failure, fact: advanced_heart_failure, is: absent, exclusion: true, text: "No heart failure of NYHA class III or IV." }
    - { id: no_lymphoma, fact: lymphoma, is: absent, exclusion: true, text: "No personal history of lymphoma." }
renewal:
  every_days: 56
  restarts: true
  story:
    - "{name} is established on golimumab infusions for psoriatic arthritis and needs a fresh approval."
    - This visit is to review golimumab, which {name} receives at eight-week intervals.
    - The approved golimumab doses for {name} have all but been used.
  criteria:
    all:
      - any:
          - { id: joints_better, fact: swollen_fall, at_least: [20, 30], text: "The swollen joint count is down by {at_least}% or more from baseline." }
          - { id: spine_better, fact: basdai_fall, at_least: [30, 50], text: "The BASDAI is down by {at_least}% or more from baseline." }
      - { id: few_infections, fact: infection_admissions, at_most: 1, text: "Hospital admissions for infection in the past year number {at_most} or fewer." }
      - { id: still_no_heart_failure, fact: advanced_heart_failure, is: absent, exclusion: true, text: "No class III or IV heart failure has emerged." }
      - { id: still_no_lymphoma, fact: lymphoma, is: absent, exclusion: true, text: "No lymphoma has been diagnosed at any time." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [4, 5], rule: covered }
  - { code: J7050, name: "Normal saline, 250 mL", rule: bundled, why: Fluid that only carries the drug is a supply of the infusion. }
  - { code: "80299", name: Serum golimumab level, rule: excluded, why: Dosing by drug level is investigational in arthritis. }
patient:
  age: [30, 70]
  specialty: Rheumatology
  diagnoses: [{ code: L40.50, name: Psoriatic arthritis }]
  drugs: [{ name: Acetaminophen, dose: 650 mg, frequency: every eight hours as needed }]
  conditions: [hypertension, hypothyroidism, asthma, bipolar-disorder]
  weight: [60, 124]
  story:
    - "{name} carries a working diagnosis of psoriatic arthritis, with aching that moves between the knees, heels and low back."
    - An uneven, seronegative arthritis has troubled {name} for several years and is being managed as psoriatic.
    - "{name} was sent by {his} family doctor for stiff joints, and has since been treated here for psoriatic arthritis."
notes:
  history:
    - The first joint to act up was the [left|right] knee, with no injury to explain it.
    - "{He} has never had a painful red eye or needed steroid eye drops."
    - Bowel habit is regular, without blood or nighttime diarrhea.
    - Sitting through [a film|a long meeting] leaves {him} wanting to stretch.
    - The arthritis did not follow a stomach bug or a urinary complaint.
    - "{He} has used [gel heel cups|a night splint] for the heels on and off."
    - No tick bite or expanding rash preceded the joint symptoms.
    - "{He} prefers a clinic visit to keeping medicine in the refrigerator."
    - Stress at [work|home] seems to {him} to go along with worse weeks.
    - For exercise {he} [swims|rides a stationary bicycle] when time allows.
    - Jaw and breastbone have never been sore.
    - A knee was once aspirated, and the fluid held no crystals.
    - "Driving for more than an hour calls for a stop to walk about."
    - "{He} has not had phototherapy."
  exam:
    - "The temporomandibular joints move smoothly."
    - Pupils are round and react evenly, with no ciliary flush.
    - There are no ulcers on the palate or tongue.
    - Hip rotation is symmetric.
    - No tophi are found on the ears or elbows.
    - Both Achilles tendons are in continuity.
    - The collateral ligaments of the knees are stable.
    - Abdomen is soft and [nontender|without masses].
    - Shoulders abduct [fully|overhead] without a painful arc.
    - The thyroid is not enlarged.
  plan:
    - "Supportive shoes with a slight heel lift were suggested."
    - Went over the half-hour infusion and the eight-week rhythm of maintenance.
    - A dose should be postponed if {he} is on antibiotics that day.
    - Daily stretching of the calves and hamstrings is advised.
    - Sun protection and a yearly mole check were recommended.
    - A red, painful eye needs an ophthalmologist within a day.
    - Recombinant zoster vaccine can be had at {his} own pharmacy.
    - Cardiovascular risk factors are left with primary care, who will get a copy of this note.
    - We will meet again in [three|four] months.
    - Gave the address of a national patient association for further reading.
  messages:
    - Caller asked whether a dental cleaning has to be timed around infusions. Nurse said routine cleanings can go ahead at any point.
    - "{name} will be away for a wedding and asked how far an appointment can slide. Scheduler offered a few days either way."
    - Portal question about turmeric capsules. Asked {him} to bring the bottle so that the label can be checked.
    - Insurance card on file was out of date. A photograph of the new one came through the portal.
context:
  DAPSA worksheet:
    - Tenderness is sought in 68 joints and swelling in 66.
    - C-reactive protein is entered to the nearest whole mg/dL.
    - Patient ratings refer to the past week.
  Sacroiliac MRI:
    - Oblique coronal T1 and STIR images were acquired without contrast.
    - The sacral foramina are open.
    - The visible pelvic organs are unremarkable.
  Infection screen:
    - Hepatitis C antibody is nonreactive.
    - The HIV antigen and antibody test is nonreactive.
    - Specimens were labeled at the chairside with two identifiers.
  Treatment response review:
    - Baseline figures are taken from the visit before the first dose.
    - The same examiner performs the counts where possible.
    - Questionnaires are completed in the waiting room.
facts:
  psoriasis:
    type: choice
    label: Psoriasis of the member's skin or scalp
    kind: visit
    document: Arthritis clinic note
    topics: [psoriasis, plaques, skin]
    says:
      present:
        - Sharply edged plaques with silvery scale cover both elbows, classic for psoriasis vulgaris.
        - The skin is clear now, though a dermatologist treated {him} for biopsy-proven plaque psoriasis in college.
        - What {he} took for dandruff was diagnosed by dermatology as scalp psoriasis.
      absent:
        - Scalp, ears, navel and gluteal cleft are clear, and {he} has never had a scaling rash.
        - The one rash {he} has ever had was ringworm, proven by scraping and cured with a cream.
        - Dermatology went over the whole skin and the history and found no psoriasis, past or present.
    missing:
      - "{He} stayed dressed for this visit, and we did not go into past rashes."
      - An old rash was never shown to a doctor, and cannot be identified from {his} description.
    near_misses:
      - "{His} [father|twin] has severe plaque psoriasis."
      - Explained that joint disease can come before, after or without skin disease.
      - "{He} buys a coal tar shampoo for {his} teenager's psoriasis."
  nails:
    type: choice
    label: Nail findings
    kind: visit
    document: Arthritis clinic note
    topics: [nails, pitting, onycholysis]
    says:
      psoriatic:
        - Six fingernails are stippled with deep, irregular pits.
        - Several nails lift from their beds behind a salmon oil-drop border, and fungal culture is negative.
        - Both thumbnails show coarse pitting with chalky buildup beneath the free edge.
      other:
        - All twenty nail plates are smooth and firmly attached.
        - One great toenail is bruised from a dropped can; the others are normal.
        - Apart from being bitten short, the nails are healthy.
    missing:
      - The nails were not inspected.
      - Artificial nails hide the plates, which could not be assessed.
    near_misses:
      - "{He} mentions that {his} mother's nails are pitted."
      - Showed {him} textbook pictures of what psoriasis can do to nails.
      - "{He} asked whether biotin does anything for nails."
  dactylitis:
    type: choice
    label: Dactylitis observed by a clinician
    kind: visit
    document: Arthritis clinic note
    topics: [dactylitis, sausage digit, toe]
    says:
      present:
        - At an earlier visit I found the left third toe swollen from base to tip like a sausage.
        - My partner recorded uniform, fusiform swelling of an entire index finger, with flexor tenosynovitis on ultrasound.
        - Our first examination of {him} documented two sausage toes.
      absent:
        - No examiner has ever found a finger or toe swollen along its whole length.
        - The only time a whole digit swelled, it was a broken toe.
        - Neither here nor in any earlier record has {he} had a sausage digit.
    missing:
      - The former rheumatologist's findings in the fingers and toes have not been sent.
      - Whether a whole digit was ever involved is not something we have reviewed.
    near_misses:
      - Asked {him} to take a photograph if a whole finger or toe should swell.
      - "{He} came across the term sausage digit online and asked what it means."
      - An uncle is said to have had dactylitis.
  dapsa:
    type: number
    label: Disease Activity in Psoriatic Arthritis score
    unit: points
    range: [6, 44]
    kind: test
    document: DAPSA worksheet
    topics: [dapsa, activity score, joint count]
    from: { kind: score, items: [{ label: Tender joint count, range: [0, 68] }, { label: Swollen joint count, range: [0, 66] }, { label: Patient's pain rating, range: [0, 10] }, { label: Patient's overall rating, range: [0, 10] }, { label: CRP in mg/dL, range: [0, 4] }] }
    says:
      - DAPSA works out to {value}.
      - Peripheral activity scores {value} on the DAPSA.
      - Adding the five DAPSA elements gives {value}.
    missing:
      - Without a CRP the DAPSA could not be finished.
      - The two patient ratings were never collected, and the worksheet is incomplete.
  leflunomide_weeks:
    type: number
    label: Unbroken time on leflunomide 20 mg
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Arthritis clinic note
    topics: [leflunomide, dmard, oral agent]
    absent_when: { polyneuropathy: present }
    from: { kind: fills, measure: weeks, drug: Leflunomide, dose: 20 mg daily, low_dose: 10 mg daily, days_supply: 28, gap_days: 14 }
    says:
      - "{He} managed {value} straight weeks of leflunomide 20 mg."
      - Leflunomide at the full tablet went on for {value} weeks.
      - The 20 mg leflunomide course was {value} weeks long.
    missing:
      - Leflunomide appears on an old list, with nothing to show whether or how long it was taken.
      - Dates for leflunomide are with a mail-order service that we cannot reach.
  polyneuropathy:
    type: choice
    label: Polyneuropathy
    kind: visit
    document: Arthritis clinic note
    topics: [neuropathy, numbness, nerve conduction]
    says:
      present:
        - Nerve conduction testing confirmed length-dependent axonal loss in both of {his} legs.
        - "{He} has Charcot-Marie-Tooth disease, with stocking numbness and absent ankle jerks."
        - Burning in both feet was shown by skin biopsy to be a generalized small-fiber nerve disorder.
      absent:
        - Vibration, pinprick and ankle jerks are normal, and {he} has no nerve complaints.
        - Numbness between two toes was a Morton neuroma; the nerves were otherwise normal on testing.
        - A neurologist examined {him} and found the peripheral nerves healthy.
    missing:
      - Sensation and reflexes were not tested.
      - An electrical study of the legs was done elsewhere, result unknown.
    near_misses:
      - "{His} mother has diabetic neuropathy."
      - Some oral arthritis drugs can damage nerves, as I mentioned to {him}.
      - "{He} helps care for a neighbor whose feet are numb from chemotherapy."
  sacroiliitis:
    type: choice
    label: Active sacroiliitis on MRI
    kind: imaging
    document: Sacroiliac MRI
    topics: [sacroiliitis, mri, axial disease]
    says:
      present:
        - Deep subchondral marrow edema flanks the left sacroiliac joint on four consecutive slices, inflammatory in pattern.
        - There is intense osteitis on both sides of each SI joint.
        - Bright STIR signal fills the right iliac and sacral subchondral bone, with capsulitis, as seen in active spondyloarthritis.
      absent:
        - Marrow beside both sacroiliac joints is of normal signal on STIR.
        - Small anterior spurs reflect wear. There is no osteitis or joint fluid.
        - The lowest lumbar disc is degenerate, while the SI joints themselves are quiet.
    missing:
      - The scan was ended before the fluid-sensitive sequence, so inflammation cannot be assessed.
      - Artifact obscures both sacroiliac joints.
    near_misses:
      - A brother has ankylosing spondylitis with fused sacroiliac joints.
      - Used a pelvic model to show where sacroiliitis occurs.
      - A chiropractor once suggested that {his} pelvis was out of line.
  celecoxib_weeks:
    type: number
    label: Unbroken time on celecoxib 400 mg a day
    unit: weeks
    range: [2, 14]
    step: 2
    kind: visit
    document: Arthritis clinic note
    topics: [celecoxib, nsaid, anti-inflammatory]
    from: { kind: fills, measure: weeks, drug: Celecoxib, dose: 200 mg twice daily, low_dose: 100 mg once daily, days_supply: 14, gap_days: 7 }
    says:
      - Celecoxib 200 mg twice a day was kept up for {value} weeks.
      - "{He} had {value} uninterrupted weeks of top-dose celecoxib."
      - At 400 mg daily, celecoxib got a trial of {value} weeks.
    missing:
      - "{He} had celecoxib samples for a time that nobody wrote down."
      - How long and how regularly {he} took celecoxib is unknown.
  tb_screen:
    type: choice
    label: Tuberculosis screening
    kind: lab
    document: Infection screen
    topics: [tuberculosis, igra, tb]
    says:
      negative:
        - IGRA shows no sensitization to tuberculosis; controls passed.
        - M. tuberculosis immune response not detected.
        - The TB antigen signal does not rise above background in this valid assay.
      positive:
        - IGRA shows sensitization to tuberculosis; controls passed.
        - M. tuberculosis immune response detected, and confirmed on repeat.
        - The TB antigen signal is ten times the decision limit in this valid assay.
    missing:
      - High background made the IGRA unreadable.
      - The courier missed the pickup for the TB tubes.
    near_misses:
      - "{He} had BCG as an infant while the family lived abroad."
      - "{His} partner is skin-tested for TB each year as a hospital employee."
      - "{He} asked how the TB blood test differs from the skin test."
  surface_antigen:
    type: choice
    label: Hepatitis B surface antigen
    kind: lab
    document: Infection screen
    topics: [hepatitis b, hbsag, surface antigen]
    says:
      negative:
        - Anti-HBs reactive; HBsAg nonreactive; anti-HBc nonreactive.
        - Of the three hepatitis B markers, only surface antibody is found.
        - Hepatitis B antigen and antibodies are all undetected.
      positive:
        - Anti-HBs nonreactive; HBsAg reactive; anti-HBc reactive.
        - Of the three hepatitis B markers, only surface antibody is lacking.
        - HBsAg was detected and confirmed by neutralization.
    missing:
      - Too little serum remained for HBsAg.
      - The hepatitis B antigen test is still at the reference laboratory.
    near_misses:
      - "{He} cannot find {his} hepatitis B vaccination card."
      - A former housemate was a hepatitis B carrier.
      - Reactivation of hepatitis B is among the risks on the consent form.
  advanced_heart_failure:
    type: choice
    label: Advanced heart failure
    kind: visit
    document: Arthritis clinic note
    topics: [heart failure, nyha, cardiomyopathy]
    says:
      absent:
        - "{His} heart is structurally normal on echo, and stairs do not wind {him}."
        - Ankle puffiness was traced to veins; cardiac function is normal.
        - "{He} has never had a weak heart or fluid on the lungs."
      present:
        - Cardiology rates {his} dilated cardiomyopathy NYHA III, with an ejection fraction of 25%.
        - Because of congestive failure {he} is breathless just dressing or crossing a room, though comfortable at rest.
        - "{He} is being assessed for a heart transplant, with failure symptoms on the slightest effort."
    near_misses:
      - "{His} father had end-stage heart failure."
      - Told to report new breathlessness, since TNF blockers can worsen heart failure.
      - "{He} asked whether arthritis raises the risk of heart disease."
  lymphoma:
    type: choice
    label: Personal history of lymphoma
    kind: visit
    document: Arthritis clinic note
    topics: [lymphoma, cancer, malignancy]
    says:
      absent:
        - A neck node removed years ago was merely reactive, and {he} has had no malignancy.
        - "{He} has never been treated for a cancer of any kind."
        - A lipoma on the back is the only growth {he} has had.
      present:
        - As a young adult {he} had ABVD chemotherapy for Hodgkin disease.
        - "{He} is in remission after R-CHOP for a diffuse large B-cell tumor."
        - Hematology is watching {his} low-grade follicular NHL without treatment.
    near_misses:
      - "{His} sister was treated for Hodgkin lymphoma."
      - The boxed warning about lymphoma worries {him}, and we went through the figures.
      - The family dog is having chemotherapy for lymphoma.
  swollen_fall:
    type: number
    label: Fall in the swollen joint count
    unit: "%"
    range: [0, 85]
    kind: test
    document: Treatment response review
    topics: [swollen joints, response]
    from: { kind: change, label: Swollen joint count, unit: joints, baseline: [10, 26], step: 1, direction: fall }
    says:
      - Swollen joints are {value}% fewer than before golimumab.
      - The count of swollen joints has come down {value}%.
      - Joint swelling, by count, shows a {value}% reduction on treatment.
    missing:
      - The pretreatment swollen count cannot be found.
      - This review was by video, so swelling was not counted.
  basdai_fall:
    type: number
    label: Fall in the BASDAI
    unit: "%"
    range: [0, 75]
    kind: test
    document: Treatment response review
    topics: [basdai, spinal symptoms]
    from: { kind: change, label: BASDAI, unit: points, baseline: [4.5, 8.5], step: 0.1, direction: fall }
    says:
      - BASDAI has eased by {value}% since the start.
      - The spinal index is {value}% under its baseline.
      - On the BASDAI {he} has gained {value}% relative to the first score.
    missing:
      - The BASDAI was not handed out at follow-up.
      - No starting BASDAI exists.
  infection_admissions:
    type: number
    label: Admissions for infection in the past year
    range: [0, 3]
    kind: visit
    document: Arthritis clinic note
    topics: [infection, admission, hospital]
    from:
      kind: episodes
      over_days: 365
      rule: An infection counts if the member was admitted to a hospital for it.
      counts:
        - On {date} {he} was admitted with pneumonia and stayed three nights.
        - Cellulitis of the shin put {him} on a hospital ward on {date}.
        - A kidney infection led to an inpatient stay beginning {date}.
        - "{He} was hospitalized on {date} for influenza with dehydration."
      other:
        - On {date} urgent care gave {him} amoxicillin for sinusitis.
        - An infected cut was cleaned in the emergency room on {date}, and {he} went straight home.
        - "{He} was admitted on {date} after a car accident, for observation of a concussion."
        - Strep throat was treated by video visit on {date}.
    says:
      - "Inpatient stays for infection over the last twelve months: {value}."
      - The past year's tally of admissions for infection is {value}.
      - Counting only infections that needed a hospital bed, the year's total is {value}.
    missing:
      - We have not asked about hospital stays since last year.
      - Records of any outside admissions are still awaited.
