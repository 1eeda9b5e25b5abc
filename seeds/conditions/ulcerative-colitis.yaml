name: Ulcerative colitis
code: K51.90
lay_name: my colitis
age: [20, 75]
specialty: Gastroenterology
mentions: [colitis, crohn, bowel, colon, stool, rectal, calprotectin, mesalamine, steroid, gastro]
not_with: [cirrhosis, chronic-kidney-disease, adrenal-insufficiency]
drugs:
  - { name: Mesalamine, brand: Lialda, dose: 2.4 g, frequency: once daily with food, lay_name: the big colitis tablets }
  - { name: Hydrocortisone, dose: 90 mg rectal foam, frequency: at bedtime as needed for a flare, lay_name: the foam }
measures:
  - { code: 38445-3, name: Fecal calprotectin, unit: mcg/g, range: [40, 380], step: 5 }
visit_notes:
  - "{name} is seen for ulcerative colitis. The abdomen is soft, with no [mass|distension]. Doses are unchanged."
  - "Routine colitis visit. We [explained|went over] why mesalamine continues in remission."
  - "The last colonoscopy was [reviewed|gone over] with {him}. The biopsies showed no dysplasia."
  - "{name} asked about [probiotics|cutting out gluten], and we reviewed the evidence."
  - "There are no mouth ulcers, and the eyes are [clear|not red]. Kidney tests are ordered."
  - "We [discussed|talked about] avoiding ibuprofen and naproxen, which can bring on a flare."
  - "{He} was given a kit for a stool sample, to keep at home in case of a flare."
  - "The shins show no [nodules|tender nodules]. Iron studies are [added to|ordered with] the next draw."
  - "We [reviewed|went through] how to use the rectal foam, should it be needed."
  - "{name} asked about [travel abroad|a long trip], and we talked about safe food and water."
  - "Bowel sounds are normal. The schedule for surveillance colonoscopy was [explained|confirmed]."
  - "Vaccinations were reviewed. [No change was made|Treatment continues as before]."
admission:
  reason: Acute flare of ulcerative colitis
  lay_reason: my colitis flared and I was losing blood
  summaries:
    - "{name} came in with ten bloody stools a day. Tests for infection were negative, and {he} responded to intravenous steroids."
    - "Admitted with a flare and dehydration. Sigmoidoscopy showed active colitis, which improved with steroids."
    - "{name} was treated for bloody diarrhea and anemia, with steroids and intravenous iron."
symptoms:
  low:
    - My gut's been quiet. Once or twice a day, no blood, and I go where I please.
    - No trouble lately. I don't even think about where the bathrooms are.
    - It's settled. I eat and do what I like.
  moderate:
    - I go four or five times a day, and have to plan around it, but I get out.
    - There's cramping most mornings, so I start slowly. I manage.
    - It's regular enough to slow me down. I still do my errands, between bathrooms.
  high:
    - I'm in the bathroom day and night. Most days I can't leave the house or cook a meal.
    - The cramps come even when I'm lying down, and I'm too drained to shower most days.
    - I can't get far enough from the toilet to do anything at all.
monitoring:
  adequate:
    - I log every trip to the bathroom, and whether there's blood.
    - I keep a daily count in a notebook.
    - Each night I write down how the day went, stools and all.
  limited:
    - I keep count for a few days before a visit, and that's about it.
    - I note it down now and then.
    - I started a log, but I only fill it in sometimes.
  absent:
    - I don't keep count. I'd rather not look.
    - No, I don't track any of it.
    - I've never kept a record.
guideline:
  overview: >
    Most flares follow a lapse in maintenance treatment, and most admissions follow a flare that was reported late. Care
    management helps most by keeping the daily drug going, and by making it easy to call early.
  sections:
    The condition: >
      Ulcerative colitis is long-term inflammation of the lining of the large bowel, which starts at the rectum and
      reaches a varying way up. It causes bloody diarrhea, cramps and an urgency that can keep a person at home. It runs
      in flares and remissions, and is not caused by diet or by stress, though either may worsen symptoms. Joints, skin
      and eyes can be inflamed too. A severe flare, with six or more bloody stools a day and fever or a fast pulse,
      needs admission. After about eight years of extensive disease the risk of colon cancer rises.
    Medicines: >
      Mesalamine acts on the lining of the bowel, and keeps the disease quiet only while it is taken. Members who feel
      well often let it lapse, and are then several times as likely to relapse. The tablets are swallowed whole, and
      kidney function is checked yearly. Hydrocortisone foam treats the rectum directly, for short spells that the
      specialist directs; embarrassment keeps many from using it. Repeated courses of steroids by mouth are a sign that
      stronger maintenance treatment is needed. Ibuprofen and naproxen can set off a flare, and drugs that stop diarrhea
      are unsafe in a severe one.
    With other conditions: >
      A flare raises the risk of clots in the legs and lungs, even while the bowel is bleeding, so a swollen calf or
      sudden breathlessness is urgent. A member on a blood thinner or aspirin may bleed more, and should not stop it
      without advice. Diarrhea can dehydrate a member who takes a diuretic, and can keep other tablets from being
      absorbed. Metformin causes loose stools that may be taken for a flare. Steroids raise glucose and blood pressure
      and can unsettle mood. Itching, jaundice or abnormal liver tests may point to a disease of the bile ducts that
      goes with colitis, and should be reported.
    On the call: >
      Ask first whether the member can talk in private. Use plain words, and ask for numbers: stools a day, how many
      with blood, and how many at night, each against what is usual for them. Ask about accidents, and what they have
      given up for fear of one. Ask about recent antibiotics, since infection with C. difficile can look just like a
      flare. Tiredness may be from a lack of iron. Ask which foods they avoid, as some end up eating very little.
    Planning: >
      Agree with the specialist's office on whom the member calls at the start of a flare, and how stool tests can be
      done within a day or two. Keep colonoscopy on schedule. Ask the pharmacist about a once-daily routine and the
      cheapest covered form of mesalamine. Check blood count, iron and vaccinations, and bone density after much steroid
      use. A letter that secures access to a toilet at work or school can matter as much as any drug.
  ask:
    - Stools a day, blood, urgency and waking at night
    - Whether mesalamine is taken when the member feels well
    - Recent antibiotics, steroids and pain relievers
  red_flags:
    - Six or more bloody stools a day, with fever or a fast pulse
    - A swollen, very painful abdomen
    - A painful red eye, or a swollen calf
  goals:
    - Stools and bleeding recorded on at least 5 days of each week within 30 days
    - No admission for colitis in the next 90 days
  interventions:
    - The care manager teaches the early signs of a flare, and whom to call
    - The specialist confirms the plan for flares and the date of the next colonoscopy
    - The patient keeps a daily record of stools
