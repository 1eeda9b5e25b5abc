// The words for topics outside the clinic: practical needs, goals and keeping in touch.
import { anyOf, END } from "./patterns.js";

const CARE_PLACE = anyOf(
  "appointments?, visits?, clinic, doctors?(?:'s)?, pharmacy, dialysis, therapy, care, rehab, pt",
);
/** Says where a ride is to, and so asks nothing about that place. */
export const TRAVEL = anyOf(
  `(?:get|gets|getting|got|rides?|transportation|way|you|travel|drive|make it) (?:to and from|to) (?:your |the |medical |next ){0,2}(?:\\w+ )??${CARE_PLACE}(?:(?:,? (?:and|or)|,) (?:to )?(?:the |your |\\w+ )?${CARE_PLACE}){0,2}`,
);
export const TRANSPORTATION = `transport(?:ation)?, way to get (?:to|there|care), rides?, rideshare, (?:the|a) trip to,
  (?:you|who|someone|anyone|still) (?:is )?driv(?:e|es|ing), driving you, who (?:takes|brings|gets) you,
  (?:a|your) car, bus, transit, taxi, uber, (?:get|getting) there,
  (?:get|gets you|getting|make it|trouble reaching|travel(?:ing)?) (?:to |(?<=reaching ))(?:and from )?(?:your |the |medical |next ){0,2}(?:\\w+ )?${CARE_PLACE},
  you a lift, (?:the|a) (?:van|shuttle), paratransit, around town`;

export const FOOD = `(?:enough|healthy|afford\\w*|for|of|buy\\w*|get\\w*|to|about|on|your) food,
  food(?= ?[,;:?/—]|$| (?:supply|access|security|insecurity|bank|pantry|stamps|or housing|and housing|in the|run|ran|would|did not last)),
  groceries, grocery, enough to eat, (?:go|going|gone|went) hungry, skip\\w* meals, snap, meals on wheels,
  (?:get|afford|enough|regular) meals, (?:to|have) a kitchen`;

export const HOUSING = `housing, rent, mortgage, evict\\w+, homeless\\w*, shelter, landlord, utilit(?:y|ies),
  electricity, heating, the heat, shut off, roof over, place to (?:live|stay|sleep),
  living (?:situation|arrangements?), where (?:are|do|have) you (?:been |\\w+ly ){0,2}(?:liv|stay|sleep)\\w*,
  you are staying with, where you (?:live|are (?:living|staying)),
  (?:home|apartment|place) (?:is )?(?:stable|secure), (?:stable|steady) (?:home|place),
  los(?:e|ing) your (?:home|apartment|place),
  long can you (?:\\w+ )?(?:stay|remain), somewhere (?:\\w+ )?to (?:live|stay|sleep), the power, couch surfing`;

export const FINANCES = `costs?, afford\\w*, co ?pay\\w*, bills?, money, financ\\w+, pay(?:ing)? for,
  (?:trouble|difficulty|able to) pay\\w*, expensive, expenses?, prices?, income, budget, debt, deductible,
  out of pocket, ends meet, wallet, pay(?:check|day),
  (?:things|it|been|gets?) tight(?:er)? (?:at|by|toward|this month), much (?:are|do) you pay\\w*, cover the basics, basic needs`;

export const WORK = `(?:work|job|shift)[ /](?:schedules?|hours|shifts|meetings|situation), (?:your|a) job(?! site),
  you (?:currently |still )?(?:working|employed)(?! on| with), do you (?:still )?work(?! with| on),
  (?:kind|type|sort|line) of work, what is the work, shift patterns?, (?:rotating|night) shifts, (?:does|do|is) your schedule,
  (?:housing|transportation),? (?:and |or )?work(?! for), (?:conflict|interfere)s? with work,
  (?:for|at|from|off|to|miss|missed|missing|around|about) work(?! on| with| toward| through| together| out| for| best| better| around),
  (?:how is|how has|does|is) work, how is the job, your (?:work|shifts), employment, for a living, (?:full|part) time,
  time off, (?:does|will|would|is) your (?:employer|boss)`;

