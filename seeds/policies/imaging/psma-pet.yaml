id: IMG-PSMA-PET
title: PSMA PET for prostate cancer that recurs after surgery
area: imaging
family: prostate
background: >
  When PSA returns after the prostate has been removed, a PSMA scan can often show where the cancer is while it is still
  treatable with radiation. The yield is low when PSA is barely detectable and the tumor is indolent.
service: { code: "78816", name: Whole-body PET with CT using a PSMA tracer, type: radiology, sites: [office, outpatient_hospital], unit: study, max_units: 1 }
site_review: true
sections:
  About the scan: >
    Prostate-specific membrane antigen is a protein that most prostate cancers display in abundance. Tracers labeled with
    fluorine-18 or gallium-68 bind to it, and an hour after injection a PET camera can pick out deposits a few millimeters
    across. Salivary glands, kidneys, nerve ganglia and healing ribs also take up the tracer, so an experienced reader is
    important. This policy deals with men who have had a radical prostatectomy. Staging before first treatment, and selection
    for radioligand therapy in advanced disease, are outside it.
  Performance: >
    Bone scans and ordinary CT rarely find anything until PSA is far above the level at which salvage radiation works best.
    PSMA imaging locates disease in roughly a third of men at the lowest levels of recurrence, and in the great majority
    once PSA has climbed well past one. In prospective series the result altered the treatment plan about half the time.
    Whether those alterations lengthen life is still being studied. A negative scan does not exclude cancer in the prostate
    bed, and is not a reason to withhold radiation there. The plan does not require conventional imaging first.
  Showing that cancer has returned: >
    With the gland gone, PSA should be undetectable. It takes some weeks to clear from the blood after the operation, so a
    value taken too soon proves little. Small readings may also come from benign tissue left at the margin or from a change
    of assay. The criteria therefore ask for pathology that shows what was removed, for time to have passed, and for a
    current level. At low levels a further sign of active or aggressive disease is needed.
  Signs of higher risk: >
    The pathologist grades the two commonest growth patterns, and their sum is the Gleason score. Tumor in the seminal
    vesicles or in lymph nodes predicts spread more strongly than tumor that merely reaches the inked edge or bulges through
    the capsule. A test of gene expression in the tumor is a further guide, as is the bulk of the tumor. Any of these may be absent in a man whose cancer is
    nonetheless on the move, which is why they are counted and not all demanded.
  A scan should lead somewhere: >
    The purpose of finding a deposit is to aim treatment at it, or to spare a man pelvic radiation that could not cure him.
    Someone who has settled on observation whatever the picture shows gains nothing from it. The same is true of a man too
    frail for any cancer treatment, and the performance status recorded by the oncologist speaks to this. Hormone treatment alters what the tracer shows and lowers PSA, so the scan belongs before it. Where widespread
    metastases are already plain on other images, mapping them more finely does not change the approach.
  Repeat studies: >
    Lesions too small to see do not become visible in a few weeks. Repeating a technically sound scan at short intervals
    adds cost and radiation and very little knowledge. A scan with another tracer, such as FDG or fluciclovine, is a
    different examination and is not treated as a repeat. Nor is an appointment that was canceled because the dose did not
    arrive.
  Paperwork and codes: >
    Please provide the surgical pathology report, PSA results with their dates, and the note in which salvage options were
    discussed. The tracer is billed by the millicurie on its own line. The CT used to place and correct the PET images is
    included, and so is the work of fusing the two. A contrast CT read as a diagnostic study in its own right needs its own
    request.
