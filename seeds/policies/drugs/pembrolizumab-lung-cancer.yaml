id: RX-PEMBROLIZUMAB-NSCLC
title: Pembrolizumab for advanced non-small cell lung cancer
area: drugs
family: lung
background: >
  Checkpoint blockade lengthens life in metastatic lung cancer that lacks a targetable driver. Whether it is given alone
  or with chemotherapy depends on the tumor's PD-L1 score and on what the member's organs can bear.
service: { code: J9271, name: Pembrolizumab infusion, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: [1600, 1800] }
site_review: true
sections:
  Purpose: >
    This document sets out when the plan covers pembrolizumab as the first systemic treatment of metastatic non-small
    cell lung cancer. Use before or after surgery, use after chemoradiation, and the many other tumors for which the
    drug is licensed are reviewed separately. Small cell carcinoma behaves differently and is not included. Oncology
    requests are often pressing, and a complete first submission is the surest way to a quick answer.
  Mechanism and evidence: >
    Tumors escape attack by displaying PD-L1, a protein that tells passing T cells to stand down. Pembrolizumab blocks
    the receptor for that signal. Among people whose tumors stained strongly, the drug alone about doubled five-year
    survival compared with platinum chemotherapy, to nearly one in three. With weak or no staining the drug alone has
    little edge, while adding it to a platinum doublet improved survival at every level of expression. The criteria
    follow that division. The figure that matters is the tumor proportion score, the share of viable cancer cells with
    membrane staining. Scores that count immune cells belong to other cancers.
  Molecular testing comes first: >
    Cancers driven by a sensitizing EGFR mutation or an ALK rearrangement respond poorly to checkpoint inhibitors, even
    when PD-L1 is high, and very well to tablets aimed at the driver. Order matters, too: starting such a tablet soon
    after immunotherapy has caused severe lung and liver injury. Waiting for the genotype is nearly always safer than
    treating blind. Sequencing reports list many other alterations. Changes in KRAS or TP53 and variants of unknown
    meaning are common and do not stand in the way of this drug.
  Fitness for treatment: >
    The trials enrolled people who were up and about. Those who spend most of the day in bed seldom benefit, and marked
    loss of weight is an independent sign that the body may not withstand treatment. The combined regimen makes further
    demands. Pemetrexed and carboplatin are cleared by the kidneys and suppress the marrow, so renal function and the
    neutrophil count are checked for that route and not for the antibody alone. Emphysema is common in these patients
    and is no bar. Lungs already scarred by interstitial disease are far more prone to pneumonitis, and have no reserve
    with which to survive it.
  Immune toxicity: >
    Releasing the brakes on T cells can inflame any organ. Thyroid upset and rash are frequent and manageable.
    Pneumonitis, colitis, hepatitis and myocarditis are less common and may be fatal. An autoimmune disease that already
    needs systemic treatment is likely to flare, whereas vitiligo or a thyroid condition on replacement gives no
    trouble. A transplanted organ is rejected in a large share of recipients. Steroids at more than replacement doses
    work against the drug, and people who need them at the outset have fared worse.
  Duration: >
    Treatment goes on while the cancer is held in check, and in the trials it ended at two years, after which many
    responses lasted without it. Scans every couple of months guide the decision. A single severe immune event does not
    always end treatment, but repeated ones do. The radiologist's comparison with earlier studies is the evidence that
    the plan relies on.
  Unusual patterns of response: >
    Now and then a tumor swells with invading lymphocytes before it shrinks. This false progression is much talked about
    and is rare in lung cancer, so growth that a second scan confirms is taken at face value. Healing bone can look
    denser and new fractures can mimic deposits, which the radiologist will usually point out. A mixed picture, with the
    primary smaller and new metastases elsewhere, means that the cancer has escaped.
  Claims guidance: >
    The adult dose is flat, 200 mg every three weeks or twice that every six, and J9271 is billed per milligram.
    Administration is coded as a chemotherapy infusion. Flushing an implanted port on the same day is not separately
    payable. Assays that expose tumor cells to drugs in a dish have not been shown to select better treatment. Please
    attach pathology with PD-L1 and sequencing, staging images, current blood work and the oncologist's regimen.
