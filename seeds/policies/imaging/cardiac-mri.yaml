id: IMG-CARDIAC-MRI
title: Cardiac MRI for suspected cardiomyopathy
area: imaging
family: cardiomyopathy
background: >
  MRI measures the heart precisely and shows scar, inflammation and infiltration that ultrasound cannot. It follows an
  echocardiogram, when that study or the member's history leaves a question on which treatment depends.
service: { code: "75561", name: Cardiac MRI without and with contrast, type: radiology, sites: [office, outpatient_hospital], unit: study, max_units: 1 }
site_review: true
sections:
  What MRI adds: >
    Moving images taken over a series of breath-holds give the volumes, mass and wall thickness of both ventricles without
    the blind spots of ultrasound. Gadolinium is then injected. It washes out of healthy muscle and lingers wherever cells
    have been replaced by scar or pushed apart by deposits, and the pattern often names the disease: infarction hugs the
    inner wall, myocarditis the outer, while amyloid is diffuse. The study takes about an hour and involves no radiation.
    Stress perfusion MRI and studies of congenital defects are requested under other codes.
  Support in the literature: >
    The extent of late enhancement predicts arrhythmia and death across nearly every kind of cardiomyopathy, and guidelines
    use it in deciding who should have a defibrillator. Registries report a changed diagnosis or treatment in a large share
    of those scanned. On the other hand, a randomized comparison of routine with selective MRI in nonischemic heart failure
    found that scanning everyone did not yield more specific diagnoses. The plan follows the selective approach.
  Thick walls: >
    A thick left ventricle may be inherited, or may be the muscle's answer to pumping against a narrowed valve or years of
    high pressure. When a tight aortic valve is present the explanation is already in hand. Otherwise MRI finds thickening at
    the apex that echo misses, and separates hypertrophic cardiomyopathy from its imitators. The measurement that matters is
    the greatest in any segment.
  A weak ventricle: >
    Blocked arteries are the commonest cause of a low ejection fraction, and are looked for first by angiography or CT. Minor
    plaque does not account for a weak heart. Many ventricles recover once treatment is under way, so a period on a
    renin-angiotensin drug comes before the scan, unless that class is dangerous for the member. Angioedema is such a danger;
    a dry cough is not, since another drug of the group can be used.
  Clues outside the echocardiogram: >
    Some dangerous conditions leave the ultrasound nearly normal. Arrhythmogenic cardiomyopathy and cardiac sarcoidosis may
    first show themselves through runs of ventricular tachycardia, a persistent leak of troponin, or the early sudden death of
    a close relative. Each of these is nonspecific alone, and together they are more persuasive. Troponin assays differ, so a
    result is judged as a multiple of the laboratory's own upper limit. First-degree relatives are parents, full siblings and
    children.
  Safety screening: >
    Most modern pacemakers, stents, joint replacements and sternal wires can be scanned under set conditions. A steel
    fragment in the eye or an old ferromagnetic clip on a brain artery cannot. Gadolinium is cleared by the kidneys, and
    although current agents have a very good record, the plan asks for a recent estimate of filtration. A previous
    anaphylactic reaction to gadolinium calls for a study without contrast, which has a different code. Reactions to iodine
    dye or shellfish are unrelated.
  What to send: >
    Enclose the echocardiogram, the cardiologist's assessment, laboratory results, any rhythm recordings and the completed
    safety form. Flow mapping and the contrast agent may be billed with the study. Reconstruction on a workstation is part of
    interpreting it.
patient:
  age: [30, 68]
  specialty: Cardiology
  diagnoses: [{ code: R00.2, name: Palpitations }, { code: R06.09, name: Breathlessness on exertion }]
  drugs: [{ name: Metoprolol succinate, dose: 25 mg, frequency: once daily }]
  conditions: [hypothyroidism, asthma, type-2-diabetes, bipolar-disorder]
  story:
    - "{name} has palpitations and less stamina than before, and a disease of the heart muscle is being considered."
    - "{name} is under investigation for skipped beats and windedness."
    - "Fluttering in the chest brought {name} to us, and we are deciding whether to image further."
