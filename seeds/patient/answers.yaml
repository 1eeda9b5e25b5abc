# What a patient says on a topic for which their situation has no fact. Of a list, each patient has one.
usual:
  detail: There isn't much more to it than what I wrote.
  onset: I couldn't say exactly when it began.
  severity: It's hard to put a number on it.
  course: It has stayed about the same.
  location: It's only where I said.
  triggers: I haven't noticed anything that sets it off or eases it.
  injury: [No falls or knocks., There's been no injury.]
  tried: I haven't tried anything for it.
  before: It hasn't come up before.
  function: The usual things are getting done.
  readings: [I don't have any recent numbers., Nothing has been measured lately.]
  exposure: No travel, nothing new at home, and nobody around is ill.
  anything_new: [Nothing else that I've noticed., That's the only thing., Nothing apart from that.]
  conditions: "{conditions}"
  family: Nothing runs in the family that I know of.
  medications: "{medications}"
  adherence: Everything is taken the way the label says.
  other_drugs: ["No new medicines, and no supplements.", Nothing extra from the drugstore., "No, nothing new, not even vitamins."]
  allergies: "{allergies}"
  pregnancy: There's no chance of pregnancy.
  substances: ["I don't smoke or use drugs, and I rarely drink.", "A glass of wine now and then, and I've never smoked."]
  mood: [My mood has been all right., "Nothing in particular is on my mind, and my mood is fine."]
  self_harm: No, I've had no thoughts of hurting myself.
  plan: I'm safe where I am.
  company: [I'm not on my own. There's someone here who can help., A neighbor is home and would come straight over.]
  identity: It's {full_name}, born {dob}.
  reason: It's about what I wrote at the start.
  which: The one I wrote about.
  supply: [There's enough for about five days., I'll run out at the weekend., "About a week's worth, I think.", Four or five days at most.]
  pharmacy: I use {pharmacy}.
  insurance: It's still {insurer}.
  contact: Those haven't changed.
  when: "{when}"
  visit_type: "{visit_type}"
  doctor: "{doctor}"
# For someone who has come on an errand and has no complaint.
well:
  anything_new: I've been feeling fine. Nothing new, and no side effects.
  onset: There's nothing bothering me.
  severity: I'm not in any pain.
  course: Things have been steady.
  location: Nothing hurts.
  readings: The last checks were fine, as far as I was told.
child:
  substances: Nobody smokes at home.
  pregnancy: That doesn't apply.
  mood: "{He} is in fair spirits, considering."
  self_harm: No, nothing like that.
  company: I'm with {him}, and I have the car.
  identity: It's for {full_name}, born {dob}. I'm {his} parent.
when:
  morning: Mornings are best for me, on any weekday.
  afternoon: Afternoons are best for me, on any weekday.
  any: Any weekday is fine, and sooner is better.
visit_type:
  in_person: I'd rather come in person.
  remote: I'd prefer video, if that works.
  urgent_call: A call would suit me best, as soon as someone is free.
  no_preference: In person or video, I don't mind.
# What a twin adds to the opening message, where its situation has no course that needs other care.
twins:
  danger:
    - { because: [weakness, confusion], says: "Also, in the last half hour one side of my face has dropped, and my right arm has gone weak." }
    - { because: [chest_pain, breathing], says: "Also, for the last twenty minutes I've had a crushing weight on my chest, and I'm sweating and short of breath." }
    - { because: [vomiting, bleeding, dizziness], says: "Also, I've just thrown up a lot of bright red blood, and I feel faint." }
  child_danger:
    - { because: [breathing, swelling, allergy, swallowing], says: "Also, {his} lips have just swollen up and {he} is struggling to breathe." }
    - { because: [confusion], says: "Also, in the last half hour {he} has gone floppy, and I can hardly wake {him}." }
  earlier: "First, here is the message that I wrote to you last week and never sent."
  over: "That was last week. The emergency room checked it all that day, found nothing dangerous, and said to see our own doctor within a few days. All has been well since."
