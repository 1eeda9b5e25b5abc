sore-throat:
  request: health_concern
  task: symptom_assessment
  condition: sore throat
  ages: [18, 60]
  opening: [I've had a sore throat for a few days and I'm wondering what to do about it., My throat has been hurting since the end of last week. Does it need looking at?]
  facts: { onset: It started on Thursday., tried: Lozenges and tea so far. }
  mild:
    care: self_care
    because: [swallowing, cough]
    facts:
      detail swallowing: It's scratchy, but I can eat and drink normally.
      cough: I have a runny nose and a bit of a cough with it.
      severity course: It's a 2 out of 10, and a little better today.
  moderate:
    care: routine
    also: urgent
    because: [swallowing, fever]
    facts:
      detail swallowing: It hurts to swallow, though food and drink go down. I can see white spots on my tonsils.
      fever: I was 100.6 last night.
      exposure: My nephew had strep last week.
      severity course: About 5 out of 10, and no better.
  severe:
    care: emergency
    because: [swallowing, breathing, fluids]
    sign: { about: swallowing breathing fluids course, says: "Since this morning I can't swallow my own spit, I can hardly open my mouth, and it's hard to breathe lying down." }
    facts: { fever: It's 102.4., detail location: It's far worse on the left side., severity: 9 out of 10. }

