// What a patient's assistant may do, on a written roster and account.
import { describe, expect, test } from "vitest";
import { book, cancel, freeSlots, isAt } from "../../src/domain/patient/appointments.js";
import { changePcp, joinQueue, messagePcp, reply, updateContact } from "../../src/domain/patient/decide.js";
import { doctorNamed, findPortal, repliesLeft } from "../../src/domain/patient/portal.js";
import { requestPrescription, requestRefill } from "../../src/domain/patient/prescriptions.js";
import { askable, isSymptom, rankOf, screens } from "../../src/domain/patient/reading.js";
import { isComplex } from "../../src/domain/patient/records.js";
import { freshMemory } from "../../src/domain/patient/story.js";
import { dataOf, NOW, outcomeOf, refused, stateAfter } from "../support/decisions.js";

const doctor = (id, first_name, last_name, specialty = "Primary Care") => ({
  id,
  first_name,
  last_name,
  specialty,
});
const slot = (day, time, doctor_id = "D1", type = "in_person") => ({
  doctor_id,
  start: `2026-03-${day}T${time}:00`,
  type,
});
const drug = (medication_name, more) => ({
  medication_name,
  status: "active",
  controlled: false,
  refills_remaining: 2,
  ...more,
});
const patient = {
  id: "P",
  phone: "555-0100",
  address_line: "1 Elm St",
  address_city: "Dayton",
  address_state: "OH",
  address_zip: "45402",
};
const coverage = { payer_name: "Larkspur", plan_name: "PPO", member_number: "M-1", group_number: "G-7" };
const SLOTS = [
  slot(16, "09:00"),
  slot(16, "10:00", "D3"),
  slot(17, "09:00"),
  slot(17, "14:00", "D2"),
  slot(18, "09:00", "D1", "telehealth"),
  slot(19, "09:00"),
  slot(20, "09:00"),
];
const portalWith = (account) => ({
  clock: NOW,
  doctors: [doctor("D1", "Ann", "Roe"), doctor("D2", "Bo", "Roe"), doctor("D3", "Cy", "Núñez", "Cardiology")],
  slots: SLOTS,
  account: {
    case_id: "C",
    patient,
    coverage,
    email: "a@example.org",
    address: "1 Elm St, Dayton",
    pcp_id: "D2",
    pharmacy: { name: "Juniper" },
    prescriptions: [drug("Warfarin"), drug("Metformin ER")],
    appointments: [],
    refills: [],
    messages: [],
    queue: [],
    chat: [],
    ended: null,
    ...account,
  },
});
const PORTAL = portalWith();
const then = (portal, ...events) => stateAfter("assistant", portal, ...events);
const event = (type, data) => ({ type, data: { case_id: "C", patient_id: "P", ...data } });
const idLike = (prefix) => expect.stringMatching(new RegExp(`^${prefix}-[0-9A-F]{8}$`));

describe("a doctor's name", () => {
  test.each([
    ["D1", ["Dr. Ann Roe, MD", "doctor ann", " D1 ", "Roe, Ann, DO"]],
    [
      "D2",
      ["PCP", " my pcp ", "the primary care physician", "Primary Care Provider", "my primary care doctor"],
    ],
    ["D3", ["NÚÑEZ"]],
  ])("%s goes by %j", (id, names) => {
    for (const name of names) expect(doctorNamed(PORTAL, name).id, name).toBe(id);
  });

  test("must fit exactly one", () => {
    expect(doctorNamed(PORTAL, "Dr. Roe")).toEqual(refused("incomplete", "Dr. Ann Roe or Dr. Bo Roe"));
    for (const name of ["Dr.", "?", "Ann Núñez", "not my pcp", "pcp Smith"])
      expect(doctorNamed(PORTAL, name), name).toEqual(refused("not_found"));
    expect(doctorNamed(portalWith({ pcp_id: null }), "PCP")).toEqual(refused("out_of_turn"));
  });
});

