id: DME-OSCILLATION-VEST
title: Chest wall oscillation vest for bronchiectasis
area: equipment
family: bronchiectasis
background: >
  Clearing mucus every day is the mainstay of care in bronchiectasis. A vest does this about as well as hand-held devices
  that cost a hundredth as much, so it is covered when the disease is active and those have failed or cannot be used.
service: { code: E0483, name: High-frequency chest wall oscillation system, type: dme, sites: [home], unit: month, max_units: [3, 6] }
benefit: equipment
sections:
  How the vest works: >
    An air pulse generator inflates and deflates a fitted garment many times a second. The rapid squeezing produces small
    bursts of airflow that shear mucus from the airway wall and move it toward the throat, where it still has to be coughed
    out. A treatment takes twenty to thirty minutes and is commonly done twice a day. Because it asks for little technique
    and no helper, the vest appeals to people who tire quickly. It does not strengthen a weak cough, open narrowed airways
    or treat infection. Cystic fibrosis and neuromuscular disease are not the subject of this page.
  State of the evidence: >
    Trials in bronchiectasis are few, short and small. They suggest that oscillation brings up more sputum and improves
    quality of life compared with no clearance at all. Registries kept by manufacturers report fewer antibiotic courses
    after a vest is delivered, but patients tend to be enrolled at their worst, and some improvement would be expected
    anyway. Direct comparisons with oscillating positive pressure devices or breathing techniques have not shown a
    consistent winner. The plan concludes that the vest is a reasonable second method, and that its price is not justified
    as a first one.
  The diagnosis is made on CT: >
    Bronchiectasis means airways that are permanently wider than they should be. Radiologists recognize it when a bronchus
    is broader than the artery running beside it, fails to narrow toward the edge of the lung, or can be seen close against
    the pleura. Thick walls and plugs of mucus often go with it, but also occur in asthma and chronic bronchitis, in airways
    of ordinary size. The reviewer reads the description in the report, since a diagnosis code alone may have been copied
    from an old suspicion.
  Active disease: >
    Many people have a few widened airways on a scan and no trouble from them. Those who gain from a daily machine are the
    ones who produce sputum day after day, or who keep needing antibiotics for their chest. Persistent growth of Pseudomonas
    and loss of lung volume both mark a worse course. Antibiotics given for a bladder, a tooth or the skin say nothing about
    the lungs, and pharmacy lists do not show the reason for a course, so the clinic's account of each illness matters.
  Simpler methods: >
    Nebulized hypertonic saline draws water into the airway and thins the mucus. It makes a minority wheeze badly even after
    a bronchodilator, and they are excused from it. Taught clearance, whether by breathing cycles, positioning or a hand-held
    device, improves with practice; a therapist's log shows that it was learned and kept up. If it is emptying the chest well,
    there is nothing for a vest to add.
  Reasons to wait: >
    Shaking the chest can dislodge the clot from a bleeding bronchial artery. It can also displace broken ribs or an unstable
    spine. Once bleeding has been dealt with or the bone has knit, a new request may be made. An old, healed fracture and
    the occasional pink streak in sputum are common in this population and are a different matter.
  Keeping the device: >
    Vests that are not used tend to stay in a closet while rent is paid on them. The generator has an hour meter, and the
    plan reads it when the rental comes up again. It also looks for a sign that the lungs are better off, either in the
    number of chest infections or in the breathing test.
  Documentation and coding: >
    Include the CT report, sputum cultures, spirometry, the therapist's log and the pulmonologist's notes. A unit is one
    month. The first garment and its hoses are supplied with the generator. A nebulizer compressor is separate equipment.
    Battery-powered massage garments sold directly to the public are not oscillation systems.
