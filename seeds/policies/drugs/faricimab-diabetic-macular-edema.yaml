id: RX-FARICIMAB-DME
title: Faricimab for diabetic macular edema
area: drugs
family: retina
background: >
  Injections help when swelling reaches the center of the macula and is costing sight. Bevacizumab serves most eyes with
  mild loss, so the dearer drug is for eyes that have had it, cannot have it, or see too poorly to wait.
service: { code: J2777, name: Faricimab intravitreal injection, type: medical, sites: [office], unit: billing unit, max_units: [360, 420] }
sides: [left, right]
sections:
  Scope: >
    This policy applies to faricimab injected into one eye for macular edema caused by diabetes. Each eye is judged on
    its own findings. Diabetic eye disease is usually bilateral and seldom symmetrical, and retina notes describe both
    eyes side by side, so a reviewer has to take care that each measurement belongs to the eye on the request. Wet
    macular degeneration and vein occlusion are treated with the same drug under other rules.
  How the drug works: >
    Years of high glucose weaken the small vessels of the retina until they leak. Fluid gathers in the macula, and
    reading and face recognition blur. Vascular endothelial growth factor is the chief signal for that leak, and
    angiopoietin-2 loosens the vessel wall further. Faricimab is a single antibody with one arm for each. In two large
    trials it gave the same gain in vision as aflibercept, about two lines on the chart, and many eyes could go three or
    four months between doses after a monthly start. It has not been shown to give better final vision than the older
    drugs.
  Which eyes benefit: >
    Optical coherence tomography shows in cross-section whether the thickening takes in the fovea or stays to one side
    of it. Edema away from the center is watched or lasered. Even central edema can safely be watched while sight
    remains good: in a publicly funded trial, eyes that were observed and treated only if they slipped saw as well after
    two years as eyes injected at once. The plan therefore looks for a measured loss of acuity, or for a real effect on
    daily tasks. Acuity is expressed as a letter score, on which a higher number is better and 85 corresponds to 20/20.
    Where a sheet of scar or a taut vitreous is pulling the macula up, the cause is mechanical and the remedy is
    surgical.
  Why bevacizumab comes first: >
    A head-to-head study found no difference among the older agents in eyes with mild loss, and an advantage over
    bevacizumab in eyes that started with poor vision. A later study showed that beginning with bevacizumab and
    switching when needed ends in the same place as beginning with a costlier drug. One or two injections are too few to
    judge, since the macula often goes on drying over several months. Appointments that were booked and not carried out,
    laser sessions and steroid injections are not doses of bevacizumab. A member who has had a serious allergic reaction
    to it is never asked to have it again.
  Risks of injection: >
    Endophthalmitis follows roughly one injection in several thousand and can blind the eye. The needle must not pass
    through infected lids or conjunctiva. Faricimab can itself inflame the eye, rarely with a retinal vasculitis, and is
    not given into an eye that is already inflamed. Pressure rises sharply for some minutes after each dose, which
    matters most where it is already high. A red patch on the white of the eye and a few floaters for a day are
    harmless. Poor glucose control blunts the result, and the plan asks that it be measured and not be extreme.
  Dosing intervals: >
    Most specialists begin with monthly doses and then lengthen the gap a few weeks at a time for as long as the macula
    stays dry. The schedule only works if the member comes, because fluid that is left for months does harm that later
    injections cannot undo. People with diabetes have many competing appointments, and a visit moved in advance is
    ordinary. Repeated absences without word are a sign that a longer-acting approach, such as laser or an implant, may
    serve better.
  Paperwork and codes: >
    Send the tomography report, refracted acuities, pressures, the slit-lamp findings, and a dated list of earlier
    treatments by eye. At renewal the plan compares thickness and letters in the treated eye with those before the first
    faricimab dose; either may show the benefit. J2777 is a tenth of a milligram, so one dose is sixty units. The
    injection procedure carries a modifier for the side. Numbing the eye is part of that procedure. Angiography with dye
    is a separate test, useful when new vessels are suspected, and is not needed simply to follow edema.