criteria:
  all:
    - { id: echo_first, fact: echo_done, is: complete, within_days: [180, 365], step: true, text: "A complete transthoracic echocardiogram was done within {within_days} days." }
    - any:
        - all:
            - { id: thick_wall, fact: wall_mm, at_least: [14, 15], text: "The greatest left ventricular wall thickness is {at_least} mm or more." }
            - { id: valve_not_cause, fact: aortic_valve, is: open, text: "The aortic valve is at most mildly narrowed." }
        - all:
            - { id: low_output, fact: lvef, at_most: [40, 45], text: "Ejection fraction of {at_most}% or less." }
            - { id: arteries_clear, fact: coronaries, is: unobstructed, text: "Angiography or CT has excluded obstructive coronary disease." }
            - any:
                - { id: treated_first, fact: losartan_weeks, at_least: [8, 12], step: true, text: "At least {at_least} continuous weeks of losartan at 50 mg a day or more." }
                - { id: treatment_barred, fact: angioedema, is: present, text: "The member has had angioedema from an ACE inhibitor or angiotensin receptor blocker." }
        - at_least: 2
          of:
            - { id: ventricular_runs, fact: vt_days, at_least: 2, text: "Ventricular tachycardia was recorded on {at_least} or more days in the past 180." }
            - { id: troponin_leak, fact: troponin_multiple, at_least: [1.5, 2], within_days: 90, text: "Troponin within {within_days} days is at least {at_least} times the upper limit." }
            - { id: sudden_death, fact: family_death, is: present, text: "A first-degree relative died suddenly of a cardiac or unexplained cause before age 50." }
    - { id: kidneys, fact: egfr, at_least: 30, within_days: [90, 180], text: "Estimated GFR of {at_least} or more within {within_days} days." }
    - { id: no_unsafe_metal, fact: metal, is: absent, exclusion: true, text: "No implant or foreign body that is unsafe in the magnet." }
    - { id: no_gadolinium_reaction, fact: gadolinium, is: absent, exclusion: true, text: "No past anaphylaxis to gadolinium." }
lines:
  - { code: "75565", name: Velocity flow mapping, unit: study, max_units: 1, rule: covered }
  - { code: A9585, name: Gadobutrol, unit: tenth of a milliliter, max_units: [150, 200], rule: covered }
  - { code: "76376", name: Three-dimensional reconstruction, rule: bundled, why: Post-processing is included in cardiac MRI. }
notes:
  history:
    - "The flutters are most noticed [in bed|when sitting quietly]."
    - "{He} has never [fainted|lost consciousness]."
    - "{He} played [recreational soccer|some tennis] when younger, never at an elite level."
    - "No anabolic steroids or [diet pills|stimulants] have been used."
    - "{He} has not lived in [rural Latin America|an area with Chagas disease]."
    - "There is no [numbness of the hands|carpal tunnel trouble]."
    - "{He} recalls no [tick bite|bull's-eye rash]."
    - "Alcohol is limited to [holidays|a glass at weekends]."
    - "Cutting out caffeine made [little|no] difference."
    - "{He} can hold a breath for [fifteen|twenty] seconds."
    - "{He} has had no cancer [treatment|drugs or chest radiation]."
    - "There was no murmur or heart trouble in [childhood|school physicals]."
    - "{His} watch has [flagged|reported] an uneven pulse now and then."
    - "Shoes and rings fit [as usual|as they always have]."
  exam:
    - "An occasional early beat interrupts [a regular pulse|the rhythm]."
    - "No [parasternal heave|right ventricular lift]."
    - "The tongue is of [normal|ordinary] size."
    - "There are no skin [nodules|plaques] or angiokeratomas."
    - "Air entry is [good|equal] on both sides."
    - "Proximal muscle strength is [full|normal]."
    - "No [ascites|abdominal distension]."
    - "Capillary refill is [brisk|under two seconds]."
    - "The thyroid is [not enlarged|smooth]."
    - "Radial and femoral pulses [coincide|are simultaneous]."
  plan:
    - "Hold off on [competitive sport|heavy lifting] until the work-up is complete."
    - "Go to the emergency department for a [faint|racing pulse that will not stop]."
    - "Stay well hydrated in [hot weather|the heat]."
    - "Continue metoprolol [as it is|without change]."
    - "Genetic counseling may [follow|be offered], depending on the diagnosis."
    - "Leave jewelry and [cards|watches] at home for any scan."
    - "The scanner is loud; [earplugs|headphones] are provided."
    - "Check with us before taking [cold remedies|decongestants]."
    - "We drew a diagram of the [chambers|heart] to explain the possibilities."
    - "The case may go to our [imaging|cardiomyopathy] conference."
  messages:
    - "{name} asked whether music can be played during an MRI. The center says that it can."
    - "{name} sent a screenshot from a fitness watch. It was too small to read, and {he} will bring the watch."
    - "The MRI scheduler says that heart studies are done only in the mornings. {name} is aware."
    - "{name} asked if someone may wait in the building during the scan. Told yes."
