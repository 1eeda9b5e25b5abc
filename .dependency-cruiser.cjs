// Imports point down this list. Folders on one line may use each other, but never in a circle.
const layers = [
  ["api", "cli", "server", "testing"],
  ["runs"],
  ["agents"],
  ["gateway"],
  ["scenarios"],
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
