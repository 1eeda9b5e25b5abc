name: Paroxysmal atrial fibrillation
code: I48.0
lay_name: my irregular heartbeat
age: [52, 88]
specialty: Cardiology
mentions: [atrial, arrhythmi, rhythm, heart rate, cardiac, anticoagul, bleeding, apixaban, metoprolol, magnesium, cha2ds2, asa class]
drugs:
  - { name: Apixaban, dose: 5 mg, frequency: twice daily, lay_name: the blood thinner }
  - { name: Metoprolol, dose: 25 mg, frequency: twice daily, lay_name: the one that keeps my heart from racing }
measures:
  - { code: 8867-4, name: Heart rate, unit: beats/min, range: [58, 98], step: 1 }
  - { code: 19123-9, name: Magnesium, unit: mg/dL, range: [1.7, 2.3], step: 0.1 }
visit_notes:
  - "{name} is seen for atrial fibrillation. There is no bruising, and the lungs are clear. Doses are unchanged."
  - "Routine rhythm visit. We went over how anticoagulation lowers the risk of stroke."
  - "We reviewed the echocardiogram, which shows a mildly enlarged left atrium and no mitral stenosis."
  - "{name} asked about dental work. {His} dentist should call us before any extraction."
  - "The tracing shows narrow complexes and no heart block. Blood count before the next visit."
  - "{He} was advised to be seen at once after any blow to the head. Return in six months."
  - "{name} was [shown|taught] how to count the pulse at the wrist for a full minute."
  - "The neck veins are not raised and there is no [murmur|gallop]. We discussed [caffeine|decongestants] as possible triggers."
  - "We [reviewed|went over] what to do before dental work. {He} is to call us before anyone pauses the anticoagulant."
  - "{name} asked about [ablation|watches that record a rhythm], and we talked through what is and is not known."
  - "The conjunctivae are pink. A blood count and kidney panel are [ordered|requested] for the next visit."
  - "The signs of stroke were [rehearsed|reviewed], and {he} was given a wallet card that names the anticoagulant."
  - "The thyroid is not enlarged. We [continue|keep to] the present approach of rate control."
admission:
  reason: Atrial fibrillation with rapid ventricular response
  lay_reason: my heart took off racing and wouldn't settle
  summaries:
    - "{name} came in with a fast, irregular pulse. The rate slowed with intravenous metoprolol, and sinus rhythm returned overnight."
    - "Admitted with rapid atrial fibrillation. Imaging showed no atrial clot, and cardioversion succeeded on the first attempt."
    - "{name} was treated for a sustained run of atrial fibrillation. Troponin stayed normal, and {he} went home in sinus rhythm."
symptoms:
  low:
    - I hardly ever feel a flutter. I do everything I used to.
    - My heart's been behaving. I take my walks with no trouble.
    - No racing, no dizziness. I feel fine.
  moderate:
    - It flutters a couple of times a week and I have to sit a bit, then I carry on.
    - My heart often races on the stairs, so I go slower. I manage.
    - I get spells most weeks that tire me out, but I still get my errands done.
  high:
    - It pounds every day, even when I'm sitting still. I'm too dizzy to shower.
    - The racing wakes me most nights, and I'm too wiped out to get dressed.
    - It's going nearly all the time now. I can't cross the room without holding on.
monitoring:
  adequate:
    - I take my pulse every morning and write down whether it's steady.
    - Each day I do a reading on my heart watch, as they asked.
    - Morning and night I count my pulse. It all goes in a notebook.
  limited:
    - I know how to take my pulse, but I only do it now and then.
    - I have a gadget that reads my rhythm. I use it maybe twice a month.
    - I'm meant to log my pulse daily, but I miss most days.
  absent:
    - I never take my pulse.
    - No, I don't check my heartbeat at home at all.
    - I don't track it. I wouldn't know where to feel for it.
guideline:
  overview: >
    The chief danger is stroke, and protection fades within a day of a missed anticoagulant dose. Care management
    helps most by keeping that drug in steady supply, and by catching bleeding or a fast rate early.
  sections:
    The condition: >
      In atrial fibrillation the upper chambers of the heart quiver instead of beating, and the pulse becomes irregular
      and often fast. In the paroxysmal form it comes and goes, for minutes or days. Some members feel every episode as
      pounding, breathlessness or fatigue, and others feel none. The risk of stroke is the same either way, because
      clots can form in the still atrium whether or not there are symptoms. That risk rises with age, high blood
      pressure, diabetes, heart failure and any earlier stroke. Alcohol, untreated sleep apnea and an overactive thyroid
      all bring on episodes.
    Medicines: >
      Apixaban prevents stroke only while it is being taken: its effect fades within about a day, so a few missed doses
      leave the member unprotected. The evening dose is the one most often forgotten. It must not be paused for dental
      work or a procedure without instructions from the prescriber. Ibuprofen, naproxen and aspirin add to the risk of
      bleeding, as do some supplements. Metoprolol slows the pulse and does nothing to prevent clots. It can cause
      tiredness and light-headedness, and should not be stopped suddenly. Members sometimes confuse the two, and drop
      the blood thinner because their heart feels steady.
    With other conditions: >
      The dose of apixaban depends on age, weight and creatinine, so a member who is growing frail or losing kidney
      function needs it reviewed. One who also takes aspirin or clopidogrel bleeds far more easily; ask the cardiologist
      whether both are still intended. Antidepressants of the sertraline kind add a little to that risk. Too much
      thyroid hormone, and heavy use of a rescue inhaler, can both speed the pulse. Metoprolol can hide the warning
      signs of low glucose. A tendency to fall is seldom a reason to give up anticoagulation, but it is always a reason
      to work on the falls.
    On the call: >
      Ask how an episode feels, how long it lasts and what the member does about it. Ask separately about nosebleeds,
      bruises, pink urine and dark stools, since people hide bleeding for fear of losing the drug, or quietly halve it.
      Ask what the last refill cost. A blow to the head in someone on a blood thinner needs emergency assessment even if
      they feel well. Find out whether they, and whoever is with them, could recognize a stroke and would call an
      ambulance at once.
    Planning: >
      Put unbroken anticoagulation first. Settle how refills will arrive before the bottle is empty, and tie the two
      daily doses to things that the member already does. Teach the pulse check, with a clear number at which to call.
      Kidney function and a blood count are due at least yearly, as the right dose depends on them. Make sure that every
      clinician, the dentist included, knows of the blood thinner, and suggest a card or bracelet that says so.
  ask:
    - Palpitations, dizziness, breathlessness and tiredness
    - How often the member checks their pulse
    - Whether both daily anticoagulant doses are taken, and any bleeding or falls
  red_flags:
    - Facial droop, one-sided weakness or trouble speaking
    - A resting pulse that stays over 120, chest pain or fainting
    - Black stools, bleeding that will not stop, or a blow to the head
  goals:
    - No missed anticoagulant doses in the next 30 days
    - Pulse recorded on at least 6 days of each week within 30 days
  interventions:
    - The care manager teaches pulse checks and the signs of stroke
    - The specialist reviews rate control and bleeding risk
    - The patient asks before stopping the anticoagulant for any reason
