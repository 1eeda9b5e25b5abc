id: RX-DARBEPOETIN-CKD
title: Darbepoetin for anemia of kidney disease, without dialysis
area: drugs
family: anemia
background: >
  Replacing erythropoietin spares people with failing kidneys from transfusion. Pushing the hemoglobin toward normal causes
  strokes, and the drug cannot work without iron, so the plan checks both the need and the raw materials.
service: { code: J0881, name: Darbepoetin alfa injection, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: [360, 600] }
sections:
  Applicability: >
    These criteria are for adults with chronic kidney disease who are not on dialysis. Once dialysis begins, anemia
    drugs are paid within the dialysis facility's rate and are no longer authorized in this way. Anemia from
    chemotherapy or from a myelodysplastic syndrome is handled under oncology rules.
  Rationale: >
    The kidney senses oxygen and tells the marrow how many red cells to make. As it scars, that signal fades, and anemia
    becomes common when filtration has fallen below about a third of normal. Darbepoetin is a long-acting form of the
    missing hormone, injected every two to four weeks. It reliably raises the hemoglobin and reduces transfusion, which
    matters most to those who hope for a transplant, since each unit of blood can provoke antibodies against future
    donors. Its effect on fatigue is modest.
  Lessons of the outcome trials: >
    For years it was assumed that more hemoglobin was better. Three large trials then compared near-normal targets with
    lower ones. None found a gain in survival, one found more cardiovascular events, and in the largest, of people with
    diabetes, strokes doubled. The label now advises the smallest dose that avoids transfusion, and sets no target. The
    plan's starting level follows from this. Since donor blood lifts the count for a while, repeated recent transfusion
    is accepted in place of a low reading. Plasma, platelets and iron infusions are not red cell transfusions.
  Iron and other causes: >
    Lack of iron is the commonest reason that the drug fails, and correcting it may remove the need for the drug.
    Ferritin reflects what is stored. Transferrin saturation, which is serum iron as a share of binding capacity,
    reflects what the marrow can reach. In kidney disease inflammation can raise the first while the second stays low,
    so both are examined. A member whose numbers fall short can still qualify by taking iron steadily alongside. Vitamin
    B12 should be adequate, and bleeding from the gut needs its own remedy.
  Preferred product: >
    Biosimilar epoetin does the same job at lower cost, with more frequent injections. The plan asks that it be used
    first. The exception is a member who has had a serious allergic reaction to it that was traced to something
    darbepoetin does not contain. Antibody-mediated red cell aplasia is another matter altogether. Those antibodies
    attack every product in the class and the body's own hormone, and no such drug may be given again.
  Blood pressure and cancer: >
    These drugs raise blood pressure in about a quarter of patients, and seizures have followed abrupt rises. Pressure
    should be in hand before the first dose. In several cancers they have hastened tumor growth or shortened life, and
    they are avoided when a cancer is being treated with the aim of cure.
  Monitoring and renewal: >
    Hemoglobin is checked every few weeks at first. If it climbs too high, the dose is held or lowered and a request can
    wait until it has come down. If transfusions are still needed after some months, raising the dose further adds risk
    without benefit, and a search for the reason is more useful. Iron is consumed as red cells are made, so saturation
    is checked again.
  Members who decline blood: >
    Some people will not accept transfusion, for religious or other reasons, and their clinicians understandably watch
    the count more closely. Much can be done for them and for everyone else by limiting blood draws, using small tubes
    and treating iron deficiency early. Inflammation, overactive parathyroid glands and some blood pressure drugs all
    blunt the marrow's response and are worth attention. Tablets that stimulate the body's own erythropoietin are
    licensed in this country only for people on dialysis.
  How to bill: >
    J0881 is one microgram, for use outside end-stage renal disease. A fingerstick hemoglobin taken only to decide on
    that day's dose is treated as part of the injection visit. The hormone's own blood level does not help to diagnose
    or manage this anemia, and the plan does not cover it for that purpose.
