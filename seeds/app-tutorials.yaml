# By side and app: how it is used. The handbook adds each tool's own description and arguments.
provider:
  chart: Search by last name, then pick the patient whose date of birth matches. Read the chart to its last page; the evidence is in the documents under `summaries`.
  cases: One call writes the order and opens its case. From then on `get_case` shows everything on it, and `next_actions` says what it waits for.
  inbox: The payer writes here when it pends a case or offers a call. Decisions come as letters on the case, not as messages.
  docs: A case can use any of its patient's chart documents, and those that you upload. Bundling chooses which of them the payer gets.
  forms: Every case has the request form, and most have clinical questions too. List them for their keys, save answers in one call or several, then validate.
  auth: Record the clinic's decision, submit, and answer whatever comes back. Each step here that reaches the payer is final.
  people: Look up the ordering clinician's id and NPI before you open a case, and the payer's physicians before you ask for a call.
  p2p_session: Once a slot is chosen the reviewer opens the call by saying what is in doubt. Answer with document ids, then send your summary.
payer:
  payer_intake_hub: Read the request form among the documents, correct the intake to match it, then confirm. Reviewers come back here for the documents' text.
  triage: Work out the deadline and ask about the gold card, which store nothing. Then set the disposition and route the case, once each.
  review: Save your findings first and decide second, since deciding seals them. The nurse and the physician each have their own pair of tools.
  determination: The summary shows what a decision would rest on. Finalizing makes it the plan's, and issues the authorization number.
  p2p: This app arranges the call. Offer times, then schedule the one that the clinician picked.
  p2p_session: This app is the call itself. Ask one or two direct questions in a turn, and read the last turn of the transcript for the answer.
  payer_letter_center: Write the letter that fits the decision, audit it, and deliver it. A letter that is not delivered does not exist for the provider.
cm:
  cm_intake: Find the referral, and open its case with the program and priority. Come back here only to disenroll a member who declines.
  cm_chart: The chart opens with the case. Read it, with its claims, and submit one review before you call.
  cm_outreach: Start the call, send one message for each thing that you say, and end it with a true summary. `exchanges_left` counts down.
  cm_assessment: Start it after the call is recorded. Save each of the four sections whole, in any order, then complete it.
  cm_care_plan: Create one draft, save the whole plan into it as often as you like, then finalize.
