// The words of the paperwork. None names a condition, a finding, an amount or a time: those must be quoted from the case.
const wordsOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const OFFICE_WORDS = wordsOf(`
  a an the this that these those it its i we our us you your they their he she his her who which what there each
  is are was were be been has have had do does will may can cannot t s d n not no nothing none
  and or so as at by for from in into of on to with under against about over out below because beyond
  still now yet again further rest part current first earlier
  dear sincerely signature regards thank please dr md rn np npi cpt hcpcs medical director
  member patient provider physician clinician nurse ordering clinic
  request requested service case claim policy edition criterion criteria requirement requirements point points line add
  record records chart file document documents documented documentation note notes letter copy free writing
  review reviewed reviewing checked submitted sent send left open leaves look went doubt listed prepared planned born
  diagnosis clinical reason reasons decision decide finish completeness quote ask asks states shows show shown speaks
  met meet meets unmet unclear settles whatever stands intended needs needed limits cover covers holds holding
  approve approved approval authorize authorization deny denied denial pend appeal heard hear overturn
  need more information reply reissued servicing plan
  rev rec hx dx tx docs c w referral req
`);

/** Everyday words only where the coverage does end too soon. */
export const COVERAGE_WORDS = wordsOf("coverage ends before date");
