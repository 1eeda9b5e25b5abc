id: RX-MEPOLIZUMAB-ASTHMA
title: Clinic-administered mepolizumab for eosinophilic asthma
area: drugs
family: asthma
background: >
  Mepolizumab halves severe attacks in asthma that is driven by eosinophils. Most asthma that seems severe is undertreated,
  so the plan first confirms the diagnosis, the inhalers and the way in which they are used.
service: { code: J2182, name: Mepolizumab injection, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: [600, 700] }
sections:
  Service: >
    Mepolizumab neutralizes interleukin-5, the signal on which eosinophils depend to mature and survive. For asthma in
    adults the dose is 100 mg under the skin every four weeks, whatever the member weighs. This policy covers the vial
    that is mixed and injected by clinic staff. It prevents attacks and does not treat one that has begun. Higher doses
    for vasculitis and hypereosinophilic syndrome, and use for nasal polyps or chronic obstructive disease, are not
    reviewed under it.
  Difficult asthma and severe asthma: >
    Perhaps one adult with asthma in six remains poorly controlled on a strong inhaler. When such patients are studied
    closely, only a small fraction have disease that truly resists treatment. The rest are missing doses, using the
    device wrongly, still smoking, or have something else, such as a disorder of the vocal cords. A biologic corrects
    none of these. The plan therefore asks for objective evidence that airflow varies, for a refill record of the
    controller, and for someone to have watched the member use the inhaler. A statement that the member is compliant is
    not a substitute for the pharmacy's dates.
  Add-on inhaled treatment: >
    Tiotropium added to an inhaled steroid and long-acting bronchodilator improves lung function and trims attacks by
    about a fifth. It is worth a couple of months before an injection is considered. As an anticholinergic it can
    precipitate acute glaucoma in an eye with a narrow angle, or retention in a bladder that empties badly, and members
    with either problem may skip it. The common open-angle form of glaucoma is not affected.
  Evidence of benefit: >
    Early studies in unselected asthma showed nothing. Once trials were limited to patients with raised blood
    eosinophils and repeated attacks, the attack rate fell by about half, and more as the count rose. People dependent
    on daily prednisone were able to halve their dose. Gains in lung function and day-to-day symptoms were smaller. An
    attack, for this purpose, is a worsening bad enough to need steroids by mouth or by injection. A few days of extra
    reliever, or an antibiotic alone, is not one. Poor symptom control together with obstruction on spirometry is
    recognized as another way of showing need.
  Cautions: >
    Eosinophils help to expel worms, and a known infestation is treated before they are suppressed. Shingles was
    slightly more frequent in the trials. Hypersensitivity can be delayed by days. Inhaled and oral steroids should
    never be stopped abruptly when the injections start. There is no good evidence for two asthma biologics at once, and
    a switch from one to another is a better course than an addition.
  Reauthorization: >
    A fair trial takes four to six months. The plan continues treatment when attacks have become rare or the symptom
    score is good, provided that the member has kept up the controller inhaler. People who feel better often let the
    inhaler lapse, and then do worse than those who do not. A low eosinophil count on treatment is expected and is not
    held against the request.
  Interpreting the eosinophil count: >
    The count varies by the hour and the season, and a course of prednisone can drive it to nothing for a week or two. A
    single low value taken during an attack may therefore understate the case, and prescribers are free to repeat it.
    The percentage on a differential means little until it is multiplied by the total white count. Very high counts call
    for a search for other causes, among them drug reactions and blood disorders. Exhaled nitric oxide reflects a
    related pathway and is not a stand-in.
  Claim details: >
    Bill 100 units of J2182 for each dose, with the code for a subcutaneous injection. The sterile water used to
    dissolve the powder is not separately payable. Testing the acidity of exhaled breath condensate has no established
    clinical use. Include spirometry with the actual volumes, a blood count with differential, the control
    questionnaire, and the date and treatment of each attack.
