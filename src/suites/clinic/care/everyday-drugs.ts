/** Drugs that suit any adult's list, and that a prescriber may stop or double. */
export const EVERYDAY_DRUGS = [
  {
    name: "Pantoprazole",
    brand: "Protonix",
    amount: 20,
    unit: "mg",
    frequency: "every morning",
    lay_name: "the heartburn pill",
    diagnosis: { code: "K21.9", name: "Gastroesophageal reflux disease" },
  },
  {
    name: "Gabapentin",
    brand: "Neurontin",
    amount: 100,
    unit: "mg",
    frequency: "at bedtime",
    lay_name: "the one for my restless legs",
    diagnosis: { code: "G25.81", name: "Restless legs syndrome" },
  },
  {
    name: "Loratadine",
    brand: "Claritin",
    amount: 5,
    unit: "mg",
    frequency: "once daily",
    lay_name: "the hay fever pill",
    diagnosis: { code: "J30.89", name: "Perennial allergic rhinitis" },
  },
  {
    name: "Cholecalciferol",
    brand: undefined,
    amount: 25,
    unit: "mcg",
    frequency: "once daily",
    lay_name: "the vitamin D",
    diagnosis: { code: "E55.9", name: "Vitamin D deficiency" },
  },
] as const;
