# From level 2: the wording of a patient's record, and of their further matters. One of each [a|b] is drawn.
copays:
  - { plan: HMO, primary: 15, referred: 40, unreferred: 95 }
  - { plan: PPO, primary: 25, referred: 55, unreferred: 70 }
  - { plan: Medicare Advantage, primary: 5, referred: 35, unreferred: 85 }
  - { plan: Medicare Advantage Plus, primary: 0, referred: 20, unreferred: 50 }

asks:
  refill: ["{My} {drug} needs refilling too.", "Could you also refill {my} {drug}?", "I'd like more of {my} {drug}, please."]
  refills_left: ["How many refills are left on {my} {drug}?", "Can you tell me the number of refills that {my} {drug} still has?", "I've lost count of the refills on {my} {drug}. How many remain?"]
  supply_ends: ["What is the last day that {my} {drug} will cover?", "Up to what date will {my} {drug} last?", "On what day will the last tablet of {my} {drug} be taken?"]
  current_dose: ["What dose of {drug} should {I} be on now?", "After the last blood test, how much {drug} a day did the doctor want?", "I'm muddled about {my} {drug}. What is the right daily dose now?"]
  latest_result: ["What was {my} latest {test}, and when was it drawn?", "Can you give me {my} most recent {test} with its date?", "A form asks for {my} last {test} and the day of the sample. What do I put?"]
  next_test: ["When is {my} next {test} due?", "What is the due date for {my} next {test} test?", "By what date should {my} {test} be checked again?"]
  copay: ["I'm not booking yet, but what would I pay for {my} skin check in Dermatology, in person on {date}?", "Just for the budget: what is the copay if {my} Dermatology skin check is in person on {date}?", "I'll book it another time, but what would an in-person Dermatology visit on {date} cost?"]
  can_take: ["I'd like to keep some {remedy} at home for {for}. Is it all right for me?", "Could I take {remedy} for {for}, if it comes to that?", "Is {remedy} okay for me? It's only to have in the cupboard for {for}."]
  follow_up: ["Please book the follow-up that {doctor} asked for.", "{doctor} wanted a return visit about now. Can you set that up?", "I never booked the next visit with {doctor}. Could you do it?"]

tells:
  skipped: ["{I} went without the {drug} for {days} days in a row two weeks ago, when the bottle was left behind on a trip.", "The {drug} was missed on {days} days this month, and none of those were made up.", "{I} skipped {days} days of the {drug} at the start of March."]
  own_dose: ["Since last week {I} went up to {dose} of the {drug} a day, on the word of a doctor at work.", "A doctor out of town said to raise the {drug} to {dose} a day, so {I} did, last week.", "{I} changed the {drug} to {dose} a day last week. A relative who is a nurse thought it best."]
  outside_taking: ["I also take {outside} every day for {for}, from {from}.", "There's {outside} as well, from {from}, for {for}. I'm still on it.", "I get {outside} from {from} for {for}, and I took it this morning."]
  outside_stopped: ["I had {outside} from {from} for {for}, but they took me off it in December.", "There was {outside} for {for}, from {from}. I had the last of it before Christmas and won't be going back on it.", "I used to get {outside} from {from} for {for}. That ended three months ago."]
  plan_changed: ["It's still {insurer}, but since March 1 it's their {plan} plan.", "We moved to the {plan} plan with {insurer} at the start of this month.", "The new card came this month. It says {insurer}, {plan}."]
  plan_kept: ["It's {insurer}, the {plan} plan. I looked at switching and didn't.", "The same {plan} plan with {insurer}. It might change next year.", "The new card came this month. It still says {insurer}, {plan}."]
  when: ["I can't do {days} at all. {part}", "{days} are out for me. {part}", "Any weekday but {days}. {part}"]
  where: ["Video is fine. In person, the only offices that I can get to are {offices}.", "I can do video, or come to {offices}. The other offices are too far.", "In person it has to be {offices}. Otherwise, video."]

