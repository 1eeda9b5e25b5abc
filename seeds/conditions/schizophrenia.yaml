name: Schizophrenia
code: F20.9
lay_name: my schizophrenia
age: [20, 68]
behavioral: true
specialty: Psychiatry
mentions: [schizo, psych, antipsychotic, hallucinat, delusion, mental, cognitive, risperidone, benztropine, prolactin, anticholinergic]
drugs:
  - { name: Risperidone, dose: 2 mg, frequency: twice daily, lay_name: the one for the voices }
  - { name: Benztropine, dose: 0.5 mg, frequency: twice daily, lay_name: the one that stops the stiffness }
measures:
  - { code: 2842-3, name: Prolactin, unit: ng/mL, range: [14, 58], step: 1 }
visit_notes:
  - "{name} is seen for a medication review in schizophrenia. Muscle tone is normal. Doses are unchanged."
  - "Routine psychiatry visit. No involuntary movements of the face, tongue or limbs are seen."
  - "{name} asked about hot weather. We explained that {his} medicines make it easier to overheat."
  - "We went over the reasons for metabolic screening. Lipids and glucose before the next visit."
  - "We talked about dental care and preventing constipation on benztropine. Prescriptions were renewed."
  - "{He} knows that fever with rigid muscles needs emergency care. Return in two months."
  - "{name} is [cooperative|polite] and oriented. We [reviewed|went over] {his} early signs of relapse."
  - "There is no [restlessness of the legs|akathisia]. Fasting glucose and lipids are [ordered|requested]."
  - "We [described|discussed] long-acting injections as an option for the future. No change was made."
  - "{name} was advised to [keep cool|stay in the shade] and drink water in hot weather, because of the benztropine."
  - "There is no cogwheeling at the [wrists|elbows]. A prolactin level is added to the next draw."
  - "The crisis plan on file was [read through|confirmed], and {he} has a copy."
  - "We talked about [sugar-free gum|sips of water] for a dry mouth, and about seeing a dentist."
admission:
  reason: Acute exacerbation of schizophrenia
  lay_reason: the voices got so loud I couldn't tell what was real
  summaries:
    - "{name} was admitted with hallucinations and disorganized speech. Both eased with treatment on the unit."
    - "Admitted voluntarily for a psychotic relapse. The medical workup found no other cause, and a follow-up visit was booked."
    - "{name} was treated for acute psychosis with a temporary increase in risperidone. {He} left with a written crisis plan."
symptoms:
  low:
    - I haven't been hearing voices. I sleep well and do everything I need to.
    - My thinking's clear. I can follow a whole movie with no trouble.
    - It's been quiet in my head, and nothing gets in my way.
  moderate:
    - I hear voices a few times a week. They slow me down, but I tune them out and carry on.
    - I often lose my train of thought, so chores take longer. I get them done.
    - A couple of nights a week the whispering keeps me up. I'm slow the next day, but I manage.
  high:
    - The voices go all day, every day. I can't think well enough to wash or eat.
    - They're so loud I'm awake most nights, and I can't leave my room.
    - My thoughts are jumbled all the time. I can't get dressed or fix a meal.
monitoring:
  adequate:
    - I go through my warning signs checklist every day and mark it.
    - Every night I write down how I slept and whether I heard anything.
    - I fill in the clinic's tracking sheet daily and bring it with me.
  limited:
    - I have the checklist, but I only go through it now and then.
    - I'm meant to fill in the sheet daily. I do it about once a week.
    - I write in my tracking notebook sometimes, but I miss most days.
  absent:
    - I don't keep track of any of that.
    - No, I've never used a checklist or a diary.
    - I don't write down my sleep or warning signs at all.
guideline:
  overview: >
    Most relapses follow a gap in medicine or in contact with the clinic. Care management helps most through a steady
    relationship, attention to side effects, and making sure physical health is not overlooked.
  sections:
    The condition: >
      Schizophrenia is a long-term illness in which a person may hear voices, hold fixed false beliefs and have trouble
      ordering their thoughts. Less visible, and often more disabling, are a loss of drive and trouble with memory and
      planning. These are easily mistaken for not caring. Many members do not see themselves as ill, which is itself a
      symptom. Relapse most often follows stopping medicine, and is usually preceded by some weeks of poor sleep,
      withdrawal or suspicion. People with the illness die many years early, mostly of heart disease, and they are far
      more often victims of violence than its cause.
    Medicines: >
      Risperidone quiets voices and prevents relapse. It can cause stiffness, an inner restlessness that is hard to
      bear, weight gain, and raised prolactin, with sexual problems or breast changes. Movements of the mouth or tongue
      should be reported, as they can become permanent. Benztropine eases the stiffness, at the cost of a dry mouth,
      constipation, blurred vision and poorer memory, and it makes hot weather more dangerous. For a member who finds
      daily pills hard, a long-acting injection is worth raising with the psychiatrist. Weight, glucose and lipids need
      regular checks.
    With other conditions: >
      Diabetes and heart disease are often found late in these members, because physical complaints are put down to the
      psychiatric illness. Take chest pain, thirst or breathlessness at face value. Benztropine adds to the effect of
      other drying drugs, such as tiotropium and older antihistamines, and together they can cause severe constipation
      or confusion. Risperidone adds to the dizziness from pressure pills. Sudden confusion with a clouded mind is not
      typical of schizophrenia, and suggests infection or a drug. Where there are many medicines, ask the pharmacist to
      pack them by dose, and to bring them down to as few times a day as can be done.
    On the call: >
      Say clearly who you are and how you got the number. Use short, concrete questions, one at a time, and wait.
      Neither argue with a belief nor agree with it; respond to the feeling. Ask whether voices tell the member to do
      anything, and ask directly about suicide. Ask what they want for themselves, such as work or a quieter home, since
      treatment makes sense to most people as a means to that. Ask about cannabis and stimulants, and about food and a
      safe place to sleep.
    Planning: >
      Keep the plan short, and the people in it the same from month to month. Write down the early signs of relapse and
      whom to call. A visit is due within seven days of a discharge, and a missed visit should bring a call, not a
      closed case. With the member's permission, include family. Repeated admissions are a reason to ask about community
      treatment teams, and about clozapine. See that the member gets primary and dental care like anyone else.
  ask:
    - Voices, sleep, concentration, self-care and thoughts of self-harm
    - Whether the member tracks early warning signs, and how often
    - Missed doses, and side effects such as stiffness or restlessness
  red_flags:
    - Thoughts of suicide, or voices that command harm
    - Not eating, drinking or keeping safe
    - Fever with rigid muscles and confusion
  goals:
    - A written crisis plan in place within 30 days
    - No psychiatric admission in the next 90 days
  interventions:
    - The care manager teaches a warning signs checklist and gives the 988 line
    - The specialist sees the member within 7 days of a discharge, and offers a long-acting injection if doses are missed
    - The patient calls the clinic before stopping any medicine
