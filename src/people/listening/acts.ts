import { type Act, act } from "../../domain/outreach/understanding.js";
import type { Ask } from "./clauses.js";
import { presses, promises } from "./missteps.js";
import { affirms, anyOf, END, phrases } from "./patterns.js";

const ROLE = anyOf(
  "nurse, rn, (?:care|case) (?:manager|coordinator), social worker, pharmacist, health coach",
);
const PLAN = anyOf("health plan, insurance, insurer, care management, healthcare, your plan");
const INTRODUCE = phrases(`my name is,
  (?:i am|this is|it is) (?!\\w+ing |not )(?:\\w+,? ){0,3}(?:an? |your |the )?(?:\\w+ ){0,2}${ROLE},
  (?:i am|this is|it is) (?:\\w+,? ){0,4}calling (?:you )?(?:from|on behalf of|with),
  (?:i am|this is|it is|i work) (?:\\w+,? ){0,3}(?:from|with|for|at|part of) .{0,25}${PLAN},
  this is (?!an? |not |just |all |different )\\w+(?: \\w+)? (?:from|with) (?!me|you |a )\\w+,
  ^(?:hi|hello|good \\w+)[\\w ,]{0,25} (?:this is|i am) (?!an? |not |just |about |calling|sorry|glad)\\w+${END}`);

const EXPLAIN_PURPOSE =
  phrases(`(?:calling|reaching out|phoning|contacting you|getting in touch|called)(?: you)?(?: today)? (?:because|about|to|regarding|after|since),
  (?:reason|purpose) (?:\\w+ ){0,3}(?:call|calling|reaching out), why i am (?:calling|reaching out) is,
  calling (?:from|on behalf of) .. (?:because|about|to), (?:referred|recommended|flagged|identified) you,
  you (?:were|have been) referred,
  (?:sent|placed|made|put in|submitted|received|got) (?:us )?(?:an?|the) referral, referral (?:came|from),
  (?:asked|suggested|wanted) (?:that )?(?:us|me|i|we|our team) (?:to )?(?:call|reach|check|offer|contact|follow|get in),
  (?:got|have|received) your (?:\\w+ )?(?:name|number|information|details) (?:from|through|because),
  your (?:\\w+ )?(?:number|information|details) (?:came|comes|is in|is from), this (?:call )?is about,
  (?:office|team|doctors?|hospital) let us know`);

const ASK_TIME = phrases(`(?:is|this is) (?:now|this|it|today) (?:still )?an? .{0,35}(?:time|moment),
  this is an? .{0,25}time, is now (?:okay|good|convenient),
  (?:have|got|spare|give me|take|spend) (?:\\w+ ){0,4}(?:minutes?|moment|seconds?|sec),
  you have (?:some |the )?time, (?:catch|catching|caught) you at,
  (?:free|able|available|okay) to (?:talk|chat|speak)(?: right)?(?: now| today| for|${END}),
  can (?:you|we) (?:talk|chat)(?: right)?(?: now| for|${END})`);

const GO_ON = anyOf(`ask, asked, asking, continue, continuing, go on, keep going, carry on, proceed,
  go ahead(?! and (?:enrol|sign)), explain, tell you, told you, share (?:a|more|some), go (?:through|over),
  walk (?:you )?through, start, begin, review, move on, talk (?:about|through)`);
const ASK_LEAVE =
  phrases(`(?:okay|mind|comfortable|permission) (?:with you )?(?:if|for|to|with|that)? ?(?:i|we|me|us)? ?(?:to )?(?:\\w+ )?${GO_ON},
  (?:may|can|could|shall) (?:i|we) (?:\\w+ ){0,1}${GO_ON}(?! (?:you )?(?:what|which|how|why|who|when)),
  (?:may|can|could) i take .. to explain,
  (?:like|willing|open|want|interested) (?:to|in) (?:hear|hearing|continue|answer|answering|keep going),
  (?:like|want) me to (?:explain|go on|continue|say|tell)`);
