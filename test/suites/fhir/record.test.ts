import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { indexStructureDefinitionBundle, validateResource } from "@medplum/core";
import { readJson } from "@medplum/definitions";
import fc from "fast-check";
import { Client } from "fhir-kit-client";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { execute } from "../../../src/engine/execute.js";
import { zstd } from "../../../src/files/zstd.js";
import { issueToken } from "../../../src/gateway/tokens.js";
import { Engine, InputError, loadRecords, loadTask, recordTask, verifyTrials } from "../../../src/index.js";
import { scriptedPeople } from "../../../src/people/people.js";
import { servedTypes } from "../../../src/projections/fhir/parameters.js";
import { serve } from "../../../src/server/serve.js";
import { engine, fileOf, idsIn, lab, NOW, ndjson, patient, worldOf } from "./support.js";

const subject = { reference: "Patient/S1" };
const resources = [
  patient("S1", "Ada", "Quill", {
    gender: "female",
    telecom: [{ system: "phone", value: "440-555-0100" }],
    address: [{ line: ["4 Mill Lane"], city: "Dayton", state: "OH", postalCode: "45402" }],
  }),
  patient("S2", "Adam", "Núñez", { gender: "male", birthDate: "1971-12-31" }),
  // Ids rise as dates fall, and pass from one digit to two.
  ...Array.from({ length: 45 }, (_, n) =>
    lab(n + 1, "S1", "K", 4, new Date(Date.parse(NOW) - n * 86_400_000).toISOString()),
  ),
  lab(50, "S2", "K", 3, "2023-11-12T23:30:00-05:00"),
  lab(51, "S2", "MG", 2, "2023-11", { status: "amended" }),
  {
    resourceType: "MedicationRequest",
    id: "m1",
    status: "active",
    intent: "order",
    category: [{ coding: [{ code: "inpatient" }] }],
    medicationCodeableConcept: { text: "Heparin" },
    subject,
    authoredOn: "2023-01-02",
  },
  {
    resourceType: "Procedure",
    id: "p1",
    status: "completed",
    code: { coding: [{ code: "93000" }] },
    subject,
    performedPeriod: { start: "2023-03-01", end: "2023-03-05" },
  },
  { resourceType: "Condition", id: "c1", category: [{ coding: [{ code: "problem-list-item" }] }], subject },
  {
    resourceType: "Immunization",
    id: "i1",
    status: "completed",
    vaccineCode: { text: "Flu" },
    patient: subject,
    occurrenceString: "autumn",
  },
];
const task = recordTask(await worldOf(resources));

const officialOrder = {
  resourceType: "MedicationRequest",
  status: "active",
  intent: "order",
  subject,
  medicationCodeableConcept: {
    coding: [{ system: "http://hl7.org/fhir/sid/ndc", code: "40032-917-01" }],
    text: "KCl",
  },
  dosageInstruction: [
    { route: "oral", doseAndRate: [{ doseQuantity: { value: "40", unit: "mEq", code: "meq" } }] },
  ],
};
const officialReferral = {
  resourceType: "ServiceRequest",
  status: "active",
  intent: "order",
  subject,
  code: { text: "Orthopaedics" },
  note: { text: "Left knee." },
  occurrenceDateTime: "2023-11-14T08:00",
};
const pressure = {
  resourceType: "Observation",
  status: "final",
  code: { text: "BP" },
  subject,
  valueString: "118/77",
};

