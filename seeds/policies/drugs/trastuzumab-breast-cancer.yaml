id: RX-TRASTUZUMAB-BREAST
title: Reference trastuzumab after surgery for breast cancer
area: drugs
family: breast
background: >
  A year of trastuzumab prevents many recurrences of HER2-positive breast cancer and does nothing for other kinds. Its
  chief hazard is to the heart. Biosimilars work equally well, so the original brand needs a reason.
service: { code: J9355, name: Trastuzumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: 700 }
site_review: true
dosing: { mg_per_kg: 6, mg_per_unit: 10, doses: [9, 10] }
sides: [left, right]
sections:
  About this treatment: >
    Roughly one breast cancer in six makes far too much of the growth receptor HER2. Such tumors were once among the
    quickest to return. Trastuzumab, an antibody to the receptor, given with chemotherapy and then alone to complete a
    year, lowers both recurrence and death by about a third. Two years proved no better than one. This page deals with
    treatment after an operation for early disease. Treatment before surgery, metastatic disease and stomach cancer each
    have their own criteria.
  Reading the pathology: >
    HER2 is tested first by staining, graded from 0 to 3+. The top grade, strong and complete around the cell, is
    positive. The middle grade is equivocal and is settled by in situ hybridization, which counts copies of the gene
    against a marker on the same chromosome. Tumors now called HER2-low may qualify for certain drug conjugates, but a
    large trial showed that they gain nothing from trastuzumab. Only invasive cancer is at issue; carcinoma confined to
    the ducts often overexpresses the receptor and is cured by local treatment. Size refers to the invasive part. The
    tiniest node-negative tumors do so well that the balance of benefit and harm is doubtful. Some women have had tissue
    taken from both breasts, and then each specimen has its own results. The request names the breast whose cancer is
    being treated.
  Timing: >
    Adjuvant drugs act on scattered cells that surgery left behind. Registry studies link long delays after the
    operation with worse survival, and the trials give no support to beginning many months later. The interval is taken
    from the operation that removed the cancer, and not from later visits, drain removal or reconstruction.
  Protecting the heart: >
    Heart muscle depends on HER2 signaling for repair. A fall in the ejection fraction occurs in up to a tenth of
    treated women and overt heart failure in a few percent. Unlike the injury from anthracyclines it usually reverses
    when the drug is paused. Giving the two kinds of drug at the same time caused heart failure in more than a quarter
    of patients in an early study, whereas giving one after the other is accepted practice. An echocardiogram is done at
    the start and about every three months. Some laboratories print chamber volumes only, from which the ejection
    fraction follows. Uncontrolled hypertension adds to the risk.
  Pregnancy: >
    Exposure in pregnancy can dry up the amniotic fluid, with fatal effects on the fetal lungs and kidneys. The label
    carries a boxed warning, and advises contraception during treatment and for seven months after it.
  Choice of product: >
    Several biosimilars match the original in structure, response and cardiac safety, and cost much less. The plan
    covers them under their own codes without the product step in this policy. The original is covered when a biosimilar
    has been given a fair try, or when one caused a reaction serious enough that nobody would repeat it and an allergist
    has cleared the original. Chills with a first dose are common with every version and are not such a reaction.
  Companion treatments: >
    The antibody is usually started with a taxane, and a second antibody, pertuzumab, may be added when nodes are
    involved. Radiation and hormone-blocking tablets can be given while it continues. Each of those is requested
    separately. A form of trastuzumab mixed with hyaluronidase for injection under the skin, and the drug conjugates
    whose names begin the same way, are distinct products with other doses; confusing them has caused serious errors.
  Units and related services: >
    One unit of J9355 is ten milligrams. Units are reckoned on the three-weekly maintenance dose, and the number of
    doses allowed leaves room for a larger loading dose. Send operative and pathology reports, the echocardiogram, the
    treatment plan, and infusion dates for any biosimilar. Drawing blood from a port at the infusion visit is included
    in that visit. Counting circulating tumor cells has no proven use in early disease. Genetic counseling may be
    requested alongside, for a woman whose family history suggests an inherited risk.
