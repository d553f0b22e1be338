import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

/** Runs a quiet step that warns on both of its outputs, and then exits with that status. */
function runStep(exitStatus) {
  const step = `console.log("some progress"); console.warn("a warning"); process.exit(${exitStatus})`;
  const script = `import { run } from "./scripts/project.mjs";
    run(process.execPath, ["-e", ${JSON.stringify(step)}], { quiet: true });`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input: script,
    encoding: "utf8",
  });
  return { status, printed: stdout + stderr };
}

test("a step of npm start that works prints none of its warnings", () => {
  expect(runStep(0)).toEqual({ status: 0, printed: "" });
});

test("a step that fails prints all that it said, and stops", () => {
  const { status, printed } = runStep(3);
  expect(status).toBe(1);
  expect(printed).toMatch(/some progress\s+a warning\s+That step failed/);
});
