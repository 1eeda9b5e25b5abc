import { callsFrom } from "../../src/testing/calls.js";
import * as calls from "../../src/testing/provider-calls.js";
import { answers, CASE, FILMS, NOTE, order } from "./provider-steps.js";

const request = { order, answers, documents: [NOTE, FILMS] };

export const providerCall = callsFrom("provider", calls.providerWork(request));
export const providerIds = (state, step) => calls.providerIds(state, CASE, step);