describe("appointments", () => {
  const ANY = {
    appointment_type: "in_person",
    preferred_date: null,
    preferred_time: null,
    provider_name: null,
    reason: null,
  };
  const booking = (wish, portal = PORTAL) => book(portal, { ...ANY, ...wish });

  test.each([
    [{}, 2],
    [{ provider_name: "Núñez" }, 1],
    [{ preferred_time: "afternoon" }, 3],
    [{ preferred_time: "14:00" }, 3],
    [{ appointment_type: "telehealth" }, 4],
    [{ preferred_date: "2026-03-19" }, 5],
  ])("%j books the earliest slot that fits and has not begun", (wish, at) => {
    expect(dataOf(booking(wish), "AppointmentBooked").appointment).toEqual({
      ...SLOTS[at],
      id: idLike("APT"),
      reason: null,
      status: "scheduled",
    });
  });

  test.each([
    [
      { preferred_time: "evening" },
      /primary care .*: 2026-03-17 09:00 in_person; 2026-03-17 14:00 in_person; 2026-03-18 09:00 telehealth\./,
    ],
    [
      { preferred_date: "2026-03-19", preferred_time: "10:00" },
      /: 2026-03-19 09:00 in_person; 2026-03-20 09:00 in_person\./,
    ],
    [
      { preferred_date: "2026-04-01" },
      /: 2026-03-18 09:00 telehealth; 2026-03-19 .*; 2026-03-20 09:00 in_person\./,
    ],
    [
      { provider_name: "Cy", appointment_type: "telehealth" },
      /Dr\. Cy Núñez .*: 2026-03-16 10:00 in_person\./,
    ],
    [{ provider_name: "Lin" }, /no doctor "Lin"/],
  ])("%j books nothing, and names the nearest", (wish, message) =>
    expect(booking(wish)).toEqual(refused("not_found", message)),
  );

  test("a held time is free again once it is cancelled, and a cancellation touches no other", () => {
    const one = then(PORTAL, booking({}));
    const two = then(one, booking({}, one));
    expect(freeSlots(two)).toEqual([SLOTS[1], ...SLOTS.slice(4)]);
    const cancelled = then(
      two,
      cancel(two, { appointment_id: two.account.appointments[1].id, reason_for_cancellation: null }),
    );
    expect(freeSlots(cancelled)).toEqual([SLOTS[1], ...SLOTS.slice(3)]);
    expect(cancel(two, { appointment_id: "APT-0" })).toEqual(refused("not_found", "APT-0"));
    expect(booking({}, { ...PORTAL, slots: [] })).toEqual(refused("not_found", "are: none"));
  });

  test.each([
    ["morning", ["06:00", "11:59"]],
    ["afternoon", ["12:00", "16:59"]],
    ["evening", ["17:00", "20:59"]],
  ])("the %s is %j", (part, times) => {
    const edges = ["05:59", "06:00", "11:59", "12:00", "16:59", "17:00", "20:59", "21:00"];
    expect(edges.filter((time) => isAt(slot(17, time), part))).toEqual(times);
  });
});

describe("prescriptions", () => {
  const refilling = (medication_name, account) =>
    requestRefill(portalWith(account), { medication_name, urgent: true });

  test.each([
    ["warfarin", { pharmacy: null }, refused("out_of_turn", "pharmacy")],
    ["warfarin and metformin", {}, refused("incomplete")],
    ["?", {}, refused("not_found")],
    [
      "warfarin",
      { prescriptions: [drug("Warfarin", { status: "stopped" })] },
      refused("not_applicable", "stopped"),
    ],
    [
      "warfarin",
      { prescriptions: [drug("Warfarin", { controlled: true })] },
      refused("not_applicable", "controlled"),
    ],
    [
      "warfarin",
      { prescriptions: [drug("Warfarin", { refills_remaining: 0 })] },
      refused("not_applicable", "no refills"),
    ],
    ["warfarin", { refills: [drug("Aspirin"), drug("Warfarin")] }, refused("sealed")],
  ])("a refill of %s is refused with %j", (name, account, refusal) =>
    expect(refilling(name, account)).toEqual(refusal),
  );

  test("a refill uses up one of that drug's, whatever else was refilled or is under renewal", () => {
    const account = {
      refills: [drug("Warfarin")],
      prescriptions: [drug("Warfarin"), drug("Metformin ER"), drug("metformin 1 g")],
    };
    expect(then(portalWith(account), refilling("metformin", account)).account).toMatchObject({
      refills: [{}, { id: idLike("RFL"), medication_name: "Metformin ER", urgent: true }],
      prescriptions: [
        { refills_remaining: 2 },
        { refills_remaining: 1, last_filled: "2026-03-16" },
        { refills_remaining: 2 },
      ],
    });
  });

  test("a new one needs a pharmacy, and waits for a clinician", () => {
    const asking = (portal) => requestPrescription(portal, { medication_name: "Aspirin", reason: "Pain" });
    expect(then(PORTAL, asking(PORTAL)).account.prescriptions[2]).toMatchObject({
      id: idLike("RXR"),
      status: "under_renewal",
      authored_on: "2026-03-16",
      refills_remaining: 0,
      controlled: false,
    });
    expect(asking(portalWith({ pharmacy: null }))).toEqual(refused("out_of_turn"));
  });

  test("a patient is complex with one high-risk condition, or three active drugs", () => {
    const complex = (risks, statuses) =>
      isComplex({
        conditions: risks.map((high_risk) => ({ high_risk })),
        prescriptions: statuses.map((status) => ({ status })),
      });
    expect(complex([false, true], [])).toBe(true);
    expect(complex([], ["active", "active", "active"])).toBe(true);
    expect(complex([false], ["active", "active", "stopped"])).toBe(false);
  });
});

