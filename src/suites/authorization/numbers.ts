/** Whether a figure is a worked-out value, before or after it is rounded. With decimals, the last may be one out. */
export function isValue(given: number, right: number): boolean {
  const decimals = String(right).split(".")[1]?.length ?? 0;
  return decimals === 0 ? Math.abs(given - right) <= 0.5 : Math.abs(given - right) < 1.001 * 10 ** -decimals;
}

export const numbersIn = (text: string): number[] =>
  (text.replace(/(?<=\d),(?=\d{3})/g, "").match(/(?<![a-z\d.])-?\d*\.?\d+/gi) ?? []).map(Number);
