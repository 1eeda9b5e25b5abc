// Imports point down this list. Folders on one line may use each other, but never in a circle.
const layers = [
  ["api", "cli", "server", "testing"],
  ["formats"],
  ["analysis", "training"],
  ["runs"],
  ["scoring"],
  ["notes"],
  ["suites"],
  ["agents"],
  ["gateway"],
  ["tasks"],
  ["engine"],
  ["graders"],
  ["tools", "people"],
  ["projections"],
  ["domain"],
  ["events", "files", "models"],
];
const folders = (names) => `^src/(${names.join("|")})/`;

module.exports = {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    { name: "resolvable", severity: "error", from: {}, to: { couldNotResolve: true } },
    {
      name: "in-a-layer",
      severity: "error",
      from: {},
      to: { path: "^src/", pathNot: folders(layers.flat()) },
    },
    ...layers.slice(1).map((layer, index) => ({
      name: `${layer.join("-")}-points-down`,
      severity: "error",
      from: { path: folders(layer) },
      to: { path: folders(layers.slice(0, index + 1).flat()) },
    })),
    {
      name: "only-the-list-names-a-suite",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/suites/(built-in\\.ts$|[^/]+/)" },
      to: { path: "^src/suites/[^/]+/" },
    },
    {
      // `clinic` is the world that they share, and `core` and `shift` are made of the tasks of two of them.
      name: "suites-stand-apart",
      severity: "error",
      from: { path: "^src/suites/([^/]+)/", pathNot: "^src/suites/(core|shift)/" },
      to: { path: "^src/suites/", pathNot: "^src/suites/($1|clinic)/" },
    },
    {
      name: "core-is-authorization-and-care",
      severity: "error",
      from: { path: "^src/suites/(core|shift)/" },
      to: { path: "^src/suites/", pathNot: "^src/suites/($1|core|authorization|care|clinic)/" },
    },
    {
      name: "pure-layers-do-no-io",
      severity: "error",
      from: { path: folders(["domain", "projections", "tools", "people", "graders"]) },
      to: {
        path: "^src/events/(ids|stores/)|^src/(files|models)/|^(node:)?(fs|http|https|net|child_process|crypto|os)(/|$)",
      },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
      mainFields: ["main", "types"],
    },
  },
};