criteria:
  all:
    - { id: non_small_cell, fact: histology, is: non_small_cell, text: "Pathology shows non-small cell carcinoma of the lung." }
    - { id: metastatic, fact: spread, is: distant, within_days: [60, 90], text: "Imaging within {within_days} days shows distant metastasis." }
    - { id: no_driver_found, fact: driver, is: negative, text: "Testing found neither a sensitizing EGFR mutation nor an ALK rearrangement." }
    - any:
        - { id: high_expression, fact: tps, at_least: 50, text: "The PD-L1 tumor proportion score is {at_least}% or more." }
        - all:
            - { id: with_platinum, fact: regimen, is: combined, text: "Platinum-based chemotherapy is to be given with it." }
            - { id: kidneys_fit, fact: clearance, at_least: [45, 50], within_days: 45, text: "Creatinine clearance is at least {at_least} mL/min, measured within {within_days} days." }
            - { id: marrow_fit, fact: neutrophils, at_least: 1500, within_days: 45, text: "Neutrophils are at least {at_least} per microliter, counted within {within_days} days." }
    - all:
        - { id: performance, fact: ecog, is: up_most_of_day, text: "Performance status is ECOG 0 to 2: the member is up for more than half of waking hours." }
        - { id: weight_held, fact: weight_loss, at_most: [10, 15], text: "Weight has fallen by no more than {at_most}% from its level before the illness." }
        - { id: steroids_low, fact: prednisone, at_most: 10, text: "Daily systemic steroid use is {at_most} mg of prednisone or less." }
    - { id: no_autoimmunity, fact: autoimmune, is: absent, exclusion: true, text: "No autoimmune disease that currently needs systemic immunosuppression." }
    - { id: no_transplant, fact: transplant, is: absent, exclusion: true, text: "No solid organ transplant." }
    - { id: no_lung_fibrosis, fact: lung_fibrosis, is: absent, exclusion: true, text: "No interstitial lung disease." }
renewal:
  every_days: 21
  first: months_treated
  story:
    - "{name} is on pembrolizumab for metastatic lung cancer, with the approved cycles nearly spent."
    - Further cycles of pembrolizumab are requested for {name}, who began it under a prior approval.
    - "{name} attends for an on-treatment review of immunotherapy."
  criteria:
    all:
      - { id: not_progressing, fact: restaging, is: controlled, within_days: [90, 120], text: "Restaging within {within_days} days shows response or stable disease." }
      - { id: under_two_years, fact: months_treated, at_most: [21, 23], text: "No more than {at_most} whole months have passed since the first cycle." }
      - { id: toxicity_limited, fact: severe_events, at_most: 1, text: "Severe immune-related events in the past six months number no more than {at_most}." }
      - { id: still_fit, fact: ecog, is: up_most_of_day, text: "The member is still ECOG 0 to 2, up for more than half of waking hours." }
      - { id: steroids_tapered, fact: prednisone, at_most: 10, text: "Any prednisone is down to {at_most} mg a day or less." }
lines:
  - { code: "96413", name: "Chemotherapy infusion, first hour", unit: visit, max_units: [8, 9], rule: covered }
  - { code: "96523", name: Flushing an implanted port, rule: bundled, why: It is not paid apart from an infusion on the same day. }
  - { code: "81535", name: Tumor chemosensitivity assay, rule: excluded, why: Choosing drugs by cell culture is unproven. }
patient:
  age: [52, 82]
  specialty: Medical Oncology
  diagnoses: [{ code: C34.11, name: Cancer of the upper lobe of the right lung }]
  drugs: [{ name: Benzonatate, dose: 100 mg, frequency: three times daily as needed }]
  conditions: [hypertension, coronary-artery-disease, type-2-diabetes, atrial-fibrillation]
  weight: [58, 84]
  story:
    - A cough that would not clear led to the finding of a right upper lobe cancer in {name}.
    - "{name} has a newly diagnosed lung cancer and is here to settle on systemic treatment."
    - "{name} was referred by pulmonology after biopsy of a mass in the right lung."
