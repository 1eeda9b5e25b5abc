export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** Added in order of size, so that not even the last digit depends on the order of the values. */
export const mean = (values: readonly number[]) =>
  values.length > 0 ? sum(values.toSorted((a, b) => a - b)) / values.length : null;
