id: SUR-GASTRIC-BYPASS
title: Laparoscopic Roux-en-Y gastric bypass
area: surgery
family: obesity
background: >
  Bypass gives large and lasting weight loss and often puts diabetes into remission. It also commits the member to
  lifelong supplements and to a stomach that ulcerates easily, so preparation counts as much as weight.
service: { code: "43644", name: Laparoscopic gastric bypass with Roux-en-Y reconstruction, type: surgical, sites: [outpatient_hospital] }
benefit: bariatric
sections:
  The operation: >
    The surgeon staples off a pouch the size of an egg from the top of the stomach and joins it to a limb of jejunum.
    Food skips the rest of the stomach and the duodenum. Meals are smaller, and changes in gut hormones reduce hunger
    and improve insulin secretion within days. People typically lose between a quarter and a third of their weight and
    keep most of it off. This page applies to a first bariatric operation in an adult. Conversion of an earlier one is
    reviewed by a physician case by case.
  Who gains most: >
    Long-term cohort studies link surgery to fewer deaths from heart disease, diabetes and cancer. At the highest body
    mass the risk of the weight itself justifies the operation. Somewhat below that, the balance depends on whether
    weight has already produced disease. The plan recognizes diabetes, significant sleep apnea, blood pressure that
    takes several drugs to hold, and scarring of the liver. Borderline findings such as prediabetes, snoring and simple
    fatty liver are common in this group and are not equivalent to them.
  Preparation: >
    A supervised program is not expected to make surgery unnecessary. It teaches the way of eating that the pouch will
    demand, and shows whether the member can keep appointments over time, which predicts follow-up afterward. A trial
    of weight-loss medicine is reasonable now that effective drugs exist, except in those whose own or family history
    of a particular thyroid cancer rules out the class. The behavioral assessment looks for understanding, realistic
    hopes and untreated illness. It is not a test of character, and a deferral is usually temporary.
  Hazards peculiar to bypass: >
    The join between pouch and jejunum is prone to ulcers, which can bleed or perforate years later. Tobacco and
    Helicobacter pylori both raise that risk. After the operation the bypassed stomach is out of reach of an ordinary
    endoscope, so infection is best dealt with beforehand. Alcohol is absorbed faster and peaks higher, and new alcohol
    problems are more frequent than after other procedures. Iron and vitamin D are absorbed less well, and a deficit
    that is present at the start will deepen. Crohn disease of the small bowel threatens both joins. Pregnancy during
    rapid weight loss risks poor fetal growth, and members who could conceive are counseled to wait.
  Reading the file: >
    These requests are long, and come from many hands: surgeon, dietitian, psychologist, sleep laboratory and primary
    physician. A program's cover letter often summarizes attendance or weight more generously than its own log. The
    reviewer works from the dated entries and from measured height and weight. Please send the sleep report with its
    event counts, the alcohol screen with its answers, and the laboratory reports themselves. A form that says only
    that the member is cleared should come with the assessment on which it rests.
  Other procedures at the same time: >
    A look with the endoscope to test the join for leaks is part of the bypass. The dietitian's visits in the months
    afterward may be authorized along with it. Rapid weight loss breeds gallstones, but taking out a normal gallbladder
    adds risk without enough return, and it is covered only when stones have been shown. A silicone ring placed round
    the pouch to prevent stretching can erode, and its value is unsettled.
