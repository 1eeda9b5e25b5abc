id: RX-RISANKIZUMAB-CD
title: Risankizumab induction for Crohn's disease
area: drugs
family: bowel
background: >
  Three infusions of risankizumab open treatment for moderate or severe Crohn's disease. Symptoms alone mislead, so the
  plan wants proof of inflammation, and wants infection and surgical problems excluded before the immune system is damped.
service: { code: J2327, name: Risankizumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: 1800 }
site_review: true
sections:
  What is being authorized: >
    Risankizumab binds the p19 subunit of interleukin-23 and so quiets the T cells that sustain intestinal inflammation.
    For Crohn's disease it is begun with three intravenous doses at four-week intervals. Maintenance then passes to an
    on-body injector at home, which the pharmacy benefit handles. Because induction is a single short series, this
    policy has no renewal. The larger infused dose used in ulcerative colitis, and the injections for psoriasis, are
    described elsewhere.
  Trial results: >
    In two induction studies a little over four in ten patients were in clinical remission at twelve weeks, about twice
    the placebo rate, and endoscopic improvement was three times as frequent. People who had already been through other
    biologics responded too, if somewhat less often. A later comparison with ustekinumab, in patients for whom a TNF
    inhibitor had not worked, favored risankizumab for healing of the lining. Serious infections were no commoner than
    on placebo.
  Symptoms and inflammation: >
    Diarrhea and pain in Crohn's disease may come from bile acids, bacterial overgrowth, scar or an irritable bowel, and
    a biologic helps none of these. The plan therefore asks two separate questions. The first is whether the member is
    unwell, shown either by a simple bedside index or by repeated need for steroids. The second is whether the gut is
    inflamed. Ulcers seen at endoscopy, an enhancing, swollen wall on enterography, and a raised fecal calprotectin each
    answer it. Disease in the small bowel can lie beyond the reach of a colonoscope and can leave calprotectin nearly
    normal, so one positive test outweighs the others being negative. Steroids given for a bad back or a rash are not a
    measure of the bowel.
  Earlier treatment: >
    Adalimumab has two decades of use in this illness and is available as inexpensive biosimilars. It is the plan's
    first choice among advanced drugs, and about three months of steady use is generally needed to see what it will do.
    Mesalamine has little effect in Crohn's disease, and the plan does not ask for it. TNF inhibitors are linked with
    melanoma, and most specialists avoid them in a person who has had one. Other skin cancers do not carry the same
    weight. Fistulas around the anus are a reason for prompt, effective treatment, but they do not alter the order of
    drugs under this policy.
  Before the first dose: >
    Clostridioides difficile is common in inflammatory bowel disease and imitates a flare exactly. Laboratories often
    test in two steps, and the toxin result is the one that signifies illness. Tuberculosis is screened for as with any
    biologic. One case of significant liver injury occurred during induction in the trials, which is why bilirubin is
    checked beforehand. Pus in the abdomen needs drainage and antibiotics before immune treatment. A fixed, scarred
    narrowing that is obstructing the bowel needs a surgeon or a balloon, since no drug dissolves scar.
  After induction: >
    The first home injection falls four weeks after the third infusion, and it helps to apply for it early so that no
    gap opens. Some patients who feel no better at that point respond over the following months. Most
    gastroenterologists repeat a stool marker at about three months and look at the lining again within a year. Steroids
    used as a bridge are tapered meanwhile. Stopping smoking does as much for the course of Crohn's disease as many
    drugs.
  Supporting records: >
    Useful items are the colonoscopy and enterography reports, stool and blood results, the symptom index with its
    parts, dates of steroid courses, and the specialty pharmacy's shipment history. Where the index was filled in by the
    patient, the clinician should have completed the lines for mass and complications.
  Billing notes: >
    Each infusion is 600 mg, and J2327 counts single milligrams. The dose does not depend on weight. Tubing, the
    dextrose or saline bag and the start of the line are covered by the administration code. Antibody panels marketed to
    predict the course of Crohn's disease have not been shown to improve decisions. Intravenous iron is sometimes
    requested for the same visits and is considered on its own evidence.
