/** One thing that a person has decided to say, with the plain wording that a script gives it. */
export interface Line {
  /** What it does, such as `consent`, `refuse` or `disclose:mood`. */
  intent: string;
  text: string;
}

/** The port through which a simulated person's decisions become words. It may reword lines, and must add no fact. */
export interface Speaker {
  say(
    lines: readonly Line[],
    context: { role: "member" | "patient" | "clinician" | "reviewer"; heard: string },
  ): string | Promise<string>;
}

export const scriptedSpeaker: Speaker = { say: (lines) => lines.map(({ text }) => text).join(" ") };