criteria:
  all:
    - { id: body_mass_floor, fact: bmi, at_least: 35, within_days: [90, 180], text: "A body mass index of at least {at_least}, measured within {within_days} days." }
    - any:
        - { id: highest_class, fact: peak_bmi, at_least: [45, 50], text: "A highest recorded body mass index of {at_least} or more." }
        - { id: diabetes, fact: diabetes_status, is: diabetes, text: "Type 2 diabetes." }
        - { id: sleep_apnea, fact: ahi, at_least: [15, 20], text: "An apnea-hypopnea index of {at_least} or more." }
        - { id: treated_pressure, fact: pressure_drugs, is: three_or_more, text: "Hypertension that needs three or more drugs." }
        - { id: liver_scarring, fact: stiffness, at_least: [8, 10], text: "Fatty liver with a stiffness of {at_least} kPa or more." }
    - all:
        - { id: program, fact: program_visits, at_least: [6, 8], step: true, text: "At least {at_least} attended visits in a supervised nutrition program." }
        - any:
            - { id: drug_trial, fact: semaglutide_weeks, at_least: [12, 16], step: true, text: "At least {at_least} continuous weeks of a weight-loss drug at a maintenance dose." }
            - { id: drug_barred, fact: thyroid_risk, is: present, text: "Incretin drugs are contraindicated by medullary thyroid cancer or MEN 2 in the member, a parent or a sibling." }
        - { id: behavioral_clearance, fact: psychology, is: cleared, within_days: [180, 365], text: "A behavioral health clinician has cleared the member within {within_days} days." }
    - all:
        - { id: tobacco_free, fact: quit_weeks, at_least: [10, 12], text: "Any tobacco use ended at least {at_least} weeks before the operation." }
        - { id: alcohol_low, fact: alcohol_score, at_most: [3, 4], text: "An alcohol screening score of {at_most} or less." }
        - { id: helicobacter_clear, fact: helicobacter, is: negative, text: "The latest test for Helicobacter pylori is negative." }
        - { id: iron_replete, fact: ferritin, at_least: [20, 30], within_days: 180, text: "Ferritin of at least {at_least} ng/mL within {within_days} days." }
        - { id: vitamin_d_replete, fact: vitamin_d, at_least: 20, text: "A 25-hydroxyvitamin D level of at least {at_least} ng/mL." }
    - { id: no_crohn, fact: crohn, is: absent, exclusion: true, text: "No Crohn disease." }
    - { id: no_purging, fact: purging, is: absent, exclusion: true, text: "No current self-induced vomiting or laxative misuse." }
    - { id: no_earlier_operation, fact: earlier_operation, is: absent, exclusion: true, text: "No previous bariatric operation." }
lines:
  - { code: "97803", name: Nutrition therapy after surgery, unit: 15 minutes, max_units: [8, 12], rule: covered }
  - { code: "43235", name: Upper endoscopy during the operation, rule: bundled, why: Checking the join is part of the bypass. }
  - { code: "43999", name: Ring placed around the gastric pouch, rule: excluded, why: Banded bypass is investigational. }
  - code: "47562"
    name: Laparoscopic cholecystectomy
    rule: criteria
    criteria:
      all:
        - { id: stones_shown, fact: gallstones, is: present, text: "Imaging shows gallstones." }
patient:
  age: [28, 62]
  specialty: Bariatric Surgery
  weight: [82, 150]
  conditions: [asthma, rheumatoid-arthritis, hypothyroidism]
  diagnoses: [{ code: E66.09, name: Obesity due to excess calories }]
  drugs: [{ name: Omeprazole, dose: 20 mg, frequency: once daily }]
  story:
    - "{name} has been heavy since adolescence and has decided to pursue a gastric bypass."
    - After many rounds of losing and regaining, {name} is asking for a Roux-en-Y operation.
    - "{name} prefers bypass to a sleeve because of long-standing heartburn."
notes:
  history:
    - Weight climbed fastest during years of [night shifts|desk work].
    - "{He} has counted points, cut carbohydrates and used meal shakes, each with a temporary result."
    - Hunger is strongest in the late evening.
    - Both parents were large.
    - "{He} would like to [fit an airplane seat|hike with friends] without a second thought."
    - The knees and feet ache by the end of the day.
    - Regular soda has been swapped for [seltzer|unsweetened tea].
    - Heartburn is quiet as long as {he} takes the omeprazole.
    - "{He} attended the public information evening and asked good questions."
    - There is no history of blood clots.
    - "{He} has no trouble swallowing."
    - A coworker's good result after bypass set {him} thinking.
    - "{He} does most of the household's cooking."
    - "{He} goes to a pool [once|twice] a week."
  exam:
    - Weight is carried mainly around the middle.
    - The abdomen is not tender, and I feel no hernia.
    - There are no purple striae or proximal weakness.
    - The skin folds are clean and dry.
    - Breath sounds are distant but clear.
    - The teeth are adequate for thorough chewing.
    - The neck extends well.
    - There is slight puffiness at the ankles.
    - "{He} climbs onto the table without help."
    - No murmur is heard.
  plan:
    - Reviewed leak, bleeding, clots and internal hernia, with our own rates.
    - Explained dumping and which foods bring it on.
    - A two-week liquid diet precedes the operation to make room under the liver.
    - Ibuprofen and its relatives would be off limits for life.
    - "{He} should practice sipping and keeping drinks apart from meals."
    - Some regain after the second year is usual.
    - Loose skin is likely, and its removal is a separate matter.
    - The support group meets on the [first|third] Tuesday of the month.
    - Yearly blood work would continue indefinitely.
    - Hair may thin for a few months and then recovers.
  messages:
    - "{name} asked which protein powders we suggest. Sent the dietitian's list."
    - Caller wanted to know how long people are off work. Two to four weeks for a desk job.
    - "{name} asked whether pills must be crushed afterward. The pharmacist will go through each one."
    - The program binder was left in our waiting room. It is being held at reception.