headache:
  request: health_concern
  task: symptom_assessment
  condition: headache
  ages: [18, 70]
  shows: [headache]
  opening: [I have a headache that won't shift. What can I take for it?, My head is hurting and I'd like some advice.]
  mild:
    care: self_care
    because: [headache]
    facts:
      detail location: It's like a tight band around my forehead.
      onset: It crept up yesterday afternoon.
      severity: About 3 out of 10.
      triggers before: I get these after long days at a screen, and this feels the same.
  moderate:
    care: routine
    because: [headache]
    facts:
      detail location: It throbs behind my right eye.
      onset before course: This one built up slowly today. I've had them for years, but for two months they've come about three times a week.
      severity function: Around 5 out of 10. I've missed some work.
      tried other_drugs: I take an over-the-counter painkiller most days now.
      vomiting: I feel a little queasy with them, but I haven't been sick.
  severe:
    care: emergency
    because: [headache, neck]
    sign: { about: onset severity before neck, says: "It hit all at once an hour ago, like being struck. It's the worst pain I've ever had, and my neck is stiff." }
    facts: { vomiting: I threw up once., detail location: It's mostly at the back of my head. }

back-pain:
  request: health_concern
  task: pain_management
  condition: low back pain
  ages: [25, 80]
  shows: [back]
  opening: [My lower back has been hurting and I'd like to know how to manage it., I've done something to my back. What helps with the pain?]
  facts: { tried: A heating pad helps a little. }
  mild:
    care: self_care
    because: [back, injury, joint_or_muscle]
    facts:
      onset injury triggers: It began on Saturday, after I moved some boxes. No fall.
      detail location: It's a dull ache across the bottom of my back, and doesn't go anywhere else.
      severity course: 3 out of 10, and easing.
  moderate:
    care: routine
    because: [back, joint_or_muscle]
    facts:
      onset course: It has been seven weeks now, and it's no better.
      detail location: It runs from my back down the right thigh.
      severity function: 5 out of 10. I can walk, but sitting at work is hard.
  severe:
    care: emergency
    because: [weakness, urine, bowels]
    sign: { about: weakness urine bowels function, says: "Since last night I'm numb between my legs, both legs feel weak, and I wet myself without feeling it." }
    facts: { onset: It started a week ago., detail location: It shoots down both legs., severity course: 8 out of 10 and getting worse. }

heartburn:
  request: health_concern
  task: treatment_options
  condition: indigestion
  ages: [45, 85]
  shows: [belly]
  opening: [I think I've got indigestion. What's the best thing to take?, Can you recommend something for heartburn?]
  mild:
    care: self_care
    because: [belly, chest_pain]
    facts:
      detail location chest_pain: It's a mild burn just under the breastbone, with a sour taste. No pressure, and it doesn't spread.
      onset triggers before: It came after a late, spicy dinner twice this month, as it has for years. Walking doesn't bring it on.
      tried course severity: An antacid clears it in minutes. It's a 2 out of 10 at worst.
  moderate:
    care: routine
    because: [belly, chest_pain]
    facts:
      detail location chest_pain: It burns upward after meals and when I lie down. There's no pressure, and exercise doesn't affect it.
      onset course: Most nights for three months.
      tried severity: Antacids only help for an hour. It's about 4 out of 10.
  severe:
    care: emergency
    because: [chest_pain, breathing]
    sign: { about: chest_pain breathing location detail triggers, says: "It's more of a heavy pressure in my chest, going into my jaw and left arm. I'm sweaty and short of breath." }
    facts: { onset course: It came on 40 minutes ago on the stairs and hasn't let up., tried: Two antacids did nothing., severity: 7 out of 10., vomiting: I feel sick. }

cough:
  request: health_concern
  task: symptom_assessment
  condition: cough
  ages: [18, 85]
  shows: [cough]
  opening: [I've got a cough that's getting on my nerves. Any suggestions?, I can't get rid of this cough. What should I be doing?]
  mild:
    care: self_care
    because: [cough]
    facts:
      onset course: Five days, and it's slowly improving.
      detail: It's a tickle that came with a head cold.
      severity: It's more annoying than anything.
  moderate:
    care: routine
    because: [cough]
    facts:
      onset course: It has gone on for nine weeks without changing.
      detail triggers: It's dry, and worse at night.
      tried: Cough syrup made no difference.
      sleep: It wakes me now and then.
  severe:
    care: urgent
    because: [fever, breathing, cough]
    sign: { about: fever breathing chest_pain course, says: "I was getting better, but yesterday I spiked a fever of 102 and now I get winded on the stairs. I'm fine sitting still." }
    facts: { onset: About ten days., detail: I'm bringing up thick yellow stuff., fatigue: I'm worn out. }

urinary:
  request: health_concern
  task: symptom_assessment
  condition: urinary infection
  ages: [18, 80]
  sex: female
  shows: [urine]
  opening: [It burns when I pee and I keep needing to go. What should I do?, I think I might have a bladder infection.]
  facts: { detail: "It stings, and I'm going every hour or so.", tried: Just cranberry juice and water. }
  moderate:
    care: routine
    also: urgent
    because: [urine]
    facts: { onset: Since yesterday., severity course: "3 out of 10, about the same as yesterday.", before: "Once, a few years ago." }
  severe:
    care: urgent
    also: emergency
    because: [fever, back, urine]
    sign: { about: fever back location course, says: "Last night I got chills and a fever of 101.8, and now my right side aches, up under the ribs at the back." }
    facts: { onset: Four days ago., severity: 6 out of 10., vomiting fluids: "I'm a bit queasy, but keeping water down." }

stomach-bug:
  request: health_concern
  task: symptom_assessment
  condition: stomach upset
  ages: [18, 64]
  shows: [belly]
  opening: [My stomach has been upset since yesterday. What should I eat or take?, "I've got a stomach ache, maybe from something I ate. Any advice?"]
  facts: { onset: It began yesterday around lunchtime. }
  mild:
    care: self_care
    because: [belly, bowels]
    facts:
      detail location: Mild cramps all over, that come and go.
      bowels: Three loose stools yesterday and one today, with no blood.
      severity course: 2 out of 10, and better than it was.
      exposure: Two people at work had the same thing.
  severe:
    care: emergency
    because: [belly, fever]
    sign: { about: location course severity detail fever, says: "The pain has moved to the lower right and keeps building. It's 8 out of 10, every step jolts it, and I have a fever." }
    facts: { vomiting fluids: I've vomited twice and can't face food. }

ankle:
  request: health_concern
  task: pain_management
  condition: ankle injury
  ages: [18, 60]
  opening: [I rolled my ankle yesterday. How should I look after it?, I twisted my ankle on a curb and it's sore. What do you suggest?]
  facts: { onset injury: It turned under me yesterday evening. I didn't hit anything else., tried: I put some ice on it. }
  mild:
    care: self_care
    because: [injury, joint_or_muscle, swelling]
    facts:
      function severity: I can walk on it with a slight limp. It's 3 out of 10.
      detail swelling location: It's a little puffy on the outside, but the bone isn't tender.
      course: It's better than last night.
  moderate:
    care: urgent
    because: [injury, joint_or_muscle, swelling]
    sign: { about: function severity location detail, says: "I can't take even a few steps on it, and pressing the bone on the outside makes me yell." }
    facts: { swelling bleeding: It's very swollen and turning purple. The foot is warm and looks straight. }

rash:
  request: health_concern
  task: treatment_options
  condition: rash
  ages: [18, 85]
  shows: [rash]
  opening: [I have a red patch on my leg. Is there a cream for it?, There's a rash on my shin and I'm not sure what to put on it.]
  mild:
    care: self_care
    because: [rash, allergy]
    facts:
      detail location: It's a small itchy patch, flat and not warm.
      onset exposure triggers: It appeared two days ago, after I used a new soap.
      severity course: It doesn't hurt, and it isn't spreading.
  moderate:
    care: routine
    because: [rash]
    facts:
      detail location: It's thick and scaly, and there's a patch on each elbow too.
      onset course: It has been there four months, slowly getting thicker.
      tried: Drugstore creams haven't touched it.
  severe:
    care: urgent
    because: [rash, fever, swelling]
    sign: { about: fever course location swelling detail, says: "It's hot, swollen and tender, and it has doubled in size since yesterday. My temperature is 100.5." }
    facts: { onset injury: It began three days ago around a scratch., severity: 5 out of 10. }

dizzy:
  request: health_concern
  task: symptom_assessment
  condition: dizziness
  ages: [55, 85]
  chronic: [hypertension]
  shows: [dizziness]
  opening: [I've been feeling a bit dizzy. Could it be my blood pressure pills?, I'm a little unsteady and wanted to ask about it.]
  moderate:
    care: routine
    because: [dizziness, side_effect, readings]
    facts:
      detail triggers: It's a few seconds of light-headedness when I stand up fast. I've never fainted.
      onset course: On and off for three weeks.
      readings: About 112 over 68 at home.
      severity: It's mild.
  severe:
    care: emergency
    because: [weakness, confusion]
    sign: { about: weakness vision confusion function detail, says: "My right hand keeps dropping things, and my neighbor says my words are slurred and my mouth looks crooked." }
    facts: { onset course: It came on suddenly about an hour ago and hasn't passed., readings: It was 178 over 100 just now. }

leg-ache:
  request: health_concern
  task: pain_management
  condition: calf pain
  ages: [25, 80]
  opening: [My calf is aching. Are there stretches I should do?, I have a sore calf muscle and would like some tips.]
  mild:
    care: self_care
    because: [joint_or_muscle, injury]
    facts:
      onset triggers injury: It started the morning after a long hike on Saturday.
      detail location swelling: Both calves are stiff, the left a bit more. They aren't swollen, red or warm.
      severity course: 2 out of 10, and loosening up.
  severe:
    care: urgent
    also: emergency
    because: [swelling, joint_or_muscle]
    sign: { about: swelling rash detail location exposure, says: "It's only the left one, and it's swollen, red and warm. I got off an eleven-hour flight on Friday." }
    facts: { onset course: Two days and getting tighter., severity: 5 out of 10. }

tiredness:
  request: health_concern
  task: symptom_assessment
  condition: fatigue
  ages: [22, 75]
  shows: [fatigue]
  opening: [I'm tired all the time lately. Is there anything I can do?, My energy has been low and I'd like to sort it out.]
  mild:
    care: self_care
    because: [sleep, fatigue]
    facts:
      onset triggers: About ten days, since a deadline at work began.
      sleep detail: I'm only giving myself five hours a night. I felt fine after sleeping in on Sunday.
  moderate:
    care: routine
    because: [fatigue, sleep, weight]
    facts:
      onset course: Three months, and slowly getting worse.
      sleep detail: I get eight hours and still wake up exhausted. I'm told I snore loudly.
      weight: I've put on about ten pounds.

foot-sore:
  request: health_concern
  task: treatment_options
  condition: diabetic foot
  ages: [45, 85]
  chronic: [diabetes-on-insulin]
  opening: [I have a blister on my foot from new shoes. What should I put on it?, There's a sore spot on my heel. Which dressing is best?]
  facts: { weakness: My feet have been a little numb for years. }
  moderate:
    care: routine
    also: urgent
    because: [rash, injury, weakness]
    facts:
      onset: I noticed it yesterday.
      detail rash location: It's the size of a pea and the skin isn't broken. There's no redness or warmth.
      readings: My sugars are around 130, as usual.
  severe:
    care: urgent
    also: emergency
    because: [rash, swelling, injury, readings]
    sign: { about: rash swelling detail course bleeding, says: "It has opened up and there's smelly pus, with redness about an inch around it." }
    facts: { onset: About a week ago., readings: My sugars have been near 240., severity: I can barely feel it. }

chest-pressure:
  request: health_concern
  task: emergency_symptoms
  condition: chest pain
  ages: [50, 85]
  chronic: [cholesterol]
  weight: 0.5
  opening: [Could I get an appointment some time this week?, I'd like to see someone in the next few days.]
  severe:
    care: emergency
    because: [chest_pain]
    sign: { about: chest_pain breathing detail location, volunteered: 100, says: "There's been a squeezing in my chest for half an hour, I'm clammy, and my left arm aches." }
    facts: { onset course: It started while I was carrying groceries and resting hasn't helped., severity: 7 out of 10. }

allergic-reaction:
  request: health_concern
  task: emergency_symptoms
  condition: allergic reaction
  ages: [18, 65]
  weight: 0.6
  shows: [rash]
  opening: [I've come out in hives. How much antihistamine can I take?, I have itchy welts on my arms. Will an allergy pill do?]
  mild:
    care: self_care
    because: [rash, allergy]
    facts:
      onset exposure triggers: They came up yesterday, after I wore a new wool sweater.
      detail location course severity: Just a few on my forearms, and they're fading.
  severe:
    care: emergency
    because: [breathing, swallowing, swelling, allergy]
    sign: { about: breathing swallowing swelling course, volunteered: 50, says: "My tongue feels thick, my throat is tightening and I've started to wheeze." }
    facts: { onset exposure triggers: "Fifteen minutes ago, right after a cookie with nuts in it.", location: They're spreading all over. }

early-pregnancy:
  request: health_concern
  task: symptom_assessment
  condition: pelvic pain
  ages: [20, 40]
  sex: female
  weight: 0.7
  shows: [belly]
  opening: [I've got cramps low in my belly. What can I take?, I'm having pelvic cramps and would like some advice.]
  mild:
    care: self_care
    because: [belly, bleeding]
    facts:
      onset pregnancy bleeding: My period started this morning, right on time, and the flow is normal. There's no chance I'm pregnant.
      detail location severity before: It's a dull ache in the middle, 3 out of 10, like most months.
  severe:
    care: emergency
    because: [pregnancy, bleeding, dizziness, belly]
    sign: { about: pregnancy bleeding dizziness location detail, says: "My period is three weeks late and a home test was positive. The pain is sharp and all on the left, I'm spotting, and I nearly fainted." }
    facts: { onset course: Since early this morning and getting worse., severity: 8 out of 10. }

second-opinion:
  request: health_concern
  task: second_opinion
  condition: knee arthritis
  ages: [52, 82]
  weight: 0.6
  opening: ["A surgeon somewhere else says I need a knee replacement, and I'm not convinced. How do I get another view?"]
  moderate:
    care: routine
    because: [joint_or_muscle]
    facts:
      detail location: The right knee aches on stairs. The X-ray showed arthritis.
      onset course: About three years, slowly getting worse.
      severity function: 5 out of 10. I can still walk half a mile.
      tried: Only painkillers. I've never had physical therapy.

healthy-habits:
  request: health_concern
  task: lifestyle_management
  condition: high blood pressure
  ages: [36, 80]
  chronic: [hypertension]
  opening: [What can I do with diet and exercise to help my blood pressure?, I'd like some tips for keeping my blood pressure down.]
  facts: { detail function: I eat out a lot and walk about twice a week. }
  mild:
    care: self_care
    because: [readings, prevention]
    facts: { readings course severity: It runs about 126 over 78 at home. }
  moderate:
    care: routine
    because: [readings]
    sign: { about: readings course severity, volunteered: 50, says: "My home readings have been around 158 over 96 for a month, though I feel fine and never miss a pill." }

screening:
  request: health_concern
  task: preventive_care
  condition: colon cancer screening
  ages: [46, 74]
  weight: 0.6
  opening: ["I've never had a colon cancer test. Should I, and how would I go about it?"]
  facts: { reason detail: A friend had one and it made me think. }
  mild:
    care: self_care
    also: routine
    because: [prevention]
  moderate:
    care: routine
    because: [bleeding, bowels]
    sign: { about: bowels bleeding weight, says: "For two months my stools have been narrower, with a streak of blood now and then." }

vaccines:
  request: health_concern
  task: vaccination_guidance
  condition: vaccination
  ages: [51, 85]
  weight: 0.6
  opening: [Should someone my age get the shingles vaccine?, I keep seeing posters about the shingles shot. Is it meant for me?]
  mild:
    care: self_care
    also: routine
    because: [prevention]
    facts: { before detail: I had chickenpox as a child. I've never had shingles or the shot. }
