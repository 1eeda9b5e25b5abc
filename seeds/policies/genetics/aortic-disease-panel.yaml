id: GEN-AORTIC-PANEL
title: Gene panel for heritable thoracic aortic disease
area: genetics
family: aorta
background: >
  A fifth of people with a thoracic aneurysm have an affected relative. Knowing the gene sets the size at which to operate and
  shows who else needs imaging. The yield is good in the young and in those with syndromic signs, and poor otherwise.
service: { code: "81410", name: Aortic dysfunction or dilation sequencing panel, type: medical, sites: [office], unit: test, max_units: 1 }
benefit: genetic_testing
sections:
  Conditions sought: >
    Marfan syndrome, Loeys-Dietz syndrome and vascular Ehlers-Danlos syndrome weaken the wall of the aorta and usually leave
    marks elsewhere on the body. Variants in the genes of smooth muscle, such as ACTA2 and MYH11, do the same with no outward
    sign. Nearly all are dominant, so each child of a carrier has an even chance of inheriting the risk. Because the conditions
    overlap, laboratories read the established genes together. The hypermobile form of Ehlers-Danlos syndrome has no known gene,
    and loose joints alone are not what this test is for.
  Value of a result: >
    Surgeons ordinarily replace the ascending aorta when it is well over five centimeters across. With some genes it tears at
    much smaller sizes, and guidelines bring the operation forward accordingly. Others call for imaging from head to pelvis, or
    for great caution with catheters. A positive result also lets relatives be sorted by a cheap single-site test into those who
    need lifelong scans and those who can be discharged. Evidence comes from registries and family studies; randomized trials are
    neither available nor likely. Most familial cases still test negative, and those families go on being imaged.
  Judging the aorta: >
    A normal width depends on the size of the person. Besides the plain diameter, the criteria therefore accept the diameter in
    centimeters divided by height in meters. Aneurysms that appear late in life, after decades of hypertension, are seldom due to
    a single gene, and so age enters into this route. A dissection of the thoracic aorta speaks for itself. Aneurysm confined to
    the abdomen is a different disease, tied to smoking and atherosclerosis, and a tear caused by a crash or a catheter implies
    nothing about heredity.
  Signs outside the aorta: >
    Geneticists total a set of skeletal, skin, lung and eye findings into a systemic score, in which the more specific signs carry
    more points. A displaced lens is specific enough to be considered on its own, provided that no blow to the eye explains it.
    Repeated collapse of a lung without injury is another clue. Being tall, thin or nearsighted is common in healthy people.
  The family: >
    Thoracic aneurysm or dissection in a parent, full sibling or child raises the chance of a finding considerably. Family lore
    often confuses aortic events with heart attacks, or the chest with the abdomen, so the history should be as exact as can be
    had. If a relative's causative variant is already known, the right test is for that variant alone. A variant of uncertain
    significance in a relative is not a known cause.
  Ordering: >
    These results are hard to interpret and have consequences for sport, pregnancy and life insurance. The plan expects them to be
    ordered after counseling by someone trained in genetics who does not work for the testing laboratory. It also expects the
    ordering clinician to say how the answer will be used. Inflammation of the aorta from arteritis or infection accounts for an
    aneurysm without any gene, and is treated on its own terms.
  Billing and records: >
    Sequencing is billed once. Analysis for deletions and duplications has a companion code and may accompany it. Genes on the
    panel are not billed again singly. Sequencing the whole genome is not a first test for this purpose. The reviewer will look
    for the imaging report, the genetics examination with its itemized findings, the eye report and the pedigree.
patient:
  age: [24, 66]
  specialty: Medical Genetics
  diagnoses: [{ code: Z13.79, name: Evaluation for a heritable disorder }]
  drugs: [{ name: Atenolol, dose: 25 mg, frequency: once daily }]
  conditions: [hypothyroidism, type-2-diabetes, bipolar-disorder, hypertension]
  weight: [62, 104]
  story:
    - "{name} was referred by cardiology to ask whether {he} has an inherited weakness of the arteries."
    - "{name} comes to the aortic genetics clinic at the suggestion of {his} cardiologist."
    - "A connective tissue disorder has been raised as a possibility for {name}, who would like an answer."
