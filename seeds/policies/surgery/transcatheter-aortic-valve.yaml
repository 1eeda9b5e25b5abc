id: SUR-TAVR
title: Transcatheter aortic valve replacement
area: surgery
family: valve
background: >
  A valve delivered from the groin relieves aortic stenosis without opening the chest. The stenosis must be severe, the
  anatomy must suit the device, and the member must be well enough otherwise to gain from it.
service: { code: "33361", name: Transfemoral aortic valve replacement, type: surgical, sites: [outpatient_hospital] }
sections:
  Disease and treatment: >
    Calcium stiffens the aortic leaflets over decades until the heart can no longer push enough blood past them. No
    drug slows this. Once symptoms begin, about half of untreated people die within two years. In the transcatheter
    procedure a tissue valve on a metal frame is passed up from the femoral artery and opened inside the old one. Trials
    across the range of surgical risk found survival at least as good as with open replacement, with faster recovery,
    more pacemakers and more leaks around the valve.
  Grading the stenosis: >
    A fast jet or a high mean gradient establishes severity directly. A heart that ejects little blood with each beat
    may not generate either, even through a very tight valve. In that case the opening, scaled to body size, has to be
    small, and a heavy calcium load on CT has to confirm that the valve is truly diseased. Echocardiography reports often
    print the area and the body surface separately. Moderate stenosis is followed and not treated.
  Timing: >
    Breathlessness, angina and fainting on effort are the classic signals. Older people may slow down without noticing,
    and so the policy also accepts evidence that the heart is under strain: admissions for congestion, a weakening
    ventricle or a much raised natriuretic peptide. Any one is enough. A member with none of them can usually be watched
    with regular scans.
  Catheter or open surgery: >
    Surgical valves have the longer record of durability, which matters most for those with decades to live. The
    catheter route is favored by age, by a high predicted operative mortality, by frailty, and by an aorta too
    calcified to clamp. A cardiac surgeon and an interventional cardiologist should each see the member and agree.
    The planning CT must show a ring that an available valve will fit, coronary openings high enough to stay clear of
    the displaced leaflets, and leg arteries that will admit the sheath.
  When it will not help: >
    A new valve does not lengthen a life that is being ended by something else. Infection on a valve would seed the
    prosthesis, and a clot in the ventricle could be dislodged by the wire. Bad teeth are a source of later
    endocarditis and are dealt with first. The procedure uses contrast and may cause bleeding, so kidney function and
    hemoglobin are checked. A recent stroke raises the risk of another during the implant.
  The submission: >
    Programs generally assemble a valve conference summary. Please send the source reports as well: echocardiogram,
    planning CT, laboratory values, walk test and discharge summaries. Temporary pacing and balloon dilation during the
    implant are included in its code. An echocardiogram at about a month may be requested in advance. Filters meant to
    catch debris on its way to the brain did not reduce stroke in large trials.
