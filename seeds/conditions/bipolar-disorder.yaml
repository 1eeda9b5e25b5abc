name: Bipolar I disorder
code: F31.9
lay_name: my bipolar disorder
age: [20, 70]
behavioral: true
specialty: Psychiatry
mentions: [bipolar, mania, manic, psych, antipsychotic, mood, depress, mental, lamotrigine, quetiapine, triglyceride, qtc]
not_with: [schizophrenia]
drugs:
  - { name: Lamotrigine, dose: 200 mg, frequency: once daily, lay_name: the one they started low and built up slowly }
  - { name: Quetiapine, dose: 400 mg, frequency: at bedtime, lay_name: the bedtime pill that makes me drowsy }
measures:
  - { code: 2571-8, name: Triglycerides, unit: mg/dL, range: [100, 240], step: 1 }
  - { code: 8636-3, name: Corrected QT interval, unit: ms, range: [400, 448], step: 2 }
visit_notes:
  - "{name} is seen for a medication review in bipolar disorder. There is no rash. Doses are unchanged."
  - "Routine psychiatry visit. The exam for involuntary movements is normal."
  - "We went over why quetiapine calls for yearly checks of lipids and glucose. Blood work was ordered."
  - "{name} asked about shift work and travel. We discussed the value of a fixed waking time."
  - "{He} knows to report any rash or mouth sores the same day. Prescriptions were renewed."
  - "We checked {his} medication list for interactions and found none that call for a change. Return in two months."
  - "{name} is [neatly dressed|on time] and engages readily. Thought is organized. We reviewed {his} personal early warning signs."
  - "We [discussed|talked over] keeping a regular hour for waking, on weekends too."
  - "Skin and mouth were [inspected|checked], and are clear. {He} knows to report any rash the same day."
  - "{name} asked about [travel across time zones|long flights], and we planned how to protect sleep."
  - "Fasting glucose and lipids are [ordered|requested], as is routine with quetiapine."
  - "There is no tremor or [rigidity|stiffness]. The crisis plan on file was [read through|confirmed] together."
  - "We [explained|went over] why other prescribers should check with us before starting an antidepressant or a steroid."
admission:
  reason: Acute manic episode
  lay_reason: I went days without sleep and my mind wouldn't stop
  summaries:
    - "{name} was admitted after several nights without sleep, with rapid speech. Both settled with treatment on the unit."
    - "Admitted voluntarily for a manic episode. The medical workup found no other cause, and a follow-up visit was booked."
    - "{name} was treated for mania with a temporary increase in quetiapine. {He} joined unit groups and left with a written relapse plan."
symptoms:
  low:
    - I'm sleeping a full night and my thoughts go at a normal speed. I do everything I need to.
    - My head's clear. I can focus with no trouble.
    - No racing thoughts, and my sleep's regular. Nothing's holding me back.
  moderate:
    - A couple of nights a week my thoughts race and I sleep short. I'm slower the next day, but I manage.
    - I often lose focus, so tasks take longer. I do finish them.
    - My mind speeds up some days and I have to take breaks, but I keep up with things.
  high:
    - I barely sleep, night after night, and my thoughts go so fast I can't even make a meal.
    - My mind races all day, every day. I can't focus long enough to shower or get dressed.
    - I'm awake most nights and can't hold one thought. I've stopped being able to do the basics.
monitoring:
  adequate:
    - I chart my sleep and energy every day, the way my psychiatrist asked.
    - Each night I fill in my tracker and go over my warning signs.
    - I write down my hours of sleep every morning. I never skip it.
  limited:
    - I have a sleep chart, but I only fill it in now and then.
    - There's a tracker on my phone. I open it a couple of times a month.
    - I log my sleep for a few days, then drop it for weeks.
  absent:
    - I don't track my sleep or warning signs at all.
    - No, I've never kept a chart.
    - I don't write anything down. I just go to the appointments.
guideline:
  overview: >
    Relapse often begins with lost sleep or stopped medicine, and risk is highest just after a discharge. Care
    management helps most by keeping treatment continuous, and by agreeing on what to do at the first warning sign.
  sections:
    The condition: >
      Bipolar disorder brings episodes of depression and of mania or hypomania, with stretches of stable mood between
      them. Most of the time spent ill is spent depressed, though it is mania that usually leads to admission. Each
      person's episodes tend to begin in their own way, and a change in sleep is the commonest first sign. The risk of
      suicide is high, and highest in mixed states, in which despair comes with energy, and in the weeks after leaving
      hospital. Shift work, travel across time zones, alcohol, stimulants and steroid tablets can all set off an
      episode.
    Medicines: >
      Lamotrigine mainly prevents depression. It is built up slowly, because a quick rise can cause a dangerous rash. A
      member who has gone about five days without it must speak to the prescriber before taking it again, and must not
      simply resume the old dose. Quetiapine treats both poles. It causes drowsiness, dizziness on standing and weight
      gain, and raises blood sugar and lipids, which need checking at least yearly. Members often stop when they feel
      well, or because they miss the energy of a high. Ask about that without blame, as the honest answer is the useful
      one.
    With other conditions: >
      Quetiapine can worsen diabetes and cholesterol, so the psychiatrist and the primary care clinician each need the
      other's results. Its drowsiness adds to that of gabapentin, opioids and alcohol. Steroid tablets, given for the
      lungs or the joints, can set off mania within days, and the psychiatrist should hear of them in advance. Birth
      control that contains estrogen lowers the level of lamotrigine, and valproate raises it sharply. Thyroid disease
      can pass for either pole of the illness. During an episode the care of every other condition tends to lapse, so go
      over all of the medicines afterward, and not only these.
    On the call: >
      Ask how many hours the member slept on each of the last few nights, and whether they were tired afterward: little
      sleep with no tiredness points to mania. Notice speech that is fast or hard to interrupt. Ask about spending,
      driving and new projects. The PHQ-9 measures only the depressed side, so a low score does not show that all is
      well. Ask directly about thoughts of death. Find out whom the member trusts to tell them that they are becoming
      ill, and whether that person may be contacted.
    Planning: >
      Write down the member's own early signs, in their words, with what they will do and whom they will call at each.
      Protect a regular time for sleep and waking. After a discharge, a visit with the prescriber is due within seven
      days. Any change of medicine is the psychiatrist's, and a new antidepressant from another clinician should be
      reported to them. Physical health is easily neglected, so see that the member has a primary care clinician too.
  ask:
    - Sleep, racing thoughts, concentration, mood and thoughts of self-harm
    - Whether the member charts sleep and warning signs, and how often
    - Missed doses, side effects, and use of alcohol or drugs
  red_flags:
    - Thoughts of suicide or of harming others
    - Two or more nights with almost no sleep, or dangerous impulsive acts
    - A new rash, or lamotrigine restarted at full dose after a gap of several days
  goals:
    - Sleep recorded on at least 6 days of each week within 30 days
    - No psychiatric admission in the next 90 days
  interventions:
    - The care manager helps write a relapse and safety plan that includes the 988 line
    - The specialist sees the member within 7 days of a discharge
    - The patient keeps regular hours for sleeping and waking