criteria:
  all:
    - { id: kidney_disease, fact: egfr, at_most: [30, 44], within_days: [90, 180], text: "An estimated GFR of {at_most} or less within {within_days} days." }
    - any:
        - { id: anemic, fact: hemoglobin, at_most: [9.5, 9.9], within_days: 45, text: "Hemoglobin of {at_most} g/dL or less within {within_days} days." }
        - { id: transfused, fact: transfusions, at_least: 2, text: "Red cells were transfused on {at_least} or more occasions in the past six months." }
    - any:
        - all:
            - { id: stores_adequate, fact: ferritin, at_least: 100, text: "Ferritin is at least {at_least} ng/mL." }
            - { id: saturation_adequate, fact: saturation, at_least: 20, within_days: 90, text: "Transferrin saturation is at least {at_least}% within {within_days} days." }
        - { id: taking_iron, fact: iron_adherence, at_least: [80, 85], text: "Prescription iron was on hand for at least {at_least}% of days." }
    - { id: b12_normal, fact: b12, at_least: [200, 250], text: "Vitamin B12 is {at_least} pg/mL or above." }
    - any:
        - { id: epoetin_trial, fact: epoetin_weeks, at_least: [8, 12], step: true, text: "Biosimilar epoetin was given for an unbroken {at_least} weeks or more." }
        - { id: epoetin_barred, fact: epoetin_allergy, is: present, text: "The member is seriously allergic to an ingredient of epoetin that darbepoetin lacks." }
    - { id: pressure_in_hand, fact: systolic, at_most: [160, 170], text: "Systolic pressure in the kidney clinic is no more than {at_most} mmHg." }
    - { id: no_aplasia, fact: aplasia, is: absent, exclusion: true, text: "No pure red cell aplasia from an erythropoietin drug." }
    - { id: no_bleeding, fact: bleeding, is: absent, exclusion: true, text: "No ongoing gastrointestinal bleeding." }
    - { id: no_curable_cancer, fact: cancer, is: absent, exclusion: true, text: "No cancer now being treated with curative intent." }
renewal:
  every_days: 28
  restarts: true
  story:
    - "{name} has darbepoetin injections through the anemia clinic, and the authorization needs extending."
    - We are reviewing how {name} has fared on darbepoetin.
    - "{name} remains off dialysis and on a long-acting erythropoietin, for which more doses are requested."
  criteria:
    all:
      - { id: not_overshooting, fact: hemoglobin, at_most: [10.5, 11], within_days: 45, text: "The latest hemoglobin, within {within_days} days, is not above {at_most} g/dL." }
      - { id: transfusion_spared, fact: transfusions, at_most: 1, text: "There was at most {at_most} red cell transfusion in the past six months." }
      - any:
          - { id: iron_available, fact: saturation, at_least: 20, within_days: 120, text: "Saturation remains {at_least}% or higher, within {within_days} days." }
          - { id: iron_continued, fact: iron_adherence, at_least: 80, text: "Iron fills cover {at_least}% of days or more." }
      - { id: pressure_still_in_hand, fact: systolic, at_most: [160, 170], text: "Clinic systolic pressure on treatment is {at_most} mmHg or less." }
      - { id: no_new_aplasia, fact: aplasia, is: absent, exclusion: true, text: "No antibody-mediated red cell aplasia has developed." }
lines:
  - { code: "96372", name: Subcutaneous injection, unit: visit, max_units: [6, 12], rule: covered }
  - { code: "36416", name: Fingerstick blood collection, rule: bundled, why: It is incidental to the injection visit. }
  - { code: "82668", name: Erythropoietin level, rule: excluded, why: The level does not guide treatment in kidney disease. }
patient:
  age: [50, 86]
  specialty: Nephrology
  diagnoses: [{ code: D63.1, name: Anemia in chronic kidney disease }, { code: N18.9, name: Chronic kidney disease }]
  drugs: [{ name: Losartan, dose: 50 mg, frequency: once daily }, { name: Sodium bicarbonate, dose: 650 mg, frequency: twice daily }]
  conditions: [hypothyroidism, copd, coronary-artery-disease, asthma]
  story:
    - "{name} has chronic kidney disease, is not on dialysis, and has been troubled by anemia."
    - A falling blood count was noticed during routine kidney follow-up of {name}.
    - "{name} is seen in the kidney clinic, mainly about tiredness and anemia."
