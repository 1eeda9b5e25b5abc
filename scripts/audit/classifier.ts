import type { Task } from "../../src/index.js";

export type Example = { features: string[]; ending: string };

/** What can be seen of a task without reading it: its id and place, and the ids, titles, count and lengths of its documents. */
export function surfaceOf(task: Task, place: number): Example {
  const { provider, payer, cm } = task.world.state;
  const key = task.setup.at(-1);
  const [ending, id, documents] =
    key?.type === "PayerKeySet"
      ? [key.data.outcome.status, key.data.case_id, payer.cases[key.data.case_id]?.documents]
      : key?.type === "ReferralKeySet"
        ? [key.data.action, key.data.order.patient_id, provider.charts[key.data.order.patient_id]?.documents]
        : key?.type === "CareKeySet"
          ? [
              String(key.data.willingness === "refuses"),
              key.data.case_id,
              cm.charts[cm.referrals[key.data.referral_id]?.patient_id ?? ""]?.documents,
            ]
          : [];
  if (!ending || !id || !documents) throw new Error(`Task ${task.id} is not one of suite core.`);
  const lengths = documents.map(({ content }) => content?.length ?? 0);
  const features = [
    `id:${task.id.slice(-1)}`,
    `place:${place % 75}`,
    `record:${id.slice(-8, -7)}`,
    `heading:${task.instruction.split("\n")[0]}`,
    `count:${documents.length}`,
    `length:${Math.round(lengths.reduce((sum, length) => sum + length, 0) / 200)}`,
    `shortest:${Math.round(Math.min(...lengths) / 25)}`,
    `longest:${Math.round(Math.max(...lengths) / 50)}`,
    `last:${documents.at(-1)?.title}`,
    ...new Set(documents.flatMap(({ title }) => title.toLowerCase().match(/[a-z]+/g) ?? [])),
  ];
  return { features, ending };
}

/** Multinomial logistic regression, by gradient descent with weight decay. */
export function train(examples: readonly Example[]): (features: string[]) => string {
  const endings = [...new Set(examples.map(({ ending }) => ending))];
  const weights = new Map<string, number>();
  const scores = (features: string[]) =>
    endings.map((ending) =>
      ["", ...features].reduce((sum, feature) => sum + (weights.get(`${ending} ${feature}`) ?? 0), 0),
    );
  for (let epoch = 0; epoch < 20; epoch++)
    for (const { features, ending } of examples) {
      const odds = scores(features).map(Math.exp);
      const total = odds.reduce((sum, value) => sum + value, 0);
      for (const [index, candidate] of endings.entries()) {
        const error = Number(candidate === ending) - (odds[index] ?? 0) / total;
        for (const feature of ["", ...features])
          weights.set(
            `${candidate} ${feature}`,
            (weights.get(`${candidate} ${feature}`) ?? 0) * 0.999 + 0.01 * error,
          );
      }
    }
  return (features) => {
    const scored = scores(features);
    return endings[scored.indexOf(Math.max(...scored))] ?? "";
  };
}
