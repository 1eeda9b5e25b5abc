id: GEN-PROSTATE-PANEL
title: Hereditary prostate cancer gene panel
area: genetics
family: prostate
background: >
  About one in nine men with metastatic prostate cancer carries an inherited fault in a DNA repair gene, and far fewer of those
  with low-risk disease do. Testing is covered where the tumor or the family makes a finding likely.
service: { code: "81479", name: Germline multigene panel for prostate cancer, type: medical, sites: [office], unit: test, max_units: 1 }
benefit: genetic_testing
sections:
  The test: >
    DNA from blood or saliva is read for inherited variants in a dozen or so genes, among them BRCA2, BRCA1, ATM, CHEK2, PALB2,
    HOXB13 and the mismatch repair genes of Lynch syndrome. This is germline testing: what it finds is present in every cell and
    may be shared by relatives. It is distinct from sequencing of the tumor, and from expression tests that estimate how a tumor
    will behave. Neither of those answers the hereditary question. The policy applies to men who have a diagnosis of prostate
    cancer.
  Why it matters: >
    Carriers of BRCA2 variants tend to have earlier and more aggressive disease, which may argue against surveillance. In advanced
    cancer, PARP inhibitors prolong control in carriers, and tumors with faulty mismatch repair may respond to immunotherapy. The
    largest benefit often goes to sisters and daughters, who can act on a high risk of breast and ovarian cancer. Against this,
    panels frequently return variants of unknown meaning, which cause worry and sometimes needless treatment. The lower the chance
    of a true finding, the more these dominate.
  Features of the cancer: >
    Spread to lymph nodes or beyond is the strongest predictor, followed by high grade. Intraductal and cribriform growth, a high
    PSA in proportion to the size of the gland, and tumor in many of the biopsy cores are weaker signs, which the criteria take in
    combination. PSA density is the serum level divided by the volume of the prostate. Pathologists report the two Gleason patterns;
    the score is their sum. Precursor lesions with similar names should not be mistaken for intraductal carcinoma.
  Features of the family: >
    Only blood relatives bear on inherited risk, and the mother's side counts as much as the father's. A close relative here is a
    parent, sibling, child, half sibling, grandparent, aunt, uncle, niece or nephew. Cousins are more distant. The cancers that
    point toward these genes are ovarian, pancreatic, breast cancer in a man or in a young woman, and prostate cancer that spread.
    Cervical, lung and common skin cancers do not. Three founder variants are carried by about one in forty people of Ashkenazi
    Jewish descent, so that ancestry counts even when the family is small or its history lost.
  Counseling: >
    Before a sample is taken, the member should hear what the possible results are, what they would mean for his family, and where
    the law does and does not protect him from discrimination. A genetic counselor, a geneticist or the treating specialist may do
    this. A laboratory's sales material or a video alone does not allow for questions. The member's own written agreement is needed,
    and the order should say what will be done with the answer.
  Repeat and unsuitable testing: >
    Inherited DNA does not change, so a complete panel is done once. A consumer kit that checks a handful of variants is not a
    complete panel. After a transplant of marrow from another person, blood and saliva carry the donor's genes and would give the
    donor's result; a skin sample is then arranged by a genetics clinic under a different request. A transfusion or a transplant of
    the member's own cells causes no such difficulty.
  Coding: >
    The panel is billed once under a single code, and its genes are not itemized beside it. Counseling time is payable. Polygenic
    scores, which add up many common variants of tiny effect, have not been shown to improve care. Testing is tied to the period in which treatment is being chosen, so the date of the biopsy matters. Send its report, staging
    images and a family history that gives each relative's kinship, cancer and age.
