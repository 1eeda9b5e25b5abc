// `npm run mutate`. See docs/mutation.md.
export default {
  testRunner: "vitest",
  mutate: ["src/domain/**/*.ts", "src/graders/**/*.ts"],
  // These work in their own process. A test that starts the built command would never meet a mutant.
  testFiles: ["test/{domain,graders,tools}/**/*.test.ts"],
  // Each of these, such as a schema, would need a new process and every test.
  ignoreStatic: true,
  ignorePatterns: [".caselog", "outputs"],
  incremental: true,
  incrementalFile: ".caselog/mutation/incremental.json",
  tempDirName: ".caselog/mutation/sandbox",
  reporters: ["clear-text", "progress", "html"],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: ".caselog/mutation/report.html" },
};