criteria:
  all:
    - { id: variable_airflow, fact: reversibility, at_least: [10, 12], text: "FEV1 rose by at least {at_least}% after a bronchodilator, confirming asthma." }
    - { id: eosinophilic, fact: eosinophils, at_least: [150, 300], within_days: [90, 180], text: "Blood eosinophils of {at_least} per microliter or more within {within_days} days." }
    - any:
        - { id: frequent_attacks, fact: attacks, at_least: [2, 3], text: "At least {at_least} asthma attacks in the past year." }
        - all:
            - { id: poor_control, fact: control_score, at_most: [15, 19], within_days: 90, text: "An asthma control score of {at_most} or less within {within_days} days." }
            - { id: obstructed, fact: fev1_predicted, at_most: [70, 79], text: "FEV1 before a bronchodilator is {at_most}% of predicted or less." }
    - all:
        - { id: controller_filled, fact: controller_adherence, at_least: [75, 80], text: "Fills of a high-dose inhaled steroid with a long-acting bronchodilator cover at least {at_least}% of days." }
        - { id: technique_checked, fact: technique, is: correct, within_days: 180, text: "Staff watched the member use the inhaler correctly within {within_days} days." }
        - any:
            - { id: tiotropium_trial, fact: tiotropium_weeks, at_least: [8, 12], step: true, text: "Tiotropium was added for {at_least} or more weeks in a row." }
            - { id: tiotropium_barred, fact: anticholinergic_risk, is: present, text: "Narrow-angle glaucoma or urinary retention makes tiotropium unsafe." }
    - { id: no_smoking, fact: smoking, is: absent, exclusion: true, text: "No current cigarette smoking by the member." }
    - { id: no_worms, fact: helminth, is: absent, exclusion: true, text: "No untreated parasitic worm infection." }
    - { id: no_dual_biologic, fact: dual_biologic, is: absent, exclusion: true, text: "No other asthma biologic is to be continued." }
renewal:
  every_days: 28
  restarts: true
  story:
    - "{name} comes in monthly for mepolizumab, and the plan's approval needs renewing."
    - Anti-IL-5 injections have been part of the asthma regimen of {name} for more than a year.
    - "{name} is assessed today for ongoing mepolizumab."
  criteria:
    all:
      - any:
          - { id: attacks_rare, fact: attacks, at_most: 1, text: "Attacks in the past year number {at_most} or fewer." }
          - { id: control_good, fact: control_score, at_least: [18, 20], within_days: 90, text: "The control score is {at_least} or better, within {within_days} days." }
      - { id: controller_continued, fact: controller_adherence, at_least: [70, 75], text: "The controller inhaler is still filled for at least {at_least}% of days." }
      - { id: not_smoking_now, fact: smoking, is: absent, exclusion: true, text: "No cigarette smoking at present." }
      - { id: still_sole_biologic, fact: dual_biologic, is: absent, exclusion: true, text: "No second asthma biologic is in use." }
lines:
  - { code: "96372", name: Subcutaneous injection, unit: visit, max_units: [6, 7], rule: covered }
  - { code: A4216, name: Sterile water for mixing, rule: bundled, why: The diluent is part of preparing the dose. }
  - { code: "83987", name: Exhaled breath condensate pH, rule: excluded, why: The plan regards it as a research test. }
patient:
  age: [30, 72]
  specialty: Pulmonology
  diagnoses: [{ code: J45.50, name: Severe persistent asthma }]
  drugs: [{ name: Albuterol inhaler, dose: two puffs, frequency: every four hours as needed }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, bipolar-disorder]
  story:
    - "{name} developed asthma as an adult and has been sent to the airways clinic for advice on a biologic."
    - Cough and chest tightness, treated as asthma for years, are what {name} is followed for.
    - "{name} is here to learn whether an injection could help {his} asthma."