criteria:
  all:
    - any:
        - { id: dissection, fact: dissected, is: spontaneous, text: "The member has had a spontaneous dissection of the thoracic aorta." }
        - all:
            - any:
                - { id: wide_root, fact: root_cm, at_least: [4.2, 4.5], within_days: [365, 540], text: "The aortic root measures {at_least} cm or more on an echocardiogram within {within_days} days." }
                - { id: wide_for_height, fact: height_index, at_least: [2.4, 2.5], text: "On CT, the ascending aorta is {at_least} cm or more per meter of height." }
            - any:
                - { id: young, fact: age, at_most: [55, 60], text: "The member is no older than {at_most}." }
                - { id: affected_relative, fact: family_aorta, is: present, text: "A parent, full sibling or child has had a thoracic aortic aneurysm or dissection." }
        - at_least: 2
          of:
            - { id: systemic_signs, fact: systemic_score, at_least: 7, within_days: 365, text: "A systemic score of {at_least} or more on an examination within {within_days} days." }
            - { id: lens_displaced, fact: lens, is: displaced, text: "A lens of the eye is displaced, without injury to explain it." }
            - { id: lung_collapses, fact: collapses, at_least: 2, text: "At least {at_least} spontaneous pneumothoraces in the past two years." }
    - { id: independent_counseling, fact: counselor, is: independent, within_days: [120, 180], text: "Counseling within {within_days} days by a genetics professional who is not employed by the laboratory." }
    - { id: changes_care, fact: purpose, is: clinical, text: "The result will affect surveillance, surgery or the testing of relatives." }
    - { id: no_family_variant, fact: known_variant, is: absent, exclusion: true, text: "No causative variant already identified in a blood relative." }
    - { id: no_aortitis, fact: aortitis, is: absent, exclusion: true, text: "No inflammatory or infectious disease of the aorta." }
