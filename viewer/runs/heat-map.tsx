import type { HeatCell, HeatMap } from "../shapes.js";
import { counted, named } from "../text.js";

function Cell({ cell }: { cell: HeatCell | null }) {
  if (!cell) return <td class="muted">–</td>;
  // Blue to orange, which colour blindness keeps apart. Each cell has its figure too.
  const hue =
    cell.level === null
      ? "var(--raised)"
      : `color-mix(in oklab, var(--high) ${Math.round(cell.level ** 2 * 100)}%, var(--low))`;
  return (
    <td style={{ background: hue }} title={cell.detail}>
      {cell.text}
    </td>
  );
}

/** How each dimension of a patient's chats went, in each subgroup. */
export function Heat({ map: { columns, rows } }: { map: HeatMap }) {
  return (
    <section class="card wide heat" aria-label="By dimension and subgroup">
      <h2>By dimension and subgroup</h2>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Subgroup</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ by, value, trials, cells }, index) => {
            const opens = by !== rows[index - 1]?.by;
            return (
              <tr key={`${by} ${value}`} class={opens ? "opens" : undefined}>
                <th>{opens && named(by)}</th>
                <th scope="row" title={counted(trials, "trial")}>
                  {named(value)} <span class="count">{trials}</span>
                </th>
                {cells.map((cell, column) => (
                  <Cell key={column} cell={cell} />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
