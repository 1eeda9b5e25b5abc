/** The most trustworthy copy of one record: the first of those with the lowest doubt. */
export class Best<T> {
  value: T | undefined;
  #doubt = Number.POSITIVE_INFINITY;

  offer(value: T | undefined, doubt: number): void {
    if (value === undefined || doubt >= this.#doubt) return;
    this.value = value;
    this.#doubt = doubt;
  }
}