notes:
  history:
    - "[Perfume|Cold air] is the trigger that {he} names first."
    - Aspirin and ibuprofen have never set off {his} chest.
    - Symptoms are no different on vacation than at work.
    - There are no birds or hot tub at home.
    - The bedroom has [bare floors|an air filter] and covered pillows.
    - "{He} has never been on a ventilator."
    - Sense of smell is [reduced|patchy], and the nose is often blocked.
    - Heartburn is infrequent.
    - "{He} does not cough up brown plugs or blood."
    - There is no numbness of the feet or purple rash.
    - "{He} was born at term and had no lung trouble in infancy."
    - The house has had no leaks or visible mold.
    - "{He} rinses {his} mouth with salt water when the throat is sore."
    - No beta blocker is taken, in tablets or eye drops.
  exam:
    - Speaks in whole sentences.
    - No stridor is heard over the neck.
    - Nasal turbinates are [pale|boggy].
    - The pharynx has no white patches.
    - Chest expansion is symmetric.
    - Percussion is resonant on both sides.
    - There are no crackles.
    - Nail beds are pink and not clubbed.
    - Neck veins are flat.
    - The flexures are free of eczema.
  plan:
    - The written action plan was reprinted.
    - A reliever should be within reach at all times.
    - Yearly influenza vaccine is advised.
    - Consider the shingles vaccine, given the class of drug.
    - Saline rinses for the nose [daily|as needed].
    - Check the air quality index before outdoor exercise.
    - Breathing exercises were demonstrated.
    - No inhaler is to be dropped without talking to us.
    - Spirometry will be repeated at intervals.
    - Airways clinic in [three|four] months.
  messages:
    - Patient's peak flow meter has cracked. A replacement is waiting at reception.
    - "{name} asked whether a wood stove at a rental cabin is a concern. Nurse suggested choosing other heating if possible."
    - Question about how long to stay after an injection. Our routine is thirty minutes.
    - Airline wants a letter about carrying a nebulizer. Letter sent by portal.
context:
  Bronchodilator response test:
    - Four puffs of albuterol were given through a spacer.
    - The spirometer was calibrated that morning.
    - The inspiratory loop is not flattened.
  Blood count with differential:
    - Hemoglobin and platelets are within range.
    - No blasts or atypical cells were flagged.
    - The sample was analyzed within four hours.
  Asthma control questionnaire:
    - All five questions look back four weeks.
    - A higher number is a better answer.
    - The patient filled it in unaided.
  Asthma educator note:
    - We met for about twenty minutes.
    - Triggers in the home were talked through.
    - Cleaning of the spacer was covered.
