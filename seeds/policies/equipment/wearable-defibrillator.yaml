id: DME-WEARABLE-DEFIBRILLATOR
title: Wearable cardioverter-defibrillator
area: equipment
family: cardiomyopathy
background: >
  A garment that can shock the heart protects a person through a period in which the risk of sudden death is high and an
  implant is premature or impossible. It is a bridge to a decision, and works only while it is worn.
service: { code: K0606, name: Wearable automatic defibrillator, type: dme, sites: [home], unit: month, max_units: [2, 3] }
benefit: equipment
sections:
  Purpose: >
    The wearable defibrillator is a fabric harness holding sensing electrodes and shock pads, wired to a monitor carried at
    the waist. When it detects a fast ventricular rhythm it vibrates and sounds an alarm. A wearer who is awake holds two
    buttons to withhold treatment; if nobody does, it releases gel and shocks. It needs no bystander, which sets it apart
    from an automated external defibrillator on the wall. It offers no continuing pacing, and is taken off only to wash.
  Weighing the evidence: >
    Large registries show that the garment ends most of the ventricular arrhythmias that it meets, and that one or two
    wearers in a hundred receive an appropriate shock over three months. The one sizable randomized trial, in people with
    weak hearts just after an infarction, did not show a significant reduction in arrhythmic death. Most who died in the
    treated group were not wearing the device at the time. Cardiology societies say that it may be reasonable in selected
    patients. The plan reads this as support for a limited period of use in people who are likely to keep it on.
  Two groups of members: >
    The first group has already had a dangerous rhythm and would have an implant today but for some obstacle, usually
    infection or a clot, that will take weeks to clear. The second has a newly found weak ventricle. A third or more of
    these hearts recover on medication, so an implant is put off until the drugs have had their chance. The garment covers
    that interval. Once a cardiomyopathy is long established, the interval is over, and the question is whether to implant.
  Measuring risk: >
    The ejection fraction is the volume expelled with each beat divided by the volume of the filled ventricle. Some
    laboratories print the volumes and leave the percentage to the reader. Among people with a low fraction, fainting without
    warning and runs of ventricular beats on a monitor point to a more irritable heart. Faints with an evident benign cause,
    such as a needle or standing up too quickly, are common on heart failure drugs and carry no such meaning.
  Medication during the wait: >
    Beta-blockers lower the rate of sudden death and help the ventricle to recover, so a bridge without one leads nowhere.
    Doses are raised slowly, and the plan does not ask for a target dose, only for evidence from the pharmacy that treatment
    is under way. People in whom these drugs provoke severe bronchospasm or shock are excepted.
  Who should not be fitted: >
    A wearer who cannot hear the alarm, understand it or press the buttons may be shocked while awake. The fitting therefore
    ends with a practical test. The garment adds nothing for someone with a working implanted defibrillator, and the two can
    interfere. It is also out of keeping with the wishes of a person who has chosen not to be resuscitated. Having an advance
    directive, or naming a health care agent, is not in itself such a choice.
  Extending the rental: >
    The monitor uploads its wear time every night. An extension is considered when that record shows nearly constant use,
    the ventricle is still weak on a new study, and the cardiologist has committed to a next step. Open-ended rental in
    place of a decision is not the purpose of the benefit.
  Claims: >
    A unit is a month and includes the garments, electrodes, batteries, charger and data service. The physician's setup and
    programming is a separate professional service. Please enclose the echocardiogram, any rhythm monitor report, the fitting
    checklist and notes that date the diagnosis.
patient:
  age: [38, 76]
  specialty: Cardiac Electrophysiology
  diagnoses: [{ code: I42.0, name: Dilated cardiomyopathy }]
  drugs: [{ name: Sacubitril-valsartan, dose: 24/26 mg, frequency: twice daily }, { name: Spironolactone, dose: 25 mg, frequency: once daily }]
  conditions: [hypothyroidism, type-2-diabetes, rheumatoid-arthritis]
  story:
    - "{name} has a dilated heart and was sent to us to discuss protection against sudden death. Decisions on beta-blockade rest with the heart failure team."
    - "{name} is seen about a defibrillator vest, at the request of the heart failure team, which handles the question of a beta-blocker."
    - "The general cardiologist, who decides on any beta-blocker, asks whether {name} should wear an external defibrillator for a time."
