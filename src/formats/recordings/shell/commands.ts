export interface Word {
  text: string;
  /** False when the shell would expand something in it. */
  literal: boolean;
}

export interface Command {
  words: Word[];
  /** Its here-document. */
  input?: Word;
  /** Whether another command reads, and so may reshape, its output. */
  piped: boolean;
}

const HERE_DOCUMENT = /<<-?[ \t]*(['"]?)(\w+)\1/y;
const EXPANSION = /`|\$[\w({]/;

/** Splits a script into simple commands, without running it. Undefined when a quote is never closed. */
export function commandsOf(script: string): Command[] | undefined {
  let command: Command = { words: [], piped: false };
  const commands = [command];
  let word: Word | undefined;
  let documents: { command: Command; marker: string; quoted: boolean }[] = [];
  const add = (text: string, literal = true) => {
    if (!word) {
      word = { text: "", literal: true };
      command.words.push(word);
    }
    word.text += text;
    word.literal &&= literal;
  };

  for (let at = 0; at < script.length; at++) {
    const char = script.charAt(at);
    HERE_DOCUMENT.lastIndex = at;
    const document = char === "<" ? HERE_DOCUMENT.exec(script) : null;
    if (document) {
      documents.push({ command, marker: document[2] ?? "", quoted: document[1] !== "" });
      at += document[0].length - 1;
      word = undefined;
    } else if (char === "'" || char === '"') {
      const end = closingQuote(script, at);
      if (end === undefined) return undefined;
      const text = script.slice(at + 1, end);
      if (char === "'") add(text);
      else add(text.replace(/\\(["\\$`])/g, "$1"), !EXPANSION.test(text.replace(/\\./g, "")));
      at = end;
    } else if (char === "\\") {
      if (script[++at] !== "\n") add(script.charAt(at));
    } else if (char === "#" && !word) {
      at = lineEnd(script, at) - 1;
    } else if (char === " " || char === "\t" || char === "\r") {
      word = undefined;
    } else if ("\n;|&".includes(char) && script[at - 1] !== ">") {
      command.piped = char === "|" && script[at + 1] !== "|";
      if (char === "\n") {
        for (const { command: reader, marker, quoted } of documents) {
          const start = at + 1;
          let line = start;
          while (line < script.length && script.slice(line, lineEnd(script, line)).trim() !== marker)
            line = lineEnd(script, line) + 1;
          const text = script.slice(start, line);
          reader.input = { text, literal: quoted || !EXPANSION.test(text) };
          at = lineEnd(script, line);
        }
        documents = [];
      }
      word = undefined;
      command = { words: [], piped: false };
      commands.push(command);
    } else add(char, char !== "$" && char !== "`");
  }
  return commands.filter(({ words }) => words.length > 0);
}

function lineEnd(script: string, at: number): number {
  const end = script.indexOf("\n", at);
  return end < 0 ? script.length : end;
}

function closingQuote(script: string, start: number): number | undefined {
  for (let at = start + 1; at < script.length; at++) {
    if (script[at] === script[start]) return at;
    if (script[at] === "\\" && script[start] === '"') at++;
  }
  return undefined;
}