notes:
  history:
    - The cough is [dry|mostly dry] and worse on lying down.
    - There has been no blood in the sputum lately.
    - "{He} smoked for many years and stopped before this illness."
    - No known work with asbestos, and the house has never been tested for radon.
    - The voice has not changed.
    - "{He} swallows solids without difficulty."
    - No fever or drenching sweats.
    - "{He} likes to have figures and asks for them directly."
    - A [son|close friend] listens in by telephone.
    - "{He} has had no calf pain or swelling."
    - This is the only cancer {he} has had.
    - "{He} hopes to attend a [graduation|reunion] later in the year."
    - "{He} has no tingling of the fingers or ringing in the ears."
    - "Hot tea with honey soothes the throat."
  exam:
    - "The skin has no rash."
    - The trachea is central.
    - No facial swelling or distended chest wall veins.
    - Air entry is [slightly|a little] reduced at the right apex.
    - Heart sounds are without a rub.
    - The mouth shows no thrush.
    - There is [early|mild] clubbing of the fingers.
    - Neither eyelid droops, and the pupils match.
    - Calves are soft and of equal size.
    - Bowel sounds are normal.
  plan:
    - "A hospital chaplain or counselor is available whenever wanted."
    - Thyroid function and liver tests accompany each cycle of immunotherapy.
    - Diarrhea, new breathlessness or jaundice should be phoned in at any hour.
    - Supportive care services were introduced as an added layer of help.
    - We spoke about goals, and {he} wishes to pursue active treatment.
    - The research nurse will check for open trials.
    - "{He} has the triage number on a refrigerator magnet."
    - Check with our pharmacist before taking any herbal product.
    - Inactivated influenza vaccine is safe and advised.
    - Office visit every [three|six] weeks.
  messages:
    - "{name} asked if a port is required. Nurse explained that it depends on the veins and can be decided later."
    - Disability paperwork arrived from the insurer. It is with the navigator and should take about a week.
    - Patient would like images on a disc for a second opinion. The film library will have it ready tomorrow.
    - Question about being around grandchildren. Ordinary contact is fine when they are well.
context:
  Lung biopsy pathology:
    - Four cores were received in formalin from the right upper lobe.
    - A second pathologist concurs with the report.
    - Controls stained as expected.
  Staging CT:
    - Chest, abdomen and pelvis were imaged in one session.
    - No pulmonary embolus is seen.
    - The aorta has scattered calcification and a normal caliber.
  Oncology laboratory panel:
    - Bilirubin and aminotransferases are in range.
    - Drawn peripherally at the cancer center.
    - Serum calcium is normal.
  Nutrition screen:
    - Weights are taken in light clothing without shoes.
    - No food allergy is reported.
    - The dietitian's card was provided.