facts:
  reversibility:
    type: number
    label: Rise in FEV1 after a bronchodilator
    unit: "%"
    range: [3, 26]
    kind: test
    document: Bronchodilator response test
    topics: [reversibility, bronchodilator, spirometry]
    from: { kind: ratio, times: 100, inputs: [{ name: fev1_gained, label: Gain in FEV1 after albuterol, unit: mL, range: [40, 620], step: 10, power: 1 }, { name: fev1_before, label: FEV1 before albuterol, unit: mL, range: [1650, 2300], step: 10, power: -1 }] }
    says:
      - Albuterol lifted the FEV1 by {value}%.
      - The post-bronchodilator FEV1 is {value}% over the first.
      - Reversibility measures {value}%.
    missing:
      - Coughing spoiled every blow after albuterol.
      - The second half of the test was not done.
  fev1_predicted:
    type: number
    label: FEV1 as a percentage of predicted
    unit: "%"
    range: [54, 88]
    kind: visit
    document: Airways clinic note
    topics: [fev1, percent predicted, lung function]
    says:
      - Before any bronchodilator, FEV1 is {value}% of predicted.
      - "{His} unmedicated one-second volume is {value}% of the reference value."
      - Pre-albuterol FEV1 stands at {value}% predicted.
    missing:
      - No predicted values were generated for {his} spirometry.
      - I do not have a percent-predicted FEV1.
  eosinophils:
    type: number
    label: Blood eosinophil count
    unit: per microliter
    range: [60, 720]
    step: 10
    kind: lab
    document: Blood count with differential
    topics: [eosinophils, eos]
    from: { kind: ratio, times: 10, inputs: [{ name: eosinophil_share, label: Eosinophils, unit: "%", range: [0.5, 15], step: 0.1, power: 1 }, { name: total_white, label: Total white cells, unit: thousand per microliter, range: [5.2, 9.6], step: 0.1, power: 1 }] }
    says:
      - Absolute eosinophils {value} per microliter.
      - The eosinophil count is {value} cells per microliter.
      - AEC {value}/uL.
    missing:
      - A three-part differential was run, which does not separate eosinophils.
      - The eosinophil channel failed quality control.
  attacks:
    type: number
    label: Asthma attacks in the past year
    range: [0, 5]
    kind: visit
    document: Airways clinic note
    topics: [exacerbation, attack, prednisone]
    from:
      kind: episodes
      over_days: 365
      rule: An attack counts if worsening asthma was treated with steroids by mouth or by injection.
      counts:
        - Wheezing from a cold needed five days of prednisone, begun {date}.
        - On {date} the emergency department treated {his} asthma with nebulizers and intravenous methylprednisolone.
        - "{He} opened {his} standby steroid tablets on {date} for a bad spell of asthma, and finished the course."
        - A walk-in clinic gave dexamethasone by injection for an asthma flare on {date}.
      other:
        - On {date} tightness after mowing cleared with albuterol alone.
        - Bronchitis on {date} was treated with azithromycin and no steroid.
        - "{He} had a methylprednisolone pack for sciatica on {date}."
        - A standby prednisone prescription was written on {date} and never opened.
    says:
      - "Steroid-treated asthma attacks in the last year: {value}."
      - The number of exacerbations needing systemic steroid in twelve months is {value}.
      - Over a year, bursts for asthma amount to {value}.
    missing:
      - "{He} could not say how many attacks there have been, or how they were treated."
      - The exacerbation history is waiting on outside charts.
  control_score:
    type: number
    label: Asthma control score
    unit: points
    range: [9, 24]
    kind: form
    document: Asthma control questionnaire
    topics: [act, control test, symptoms]
    from: { kind: score, first: 1, items: [Held back from activities, Short of breath, Woken by asthma, Needed the reliever, Felt out of control], answers: [Constantly, Often, Sometimes, Rarely, Never] }
    says:
      - "Control score: {value}"
      - "Five control answers together: {value}"
      - "Asthma control, out of 25: {value}"
    missing:
      - The control questions were left on the clipboard unanswered.
      - No control score was collected.
  controller_adherence:
    type: number
    label: Days covered by the controller inhaler
    unit: "%"
    range: [48, 100]
    kind: visit
    document: Airways clinic note
    topics: [adherence, controller, refills]
    from: { kind: fills, measure: adherence, drug: Fluticasone-salmeterol, dose: 500/50 mcg one inhalation twice daily, days_supply: 30, over_days: 180 }
    says:
      - High-dose fluticasone-salmeterol was in hand for {value}% of days.
      - Controller refills account for {value}% of the half year.
      - The proportion of days covered by the 500/50 inhaler is {value}%.
    missing:
      - Inhalers come from a relative abroad, so there is no refill trail.
      - The controller's dispensing history would not load.
  technique:
    type: choice
    label: Observed inhaler technique
    kind: therapy
    document: Asthma educator note
    topics: [technique, inhaler use]
    says:
      correct:
        - With {his} own device {he} breathed out, sealed the lips, drew in hard and held for ten seconds, missing no step.
        - A first try was rushed; after coaching {he} gave three faultless demonstrations.
        - I watched {him} take a dose, and would change nothing.
      faulty:
        - "{He} blows into the powder device before inhaling, and still did so at the end of the lesson."
        - Despite several tries in front of me, {he} never loaded the dose before breathing in.
        - On the trainer {his} breath in stayed too weak to lift the powder, and we could not fix this today.
    missing:
      - "{He} says that {he} knows how, but had no device along to show me."
      - We ran out of time before a demonstration.
    near_misses:
      - A link to an inhaler video was texted to {him}.
      - "{He} taught {his} grandchild's babysitter where the spacer is kept."
      - Most people make at least one inhaler error, I told {him}.
  tiotropium_weeks:
    type: number
    label: Weeks in a row of tiotropium
    unit: weeks
    range: [4, 24]
    step: 4
    kind: visit
    document: Airways clinic note
    topics: [tiotropium, lama, spiriva]
    absent_when: { anticholinergic_risk: present }
    from: { kind: fills, measure: weeks, drug: Tiotropium mist, dose: 1.25 mcg two puffs daily, days_supply: 28, gap_days: 14 }
    says:
      - The tiotropium mist was used daily for {value} weeks.
      - A third controller, Spiriva, had {value} weeks of steady use.
      - "{He} added tiotropium for an unbroken {value} weeks."
    missing:
      - "{He} describes a gray inhaler that may have been tiotropium, used for an unknown time."
      - No dates can be had for a muscarinic antagonist.
  anticholinergic_risk:
    type: choice
    label: Narrow-angle glaucoma or urinary retention
    kind: visit
    document: Airways clinic note
    topics: [glaucoma, retention, anticholinergic]
    says:
      present:
        - "{He} has had an attack of angle closure in one eye, and remains under care for that form of glaucoma."
        - "{His} bladder does not empty, and {he} passes a catheter twice a day."
        - Urology follows {him} for chronic retention, with residuals near 400 mL.
      absent:
        - "{His} glaucoma is of the open-angle kind, with wide angles, and {he} voids normally."
        - Eye examinations have been normal, and the bladder empties without trouble.
        - "{He} has no eye disease, and has never been unable to pass urine."
    missing:
      - An eye doctor once mentioned pressure, of what type {he} does not know.
      - Eye and bladder history were not reviewed.
    near_misses:
      - "{His} mother had laser treatment for narrow angles."
      - Some inhalers can affect the eyes or bladder, as their inserts state.
      - A brother needed a catheter after surgery.
  smoking:
    type: choice
    label: Current cigarette smoking
    kind: visit
    document: Airways clinic note
    topics: [smoking, cigarettes, tobacco]
    says:
      absent:
        - The last cigarette was more than eight years ago.
        - "{He} tried tobacco once at school and never again."
        - Smoke on {his} coat comes from a carpool; {he} does not smoke.
      present:
        - "{He} is down to five cigarettes a day."
        - Having quit once, {he} is again buying a pack every few days.
        - "{He} lights up on the porch after each meal, cigarettes only."
    near_misses:
      - Both parents smoked in the house when {he} was small.
      - A neighbor's cigarette smoke drifts over the fence.
      - "{He} is urging a son to quit."
  helminth:
    type: choice
    label: Untreated worm infection
    kind: visit
    document: Airways clinic note
    topics: [parasite, strongyloides, helminth]
    says:
      absent:
        - Strongyloides serology and stool examinations were negative.
        - Pinworms in childhood were cured, and there is no parasite now.
        - A search for parasites came up empty.
      present:
        - Strongyloides larvae were found in the stool, and ivermectin has yet to be taken.
        - Hookworm eggs have been reported; {he} has not picked up the albendazole.
        - "{He} has Ascaris on stool testing and is waiting to see infectious diseases before any treatment."
    near_misses:
      - The family's puppy was recently dewormed.
      - "{He} asked why the consent form mentions parasites."
      - A cousin came home from the tropics with schistosomiasis.
  dual_biologic:
    type: choice
    label: Another asthma biologic
    kind: visit
    document: Airways clinic note
    topics: [omalizumab, dupilumab, second biologic]
    says:
      absent:
        - Omalizumab was stopped years ago, and no other antibody will accompany this one.
        - Mepolizumab is the single biologic in the plan.
        - I will not combine it with dupilumab or anything similar.
      present:
        - Xolair injections will go on as before, in the other arm.
        - "{His} allergist will keep up tezepelumab while we give mepolizumab."
        - Dupilumab for asthma stays on board, making two antibodies.
    near_misses:
      - "{His} daughter uses dupilumab for eczema."
      - We compared the available biologics on a chart.
      - "{He} asked if benralizumab is the same thing under another name."
