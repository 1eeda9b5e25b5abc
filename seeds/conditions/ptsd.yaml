name: Chronic post-traumatic stress disorder
code: F43.12
lay_name: my PTSD
age: [22, 75]
behavioral: true
specialty: Psychiatry
mentions: [ptsd, trauma, psych, depress, anxi, mood, suicid, sleep, sertraline, behavioral, mental]
not_with: [bipolar-disorder, schizophrenia, parkinsons-disease, cirrhosis]
drugs:
  - { name: Sertraline, brand: Zoloft, dose: 100 mg, frequency: every morning, lay_name: the morning one for my nerves }
  - { name: Prazosin, dose: 2 mg, frequency: at bedtime, lay_name: the one for nightmares }
measures:
  - { code: 8867-4, name: Heart rate, unit: beats/min, range: [64, 92], step: 1 }
visit_notes:
  - "{name} is seen for a medication review in PTSD. Speech is [clear|normal in rate] and thought is organized. Doses are unchanged."
  - "Routine psychiatry visit. We [practiced|went over] a grounding exercise that uses the five senses."
  - "We [described|discussed] the trauma-focused therapies, and what a course of each involves."
  - "{name} was reminded to rise slowly at night, because of the prazosin."
  - "{He} chose the seat facing the door. We [reviewed|went over] how avoidance keeps symptoms going."
  - "There is no tremor. We [explained|discussed] why sertraline should not be stopped suddenly."
  - "{name} asked about [service dogs|meditation apps], and we talked through what is known."
  - "The crisis plan on file was [read through|confirmed], and {he} has a copy."
  - "We planned ahead for [fireworks in the neighborhood|a difficult anniversary]."
  - "Slow breathing was [taught|practiced] in the office. [No change was made|Treatment continues]."
  - "We [talked about|discussed] what would make medical and dental visits easier for {him}."
  - "{name} is oriented and [attentive|engaged]. We reviewed caffeine and screens before bed."
admission:
  reason: Acute worsening of post-traumatic stress disorder
  lay_reason: the flashbacks got so bad that I wasn't safe on my own
  summaries:
    - "{name} came in after several nights without sleep, with frequent flashbacks. {He} settled with structure and support."
    - "Admitted in crisis after a reminder of the trauma. Sleep was restored, and a crisis plan was written."
    - "{name} was treated for severe hyperarousal and dissociation, which eased over the stay."
symptoms:
  low:
    - The nightmares are rare now. I go where I want to.
    - It's been quiet. It doesn't get in my way.
    - I hardly get a flashback these days, and I do all my usual things.
  moderate:
    - I get nightmares a couple of times a week, and I shop when it's empty. I manage.
    - Loud noises set me back for an hour or so, fairly often, but I carry on.
    - The memories come regularly and slow me down. I still get things done.
  high:
    - The flashbacks come most days, even sitting at home. I can't shop or cook.
    - Most days I can't make myself leave the bedroom, even to wash.
    - It's with me all the time. I can't get out the door, or see to the simplest things.
monitoring:
  adequate:
    - I write down my sleep and my triggers every day.
    - I fill in the log from the clinic each morning.
    - Every night I rate the day in a notebook.
  limited:
    - I fill in the log now and then.
    - I note a bad night sometimes, when I think of it.
    - I've a notebook for it, but I skip more days than not.
  absent:
    - I don't keep track. I don't want to dwell on it.
    - No, I write nothing down.
    - I've never kept any kind of log.
guideline:
  overview: >
    Avoidance is part of the disorder, and it keeps members from the treatment that works. Care management helps most
    by being predictable, and by leaving the member in control.
  sections:
    The condition: >
      Post-traumatic stress disorder can follow violence, combat, an accident or a grave illness. The event comes back
      in memories, nightmares and flashbacks. The person avoids whatever recalls it, stays on guard, sleeps badly, and
      may feel numb, ashamed or cut off. Avoidance brings relief for the moment and keeps the disorder going, and it can
      extend to clinics and examinations. Depression, chronic pain and heavy drinking are common with it, and the risk
      of suicide is raised. Symptoms often worsen around anniversaries. It can be treated, even after many years.
    Medicines: >
      Therapies that focus on the trauma work best, and medicines support them. Sertraline takes six to twelve weeks to
      have its full effect. Nausea and restlessness come early and usually pass, while sexual side effects may last.
      Stopping it suddenly causes dizziness and irritability, and with ibuprofen or a blood thinner it adds to the risk
      of bleeding. Prazosin lessens nightmares. It lowers blood pressure, so the member should rise slowly at night, and
      ask the prescriber before restarting it after a gap. Benzodiazepines and alcohol make the disorder worse over
      time.
    With other conditions: >
      Panic can feel like a heart attack or an asthma attack, and members who have both kinds of illness need a clear
      rule for when to seek care; when in doubt, they should. Prazosin adds to the effect of other pressure pills.
      Sertraline with a diuretic can lower sodium, and with tramadol or some cough remedies it can cause a dangerous
      excess of serotonin. Sleep apnea worsens nightmares, and its mask can be hard to bear. Procedures that involve
      sedation, undressing or being held still may be avoided for years, so a missed screening test is worth a gentle
      question about what would make it possible.
    On the call: >
      Do not ask what happened. You do not need the story in order to help, and if the member begins it, let them decide
      how much to say. Tell them what you will ask about and why, and offer choices wherever there are any. Ask about
      sleep, nightmares, and the places that they no longer go. Ask whether they are safe now, as the danger may not be
      past. Ask directly about suicide, and about firearms in the home. If they seem to drift away, speak calmly and
      bring them back to the room.
    Planning: >
      Call when you said that you would, since reliability is part of the treatment. Ask the clinician about
      trauma-focused therapy, and expect that the member may want to drop out when it becomes hard. Write a safety plan
      with anyone who has had thoughts of death, including how to put time and distance between them and lethal means.
      With permission, tell other clinicians what makes visits easier. Set goals by what the member wants to get back
      to.
  ask:
    - Nightmares, flashbacks and hours of sleep
    - Places and care that the member avoids
    - Whether the member is safe now, and has access to firearms
  red_flags:
    - Thoughts of suicide or of harming others
    - Present danger from another person
    - Fainting, or agitation with fever and muscle twitching
  goals:
    - A first session of trauma-focused therapy within 60 days
    - No crisis admission in the next 90 days
  interventions:
    - The care manager agrees on a regular time for calls, and keeps to it
    - The specialist reviews the medicines, and offers trauma-focused therapy
    - The patient practices a grounding exercise each day
