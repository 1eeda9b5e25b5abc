name: HIV disease
code: B20
lay_name: my HIV
age: [22, 75]
specialty: Infectious Disease
mentions: [hiv, immun, infection, viral, cd4, hepatitis, tubercul, antiretroviral]
not_with: [rheumatoid-arthritis, chronic-kidney-disease, cirrhosis]
drugs:
  - { name: Dolutegravir, dose: 50 mg, frequency: once daily, lay_name: the small round one for the virus }
  - { name: Emtricitabine-tenofovir, dose: 200/25 mg, frequency: once daily, lay_name: the blue one for the virus }
measures:
  - { code: 24467-3, name: CD4 count, unit: cells/uL, range: [260, 720], step: 5 }
visit_notes:
  - "{name} is seen for HIV care. The mouth is clear, with no [thrush|thrush or ulcer]. The regimen is unchanged."
  - "Routine visit. We [explained|went over] what the viral load and the CD4 count each show."
  - "No nodes are felt in the neck or [armpits|axillae]. Kidney tests and a urinalysis are ordered."
  - "{name} was reminded to keep [antacids|calcium and iron] apart from dolutegravir."
  - "We [discussed|talked about] injectable treatment as an option for the future. No change was made."
  - "The skin is clear. Vaccinations were [reviewed|checked] against the schedule."
  - "{name} asked about [St. John's wort|herbal supplements], and was advised to check with us first."
  - "The liver and spleen are not felt. A lipid panel is [added to|ordered with] the next draw."
  - "We [confirmed|reviewed] how {he} wishes to be contacted, and who may be told of {his} care."
  - "Routine screening for sexually transmitted infections was [offered|discussed], as it is each year."
  - "The lungs are clear. We talked about [heart health|bone health] over the long term."
  - "{name} asked about [travel|time zones], and we planned how to carry and time the tablets."
admission:
  reason: Bacterial pneumonia in HIV disease
  lay_reason: I came down with a bad pneumonia
  summaries:
    - "{name} came in with fever and a lobar infiltrate. {He} improved on ceftriaxone and azithromycin."
    - "Admitted with pneumonia and low oxygen. Tests for Pneumocystis were negative, and antibiotics cleared the fever."
    - "{name} was treated for pneumococcal pneumonia, and was breathing room air on leaving."
symptoms:
  low:
    - I feel well. No fevers, and plenty of energy.
    - Nothing to report. I do everything I used to.
    - I'm fine, really. It doesn't limit me.
  moderate:
    - I'm tired a lot, and my feet tingle. I get things done, more slowly.
    - My stomach's off a few days a week, and I have to pace myself.
    - I need a nap most afternoons, but I keep up with the house.
  high:
    - I'm so worn out that most days I don't get out of bed to wash.
    - My feet burn even at rest, and I can't stand long enough to cook.
    - I'm too weak to dress or get to the mailbox, most days.
monitoring:
  adequate:
    - I weigh myself every week without fail, and log each of my lab results.
    - I keep a daily note of how I feel, and my temperature if I'm off.
    - I track my weight and my numbers regularly, in a notebook.
  limited:
    - I get on the scale once in a while.
    - I look at my results sometimes, and sometimes not.
    - I keep notes now and then, but not steadily.
  absent:
    - I don't check anything. I don't like to be reminded.
    - No, I leave all that to the clinic.
    - I don't track a thing.
guideline:
  overview: >
    Treatment works for as long as it is unbroken, and what breaks it is seldom medical. Care management helps most by
    guarding the supply of medicine, and the member's privacy.
  sections:
    The condition: >
      HIV attacks the CD4 cells of the immune system. Untreated, it leads over years to serious infections and cancers.
      With daily treatment the virus falls to a level that tests cannot detect, the immune system recovers, and the
      member can expect a nearly normal span of life. A person whose virus stays undetectable does not pass it on
      through sex. Two numbers are followed: the viral load, which shows whether treatment is working, and the CD4
      count, which shows the strength of the defenses. Under 200 cells, the member needs medicine to prevent certain
      infections.
    Medicines: >
      Dolutegravir and emtricitabine-tenofovir together make one complete treatment. Taking one without the other lets
      the virus become resistant, so a member who has run out of either should call the clinic that day. Calcium, iron
      and antacids bind dolutegravir, and the pharmacist should advise on spacing them. It also raises the level of
      metformin, and St. John's wort and rifampin weaken it. Tenofovir calls for kidney tests. It treats hepatitis B as
      well, which can flare if it is stopped. Gaps most often come from a change of coverage, a move or a stay in
      hospital.
    With other conditions: >
      Every new prescription should be checked against the antiretroviral drugs, and that can only happen if one
      pharmacy has the whole list. Some members use a separate pharmacy for privacy, so ask. Carbamazepine and phenytoin
      lower the levels of both drugs. Daily ibuprofen adds to tenofovir's strain on the kidneys. Dolutegravir raises
      creatinine slightly without harming them, and can cause poor sleep and weight gain. Heart disease comes earlier
      than in others, and a statin is often advised. When the member is admitted for something else, make sure that the
      hospital gives the complete treatment, and does not substitute a part of it.
    On the call: >
      Confirm who is on the line, and that they can speak freely, before you name the condition. Never name it in a
      message, or to a relative, without the member's permission; those closest to them may not know. Ask how mail and
      deliveries should be handled. Ask how many doses were missed in the last week and month, and what was happening on
      those days. Ask about fever, sweats, cough and weight. Depression, substance use and unstable housing are the
      usual reasons for dropping out of care.
    Planning: >
      Make an unbroken supply the first goal, with both drugs falling due on the same day. Viral load is due every three
      to six months. If a visit is missed, reach out, and make coming back easy. Public programs can help with the cost
      of these drugs, and the clinic's own case manager may already be involved, so agree on who does what. As members
      age, heart disease, bone health and cancer screening need as much attention as the virus.
  ask:
    - Missed doses, and any gap in the supply of either drug
    - Fever, night sweats, cough and loss of weight
    - Who knows of the diagnosis, and how the member may be contacted
  red_flags:
    - Fever with breathlessness, or with a severe headache or stiff neck
    - New confusion, weakness or loss of vision
    - Running out of either antiretroviral drug
  goals:
    - A viral load under 200 copies within 6 months
    - No gap in antiretroviral supply in the next 90 days
  interventions:
    - The care manager arranges for both drugs to be refilled on the same day
    - The specialist checks the viral load and kidney function
    - The patient calls the clinic when a week of tablets is left
