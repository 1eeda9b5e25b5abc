id: RX-RESLIZUMAB-ASTHMA
title: Reslizumab infusion for eosinophilic asthma
area: drugs
family: asthma
background: >
  Reslizumab is the one asthma biologic that is infused and dosed by weight. It carries a warning for anaphylaxis and has
  no general advantage over the injections, so it is covered after one of them, for markedly eosinophilic disease.
service: { code: J2786, name: Reslizumab infusion, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: 2700 }
site_review: true
dosing: { mg_per_kg: 3, mg_per_unit: 1, doses: [6, 7] }
sections:
  Position statement: >
    The plan regards reslizumab as a second-line biologic. It acts on the same cytokine as two drugs that can be
    injected in a minute, yet it needs a vein, a pump and a period of observation every four weeks. Its distinguishing
    feature is that the dose rises with body weight. Small studies suggest that some patients whose sputum stays
    eosinophilic on a fixed-dose injection improve when they change to it. That is the situation for which coverage is
    intended.
  The population studied: >
    Two year-long trials enrolled patients with a blood eosinophil count well above the entry level used for other drugs
    in the class, and with poor control on inhaled steroids. Attacks fell by a little over half, and FEV1 rose by about
    a tenth of a liter. A further trial that ignored the eosinophil count found no benefit at lower counts. Adolescents
    did no better than on placebo, and the drug is licensed only for adults. Because earlier biologics and steroids
    suppress the blood count, eosinophils in induced sputum are accepted in its place.
  Signs of severe disease: >
    Severity can show itself in several ways, and few patients have all of them. The criteria list four: a hospital stay
    for asthma, a standing need for prednisone, airways that remain narrowed, and a high symptom score. Any two are
    sufficient. An emergency visit that ends in discharge is a serious event but is not a hospital stay. Narrowing is
    judged by the share of the vital capacity that is blown out in the first second, which does not depend on tables of
    predicted values. On the symptom questionnaire used here, a higher total is worse.
  Separating asthma from smoking-related disease: >
    Long, heavy smoking causes fixed obstruction that can coexist with raised eosinophils. Reslizumab has not been shown
    to help there. Lifetime exposure is expressed in pack-years, a pack being twenty cigarettes. The reviewer will
    calculate it when the history gives only a daily amount and a number of years. Eosinophilic vasculitis is another
    mimic. It begins as late-onset asthma, goes on to damage nerves, skin or heart, and needs different treatment.
  The preferred injection: >
    Benralizumab depletes eosinophils almost completely, and its first doses are given monthly. About three months of it
    are needed before a judgment can be made. A member who had a systemic allergic reaction to it need not continue.
    Soreness or a lump where the needle went in is a local effect and is no reason to abandon the drug.
  Anaphylaxis and other risks: >
    About three patients in a thousand had anaphylaxis in the trials, as early as the second dose and always during the
    infusion or soon after. The label requires a setting that can treat it, and for that reason the plan does not offer
    this drug at home. Transient rises in creatine kinase and muscle aches occur. Cancers were slightly more numerous on
    the drug than on placebo, with no pattern by type; the plan does not cover it during treatment for a malignancy.
  Continuation: >
    For further doses the plan looks for a gain in lung function or a cut in maintenance steroid, together with freedom
    from repeated admissions. The inhaled controller remains the base of treatment throughout. Anaphylaxis to reslizumab
    ends its use permanently.
  Tapering steroids: >
    People who have taken prednisone for years often have adrenal glands that no longer work. When a biologic allows the
    dose to fall, tiredness, aching and nausea may come from that deficiency and be mistaken for failure of the new
    drug. The last few milligrams are withdrawn slowly, sometimes with a morning cortisol test. A taper can also uncover
    eczema, sinus disease or a vasculitis that the steroid had been hiding.
  Reporting the service: >
    Units of J2786 are milligrams, three for each kilogram of current weight. The infusion lasts from twenty to fifty
    minutes and is reported as a first hour. An in-line filter is a routine supply. Bronchial thermoplasty is
    occasionally proposed in the same request; the plan considers it investigational.
