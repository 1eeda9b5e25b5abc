id: BH-ECT
title: Electroconvulsive therapy for depression
area: behavioral
family: depression
background: >
  ECT is the most effective treatment known for severe depression, and the fastest. It requires repeated anesthesia and can
  disturb memory, so it follows other treatment unless the illness is too dangerous to wait.
service: { code: "90870", name: Electroconvulsive therapy, type: behavioral_health, sites: [outpatient_hospital], unit: treatment, max_units: [10, 12] }
sections:
  The treatment: >
    Under a brief general anesthetic and a muscle relaxant, a small current is passed between electrodes on the scalp to
    produce a seizure lasting under a minute. An acute course is given two or three times a week, and most people who respond
    have done so within a dozen treatments. Placing the electrodes on one side and using very short pulses lessens the effect
    on memory, at some cost in speed. This policy concerns outpatients with a major depressive episode. Treatment during a
    hospital stay is reviewed with the admission.
  Efficacy: >
    Trials against sham treatment and against medication favor ECT by a wide margin. Remission is reached by well over half of
    those treated, and more often still when the depression is psychotic or the patient is old. The weakness of the method is
    relapse: with no treatment afterward most become ill again within six months. Medication, tapering sessions of ECT, or both
    cut that rate substantially. Confusion on the day is common and clears. Gaps in memory for the weeks around the course can
    be lasting, and a few people report wider losses.
  Diagnosis and severity: >
    Low mood that is the direct product of a substance, or an expectable response to a recent event, does not respond in the
    same way and has other remedies. The psychiatrist's formulation should make clear which is present. Severity is taken from a
    clinician's rating. Item scores are often recorded without their sum, and should be added as they stand.
  The usual route: >
    Ordinarily a member will have had adequate trials of antidepressants from different classes, and an attempt at augmentation
    or psychotherapy. A trial is adequate when the drug was taken at a therapeutic dose for long enough, without a lapse.
    Starting doses do not contribute, however long they were continued. The criteria name the drugs on the plan's depression
    pathway. Lithium is not expected of someone whom it has poisoned or whose kidneys it has damaged.
  When waiting is the greater risk: >
    Delusions, catatonia, and a failure to eat or drink enough to sustain life all respond poorly to tablets and well to ECT.
    In these states the plan does not ask for further drug trials. Guilty rumination that the person can recognize as excessive
    is not a delusion, and ordinary slowing or a poor appetite are features of most severe depressions. The note should describe
    what was actually seen.
  Medical readiness and consent: >
    The seizure briefly raises pulse, blood pressure and the pressure inside the skull. A mass that is already displacing the
    brain, or a heart attack within the past few weeks, makes that surge dangerous, and outpatient treatment is not authorized in
    their presence. An anesthesia clinician should have assessed the member. Consent is given in writing by the member, or by a
    person or court with legal authority when capacity is lacking. A relative's approval is not a substitute.
  Continuation: >
    Further treatments are considered when the first series produced a real fall in symptoms and thinking has been preserved.
    They are normally spaced at lengthening intervals. Someone who has not improved after a full series needs a fresh look at the
    diagnosis more than additional sessions.
  Billing: >
    Each treatment day is one unit and includes monitoring of the seizure. Anesthesia is billed by its own clinician. Gene panels
    marketed for choosing antidepressants have no role in selecting patients for ECT.
patient:
  age: [32, 76]
  specialty: Psychiatry
  diagnoses: [{ code: F32.A, name: Depression }]
  drugs: [{ name: Melatonin, dose: 3 mg, frequency: at bedtime }]
  conditions: [hypertension, hypothyroidism, asthma]
  story:
    - "{name} has been unwell with low mood for a long time, and is referred for an opinion on ECT."
    - "{name}'s psychiatrist has asked the interventional service to consider convulsive therapy."
    - "{name} is brought by a relative to talk about ECT for a depressive illness."
