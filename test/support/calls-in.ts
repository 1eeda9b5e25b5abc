/** A trial's calls as another agent could make them again, with the handbook's pages read where they were. */
export const callsIn = ({ calls }) =>
  calls.flatMap(({ call: { data } }) => [
    ...(data.reads?.lookups ?? []).map(({ tool, args }) => ({ name: tool, args })),
    { name: data.tool, args: data.args },
  ]);