lines:
  - { code: "81411", name: Deletion and duplication analysis of the same genes, unit: test, max_units: 1, rule: covered }
  - { code: "81408", name: FBN1 sequencing, rule: bundled, why: FBN1 is one of the panel's genes. }
  - { code: "81425", name: Whole genome sequencing, rule: excluded, why: It is not an established first test for aortic disease. }
notes:
  history:
    - "{He} was born at term and [walked and talked on time|met milestones normally]."
    - "Schooling was [ordinary|completed without extra help]."
    - "Cuts heal [at the usual pace|without trouble]."
    - "There has been no rupture of [the bowel|any organ]."
    - "{He} wore braces on the teeth for [two|three] years."
    - "{He} has never used [cocaine|stimulants]."
    - "{He} [swims|cycles] for exercise and does not lift heavy weights."
    - "{His} parents are not [related|kin to each other]."
    - "Hearing is [normal|good]."
    - "{He} has had no [hernia repair|hernias]."
    - "Atenolol makes {him} [slightly tired|a little cold in the hands]."
    - "{He} has broken no more bones than [most people|the average child]."
    - "Searching online has left {him} [more anxious|with many questions]."
    - "{He} has no [food allergies|eczema]."
  exam:
    - "The uvula is [single|not split]."
    - "The eyes are [normally spaced|not widely set]."
    - "The whites of the eyes are not [blue|discolored]."
    - "There is no [livedo|mottling] of the limbs."
    - "No bruit is heard over the [neck|abdomen]."
    - "The neck has no [webbing|extra folds]."
    - "Muscle tone is [normal|ordinary]."
    - "The ears are normally [formed|placed]."
    - "Hair and nails are [unremarkable|of normal texture]."
    - "Photographs were taken for the [genetics file|record], with permission."
  plan:
    - "Sudden severe chest or back pain means [calling 911|an ambulance], and saying the word aorta."
    - "Avoid straining against a held breath, as in [heavy lifting|maximal lifts]."
    - "Fluoroquinolone antibiotics are best [avoided|replaced by others] where there is a choice."
    - "Cardiology keeps charge of [the beta-blocker|blood pressure]."
    - "A medical alert [card|bracelet] was suggested."
    - "Moderate aerobic exercise is [fine|encouraged]."
    - "Contact sports are [discouraged|on hold] for now."
    - "A summary letter in plain language will [follow|be mailed]."
    - "Old family photographs can be [helpful|informative], if {he} has any."
    - "We will see {him} again in [a year|twelve months] in any event."
  messages:
    - "{name} asked whether roller coasters are safe. Advised to skip them until the evaluation is finished."
    - "{name} asked if fasting is needed for a DNA sample. It is not."
    - "{name} wanted the name of a patient foundation. Two were sent by portal."
    - "Cardiology asked for a copy of our notes. They were sent with {his} agreement."
context:
  Aortic echocardiogram: ["Measured leading edge to leading edge at end diastole.", "Left ventricular function is normal.", "The aortic valve is trileaflet."]
  CT measurement of the aorta: ["Diameters are perpendicular to the line of flow.", "The scan was gated to the heartbeat.", "The arch branches in the usual way."]
  Systemic features worksheet: ["Points are those awarded for each group of signs.", "The examiner is a clinical geneticist.", "Findings of the lungs and lenses are recorded elsewhere."]
  Ophthalmology report: ["Pressures are normal in both eyes.", "The corneas are clear.", "The retinas are attached."]
  Pedigree summary: ["Drawn from the patient's account.", "Both sides of the family were asked about.", "It will be updated as records arrive."]
facts:
  dissected:
    type: choice
    label: Dissection of the thoracic aorta
    kind: visit
    document: Genetics consultation
    topics: [dissection, tear]
    says:
      spontaneous: ["{His} descending thoracic aorta tore while {he} sat at a desk, and was managed with medicines.", "{He} survived a type B dissection that came out of the blue.", "An intimal flap opened beyond the left subclavian one morning, with no injury or procedure before it."]
      none_or_traumatic: ["{His} only aortic injury was a small tear from a high-speed crash, now healed.", "A scare over chest pain ended with a scan that showed no flap, and {he} has never had one.", "{His} aorta has never torn."]
    missing: ["{He} was once in intensive care for something to do with an artery; we await the records.", "Past aortic events were not listed in the referral or asked about."]
    near_misses: ["{He} knows of an actor who died of a dissection.", "We drew how the layers of an artery can separate.", "A coworker had emergency surgery for a torn aorta."]
  root_cm:
    type: number
    label: Diameter of the aortic root
    unit: cm
    range: [3.5, 4.9]
    step: 0.1
    kind: imaging
    document: Aortic echocardiogram
    topics: [aortic root, diameter, sinuses]
    says: ["The annulus is 2.4 cm, and the sinuses of Valsalva span {value} cm.", "Root diameter: {value} cm.", "At sinus level the aorta is {value} cm wide; the arch is 2.8 cm."]
    missing: ["The root was cut obliquely and is not measured.", "Rib shadow hid the sinuses."]
  height_index:
    type: number
    label: Ascending aortic diameter for height
    unit: cm/m
    range: [1.9, 2.8]
    step: 0.01
    kind: imaging
    document: CT measurement of the aorta
    topics: [ascending aorta, height index, ct]
    from: { kind: ratio, times: 100, inputs: [{ name: diameter, label: Mid ascending aorta, unit: cm, range: [2.8, 5.4], step: 0.01, power: 1 }, { name: height, power: -1 }] }
    says: ["Indexed to height, the ascending aorta is {value} cm/m.", "Aortic height index: {value}.", "The tubular segment comes to {value} cm for each meter of stature."]
    missing: ["Pulsation artifact prevents measurement of the ascending segment.", "The ascending aorta lay partly outside the reconstructed field."]
  family_aorta:
    type: choice
    label: Thoracic aortic disease in a first-degree relative
    kind: test
    document: Pedigree summary
    topics: [family history, relatives, aneurysm]
    says:
      present: ["{His} mother had her ascending aorta replaced for an aneurysm.", "The autopsy of a full brother showed a type A dissection.", "{His} father is scanned yearly for a 5 cm aneurysm of the aortic root."]
      absent: ["{His} father, a smoker, had an aneurysm below the kidneys; no one in the immediate family has had one in the chest, or a dissection.", "A great-uncle dissected, but parents, siblings and any children have normal aortas.", "{His} mother's sudden death was a coronary thrombosis at autopsy, with a normal aorta; the other close kin are unaffected."]
    missing: ["A parent had an aneurysm somewhere, and nobody knows in what part of the body.", "{He} is out of touch with {his} family and knows nothing of their health."]
    near_misses: ["{His} stepbrother, no blood relation, has had aortic surgery.", "Relatives of anyone with an aneurysm are generally offered an echo.", "A family friend has Marfan syndrome."]
  systemic_score:
    type: number
    label: Systemic score
    range: [2, 12]
    kind: test
    document: Systemic features worksheet
    topics: [systemic score, ghent, marfanoid]
    from: { kind: score, items: [{ label: Wrist and thumb signs, range: [0, 1] }, { label: Chest wall shape, range: [0, 2] }, { label: Hindfoot and arch, range: [0, 2] }, { label: Limb proportions, range: [0, 1] }, { label: Spinal curve, range: [0, 1] }, { label: Elbow extension, range: [0, 1] }, { label: Facial features, range: [0, 1] }, { label: Stretch marks, range: [0, 1] }, { label: Myopia, range: [0, 1] }, { label: Mitral prolapse, range: [0, 1] }] }
    says: ["Systemic features earn {value} points.", "The Ghent systemic total is {value}.", "Outward signs score {value} in all."]
    missing: ["The visit was by video, and the features could not be scored.", "{He} preferred not to undress, so the worksheet is blank."]
  lens:
    type: choice
    label: Position of the lenses
    kind: test
    document: Ophthalmology report
    topics: [lens, ectopia lentis, slit lamp]
    says:
      displaced: ["Both lenses ride up and outward, with stretched zonules; the eyes have never been injured.", "The lower edge of the left lens crosses the dilated pupil, with no history of trauma.", "There is bilateral, nontraumatic ectopia lentis."]
      not_displaced: ["Fully dilated, both lenses are centered and steady.", "The right lens has been loose since a racquetball struck that eye, which accounts for it; the left is in place.", "There is early clouding, but no subluxation on either side."]
    missing: ["{He} declined dilation, so lens position cannot be stated.", "The slit-lamp findings for the lenses were not entered."]
    near_misses: ["Genetics asked us to look for lens dislocation.", "{He} once lost a contact lens under the lid.", "A grandparent had an implant lens slip after cataract surgery."]
  collapses:
    type: number
    label: Spontaneous pneumothoraces in the past two years
    range: [0, 3]
    kind: visit
    document: Genetics consultation
    topics: [pneumothorax, collapsed lung]
    from:
      kind: episodes
      over_days: 730
      rule: A pneumothorax counts if imaging showed it and no injury or procedure caused it.
      counts: ["On {date} a film showed that the left lung had collapsed while {he} was watching television.", "{He} woke with a right pneumothorax on {date}, seen on X-ray and aspirated.", "A chest tube was placed on {date} for an unprovoked collapse found on CT.", "A small apical pneumothorax appeared on a radiograph on {date}, with no cause."]
      other: ["On {date} a rib broken in a bicycle crash punctured a lung.", "Sharp chest pain on {date} led to an X-ray, which was normal.", "A dry-needling treatment on {date} pierced the pleura and let in air.", "{He} had pleurisy on {date}, with both lungs fully expanded."]
    says: ["Unprovoked lung collapses in two years: {value}.", "The two-year count of spontaneous pneumothorax is {value}.", "Episodes of pleural air with no cause, over that period, number {value}."]
    missing: ["{He} has had chest X-rays in several towns and does not know what they showed.", "Lung history was omitted."]
  counselor:
    type: choice
    label: Who gave genetic counseling
    kind: visit
    document: Pretest visit note
    topics: [counseling, counselor]
    says:
      independent: ["Today's pretest session was led by a board-certified counselor on this hospital's payroll, with no laboratory tie.", "The clinic's own geneticist, who has no post with any testing company, counseled {him} today.", "{He} was counseled this morning by a university genetic counselor unconnected with the laboratory."]
      not_independent: ["{His} only counseling was a call with a counselor on the testing company's staff.", "The pretest talk was given by the laboratory's own employee, and by no one else.", "A medical assistant with no genetics training went over the test; there has been no other counseling."]
    missing: ["A counselor spoke with {him} by telephone; who employs her is not known.", "The note does not say who, if anyone, did the counseling."]
    near_misses: ["The laboratory's website offers a chat assistant.", "Genetic counselors are licensed in this state.", "{His} cousin found counseling helpful before a prenatal test."]
  purpose:
    type: choice
    label: Use of the result
    kind: visit
    document: Pretest visit note
    topics: [management, purpose]
    says:
      clinical: ["The surgeon will set the threshold for repair by which gene, if any, is found.", "A positive result would extend {his} scans to the head and pelvis.", "{His} relatives intend to be tested for whatever turns up."]
      none: ["{He} wants a label for a memoir; {his} follow-up will be the same regardless, and no relative will be told.", "The test is solely to qualify for a study, and will alter nothing for {him} or the family.", "{He} declines any change in imaging or surgery whatever the gene, and will keep the result from kin."]
    missing: ["What the result would be used for was not written.", "The section on medical necessity is unfinished."]
    near_misses: ["Some genes are known to call for earlier surgery than others.", "{He} asked who would be able to see the report.", "A sample report was shown."]
  known_variant:
    type: choice
    label: Causative variant in a relative
    kind: test
    document: Pedigree summary
    topics: [familial variant, relative's result]
    says:
      present: ["A first cousin's report, now in hand, shows a pathogenic TGFBR2 change.", "{His} aunt, by blood, has a confirmed disease-causing FBN1 variant.", "The family's mutation has been pinned down in a grandparent: ACTA2, classed as pathogenic."]
      absent: ["A cousin's panel found only a variant of uncertain significance, and no one else has been tested.", "Nobody in the family has had gene testing.", "The one relative who was tested had a negative panel."]
    near_misses: ["An in-law carries a BRCA variant.", "Single-site tests cost less than panels.", "{He} asked what the word pathogenic means."]
  aortitis:
    type: choice
    label: Inflammation or infection of the aorta
    kind: visit
    document: Genetics consultation
    topics: [aortitis, arteritis, syphilis]
    says:
      present: ["Rheumatology has diagnosed active Takayasu arteritis involving the arch.", "PET shows the aortic wall thickened and inflamed, and large-vessel vasculitis has been confirmed.", "{He} has just been found to have tertiary syphilis affecting the aorta."]
      absent: ["Inflammatory markers and syphilis serology are negative, and the aortic wall is thin.", "Vasculitis was considered and ruled out by rheumatology.", "Nothing on imaging or blood tests suggests an inflamed or infected vessel."]
    near_misses: ["{His} grandmother had temporal arteritis.", "{He} asked whether a bad flu can damage arteries.", "Our referral form has a box for vasculitis screening."]