criteria:
  all:
    - all:
        - { id: center_involved, fact: edema_location, is: central, within_days: [60, 90], text: "Tomography within {within_days} days shows edema at the center of the macula in the eye to be treated." }
        - { id: thickened, fact: thickness, at_least: [305, 320, 350], text: "Central subfield thickness in that eye is {at_least} microns or more." }
    - any:
        - { id: acuity_loss, fact: letters, at_most: [73, 78], within_days: 90, text: "Best-corrected acuity in that eye is {at_most} letters or fewer, within {within_days} days." }
        - { id: tasks_affected, fact: task_score, at_least: [8, 10], text: "The visual task questionnaire totals {at_least} or more." }
    - any:
        - { id: bevacizumab_trial, fact: bevacizumab_doses, at_least: [3, 4], step: true, text: "That eye had at least {at_least} bevacizumab injections in the past year." }
        - { id: bevacizumab_barred, fact: bevacizumab_allergy, is: present, text: "The member has had a serious allergic reaction to bevacizumab." }
    - { id: pressure_safe, fact: pressure, at_most: [25, 28], text: "Pressure in that eye is {at_most} mmHg or lower." }
    - { id: glucose_measured, fact: a1c, at_most: [11, 12], within_days: [120, 180], text: "Hemoglobin A1c within {within_days} days is no more than {at_most}%." }
    - { id: no_traction, fact: traction, is: absent, exclusion: true, text: "No mechanical traction on the macula of that eye." }
    - { id: no_eye_infection, fact: eye_infection, is: absent, exclusion: true, text: "No active infection in or around that eye." }
    - { id: no_uveitis, fact: uveitis, is: absent, exclusion: true, text: "No active inflammation inside that eye." }
renewal:
  every_days: 42
  story:
    - "{name} has been getting faricimab in the {side} eye, and more doses are wanted."
    - The {side} eye is on a treat-and-extend schedule of faricimab, for which approval is about to lapse.
    - "{name} is back to see how the {side} macula is faring on faricimab."
  criteria:
    all:
      - any:
          - { id: macula_thinner, fact: thickness_fall, at_least: [10, 15, 20], text: "Central thickness in the treated eye is at least {at_least}% less than before faricimab." }
          - { id: sight_better, fact: letters_rise, at_least: [8, 10], text: "The letter score in the treated eye is at least {at_least}% higher than before faricimab." }
      - { id: visits_kept, fact: missed_visits, at_most: [1, 2], text: "The member failed to attend no more than {at_most} of the retina appointments in the past six months." }
      - { id: pressure_still_safe, fact: pressure, at_most: [25, 28], text: "Pressure in the treated eye remains at or under {at_most} mmHg." }
      - { id: eye_still_quiet, fact: uveitis, is: absent, exclusion: true, text: "No active intraocular inflammation in the treated eye." }
lines:
  - { code: "67028", name: Intravitreal injection, unit: injection, max_units: [6, 7], rule: covered }
  - { code: "68200", name: Subconjunctival anesthetic injection, rule: bundled, why: Anesthesia by the operating physician is included in the procedure. }
  - code: "92235"
    name: Fluorescein angiography
    rule: criteria
    criteria:
      all:
        - { id: new_vessels_suspected, fact: new_vessels, is: suspected, text: "Examination of the eye being treated shows or suggests new vessels." }
patient:
  age: [44, 78]
  specialty: Ophthalmology
  diagnoses: [{ code: E11.311, name: Type 2 diabetes with retinopathy and macular edema }]
  drugs: [{ name: Metformin, dose: 1000 mg, frequency: twice daily }, { name: Insulin glargine, dose: 24 units, frequency: at bedtime }]
  conditions: [hypertension, hypothyroidism, coronary-artery-disease, copd]
  story:
    - "{name} has long-standing type 2 diabetes and is under retina care for leakage in the {side} macula."
    - An optometrist's screening photographs led to this referral, chiefly on account of the {side} eye.
    - "{name} is seen for diabetic retinopathy, with the {side} eye the subject of today's discussion."
