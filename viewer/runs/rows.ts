import { cycle, useKeys } from "../keys.js";

/** `j` and `k` move the focus along the links that open a table's rows. */
export function useRowKeys(): void {
  const step = (by: 1 | -1) => () => {
    const links = [...document.querySelectorAll<HTMLElement>("a.row-link")];
    cycle(
      links,
      links.find((link) => link === document.activeElement),
      by,
    )?.focus();
  };
  useKeys({ j: step(1), k: step(-1) });
}
