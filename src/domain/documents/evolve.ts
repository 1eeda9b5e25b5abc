import { type Evolvers, inCase, upsert } from "../evolvers.js";
import type { ProviderState } from "../provider.js";

export const evolveDocuments: Evolvers<ProviderState, "provider"> = {
  EvidenceUploaded: inCase((file, { file_bytes: _, ...document }) => upsert(file.documents, document)),
  BundleAssembled: inCase((file, bundle) => {
    file.documents.push(bundle);
  }),
};
