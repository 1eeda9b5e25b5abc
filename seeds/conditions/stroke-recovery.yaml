name: Left hemiparesis following cerebral infarction
code: I69.354
lay_name: my stroke
age: [50, 88]
specialty: Neurology
mentions: [stroke, cerebr, hemipar, neurologic, weakness, gait, cholesterol, antiplatelet, clopidogrel, rosuvastatin, statin, asa class]
not_with: [atrial-fibrillation]
drugs:
  - { name: Clopidogrel, dose: 75 mg, frequency: once daily, lay_name: the pink one that stops clots }
  - { name: Rosuvastatin, brand: Crestor, dose: 20 mg, frequency: every evening, lay_name: the small cholesterol pill }
measures:
  - { code: 2093-3, name: Total cholesterol, unit: mg/dL, range: [120, 195], step: 1 }
visit_notes:
  - "{name} is seen in follow-up of an ischemic stroke. Reflexes are brisker on the left. Doses are unchanged."
  - "Routine stroke clinic visit. Visual fields are full, and there is no new focal finding."
  - "We looked at the brain imaging together. It shows an established infarct on the right, without hemorrhage."
  - "{name} asked about the chance of another stroke. We went over the warning signs and calling 911."
  - "Tone is slightly raised in the left arm, with no contracture. Stretches were demonstrated."
  - "The carotid ultrasound shows no narrowing that needs surgery. Lipids before the next visit."
  - "Tone is [mildly|slightly] raised in the left arm. We [reviewed|went over] daily stretches for the hand."
  - "{name} [rehearsed|repeated back] the signs of stroke, and knows to call an ambulance."
  - "There is a [slight|mild] drift of the left arm, as before. No carotid bruit is heard."
  - "We [explained|discussed] why omeprazole should not be bought for heartburn while on clopidogrel."
  - "The pulse is regular. A lipid panel is [ordered|requested] for the next visit."
  - "{name} asked about [the old brain scan|the cause of the stroke], and we looked at the images together."
  - "The left shoulder is not subluxed. We talked about [supporting the arm when seated|positioning the arm at night]."
admission:
  reason: Transient ischemic attack
  lay_reason: I had a mini-stroke and my speech went funny
  summaries:
    - "{name} came in with slurred speech that cleared within an hour. MRI showed only the old infarct."
    - "Admitted after a brief spell of facial droop and slurring. Vessel imaging showed no large occlusion."
    - "{name} was observed after a transient ischemic attack. There was no recurrence, and {his} exam was at baseline by discharge."
symptoms:
  low:
    - I hardly notice my left side now. I do everything I did before.
    - I'm walking well and my hand works fine. Nothing holds me back.
    - The stroke gives me next to no trouble. I cook and shop as usual.
  moderate:
    - My left leg drags when I'm tired, so I go slowly, but I get around.
    - Buttons take me longer with this hand. I still manage to dress.
    - My left side stiffens up by evening, and I do the housework in stages.
  high:
    - My left side is so weak that most days I can't get out of the chair.
    - I can't dress or bathe. My arm and leg just won't work, day after day.
    - My leg cramps up even in bed, every night, and I can't walk to the bathroom.
monitoring:
  adequate:
    - I take my blood pressure every morning, like the stroke doctor said.
    - Every day I check my pressure and put it on the chart.
    - I use the cuff twice a day and bring the numbers to my visits.
  limited:
    - There's a cuff here, but I only use it every so often.
    - I check my pressure maybe once a week. They asked for daily.
    - I have the chart from the stroke clinic, but I fill in only the odd day.
  absent:
    - I never check my pressure at home.
    - I don't own a cuff, and I don't track anything.
    - No, I haven't checked a thing since the stroke.
guideline:
  overview: >
    After a stroke the aims are to prevent another and to regain function safely. Care management helps most by
    supporting preventive drugs, blood pressure checks and therapy, and by reducing the risk of falls.
  sections:
    The condition: >
      An ischemic stroke kills part of the brain by blocking its artery. Weakness of the left side follows a stroke on
      the right, which can also leave a person unaware of things on their left, impulsive, and apt to overrate what they
      can safely do. Recovery is fastest in the first three months, and goes on for years with practice. Fatigue and
      depression each affect a third or more of survivors. The risk of another stroke is highest early, and stays raised
      for life. Old deficits can return for a while with an infection, but any sudden change must be treated as a new
      stroke.
    Medicines: >
      Clopidogrel keeps platelets from forming clots. It causes easy bruising, and should not be stopped for a procedure
      without the neurologist's advice. Omeprazole and esomeprazole, both sold off the shelf, weaken it; pantoprazole is
      the usual choice when one is needed. Ibuprofen and naproxen add to the risk of bleeding. Aspirin is often given
      with it for the first weeks only, and members may carry on with both by mistake. Rosuvastatin lowers the risk of
      another stroke whatever the cholesterol. Neither drug makes the member feel better, so explain what each is for.
    With other conditions: >
      An irregular pulse in a stroke survivor should be reported promptly, since atrial fibrillation calls for a
      different kind of blood thinner. Low glucose can look exactly like a new stroke; a member with diabetes should
      test, but must not let that delay the ambulance. Sertraline and drugs like it add to the risk of bleeding with
      clopidogrel. Sedatives worsen balance and slow recovery. Sleep apnea is common, and raises blood pressure. Trouble
      with swallowing may mean that tablets for other conditions are being crushed or left out, and some must not be
      crushed, so have the pharmacist go through them.
    On the call: >
      Speak at an easy pace, and check understanding by asking the member to say things back. Ask how they manage the
      toilet, the bath and the stairs, and about falls. Ask whether they cough when they drink. Find out whether they
      can open bottles with one hand. Ask about pain in the weak shoulder, and about tightening of the hand. Screen for
      depression even if they sound cheerful or merely flat. Ask whether they are driving, and whether anyone has
      assessed that.
    Planning: >
      Blood pressure is the largest risk that can be changed, so get a target and a way to measure it. Teach the signs
      of stroke to the member and to those around them, with the rule to call an ambulance and note the time. If therapy
      has ended and function is slipping, ask for a new evaluation. Check that equipment which was ordered has arrived
      and is used. Set goals in terms of what the member wants to do again, and ask after the caregiver's health.
  ask:
    - Weakness, stiffness, walking, swallowing and daily tasks
    - How often the member checks blood pressure
    - Missed doses, recent falls and attendance at therapy
  red_flags:
    - New facial droop, weakness, loss of vision or trouble speaking, even if it passes
    - A sudden severe headache, or a fall with a blow to the head
    - Choking on food or drink
  goals:
    - Blood pressure recorded on at least 6 days of each week within 30 days
    - No falls in the next 90 days
  interventions:
    - The care manager teaches the signs of stroke and arranges a home safety review
    - The specialist reviews prevention and the need for therapy
    - The patient does the prescribed exercises each day