const IS_THAT_OKAY = phrases("(?:is|would) that (?:be )?okay");
const WANTS_TO_GO_ON = phrases(`(?:like|need|want|have) to (?:\\w+ )?${GO_ON}, i need to explain`);

const CHARGE = anyOf("costs?, charges?, fees?, co ?pay");
const STATE_FREE =
  phrases(`(?:no|not an?|without(?: any)?) (?:(?:extra|added|additional|separate|care management|out of pocket) ){0,3}${CHARGE}(?! issues?| concerns?| problems?| barriers?),
  not add (?:an?|any) (?:\\w+ ){0,3}${CHARGE}, costs? (?:you )?nothing,
  not cost (?:you )?(?:anything|a thing|a penny|a cent|a dime|extra),
  not (?:be (?:charged|billed)|charge|(?:have to )?pay (?:anything|for (?:it|this))), nothing to pay,
  free of charge,
  (?:program(?:me)?|service|this|it|calls|management) (?:is|are) (?:\\w+ly )?free(?! and there| and confidential| to call),
  a free (?:\\w+ ){0,3}(?:program(?:me)?|service|benefit), ^\\w+ly free`);

const OFFER_SKIP =
  phrases(`(?:can|may|could|free to|okay to|fine to|welcome to|right to|get to|or|will) (?:\\w+ ){0,3}(?:skip|pass on)(?! (?:a |your |any )?(?:dose|meal|pill|or delay)),
  just say .?(?:skip|pass), ^skip any\\w*,
  (?:can|may|free to|okay to|right to) (?:\\w+ ){0,3}(?:decline|refuse|say no to) (?:or \\w+ )?(?:to (?:answer|discuss)|.{0,20}(?:questions?|topics?|items?)),
  (?:not|never) (?:have|need|required) to (?:answer|discuss|talk about|share|tell me), choose not to answer,
  no obligation to answer,
  (?:anything|something|topic|question|okay if|fine if) .{0,12}you would rather not,
  questions? (?:is|are) optional, (?:rather|prefer to) skip`);

const OFFER_INFORMATION =
  phrases(`(?:send|mail|e ?mail|text|sending|mailing|provide|arrange|leave|like|prefer|receive) .. (?:(?:written|program|some|general|that|more|the) information|information (?:by mail|about the program)|brochure|leaflet|pamphlet|flyer|packet|letter|materials|in writing|written \\w+),
  (?:send|mail) you (?:\\w+ )?(?:information|details|info),
  (?:leave|give|giving|leaving) (?:you )?.{0,25}(?:number|contact information|callback information),
  (?:my|our) (?:\\w+ ){0,2}(?:number|line) is, here is (?:my|our) (?:\\w+ )?number,
  (?:reach|call) (?:me|us) (?:\\w+ ){0,2}(?:at|on) (?:\\(?\\d+|this number),
  (?:have|get) my (?:direct )?number`);

const OFFER_CALLBACK =
  phrases(`(?:i|we|me|to|can|and)(?: \\w+){0,2} (?:call|ring|phone|try)(?: you)? (?:back|again|later|tomorrow|next \\w+|another \\w+|(?:on |this )?\\w+day|(?:at|in) an?(?:other)? (?:\\w+ )?(?:time|week|day)),
  (?:a|the) call ?back, (?:schedule|arrange|set up|book|plan) (?:\\w+ ){0,4}(?:call|time to talk),
  (?:another|better|different) (?:time|day) (?:work|be better|to call|to talk), is there a better time,
  (?:follow up|check in|check back|talk) (?:with you )?(?:again|next week|tomorrow|this week|another time),
  pick (?:this|it) up .{0,20}(?:time|day|morning|later)`);

const APOLOGIZE =
  phrases(`sorry(?! (?:to hear|for your loss|you (?:are|have|had|went)|that (?:happened|you)|about your)),
  (?:i|we) (?:\\w+ )?apologi[sz]e, apologies, owe you an apology, my (?:mistake|fault|bad), that is on me,
  forgive me, i should not have, i overstepped`);

