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