criteria:
  all:
    - any:
        - { id: high_gradient, fact: gradient, at_least: 40, within_days: [180, 365], text: "A mean aortic gradient of at least {at_least} mmHg within {within_days} days." }
        - all:
            - { id: small_opening, fact: indexed_area, at_most: 0.6, text: "An indexed valve area of {at_most} cm2/m2 or less." }
            - { id: heavy_calcium, fact: calcium, at_least: [1600, 2000], text: "A valve calcium score of at least {at_least}." }
    - any:
        - { id: symptomatic, fact: symptoms, is: present, text: "Breathlessness, angina or fainting on exertion." }
        - { id: admitted, fact: admissions, at_least: 1, text: "At least {at_least} admission for heart failure in the past year." }
        - { id: ventricle_weak, fact: ejection, at_most: [49, 54], text: "An ejection fraction of {at_most}% or less." }
        - { id: peptide_high, fact: bnp, at_least: [300, 400], text: "A BNP of at least {at_least} pg/mL." }
    - any:
        - { id: older, fact: age, at_least: [75, 80], text: "The member is aged {at_least} or over." }
        - { id: surgical_risk, fact: sts, at_least: [4, 8], text: "A predicted surgical mortality of at least {at_least}%." }
        - { id: frail, fact: walk_speed, at_most: [0.7, 0.8], text: "A walking speed of {at_most} m/s or less." }
        - { id: aorta_unclampable, fact: aorta, is: porcelain, text: "A porcelain aorta." }
    - all:
        - { id: ring_fits, fact: annulus, at_least: 18, at_most: 30, text: "An annulus from {at_least} to {at_most} mm in diameter." }
        - { id: coronaries_clear, fact: coronary_height, at_least: [10, 12], text: "Both coronary openings are at least {at_least} mm above the annulus." }
        - { id: access_wide, fact: access, at_least: [5, 5.5], text: "An iliofemoral route at least {at_least} mm wide." }
    - all:
        - { id: team_agrees, fact: team, is: agreed, within_days: 180, text: "A cardiac surgeon and an interventional cardiologist both recommend the procedure, within {within_days} days." }
        - { id: teeth_cleared, fact: dental, is: cleared, text: "A dentist has found no work needed beforehand, or has completed it." }
        - { id: filtration, fact: egfr, at_least: [20, 30], within_days: 90, text: "An eGFR of at least {at_least} within {within_days} days." }
        - { id: not_anemic, fact: hemoglobin, at_least: [9, 10], text: "Hemoglobin of at least {at_least} g/dL." }
        - { id: cognition_kept, fact: recall, at_least: [5, 6], text: "A brief cognitive screen of {at_least} or more." }
        - { id: brain_recovered, fact: strokes, at_most: 0, text: "The number of strokes in the past 180 days is {at_most}." }
    - { id: no_endocarditis, fact: endocarditis, is: absent, exclusion: true, text: "No active endocarditis." }
    - { id: no_ventricular_clot, fact: thrombus, is: absent, exclusion: true, text: "No thrombus in the left ventricle." }
    - { id: no_terminal_illness, fact: terminal, is: absent, exclusion: true, text: "No other illness expected to end life within a year." }
    - { id: no_mechanical_valve, fact: mechanical, is: absent, exclusion: true, text: "No mechanical mitral prosthesis." }
lines:
  - { code: "93306", name: Echocardiogram after the implant, unit: study, max_units: 1, rule: covered }
  - { code: "33210", name: Temporary pacing wire, rule: bundled, why: Rapid pacing is a step of the implant. }
  - { code: "33370", name: Cerebral embolic protection, rule: excluded, why: It has not been shown to prevent stroke. }
patient:
  age: [68, 86]
  specialty: Interventional Cardiology
  conditions: [hypertension, hypothyroidism, type-2-diabetes, rheumatoid-arthritis]
  diagnoses: [{ code: I35.0, name: Nonrheumatic aortic stenosis }]
  story:
    - "{name} has a narrowed aortic valve that has been watched for years, and is sent to the valve program."
    - A murmur led to the discovery of aortic stenosis, and {name} asks about the valve that goes in through the leg.
    - "{name} is being worked up for a catheter-delivered aortic valve."
notes:
  history:
    - The murmur was first heard at an insurance physical.
    - "{He} did not have rheumatic fever."
    - "{He} would much prefer not to have the breastbone split."
    - "{He} has no palpitations."
    - Contrast dye has caused no reaction in the past.
    - "{He} has no objection to cow or pig tissue."
    - No relative needed a valve at a young age.
    - "{He} keeps a notebook of questions for these visits."
    - The stools have not been black.
    - "{He} has never had a pacemaker."
    - "{He} would accept a transfusion if one were needed."
    - A [neighbor|friend from church] had the same procedure.
    - "{He} gets a flu shot every autumn."
    - Neither groin has been operated on.
  exam:
    - A harsh systolic murmur is loudest at the upper right sternal edge.
    - The murmur carries into the neck.
    - The pulse is regular.
    - No diastolic murmur is heard.
    - Pressures in the two arms match.
    - The groin skin is intact.
    - The abdomen is soft.
    - Both radial pulses are easily found.
    - The chest wall has no deformity.
    - "{He} is neatly dressed and pleasant."
  plan:
    - Showed {him} a demonstration valve on its frame.
    - Stroke, bleeding and the possible need for a pacemaker were explained.
    - Most people have sedation and not a full anesthetic.
    - Antibiotics before dental work would be needed for life.
    - Cardiac rehabilitation is encouraged afterward.
    - Tissue valves wear out, and a second can often go inside the first.
    - "{He} should avoid becoming dehydrated."
    - We talked about wishes in the event of an emergency in the laboratory.
    - Nothing heavy should be lifted for a week after the puncture.
    - The valve coordinator will be {his} point of contact.
  messages:
    - "{name} asked whether the old valve is taken out. It stays, pushed aside by the new one."
    - Caller asked if the valve will click. A tissue valve is silent.
    - "{name} wanted several tests grouped on one day. The coordinator will try."
    - A decision booklet was mailed. {name} confirmed that it came.