facts:
  histology:
    type: choice
    label: Tumor type
    kind: lab
    document: Lung biopsy pathology
    topics: [histology, pathology, adenocarcinoma]
    says:
      non_small_cell:
        - Gland-forming malignant cells express TTF-1 and napsin A, diagnostic of pulmonary adenocarcinoma.
        - The tumor is a keratinizing, p40-positive squamous carcinoma of lung origin.
        - Crush artifact first suggested small cell, but neuroendocrine stains are negative and the final diagnosis is lung adenocarcinoma.
      other:
        - Molded cells with scant cytoplasm express synaptophysin, with Ki-67 near 90%, diagnostic of small cell carcinoma.
        - The final diagnosis is pure small cell lung cancer, with no glandular or squamous part.
        - Adenocarcinoma was expected clinically, yet morphology and INSM1 staining establish oat cell carcinoma.
    missing:
      - Malignant cells are present; typing awaits an outside consultant.
      - The stains needed to classify this carcinoma are still in process.
    near_misses:
      - "{His} father died of small cell lung cancer."
      - I drew the two broad families of lung cancer on the whiteboard.
      - "{He} asked whether squamous cancers of the skin and lung are related."
  driver:
    type: choice
    label: EGFR and ALK status
    kind: lab
    document: Lung biopsy pathology
    topics: [egfr, alk, sequencing, driver]
    says:
      negative:
        - Sequencing finds a TP53 mutation; EGFR is wild type and no ALK fusion is present.
        - The sole EGFR change is a silent, benign polymorphism, and ALK is not rearranged.
        - DNA and RNA panels were adequate and showed nothing in EGFR or ALK.
      positive:
        - Sequencing finds an in-frame deletion in exon 19 of EGFR.
        - An EML4-ALK fusion transcript is detected; EGFR is wild type.
        - EGFR L858R is present in 31% of reads, while ALK is intact.
    missing:
      - Too little nucleic acid was recovered for EGFR or ALK.
      - The block has gone out for sequencing, with no result so far.
    near_misses:
      - An acquaintance takes osimertinib for an EGFR-mutant tumor, and {he} asked about it.
      - Tumor mutations of this sort are not passed to children, I explained.
      - "{He} brought an article on ALK inhibitors."
  tps:
    type: number
    label: PD-L1 tumor proportion score
    unit: "%"
    range: [5, 90]
    kind: lab
    document: Lung biopsy pathology
    topics: [pd-l1, tps]
    from: { kind: ratio, times: 100, inputs: [{ name: stained, label: Tumor cells with PD-L1 membrane staining, unit: cells, range: [5, 600], step: 1, power: 1 }, { name: counted, label: Viable tumor cells counted, unit: cells, range: [220, 640], step: 10, power: -1 }] }
    says:
      - PD-L1 (22C3) stains {value}% of tumor cells.
      - The tumor proportion score is {value}%.
      - Membranous PD-L1 is seen on {value}% of viable carcinoma.
    missing:
      - Fewer than a hundred tumor cells remain on the PD-L1 slide, so it is not scored.
      - PD-L1 staining was not requested.
  spread:
    type: choice
    label: Extent of disease
    kind: imaging
    document: Staging CT
    topics: [stage, metastasis, spread]
    says:
      distant:
        - Multiple new liver masses and a destructive lesion of the iliac bone are secondary deposits.
        - Tumor has seeded both adrenal glands.
        - Innumerable nodules of tumor stud the opposite lung and the pleura.
      regional:
        - Disease is confined to the right upper lobe and right hilar nodes; a liver lesion is a simple cyst.
        - Nodes on the same side of the mediastinum are involved, with nothing beyond. The adrenal nodule is a fatty adenoma.
        - Apart from the primary and one subcarinal node, there is no tumor in the chest, abdomen, pelvis or skeleton.
    missing:
      - An adrenal nodule is indeterminate, and the stage cannot be assigned without PET.
      - Only the chest series has been read, so staging is incomplete.
    near_misses:
      - "{His} sister's breast cancer had spread to bone."
      - "{He} asked what separates stage III from stage IV."
      - The handout explains where lung cancers tend to travel.
  regimen:
    type: choice
    label: Planned regimen
    kind: visit
    document: Oncology visit
    topics: [regimen, carboplatin, chemotherapy]
    says:
      combined:
        - The first four cycles will include a carboplatin doublet.
        - "{He} has consented to cisplatin-based chemotherapy on the same days as the antibody."
        - Orders are written for three drugs together, carboplatin and pembrolizumab among them.
      alone:
        - Carboplatin was offered and refused, so the antibody goes in by itself.
        - We will use immunotherapy as a single agent.
        - No cytotoxic drug is part of this regimen.
    missing:
      - Whether to add chemotherapy goes to tumor board.
      - "{He} has yet to choose between the regimens."
    near_misses:
      - "{His} spouse had carboplatin years ago and was very sick with it."
      - The teaching class covers both chemotherapy and immunotherapy.
      - "{He} asked whether platinum drugs contain the actual metal."
  clearance:
    type: number
    label: Creatinine clearance
    unit: mL/min
    range: [32, 105]
    kind: lab
    document: Oncology laboratory panel
    topics: [creatinine clearance, kidney function, renal]
    says:
      - Cockcroft-Gault clearance {value} mL/min.
      - Pharmacy calculates a creatinine clearance of {value} mL/min.
      - CrCl is {value} mL/min on this sample.
    missing:
      - The chemistry analyzer gave no creatinine.
      - Renal function has to be repeated, as the sample was diluted by a running line.
  neutrophils:
    type: number
    label: Absolute neutrophil count
    unit: per microliter
    range: [900, 5200]
    step: 100
    kind: lab
    document: Oncology laboratory panel
    topics: [anc, neutrophils]
    from: { kind: ratio, times: 10, inputs: [{ name: leukocytes, label: Leukocytes, unit: thousand per microliter, range: [1.2, 11], step: 0.01, power: 1 }, { name: segmented, label: Neutrophils with bands, unit: "%", range: [50, 72], step: 1, power: 1 }] }
    says:
      - Absolute neutrophils {value} per microliter.
      - The ANC for treatment purposes is {value}.
      - Segmented cells and bands together make {value} per microliter.
    missing:
      - A hemogram was run without a differential.
      - The blood count clotted.
  ecog:
    type: choice
    label: Performance status
    kind: visit
    document: Oncology visit
    topics: [ecog, performance status, activity]
    says:
      up_most_of_day:
        - "{He} cooks, shops and does light chores, avoiding only heavy work."
        - "{He} can no longer work, but manages all self-care and lies down for just an hour after lunch."
        - From breakfast to bedtime {he} is on the go, much as before.
      mostly_resting:
        - "{He} spends all but three or four waking hours in bed and needs help to bathe."
        - Most of each day is passed lying on the sofa, and someone must help {him} dress.
        - "{He} leaves bed only for meals and the toilet."
    missing:
      - How {he} spends the day was not recorded.
      - Performance status remains to be assessed.
    near_misses:
      - Before the diagnosis {he} was a keen hiker.
      - "{His} mother was bedridden in her last year, which {he} dreads."
      - Staying as active as one can is advised during any cancer treatment.
  weight_loss:
    type: number
    label: Weight lost since before the illness
    unit: "%"
    range: [1, 20]
    kind: therapy
    document: Nutrition screen
    topics: [weight loss, cachexia]
    from: { kind: ratio, times: 100, inputs: [{ name: kilograms_lost, label: Weight lost during the illness, unit: kg, range: [0.5, 18], step: 0.1, power: 1 }, { name: usual_weight, label: Usual weight before the illness, unit: kg, range: [70, 86], step: 1, power: -1 }] }
    says:
      - "{He} is {value}% lighter than before falling ill."
      - Loss from usual weight amounts to {value}%.
      - The illness has cost {him} {value}% of body weight.
    missing:
      - No weight from before the illness can be found.
      - "{He} does not know {his} usual weight, so loss cannot be figured."
  prednisone:
    type: number
    label: Daily prednisone dose
    unit: mg
    range: [0, 30]
    step: 5
    kind: visit
    document: Oncology visit
    topics: [prednisone, steroid]
    says:
      - Systemic steroid from all prescribers, as prednisone, totals {value} mg a day.
      - "Current daily prednisone equivalent: {value} mg."
      - Reconciling {his} bottles, I make the prednisone intake {value} mg daily.
    missing:
      - "{He} may be taking a steroid from another office, dose unknown."
      - Steroid use could not be verified without the bottles.
  autoimmune:
    type: choice
    label: Autoimmune disease under systemic treatment
    kind: visit
    document: Oncology visit
    topics: [autoimmune, immunosuppression]
    says:
      absent:
        - Vitiligo, never treated, is {his} only autoimmune condition.
        - "{He} has a patch of psoriasis that needs only cream, and no other immune disorder."
        - There is no lupus, colitis, inflammatory arthritis or similar illness.
      present:
        - "{His} Crohn's disease is held by infliximab and flares whenever a dose is late."
        - A rheumatologist has {him} on mycophenolate for active lupus.
        - "{He} depends on azathioprine to control myasthenia gravis."
    near_misses:
      - "{His} daughter injects a biologic for rheumatoid arthritis."
      - The side effects of this drug resemble autoimmune diseases, as we reviewed.
      - "{He} asked whether an immune booster from the health store would help."
  transplant:
    type: choice
    label: Solid organ transplant
    kind: visit
    document: Oncology visit
    topics: [transplant, graft]
    says:
      absent:
        - A skin graft from {his} own thigh, after a burn, is the only graft {he} has had.
        - "{He} has never received an organ."
        - Surgical history is limited to an appendectomy.
      present:
        - "{He} lives with a kidney donated by {his} sister."
        - A deceased-donor liver was implanted nine years ago.
        - A renal allograft lies in the right iliac fossa and is followed by the transplant service.
    near_misses:
      - "{His} brother is waiting for a kidney transplant."
      - "{He} asked if a lung transplant is ever done for cancer."
      - "{His} driver's license lists {him} as an organ donor."
  lung_fibrosis:
    type: choice
    label: Interstitial lung disease
    kind: visit
    document: Oncology visit
    topics: [interstitial, fibrosis, pneumonitis]
    says:
      absent:
        - Pulmonology found mild emphysema and no interstitial process.
        - A bacterial pneumonia years ago healed without a trace; {he} has never had a scarring lung disorder.
        - The lung tissue away from the tumor is free of fibrosis.
      present:
        - "{He} has idiopathic pulmonary fibrosis, known from before the cancer."
        - A pulmonologist follows {him} for fibrotic hypersensitivity pneumonitis.
        - Both bases are honeycombed by long-standing UIP.
    near_misses:
      - A coworker needed oxygen for pulmonary fibrosis.
      - Pneumonitis is the side effect that I stressed most.
      - "{He} asked whether radiation always scars the lung."
  restaging:
    type: choice
    label: Result of restaging
    kind: imaging
    document: Staging CT
    topics: [restaging, response, progression]
    says:
      controlled:
        - Every measured deposit is smaller than on the comparison study, and none is new.
        - Target lesions are unchanged within measurement error; a new rib finding is a healing traumatic fracture.
        - The primary and the metastases remain at their smallest recorded size.
      progressing:
        - The primary is smaller, but four new liver metastases have appeared and grown on a confirming scan.
        - Summed target diameters are 45% above their lowest point, the second rise in a row.
        - Tumor has enlarged unequivocally at several sites.
    missing:
      - Prior images were unavailable, so no comparison is offered.
      - Response cannot be judged on this unenhanced, motion-degraded study.
    near_misses:
      - "{He} sleeps badly in the week before any scan."
      - If the cancer grows at some point, docetaxel would be an option.
      - A friend from the infusion room has had a recurrence.
  months_treated:
    type: number
    label: Months since the first cycle
    unit: months
    range: [7, 28]
    kind: visit
    document: Oncology visit
    topics: [first cycle, duration of therapy]
    from:
      kind: since
      unit: months
      says:
        - Cycle 1, day 1 of pembrolizumab was {date}.
        - Immunotherapy commenced on {date}.
        - "{He} had {his} first checkpoint infusion on {date}."
      other:
        - "{He} met the financial counselor on {date}."
        - Infusions moved to the new treatment suite on {date}.
    says:
      - At the date of service {he} will be {value} whole months from cycle 1.
      - Time on pembrolizumab, to the requested date, is {value} completed months.
      - The first infusion lies {value} full months before the planned one.
    missing:
      - Treatment began in another state, and the first date is not in the transfer papers.
      - The date of cycle 1 did not survive our change of record systems.
  severe_events:
    type: number
    label: Severe immune-related events in six months
    range: [0, 3]
    kind: visit
    document: Oncology visit
    topics: [immune-related, toxicity, colitis]
    from:
      kind: episodes
      over_days: 180
      rule: An event counts if it was attributed to immunotherapy and led to a hospital admission.
      counts:
        - "{He} was admitted on {date} with checkpoint colitis."
        - Immune-mediated hepatitis required a hospital stay from {date}.
        - On {date} a drug-induced hypophysitis from pembrolizumab took {him} into hospital.
        - A widespread eruption caused by the immunotherapy was treated as an inpatient starting {date}.
      other:
        - An itchy immune rash seen on {date} cleared at home with a cream.
        - "{He} was admitted on {date} for diarrhea that proved to be salmonella, unrelated to treatment."
        - Mild joint aches, blamed on the drug, were handled by phone on {date}.
        - On {date} {he} spent a night in hospital for a kidney stone.
    says:
      - "Admissions for immune toxicity in the last half year: {value}."
      - Over six months, the number of immune events needing inpatient care is {value}.
      - The 180-day count of hospitalizations caused by the drug is {value}.
    missing:
      - Interval hospital care, if there was any, is not documented here.
      - A toxicity review was not completed.