notes:
  history:
    - No flashes, curtain or sudden shower of floaters.
    - "{He} has had diabetes for [about fifteen|nearly twenty] years."
    - Neither eye has ever been injured.
    - There was no patching or lazy eye in childhood.
    - "{He} has not had refractive surgery and does not wear contact lenses."
    - Uses [artificial tears|a warm compress] when the air is dry.
    - "{His} glasses are [one year|two years] old."
    - No relative is known to have had a retinal detachment.
    - "{He} has never taken pioglitazone or high-dose niacin."
    - Dilating drops take most of the afternoon to wear off.
    - Denies double vision and jaw pain with chewing.
    - "{He} tolerates povidone-iodine on the skin."
    - "{He} uses no glaucoma drops."
    - "Oncoming headlights have always bothered {him} a little."
  exam:
    - "Corneal sensation is present."
    - Eye movements are full, and the eyes are straight.
    - No afferent pupillary defect.
    - Confrontation fields are full on both sides.
    - Each lens has [trace|mild] nuclear sclerosis.
    - Both pupils dilate to [six|seven] millimeters.
    - Dot and blot hemorrhages are scattered in each fundus.
    - The peripheral retina has no tear or hole.
    - Cup-to-disc ratio is [0.3|0.35] bilaterally.
    - A faint arcus rims each cornea.
  plan:
    - "Do not rub the eye on the day of a procedure."
    - Deep pain or dimming after any injection needs a same-day call.
    - An Amsler grid was given for use one eye at a time.
    - Findings go by letter to the physician who manages the diabetes.
    - Blood pressure and lipids matter to the retina too, as we discussed.
    - Hold off on new glasses for the present.
    - "{He} should arrange a driver for dilated visits."
    - Tomography of both eyes at the next visit.
    - No swimming for [three|a few] days after a procedure.
    - Recheck in [four to six|about six] weeks.
  messages:
    - Patient asks if eye makeup or face cream matters on procedure days. Told to come with a clean face.
    - Sunglasses were left in the dilation room. They are at the front desk under {his} name.
    - "{name} asked whether flying is allowed after an eye injection. Technician confirmed that it is, as no gas is used."
    - Optometrist's office requested our latest letter. Sent by secure fax.
context:
  Macular tomography:
    - Spectral-domain volume scans were centered on each fovea.
    - The same instrument is used at every visit.
    - No drusen or pigment epithelial detachment is seen.
  Refraction and tonometry:
    - Charts are read at four meters under standard lighting.
    - Measurements were made ahead of dilation.
    - The habitual glasses are progressive lenses.
  Visual task questionnaire:
    - Questions were read aloud by a technician.
    - Answers describe sight with both eyes open and glasses on.
    - The form covers the last month.
  Diabetes laboratory results:
    - Copied to this office by primary care.
    - The method is certified by the national standardization program.
    - No hemoglobin variant was flagged.
  Treated eye flowsheet:
    - Only the eye receiving faricimab is tracked on this sheet.
    - Lot numbers are kept in the procedure log.
    - Entries are made by the imaging technician.