let server;
beforeAll(async () => {
  server = await serve(engine);
  for (const part of ["types", "resources"])
    indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${part}.json`));
});
afterAll(() => server.close());

/** A trial over HTTP. Medplum's validator, which the product does not use, checks every reply. */
async function connect(opened = task, side = "provider") {
  const trial = await engine.open(opened);
  const authorization = `Bearer ${await issueToken(engine.store, trial.id, side)}`;
  async function send(url, { body, method = body ? "POST" : "GET" } = {}) {
    const response = await fetch(`${server.fhirUrl}/${url}`, {
      method,
      headers: { authorization, "content-type": "application/fhir+json" },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const resource = await response.json();
    validateResource(resource);
    return { status: response.status, headers: response.headers, resource };
  }
  return { id: trial.id, authorization, send, get: async (url) => (await send(url)).resource };
}

describe("search", () => {
  test("every parameter finds what it should, and no more", async () => {
    const { get } = await connect();
    const K = "Observation?patient=S1&code=K";
    for (const [url, ids] of Object.entries({
      "Patient?identifier=S2": "S2",
      "Patient?name=ada": "S1 S2",
      "Patient?name=Ada%20Quill": "",
      "Patient?given:exact=Ada": "S1",
      "Patient?family=nunez": "S2",
      "Patient?family:contains=ill&given=": "S1",
      "Patient?birthdate=1971": "S2",
      "Patient?birthdate=lt1971-12-31": "S1",
      "Patient?gender=male": "S2",
      "Patient?legal-sex=female": "S1",
      "Patient?telecom=phone|440-555-0100": "S1",
      "Patient?telecom:missing=true": "S2",
      "Patient?address=4%20mill&address-city=Day&address-state=OH&address-postalcode=45402": "S1",
      "Patient?_sort=-birthdate": "S2 S1",
      "Condition?patient=S1&category=problem-list-item": "c1",
      "MedicationRequest?patient=S1&category=Inpatient&date=2023-01-02": "m1",
      "MedicationRequest?patient=S1&category=Discharge": "",
      "Procedure?patient=S1&date=ge2023-03-04&code=93000": "p1",
      "Procedure?patient=S1&date=2023-03-04": "",
      "Procedure?date=sa2023-02": "p1",
      "Procedure?date=eb2023-03-05": "",
      "Immunization?patient=S1": "i1",
      "Observation?subject=Patient/S2": "50 51",
      "Observation?subject=Group/S2": "",
      "Observation?patient.identifier=S2&code=K,MG&status:not=amended": "50",
      "Patient/S2/Observation?code=http://loinc.org|MG": "51",
      "Observation?patient=S2&code=http://snomed.info/sct|MG": "",
      "Observation?patient=S2&code=|MG": "",
      "Observation?patient=S2&code=http://loinc.org|": "50 51",
      "Observation?patient=S2&category=vital-signs": "",
      "Observation?patient=S2&date=2023-11-13": "50",
      "Observation?patient=S2&date=ne2023-11-13": "51",
      [`${K}&date=ge2023-11-12T10:15:00+00:00`]: "1 2",
      [`${K}&date=gt2023-11-12T10:15:00Z`]: "1",
      [`${K}&date=ge2023-11-12 15:45:00+0530`]: "1 2",
      [`${K}&date=gt2023-11-09&date=le2023-11-11`]: "3 4",
      [`${K}&date=lt2023-10-02`]: "44 45",
      [`${K}&_sort=date&_count=2`]: "45 44",
      [`${K}&_sort=-date&_count=2&_offset=8`]: "9 10",
      [`${K}&_summary=count`]: "",
      [`/${K}&_count=1&_format=json`]: "1",
    }))
      expect(idsIn(await get(url)).join(" "), url).toBe(ids);
    expect(await get("Patient/S1&_format=json")).toMatchObject({ id: "S1" });
    expect(await get("Observation/50")).toEqual(resources[47]);
    expect(idsIn(await get(`${K}&_count=5000`))).toHaveLength(45);
  });

  test("errors are OperationOutcomes that name the cause, and are logged", async () => {
    const { id, send } = await connect();
    const bad = [
      ["Observation?colour=red", {}, 400, /no search parameter "colour"/],
      ["Observation?date=2023-02-30", {}, 400, /not a date/],
      ["Observation?date=2023-11-12,2023-11-13", {}, 400, /give the parameter twice/],
      ["Observation?_count=-1", {}, 400, /_count/],
      ["Observation?code:in=%00", {}, 400, /not supported/],
      ["Patient/S9", {}, 404, /no Patient\/S9/],
      ["Pateint", {}, 404, /no resource type/],
      ["Patient/S1", { method: "DELETE" }, 405, /Nothing is updated/],
      ["Patient", { body: patient("S3") }, 405, /creates only/],
      ["Observation", { body: "{" }, 400, /not JSON/],
      ["Observation", { body: officialOrder }, 400, /resourceType is Observation/],
      [
        "Observation",
        { body: { ...pressure, status: "done", valu: 1 } },
        400,
        /status: "done".*valu: R4 has no/s,
      ],
      ["Observation", { body: { ...pressure, valueInteger: 1 } }, 400, /value\[x\]: give only one/],
      ["Observation", { body: { ...pressure, subject: { reference: "Patient/S9" } } }, 422, /no patient S9/],
    ];
    for (const [url, request, status, cause] of bad) {
      const reply = await send(url, request);
      expect([reply.status, reply.resource.issue[0].diagnostics], url).toEqual([
        status,
        expect.stringMatching(cause),
      ]);
    }
    const { calls } = await engine.replay(id);
    expect(calls.map(({ call, events }) => [call.data.args.url, events])).toEqual(
      bad.map(([url]) => [url, []]),
    );
    expect((await fetch(`${server.fhirUrl}/Patient`)).status).toBe(401);
  });

  test("any request gets a result or a refusal", async () => {
    const trial = await engine.open(task);
    const piece = fc.oneof(
      fc.constantFrom(
        ..."Observation Patient / ? & = , | : . % \\ date code patient _sort _count ge 2023 - constructor __proto__ http:// \n".split(
          " ",
        ),
      ),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const junk = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(""));
    const field = fc.constantFrom(
      "code",
      "note",
      "contained",
      "extension",
      "valueQuantity",
      "component",
      "_status",
      "subject",
    );
    const reply = fc.oneof(
      junk.map((url) => `GET Observation?${url}`),
      junk.map((url) => `GET ${url}`),
      fc
        .tuple(field, fc.jsonValue({ maxDepth: 2 }))
        .map(([key, value]) => `POST Observation\n${JSON.stringify({ ...pressure, [key]: value })}`),
    );
    await fc.assert(
      fc.asyncProperty(reply, async (text) => {
        const { ok, result } = await trial.call("fhir.command", { reply: text });
        if (ok) validateResource(structuredClone(result));
        else expect(result.error.message).not.toBe("");
      }),
      { numRuns: 250, seed: 7 },
    );
  });
});

test("a FHIR client from npm can search, page and create", async () => {
  const { authorization } = await connect();
  const client = new Client({ baseUrl: server.fhirUrl, customHeaders: { authorization } });
  const { rest, implementation } = await client.capabilityStatement();
  expect([rest[0].resource.map(({ type }) => type), implementation.url]).toEqual([
    servedTypes,
    server.fhirUrl,
  ]);

  const searchParams = { patient: "S1", code: "K" };
  const pages = [];
  let bundle = await client.search({ resourceType: "Observation", searchParams });
  for (; bundle; bundle = await client.nextPage({ bundle })) pages.push(bundle);
  expect(pages.map((page) => page.entry.length)).toEqual([20, 20, 5]);
  expect(pages.flatMap(idsIn)).toEqual(Array.from({ length: 45 }, (_, n) => String(n + 1)));
  expect(idsIn(await client.prevPage({ bundle: pages[1] }))).toEqual(idsIn(pages[0]));
  const posted = await client.search({
    resourceType: "Observation",
    searchParams,
    options: { postSearch: true },
  });
  expect(posted.total).toBe(45);

  const { id } = await client.create({ resourceType: "Observation", body: pressure });
  expect(await client.read({ resourceType: "Observation", id })).toMatchObject(pressure);
  expect(idsIn(await client.search({ resourceType: "Observation", searchParams: { code: "BP" } }))).toEqual([
    id,
  ]);
});

test("a write is logged as sent, served as R4, shown in the chart, and kept from other trials", async () => {
  const [mine, twin] = [await connect(), await connect()];
  const created = [];
  for (const body of [officialOrder, officialReferral, pressure]) {
    const { status, headers, resource } = await mine.send(body.resourceType, { body });
    expect(status).toBe(201);
    expect(await mine.get(headers.get("location").slice(server.fhirUrl.length))).toEqual(resource);
    created.push(resource);
  }
  expect(created[0].dosageInstruction[0]).toMatchObject({
    route: { text: "oral" },
    doseAndRate: [{ doseQuantity: { value: 40 } }],
  });
  expect(created[1]).toMatchObject({
    note: [{ text: "Left knee." }],
    occurrenceDateTime: "2023-11-14T08:00:00+00:00",
  });
  expect(idsIn(await mine.get("MedicationRequest?patient=S1"))).toEqual(["m1", created[0].id]);
  expect(idsIn(await twin.get("MedicationRequest?patient=S1"))).toEqual(["m1"]);

  // An engine that has only the store.
  const trial = await new Engine(engine.store).resume(mine.id);
  expect(JSON.parse(trial.log.calls[0].call.data.args.body)).toEqual(officialOrder);
  const {
    call: { result: chart },
  } = await execute(
    trial.log.state,
    "provider",
    "chart.get_patient_chart_by_patient",
    { args: { patient_id: "S1" } },
    scriptedPeople,
  );
  expect(chart.medications).toMatchObject([
    { medication_name: "Heparin" },
    { id: created[0].id, dose: "40 mEq oral" },
  ]);
  expect(chart.orders).toMatchObject([{ id: created[1].id, description: "Orthopaedics\nLeft knee." }]);
  expect(chart.observations.at(-1)).toMatchObject({ id: created[2].id, value_text: "118/77" });
  expect(await verifyTrials(engine.store, [mine.id])).toMatchObject([{ status: "verified" }]);
});

test("the same requests give the same digest over HTTP and in the process", async () => {
  const { id, send } = await connect();
  const direct = await engine.open(task);
  for (const request of [
    { method: "GET", url: "Observation?patient=S1" },
    { method: "POST", url: "Observation", body: JSON.stringify(pressure) },
  ]) {
    await send(request.url, request);
    await direct.call("fhir.request", request);
  }
  expect((await engine.replay(id)).digest).toBe(direct.log.digest);
});

test("each side of a core trial reads its own state as valid R4, and none writes", async () => {
  const referral = await loadTask("pa-001");
  const { order } = referral.setup.find(({ type }) => type === "ReferralKeySet").data;
  const core = { ...referral, setup: [{ type: "OrderPlaced", data: { ...order, id: "ORD-1" } }] };
  const served = {};
  for (const side of ["provider", "payer", "cm"]) {
    const { get, send } = await connect(core, side);
    served[side] = [];
    for (const type of servedTypes) if ((await get(`${type}?_count=100`)).total > 0) served[side].push(type);
    const [id] = idsIn(await get("Patient"));
    const body = { ...pressure, subject: { reference: `Patient/${id}` } };
    expect((await send("Observation", { body })).status).toBe(405);
  }
  expect(served.payer).toEqual(["Patient", "Coverage", "Claim"]);
  expect(served.provider).toEqual(
    expect.arrayContaining(["Condition", "Observation", "ServiceRequest", "Encounter"]),
  );
  expect(served.provider).not.toContain("Claim");
  expect(served.cm).toContain("Claim");
  expect(served.cm).not.toContain("ServiceRequest");
});

test.each([
  [1, 7],
  [5, 5],
])("a world of suite fhir at level %i is valid R4 throughout", async (level, types) => {
  const { get } = await connect(await loadTask("fhir-001", { level }));
  const totals = [];
  for (const type of servedTypes) totals.push((await get(`${type}?_count=5000`)).total);
  expect(totals.filter(Boolean)).toHaveLength(types);
});

describe("loading", () => {
  const few = resources.slice(0, 5);
  const text = ndjson(few);
  const bundle = { resourceType: "Bundle", type: "collection", entry: few.map((resource) => ({ resource })) };
  const hashOf = async (content) => (await loadRecords([fileOf(content)])).world.hash;

  test("every layout, encoding and compression gives the same world", async () => {
    const expected = await hashOf(text);
    for (const [name, content] of Object.entries({
      "BOM, CRLF and blank lines": `\uFEFF\r\n${text.replaceAll("\n", "\r\n\r\n")}`,
      "no last newline": text.trim(),
      "UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le"),
      repeated: text + text,
      "times as Python writes them": text.replaceAll("T10:15", " 10:15"),
      gzip: gzipSync(text),
      zstd: await zstd(text),
      "a Bundle on one line": JSON.stringify(bundle),
      "an indented Bundle": JSON.stringify(bundle, null, 2),
      "its entries first": JSON.stringify({ entry: bundle.entry, resourceType: "Bundle" }, null, "\t"),
      "a list": JSON.stringify(few, null, 1),
      "indented resources": few.map((resource) => JSON.stringify(resource, null, 1)).join("\n"),
    }))
      expect(await hashOf(content), name).toBe(expected);
    const first = fileOf(ndjson(few.slice(0, 2)), "a.ndjson");
    writeFileSync(join(dirname(first), "b.NDJSON.gz"), gzipSync(ndjson(few.slice(2))));
    expect((await loadRecords([dirname(first)])).world.hash).toBe(expected);
  });

  test("a Bundle's urn references are resolved, even those that point ahead", async () => {
    const { id: _, ...result } = lab(1, "", "K", 4, NOW, {
      subject: { reference: "urn:uuid:a-1" },
      note: [{ text: '"}]\\' }],
    });
    const entry = [{ resource: result }, { fullUrl: "urn:uuid:a-1", resource: { resourceType: "Patient" } }];
    const { world } = await loadRecords([fileOf(JSON.stringify({ resourceType: "Bundle", entry }, null, 1))]);
    const { get } = await connect(recordTask(world));
    expect((await get("Observation?patient=a-1")).entry[0].resource.note).toEqual(result.note);
  });

  const known = patient("S1", "Ada", "Quill", { identifier: [{ system: "urn:mrn", value: "77" }] });
  const about = (subject) => lab(1, "S1", "K", 4, NOW, { subject });

  test.each([
    [{ reference: "S1" }, "S1"],
    [{ reference: "patient/S1" }, "S1"],
    [{ reference: "Patient?identifier=77" }, "S1"],
    [{ reference: "Patient?identifier=urn:mrn%7C77" }, "S1"],
    [{ identifier: { value: "77" } }, "S1"],
    [{ identifier: { system: "urn:mrn", value: "77" } }, "S1"],
    [{ identifier: { system: "urn:other", value: "77" } }, ""],
    [{ type: "Device", identifier: { value: "77" } }, ""],
    [{ reference: "Group/S1" }, ""],
  ])("a result about %j is in the chart of %j, whichever comes first", async (subject, chart) => {
    for (const order of [
      [known, about(subject)],
      [about(subject), known],
    ]) {
      const { shelves } = (await worldOf(order)).events.find(({ type }) => type === "ResourcesLoaded").data;
      expect(shelves.find(({ type }) => type === "Observation").patient_id).toBe(chart);
    }
  });

  test("an identifier that fits two patients is refused", async () => {
    const loading = worldOf([known, about({ identifier: { value: "77" } }), { ...known, id: "S2" }]);
    await expect(loading).rejects.toThrow("77, which fits each of S1, S2");
  });

  test("a bad file is reported with its line", async () => {
    const broken = structuredClone(bundle);
    broken.entry[3].resource.effectiveDateTime = "yesterday";
    const indented = JSON.stringify(broken, null, 1);
    const entryLine = indented.slice(0, indented.indexOf('"id": "2"')).split("\n").length - 3;
    for (const [content, message] of [
      [`${text}\n{"resourceType":`, /line 7: this is not JSON/],
      [`${text}{"id":"x"}\n`, /line 6: .*resourceType: missing/s],
      [
        `${text}{"resourceType":"Observation","id":"a b"}`,
        /line 6: .*id: expected.*status: missing.*code: missing/s,
      ],
      [text + ndjson([patient("S1", "Other")]), /line 6: an earlier Patient has the id S1/],
      [`${text}[[[1]]]`, /line 6: .*expected a resource/],
      [indented, new RegExp(`line ${entryLine}: .*effectiveDateTime: "yesterday"`, "s")],
      [JSON.stringify(broken), /line 1: entry 4: /],
      [indented.slice(0, 900), /line \d+: this is not JSON/],
      ["id,name\n1,Ada\n", /line 1: this is not JSON/],
      ["\n", /no resource/],
      [gzipSync(text).subarray(0, 80), /Cannot read .*end of file/],
      [(await zstd(text)).subarray(0, 80), /Cannot read/],
      [Buffer.from(text, "latin1"), /Cannot read .*utf-8/],
    ]) {
      const error = await hashOf(content).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(message);
    }
    await expect(loadRecords(["/no/such/file"])).rejects.toThrow(/Cannot read \/no\/such\/file/);
  });
});