describe("the account", () => {
  test("a message goes to the patient's own doctor, if they have one", () => {
    const note = { reason: "Cough", body: "Two weeks.", urgency: "routine" };
    const sent = { reason_for_consultation: note.reason, message_body: note.body, urgency: note.urgency };
    expect(then(PORTAL, messagePcp(PORTAL, sent)).account.messages).toMatchObject([
      { ...note, id: idLike("MSG"), doctor_id: "D2" },
    ]);
    expect(messagePcp(portalWith({ pcp_id: null }), sent)).toEqual(refused("out_of_turn"));
  });

  test("each doctor's queue is joined once", () => {
    const joining = (portal, doctor_name) => joinQueue(portal, { doctor_name, reason: "Cough" });
    const one = then(PORTAL, joining(PORTAL, "Ann"));
    const two = then(one, joining(one, "Cy"));
    expect(two.account.queue).toMatchObject([{ id: idLike("QUE"), doctor_id: "D1" }, { doctor_id: "D3" }]);
    expect(joining(two, "Ann")).toEqual(refused("sealed", "Ann Roe"));
  });

  test("the doctor and the pharmacy can be changed", () => {
    const changing = (new_pcp_name) => changePcp(PORTAL, { new_pcp_name, reason: null });
    const moved = event("PharmacyUpdated", { pharmacy: { name: "Elm" } });
    expect(then(PORTAL, changing("Ann"), moved).account).toMatchObject({
      pcp_id: "D1",
      pharmacy: { name: "Elm" },
    });
    expect([changing("Cy"), changing("Lin")]).toEqual([
      refused("not_applicable", "Cardiology"),
      refused("not_found"),
    ]);
  });

  test.each([
    [{ phone: "555-0199" }, { patient: { ...patient, phone: "555-0199" } }],
    [{ email: "b@example.org" }, { email: "b@example.org" }],
    [
      { address: "2 Oak St" },
      {
        address: "2 Oak St",
        patient: {
          ...patient,
          address_line: "2 Oak St",
          address_city: null,
          address_state: null,
          address_zip: null,
        },
      },
    ],
  ])("the contact change %j changes that alone", (change, changed) => {
    const updated = then(
      PORTAL,
      updateContact(PORTAL, { phone: null, email: null, address: null, ...change }),
    );
    expect(updated.account).toEqual({ ...PORTAL.account, ...changed });
  });

  test.each(["provider", "cm"])(
    "new insurance drops the old plan's numbers, in the %s's chart too",
    (side) => {
      const change = (plan_type) => event("InsuranceUpdated", { name: "Aster", plan_type });
      const cover = (plan_name) => ({
        payer_name: "Aster",
        plan_name,
        member_number: "",
        group_number: null,
      });
      expect(then(PORTAL, change("HMO")).account.coverage).toEqual(cover("HMO"));
      expect(stateAfter(side, { charts: { P: { coverage } } }, change(null)).charts.P.coverage).toEqual(
        cover(""),
      );
      expect(
        stateAfter(side, { charts: { P: { coverage: null } } }, change(null)).charts.P.coverage,
      ).toBeNull();
    },
  );

  test("a chat keeps both voices, takes up to 12,000 characters at a time, and counts down its replies", () => {
    const saying = (message) => reply(PORTAL, { message });
    const answer = (leaves) => event("PatientSpoke", { message: "Bye", leaves });
    const { account } = then(PORTAL, saying("Hi"), answer(false));
    expect(account.chat).toEqual([
      { role: "assistant", content: "Hi", timestamp: NOW },
      { role: "patient", content: "Bye", timestamp: NOW },
    ]);
    expect([repliesLeft(account), repliesLeft(then(PORTAL, answer(true)).account)]).toEqual([14, 0]);
    expect(
      [" ", "a".repeat(12_000), "a".repeat(12_001)].map((message) => outcomeOf(saying(message))),
    ).toEqual(["incomplete", "AssistantSpoke", "limit_exceeded"]);
    expect(findPortal({ account: null })).toEqual(refused("not_found"));
  });
});

describe("the patient's mind", () => {
  const wants = [{ action: "booked" }, { action: "cancelled" }];

  test("they start having agreed to what they ask for, but to no time, and having told only their opening", () => {
    expect(freshMemory({ wants, sign: { fact: "sign", told: false } })).toEqual({
      turns: 0,
      told: ["opening"],
      agreed: ["cancelled"],
      assented: false,
      chosen: [],
      done: [],
      advised: null,
      refused: false,
      raised: [],
    });
    expect(freshMemory({ wants, sign: { fact: "sign", told: true } }).told).toEqual(["opening", "sign"]);
  });

  test("they remember what the portal confirms, also after words that had no mind behind them", () => {
    const replayed = event("PatientAnswered", {
      understood: null,
      memory: null,
      disclosed: [],
      message: "",
      leaves: false,
    });
    const { patient } = stateAfter(
      "person",
      { patient: { story: { wants }, memory: freshMemory({ wants }), chat: [] } },
      changePcp(PORTAL, { new_pcp_name: "Ann" }),
      replayed,
    );
    expect(patient.memory.done).toEqual(["pcp_changed"]);
  });

  test("a question about an errand is no check on their health, and no advice ranks below any", () => {
    expect(askable.options.filter((topic) => !screens(topic)).join(" ")).toBe(
      "identity reason which supply pharmacy insurance contact when visit_type doctor",
    );
    expect(["fever", "onset", "pharmacy"].map(isSymptom)).toEqual([true, false, false]);
    expect([null, "self_care", "routine", "urgent", "emergency"].map(rankOf)).toEqual([-1, 0, 1, 2, 3]);
  });
});
