/** Finds the dotted name behind a client's spelling of it. */
export type ToolFinder = (spelling: string) => string | undefined;

const LONGEST_SPELLING = 256;

const wordsOf = (name: string) => name.toLowerCase().match(/[a-z0-9]+/g) ?? [];

/** Clients differ only in separators, letter case and what they put in front. */
export function toolFinder(toolNames: readonly string[]): ToolFinder {
  const byWords = new Map(toolNames.map((name) => [wordsOf(name).join("_"), name]));
  return (spelling) => {
    if (spelling.length > LONGEST_SPELLING) return undefined;
    const words = wordsOf(spelling);
    // Longest first, since one tool's name may end in another's.
    for (let start = 0; start < words.length; start++) {
      const name = byWords.get(words.slice(start).join("_"));
      if (name) return name;
    }
    return undefined;
  };
}

/**
 * For REST paths and service methods, which name a tool loosely: `letters` and `generate_denial_letter`
 * for `payer_letter_center.generate_denial`. Answers only when one tool fits best.
 */
export function nearestTool(toolNames: readonly string[], area: string, action: string): string | undefined {
  const stemsOf = (name: string) => wordsOf(name).map((word) => word.replace(/s$/, ""));
  const areaStems = stemsOf(area);
  const actionStems = stemsOf(action);
  const inArea = toolNames.flatMap((name) => {
    const [workflow = [], verb = []] = name.split(".").map(stemsOf);
    return areaStems.length > 0 && areaStems.every((stem) => workflow.includes(stem)) ? [{ name, verb }] : [];
  });
  const spelled = (suffix: string[]) =>
    inArea.filter(({ verb }) => [...verb, ...suffix].join("_") === actionStems.join("_"));
  const [only, other] = [...spelled([]), ...spelled(areaStems)];
  return other ? undefined : only?.name;
}