criteria:
  all:
    - { id: major_depression, fact: formulation, is: major, text: "A psychiatrist has diagnosed a major depressive episode." }
    - { id: severe, fact: rating, at_least: [22, 24, 26], within_days: [45, 60], text: "A clinician's depression rating of {at_least} or more within {within_days} days." }
    - any:
        - { id: urgent_state, fact: danger, is: present, within_days: 45, text: "Delusions, catatonia or life-threatening refusal of food or fluid, seen within {within_days} days." }
        - all:
            - { id: ssri_trial, fact: sertraline_weeks, at_least: [6, 8], step: true, text: "At least {at_least} continuous weeks of sertraline at 100 mg a day or more." }
            - { id: snri_trial, fact: duloxetine_weeks, at_least: [6, 8], step: true, text: "At least {at_least} continuous weeks of duloxetine at 60 mg a day or more." }
            - any:
                - { id: psychotherapy, fact: therapy_visits, at_least: [8, 10, 12], step: true, text: "At least {at_least} sessions of psychotherapy were attended." }
                - { id: lithium_tried_or_barred, fact: lithium, is: [failed, toxic], text: "Lithium augmentation failed at a therapeutic level, or lithium caused toxicity or kidney damage." }
    - all:
        - { id: anesthesia_cleared, fact: anesthesia, is: cleared, within_days: [60, 90], text: "An anesthesia clinician accepted the member for treatment within {within_days} days." }
        - { id: consented, fact: consent, is: valid, text: "Written consent has been given by the member or a legally authorized decision maker." }
    - { id: no_mass_effect, fact: brain_mass, is: absent, exclusion: true, text: "No intracranial lesion with swelling or mass effect." }
    - { id: no_recent_infarct, fact: infarct, is: absent, exclusion: true, text: "No myocardial infarction in the past three months." }
renewal:
  every_days: 3
  count: [10, 12]
  story:
    - "{name} has had an acute series of ECT, and continuation treatments are proposed."
    - "The authorized ECT sessions for {name} have been given, and we are asking for a taper."
    - "{name} is reviewed at the end of a first course of convulsive therapy."
  criteria:
    all:
      - { id: responded, fact: rating_fall, at_least: [40, 50], text: "The MADRS has fallen by {at_least}% or more from its value before ECT." }
      - { id: cognition_kept, fact: cognition, at_least: [20, 22], within_days: 45, text: "A cognitive screen of {at_least} or more within {within_days} days." }
      - { id: consent_current, fact: consent, is: valid, within_days: 90, text: "Written consent from the member or a legally authorized decision maker is recorded within {within_days} days." }
      - { id: still_no_infarct, fact: infarct, is: absent, exclusion: true, text: "No heart attack during the past three months." }
      - { id: still_no_mass, fact: brain_mass, is: absent, exclusion: true, text: "No brain lesion that is causing swelling or displacement." }
lines:
  - { code: "00104", name: Anesthesia for ECT, unit: treatment, max_units: [10, 12], rule: covered }
  - { code: "95816", name: Electroencephalogram, rule: bundled, why: Monitoring the seizure is part of the treatment. }
  - { code: "81418", name: Drug metabolism gene panel, rule: excluded, why: It does not predict response to ECT. }
