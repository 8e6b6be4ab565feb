import type { Reporter, TestModule } from "vitest/node";

/** Names every skipped test, and fails the run for it when CLAIMS_FORBID_SKIPS is set. */
export default class SkippedTestsReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    if (skipped.length === 0) return;
    console.log("Skipped:");
    for (const test of skipped) {
      const result = test.result();
      const reason = result.state === "skipped" && result.note ? ` (${result.note})` : "";
      console.log(`  ${test.module.relativeModuleId}: ${test.fullName}${reason}`);
    }
    if (process.env.CLAIMS_FORBID_SKIPS) process.exitCode = 1;
  }
}
