/** Says each thing once, until it is cleared, however often a loop meets it. */
export function noticesTo(tell: (text: string) => void = () => {}) {
  const said = new Set<string>();
  return {
    say(text: string): void {
      if (!said.has(text)) tell(text);
      said.add(text);
    },
    clear: () => said.clear(),
  };
}