context:
  Nutrition program attendance:
    - Visits are one to one with a registered dietitian.
    - Food records are looked over when brought.
    - Group talks are optional and are not listed here.
  Diagnostic sleep report:
    - An attended overnight recording was made without positive pressure.
    - Hypopneas were scored by the four percent rule.
    - Limb movements were infrequent.
  Liver and gallbladder ultrasound:
    - The liver is diffusely bright, in keeping with steatosis.
    - The patient had fasted for six hours.
    - The spleen is of normal size.
  Bariatric laboratory panel:
    - Collected fasting.
    - Biotin supplements were withheld beforehand.
    - Copies go to the dietitian.
facts:
  bmi:
    type: number
    label: Current body mass index
    unit: kg/m2
    range: [32, 42]
    step: 0.1
    kind: form
    document: Bariatric intake measurements
    topics: [bmi, weight, height]
    from: { kind: ratio, times: 10000, inputs: [{ name: weight, power: 1 }, { name: height, power: -2 }] }
    says:
      - "{His} present BMI is {value}."
      - On the program's scale {he} now has a body mass index of {value}.
      - Current BMI, in light clothing, {value}.
    missing:
      - "{He} declined to be weighed."
      - The intake was by video, and no measurements were made.
  peak_bmi:
    type: number
    label: Highest recorded body mass index
    unit: kg/m2
    range: [42, 54]
    kind: visit
    document: Primary physician's letter of support
    topics: [highest bmi, peak weight, weight history]
    says:
      - At {his} heaviest, some years ago, our records show a BMI of {value}.
      - The lifetime maximum on our flow sheet is a body mass index of {value}.
      - "{His} BMI once peaked at {value}, measured in this office."
    missing:
      - Our older weight records were not carried into the new system.
      - "{His} highest past weight was never documented."
  diabetes_status:
    type: choice
    label: Type 2 diabetes
    kind: visit
    document: Primary physician's letter of support
    topics: [diabetes, a1c, glucose]
    says:
      diabetes:
        - Two A1c results, 7.4% and 7.6%, established adult-onset disease of glucose control, now managed by diet.
        - "{He} was diagnosed with T2DM on repeated fasting sugars above 140."
        - "{He} has yearly retinal checks for non-insulin-dependent DM."
      no_diabetes:
        - "{His} A1c has never been above 6.0%, which is prediabetes at most."
        - Fasting sugars run near 105 and have never reached the diabetic range.
        - A glucose tolerance test was normal, and {he} has no diagnosis of DM.
    missing:
      - I have no glucose results on file for {him}.
      - Screening for diabetes is overdue.
    near_misses:
      - "{His} [mother|father] takes insulin."
      - Bypass often improves blood sugar in those who have diabetes, as the seminar described.
      - "{He} is afraid of going blind from sugar, as an aunt did."
  ahi:
    type: number
    label: Apnea-hypopnea index
    unit: events per hour
    range: [4, 36]
    kind: test
    document: Diagnostic sleep report
    topics: [ahi, sleep apnea, sleep study]
    from:
      kind: ratio
      times: 60
      inputs:
        - { name: events, label: Apneas and hypopneas scored, unit: events, range: [15, 280], step: 1, power: 1 }
        - { name: sleep, label: Total sleep time, unit: minutes, range: [290, 430], step: 5, power: -1 }
    says:
      - Breathing events averaged {value} for each hour asleep.
      - The night's AHI was {value}.
      - Overall apnea-hypopnea rate, {value} an hour.
    missing:
      - The airflow sensor came off early, and no index could be derived.
      - "{He} slept too little for the study to be scored."
  pressure_drugs:
    type: choice
    label: Drugs needed for blood pressure
    kind: visit
    document: Primary physician's letter of support
    topics: [hypertension, blood pressure, antihypertensives]
    says:
      three_or_more:
        - It takes losartan-hydrochlorothiazide plus nifedipine to keep {his} pressure down.
        - "{His} hypertension is held with a single tablet of olmesartan, amlodipine and hydrochlorothiazide."
        - For blood pressure {he} needs valsartan, indapamide, diltiazem and doxazosin.
      fewer:
        - Losartan-hydrochlorothiazide alone keeps {his} pressure down.
        - "{His} hypertension is held with olmesartan, which replaced lisinopril and before that atenolol."
        - "{His} blood pressure is normal without medicine."
    missing:
      - Another office looks after blood pressure, and I do not have its regimen.
      - I cannot confirm what, if anything, {he} takes for hypertension.
    near_misses:
      - "{His} father is on four pills for blood pressure."
      - A large cuff should be used for {his} readings.
      - Many people need fewer pressure pills after losing weight, {he} has heard.
  stiffness:
    type: number
    label: Liver stiffness
    unit: kPa
    range: [4, 12]
    step: 0.1
    kind: imaging
    document: Liver and gallbladder ultrasound
    topics: [elastography, fibrosis, liver stiffness]
    says:
      - The fatty liver has a median elastography reading of {value} kPa.
      - Shear-wave stiffness of the steatotic liver is {value} kPa.
      - Ten valid acquisitions through fatty parenchyma give {value} kPa.
    missing:
      - Elastography failed because of the depth of the liver.
      - The stiffness readings scattered too widely to report.
  gallstones:
    type: choice
    label: Gallstones on imaging
    kind: imaging
    document: Liver and gallbladder ultrasound
    topics: [gallstones, gallbladder, cholelithiasis]
    says:
      present:
        - Several mobile, shadowing foci lie in the gallbladder.
        - A 14 mm calculus rolls to the fundus on turning.
        - The gallbladder shows a wall-echo-shadow sign from packed calculi.
      absent:
        - The gallbladder lumen is echo-free.
        - A fixed 3 mm polyp without shadowing is the only gallbladder finding; there are no calculi.
        - Nothing casts a shadow in the thin-walled, well-filled gallbladder.
    missing:
      - Bowel gas hid the gallbladder.
      - The gallbladder was too contracted to assess.
    near_misses:
      - "{His} sister had her gallbladder out for stones."
      - Quick weight loss can bring on gallstones.
      - "{He} passed a kidney stone in {his} twenties."
  program_visits:
    type: number
    label: Nutrition program visits attended
    unit: visits
    range: [3, 12]
    kind: therapy
    document: Nutrition program attendance
    topics: [dietitian, supervised diet, program]
    from:
      kind: sessions
      measure: visits
      name: Medical nutrition therapy
      code: "97802"
      every_days: 21
      gap_days: 45
      activities:
        - Reading labels for protein and sugar.
        - Portion sizes with food models.
        - Planning a week of meals.
        - Eating slowly and stopping when full.
        - Choices in restaurants.
        - The staged diet after surgery.
    says:
      - "{He} has sat down with the dietitian {value} times."
      - Supervised nutrition visits kept, {value}.
      - The program credits {him} with {value} sessions.
    missing:
      - The dietitian's attendance sheet was not forwarded.
      - "{He} went to some nutrition visits, number unknown."
  semaglutide_weeks:
    type: number
    label: Longest continuous course of a weight-loss drug at a maintenance dose
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Obesity medicine visit
    topics: [semaglutide, weight-loss drug, glp-1]
    absent_when: { thyroid_risk: present }
    from: { kind: fills, measure: weeks, drug: Semaglutide, dose: 1.7 mg weekly, low_dose: 0.5 mg weekly, days_supply: 28, gap_days: 14 }
    says:
      - "{He} injected maintenance-dose semaglutide for {value} weeks in succession."
      - Semaglutide at 1.7 mg was sustained for {value} weeks.
      - Time at a maintenance dose of the weekly pen was {value} weeks.
    missing:
      - "{He} bought injections from an online clinic, at doses and dates unknown."
      - Past weight-loss prescriptions could not be verified.
  thyroid_risk:
    type: choice
    label: Medullary thyroid cancer or MEN 2 in the member, a parent or a sibling
    kind: visit
    document: Obesity medicine visit
    topics: [medullary, men 2, contraindication]
    says:
      present:
        - "{His} mother had a thyroidectomy for a calcitonin-secreting C-cell carcinoma."
        - A brother has multiple endocrine neoplasia type 2A.
        - "{His} father died of medullary carcinoma of the thyroid."
      absent:
        - Neither {he} nor any relative has had a thyroid tumor or an endocrine neoplasia syndrome.
        - An aunt had papillary thyroid cancer; there is no medullary disease or MEN in {him} or the family.
        - Personal and family history are negative for C-cell tumors and MEN.
    missing:
      - "{He} was adopted and knows nothing of the family's illnesses."
      - Endocrine tumors in the family were not asked about.
    near_misses:
      - The boxed warning on these pens concerns thyroid tumors in rodents.
      - A friend had thyroid cancer.
      - "{His} grandmother had a goiter."
  psychology:
    type: choice
    label: Conclusion of the behavioral assessment
    kind: visit
    document: Presurgical psychology assessment
    topics: [psychological evaluation, clearance, behavioral]
    says:
      cleared:
        - As the assessing psychologist I see no reason to delay the operation.
        - From a behavioral standpoint {he} is a suitable candidate and may go ahead.
        - My psychological opinion is favorable, with no conditions attached.
      deferred:
        - As the assessing psychologist I advise holding off until {he} has had counseling for emotional eating.
        - From a behavioral standpoint {he} is not yet ready, and should be seen again in some months.
        - I cannot endorse surgery while {his} grasp of the lifelong demands is so limited.
    missing:
      - The testing half of the assessment is outstanding, and I offer no opinion yet.
      - The interview was cut short before any conclusion.
    near_misses:
      - "{He} was nervous about what a psychologist might ask."
      - Every candidate in the program is referred for a behavioral interview.
      - "{His} employer has cleared the time off."
  quit_weeks:
    type: number
    label: Time since the last tobacco use
    unit: weeks
    range: [7, 40]
    kind: visit
    document: Bariatric surgery consultation
    topics: [smoking, tobacco, quit date]
    from:
      kind: since
      unit: weeks
      says:
        - "{He} smoked a last cigarette on {date} and has used no tobacco since."
        - After an earlier attempt failed, {he} gave up tobacco for good on {date}.
        - The final puff was on {date}, with no slips afterward.
      other:
        - On {date} {he} threw out the ashtrays.
        - The quit line made a follow-up call on {date}.
        - "{He} had the car cleaned of its smoke smell on {date}."
    says:
      - "{He} will be {value} weeks off tobacco at surgery."
      - The smoke-free run before the bypass is {value} weeks.
      - Abstinence from cigarettes will have reached {value} weeks.
    missing:
      - "{He} says {he} has quit smoking but cannot say when."
      - No quit date is recorded for this former smoker.
  alcohol_score:
    type: number
    label: Alcohol screening score
    unit: points
    range: [0, 8]
    kind: form
    document: Alcohol screen
    topics: [alcohol, audit-c, drinking]
    from: { kind: score, items: [Drinks beer or cider, Drinks wine, Drinks spirits], answers: [Never, Less than monthly, Monthly, Weekly, Most days] }
    says:
      - The three drinking questions give {value}.
      - Brief alcohol screen, {value} of 12.
      - "{His} alcohol score is {value}."
    missing:
      - The page on drinking was skipped.
      - The alcohol screen has not been administered.
  helicobacter:
    type: choice
    label: Latest test for Helicobacter pylori
    kind: lab
    document: Bariatric laboratory panel
    topics: [h. pylori, helicobacter, breath test]
    says:
      negative:
        - H. pylori stool antigen, not detected.
        - The urea breath test, off acid suppression, is below the cutoff.
        - No gastric urease activity is found on breath testing.
      positive:
        - H. pylori stool antigen, detected.
        - The urea breath test is far above the cutoff.
        - Breath testing demonstrates gastric urease activity.
    missing:
      - The breath bag arrived deflated.
      - No stool specimen was returned for the antigen test.
    near_misses:
      - A cousin was treated for H. pylori.
      - Acid pills must be paused for two weeks ahead of any breath test.
      - "{He} was surprised that a germ can cause ulcers."
  ferritin:
    type: number
    label: Ferritin
    unit: ng/mL
    range: [8, 120]
    kind: lab
    document: Bariatric laboratory panel
    topics: [ferritin, iron]
    says:
      - Iron stores, as ferritin, {value} ng/mL.
      - Baseline ferritin is {value} ng/mL.
      - FERRITIN {value} ng/mL.
    missing:
      - Ferritin was dropped from the panel in error.
      - Hemolysis invalidated the iron studies.
  vitamin_d:
    type: number
    label: 25-hydroxyvitamin D
    unit: ng/mL
    range: [9, 48]
    kind: lab
    document: Bariatric laboratory panel
    topics: [vitamin d, calcidiol]
    says:
      - Total 25-OH D is {value} ng/mL.
      - Calcidiol {value} ng/mL.
      - The vitamin D store, 25-hydroxy form, measures {value} ng/mL.
    missing:
      - Vitamin D is a send-out and has not been resulted.
      - There was too little serum left for vitamin D.
  crohn:
    type: choice
    label: Crohn disease
    kind: visit
    document: Bariatric surgery consultation
    topics: [crohn, inflammatory bowel]
    says:
      absent:
        - "{He} has no inflammatory disease of the bowel."
        - Occasional cramps were labeled irritable bowel after a normal ileocolonoscopy.
        - Bowel habit is regular, and there has never been ileitis or colitis.
      present:
        - Gastroenterology follows {him} for granulomatous terminal ileitis with skip lesions.
        - "{He} has biopsy-proven regional enteritis."
        - "{His} Crohn's involves the ileum and once formed a fistula."
    near_misses:
      - A [nephew|cousin] has Crohn's.
      - Milk gives {him} gas.
      - The intake packet asks every candidate about bowel disease.
  purging:
    type: choice
    label: Current purging
    kind: visit
    document: Obesity medicine visit
    topics: [purging, bulimia, laxatives]
    says:
      absent:
        - "{He} has never made {him}self sick or used laxatives to control weight."
        - "{He} tried a laxative tea for a week as a teenager and has done nothing of the kind since."
        - Overeating is not followed by any compensating behavior.
      present:
        - "{He} confided that {he} brings up dinner on purpose two or three nights a week."
        - "{He} still swallows a handful of bisacodyl after big meals to get rid of them."
        - Most weekends {he} puts a finger down the throat after eating.
    near_misses:
      - Vomiting after surgery usually means eating too fast.
      - A college roommate had bulimia.
      - "{He} threw up once with food poisoning."
  earlier_operation:
    type: choice
    label: Previous bariatric operation
    kind: visit
    document: Bariatric surgery consultation
    topics: [previous surgery, band, sleeve, revision]
    says:
      absent:
        - The only abdominal operation has been an appendectomy.
        - "{He} once got as far as booking a gastric band, but canceled, and the stomach is untouched."
        - "{He} has had no surgery on the stomach or intestine."
      present:
        - An adjustable band was placed a decade ago and later removed.
        - "{He} had most of the stomach's greater curve stapled off abroad, to lose weight."
        - Old port scars are from a laparoscopic gastric plication for obesity.
    near_misses:
      - "{His} sister has had a sleeve."
      - "{He} looked at clinics in Mexico online."
      - Bands are seldom placed nowadays, I mentioned.
