import { PageSizes, PDFDocument, StandardFonts } from "pdf-lib";

const [WIDTH, HEIGHT] = PageSizes.Letter;
const [MARGIN, SIZE, LEADING] = [54, 9, 12];
/** Courier's letters are 0.6 of its size wide, so tables keep their columns. */
const COLUMNS = Math.floor((WIDTH - 2 * MARGIN) / (0.6 * SIZE));
const ROWS = Math.floor((HEIGHT - 2 * MARGIN) / LEADING);
const ROW = new RegExp(`.{1,${COLUMNS}}(?: +|$)|.{${COLUMNS}}`, "g");

/** Signs that a chart uses, and that the standard fonts lack. */
const SPELLED: Record<string, string> = {
  "≥": ">=",
  "≤": "<=",
  "≠": "!=",
  "≈": "~",
  "−": "-",
  "→": "->",
  "←": "<-",
  μ: "µ",
  "\t": "    ",
};

/** A document as a PDF with a text layer. A sign that the font lacks is spelled out, and never dropped. */
export async function pdfOf(markdown: string): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const plain = pdf.embedStandardFont(StandardFonts.Courier);
  const bold = pdf.embedStandardFont(StandardFonts.CourierBold);
  const known = new Set(plain.getCharacterSet());
  const spell = (sign: string) => {
    const code = sign.codePointAt(0) ?? 0;
    if (known.has(code)) return sign;
    return SPELLED[sign] ?? `[U+${code.toString(16).toUpperCase().padStart(4, "0")}]`;
  };
  const rows = markdown.split(/\r\n|\r|\n/).flatMap((line) => {
    const words = line.replace(/^#{1,6} /, "");
    const font = words === line ? plain : bold;
    const parts = [...words.normalize()].map(spell).join("").match(ROW) ?? [""];
    return parts.map((text) => ({ text: text.trimEnd(), font }));
  });
  for (let first = 0; first < rows.length; first += ROWS) {
    const page = pdf.addPage(PageSizes.Letter);
    for (const [index, { text, font }] of rows.slice(first, first + ROWS).entries())
      if (text !== "")
        page.drawText(text, { x: MARGIN, y: HEIGHT - MARGIN - (index + 1) * LEADING, size: SIZE, font });
  }
  return pdf.save();
}