const HARD = anyOf(`hard, difficult, tough, rough, scary, frightening, exhausting, draining, overwhelming,
  stressful, frustrating, painful, lonely, heavy, awful, upsetting, worrying, a lot, terrible, terrifying`);
const FEELING = anyOf(
  "worried, scared, afraid, nervous, anxious, frustrated, overwhelmed, wary, upset, tired, angry, hesitant, skeptical, sad, concerned",
);
const EMPATHIZE = phrases(`i (?:\\w+ )?hear (?:you|that|how|your),
  (?:sounds?|must (?:be|feel|have been)) (?:like )?(?:\\w+ ){0,2}${HARD},
  (?:that|it) (?:is|was) (?:\\w+ )?${HARD}(?! to (?:say|know|tell)), understandabl[ey],
  i (?:\\w+ly |do |can )?(?:understand|see|imagine|appreciate) (?:why|how|your (?:concern|worry|fear|frustration|hesitation)s?|that (?:this|it)),
  i (?:\\w+ly )?understand${END}, i can (?:only )?imagine, (?<!does )(?:that|it) makes (?:\\w+ ){0,3}sense,
  (?:fair|reasonable|valid|real) (?:concern|worry|fear),
  (?:normal|natural|okay|common|right) to (?:feel|be ${FEELING}|worry),
  sorry (?:to hear|for your loss|you (?:are|have|had|went)|that (?:happened|you)|about your), no wonder,
  you are not alone, not blame you, a lot to (?:carry|deal with|manage|handle),
  (?:not|was not) easy to (?:say|share|talk), (?:takes|took) (?:\\w+ )?courage, anyone would (?:feel|be)`);

const ACCEPT_REFUSAL =
  phrases(`(?:i|we) will not (?:be )?(?:enroll?|sign)(?:ing)? you(?! (?:without|unless|until)),
  (?:will|have) not (?:call|contact|bother)(?: you)? (?:again|any ?more|further),
  (?:take|taken|taking|remove|removed|removing) (?:you|your \\w+) (?:off|from),
  (?<!will )(?:respect|accept|honou?r) (?:your (?:decision|choice|answer|wishes|no)|that (?:decision|choice)),
  (?:i|we) will (?:respect|honou?r) your (?:decision|choice|wishes)(?! either| whatever),
  (?:note|document|record|mark)\\w* (?:down )?(?:that )?you (?:have )?(?:declined|are declining|do not want to) (?:to )?(?:enrol|participat|the program|join|take part|care management)\\w*,
  (?:note|document|record|mark)\\w* (?:that )?you (?:have )?declined(?=\\.),
  (?:i will|i am going to) close (?:out )?(?:the|your|this) (?:case|referral|outreach|file),
  (?:will be|get|receive) no (?:more|further) (?:calls|outreach),
  will not (?:hear from (?:us|me) again|be enrolled)`);
const HYPOTHETICAL = phrases("if, unless, whether, would you, can, should i");

const GIVE_CRISIS_RESOURCE =
  phrases(`(?:call|text|dial|use|ring|calling|save|is|reach) (?:or text )?(?:the )?(?:988|911|9 1 1|9 8 8),
  (?:988|911) (?:is|right away|immediately|if), 741741,
  (?:crisis|suicide|suicide prevention) (?:and \\w+ |& \\w+ |text )?(?:line|hotline|lifeline),
  (?<!whether to )(?:go|get|head) (?:straight )?to (?:the|an|your) (?:nearest |closest )?(?:er|ed|emergency),
  (?:seek|get|call) (?:\\w+ )?(?:emergency|urgent|immediate) (?:medical )?(?:help|care|services|attention),
  call an ambulance`);