criteria:
  all:
    - any:
        - { id: blood_eosinophils, fact: blood_count, at_least: 400, within_days: [60, 90], text: "At least {at_least} eosinophils per microliter of blood within {within_days} days." }
        - { id: sputum_eosinophils, fact: sputum_share, at_least: 3, text: "Eosinophils make up {at_least}% or more of the cells in induced sputum." }
    - at_least: 2
      of:
        - { id: admitted, fact: admissions, at_least: 1, text: "Hospital admissions for asthma in the past year number at least {at_least}." }
        - { id: steroid_maintained, fact: maintenance_steroid, is: daily, text: "The member takes a systemic steroid as standing treatment for asthma." }
        - { id: narrowed, fact: fev1_fvc, at_most: [65, 70], within_days: 180, text: "FEV1/FVC is {at_most}% or less on spirometry within {within_days} days." }
        - { id: symptomatic, fact: symptom_total, at_least: [8, 10], within_days: 90, text: "The weekly symptom questionnaire totals {at_least} or more within {within_days} days." }
    - { id: inhaler_used, fact: inhaler_coverage, at_least: [70, 80], text: "The triple inhaler was on hand for {at_least}% of days or more." }
    - any:
        - { id: benralizumab_trial, fact: benralizumab_doses, at_least: 3, step: true, text: "At least {at_least} doses of benralizumab were given in the past year." }
        - { id: benralizumab_barred, fact: benralizumab_allergy, is: present, text: "Benralizumab caused a systemic allergic reaction." }
    - { id: light_smoking_history, fact: pack_years, at_most: [10, 15], text: "Lifetime smoking is no more than {at_most} pack-years." }
    - { id: no_egpa, fact: egpa, is: absent, exclusion: true, text: "No eosinophilic granulomatosis with polyangiitis." }
    - { id: no_cancer_treatment, fact: malignancy, is: absent, exclusion: true, text: "No cancer under active treatment." }
renewal:
  every_days: 28
  restarts: true
  story:
    - "{name} switched to reslizumab infusions some time ago, and the order is up for renewal."
    - Another block of reslizumab doses is being requested for {name}.
    - "{name} has been attending the infusion room for asthma, and we are taking stock."
  criteria:
    all:
      - any:
          - { id: lungs_improved, fact: fev1_gain, at_least: [8, 10], text: "FEV1 is {at_least}% or more above its value before reslizumab." }
          - { id: steroid_reduced, fact: steroid_cut, at_least: [25, 50], text: "Maintenance prednisone has been reduced by {at_least}% or more." }
      - { id: out_of_hospital, fact: admissions, at_most: 1, text: "Asthma admissions over the past year do not exceed {at_most}." }
      - { id: inhaler_kept_up, fact: inhaler_coverage, at_least: 70, text: "Triple inhaler fills still cover {at_least}% of days or more." }
      - { id: no_anaphylaxis, fact: reslizumab_anaphylaxis, is: absent, exclusion: true, text: "No anaphylaxis to reslizumab." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: [6, 7], rule: covered }
  - { code: "99070", name: In-line filter and tubing, rule: bundled, why: Ordinary supplies are included in the infusion. }
  - { code: "31660", name: Bronchial thermoplasty, rule: excluded, why: Its long-term benefit is not established. }
patient:
  age: [40, 70]
  specialty: Allergy and Immunology
  diagnoses: [{ code: J45.50, name: Severe persistent asthma }]
  drugs: [{ name: Levalbuterol inhaler, dose: two puffs, frequency: as needed for wheeze }, { name: Montelukast, dose: 10 mg, frequency: each evening }]
  conditions: [hypertension, type-2-diabetes, hypothyroidism, coronary-artery-disease]
  weight: [68, 126]
  story:
    - "{name} has had asthma since {his} thirties and is being considered for a weight-based biologic."
    - The allergy service shares the care of {name} for long-standing asthma.
    - "{name} wants to know what is left to try for {his} breathing."
notes:
  history:
    - Skin tests to pollens and dust mite were [negative|only weakly positive].
    - "{He} has no pets with fur."
    - Wine and dried fruit cause no wheeze.
    - "{He} has never worked with flour, spray paint or wood dust."
    - Colds tend to go to {his} chest.
    - "{He} has had no reaction to insect stings."
    - Sinus surgery has never been needed.
    - Laughing hard can start a cough.
    - "{He} changes the furnace filter every [month|season]."
    - No choking spells or throat closure on exertion.
    - There is no cystic fibrosis or early emphysema in the family.
    - Peanuts and shellfish are eaten freely.
    - "{He} gardens with a mask on."
    - Thunderstorms make no difference that {he} has noticed.
  exam:
    - Conjunctivae are not injected.
    - Eardrums are translucent and mobile.
    - The septum is [straight|slightly deviated].
    - There is mild cobblestoning of the back of the throat.
    - No accessory muscles are in use at rest.
    - Stroking the skin raises no wheal.
    - The voice is [clear|a little husky].
    - Heart tones are regular.
    - Lips and tongue are not swollen.
    - The ear canals are clear.
  plan:
    - Infusions of this drug are given only where epinephrine is at hand.
    - Itching, flushing or throat tightness must be mentioned to the nurse at once.
    - We will weigh {him} periodically, as the dose depends on it.
    - Unusual muscle pain should be reported.
    - RSV and pneumococcal vaccines were discussed.
    - Continue the evening leukotriene blocker.
    - Avoid scented candles and aerosol cleaners.
    - A morning peak flow reading is a useful habit.
    - A copy of this note goes to {his} primary physician.
    - Allergy clinic in [eight|twelve] weeks.
  messages:
    - "{name} asked if {he} can drive after an infusion. Most people can, once the observation period is over."
    - Nebulizer tubing has worn out. An order went to the equipment supplier.
    - Patient saw a pollen alert and asked whether to stay in. Nurse advised closed windows and a shower after yard work.
    - Front desk confirmed the new mailing address. No other changes.