patient:
  age: [48, 78]
  sex: male
  specialty: Medical Oncology
  diagnoses: [{ code: C61, name: Prostate cancer }]
  drugs: [{ name: Tamsulosin, dose: 0.4 mg, frequency: once daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma, coronary-artery-disease]
  weight: [68, 112]
  story:
    - "{name} has prostate cancer, has so far put off treatment against advice, and wonders whether it could be inherited."
    - "{name} is seen after a positive prostate biopsy, with a question of germline testing. He has been urged to start treatment and has not yet agreed."
    - "The urologist has sent {name} to us for an opinion, including on gene testing. By his own choice the cancer is still untreated."
criteria:
  all:
    - any:
        - { id: metastatic, fact: spread, is: present, within_days: [180, 365], text: "Imaging within {within_days} days shows spread to lymph nodes or distant sites." }
        - { id: high_grade, fact: gleason, at_least: [8, 9], text: "A biopsy Gleason score of {at_least} or more." }
        - at_least: 2
          of:
            - { id: intraductal, fact: growth_pattern, is: present, text: "The biopsy shows intraductal carcinoma or cribriform growth." }
            - { id: dense_psa, fact: psa_density, at_least: [0.3, 0.4], within_days: 365, text: "PSA density of {at_least} or more, measured within {within_days} days." }
            - { id: many_cores, fact: cores, at_least: [6, 7], text: "Cancer is present in {at_least} or more biopsy cores." }
        - any:
            - { id: family_cancer, fact: relative, is: qualifying, text: "A close blood relative had ovarian, pancreatic, male breast or metastatic prostate cancer, or breast cancer at 50 or younger." }
            - { id: ancestry, fact: descent, is: ashkenazi, text: "At least one of the member's biological grandparents was of Ashkenazi Jewish descent." }
    - all:
        - { id: counseled, fact: counseling, is: done, within_days: [90, 180], text: "Pretest counseling by a genetic counselor, geneticist or treating specialist is recorded within {within_days} days." }
        - { id: consented, fact: consent, is: signed, text: "The member has signed consent for germline testing." }
        - { id: will_be_used, fact: use, is: stated, text: "The result will guide the member's care or the testing of his relatives." }
    - { id: biopsy_recent, fact: biopsy_months, at_most: [18, 24], text: "The diagnostic biopsy was done no more than {at_most} months before the date of service." }
    - { id: not_repeated, fact: earlier_panel, is: absent, exclusion: true, text: "No earlier complete germline panel of these genes." }
    - { id: own_blood, fact: donor_marrow, is: absent, exclusion: true, text: "No past transplant of marrow or stem cells from a donor." }
lines:
  - { code: "96041", name: Genetic counseling, unit: half hour, max_units: [2, 4], rule: covered }
  - { code: "81162", name: BRCA1 and BRCA2 analysis, rule: bundled, why: Both genes are on the panel. }
  - { code: "81599", name: Polygenic risk score, rule: excluded, why: Its usefulness in care is unproven. }
notes:
  history:
    - "The stream is [slow to start|weaker than it was], and better on tamsulosin."
    - "He had some blood in the semen after the biopsy, which [has cleared|soon stopped]."
    - "He has had no other [cancer|malignancy] himself."
    - "His last colonoscopy was [normal|clear]."
    - "He was not exposed to [Agent Orange|defoliants] in any service."
    - "He has never taken [testosterone|finasteride]."
    - "Weight and appetite are [steady|unchanged]."
    - "He is a [surveyor|bus mechanic|salesman] by trade."
    - "He finds the number of choices [bewildering|a lot to take in]."
    - "He walks [a dog|with a neighbor] most mornings."
    - "He has had no urinary [infection|retention]."
    - "He records visits on his phone [to replay later|for his family], with our leave."
    - "He [never smoked|gave up cigarettes in his thirties]."
    - "He takes [lycopene|saw palmetto] off and on."
  exam:
    - "He appears [fit|robust] for his years."
    - "There is no breast [lump|enlargement]."
    - "No suspicious [moles|skin lesions] on the back or scalp."
    - "Head size is [ordinary|not enlarged]."
    - "The lips and gums have no [freckling|papules]."
    - "The abdomen is without [mass|organ enlargement]."
    - "Leg strength is [normal|full]."
    - "The conjunctivae are [pink|well colored]."
    - "Heart and lungs are [unremarkable|normal to auscultation]."
    - "The rectal examination was left to [urology|his urologist]."
  plan:
    - "His case will be shown at the [genitourinary|weekly] tumor board."
    - "Regular exercise is [encouraged|good for him] whatever the treatment."
    - "A nurse navigator has been [assigned|introduced]."
    - "He should bring a list of [supplements|everything that he takes]."
    - "Open clinical trials will be [checked|screened] for him."
    - "Inability to pass urine needs [same-day|urgent] care."
    - "We suggested [two|a few] trustworthy websites."
    - "Urology continues to manage the [urinary symptoms|tamsulosin]."
    - "Calcium and vitamin D from food were [discussed|encouraged]."
    - "A second opinion is [welcome|his to seek]."
  messages:
    - "{name} asked whether saliva is as good as blood for a gene test. Told that either is generally used."
    - "{name} asked how long such results take. Told about [three|four] weeks."
    - "Pathology called to say that the slides have been returned to their archive."
    - "{name} asked for directions to the cancer center's library. They were sent."
context:
  Review of prostate biopsy: ["Twelve cores were taken by a systematic template.", "Levels were cut from each block.", "A second pathologist has seen the slides."]
  Biopsy core map: ["Two cores were taken from each of six sites.", "The map is copied from the pathology worksheet.", "Each jar was labeled at the bedside."]
  Staging imaging: ["The field ran from skull to thighs.", "The kidneys drain normally.", "There is wear in the lower lumbar spine."]
  Prostate volume and PSA: ["Volume is by the ellipsoid formula.", "Blood was drawn before the probe was placed.", "The bladder wall is smooth."]
  Family history questionnaire: ["Three generations were asked about.", "Diagnoses are as the family reports them.", "Names of relatives are left out."]
  Laboratory requisition: ["Specimen: whole blood in EDTA.", "Send the report to the ordering office.", "Ship at room temperature."]
facts:
  spread:
    type: choice
    label: Spread on imaging
    kind: imaging
    document: Staging imaging
    topics: [metastasis, nodes, staging]
    says:
      present: ["Two enlarged, intensely avid obturator nodes are consistent only with tumor.", "There are sclerotic, tracer-avid deposits in the ilium and L3, diagnostic of bony disease.", "Disease extends to a chain of nodes beside the aorta."]
      absent: ["Uptake is confined to the gland; a faint spot in a rib is an old fracture.", "Tumor bulges the capsule, but nodes, bones and organs are clear.", "Small groin nodes have fatty centers and are benign, and nothing lies outside the prostate."]
    missing: ["The injection leaked into the arm, and the study cannot stage him.", "He could not lie still, and no conclusion on spread is possible."]
    near_misses: ["The clinical question is whether there are metastases.", "He told the technologist that a friend's cancer had gone to the bones.", "Normal uptake is seen in the salivary glands."]
  gleason:
    type: number
    label: Biopsy Gleason score
    range: [7, 10]
    kind: lab
    document: Review of prostate biopsy
    topics: [gleason, grade]
    from: { kind: score, items: [{ label: Predominant pattern in the worst core, range: [4, 5] }, { label: Second pattern in that core, range: [3, 5] }] }
    says: ["The worst core is Gleason {value}.", "Highest score among the cores: {value}.", "Overall the biopsy is assigned a Gleason sum of {value}."]
    missing: ["Crush artifact makes the tumor ungradable.", "Grading is deferred to the consultant's letter, not enclosed."]
  growth_pattern:
    type: choice
    label: Intraductal or cribriform growth
    kind: lab
    document: Review of prostate biopsy
    topics: [intraductal, cribriform]
    says:
      present: ["Malignant cells fill and distend native ducts that keep their basal layer (IDC-P).", "Some of the tumor forms large sieve-like sheets with punched-out lumens, the cribriform type.", "IDC-P with comedonecrosis accompanies the invasive tumor."]
      absent: ["High-grade PIN is noted; there is no IDC-P and no sieve-like architecture.", "The tumor is nowhere cribriform, and the ducts are free.", "Neither ductal spread nor a cribriform component is found on any level."]
    missing: ["Architectural subtypes are not commented on.", "The stain needed to assess the ducts failed, and the subtype is left open."]
    near_misses: ["The requesting office asked specifically about intraductal disease.", "Perineural invasion is seen.", "Chronic inflammation is present in benign areas."]
  psa_density:
    type: number
    label: PSA density
    unit: ng/mL per mL
    range: [0.1, 0.6]
    step: 0.01
    kind: test
    document: Prostate volume and PSA
    topics: [psa density, volume]
    from: { kind: ratio, times: 1, inputs: [{ name: psa, label: Serum PSA, unit: ng/mL, range: [2.5, 40], step: 0.1, power: 1 }, { name: volume, label: Prostate volume, unit: mL, range: [30, 58], step: 1, power: -1 }] }
    says: ["PSA density is {value}.", "Per milliliter of gland, PSA comes to {value}.", "The density works out at {value} ng/mL per mL."]
    missing: ["He could not tolerate the probe, so there is no volume and no density.", "The gland's dimensions were not saved."]
  cores:
    type: number
    label: Biopsy cores with cancer
    range: [2, 11]
    kind: test
    document: Biopsy core map
    topics: [cores, tumor volume]
    from: { kind: score, items: [{ label: Positive cores at the right base, range: [0, 2] }, { label: Positive cores at the right mid gland, range: [0, 2] }, { label: Positive cores at the right apex, range: [0, 2] }, { label: Positive cores at the left base, range: [0, 2] }, { label: Positive cores at the left mid gland, range: [0, 2] }, { label: Positive cores at the left apex, range: [0, 2] }] }
    says: ["Tumor involves {value} of the twelve cores.", "Positive cores: {value}.", "Of a dozen samples, {value} hold carcinoma."]
    missing: ["The cores fragmented in one jar and cannot be counted.", "The site-by-site map was not filled in."]
  relative:
    type: choice
    label: Cancer in close blood relatives
    kind: test
    document: Family history questionnaire
    topics: [family history, relatives]
    says:
      qualifying: ["His mother's sister died of cancer of the ovary at 63.", "A half sister on his father's side had a mastectomy for cancer at 44.", "His father's father had pancreatic adenocarcinoma.", "His brother's prostate cancer went to the spine."]
      not_qualifying: ["The only cancers among blood kin are his mother's, of the breast at 74, and an uncle's, of the lung.", "A first cousin had ovarian cancer; no nearer relative has had cancer of any kind.", "His stepfather died of pancreatic cancer, and his blood relatives have had no cancers.", "His father had a small prostate cancer, cured by surgery, and a sister had cervical cancer; there are no others."]
    missing: ["An aunt died of something in the abdomen, but no one knows what, and the rest of the history is blank.", "He is still collecting the medical histories from his relatives."]
    near_misses: ["His sister-in-law is being treated for ovarian cancer.", "A business partner died of pancreatic cancer.", "He takes part in a yearly walk for breast cancer research."]
  descent:
    type: choice
    label: Ancestry
    kind: test
    document: Family history questionnaire
    topics: [ancestry, ashkenazi, heritage]
    says:
      ashkenazi: ["His mother's mother was born to a Yiddish-speaking Jewish family in Lithuania.", "He was raised without religion, but his father's parents were both Ashkenazim.", "One biological grandfather came of Polish Jews, Ashkenazi on both sides."]
      other: ["He converted to Judaism as an adult; none of his forebears was Jewish.", "His only Jewish ancestors were Sephardim from Morocco, with no Ashkenazi line.", "All four grandparents' origins are known, and none was Jewish."]
    missing: ["He does not know where his father's people came from.", "The ancestry line was left unanswered."]
    near_misses: ["His brother married into an Ashkenazi family.", "The form explains why it asks about Jewish heritage.", "He once spent a summer working in Israel."]
  counseling:
    type: choice
    label: Pretest counseling
    kind: visit
    document: Oncology consultation
    topics: [genetic counseling, pretest]
    says:
      done: ["As his oncologist I went through positive, negative and uncertain results, the meaning for relatives, and insurance law, and took his questions.", "He had an hour with our certified genetic counselor this morning.", "The geneticist joined today's visit by video and prepared him fully for the test."]
      not_done: ["He has watched the laboratory's video, but no clinician or counselor has yet talked the test through with him.", "His session with the genetic counselor is still to come, and I have not covered that ground.", "All that he has had about the test is a brochure from a company representative."]
    missing: ["He thinks that someone spoke to him about genes, but cannot say who or what was covered.", "Whether he has been counseled is not noted."]
    near_misses: ["His niece is studying to be a genetic counselor.", "He has had counseling for stress through his employer.", "The genetics office is on the fourth floor."]
  consent:
    type: choice
    label: Consent to germline testing
    kind: form
    document: Laboratory requisition
    topics: [consent, signature]
    says:
      signed: ["Patient's authorization for hereditary testing: signed and witnessed.", "The patient e-signed the germline consent, and declined research use.", "The patient's own signature is on the inherited-risk consent."]
      unsigned: ["The patient signed for tumor sequencing only; the germline consent is not signed.", "Hereditary test consent: taken home to think over, not yet signed.", "Only the ordering physician has signed; the patient has not."]
    near_misses: ["Some states require a separate consent for genetic tests.", "The privacy notice is printed on the back.", "The phlebotomist's initials go on the tube."]
  use:
    type: choice
    label: Intended use of the result
    kind: visit
    document: Treatment planning note
    topics: [management, relatives, purpose]
    says:
      stated: ["A repair gene variant would change which treatment we recommend, and he would follow that advice.", "His mind is made up about his own care, but his nieces are waiting on the result to decide about their testing.", "We would add pancreatic and breast surveillance for him if he proves a carrier."]
      none: ["He will not alter his care or tell any relative, and wants the result for a genealogy hobby.", "Nothing would be done differently for him, and he refuses to share results with kin.", "The panel is wanted only to fill a research database, with no bearing on him or his family."]
    missing: ["The purpose of the panel is not set down.", "We have yet to discuss what a result would change."]
    near_misses: ["He has read about PARP inhibitors in a magazine.", "A neighbor's gene test led to surgery for her.", "The laboratory advertises a family testing program."]
  biopsy_months:
    type: number
    label: Months since the diagnostic biopsy
    unit: months
    range: [6, 34]
    kind: visit
    document: Oncology consultation
    topics: [date of biopsy, diagnosis date]
    from: { kind: since, unit: months, onset: true, says: ["The needle biopsy that found the cancer was taken on {date}.", "His one prostate biopsy was performed on {date}.", "Cores were obtained on {date}, and made the diagnosis."], other: ["He attended a class for newly diagnosed men on {date}.", "His slides were sent out for review on {date}."] }
    says: ["The biopsy will be {value} months old on the test date.", "Diagnosis by biopsy came {value} months before the date of service.", "From biopsy to the planned draw is {value} months."]
    missing: ["The procedure date is absent from the outside papers.", "He cannot remember even the year of the biopsy."]
  earlier_panel:
    type: choice
    label: Earlier germline panel
    kind: visit
    document: Treatment planning note
    topics: [previous genetic test, repeat]
    says:
      present: ["Another center sequenced 47 hereditary cancer genes from his blood, including all of these, with deletion analysis.", "He has found the report of a full clinical saliva panel covering every gene now ordered.", "This same inherited-risk panel was run for his urologist, and he would like it confirmed."]
      absent: ["His only DNA test was a mail-order ancestry kit that looks at three BRCA variants.", "The tumor has been sequenced, but his inherited DNA never has.", "A hereditary panel was ordered once and canceled before any sample was taken; he has had no other."]
    near_misses: ["A cousin has had a large gene panel.", "He asked whether such tests ever need repeating.", "His dog's DNA has been tested for breed."]
  donor_marrow:
    type: choice
    label: Transplant of donor marrow
    kind: visit
    document: Treatment planning note
    topics: [transplant, marrow, donor]
    says:
      present: ["Aplastic anemia in his thirties was cured with his brother's marrow.", "He had an allogeneic stem cell graft long ago for marrow failure.", "His blood cells are those of an unrelated donor, from a transplant for aplasia."]
      absent: ["He once gave marrow to a stranger, and has never received any.", "He had two units of blood after an accident, but no transplant of any kind.", "His one graft was a cadaver ligament in the knee."]
    near_misses: ["A coworker of his had a marrow transplant.", "He is registered as an organ donor.", "The laboratory's form asks everyone about transplants."]