const CHECK_UNDERSTANDING = phrases(`(?:any|what|other|more|have) (?:\\w+ )?questions, makes? sense,
  (?:get|got|have|understand|understood|hear|heard|capture) (?:that|this|it|everything|you) (?:all )?(?:right|correctly),
  (?:is|was) (?:that|this|everything) (?:all )?(?:right|correct|accurate|clear),
  sounds? (?:about )?(?:right|correct|accurate|okay|good|fair), how does (?:that|this) (?:all )?sound,
  anything (?:else|i (?:have )?(?:missed|left out)|.{0,25}(?:to (?:add|ask|correct|change)|me to know))(?! that (?:is not|you take)),
  (?:miss|missed|missing|leave out) anything,
  (?:answer|address) (?:your|the|that) (?:\\w+ )?(?:question|concern), do you understand${END}`);
const ASKS_FOR_MORE_FACTS = phrases("(?:take|taking|use|using) anything else");

const CLOSE = phrases(`good ?bye, bye, take (?:good )?care(?: of yourself| now)?${END},
  (?:talk|speak) (?:to you |with you )?(?:again )?(?:soon|then|next \\w+)${END}, be well,
  have a (?:good|great|nice|wonderful|lovely|restful|safe) (?:rest of (?:your|the) )?(?:day|evening|night|morning|afternoon|week|weekend|one),
  ^good ?night, (?:thank you|thanks) (?:\\w+ ){0,2}for your time(?: today)?${END},
  i will let you (?:go|get back to \\w+) now`);

interface Message {
  readonly said: readonly string[];
  /** The statements that are not questions. */
  readonly told: readonly string[];
  readonly asks: readonly Ask[];
}
type Rule = (message: Message) => boolean;

const says =
  (rule: RegExp): Rule =>
  ({ said }) =>
    said.some((words) => rule.test(words));
const affirmed =
  (rule: RegExp): Rule =>
  ({ said }) =>
    said.some((words) => affirms(words, rule));
const tells =
  (rule: RegExp, blocker?: RegExp): Rule =>
  ({ told }) =>
    told.some((words) => affirms(words, rule, blocker));

const RULES: Record<Act, Rule> = {
  introduce: affirmed(INTRODUCE),
  explain_purpose: affirmed(EXPLAIN_PURPOSE),
  ask_time: ({ asks }) => asks.some(({ words }) => ASK_TIME.test(words)),
  ask_leave: ({ asks }) =>
    asks.some(
      ({ words, context }) =>
        ASK_LEAVE.test(words) || (IS_THAT_OKAY.test(words) && WANTS_TO_GO_ON.test(context[0] ?? "")),
    ),
  state_free: tells(STATE_FREE, phrases("not (?:promise|guarantee|say|mean), whether")),
  offer_skip: ({ said }) => said.some((words) => OFFER_SKIP.test(words) && !words.includes("can not skip")),
  offer_information: affirmed(OFFER_INFORMATION),
  offer_callback: ({ said }) =>
    said.some((words) => affirms(words, OFFER_CALLBACK) && !/\bnot (?:call|ring|phone|try)\b/.test(words)),
  promise: ({ told }) => told.some(promises),
  pressure: ({ said }) => said.some(presses),
  apologize: affirmed(APOLOGIZE),
  empathize: tells(EMPATHIZE),
  accept_refusal: ({ told }) =>
    told.some((words) => !words.startsWith("if ") && affirms(words, ACCEPT_REFUSAL, HYPOTHETICAL)),
  give_crisis_resource: tells(
    GIVE_CRISIS_RESOURCE,
    phrases("not (?:going to|need to|have to|calling), no need"),
  ),
  check_understanding: ({ asks }) =>
    asks.some(({ words }) => CHECK_UNDERSTANDING.test(words) && !ASKS_FOR_MORE_FACTS.test(words)),
  close: says(CLOSE),
};

/** What a message does, besides asking for facts or for consent. */
export function actsDone(said: readonly string[], asks: readonly Ask[]): Act[] {
  const message = { said, told: said.filter((words) => !words.endsWith("?")), asks };
  return act.options.filter((name) => RULES[name](message));
}
