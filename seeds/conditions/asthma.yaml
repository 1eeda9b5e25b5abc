name: Moderate persistent asthma
code: J45.40
lay_name: my asthma
age: [20, 70]
specialty: Pulmonology
mentions: [asthma, lung, pulmonary, fev1, peak flow, eosinophil, budesonide, montelukast, albuterol, corticosteroid, bronch, asa class]
not_with: [copd]
drugs:
  - { name: Budesonide, dose: 360 mcg inhaled, frequency: twice daily, lay_name: the steroid inhaler }
  - { name: Montelukast, brand: Singulair, dose: 10 mg, frequency: every evening, lay_name: the evening allergy pill }
  - { name: Albuterol, dose: 180 mcg inhaled, frequency: every 4 to 6 hours as needed, lay_name: my rescue inhaler }
measures:
  - { code: 19935-6, name: Peak expiratory flow, unit: L/min, range: [280, 460], step: 10 }
  - { code: 711-2, name: Eosinophil count, unit: 10*3/uL, range: [0.1, 0.6], step: 0.01 }
visit_notes:
  - "{name} is seen for asthma. Air entry is equal on both sides. The written action plan was renewed."
  - "Routine asthma visit. There is no oral thrush. We went over rinsing after the steroid inhaler."
  - "The nasal lining is pale, without polyps. We talked about dust mite covers for bedding."
  - "{name} asked about air travel, and was advised to pack {his} inhalers in a carry-on bag."
  - "We reviewed the spirometry, which showed reversal after a bronchodilator. Doses are unchanged."
  - "Use of a spacer was demonstrated. Influenza vaccination is up to date. Return in four months."
  - "{name} [demonstrated|showed us] how {he} uses the inhaler, and the technique was [reviewed|refined] step by step."
  - "The nasal lining is [pale|mildly swollen], with no polyps. We discussed [dust mite covers|washing bedding in hot water]."
  - "The chest moves [evenly|symmetrically], with no use of accessory muscles. Spirometry is to be repeated [within the year|at a later visit]."
  - "We [went through|read over] the green, yellow and red zones of the action plan. {He} was given a [fresh|second] copy."
  - "{name} asked about [pollen counts|wildfire smoke], and we talked about keeping windows shut on bad days."
  - "The throat is clear and the voice is [normal|not hoarse]. We showed {him} how to read the dose counter."
  - "We [explained|reviewed] the difference between the controller and the reliever. [No change was made|Treatment continues as before]."
admission:
  reason: Acute asthma exacerbation
  lay_reason: I had an asthma attack that wouldn't let up
  summaries:
    - "{name} came in with diffuse wheezing. It eased with repeated nebulizers, and {he} went home on a short course of prednisone."
    - "Admitted with an asthma attack set off by a viral infection. The chest film was clear, and intubation was not needed."
    - "{name} was treated for bronchospasm with steroids and intravenous magnesium. {He} was on room air by the second day."
symptoms:
  low:
    - My asthma's been quiet. I can exercise and I sleep right through.
    - I can't remember the last time I wheezed. It doesn't hold me back.
    - My chest feels clear, and I do everything I want to.
  moderate:
    - I wheeze a few days a week and have to ease up, but I keep going.
    - My chest gets tight on the stairs, so I take them slower. I manage.
    - A couple of times a week I get coughing and need a break before I finish what I'm doing.
  high:
    - I wake up wheezing every night, and in the day I can't walk across the house.
    - My chest is tight even sitting still. I can't shower or cook.
    - It's bad nearly every day. I run out of air just talking, and I can't go anywhere.
monitoring:
  adequate:
    - I blow into my peak flow meter every morning and chart it.
    - Every day I do three blows and write down the best one.
    - I check my peak flow daily and match it to the colors on my plan.
  limited:
    - I have a peak flow meter, but I only use it once in a while.
    - I'm supposed to blow in the meter daily. I do it a few times a month.
    - I chart my numbers for a few days, then let it go for weeks.
  absent:
    - I don't have a peak flow meter, and I don't track anything.
    - No, I never measure my breathing at home.
    - I don't check at all. I only do the blowing test at the clinic.
guideline:
  overview: >
    Serious attacks often follow a stretch of heavy rescue inhaler use without the controller. Care management helps
    most by making the controller routine, and by reducing triggers at home and work.
  sections:
    The condition: >
      Asthma is long-standing inflammation of the airways, which narrow in response to triggers and open again with
      treatment. A member can feel entirely well between attacks and still be at risk of a severe one. The strongest
      warning of a future attack is a past one, above all one that needed steroid tablets or a night in hospital. Colds,
      smoke, mold, cockroaches, pets and cold air are the usual triggers, and some adults react to aspirin and related
      pain relievers. Control is judged over the last four weeks, by daytime symptoms, waking at night, limits on
      activity and use of the rescue inhaler.
    Medicines: >
      The inhaled steroid is the controller. It gives no feeling of relief, so members often conclude that it does
      nothing, and keep only the inhaler that they can feel. Explain that it works over weeks, and that stopping it is
      the commonest road to an attack. Rinsing the mouth afterward prevents thrush and hoarseness. Albuterol opens the
      airways within minutes and treats none of the inflammation; needing it on more than two days a week is a sign of
      poor control. Montelukast can cause vivid dreams, irritability and low mood, which members seldom connect with an
      allergy pill.
    With other conditions: >
      Beta blockers, even as eye drops, can tighten the airways, so any new heart or glaucoma medicine should be checked
      with the prescriber. Hay fever, sinus disease and reflux each make asthma harder to control, and treating them
      helps the chest. Courses of steroid tablets raise glucose in a member with diabetes, and can upset sleep and mood
      in one with a psychiatric illness; warn them beforehand. Anxiety and asthma imitate each other, and a peak flow
      reading helps to tell which is at work. In an older member, new wheezing at night with swollen ankles may come
      from the heart, and needs an examination.
    On the call: >
      Ask what the member has stopped doing, as many have shrunk their lives to fit their breathing and report no
      symptoms. Ask how long a rescue inhaler lasts them. Have them describe, step by step, how they use each device: a
      dry powder needs a quick, deep breath, and a spray a slow one. Listen for damp, leaks and pests at home, and for
      work among dusts or fumes. A member who cannot finish a sentence on the phone needs emergency care, and the call
      can wait.
    Planning: >
      Build the plan around a written action plan from the prescriber, with the member's own best peak flow on it.
      Choose one trigger that can really be changed, and leave the rest for later. After any attack, the member should
      be seen within a week, so that the controller can be reviewed. Two courses of steroid tablets in a year are a
      reason to ask for a specialist's opinion. Yearly influenza vaccination belongs in every plan.
  ask:
    - Daytime wheeze, waking at night and limits on activity
    - Whether the member has a peak flow meter, and how often they use it
    - How often the controller and the rescue inhaler are each used
  red_flags:
    - Peak flow below half of the personal best
    - Trouble speaking, or no relief from the rescue inhaler
    - New nightmares, agitation or suicidal thoughts while on montelukast
  goals:
    - Rescue inhaler needed on no more than 2 days a week within 60 days
    - No emergency visit for asthma in the next 90 days
  interventions:
    - The care manager teaches the action plan and peak flow readings
    - The specialist reviews the controller within 14 days of an attack
    - The patient carries the rescue inhaler and avoids known triggers
