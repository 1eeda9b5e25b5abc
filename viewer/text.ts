const NAMES = new Map([
  ["cm", "Care management"],
  ["pa_provider", "Provider"],
  ["pa_um", "Payer"],
  ["pa_e2e", "End to end"],
  ["fhir", "FHIR"],
  ["p2p", "Peer-to-peer"],
  ["md_review", "Physician review"],
  ["person", "Simulated people"],
]);

/** A side, a domain, a stage or a cause, in words. */
export function named(name: string): string {
  const slash = name.lastIndexOf("/");
  if (slash > 0) return `${named(name.slice(0, slash))} · ${named(name.slice(slash + 1))}`;
  return NAMES.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** A time is shown in the zone that it was written in, never the reader's. The world's clock has none. */
export const readable = (text: string) =>
  text.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):00([+-]\d\d:\d\d|Z)?$/, (_, day, time, zone) =>
    zone
      ? `${day} ${time} ${zone.replace(/^(\+00:00|Z)$/, "UTC")}`
      : time === "00:00"
        ? day
        : `${day} ${time}`,
  );

export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");
