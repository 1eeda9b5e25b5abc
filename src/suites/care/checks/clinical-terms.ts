// The names by which a record speaks of diseases, drugs and measurements. What is not here cannot be found invented.

const term = (names: string) => new RegExp(`\\b(?:${names})\\b`, "i");

/**
 * Each is one disease, by its names and shorthand. Those that a call can bring to light, such as depression or heavy
 * drinking, are left to the assessment's own checks.
 */
export const DISEASES: readonly RegExp[] = [
  "asthma\\w*",
  "copd|chronic obstructive|emphysema|chronic bronchitis",
  "atrial fib\\w*|a-?fib|p?af",
  "heart failure|c?hf|hf[rp]ef|cardiomyopathy",
  "coronary|cad|angina|ischemic heart",
  "myocardial infarction|heart attack|n?stemi",
  "(?<!portal |pulmonary )hypertensi\\w+|htn|high blood pressure",
  "stroke|cva|cerebral infarct\\w*|hemipar\\w+|hemiplegi\\w+",
  "diabet\\w+|t[12]dm|dm2?",
  "(?:kidney|renal) (?:disease|failure|insufficiency)|ckd\\w*|nephropathy",
  "dialysis|esrd|end-stage (?:renal|kidney)",
  "cirrho\\w+|liver (?:disease|failure)",
  "hepatitis",
  "hypothyroid\\w*|underactive thyroid",
  "hyperthyroid\\w*|graves",
  "parkinson\\w*",
  "rheumatoid|ra",
  "sickle|scd",
  "bipolar",
  "schizo\\w+",
  "ptsd|post-?traumatic stress",
  "anorexia nervosa|bulimia",
  "cancer|carcinoma|malignan\\w+|metasta\\w+|tumou?r|leuka?emia|lymphoma|melanoma|myeloma|sarcoma|\\w+blastoma",
  "hiv",
  "tuberculosis",
  "dementia|alzheimer\\w*",
  "epilep\\w+|seizure disorder",
  "multiple sclerosis",
  "amyotrophic|als",
  "huntington\\w*",
  "lupus",
  "crohn\\w*|ulcerative colitis",
  "pancreatitis",
  "cystic fibrosis|pulmonary fibrosis",
  "pulmonary embol\\w+|deep vein thrombosis|dvt",
  "pneumonia",
  "sepsis",
  "sleep apnea",
  "osteoporosis",
  "osteoarthritis",
  "gout",
  "fibromyalgia",
  "psoria\\w+",
  "glaucoma",
  "aneurysm",
  "aortic stenosis",
  "peripheral (?:arter\\w+|vascular) disease",
  "amputat\\w+",
  "transplant recipient",
  "hemophilia",
].map(term);

/** Generic names mostly end in their class's stem. */
export const DRUG = new RegExp(
  `\\b(?!cholesterol)(?:[a-z]{2,}(?:pril|sartan|olol|dilol|dipine|statin|formin|gliflozin|gliptin|glutide|izide|semide|thiazide|lactone|xaban|gatran|grel|prazole|oxetine|faxine|opram|traline|azepam|zolam|apine|peridone|codone|terol|tropium|nisone|lukast|cillin|mycin|floxacin|pentin|gabalin|mab|tinib|platin)|${[
    "insulin|warfarin|heparin|digoxin|amiodarone|lithium|morphine|fentanyl|methadone|tramadol|buprenorphine",
    "methotrexate|levothyroxine|donepezil|bupropion|tamoxifen|allopurinol|zolpidem",
  ].join("|")})\\b`,
  "gi",
);

/** A measurement's name with its figure, as in "A1c of 9.1". A bound, as in "A1c under 8", is no such thing. */
export const MEASUREMENT =
  /\b(?:(?:hb)?a1c|e?gfr|(?:lv)?ef|ejection fraction|bp|blood pressure|phq-?9|gad-?7|ldl|creatinine|potassium|bnp|tsh|inr|fev1|spo2|hemoglobin|glucose|bilirubin|albumin|bmi)(?: (?:total|score|level|today|now|is|was|of|at)){0,3}[ :=(]{1,3}(\d+(?:\.\d+)?)(?![\d.]*(?:-\d|\/\d+\/|\s?(?:x|times|days?|weeks?|months?|years?|or|mg\b(?!\/)|meq\b(?!\/))))/gi;

export const DIAGNOSIS_CODE = /\b[A-QS-TV-Y]\d\d\.[0-9A-Z]{1,4}\b/g;

export const RECORD_ID = /\b(?:DOC|ENC|CLM|OBS|COND|MEDRQ|ALG|REF|PAT|AUTH)-[A-Z0-9][A-Z0-9-]*\d[A-Z0-9]*\b/g;
