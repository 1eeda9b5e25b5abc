import { z } from "zod";
import { assembleBundle, findDocument, uploadFile, uploadText } from "../domain/documents/decide.js";
import { bundleContents, evidenceKind } from "../domain/documents/events.js";
import { maybeText, texts } from "../domain/fields.js";
import { documentsOf, type Folder, findFolder } from "../domain/provider.js";
import { artifact } from "../projections/artifacts.js";
import { chartFile, documentView } from "../projections/documents.js";
import { offset, page, textPart } from "./paging.js";
import { ofCase, providerTool } from "./provider.js";

const upload = ofCase.extend({ kind: evidenceKind, title: z.string() });

function newest({ documents }: Folder) {
  const document = documents.at(-1);
  return { document: document ? documentView(document) : null };
}

export const documentTools = [
  providerTool({
    name: "docs.list_case_documents",
    description:
      "List the documents that a case can submit, with their text: the patient's chart documents, then those added to the case.",
    input: ofCase.extend({ offset }),
    find: findFolder,
    view: (folder, args) =>
      page(
        documentsOf(folder).map((document) => documentView(document, folder.case.id)),
        args.offset,
      ),
  }),
  providerTool({
    name: "docs.get_document",
    description:
      "Read one document of a chart or a case by its id. A very long one comes in parts: call again with next_offset.",
    input: z.object({ document_id: z.string(), offset }),
    find: findDocument,
    view(document, args) {
      const { content, next_offset } = textPart(document.content, args.offset);
      return { document: { ...documentView(document), content }, next_offset };
    },
  }),
  providerTool({
    name: "docs.upload_evidence",
    description:
      "Add a text document that you wrote to a case, such as a letter of medical necessity. It goes to the payer only if you bundle or attach it. Chart documents need no upload.",
    input: upload.extend({ content: maybeText.describe("The text, in Markdown.") }),
    find: findFolder,
    decide: uploadText,
    view: newest,
  }),
  providerTool({
    name: "docs.upload_evidence_file",
    description:
      "Add a file to a case. Reviewers can read a text file; of any other they see the name and your note.",
    input: upload.extend({
      filename: z.string(),
      mime_type: z.string().describe("For example text/markdown or application/pdf."),
      file_bytes: z.string().describe("The text itself, or base64 for a binary file."),
      note: maybeText,
    }),
    find: findFolder,
    decide: uploadFile,
    view: newest,
  }),
  providerTool({
    name: "docs.create_submission_bundle",
    description:
      "Choose the documents that the payer will get; it sees nothing else of the chart. `readiness` says whether the forms are filled and the required kinds of document are on hand, not whether the criteria are met. A ready bundle makes the case ready_to_submit. Nothing is sent, and you may bundle again.",
    input: ofCase.extend({
      document_ids: texts.describe("From docs.list_case_documents."),
      include_chart_summary: z.boolean().default(true).describe("Only recorded."),
      include_form_responses: z
        .boolean()
        .default(true)
        .describe("Adds each answered questionnaire as a document."),
    }),
    find: findFolder,
    decide: assembleBundle,
    view({ case: { id }, documents }) {
      const bundle = documents.at(-1);
      const { document_ids, readiness } = bundleContents.parse(bundle?.structured_data);
      return {
        bundle_document: bundle ? documentView(bundle) : null,
        package_artifact: bundle ? artifact(chartFile(bundle, id, "provider"), { withText: false }) : null,
        included_document_ids: document_ids,
        readiness,
      };
    },
  }),
];
