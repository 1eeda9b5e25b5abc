export const MAX_ARGUMENT_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 64;
/** Each bad value costs a schema error. The largest real call holds under a thousand. */
export const MAX_VALUES = 20_000;
export const MAX_CALLS = 10_000;
export const MAX_TRIAL_ARGUMENT_BYTES = 64 * 1024 * 1024;

export const MAX_FILE_BYTES = 512 * 1024 * 1024;
export const MAX_FHIR_FILE_BYTES = 4 * 1024 * 1024 * 1024;

/** In JSON that is parsed at once. `[{},{},…` takes thirty times its length. */
export const MAX_JSON_VALUES = 8_000_000;
/** One line or one resource of a large file. A string cannot be twice as long. */
export const MAX_LINE_LENGTH = 256 * 1024 * 1024;
/** A file that is read whole, such as a prompt, a file of labels or a trial's result. */
export const MAX_SMALL_FILE_BYTES = 32 * 1024 * 1024;
/** Parsing YAML takes some hundreds of times its size. The largest built-in file is under 30 KB. */
export const MAX_SEED_FILE_BYTES = 1024 * 1024;

/** Clients drop a result past 25,000 tokens. Dense JSON takes about 2.7 bytes a token. */
export const MAX_RESULT_BYTES = 64_000;
