export const MAX_ARGUMENT_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 64;
/** Each bad value costs a schema error. The largest real call holds under a thousand. */
export const MAX_VALUES = 20_000;
export const MAX_CALLS = 10_000;
export const MAX_FILE_BYTES = 512 * 1024 * 1024;

/** Clients drop a result past 25,000 tokens. Dense JSON takes about 2.7 bytes a token. */
export const MAX_RESULT_BYTES = 64_000;
