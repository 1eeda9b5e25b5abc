import fc from "fast-check";

/** Put into every kind of input, beside its own words. */
const AWKWARD = [
  ...[
    "",
    " ",
    "\n",
    "\r",
    "\t",
    "\0",
    "\ud800",
    "\uFEFF",
    "é",
    "İ",
    "😀",
    '"',
    "'",
    "\\",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
  ],
  ...[
    ",",
    ":",
    ".",
    "-",
    "?",
    "%",
    "$&",
    "0",
    "-1",
    "1e999",
    "99999999999999999999",
    "null",
    "true",
    "[]",
    "{}",
  ],
  ...["__proto__", "constructor"],
];

const place = fc.nat();
const wordOf = ({ words }) => fc.oneof(fc.constantFrom(...AWKWARD), fc.constantFrom(...words));

/** A quoted string, a word or a number. Changing one whole keeps the syntax, and so gets past the first checks. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"|[\w.-]+/g;

function edited(text, [kind, where, other, word]) {
  const at = where % (text.length + 1);
  const end = at + (other % 24);
  if (kind === "insert") return text.slice(0, at) + word + text.slice(at);
  if (kind === "delete") return text.slice(0, at) + text.slice(end);
  if (kind === "cut") return text.slice(0, at);
  if (kind === "line") {
    const lines = text.split("\n");
    return lines
      .toSpliced(where % lines.length, 1, ...(other % 2 ? [] : [lines[(other >> 1) % lines.length]]))
      .join("\n");
  }
  const tokens = [...text.matchAll(TOKEN)];
  if (tokens.length === 0) return word;
  const { index, 0: old } = tokens[where % tokens.length];
  const put =
    kind === "swap"
      ? tokens[other % tokens.length][0]
      : old.startsWith('"') && other % 2
        ? JSON.stringify(word)
        : word;
  return text.slice(0, index) + put + text.slice(index + old.length);
}

/** A good input with a few edits, or a run of its words, or any text. */
export function inputsOf(parser) {
  const word = wordOf(parser);
  const edit = fc.tuple(
    fc.constantFrom("insert", "delete", "cut", "line", "swap", "swap", "token", "token", "token"),
    place,
    place,
    word,
  );
  const spoilt = fc
    .tuple(fc.constantFrom(...parser.samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => edits.reduce(edited, sample));
  const soup = fc.array(word, { maxLength: 20, size: "max" }).map((words) => words.join(""));
  return fc.noBias(
    fc.oneof(
      { arbitrary: spoilt, weight: 12 },
      { arbitrary: soup, weight: 2 },
      fc.string({ unit: "binary" }),
    ),
  );
}

/** A good input with one piece to repeat, which is how a regular expression is made to backtrack. */
export function stretchesOf(parser) {
  const word = wordOf(parser);
  return fc.noBias(
    fc
      .tuple(
        fc.constantFrom(...parser.samples),
        place,
        fc.oneof(
          word,
          fc.tuple(word, word).map((two) => two.join("")),
          fc.integer({ min: 1, max: 12 }),
        ),
        fc.option(word, { freq: 2 }),
      )
      .map(([sample, where, piece, ending]) => {
        const at = where % (sample.length + 1);
        const unit = (typeof piece === "number" ? sample.slice(at, at + piece) : piece) || " ";
        return { before: sample.slice(0, at), unit, after: ending ?? sample.slice(at) };
      }),
  );
}

export const stretched = ({ before, unit, after }, length) =>
  before + unit.repeat(Math.ceil(length / unit.length)) + after;
