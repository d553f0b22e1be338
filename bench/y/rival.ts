import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** No program needs this long to answer, beyond the time that it was given. */
const PATIENCE_MS = 60_000;

export type GtpReply = { ok: boolean; text: string };

/** Another program, spoken to in GTP. */
export type Rival = { ask(command: string): Promise<GtpReply>; stop(): void };

export function startRival([program = "", ...args]: string[], moveMs: number): Rival {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let trouble = "stopped";
  child.on("error", (error) => (trouble = `did not start (${error.message})`));
  child.stdin.on("error", () => undefined);

  return {
    async ask(command) {
      const timer = setTimeout(
        () => ((trouble = "did not answer"), child.kill()),
        moveMs + PATIENCE_MS,
      );
      child.stdin.write(`${command}\n`);
      let reply = "";
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (reply && line.value.trim() === "") {
          clearTimeout(timer);
          return { ok: reply.startsWith("="), text: reply.slice(1).trim() };
        }
        if (reply || /^[=?]/.test(line.value)) reply += `${line.value}\n`;
      }
      clearTimeout(timer);
      throw new Error(`${program} ${trouble}, at: ${command}`);
    },
    stop: () => void child.kill(),
  };
}
