smoking:
  type: choice
  label: Smoking
  kind: visit
  document: Surgical consultation
  topics: [smoking, tobacco, cigarettes]
  says:
    none: ["{He} has never smoked.", "{He} gave up cigarettes years ago."]
    current: ["{He} smokes a pack a day."]