notes:
  history:
    - "{He} has never had a period of [elation|racing thoughts] with little need for sleep."
    - "There is no history of [epilepsy|seizures]."
    - "A grandparent was treated for [melancholy|nerves] in a state hospital."
    - "{He} used to enjoy [woodworking|choir|bird watching]."
    - "{He} trained as [an accountant|a librarian|an electrician]."
    - "There are no firearms in the [home|house]."
    - "A sibling [calls|looks in] most days."
    - "{He} is [right-handed|right-hand dominant], which bears on electrode placement."
    - "What {he} knows of ECT comes mostly from [an old film|television]."
    - "Childhood is described as [ordinary|uneventful]."
    - "{He} has no [glaucoma|retinal disease]."
    - "{He} does not [snore|stop breathing at night], by report."
    - "Winters have [never been worse than summers|made no particular difference]."
    - "There are no legal or [disability|compensation] proceedings."
  exam:
    - "{He} looks [older than|about] {his} stated age."
    - "Clothing is [plain|dark] and suited to the weather."
    - "Eye contact is [intermittent|limited]."
    - "There are no [tics|involuntary movements]."
    - "The pupils are [equal|round and equal]."
    - "No smell of [alcohol|drink]."
    - "The teeth are [sound|firm], with no loose crowns."
    - "There are no fresh [cuts|marks] on the forearms."
    - "The voice is [soft|quiet]."
    - "The scalp is free of [lesions|sores] at the temples."
  plan:
    - "The crisis line number is [in {his} phone|on the refrigerator]."
    - "The written safety plan was [reviewed|updated]."
    - "Nothing to eat after midnight before [any anesthetic|a treatment day]."
    - "No driving during [an acute course|a treatment series]."
    - "Major financial decisions should [wait|be put off]."
    - "A notebook for [appointments|daily events] was suggested."
    - "Avoid benzodiazepines, which [shorten|blunt] seizures."
    - "Family may [tour the suite|meet the treatment nurse]."
    - "We will keep the referring psychiatrist [informed|up to date]."
    - "Daylight and a fixed rising time were [encouraged|advised]."
  messages:
    - "A relative asked how long each visit takes. Told to allow [two|three] hours with recovery."
    - "The family asked for something reliable to read about ECT. A booklet was mailed."
    - "{name}'s employer sent leave papers. They were completed without a diagnosis, as requested."
    - "A relative asked whether hair must be shaved. It need not be; it should be clean and dry."
context:
  Clinician depression rating: ["Rated from interview and observation.", "The period covered is the past week.", "The rater is trained in the scale."]
  Psychotherapy attendance: ["Individual sessions of fifty minutes.", "Process notes are kept separately and not released.", "The therapist is a licensed psychologist."]
  Pre-anesthesia assessment: ["No family history of malignant hyperthermia.", "Mouth opening is adequate.", "Fasting rules were explained."]
  ECT consent record: ["Consent may be withdrawn at any time.", "Risks to memory are set out on the second page.", "Alternatives are listed."]
  Cognitive screen: ["Given on a day without treatment.", "An alternate version was used to limit practice effects.", "No correction for education applies."]