criteria:
  all:
    - { id: her2_positive, fact: her2, is: positive, text: "The invasive cancer in the breast named on the request is HER2-positive." }
    - any:
        - { id: tumor_size, fact: invasive_size, at_least: [6, 10], text: "That cancer's invasive part measures {at_least} mm or more." }
        - { id: node_positive, fact: nodes, is: involved, text: "Cancer is present in an axillary node on that side." }
    - { id: timely_start, fact: weeks_since_surgery, at_most: [32, 36], text: "The cancer was removed no more than {at_most} whole weeks before the date of service." }
    - all:
        - { id: ejection_normal, fact: ejection_fraction, at_least: [50, 55], within_days: [90, 120], text: "Left ventricular ejection fraction is {at_least}% or higher within {within_days} days." }
        - { id: pressure_controlled, fact: systolic, at_most: [160, 170], within_days: 60, text: "Systolic pressure at the oncology visit is at most {at_most} mmHg, within {within_days} days." }
    - any:
        - { id: biosimilar_trial, fact: biosimilar_doses, at_least: [2, 3], step: true, text: "At least {at_least} full infusions of a trastuzumab biosimilar were given in the past four months." }
        - { id: biosimilar_barred, fact: biosimilar_reaction, is: present, text: "A biosimilar caused a life-threatening reaction, and an allergist has cleared the reference product." }
    - { id: no_anthracycline_overlap, fact: anthracycline, is: absent, exclusion: true, text: "No anthracycline is to be given during the same weeks." }
    - { id: no_pregnancy, fact: pregnancy, is: absent, exclusion: true, text: "No current pregnancy." }
    - { id: no_metastasis, fact: metastasis, is: absent, exclusion: true, text: "No distant metastasis, which falls under another policy." }
renewal:
  every_days: 21
  first: weeks_on_antibody
  story:
    - "{name} is in the course of her adjuvant year of trastuzumab for cancer of the {side} breast."
    - The remaining trastuzumab doses for {name} need a second authorization.
    - "{name} has been coming every three weeks for the reference antibody since it was approved, and is due for review."
  criteria:
    all:
      - { id: within_the_year, fact: weeks_on_antibody, at_most: [40, 44], text: "HER2 treatment of any brand began no more than {at_most} whole weeks before the date of service." }
      - { id: ejection_kept, fact: ejection_fraction, at_least: 50, within_days: [90, 120], text: "A monitoring study within {within_days} days shows an ejection fraction of at least {at_least}%." }
      - { id: no_cardiac_symptoms, fact: congestion, is: absent, exclusion: true, text: "No symptomatic heart failure." }
      - { id: no_recurrence, fact: metastasis, is: absent, exclusion: true, text: "No distant recurrence has been found." }
      - { id: not_pregnant_now, fact: pregnancy, is: absent, exclusion: true, text: "No pregnancy at the time of renewal." }
lines:
  - { code: "96413", name: "Chemotherapy infusion, first hour", unit: visit, max_units: [9, 10], rule: covered }
  - { code: "36591", name: Blood draw from an implanted port, rule: bundled, why: It is included when an infusion is given at the same visit. }
  - { code: "86152", name: Circulating tumor cell count, rule: excluded, why: It is investigational in early breast cancer. }
  - code: "96041"
    name: Genetic counseling
    rule: criteria
    criteria:
      all:
        - { id: family_risk, fact: family_history, is: first_degree, text: "A parent, sibling or child has had breast or ovarian cancer." }
patient:
  age: [32, 47]
  sex: female
  specialty: Medical Oncology
  diagnoses: [{ code: C50.919, name: Cancer of the female breast }]
  drugs: [{ name: Ondansetron, dose: 8 mg, frequency: every eight hours as needed }]
  conditions: [hypothyroidism, asthma, type-2-diabetes, bipolar-disorder]
  weight: [52, 98]
  story:
    - "{name} has had surgery for cancer of the {side} breast and is seen about antibody treatment."
    - Adjuvant therapy for a resected {side} breast carcinoma is the reason for this visit.
    - "{name} was sent on by her breast surgeon after an operation on the {side}."
