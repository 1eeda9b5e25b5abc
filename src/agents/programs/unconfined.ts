/** Ends the name of a program that ran with no sandbox, so that each of its trials says so wherever it is taken. */
export const UNCONFINED = " (unconfined)";