criteria:
  all:
    - any:
        - all:
            - { id: sustained_arrhythmia, fact: sustained_vt, is: present, text: "The member has had ventricular fibrillation, or ventricular tachycardia that lasted 30 seconds or needed a shock." }
            - { id: implant_delayed, fact: implant_obstacle, is: present, text: "A temporary medical condition prevents implanting a defibrillator now." }
        - all:
            - { id: weak_ventricle, fact: ejection_fraction, at_most: 35, within_days: [60, 90], text: "Left ventricular ejection fraction of {at_most}% or less within {within_days} days." }
            - { id: new_diagnosis, fact: diagnosis_days, at_most: [120, 150], text: "The cardiomyopathy was first diagnosed no more than {at_most} days before the date of service." }
            - any:
                - { id: syncope, fact: faints, at_least: 1, text: "At least {at_least} unexplained loss of consciousness in the past 180 days." }
                - { id: ectopy, fact: pvc_burden, at_least: [8, 10], within_days: 120, text: "Ventricular beats are {at_least}% or more of all beats on a monitor worn within {within_days} days." }
    - any:
        - { id: beta_blocker, fact: carvedilol_weeks, at_least: [3, 4], step: true, text: "At least {at_least} continuous weeks of carvedilol." }
        - { id: beta_blocker_barred, fact: blocker_reaction, is: present, text: "A beta-blocker caused the member severe bronchospasm or cardiogenic shock." }
    - { id: can_respond, fact: button_test, is: passed, within_days: 60, text: "At a fitting within {within_days} days the member responded to the alarm without help." }
    - { id: no_implant, fact: implanted_icd, is: absent, exclusion: true, text: "No functioning implanted defibrillator." }
    - { id: wants_resuscitation, fact: dnr, is: absent, exclusion: true, text: "No standing decision by the member against resuscitation." }
renewal:
  every_days: 30
  count: [2, 3]
  story:
    - "{name} was fitted with a defibrillator vest, and an extension is being sought. Any beta-blocker is supplied by the heart failure clinic and charted there."
    - "The rental of {name}'s wearable defibrillator runs out shortly. Beta-blockade is left to the heart failure clinic, which keeps its own list."
    - "{name} returns to decide whether the shock vest should be continued. The heart failure clinic handles beta-blocker titration, which our list does not show."
  criteria:
    all:
      - { id: worn, fact: wear_hours, at_least: [18, 20], within_days: 45, text: "A report made within {within_days} days shows average wear of {at_least} hours a day or more." }
      - { id: still_weak, fact: ejection_fraction, at_most: 35, within_days: 60, text: "The ejection fraction is still {at_most}% or less on a study within {within_days} days." }
      - { id: next_step, fact: exit_plan, is: set, text: "An implant, or the visit at which it will be decided, has been scheduled." }
      - { id: still_no_implant, fact: implanted_icd, is: absent, exclusion: true, text: "No working defibrillator has been implanted." }
      - { id: still_wants_resuscitation, fact: dnr, is: absent, exclusion: true, text: "No choice by the member to forgo resuscitation." }
lines:
  - { code: "93745", name: Setup and programming of a wearable defibrillator, unit: visit, max_units: 1, rule: covered, first_only: true }
  - { code: K0607, name: Spare battery, rule: bundled, why: Batteries come with the rental. }
  - { code: E0617, name: Automated external defibrillator for the home, rule: excluded, why: The plan treats it as precautionary equipment. }
notes:
  history:
    - "Angiography found [no obstructive disease|clean coronary arteries]."
    - "{He} has had no [chemotherapy|radiation to the chest]."
    - "Alcohol was never more than [a drink a week|occasional], and is now none."
    - "{He} tires on [a long hill|two flights of stairs]."
    - "{He} lies flat on [one pillow|two pillows] without waking breathless."
    - "Morning weights are written on [a calendar|a pad by the scale]."
    - "There is no chest [pain|pressure] with effort."
    - "{He} has cut out [canned soup|deli meat] for the salt."
    - "No stimulant or [cocaine|amphetamine] use, now or earlier."
    - "Iron overload and sarcoidosis were [looked for and not found|excluded by the referring team]."
    - "{He} is [understandably anxious|uneasy] about the heart and has read widely."
    - "{He} is [right-handed|right-hand dominant]."
  exam:
    - "The neck veins are [flat|not raised] at forty-five degrees."
    - "The apical impulse is [diffuse|displaced a little to the left]."
    - "A soft systolic murmur is heard at the [apex|mitral area]."
    - "The lung bases are [dry|clear]."
    - "Hands and feet are [warm|warm and dry]."
    - "The liver edge is not [felt|enlarged]."
    - "No pitting over the [shins|ankles]."
    - "Carotid upstrokes are [equal|symmetric], without bruit."
    - "There is no rash on the [chest or back|torso]."
  plan:
    - "Avoid [ibuprofen and naproxen|anti-inflammatory painkillers]."
    - "Call for a gain of [three pounds overnight|five pounds in a week]."
    - "Household members are encouraged to [learn CPR|take a CPR class]."
    - "State rules on driving were [explained|gone over]."
    - "Potassium is being [followed|watched] by the heart failure team."
    - "No swimming alone or [work on ladders|climbing to heights]."
    - "Decongestants and energy drinks are [to be avoided|unwise]."
    - "First-degree relatives should [ask about|be offered] an echocardiogram."
    - "Gentle walking on the level is [encouraged|fine]."
  messages:
    - "{name} asked how the vest fabric is washed. Referred to the maker's booklet and help line."
    - "{name}'s employer sent a leave form. It is in the physician's tray."
    - "The device company asked for a second contact number. {name} will give it to them directly."
    - "{name} asked whether a microwave oven is safe to use. Told that it is."