notes:
  history:
    - Her first period was at [twelve|thirteen].
    - She never had radiation to the chest in childhood.
    - There has been no nipple discharge.
    - She is [working reduced hours|on leave from work] and finds her employer helpful.
    - Food tastes [flat|a little metallic] at times.
    - She has no implants and has not had cosmetic breast surgery.
    - She keeps her reports in a binder and brings it along.
    - No mouth sores.
    - She has joined an online group for younger patients.
    - She takes no soy or herbal concentrates.
    - A pulling feeling near the scar comes with reaching overhead.
    - She has had no fevers.
    - "She found the lump herself, in the shower."
    - "She has never had a clot in a vein."
  exam:
    - "The chest wall has no nodules."
    - The incision is closed, without redness.
    - Arm circumferences are equal.
    - No cording is felt in either axilla.
    - Shoulder elevation is [full|nearly full].
    - The oral mucosa is intact.
    - Nails show no lifting.
    - Sclerae are anicteric.
    - She is [composed|well prepared] and asks detailed questions.
    - Light touch is felt at the fingertips.
  plan:
    - "Moisturize the scar and keep it out of the sun."
    - Cardiac imaging recurs about every three months during HER2 therapy.
    - Radiation oncology will advise on its part separately.
    - Signs of lymphedema were taught.
    - A temperature of 100.4 F or more needs an immediate call.
    - Moderate exercise on most days is encouraged.
    - Yearly mammography of remaining breast tissue continues.
    - The survivorship nurse will prepare a written summary in due course.
    - Any endocrine treatment will be taken up at a separate visit.
    - Return in [three|six] weeks.
  messages:
    - She asked for a prescription for a mastectomy-style support bra. It was sent to the fitter she chose.
    - Family leave forms were completed and uploaded. She can print them from the portal.
    - She wants to know if massage is allowed. Gentle massage away from the surgical area is fine.
    - Call about bringing a laptop to the infusion room. Outlets and wireless access are available.
context:
  Breast surgical pathology:
    - Specimens were oriented by suture and inked.
    - Fixation time met the laboratory's standard for receptor studies.
    - All margins are clear.
  Echocardiogram:
    - The valves are thin and open well.
    - There is no pericardial effusion.
    - Performed at rest, in sinus rhythm.
  Family history form:
    - Completed by the patient before her appointment.
    - Only blood relatives are to be listed.
    - She reports no Ashkenazi ancestry.
  Infusion center summary:
    - Two nurses verify each product before it is hung.
    - She prefers a chair by the window.
    - Emergency medicines are stocked at the station.
