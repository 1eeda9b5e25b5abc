# From level 2: drugstore remedies that a patient may ask about, and what the clinic's list says rules each out.
# `outside` drugs are prescribed elsewhere and are not on the profile. Each is in `not_with`.
ibuprofen:
  name: Ibuprofen
  for: the odd ache
  from_age: 75
  not_with: [warfarin, apixaban, clopidogrel, aspirin, meloxicam, celecoxib, prednisone, lithium, methotrexate, sertraline, lisinopril, losartan, alendronate, kidney disease, heart failure, high blood pressure, acid reflux, asthma, iron deficiency]
  avoid: [pain, injury, headache, stomach, indigestion, knee, colon, allergic, pelvic, throat, postpartum]
  outside:
    - { name: meloxicam, for: a stiff shoulder, from: a sports medicine clinic }
    - { name: celecoxib, for: a worn thumb joint, from: a hand clinic }
diphenhydramine:
  name: Diphenhydramine
  for: bug bites this summer
  from_age: 65
  not_with: [oxybutynin, solifenacin, amitriptyline, hydroxyzine, zolpidem, clonazepam, gabapentin, loratadine, glaucoma, enlarged prostate]
  avoid: [rash, allergic, insomnia, fatigue, dizziness, urinary, depression, suicid, headache]
  outside:
    - { name: oxybutynin, for: heavy sweating, from: a skin clinic }
    - { name: gabapentin, for: restless legs, from: a sleep clinic }
dextromethorphan:
  name: Dextromethorphan
  for: next winter's colds
  not_with: [sertraline, escitalopram, fluoxetine, paroxetine, venlafaxine, duloxetine, bupropion, tramadol, selegiline, lithium, clonazepam, asthma]
  avoid: [cough, throat, insomnia, fatigue, depression, suicid, dizziness, stomach, headache]
  outside:
    - { name: escitalopram, for: anxiety, from: an online clinic }
    - { name: venlafaxine, for: anxiety, from: an online clinic }
pseudoephedrine:
  name: Pseudoephedrine
  for: blocked ears when I fly
  from_age: 70
  not_with: [methylphenidate, lisdexamfetamine, phentermine, selegiline, high blood pressure, atrial fibrillation, coronary artery disease, heart failure, type 2 diabetes, underactive thyroid, glaucoma, enlarged prostate, panic disorder]
  avoid: [headache, insomnia, dizziness, indigestion, chest, sinus, postpartum, pelvic, fatigue]
  outside:
    - { name: methylphenidate, for: ADHD, from: an attention clinic }
    - { name: lisdexamfetamine, for: ADHD, from: an attention clinic }
