import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    expect: { requireAssertions: true },
    include: ["test/**/*.test.ts"],
    setupFiles: "test/support/assertions.ts",
    globalSetup: "test/support/scratch-root.ts",
    // Files share a worker's modules, so the seeds are read and the code is warmed once, not once for each file.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    testTimeout: 90_000,
    hookTimeout: 240_000,
    maxWorkers: 2,
  },
});