facts:
  her2:
    type: choice
    label: HER2 status of the invasive cancer
    kind: lab
    document: Breast surgical pathology
    topics: [her2, ihc, fish]
    says:
      positive:
        - Invasive carcinoma of the {side} breast shows intense, complete membrane staining for HER2 in 90% of cells (3+).
        - The {side} invasive tumor is 2+ by staining and amplified by FISH, with a ratio of 4.1 and 11 copies per cell.
        - ERBB2 is highly amplified in the {side} invasive cancer.
      negative:
        - Invasive carcinoma of the {side} breast shows faint, partial membrane staining for HER2 (1+).
        - The {side} invasive tumor is 2+ by staining and not amplified by FISH, with a ratio of 1.2 and 2.4 copies per cell.
        - On the {side}, only the in situ part overexpresses HER2; the invasive cancer scores 0.
    missing:
      - The {side} tumor is 2+ for HER2, and hybridization is pending.
      - The HER2 control failed on the {side} block, which is being recut.
    near_misses:
      - A woman in her support group has HER2-positive disease.
      - She asked what the term HER2-low means.
      - I sketched how the antibody attaches to its receptor.
  invasive_size:
    type: number
    label: Size of the invasive cancer
    unit: mm
    range: [2, 24]
    kind: lab
    document: Breast surgical pathology
    topics: [tumor size, invasive]
    says:
      - Invasion in the {side} breast spans {value} mm, within 35 mm of ductal carcinoma in situ.
      - The greatest invasive dimension on the {side} is {value} mm.
      - Microscopically, the {side} infiltrating tumor is {value} mm across.
    missing:
      - The {side} tumor came in fragments and cannot be sized.
      - The size line of the {side} synoptic report is unfilled.
  nodes:
    type: choice
    label: Axillary nodes
    kind: lab
    document: Breast surgical pathology
    topics: [nodes, sentinel, axilla]
    says:
      involved:
        - One of three {side} sentinel nodes holds a 5 mm deposit of carcinoma.
        - The {side} axilla is staged pN1a.
        - Macrometastases are found in two {side} axillary nodes.
      clear:
        - Three {side} sentinel nodes show only reactive change.
        - The {side} axilla is staged pN0, with negative keratin stains.
        - Dark material in a {side} axillary node is tattoo ink; no node on that side has tumor.
    missing:
      - Mapping failed on the {side}, and no node was retrieved.
      - The {side} nodes are to be reported in a supplement.
    near_misses:
      - She asked how a sentinel node gets its name.
      - A colleague of hers had eleven positive nodes.
      - The booklet explains why the armpit is sampled.
  weeks_since_surgery:
    type: number
    label: Weeks since the cancer was removed
    unit: weeks
    range: [26, 46]
    kind: visit
    document: Breast oncology note
    topics: [date of surgery, operation]
    from:
      kind: since
      unit: weeks
      says:
        - The cancer was excised on {date}.
        - Her definitive breast operation took place on {date}.
        - On {date} the surgeon removed the tumor.
      other:
        - A small seroma was aspirated on {date}.
        - The surgeon rechecked the scar on {date}.
    says:
      - The requested date falls {value} whole weeks after resection.
      - From excision to the date of service is {value} full weeks.
      - She will be {value} completed weeks out from surgery on the planned day.
    missing:
      - The operative note is still to come from the other hospital, and we lack its date.
      - The day of surgery is not recorded in the referral.
  ejection_fraction:
    type: number
    label: Left ventricular ejection fraction
    unit: "%"
    range: [40, 68]
    kind: test
    document: Echocardiogram
    topics: [ejection fraction, lvef, echo]
    from: { kind: ratio, times: 100, inputs: [{ name: stroke_volume, label: Left ventricular stroke volume, unit: mL, range: [30, 90], step: 1, power: 1 }, { name: diastolic_volume, label: Left ventricular end-diastolic volume, unit: mL, range: [96, 124], step: 1, power: -1 }] }
    says:
      - Biplane LVEF is {value}%.
      - The ventricle ejects {value}% of its volume.
      - By the method of discs, EF measures {value}%.
    missing:
      - Chest wall tenderness ruled out apical views, and function was not quantified.
      - The endocardium is too poorly seen for an ejection fraction.
  systolic:
    type: number
    label: Systolic blood pressure at the oncology visit
    unit: mmHg
    range: [108, 184]
    step: 2
    kind: visit
    document: Breast oncology note
    topics: [blood pressure, systolic]
    says:
      - Seated and rested, her systolic pressure is {value} mmHg.
      - The manual cuff gives a systolic of {value} mmHg.
      - Two systolic readings in our office average {value} mmHg.
    missing:
      - She declined the cuff, and no pressure was taken here.
      - Our rooming staff did not enter a blood pressure.
  biosimilar_doses:
    type: number
    label: Full biosimilar infusions in the past four months
    range: [0, 4]
    kind: therapy
    document: Infusion center summary
    topics: [biosimilar, kanjinti, ogivri]
    absent_when: { biosimilar_reaction: present }
    from:
      kind: episodes
      over_days: 120
      rule: An infusion counts if a whole dose of a trastuzumab biosimilar went in.
      counts:
        - A full dose of trastuzumab-anns was infused on {date}.
        - On {date} she completed an infusion of the biosimilar trastuzumab-dkst.
        - Biosimilar trastuzumab ran to the end of the bag on {date}.
        - She received all of her ordered trastuzumab-qyyp on {date}.
      other:
        - The biosimilar dose due on {date} was withheld because of a cold.
        - On {date} she came in for intravenous fluids only.
        - Trastuzumab-anns was mixed for {date}, but snow kept her home.
        - She had a pegfilgrastim biosimilar, and nothing else, on {date}.
    says:
      - "Completed biosimilar trastuzumab doses in four months: {value}."
      - Over the last 120 days her count of whole biosimilar infusions is {value}.
      - The number of biosimilar HER2 doses fully given in that four-month span is {value}.
    missing:
      - The other infusion center has not told us which products she had, if any.
      - Administration records are unavailable during the system outage.
  biosimilar_reaction:
    type: choice
    label: Life-threatening reaction to a biosimilar, with the original cleared
    kind: visit
    document: Breast oncology note
    topics: [reaction, anaphylaxis, allergist]
    says:
      present:
        - Trastuzumab-dkst brought on stridor and shock. Allergy traced it to an additive absent from the original, which they approve.
        - She needed epinephrine and intensive care after a biosimilar; the allergist's testing found the reference brand safe for her.
        - After anaphylaxis to the biosimilar, she passed a graded challenge with the originator in the allergy clinic.
      absent:
        - No medicine, infused or otherwise, has ever given her a serious reaction.
        - She has at no time had wheeze, swelling or low pressure from any HER2 product.
        - Her wish for the original brand is not based on any allergic event, as she has had none.
    missing:
      - Tolerance of past infusions was not gone into.
      - An outside note says only "reaction?", without drug or severity.
    near_misses:
      - She saw another patient react to an infusion and was shaken by it.
      - She has read claims online that biosimilars cause more allergies.
      - Her son carries epinephrine for peanuts.
  anthracycline:
    type: choice
    label: Anthracycline at the same time
    kind: visit
    document: Breast oncology note
    topics: [anthracycline, doxorubicin, epirubicin]
    says:
      absent:
        - Her regimen is built on a taxane, with no doxorubicin or related drug at any point.
        - Doxorubicin was weighed and left out.
        - Nothing of the anthracycline class remains to be given.
      present:
        - Four cycles of doxorubicin will be given on the same days as the antibody.
        - Epirubicin is to be added while trastuzumab continues.
        - I intend Adriamycin and cyclophosphamide to run concurrently with HER2 therapy.
    near_misses:
      - She has heard doxorubicin called the red devil.
      - A neighbor's heart was weakened by an anthracycline.
      - The general chemotherapy binder includes a page on epirubicin.
  pregnancy:
    type: choice
    label: Pregnancy
    kind: visit
    document: Breast oncology note
    topics: [pregnancy, hcg]
    says:
      absent:
        - Serum hCG is undetectable, and a copper IUD is in place.
        - Her tubes were removed some years ago, and a urine test is negative.
        - A late period prompted a blood pregnancy test, which was negative.
      present:
        - Ultrasound confirms a live intrauterine gestation, which she means to continue.
        - She is unexpectedly in her first trimester and has seen an obstetrician.
        - Her hCG is doubling normally, and a fetal heartbeat has been seen.
    near_misses:
      - Her sister is expecting twins.
      - She asked how long after treatment one should wait to conceive.
      - The risk to a fetus is spelled out in the consent.
  metastasis:
    type: choice
    label: Distant metastasis
    kind: visit
    document: Breast oncology note
    topics: [metastasis, stage iv, recurrence]
    says:
      absent:
        - A liver spot proved to be a hemangioma, and there is no distant disease.
        - Back pain was investigated and is from a disc; she remains M0.
        - Nothing indicates cancer outside the breast and axilla.
      present:
        - Biopsy of a liver lesion has returned as breast carcinoma.
        - PET and a needle sample confirm tumor in the sacrum and two vertebrae.
        - Lung nodules have proved to be spread from the breast.
    near_misses:
      - She lost a friend to metastatic breast cancer.
      - Persistent bone pain would be a reason for imaging.
      - She asked why routine body scans are not part of follow-up.
  family_history:
    type: choice
    label: Breast or ovarian cancer in a parent, sibling or child
    kind: form
    document: Family history form
    topics: [family history, hereditary]
    says:
      first_degree:
        - "Relatives with cancer: mother, ovary, at 58"
        - "Relatives with cancer: full sister, breast, at 44"
        - "Relatives with cancer: father, breast, at 67"
      none_close:
        - "Relatives with cancer: a great-aunt, breast, at 80; no one else"
        - "Relatives with cancer: only father, skin (basal cell)"
        - "Relatives with cancer: one cousin, ovary; parents, siblings and children unaffected"
    missing:
      - She was adopted and has no information on blood relatives.
      - The section on relatives is blank.
    near_misses:
      - Her mother-in-law had ovarian cancer.
      - Her stepmother is a breast cancer survivor.
      - She wonders about the future risk to her nieces.
  weeks_on_antibody:
    type: number
    label: Weeks since HER2 treatment began
    unit: weeks
    range: [26, 56]
    kind: therapy
    document: Infusion center summary
    topics: [start of therapy, loading dose]
    from:
      kind: since
      unit: weeks
      says:
        - Her first HER2 antibody dose of any brand was on {date}.
        - The adjuvant year is counted from her initial loading dose, given {date}.
        - Anti-HER2 treatment got under way on {date}.
      other:
        - Her infusion day changed to a different weekday from {date}.
        - She toured the new infusion wing on {date}.
    says:
      - The date of service is {value} whole weeks into HER2 treatment.
      - By the requested day, {value} full weeks will have gone by since loading.
      - Antibody therapy will have run {value} completed weeks at that date.
    missing:
      - The earliest doses were given elsewhere, on dates unknown to us.
      - No start date appears in the transferred treatment plan.
  congestion:
    type: choice
    label: Symptomatic heart failure
    kind: visit
    document: Breast oncology note
    topics: [heart failure, breathlessness, edema]
    says:
      absent:
        - She lies flat, climbs stairs easily and has no ankle swelling.
        - Her tiredness comes without breathlessness, raised neck veins or crackles.
        - There is no clinical sign or symptom of cardiac congestion.
      present:
        - She wakes gasping and has crackles and a third heart sound; cardiology has diagnosed congestive failure.
        - Furosemide was begun for breathlessness and leg edema of cardiac origin.
        - She is short of breath on one flight, with distended neck veins, from decompensated heart failure.
    near_misses:
      - Her grandfather takes water pills for his heart.
      - She knows to report waking short of breath.
      - She asked whether heart effects of the drug are permanent.