facts:
  formulation:
    type: choice
    label: Psychiatric diagnosis
    kind: visit
    document: ECT consultation
    topics: [diagnosis, major depression]
    says:
      major: ["My diagnosis is recurrent MDD, now in an episode that meets full DSM criteria.", "This began around a bereavement, but has become a full unipolar major episode, and I so diagnose it.", "I find a melancholic episode of major depressive disorder."]
      other: ["In my judgment this is a substance-induced mood disorder from a sedative bought online, and not MDD.", "I diagnose prolonged grief disorder; criteria for a major episode are not met.", "My formulation is a depressive disorder due to another medical condition, in place of the referrer's MDD."]
    missing: ["I am deferring a diagnosis until collateral history arrives.", "The diagnostic impression was not completed."]
    near_misses: ["{His} mother carried a diagnosis of major depression.", "A relative asked how clinical depression differs from sadness.", "The clinic's leaflet lists the symptoms of a major episode."]
  rating:
    type: number
    label: Clinician's depression rating
    range: [14, 38]
    kind: test
    document: Clinician depression rating
    topics: [rating, severity, score]
    from: { kind: score, items: [{ label: Observed sadness, range: [1, 6] }, { label: Reported sadness, range: [1, 6] }, { label: Tension, range: [0, 5] }, { label: Poor sleep, range: [0, 6] }, { label: Poor concentration, range: [0, 5] }, { label: Difficulty starting things, range: [0, 5] }, { label: Loss of feeling, range: [0, 6] }, { label: Pessimism, range: [0, 4] }] }
    says: ["The rated items total {value}.", "Depression severity by interview: {value}.", "I score {him} at {value} overall."]
    missing: ["The interview was cut short and no items were rated.", "The rating sheet is blank."]
  danger:
    type: choice
    label: Psychosis, catatonia or refusal to eat and drink
    kind: visit
    document: ECT consultation
    topics: [psychotic, catatonia, refusing food]
    says:
      present: ["{He} is unshakably convinced that {his} organs have rotted and that {he} has bankrupted the town.", "Between lucid spells {he} goes mute and staring, and today an arm that I lifted stayed in the air.", "{He} is refusing nearly all food and water, and has twice needed intravenous fluid to keep the kidneys going."]
      absent: ["{He} dwells on old mistakes but agrees that the guilt is overblown; {he} moves normally and eats enough.", "Movement is a little slow and meals are small but regular, with no false beliefs or posturing.", "Reality testing is intact, there are no motor signs, and intake is adequate."]
    missing: ["Thought content, motor signs and intake were not documented today.", "The mental status section was lost when the note was saved."]
    near_misses: ["An aunt once became mute and rigid during a depression.", "The family was told to call at once should {he} ever stop drinking.", "A relative asked what catatonia means."]
  sertraline_weeks:
    type: number
    label: Continuous weeks of sertraline at a therapeutic dose
    unit: weeks
    range: [2, 14]
    step: 2
    kind: visit
    document: Treatment history review
    topics: [sertraline, ssri]
    from: { kind: fills, measure: weeks, drug: Sertraline, dose: 150 mg daily, low_dose: 50 mg daily, days_supply: 14, gap_days: 7 }
    says: ["Sertraline 150 mg was taken for {value} weeks without a lapse.", "The full-dose SSRI trial ran {value} weeks.", "{He} had {value} consecutive weeks on 150 mg of sertraline."]
    missing: ["Sertraline was prescribed by a doctor who has retired, at a dose and for a time that we cannot learn.", "The sertraline trial is undated."]
  duloxetine_weeks:
    type: number
    label: Continuous weeks of duloxetine at a therapeutic dose
    unit: weeks
    range: [4, 12]
    kind: visit
    document: Treatment history review
    topics: [duloxetine, snri]
    says: ["In an earlier trial, duloxetine was held at 60 mg for {value} weeks straight, after a fortnight at 30, and did not help.", "Before any sertraline {he} had {value} unbroken weeks of duloxetine 90 mg, to no effect.", "The first drug of this episode was duloxetine, at 60 mg daily for {value} weeks on end, with no response."]
    missing: ["{He} remembers duloxetine capsules, but not the strength or for how long.", "The duloxetine trial is mentioned in the referral without dose or length."]
  therapy_visits:
    type: number
    label: Psychotherapy sessions attended
    unit: visits
    range: [4, 16]
    kind: therapy
    document: Psychotherapy attendance
    topics: [psychotherapy, cbt, sessions]
    from: { kind: sessions, measure: visits, name: Psychotherapy, code: "90834", every_days: 7, gap_days: 21, activities: [Activity scheduling, Thought record reviewed, Problem solving around the mornings, Values exercise, Work on rumination, Graded task planning, Sleep routine addressed] }
    says: ["{He} sat {value} sessions with the psychologist.", "Therapy hours kept: {value}.", "CBT attendance came to {value} appointments."]
    missing: ["The therapist will not confirm attendance without a new release.", "{He} saw a counselor some number of times that {he} cannot recall."]
  lithium:
    type: choice
    label: Experience with lithium
    kind: visit
    document: Treatment history review
    topics: [lithium, augmentation]
    says:
      failed: ["Lithium was added for three months at levels near 0.8, and changed nothing.", "Ten weeks of adjunctive lithium, with troughs in the therapeutic range, brought no lift.", "A full, well-monitored lithium add-on at target levels was ineffective."]
      toxic: ["Lithium once landed {him} in the hospital, ataxic, with a level of 2.6.", "Nephrology stopped lithium for good when it caused interstitial nephritis.", "{He} needed dialysis for lithium poisoning on an ordinary dose."]
      not_tried: ["A lithium prescription was written and never filled.", "{He} gave up lithium after three days over a metallic taste, before any level was drawn.", "{He} has never taken lithium."]
    missing: ["Whether lithium was ever used is not clear from the old notes.", "{He} recalls a drug that needed blood tests, but not its name or result."]
    near_misses: ["{His} cousin has done well on lithium.", "Lithium can increase confusion after ECT, as the family was told.", "A relative asked about lithium in mineral water."]
  anesthesia:
    type: choice
    label: Anesthesia decision
    kind: test
    document: Pre-anesthesia assessment
    topics: [anesthesia, clearance]
    says:
      cleared: ["Anesthesiologist's conclusion, on the history supplied: may proceed, with no more tests.", "From what we have been told, risk is raised but acceptable, and our anesthesia service will take the case.", "Going by the referral and a bedside check, the nurse anesthetist finds {him} fit for repeated brief anesthetics."]
      deferred: ["Anesthesiologist's conclusion: not to be scheduled until a murmur has been investigated.", "Our service will not anesthetize {him} as an outpatient at present.", "Acceptance is withheld pending an airway consultation."]
    missing: ["The anesthesiologist's conclusion is not on this copy.", "The page on which anesthesia records its decision is missing."]
    near_misses: ["A relative was once slow to wake from an anesthetic.", "Methohexital is the usual agent in this suite.", "The family believes that {he} is strong enough."]
  consent:
    type: choice
    label: Consent
    kind: form
    document: ECT consent record
    topics: [consent, capacity, guardian]
    says:
      valid: ["Signed by the patient, whose capacity for this decision was confirmed.", "Signed by the court-appointed guardian, whose order expressly covers ECT.", "The patient explained the risks back, was found capable, and put pen to the form."]
      lacking: ["Signed only by a sibling, who holds no legal authority.", "The patient has agreed aloud but will not yet put anything in writing; no one else is empowered to.", "The form was taken home and has not been signed by anyone."]
    near_misses: ["A video about the treatment was shown.", "A general consent to be seen in clinic is on file.", "A patient advocate is available on request."]
  brain_mass:
    type: choice
    label: Intracranial lesion with mass effect
    kind: visit
    document: Medical review before ECT
    topics: [brain, tumor, intracranial pressure]
    says:
      present: ["Head CT shows a frontal tumor with surrounding edema and 5 mm of midline shift.", "MRI found a subdural collection that is compressing the hemisphere.", "A cerebellar mass is effacing the fourth ventricle on the new scan."]
      absent: ["MRI shows a tiny calcified meningioma, with no edema and nothing displaced.", "Brain imaging is normal for age.", "The optic discs are flat, and a head CT showed no lesion."]
    near_misses: ["{His} father died of a brain tumor.", "The family asked whether ECT shows up on a brain scan.", "Severe headache after any treatment should be reported."]
  infarct:
    type: choice
    label: Recent myocardial infarction
    kind: visit
    document: Medical review before ECT
    topics: [heart attack, infarction, cardiac]
    says:
      present: ["{He} was stented for a heart attack only last week.", "We have just learned of an NSTEMI, treated at another hospital ten days ago.", "{He} came home this week from an admission for an acute inferior infarct."]
      absent: ["{He} has never had a heart attack, and the ECG is normal.", "A bout of chest pain was shown to be reflux, with normal troponins.", "There is no coronary event in {his} history."]
    near_misses: ["{His} brother had a heart attack last month.", "The heart is monitored throughout each treatment.", "{He} worries that the current could stop the heart."]
  rating_fall:
    type: number
    label: Fall in the MADRS with ECT
    unit: "%"
    range: [10, 80]
    kind: visit
    document: ECT consultation
    topics: [madrs, response]
    from: { kind: change, label: MADRS, unit: points, baseline: [32, 48], step: 1, direction: fall }
    says: ["The MADRS is down by {value}% over the series.", "Symptoms have receded {value}% on the MADRS.", "Compared with before ECT, the MADRS is {value}% lower."]
    missing: ["No MADRS was taken after the series.", "The pretreatment MADRS cannot be found."]
  cognition:
    type: number
    label: Cognitive screen total
    range: [16, 29]
    kind: test
    document: Cognitive screen
    topics: [cognition, memory, moca]
    from: { kind: score, items: [{ label: Drawing and planning, range: [2, 5] }, { label: Naming, range: [2, 3] }, { label: Attention, range: [2, 6] }, { label: Language, range: [1, 3] }, { label: Abstraction, range: [0, 2] }, { label: Delayed recall, range: [0, 5] }, { label: Orientation, range: [4, 6] }] }
    says: ["The cognitive screen gives {value} of 30.", "{He} earned {value} points on bedside testing.", "Screening total for cognition: {value}."]
    missing: ["{He} had a headache and declined testing.", "The screen was begun but no section was scored."]
