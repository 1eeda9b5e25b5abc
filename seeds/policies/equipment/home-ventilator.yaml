id: DME-HOME-VENTILATOR
title: Noninvasive home ventilator for COPD
area: equipment
family: lung
background: >
  Nightly ventilation lowers carbon dioxide and keeps some people with advanced COPD out of the hospital. Most of them do
  as well on a bilevel device, so a ventilator is kept for those whom the simpler machine cannot support.
service: { code: E0466, name: Home ventilator with a noninvasive interface, type: dme, sites: [home], unit: month, max_units: [3, 6] }
benefit: equipment
sections:
  The equipment: >
    A home ventilator delivers breaths through a mask or mouthpiece. It differs from a bilevel pressure device in having
    an internal battery, alarms for disconnection and low volume, higher attainable pressures, and several stored programs
    for day and night. It is rented for as long as it is needed and never becomes the member's property, because the
    supplier must service it, answer calls at any hour and replace it at once if it stops. This policy concerns adults
    whose respiratory failure comes from chronic obstructive pulmonary disease. Neuromuscular weakness, chest wall deformity
    and ventilation through a tracheostomy raise different questions and are not reviewed here.
  What the trials show: >
    Early studies used low pressures, barely changed the blood gases and found little benefit. Later trials set out to
    bring carbon dioxide down, with higher inspiratory pressures and a backup rate. In people who remained hypercapnic
    when otherwise well, that approach lengthened the time to readmission, and in one trial it improved survival. People
    whose carbon dioxide rose only during a flare gained nothing, since many of them return to normal unaided. Nearly all
    of this evidence was gathered with bilevel machines. No trial has shown that the costlier ventilator does better for
    someone whom a bilevel machine already controls.
  Establishing the diagnosis: >
    The label of COPD is often carried for years without a breathing test behind it. The plan therefore looks at the
    volumes measured after a bronchodilator, and at an arterial sample for carbon dioxide. A raised serum bicarbonate or
    a venous sample may prompt the test but measures something else. Obstructive sleep apnea also raises carbon dioxide,
    and is treated first by holding the airway open. The sleep recording is read to make sure that a ventilator is not
    being asked to do that simpler job.
  Treatment that comes first: >
    A long-acting antimuscarinic inhaler reduces air trapping and flares, and the pharmacy's record is the best guide to
    whether it has been at hand. Some members cannot safely take that class of drug, and the criteria allow for them.
    Bilevel support is the usual next step. A member may move past it because it did not control the disease, or because
    support is needed for so much of the day that a machine without a battery and alarms would be unsafe. Dislike of one
    mask is a reason to try another, as the ventilator uses the same masks.
  Burden of disease: >
    No single measure captures how ill a person with COPD is. Hospital stays predict further stays, a symptom questionnaire
    records what daily life is like, and the oxygen prescription reflects how poorly the lungs exchange gas. The criteria
    weigh these together so that a member who is severely affected in some ways is not refused for being spared in another.
  Safety: >
    Positive pressure can turn a small air leak from the lung into a dangerous one. A mask also gives no protection against
    aspiration, and may drive secretions or stomach contents downward in someone who cannot clear the throat. These
    problems call for treatment of their own before mask ventilation is used without staff nearby.
  Continued rental: >
    Benefit depends on use. At renewal the plan reads the ventilator's own counter, compares the blood gas with the one
    from before treatment, and looks for the prescriber's judgment of the result. A supplier's statement that the member
    is compliant is less informative than the download on which it rests.
  Records and billing: >
    Send the pulmonary notes, spirometry with its measured volumes, the arterial gas, the sleep recording, the pharmacy
    history and any discharge summaries. One unit is a month of rental. That payment takes in circuits, filters, masks,
    the humidifier and the therapist's visits, so those are not billed beside it. Oxygen equipment is authorized under
    its own policy.