context:
  Echocardiography report: ["The pericardium looks normal.", "The inferior vena cava collapses with inspiration.", "No mass is seen in the views obtained."]
  Cardiac laboratory panel: ["Drawn at rest in the outpatient laboratory.", "Plasma was separated within the hour.", "No hemolysis or lipemia."]
  MRI safety form: ["Hearing aids, patches and piercings must be removed.", "The form is checked again by the technologist on the day.", "Lockers are provided."]
  Coronary assessment summary: ["Compiled by the clinic nurse for the imaging request.", "Source reports are held in the cardiology archive.", "No stent or bypass graft has been placed."]
facts:
  echo_done:
    type: choice
    label: Extent of the echocardiogram
    kind: imaging
    document: Echocardiography report
    topics: [echocardiogram, complete study]
    says:
      complete: ["All standard windows were recorded, with color and spectral Doppler.", "This was a full transthoracic protocol in the accredited laboratory.", "Comprehensive two-dimensional, M-mode and Doppler examination from the chest wall."]
      limited: ["This was a focused look with a hand-held probe, not a full study.", "Only a limited protocol was performed; the comprehensive examination has not been done.", "A few targeted views were taken at the bedside, short of a standard study."]
    missing: ["The header that states the type of study is cut off.", "Whether this was a full or a focused protocol is not stated."]
    near_misses: ["The laboratory offers both focused and comprehensive studies.", "A student sonographer was present.", "{His} sister had a full echo here last year."]
  wall_mm:
    type: number
    label: Greatest left ventricular wall thickness
    unit: mm
    range: [9, 21]
    kind: imaging
    document: Echocardiography report
    topics: [wall thickness, septum, hypertrophy]
    says: ["The thickest segment, the basal septum, is {value} mm in diastole.", "No part of the LV wall exceeds the {value} mm measured at the mid septum.", "Maximal end-diastolic wall dimension: {value} mm."]
    missing: ["Oblique cuts made wall measurements unreliable, and none is given.", "Wall thickness was not measured."]
  aortic_valve:
    type: choice
    label: Narrowing of the aortic valve
    kind: imaging
    document: Echocardiography report
    topics: [aortic valve, stenosis]
    says:
      open: ["The aortic cusps are thin and separate widely.", "There is aortic sclerosis, with no restriction of opening.", "The aortic valve is a little stiff, with an area of 1.8 square cm, in the mild range."]
      narrowed: ["The aortic valve is bicuspid and heavily calcified, with an area of 0.8 square cm.", "The aortic cusps barely move, and the stenosis is severe.", "Planimetry of the aortic orifice gives 1.1 square cm, a moderate stenosis."]
    missing: ["The aortic valve was not visualized.", "Shadowing prevents any comment on the aortic cusps."]
    near_misses: ["The order mentions a father with an aortic valve replacement.", "The pulmonic valve opens normally.", "There is a trace of tricuspid regurgitation."]
  lvef:
    type: number
    label: Ejection fraction
    unit: "%"
    range: [28, 64]
    kind: imaging
    document: Echocardiography report
    topics: [ejection fraction, function]
    from: { kind: ratio, times: 100, inputs: [{ name: ejected, label: Volume ejected per beat, unit: mL, range: [32, 110], step: 1, power: 1 }, { name: filled, label: Left ventricular volume at end diastole, unit: mL, range: [120, 165], step: 1, power: -1 }] }
    says: ["Systolic function is quantified at an EF of {value}%.", "By Simpson's rule the EF is {value}%.", "Calculated LVEF {value}%."]
    missing: ["Frequent ectopy prevented a measure of ejection fraction.", "The apex was foreshortened, and function is not reported."]
  coronaries:
    type: choice
    label: Coronary anatomy
    kind: test
    document: Coronary assessment summary
    topics: [coronary, angiogram, catheterization]
    says:
      unobstructed: ["At catheterization the worst lesion was a 20% irregularity of the right coronary.", "CT angiography showed all three vessels widely patent.", "Dye injection found smooth arteries with brisk flow and no narrowing."]
      obstructed: ["Catheterization showed a 90% stenosis of the proximal LAD.", "On CT angiography the circumflex is occluded and the right coronary severely narrowed.", "The angiogram found flow-limiting disease in two major vessels."]
    missing: ["An outside angiogram was done, but its findings have not been sent.", "The coronary CT was blurred by motion and could not be read."]
    near_misses: ["{His} older brother's arteries were clean at catheterization.", "The difference between CT and catheter angiography has been explained.", "{He} believes that {his} diet has kept the arteries healthy."]
  losartan_weeks:
    type: number
    label: Continuous weeks of losartan at 50 mg or more
    unit: weeks
    range: [4, 20]
    step: 4
    kind: visit
    document: Cardiomyopathy clinic note
    topics: [losartan, medical therapy]
    absent_when: { angioedema: present }
    from: { kind: fills, measure: weeks, drug: Losartan, dose: 50 mg daily, low_dose: 25 mg daily, days_supply: 28, gap_days: 14 }
    says: ["{He} has had {value} straight weeks of losartan 50 mg.", "Losartan at the 50 mg dose was sustained for {value} weeks.", "Time on full-dose losartan without interruption: {value} weeks."]
    missing: ["{He} paid cash for losartan somewhere, and the dates and strength are not known.", "We cannot reconstruct how long {he} took losartan."]
  angioedema:
    type: choice
    label: Angioedema from a renin-angiotensin drug
    kind: visit
    document: Cardiomyopathy clinic note
    topics: [angioedema, ace inhibitor, swelling]
    says:
      present: ["On lisinopril {his} tongue swelled until {he} could not close {his} mouth.", "Valsartan caused swelling of the lips and throat that needed a night in intensive care.", "Enalapril was stopped for good after {his} face and larynx puffed up."]
      absent: ["Lisinopril once gave {him} a tickling cough, but no drug has caused any swelling.", "{His} lips, tongue and throat have never swelled on a medicine.", "The only puffiness {he} has had from a pill was at the ankles, with amlodipine."]
    missing: ["A blood pressure pill once disagreed with {him}, in a way that {he} cannot recall.", "Past reactions to heart drugs were not reviewed."]
    near_misses: ["{His} aunt's lips swelled on ramipril.", "Facial swelling is on the list of things to report with any new tablet.", "{He} asked what angioedema means, having seen it on a leaflet."]
  vt_days:
    type: number
    label: Days with recorded ventricular tachycardia in the past 180
    range: [0, 4]
    kind: visit
    document: Cardiomyopathy clinic note
    topics: [nsvt, monitor, runs]
    from:
      kind: episodes
      over_days: 180
      rule: A day counts if a tracing shows three or more ventricular beats in a row at over 100 a minute. Couplets, atrial runs and symptoms without a tracing do not count.
      counts: ["A monitor strip from {date} shows seven consecutive ventricular beats at 160.", "On {date} the event recorder caught a five-beat run of VT at 145.", "Nonsustained VT, eleven beats at 170, was captured on {date}.", "A tracing of {date} has four PVCs in succession at a rate of 150."]
      other: ["The strip of {date} shows a ventricular couplet and nothing longer.", "On {date} the recorder caught twelve beats of atrial tachycardia.", "{He} felt a long flutter on {date}, when no monitor was on.", "An apparent run on {date} proved to be artifact from brushing {his} teeth."]
    says: ["Days with documented VT in the last 180: {value}.", "Monitoring over 180 days puts the number of days with ventricular runs at {value}.", "The count of separate days showing NSVT in that half year is {value}."]
    missing: ["The monitoring company has not released any strips.", "Rhythm recordings were made elsewhere, and we have not seen them."]
  troponin_multiple:
    type: number
    label: Troponin as a multiple of the upper limit
    range: [0.3, 4]
    step: 0.1
    kind: lab
    document: Cardiac laboratory panel
    topics: [troponin]
    from: { kind: ratio, times: 1, inputs: [{ name: troponin, label: High-sensitivity troponin, unit: ng/L, range: [4, 140], step: 1, power: 1 }, { name: limit, label: Upper reference limit of this assay, unit: ng/L, range: [14, 34], step: 2, power: -1 }] }
    says: ["Troponin stands at {value} times the assay's limit.", "The troponin is {value}-fold the 99th percentile.", "Ratio of troponin to its cutoff: {value}."]
    missing: ["Troponin was not reported because of suspected antibody interference.", "The troponin reagent was out of stock."]
  family_death:
    type: choice
    label: Early sudden death of a first-degree relative
    kind: visit
    document: Family history interview
    topics: [family history, sudden death]
    says:
      present: ["{His} father dropped dead while jogging at 44.", "A full sister was found dead in bed at 27, and the autopsy gave no cause.", "{His} mother died of a cardiac arrest, without warning, a week before turning 49."]
      absent: ["An uncle died suddenly at 41; {his} parents, siblings and any children are all living.", "{His} father had a fatal arrest at 67, the only death in the immediate family.", "The one early death among close kin was a brother, killed at 24 as a passenger in a crash."]
    missing: ["{He} has no knowledge of how or when {his} birth relatives died.", "A close relative died young, but {he} does not know how, or exactly who it was."]
    near_misses: ["A school friend collapsed and died on a basketball court.", "{His} godfather, no blood relation, died in his sleep at 45.", "We explained why deaths in the family matter to a cardiologist."]
  egfr:
    type: number
    label: Estimated glomerular filtration rate
    unit: mL/min/1.73 m2
    range: [22, 98]
    kind: lab
    document: Cardiac laboratory panel
    topics: [egfr, kidney function, creatinine]
    says: ["eGFR {value} mL/min/1.73 m2.", "Filtration by the CKD-EPI equation is {value}.", "Estimated kidney clearance (eGFR): {value}."]
    missing: ["Creatinine was omitted, so there is no eGFR.", "The chemistry tube broke in the centrifuge."]
  metal:
    type: choice
    label: Metal that is unsafe in the magnet
    kind: form
    document: MRI safety form
    topics: [metal, implant, safety]
    says:
      present: ["Orbit films show a steel sliver still lodged in the left eye.", "A brain aneurysm clip was identified from the operative note as a ferromagnetic model.", "A steel pellet lies against the carotid artery; the radiologist will not clear it."]
      absent: ["A titanium plate in the ankle, cleared by the technologist; nothing else.", "Once worked as a grinder; orbit films show no fragment, and there are no implants.", "Dental fillings only."]
    near_misses: ["A companion with a pacemaker must stay outside the magnet room.", "Keys and coins are to be left in the locker.", "A parent has shrapnel from military service."]
  gadolinium:
    type: choice
    label: Anaphylaxis to gadolinium
    kind: form
    document: MRI safety form
    topics: [contrast reaction, gadolinium, allergy]
    says:
      present: ["After dye for a brain MRI: throat closed, pressure fell, epinephrine given.", "Collapsed with wheeze and hives minutes after gadoterate, and was resuscitated.", "MRI contrast once caused shock that needed intensive care."]
      absent: ["Hives after iodine dye for a CT; MRI dye was tolerated.", "Brief nausea with gadobutrol, and no other reaction.", "Has never been given MRI contrast."]
    near_misses: ["A sibling reacted badly to MRI dye.", "Emergency drugs are kept in the scanner suite.", "The contrast medication guide was supplied."]
