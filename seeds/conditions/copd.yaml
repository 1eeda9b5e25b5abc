name: Chronic obstructive pulmonary disease
code: J44.9
lay_name: my COPD
age: [50, 88]
specialty: Pulmonology
mentions: [copd, pulmonary, lung, respiratory, fev1, spirometr, oxygen, tiotropium, olodaterol, levalbuterol, smok, asa class]
drugs:
  - { name: Tiotropium, dose: 18 mcg inhaled, frequency: once daily, lay_name: the inhaler with the capsule }
  - { name: Olodaterol, dose: 5 mcg inhaled, frequency: every morning, lay_name: the mist inhaler }
  - { name: Levalbuterol, dose: 90 mcg inhaled, frequency: every 6 hours as needed, lay_name: my quick puffer }
measures:
  - { code: 20152-5, name: "FEV1, percent of predicted", unit: "%", range: [40, 65], step: 1 }
  - { code: 59408-5, name: Oxygen saturation by pulse oximetry, unit: "%", range: [90, 95], step: 1 }
visit_notes:
  - "{name} is seen for COPD. Breath sounds are distant, with a long expiratory phase. Inhalers are unchanged."
  - "Routine lung visit. There is no clubbing or cyanosis. We practiced pursed-lip breathing."
  - "We looked at the spirometry tracing together. It shows obstruction that does not fully reverse."
  - "{name} asked about winter air, and was advised to wrap a scarf over {his} nose and mouth outdoors."
  - "The chest is hyperresonant, without crackles. Pneumococcal vaccination is up to date."
  - "We went through the steps for each inhaler with a practice device. Return in four months."
  - "{name} [demonstrated|showed us] each inhaler, and we [corrected|adjusted] the timing of the breath."
  - "The chest is [barrel-shaped|hyperinflated] and resonant. We reviewed the plan for a flare-up."
  - "We discussed [cold air|summer smog], and how to limit exposure to it."
  - "{name} asked what the breathing test measures, and we [went through|looked at] the last tracing together."
  - "The trachea is midline and there are no [neck nodes|enlarged nodes]. Vaccinations were reviewed."
  - "We [taught|practiced] the huff cough for clearing sputum. [Inhalers are unchanged|No change was made]."
  - "Heart sounds are [soft|distant] and regular. {He} knows to call if the sputum changes color."
admission:
  reason: Acute exacerbation of COPD
  lay_reason: my lungs flared up and I couldn't get enough air
  summaries:
    - "{name} came in wheezing, with thick sputum. {He} improved on nebulizers and prednisone and went home on room air."
    - "Admitted with a COPD exacerbation after a head cold. The chest film showed no pneumonia."
    - "{name} was treated with steroids, an antibiotic and a short period of oxygen. {He} did not need ventilatory support."
symptoms:
  low:
    - My breathing's been good. I walk around the block without stopping.
    - I hardly cough, and there's nothing I can't do.
    - No trouble lately. I work in the yard and sleep fine.
  moderate:
    - I get puffed on hills and have to stop a minute, but I get there.
    - I cough and wheeze several mornings a week, so I'm slow to start. I manage after that.
    - Vacuuming winds me. I get it done a room at a time.
  high:
    - I'm short of breath just sitting here. I can't get through a shower.
    - I cough and fight for air most nights, and I can't dress without sitting down to gasp.
    - It's awful. Every day I run out of air between the bed and the bathroom, and I've quit cooking.
monitoring:
  adequate:
    - I check my oxygen with the finger clip every morning and write it down.
    - Each day I take my oxygen number and compare it with my action plan.
    - Every day. I log my oxygen and the color of my phlegm.
  limited:
    - I have the finger clip, but I only put it on now and then.
    - I check my oxygen maybe once a week, though they said daily.
    - I've got a breathing diary, but I skip most days.
  absent:
    - I don't have one of those finger clips, and I don't track anything.
    - No, I never check my oxygen at home.
    - I don't keep track at all. They measure it at the clinic.
guideline:
  overview: >
    Flares drive most admissions, and usually announce themselves with a change in breath or sputum. Care management
    helps most through correct inhaler use and an action plan that starts treatment early.
  sections:
    The condition: >
      Chronic obstructive pulmonary disease narrows the airways and destroys the air sacs, usually after years of
      smoking. Air is trapped, and breathing out becomes work. Members avoid effort, lose muscle, and so become more
      breathless still. The course is broken by flare-ups, in which breathlessness, cough and sputum worsen over days,
      most often with an infection. Each flare-up makes the next more likely, and one in five members who are admitted
      for one is back within a month. Anxiety, depression, heart disease and weight loss are frequent companions.
    Medicines: >
      Tiotropium and olodaterol keep the airways open for a whole day, in different ways, and are meant for every day,
      good or bad. The tiotropium capsule goes in its device, and is not swallowed. It can cause a dry mouth, and
      trouble passing urine. Levalbuterol is for quick relief, and a rising need for it is often the first sign of a
      flare-up. Each device has its own technique, and most people make at least one serious error. After a hospital
      stay, members may have two inhalers of the same kind under different names.
    With other conditions: >
      Breathlessness in these members is often partly from the heart, and a flare-up that comes with swollen ankles or a
      gain in weight should be looked at with that in mind. Beta blockers that are selective for the heart are usually
      safe, and should not be dropped without advice. Opioids, gabapentin and sleeping pills all depress breathing, the
      more so together. Repeated steroid courses raise glucose and thin the bones. Tiotropium can worsen the emptying of
      the bladder in a man with a large prostate. Arthritis, tremor or a weak hand may make a device unusable, and
      another can nearly always be found.
    On the call: >
      Ask how far the member can walk on the level, and compare it with a month ago. Ask about the color and amount of
      sputum. Have them name each inhaler and say when they use it. Ask about smoking as a matter of course, and about
      others who smoke in the home. If they have oxygen, ask about flames and about what they would do in a power cut.
      Listen for panic when breathless, which sends people to the emergency department and can be treated.
    Planning: >
      Agree on what the member will do on the first day of a flare-up, and whom they can reach on a weekend. Pulmonary
      rehabilitation lessens breathlessness and readmission, and is worth asking the clinician about after any
      admission. Have inhaler technique watched, and not just described. Offer help with tobacco at each contact, where
      it applies. Check vaccination against influenza, pneumococcus, COVID-19 and RSV. Unplanned loss of weight should
      go to the clinician.
  ask:
    - Breathlessness at rest and on effort, cough, and changes in sputum
    - Whether the member has an oximeter, and how often they use it
    - How each inhaler is used, and any exposure to smoke
  red_flags:
    - Breathlessness at rest, or trouble finishing a sentence
    - Oxygen saturation under 88 percent, blue lips or new confusion
    - Fever with darker sputum, or coughing blood
  goals:
    - Correct technique shown with each inhaler within 30 days
    - No admission for COPD in the next 90 days
  interventions:
    - The care manager teaches the flare action plan and daily oxygen checks
    - The specialist considers pulmonary rehabilitation
    - The patient calls within a day of a change in sputum or breathing
