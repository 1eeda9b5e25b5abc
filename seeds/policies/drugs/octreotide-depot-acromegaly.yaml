id: RX-OCTREOTIDE-ACROMEGALY
title: Octreotide depot for acromegaly
area: drugs
family: pituitary
background: >
  Surgery is the one quick cure for acromegaly. A monthly somatostatin analog is for hormone excess that is proven and that
  an operation has not ended or cannot be expected to end.
service: { code: J2353, name: Octreotide depot injection, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: [180, 240] }
sections:
  Clinical context: >
    Acromegaly nearly always comes from a benign pituitary tumor that makes growth hormone. The liver answers with
    insulin-like growth factor 1, or IGF-1, and over years the hands, feet, jaw and heart enlarge. Diabetes, sleep
    apnea, arthritis and hypertension follow. Life is shortened when the hormones stay high and returns to about normal
    when they are controlled. Octreotide imitates somatostatin, the body's own brake on growth hormone. The depot form
    is injected deep into the buttock every four weeks. Its use for carcinoid and other neuroendocrine tumors is
    governed by another policy.
  Biochemical proof: >
    Growth hormone comes in pulses, so a random level proves little. IGF-1 is steady through the day and is the main
    test. Its normal range falls with age and differs between assays, and for that reason the plan works with the result
    as a multiple of the upper limit printed on the same report. A borderline value can be confirmed by giving a glucose
    drink, which drives growth hormone to very low levels in a healthy person and fails to in acromegaly. A person with
    a lesser elevation can qualify in that way if symptoms are also troublesome.
  Surgery comes before drugs: >
    An experienced surgeon cures most small tumors and about half of large ones. IGF-1 falls slowly afterward, and a
    result drawn in the first three months may mislead. Drugs are the first treatment when the tumor has wrapped itself
    around the carotid artery and cannot be removed, or when the member could not safely be anesthetized. A preference
    for avoiding surgery is understandable, but it commits a person to decades of injections in place of a possible
    cure, and the plan does not treat it as equivalent. A tumor pressing on the optic chiasm with loss of visual field
    needs prompt decompression, since shrinkage on medicine is neither quick nor certain.
  The place of cabergoline: >
    This inexpensive tablet normalizes IGF-1 in about a third of patients, and the plan asks for a trial at an effective
    dose. The small doses used for prolactin are not enough. Drugs of its kind can thicken heart valves and can unmask
    compulsive gambling, spending or psychosis. A member who already has significant valve disease or such a psychiatric
    history may go straight to octreotide. A trace of leakage on an echocardiogram is found in most healthy adults.
  What to expect: >
    In unselected patients the depot brings IGF-1 into range in somewhat under half, and lowers it usefully in many
    more. Headache, sweating and soft tissue swelling often improve before the numbers do. Tumors shrink appreciably in
    about half. Bone changes do not reverse. Loose stools and cramps are usual after the first doses and then settle.
  Safety: >
    Octreotide stills the gallbladder, and sludge or stones form in a quarter or more of users. Silent stones need no
    action. Stones that are already causing attacks should be dealt with before treatment. The drug slows the pulse, and
    it suppresses insulin as well as growth hormone, so glucose may move in either direction. Thyroid hormone and
    vitamin B12 can drift down with long use.
  Other options: >
    Lanreotide is a close relative of similar effect, injected under the skin. When neither drug suffices, pegvisomant
    blocks the action of growth hormone at its receptor, and pasireotide reaches more receptor types at the price of
    raising glucose. Focused radiation can bring a lasting remission, though it takes years and often damages the rest
    of the gland. A second operation is worth considering when the remnant is within reach. Each of these is reviewed
    under its own criteria.
  Renewal and coding: >
    Continued coverage rests on an IGF-1 that is near normal or a growth hormone that is much reduced, a tumor that is
    not growing, and doses received with some regularity. J2353 is one milligram of the depot; the short-acting solution
    has a different code. The kit's diluent and needle are not billed apart. Testing tumor tissue with a gene expression
    panel to forecast response has not been validated.