const SOMEONE = anyOf("who, anyone, anybody, someone, somebody");
const KIN = anyOf(
  "family, friends?, neighbou?rs?, relatives?, wife, husband, spouse, partner, daughter, son, sister, brother, niece, cousin, children, kids",
);
export const SUPPORT = `${SOMEONE}(?! smok| else smok) .. (?:helps?|helping|supports?|(?:lean|rely|count|depend) on|turn to|can call|could call|checks? (?:in )?on|nearby|around|at home|lives? with|trust|talk(?:ing)? to),
  who .{0,20}(?:live with|sets?|manages?|organi[sz]es?|gives?|fills?),
  (?:speak|talk) (?:with|to) your ${KIN}, who .{0,20}(?:see|spend time with)${END},
  (?<!(?:can|could) you )(?:live|living) (?:alone|with|by yourself|on your own),
  (?:does|do|is|are|can) (?:your )?(?!(?:that|it|this|i|we|you|the|an?)\\b)\\w+ (?:\\w+ )?help(?:ing)? (?:you|with|out),
  (?:have|any|are there) (?:any |other ){0,2}${KIN}, (?<!is your )${KIN} .{0,15}(?:nearby|close by|around), caregivers?,
  (?:support|help) (?:system|network|at home), social support, (?:any|enough|much) (?:help|support)${END},
  (?:have|get|getting) (?:any |enough )?(?:help|support), (?:he|she|they|wife|husband) (?:\\w+ )?(?:holding up|coping),
  help from, ${KIN} .{0,15}(?:able|available|there) to help,
  who .{0,12}in (?:the|your) (?:house|home|household), people (?:you can|who|to|around),
  (?:anyone|anybody) else .{0,5}${KIN}, lonely, loneliness, isolat\\w+,
  ${KIN} (?:\\w+ )?(?:checks?|looks?) (?:in )?on you, (?:see|visit|hear from) your ${KIN}, people in your (?:corner|life),
  who (?:\\w+ ){0,2}(?:call|contact|reach out to) (?:if|when|on|in|for), church, community group, feel supported`;

const MOST = anyOf("most, main, biggest, top, number one, greatest, primary");
export const GOALS = `matters? (?:the )?most, matters to you, goals?, priorit(?:y|ies|i[sz]e),
  ${MOST} (?:\\w+ ){0,2}(?:concerns?|worry|worries|challenge|fear|problem),
  (?:worr|concern|bother|troubl|scar|frustrat|weigh)\\w* (?:on )?(?:you )?(?:the )?most,
  most (?:important|helpful|useful|worried|concerned), most (?:want|like|need),
  (?:want|like|help) (?:the )?most,
  what .. (?:like|want|hope|hoping|need) (?:\\w+ ){0,3}(?:work on|focus on|change|improve|achieve|accomplish|get (?:out of|from)|help with|be able|get back to|tackle),
  (?:focus on|work on|help with|tackle) first, (?:where|which|what) .. (?:like|want) to (?:start|begin),
  (?:easier|better|different),\\swhat would (?:it|that) be, what .. (?:be different|worthwhile),
  how (?:ready|confident|motivated) .. (?:change|quit|goal), ready to .{0,20}(?:change|quit),
  (?:what|anything) else .{0,15}(?:weighing|worr|concern|bother)\\w*,
  anything .{0,70}(?:want|like) help with, concerns? you want (?:us )?to,
  what (?:\\w+ ){0,3}(?:concerns|worries|bothers) you,
  (?:feels?|is) (?:the )?hardest (?:part|right now|for you), one thing .. (?:want|like|change|help),
  most on your mind, wearing on you (?:the )?most, (?:want|hope for|hoping for) (?:out of|from) (?:this|the program|our),
  what (?:is|has been) (?:the )?(?:hardest|toughest|most difficult)(?: part| thing)?(?:${END}| lately| right now| for you| since| these),
  ^what .. makes .. hardest right now, what would (?:\\w+ )?(?:make (?:things|life) easier|help (?:you )?(?:the )?most),
  what would make .. worth your (?:time|while), help with (?:just )?one thing, biggest difference,
  important to you, on your mind (?:lately|these days),
  what (?:kind|sort|type) of (?:help|support),
  what (?:would|do) you (?:\\w+ )?(?:want|need) (?:it|this|that) to (?:be|look like|do),
  what would (?:\\w+ ){0,3}(?:success|better|a good \\w+) look like, (?:hardest|biggest) (?:part|thing|struggle|barrier),
  ^(?:and |so )?what would (?:\\w+ )?help(?: you)?${END}, what (?:are|were) you hoping, ^what (?:feels|seems) (?:the )?hardest${END},
  where (?:should|shall) we (?:start|begin), in (?:your|the) way (?:the )?most, most (?:afraid|scared),
  what would make .. (?:useful|helpful)`;

