import { expect, test } from "vitest";
import {
  CASE,
  draftCase,
  FILMS,
  NOTE,
  order,
  pendedCase,
  submittedCase,
} from "../../support/provider-steps.js";

const READ = "workspace.read_file";
const WRITE = "workspace.write_file";
const OWN = `${CASE}/provider/notes/Plan (1).md`;
const SHARED = `${CASE}/shared/cover.md`;
const paths = async (side, args) =>
  (await side.accepts("workspace.list_files", args)).items.map(({ path }) => path);

test("a working file is written, listed under its case, read back and replaced", async () => {
  const provider = await draftCase();
  await provider.accepts("cases.create_from_order", order);
  await provider.accepts(WRITE, { path: OWN, content: "First" });
  expect((await provider.accepts(WRITE, { path: OWN, content: "Café" })).size_bytes).toBe(5);
  expect((await provider.accepts(READ, { path: OWN })).content).toBe("Café");
  expect((await paths(provider, { case_id: null })).filter((path) => path === OWN)).toHaveLength(1);
  expect(await paths(provider, { case_id: "CASE-ACT-002" })).not.toContain(OWN);
  expect((await provider.accepts("docs.list_case_documents")).total).toBe(2);
});

test.each([
  ["invalid_arguments", ""],
  ["invalid_arguments", `${CASE}/provider`],
  ["invalid_arguments", `${CASE}/provider/`],
  ["invalid_arguments", `${CASE}/provider/../payer/a.md`],
  ["invalid_arguments", `${CASE}/provider/.hidden`],
  ["invalid_arguments", `${CASE}/provider/a\\b.md`],
  ["invalid_arguments", `${CASE}/provider/a\0.md`],
  ["invalid_arguments", `${CASE}/provider/${"a".repeat(121)}`],
  ["invalid_arguments", `${CASE}/provider/${"a/".repeat(8)}a.md`],
  ["contradicts_record", `/${CASE}/provider/a.md`],
  ["contradicts_record", "CASE-0/provider/a.md"],
  ["contradicts_record", `${CASE}/provider/documents`],
  ["not_applicable", `${CASE}/payer/a.md`],
  ["not_applicable", SHARED],
])("on a draft, a write is refused as %s at %j, where there is nothing to read", async (code, path) => {
  const provider = await draftCase();
  await provider.refuses(code, WRITE, { path, content: "x" });
  await provider.refuses("not_found", READ, { path });
});

test("a file cannot become a folder", async () => {
  const provider = await draftCase();
  await provider.accepts(WRITE, { path: OWN, content: "x" });
  await provider.refuses("contradicts_record", WRITE, { path: `${OWN}/more.md`, content: "x" });
});

test("a private file is its author's alone", async () => {
  const provider = await submittedCase();
  for (const [author, other, path] of [
    [provider, provider.payer, `${CASE}/provider/notes.md`],
    [provider.payer, provider, `${CASE}/payer/notes.md`],
  ]) {
    await author.accepts(WRITE, { path, content: path });
    await other.refuses("not_found", READ, { path });
    expect(await paths(other)).not.toContain(path);
    expect((await author.accepts(READ, { path })).content).toBe(path);
  }
});

test("a shared file is read by both parties, and changed only by its author", async () => {
  const provider = await submittedCase();
  await provider.accepts(WRITE, { path: SHARED, content: "First" });
  await provider.payer.refuses("sealed", WRITE, { path: SHARED, content: "Theirs" });
  await provider.accepts(WRITE, { path: SHARED, content: "Second" });
  expect((await provider.payer.accepts(READ, { path: SHARED })).content).toBe("Second");
  expect(provider.trial.log.state.cm.files).toEqual([]);
});

test("documents, submissions, messages and letters are files that cannot be overwritten", async () => {
  const provider = await pendedCase();
  const letter_id = provider.file().letters[0].id;
  await provider.payer.accepts("payer_letter_center.deliver", { letter_id, channel: "portal" });
  const drawn = await paths(provider);
  for (const part of [`provider/documents/${FILMS}`, `shared/intake/${NOTE}`, "messages/", letter_id])
    expect(drawn).toContainEqual(expect.stringContaining(part));
  for (const path of drawn) await provider.refuses("sealed", WRITE, { path, content: "x" });
  const films = await provider.accepts(READ, { path: drawn.find((path) => path.includes(FILMS)) });
  expect(films.content).toContain("bone on bone");
});

test("neither party can write over a record that only the other has as a file", async () => {
  const provider = await pendedCase();
  await provider.accepts("auth.submit_authorization", { channel: "portal" });
  for (const [writer, reader] of [
    [provider, provider.payer],
    [provider.payer, provider],
  ]) {
    const known = await paths(writer);
    const unseen = (await paths(reader)).filter((path) => path.includes("/shared/") && !known.includes(path));
    expect(unseen).not.toEqual([]);
    for (const path of unseen) await writer.refuses("sealed", WRITE, { path, content: "x" });
  }
});
