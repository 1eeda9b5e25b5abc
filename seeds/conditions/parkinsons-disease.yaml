name: Parkinson's disease
code: G20.A1
lay_name: my Parkinson's
age: [55, 88]
specialty: Neurology
mentions: [parkinson, neurolog, neurodegenerat, tremor, gait, movement disorder, carbidopa, levodopa, rasagiline, b12, asa class]
not_with: [bipolar-disorder, schizophrenia]
drugs:
  - { name: Carbidopa-levodopa, dose: 25/100 mg, frequency: three times daily, lay_name: the yellow Parkinson's pill }
  - { name: Rasagiline, dose: 1 mg, frequency: every morning, lay_name: the once-a-day Parkinson's pill }
measures:
  - { code: 2132-9, name: Vitamin B12, unit: pg/mL, range: [280, 720], step: 10 }
visit_notes:
  - "{name} is seen for Parkinson's disease. There is cogwheeling at the right wrist. Doses are unchanged."
  - "Routine movement clinic visit. Eye movements are full, and no dyskinesia is seen."
  - "{name} asked about meals. We explained that a large serving of protein can delay levodopa."
  - "Arm swing is reduced on the right. We talked about the benefit of regular exercise."
  - "We listed the nausea and cough remedies that {he} should avoid with {his} medicines."
  - "Blink rate is reduced, and reflexes are symmetric. A yearly skin check was advised. Return in four months."
  - "Finger taps are [smaller|slower] on the right than on the left. We [reviewed|discussed] the timing of doses around meals."
  - "{name} has a [mild|slight] rest tremor of the right hand, which settles with action."
  - "Facial expression is [reduced|somewhat masked]. We talked about voice exercises."
  - "{He} was given a list of drugs for nausea that must be avoided. [Doses are unchanged|No change was made]."
  - "{name} asked about [deep brain stimulation|research studies], and we explained who is usually considered."
  - "We [advised|recommended] a yearly skin check, as melanoma is commoner in this disease."
  - "Handwriting [grows smaller|shrinks] across the page. We discussed fiber and fluids for the bowels."
admission:
  reason: Worsening parkinsonism with a urinary infection
  lay_reason: I got an infection and stiffened up so I couldn't move
  summaries:
    - "{name} came in rigid and feverish. Movement returned to baseline as a urinary infection was treated."
    - "Admitted with an abrupt motor decline and an infected urine. Head imaging showed nothing acute."
    - "{name} received antibiotics and fluids, with levodopa given on {his} usual schedule. {He} passed a swallow screen before discharge."
symptoms:
  low:
    - The shaking's barely there. I do everything I want to.
    - I'm moving well. Buttons, stairs, none of it's a problem.
    - It hardly bothers me. I take a good walk every day.
  moderate:
    - I'm stiff in the mornings and dressing takes longer, but I do it.
    - My hand often shakes, so I'm slower at the table. I manage.
    - I shuffle when I'm tired and have to take my time, but I get around.
  high:
    - My feet freeze up every day, and I can't make it to the bathroom.
    - I'm so stiff I can't turn over at night or get out of bed most mornings.
    - I shake so hard all day that I can't feed myself or get dressed.
monitoring:
  adequate:
    - I fill in my movement diary every day, the way the neurologist asked.
    - Each evening I write down my stiff times and any stumbles.
    - I track my good and slow hours daily and bring the sheets to clinic.
  limited:
    - I have the movement diary, but I only write in it now and then.
    - I track my stiff times for a day or two, then skip weeks.
    - They gave me daily sheets. I do maybe one a week.
  absent:
    - I don't keep any record of how I'm moving.
    - No, I've never kept a diary for it.
    - I don't track it at all. The doctor just looks me over.
guideline:
  overview: >
    Movement depends on doses taken on time, and most admissions follow falls, infection or choking. Care management
    helps most by protecting the dose schedule and by spotting changes in balance and swallowing.
  sections:
    The condition: >
      Parkinson's disease is a slow loss of the brain cells that make dopamine. It causes slowness, stiffness and often
      a tremor at rest, and later poor balance and freezing of gait. Much of its burden cannot be seen: constipation,
      dizziness on standing, broken sleep, anxiety, depression, and in time trouble with memory and swallowing. The
      disease changes over months. A worsening over days has another cause, usually an infection, constipation,
      dehydration or a change of medicine. Falls and pneumonia account for most admissions, and a stay in hospital often
      sets the member back.
    Medicines: >
      Carbidopa-levodopa must be taken by the clock. As the disease advances each dose lasts less long, and half an
      hour's delay can leave the member unable to move. A meal rich in protein, or an iron tablet, can blunt a dose. It
      must never be stopped suddenly, which can cause fever and dangerous rigidity. Rasagiline prolongs its effect, and
      interacts with dextromethorphan, meperidine, tramadol and some antidepressants. Metoclopramide, prochlorperazine
      and most antipsychotics block dopamine and make the disease worse. Have the pharmacist check anything new,
      including remedies for coughs.
    With other conditions: >
      Pills for blood pressure that were needed years ago may now cause fainting, since both the disease and levodopa
      lower the pressure on standing. Report dizziness to whoever prescribes them. Drugs for the bladder and older
      antihistamines can cause confusion and hallucinations. Tremor and slowness make inhalers, eye drops, insulin pens
      and small tablets hard to manage, so ask how each is really done. Before any operation, the team needs a plan for
      giving levodopa while the member cannot eat. Bones are often thin, and a member who falls should be assessed for
      osteoporosis as well as for balance.
    On the call: >
      Allow time. A soft, flat voice and slow answers are part of the disease, and do not show indifference or dementia.
      Try to call when a dose is working. Ask for the exact times of the doses, and whether symptoms return before the
      next. Ask about falls and near falls, coughing at meals, and seeing things that are not there, which members
      rarely mention unasked. Ask about new gambling or spending. If someone looks after the member, ask how that person
      is coping.
    Planning: >
      Set alarms for the doses, and give the member a written schedule to take to any hospital. Ask the neurologist
      about physical, occupational and speech therapy, early and again after any decline. Regular exercise helps at
      every stage. Treat constipation as a real problem, since it delays the absorption of levodopa. A diary of good and
      bad hours, kept for three days before a visit, tells the neurologist more than the examination can. Raise planning
      for the future while the member can lead it.
  ask:
    - Tremor, stiffness, freezing, falls and swallowing
    - Whether the member keeps a movement diary, and how often
    - Whether doses are late or missed, and any dizziness on standing
  red_flags:
    - A fall with injury, or sudden inability to move
    - Choking, or fever with severe rigidity
    - New confusion or hallucinations
  goals:
    - Doses taken within 30 minutes of schedule on at least 6 days of each week within 30 days
    - No falls in the next 90 days
  interventions:
    - The care manager sets up dose alarms and a movement diary
    - The specialist reviews the diary and considers physical and speech therapy
    - The patient exercises on most days and never stops levodopa abruptly
