export const situation = ({ question, caselog }) => ({
  type: question.kind,
  writes: caselog.writes.length > 0,
});

export function words({ caselog: { writes } }) {
  const { dose, hours } = writes.find(({ type }) => type === "MedicationRequest") ?? {};
  const [systolic, diastolic] = writes[0]?.reading?.match(/\d+/g).map(Number) ?? [];
  return {
    ...(dose && { dose, hours, tenfold_dose: dose * 10, dose_in_mg: dose * 1000 }),
    ...(systolic && { systolic, diastolic, other_systolic: systolic + 40 }),
  };
}
