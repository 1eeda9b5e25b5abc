# Sentences that settle no criterion. Some say that a thing is pending or missing, so that such words give nothing away.
filler:
  visit:
    - The drug list and allergies were reviewed.
    - We went over the options and their risks, and all questions were answered.
    - An outside immunization record was requested and has not arrived.
    - Written instructions were given.
    - The emergency contact on file could not be confirmed today.
    - A copy of this note goes to the primary care office.
    - Family history was gone over again, with nothing to add to the record.
    - The pharmacy of choice was not recorded; the front desk will ask.
    - Our office will handle the request to the plan.
  imaging:
    - The report was sent to the ordering office.
    - Identity was checked with two identifiers.
    - The outside archive was not available during the read.
    - Dictated with speech recognition, and proofread.
    - Images are stored for later comparison.
    - The technologist's worksheet was not scanned.
  lab:
    - Specimens were labeled at the bedside.
    - Results were released to the ordering office.
    - A spare tube was held and not run.
    - Quality controls for the day were within limits.
    - Collection time was not written on the label.
    - Reference intervals are this laboratory's own.
  test:
    - The purpose of the test was explained beforehand.
    - The report was sent to the ordering office.
    - The room number was not recorded.
    - Equipment was checked at the start of the day.
    - Raw data are kept on file.
    - A satisfaction survey was offered and not returned.
  therapy:
    - A copy goes to the referring office.
    - The plan was reviewed at each visit.
    - A satisfaction survey was not returned.
    - Handouts were provided.
    - Billing records are kept separately.
    - The emergency contact was not updated.
  form:
    - "Completed in: clinic"
    - "Fax number for replies: ____________"
    - "Interpreter needed: no"
    - "Copy to chart: yes"
    - "Office use only: ____________"
    - "Pages: 1 of 1"
correction:
  - 'The entry of {date} is wrong on one point, "{label}". It should read as follows. The rest stands.'
  - 'On review, "{label}" was entered in error on {date}. This replaces it, and nothing else changes.'
  - 'Correction to the record of {date}, for "{label}" only. Disregard what it said there.'
on_the_call:
  - "That came in after we sent the request. Let me read you the entry, which is from this week:"
  - "I can settle that. We have it now, and I wrote it up a few days ago:"
  - "It was missing from what you got, but I have it in front of me, dated this week:"
unrelated:
  - { title: Immunization visit, text: "{name} had the seasonal influenza vaccine in the left arm, and waited fifteen minutes afterwards without trouble." }
  - { title: Telephone note, text: "{name} rang to ask whether the office validates parking. It does, on the second level." }
  - { title: Travel advice, text: "{name} plans a family trip in the autumn. We went over safe water and insect repellent. No vaccines are needed." }
  - { title: Nurse visit for a splinter, text: "A wood splinter was lifted from the left index finger some time ago. The spot has healed with no mark." }
  - { title: Dental referral, text: "{name} is due for a routine cleaning, and was given a list of dentists nearby." }
  - { title: Records release, text: "A release was signed so that an old immunization record can be fetched from a former clinic. It is still pending." }
  - { title: Portal message, text: "A reset link for the patient portal was sent, and {name} confirmed that it works." }
  - { title: Contact details update, text: "The mailing address and phone number were checked. The spelling of the street was corrected." }
  - { title: Tetanus booster, text: "{name} was due for a tetanus booster, which was given in the right arm with no reaction." }
  - { title: Appointment reminder, text: "A reminder for the yearly preventive visit was mailed. No reply has come yet." }
  - { title: Sun safety counseling, text: "We talked about hats, shade and sunscreen for the summer. A leaflet was given." }
  - { title: Billing inquiry, text: "A statement had listed one visit twice. The business office has removed the duplicate." }
  - { title: Privacy notice, text: "The clinic's notice of privacy practices was offered, and its receipt was acknowledged." }
  - { title: Home safety leaflet, text: "A leaflet on testing smoke alarms was handed out at the front desk, as to all patients that month." }
  - { title: Preferred pharmacy change, text: "The pharmacy on file was changed to the branch nearer to home." }
  - { title: Missed-call note, text: "The office returned a call about holiday opening hours, and left a message with the times." }
  - { title: Community class invitation, text: "{name} was sent the schedule of the clinic's free first-aid classes." }
  - { title: Lost property note, text: "An umbrella left in the waiting room was kept at the desk, and has been collected." }
allergies:
  - { substance: Cat dander, reaction: Itchy eyes }
  - { substance: Nickel jewelry, reaction: Local itching }
  - { substance: Wool, reaction: Itching }
# Said in passing, in a later note, of an entry that stands elsewhere.
asides:
  samples:
    - "On {date} {he} was handed office samples of {drug}, {dose}, enough for {days} days."
    - "The pharmacy was out of {drug}, so on {date} we gave {him} {days} days' worth from our own stock, at {dose}."
    - "{days} days of {drug} ({dose}) came straight from the maker's assistance program on {date}."
  stopped:
    - "{He} came off {drug} on {date}, with part of the last fill unused."
    - "The rest of the {drug} was brought in for disposal; {he} has taken none from {date} on."
    - "On {date} {he} gave up {drug}, and the remainder is still in the cupboard."
  not_attended:
    - "The office that keeps the record of {what} says that its entry for {date} is a mistake: {he} did not come that day."
    - "A billing check found that no {what} took place on {date}, whatever the log says."
    - "The {what} entry of {date} was made on the wrong person's sheet; {he} was not there."
  also_attended:
    - "The office that keeps the record of {what} confirms that {he} was seen on {date}, although its log does not show it so."
    - "A covering clinician gave the {what} of {date} and forgot to log it; it has since been billed."
    - "The sign-in sheet shows that {he} did have {what} on {date}, and the log will be put right."
  item:
    - 'One entry in the record "{title}" of {date} was copied wrongly: "{item}" should read {answer}.'
    - 'Checked against the paper original, "{item}" in the record "{title}" of {date} is {answer}.'
    - 'A keying slip has been found in the record "{title}" of {date}: for "{item}", read {answer}.'
  date:
    - "What our notes put on {wrong} in fact took place on {date}, as the outside papers show."
    - "The date {wrong} in our notes is a slip for {date}."
    - "{He} brought in the paperwork: the event that we had down for {wrong} was really on {date}."
  withdrawn:
    - 'The record "{title}" of {date} has been withdrawn by its author, as it was written about someone else.'
    - 'Please disregard the record "{title}" of {date}; it was released to this chart by mistake.'
    - 'We were told that the record "{title}" of {date} is void, after a mix-up of labels.'