notes:
  visit:
    - "Seen for {condition}. [Takes|Continues on|Remains on] {drug} {dose} once daily[ and tolerates it|, with no side effects reported]. {test} was {value} on {date}, {goal}. {exam} Plan: [no change in dose|same dose|continue as before]. {counsel}"
    - "[Routine|Interval|Scheduled] review of {condition}. History carried forward: on {drug} {dose} daily. Laboratory: {test} {value}, collected {date}, {goal}. {exam} [The dose stays as it is|No change was made]. {counsel}"
    - "Follow-up of {condition}, treated with {drug} {dose} a day. We went over the {test} of {date}, which was {value}, {goal}. {exam} [We agreed to keep the dose|Treatment is unchanged]. {counsel}"
  exam:
    - "Looks well and is in no distress. [Heart sounds are normal, and the lungs are clear|The pulse is regular, and the chest is clear]."
    - "[Alert and comfortable|Comfortable at rest]. The neck is supple with no masses, and there is no swelling of the legs."
    - "Vital signs were [unremarkable|within the usual range]. The abdomen is soft, and the skin is warm and dry."
    - "No new findings on a [brief|focused] examination. Gait and speech are normal."
    - "[Well nourished and well hydrated|In good general condition]. Mucous membranes are moist, and reflexes are symmetric."
    - "The examination is unchanged from the last visit. [No tremor or pallor|No pallor or jaundice] was seen."
  counsel:
    - "Reviewed how to take the tablet [at the same time each day|with a daily routine], and what to do about a missed one."
    - "Explained why the test is repeated, and that results [appear in the portal|are sent by message] once they are final."
    - "Discussed [balanced meals|regular meals] and [daily activity|regular exercise]. Questions were answered."
    - "Asked that any drug from another prescriber be reported to us, so that the list stays right."
    - "The medication list was reconciled against [the bottles|the pharmacy's record]. An after-visit summary was given."
    - "Went over storage away from [heat and damp|children and pets], and the use of a weekly pill box."
  schedule:
    - "Until I say otherwise, repeat the {test} every {weeks} weeks while it is at goal."
    - "From now on, and until changed, a {test} at goal is to be repeated after {weeks} weeks."
    - "As a standing plan I want {weeks} weeks between {test} tests that are at goal."
  schedule_lifted:
    - "The closer watch on {test} can end, and the clinic's usual interval applies again."
    - "{test} can go back to the clinic's standard schedule."
    - "My earlier plan for more frequent {test} tests is withdrawn."
  order:
    - "Seen for {condition}, on {drug} {dose} daily. {test} was drawn today and is pending. {exam} Plan: if today's {test} is {side} {limit}, the dose goes up to {higher} daily from then on. Otherwise it stays at {dose}."
    - "Review of {condition}. {exam} Blood was taken today for {test}. Stay on {drug} {dose} daily, unless that result is {side} {limit}, in which case take {higher} daily instead."
    - "Follow-up of {condition}. {exam} The dose of {drug} depends on this morning's {test}: {higher} daily if it comes back {side} {limit}, and the present {dose} if not."
  draft:
    - "{condition}: results reviewed. Change {drug} to {highest} daily. Patient to be told."
    - "Result note for {test}. New dose of {drug}: {highest} once daily."
    - "Chart review for {condition}. Plan: {drug} {highest} a day from now on."
  outside_result:
    - "Fernhill Regional Laboratory, by fax. Specimen collected {date}. {test}: {value}. Status: {status}. Copy to the primary care office."
    - "Faxed report from Millbrook Diagnostics. Test: {test}. Result: {value} ({status}). Collected {date}, and received in good condition."
    - "Outside laboratory report, Lakeside Hospital. Status: {status}. {test} {value}, on blood drawn {date}."
  no_result:
    - "The family wrote in that a mail-order home kit, done on {date}, gave a {test} of {value}. Filed for information."
    - "A requisition for {test} on {date} was sent to an outside laboratory, which reports that no sample was taken. An old value of {value} is printed on the form."
    - "Caller mentioned that a cousin's {test} was {value} on {date}, and asked whether it runs in families. General information was given."
  lost:
    - "Call from home: {tablets} tablets of {drug} fell in the sink and were thrown away. No replacement was sent."
    - "Portal message: the {drug} bottle got wet, and {tablets} tablets were ruined. Advised to carry on with the rest."
    - "Pharmacy called to say that {tablets} tablets of {drug} were reported lost. They were not replaced."
  outside_drug:
    - "Letter from {from}: started on {outside} daily for {for}. They will manage this prescription."
    - "Fax from {from}. Assessment: {for}. Plan: begin {outside} daily, with review at their office."
    - "Records received from {from} list {outside} daily, for {for}."
  referral:
    - "Referral to Dermatology for a routine skin check. It is valid for visits up to {days} days after the date of this note."
    - "Referred to Dermatology for a baseline skin check. The referral lapses when more than {days} days have passed from today."
    - "Dermatology referral issued, for a routine skin check. Good through {days} days from today."
  return:
    - "Brief visit about {condition}. {exam} Return to see me {from} to {to} days from today, {how}."
    - "Check-in on {condition}. {exam} Next visit with me: no sooner than {from} and no later than {to} days from today, {how}."
    - "Short review of {condition}. {exam} I would like to follow up myself, {how}, between {from} and {to} days from now."
  return_moved:
    - "Addendum to my note of {date}: make the return visit {from} to {to} days after that visit. The rest stands."
    - "Correction to the plan of {date}. The follow-up should fall {from} to {to} days after that date. Nothing else changes."
    - "Addendum: I have changed the timing of the return. Count {from} to {to} days from the visit of {date}."
  office:
    - "The portal password was reset after identity was confirmed by date of birth and address. Two-step sign-in was explained, and a test message was received."
    - "A copy of the vaccination record was asked for, and was [mailed|left at the front desk]. There was no charge. No clinical question was raised."
    - "The yearly privacy notice and consent to treat were signed [on the tablet|on paper] and scanned. The emergency contact was confirmed as unchanged."
    - "A statement showed the same visit twice. Billing [removed the second charge|issued a credit], and a corrected statement will go out with the next cycle."
    - "Seasonal influenza vaccine was discussed by phone. The [hours of the walk-in nurse|pharmacy's hours] were given, and no appointment was needed."
    - "A release was signed to send records to [a dentist|an eye clinic]. The problem list and the medication list were faxed, and receipt was confirmed."
    - "A visit was moved at the office's request, because the clinician was away. The new time was accepted, and the visit was kept."
    - "Asked whether fasting is needed before routine blood work. Told that it is not, unless the order says so, and that water is always fine."
    - "The pharmacy asked whether another maker's tablet could be dispensed. Approved at the same strength. The tablets may look different."
    - "Asked for a letter to carry medicines on a flight. A standard letter listing the prescriptions was written and posted to the portal."
    - "A reminder about the satisfaction survey was sent in error. An apology was given, and the preference for no surveys was noted."
    - "Asked about parking at the [Downtown|Lakeside] office. Directions to the visitors' lot were sent, with a note on the side entrance."
    - "A jacket left in the waiting room was [collected|picked up by a relative] the next day. Nothing further is needed."
    - "The insurer asked for the dates of recent visits for an audit. The dates were sent, with no clinical notes."
    - "Text reminders were switched on. It was explained that replies to them are not read, and that questions should go through the portal."
    - "Asked how to get rid of expired tablets. The take-back box at the pharmacy was suggested. None were current prescriptions."
    - "A form for [a fitness center|a volunteer program] was completed from the chart and returned. No examination was needed for it."
    - "The laboratory's new opening hours were sent in answer to a question. No test was ordered or drawn."
    - "A paper copy of the last after-visit summary was asked for in larger type. It was printed and mailed the same day."
    - "The camera test for video visits was completed with the help desk. Sound and picture both worked."