const CHANNEL = anyOf(
  "phone(?: calls?)?, calls?, calling, texts?, texting, e ?mail, (?:secure |text )?messages?, portal, mail, cell",
);
const TIME_OF_DAY = anyOf("mornings?, afternoons?, evenings?, weekdays?, weekends?");
const SUITS = anyOf(
  "works?, suits?, best, better, good, easiest, easier, convenient, prefer, preferred, preference, least disruptive, avoid",
);
export const CONTACT_PREFERENCE = `(?:contact|communication) (?:method|preferences?|time|frequency),
  preferred (?:\\w+ )?(?:way|method|time|number|language|contact|day),
  (?:way|time|number|one) (?:for (?:me|us) )?to (?:reach|contact|call(?! for| 9)|get in touch|be reached|be contacted),
  best (?:phone )?number, this (?:phone |cell )?number, (?:what|which) (?:phone |cell )?number (?:should|can|do|would|is|works),
  (?:what|which|are there|is there an?|any|particular|specific) (?:\\w+ ){0,3}(?:days?|times?|window|frequency)(?! lately| where| when you) ... ${SUITS}(?<!another time work|another time work better|a better),
  time of day .. (?:${SUITS}|call), what .{0,10}(?:best|better|good) (?:time|day),
  when .. (?:call|reach|contact) you, when .{0,15}${SUITS},
  how .. (?:reach|contact|call|calling|check in with) you,
  how .. (?:like|prefer|want) .. (?:reach|contact|call|check in|in touch)\\w*,
  how often .{0,12}(?:feels?|works?|suits?),
  (?:how often|when|what time) (?:should|can|may|shall) (?:i|we) (?:call|ring|phone|check in),
  (?:prefer|rather) (?:\\w+ ){0,6}${CHANNEL}(?=,| or)(?<!i call), prefer (?:an? )?${CHANNEL}${END},
  prefer (?:\\w+ ){0,2}(?:contact|calls) (?:at|by|on|in), (?:may|can) (?:i|we) (?:use|keep calling) .{0,12}number,
  (?:would|do|does) (?:\\w+day )?${TIME_OF_DAY} (?:\\w+ )?(?:work|suit),
  whether (?:\\w+ ){1,2}(?:is okay|fits your preference),
  (?:what|which) (?:\\w+ ){0,3}(?:times?|days?) .{0,40}(?:call|follow up|check ins?|contact),
  ${CHANNEL} .{0,30}(?:better|best|easier|preference)(?! time| hour| day),
  (?:${CHANNEL}|check ins?) .{0,45}(?:workable|convenient), (?:does|would|is) (?:next |this )?\\w{3,6}day (?:\\w+ )?(?:work|suit|good|okay),
  (?:prefer|are|do|would) ${TIME_OF_DAY}, ${TIME_OF_DAY} .{0,25}(?:work|better|best)${END}, voice ?mails?,
  leave (?:you )?a message, (?:would|do|does) \\w+days .{0,20}work, (?<!plain )language, interpreter,
  (?:every \\w+ (?:of )?weeks|(?:bi)?weekly|monthly|(?:once a|each) (?:week|month)) .{0,45}(?:work|workable|okay|acceptable|reasonable|sound|manageable|suit),
  ${SUITS} (?:\\w+ ){0,4}to (?:reach|contact) you, (?:what|which) (?:\\w+ )?cadence, how frequently .. (?:call|hear from|check in),
  (?:would|does) an? (?:${TIME_OF_DAY} call|call (?:on|in|at|around)) .. (?:work|suit), is (?:the )?${CHANNEL} (?:still )?(?:okay|fine|good),
  (?:okay|fine) to (?:text|e ?mail) you, calls? (?:\\w+ )?(?:weekly|monthly|every \\w+ weeks?),? or, this line, is your cell,
  every other week .. (?:work|right|okay), (?:what|which) (?:days|times) .. (?:free|available|off limits), is (?:english|spanish)`;