facts:
  edema_location:
    type: choice
    label: Where the edema lies
    kind: test
    document: Macular tomography
    topics: [center-involving, fovea, cysts, oct]
    says:
      central:
        - In the {side} eye, cystoid spaces sit directly under the foveal pit and flatten it.
        - The {side} fovea is domed by intraretinal fluid.
        - Fluid on the {side} runs from the temporal macula through the foveola.
      eccentric:
        - In the {side} eye, cystoid spaces lie only in the outer temporal ring, and the fovea has none.
        - The {side} fovea is free of fluid; a pocket lies well above it, near the arcade.
        - Fluid on the {side} stops a full millimeter short of the central subfield.
    missing:
      - The {side} cross-sections were not saved, so the position of any fluid cannot be stated.
      - No reading of the {side} line scans was entered.
    near_misses:
      - Showed {him} a teaching scan of fluid under the fovea.
      - "{His} mother had injections for swelling in the center of the retina."
      - "{He} asked what the colors on a thickness map stand for."
  thickness:
    type: number
    label: Central subfield thickness
    unit: microns
    range: [280, 420]
    kind: test
    document: Macular tomography
    topics: [thickness, cst, microns]
    says:
      - Central subfield, {side} eye, {value} microns.
      - The middle millimeter of the {side} macula averages {value} microns.
      - CST on the {side} reads {value} microns.
    missing:
      - Segmentation failed on the {side}, and no thickness is given.
      - The {side} thickness map did not compute.
  traction:
    type: choice
    label: Traction on the macula
    kind: test
    document: Macular tomography
    topics: [traction, epiretinal membrane, vitreomacular]
    says:
      absent:
        - The hyaloid has separated cleanly from the {side} macula, whose surface is smooth.
        - On the {side}, vitreous lies flat against the retina without deforming it, and there is no membrane.
        - Nothing pulls on the inner surface of the {side} macula.
      present:
        - A taut hyaloid tents the {side} macula upward.
        - A contracted epiretinal sheet drags the {side} macula into folds.
        - Vitreous strands are pulling the {side} macular surface into a peak.
    near_misses:
      - Explained that scar tissue, where it forms, may call for vitrectomy.
      - "{His} brother had a membrane peeled from the retina."
      - "{He} asked whether heavy lifting can tug on the retina."
  letters:
    type: number
    label: Best-corrected letter score
    unit: letters
    range: [48, 85]
    kind: test
    document: Refraction and tonometry
    topics: [acuity, letters, etdrs]
    says:
      - After refraction the {side} eye reads {value} ETDRS letters.
      - Best-corrected score, {side} eye, is {value} letters.
      - With the trial frame {he} gets {value} letters on the {side}.
    missing:
      - The {side} eye was dilated before it could be refracted, and acuity was not taken.
      - No corrected acuity was written down for the {side} eye.
  pressure:
    type: number
    label: Intraocular pressure
    unit: mmHg
    range: [11, 32]
    kind: test
    document: Refraction and tonometry
    topics: [pressure, iop, tonometry]
    says:
      - Applanation gives {value} mmHg in the {side} eye.
      - IOP on the {side} is {value} mmHg.
      - Goldmann tension, {side} eye, {value} mmHg.
    missing:
      - Lid squeezing defeated tonometry on the {side}.
      - The {side} pressure box is blank.
  task_score:
    type: number
    label: Visual task questionnaire total
    unit: points
    range: [1, 15]
    kind: form
    document: Visual task questionnaire
    topics: [questionnaire, daily tasks, reading]
    from: { kind: score, items: [Reading mail, Making out faces, Seeing curbs and steps, Reading a glucose meter, Following television, Finding things on a shelf], answers: [No trouble, A little trouble, Much trouble, Cannot do it] }
    says:
      - "Task difficulty, summed: {value}"
      - "Total over the six visual tasks: {value}"
      - "Visual task score: {value} of 18"
    missing:
      - The task questions were not asked.
      - "{He} took the task form home and has not returned it."
  bevacizumab_doses:
    type: number
    label: Bevacizumab injections in the requested eye in the past year
    range: [0, 6]
    kind: visit
    document: Retina clinic note
    topics: [bevacizumab, avastin, prior injections]
    absent_when: { bevacizumab_allergy: present }
    from:
      kind: episodes
      over_days: 365
      rule: An injection counts if bevacizumab was actually given into the eye named on the request.
      counts:
        - Bevacizumab 1.25 mg was injected into the {side} eye on {date}.
        - On {date} the {side} eye received intravitreal Avastin.
        - "{He} had a bevacizumab shot on the {side} on {date}, without incident."
        - The procedure log shows bevacizumab, {side} eye, given {date}.
      other:
        - Bevacizumab for the {side} eye was booked for {date}, but the syringes had not been delivered and nothing was given.
        - Focal laser was applied to the {side} macula on {date}.
        - On {date} we examined the {side} eye and chose not to inject.
        - Triamcinolone was placed beneath the Tenon capsule of the {side} eye on {date}.
    says:
      - "Bevacizumab doses to the {side} eye over twelve months: {value}."
      - For the {side} eye, the past year's Avastin count is {value}.
      - The {side} eye's total of bevacizumab injections since this time last year is {value}.
    missing:
      - The previous retina group has not said what, if anything, was injected on the {side}.
      - "{He} cannot tell us which drug or how many shots the {side} eye may have had."
  bevacizumab_allergy:
    type: choice
    label: Serious allergy to bevacizumab
    kind: visit
    document: Retina clinic note
    topics: [allergy, anaphylaxis, reaction]
    says:
      present:
        - Minutes after a dose of Avastin some years ago, {he} wheezed, swelled and needed epinephrine.
        - An allergist confirmed bevacizumab as the cause of {his} anaphylaxis.
        - "{His} sole exposure to bevacizumab, long ago, brought hives and collapse, and an ambulance was called."
      absent:
        - "{He} has never reacted to any injected or infused drug."
        - Adhesive tape reddens {his} skin; there has been no reaction to an antibody drug of any kind.
        - We have confirmed that {he} has no hypersensitivity to Avastin.
    missing:
      - "{He} mentions a reaction at some eye office, and cannot say to what or how bad."
      - Reactions to eye medicines were not reviewed.
    near_misses:
      - "{His} aunt reacted badly to Avastin during chemotherapy."
      - Allergic reaction is listed on our standard injection consent.
      - "{He} is uneasy that bevacizumab began as a cancer drug."
  a1c:
    type: number
    label: Hemoglobin A1c
    unit: "%"
    range: [6.4, 13.2]
    step: 0.1
    kind: lab
    document: Diabetes laboratory results
    topics: [a1c, glucose control]
    says:
      - Glycohemoglobin {value}%.
      - The A1c fraction is {value}% by chromatography.
      - A1c resulted at {value}%.
    missing:
      - The page that should carry the A1c did not transmit.
      - Only a lipid panel was drawn, with no A1c.
  eye_infection:
    type: choice
    label: Infection in or around the eye
    kind: visit
    document: Retina clinic note
    topics: [infection, conjunctivitis, stye]
    says:
      absent:
        - Lids and conjunctiva on the {side} are clean, without discharge.
        - A painless old chalazion scar marks the {side} upper lid; nothing there is infected.
        - A flat spot of blood lies under the {side} conjunctiva, and the surface and lids are otherwise healthy.
      present:
        - Pus mats the {side} lashes over a beefy conjunctiva, and antibiotic drops were prescribed.
        - A hot, pointing stye is draining on the {side} lower lid.
        - Pressing the swollen {side} tear sac brings up purulent material.
    near_misses:
      - A grandchild was kept home with pinkeye.
      - The signs of endophthalmitis were gone over once more.
      - "{He} asked why we no longer give antibiotic drops routinely."
  uveitis:
    type: choice
    label: Inflammation inside the eye
    kind: visit
    document: Retina clinic note
    topics: [uveitis, inflammation, cells]
    says:
      absent:
        - The {side} anterior chamber is deep and quiet, and the vitreous has no cells.
        - Neither cell nor flare is seen anywhere in the {side} eye.
        - A few pigment specks dust the {side} lens, with no white cells in aqueous or vitreous.
      present:
        - The {side} anterior chamber holds 2+ white cells, with fresh keratic precipitates.
        - Inflammatory cells and haze are present in the {side} vitreous.
        - There is ciliary flush on the {side}, with cell and flare that call for steroid drops.
    near_misses:
      - "{His} daughter gets attacks of iritis."
      - Rare reports of retinal vasculitis with this drug were disclosed.
      - "{He} should call if light ever becomes painful."
  new_vessels:
    type: choice
    label: New vessels on examination
    kind: visit
    document: Retina clinic note
    topics: [neovascularization, proliferative, angiography]
    says:
      suspected:
        - A lacy frond on the {side} optic disc looks like neovascularization.
        - A tuft along the {side} upper arcade may be growing onto the retinal surface, and I am concerned for proliferation.
        - A small preretinal hemorrhage on the {side} points to hidden NVE.
      none:
        - Retinopathy on the {side} is plainly nonproliferative.
        - Disc, iris and periphery of the {side} eye show nothing to suggest neovascularization.
        - A careful search of the {side} fundus found no fronds and no hint of proliferation.
    missing:
      - The {side} disc and periphery were not surveyed for proliferation.
      - Retinopathy on the {side} was left ungraded this time.
    near_misses:
      - Described the proliferative stage and why we watch for it.
      - A cousin had laser for bleeding new vessels.
      - "{He} has heard that the dye test turns the skin yellow."
  thickness_fall:
    type: number
    label: Fall in central thickness in the treated eye
    unit: "%"
    range: [0, 40]
    kind: test
    document: Treated eye flowsheet
    topics: [thickness, anatomic response]
    from: { kind: change, label: Central subfield thickness of the treated eye, unit: microns, baseline: [430, 560], step: 1, direction: fall }
    says:
      - The treated macula is {value}% thinner than before faricimab.
      - Central thickness has receded {value}% under treatment.
      - From the first faricimab scan, CST is down {value}%.
    missing:
      - The starting scan was on another maker's machine and cannot be compared.
      - No follow-up thickness has been carried onto the flowsheet.
  letters_rise:
    type: number
    label: Rise in letter score in the treated eye
    unit: "%"
    range: [0, 26]
    kind: test
    document: Treated eye flowsheet
    topics: [vision gain, letters]
    from: { kind: change, label: Letter score of the treated eye, unit: letters, baseline: [50, 66], step: 1, direction: rise }
    says:
      - Letters read by the treated eye are up {value}%.
      - Acuity score exceeds the pretreatment one by {value}%.
      - The gain in letters on faricimab amounts to {value}%.
    missing:
      - Acuity before the first dose was taken without correction and is unusable.
      - A current refracted score is lacking.
  missed_visits:
    type: number
    label: Retina appointments not attended in six months
    range: [0, 4]
    kind: visit
    document: Retina clinic note
    topics: [no-show, missed appointments]
    from:
      kind: episodes
      over_days: 180
      rule: An appointment counts if it was with the retina clinic and the member did not come and gave no notice.
      counts:
        - "{He} neither came nor called for the retina appointment of {date}."
        - Our clinic marked {him} a no-show on {date}, with no word beforehand.
        - On {date} {he} forgot the injection visit, and we learned why only afterward.
        - The retina slot on {date} went unused when {he} failed to appear without warning.
      other:
        - We canceled the {date} clinic because the surgeon was in the operating room.
        - "{He} phoned a week ahead to move the visit of {date}."
        - "{He} missed a podiatry appointment on {date}."
        - On {date} {he} arrived late at our clinic and was still seen.
    says:
      - "Unannounced absences from retina clinic in six months: {value}."
      - The no-show count here for the past half year is {value}.
      - Scheduling lists {his} no-shows with us over 180 days as {value}.
    missing:
      - Attendance history was lost when the scheduling software changed.
      - The satellite office has not sent its attendance record.