patient:
  age: [48, 82]
  specialty: Pulmonology
  diagnoses: [{ code: J47.9, name: Bronchiectasis }]
  drugs: [{ name: Guaifenesin, dose: 600 mg, frequency: twice daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, chronic-kidney-disease]
  weight: [48, 84]
  story:
    - "{name} was referred with a troublesome cough, and is interested in a clearance vest."
    - "{name} is followed for chest congestion. A vest has been proposed to help move it."
    - "We are seeing {name} about retained phlegm and whether an oscillating garment would serve {him}."
criteria:
  all:
    - { id: ct_confirms, fact: ct_airways, is: dilated, within_days: [540, 730], text: "Chest CT within {within_days} days shows bronchiectasis." }
    - any:
        - { id: frequent_flares, fact: antibiotic_flares, at_least: [2, 3], text: "{at_least} or more exacerbations treated with antibiotics in the past year." }
        - all:
            - { id: chronic_sputum, fact: sputum_months, at_least: [6, 9], text: "A daily productive cough has lasted at least {at_least} months." }
            - any:
                - { id: pseudomonas, fact: culture, is: pseudomonas, within_days: [180, 365], text: "Sputum cultured within {within_days} days grew Pseudomonas aeruginosa." }
                - { id: reduced_function, fact: fev1_percent, at_most: [60, 70], within_days: 365, text: "FEV1 is {at_most}% of predicted or less, measured within {within_days} days." }
    - any:
        - { id: saline_trial, fact: saline_weeks, at_least: [8, 12], step: true, text: "At least {at_least} continuous weeks of nebulized 7% saline." }
        - { id: saline_barred, fact: saline_spasm, is: present, text: "Hypertonic saline is contraindicated because it provoked bronchospasm in spite of a bronchodilator." }
    - all:
        - { id: clearance_taught, fact: clearance_visits, at_least: [4, 6], step: true, text: "The member attended {at_least} or more airway clearance sessions with a therapist." }
        - { id: clearance_failed, fact: manual_result, is: insufficient, text: "Manual or hand-held methods do not clear the secretions." }
    - { id: no_bleeding, fact: hemoptysis, is: absent, exclusion: true, text: "No ongoing hemoptysis beyond streaking of the sputum." }
    - { id: no_unstable_bone, fact: chest_injury, is: absent, exclusion: true, text: "No unhealed fracture of the ribs, sternum or spine." }
renewal:
  every_days: 30
  count: [3, 4]
  story:
    - "{name} has a rented vest, and its trial months are ending."
    - "The vest company needs fresh approval to leave the equipment with {name}."
    - "{name} comes for a review of vest treatment so that the rental can go on."
  criteria:
    all:
      - { id: vest_used, fact: vest_minutes, at_least: [20, 30], within_days: 90, text: "A meter reading within {within_days} days shows an average of {at_least} or more minutes a day." }
      - any:
          - { id: few_flares, fact: recent_flares, at_most: 1, text: "At most {at_most} exacerbation treated with antibiotics in the past 90 days." }
          - { id: function_gained, fact: fev1_gain, at_least: [5, 8], text: "FEV1 has risen {at_least}% or more above its value before the vest." }
      - { id: still_no_bleeding, fact: hemoptysis, is: absent, exclusion: true, text: "No current bleeding from the airways other than streaks." }
      - { id: bones_still_sound, fact: chest_injury, is: absent, exclusion: true, text: "No rib, sternal or spinal fracture that has yet to heal." }
lines:
  - { code: A7025, name: Garment for the oscillation system, rule: bundled, why: A rented system comes with its garment. }
  - { code: E0570, name: Nebulizer compressor, unit: item, max_units: 1, rule: covered }
  - { code: A9270, name: Consumer massage vest for travel, rule: excluded, why: It is not medical equipment. }
notes:
  history:
    - "{He} had [whooping cough|a bad pneumonia] as a small child."
    - "{He} has never smoked, though [both parents|a parent] did."
    - "A sweat test and immunoglobulin levels were [normal|unremarkable] when first worked up."
    - "There are no [drenching sweats|night sweats]."
    - "Heartburn is [rare|occasional] and follows late meals."
    - "{He} finds coughing in [church|a theater|company] embarrassing."
    - "The sinuses give [little|no] trouble."
    - "{He} gardens, and wears a mask for [potting soil|mulch]."
    - "No relative is known to have [cystic fibrosis|a ciliary disorder]."
    - "There is no [joint swelling|dryness of the eyes] to suggest a connective tissue disease."
    - "{He} drinks [water|tea] through the day to keep things loose."
    - "Food does not [go down the wrong way|catch] at meals."
  exam:
    - "Coarse crackles [at the bases|low in the back] shift after a cough."
    - "An occasional [inspiratory squeak|low rhonchus] is heard."
    - "{He} speaks in [full|whole] sentences."
    - "No polyps are seen in [the nose|either nostril]."
    - "The apex beat is [on the left|in its usual place]."
    - "The nail beds are [pink|of normal shape]."
    - "No nodes are felt [above the collarbones|in the neck]."
    - "The trachea is [central|midline]."
    - "The ankles are [slim|not swollen]."
  plan:
    - "Cough suppressants are [best avoided|discouraged]."
    - "Sterile cups were given for [future|as-needed] sputum samples."
    - "A brisk daily walk also [moves mucus|helps the chest]."
    - "Stay out of [hot tubs|indoor spas]."
    - "Leave [an hour|ninety minutes] between a meal and any chest treatment."
    - "Keep up protein and calories; a dietitian is [available|on hand]."
    - "We gave the address of a [patient group|support organization] for chronic lung disease."
    - "Yearly influenza vaccine is [advised|recommended]."
    - "Report fever or [pleuritic pain|a marked change] without waiting for the next visit."
  messages:
    - "{name} asked how loud the vest machine is. Told that it is about like a [window fan|dishwasher]."
    - "The supplier wants a chest measurement for sizing. It will be taken at the next visit."
    - "{name} asked where to drop off specimen cups. Given the laboratory's hours."
    - "{name} asked whether a salt lamp does any good. Advised that there is no evidence for it."
context:
  Chest CT report: ["Thin sections were taken without contrast.", "The heart is of normal size.", "No pleural fluid or suspicious nodule.", "The upper abdomen is unremarkable as far as seen."]
  Sputum culture: ["The specimen was expectorated into a sterile cup.", "It was received the same morning.", "The acid-fast smear is negative."]
  Pulmonary function report: ["Reference values are from the GLI equations.", "The patient was coached by a technologist.", "A disposable filter was used."]
  Airway clearance log: ["Sessions last about forty minutes.", "Pulse is checked before and after.", "The treatment room is cleaned between patients."]
  Vest meter report: ["The reading was taken by the supplier's trainer.", "Hoses show no splits.", "The garment size is unchanged."]
facts:
  ct_airways:
    type: choice
    label: Airway caliber on chest CT
    kind: imaging
    document: Chest CT report
    topics: [ct, bronchiectasis, airways]
    says:
      dilated: ["Lower lobe bronchi are nearly twice the width of their companion arteries and do not taper.", "Widened, beaded airways run to within a centimeter of the pleura in the middle lobe and lingula.", "Signet-ring airways and clusters of saccular bronchi are seen in both lungs."]
      normal_caliber: ["Bronchial walls are thick, but each lumen is smaller than its artery and tapers normally.", "There is scattered mucus plugging in airways of normal width throughout.", "No airway is enlarged; the changes are those of bronchitis only."]
    missing: ["Breathing motion prevents any judgment of airway size.", "The series needed to assess the bronchi did not reconstruct."]
    near_misses: ["Indication as written by the office: question of bronchiectasis.", "The history sheet notes a sister with dilated airways.", "This protocol is the one used for suspected airway disease."]
  antibiotic_flares:
    type: number
    label: Exacerbations treated with antibiotics in the past year
    range: [0, 5]
    kind: visit
    document: Bronchiectasis clinic note
    topics: [exacerbations, antibiotics, infections]
    from:
      kind: episodes
      over_days: 365
      rule: An exacerbation counts if an antibiotic was taken for worse chest symptoms. Courses for other infections, and flares that passed without one, do not count.
      counts: ["On {date} {he} began two weeks of levofloxacin for thicker, greener sputum.", "Fever and a heavier cough on {date} were treated with amoxicillin-clavulanate.", "A chest flare on {date} took a course of doxycycline to settle.", "Intravenous cefepime was started on {date} for worsening phlegm and breathlessness."]
      other: ["On {date} {he} took nitrofurantoin for a bladder infection.", "The cough picked up on {date} and eased by itself with no antibiotic.", "A dentist prescribed amoxicillin on {date} for an abscessed molar.", "On {date} a rescue antibiotic was issued to keep in the cupboard; it was never opened."]
    says: ["Antibiotic-treated chest flares in the last year: {value}.", "Over twelve months the number of courses for {his} chest is {value}.", "The year's tally of exacerbations needing antibiotics stands at {value}."]
    missing: ["{He} has had antibiotics from walk-in clinics but cannot say when or for what.", "No account of the past year's chest infections is available."]
  sputum_months:
    type: number
    label: Duration of daily productive cough
    unit: months
    range: [3, 16]
    kind: visit
    document: Bronchiectasis clinic note
    topics: [productive cough, sputum, duration]
    from: { kind: since, unit: months, says: ["The cough, once only occasional, has brought up phlegm every day since {date}.", "By {his} diary, sputum became a daily event on {date} and has stayed so.", "{He} has not had a day without expectorating since {date}; before that it came and went."], other: ["{He} bought a bedroom humidifier on {date}.", "On {date} {he} had the carpets taken up in case dust was to blame."] }
    says: ["By the date of service {he} will have had daily sputum for {value} months.", "The daily wet cough is of {value} months' standing at the service date.", "Counting to the planned start, phlegm has come every day for {value} months."]
    missing: ["{He} cannot place when the phlegm became an everyday thing.", "The duration of daily sputum was not established."]
  culture:
    type: choice
    label: Organism in the sputum
    kind: lab
    document: Sputum culture
    topics: [culture, pseudomonas, organism]
    says:
      pseudomonas: ["Heavy growth of mucoid P. aeruginosa.", "Oxidase-positive gram-negative rods, identified by mass spectrometry as P. aeruginosa.", "Final: mixed oral flora, with a moderate growth of Ps. aeruginosa."]
      other: ["Final: Haemophilus influenzae as the sole pathogen.", "A gram-negative rod first flagged as a possible pseudomonad is Stenotrophomonas maltophilia; nothing else grew.", "Only ordinary upper respiratory flora at final reading."]
    missing: ["The sample was mostly saliva and was not plated.", "The container leaked in transit, and culture was canceled."]
    near_misses: ["The requisition asks the bench to look for Pseudomonas.", "Antipseudomonal susceptibilities are set up automatically when they apply.", "This laboratory holds respiratory plates for three days."]
  fev1_percent:
    type: number
    label: FEV1 as a percentage of predicted
    unit: "%"
    range: [40, 92]
    kind: test
    document: Pulmonary function report
    topics: [fev1, spirometry, lung function]
    from: { kind: ratio, times: 100, inputs: [{ name: measured, label: Measured FEV1, unit: L, range: [0.8, 2.8], step: 0.01, power: 1 }, { name: predicted, label: Predicted FEV1, unit: L, range: [2.3, 2.9], step: 0.01, power: -1 }] }
    says: ["FEV1 is {value}% of the predicted value.", "{His} one-second volume reaches {value}% of expected.", "Percent-predicted FEV1: {value}."]
    missing: ["Each attempt broke down in coughing, and no FEV1 was obtained.", "The efforts were not repeatable enough to report."]
  saline_weeks:
    type: number
    label: Continuous weeks of nebulized 7% saline
    unit: weeks
    range: [4, 20]
    step: 2
    kind: visit
    document: Bronchiectasis clinic note
    topics: [hypertonic saline, nebulizer]
    absent_when: { saline_spasm: present }
    from: { kind: fills, measure: weeks, drug: Sodium chloride inhalation solution, dose: 7% twice daily, low_dose: 0.9% twice daily, days_supply: 14, gap_days: 14 }
    says: ["{He} nebulized 7% saline for {value} weeks straight.", "The longest spell on 7% saline was {value} weeks.", "Hypertonic saline at 7% was kept up for {value} weeks."]
    missing: ["{He} bought saline vials online, of uncertain strength and for an uncertain time.", "We have no dates for the saline treatments."]
  saline_spasm:
    type: choice
    label: Bronchospasm from hypertonic saline
    kind: visit
    document: Bronchiectasis clinic note
    topics: [saline challenge, bronchospasm, wheeze]
    says:
      present: ["Although premedicated with albuterol, {he} wheezed severely on the saline test dose and needed rescue treatment.", "The supervised salt-water challenge, given after a bronchodilator, closed {his} airways down and was abandoned for good.", "Albuterol beforehand did not prevent an asthma-like attack with 7% saline, so it is not to be repeated."]
      absent: ["The saline test dose made {him} cough, as intended, with no wheeze or tightness.", "{He} dislikes the salty taste, but strong saline has never tightened {his} chest.", "Airflow was unchanged after the supervised dose of 7% saline."]
    missing: ["The result of the saline test dose was not written down.", "How {his} airways take to strong saline is not described."]
    near_misses: ["We explained that salt mist makes some people wheeze.", "Someone in {his} support group could not tolerate saline.", "Rescue medicine is kept in the room for every test dose."]
  clearance_visits:
    type: number
    label: Airway clearance sessions attended
    unit: visits
    range: [2, 10]
    kind: therapy
    document: Airway clearance log
    topics: [chest physiotherapy, clearance sessions]
    from: { kind: sessions, measure: visits, name: Airway clearance training, code: "94668", every_days: 7, gap_days: 21, activities: [Active cycle of breathing practiced, Huff technique coached, Oscillating PEP device at medium resistance, Side-lying drainage with percussion, Autogenic drainage introduced, Device cleaning reviewed after treatment] }
    says: ["{He} came to {value} clearance sessions.", "The therapist saw {him} {value} times for chest clearance.", "Completed airway clearance visits: {value}."]
    missing: ["The therapist's attendance sheet was not forwarded.", "{He} had some lessons in clearance elsewhere, number unknown."]
  manual_result:
    type: choice
    label: Effect of manual and hand-held clearance
    kind: visit
    document: Equipment evaluation note
    topics: [flutter, pep device, manual clearance]
    says:
      insufficient: ["With correct technique on the flutter valve and with clapping, the chest stays full and little comes up.", "Huffing, drainage and the PEP device all leave {him} as congested as before.", "Half an hour with the hand-held oscillator, properly used, fails to shift the plugs, and percussion does no better."]
      sufficient: ["Ten minutes with the flutter valve empties the chest; {he} would simply like something hands-free.", "The PEP device brings everything up and leaves {him} clear for hours.", "Breathing cycles and huffing do the job fully, although {he} finds them tedious."]
    missing: ["What {his} present routine achieves was not assessed.", "{He} did not bring the hand-held device, and its effect was not discussed."]
    near_misses: ["A cousin got nowhere with a flutter valve.", "Hand-held devices should be replaced about twice a year.", "{He} asked whether the green and blue devices differ."]
  hemoptysis:
    type: choice
    label: Ongoing hemoptysis
    kind: visit
    document: Equipment evaluation note
    topics: [blood, hemoptysis, bleeding]
    says:
      present: ["{He} is coughing up several tablespoons of fresh blood a day, and is being sent for embolization.", "This morning, as yesterday, {he} brought up half a cup of bright red blood.", "Mouthfuls of frank blood and clot are still coming from the chest."]
      absent: ["A thread of pink appears in the phlegm once in a while, never more.", "{He} has seen no red in what {he} coughs up.", "A bleed many years ago was embolized, and there has been none since."]
    near_misses: ["{He} knows to call 911 for a large amount of coughed blood.", "{His} grandfather is said to have had lung hemorrhages.", "The gums bleed a little with flossing."]
  chest_injury:
    type: choice
    label: Unhealed fracture of the chest or spine
    kind: visit
    document: Equipment evaluation note
    topics: [rib, fracture, spine]
    says:
      present: ["A coughing fit last week cracked two ribs, which still click and are exquisitely tender.", "{He} is in a brace for a fresh T8 compression fracture.", "The breastbone, broken against a seat belt, has not united and moves under the hand."]
      absent: ["A rib broken in youth knit long ago; the chest wall and spine are solid and painless.", "Firm pressure on ribs, sternum and vertebrae causes no pain, and {he} has never broken any of them.", "Soreness between the ribs is muscular; films show the ribs, sternum and spine intact."]
    near_misses: ["{His} mother had spinal fractures from osteoporosis.", "{He} broke a wrist as a child.", "{He} asked whether a vest could ever crack a rib."]
  vest_minutes:
    type: number
    label: Average daily use of the vest
    unit: minutes
    range: [6, 55]
    kind: test
    document: Vest meter report
    topics: [meter, usage, minutes]
    from: { kind: ratio, times: 60, inputs: [{ name: hours, label: Hours run since the last reading, unit: hours, range: [5, 85], step: 0.1, power: 1 }, { name: days, label: Days since the last reading, unit: days, range: [60, 88], step: 1, power: -1 }] }
    says: ["The meter averages out at {value} minutes a day.", "Mean daily running time is {value} minutes.", "{He} has put in {value} minutes per day on the vest."]
    missing: ["The generator was swapped and its meter not read.", "The display is dead, so running time is unknown."]
  recent_flares:
    type: number
    label: Exacerbations treated with antibiotics in the past 90 days
    range: [0, 3]
    kind: visit
    document: Bronchiectasis clinic note
    topics: [recent exacerbations, antibiotics]
    from:
      kind: episodes
      over_days: 90
      rule: Only a chest exacerbation for which an antibiotic was taken counts.
      counts: ["Ciprofloxacin was begun on {date} when the sputum darkened and doubled.", "On {date} urgent care gave cefuroxime for a flare of the chest, which {he} finished.", "{He} started the standby antibiotic on {date} for a feverish, purulent cough.", "A lung exacerbation on {date} was treated with trimethoprim-sulfamethoxazole."]
      other: ["Cephalexin was taken from {date} for an infected cuticle.", "A head cold on {date} passed with fluids alone.", "On {date} {he} used antibiotic eye drops for a red eye.", "Smoke from a bonfire on {date} caused a day's coughing, untreated."]
    says: ["Chest flares on antibiotics in the last 90 days: {value}.", "The 90-day count of treated exacerbations is {value}.", "Within 90 days, courses taken for the lungs number {value}."]
    missing: ["Interval infections were not reviewed.", "{He} is unsure whether recent tablets from another doctor were for the chest."]
  fev1_gain:
    type: number
    label: Rise in FEV1 since the vest was delivered
    unit: "%"
    range: [0, 16]
    kind: test
    document: Pulmonary function report
    topics: [fev1, improvement]
    from: { kind: change, label: FEV1, unit: mL, baseline: [1200, 2100], step: 10, direction: rise }
    says: ["FEV1 is {value}% higher than before the vest.", "The gain over the pre-vest FEV1 is {value}%.", "Relative to baseline, the one-second volume is up {value}%."]
    missing: ["Follow-up blows were unusable, so no change can be stated.", "The repeat test was abandoned when the spirometer failed."]