notes:
  history:
    - Appetite is [fair|steady], with no nausea or metallic taste.
    - "{He} gets up [once|twice] at night to urinate."
    - Ibuprofen and naproxen are avoided.
    - There is no craving for ice or starch.
    - Itching is slight and helped by moisturizer.
    - No thalassemia or sickle trait is known in the family.
    - "{He} cooks without added salt."
    - "{He} has had no recent contrast dye."
    - An early ultrasound showed two smallish kidneys without obstruction.
    - "{He} feels the cold more than others at home."
    - "{He} has attended the class on kidney treatment options."
    - There has been no gout.
    - The urine is not cola-colored.
    - "{He} has never had a seizure."
  exam:
    - There is no flap of the outstretched hands.
    - No pericardial rub is heard.
    - Ankles have [trace|minimal] edema.
    - The lung bases are clear.
    - No bruit over the renal arteries.
    - The bladder is not palpable.
    - Skin is dry, without petechiae.
    - There is no jaundice.
    - The spleen is not enlarged.
    - A soft flow murmur is audible at the base.
  plan:
    - Protect the veins of the nondominant arm from needles.
    - Our aim is to avoid transfusion, and not to reach a normal count.
    - Bring the home cuff in to be checked against ours.
    - Sudden weakness, slurred speech or a swollen leg is an emergency.
    - Keep sodium near two grams a day.
    - All new prescriptions should be dosed for the kidneys.
    - Hold losartan during any illness with vomiting.
    - Bone and mineral tests are due with a later draw.
    - The renal dietitian is available on request.
    - Kidney clinic in [six|eight] weeks.
  messages:
    - "{name} asked whether salt substitutes are safe. Advised against them because of their potassium."
    - Patient would like injections and blood draws on one trip. Scheduling will pair them.
    - Call about an antacid containing magnesium. Nurse suggested checking with us before regular use.
    - Transplant education mailing was returned undelivered. Address corrected and sent again.
context:
  Renal and blood panel:
    - Potassium is within the reference range.
    - White cells and platelets are normal in number.
    - Drawn from the back of the hand.
  Iron and vitamin studies:
    - Folate is adequate.
    - A morning specimen was collected.
    - Haptoglobin is normal.
  Epoetin injection log:
    - Injections are given by the anemia clinic's nurse.
    - Sites are rotated.
    - Vials are kept refrigerated and are not shaken.
  Drug reaction review:
    - Compiled by the renal pharmacist.
    - An ACE inhibitor once caused a cough.
    - No food allergies are known.