criteria:
  all:
    - any:
        - { id: igf_high, fact: igf_multiple, at_least: [1.3, 1.5], within_days: [90, 120], text: "IGF-1 is at least {at_least} times the upper limit of normal, within {within_days} days." }
        - all:
            - { id: fails_to_suppress, fact: gh_nadir, at_least: 1, within_days: 180, text: "The lowest growth hormone after glucose is {at_least} ng/mL or more, within {within_days} days." }
            - { id: symptomatic, fact: symptom_score, at_least: [8, 10], text: "The acromegaly symptom survey totals {at_least} or more." }
    - any:
        - { id: operated, fact: surgery, is: done, text: "The pituitary tumor has been operated on." }
        - { id: unresectable, fact: invasion, is: encasing, text: "MRI shows tumor encasing a carotid artery." }
        - { id: unfit, fact: anesthesia, is: prohibitive, text: "An anesthesiologist judges the risk of surgery now to be prohibitive." }
    - any:
        - { id: cabergoline_trial, fact: cabergoline_weeks, at_least: [12, 16], step: true, text: "Cabergoline at 2 mg a week was taken for no less than {at_least} consecutive weeks." }
        - { id: valve_bar, fact: valves, is: diseased, text: "The member has moderate or severe disease of a heart valve." }
        - { id: psychiatric_bar, fact: impulse, is: present, text: "The member has had psychosis or an impulse control disorder." }
    - { id: pulse_adequate, fact: pulse, at_least: 50, text: "The resting pulse in the pituitary clinic is {at_least} or faster." }
    - { id: no_chiasm_pressure, fact: chiasm, is: absent, exclusion: true, text: "No compression of the optic chiasm with loss of visual field." }
    - { id: no_biliary_attacks, fact: biliary, is: absent, exclusion: true, text: "No untreated gallstones that are causing symptoms." }
renewal:
  every_days: 28
  logged: injections
  story:
    - "{name} has monthly octreotide for acromegaly, and the authorization is near its end."
    - Depot injections have been under way for {name}, and we are checking their effect.
    - "{name} is seen for surveillance on a somatostatin analog."
  criteria:
    all:
      - any:
          - { id: igf_controlled, fact: igf_multiple, at_most: [1.2, 1.3], within_days: 180, text: "IGF-1 on treatment is no more than {at_most} times the upper limit, within {within_days} days." }
          - { id: gh_reduced, fact: gh_fall, at_least: [40, 50], text: "Mean growth hormone is at least {at_least}% lower than before octreotide." }
      - { id: tumor_held, fact: growth, is: stable, within_days: 365, text: "MRI within {within_days} days shows that the tumor has not grown." }
      - { id: doses_kept, fact: injections, at_least: [4, 5], text: "The depot record shows {at_least} or more injections received." }
      - { id: gallbladder_quiet, fact: biliary, is: absent, exclusion: true, text: "No symptomatic gallstones are awaiting treatment." }