patient:
  age: [55, 80]
  sex: male
  specialty: Urology
  diagnoses: [{ code: Z90.79, name: Absence of the prostate after surgery }, { code: R97.20, name: Detectable prostate-specific antigen }]
  drugs: [{ name: Tadalafil, dose: 5 mg, frequency: once daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma, atrial-fibrillation]
  weight: [68, 112]
  story:
    - "{name} has had his prostate removed and is here about his follow-up blood tests."
    - "{name} is in surveillance after prostatectomy, and has asked about the newer PET scan."
    - "We are seeing {name}, whose prostate was taken out robotically, to consider imaging."
criteria:
  all:
    - { id: adenocarcinoma, fact: histology, is: adenocarcinoma, text: "The removed prostate contained adenocarcinoma as its main cancer." }
    - { id: time_from_surgery, fact: surgery_weeks, at_least: [26, 30], text: "At least {at_least} weeks have passed since the prostatectomy." }
    - any:
        - { id: psa_high, fact: psa, at_least: [0.4, 0.5], within_days: [60, 90], text: "PSA of {at_least} ng/mL or more within {within_days} days." }
        - at_least: 2
          of:
            - { id: high_grade, fact: gleason, at_least: 8, text: "A Gleason score of {at_least} or more in the surgical specimen." }
            - { id: spread_at_surgery, fact: local_spread, is: present, text: "Tumor was found in a seminal vesicle or lymph node." }
            - { id: bulky_tumor, fact: tumor_share, at_least: [20, 25], text: "Tumor took up {at_least}% or more of the removed gland." }
            - { id: genomic_risk, fact: classifier, at_least: [0.6, 0.65], text: "A genomic classifier score of {at_least} or more." }
    - all:
        - { id: salvage_candidate, fact: salvage, is: open, within_days: 120, text: "A discussion within {within_days} days shows that the member would consider salvage treatment." }
        - { id: bladder_recovered, fact: urinary_score, at_most: [12, 15], text: "A urinary bother total of {at_most} or less, so that pelvic radiation could be borne." }
        - { id: fit_enough, fact: ecog, at_most: 2, within_days: 180, text: "ECOG performance status of {at_most} or less within {within_days} days." }
    - { id: scan_limit, fact: recent_scans, at_most: [0, 1], text: "The number of PSMA scans completed in the past 180 days is {at_most} or fewer." }
    - { id: no_known_spread, fact: widespread, is: absent, exclusion: true, text: "No widespread metastases already shown by other imaging." }
    - { id: no_new_blockade, fact: hormone_therapy, is: absent, exclusion: true, text: "No androgen deprivation therapy in progress." }
lines:
  - { code: A9595, name: Piflufolastat F-18, unit: millicurie, max_units: [9, 10], rule: covered }
  - { code: "76377", name: Three-dimensional rendering and fusion, rule: bundled, why: Fusion is part of reading a PET with CT. }
  - code: "72196"
    name: MRI of the pelvis with contrast
    rule: criteria
    criteria: { all: [{ id: bed_nodule, fact: rectal_exam, is: nodule, text: "A mass is felt in the prostate bed." }] }
notes:
  history:
    - "He went home [the day after|two days after] the operation."
    - "He has had no [kidney stones|stone disease]."
    - "He has seen no blood in the [urine|urine or stool]."
    - "Erections are [partial|slowly returning] with tadalafil."
    - "He [plays golf|restores old radios] in his free time."
    - "Pelvic floor exercises are done [most days|while driving]."
    - "Bowel habit is [regular|unchanged]."
    - "He has never had [radiation to the pelvis|pelvic radiotherapy]."
    - "There is no history of [colitis|inflammatory bowel disease]."
    - "He admits to [dread|poor sleep] in the week before each blood test."
    - "He takes no [biotin|high-dose biotin] or herbal prostate products."
    - "Neither hip has been [replaced|operated on]."
    - "He has had no reaction to [contrast|injected dyes]."
    - "He keeps his results in a [binder|spreadsheet]."
  exam:
    - "The port sites are [well healed|flat and pale]."
    - "No hernia at the [extraction site|umbilicus]."
    - "The bladder is not [palpable|distended]."
    - "Neither flank is [tender|sore to percussion]."
    - "The testes are [without mass|smooth]."
    - "The meatus is [normal|open]."
    - "No swelling of either [leg|ankle]."
    - "Sensation in the saddle area is [intact|normal]."
    - "The sclerae are [white|not icteric]."
    - "Residual urine by ultrasound is [negligible|under an ounce]."
  plan:
    - "Use the same laboratory for [every|each] PSA."
    - "Continue pelvic floor [training|exercises]."
    - "Drink plenty of water [on the day of|before and after] any scan."
    - "[Caffeine|Strong coffee] can irritate the bladder."
    - "A men's support group meets [monthly|at the cancer center]."
    - "No nitrates may be taken with [tadalafil|his erectile medicine]."
    - "His sons or brothers should [discuss|ask about] screening."
    - "Report new [bone pain|back pain with leg weakness] promptly."
    - "Results will be given [in person|by telephone], as he prefers."
    - "A heart-healthy diet was [encouraged|advised]."
  messages:
    - "{name} asked whether he must fast for a PET. Told that this kind needs no fasting."
    - "{name} requested that his slides be kept available for a second opinion. Pathology was told."
    - "The imaging center says that tracer is delivered only on [Tuesdays and Thursdays|certain weekdays]. {name} was informed."
    - "{name} asked about flying after a scan. A card for airport detectors can be supplied."
context:
  Review of prostatectomy pathology: ["Slides from the operation were re-examined at the urologist's request.", "The outer surface had been inked.", "The whole specimen had been embedded."]
  PSA result: ["Measured by electrochemiluminescence.", "Values from different methods are not interchangeable.", "The serum was not hemolyzed."]
  Genomic classifier report: ["RNA was extracted from an archived block.", "Scores run from 0 to 1.", "The test does not look for inherited variants."]
  Urinary bother questionnaire: ["Answers cover the past four weeks.", "A higher total means more bother.", "He filled it in before the visit."]
  Radiation oncology intake: ["Seen at the request of urology.", "No implanted electronic device.", "The department's patient guide was handed over."]
facts:
  histology:
    type: choice
    label: Main cancer in the removed prostate
    kind: lab
    document: Review of prostatectomy pathology
    topics: [pathology, histology, adenocarcinoma]
    says:
      adenocarcinoma: ["The tumor is of the usual acinar, gland-forming type throughout.", "Malignant prostatic glands lacking basal cells make up the whole lesion: conventional acinar carcinoma.", "The cancer is acinar with some ductal features; stains for a small cell component are negative."]
      other: ["Nine tenths of the tumor is small cell carcinoma; the grade below applies to a minor acinar focus.", "The dominant cancer is urothelial, growing in from the ducts, beside a small graded acinar focus.", "A stromal sarcoma forms the bulk of the disease, and only an incidental acinar nodule is graded."]
    missing: ["The line giving the tumor type is illegible on this copy.", "Typing of the dominant tumor awaits an outside consultant."]
    near_misses: ["His father is said to have had adenocarcinoma of the colon.", "The synoptic template lists several possible tumor types.", "Benign enlargement is present in the transition zone."]
  surgery_weeks:
    type: number
    label: Weeks since prostatectomy
    unit: weeks
    range: [23, 60]
    kind: visit
    document: Urology visit
    topics: [date of surgery, prostatectomy]
    from: { kind: since, unit: weeks, onset: true, says: ["The radical prostatectomy was performed on {date}.", "His gland was removed on {date}.", "He went to the operating room for the prostate on {date}."], other: ["He had a pelvic floor class on {date}.", "A bladder scan on {date} showed good emptying."] }
    says: ["The scan would fall {value} weeks after surgery.", "On the date of service he will be {value} weeks past the operation.", "Prostatectomy precedes the planned study by {value} weeks."]
    missing: ["The operation was done abroad, and we lack its date.", "The operative report has not come, and he gives different dates for it."]
  psa:
    type: number
    label: Prostate-specific antigen
    unit: ng/mL
    range: [0.15, 0.9]
    step: 0.01
    kind: lab
    document: PSA result
    topics: [psa, antigen]
    says: ["Total PSA {value} ng/mL.", "Ultrasensitive assay: {value} ng/mL of PSA.", "Serum prostate antigen reads {value} ng/mL."]
    missing: ["Too little serum was received to run the PSA.", "The PSA was canceled because the tube was unlabeled."]
  gleason:
    type: number
    label: Gleason score of the surgical specimen
    range: [6, 10]
    kind: lab
    document: Review of prostatectomy pathology
    topics: [gleason, grade]
    from: { kind: score, items: [{ label: Primary Gleason pattern, range: [3, 5] }, { label: Secondary Gleason pattern, range: [3, 5] }] }
    says: ["The patterns sum to Gleason {value}.", "Combined Gleason score: {value}.", "The specimen is graded Gleason {value} of 10."]
    missing: ["Cautery and poor fixation prevent grading.", "No Gleason patterns are assigned in this review."]
  local_spread:
    type: choice
    label: Tumor in seminal vesicles or nodes
    kind: lab
    document: Review of prostatectomy pathology
    topics: [seminal vesicle, nodes, stage]
    says:
      present: ["Cancer infiltrates the muscular wall of the left seminal vesicle.", "One of fourteen obturator and iliac nodes holds a 3 mm deposit.", "The vesicles are free, but two pelvic nodes are involved (pN1)."]
      absent: ["Tumor reaches the fat outside the capsule; both vesicles and all twelve nodes are free.", "The apical margin is positive. Vesicles are uninvolved, and nodes are 0 of 9.", "Disease is confined to the gland, with benign vesicles and nodes."]
    missing: ["The slides of the vesicles and nodes were not among those sent.", "Staging fields for vesicles and nodes are empty."]
    near_misses: ["Seminal vesicles and nodes are routinely sampled in this operation.", "A preoperative nomogram had estimated the chance of nodal disease.", "His brother's cancer had reached the lymph nodes."]
  classifier:
    type: number
    label: Genomic classifier score
    range: [0.2, 0.95]
    step: 0.01
    kind: lab
    document: Genomic classifier report
    topics: [genomic, classifier]
    says: ["The expression signature scores {value}.", "Classifier result: {value}.", "This tumor's genomic risk value is {value}."]
    missing: ["The RNA was too degraded to yield a score.", "The block held too little tumor for the assay."]
  salvage:
    type: choice
    label: Willingness to have salvage treatment
    kind: visit
    document: Radiation oncology intake
    topics: [salvage, radiation, treatment plan]
    says:
      open: ["He will go ahead with radiation, with fields drawn to whatever imaging shows.", "He is nervous of side effects, yet says that he would be treated if a target is found.", "He wants another try at cure, and asks how soon it could begin."]
      declined: ["He has ruled out radiation, surgery and drugs alike, and wants only to know where things stand.", "After a full discussion he chooses observation, regardless of any scan.", "He says that no picture would persuade him to be treated again."]
    missing: ["He was called away before we reached the subject of further treatment.", "His wishes about more treatment are not noted."]
    near_misses: ["A golfing friend had salvage radiation and told him about it.", "The department treats on weekdays only.", "He toured the waiting area and was shown a model of the machine."]
  ecog:
    type: number
    label: ECOG performance status
    range: [0, 3]
    kind: visit
    document: Radiation oncology intake
    topics: [ecog, performance status]
    says: ["Performance status is ECOG {value}.", "On the Zubrod (ECOG) scale I rate him {value}.", "ECOG today: {value}."]
    missing: ["Performance status was not graded.", "His level of daily activity was not gone into."]
  recent_scans:
    type: number
    label: PSMA scans completed in the past 180 days
    range: [0, 2]
    kind: visit
    document: Urology visit
    topics: [previous pet, repeat scan]
    says: ["Leaving out a booking that was canceled, PSMA studies done in the last 180 days: {value}.", "His count of completed PSMA scans over 180 days is {value}.", "Within that half year, PSMA PETs number {value}."]
    missing: ["He may have had some kind of PET out of state, but knows neither the tracer nor the date.", "Outside imaging history has not been gathered."]
  widespread:
    type: choice
    label: Widespread metastases on other imaging
    kind: visit
    document: Urology visit
    topics: [metastases, bone scan, ct]
    says:
      present: ["An outside bone scan lights up at more than a dozen sites in the spine, ribs and pelvis, and biopsy of one confirmed cancer.", "CT has shown innumerable deposits in both lungs and the liver.", "MRI reveals tumor in many vertebrae and both femurs."]
      absent: ["The one hot spot on a bone scan matches an old rib injury, and there is nothing else.", "No study to date has shown disease at a distance.", "CT found a simple liver cyst and a bone island, both benign."]
    near_misses: ["His father died with cancer throughout the bones.", "He fears that every ache is a metastasis.", "We explained where prostate cancer tends to travel."]
  hormone_therapy:
    type: choice
    label: Androgen deprivation in progress
    kind: visit
    document: Urology visit
    topics: [hormone therapy, adt, leuprolide]
    says:
      present: ["An outside oncologist gave him a six-month leuprolide depot three weeks ago.", "He is taking relugolix each morning from another practice; it is not yet on our list.", "He gets monthly degarelix injections elsewhere, the latest last week."]
      absent: ["He has had nothing to lower or block testosterone.", "Leuprolide was once suggested, but never given.", "He remains hormone-naive."]
    near_misses: ["His uncle had hot flashes on hormone shots.", "A leaflet on testosterone-lowering drugs is in the new patient folder.", "He asked whether soy affects male hormones."]
  rectal_exam:
    type: choice
    label: Prostate bed on rectal examination
    kind: visit
    document: Urology visit
    topics: [rectal exam, nodule, fossa]
    says:
      nodule: ["A firm pea-sized lump is palpable at the anastomosis.", "The examining finger meets a hard 1 cm ridge of new tissue in the fossa.", "There is a discrete fixed nodule where the gland used to be."]
      empty: ["The fossa is flat and empty to the finger.", "Nothing is palpable where the gland was.", "Rectal examination finds a small hemorrhoid and a smooth, vacant bed."]
    missing: ["He declined a rectal examination.", "The fossa was not palpated today."]
    near_misses: ["He recalls that a lump was felt before his operation.", "We explained why a finger examination is sometimes still done.", "He asked whether scar tissue can be mistaken for tumor."]
  tumor_share:
    type: number
    label: Share of the gland taken up by tumor
    unit: "%"
    range: [6, 45]
    kind: lab
    document: Review of prostatectomy pathology
    topics: [tumor volume, extent]
    from: { kind: ratio, times: 100, inputs: [{ name: tumor, label: Tumor volume, unit: mL, range: [1.5, 28], step: 0.1, power: 1 }, { name: gland, label: Volume of the whole gland, unit: mL, range: [34, 58], step: 1, power: -1 }] }
    says: ["Cancer occupies {value}% of the prostate.", "By mapping, {value}% of the gland is tumor.", "Extent of involvement: {value}% by volume."]
    missing: ["Too few slides were sent to estimate the tumor's volume.", "The extent of tumor is not quantified."]
  urinary_score:
    type: number
    label: Urinary bother total
    range: [3, 21]
    kind: test
    document: Urinary bother questionnaire
    topics: [urinary symptoms, continence]
    from: { kind: score, items: [Leaking, Urgency, Going often by day, Getting up at night, Weak stream, Burning], answers: [No problem, Very small, Small, Moderate, Big problem] }
    says: ["Urinary bother adds to {value} of 24.", "His six bladder answers total {value}.", "Bother score for voiding: {value}."]
    missing: ["He returned the bladder questions unanswered.", "The urinary sheet was not handed out."]