context:
  Echocardiogram: ["Volumes are by the biplane method of disks.", "There is no pericardial effusion.", "The aortic valve has three leaflets and opens well.", "Mitral regurgitation is mild."]
  Holter monitor report: ["The underlying rhythm is sinus.", "No atrial fibrillation was recorded.", "The diary was returned with the recorder."]
  Garment fitting checklist: ["Chest girth was measured for sizing.", "Two garments are supplied so that one can be washed.", "The help line is printed on the monitor."]
  Wear time report: ["Uploads come through the bedside hotspot.", "Both batteries hold their charge.", "Electrode contact is acceptable."]
facts:
  sustained_vt:
    type: choice
    label: Sustained ventricular arrhythmia
    kind: visit
    document: Electrophysiology consultation
    topics: [ventricular tachycardia, fibrillation, arrest]
    says:
      present: ["Hospital strips show four minutes of monomorphic VT, through which {he} stayed awake, ended by cardioversion.", "While on the ward {he} had VT at 190 for a minute and a half, conscious throughout.", "Paramedics once recorded ten minutes of wide-complex tachycardia, confirmed as ventricular, with {him} alert until sedated for the shock."]
      absent: ["The longest ventricular run ever captured is nine beats, self-ending, and {he} has never been shocked.", "No tracing has shown VF, or VT of more than a few seconds.", "A long wide-complex episode proved to be SVT with aberrancy; ventricular runs have never exceeded a triplet."]
    missing: ["An outside summary speaks of an arrhythmia, with no strips, type or duration.", "The hospital's telemetry has been requested, and what it showed is unknown."]
    near_misses: ["{His} uncle was resuscitated from ventricular fibrillation.", "We drew the difference between VT and VF on a pad.", "{He} asked what a cardiac arrest feels like."]
  implant_obstacle:
    type: choice
    label: Temporary medical obstacle to an implant
    kind: visit
    document: Electrophysiology consultation
    topics: [implant, infection, delay]
    says:
      present: ["No device surgery can be done until {he} finishes six weeks of antibiotics for a staphylococcal bloodstream infection.", "A draining bone infection of the toe must be cured before anyone will do device surgery.", "An infected kidney stone has to come out, which will take some weeks, and rules out device surgery until then."]
      absent: ["Medically {he} could have device surgery any day; there is no infection, clot or other bar.", "Nothing in {his} health stands in the way of an operation.", "{He} is fit for a device procedure now, and any wait is a matter of timing or preference."]
    missing: ["Fitness for device surgery was not addressed.", "Another service may have a concern about operating, but has not told us what."]
    near_misses: ["Infection is among the risks of any implant, as we explained.", "A friend had a pacemaker put off because of an abscess.", "Dental checks are suggested to all our device candidates."]
  ejection_fraction:
    type: number
    label: Left ventricular ejection fraction
    unit: "%"
    range: [18, 46]
    kind: imaging
    document: Echocardiogram
    topics: [ejection fraction, lvef, echo]
    from: { kind: ratio, times: 100, inputs: [{ name: stroke, label: LV stroke volume, unit: mL, range: [28, 110], step: 1, power: 1 }, { name: diastolic, label: LV end-diastolic volume, unit: mL, range: [170, 230], step: 1, power: -1 }] }
    says: ["LVEF measures {value}%.", "The left ventricle ejects {value}% of its volume.", "Biplane EF: {value}%."]
    missing: ["The endocardial border could not be traced, and no estimate of function is offered.", "Windows were too poor to quantify the left ventricle."]
  diagnosis_days:
    type: number
    label: Days since cardiomyopathy was diagnosed
    unit: days
    range: [95, 240]
    kind: visit
    document: Electrophysiology consultation
    topics: [date of diagnosis, newly diagnosed]
    from: { kind: since, unit: days, onset: true, says: ["The weak heart muscle was first discovered and named on {date}.", "{He} had no cardiac diagnosis until {date}, when the cardiomyopathy was found.", "The diagnosis of dilated cardiomyopathy dates from {date}."], other: ["{He} attended the heart failure class on {date}.", "The referral to this office was written on {date}."] }
    says: ["The rental would start {value} days after diagnosis.", "Diagnosis precedes the date of service by {value} days.", "At the service date the diagnosis will be {value} days old."]
    missing: ["The diagnosis was made out of state, and {he} is vague about when.", "We have not been able to date the first abnormal study."]
  faints:
    type: number
    label: Unexplained losses of consciousness in the past 180 days
    range: [0, 2]
    kind: visit
    document: Electrophysiology consultation
    topics: [syncope, fainting, blackout]
    from:
      kind: episodes
      over_days: 180
      rule: An episode counts if consciousness was fully lost and no benign cause was found. Lightheadedness, and faints put down to a needle or to standing up, do not count.
      counts: ["On {date} {he} blacked out without warning while seated at dinner; no cause was found.", "{He} dropped unconscious in mid-sentence on {date}, for no reason that anyone could identify.", "On {date} {he} came to on the kitchen floor with a cut chin, an episode that remains unexplained.", "A sudden, unheralded collapse on {date} left {him} unresponsive for half a minute, and the work-up gave no answer."]
      other: ["On {date} {he} went pale and fainted during a blood draw, a plain vasovagal spell.", "{He} felt woozy on {date} but stayed fully aware.", "On {date} {he} passed out on rising from a hot bath, which was shown to be a postural drop in pressure.", "{He} tripped over a hose on {date} and remembers all of it."]
    says: ["Unexplained blackouts in the last 180 days: {value}.", "{His} count of syncope without a cause over 180 days is {value}.", "Episodes of unaccounted-for unconsciousness in that half year number {value}."]
    missing: ["A history of blackouts was not taken.", "{He} may have had a spell of some sort, but neither {he} nor anyone else can describe or date it."]
  pvc_burden:
    type: number
    label: Ventricular beats as a share of all beats
    unit: "%"
    range: [1, 20]
    step: 0.1
    kind: test
    document: Holter monitor report
    topics: [pvc, holter, ectopy]
    from: { kind: ratio, times: 100, inputs: [{ name: ventricular, label: Ventricular ectopic beats, unit: beats, range: [800, 25000], step: 1, power: 1 }, { name: beats, label: Total beats recorded, unit: beats, range: [92000, 118000], step: 1, power: -1 }] }
    says: ["PVC burden is {value}%.", "Ventricular ectopy accounts for {value}% of complexes.", "Of all beats, {value}% arose in the ventricle."]
    missing: ["Artifact made beat classification impossible.", "The leads came off within the hour, and no counts are given."]
  carvedilol_weeks:
    type: number
    label: Continuous weeks of carvedilol
    unit: weeks
    range: [1, 7]
    kind: visit
    document: Cardiology follow-up note
    topics: [carvedilol, beta-blocker]
    absent_when: { blocker_reaction: present }
    from: { kind: fills, measure: weeks, drug: Carvedilol, dose: 6.25 mg twice daily, days_supply: 7, gap_days: 7 }
    says: ["Weeks on carvedilol without a lapse: {value}.", "{His} longest steady run of carvedilol, in weeks, is {value}.", "Uninterrupted carvedilol treatment stands at week {value}, completed."]
    missing: ["Carvedilol was given as samples, with no record of when.", "The start of the beta-blocker is not dated anywhere."]
  blocker_reaction:
    type: choice
    label: Severe reaction to a beta-blocker
    kind: visit
    document: Cardiology follow-up note
    topics: [beta-blocker, intolerance, bronchospasm]
    says:
      present: ["Two doses of metoprolol left {him} cold, hypotensive and on dobutamine, and the class has been withdrawn.", "Bisoprolol set off wheezing so severe that {he} was nearly intubated.", "The first trial of carvedilol in the hospital ended in low-output shock needing inotropes."]
      absent: ["Beta-blockade has caused nothing worse than some tiredness.", "{He} has never wheezed or dropped {his} output on any heart drug.", "Cool fingers are the only effect {he} has ever noticed from a beta-blocker."]
    missing: ["The allergy list says heart pill, with no name or reaction.", "Tolerance of beta-blockers is not commented on."]
    near_misses: ["{His} sister, who has asthma, cannot take propranolol.", "The pharmacy leaflet lists wheezing among possible effects.", "We explained why beta-blockers are begun at small doses."]
  button_test:
    type: choice
    label: Response to the alarm at fitting
    kind: test
    document: Garment fitting checklist
    topics: [response buttons, alarm, training]
    says:
      passed: ["At the test siren {he} found and held both buttons, unprompted, three times of three.", "{He} fumbled the first drill, then silenced every later alert alone and in time.", "With no cue from anyone, {he} stopped the simulated treatment sequence."]
      failed: ["{He} froze at each test siren, and the trainer had to press the buttons.", "Even after repeated teaching, {he} stopped the drill only when someone guided {his} hands.", "{He} never managed to hold both buttons before the simulated shock."]
    missing: ["The demonstration unit was flat, so no drill was run.", "The line for the alarm drill is blank."]
    near_misses: ["A video of the alarm sequence was played.", "Bystanders are told never to press the buttons for the wearer.", "{He} asked whether the siren would upset a dog."]
  implanted_icd:
    type: choice
    label: Functioning implanted defibrillator
    kind: visit
    document: Cardiology follow-up note
    topics: [icd, implanted device]
    says:
      present: ["A subcutaneous ICD placed at another center interrogates normally today, with therapies on.", "{He} turns out to have a transvenous shocking device, checked today and fully active.", "The generator under {his} left collarbone is a defibrillator with good leads and years of battery."]
      absent: ["There is no cardiac hardware in {his} body.", "Neither side of the chest has a generator or a pocket scar.", "{His} only implant is a dental one."]
    near_misses: ["{His} father carried an ICD for ten years.", "A model of an implantable device was passed around for {him} to hold.", "{He} asked whether people with implants can go through airport scanners."]
  dnr:
    type: choice
    label: Decision against resuscitation
    kind: visit
    document: Cardiology follow-up note
    topics: [code status, dnr, resuscitation]
    says:
      present: ["{He} has signed a portable order refusing CPR and shocks, and reaffirmed it today.", "If {his} heart stops {he} wants to be let go, and the order saying so stays in force.", "Code status is DNR at {his} own considered request."]
      absent: ["{He} wants everything done if {his} heart should stop.", "A living will applies only to permanent coma; otherwise {he} is full code.", "Having thought about a DNR order, {he} decided against one."]
    near_misses: ["{His} mother died in hospice under a do-not-resuscitate order.", "{He} has named a health care agent.", "Blank advance directive forms are kept at the desk."]
  wear_hours:
    type: number
    label: Average daily wear time
    unit: hours
    range: [11, 23.5]
    step: 0.1
    kind: test
    document: Wear time report
    topics: [wear time, hours, compliance]
    from: { kind: ratio, times: 1, inputs: [{ name: worn, label: Total hours worn, unit: hours, range: [150, 660], step: 1, power: 1 }, { name: days, label: Days covered by this report, unit: days, range: [14, 28], step: 1, power: -1 }] }
    says: ["The garment is on for a mean of {value} hours a day.", "Daily wear averages {value} hours.", "Time in the vest: {value} hours per day."]
    missing: ["The hotspot was unplugged, and no wear data have come through.", "Wear time could not be retrieved from the monitor."]
  exit_plan:
    type: choice
    label: Scheduled implant or decision visit
    kind: visit
    document: Electrophysiology consultation
    topics: [next step, implant date, decision]
    says:
      set: ["An appointment is on the books at which we will settle long-term device therapy one way or the other.", "The visit for the final device decision has been booked, and {he} has the card.", "Scheduling has confirmed the day on which we will decide about permanent protection."]
      open: ["{He} will not book any procedure or any visit to decide on one.", "Nothing is scheduled toward a permanent solution; we will take that up some other time.", "No date exists for either surgery or a decision about it."]
    missing: ["The scheduler's notes are not visible to me, so I cannot say what has been booked.", "What comes after the vest is not covered in this note."]
    near_misses: ["A decision aid on long-term devices is available online.", "The laboratory usually books about a month ahead.", "{He} asked how long people generally wear the vest."]