context:
  Transthoracic echocardiogram:
    - The aortic valve has three thickened leaflets.
    - Doppler was sampled from several windows.
    - There is no pericardial effusion.
  Valve planning CT:
    - The scan was gated and ran from the jaw to the thighs.
    - Measurements were made in systole.
    - No aneurysm is present.
  Valve clinic screening tests:
    - Administered by the valve coordinator.
    - Glasses and hearing aids were used if owned.
    - The corridor was clear and level.
facts:
  gradient:
    type: number
    label: Mean aortic gradient
    unit: mmHg
    range: [26, 58]
    kind: imaging
    document: Transthoracic echocardiogram
    topics: [mean gradient, severity]
    says:
      - Pressure across the aortic valve averages {value} mmHg over ejection.
      - AV mean PG {value} mmHg.
      - The traced aortic envelope gives a mean of {value} mmHg.
    missing:
      - The aortic envelope was not traced for a mean gradient.
      - The mean gradient field is empty.
  indexed_area:
    type: number
    label: Indexed aortic valve area
    unit: cm2/m2
    range: [0.4, 0.72]
    step: 0.01
    kind: imaging
    document: Transthoracic echocardiogram
    topics: [valve area, indexed area]
    from:
      kind: ratio
      inputs:
        - { name: area, label: Aortic valve area, unit: cm2, range: [0.6, 1.45], step: 0.01, power: 1 }
        - { name: surface, label: Body surface area, unit: m2, range: [1.75, 1.95], step: 0.01, power: -1 }
    says:
      - Scaled to body size the orifice is {value} cm2/m2.
      - AVAi {value} cm2/m2.
      - The valve area index is {value}.
    missing:
      - The outflow tract could not be measured, so there is no valve area.
      - No orifice area was calculated.
  ejection:
    type: number
    label: Ejection fraction
    unit: "%"
    range: [35, 68]
    kind: imaging
    document: Transthoracic echocardiogram
    topics: [ejection fraction, lvef]
    says:
      - Biplane LVEF is {value}%.
      - The left ventricle ejects {value}% of its volume.
      - EF by the method of discs, {value}%.
    missing:
      - Endocardial borders were too faint for an ejection fraction.
      - Systolic function was not quantified.
  thrombus:
    type: choice
    label: Thrombus in the left ventricle
    kind: imaging
    document: Valve planning CT
    topics: [thrombus, clot]
    says:
      absent:
        - Contrast fills the left ventricle to its tip.
        - A false tendon crosses the apex; there is no clot.
        - The ventricular cavity has no filling defect.
      present:
        - A 15 mm nonenhancing clot sits in the left ventricular apex.
        - Mural thrombus lines the tip of the left ventricle.
        - A pedunculated apical filling defect in the LV is a thrombus.
    near_misses:
      - "{His} sister had a clot in the heart."
      - Heparin is given during the implant to prevent clots.
      - "{He} asked if clots can form on a new valve."
  calcium:
    type: number
    label: Aortic valve calcium score
    unit: Agatston units
    range: [900, 3600]
    step: 50
    kind: imaging
    document: Valve planning CT
    topics: [calcium score, agatston]
    says:
      - The leaflets carry {value} Agatston units.
      - Valvular calcium scores {value}.
      - Unenhanced images give an aortic valve score of {value} AU.
    missing:
      - No unenhanced series was run, so valve calcium is unscored.
      - Leaflet calcium was not quantified.
  annulus:
    type: number
    label: Annulus diameter
    unit: mm
    range: [17, 32]
    kind: imaging
    document: Valve planning CT
    topics: [annulus, sizing]
    says:
      - The basal ring has an area-derived diameter of {value} mm.
      - Annular diameter averages {value} mm.
      - At the leaflet hinges the root is {value} mm across.
    missing:
      - A gating error doubles the annular contour, and it is not sized.
      - Ring dimensions are left for a repeat scan.
  coronary_height:
    type: number
    label: Height of the lower coronary opening
    unit: mm
    range: [7, 17]
    kind: imaging
    document: Valve planning CT
    topics: [coronary height, ostium]
    says:
      - The left main, the lower of the two ostia, arises {value} mm above the ring.
      - The lesser coronary height is {value} mm.
      - From the annular plane to the nearer coronary takeoff is {value} mm.
    missing:
      - Ostial heights are not reported.
      - Motion hides the left main origin.
  access:
    type: number
    label: Narrowest point of the better iliofemoral route
    unit: mm
    range: [4, 8.5]
    step: 0.5
    kind: imaging
    document: Valve planning CT
    topics: [femoral access, iliac]
    says:
      - On the better side the iliofemoral lumen narrows to {value} mm at its least.
      - The more favorable leg offers a minimum channel of {value} mm.
      - Best available access has a tightest diameter of {value} mm.
    missing:
      - The bolus had faded by the pelvis, and the access vessels are not sized.
      - Hip hardware obscures the femoral arteries.
  aorta:
    type: choice
    label: Calcification of the ascending aorta
    kind: imaging
    document: Valve planning CT
    topics: [porcelain aorta, ascending aorta]
    says:
      porcelain:
        - An unbroken shell of calcium encircles the whole ascending aorta.
        - The ascending wall is calcified like an eggshell, leaving nowhere for a clamp.
        - Dense circumferential calcium runs from the sinotubular junction to the arch.
      clampable:
        - The ascending aorta has only a few flecks of calcium.
        - Plaque is heavy in the abdominal aorta but spares the ascending segment.
        - The wall from root to arch is soft and uncalcified.
    missing:
      - The ascending wall is not commented on.
      - Streak from venous contrast hides the ascending aortic wall.
    near_misses:
      - "{His} mother collected porcelain, so the term on our leaflet amused {him}."
      - "{He} asked whether calcium tablets harden the aorta."
      - "{His} father had hardening of the arteries."
  symptoms:
    type: choice
    label: Symptoms on exertion
    kind: visit
    document: Structural heart consultation
    topics: [dyspnea, angina, syncope]
    says:
      present:
        - "{He} now stops for air halfway up a flight that {he} managed last year."
        - Carrying the trash out brings a tightness in the chest that fades with rest.
        - "{He} passed out while hurrying up a ramp."
      absent:
        - At present no activity leaves {him} winded, tight in the chest or faint.
        - "{He} does all that {he} wishes without dyspnea, angina or syncope."
        - Close questioning turns up no cardiac complaint on effort.
    missing:
      - Effort tolerance was not gone into.
      - "{He} could not say how exertion affects {him}."
    near_misses:
      - Listed the three warning symptoms of a tight valve.
      - "{His} brother gets angina."
      - Spicy food gives {him} heartburn.
  admissions:
    type: number
    label: Admissions for heart failure in the past year
    unit: admissions
    range: [0, 2]
    kind: visit
    document: General cardiology summary
    topics: [admission, heart failure]
    from:
      kind: episodes
      over_days: 365
      rule: An admission counts if the member stayed in hospital for fluid overload due to the heart.
      counts:
        - "{He} was admitted on {date} with cardiogenic pulmonary edema."
        - A three-night stay for decompensated heart failure began on {date}.
        - On {date} {he} was hospitalized for intravenous diuresis of cardiac congestion.
        - Acute CHF put {him} on the ward on {date}.
      other:
        - "{He} was admitted on {date} for a kidney stone."
        - Puffy ankles after a bus trip on {date} went down by themselves.
        - "{He} spent {date} in the hospital's outpatient wing having scans."
        - On {date} {he} stayed overnight for gastroenteritis.
    says:
      - Heart failure stays in twelve months, {value}.
      - The year's admissions for congestion number {value}.
      - "{His} count of CHF hospitalizations this past year is {value}."
    missing:
      - Outside hospital stays could not be confirmed or excluded.
      - We have no admission history.
  strokes:
    type: number
    label: Strokes in the past 180 days
    unit: strokes
    range: [0, 1]
    kind: visit
    document: General cardiology summary
    topics: [stroke, infarct]
    from:
      kind: episodes
      over_days: 180
      rule: A stroke counts if brain imaging confirmed a new infarct or hemorrhage.
      counts:
        - MRI on {date} showed a fresh lacunar infarct after an hour of slurred speech.
        - On {date} a clumsy hand proved on imaging to be an acute cortical infarct.
        - A small new cerebellar stroke was confirmed by scan on {date}.
        - Diffusion imaging on {date} revealed an acute thalamic infarction.
      other:
        - Vertigo on {date} was positional, and brain MRI showed nothing new.
        - On {date} {he} saw zigzag lights, diagnosed as migraine aura.
        - A numb hand on waking on {date} cleared with shaking.
        - A head CT after a bump on {date} showed nothing acute.
    says:
      - Imaging-proven strokes in six months, {value}.
      - The half-year stroke count is {value}.
      - New cerebral infarcts over 180 days number {value}.
    missing:
      - The neurological history was not obtained.
      - A brain scan was done elsewhere at some point, with an unknown result.
  bnp:
    type: number
    label: BNP
    unit: pg/mL
    range: [60, 700]
    step: 10
    kind: lab
    document: Valve program blood work
    topics: [bnp, natriuretic]
    says:
      - B-type natriuretic peptide is {value} pg/mL.
      - Plasma BNP, {value} pg/mL.
      - The natriuretic peptide (BNP) reads {value}.
    missing:
      - BNP was collected in the wrong tube.
      - The peptide was not requested.
  egfr:
    type: number
    label: eGFR
    unit: mL/min/1.73 m2
    range: [16, 80]
    kind: lab
    document: Valve program blood work
    topics: [egfr, kidney]
    says:
      - Filtration is estimated at {value} mL/min/1.73 m2.
      - Pre-contrast eGFR {value}.
      - CKD-EPI gives {value} mL/min/1.73 m2.
    missing:
      - The chemistry tube broke in the centrifuge.
      - Creatinine is pending, so there is no eGFR.
  hemoglobin:
    type: number
    label: Hemoglobin
    unit: g/dL
    range: [8, 14.5]
    step: 0.1
    kind: lab
    document: Valve program blood work
    topics: [hemoglobin, anemia]
    says:
      - Hgb stands at {value} g/dL.
      - The blood count shows hemoglobin of {value} g/dL.
      - Hb before the valve, {value} g/dL.
    missing:
      - The count specimen clotted.
      - No hemoglobin was included.
  walk_speed:
    type: number
    label: Walking speed
    unit: m/s
    range: [0.5, 1.2]
    step: 0.05
    kind: test
    document: Valve clinic screening tests
    topics: [gait speed, frailty]
    from:
      kind: ratio
      inputs:
        - { name: seconds, label: Time taken on the walk, unit: seconds, range: [3.5, 13], step: 0.1, power: -1 }
        - { name: course, label: Length of the walk, unit: m, range: [5, 6], step: 1, power: 1 }
    says:
      - "{His} usual pace is {value} m/s."
      - Gait speed, {value} meters a second.
      - "{He} covered the course at {value} m/s."
    missing:
      - The timed walk was left out.
      - The stopwatch was not started.
  recall:
    type: number
    label: Brief cognitive screen
    unit: points
    range: [3, 9]
    kind: form
    document: Brief cognitive screen
    topics: [cognition, memory]
    from: { kind: score, items: [{ label: Words recalled, range: [0, 3] }, { label: Clock drawing, range: [0, 2] }, { label: Orientation, range: [1, 4] }] }
    says:
      - The memory and clock screen totals {value} of 9.
      - "{He} earned {value} on the short cognitive test."
      - Cognitive screen result, {value}.
    missing:
      - "{He} was too tired for the memory screen."
      - Cognitive screening was not offered.
  sts:
    type: number
    label: Predicted surgical mortality
    unit: "%"
    range: [1.5, 11]
    step: 0.1
    kind: visit
    document: Valve conference summary
    topics: [sts, surgical risk]
    says:
      - STS-PROM for open replacement is {value}%.
      - The surgeons' calculator puts operative death at {value}%.
      - Thirty-day mortality with sternotomy is predicted to be {value}%.
    missing:
      - The risk calculator has not been run.
      - No operative risk figure was presented.
  team:
    type: choice
    label: Opinion of the heart team
    kind: visit
    document: Valve conference summary
    topics: [heart team, surgeon]
    says:
      agreed:
        - The cardiothoracic surgeon and the interventionist have each seen {him}, and both favor TAVR.
        - Surgery and interventional cardiology are of one mind for a transfemoral valve.
        - Both implanters, surgical and interventional, signed for the catheter approach.
      divided:
        - The interventionist favors TAVR, but the cardiothoracic surgeon advises against it.
        - Cardiac surgery dissents from the plan for a transfemoral valve.
        - The surgeon declined to endorse the catheter approach.
    missing:
      - The surgeon's opinion has not been received.
      - The recommendation line of the minutes is blank.
    near_misses:
      - Two kinds of specialist weigh in on every valve, {he} was told.
      - "{His} family doctor thinks TAVR a fine idea."
      - The conference meets on Thursdays.
  dental:
    type: choice
    label: Dental clearance
    kind: visit
    document: Valve conference summary
    topics: [dental, teeth]
    says:
      cleared:
        - "{His} dentist writes that the mouth needs nothing before a valve."
        - The two extractions that the dentist required are done and healed, with nothing else outstanding.
        - The dental letter reports sound teeth and gums.
      outstanding:
        - "{His} dentist wants three decayed roots out first, and they are still in."
        - Extractions required ahead of the valve are booked but not done.
        - The dentist will not sign until a gum abscess has been treated.
    missing:
      - No word has come from a dentist.
      - Dental status is unknown.
    near_misses:
      - "{He} bought an electric toothbrush."
      - Mouth germs can settle on valves, the booklet explains.
      - "{His} niece is a hygienist."
  endocarditis:
    type: choice
    label: Active endocarditis
    kind: visit
    document: Structural heart consultation
    topics: [endocarditis, blood cultures]
    says:
      absent:
        - "{He} is free of fever, and has no stigmata of valve infection."
        - Blood cultures drawn as a precaution stayed sterile.
        - Nothing suggests an infected valve.
      present:
        - Three blood cultures grew viridans streptococci, and an outside TEE shows a vegetation.
        - "{He} is partway through ampicillin and ceftriaxone for an enterococcal infection of the mitral valve."
        - Persistent bacteremia and a mobile leaflet mass meet the Duke definition.
    near_misses:
      - A cousin once had endocarditis.
      - Any prosthesis can become infected in later years.
      - "{He} asked what a vegetation is."
  terminal:
    type: choice
    label: Other illness expected to end life within a year
    kind: visit
    document: Structural heart consultation
    topics: [life expectancy, prognosis]
    says:
      absent:
        - Apart from the valve, nothing threatens {his} next several years.
        - A colon cancer removed fifteen years ago never returned, and the outlook is otherwise good.
        - I expect years of life if the stenosis is relieved.
      present:
        - Oncology gives {him} about six months with metastatic pancreatic cancer.
        - Widespread small cell carcinoma has outrun treatment, and survival is put at a few months.
        - "{His} refractory leukemia is expected to be fatal within the half year."
    near_misses:
      - "{He} has an advance directive on file."
      - "{His} brother is in hospice."
      - "{He} volunteers for a cancer charity."
  mechanical:
    type: choice
    label: Mechanical mitral prosthesis
    kind: visit
    document: Structural heart consultation
    topics: [mitral prosthesis, mechanical valve]
    says:
      absent:
        - All four valves are {his} own.
        - "{He} has had no previous heart operation."
        - The mitral valve is native.
      present:
        - A bileaflet carbon prosthesis has been in the mitral position for twenty years.
        - The crisp click at the apex is from {his} St. Jude mechanical mitral valve.
        - "{His} mitral valve was replaced with a tilting disc long ago."
    near_misses:
      - "{His} uncle ticked audibly from a metal valve."
      - "{He} asked why catheter valves are not made of metal leaflets."
      - "{He} used to repair mechanical clocks."
