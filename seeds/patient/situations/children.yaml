child-fever:
  request: health_concern
  task: symptom_assessment
  condition: fever in a child
  ages: [2, 10]
  opening: ["{name} has a fever. What should I be doing for {him}?", "I'm writing about {name}, who is running a temperature."]
  facts: { tried other_drugs: "I gave {him} children's acetaminophen this morning." }
  mild:
    care: self_care
    because: [fever, cough]
    facts:
      fever severity readings: It's 100.8.
      onset course: Since last night, and it comes down with medicine.
      detail function fluids: "{He} is playing and drinking well."
      cough: "{He} has a runny nose."
  severe:
    care: emergency
    because: [rash, neck, confusion, fever]
    sign: { about: rash neck confusion function detail, says: "{He} is very hard to wake, cries when I bend {his} neck, and has purple spots on {his} legs that don't fade when I press them." }
    facts: { fever severity readings: It's 103.9., onset course: "Since last night, and {he} is getting worse fast.", fluids: "{He} won't drink." }

child-earache:
  request: health_concern
  task: symptom_assessment
  condition: earache in a child
  ages: [3, 12]
  opening: ["{name} says {his} ear hurts. Does it need to be seen?", "{name} has an earache. What can I do for {him}?"]
  moderate:
    care: routine
    also: urgent
    because: [ear, fever]
    facts:
      onset course: Three days now, after a cold, and it's not improving.
      fever: It was 100.2 last night.
      detail location severity: It's the left ear. Nothing is draining, and {he} is still eating and playing.
  severe:
    care: urgent
    also: emergency
    because: [ear, swelling, fever]
    sign: { about: swelling rash detail location fever, says: "The bone behind the ear is red and puffy, the ear is sticking out, and {his} fever is 102.5." }
    facts: { onset course: A week now and worse today., severity: "{He} cries when I touch it." }

child-wheeze:
  request: health_concern
  task: symptom_assessment
  condition: asthma in a child
  ages: [5, 16]
  chronic: [asthma]
  shows: [cough]
  opening: ["{name} has been coughing more than usual. Should I change anything?", "{name}'s asthma cough is back. What do you advise?"]
  moderate:
    care: routine
    because: [breathing, cough, sleep]
    facts:
      onset course sleep: For a month it has woken {him} about once a week.
      breathing detail severity: "{He} wheezes a little after soccer, and is breathing normally right now."
      adherence tried: "{He} needs the rescue inhaler three days a week, and it works."
  severe:
    care: emergency
    because: [breathing]
    sign: { about: breathing severity adherence tried detail, volunteered: 30, says: "{He} has had the rescue inhaler three times this hour and can only get out two or three words. The skin is sucking in between {his} ribs." }
    facts: { onset course: Since the middle of the night and getting worse. }

child-vomiting:
  request: health_concern
  task: symptom_assessment
  condition: vomiting in a child
  ages: [2, 14]
  shows: [vomiting]
  opening: ["{name} has been throwing up. What should I give {him}?", "{name} was sick to {his} stomach and I'd like some advice."]
  mild:
    care: self_care
    because: [vomiting, fluids]
    facts:
      onset course severity: Twice last night, and not since.
      fluids urine detail function: "{He} is sipping well, peeing as usual and asking for toast."
      exposure: It's going around {his} friends.
  severe:
    care: emergency
    because: [injury, confusion]
    sign: { about: injury confusion headache detail triggers, says: "{He} fell off a climbing frame onto {his} head yesterday evening. Today {he} is drowsy and not making much sense." }
    facts: { onset course severity: Four times since dawn. }

child-checkup:
  request: provider_access
  task: schedule
  condition: well child
  ages: [4, 17]
  wants: [booked]
  opening: ["{name} needs a physical for school. Can I book one?", "I'd like to schedule {name}'s yearly check-up."]
  facts: { reason detail: It's just the yearly physical. }
  mild: { care: self_care }