lines:
  - { code: "96372", name: Intramuscular injection, unit: visit, max_units: [6, 7], rule: covered }
  - { code: A4215, name: Injection needle, rule: bundled, why: The needle comes in the drug's kit. }
  - { code: "81599", name: Tumor gene expression panel, rule: excluded, why: It has not been validated for choosing a drug. }
patient:
  age: [34, 74]
  specialty: Endocrinology
  diagnoses: [{ code: E22.0, name: Acromegaly }]
  drugs: [{ name: Cholecalciferol, dose: 1000 units, frequency: once daily }]
  conditions: [hypertension, type-2-diabetes, hypothyroidism, asthma]
  weight: [68, 118]
  story:
    - A dentist's remark about spreading teeth led to the diagnosis of acromegaly in {name}.
    - "{name} has a growth hormone-secreting pituitary adenoma and is here about medical treatment."
    - "{name} went up two shoe sizes in adulthood, and is followed in the pituitary clinic for acromegaly."
notes:
  history:
    - Old photographs suggest that the changes began a decade before diagnosis.
    - "{His} ring had to be [cut off|resized twice]."
    - There is no family history of pituitary, parathyroid or pancreatic tumors.
    - "{He} has no discharge from the nipples."
    - Thirst and urine volume are ordinary.
    - A screening colonoscopy has been done.
    - "{He} has never used growth hormone or bodybuilding supplements."
    - "{He} has not had radiation to the head."
    - The bite has shifted, and chewing [steak|crusty bread] is awkward.
    - "{His} voice has deepened over the years."
    - There has been no sudden, severe headache with vomiting.
    - "{He} reached adult height at the usual age."
    - Gloves and hats are hard to find in {his} size.
    - "{He} has met others with the condition through a patient network."
  exam:
    - The brow is prominent and the nose broad.
    - There are gaps between the lower teeth.
    - The tongue is [large|scalloped at its edges].
    - Hands are wide, with a doughy grip.
    - Several skin tags lie about the neck.
    - Eye movements are intact.
    - No thyroid nodule is felt.
    - Heel pads are thick.
    - There are no striae or bruises.
    - The gluteal muscles are adequate for deep injection.
  plan:
    - IGF-1 should always go to the same laboratory.
    - Cramping and loose stools are common early on this drug class.
    - Pain under the right ribs after meals is to be reported.
    - Other pituitary hormones are checked yearly.
    - Glucose will be watched as treatment changes.
    - Any loss of side vision needs a call that day.
    - Dental correction is best left until hormone levels are settled.
    - Lower-fat meals around injection time may ease the gut.
    - The case stays on the list for our pituitary conference.
    - Pituitary clinic in [three|four] months.
  messages:
    - "{name} asked whether blood tests need fasting. Only the glucose test does."
    - The specialty pharmacy wanted to confirm the delivery address. The clinic's address was given.
    - Patient asked for a letter explaining why {he} needs wider work boots. Completed.
    - Question about travel between monthly appointments. A few days' leeway is acceptable.
context:
  Growth hormone axis tests:
    - Prolactin is within the reference range.
    - Morning cortisol is adequate.
    - Reference limits are adjusted for age and sex.
  Pituitary MRI:
    - Thin coronal and sagittal sections were made through the sella.
    - The skull vault is thick and the frontal sinuses large.
    - The rest of the brain is unremarkable.
  Acromegaly symptom survey:
    - The patient marks how each symptom has been lately.
    - It takes about two minutes.
    - The survey is repeated at intervals.
  Cardiac and anesthesia review:
    - The electrocardiogram shows a normal QT interval.
    - There is mild thickening of the left ventricular wall.
    - No family history of malignant hyperthermia.
  Depot injection record:
    - The kit is brought to room temperature before mixing.
    - Sides are alternated.
    - Only trained nurses give this product.
facts:
  igf_multiple:
    type: number
    label: IGF-1 as a multiple of the upper limit
    range: [0.9, 2.8]
    step: 0.1
    kind: lab
    document: Growth hormone axis tests
    topics: [igf-1, somatomedin]
    from: { kind: ratio, times: 1, inputs: [{ name: igf, label: IGF-1, unit: ng/mL, range: [160, 800], step: 1, power: 1 }, { name: igf_limit, label: Upper limit of normal for IGF-1, unit: ng/mL, range: [195, 270], step: 1, power: -1 }] }
    says:
      - IGF-1 is {value} times the top of the age-matched range.
      - The IGF-1 index is {value} x ULN.
      - Somatomedin C, divided by its upper limit, is {value}.
    missing:
      - The IGF-1 came without a reference range and cannot be interpreted.
      - IGF-2 was run in error, and IGF-1 was not.
  gh_nadir:
    type: number
    label: Lowest growth hormone after glucose
    unit: ng/mL
    range: [0.3, 4.5]
    step: 0.1
    kind: lab
    document: Growth hormone axis tests
    topics: [glucose suppression, ogtt, nadir]
    says:
      - After 75 g of glucose, growth hormone bottomed at {value} ng/mL.
      - The two-hour suppression test has a GH nadir of {value} ng/mL.
      - No post-glucose GH sample was lower than {value} ng/mL, the value at ninety minutes.
    missing:
      - "{He} vomited the glucose drink, and the test was abandoned."
      - A suppression test was not performed.
  symptom_score:
    type: number
    label: Acromegaly symptom survey
    unit: points
    range: [3, 17]
    kind: form
    document: Acromegaly symptom survey
    topics: [symptoms, survey]
    from: { kind: score, items: [Headache, Sweating, Joint aches, Tiredness, Swelling of hands or feet, Tingling fingers], answers: [Absent, Mild, Moderate, Severe] }
    says:
      - "Symptom sum: {value}"
      - "Six symptoms, of 18: {value}"
      - "Survey points in all: {value}"
    missing:
      - The survey was not given out.
      - "{He} wrote comments on the survey and marked no boxes."
  surgery:
    type: choice
    label: Operation on the tumor
    kind: visit
    document: Pituitary clinic note
    topics: [surgery, transsphenoidal, resection]
    says:
      done:
        - An endoscopic transsphenoidal resection two years ago left some tumor behind.
        - Neurosurgery debulked the adenoma through the nose soon after diagnosis.
        - Pathology from {his} pituitary operation showed a densely granulated somatotroph adenoma.
      not_done:
        - "{He} met the neurosurgeon, and has never gone on to an operation."
        - The only nasal surgery {he} has had was a septoplasty; the adenoma is untouched.
        - A resection was once booked and then canceled, and none has taken place.
    missing:
      - "{He} had some procedure through the nose abroad, and we cannot tell whether it involved the tumor."
      - Surgical history was not recorded.
    near_misses:
      - "{He} has watched a video of transsphenoidal surgery."
      - Someone in {his} patient network was cured by an operation.
      - Cure rates depend heavily on the surgeon's experience, I said.
  invasion:
    type: choice
    label: Tumor around the carotid artery
    kind: imaging
    document: Pituitary MRI
    topics: [cavernous sinus, carotid, knosp]
    says:
      encasing:
        - Adenoma surrounds the left cavernous carotid through 360 degrees.
        - The right internal carotid runs entirely within tumor (Knosp 4).
        - Tumor fills one cavernous sinus and wraps the artery on all sides.
      clear:
        - Adenoma touches the medial wall of the left cavernous sinus and does not reach the artery.
        - A rim of normal gland separates tumor from each carotid.
        - The lesion is confined to the sella (Knosp 0).
    missing:
      - Dental hardware distorts the cavernous sinuses, which cannot be assessed.
      - Lateral extent is not described.
    near_misses:
      - I pointed out on a model how near the carotids lie to the gland.
      - "{His} father had a carotid artery cleaned out."
      - "{He} asked what a Knosp grade is."
  growth:
    type: choice
    label: Change in the tumor
    kind: imaging
    document: Pituitary MRI
    topics: [tumor size, growth]
    says:
      stable:
        - The adenoma measures 11 mm, against 13 mm before the depot.
        - Apparent enlargement is from slice angle; on matched images the tumor is identical.
        - Tumor volume is the same as on the pretreatment study.
      larger:
        - The adenoma measures 17 mm, against 12 mm before the depot.
        - Tumor now extends into the sphenoid sinus, which it did not before.
        - Volume has increased by about half since the pretreatment study.
    missing:
      - The earlier scan could not be imported for comparison.
      - Without contrast the tumor's margins cannot be measured.
    near_misses:
      - "{He} asked whether the injections can shrink a tumor."
      - An acquaintance's adenoma regrew after ten years.
      - These tumors usually grow slowly, as we discussed.
  anesthesia:
    type: choice
    label: Anesthesiologist's opinion
    kind: test
    document: Cardiac and anesthesia review
    topics: [anesthesia risk, surgical candidate]
    says:
      prohibitive:
        - Severe pulmonary hypertension makes a general anesthetic unacceptably dangerous, and our department will not offer one.
        - As anesthesiologist I advise against any elective operation, the risk of death being too high.
        - The anesthesia consultant finds {him} unfit for pituitary surgery, with no prospect of optimizing.
      acceptable:
        - The airway will be difficult, but anesthesia can manage it with a video laryngoscope and clears {him}.
        - The anesthesiologist rates the risk as somewhat raised and acceptable.
        - Anesthesia sees no obstacle to an operation.
    missing:
      - The anesthesiologist has not yet given an opinion.
      - Fitness for surgery was outside the scope of this review.
    near_misses:
      - "{He} is frightened of being put to sleep."
      - "{His} mother was thought too frail for a hip operation."
      - A large tongue is something to mention to any anesthetist.
  valves:
    type: choice
    label: Heart valves
    kind: test
    document: Cardiac and anesthesia review
    topics: [valve, regurgitation, echocardiogram]
    says:
      diseased:
        - Echo shows thickened mitral leaflets with a moderate to severe leak.
        - Aortic regurgitation is graded 3+ of 4.
        - The aortic valve is stenotic, with an area of 1.1 square centimeters, in the moderate range.
      sound:
        - Echo shows a trace of tricuspid and mitral backflow and nothing more.
        - The aortic cusps are slightly sclerotic, without stenosis or leak, and the other valves are normal.
        - Mild mitral regurgitation is the only valve finding.
    missing:
      - An echocardiogram has been requested and not done.
      - Doppler of the valves was technically inadequate.
    near_misses:
      - "{His} brother has a mechanical valve."
      - High doses of ergot drugs have damaged valves in Parkinson's patients.
      - "{He} asked whether acromegaly affects the heart."
  impulse:
    type: choice
    label: Psychosis or impulse control disorder
    kind: visit
    document: Pituitary clinic note
    topics: [gambling, psychosis, impulse control]
    says:
      present:
        - "{He} lost a house to compulsive betting and was treated for gambling disorder."
        - In {his} twenties {he} was hospitalized with delusions and voices.
        - A psychiatrist has diagnosed and treated {him} for kleptomania.
      absent:
        - "{He} buys a lottery ticket at New Year, and has had no compulsions or psychotic illness."
        - A spell of anxiety at diagnosis is the whole of {his} psychiatric history.
        - Screening for gambling, compulsive shopping and past psychosis is negative.
    missing:
      - Psychiatric history was passed over with a relative in the room.
      - "{He} once saw a psychiatrist and did not wish to say why."
    near_misses:
      - An uncle was a compulsive gambler.
      - Dopamine drugs can cause odd urges, as the pharmacy leaflet warns.
      - "{He} used to work near a casino."
  cabergoline_weeks:
    type: number
    label: Consecutive weeks of cabergoline 2 mg a week
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Pituitary clinic note
    topics: [cabergoline, dopamine agonist]
    absent_when: { valves: diseased, impulse: present }
    from: { kind: fills, measure: weeks, drug: Cabergoline, dose: 1 mg twice weekly, low_dose: 0.25 mg twice weekly, days_supply: 28, gap_days: 14 }
    says:
      - Cabergoline at 2 mg weekly was persisted with for {value} weeks.
      - The dopamine agonist was at its acromegaly dose for {value} weeks straight.
      - "{He} took 1 mg of cabergoline twice a week for {value} weeks."
    missing:
      - A twice-weekly pill was tried by {his} last endocrinologist, for a period not stated.
      - We have found no dose or dates for cabergoline.
  pulse:
    type: number
    label: Resting pulse in the pituitary clinic
    unit: beats per minute
    range: [42, 84]
    kind: visit
    document: Pituitary clinic note
    topics: [pulse, heart rate, bradycardia]
    says:
      - Counted for a full minute, the pulse is {value}.
      - Resting heart rate in our room is {value}.
      - The radial pulse is regular at {value} a minute.
    missing:
      - Heart rate was not charted here.
      - The vital signs for this visit did not save.
  chiasm:
    type: choice
    label: Chiasmal compression with field loss
    kind: visit
    document: Pituitary clinic note
    topics: [chiasm, visual field]
    says:
      absent:
        - Formal perimetry is full in each eye.
        - A superior field defect was from heavy lids and disappeared with taping; the chiasm is free.
        - There is clear fluid between tumor and optic apparatus, and no field loss.
      present:
        - Perimetry shows bitemporal loss, from tumor lifting the chiasm.
        - "{He} has lost both upper outer quadrants, which neuro-ophthalmology ascribes to pressure from the adenoma."
        - The optic chiasm is flattened by the mass, and side vision is failing.
    near_misses:
      - I drew the crossing of the optic nerves to show why we test fields.
      - "{His} mother lost side vision to glaucoma."
      - "{He} asked whether the tumor could ever cause blindness."
  biliary:
    type: choice
    label: Untreated, symptomatic gallstones
    kind: visit
    document: Pituitary clinic note
    topics: [gallstones, biliary colic]
    says:
      absent:
        - Ultrasound shows two small gallstones, which have never caused a twinge.
        - The gallbladder came out years ago, and {he} has had no biliary pain since.
        - "{He} has neither stones nor sludge."
      present:
        - Fatty meals bring hours of right upper pain, stones are seen on ultrasound, and no operation has been done.
        - "{He} keeps having biliary colic from known calculi and has put off cholecystectomy."
        - A stone-filled gallbladder has flared twice lately and is still in place.
    near_misses:
      - "{His} sister had her gallbladder removed."
      - Gallstones are a recognized effect of this drug class.
      - "{He} asked whether a liver flush prevents stones."
  gh_fall:
    type: number
    label: Fall in mean growth hormone
    unit: "%"
    range: [10, 80]
    kind: lab
    document: Growth hormone axis tests
    topics: [growth hormone, response]
    from: { kind: change, label: Mean growth hormone, unit: ng/mL, baseline: [7, 18], step: 0.1, direction: fall }
    says:
      - The GH day-curve mean is {value}% lower on the depot.
      - Average growth hormone has been suppressed by {value}%.
      - Relative to pretreatment, mean GH is down {value}%.
    missing:
      - No growth hormone profile was run before treatment.
      - The on-treatment profile is incomplete.
  injections:
    type: number
    label: Depot injections received
    unit: injections
    range: [2, 7]
    kind: therapy
    document: Depot injection record
    topics: [injections, attendance]
    from: { kind: sessions, measure: visits, name: Octreotide depot injection, code: "96372", every_days: 28, gap_days: 60, activities: [Left gluteal injection, Right gluteal injection, Given after a needle change for clogging, Dose given lying down, Injected with mild soreness, Depot given and next kit ordered] }
    says:
      - Depot doses received come to {value}.
      - The nurses have given {value} octreotide injections.
      - "{He} turned up for {value} of the monthly shots."
    missing:
      - The visiting nurse's records were not forwarded.
      - The injection card has been mislaid.
