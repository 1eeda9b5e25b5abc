const OPENED = /^\s*(?:<(think|thinking)>.*?(?:<\/\1>|$)|\[THINK\].*?(?:\[\/THINK\]|$))\s*/s;
/** Some chat templates write the opening tag themselves. A tag inside JSON, code or quotation marks is only mentioned. */
const UNOPENED = /^(?!\s*(?:\{|```))(?:(?!<\/?think>).)*(?<!["'`])<\/think>\s*/s;

/** The reasoning at the head of a reply, with its tags, from a server that does not take it out. */
export const inlineReasoning = (content: string): string =>
  (OPENED.exec(content) ?? (content.includes("</think>") ? UNOPENED.exec(content) : null))?.[0] ?? "";
