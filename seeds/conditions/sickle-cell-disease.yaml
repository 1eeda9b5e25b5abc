name: Sickle cell disease
code: D57.1
lay_name: my sickle cell
age: [20, 55]
specialty: Hematology
mentions: [sickle, anemia, hemoglobin, hematocrit, hematolog, reticulocyte, transfusion, hydroxyurea, glutamine, asa class]
not_with: [chronic-kidney-disease]
drugs:
  - { name: Hydroxyurea, dose: "1,000 mg", frequency: once daily, lay_name: the sickle cell capsules }
  - { name: Glutamine, dose: 15 g, frequency: twice daily, lay_name: the powder I stir into juice }
measures:
  - { code: 718-7, name: Hemoglobin, unit: g/dL, range: [7.4, 9.8], step: 0.1 }
  - { code: 17849-1, name: Reticulocytes, unit: "%", range: [4.0, 11.0], step: 0.1 }
visit_notes:
  - "{name} is seen for sickle cell disease. The sclerae are faintly yellow and the spleen is not felt. Doses are unchanged."
  - "Routine hematology visit. There are no leg ulcers. Blood count before the next visit."
  - "{name} asked about swimming, and was advised to avoid cold water and warm up promptly."
  - "The retinal exam showed no proliferative change. Urine will be screened for protein."
  - "Pneumococcal and meningococcal vaccines are up to date. {He} knows that a fever needs care at once."
  - "A soft flow murmur is heard. We updated {his} written emergency care plan. Return in three months."
  - "{name} [reviewed|went over] the fever plan with us, and knows that a fever needs care the same hour."
  - "There is a soft [flow|systolic flow] murmur, as before. Urine is to be checked for protein."
  - "Both hips move [fully|through a full range]. The yearly retinal examination was [requested|ordered]."
  - "We [discussed|talked about] fluids and warm clothing before [air travel|cold weather]."
  - "{name} asked about [gene therapy|transplantation], and we outlined what is involved."
  - "The record of red cell antibodies was [checked|confirmed], and {he} has a card that lists it."
  - "Meningococcal and pneumococcal vaccinations were reviewed. [Doses are unchanged|No change was made]."
admission:
  reason: Sickle cell vaso-occlusive crisis
  lay_reason: I had a pain crisis I couldn't get under control
  summaries:
    - "{name} came in with severe back and leg pain. It eased with fluids and intravenous analgesia, and the chest film stayed clear."
    - "Admitted with a vaso-occlusive crisis after exposure to cold. Cultures were negative, and transfusion was not needed."
    - "{name} was treated under {his} individual pain plan. There was no acute chest syndrome, and {he} went home on oral medicines."
symptoms:
  low:
    - I haven't had pain in a good while. I do everything I want to.
    - I've been feeling well. My energy's good and nothing stops me.
    - Hardly an ache lately. I'm out every day.
  moderate:
    - My legs ache a couple of days a week. I slow down, but I get through it.
    - I tire easily and need breaks, but I keep up with my chores.
    - My back hurts off and on most weeks. I use a heating pad and carry on at a slower pace.
  high:
    - The pain's there every day, even lying still. I can't get up to shower.
    - My bones hurt so much that I'm awake most nights and can't get dressed in the morning.
    - It's bad. Most days I hurt too much to stand or make food.
monitoring:
  adequate:
    - I log my pain and fluids every day, as the clinic asked.
    - Each morning I take my temperature and fill in my pain diary.
    - I track my pain score and water in an app, every single day.
  limited:
    - I have a pain diary, but I only write in it now and then.
    - I've got the app and a thermometer. I use them maybe twice a month.
    - I track my fluids some days, but I skip most.
  absent:
    - I don't track my pain or my fluids at all.
    - No, I keep no diary and I never take my temperature.
    - I don't check anything at home. They do it at the clinic.
guideline:
  overview: >
    Pain crises cause most admissions, while infection and acute chest syndrome pose the greatest danger. Care
    management helps most by supporting daily hydroxyurea, and by making sure pain is believed and treated promptly.
  sections:
    The condition: >
      Sickle cell disease is an inherited disorder in which red cells stiffen, break down early and block small vessels.
      It causes anemia and attacks of severe pain, and over time it damages the lungs, kidneys, eyes, hips and brain.
      Cold, dehydration, infection and stress can set off an attack, though many have no clear cause. No test confirms
      or excludes one: the member's report is the measure. The spleen stops working in childhood, so a fever can become
      sepsis within hours. Chest pain with fever or breathlessness may be acute chest syndrome, a leading cause of
      death.
    Medicines: >
      Hydroxyurea raises fetal hemoglobin, and cuts attacks, transfusions and deaths. It takes months to work, and must
      be taken daily, whether or not there is pain. It can lower the blood counts, so these are checked regularly, and
      plans for pregnancy should be discussed with the hematologist by both women and men. Some members are put off on
      reading that it is used for cancer. Glutamine is a powder, mixed into a cold drink or soft food twice a day, which
      lessens attacks further. Medicines for pain should follow one written plan, from one prescriber.
    With other conditions: >
      Asthma raises the risk of acute chest syndrome, and should be kept under close control. Steroid tablets can be
      followed by a severe attack of pain, so the hematologist should be consulted before a course. Diuretics for blood
      pressure can dehydrate. Kidney damage is easily missed, since creatinine runs low in this disease, and it makes
      ibuprofen unsafe. The A1c cannot be trusted, and diabetes must be followed in other ways. Iron should not be taken
      for the anemia unless a test shows a lack of it, as members who have had many transfusions have too much. Any
      operation needs planning with the hematologist.
    On the call: >
      Many members have been disbelieved in emergency departments, and put off going until they are very ill. Say that
      you believe them. Ask how many days of pain they handled at home in the last month, as claims show only a small
      part. Ask whether they own a thermometer, and what they do at 101 degrees. Ask about heat in the home, headaches,
      vision and hip pain. Silent strokes can affect memory, so offer reminders without reproach. Ask men about
      prolonged erections, which few will bring up.
    Planning: >
      Get an individual pain plan from the hematologist, and see that the member and their usual hospital both have it.
      Find out whether an infusion center can treat attacks by day. Keep blood counts, a yearly urine test for protein,
      eye examinations and vaccinations on schedule. The member should carry a record of transfusions and antibodies.
      Young adults who have just left pediatric care are at special risk of being lost, so confirm that a first adult
      visit really took place.
  ask:
    - How often pain comes, what it prevents, and tiredness
    - Whether the member tracks pain, fluids and temperature
    - Missed doses, overdue blood counts, and any plans for pregnancy
  red_flags:
    - A temperature of 101 degrees Fahrenheit or higher
    - Chest pain, breathlessness, sudden weakness or trouble speaking
    - Pain that the home plan does not control, or an erection lasting hours
  goals:
    - A written pain and fever plan in the member's hands within 30 days
    - No admission for a pain crisis in the next 90 days
  interventions:
    - The care manager teaches the fever plan and a pain diary
    - The specialist checks blood counts and adjusts hydroxyurea
    - The patient drinks water through the day and avoids getting chilled