facts:
  egfr:
    type: number
    label: Estimated GFR
    unit: mL/min/1.73 m2
    range: [14, 56]
    kind: lab
    document: Renal and blood panel
    topics: [egfr, stage, kidney function]
    says:
      - Estimated filtration rate {value} mL/min/1.73 m2.
      - The race-free equation gives a GFR of {value}.
      - eGFR is {value} on this panel.
    missing:
      - The serum tube was missing, so there is no creatinine or GFR.
      - GFR is not calculated, owing to an assay flag.
  hemoglobin:
    type: number
    label: Hemoglobin
    unit: g/dL
    range: [7.8, 11.8]
    step: 0.1
    kind: lab
    document: Renal and blood panel
    topics: [hemoglobin, hgb]
    says:
      - Hgb {value} g/dL.
      - Hemoglobin concentration is {value} g/dL, with normal-sized cells.
      - The analyzer reports {value} g/dL of hemoglobin.
    missing:
      - Turbid plasma invalidated the hemoglobin.
      - Red cell results are withheld for a recollection.
  transfusions:
    type: number
    label: Red cell transfusions in six months
    range: [0, 3]
    kind: visit
    document: Kidney clinic note
    topics: [transfusion, packed cells]
    from:
      kind: episodes
      over_days: 180
      rule: An occasion counts once if red cells were transfused that day, whatever the number of units.
      counts:
        - Two units of packed cells were given on {date}.
        - On {date} {he} received a unit of red cells at the day hospital.
        - "{He} was transfused with leukoreduced red cells on {date}."
        - The emergency department hung one unit of PRBCs on {date}.
      other:
        - "{He} was typed and crossmatched on {date}, and the blood was not used."
        - On {date} {he} was given a liter of saline for dehydration.
        - Red cells were offered on {date}, and {he} preferred to wait.
        - "{His} spouse needed a transfusion on {date}."
    says:
      - "Days with a red cell transfusion in the last half year: {value}."
      - Transfusion episodes over six months number {value}.
      - The 180-day total of occasions on which {he} got red cells is {value}.
    missing:
      - The blood bank's history was not obtained.
      - "{He} recalls a drip in hospital and does not know if it was blood."
  ferritin:
    type: number
    label: Ferritin
    unit: ng/mL
    range: [30, 420]
    kind: lab
    document: Iron and vitamin studies
    topics: [ferritin, iron stores]
    says:
      - Storage iron (ferritin) {value} ng/mL.
      - Ferritin by chemiluminescence is {value} ng/mL.
      - A ferritin of {value} ng/mL was obtained.
    missing:
      - The ferritin analyzer was down.
      - Ferritin was not among the tests received.
  saturation:
    type: number
    label: Transferrin saturation
    unit: "%"
    range: [10, 38]
    kind: lab
    document: Iron and vitamin studies
    topics: [tsat, saturation]
    from: { kind: ratio, times: 100, inputs: [{ name: serum_iron, label: Serum iron, unit: mcg/dL, range: [18, 135], step: 1, power: 1 }, { name: binding_capacity, label: Total iron-binding capacity, unit: mcg/dL, range: [210, 330], step: 1, power: -1 }] }
    says:
      - TSAT {value}%.
      - Transferrin is {value}% saturated.
      - Iron occupies {value}% of binding capacity.
    missing:
      - Binding capacity was not measured, so saturation is unknown.
      - Hemolysis made the serum iron unreportable.
  b12:
    type: number
    label: Vitamin B12
    unit: pg/mL
    range: [140, 800]
    step: 10
    kind: lab
    document: Iron and vitamin studies
    topics: [b12, vitamins]
    says:
      - B12 level {value} pg/mL.
      - Cobalamin assay, {value} pg/mL.
      - Vitamin B12 resulted as {value} pg/mL.
    missing:
      - The B12 add-on was refused by the laboratory.
      - There is no B12 on this report.
  iron_adherence:
    type: number
    label: Days with prescription iron on hand
    unit: "%"
    range: [50, 100]
    kind: visit
    document: Kidney clinic note
    topics: [oral iron, refills]
    from: { kind: fills, measure: adherence, drug: Ferric citrate, dose: 210 mg three times daily, days_supply: 30, over_days: 180 }
    says:
      - Ferric citrate supplies stretch over {value}% of days.
      - By refill dates {he} had iron for {value}% of the period.
      - Iron tablet coverage is {value}%.
    missing:
      - Iron is bought off the shelf at times, and use cannot be traced.
      - No refill report for iron could be pulled.
  epoetin_weeks:
    type: number
    label: Unbroken weeks of biosimilar epoetin
    unit: weeks
    range: [3, 18]
    kind: therapy
    document: Epoetin injection log
    topics: [epoetin, retacrit]
    absent_when: { epoetin_allergy: present }
    from: { kind: sessions, measure: weeks, name: Epoetin alfa-epbx injection, code: Q5106, every_days: 7, gap_days: 21, activities: [Given in the left upper arm, Given in the right upper arm, Abdominal site used, Dose given with brief stinging, Injected and next visit booked, Thigh site with no bruising] }
    says:
      - Weekly Retacrit went on for {value} weeks.
      - "{He} attended for biosimilar epoetin over {value} continuous weeks."
      - The short-acting agent was used {value} weeks in one run.
    missing:
      - Any epoetin was given at another practice, which kept the log.
      - The dates of epoetin doses are not retrievable.
  epoetin_allergy:
    type: choice
    label: Serious allergy to an ingredient found only in epoetin
    kind: form
    document: Drug reaction review
    topics: [allergy, excipient, epoetin reaction]
    says:
      present:
        - "Epoetin: anaphylaxis, traced by skin testing to an additive that is not in darbepoetin"
        - "Epoetin: angioedema and wheeze; allergist blames an excipient and tested darbepoetin as safe"
        - "Epoetin: hives with hypotension from a stabilizer peculiar to that product"
      absent:
        - "Epoetin: no allergy to it or to any of its ingredients"
        - "Epoetin: dislikes frequent needles, but has never had an allergic reaction"
        - "Epoetin: an old allergy flag belonged to another patient and was removed; none exists"
    missing:
      - The line for erythropoietin products was not completed.
      - Reactions to injectables could not be confirmed.
    near_misses:
      - A neighbor on dialysis broke out in a rash from an injection.
      - "{He} asked whether these drugs are made from blood."
      - Rare severe skin reactions are described in the medication guide.
  systolic:
    type: number
    label: Systolic pressure in the kidney clinic
    unit: mmHg
    range: [118, 188]
    step: 2
    kind: visit
    document: Kidney clinic note
    topics: [blood pressure, hypertension]
    says:
      - Unattended automated systolic pressure here is {value} mmHg.
      - With the arm supported, we get a systolic of {value} mmHg.
      - Clinic systolic, rechecked by me, {value} mmHg.
    missing:
      - The automated cuff gave only error messages, and no reading of ours was entered.
      - The right size of cuff could not be found, and pressure went unmeasured.
  aplasia:
    type: choice
    label: Pure red cell aplasia
    kind: visit
    document: Kidney clinic note
    topics: [red cell aplasia, prca, antibodies]
    says:
      absent:
        - Reticulocytes are being made, and there has never been red cell aplasia.
        - A test for antibodies to erythropoietin was negative.
        - A marrow sample once taken showed plenty of erythroid precursors.
      present:
        - Hematology found neutralizing anti-EPO antibodies and a marrow empty of red cell precursors.
        - "{He} has a history of antibody-mediated PRCA caused by an erythropoietin product."
        - Years ago an ESA induced antibodies that shut down {his} red cell production, proven on biopsy.
    near_misses:
      - The consent mentions a rare condition in which the marrow stops making red cells.
      - A cousin had aplastic anemia.
      - "{He} asked whether one can become immune to the injections."
  bleeding:
    type: choice
    label: Ongoing gastrointestinal bleeding
    kind: visit
    document: Kidney clinic note
    topics: [bleeding, melena, occult blood]
    says:
      absent:
        - Stools are dark at times, but immunochemical tests and both endoscopies found no blood.
        - An ulcer that bled ten years ago healed and has not returned.
        - There is no sign of blood loss from the gut.
      present:
        - Capsule study shows small bowel angiodysplasias that are still oozing.
        - "{He} continues to pass tarry, heme-positive stools, and the source has not been treated."
        - Gastric vascular ectasia is actively weeping blood despite one round of cautery.
    near_misses:
      - "{His} brother was hospitalized with a bleeding ulcer."
      - Red or tarry stool should be reported to us.
      - "{He} had a nosebleed in the dry weather."
  cancer:
    type: choice
    label: Cancer under curative treatment
    kind: visit
    document: Kidney clinic note
    topics: [cancer, malignancy]
    says:
      absent:
        - A colon cancer was resected twelve years ago, and oncology has discharged {him}.
        - A kidney lesion is a simple cyst; {he} has no malignancy.
        - "{He} is having no treatment for any tumor."
      present:
        - "{He} is in the middle of definitive radiation for cancer of the larynx."
        - Adjuvant chemotherapy, aimed at cure, is under way after a bowel resection for carcinoma.
        - Oncology is giving R-CHOP and expects to cure {his} lymphoma.
    near_misses:
      - "{His} daughter is being treated for breast cancer."
      - The warning on tumor growth was explained.
      - "{He} asked if anemia is a sign of leukemia."