criteria:
  all:
    - any:
        - { id: symptomatic, fact: harvey_bradshaw, at_least: [7, 8], within_days: [60, 90], text: "A Harvey-Bradshaw index of {at_least} or higher within {within_days} days." }
        - { id: steroid_dependent, fact: steroid_courses, at_least: [2, 3], text: "{at_least} or more courses of systemic steroids for Crohn's disease were started in the past year." }
    - at_least: 1
      of:
        - { id: ulcers_seen, fact: colonoscopy, is: ulcerated, within_days: [180, 270], text: "Ileocolonoscopy within {within_days} days shows ulceration." }
        - { id: wall_inflamed, fact: enterography, is: active, text: "Enterography shows active inflammation of the bowel wall." }
        - { id: calprotectin_raised, fact: calprotectin, at_least: [150, 250], within_days: 90, text: "Fecal calprotectin of at least {at_least} mcg/g within {within_days} days." }
    - any:
        - { id: adalimumab_first, fact: adalimumab_weeks, at_least: [12, 16], step: true, text: "An uninterrupted trial of adalimumab lasting {at_least} weeks or more." }
        - { id: melanoma_history, fact: melanoma, is: present, text: "A TNF inhibitor is inadvisable because the member has had melanoma." }
    - all:
        - { id: c_difficile_excluded, fact: c_difficile, is: negative, within_days: [60, 90], text: "Stool tested within {within_days} days is negative for C. difficile toxin." }
        - { id: tb_excluded, fact: tb_test, is: negative, text: "A skin or blood test for tuberculosis is negative." }
        - { id: bilirubin_checked, fact: bilirubin, at_most: [1.8, 2], text: "Total bilirubin is {at_most} mg/dL or less." }
    - { id: no_abscess, fact: abscess, is: absent, exclusion: true, text: "No undrained abdominal or pelvic abscess." }
    - { id: no_obstruction, fact: fixed_stricture, is: absent, exclusion: true, text: "No scarred stricture that is obstructing the bowel." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: 3, rule: covered }
  - { code: A4222, name: Infusion supplies, rule: bundled, why: Tubing and diluent are paid within the administration code. }
  - { code: "86671", name: Anti-Saccharomyces antibody panel for prognosis, rule: excluded, why: Serologic prediction of the disease's course is unproven. }
  - code: J1756
    name: Iron sucrose infusion
    rule: criteria
    criteria:
      all:
        - { id: iron_low, fact: ferritin, at_most: [30, 100], text: "Ferritin is {at_most} ng/mL or lower." }
patient:
  age: [24, 62]
  specialty: Gastroenterology
  diagnoses: [{ code: K50.90, name: Crohn's disease }]
  drugs: [{ name: Cholecalciferol, dose: 2000 units, frequency: once daily }]
  conditions: [hypothyroidism, hypertension, bipolar-disorder, type-2-diabetes]
  weight: [50, 92]
  story:
    - "{name} has biopsy-proven Crohn's disease of the ileum and colon, and is considering an interleukin-23 antibody."
    - Crohn's disease was diagnosed in {name} several years ago, and its treatment is being rethought.
    - "{name} attends the inflammatory bowel clinic to discuss starting risankizumab."
notes:
  history:
    - The original biopsies showed patchy chronic ileitis with granulomas.
    - "{He} has had no bowel resection and has no stoma."
    - Anti-inflammatory painkillers are avoided on our advice.
    - "[Popcorn|Raw salad] is one food {he} has learned to leave alone."
    - There has been no foreign travel or camping this year.
    - Nobody else in the household has a stomach illness.
    - "{He} knows the location of every restroom on the way to work."
    - Upper endoscopy at diagnosis was normal.
    - "{He} has no trouble swallowing, and no heartburn."
    - A trial off lactose made [little|no clear] difference.
    - "{He} has had neither gallstones nor kidney stones."
    - Drinks [water|an electrolyte mix] through the day.
    - There is no colon cancer among close relatives.
    - "{He} has never had a blood clot."
  exam:
    - Mucous membranes are moist.
    - The abdomen bears no surgical scar.
    - There is no hernia at the navel or groins.
    - The spleen tip cannot be felt.
    - No flank tenderness on percussion.
    - Fingers are not clubbed.
    - Lungs are clear [throughout|front and back].
    - There is no ankle edema.
    - Capillary refill is brisk.
    - "{He} moves onto the table without help."
  plan:
    - Outlined the three infusions and the later switch to a home injector.
    - Liver tests will be repeated during induction.
    - Our dietitian can see {him} [by video|on a clinic day].
    - The aim is a healed lining as well as comfort, and we will look again in due course.
    - Pneumococcal and shingles vaccines are recommended.
    - Fever with belly pain should be treated as urgent.
    - A restroom access card was supplied.
    - Vitamin B12 is to be checked yearly because of the ileal site.
    - Surveillance for dysplasia will follow the usual schedule.
    - Back to clinic in [eight|ten] weeks.
  messages:
    - Patient asked where to drop off stool kits. Any of the hospital's collection sites will take them before noon.
    - "{name} requested a workplace letter about restroom breaks. Signed copy placed in the portal."
    - Question about probiotics. Nurse replied that they are harmless for most people, with little evidence in Crohn's disease.
    - The drug maker's nurse program called to confirm our fax number. No clinical details were exchanged.
context:
  Bowel symptom index:
    - Answers refer to the previous day.
    - One point is given for each liquid stool and each complication.
    - The clinician reviews the sheet in the room.
  Ileocolonoscopy report:
    - Sedation was with propofol, and recovery was uneventful.
    - No polyps were removed.
    - Carbon dioxide was used for insufflation.
  MR enterography:
    - Oral contrast and glucagon were given.
    - The gallbladder, pancreas and kidneys look normal.
    - There is no free air.
  Stool studies:
    - The sample was collected at home and delivered chilled.
    - Giardia and Cryptosporidium antigens were not found.
    - Culture grew no Salmonella, Shigella or Campylobacter.
  Pre-biologic screening:
    - Varicella antibody shows immunity.
    - Serum creatinine is normal.
    - Results were routed to the bowel clinic's pharmacist.
facts:
  harvey_bradshaw:
    type: number
    label: Harvey-Bradshaw index
    unit: points
    range: [2, 15]
    kind: test
    document: Bowel symptom index
    topics: [harvey-bradshaw, hbi, symptoms]
    from: { kind: score, items: [{ label: Poor well-being, range: [0, 4] }, { label: Abdominal pain, range: [0, 3] }, { label: Liquid stools, range: [0, 10] }, { label: Abdominal mass, range: [0, 1] }, { label: Complications, range: [0, 1] }] }
    says:
      - The HBI adds up to {value}.
      - Harvey-Bradshaw scoring gives {value}.
      - "{His} five-part symptom index is {value}."
    missing:
      - The stool count was not given, so the index is incomplete.
      - No symptom index was taken.
  steroid_courses:
    type: number
    label: Steroid courses for Crohn's disease in the past year
    range: [0, 4]
    kind: visit
    document: Bowel clinic note
    topics: [steroids, prednisone, flares]
    from:
      kind: episodes
      over_days: 365
      rule: A course counts if prednisone or methylprednisolone was begun, by mouth or by vein, for Crohn's disease.
      counts:
        - A prednisone taper was begun on {date} for a Crohn's flare.
        - On {date} worsening ileitis was treated with a new course of methylprednisolone.
        - "{He} started 40 mg of prednisone on {date} to settle {his} bowel disease."
        - The on-call gastroenterologist put {him} on oral prednisone for active Crohn's on {date}.
      other:
        - "{He} took a prednisone pack for poison ivy from {date}."
        - Prednisone was offered for the bowel on {date}, and {he} chose not to take it.
        - A shoulder was injected with cortisone on {date}.
        - Diarrhea on {date} was put down to norovirus and passed with fluids alone.
    says:
      - "Systemic steroid courses for the bowel in twelve months: {value}."
      - The number of Crohn's steroid tapers begun this past year is {value}.
      - Courses of prednisone for flares, over a year, total {value}.
    missing:
      - Urgent care centers may have given steroids, but {he} cannot say when or why.
      - Steroid use over the year was not tallied.
  colonoscopy:
    type: choice
    label: Ulceration at ileocolonoscopy
    kind: test
    document: Ileocolonoscopy report
    topics: [colonoscopy, ulcers, endoscopy]
    says:
      ulcerated:
        - Deep, serpentine mucosal craters with cobblestoning line the terminal ileum.
        - The right colon has several fibrin-based defects over a centimeter long, with normal skip areas.
        - Longitudinal bear-claw ulcers score the cecum and ileocecal valve.
      healed:
        - White scars mark where ulcers once were; the lining is unbroken from ileum to rectum.
        - Apart from a few quiet pseudopolyps, the mucosa is intact throughout.
        - Ten centimeters of ileum and the whole colon were seen, without a single erosion or ulcer.
    missing:
      - Solid stool forced us to stop in the sigmoid, and the mucosa was not assessed.
      - The procedure was abandoned for a sedation problem before anything useful was seen.
    near_misses:
      - "{His} father had a bleeding stomach ulcer."
      - Showed {him} stock photographs of healed and ulcerated bowel.
      - "{He} would like a low-volume preparation for any future scope."
  enterography:
    type: choice
    label: Wall inflammation on enterography
    kind: imaging
    document: MR enterography
    topics: [enterography, mre, wall thickening]
    says:
      active:
        - Fifteen centimeters of mid ileum are edematous, with layered hyperenhancement and restricted diffusion.
        - A jejunal segment is swollen and T2-bright, with engorged vasa recta.
        - Avid mural enhancement and surrounding fat edema involve two loops of proximal ileum.
      inactive:
        - No segment shows mural edema, abnormal enhancement or restricted diffusion.
        - Fat within the ileal wall reflects old disease; nothing is currently inflamed.
        - A collapsed jejunal loop looks thick on one series and normal on the rest. The bowel is quiescent.
    missing:
      - Peristalsis blurs the wall too much to judge activity.
      - Contrast could not be injected, and mural activity is not reported.
    near_misses:
      - "{He} dislikes the drink that goes with enterography."
      - MRI can show inflammation beyond the scope's reach, I explained.
      - A cousin's scan showed an inflamed ileum.
  abscess:
    type: choice
    label: Undrained abscess
    kind: imaging
    document: MR enterography
    topics: [abscess, collection]
    says:
      absent:
        - There is no fluid collection in the abdomen or pelvis.
        - A rounded structure in the pelvis is a fluid-filled loop, and no abscess exists.
        - The mesentery and psoas muscles are free of pus.
      present:
        - A 4 cm rim-enhancing collection containing gas lies on the right psoas, with no drain in it.
        - Walled-off pus, 5 cm across, sits in the pelvis and has not been evacuated.
        - There is a new, untreated interloop abscess.
    near_misses:
      - "{He} once had a dental abscess."
      - Fever and a tender lump could mean an abscess, and {he} knows to call.
      - Someone in {his} support group needed a drain.
  fixed_stricture:
    type: choice
    label: Obstructing scarred stricture
    kind: imaging
    document: MR enterography
    topics: [stricture, obstruction]
    says:
      absent:
        - Contrast reaches the colon freely, with no dilated loop.
        - An apparent narrowing opens fully on the cine images.
        - Bowel caliber is normal upstream and down, with no hold-up.
      present:
        - A short fibrotic ring pinches the small bowel to 3 mm, and loops above it are blocked and 5 cm wide.
        - Fixed, scarred stenosis of one jejunal segment is causing partial obstruction.
        - Contents are dammed and fecalized behind a T2-dark, cicatricial narrowing.
    near_misses:
      - "{He} asked how one would know if the bowel were blocked."
      - An aunt had surgery for adhesions.
      - We discussed how years of inflammation may end in a stricture.
  calprotectin:
    type: number
    label: Fecal calprotectin
    unit: mcg/g
    range: [40, 680]
    step: 10
    kind: lab
    document: Stool studies
    topics: [calprotectin, stool marker]
    says:
      - Calprotectin, stool, {value} mcg/g.
      - The fecal inflammatory marker (calprotectin) is {value} mcg/g.
      - Extraction and immunoassay give a calprotectin of {value} mcg/g.
    missing:
      - The portion for calprotectin was put in preservative and is unusable.
      - Calprotectin reagent is on back order.
  c_difficile:
    type: choice
    label: C. difficile toxin
    kind: lab
    document: Stool studies
    topics: [c. difficile, c diff, toxin]
    says:
      negative:
        - C. difficile GDH antigen is found, but toxins A and B are not, and the toxin gene is absent by PCR.
        - Both steps of the C. difficile algorithm are nonreactive.
        - Neither Clostridioides toxin is detected.
      positive:
        - C. difficile GDH antigen is found, together with free toxins A and B.
        - Both steps of the C. difficile algorithm, antigen and toxin, are reactive.
        - Clostridioides toxin B is detected by immunoassay.
    missing:
      - The C. difficile cartridge gave an invalid result twice.
      - C. difficile was not among the organisms sought.
    near_misses:
      - "{His} grandmother caught C. diff in a nursing home."
      - Needless antibiotics invite C. difficile, as I reminded {him}.
      - "{He} saw a program on fecal transplants."
  adalimumab_weeks:
    type: number
    label: Uninterrupted weeks of adalimumab
    unit: weeks
    range: [4, 32]
    step: 4
    kind: visit
    document: Bowel clinic note
    topics: [adalimumab, anti-tnf]
    absent_when: { melanoma: present }
    from: { kind: fills, measure: weeks, drug: Adalimumab-adaz, dose: 40 mg every two weeks, days_supply: 28, gap_days: 14 }
    says:
      - Without a lapse, {he} injected adalimumab for {value} weeks.
      - The adalimumab biosimilar was in steady use for {value} weeks.
      - "{His} continuous exposure to adalimumab reached {value} weeks."
    missing:
      - Any adalimumab was supplied under a former insurer, whose records we lack.
      - The length of a past anti-TNF trial is anyone's guess.
  melanoma:
    type: choice
    label: Personal history of melanoma
    kind: visit
    document: Bowel clinic note
    topics: [melanoma, skin cancer]
    says:
      present:
        - A mole on {his} back was malignant, Breslow depth 0.9 mm, and was widely excised.
        - Dermatology sees {him} twice yearly since removing a superficial spreading melanoma.
        - "{He} had a stage IB melanocytic cancer taken from the calf, with a clear sentinel node."
      absent:
        - A basal cell carcinoma on the nose is the only skin cancer {he} has had.
        - Two moles were removed and were benign; there has been no skin malignancy.
        - Yearly skin checks have never turned up a cancer.
    missing:
      - A dark spot was cut out years ago, and {he} never heard the pathology.
      - Skin cancer history was not taken.
    near_misses:
      - "{His} mother was treated for melanoma."
      - Sunscreen is advised with any immune-modifying drug.
      - "{He} asked whether tanning beds in youth raise the odds of melanoma."
  tb_test:
    type: choice
    label: Tuberculosis test
    kind: lab
    document: Pre-biologic screening
    topics: [tuberculosis, ppd, tb]
    says:
      negative:
        - The tuberculin site had some redness and 0 mm of induration at 48 hours.
        - No induration could be felt when the Mantoux test was read on time.
        - T-SPOT gave zero spots in panels A and B, with working controls.
      positive:
        - The tuberculin site had 19 mm of induration at 48 hours.
        - A firm, blistered 22 mm wheal was measured when the Mantoux test was read.
        - T-SPOT was reactive, with 31 spots in panel A.
    missing:
      - Tuberculin was placed, but {he} did not return for the reading.
      - Too few cells were harvested for the T-SPOT.
    near_misses:
      - There was a TB scare at {his} school long ago.
      - "{He} asked if this class carries less TB risk than others."
      - A relative took isoniazid for nine months.
  bilirubin:
    type: number
    label: Total bilirubin
    unit: mg/dL
    range: [0.3, 2.9]
    step: 0.1
    kind: lab
    document: Pre-biologic screening
    topics: [bilirubin, liver tests]
    says:
      - Bilirubin, total, {value} mg/dL.
      - T. bili is {value} mg/dL.
      - Direct and indirect bilirubin sum to {value} mg/dL.
    missing:
      - The tube sat in the light, so bilirubin is not reported.
      - A hepatic panel was not drawn with these.
  ferritin:
    type: number
    label: Ferritin
    unit: ng/mL
    range: [6, 190]
    kind: lab
    document: Pre-biologic screening
    topics: [ferritin, iron]
    says:
      - Ferritin {value} ng/mL.
      - Iron stores, by ferritin, are {value} ng/mL.
      - The serum ferritin came back at {value} ng/mL.
    missing:
      - Iron studies were to be added on, but the sample was too old.
      - No ferritin accompanies this set.