patient:
  age: [56, 82]
  specialty: Pulmonology
  diagnoses: [{ code: J44.9, name: Chronic obstructive pulmonary disease }]
  drugs: [{ name: Albuterol inhaler, dose: two puffs, frequency: every four hours as needed }, { name: Budesonide-formoterol, dose: 160/4.5 mcg two puffs, frequency: twice daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, coronary-artery-disease]
  weight: [52, 88]
  story:
    - "{name} has been treated for emphysema for many years, and we are considering a ventilator for use at home."
    - "{name} is followed for long-standing lung disease and comes to talk about a mask ventilator."
    - "The question for this visit is whether {name}, who carries a diagnosis of COPD, should have a ventilator at home."
criteria:
  all:
    - all:
        - { id: airflow_obstruction, fact: fev1_fvc, at_most: 69, text: "FEV1 is {at_most}% of FVC or less after a bronchodilator." }
        - { id: hypercapnia, fact: paco2, at_least: [52, 55], within_days: [90, 180], text: "Arterial PaCO2 of {at_least} mm Hg or more, measured within {within_days} days." }
        - { id: not_sleep_apnea, fact: apnea_index, at_most: 14, within_days: 365, text: "A sleep recording made within {within_days} days shows {at_most} or fewer apneas and hypopneas an hour." }
    - any:
        - { id: inhaler_taken, fact: tiotropium_adherence, at_least: [75, 80], step: true, text: "Fills of tiotropium cover at least {at_least}% of days." }
        - { id: inhaler_barred, fact: antimuscarinic_harm, is: present, text: "Inhaled antimuscarinics are contraindicated because one caused the member angle-closure glaucoma, urinary retention or angioedema." }
    - any:
        - { id: bilevel_failed, fact: bilevel_result, is: inadequate, step: true, text: "A bilevel device was used at home and, with its settings optimized, did not control hypoventilation." }
        - { id: daytime_support, fact: support_hours, at_least: [10, 12], text: "Ventilatory support is prescribed for {at_least} or more hours in each 24." }
    - at_least: 2
      of:
        - { id: admissions, fact: copd_admissions, at_least: 2, text: "At least {at_least} inpatient admissions for COPD in the past year." }
        - { id: symptom_burden, fact: cat_score, at_least: [20, 24], within_days: 120, text: "A COPD Assessment Test total of {at_least} or more within {within_days} days." }
        - { id: oxygen_need, fact: oxygen_flow, at_least: [3, 4], text: "Oxygen is prescribed at {at_least} L/min or more at rest." }
    - { id: no_pneumothorax, fact: pneumothorax, is: absent, exclusion: true, text: "No unresolved pneumothorax." }
    - { id: airway_protected, fact: aspiration, is: absent, exclusion: true, text: "No inability to swallow or clear the member's own secretions." }
renewal:
  every_days: 30
  count: [3, 6]
  story:
    - "{name} has a rented ventilator at home, and the supplier needs a new authorization."
    - "The approved months of {name}'s mask ventilator are nearly used up."
    - "{name} returns so that the home ventilator can be recertified."
  criteria:
    all:
      - { id: ventilator_used, fact: daily_use, at_least: [4, 5], within_days: 90, text: "A download made within {within_days} days shows average use of {at_least} or more hours a day over all days of its period." }
      - any:
          - { id: gas_improved, fact: paco2_fall, at_least: [10, 15], text: "PaCO2 has fallen by at least {at_least}% from its value before the ventilator." }
          - { id: symptoms_relieved, fact: morning_symptoms, is: relieved, text: "The prescriber records that morning headache or daytime drowsiness has lessened on the ventilator." }
      - { id: still_no_pneumothorax, fact: pneumothorax, is: absent, exclusion: true, text: "No pneumothorax that is still unresolved." }
lines:
  - { code: A4618, name: Breathing circuit, rule: bundled, why: The monthly rental pays for circuits. }
  - { code: E1399, name: Ozone cleaner for masks and tubing, rule: excluded, why: It is a convenience item; soap and water are enough. }
  - { code: "94762", name: Overnight oximetry, unit: test, max_units: [1, 2], rule: covered }
notes:
  history:
    - "Sputum is [white|gray|clear] and comes mostly in the first hour after rising."
    - "{He} gave up cigarettes [many years|more than a decade] ago and has not gone back."
    - "Cold air and [perfume|wood smoke|cleaning sprays] are the usual irritants."
    - "There has been no [blood in the sputum|hemoptysis]."
    - "{He} worked for years around [grain dust|welding fumes|textile lint]."
    - "Alpha-1 antitrypsin was checked in the past and was [normal|not deficient]."
    - "{He} sleeps on [two|three] pillows out of habit."
    - "No birds, hot tub or [visible mold|water damage] in the home."
    - "{He} uses pursed-lip breathing [without prompting|as taught]."
    - "The mouth is rinsed after the steroid inhaler, [as advised|morning and night]."
    - "Appetite is [fair|steady], and {he} prefers small meals."
    - "{He} denies [exertional chest pressure|palpitations or chest pressure]."
  exam:
    - "The chest is [barrel-shaped|increased in depth]."
    - "Expiration is [prolonged|drawn out]."
    - "A few [scattered|faint] wheezes are heard on forced breathing."
    - "Heart sounds are [distant|soft] and regular."
    - "No clubbing of the [fingers|nails]."
    - "The mouth is free of [thrush|white plaques]."
    - "The skin over the bridge of the nose is [intact|healthy]."
    - "[Trace|No] edema at the ankles."
    - "{He} is [alert and oriented|attentive through the interview]."
  plan:
    - "Spacer technique was [watched and corrected|checked]."
    - "The written action plan for flares was [reprinted|gone over]."
    - "Avoid sedatives and [opioid cough syrups|sleeping pills] unless we have discussed them."
    - "No open flame near [oxygen equipment|the oxygen tubing]."
    - "Pneumococcal and RSV vaccination were [reviewed|discussed]."
    - "We began a conversation about [advance directives|{his} wishes in a crisis]."
    - "The utility company's medical priority form was [offered|explained]."
    - "Keep up [light daily activity|gentle arm and leg exercise] as able."
    - "Call early for [a change in sputum color|fever or thicker sputum]."
  messages:
    - "The equipment company asked for the prescriber's identifier. It was [faxed|read out] to their intake desk."
    - "{name} asked whether breathing equipment can be taken on an airplane. Advised to ask the airline well ahead."
    - "{name} has mislaid {his} spacer. A new one is waiting at the [front desk|nurses' station]."
    - "{name} asked about an air purifier. Told that a filter model is harmless, and to avoid any that makes ozone."
context:
  Spirometry report: ["Three acceptable efforts were recorded.", "Testing was done seated, with a nose clip.", "The spirometer passed its morning calibration.", "Values are those after four puffs of albuterol."]
  Arterial blood gas report: ["The radial artery was sampled after a check of collateral flow.", "The syringe reached the analyzer within ten minutes.", "Pressure was held on the site, and no hematoma formed."]
  Overnight sleep recording: ["Airflow, effort, oximetry and EEG leads were applied.", "Hypopneas were scored by the four percent rule.", "No unusual movements were seen on video."]
  COPD Assessment Test: ["Each item runs from 0, no trouble, to 5, the worst.", "The sheet was handed out in the waiting room.", "The answers are the patient's own."]
  Respiratory equipment order: ["Supplier to fit the interface.", "Supplier to instruct the household in cleaning.", "The home has grounded outlets."]
  Ventilator download: ["Data were read from the memory card.", "The internal battery passed its test.", "The inlet filter was changed."]
facts:
  fev1_fvc:
    type: number
    label: FEV1 as a percentage of FVC
    unit: "%"
    range: [42, 76]
    kind: test
    document: Spirometry report
    topics: [spirometry, fev1, fvc, obstruction]
    from: { kind: ratio, times: 100, inputs: [{ name: fev1, label: FEV1 after bronchodilator, unit: L, range: [0.5, 2], step: 0.01, power: 1 }, { name: fvc, label: FVC after bronchodilator, unit: L, range: [1.5, 2.3], step: 0.01, power: -1 }] }
    says: ["Post-bronchodilator FEV1/FVC is {value}%.", "After albuterol, {value}% of the vital capacity came out in the first second.", "The ratio following bronchodilator was {value}%."]
    missing: ["Coughing spoiled every blow, and no volumes can be reported.", "The session was stopped for lightheadedness before a usable curve was obtained."]
  paco2:
    type: number
    label: Arterial carbon dioxide tension
    unit: mm Hg
    range: [44, 68]
    kind: lab
    document: Arterial blood gas report
    topics: [blood gas, paco2, carbon dioxide, hypercapnia]
    says: ["PaCO2 {value} mm Hg (reference 35 to 45), awake and seated.", "Arterial carbon dioxide tension measured {value} mm Hg.", "The radial sample gave a pCO2 of {value} mm Hg."]
    missing: ["The analyzer rejected the sample for a clot, so there is no carbon dioxide result.", "Air in the syringe made the gas values unreportable."]
  apnea_index:
    type: number
    label: Apneas and hypopneas per hour of sleep
    unit: events per hour
    range: [2, 28]
    kind: test
    document: Overnight sleep recording
    topics: [sleep study, apnea, ahi]
    from: { kind: ratio, times: 60, inputs: [{ name: events, label: Apneas and hypopneas scored, unit: events, range: [6, 220], step: 1, power: 1 }, { name: sleep, label: Total sleep time, unit: minutes, range: [250, 400], step: 1, power: -1 }] }
    says: ["The apnea-hypopnea index was {value}.", "Breathing events came to {value} for each hour asleep.", "Overall AHI: {value} an hour."]
    missing: ["The flow sensor came off early, and breathing events could not be scored.", "Too little sleep was captured to give an index."]
  tiotropium_adherence:
    type: number
    label: Days covered by tiotropium fills
    unit: "%"
    range: [50, 100]
    kind: visit
    document: Pulmonary clinic note
    topics: [tiotropium, inhaler, adherence, refills]
    absent_when: { antimuscarinic_harm: present }
    from: { kind: fills, measure: adherence, drug: Tiotropium, dose: 2.5 mcg two puffs daily, days_supply: 30, over_days: 180 }
    says: ["Tiotropium refills cover {value}% of days.", "By the pharmacy's count {he} had tiotropium on hand {value}% of the time.", "Days covered for tiotropium come to {value}%."]
    missing: ["Tiotropium comes from a mail-order service that has not sent us its dispensing dates.", "We cannot tell how regularly the tiotropium has been collected."]
  antimuscarinic_harm:
    type: choice
    label: Serious reaction to an inhaled antimuscarinic
    kind: visit
    document: Pulmonary clinic note
    topics: [antimuscarinic, glaucoma, retention, contraindication]
    says:
      present: ["Umeclidinium once left {him} unable to pass urine until catheterized, and urology forbade the whole class.", "Ipratropium brought on an acute angle-closure attack; the eye surgeon says never to give that drug or its relatives again.", "{His} tongue and lips swelled within an hour of aclidinium, and the allergist has barred all drugs of its kind."]
      absent: ["No inhaler has ever troubled {his} eyes or bladder or caused swelling.", "A dry mouth is the only side effect {he} has had from any inhaled drug.", "Asked about eye pain, trouble voiding or facial swelling with inhalers, {he} has had none at any time."]
    missing: ["{He} recalls some reaction to an inhaler long ago, but neither the drug nor what happened.", "The old clinic's list of drug reactions has not reached us."]
    near_misses: ["{His} brother needed a catheter after starting an inhaler.", "The handout warns that some inhaler mists can raise eye pressure if sprayed at the face.", "{His} mother had laser treatment for narrow-angle glaucoma."]
  bilevel_result:
    type: choice
    label: Result of bilevel treatment at home
    kind: visit
    document: Ventilation assessment
    topics: [bilevel, bipap, respiratory assist device]
    says:
      inadequate: ["Worn nightly at home and titrated to its ceiling, the BiPAP left {his} overnight hypoventilation uncorrected.", "Despite good home use, a sound seal and two retitrations, {he} went on underventilating on the bilevel unit.", "Home BiPAP with a backup rate was pushed as far as it goes, and overnight monitoring on it still showed sustained hypoventilation."]
      adequate: ["On {his} home BiPAP, overnight monitoring shows ventilation fully corrected.", "The bilevel unit at home has met every ventilation target that we set for it.", "Hypoventilation disappears whenever {he} is on the home bilevel machine at its present settings."]
      untried: ["{He} has never had a pressure machine of any kind at home before this order.", "A home BiPAP was offered, but {he} declined delivery and has never used one.", "We are going straight to a ventilator; no bilevel unit has been dispensed."]
    missing: ["A former supplier may have set up some machine, but its type and effect are unknown.", "Whether {he} has had home BiPAP, and with what result, is not in the transferred records."]
    near_misses: ["{His} sister sleeps with a BiPAP and thinks highly of it.", "A leaflet comparing bilevel machines with ventilators was provided.", "{He} asked what the letters in BiPAP stand for."]
  support_hours:
    type: number
    label: Hours of ventilatory support prescribed each day
    unit: hours
    range: [6, 16]
    kind: form
    document: Respiratory equipment order
    topics: [hours of support, daytime ventilation, prescription]
    says: ["Ventilation ordered, hours per 24: {value}", "Prescribed time on support, day and night together: {value} hours", "Daily duration of ventilation: {value} hours"]
  copd_admissions:
    type: number
    label: Inpatient admissions for COPD in the past year
    range: [0, 4]
    kind: visit
    document: Pulmonary clinic note
    topics: [admissions, hospital, exacerbations]
    from:
      kind: episodes
      over_days: 365
      rule: A stay counts if the member was admitted as an inpatient for COPD or its respiratory failure. Emergency visits, observation stays and admissions for other causes do not count.
      counts: ["On {date} {he} was admitted to the medical ward with a COPD flare.", "An exacerbation put {him} in intensive care on {date}.", "{He} became an inpatient on {date} for respiratory failure from {his} emphysema.", "A four-night inpatient stay for worsening COPD began on {date}."]
      other: ["On {date} {he} had nebulizers in the emergency room and went home that evening.", "A flare on {date} was held under observation status overnight, without admission.", "{He} was admitted on {date} for a kidney stone, with the chest quiet throughout.", "Prednisone was phoned in on {date} for a flare managed at home."]
    says: ["Inpatient stays for COPD over the last twelve months number {value}.", "The past year's count of COPD admissions is {value}.", "Times admitted for {his} lungs within the year: {value}."]
    missing: ["{He} uses a hospital outside our system and cannot say whether or when {he} was admitted.", "The past year's hospital history could not be obtained."]
  cat_score:
    type: number
    label: COPD Assessment Test total
    range: [12, 34]
    kind: test
    document: COPD Assessment Test
    topics: [cat, symptom score, questionnaire]
    from: { kind: score, items: [{ label: Cough, range: [0, 5] }, { label: Phlegm, range: [0, 5] }, { label: Tight chest, range: [0, 5] }, { label: Breathless on stairs, range: [0, 5] }, { label: Limits at home, range: [0, 5] }, { label: Unease about going out, range: [0, 5] }, { label: Poor sleep, range: [0, 5] }, { label: Lack of energy, range: [0, 5] }] }
    says: ["The CAT total is {value} of 40.", "{He} scores {value} on the COPD Assessment Test.", "Symptom questionnaire (CAT): {value}."]
    missing: ["The symptom sheet came back with its answers blank.", "{He} had no reading glasses and took the questionnaire away unanswered."]
  oxygen_flow:
    type: number
    label: Oxygen flow prescribed at rest
    unit: L/min
    range: [1, 5]
    kind: form
    document: Respiratory equipment order
    topics: [oxygen, liters, flow]
    says: ["Oxygen at rest: {value} L/min", "Resting flow by nasal cannula: {value} L/min", "Concentrator setting while seated: {value} L/min"]
  pneumothorax:
    type: choice
    label: Unresolved pneumothorax
    kind: visit
    document: Ventilation assessment
    topics: [pneumothorax, collapsed lung, chest film]
    says:
      present: ["Today's film shows a rim of pleural air at the right apex, which we are watching.", "The left lung has not fully come back up, and a one-way valve drain is still in the chest.", "A pleural line stands 1.5 cm off the chest wall on the current radiograph, with no markings beyond it."]
      absent: ["Both lungs reach the chest wall on the current film.", "A lung that collapsed in {his} twenties healed, and today's radiograph shows no pleural air.", "There are apical bullae on the film, but no air in either pleural space."]
    near_misses: ["We warned that sudden one-sided chest pain could mean a collapsed lung.", "{His} [son|nephew] had a chest tube for a pneumothorax as a teenager.", "The consent sheet lists air leak among the rare risks of positive pressure."]
  aspiration:
    type: choice
    label: Inability to swallow or clear secretions
    kind: visit
    document: Ventilation assessment
    topics: [swallow, secretions, aspiration]
    says:
      present: ["Saliva pools in {his} throat, and {he} can neither swallow it nor cough it out without suction.", "Endoscopy shows {his} own secretions running into the trachea with no cough to expel them.", "{He} chokes on {his} saliva and depends on someone suctioning the throat through the day."]
      absent: ["{He} drinks a cup of water without a pause and coughs forcefully on request.", "Swallowing is prompt, and {he} brings up phlegm unaided.", "Dry crackers need a sip of water, but swallow and cough are both effective."]
    near_misses: ["{His} father needed throat suction after a stroke.", "We advised waiting two hours after a meal before putting on any mask.", "{He} asked whether people can choke while wearing a mask."]
  daily_use:
    type: number
    label: Average daily use of the ventilator
    unit: hours
    range: [1.5, 9]
    step: 0.1
    kind: test
    document: Ventilator download
    topics: [download, usage, hours of use]
    from: { kind: ratio, times: 1, inputs: [{ name: hours, label: Patient hours in the period, unit: hours, range: [60, 850], step: 1, power: 1 }, { name: days, label: Days in the period, unit: days, range: [56, 88], step: 1, power: -1 }] }
    says: ["Use averaged {value} hours a day across all days.", "Counting unused days too, the mean is {value} hours.", "The counter works out to {value} hours daily over the whole period."]
    missing: ["The card's usage file was corrupt.", "The hour counter had been reset in servicing, so use cannot be given."]
  paco2_fall:
    type: number
    label: Fall in PaCO2 since the ventilator was started
    unit: "%"
    range: [0, 26]
    kind: lab
    document: Arterial blood gas report
    topics: [paco2, blood gas, improvement]
    from: { kind: change, label: PaCO2, unit: mm Hg, baseline: [57, 70], step: 1, direction: fall }
    says: ["PaCO2 is {value}% below the pretreatment value.", "Carbon dioxide has come down {value}% since ventilation began.", "The drop in arterial pCO2 from baseline is {value}%."]
    missing: ["The follow-up sample proved venous, so no comparison can be made.", "The repeat gas could not be analyzed, leaving the change unknown."]
  morning_symptoms:
    type: choice
    label: Morning headache and drowsiness on the ventilator
    kind: visit
    document: Pulmonary clinic note
    topics: [headache, drowsiness, benefit]
    says:
      relieved: ["Since the ventilator came {he} wakes without the old pounding head.", "{He} used to nod off at lunch; on the ventilator {he} stays awake until evening.", "Waking headaches have gone from daily to rare with the machine."]
      unrelieved: ["{He} wakes with the same headache and dozes as much as before the ventilator.", "Neither the heavy head at dawn nor the daytime napping has budged on the machine.", "Drowsiness and morning headache are, if anything, a little worse since setup."]
    missing: ["We did not get to how {he} feels on waking.", "{He} could not say whether mornings or alertness differ from before."]
    near_misses: ["We explained that retained carbon dioxide can cause headache on waking.", "A friend felt much brighter after starting a ventilator.", "A diary for morning symptoms was handed out."]
