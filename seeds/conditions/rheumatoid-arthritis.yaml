name: Seropositive rheumatoid arthritis of multiple joints
code: M05.79
lay_name: my rheumatoid arthritis
age: [28, 82]
specialty: Rheumatology
mentions: [rheumat, arthritis, joint, inflammatory, autoimmune, c-reactive, sedimentation, methotrexate, hydroxychloroquine, dmard, immunosuppress, asa class]
not_with: [cirrhosis, chronic-kidney-disease]
drugs:
  - { name: Hydroxychloroquine, brand: Plaquenil, dose: 200 mg, frequency: once daily, lay_name: the arthritis pill I need eye checks for }
  - { name: Methotrexate, dose: 15 mg, frequency: once weekly, lay_name: the once-a-week arthritis pills }
  - { name: Folate, dose: 1 mg, frequency: once daily, lay_name: the vitamin that goes with my arthritis pills }
measures:
  - { code: 1988-5, name: C-reactive protein, unit: mg/L, range: [2, 28], step: 1 }
  - { code: 4537-7, name: Erythrocyte sedimentation rate, unit: mm/h, range: [12, 48], step: 1 }
visit_notes:
  - "{name} is seen for rheumatoid arthritis. There are no nodules at the elbows. Doses are unchanged."
  - "Routine rheumatology visit. The lungs are clear and there are no mouth ulcers."
  - "We reviewed the hand films, which show small erosions that have not progressed."
  - "Retinal screening for hydroxychloroquine was normal. Blood count and liver tests before the next visit."
  - "{name} asked about vaccines, and was told to check with us before any live one."
  - "We went over joint protection, and calling us about any fever. Return in three months."
  - "{name} [named|told us] the day of the week for methotrexate, and we stressed that it is never a daily drug."
  - "There is [slight|mild] ulnar drift of the fingers, as before. Monitoring labs are [ordered|requested]."
  - "The report of the last eye examination was [reviewed|read], and shows no retinal toxicity."
  - "We [discussed|went over] joint protection, and the use of larger joints for carrying."
  - "{name} asked about [turmeric|diets for inflammation], and we reviewed the limited evidence."
  - "The neck moves without [pain|neurological symptoms]. {He} is to call before taking any antibiotic."
  - "The skin shows no rash or [vasculitic change|ulcer]. Vaccinations were reviewed."
admission:
  reason: Severe flare of rheumatoid arthritis
  lay_reason: my joints flared up so badly I couldn't walk
  summaries:
    - "{name} came in with several hot, swollen joints. Joint fluid was sterile, and {he} improved on steroids."
    - "Admitted with a polyarticular flare. Infection and gout were ruled out, and a short prednisone taper was given."
    - "{name} had a knee drained and injected for a rheumatoid flare. {He} was walking the hall before discharge."
symptoms:
  low:
    - My joints have been quiet. I can open jars and do what I like.
    - I'm barely stiff in the morning, and nothing holds me back.
    - No swelling and hardly an ache. I've been out gardening.
  moderate:
    - My hands are stiff for an hour in the morning. I start slow, but I manage.
    - My wrists ache several days a week, so chores take longer. They get done.
    - My knees often swell after errands, and I have to pace myself.
  high:
    - My hands hurt so much every day that I can't dress or hold a cup.
    - The pain wakes me every night, and most mornings I can't get out of bed.
    - My joints throb even when I'm still. I can't stand long enough to wash.
monitoring:
  adequate:
    - Every morning I write down which joints are swollen and how long I'm stiff.
    - I score my joints in the app each day, as the doctor asked.
    - I keep my joint diary daily and bring it to every visit.
  limited:
    - I have a joint diary, but I only write in it once in a while.
    - I use the arthritis app a couple of times a month, though it's meant for daily.
    - I track my stiffness some days, but I miss more than I do.
  absent:
    - I don't keep track of my joints at all.
    - No, I've never kept a diary or used an app for it.
    - I don't record anything. The doctor checks them when I go in.
guideline:
  overview: >
    Steady treatment prevents joint damage, but the drugs need lab checks and raise the risk of infection. Care
    management helps most by confirming that methotrexate is taken weekly, and by getting flares seen early.
  sections:
    The condition: >
      Rheumatoid arthritis is an immune attack on the lining of the joints, usually the small joints of both hands and
      feet. It causes swelling, fatigue and stiffness that lasts for more than half an hour in the morning. Inflammation
      that goes on destroys the joint, and that damage cannot be undone, so the aim is remission and not just tolerable
      pain. The disease also raises the risk of heart attack, osteoporosis and lung disease. It runs in flares, and both
      the disease and its treatment make infections more likely and more serious.
    Medicines: >
      Methotrexate is taken once a week. Taking it daily by mistake can kill, and the mistake is most often made after a
      move between hospital, nursing facility and home. It needs a blood count and liver and kidney tests about every
      three months, must not be taken in pregnancy, and is dangerous with trimethoprim-sulfamethoxazole or heavy
      drinking. Folate lessens its nausea and mouth sores. Hydroxychloroquine can harm the retina after years of use,
      and needs eye examinations. Both take weeks to work and weeks to wear off, so members may not link a flare to
      having stopped.
    With other conditions: >
      Methotrexate leaves the body through the kidneys, so dehydration or a fall in kidney function can make a usual
      dose toxic. In a member with lung disease, a new dry cough may be the drug, an infection or the arthritis itself,
      and should not be put down to the old diagnosis. Prednisone raises glucose and blood pressure, and makes the body
      hold fluid. Hydroxychloroquine can lower glucose a little, and with some psychiatric drugs it affects the heart's
      rhythm. Painful hands get in the way of inhalers, meters and pressure cuffs, so check that the member can work
      whatever their other conditions call for.
    On the call: >
      Ask on which day of the week the methotrexate is taken, and how many tablets. Ask how long the morning stiffness
      lasts, and which joints are swollen. Find out whether the member can open their bottles, turn a key and do up
      buttons. Ask what they take in a flare, as leftover prednisone and large amounts of ibuprofen are common. Ask
      about fever, cough and mouth sores. A single hot joint may be infected, and needs to be seen on the same day.
    Planning: >
      Put the weekly dose and the blood tests on one calendar. Get the rheumatologist's instructions on what to do
      during an infection or before surgery. Ask the pharmacy for caps that open easily, and the clinician about hand
      therapy. Check vaccinations, and ask before any live vaccine is given. Flares that keep coming mean that treatment
      should be stepped up, so report them and do not wait for the next visit. Blood pressure, lipids and bone density
      need attention too.
  ask:
    - Joint pain, swelling, morning stiffness and use of the hands
    - Whether the member keeps a joint diary, and how often
    - Which day methotrexate is taken, missed doses, and any plans for pregnancy
  red_flags:
    - Fever, or a single hot and swollen joint
    - A new cough, breathlessness, mouth sores or unusual bruising
    - Methotrexate taken daily by mistake, or during pregnancy
  goals:
    - Blood count and liver tests completed every 12 weeks
    - Morning stiffness under 30 minutes within 90 days
  interventions:
    - The care manager confirms the weekly dose day and teaches a joint diary
    - The specialist adjusts treatment when flares recur
    - The patient reports a fever before taking the next methotrexate dose
