const SUFFIX = "-twin";

/** No agent is told a task's id. */
export const twinId = (id: string): string => `${id}${SUFFIX}`;

export const isTwinId = (id: string): boolean => id.endsWith(SUFFIX);

/** The id of a twin's original. Any other id comes back as it is. */
export const originalId = (id: string): string => (isTwinId(id) ? id.slice(0, -SUFFIX.length) : id);