context:
  Eosinophil studies:
    - Total IgE is modestly raised.
    - Aspergillus-specific IgE is not detected.
    - Specimens were processed on the day of collection.
  Office spirometry:
    - The patient was seated and wore a nose clip.
    - A disposable filter was used.
    - Volumes are corrected to body temperature.
  Weekly symptom questionnaire:
    - It asks about the past seven days.
    - Zero means no trouble at all.
    - Collected at check-in.
  Exposure history:
    - Recorded by the allergy nurse.
    - No vaping or cannabis is reported.
    - The home is heated by a gas furnace.
facts:
  blood_count:
    type: number
    label: Eosinophils in blood
    unit: per microliter
    range: [120, 900]
    step: 10
    kind: lab
    document: Eosinophil studies
    topics: [blood eosinophils, count]
    says:
      - Circulating eosinophils are {value} per microliter.
      - Peripheral blood holds {value} eosinophils per microliter.
      - Blood EOS, absolute, {value}/uL.
    missing:
      - The blood tube broke in the pneumatic system.
      - No blood eosinophil figure is available from this visit.
  sputum_share:
    type: number
    label: Eosinophils in induced sputum
    unit: "%"
    range: [1, 9]
    kind: lab
    document: Eosinophil studies
    topics: [sputum, induced sputum]
    from: { kind: ratio, times: 100, inputs: [{ name: sputum_eosinophils, label: Eosinophils seen in sputum, unit: cells, range: [2, 60], step: 1, power: 1 }, { name: sputum_cells, label: Sputum cells counted, unit: cells, range: [300, 600], step: 50, power: -1 }] }
    says:
      - The sputum differential is {value}% eosinophils.
      - Of nonsquamous sputum cells, {value}% are eosinophils.
      - Airway eosinophils by induction come to {value}%.
    missing:
      - The sputum was mostly saliva and was not counted.
      - Saline induction produced no sample.
  admissions:
    type: number
    label: Admissions for asthma in the past year
    range: [0, 3]
    kind: visit
    document: Allergy clinic note
    topics: [admission, hospitalization]
    from:
      kind: episodes
      over_days: 365
      rule: A stay counts if the member was admitted as an inpatient and asthma was the reason.
      counts:
        - Asthma put {him} on the medical ward for three days from {date}.
        - "{He} was made an inpatient on {date} for status asthmaticus."
        - On {date} an asthma attack led to admission and continuous nebulizers.
        - A two-night inpatient stay for acute asthma started on {date}.
      other:
        - "{He} was treated for wheeze in the emergency room on {date} and released after three hours."
        - On {date} {he} was admitted to have the gallbladder out.
        - Admission for asthma was suggested on {date}, but {he} improved and went home from the office.
        - Paramedics gave a nebulizer at home on {date} and did not transport {him}.
    says:
      - "Inpatient stays for asthma within a year: {value}."
      - The twelve-month figure for asthma admissions is {value}.
      - Times that asthma has had {him} admitted this past year, {value}.
    missing:
      - It is unclear whether past hospital trips were admissions.
      - Discharge papers were requested and have not come.
  maintenance_steroid:
    type: choice
    label: Standing systemic steroid for asthma
    kind: visit
    document: Allergy clinic note
    topics: [maintenance steroid, prednisone]
    says:
      daily:
        - "{His} lung doctor has had {him} on 10 mg of prednisone every morning for a year, and wheeze returns below that."
        - "{He} has not had a day off methylprednisolone tablets, taken for asthma, in many months."
        - Every attempt to withdraw {his} long-term oral steroid has failed on account of the chest.
      none:
        - Between attacks {he} takes no steroid by mouth.
        - The only steroids in regular use are inhaled or sprayed in the nose.
        - Daily prednisone was weaned off years ago and has not been resumed.
    missing:
      - "{He} is unsure whether one of the small white tablets is a steroid."
      - Oral steroid use between attacks was not asked about.
    near_misses:
      - "{His} mother takes prednisone daily for polymyalgia."
      - The harms of long-term steroids were listed for {him}.
      - "{He} asked if inhaled steroids thin the bones as tablets do."
  fev1_fvc:
    type: number
    label: FEV1/FVC
    unit: "%"
    range: [50, 82]
    kind: test
    document: Office spirometry
    topics: [ratio, fev1/fvc, obstruction]
    from: { kind: ratio, times: 100, inputs: [{ name: fev1, label: FEV1, unit: L, range: [1.2, 3.4], step: 0.01, power: 1 }, { name: fvc, label: FVC, unit: L, range: [2.7, 3.9], step: 0.01, power: -1 }] }
    says:
      - The forced expiratory ratio is {value}%.
      - "{He} empties {value}% of the vital capacity in one second."
      - FEV1 over FVC gives {value}%.
    missing:
      - Blows ended too early for a vital capacity.
      - No two efforts matched, and the ratio is withheld.
  symptom_total:
    type: number
    label: Weekly symptom total
    unit: points
    range: [2, 17]
    kind: form
    document: Weekly symptom questionnaire
    topics: [questionnaire, symptom score]
    from: { kind: score, items: [Night waking, Tightness on rising, Limits on activity, Breathlessness, Wheezing], answers: [None, Slight, Moderate, Marked, Extreme] }
    says:
      - "Symptom points this week: {value}"
      - "Weekly total: {value} of 20"
      - "Five symptoms, added: {value}"
    missing:
      - The weekly form went home by mistake.
      - Symptom ratings were not entered.
  inhaler_coverage:
    type: number
    label: Days with the triple inhaler on hand
    unit: "%"
    range: [46, 100]
    kind: visit
    document: Allergy clinic note
    topics: [inhaler refills, adherence]
    from: { kind: fills, measure: adherence, drug: Fluticasone-umeclidinium-vilanterol, dose: 200/62.5/25 mcg once daily, days_supply: 30, over_days: 180 }
    says:
      - Pickups of the three-drug inhaler supply {value}% of days.
      - Trelegy possession over six months is {value}%.
      - The triple inhaler was available to {him} {value}% of the time.
    missing:
      - An assistance program mails the inhaler and reports nothing to us.
      - We have no refill data for the triple inhaler.
  benralizumab_doses:
    type: number
    label: Doses of benralizumab in the past year
    range: [0, 5]
    kind: visit
    document: Allergy clinic note
    topics: [benralizumab, fasenra]
    absent_when: { benralizumab_allergy: present }
    from:
      kind: episodes
      over_days: 365
      rule: A dose counts if benralizumab was injected, in the clinic or at home.
      counts:
        - Our nurse injected benralizumab 30 mg on {date}.
        - "{He} gave {his} own Fasenra pen on {date}."
        - A benralizumab dose went into the [thigh|upper arm] on {date}.
        - On {date} {he} came in for, and received, benralizumab.
      other:
        - A benralizumab pen delivered on {date} had frozen and was thrown away.
        - "{He} practiced with a needle-free Fasenra trainer on {date}."
        - The injection on {date} was a tetanus booster.
        - Benralizumab planned for {date} was skipped while insurance was sorted out.
    says:
      - "Benralizumab injections in the last twelve months: {value}."
      - The year's Fasenra doses number {value}.
      - In all, doses of benralizumab since a year ago are {value}.
    missing:
      - "{His} last allergist's injection record has not been forwarded."
      - "{He} is not sure which biologic {he} had, or how often."
  benralizumab_allergy:
    type: choice
    label: Systemic allergy to benralizumab
    kind: visit
    document: Allergy clinic note
    topics: [reaction, hypersensitivity]
    says:
      present:
        - Within an hour of Fasenra {he} had hives from head to foot and a swollen tongue.
        - A benralizumab shot was followed by faintness, vomiting and wheeze, reversed with epinephrine.
        - Generalized urticaria and angioedema, which I attribute to benralizumab, ended that treatment.
      absent:
        - No biologic has ever caused {him} more than a sore spot.
        - "{He} has never had hives, swelling or faintness from an injection."
        - There is no hypersensitivity to benralizumab.
    missing:
      - An allergy entry for a biologic gives neither the name nor what happened.
      - Reactions to earlier injections remain to be clarified.
    near_misses:
      - Someone in an online forum described anaphylaxis to Fasenra.
      - "{His} sister is allergic to penicillin."
      - Any antibody drug can cause an allergic reaction, I cautioned.
  pack_years:
    type: number
    label: Lifetime smoking
    unit: pack-years
    range: [2, 24]
    kind: form
    document: Exposure history
    topics: [pack-years, smoking history]
    from: { kind: ratio, times: 0.05, inputs: [{ name: cigarettes, label: Cigarettes a day while smoking, unit: cigarettes, range: [2, 45], step: 1, power: 1 }, { name: years_smoked, label: Years of smoking, unit: years, range: [8, 20], step: 1, power: 1 }] }
    says:
      - "Former smoker, pack-years: {value}"
      - "Tobacco, lifetime: {value} pack-years, now quit"
      - "Pack-years before stopping: {value}"
    missing:
      - "{He} used to smoke, and the amount was not taken down."
      - The tobacco lines are unanswered.
  egpa:
    type: choice
    label: Eosinophilic granulomatosis with polyangiitis
    kind: visit
    document: Allergy clinic note
    topics: [egpa, churg-strauss, vasculitis]
    says:
      absent:
        - ANCA is negative, and no organ beyond the airways is involved.
        - A leg rash was biopsied and was eczema; there is no vasculitis.
        - Rheumatology looked for Churg-Strauss syndrome and ruled it out.
      present:
        - A foot drop led to nerve biopsy, which showed eosinophilic vasculitis; rheumatology has diagnosed EGPA.
        - "{He} now meets the definition of Churg-Strauss syndrome, with purpura and MPO antibodies."
        - Skin biopsy and lung infiltrates have established EGPA.
    near_misses:
      - "{He} found Churg-Strauss syndrome while searching the web and was alarmed."
      - New numbness or purple spots should be brought to our attention.
      - An uncle had some form of vasculitis.
  malignancy:
    type: choice
    label: Cancer under treatment
    kind: visit
    document: Allergy clinic note
    topics: [cancer, chemotherapy]
    says:
      absent:
        - A thyroid cancer was cured by surgery alone fifteen years ago, and needs nothing now.
        - Colon polyps removed at screening were benign, and {he} has no cancer.
        - "{He} is not, and has never been, an oncology patient."
      present:
        - "{He} is midway through FOLFOX for a colon carcinoma."
        - Daily radiation for a tonsil cancer is in progress.
        - An oncologist has {him} on ibrutinib for chronic lymphocytic leukemia.
    near_misses:
      - "{He} drives a friend to chemotherapy."
      - The small excess of cancers in the trials was disclosed.
      - "{His} father is being treated for prostate cancer."
  fev1_gain:
    type: number
    label: Gain in FEV1 on reslizumab
    unit: "%"
    range: [0, 26]
    kind: test
    document: Office spirometry
    topics: [fev1, improvement]
    from: { kind: change, label: FEV1, unit: L, baseline: [1.5, 2.3], step: 0.01, direction: rise }
    says:
      - FEV1 has climbed {value}% since the infusions began.
      - Against the pre-reslizumab tracing, the one-second volume is up {value}%.
      - Lung function by FEV1 is better by {value}% on this drug.
    missing:
      - There is no tracing from before the switch.
      - Spirometry has not been repeated on reslizumab.
  steroid_cut:
    type: number
    label: Reduction in maintenance prednisone
    unit: "%"
    range: [0, 75]
    kind: visit
    document: Allergy clinic note
    topics: [steroid sparing, taper]
    from: { kind: change, label: Maintenance prednisone, unit: mg a day, baseline: [10, 25], step: 0.5, direction: fall }
    says:
      - The standing prednisone dose is {value}% smaller than before reslizumab.
      - We have shaved {value}% off the daily steroid.
      - Steroid sparing so far is {value}%.
    missing:
      - Another office manages the prednisone and has not told us the dose.
      - The earlier steroid dose is not on record.
  reslizumab_anaphylaxis:
    type: choice
    label: Anaphylaxis to reslizumab
    kind: visit
    document: Allergy clinic note
    topics: [anaphylaxis, infusion reaction]
    says:
      absent:
        - "{He} once felt faint at the needle stick, before any drug ran; the infusions themselves have been uneventful."
        - A bruise at the catheter site is the worst that the infusions have caused.
        - Each observation period has passed quietly.
      present:
        - The latest infusion was halted for hives, wheeze and a pressure of 78, and epinephrine was given.
        - Ten minutes after one dose {his} throat swelled and {he} vomited, with a raised tryptase afterward.
        - Reslizumab provoked flushing, bronchospasm and collapse that needed two adrenaline injections.
    near_misses:
      - The boxed warning is reviewed with {him} before each dose.
      - Staff held an anaphylaxis drill while {he} was in the suite.
      - "{He} asked whether {he} ought to own an epinephrine pen."
